#pragma once

#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/ray_diagram.h"
#include "ui/lesson/lesson_tab.h"
#include "ui/panel/passes_tab.h"
#include "ui/panel/shader_tab.h"
#include "ui/panel/steps_tab.h"
#include "ui/setup/setup_tab.h"
#include "ui/source/source_tab.h"
#include "ui/ui_output.h"
#include "ui/viewport/notice_box.h"
#include "ui/viewport/transport_bar.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// A lesson has the last two and Steps.
enum class Tab { Shader, Steps, Source, Setup, Passes, Inspect, Lesson, Controls };

/// The column at the left: the title, one of the tabs, and playback.
class Panel {
public:
    Panel(std::string_view tabName, SourceTab& source, RayDiagram& diagram);

    void draw(const State& state, Box box, NoticeBox& notice, std::optional<Path>& dropped, UiOutput& out);
    /// Call once a frame, also when the panel is hidden. `others` are shown elsewhere.
    void askForThumbnails(const std::vector<size_t>& others, Commands& commands);
    Tab tab() const { return tab_; }
    /// Turns to the Source tab, or back to the one that was shown before it.
    void showSource(bool shown);

private:
    void drawTabBar(const State& state, Commands& commands);
    void drawTab(Tab tab, const State& state, std::optional<Path>& dropped, UiOutput& out);

    struct InSight {
        std::vector<size_t> steps;
        bool passes = false;
    };

    Tab tab_ = Tab::Shader;
    Tab beforeSource_ = Tab::Shader;
    Tab lessonTab_ = Tab::Lesson;
    InSight inSight_;
    InSight askedFor_;
    ShaderTab shader_;
    StepsTab steps_;
    SourceTab& source_;
    RayDiagram& diagram_;
    LessonTab lesson_;
    SetupTab setup_;
    PassesTab passes_;
    TransportBar transport_;
};

}  // namespace raytoy::ui
