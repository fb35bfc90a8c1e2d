#include "storage/timeline_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/stated_limits.h"

namespace raytoy::storage {
namespace {

using nlohmann::json;

json encodeAutomation(const Automation& automation) {
    json stored = {{"type", automation.type}};
    for (const Keyframe& key : automation.keys) {
        stored["keys"].push_back({{"time", key.time},
                                  {"value", key.value},
                                  {"curve", curveNames.at(static_cast<size_t>(key.curve))}});
    }
    if (const auto& band = automation.band)
        stored["band"] = {{"low", band->low}, {"high", band->high}, {"gain", band->gain}};
    if (!automation.midi.empty()) stored["midi"] = automation.midi;
    return stored;
}

Automation decodeAutomation(const std::string& name, const json& stored) {
    Automation automation{stored.at("type").get<std::string>()};
    for (const json& key : stored.value("keys", json::array_t())) {
        const std::string curve = key.value("curve", "linear");
        const auto index = std::ranges::find(curveNames, curve) - curveNames.begin();
        if (index == std::ssize(curveNames))
            throw Error(fmt::format("the curve \"{}\" is none of hold, linear and smooth", curve));
        automation.setKey(
            {key.at("time").get<double>(), key.at("value").get<Value>(), static_cast<Curve>(index)});
        if (key.at("value").size() != stored.at("keys").front().at("value").size())
            throw Error(fmt::format("the keys of {} differ in their length", name));
    }
    if (stored.contains("band")) {
        const json& band = stored.at("band");
        automation.band = {band.at("low").get<double>(), band.at("high").get<double>(),
                           band.at("gain").get<double>()};
    }
    automation.midi = stored.value("midi", automation.midi);
    return automation;
}

}  // namespace

json encodeTimeline(const Animation& animation) {
    json stored = json::object();
    for (const auto& [name, automation] : animation.controls)
        stored["controls"][name] = encodeAutomation(automation);
    if (animation.loop) stored["loop"] = {animation.loop->begin, animation.loop->end};
    if (animation.speed != 1) stored["speed"] = animation.speed;
    return stored;
}

Animation decodeTimeline(const json& stored) {
    Animation animation{.speed = stored.value("speed", 1.0)};
    for (const auto& [name, each] : stored.value("controls", json::object_t()))
        animation.controls[name] = decodeAutomation(name, each);
    if (stored.contains("loop"))
        animation.loop = {stored.at("loop").at(0).get<double>(), stored.at("loop").at(1).get<double>()};
    if (animation.loop &&
        !(animation.loop->begin >= 0 && animation.loop->length() > 0 && animation.loop->end < 1e12))
        throw Error("the loop must start at 0 or later, and end after its start");
    if (animation.speed < limits::slowestSpeed || animation.speed > limits::fastestSpeed)
        throw Error(
            fmt::format("the speed is not from {} to {}", limits::slowestSpeed, limits::fastestSpeed));
    return animation;
}

}  // namespace raytoy::storage
