cmake_minimum_required(VERSION 3.25)
project(tally LANGUAGES C CXX)

# Configure with -Dmetamorphic_DIR= and the build folder of metamorphic.
find_package(metamorphic REQUIRED CONFIG)

add_executable(tally main.cpp)
target_link_libraries(tally PRIVATE metamorphic::cli)
