#pragma once

#include <span>

#include "glsl/minify/tree.h"

namespace raytoy::glsl::minifier {

/// A program's shortest text, before its names are chosen.
struct Layout {
    /// One letter holds the place of each name.
    std::string text;
    /// By symbol: where those letters are, and the symbols that must have other names.
    std::vector<std::vector<size_t>> places;
    std::vector<std::vector<SymbolId>> conflicts;
};

Layout layOut(const Program& program);

/// In characters, if each name is one letter.
size_t lengthOf(const Expr& expr, const Program& program);
std::string literalText(Scalar scalar, double value);

/// Adds a space only where the two would otherwise run together.
void appendToken(std::string& text, std::string_view token);
std::string compactText(std::span<const Token> tokens);

}  // namespace raytoy::glsl::minifier
