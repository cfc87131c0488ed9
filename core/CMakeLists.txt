file(GLOB subjects CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
list(FILTER subjects EXCLUDE REGEX "/(host|CMakeLists.txt)$")

add_library(atlas_core STATIC)
atlas_sources(atlas_core ${subjects}
              PRECOMPILE <QDir> <QHash> <QProcess> <QSet> <QTimer> <QtConcurrentRun> <nlohmann/json.hpp>)
target_sources(atlas_core PRIVATE ${PROJECT_SOURCE_DIR}/resources/dashboard/dashboard.qrc)
target_include_directories(atlas_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(atlas_core
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE pugixml::pugixml)
target_compile_definitions(atlas_core PRIVATE
    ATLAS_VERSION="${PROJECT_VERSION}" ATLAS_LIB_DIR="${ATLAS_LIB_DIR}" ATLAS_DATA_DIR="${ATLAS_DATA_DIR}")

if(WIN32)
    add_executable(worker-guard process/guard_windows_main.cpp)
    target_link_options(worker-guard PRIVATE "$<$<BOOL:${MINGW}>:-municode;-static>")
    # It is not beside the runtime libraries that are deployed to bin.
    set_target_properties(worker-guard PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
else()
    add_executable(worker-guard process/guard_main.cpp)
endif()
set_target_properties(worker-guard PROPERTIES
    AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${ATLAS_LIB_DIR})
target_include_directories(worker-guard PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(atlas_core worker-guard)

add_subdirectory(installs/fetcher)

if(ATLAS_WITH_DOTNET)
    option(ATLAS_READY_TO_RUN "Compile the host ahead of time, for a quicker start of each worker" ON)
    if(ATLAS_READY_TO_RUN)
        set(ahead_of_time --use-current-runtime --no-self-contained -p:PublishReadyToRun=true)
    endif()
    atlas_dotnet(host PROJECT host/Host.csproj VERB publish
                 ARGS --output ${PROJECT_BINARY_DIR}/${ATLAS_LIB_DIR}/host ${ahead_of_time})
endif()
