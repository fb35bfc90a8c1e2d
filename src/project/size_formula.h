#pragma once

#include "base/image.h"
#include "project/control.h"

namespace raytoy {

/// A pass's width or height as a function of the picture's size and the controls: `floor($WIDTH / 2)`.
class SizeFormula {
public:
    /// An operator, or else a name with its default, or else a number.
    struct Step {
        /// It takes two values. A function of one ignores the second.
        std::string_view operation;
        std::string name;
        TypedValue value;
    };

    SizeFormula() = default;
    /// `controls` has the default of each name that may follow a `$`. Throws an Error that has no place.
    SizeFormula(std::string_view text, const Values& controls);

    bool empty() const { return steps_.empty(); }
    bool reads(std::string_view control) const;
    /// Drops the fraction and keeps at least 1. Nothing if the formula is empty.
    std::optional<int> pixels(Size picture, const Values& values) const;
    /// In postfix order.
    const std::vector<Step>& steps() const { return steps_; }
    /// The formula with these names for the picture's sides, and numbers for the controls. It is also GLSL.
    std::string text(std::string_view width, std::string_view height, const Values& values) const;

private:
    class Parser;

    std::vector<Step> steps_;
};

}  // namespace raytoy
