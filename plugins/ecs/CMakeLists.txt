hibana_add_library(ecs)
target_link_libraries(hibana_ecs PUBLIC hibana::engine)

# Its loops are flattened, and would swallow every function that the other files define.
set_source_files_properties(src/renderers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
