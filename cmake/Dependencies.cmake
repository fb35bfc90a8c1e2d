# Everything comes from the system: nothing is vendored, and the build downloads nothing.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig)

add_library(stb INTERFACE)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(stb SYSTEM INTERFACE "${STB_INCLUDE_DIR}")

add_library(libdeflate INTERFACE)
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
find_library(LIBDEFLATE_LIBRARY NAMES deflate libdeflate REQUIRED)
target_include_directories(libdeflate SYSTEM INTERFACE "${LIBDEFLATE_INCLUDE_DIR}")
target_link_libraries(libdeflate INTERFACE "${LIBDEFLATE_LIBRARY}")

find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h PATH_SUFFIXES imgui/backends REQUIRED)
    target_include_directories(PkgConfig::imgui INTERFACE "${IMGUI_BACKENDS_DIR}")
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

set(RAYTOY_SYSTEM_LIBRARIES)
if(NOT WIN32 AND NOT APPLE)
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    list(APPEND RAYTOY_SYSTEM_LIBRARIES OpenGL::EGL)
endif()

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --reproducible --quiet --api gl:core=3.3 --extensions= --out-path "${glad_folder}" c
    COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
