#include "render/quad_fit.h"

#include <algorithm>
#include <cmath>

#include "glsl/instrument/loop_guard.h"
#include "glsl/instrument/view.h"
#include "render/uniform_setter.h"

namespace raytoy::render {
namespace {

/// Vertex positions in normalised device coordinates.
using Corners = std::array<Point, RenderContext::mostVertices>;

struct Assembly {
    GLenum mode;
    int count;
    std::vector<std::array<size_t, 3>> triangles;
};

/// Ordered by vertex count, because further vertices may make a shader index past its array of corners.
const std::array<Assembly, 4> assemblies = {{{GL_TRIANGLES, 3, {{0, 1, 2}}},
                                             {GL_TRIANGLE_STRIP, 4, {{0, 1, 2}, {1, 2, 3}}},
                                             {GL_TRIANGLE_FAN, 4, {{0, 1, 2}, {0, 2, 3}}},
                                             {GL_TRIANGLES, 6, {{0, 1, 2}, {3, 4, 5}}}}};

Corners captureCorners(const Pipeline& pipeline, size_t pass, QuadRange range) {
    const FrameInputs inputs;
    AllBuffers buffers(pipeline.passes.size());
    UniformSetter uniforms;
    const RenderTarget target({.size = {1, 1}});
    const Attachment attached(GL_DRAW_FRAMEBUFFER, faceOf(target));
    uniforms.set(pipeline, pass, pipeline.passes[pass], inputs, buffers,
                 {{std::string(quadUniform), quadTransform(range, inputs.size)},
                  {std::string(glsl::loopLimitUniform), {10'000}}});

    std::array<std::array<float, 4>, RenderContext::mostVertices> positions{};
    const gl::Buffer captured = gl::Buffer::make();
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured.id());
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof positions, positions.data(), GL_STREAM_READ);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, RenderContext::mostVertices);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof positions, positions.data());
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    uniforms.unbind();

    Corners corners;
    std::ranges::transform(positions, corners.begin(), [](const std::array<float, 4>& position) {
        const auto [x, y, z, w] = position;
        return w > 0 && std::abs(z) <= w ? Point{x / w, y / w} : Point{NAN, NAN};
    });
    return corners;
}

/// The share of the screen that exactly one triangle covers.
double coverageOf(const Corners& corners, const Assembly& assembly) {
    constexpr int side = 16;
    int covered = 0;
    for (int cell = 0; cell < side * side; ++cell) {
        // Off the cell's centre, so that no sample lies on a diagonal.
        const int row = cell / side;
        const Point sample = {(cell % side + 0.3) * 2 / side - 1, (row + 0.6) * 2 / side - 1};
        const auto holdsSample = [&](const std::array<size_t, 3>& triangle) {
            const auto leftOf = [&](size_t edge) {
                const Point from = corners[triangle[edge]];
                const Point to = corners[triangle[(edge + 1) % 3]];
                return (to.x - from.x) * (sample.y - from.y) - (to.y - from.y) * (sample.x - from.x);
            };
            return leftOf(0) * leftOf(1) > 0 && leftOf(1) * leftOf(2) > 0;
        };
        covered += std::ranges::count_if(assembly.triangles, holdsSample) == 1 ? 1 : 0;
    }
    return static_cast<double>(covered) / (side * side);
}

bool areScreenCorners(const Corners& corners) {
    return coverageOf(corners, assemblies[1]) == 1 &&
           std::all_of(corners.begin(), corners.begin() + 4, [](Point corner) {
               return std::abs(std::abs(corner.x) - 1) < 0.01 && std::abs(std::abs(corner.y) - 1) < 0.01;
           });
}

/// Whether the quad is off screen. `coverageOf` cannot tell, as a small quad may lie between its samples.
bool isOutOfSight(const Corners& corners, int count) {
    const std::span used(corners.data(), static_cast<size_t>(count));
    const auto all = [&](auto test) { return std::ranges::all_of(used, test); };
    return all([](Point each) { return !(each.x > -1); }) || all([](Point each) { return each.x >= 1; }) ||
           all([](Point each) { return each.y <= -1; }) || all([](Point each) { return each.y >= 1; }) ||
           all([&](Point each) { return each.x == used[0].x; }) ||
           all([&](Point each) { return each.y == used[0].y; });
}

}  // namespace

Value quadTransform(QuadRange range, Size size) {
    if (range == QuadRange::Clip) return {1, 1, 0, 0};
    const Point half =
        range == QuadRange::Unit ? Point{0.5, 0.5} : Point{size.width / 2.0, size.height / 2.0};
    return {half.x, half.y, half.x, half.y};
}

Quad fitQuad(const Pipeline& pipeline, size_t pass) {
    const Program& program = *pipeline.passes[pass].program;
    program.context->makeCurrent();
    const Corners corners = captureCorners(pipeline, pass, QuadRange::Clip);
    Quad quad;
    if (std::ranges::count(program.uniforms, quadUniform, &ActiveUniform::name) > 0) {
        if (areScreenCorners(corners)) return quad;
        for (const QuadRange range : {QuadRange::Unit, QuadRange::Pixels}) {
            if (areScreenCorners(captureCorners(pipeline, pass, range))) return {range};
        }
    } else {
        const auto coverage = [&](const Assembly& each) { return coverageOf(corners, each); };
        const Assembly& best = *std::ranges::max_element(assemblies, {}, coverage);
        if (coverage(best) == 1 || coverage(best) > coverage(assemblies[1]))
            quad = {QuadRange::Clip, best.mode, best.count};
    }
    quad.coversNothing = isOutOfSight(corners, quad.count);
    return quad;
}

}  // namespace raytoy::render
