#pragma once

#include "ui/dialogs/dialogs.h"
#include "ui/layout.h"
#include "ui/lesson/start_page.h"
#include "ui/panel/panel.h"
#include "ui/timeline/timeline_view.h"
#include "ui/viewport/error_strip.h"
#include "ui/viewport/notice_box.h"
#include "ui/viewport/picture_view.h"

namespace raytoy::ui {

/// Divides the window between the panel, the picture and the editor.
class MainView {
public:
    MainView(const Settings& settings, bool panelShown, std::shared_ptr<OpenFiles> files);

    /// Resets `dropped` if a panel took it.
    void draw(const State& state, std::optional<Path>& dropped, UiOutput& out);
    /// The pixels that the picture is drawn with, from the window's top left.
    Rect pictureRoom(const State& state, Size window) const;
    SourceTab& editor() { return editor_; }

private:
    /// Lesson has places for all parts at once. Bare is the picture alone, or with the editor over it.
    enum class Mode { StartPage, Lesson, Panel, Bare };

    Mode modeOf(const State& state) const;
    /// The Source tab's panel is wider; the picture then keeps its pixels and is shown smaller.
    Layout layoutOf(const State& state, ImVec2 window, bool forSource) const;
    bool showsEditor(const State& state) const;
    void showEditor(const State& state, bool shown);
    /// Whether the sketch that was asked for has just opened.
    bool opensSketch(const State& state, const Commands& commands);
    void drawPicture(const State& state, Box room, UiOutput& out);
    void drawLessonParts(const State& state, const Layout& layout, UiOutput& out);
    void drawOverPicture(const State& state, UiOutput& out);
    void drawSplitter(Box panel, const State& state, Commands& commands);
    void togglePanel(const State& state, Commands& commands);

    bool panelShown_;
    /// The user has turned from the start page to its scene's panel.
    bool leftStartPage_ = false;
    bool editsOverPicture_ = false;
    bool lessonShowsEditor_ = true;
    bool lessonShowsRay_ = true;
    /// The shader and the notice from when a sketch was asked for.
    std::optional<std::pair<Path, int>> beforeSketch_;
    /// In units.
    float panelWidth_;
    float sourceWidth_ = 660;
    float lessonWidth_ = 420;
    SourceTab editor_;
    RayDiagram diagram_;
    Panel panel_;
    StartPage startPage_;
    PictureView picture_;
    TimelineView timeline_;
    ErrorStrip errors_;
    NoticeBox notice_;
    Dialogs dialogs_;
};

}  // namespace raytoy::ui
