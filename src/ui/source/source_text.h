#pragma once

#include "glsl/sources.h"

namespace raytoy::ui {

enum class Syntax { Plain, Comment, Keyword, Type, Number, Directive, Call };

/// A run of one colour within a line.
struct Piece {
    std::string_view text;
    Syntax syntax = Syntax::Plain;
    /// Into the file's tokens, if it is one.
    std::optional<size_t> token;
};

/// Cuts `line`, a view into the file's text whose number is `number`, into pieces that cover all of it.
std::vector<Piece> piecesOf(const glsl::SourceFile& file, std::string_view line, int number);

/// The variable at a token with what selects it, such as `hit.normal` at `normal`; empty if it is none.
std::string variableAt(const glsl::Tokens& tokens, size_t index);

}  // namespace raytoy::ui
