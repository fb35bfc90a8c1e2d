#include "ui/timeline/waveform.h"

namespace raytoy::ui {
namespace {

/// `period` is in samples; zero if the peaks do not repeat.
void drawPeaks(const sound::Peaks& peaks, int64_t period, const TimeAxis& axis, float top, float bottom,
               ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = std::floor((top + bottom) / 2);
    for (int column = 0; column < static_cast<int>(axis.width); ++column) {
        const float x = axis.left + static_cast<float>(column);
        const int64_t first = sound::sampleAt(axis.timeAt(x));
        const int64_t end = std::max(first + 1, sound::sampleAt(axis.timeAt(x + 1)));
        // A column that covers minutes is sampled.
        const int64_t stride = std::max<int64_t>(sound::samplesPerPeak, (end - first) / 64);
        int largest = -1;
        for (int64_t sample = std::max<int64_t>(first, 0); sample < end; sample += stride) {
            const auto index =
                static_cast<size_t>((period > 0 ? sample % period : sample) / sound::samplesPerPeak);
            if (index < peaks.size()) largest = std::max<int>(largest, peaks[index]);
        }
        const float reach = std::round((bottom - top) / 2 * static_cast<float>(largest) / 255);
        if (largest >= 0)
            list.AddRectFilled({x, middle - reach}, {x + 1, middle + std::max(reach, 1.F)}, color);
    }
}

}  // namespace

void drawWaveform(const sound::Track& track, const TimeAxis& axis, float top, float bottom, ImU32 color) {
    drawPeaks(track.peaks, track.length, axis, top, bottom, color);
}

void drawSoundPassWaveform(const State& state, const TimeAxis& axis, float top, float bottom, ImU32 color) {
    if (state.soundPassPeaks) drawPeaks(*state.soundPassPeaks, 0, axis, top, bottom, color);
}

}  // namespace raytoy::ui
