#include "io/wav_writer.h"

#include <algorithm>

#include "base/diagnostic.h"

namespace raytoy::io {
namespace {

std::string littleEndian(int64_t number, int byteCount) {
    std::string bytes;
    for (int index = 0; index < byteCount; ++index) bytes += static_cast<char>(number >> (8 * index) & 255);
    return bytes;
}

}  // namespace

void appendWavHeader(PendingFile& file, int64_t sampleCount, const Path& target) {
    constexpr int64_t sampleBytes = 4;
    constexpr int64_t headerBytes = 36;
    const int64_t dataBytes = sampleCount * sampleBytes;
    if (dataBytes + headerBytes > UINT32_MAX)
        throw Error({toUtf8(target)}, "the sound is longer than the limit of 6.7 hours that a WAV holds");
    const std::string format = littleEndian(1, 2) + littleEndian(2, 2) + littleEndian(sound::sampleRate, 4) +
                               littleEndian(sound::sampleRate * sampleBytes, 4) +
                               littleEndian(sampleBytes, 2) + littleEndian(16, 2);
    file.append("RIFF" + littleEndian(dataBytes + headerBytes, 4) + "WAVEfmt " + littleEndian(16, 4) +
                format + "data" + littleEndian(dataBytes, 4));
}

void appendWavSamples(PendingFile& file, std::span<const sound::Sample> samples) {
    std::string bytes;
    for (const sound::Sample sample : samples) {
        const sound::Sample safe = sound::clamped(sample);
        for (const float value : {safe.left, safe.right})
            bytes += littleEndian(static_cast<int>(std::min(std::floor(value * 32768), 32767.F)), 2);
    }
    file.append(bytes);
}

}  // namespace raytoy::io
