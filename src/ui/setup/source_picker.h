#pragma once

#include "model/commands.h"
#include "ui/dialogs/file_browser.h"

namespace raytoy::ui {

/// The drop-down list that binds something to a sampler, with its dialog for an image file.
class SourcePicker {
public:
    /// As wide as the next item. `sampler` has no source, and `bound` is empty if nothing is bound.
    void drawList(const State& state, const ChannelChoice& sampler, const std::string& bound,
                  Commands& commands);
    /// Call once a frame, with no ID pushed.
    void drawDialog(const State& state, Commands& commands);

private:
    FileBrowser browser_;
    /// The sampler that the browser chooses an image for.
    ChannelChoice browsing_;
    bool opensBrowser_ = false;
};

}  // namespace raytoy::ui
