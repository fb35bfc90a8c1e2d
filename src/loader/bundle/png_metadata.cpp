#include "loader/bundle/png_metadata.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "dialects/json_text.h"
#include "model/wiring_layers.h"
#include "storage/timeline_json.h"
#include "storage/values_json.h"
#include "storage/wiring_json.h"

namespace raytoy::loader {
namespace {

using nlohmann::json;

constexpr int metadataVersion = 3;

/// Text that is not UTF-8 is stored as an array of bytes, because a comment may be in any encoding.
json encodeText(const std::string& text) {
    return storage::isUtf8(text) ? json(text) : json(std::vector<uint8_t>(text.begin(), text.end()));
}

std::string decodeText(const json& stored) {
    if (!stored.is_array()) return stored.get<std::string>();
    const auto bytes = stored.get<std::vector<uint8_t>>();
    return {bytes.begin(), bytes.end()};
}

Path decodeName(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, '/');
    const auto isOdd = [](std::string_view part) { return part.empty() || part == "." || part == ".."; };
    if (std::ranges::any_of(parts, isOdd) ||
        name.find_first_of(std::string_view("\\\0", 2)) != std::string::npos ||
        toPath(name).has_root_path()) {
        throw Error(fmt::format("the name \"{}\" leads out of its folder", name));
    }
    return toPath(name);
}

json encodeKeys(const std::bitset<256>& keys) {
    json codes = json::array();
    for (size_t code = 0; code < keys.size(); ++code) {
        if (keys.test(code)) codes.push_back(code);
    }
    return codes;
}

std::bitset<256> decodeKeys(const json& codes) {
    std::bitset<256> keys;
    for (const uint8_t code : codes.get<std::vector<uint8_t>>()) keys.set(code);
    return keys;
}

json encodeSkips(const std::vector<Skip>& skips) {
    json pairs = json::array();
    for (const Skip& skip : skips) pairs.push_back({skip.frame, skip.steps});
    return pairs;
}

json encodeView(const SavedView& view) {
    const FrameInputs& inputs = view.inputs;
    const Mouse& mouse = inputs.mouse;
    const auto pair = [](Point point) { return json::array({point.x, point.y}); };
    return {{"width", inputs.size.width},
            {"height", inputs.size.height},
            {"time", inputs.time},
            {"timeDelta", inputs.timeDelta},
            {"frame", inputs.frame},
            {"date", inputs.date},
            {"samples", view.samples},
            {"shutter", view.shutter},
            {"played", view.played},
            {"specialized", view.specialized},
            {"skips", encodeSkips(inputs.skips)},
            {"values", storage::encodeValues(inputs.values)},
            {"keysHeld", encodeKeys(inputs.keys.held)},
            {"keysToggled", encodeKeys(inputs.keys.toggled)},
            {"pointer", mouse.pointer ? pair(*mouse.pointer) : json()},
            {"dragged", pair(mouse.dragged)},
            {"pressed", pair(mouse.pressed)},
            {"down", mouse.down}};
}

SavedView decodeView(const json& stored) {
    const auto number = [&](const char* name, double least, double most) {
        const auto value = stored.at(name).get<double>();
        if (value < least || value > most)
            throw Error(fmt::format("\"{}\" is not from {} to {}", name, least, most));
        return value;
    };
    const auto whole = [&](const char* name, int least, int most) {
        return static_cast<int>(number(name, least, most));
    };
    const auto point = [&](const char* name) { return Point{stored.at(name).at(0), stored.at(name).at(1)}; };
    SavedView view{.samples = whole("samples", 1, limits::samples),
                   .played = stored.at("played"),
                   .shutter = number("shutter", 0, 1),
                   .specialized = stored.value("specialized", false)};
    view.inputs = {
        .size = {whole("width", 1, limits::pictureSide), whole("height", 1, limits::pictureSide)},
        .time = stored.at("time"),
        .timeDelta = number("timeDelta", 1e-9, 1e9),
        .frame =
            view.played ? whole("frame", 0, limits::frames - 1) : whole("frame", INT32_MIN, INT32_MAX - 1),
        .date = stored.at("date").get<Date>(),
        .mouse = {stored.at("pointer").is_null() ? std::nullopt : std::optional(point("pointer")),
                  point("dragged"), point("pressed"), stored.at("down")},
        .keys = {.held = decodeKeys(stored.at("keysHeld")), .toggled = decodeKeys(stored.at("keysToggled"))},
        .values = storage::decodeValues(stored.at("values"))};
    if (stored.contains("timeline"))
        view.inputs.animation =
            std::make_shared<const Animation>(storage::decodeTimeline(stored.at("timeline")));
    for (const json& skip : stored.value("skips", json::array()))
        view.inputs.skips.push_back({skip.at(0), skip.at(1)});
    const auto isOdd = [](const Skip& skip) { return skip.steps < 1; };
    if (!std::ranges::is_sorted(view.inputs.skips, {}, &Skip::frame) ||
        std::ranges::any_of(view.inputs.skips, isOdd))
        throw Error("\"skips\" is out of order or not above zero");
    return view;
}

/// Version 1 has its wiring among the other keys, and does not say which sources are files.
Wiring decodeFirstWiring(const json& stored, const ShaderBundle& bundle) {
    Wiring wiring = storage::decodeWiring({{"dialect", stored.at("dialect")},
                                           {"defines", stored.at("defines")},
                                           {"channels", stored.at("channels")}});
    for (ChannelChoice& choice : wiring.channels) {
        if (bundle.textures.contains(toPath(choice.source)) || choice.source.find("{}") != std::string::npos)
            choice.source = markedFile(toPath(choice.source));
    }
    return wiring;
}

ShaderBundle decodeBundle(const json& stored) {
    ShaderBundle bundle{.main = decodeName(stored.at("main"))};
    for (const auto& file : stored.at("files").items())
        bundle.texts[decodeName(file.key())] = decodeText(file.value());
    for (const json& name : stored.at("textures")) bundle.textures.try_emplace(decodeName(name));
    bundle.wiring =
        withFilesMoved(stored.at("version") < 2 ? decodeFirstWiring(stored, bundle)
                                                : storage::decodeWiring(stored.at("wiring")),
                       [](const Path& file) { return decodeName(toUtf8(file.lexically_normal())); });
    return bundle;
}

PngMetadata decodeMetadata(const json& stored) {
    PngMetadata metadata{decodeBundle(stored), decodeView(stored.at("view"))};
    const json identities = stored.value("textureFiles", json::object());
    for (const auto& [name, origin] : metadata.bundle.textures) {
        TextureIdentity& identity = metadata.textures[name];
        if (!identities.contains(toUtf8(name))) continue;
        const json& each = identities.at(toUtf8(name));
        identity = {each.at("size").get<uint64_t>(), each.at("digest").get<std::string>(),
                    decodeName(each.at("tail"))};
    }
    return metadata;
}

/// Writes the oldest version that can express the wiring, so that an older raytoy can open the PNG.
void addWiringTo(json& metadata, const Wiring& wiring, int leastVersion) {
    if (leastVersion > 1 ||
        wiring != Wiring{.defines = wiring.defines, .channels = wiring.channels, .dialect = wiring.dialect}) {
        metadata.update({{"version", std::max(leastVersion, storage::versionFor(wiring))},
                         {"wiring", storage::encodeWiring(wiring)}});
        return;
    }
    metadata.update({{"version", 1},
                     {"dialect", wiring.dialect},
                     {"defines", wiring.defines},
                     {"channels", json::array()}});
    for (const ChannelChoice& each : wiring.channels) {
        const std::string source = each.source.starts_with("./") ? each.source.substr(2) : each.source;
        metadata["channels"].push_back({{"pass", each.pass}, {"input", each.input}, {"source", source}});
    }
}

}  // namespace

std::string encodePngMetadata(const Loaded& shader, const SavedView& view) {
    const ShaderBundle bundle = bundleShader(shader, BundleFor::Png);
    json metadata = {{"main", toUtf8(bundle.main)}, {"textures", json::array()}, {"view", encodeView(view)}};
    const Animation& animation = *view.inputs.animation;
    addWiringTo(metadata, bundle.wiring, animation != Animation{} ? metadataVersion : 1);
    if (animation != Animation{}) metadata["view"]["timeline"] = storage::encodeTimeline(animation);
    for (const auto& [name, text] : bundle.texts) metadata["files"][toUtf8(name)] = encodeText(text);
    for (const auto& texture : bundle.textures) {
        const std::string name = toUtf8(texture.first);
        metadata["textures"].push_back(name);
        // A texture that was deleted after drawing is stored by its name only.
        attempt([&] {
            const TextureIdentity identity = identifyTexture(texture.second, shader.project->folder);
            const std::string tail = toUtf8(identity.tail);
            const bool isStorable = storage::isUtf8(tail) && tail.find('\\') == std::string::npos;
            metadata["textureFiles"][name] = {
                {"size", identity.size}, {"digest", identity.digest}, {"tail", isStorable ? tail : name}};
        });
    }
    return metadata.dump(-1, ' ', false, json::error_handler_t::replace);
}

PngMetadata decodePngMetadata(const std::string& text, const Path& png) {
    const auto damage = [&](std::string_view cause) {
        return Error({toUtf8(png)}, fmt::format("the shader in this PNG is damaged: {}", cause));
    };
    try {
        const json stored = dialects::parseJson(text, {});
        if (stored.at("version").get<double>() <= metadataVersion) return decodeMetadata(stored);
    } catch (const json::exception& fault) {
        throw damage(fault.what());
    } catch (const Error& error) {
        throw damage(error.diagnostics().front().message);
    }
    throw Error({toUtf8(png)}, "a newer raytoy saved this PNG; update raytoy to open its shader");
}

}  // namespace raytoy::loader
