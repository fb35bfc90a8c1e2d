#pragma once

#include <set>

#include "compile/build.h"
#include "model/commands.h"
#include "platform/worker.h"
#include "workspace/shader_location.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// How a shader of the list is built, with the launch's options.
using RequestFor = std::function<compile::BuildRequest(const Path& shader)>;

/// The list that the open shader is in, with its thumbnails. Writes ListState.
class ShaderList {
public:
    ShaderList(StateStore& store, RequestFor requestFor)
        : store_(store), requestFor_(std::move(requestFor)) {}

    /// If the shader is in no list, its siblings are looked for.
    void follow(ShaderLocation location);
    /// The open shader's thumbnail is drawn again when it is next wanted.
    void forgetOpenThumbnail();
    void apply(const command::WantThumbnails& command);

    /// The entry before the open one.
    const ListEntry* previous() const;
    bool busy() const { return reader_.busy() || painter_.busy(); }
    void stop() { thumbnail_.cancel(); }

private:
    void adopt(Listing listing, std::optional<size_t> index, bool isTutorial);
    void drawNextThumbnail();

    StateStore& store_;
    StatePart<ListState> state_ = store_.part<ListState>();
    RequestFor requestFor_;
    std::vector<size_t> wanted_;
    std::set<size_t> drawn_;
    bool drawing_ = false;
    Worker reader_;
    Worker painter_;
    LatestTask reading_{reader_, store_.queue};
    LatestTask thumbnail_{painter_, store_.queue};
};

}  // namespace raytoy::workspace
