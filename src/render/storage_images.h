#pragma once

#include "render/pass_draw.h"

namespace raytoy::render {

/// The storage images of one draw. Only a draw into the pass's own buffer changes the frame's images; any
/// other works on copies. It does nothing for a program without images, and so needs no more than OpenGL 3.3
/// there.
class StorageImages {
public:
    StorageImages(const PassDraw& draw, const Pass& pass, Size size, AllBuffers& buffers);

    bool areWritten() const { return !pass_.images.empty(); }
    /// Gives the pass's images what they hold at the start of the frame. No target may be attached.
    void start();
    void bind();
    void unbind() const;
    /// Waits for the last slice, and returns whether a loop has been stopped since `start`.
    bool finishSlice() const;
    /// Copies a compute pass's first image to its target. No target may be attached.
    void copyOutput();

private:
    RenderTarget& written(size_t image);
    const RenderTarget* boundTo(const std::string& uniform);

    const PassDraw& draw_;
    const Pass& pass_;
    const Size size_;
    AllBuffers& buffers_;
    PassBuffers& own_;
};

}  // namespace raytoy::render
