#pragma once

#include <variant>

#include "model/export_request.h"
#include "model/state.h"
#include "platform/midi_input.h"
#include "project/load_options.h"

/// What the panels, the keys and the pointer ask of the workspace.
namespace raytoy {
namespace command {

// clang-format off
/// Takes what the command line's PATH takes, and an exercise's id. Empty is the lesson that was open last.
struct Open { std::string path; };
struct OpenStartPage {};
struct ShowHint {};
/// Goes back to the lesson's own code and values, or to the exercise's answer.
struct ResetLesson { bool toAnswer = false; };
struct OpenEntry { size_t index = 0; };
/// To the previous (-1) or next (1) entry of the list.
struct Step { int by = 1; };
/// The entries that are in sight; theirs are drawn in the background, and others' may be dropped.
struct WantThumbnails { std::vector<size_t> indices; };
struct Reload {};
/// Fills State::folderView. A file stands for the folder that holds it.
struct ListFolder { Path folder; };
/// Copies the shader into a new folder and opens that. Empty picks a free name in the working directory.
struct EditCopy { std::string folder; };
struct OpenInEditor { SourceLocation place; };

/// For a control with keyframes, it sets the key at the present time, or while playing moves all keys alike.
struct SetValue { std::string name; Value value; };
/// Empty resets all.
struct ResetValue { std::string name; };
/// Gives the value of a control to the one that a rename is about to make of it.
struct CopyValue { std::string name; std::string newName; };
struct ApplyPreset { std::string name; };
struct SavePreset { std::string name; };
struct DeletePreset { std::string name; };

/// Takes the place of State::wiring.
struct SetWiring { Wiring wiring; };
struct BindChannel { ChannelChoice choice; };
/// Opens the PNG that `choice` names if it holds a shader, and else binds it.
struct TakePng { ChannelChoice choice; };
/// With no file, a new one is written.
struct AddBuffer { std::string name; std::string file; };
struct SaveWiring {};

struct SetPaused { bool paused = true; };
struct Rewind {};
struct Seek { double time = 0; };
/// By frames of 1/60 s, and pauses.
struct StepFrame { int by = 1; };
struct SetLoop { std::optional<TimeRange> range; };
/// Each frame adds 1/60 s, as in an export, however long it takes to draw.
struct SetFixedStep { bool fixed = true; };

/// Takes the place of State::animation.
struct SetAnimation { Animation animation; };
struct UndoAnimation {};
struct SaveAnimation { bool ofAllShaders = false; };

/// Each switches its device off if it names none; see DeviceState.
struct SetMicrophone { std::optional<std::string> name; };
struct SetCamera { std::optional<std::string> name; };
struct SetMidi { bool on = true; };
struct SetOsc { std::optional<std::string> address; };
struct SetOutputWindow { std::optional<int> monitor; };
/// Fills the lists of DeviceState, and switches nothing on.
struct ListDevices {};
/// Switches MIDI on. With no target, it stops waiting for a knob.
struct LearnMidi { std::optional<MidiTarget> target; };
struct ReceiveMidi { platform::MidiEvent event; };

/// The picture's room in the window, in framebuffer pixels; empty while minimised.
struct Resize { Size size; };
struct SetRenderScale { double scale = 1; };
/// Width over height; zero for the window's.
struct SetPictureShape { double aspect = 0; };
struct SetRefinement { int samples = 1; };
struct ShowPass { std::optional<size_t> pass; };
/// Whether State::passes should have thumbnails, which cost a little each frame.
struct WantPassThumbnails { bool wanted = true; };
/// Snapshot takes the picture as it is now.
struct Compare { Comparison comparison = Comparison::None; };

/// In the picture's own pixels, from its bottom left.
struct MovePointer { Point point; bool down = false; };
/// By the browser's key code.
struct PressKey { int code = 0; bool down = false; };

/// `file` is an EditedFile's path. The picture follows the text, and nothing is written to the file.
struct EditText { Path file; SharedText text; };
/// With no file, saves all of the open shader's. It never replaces what another program has saved meanwhile.
struct SaveText { Path file; bool ofAllShaders = false; };
/// Either keeps the edits, so that the next save replaces the other program's text, or takes that text.
struct ResolveConflict { Path file; bool keepsEdits = true; };
/// With no file, discards the unsaved text of all shaders.
struct DiscardText { Path file; };
/// Whether State::analysis should follow the text.
struct WantAnalysis { bool wanted = true; };
/// Opens a shader that has no name yet: a copy of the sample, or else the text.
struct NewSketch { std::string sample; std::string text; };
/// Shows a line that a panel has to say.
struct Notify { std::string text; bool failed = false; };

struct Inspect { InspectRequest request; };

struct Screenshot {};
/// Without `replaces`, an existing file stops it, and is reported in State::exportStatus.
struct StartExport { ExportRequest request; bool replaces = false; };
struct CancelExport {};
/// Exports the shader itself. With no output, the result goes to State::converted for the clipboard.
struct StartConversion { ConversionRequest request; bool replaces = false; };
struct CancelConversion {};

/// Stored at once. `recent` is the workspace's own, and is ignored.
struct ChangeSettings { Settings settings; };
// clang-format on

}  // namespace command

using Command = std::variant<
    command::Open, command::OpenStartPage, command::ShowHint, command::ResetLesson, command::OpenEntry,
    command::Step, command::WantThumbnails, command::Reload, command::EditCopy, command::OpenInEditor,
    command::SetValue, command::ResetValue, command::CopyValue, command::ApplyPreset, command::SavePreset,
    command::DeletePreset, command::SetWiring, command::BindChannel, command::TakePng, command::AddBuffer,
    command::SaveWiring, command::SetPaused, command::Rewind, command::Seek, command::Resize,
    command::SetRenderScale, command::SetRefinement, command::ShowPass, command::WantPassThumbnails,
    command::Compare, command::MovePointer, command::PressKey, command::EditText, command::SaveText,
    command::ResolveConflict, command::DiscardText, command::WantAnalysis, command::NewSketch,
    command::Notify, command::Inspect, command::Screenshot, command::ListFolder, command::SetLoop,
    command::SetFixedStep, command::SetPictureShape, command::StartExport, command::CancelExport,
    command::ChangeSettings, command::StepFrame, command::SetAnimation, command::UndoAnimation,
    command::SaveAnimation, command::SetMicrophone, command::SetCamera, command::SetMidi, command::SetOsc,
    command::SetOutputWindow, command::ListDevices, command::LearnMidi, command::ReceiveMidi,
    command::StartConversion, command::CancelConversion>;

using Commands = std::vector<Command>;

}  // namespace raytoy
