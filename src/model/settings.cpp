#include "model/settings.h"

#include <algorithm>

namespace raytoy {

void Settings::addRecent(const Path& shader) {
    constexpr size_t mostRecent = 10;
    std::erase(recent, shader);
    recent.insert(recent.begin(), shader);
    recent.resize(std::min(recent.size(), mostRecent));
}

void Settings::takeChanges(const Settings& before, const Settings& after) {
    const auto take = [&](auto... members) {
        ((this->*members = (before.*members == after.*members ? *this : after).*members), ...);
    };
    take(&Settings::windowSize, &Settings::panelShown, &Settings::panelWidth, &Settings::panelTab,
         &Settings::editor, &Settings::includeSource, &Settings::autoScale, &Settings::editorFontSize,
         &Settings::volume, &Settings::muted, &Settings::midiPrevious, &Settings::midiNext);
}

}  // namespace raytoy
