#pragma once

#include <map>
#include <optional>

#include "glsl/sources.h"

namespace raytoy::workspace {

/// Throws an Error about `name` unless `path` is a file on disk, which an editor can change.
void requireEditableFile(const Path& path, const std::string& name);

/// Edits made in the source pane: first a draft that only the picture sees, then one write.
class SourceEditor {
public:
    /// Throws an Error if `file` is not one on disk.
    void draft(const glsl::SourceFile& file, std::string text);
    std::map<Path, std::string> drafts() const;

    void dropDraft() { draft_.reset(); }

    /// Both return the file that they wrote, if any. They throw an Error, writing nothing, if it no longer
    /// holds what the edit started from.
    std::optional<Path> commit();
    std::optional<Path> undo();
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
