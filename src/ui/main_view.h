#pragma once

#include "ui/dialogs.h"
#include "ui/error_strip.h"
#include "ui/notice_box.h"
#include "ui/panel.h"
#include "ui/picture_view.h"

namespace raytoy::ui {

/// Divides the window between the panel and the picture.
class MainView {
public:
    MainView(const workspace::Settings& settings, bool panelShown);

    /// Resets `dropped` if a panel took it.
    void draw(const workspace::State& state, std::optional<Path>& dropped, Wishes& wishes);
    Size pictureRoom(Size window) const;

private:
    /// In pixels. The Source tab's is wider; the picture then keeps its pixels and is shown smaller.
    float panelWidth(float windowWidth, bool forSource) const;
    void drawSplitter(Box panel, const workspace::State& state, workspace::Commands& commands);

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
