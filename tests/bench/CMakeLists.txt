add_library(atlas_bench_support STATIC)
atlas_sources(atlas_bench_support .)
target_link_libraries(atlas_bench_support PUBLIC atlas_test_support)

add_executable(benchmark benchmark_main.cpp)
target_link_libraries(benchmark PRIVATE atlas_bench_support)

set(classes "namespace Large;\n")
foreach(number RANGE 1 500)
    string(APPEND classes "public class Class${number} : Hundred;\n")
endforeach()
file(CONFIGURE OUTPUT LargeClasses.cs CONTENT "${classes}")
atlas_dotnet(bench_assemblies PROJECT assemblies/Assemblies.slnx
             ARGS -p:Destination=${CMAKE_CURRENT_BINARY_DIR} -p:LargeClasses=${CMAKE_CURRENT_BINARY_DIR}/LargeClasses.cs)
set_target_properties(bench_assemblies PROPERTIES EXCLUDE_FROM_ALL ON)
