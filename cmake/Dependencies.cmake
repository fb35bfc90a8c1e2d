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

# find_header_and_library(TARGET HEADER FOLDER NAMES...): for a library that some systems ship with no description.
function(find_header_and_library target header folder)
    string(TOUPPER ${target} prefix)
    find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${folder} REQUIRED)
    find_library(${prefix}_LIBRARY NAMES ${ARGN} REQUIRED)
    add_library(${target} INTERFACE)
    target_include_directories(${target} SYSTEM INTERFACE "${${prefix}_INCLUDE_DIR}")
    target_link_libraries(${target} INTERFACE "${${prefix}_LIBRARY}")
endfunction()

find_header_and_library(libdeflate libdeflate.h . deflate libdeflate deflatestatic)
find_header_and_library(md4c md4c.h . md4c)
find_header_and_library(kissfft kiss_fftr.h kissfft kissfft-float)
find_header_and_library(rtaudio RtAudio.h rtaudio rtaudio)
find_header_and_library(rtmidi RtMidi.h rtmidi rtmidi)
find_header_and_library(oscpack osc/OscPacketListener.h oscpack oscpack)

find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h PATH_SUFFIXES imgui/backends REQUIRED)
    target_include_directories(PkgConfig::imgui INTERFACE "${IMGUI_BACKENDS_DIR}")
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

set(RAYTOY_SYSTEM_LIBRARIES)
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    list(APPEND RAYTOY_SYSTEM_LIBRARIES shell32 winmm ws2_32 ole32 ksuser mfplat mfuuid wmcodecdspuuid)
    # The stack of every thread; see platform/thread.h.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
elseif(APPLE)
    list(APPEND RAYTOY_SYSTEM_LIBRARIES "-framework CoreServices" "-framework CoreAudio" "-framework CoreMIDI")
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    list(APPEND RAYTOY_SYSTEM_LIBRARIES OpenGL::EGL)
endif()

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --reproducible --quiet --api gl:core=4.3 --extensions= --out-path "${glad_folder}" c
    COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
