#pragma once

#include <nlohmann/json.hpp>

#include "glsl/assist/shader_analysis.h"

/// The language server, by version 3.17 of the Language Server Protocol.
namespace raytoy::lsp {

using Json = nlohmann::json;

/// The body of the next message on standard input; nothing at its end. Throws an Error for a bad header.
std::optional<std::string> readMessage();
/// To standard output. Any thread may call it.
void writeMessage(const Json& message);

/// A text that is in no file gets a path in a folder that does not exist.
Path pathOfUri(std::string_view uri);
std::string uriOfPath(const Path& path);

/// The protocol counts lines from 0, and columns in UTF-16 code units.
Json positionOf(std::string_view text, const LineIndex& lines, size_t offset);
size_t offsetOf(std::string_view text, const LineIndex& lines, const Json& position);
Json rangeOf(const glsl::Span& span, const LineIndex& lines);

}  // namespace raytoy::lsp
