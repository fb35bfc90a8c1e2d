#pragma once

#include "base/file_formats.h"
#include "model/commands.h"

namespace raytoy::ui {

/// The inside of the dialog that starts an export.
class ExportDialog {
public:
    void start(const State& state);
    /// Returns whether it is done.
    bool draw(const State& state, Commands& commands);

private:
    /// True if Enter was pressed in the file's name.
    bool drawOutput();
    void drawSize(Size onScreen);
    void drawOptions(const State& state, Commands& commands);
    void drawFrameRate();
    bool isMoving() const;
    bool isGif() const;
    ExportRequest request(const State& state) const;

    Path shader_;
    std::string output_;
    double width_ = 1920;
    double height_ = 1080;
    double from_ = 0;
    double seconds_ = 5;
    double framesPerSecond_ = 60;
    double gifRate_ = defaultGifRate;
    double samples_ = 1;
    double shutter_ = 0;
    bool alpha_ = false;
    std::string problem_;
    /// The file that the user is being asked about.
    std::optional<Path> inTheWay_;
};

}  // namespace raytoy::ui
