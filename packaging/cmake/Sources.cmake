find_program(CCACHE ccache)
if(CCACHE AND CMAKE_UNITY_BUILD AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${ATLAS_WERROR}>:/WX>)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${ATLAS_WERROR}>:-Werror>)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What later versions deprecate has no replacement in the oldest that we support.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

# atlas_sources(TARGET FOLDER... [PRECOMPILE HEADER...])
# Adds the C++ files directly in each folder, less those of another platform and *_main.cpp.
# A unity build compiles each folder as one unit; any other precompiles the headers instead.
function(atlas_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" PRECOMPILE)
    set(foreign "_windows")
    if(WIN32)
        set(foreign "_posix")
    endif()
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX "(${foreign}(_test)?|_main)\\.cpp$")
        get_filename_component(path ${folder} ABSOLUTE)
        get_filename_component(group ${path} NAME)
        target_sources(${target} PRIVATE ${files})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(arg_PRECOMPILE AND NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
