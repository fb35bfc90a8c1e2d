#pragma once

#include "loader/loading.h"
#include "lsp/protocol.h"

namespace raytoy::lsp {

/// The shader that a file is read as a part of.
struct Owner {
    Path shader;
    /// No shader was found that includes the file, so it is read alone.
    bool isLibrary = false;

    auto operator<=>(const Owner&) const = default;
};

/// The texts that the client has open, each by its canonical path.
struct OpenTexts {
    struct Text {
        std::string uri;
        std::string text;
        Json version;
        std::optional<Owner> owner;
    };

    std::map<Path, std::string> drafts() const;
    /// As the client spells it, if it has the file open.
    std::string uriOf(const Path& file) const;

    std::map<Path, Text> texts;
};

/// The source that is the file at this canonical path; null if there is none.
const glsl::SourceFile* sourceAt(const glsl::Sources& sources, const Path& file);

/// A fragment shader is its own owner. For any other file, the open shaders and then those nearby are tried.
Owner findOwner(const Path& file, const OpenTexts& open, const LoadOptions& options);

}  // namespace raytoy::lsp
