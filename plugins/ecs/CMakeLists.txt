hibana_add_library(ecs)
target_link_libraries(hibana_ecs PUBLIC hibana::engine)
