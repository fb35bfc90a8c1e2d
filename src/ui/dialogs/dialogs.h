#pragma once

#include "ui/dialogs/conversion_dialog.h"
#include "ui/dialogs/devices_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/file_browser.h"
#include "ui/dialogs/new_dialog.h"
#include "ui/dialogs/quit_dialog.h"

namespace raytoy::ui {

/// The dialogs that the menu and the keys open.
class Dialogs {
public:
    void draw(const State& state, UiOutput& out);

private:
    void start(const State& state);
    /// Each returns whether it is done.
    bool drawContents(const State& state, UiOutput& out);
    bool drawField(const char* hint);
    bool drawEditCopy(Commands& commands);
    bool drawEditor(const State& state, Commands& commands);

    DialogKind kind_ = DialogKind::Help;
    std::string typed_;
    FileBrowser browser_;
    ExportDialog export_;
    ConversionDialog conversion_;
    DevicesDialog devices_;
    NewDialog new_;
    QuitDialog quit_;
    bool focusesField_ = false;
};

}  // namespace raytoy::ui
