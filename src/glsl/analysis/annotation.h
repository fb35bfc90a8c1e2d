#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raytoy::glsl {

/// What the comment after a uniform says about its control.
struct Annotation {
    std::optional<std::array<double, 2>> range;
    /// Zero for none.
    double step = 0;
    bool logarithmic = false;
    bool color = false;
    bool direction = false;
    std::vector<std::string> choices;
    std::string texture;
    /// What `@feed` names.
    std::string feed;
    /// For the camera: where it rests, or that it pans and zooms a flat picture.
    std::optional<std::array<double, 3>> eye;
    std::optional<std::array<double, 3>> target;
    bool flat = false;
    std::string tooltip;
    /// What could not be understood, for warnings.
    std::vector<std::string> faults;
};

/// `comment` comes with its `//` or `/*`.
Annotation parseAnnotation(std::string_view comment);

/// The file name after `@texture`, as a view into `comment`; empty if there is none.
std::string_view textureIn(std::string_view comment);

}  // namespace raytoy::glsl
