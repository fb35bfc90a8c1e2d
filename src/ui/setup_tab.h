#pragma once

#include "ui/setup_feeds.h"
#include "ui/source_picker.h"

namespace raytoy::ui {

/// What raytoy supplies in place of the shader's host program, and the user's say in each part. It needs no
/// shader that builds.
class SetupTab {
public:
    void draw(const workspace::State& state, workspace::Commands& commands);

private:
    enum class Browsing { Vertex, IncludeFolder, Buffer };

    void drawVertex(const workspace::State& state, Wiring& wiring);
    void drawBuffers(const workspace::State& state, Wiring& wiring);
    void drawIncludeFolders(const workspace::State& state, Wiring& wiring);
    void drawDefines(const workspace::State& state, Wiring& wiring);
    void drawBufferDialog(const workspace::State& state, workspace::Commands& commands);
    void drawBrowser(const workspace::State& state, Wiring& wiring, workspace::Commands& commands);
    void browse(Browsing what);

    SetupFeeds feeds_;
    SourcePicker picker_;
    FileBrowser browser_;
    Browsing browsing_ = Browsing::Vertex;
    bool opensBrowser_ = false;
    bool opensBufferDialog_ = false;
    std::string bufferName_;
    bool bufferHasFile_ = false;
    std::string define_;
};

}  // namespace raytoy::ui
