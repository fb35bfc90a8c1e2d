#pragma once

#include <span>

#include "glsl/sources.h"

namespace raytoy::glsl {

/// Gives a file's text with one number, or the three of a colour, changed and every other byte as it was.
class LiteralEdit {
public:
    /// Nothing unless the token is a float literal. Its minus sign belongs to it.
    static std::optional<LiteralEdit> ofNumber(const SourceFile& file, size_t token);
    /// Nothing unless `colorAt` finds one.
    static std::optional<LiteralEdit> ofColor(const SourceFile& file, size_t token);

    const std::vector<double>& values() const { return values_; }
    /// Rounds to `decimals` at most.
    std::string textWith(std::span<const double> values, int decimals) const;

private:
    struct Slot {
        size_t begin = 0;
        size_t end = 0;
    };

    bool add(const SourceFile& file, size_t first, size_t last, double value);

    std::string text_;
    std::vector<Slot> slots_;
    std::vector<double> values_;
};

/// A float literal with `decimals` at most.
std::string spellFloat(double value, int decimals);

/// The three numbers, if the token is the `vec3` or `vec4` of a constructor that starts with three literals.
std::optional<std::array<double, 3>> colorAt(const Tokens& tokens, size_t token);

}  // namespace raytoy::glsl
