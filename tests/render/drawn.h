#pragma once

#include <gmock/gmock.h>

#include "support/drawing.h"
#include "support/pictures.h"

namespace raytoy::test {

inline auto isColor(float red, float green, float blue, float tolerance = 1e-3F) {
    using testing::FloatNear;
    return testing::ElementsAre(FloatNear(red, tolerance), FloatNear(green, tolerance),
                                FloatNear(blue, tolerance), testing::_);
}

inline auto isGrey(float grey, float tolerance = 1e-3F) {
    return isColor(grey, grey, grey, tolerance);
}

/// The bottom left pixel of the first frame.
inline Color firstPixel(const Files& files, const loader::ShaderOptions& options = {},
                        const std::string& entry = {}) {
    TestShader shader(files, options, entry);
    shader.draw();
    return shader.at();
}

/// What opening and drawing the files fails with, less their folder.
inline std::string faultOf(const Files& files, const loader::ShaderOptions& options = {},
                           const std::string& entry = {}) {
    try {
        firstPixel(files, options, entry);
    } catch (const Error& error) {
        Diagnostic first = error.diagnostics().at(0);
        first.place.file = toUtf8(toPath(first.place.file).filename());
        return describe(first);
    }
    return "no fault";
}

/// A step or a sample, ready to draw.
struct Bundled {
    explicit Bundled(const std::string& path) : ready(headless().open(Path(RAYTOY_SOURCE_DIR) / path, {})) {
        renderer.setPipeline(ready.pipeline);
    }

    Image draw(const FrameInputs& inputs) {
        renderer.draw(inputs);
        return renderer.read(renderer.picturePass(), 3, SampleType::Byte);
    }

    compile::ReadyShader ready;
    render::Renderer renderer;
};

/// Each as a path from the checkout's root.
inline std::vector<std::string> foldersIn(const std::vector<std::string>& parents) {
    std::vector<std::string> paths;
    for (const std::string& parent : parents) {
        for (const auto& entry : std::filesystem::directory_iterator(Path(RAYTOY_SOURCE_DIR) / parent)) {
            const std::string name = toUtf8(entry.path().filename());
            if (entry.is_directory() && name != "cpu-raytracer") paths.push_back(toUtf8(Path(parent) / name));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

inline std::vector<std::string> allSteps() {
    return foldersIn({"shaders/raytrace", "shaders/raymarch", "shaders/lighting"});
}

inline std::vector<std::string> allStepsAndSamples() {
    return foldersIn({"shaders/raytrace", "shaders/raymarch", "shaders/lighting", "samples"});
}

inline std::string testNameOf(const testing::TestParamInfo<std::string>& info) {
    return replaceAll(replaceAll(replaceAll(info.param, "/", "_"), "-", "_"), ".", "_");
}

}  // namespace raytoy::test
