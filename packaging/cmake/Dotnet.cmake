# The last place is where packaging/setup.sh puts it.
find_program(DOTNET dotnet HINTS ENV DOTNET_ROOT PATHS $ENV{HOME}/.local/share/atlas-explorer/dotnet/lib/dotnet)
if(NOT DOTNET)
    message(FATAL_ERROR "The .NET 10 SDK was not found. Install it, or pass -DATLAS_WITH_DOTNET=OFF "
                        "for a build that reads reports but runs no scenarios.")
endif()

# MSBuild uses every core, and projects that share a reference must not build it at once.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS dotnet=1)

# atlas_dotnet(TARGET PROJECT file [VERB build|publish] [WATCH folder...] [DEPENDS target...] [ARGS arg...])
# Runs the SDK on a project when a file in the watched folders (by default its own) changes.
# Intermediate files stay in the build tree.
function(atlas_dotnet target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT;VERB" "WATCH;DEPENDS;ARGS")
    get_filename_component(project ${arg_PROJECT} ABSOLUTE)
    if(NOT arg_WATCH)
        get_filename_component(arg_WATCH ${project} DIRECTORY)
    endif()
    if(NOT arg_VERB)
        set(arg_VERB build)
    endif()
    list(TRANSFORM arg_WATCH APPEND "/*")
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${arg_WATCH})
    list(FILTER inputs EXCLUDE REGEX "\\.(cpp|h)$")
    foreach(dependency IN LISTS arg_DEPENDS)
        list(APPEND inputs ${PROJECT_BINARY_DIR}/dotnet/${dependency}.stamp)
    endforeach()
    set(stamp ${PROJECT_BINARY_DIR}/dotnet/${target}.stamp)
    add_custom_command(
        OUTPUT ${stamp}
        COMMAND ${DOTNET} ${arg_VERB} ${project} --configuration Release --nologo --verbosity quiet
                --disable-build-servers --artifacts-path ${PROJECT_BINARY_DIR}/dotnet/${target}
                -p:TreatWarningsAsErrors=$<IF:$<BOOL:${ATLAS_WERROR}>,true,false> ${arg_ARGS}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${inputs}
        JOB_POOL dotnet
        COMMENT "Building ${target} with .NET"
        VERBATIM)
    add_custom_target(${target} ALL DEPENDS ${stamp})
    if(arg_DEPENDS)
        add_dependencies(${target} ${arg_DEPENDS})
    endif()
endfunction()
