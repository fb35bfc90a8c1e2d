#pragma once

#include "ui/file_browser.h"
#include "workspace/commands.h"

namespace raytoy::ui {

/// The drop-down list that binds something to a sampler, with its dialog for an image file.
class SourcePicker {
public:
    /// As wide as the next item. `sampler` has no source, and `bound` is empty if nothing is bound.
    void drawList(const workspace::State& state, const ChannelChoice& sampler, const std::string& bound,
                  workspace::Commands& commands);
    /// Call once a frame, with no ID pushed.
    void drawDialog(const workspace::State& state, workspace::Commands& commands);

private:
    FileBrowser browser_;
    /// The sampler that the browser chooses an image for.
    ChannelChoice browsing_;
    bool opensBrowser_ = false;
};

}  // namespace raytoy::ui
