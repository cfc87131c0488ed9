add_library(atlas_commands STATIC)
atlas_sources(atlas_commands . PRECOMPILE <QCoreApplication> <QDir> <QHash> <QSet>)
target_link_libraries(atlas_commands PUBLIC atlas_core)
add_dependencies(atlas_commands fetch-game)

add_executable(atlas atlas_main.cpp)
target_link_libraries(atlas PRIVATE atlas_commands)

add_executable(atlas-explorer explorer_main.cpp)
target_link_libraries(atlas-explorer PRIVATE atlas_commands atlas_gui)
