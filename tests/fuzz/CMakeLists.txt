# Every build compiles the targets, so that they keep up with the code. Only fuzz.sh links them.
add_library(fuzz_targets OBJECT targets.cpp)
target_link_libraries(fuzz_targets PRIVATE atlas_core)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    # Instrumented code is slow to compile, so this has only the parsers and what they use.
    set(folders base diff history parity report results trx where)
    list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/core/)
    add_executable(atlas_fuzz targets.cpp ${PROJECT_SOURCE_DIR}/core/process/frame_reader.cpp
                   ${PROJECT_SOURCE_DIR}/core/installs/catalog.cpp ${PROJECT_SOURCE_DIR}/core/installs/game_version.cpp
                   ${PROJECT_SOURCE_DIR}/resources/dashboard/dashboard.qrc)
    atlas_sources(atlas_fuzz ${folders})
    target_include_directories(atlas_fuzz PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(atlas_fuzz PRIVATE $<TARGET_PROPERTY:atlas_core,COMPILE_DEFINITIONS>)
    target_link_libraries(atlas_fuzz PRIVATE Qt6::Concurrent nlohmann_json::nlohmann_json pugixml::pugixml
                          -fsanitize=fuzzer)
endif()
