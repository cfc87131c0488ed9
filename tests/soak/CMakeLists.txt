# Not a CTest entry: `cmake --build --preset release --target soak` runs it, for some minutes.
add_executable(soak_tests ../support/test_main.cpp soak_test.cpp)
set_target_properties(soak_tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(soak_tests PRIVATE atlas_test_support)
atlas_dotnet(chaos PROJECT Chaos/Chaos.csproj ARGS --output ${PROJECT_BINARY_DIR}/tests/assemblies/Chaos/bin)
set_target_properties(chaos PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(soak COMMAND ${CMAKE_COMMAND} -E env QTEST_FUNCTION_TIMEOUT=3600000 $<TARGET_FILE:soak_tests> soak_test
                  DEPENDS soak_tests chaos host USES_TERMINAL)
