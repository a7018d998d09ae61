cmake_minimum_required(VERSION 3.25)
project(flip-less LANGUAGES C CXX)

# Configure with -Dmetamorphic_DIR= and the build folder of metamorphic.
find_package(metamorphic REQUIRED CONFIG)

add_executable(flip-less main.cpp)
target_link_libraries(flip-less PRIVATE metamorphic::cli)
