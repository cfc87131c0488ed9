# Every build compiles the targets, so that they keep up with the code. Only fuzz.sh links them.
add_library(fuzz_targets OBJECT targets.cpp)
target_link_libraries(fuzz_targets PUBLIC atlas_core)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(atlas_fuzz $<TARGET_OBJECTS:fuzz_targets>)
    target_link_libraries(atlas_fuzz PRIVATE atlas_core)
    target_link_options(atlas_fuzz PRIVATE -fsanitize=fuzzer)
endif()
