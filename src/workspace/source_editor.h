#pragma once

#include <map>
#include <optional>

#include "glsl/sources.h"

namespace raytoy::workspace {

/// Edits made in the source pane: first a draft that only the picture sees, then one write.
class SourceEditor {
public:
    /// Throws an Error if `file` is not one on disk.
    void draft(const glsl::SourceFile& file, std::string text);
    std::map<Path, std::string> drafts() const;

    /// Both throw an Error, writing nothing, if the file no longer holds what the edit started from.
    void commit();
    void undo();
    bool canUndo() const { return !done_.empty(); }

private:
    struct Edit {
        Path path;
        std::string before;
        std::string after;
    };

    std::optional<Edit> draft_;
    std::vector<Edit> done_;
};

}  // namespace raytoy::workspace
