#include "workspace/devices.h"

#include "model/remote_control.h"

namespace raytoy::workspace {

LiveInputs Devices::live() const {
    const std::shared_ptr<const io::Camera> camera = shownCamera_.lock();
    return {analyzer_ ? analyzer_->newest() : nullptr, camera ? camera->newestFrame() : nullptr};
}

Commands Devices::switchedOn() const {
    return {command::SetMicrophone{state_->microphone}, command::SetCamera{state_->camera},
            command::SetMidi{state_->midi}, command::SetOsc{state_->osc},
            command::SetOutputWindow{state_->outputWindow}};
}

void Devices::close() {
    for (LatestTask* task : {&microphoneTask_, &cameraTask_, &midiTask_, &oscTask_, &listing_})
        task->cancel();
    opener_.post([this] {
        microphone_.reset();
        camera_.reset();
        midi_.reset();
        osc_.reset();
    });
}

void Devices::applyAll(const Commands& commands) const {
    for (const Command& command : commands) links_.apply(command);
}

void Devices::open(LatestTask& task, Task::Work work, Command off) {
    task.start(std::move(work), [this, off = std::move(off)](const Diagnostics& faults) {
        store_.reportError(faults);
        if (!faults.empty()) links_.apply(off);
    });
}

void Devices::apply(const command::SetMicrophone& command) {
    if (std::exchange(state_.edit().microphone, command.name) == command.name) return;
    analyzer_.reset();
    links_.inputsSwitched();
    const auto work = [this, name = command.name](const Task& task) {
        microphone_.reset();
        if (!name) return;
        const auto analyzer = std::make_shared<sound::LiveAnalyzer>();
        microphone_ = std::make_unique<platform::SoundStream>(
            platform::SoundStream::Direction::Input, *name,
            [analyzer](std::span<sound::Sample> samples, double /*latency*/) { analyzer->add(samples); });
        task.deliver([this, analyzer] { analyzer_ = analyzer; });
    };
    open(microphoneTask_, work, command::SetMicrophone{});
}

void Devices::apply(const command::SetCamera& command) {
    if (std::exchange(state_.edit().camera, command.name) == command.name) return;
    shownCamera_.reset();
    links_.inputsSwitched();
    const auto work = [this, name = command.name](const Task& task) {
        camera_.reset();
        if (!name) return;
        camera_ = std::make_shared<const io::Camera>(*name, [this, task](const Diagnostics& faults) {
            task.deliver([this, faults] {
                store_.reportError(faults);
                apply(command::SetCamera{});
            });
        });
        task.deliver([this, camera = std::weak_ptr(camera_)] { shownCamera_ = camera; });
    };
    open(cameraTask_, work, command::SetCamera{});
}

void Devices::apply(const command::SetMidi& command) {
    if (std::exchange(state_.edit().midi, command.on) == command.on) return;
    state_.edit().midiPorts.clear();
    if (!command.on) state_.edit().midiLearning.reset();
    const auto work = [this, on = command.on](const Task& task) {
        midi_.reset();
        if (!on) return;
        midi_ = std::make_unique<platform::MidiInput>([this, task](const platform::MidiEvent& event) {
            task.deliver([this, event] { apply(command::ReceiveMidi{event}); });
        });
        task.deliver([this, ports = midi_->portNames()] { state_.edit().midiPorts = ports; });
    };
    open(midiTask_, work, command::SetMidi{false});
}

void Devices::apply(const command::SetOsc& command) {
    if (std::exchange(state_.edit().osc, command.address) == command.address) return;
    const auto work = [this, address = command.address](const Task& task) {
        osc_.reset();
        if (!address) return;
        osc_ = std::make_unique<platform::OscServer>(
            *address, [this, task](const platform::OscMessage& message) {
                task.deliver([this, message] { applyAll(commandsFor(message, store_.state())); });
            });
        task.deliver([this, whole = osc_->address()] {
            state_.edit().osc = whole;
            store_.notify("Listening for OSC on " + whole);
        });
    };
    open(oscTask_, work, command::SetOsc{});
}

void Devices::apply(const command::ListDevices& /*command*/) {
    if (links_.monitors) state_.edit().monitors = links_.monitors();
    listing_.start([this](const Task& task) {
        task.deliver([this, inputs = platform::soundInputs()] { state_.edit().soundInputs = inputs; });
    });
}

void Devices::apply(const command::LearnMidi& command) {
    if (command.target) apply(command::SetMidi{true});
    state_.edit().midiLearning = command.target;
}

void Devices::apply(const command::ReceiveMidi& command) {
    const platform::MidiEvent& event = command.event;
    if (!state_->midiLearning || event.source.empty()) return applyAll(commandsFor(event, store_.state()));
    applyAll(commandsToBind(event.source, *std::exchange(state_.edit().midiLearning, std::nullopt),
                            store_.state()));
}

}  // namespace raytoy::workspace
