#pragma once

#include <functional>

#include "glsl/edits.h"
#include "glsl/instrument/instruments.h"

/// What the instruments that record values share.
namespace raytoy::glsl {

/// Declares the question uniform and `raytoy_discarded`, which takes the place of `discard`.
void keepDiscardedPixels(Edits& edits, const Code& code);

/// Gets a type's name, the statements that pass each component of `raytoy_value` to
/// `raytoy_word(int component, uint bits)`, and the names of those components. Returns GLSL.
using RecorderText =
    std::function<std::string(const std::string& type, const std::string& statements, ValueLayout layout)>;

/// Adds the text for each scalar, vector, matrix and global struct, at a place where that type is known.
void addRecorders(Edits& edits, const Code& code, const RecorderText& textFor);

}  // namespace raytoy::glsl
