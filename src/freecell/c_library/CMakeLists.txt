# In your own project: add_subdirectory(freecell), then target_link_libraries(game freecell).
cmake_minimum_required(VERSION 3.16)
project(freecell C)

# A static library, unless BUILD_SHARED_LIBS is on.
add_library(freecell freecell.c)
target_include_directories(freecell PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(freecell PROPERTIES
    C_STANDARD 11
    POSITION_INDEPENDENT_CODE ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON)

# Unoptimised searches are far too slow to play with, so a debug build optimises this file too.
target_compile_options(freecell PRIVATE -O2)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_executable(example example.c)
    target_link_libraries(example PRIVATE freecell)
endif()
