find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(empty_window empty_window_main.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_executable(window_bench window_bench_main.cpp ../report_inputs.cpp)
target_link_libraries(window_bench PRIVATE atlas_gui)
add_dependencies(window_bench empty_window atlas-explorer)
