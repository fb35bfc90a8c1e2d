#pragma once

#include "ui/area.h"
#include "ui/inspect_tab.h"
#include "ui/notice_box.h"
#include "ui/passes_tab.h"
#include "ui/setup_tab.h"
#include "ui/shader_tab.h"
#include "ui/source_tab.h"
#include "ui/steps_tab.h"
#include "ui/transport_bar.h"
#include "ui/wishes.h"

namespace raytoy::ui {

enum class Tab { Shader, Steps, Source, Setup, Passes, Inspect };

/// The column at the left: the title, one of the tabs, and playback.
class Panel {
public:
    explicit Panel(std::string_view tabName);

    void draw(const workspace::State& state, Box box, NoticeBox& notice, std::optional<Path>& dropped,
              Wishes& wishes);
    /// Call once a frame, also when the panel is hidden.
    void askForThumbnails(workspace::Commands& commands);
    Tab tab() const { return tab_; }

private:
    void drawTabBar(const workspace::State& state, workspace::Commands& commands);
    void drawTab(const workspace::State& state, std::optional<Path>& dropped, workspace::Commands& commands);

    struct InSight {
        std::vector<size_t> steps;
        bool passes = false;
    };

    Tab tab_ = Tab::Shader;
    InSight inSight_;
    InSight askedFor_;
    ShaderTab shader_;
    StepsTab steps_;
    SourceTab source_;
    SetupTab setup_;
    PassesTab passes_;
    TransportBar transport_;
};

}  // namespace raytoy::ui
