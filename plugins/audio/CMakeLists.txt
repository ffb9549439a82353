hibana_add_library(audio)
target_include_directories(hibana_audio SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR} ${HIBANA_SNDFILE_DIR})
target_compile_definitions(hibana_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(hibana_audio PUBLIC hibana::engine PRIVATE $<BUILD_INTERFACE:${OPENAL_LIBRARY}>
  $<BUILD_INTERFACE:${HIBANA_SNDFILE_LIBRARY}> $<INSTALL_INTERFACE:hibana::audio_libraries>)
