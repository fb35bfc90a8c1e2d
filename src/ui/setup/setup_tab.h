#pragma once

#include "ui/setup/setup_feeds.h"
#include "ui/setup/source_picker.h"

namespace raytoy::ui {

/// What raytoy supplies in place of the shader's host program, and the user's override for each part. It
/// needs no shader that builds.
class SetupTab {
public:
    void draw(const State& state, Commands& commands);

private:
    enum class Browsing { Vertex, IncludeFolder, Buffer };

    void drawVertex(const State& state, Wiring& wiring);
    void drawBuffers(const State& state, Wiring& wiring);
    void drawIncludeFolders(const State& state, Wiring& wiring);
    void drawDefines(const State& state, Wiring& wiring);
    void drawBufferDialog(const State& state, Commands& commands);
    void drawBrowser(const State& state, Wiring& wiring, Commands& commands);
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
