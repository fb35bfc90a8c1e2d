#pragma once

#include "loader/loading.h"
#include "loader/shader_options.h"
#include "model/commands.h"
#include "model/conversion_request.h"
#include "project/frame_inputs.h"

/// The command line as plain data, and the commands that take it. Each command returns the exit status,
/// or throws an Error (status 1) or a UsageError (status 2).
namespace raytoy::app {

/// Which frame to draw. What is unset comes from a saved PNG, or else has its default.
struct FrameOptions {
    std::optional<Size> size;
    std::optional<double> time;
    std::optional<int> frame;
    std::optional<double> framesPerSecond;
    std::optional<Point> mouse;
    std::optional<Date> date;
};

struct Options {
    /// Only `check` takes more than one.
    std::vector<std::string> paths;
    loader::ShaderOptions shader;
    FrameOptions frame;

    bool noPanel = false;
    bool paused = false;
    bool fullscreen = false;
    /// They switch on the devices that the flags name.
    Commands devices;

    std::string output;
    std::optional<FrameRange> frames;
    /// In seconds.
    std::optional<double> duration;
    std::optional<int> samples;
    double shutter = 0;
    VideoQuality quality = VideoQuality::High;
    std::optional<int> depth;
    bool alpha = false;
    bool noSource = false;
    bool skipExisting = false;
    ShaderForm form = ShaderForm::Html;
    bool noCredits = false;

    /// For `render`, `export` and `check`: a warning makes the status 1.
    bool strict = false;
    bool json = false;
    bool printSource = false;
    Pixel pixel;
    std::string pass;
    /// Each `FILE:LINE:EXPR`.
    std::vector<std::string> watches;
    std::string from;
    bool solution = false;
    /// For `check`, the id of one; for `steps`, whether to list them.
    std::string exercise;
    bool listsExercises = false;

    std::string path() const { return paths.empty() ? std::string() : paths.front(); }
};

int runWindow(const Options& options);
int runRender(const Options& options);
int runExport(const Options& options);
int runCheck(const Options& options);
int runProbe(const Options& options);
int runBench(const Options& options);
int runDoctor(const Options& options);
int runNew(const Options& options);
int runLsp(const Options& options);
int runSteps(const Options& options);
int runVersion(const Options& options);

struct Invocation {
    /// Null if the help has been printed.
    int (*run)(const Options&) = nullptr;
    Options options;
};

bool isCommandName(const std::string& word);

/// Throws a UsageError.
Invocation parseCommandLine(std::vector<std::string> arguments);

}  // namespace raytoy::app
