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
    MainView(const Settings& settings, bool panelShown, std::shared_ptr<OpenFiles> files);

    /// Resets `dropped` if a panel took it.
    void draw(const State& state, std::optional<Path>& dropped, UiOutput& out);
    Size pictureRoom(Size window) const;
    SourceTab& editor() { return editor_; }

private:
    /// In pixels. The Source tab's is wider; the picture then keeps its pixels and is shown smaller.
    float panelWidth(float windowWidth, bool forSource) const;
    bool showsEditor() const { return panelShown_ ? panel_.tab() == Tab::Source : editsOverPicture_; }
    void showEditor(bool shown);
    /// Whether the sketch that was asked for has just opened.
    bool opensSketch(const State& state, const Commands& commands);
    void drawOverPicture(const State& state, UiOutput& out);
    void drawSplitter(Box panel, const State& state, Commands& commands);

    bool panelShown_;
    /// While the panel is hidden, the editor can lie over the picture.
    bool editsOverPicture_ = false;
    /// The shader and the notice from when a sketch was asked for.
    std::optional<std::pair<Path, int>> beforeSketch_;
    /// In units.
    float panelWidth_;
    float sourceWidth_ = 660;
    SourceTab editor_;
    Panel panel_;
    PictureView picture_;
    ErrorStrip errors_;
    NoticeBox notice_;
    Dialogs dialogs_;
};

}  // namespace raytoy::ui
