#pragma once

#include <set>

#include "base/worker.h"
#include "model/commands.h"
#include "render/frame_texture.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// The list that the open shader is in: its entries, their thumbnails, and the text of the step before.
class ShaderList {
public:
    explicit ShaderList(StateStore& store) : store_(store) {}

    /// Call it when State::path has changed. Without a `listing`, the present one stays if it has the shader,
    /// and else the shader's siblings are looked for.
    void follow(Listing listing);
    /// The open shader's thumbnail is drawn again when it is next wanted.
    void forgetOpenThumbnail();
    void apply(const command::WantThumbnails& command);
    /// The entry before the open one.
    const ListEntry* previous() const;

    bool busy() const { return finder_.busy() || painter_.busy(); }
    void stop() { stopped_ = true; }

private:
    void adopt(Listing listing);
    void readPreviousStep();
    void drawNextThumbnail();
    render::FrameTexture drawThumbnail(const Path& shader);

    StateStore& store_;
    std::vector<size_t> wanted_;
    std::set<size_t> drawn_;
    bool drawing_ = false;
    std::atomic<bool> stopped_ = false;
    Worker finder_;
    Worker painter_;
};

}  // namespace raytoy::workspace
