#pragma once

#include "glsl/code.h"

/// The annotations by which a shader says what its rays do, such as `// @hit t, normal`. docs/debugging.md
/// lists them. Each becomes a watch of untranslated code.
namespace raytoy::glsl {

enum class RayMarkKind {
    Ray,
    Hit,
    Normal,
    March,
    Shadow,
    Light,
    Sphere,
    Paint,
    Floor,
    Screen,
    ScreenAxes,
    Field
};

struct RayMark {
    RayMarkKind kind = RayMarkKind::Ray;
    SourceLocation place;
    std::vector<std::string> arguments;
};

/// Those on lines that the stage compiles.
std::vector<RayMark> rayMarksOf(const Code& code);

/// Has each mark watch a mat3: its kind, and then its two arguments as vectors. `Screen` also watches
/// `ScreenAxes`: how its point moves from one pixel to the next. Throws an Error at a mark that is malformed.
Code placeRayMarks(const Code& code, const std::vector<RayMark>& marks);

/// A mat3 uniform that takes a pixel's (x, y, 1) to a point of the scene.
constexpr std::string_view sliceUniform = "raytoy_slice";
/// Has each pixel watch the value at that point of the function whose header has the `Field` mark.
Code placeFieldSlice(const Code& code, const RayMark& field);

}  // namespace raytoy::glsl
