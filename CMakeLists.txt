cmake_minimum_required(VERSION 3.22)
project(AtlasExplorer VERSION 0.1.0 LANGUAGES CXX)

option(ATLAS_WITH_DOTNET "Build the .NET host and the sample, which running scenarios needs" ON)
option(ATLAS_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
# The linter needs only what moc generates, which the target `autogen` makes without compiling anything.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# The build tree has the layout of an installation, so the programs find their files one way.
set(ATLAS_LIB_DIR lib/atlas-explorer)
set(ATLAS_DATA_DIR share/atlas-explorer)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)

include(packaging/cmake/Sources.cmake)
if(ATLAS_WITH_DOTNET)
    include(packaging/cmake/Dotnet.cmake)
endif()

add_subdirectory(core)
add_subdirectory(gui)
add_subdirectory(app)
if(ATLAS_WITH_DOTNET)
    add_subdirectory(resources/sample)
endif()
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
