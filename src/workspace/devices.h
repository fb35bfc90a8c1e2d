#pragma once

#include "io/camera.h"
#include "model/commands.h"
#include "platform/osc_server.h"
#include "platform/sound_device.h"
#include "platform/worker.h"
#include "sound/live_analyzer.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// The microphone, the camera, MIDI and OSC, which only a command switches on. Writes DeviceState.
class Devices {
public:
    struct Links {
        /// Takes what MIDI and OSC ask for.
        std::function<void(const Command&)> apply;
        /// Called when the microphone or the camera has been switched.
        std::function<void()> inputsSwitched;
        std::function<std::vector<std::string>()> monitors;
    };

    Devices(StateStore& store, Links links) : store_(store), links_(std::move(links)) {}

    LiveInputs live() const;
    /// The commands that switch on what is on now.
    Commands switchedOn() const;
    void close();
    bool busy() const { return opener_.busy(); }

    void apply(const command::SetMicrophone& command);
    void apply(const command::SetCamera& command);
    void apply(const command::SetMidi& command);
    void apply(const command::SetOsc& command);
    void apply(const command::SetOutputWindow& command) { state_.edit().outputWindow = command.monitor; }
    void apply(const command::ListDevices& command);
    void apply(const command::LearnMidi& command);
    void apply(const command::ReceiveMidi& command);

private:
    /// Runs `work` on the opener's thread. If it fails, that is reported, and `off` is applied.
    void open(LatestTask& task, Task::Work work, Command off);
    void applyAll(const Commands& commands) const;

    StateStore& store_;
    StatePart<DeviceState> state_ = store_.part<DeviceState>();
    const Links links_;
    std::shared_ptr<const sound::LiveAnalyzer> analyzer_;
    std::weak_ptr<const io::Camera> shownCamera_;

    // Only the opener's thread touches these four, as opening and closing them takes a while.
    std::unique_ptr<platform::SoundStream> microphone_;
    std::shared_ptr<const io::Camera> camera_;
    std::unique_ptr<platform::MidiInput> midi_;
    std::unique_ptr<platform::OscServer> osc_;
    Worker opener_;
    LatestTask microphoneTask_{opener_, store_.queue};
    LatestTask cameraTask_{opener_, store_.queue};
    LatestTask midiTask_{opener_, store_.queue};
    LatestTask oscTask_{opener_, store_.queue};
    LatestTask listing_{opener_, store_.queue};
};

}  // namespace raytoy::workspace
