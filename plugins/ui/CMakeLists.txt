hibana_add_library(ui)
target_link_libraries(hibana_ui PUBLIC hibana::engine)
