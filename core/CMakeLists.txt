file(GLOB subjects CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
list(FILTER subjects EXCLUDE REGEX "/(host|CMakeLists.txt)$")

add_library(atlas_core STATIC)
atlas_sources(atlas_core ${subjects}
              PRECOMPILE <QDir> <QHash> <QProcess> <QSet> <QTimer> <QtConcurrentRun> <nlohmann/json.hpp>)
target_sources(atlas_core PRIVATE ${PROJECT_SOURCE_DIR}/resources/dashboard/dashboard.qrc)
target_include_directories(atlas_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(atlas_core
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE Qt6::Xml pugixml::pugixml)
target_compile_definitions(atlas_core PRIVATE
    ATLAS_VERSION="${PROJECT_VERSION}" ATLAS_LIB_DIR="${ATLAS_LIB_DIR}" ATLAS_DATA_DIR="${ATLAS_DATA_DIR}")
