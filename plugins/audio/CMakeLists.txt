# Both are LGPL, so they are linked as the system's shared libraries, and never fetched.
find_path(HIBANA_OPENAL_DIR AL/alext.h)
find_path(HIBANA_SNDFILE_DIR sndfile.h)
if(NOT HIBANA_OPENAL_DIR OR NOT HIBANA_SNDFILE_DIR)
  message(STATUS "Hibana: hibana::audio is left out, because it needs OpenAL Soft and libsndfile")
  return()
endif()
hibana_import_library(openal AL/alext.h)
hibana_import_library(sndfile sndfile.h)

hibana_add_library(audio)
target_compile_definitions(hibana_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(hibana_audio PUBLIC hibana::engine PRIVATE hibana::libopenal hibana::libsndfile)
