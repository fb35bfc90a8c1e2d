#include "ui/widgets/fonts.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "base/stated_limits.h"
#include "base/utf8.h"
#include "io/disk_files.h"
#include "platform/desktop.h"
#include "platform/system.h"
#include "ui/imgui_compat.h"

namespace raytoy::ui {
namespace {

Fonts* currentFonts = nullptr;
int fontBuilds = 0;

constexpr std::array<const char*, 3> bundledNames = {"Inter-Regular.otf", "Inter-SemiBold.otf",
                                                     "JetBrainsMono-Regular.ttf"};

struct FontDesign {
    size_t face = 0;
    float height = 0;
};

/// In the order of `Font`, up to Code.
constexpr std::array<FontDesign, 5> fontDesigns = {{{0, 16}, {1, 16}, {1, 19}, {0, 18}, {2, 16}}};

/// What the panel's own text uses.
constexpr std::u32string_view ownCharacters = U"\u00B7\u00D7\u2022\u2026";

std::string readFont(const Path& path) {
    return io::DiskFiles().read(path, 256 * limits::mebibyte);
}

}  // namespace

Fonts::Fonts() : known_(ownCharacters.begin(), ownCharacters.end()) {
    known_.insert(replacementCharacter);
    for (size_t face = 0; face < bundled_.size(); ++face) {
        bundled_.at(face).bytes = readFont(platform::dataFolder() / "fonts" / bundledNames.at(face));
    }
    currentFonts = this;
}

Fonts::~Fonts() {
    currentFonts = nullptr;
}

void Fonts::need(std::string_view text) {
    while (!text.empty()) {
        const auto [code, bytes] = characterAt(text, 0);
        text.remove_prefix(bytes);
        if (code >= 0x80 && code <= IM_UNICODE_CODEPOINT_MAX && !known_.contains(code)) wanted_.insert(code);
    }
}

bool Fonts::update(float scale, int editorSize) {
    if (scale == scale_ && editorSize == editorSize_ && wanted_.empty()) return false;
    scale_ = scale;
    editorSize_ = editorSize;
    known_.insert(wanted_.begin(), wanted_.end());
    build();
    // Each look-up reads font files, so a text full of odd characters gets only so many.
    constexpr int mostLookUps = 4;
    int lookUps = 0;
    for (const char32_t character : wanted_) {
        if (compat::hasGlyph(*get(Font::Regular), character)) continue;
        if (addFallbackFor(character)) build();
        if (++lookUps == mostLookUps) break;
    }
    wanted_.clear();
    return true;
}

bool Fonts::addFallbackFor(char32_t character) {
    const auto file = platform::findFontFor(character);
    if (!file || !fallbackFiles_.emplace(file->path, file->index).second) return false;
    fallbacks_.push_back({readFont(file->path), file->index});
    return true;
}

void Fonts::build() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    ranges_ = {' ', '~'};
    for (const char32_t character : known_) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(character));
    ranges_.push_back(0);

    for (size_t font = 0; font < fonts_.size(); ++font) {
        FontDesign design = fontDesigns.at(std::min(font, fontDesigns.size() - 1));
        if (static_cast<Font>(font) == Font::Editor) {
            fonts_.at(font) = get(Font::Code);
            if (std::exchange(design.height, static_cast<float>(editorSize_)) == design.height) continue;
        }
        const auto add = [&](Face& face, bool merge) {
            ImFontConfig config;
            config.SizePixels = std::round(design.height * scale_);
            config.GlyphRanges = ranges_.data();
            config.FontNo = static_cast<decltype(config.FontNo)>(face.index);
            config.MergeMode = merge;
            config.OversampleH = scale_ < 2 && !merge ? 2 : 1;
            config.RasterizerMultiply = 1.15F;
            return compat::addFont(face.bytes, config);
        };
        fonts_.at(font) = add(bundled_.at(design.face), false);
        if (static_cast<Font>(font) >= Font::Code) add(bundled_.front(), true);
        for (Face& face : fallbacks_) add(face, true);
    }
    compat::finishFonts();
    ++fontBuilds;
}

void needCharacters(std::string_view text) {
    assert(currentFonts);
    currentFonts->need(text);
}

int fontGeneration() {
    return fontBuilds;
}

FontScope::FontScope(Font font) {
    assert(currentFonts);
    compat::pushFont(currentFonts->get(font));
}

}  // namespace raytoy::ui
