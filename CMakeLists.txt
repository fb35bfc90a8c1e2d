cmake_minimum_required(VERSION 3.20)
project(raytoy VERSION 1.0.0 LANGUAGES C CXX DESCRIPTION "A desktop GLSL viewer with a ray tracing tutorial")

option(RAYTOY_TESTS "Build the tests" OFF)
option(RAYTOY_WERROR "Treat warnings as errors" OFF)

set(RAYTOY_SANITIZE "" CACHE STRING "What -fsanitize gets, such as address,undefined or thread")

if(RAYTOY_SANITIZE)
    add_compile_options(-fsanitize=${RAYTOY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RAYTOY_SANITIZE})
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
endif()
option(CMAKE_UNITY_BUILD "Compile several files at once, which makes a first build three times faster" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Modules.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Data.cmake)

raytoy_module(base LINKS Threads::Threads)
raytoy_module(glsl USES base)
raytoy_module(project USES glsl LINKS glm::glm nlohmann_json::nlohmann_json)
raytoy_module(dialects USES project LINKS nlohmann_json::nlohmann_json)
raytoy_module(platform USES base LINKS glfw stb Threads::Threads ${RAYTOY_SYSTEM_LIBRARIES})
raytoy_module(io USES platform LINKS stb libdeflate Threads::Threads)
raytoy_module(gl USES base)
target_link_libraries(raytoy_gl PUBLIC glad)
raytoy_module(render USES project gl)
raytoy_module(workspace USES dialects io render LINKS nlohmann_json::nlohmann_json stb Threads::Threads)
raytoy_module(ui USES workspace LINKS imgui::imgui glm::glm)
raytoy_module(app USES ui LINKS CLI11::CLI11 nlohmann_json::nlohmann_json imgui::imgui glfw)
target_compile_definitions(raytoy_app PRIVATE RAYTOY_VERSION="${PROJECT_VERSION}")

add_executable(raytoy src/app/main.cpp)
target_link_libraries(raytoy PRIVATE raytoy_app)
raytoy_warnings(raytoy)

# No subfolder for each configuration, so that share/raytoy is beside it.
set_target_properties(raytoy PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
include(cmake/Install.cmake)

add_subdirectory(samples/cpu-raytracer)

if(RAYTOY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
