#pragma once

#include <nlohmann/json.hpp>

/// Builds exports in the form that Shadertoy's site gives.
namespace raytoy::test {

using Json = nlohmann::json;

inline Json channel(int number, const std::string& type, const std::string& id,
                    const std::string& filter = "nearest", const std::string& wrap = "clamp") {
    return {{"channel", number},
            {"type", type},
            {"id", id},
            {"filepath", id},
            {"sampler", {{"filter", filter}, {"wrap", wrap}, {"vflip", "true"}}}};
}

inline Json tab(const std::string& type, const std::string& code, const std::vector<Json>& inputs = {},
                const std::string& output = "4dfGRr") {
    return {{"type", type},
            {"name", ""},
            {"code", code},
            {"inputs", inputs},
            {"outputs", Json::array({{{"id", output}, {"channel", 0}}})}};
}

inline Json exportOf(const std::vector<Json>& tabs) {
    return {{"info", {{"name", "Test"}}}, {"renderpass", tabs}};
}

constexpr const char* bufferA = "4dXGR8";
constexpr const char* bufferB = "XsXGR8";

}  // namespace raytoy::test
