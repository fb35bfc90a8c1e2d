#include "app/options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/option_values.h"
#include "base/file_formats.h"

namespace raytoy::app {
namespace {

/// Declares the commands and their flags, and fills an Invocation as they are parsed.
class Grammar {
public:
    explicit Grammar(Invocation& invocation) : invocation_(invocation), options_(invocation.options) {
        // On Windows, CLI11 would take a path that starts with a slash for an option.
        root_.allow_windows_style_options(false);
        addWindow();
        addRender();
        addExport();
        addCheck();
        addProbe();
        addBench();
        addNew();
        addLsp();
        command("steps", "List the tutorial's ids and titles", runSteps)
            .add_flag("--exercises", options_.listsExercises, "List the exercises instead of the steps");
        command("doctor", "Try this machine's graphics driver against known answers", runDoctor)
            .add_flag("--json", options_.json, "Report as JSON");
    }

    CLI::App& root() { return root_; }

private:
    CLI::App& command(const std::string& name, const std::string& about, int (*run)(const Options&)) {
        return *root_.add_subcommand(name, about)->callback([this, run] { invocation_.run = run; });
    }

    /// A flag whose value `parse` turns into `target`, or refuses with the reason.
    template <typename Target, typename Parse>
    static CLI::Option* value(CLI::App& app, const std::string& name, const std::string& shape,
                              Target& target, Parse parse, const std::string& about) {
        const std::function<void(const std::string&)> take = [name, &target, parse](const std::string& text) {
            try {
                target = parse(text);
            } catch (const UsageError& error) {
                throw UsageError(fmt::format("{} {}: {}", name, text, error.diagnostics().front().message));
            }
        };
        return app.add_option_function(name, take, about)->type_name(shape);
    }

    static void repeatable(CLI::App& app, const std::string& name, const std::string& shape,
                           const std::function<void(const std::string&)>& take, const std::string& about) {
        app.add_option(name, about)->type_name(shape)->expected(1)->take_all()->each(take);
    }

    /// An unset variable in a script must not open the tutorial.
    static std::string refuseEmpty(const std::string& path) { return path.empty() ? "it is empty" : ""; }

    CLI::Option* addPath(CLI::App& app, const std::string& name = "PATH") {
        const std::function<void(const std::string&)> take = [this](const std::string& path) {
            options_.paths = {path};
        };
        return app
            .add_option_function(name, take, "A folder, shader, Shadertoy export, saved PNG or step id")
            ->check(refuseEmpty)
            ->type_name("");
    }

    void addSourceFlags(CLI::App& app) {
        Wiring& wiring = options_.shader.load.wiring;
        repeatable(
            app, "-I", "DIR", [&](const std::string& text) { wiring.includeFolders.push_back(toPath(text)); },
            "Look for includes here too");
        repeatable(
            app, "-D", "NAME[=VALUE]",
            [&](const std::string& text) { wiring.defines.push_back(parseDefine(text)); }, "Define a macro");
    }

    void addWiringFlags(CLI::App& app) {
        Wiring& wiring = options_.shader.load.wiring;
        addSourceFlags(app);
        for (const std::string number : {"0", "1", "2", "3"}) {
            repeatable(
                app, "--channel" + number, "FILE",
                [&wiring, number](const std::string& text) {
                    wiring.channels.push_back({"", number, text});
                },
                "Bind an image, a sound or a video to channel " + number);
        }
        repeatable(
            app, "--texture", "NAME=FILE",
            [&](const std::string& text) { wiring.channels.push_back(parseTexture(text)); },
            "Bind one to the sampler of this name");
        value(app, "--audio", "FILE", wiring.audio, toPath,
              "The track: it feeds audio inputs, and goes into a video")
            ->check(refuseEmpty);
        value(app, "--sequence-fps", "F", wiring.sequenceRate, parseRate,
              "Frames a second of a channel such as frames/%04d.png (default 60)");
        repeatable(
            app, "--feed", "NAME=SOURCE",
            [&](const std::string& text) {
                auto [name, source] = parseFeed(text);
                wiring.feeds[name] = std::move(source);
            },
            "Feed a uniform: time, frame, resolution, mouse and others, or none for a control");
        value(app, "--vertex", "FILE", wiring.vertex, toPath, "The vertex shader, whatever its name")
            ->check(refuseEmpty);
        app.add_option("--dialect", wiring.dialect, "Use this dialect instead of detecting it")
            ->type_name("NAME");
    }

    void addStrict(CLI::App& app) {
        app.add_flag("--strict", options_.strict, "Make any warning an exit status of 1");
    }

    void addShaderFlags(CLI::App& app) {
        loader::ShaderOptions& shader = options_.shader;
        LoadOptions& load = shader.load;
        repeatable(
            app, "--set", "NAME=VALUE", [&](const std::string& text) { shader.settings.push_back(text); },
            "Set a control: 3, 0.5, true or 1,0.3,0.3");
        repeatable(
            app, "--key", "NAME@SECONDS=VALUE", [&](const std::string& text) { shader.keys.push_back(text); },
            "A keyframe of a control, or of iCamera");
        app.add_option("--preset", shader.preset, "Start from a preset in raytoy.json")->type_name("NAME");
        addWiringFlags(app);
        repeatable(
            app, "--media", "DIR",
            [&](const std::string& text) { load.mediaFolders.push_back(toPath(text)); },
            "Look for Shadertoy's stock media here too");
        value(app, "--loop-limit", "N", shader.loopLimit, parseLoopLimit,
              fmt::format("Loop iterations allowed for each pixel (default {}; 0 for no guard)",
                          shader.loopLimit));
    }

    void addSize(CLI::App& app) {
        value(app, "--size", "WxH", options_.frame.size, parseSize, "In pixels (default 1280x720)");
    }

    void addFrameFlags(CLI::App& app) {
        FrameOptions& frame = options_.frame;
        addSize(app);
        CLI::Option* time = value(app, "--time", "S", frame.time, parseTime, "Draw once, at this time");
        value(app, "--frame", "N", frame.frame, parseFrame, "Draw this frame as playback reaches it")
            ->excludes(time);
        value(app, "--fps", "F", frame.framesPerSecond, parseRate, "Frames a second (default 60)");
        value(app, "--mouse", "X,Y", frame.mouse, parsePoint, "The pointer, in pixels from the bottom left");
        value(app, "--date", "YYYY-MM-DD[THH:MM:SS]", frame.date, parseDate, "The date at time 0");
    }

    void addDeviceFlags() {
        Commands& devices = options_.devices;
        repeatable(
            root_, "--microphone", "NAME",
            [&](const std::string& name) {
                devices.emplace_back(command::SetMicrophone{name == "default" ? "" : name});
            },
            "Listen to this sound input, or to default");
        repeatable(
            root_, "--camera", "DEVICE",
            [&](const std::string& name) { devices.emplace_back(command::SetCamera{name}); },
            "Switch this camera on, such as /dev/video0");
        root_.add_flag_callback(
            "--midi", [&] { devices.emplace_back(command::SetMidi{}); }, "Listen to every MIDI port");
        repeatable(
            root_, "--osc", "[HOST:]PORT",
            [&](const std::string& address) { devices.emplace_back(command::SetOsc{address}); },
            "Listen for OSC, on loopback unless HOST says otherwise");
        repeatable(
            root_, "--second-window", "MONITOR",
            [&](const std::string& text) {
                devices.emplace_back(command::SetOutputWindow{parseMonitor(text)});
            },
            "Show the picture alone on this monitor, from 1; 0 is a plain window");
    }

    void addWindow() {
        root_.require_subcommand(0, 1);
        root_.footer("With no command, raytoy opens PATH in a window; with no PATH, the start page.");
        addPath(root_);
        addSize(root_);
        root_.add_flag("--no-panel", options_.noPanel, "Start with the panel hidden");
        root_.add_flag("--paused", options_.paused, "Start paused");
        root_.add_flag("--fullscreen", options_.fullscreen, "Start in full screen");
        addDeviceFlags();
        addShaderFlags(root_);
        root_.add_flag_callback(
            "--version", [this] { invocation_.run = runVersion; },
            "Print the version and the OpenGL renderer");
    }

    void addRender() {
        CLI::App& app = command("render", "Write a picture, a sequence, a video or a sound", runRender);
        addPath(app)->required();
        app.add_option("-o,--output", options_.output,
                       "Ends in one of " + writableEndings() + "; %04d is the frame; - is raw RGB")
            ->type_name("OUT")
            ->required();
        addFrameFlags(app);
        value(app, "--frames", "A:B", options_.frames, parseFrames, "Frames A up to but not including B")
            ->excludes("--time")
            ->excludes("--frame");
        value(app, "--duration", "SECONDS", options_.duration, parseDuration,
              "The length of a video or a sequence, from --time or 0")
            ->excludes("--frames")
            ->excludes("--frame");
        value(app, "--samples", "N", options_.samples, parseSamples, "Samples a pixel, for anti-aliasing");
        value(app, "--shutter", "PART", options_.shutter, parseShutter,
              "Spread the samples over this part of a frame, 0 to 1, for motion blur");
        value(app, "--quality", "NAME", options_.quality, parseQuality,
              "Of a video: low, medium, high (default) or best");
        value(app, "--depth", "BITS", options_.depth, parseDepth, "Of a PNG's channels: 8 (default) or 16");
        app.add_flag("--alpha", options_.alpha, "Keep the shader's alpha in a PNG or an EXR");
        app.add_flag("--no-source", options_.noSource, "Leave the shader's source out of a PNG");
        app.add_flag("--skip-existing", options_.skipExisting, "Keep the files that are already there");
        addStrict(app);
        addShaderFlags(app);
    }

    void addExport() {
        CLI::App& app = command("export", "Write the shader itself, to run somewhere else", runExport);
        addPath(app)->required();
        value(app, "--to", "FORM", options_.form, parseForm, "html, shadertoy, glsl or min")->required();
        app.add_option("-o,--output", options_.output,
                       "A file, or a new folder for several stages or passes; - prints it")
            ->check(refuseEmpty)
            ->type_name("OUT")
            ->required();
        app.add_flag("--no-credits", options_.noCredits,
                     "Leave out the author's name and the licence comment");
        addStrict(app);
        addShaderFlags(app);
    }

    void addCheck() {
        CLI::App& app = command("check", "Compile shaders, and report", runCheck);
        app.add_option("PATH", options_.paths, "Folders, shaders, exports, saved PNGs or step ids")
            ->check(refuseEmpty)
            ->type_name("")
            ->required();
        app.add_flag("--json", options_.json, "Report as JSON on standard output");
        app.add_option("--exercise", options_.exercise, "Also check that PATH solves this exercise")
            ->check(refuseEmpty)
            ->type_name("EXERCISE");
        app.add_flag("--print-source", options_.printSource, "Print the GLSL that the driver gets");
        addStrict(app);
        addShaderFlags(app);
    }

    void addProbe() {
        CLI::App& app =
            command("probe", "Print a pixel's colour, loop count and watched values as JSON", runProbe);
        addPath(app)->required();
        value(app, "--pixel", "X,Y", options_.pixel, parsePixel, "From the bottom left")->required();
        repeatable(
            app, "--watch", "FILE:LINE:EXPR",
            [this](const std::string& text) { options_.watches.push_back(text); },
            "An expression's values just after that line");
        app.add_option("--pass", options_.pass, "Look into this pass instead of the picture")
            ->type_name("NAME");
        addFrameFlags(app);
        addShaderFlags(app);
    }

    void addBench() {
        CLI::App& app = command("bench", "Measure compile time, and frame time for each pass", runBench);
        addPath(app)->required();
        addSize(app);
        app.add_flag("--json", options_.json, "Report as JSON");
        addShaderFlags(app);
    }

    void addNew() {
        CLI::App& app = command("new", "Make a folder of your own to start from", runNew);
        addPath(app, "DIR")->required()->description("The new folder; it must be missing or empty");
        app.add_option("--from", options_.from, "A step, exercise, shader, export or saved PNG to copy")
            ->check(refuseEmpty)
            ->type_name("STEP");
        app.add_flag("--solution", options_.solution, "Copy the exercise's answer instead of its start");
        addShaderFlags(app);
    }

    void addLsp() {
        CLI::App& app = command("lsp", "Serve an editor by the Language Server Protocol", runLsp);
        app.add_flag("--stdio")->description("Talk on standard input and output, as it always does");
        addSourceFlags(app);
    }

    Invocation& invocation_;
    Options& options_;
    CLI::App root_{"raytoy: a GLSL viewer with a ray tracing tutorial", "raytoy"};
};

}  // namespace

bool isCommandName(const std::string& word) {
    Invocation unused;
    Grammar grammar(unused);
    return !grammar.root()
                .get_subcommands([&](const CLI::App* each) { return each->check_name(word); })
                .empty();
}

Invocation parseCommandLine(std::vector<std::string> arguments) {
    Invocation invocation{runWindow};
    Grammar grammar(invocation);
    std::reverse(arguments.begin(), arguments.end());
    try {
        grammar.root().parse(arguments);
    } catch (const CLI::Success& help) {
        grammar.root().exit(help);
        return {};
    } catch (const CLI::ParseError& fault) {
        throw UsageError(std::string(fault.what()) + "; see raytoy --help");
    }
    return invocation;
}

}  // namespace raytoy::app
