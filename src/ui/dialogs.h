#pragma once

#include "ui/export_dialog.h"
#include "ui/file_browser.h"
#include "ui/wishes.h"

namespace raytoy::ui {

/// The dialogs that the menu and the keys open.
class Dialogs {
public:
    void draw(const workspace::State& state, Wishes& wishes);

private:
    void start(const workspace::State& state);
    /// Each returns whether it is done.
    bool drawContents(const workspace::State& state, workspace::Commands& commands);
    bool drawEditCopy(workspace::Commands& commands);
    bool drawEditor(const workspace::State& state, workspace::Commands& commands);

    DialogKind kind_ = DialogKind::Help;
    std::string typed_;
    FileBrowser browser_;
    ExportDialog export_;
};

}  // namespace raytoy::ui
