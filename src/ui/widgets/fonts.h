#pragma once

#include <imgui.h>

#include <array>
#include <list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace raytoy::ui {

/// Editor is Code in the size that the user has chosen.
enum class Font { Regular, Strong, Heading, Formula, Code, Editor };

constexpr int smallestEditorFont = 10;
constexpr int largestEditorFont = 48;

/// The fonts of the current ImGui context. They start with ASCII alone, as that is quick to build, and gain
/// other characters when those are first shown.
class Fonts {
public:
    /// Throws an Error if raytoy's font files are missing.
    Fonts();
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Call between frames. Returns whether the fonts were built anew.
    bool update(float scale, int editorSize);
    bool outdated() const { return !wanted_.empty(); }

    /// See `needCharacters`.
    void need(std::string_view text);
    ImFont* get(Font font) const { return fonts_.at(static_cast<size_t>(font)); }

private:
    struct Face {
        std::string bytes;
        int index = 0;
    };

    bool addFallbackFor(char32_t character);
    void build();

    std::array<Face, 3> bundled_;
    std::list<Face> fallbacks_;
    std::set<std::pair<Path, int>> fallbackFiles_;
    std::array<ImFont*, 6> fonts_{};
    std::set<char32_t> known_;
    std::set<char32_t> wanted_;
    /// ImGui keeps a pointer to these.
    std::vector<ImWchar> ranges_;
    float scale_ = 0;
    int editorSize_ = 0;
};

/// Makes the next frame able to show `text`. The widgets of widgets.h call this themselves.
void needCharacters(std::string_view text);

/// Changes whenever the width of some text may have.
int fontGeneration();

class FontScope {
public:
    explicit FontScope(Font font);
    ~FontScope() { ImGui::PopFont(); }
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
};

}  // namespace raytoy::ui
