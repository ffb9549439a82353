hibana_find_library(z zlib.h madler/zlib v1.2.13 . SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
hibana_find_library(zstd zstd.h facebook/zstd v1.5.4 lib SOURCES common/*.c decompress/*.c DEFINITIONS ZSTD_DISABLE_ASM)

hibana_add_library(tiled)
target_link_libraries(hibana_tiled PUBLIC hibana::engine
  PRIVATE hibana::libz hibana::libzstd pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
