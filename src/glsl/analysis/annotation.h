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
    /// The slider's increment; zero for a continuous one.
    double step = 0;
    bool logarithmic = false;
    bool color = false;
    bool direction = false;
    std::vector<std::string> choices;
    /// What each choice sets. If empty, it sets its position.
    std::vector<double> choiceValues;
    /// Shown in place of the name.
    std::string label;
    /// A bool that a button sets for one frame.
    bool isEvent = false;
    std::string texture;
    /// The source that `@feed` names, such as `time`.
    std::string feed;
    /// For the camera: its position and target at rest, or `flat` if it pans and zooms a 2D picture.
    std::optional<std::array<double, 3>> eye;
    std::optional<std::array<double, 3>> target;
    bool flat = false;
    std::string tooltip;
    /// A warning for each annotation that is malformed or misspelt.
    std::vector<std::string> faults;
};

/// `comment` includes its `//` or `/*`.
Annotation parseAnnotation(std::string_view comment);

/// The file name after `@texture`, as a view into `comment`; empty if there is none.
std::string_view textureIn(std::string_view comment);

}  // namespace raytoy::glsl
