#pragma once

#include "model/state.h"

namespace raytoy::ui {

/// The inside of a dialog that picks a file or a folder.
class FileBrowser {
public:
    enum class Wanted { Shader, Image, AnyFile, Folder };

    /// Starts beside the open shader.
    void start(const State& state, Wanted wanted);
    /// Returns the path once the user has chosen one.
    std::optional<std::string> draw();

private:
    struct Entry {
        Path path;
        std::string name;
        bool isFolder = false;
    };

    bool lists(const Path& file) const;
    void enter(Path folder);
    /// Each returns whether the user has chosen `typed_`.
    bool drawPlaces();
    bool drawEntries();

    Wanted wanted_ = Wanted::Shader;
    std::vector<Entry> places_;
    std::vector<Path> recent_;
    Path folder_;
    std::vector<Entry> entries_;
    std::string typed_;
    bool scrollsToTop_ = false;
};

}  // namespace raytoy::ui
