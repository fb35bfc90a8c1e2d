cmake_minimum_required(VERSION 3.16)
project(cpu-raytracer LANGUAGES CXX)

# Without optimisation GLM is many times slower. A parent project makes its own choice.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(glm REQUIRED)

add_executable(cpu-raytracer main.cpp)
target_compile_features(cpu-raytracer PRIVATE cxx_std_20)
target_link_libraries(cpu-raytracer PRIVATE glm::glm)
