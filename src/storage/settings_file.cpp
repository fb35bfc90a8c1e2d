#include "storage/settings_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/stated_limits.h"
#include "platform/system.h"
#include "storage/json_file.h"

namespace raytoy::storage {
namespace {

JsonFile settingsFile() {
    constexpr int version = 1;
    return {platform::configFolder() / "settings.json", version};
}

Settings decodeSettings(const JsonFile& file, const nlohmann::json& root) {
    const auto length = [&](const char* name, int usual) {
        const double value = root.value(name, static_cast<double>(usual));
        if (value < 1 || value > limits::pictureSide) {
            file.reportDamage(fmt::format("\"{}\" is not from 1 to {}", name, limits::pictureSide));
        }
        return static_cast<int>(value);
    };
    Settings settings;
    settings.windowSize = {length("windowWidth", settings.windowSize.width),
                           length("windowHeight", settings.windowSize.height)};
    settings.panelShown = root.value("panelShown", settings.panelShown);
    settings.panelWidth = length("panelWidth", settings.panelWidth);
    settings.panelTab = root.value("panelTab", settings.panelTab);
    settings.editor = root.value("editor", settings.editor);
    settings.includeSource = root.value("includeSource", settings.includeSource);
    settings.autoScale = root.value("autoScale", settings.autoScale);
    settings.editorFontSize = length("editorFontSize", settings.editorFontSize);
    settings.volume = std::clamp(root.value("volume", settings.volume), 0.0, 1.0);
    settings.muted = root.value("muted", settings.muted);
    settings.midiPrevious = root.value("midiPrevious", "");
    settings.midiNext = root.value("midiNext", "");
    for (const std::string& path : root.value("recent", std::vector<std::string>())) {
        settings.recent.push_back(toPath(path));
    }
    return settings;
}

void encodeSettings(const Settings& settings, nlohmann::json& root) {
    // A minimised window has no size, and that must not make a file that counts as damaged.
    const auto length = [](int value) { return std::clamp(value, 1, limits::pictureSide); };
    root["windowWidth"] = length(settings.windowSize.width);
    root["windowHeight"] = length(settings.windowSize.height);
    root["panelShown"] = settings.panelShown;
    root["panelWidth"] = length(settings.panelWidth);
    root["panelTab"] = settings.panelTab;
    root["editor"] = settings.editor;
    root["includeSource"] = settings.includeSource;
    root["autoScale"] = settings.autoScale;
    root["editorFontSize"] = length(settings.editorFontSize);
    root["volume"] = settings.volume;
    root["muted"] = settings.muted;
    root["midiPrevious"] = settings.midiPrevious;
    root["midiNext"] = settings.midiNext;
    root["recent"] = nlohmann::json::array();
    for (const Path& path : settings.recent) root["recent"].push_back(toUtf8(path));
}

}  // namespace

Settings readSettings() {
    const JsonFile file = settingsFile();
    Settings settings;
    file.read([&](const nlohmann::json& root) { settings = decodeSettings(file, root); });
    return settings;
}

Settings changeSettings(const std::function<void(Settings&)>& change) {
    const JsonFile file = settingsFile();
    Settings settings;
    file.change([&](nlohmann::json& root) {
        settings = decodeSettings(file, root);
        change(settings);
        encodeSettings(settings, root);
    });
    return settings;
}

}  // namespace raytoy::storage
