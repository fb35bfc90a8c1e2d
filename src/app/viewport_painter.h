#pragma once

#include "gl/objects.h"
#include "ui/ui_output.h"
#include "ui/widgets/theme.h"

namespace raytoy::app {

/// Clears the window and puts the picture into it. It needs no ImGui, whose first frame costs a software
/// renderer two compiles.
class ViewportPainter {
public:
    /// The window's context must be current, here and in the other functions.
    explicit ViewportPainter(ImU32 backdrop = ui::color::backdrop);

    void paint(const ui::ViewportBlit& blit, Size pixels) const;
    /// Has the driver compile what `paint` needs.
    void warmUp() const;

private:
    void copy(GLuint texture, Size size, Rect to) const;

    ImU32 backdrop_;
    /// Made only for a window that a driver's control panel has forced to be multisampled, as a blit into
    /// such a window must not scale. Elsewhere a blit is faster.
    gl::Program quadProgram_;
    gl::VertexArray noAttributes_;
    gl::Sampler linear_;
};

}  // namespace raytoy::app
