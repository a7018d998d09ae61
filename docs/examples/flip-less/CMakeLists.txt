cmake_minimum_required(VERSION 3.25)
project(flip-less LANGUAGES C CXX)

# If metamorphic is not on PATH, configure with -Dmetamorphic_ROOT= and its prefix or build folder.
find_package(metamorphic REQUIRED CONFIG)

add_executable(flip-less main.cpp)
target_link_libraries(flip-less PRIVATE metamorphic::cli)
