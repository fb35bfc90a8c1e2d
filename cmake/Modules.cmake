# raytoy_warnings(TARGET): the warnings that all of the project's own code is built with.
function(raytoy_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /permissive- /Zc:preprocessor $<$<BOOL:${RAYTOY_WERROR}>:/WX>)
    else()
        # Plain data is initialised by its leading members, and the rest keep their defaults.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
            -Wno-missing-field-initializers $<$<BOOL:${RAYTOY_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees an overlap in any `"text" + std::string` (its bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# raytoy_module(NAME USES modules... LINKS libraries...): the library for the folder src/NAME.
# A source that ends in _windows, _posix, _linux or _macos is built on those systems only.
function(raytoy_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(posix|linux|macos)\\.cpp$")
    elseif(APPLE)
        list(FILTER sources EXCLUDE REGEX "_(windows|linux)\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_(windows|macos)\\.cpp$")
    endif()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    # windows.h has macros that the other files must not see.
    file(GLOB windows_sources "${PROJECT_SOURCE_DIR}/src/${name}/*_windows.cpp")
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    list(TRANSFORM arg_USES PREPEND raytoy_)
    add_library(raytoy_${name} STATIC ${sources})
    target_include_directories(raytoy_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(raytoy_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_LINKS})
    raytoy_warnings(raytoy_${name})
endfunction()
