#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The inside of a dialog that picks a file or a folder.
class FileBrowser {
public:
    enum class Wanted { Shader, Channel, Track, AnyFile, Folder };

    /// Starts beside the open shader.
    void start(const State& state, Wanted wanted);
    /// Returns the path once the user has chosen one.
    std::optional<std::string> draw(const State& state, Commands& commands);

private:
    using Entry = FolderView::Entry;

    void enter(const Path& folder);
    /// The rows to show: none but `..` until the workspace has listed `folder_`.
    std::vector<const Entry*> rowsOf(const FolderView& view) const;
    /// Each returns whether the user has chosen `typed_`.
    bool drawPlaces(const State& state);
    bool drawEntries(const FolderView& view);
    /// Decides what the chosen text names, once the folder that it points into has been listed.
    std::optional<std::string> resolveChoice(const FolderView& view);
    bool takesFolders() const { return wanted_ == Wanted::Shader || wanted_ == Wanted::Folder; }

    Wanted wanted_ = Wanted::Shader;
    Path folder_;
    Entry parent_;
    /// The folder to ask the workspace for in this frame.
    std::optional<Path> toList_;
    /// `typed_` as an absolute path, from when it is chosen until it is resolved.
    std::optional<Path> chosen_;
    std::string typed_;
    bool scrollsToTop_ = false;
};

}  // namespace raytoy::ui
