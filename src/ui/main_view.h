#pragma once

#include "ui/dialogs/dialogs.h"
#include "ui/panel/panel.h"
#include "ui/viewport/error_strip.h"
#include "ui/viewport/notice_box.h"
#include "ui/viewport/picture_view.h"

namespace raytoy::ui {

/// Divides the window between the panel and the picture.
class MainView {
public:
    MainView(const Settings& settings, bool panelShown);

    /// Resets `dropped` if a panel took it.
    void draw(const State& state, std::optional<Path>& dropped, UiOutput& out);
    Size pictureRoom(Size window) const;

private:
    /// In pixels. The Source tab's is wider; the picture then keeps its pixels and is shown smaller.
    float panelWidth(float windowWidth, bool forSource) const;
    void drawSplitter(Box panel, const State& state, Commands& commands);

    bool panelShown_;
    /// In units.
    float panelWidth_;
    float sourceWidth_ = 660;
    Panel panel_;
    PictureView picture_;
    ErrorStrip errors_;
    NoticeBox notice_;
    Dialogs dialogs_;
};

}  // namespace raytoy::ui
