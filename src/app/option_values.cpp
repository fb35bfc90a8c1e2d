#include "app/option_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "base/stated_limits.h"
#include "model/wiring_layers.h"
#include "project/feed.h"

namespace raytoy::app {
namespace {

int wholeWithin(std::string_view text, int least, int most) {
    const std::optional<int> number = parseInteger(trim(text));
    if (number && *number >= least && *number <= most) return *number;
    throw UsageError(fmt::format("'{}' is not a whole number from {} to the limit of {}", text, least, most));
}

double numberWithin(std::string_view text, double least, double most) {
    const std::optional<double> number = parseNumber(trim(text));
    if (number && *number >= least && *number <= most) return *number;
    throw UsageError(fmt::format("'{}' is not a number from {:g} to {:g}", text, least, most));
}

std::vector<std::string_view> partsOf(std::string_view text, char separator, size_t count,
                                      std::string_view example) {
    std::vector<std::string_view> parts = split(text, separator);
    if (parts.size() != count) throw UsageError(fmt::format("write it like {}", example));
    return parts;
}

/// Cut at the first `=`, as a file's name may hold another.
std::pair<std::string, std::string> nameAndValue(std::string_view flag, std::string_view text,
                                                 std::string_view shape) {
    const size_t equals = text.find('=');
    const std::string_view name = trim(text.substr(0, equals));
    if (equals == std::string_view::npos || name.empty() || equals + 1 == text.size())
        throw UsageError(fmt::format("{} {}: write {}", flag, text, shape));
    return {std::string(name), std::string(text.substr(equals + 1))};
}

}  // namespace

Size parseSize(std::string_view text) {
    const std::string lower = lowerCase(text);
    const auto sides = partsOf(lower, 'x', 2, "1280x720");
    return {wholeWithin(sides[0], 1, limits::pictureSide), wholeWithin(sides[1], 1, limits::pictureSide)};
}

double parseTime(std::string_view text) {
    return numberWithin(text, -1e12, 1e12);
}

double parseDuration(std::string_view text) {
    return numberWithin(text, 1e-6, 1e12);
}

double parseRate(std::string_view text) {
    return numberWithin(text, 1e-6, 1e6);
}

double parseShutter(std::string_view text) {
    return numberWithin(text, 0, 1);
}

int parseFrame(std::string_view text) {
    return wholeWithin(text, 0, limits::frames - 1);
}

int parseSamples(std::string_view text) {
    return wholeWithin(text, 1, limits::samples);
}

int parseLoopLimit(std::string_view text) {
    return wholeWithin(text, 0, INT32_MAX);
}

int parseMonitor(std::string_view text) {
    return wholeWithin(text, 0, 64);
}

ShaderForm parseForm(std::string_view text) {
    const auto found = std::ranges::find(shaderForms, text, &ShaderFormRow::name);
    if (found == shaderForms.end()) throw UsageError("write html, shadertoy, glsl or min");
    return static_cast<ShaderForm>(found - shaderForms.begin());
}

int parseDepth(std::string_view text) {
    if (text != "8" && text != "16") throw UsageError("write 8 or 16");
    return text == "8" ? 8 : 16;
}

VideoQuality parseQuality(std::string_view text) {
    const auto found = std::ranges::find(qualityNames, text);
    if (found == qualityNames.end()) throw UsageError("write low, medium, high or best");
    return static_cast<VideoQuality>(found - qualityNames.begin());
}

FrameRange parseFrames(std::string_view text) {
    const auto ends = partsOf(text, ':', 2, "0:120");
    const FrameRange range = {parseFrame(ends[0]), wholeWithin(ends[1], 0, limits::frames)};
    if (range.end <= range.begin)
        throw UsageError("the range has no frame: A:B runs from A up to but not including B");
    return range;
}

Point parsePoint(std::string_view text) {
    const auto parts = partsOf(text, ',', 2, "640,360");
    return {numberWithin(parts[0], -1e6, 1e6), numberWithin(parts[1], -1e6, 1e6)};
}

Pixel parsePixel(std::string_view text) {
    const auto parts = partsOf(text, ',', 2, "640,360");
    return {wholeWithin(parts[0], 0, limits::pictureSide - 1),
            wholeWithin(parts[1], 0, limits::pictureSide - 1)};
}

Date parseDate(std::string_view text) {
    constexpr std::string_view example = "2030-06-21 or 2030-06-21T12:00:00";
    const size_t gap = text.find_first_of("T ");
    const auto day = partsOf(text.substr(0, gap), '-', 3, example);
    const int year = wholeWithin(day[0], 1, 9999);
    const int month = wholeWithin(day[1], 1, 12);
    const auto lastDay = (std::chrono::year(year) / month / std::chrono::last).day();
    const int dayOfMonth = wholeWithin(day[2], 1, static_cast<int>(static_cast<unsigned>(lastDay)));
    Date date = {static_cast<double>(year), month - 1.0, static_cast<double>(dayOfMonth), 0};
    if (gap == std::string_view::npos) return date;
    const auto clock = partsOf(text.substr(gap + 1), ':', 3, example);
    date[3] = wholeWithin(clock[0], 0, 23) * 3600 + wholeWithin(clock[1], 0, 59) * 60 +
              numberWithin(clock[2], 0, 60);
    return date;
}

std::string parseDefine(const std::string& text) {
    if (!isDefine(text)) throw UsageError(fmt::format("-D {}: write NAME or NAME=VALUE", text));
    return text;
}

ChannelChoice parseTexture(std::string_view text) {
    auto [name, file] = nameAndValue("--texture", text, "NAME=FILE");
    return {"", std::move(name), std::move(file)};
}

std::pair<std::string, std::string> parseFeed(std::string_view text) {
    const auto [name, spelt] = nameAndValue("--feed", text, "NAME=SOURCE");
    const std::string source = lowerCase(trim(spelt));
    if (source == noFeed || feedNamed(source)) return {name, source};
    throw UsageError(
        fmt::format("--feed {}: there is no source '{}'; the sources are {}, and {} for a control", text,
                    spelt, join(feedNames(), ", "), noFeed));
}

}  // namespace raytoy::app
