find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(atlas_test_support STATIC)
atlas_sources(atlas_test_support support)
target_link_libraries(atlas_test_support PUBLIC atlas_core Qt6::Test Qt6::Xml)
target_compile_definitions(atlas_test_support PRIVATE ATLAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# atlas_tests(FOLDER [MAIN file] [LINK library...] [PRECOMPILE header...])
# One program for a folder, and one CTest entry for each <subject>_test.cpp in it.
function(atlas_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" MAIN "LINK;PRECOMPILE")
    if(NOT arg_MAIN)
        set(arg_MAIN support/test_main.cpp)
    endif()
    add_executable(${folder}_tests ${arg_MAIN})
    atlas_sources(${folder}_tests ${folder} PRECOMPILE <QTest> <QDir> <nlohmann/json.hpp> ${arg_PRECOMPILE})
    target_link_libraries(${folder}_tests PRIVATE atlas_test_support ${arg_LINK})
    add_dependencies(${folder}_tests atlas)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        get_filename_component(subject ${file} NAME_WE)
        add_test(NAME ${folder}/${subject} COMMAND ${folder}_tests ${subject})
        set_tests_properties(${folder}/${subject} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

atlas_tests(core)
atlas_tests(reports)
add_subdirectory(fuzz)

if(ATLAS_WITH_DOTNET)
    atlas_tests(cli)
    atlas_dotnet(newtonsoft_releases PROJECT newtonsoft/Newtonsoft.csproj
                 ARGS -p:Destination=${PROJECT_BINARY_DIR}/tests/newtonsoft)
    atlas_dotnet(test_assemblies PROJECT assemblies/Assemblies.slnx DEPENDS sample
                 ARGS -p:Destination=${PROJECT_BINARY_DIR}/tests/assemblies
                      -p:SampleDir=${PROJECT_BINARY_DIR}/${ATLAS_DATA_DIR}/sample)
    add_dependencies(cli_tests product newtonsoft_releases test_assemblies)
    if(UNIX)
        add_subdirectory(bench)
        add_subdirectory(soak)
    endif()
endif()
