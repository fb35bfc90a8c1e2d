#pragma once

#include "base/file_formats.h"
#include "model/commands.h"

namespace raytoy::ui {

/// The inside of the dialog that starts an export.
class ExportDialog {
public:
    void start(const State& state);
    /// The dialog closes when it starts an export. True, once, if that export stopped at an existing file:
    /// the dialog must then be opened again to ask.
    bool startAskingToReplace(const State& state);
    /// Returns whether it is done.
    bool draw(const State& state, Commands& commands);

private:
    /// True if Enter was pressed in the file's name.
    bool drawOutput(bool hasSoundPass);
    void drawSize(Size onScreen);
    void drawOptions(const State& state, Commands& commands);
    void drawFrameRate();
    void drawQuality(const State& state);
    bool isMoving() const;
    bool isGif() const;
    bool isSound() const;
    ExportRequest request(const State& state) const;

    Path shader_;
    double shape_ = 0;
    std::string output_;
    double width_ = 1920;
    double height_ = 1080;
    /// Width over height, while it is locked.
    std::optional<double> aspect_;
    VideoQuality quality_ = VideoQuality::High;
    double from_ = 0;
    double seconds_ = 5;
    double framesPerSecond_ = 60;
    double gifRate_ = defaultGifRate;
    double samples_ = 1;
    double shutter_ = 0;
    bool alpha_ = false;
    bool isDeep_ = false;
    std::string problem_;
    /// The last request that was sent, and whether the workspace may still report an existing file for it.
    ExportRequest sent_;
    bool awaitsCheck_ = false;
    /// The file that the user is being asked about.
    std::optional<Path> existing_;
};

}  // namespace raytoy::ui
