find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
# A comma would end a generator expression's parameter.
string(REPLACE "," "_" sanitizers "${RAYTOY_SANITIZE}")

# raytoy_tests(FOLDER MODULE): one program from tests/FOLDER, which can use MODULE and all below it.
# A folder with no sources gives no program.
function(raytoy_tests folder module)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests ${sources})
    target_include_directories(${folder}_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/samples")
    target_link_libraries(${folder}_tests PRIVATE raytoy_${module} GTest::gmock GTest::gtest_main rapidcheck
        fmt::fmt glm::glm nlohmann_json::nlohmann_json ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE RAYTOY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        RAYTOY_BINARY_DIR="${PROJECT_BINARY_DIR}" RAYTOY_SANITIZED=$<BOOL:${sanitizers}>)
    # Optimising the tests themselves would only double their build time.
    target_compile_options(${folder}_tests PRIVATE -O0)
    # Beside the program, so that they find share/raytoy as it does.
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    # Only the program's own files are ever compiled in smaller groups.
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    raytoy_warnings(${folder}_tests)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

include(GoogleTest)
raytoy_tests(base base)
raytoy_tests(glsl glsl)
raytoy_tests(editing editing)
raytoy_tests(project project)
raytoy_tests(platform platform)
raytoy_tests(io io)
raytoy_tests(render workspace)
raytoy_tests(compile compile)
raytoy_tests(playback playback)
raytoy_tests(lsp lsp)
raytoy_tests(workspace workspace)
raytoy_tests(ui ui raytoy_dialects imgui::imgui)
raytoy_tests(cli io)
raytoy_tests(window workspace raytoy_ui imgui::imgui)

# Preloaded into raytoy to make its driver misbehave. A sanitizer's runtime would have to be loaded before it.
add_library(faulty_driver MODULE driver/opengl.cpp driver/window_system.cpp)
target_include_directories(faulty_driver PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(faulty_driver SYSTEM PRIVATE $<TARGET_PROPERTY:glad,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(faulty_driver PRIVATE glfw OpenGL::EGL ${CMAKE_DL_LIBS})
target_compile_options(faulty_driver PRIVATE -O0 -fno-sanitize=all)
target_link_options(faulty_driver PRIVATE -fno-sanitize=all)
set_target_properties(faulty_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" UNITY_BUILD OFF)
add_dependencies(faulty_driver glad)
raytoy_warnings(faulty_driver)

# Mesa's other software renderer never cuts a loop short, so it tests the loop guard as a GPU would. It also rounds
# differently, which tests the exercises' tolerance.
add_test(NAME render.OnSoftpipe COMMAND render_tests --gtest_filter=LoopGuard.*:*Exercised.*raytrace_0[2-5]*)
set_tests_properties(render.OnSoftpipe PROPERTIES TIMEOUT 300
    ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=softpipe")

foreach(program bare_loop analysis_survey)
    add_executable(${program} bench/${program}.cpp)
    target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${program} PRIVATE RAYTOY_BINARY_DIR="${PROJECT_BINARY_DIR}")
    target_link_libraries(${program} PRIVATE raytoy_workspace fmt::fmt)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    raytoy_warnings(${program})
endforeach()

# Compiled with the tests so that it keeps compiling; scripts/fuzz links it.
add_library(fuzz_targets OBJECT fuzz/fuzz_targets.cpp)
target_include_directories(fuzz_targets PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PRIVATE raytoy_workspace)
raytoy_warnings(fuzz_targets)
