#include "storage/wiring_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include <span>
#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "model/wiring_layers.h"
#include "project/feed.h"
#include "project/quad.h"

namespace raytoy::storage {
namespace {

using nlohmann::json;

std::string storedText(const std::string& text) {
    if (isUtf8(text)) return text;
    throw Error(fmt::format("cannot store \"{}\", as it is not UTF-8; rename it", text));
}

std::string storedPath(const Path& path) {
    const std::string text = storedText(toUtf8(path));
    return text.starts_with("./") ? text.substr(2) : text;
}

Path pathFrom(const json& stored) {
    return toPath(replaceAll(stored.get<std::string>(), "\\", "/"));
}

size_t indexOfWord(std::span<const std::string_view> words, const json& stored) {
    const auto word = stored.get<std::string>();
    const auto index = static_cast<size_t>(std::ranges::find(words, word) - words.begin());
    if (index == words.size()) throw Error(fmt::format("\"{}\" is none of {}", word, fmt::join(words, ", ")));
    return index;
}

template <typename Choice>
json encodeSampler(const Choice& choice) {
    json stored = {{"input", storedText(choice.input)}};
    if (!choice.pass.empty()) stored["pass"] = storedText(choice.pass);
    return stored;
}

json encodeChannel(const ChannelChoice& choice) {
    json stored = encodeSampler(choice);
    if (isMarkedFile(choice.source)) {
        stored["file"] = storedPath(toPath(choice.source));
    } else {
        stored["source"] = storedText(choice.source);
    }
    return stored;
}

json encodeSampling(const SamplingChoice& choice) {
    json stored = encodeSampler(choice);
    if (choice.filter) stored["filter"] = filterNames.at(static_cast<size_t>(*choice.filter));
    if (choice.wrap) stored["wrap"] = wrapNames.at(static_cast<size_t>(*choice.wrap));
    if (choice.flip) stored["flip"] = *choice.flip;
    if (choice.layout) stored["sound"] = sound::layoutNames.at(static_cast<size_t>(*choice.layout));
    if (choice.columns > 0) stored["columns"] = choice.columns;
    return stored;
}

SamplingChoice decodeSampling(const json& stored) {
    SamplingChoice choice{stored.value("pass", ""), stored.at("input").get<std::string>()};
    if (stored.contains("filter"))
        choice.filter = static_cast<Filter>(indexOfWord(filterNames, stored.at("filter")));
    if (stored.contains("wrap")) choice.wrap = static_cast<Wrap>(indexOfWord(wrapNames, stored.at("wrap")));
    if (stored.contains("flip")) choice.flip = stored.at("flip").get<bool>();
    if (stored.contains("sound"))
        choice.layout = static_cast<sound::Layout>(indexOfWord(sound::layoutNames, stored.at("sound")));
    choice.columns = std::clamp(stored.value("columns", 0), 0, limits::pictureSide);
    return choice;
}

json encodeTarget(const TargetChoice& choice) {
    json stored = json::object();
    if (!choice.pass.empty()) stored["pass"] = storedText(choice.pass);
    if (choice.format) stored["format"] = pixelFormatNames.at(static_cast<size_t>(*choice.format));
    if (!choice.width.empty()) stored["width"] = choice.width;
    if (!choice.height.empty()) stored["height"] = choice.height;
    return stored;
}

TargetChoice decodeTarget(const json& stored) {
    TargetChoice choice{stored.value("pass", ""), {}, stored.value("width", ""), stored.value("height", "")};
    if (stored.contains("format"))
        choice.format = static_cast<PixelFormat>(indexOfWord(pixelFormatNames, stored.at("format")));
    return choice;
}

}  // namespace

json encodeWiring(const Wiring& wiring) {
    json stored = json::object();
    if (!wiring.dialect.empty()) stored["dialect"] = storedText(wiring.dialect);
    if (wiring.vertex) stored["vertex"] = storedPath(*wiring.vertex);
    if (!wiring.quad.empty()) stored["quad"] = wiring.quad;
    if (!wiring.audio.empty()) stored["audio"] = storedPath(wiring.audio);
    if (wiring.sequenceRate > 0) stored["sequenceRate"] = wiring.sequenceRate;
    for (const Path& folder : wiring.includeFolders) stored["includeFolders"].push_back(storedPath(folder));
    for (const std::string& define : wiring.defines) stored["defines"].push_back(storedText(define));
    for (const ChannelChoice& choice : wiring.channels) stored["channels"].push_back(encodeChannel(choice));
    for (const SamplingChoice& choice : wiring.sampling) stored["sampling"].push_back(encodeSampling(choice));
    for (const TargetChoice& choice : wiring.targets) stored["targets"].push_back(encodeTarget(choice));
    for (const auto& [uniform, source] : wiring.feeds) stored["feeds"][storedText(uniform)] = source;
    for (const BufferChoice& buffer : wiring.buffers)
        stored["buffers"].push_back({{"name", storedText(buffer.name)}, {"file", storedPath(buffer.file)}});
    return stored;
}

Wiring decodeWiring(const json& stored) {
    Wiring wiring;
    wiring.dialect = stored.value("dialect", "");
    if (stored.contains("vertex")) wiring.vertex = pathFrom(stored.at("vertex"));
    if (stored.contains("audio")) wiring.audio = pathFrom(stored.at("audio"));
    wiring.sequenceRate = stored.value("sequenceRate", 0.0);
    if (wiring.sequenceRate != 0 && !(wiring.sequenceRate >= 1e-6 && wiring.sequenceRate <= 1e6))
        throw Error("\"sequenceRate\" is no frame rate");
    if (stored.contains("quad"))
        wiring.quad = quadRangeNames.at(indexOfWord(quadRangeNames, stored.at("quad")));
    for (const json& folder : stored.value("includeFolders", json::array_t()))
        wiring.includeFolders.push_back(pathFrom(folder));
    for (const json& each : stored.value("defines", json::array_t())) {
        const std::string& define = wiring.defines.emplace_back(each.get<std::string>());
        if (!isDefine(define)) throw Error(fmt::format("\"{}\" defines no macro", define));
    }
    for (const json& each : stored.value("channels", json::array_t())) {
        wiring.channels.push_back({each.value("pass", ""), each.at("input").get<std::string>(),
                                   each.contains("file") ? markedFile(pathFrom(each.at("file")))
                                                         : each.at("source").get<std::string>()});
    }
    for (const json& each : stored.value("sampling", json::array_t()))
        wiring.sampling.push_back(decodeSampling(each));
    for (const json& each : stored.value("targets", json::array_t()))
        wiring.targets.push_back(decodeTarget(each));
    wiring.feeds = stored.value("feeds", wiring.feeds);
    for (const auto& [uniform, source] : wiring.feeds) {
        if (source != noFeed && !feedNamed(source))
            throw Error(fmt::format("there is no source \"{}\" to feed {} from", source, uniform));
    }
    for (const json& each : stored.value("buffers", json::array_t()))
        wiring.buffers.push_back({each.at("name").get<std::string>(), pathFrom(each.at("file"))});
    return wiring;
}

int versionFor(const Wiring& wiring) {
    const auto shapesSound = [](const SamplingChoice& choice) { return choice.layout.has_value(); };
    const bool needsThird = !wiring.audio.empty() || wiring.sequenceRate != 0 || !wiring.targets.empty() ||
                            std::ranges::any_of(wiring.sampling, shapesSound);
    return needsThird ? 3 : 2;
}

bool isUtf8(const std::string& text) {
    const json asString = text;
    return asString.dump(-1, ' ', false, json::error_handler_t::ignore) ==
           asString.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace raytoy::storage
