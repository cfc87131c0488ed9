find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)

file(GLOB subjects CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
list(FILTER subjects EXCLUDE REGEX "/CMakeLists.txt$")

add_library(atlas_gui STATIC)
atlas_sources(atlas_gui ${subjects}
              PRECOMPILE <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QLabel> <QLineEdit>
                         <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QTimer> <QToolButton> <QTreeView>)
target_link_libraries(atlas_gui PUBLIC atlas_core Qt6::Widgets PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(atlas_gui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons}
                 OPTIONS --no-compress)

# translations/update.sh brings the .ts files up to date with the sources.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(atlas_gui TS_FILES ${languages} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(atlas_gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
