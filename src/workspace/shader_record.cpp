#include "workspace/shader_record.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/stated_limits.h"
#include "dialects/json_text.h"
#include "workspace/values_json.h"

namespace raytoy::workspace {
namespace {

using nlohmann::json;

constexpr int recordVersion = 1;

/// JSON holds only UTF-8, and a comment may be in any encoding.
json encodeText(const std::string& text) {
    const json asString = text;
    const bool isUtf8 = asString.dump(-1, ' ', false, json::error_handler_t::ignore) ==
                        asString.dump(-1, ' ', false, json::error_handler_t::replace);
    return isUtf8 ? asString : json(std::vector<uint8_t>(text.begin(), text.end()));
}

std::string decodeText(const json& stored) {
    if (!stored.is_array()) return stored.get<std::string>();
    const auto bytes = stored.get<std::vector<uint8_t>>();
    return {bytes.begin(), bytes.end()};
}

std::string encodeName(const Path& name) {
    return replaceAll(toUtf8(name), "\\", "/");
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
            {"values", encodeValues(inputs.values)},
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
                   .shutter = number("shutter", 0, 1)};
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
        .values = decodeValues(stored.at("values"))};
    return view;
}

Pack decodePack(const json& stored) {
    Pack pack{.main = decodeName(stored.at("main")),
              .dialect = stored.at("dialect"),
              .defines = stored.at("defines").get<std::vector<std::string>>()};
    for (const auto& file : stored.at("files").items())
        pack.texts[decodeName(file.key())] = decodeText(file.value());
    for (const json& name : stored.at("textures")) pack.textures.try_emplace(decodeName(name));
    for (const json& each : stored.at("channels"))
        pack.channels.push_back({each.at("pass"), each.at("input"), each.at("source")});
    return pack;
}

}  // namespace

std::string makeRecord(const Loaded& shader, const SavedView& view) {
    const Pack pack = packShader(shader);
    json record = {{"version", recordVersion}, {"main", encodeName(pack.main)}, {"dialect", pack.dialect},
                   {"defines", pack.defines},  {"textures", json::array()},     {"channels", json::array()},
                   {"view", encodeView(view)}};
    for (const auto& [name, text] : pack.texts) record["files"][encodeName(name)] = encodeText(text);
    for (const auto& [name, origin] : pack.textures) record["textures"].push_back(encodeName(name));
    for (const ChannelChoice& each : pack.channels) {
        record["channels"].push_back({{"pass", each.pass}, {"input", each.input}, {"source", each.source}});
    }
    return record.dump(-1, ' ', false, json::error_handler_t::replace);
}

Record parseRecord(const std::string& text, const Path& png) {
    const auto damage = [&](std::string_view cause) {
        return Error({toUtf8(png)}, fmt::format("the shader in this PNG is damaged: {}", cause));
    };
    try {
        const json stored = dialects::parseJson(text, {});
        if (stored.at("version").get<double>() <= recordVersion)
            return {decodePack(stored), decodeView(stored.at("view"))};
    } catch (const json::exception& fault) {
        throw damage(fault.what());
    } catch (const Error& error) {
        throw damage(error.diagnostics().front().message);
    }
    throw Error({toUtf8(png)}, "a newer raytoy saved this PNG; update raytoy to open its shader");
}

}  // namespace raytoy::workspace
