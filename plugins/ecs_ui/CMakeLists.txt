hibana_add_library(ecs_ui)
target_link_libraries(hibana_ecs_ui PUBLIC hibana::ecs hibana::ui PRIVATE spdlog::spdlog) # spdlog brings fmt.
