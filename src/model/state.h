#pragma once

#include "base/texture_view.h"
#include "glsl/assist/shader_analysis.h"
#include "model/conversion_request.h"
#include "model/edited_file.h"
#include "model/inspection.h"
#include "model/lesson.h"
#include "model/settings.h"
#include "project/frame_inputs.h"
#include "project/listing.h"
#include "project/presets.h"
#include "project/project.h"
#include "project/wiring.h"

namespace raytoy {

struct InputView {
    std::string uniform;
    /// What is bound; empty if nothing is.
    std::string label;
    TextureView thumbnail;
};

struct PassView {
    std::string name;
    TextureView thumbnail;
    /// Those that the pass really reads.
    std::vector<InputView> inputs;
    /// How long its last exact drawings took, oldest first.
    std::vector<float> milliseconds;
    bool isSound = false;
};

/// A line that says how a command went.
struct Notice {
    std::string text;
    bool failed = false;
    /// Grows with each notice, so that a repeated one shows again.
    int serial = 0;
};

struct ExportStatus {
    bool running = false;
    double done = 0;
    double seconds = 0;
    /// The file that kept the last export from starting, as it was not to replace any.
    std::optional<Path> existing;
};

/// The last two are with an exercise's answer. Difference is no wipe, but a picture of its own.
enum class Comparison { None, PreviousStep, Snapshot, Target, Difference };

struct FolderView {
    enum class Kind { Folder, Shader, Other };
    struct Entry {
        Path path;
        std::string name;
        Kind kind = Kind::Folder;
    };

    /// Absolute. Empty until a folder has been listed.
    Path folder;
    std::vector<Entry> entries;
    /// The working folder, the home folder, the tutorial and the samples.
    std::vector<Entry> places;
};

// Each part of the state has one writer, which its comment names.

/// OpenShader
struct ShaderState {
    Path path;
    /// The absolute folder that holds it, the stem for pictures of it, and a free name for a copy.
    Path folder;
    std::string fileStem;
    Path copyFolder;
    std::string title;
    std::string notes;
    /// What runs, which after a broken save is the last good one. Null until something has built.
    std::shared_ptr<const Project> project;
    HostSetup host;
    /// The picture's pass says by annotations what its rays do.
    bool marksRays = false;
    /// The newest text, broken or not. Null until the first load ends.
    std::shared_ptr<const glsl::Sources> sources;
    /// Those of the newest build, and ViewState::drawingDiagnostics.
    Diagnostics diagnostics;
    bool building = false;
};

/// ControlValues
struct ControlState {
    Controls controls;
    Values values;
    Presets presets;
};

/// AnimationKeeper
struct AnimationState {
    SharedAnimation animation = noAnimation();
    bool animationUnsaved = false;
    bool canUndoAnimation = false;
};

/// SoundPlayback
struct SoundState {
    /// Of the sound pass, as far as it has been drawn; null if there is none.
    std::shared_ptr<const sound::Peaks> soundPassPeaks;
    Diagnostics soundDiagnostics;
    /// Why nothing can be heard; empty if it can.
    std::string soundFault;
};

/// What the next MIDI knob or pad is to set.
struct MidiTarget {
    /// Empty for the step through the list, back for a component of 0 and on for 1.
    std::string control;
    size_t component = 0;

    bool operator==(const MidiTarget&) const = default;
};

/// Devices. Each device is off until the user chooses it, in each run anew.
struct DeviceState {
    /// An empty name is the system's default.
    std::optional<std::string> microphone;
    std::optional<std::string> camera;
    bool midi = false;
    /// As `HOST:PORT` once it listens.
    std::optional<std::string> osc;
    /// The monitor of the second window, from 1; zero for a plain window.
    std::optional<int> outputWindow;

    /// See ListDevices.
    std::vector<std::string> soundInputs;
    std::vector<std::string> monitors;
    std::vector<std::string> midiPorts;
    std::optional<MidiTarget> midiLearning;
};

/// WiringChoices
struct WiringState {
    /// What `raytoy.json`, the flags and the panel say together, whether or not it builds.
    Wiring wiring;
    bool wiringUnsaved = false;
};

/// FrameScheduler
struct ViewState {
    /// What `picture` was drawn with.
    FrameInputs shown;
    TextureView picture;
    bool paused = false;
    bool fixedStep = false;
    /// False if the picture does not depend on time.
    bool animated = false;
    bool feedsBack = false;
    double time = 0;
    std::optional<TimeRange> loop;
    double frameSeconds = 0;
    /// How far a slow frame has come, within 0..1; 1 otherwise.
    double frameDone = 1;
    double renderScale = 1;
    /// The further factor by which the shown frame was drawn smaller, to hold the frame rate.
    double autoScale = 1;
    /// Width over height; zero for the window's.
    double pictureShape = 0;
    /// How many samples a still picture is refined to, and how many it has.
    int refineSamples = 1;
    int samplesShown = 1;
    std::vector<PassView> passes;
    /// Nothing for the picture itself.
    std::optional<size_t> shownPass;
    InspectRequest inspectRequest;
    InspectResult inspectResult;
    /// `inspectResult.overlay`, which unlike the other textures has alpha.
    TextureView overlay;
    Diagnostics drawingDiagnostics;
};

/// ShaderList
struct ListState {
    Listing listing;
    /// Into `listing`, if the shader is in it.
    std::optional<size_t> listIndex;
    /// By index into `listing`; see WantThumbnails.
    std::map<size_t, TextureView> thumbnails;
    /// The text of the step before this one in its track, if there is one.
    std::shared_ptr<const glsl::Sources> previousStepSources;
};

/// Comparer
struct CompareState {
    Comparison comparison = Comparison::None;
    TextureView comparedPicture;
};

/// ExportQueue
struct ExportState {
    ExportStatus exportStatus;
};

/// ShaderExporter
struct ConversionState {
    struct Outcome {
        /// Grows with each conversion that ends.
        int serial = 0;
        bool failed = false;
        Diagnostics messages;
        /// The file that kept it from starting, as it was not to replace any.
        std::optional<Path> existing;
        /// What was asked for the clipboard.
        std::vector<TextPart> parts;
    };

    bool converting = false;
    Outcome converted;
};

/// SizeMeter
struct SizeState {
    /// Of the last text that has compiled. Nothing until the editor has been in sight, or if it has no such
    /// form.
    std::optional<TextSize> minifiedSize;
};

/// Documents
struct EditState {
    std::vector<EditedFile> files;
    std::vector<UnsavedFile> unsavedFiles;
    /// Unsaved text that an earlier run has left, of shaders that have not been opened since.
    std::vector<UnsavedFile> abandonedFiles;
};

/// Analyzer
struct AnalysisState {
    /// It may be of an older text than the editor's. Null until it is wanted; see WantAnalysis.
    std::shared_ptr<const glsl::ShaderAnalysis> analysis;
};

/// Lessons
struct LessonState {
    bool isStartPage = false;
    /// The ids of the open lesson and of its step; empty outside the tutorial.
    std::string lesson;
    std::string step;
    /// Into `exercises`; null unless the lesson is one.
    const Exercise* exercise = nullptr;
    /// All of the tutorial's, once it or the start page has been open.
    Listing steps;
    const Exercises* exercises = nullptr;
    TutorialProgress progress;
};

/// ExerciseChecker
struct VerdictState {
    /// Nothing while the text is being judged, or has an error.
    std::optional<Verdict> verdict;
    TextureView target;
    TextureView difference;
};

/// SettingsKeeper
struct SettingsState {
    Settings settings;
};

/// Workspace
struct AppState {
    FolderView folderView;
    /// Each as `--dialect` takes it, and as the panel shows it.
    std::vector<std::pair<std::string, std::string>> dialects;
    /// The shaders whose keyframes, bands or MIDI knobs are not in their `raytoy.json`.
    std::vector<Path> unsavedTimelines;
};

/// All that the panels show. Only the main thread touches it.
struct State : ShaderState,
               ControlState,
               AnimationState,
               SoundState,
               DeviceState,
               WiringState,
               ViewState,
               ListState,
               CompareState,
               ExportState,
               ConversionState,
               SizeState,
               EditState,
               AnalysisState,
               LessonState,
               VerdictState,
               SettingsState,
               AppState {
    /// StateStore
    Notice notice;

    /// The values that the panels show, which follow the keyframes.
    Values keyedValues() const { return animatedValues(values, *animation, controls, time); }
    bool hasUnsavedWork() const { return !unsavedFiles.empty() || !unsavedTimelines.empty(); }
};

/// Write access to one part of the state.
template <typename Part>
class StatePart {
public:
    StatePart(Part& part, bool& changed) : part_(&part), changed_(&changed) {}

    const Part* operator->() const { return part_; }
    /// Has the window drawn again.
    Part& edit() const {
        *changed_ = true;
        return *part_;
    }

private:
    Part* part_;
    bool* changed_;
};

}  // namespace raytoy
