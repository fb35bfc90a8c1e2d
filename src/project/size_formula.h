#pragma once

#include "base/image.h"
#include "project/control.h"

namespace raytoy {

/// A pass's width or height as a function of the picture's size and the controls, such as `floor($WIDTH /
/// 2)`.
class SizeFormula {
public:
    SizeFormula() = default;
    /// `controls` has the default of each name that may follow a `$`. Throws an Error that has no place.
    SizeFormula(std::string_view text, const Values& controls);

    bool empty() const { return steps_.empty(); }
    bool reads(std::string_view control) const;
    /// Drops the fraction and keeps at least 1. Nothing if the formula is empty.
    std::optional<int> pixels(Size picture, const Values& values) const;

private:
    class Parser;

    /// An operator, or else a name with its default, or else a number.
    struct Step {
        double (*apply)(double left, double right) = nullptr;
        std::string name;
        TypedValue value;
    };

    /// In postfix order.
    std::vector<Step> steps_;
};

}  // namespace raytoy
