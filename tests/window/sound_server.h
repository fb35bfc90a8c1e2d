#pragma once

#include "support/sounds.h"

namespace raytoy::test {

/// A PulseAudio server of the test's own, whose only device plays into nothing and can be recorded.
class SoundServer {
public:
    SoundServer()
        : server_({"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=false", "--disable-shm=true",
                   "-L", "module-null-sink sink_name=out rate=44100 format=float32le norewinds=1", "-L",
                   "module-native-protocol-unix auth-anonymous=1 socket=" + toUtf8(folder_ / "socket")},
                  {.environment = {{"XDG_RUNTIME_DIR", toUtf8(folder_.path())},
                                   {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                   {"LD_PRELOAD", ""}}}) {
        if (!comesTrue([&] { return exists(folder_ / "socket"); }))
            throw std::runtime_error("pulseaudio did not start: " + server_.errSoFar());
        setenv("PULSE_SERVER", ("unix:" + toUtf8(folder_ / "socket")).c_str(), 1);
    }

    void startRecording() {
        folder_.write("heard", "");
        recorder_.emplace(Words{"parec", "-d", "out.monitor", "--format=float32le", "--rate=44100",
                                "--latency-msec=20", "--raw", toUtf8(folder_ / "heard")});
    }

    std::vector<sound::Sample> heard() const { return numbersIn<sound::Sample>(readFile(folder_ / "heard")); }

    /// Silence until something has been recorded.
    sound::Sample newest() const {
        const std::vector<sound::Sample> all = heard();
        return all.empty() ? sound::Sample{} : all.back();
    }

    static bool isRecorded() { return !runProgram({"pactl", "list", "short", "source-outputs"}).out.empty(); }

private:
    TempFolder folder_;
    Program server_;
    std::optional<Program> recorder_;
};

}  // namespace raytoy::test
