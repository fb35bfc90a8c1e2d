#pragma once

#include <cstdlib>
#include <map>
#include <string>

namespace raytoy::test {

using Environment = std::map<std::string, std::string>;

/// The environment in which raytoy gets the driver of tests/driver, with these faults. It calls itself a GPU.
inline Environment withFaults(const Environment& faults) {
    const char* preloaded = std::getenv("LD_PRELOAD");
    Environment environment = {
        {"LD_PRELOAD", std::string(RAYTOY_BINARY_DIR "/libfaulty_driver.so ") + (preloaded ? preloaded : "")},
        {"FAULT_GPU", "1"}};
    for (const auto& [name, value] : faults) environment["FAULT_" + name] = value;
    return environment;
}

/// Mesa as a driver that ends at OpenGL `version`, such as "4.1", and lacks the later extensions.
inline Environment cappedAt(const std::string& version) {
    std::string removed =
        "-GL_ARB_shading_language_420pack -GL_ARB_shader_image_load_store -GL_ARB_explicit_uniform_location "
        "-GL_ARB_shader_storage_buffer_object -GL_ARB_shader_atomic_counters "
        "-GL_ARB_shading_language_packing";
    if (version < "4") removed += " -GL_ARB_gpu_shader5 -GL_ARB_gpu_shader_fp64";
    return {{"MESA_GL_VERSION_OVERRIDE", version},
            {"MESA_GLSL_VERSION_OVERRIDE", {version[0], version[2], '0'}},
            {"MESA_EXTENSION_OVERRIDE", removed}};
}

}  // namespace raytoy::test
