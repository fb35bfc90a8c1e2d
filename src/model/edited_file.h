#pragma once

#include <memory>

#include "base/text.h"

namespace raytoy {

using SharedText = std::shared_ptr<const std::string>;

inline SharedText shareText(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

/// A file of the open shader, as the editor has it.
struct EditedFile {
    /// As messages name it.
    std::string name;
    /// Its file name, or the name of its pass.
    std::string label;
    /// Canonical. Empty for code that is packed in an export or a PNG, which cannot be edited.
    Path path;
    SharedText text;
    /// It holds the picture's `main`.
    bool isMain = false;
    /// It is packed, or belongs to the tutorial, a sample or a sketch, so that only a copy can be saved.
    bool needsCopy = false;
    bool isUnsaved = false;
    /// Another program has saved the file since the unsaved changes began.
    bool hasConflict = false;
    /// The lesson that keeps this text as it is typed; empty for a file that is saved.
    std::string lesson;
};

/// A file with unsaved text, of any shader.
struct UnsavedFile {
    Path path;
    Path shader;
    bool needsCopy = false;
    /// Set if the shader is no longer there, so that only this text is left of it.
    SharedText orphanedText;
};

}  // namespace raytoy
