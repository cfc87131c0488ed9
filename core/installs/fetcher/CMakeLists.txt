# Loading Qt Network and libarchive would slow every start of atlas, so a program of its own has them.
add_library(atlas_fetcher STATIC)
atlas_sources(atlas_fetcher .)
target_link_libraries(atlas_fetcher PUBLIC atlas_core Qt6::Network LibArchive::LibArchive)

add_executable(fetch-game fetch_game_main.cpp)
target_link_libraries(fetch-game PRIVATE atlas_fetcher)
set_target_properties(atlas_fetcher fetch-game PROPERTIES AUTOMOC OFF)

# Where Qt is deployed with the programs, only those in bin find it.
if(NOT WIN32 AND NOT APPLE)
    set_target_properties(fetch-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${ATLAS_LIB_DIR})
endif()
