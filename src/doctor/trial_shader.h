#pragma once

#include "compile/headless.h"
#include "model/inspection.h"
#include "render/renderer.h"

namespace raytoy::doctor {

/// A shader whose text is in memory, drawn as any other. Each function throws an Error if it fails.
class TrialShader {
public:
    /// With no `vertex`, one is generated.
    TrialShader(compile::Headless& headless, const std::string& fragment, loader::ShaderOptions options = {},
                const std::string& vertex = {});

    /// Draws the next frame in floats, and compares each pixel with `answer` for its column and row from the
    /// bottom left.
    void expect(const std::function<Rgba(int x, int y)>& answer, render::DrawOptions options = {});

    compile::ReadyShader ready;
    render::Renderer renderer;
    /// Odd sides show faults of alignment.
    FrameInputs inputs{.size = {37, 21}};
};

/// `image` has four channels, and its top row first. Its bottom row is row `firstRow` of the answer.
void expectPixels(const Image& image, const std::function<Rgba(int x, int y)>& answer,
                  float tolerance = 1e-3F, int firstRow = 0);

/// A Shadertoy shader whose statements start on line 2, and set `o` from the pixel `p`.
std::string imageShader(std::string_view statements, std::string_view declarations = {});

}  // namespace raytoy::doctor
