#include "ui/notes/typesetter.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/utf8.h"
#include "ui/notes/drawing.h"
#include "ui/notes/formula.h"
#include "ui/notes/markdown.h"
#include "ui/panel/control_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr ImU32 inlineCodeColor = color::rgb(0xA9CCF8);

/// Up to and with the next space. Scripts that use no spaces may break after any character.
std::string_view takeWord(std::string_view& text) {
    constexpr char32_t firstIdeographic = 0x2E80;
    const std::string_view whole = text;
    while (!text.empty()) {
        const auto [character, bytes] = characterAt(text, 0);
        text.remove_prefix(bytes);
        if (character == ' ' || character >= firstIdeographic) break;
    }
    return whole.substr(0, whole.size() - text.size());
}

class Typesetter {
public:
    Typesetter(const Controls& controls, float width) : controls_(controls), width_(width) {}

    void add(const markdown::Block& block) {
        using markdown::Kind;
        const bool heading = block.kind == Kind::Title || block.kind == Kind::Heading;
        if (at_.y > 0) at_.y += px(heading ? 14 : 8);
        if (block.kind == Kind::Fence) return addFence(block);
        const float indent = std::min(px(18) * static_cast<float>(std::max(0, block.depth - 1)), width_ / 2);
        if (block.kind == Kind::Item) markWidth_ = px(block.number.empty() ? 14 : 22);
        left_ = at_.x = block.depth > 0 ? indent + markWidth_ : 0;
        right_ = width_;
        if (block.kind == Kind::Item) {
            page.runs.push_back(
                {{indent, at_.y}, Font::Regular, color::dim, block.number.empty() ? "•" : block.number});
        }
        for (const markdown::Span& span : block.spans) {
            if (span.style == markdown::Style::Code || span.style == markdown::Style::Control) {
                addCode(span);
            } else if (heading || span.style == markdown::Style::Bold) {
                addText(span.text, Font::Strong, color::bright);
            } else {
                addText(span.text, Font::Regular,
                        span.style == markdown::Style::Plain ? color::text : color::warning);
            }
        }
        breakLine();
    }

    Page page;

private:
    void addFence(const markdown::Block& block) {
        const float top = at_.y;
        left_ = at_.x = px(8);
        right_ = width_ - px(8);
        at_.y += px(8);
        std::vector<std::string> lines;
        for (const markdown::Span& line : block.spans) lines.push_back(line.text);
        if (block.language == "drawing") addFigure(layOutDrawing(std::exchange(lines, {}), right_ - left_));
        for (const std::string& line : lines) {
            if (block.language == "math") {
                const FontScope font(Font::Formula);
                addFigure(typesetFormula(line));
                continue;
            }
            addText(line, Font::Code, color::text);
            breakLine();
        }
        page.height = at_.y += px(4);
        page.fences.emplace_back(top, at_.y);
    }

    void addFigure(const Figure& figure) {
        page.figures.add(figure, {std::round(std::max(0.F, (width_ - figure.size.x) / 2)), at_.y});
        at_.y += std::round(figure.size.y) + px(4);
    }

    void addCode(const markdown::Span& span) {
        const Control* control =
            span.style == markdown::Style::Control ? findControl(controls_, span.text) : nullptr;
        if (control && (control->kind == ControlKind::Camera || control->type.columns > 1)) control = nullptr;
        const float room = control ? std::min(inlineControlWidth(*control), right_ - left_) : 0;
        const FontScope font(Font::Code);
        // A control stays beside its name.
        if (control && at_.x > left_ && at_.x + textWidth(span.text) + room + px(10) > right_) breakLine();
        code_ = span.text;
        addText(span.text, Font::Code, inlineCodeColor);
        code_.clear();
        if (!control) return;
        if (at_.x + room + px(5) > right_) breakLine();
        page.controls.push_back({{{std::round(at_.x) + px(5), at_.y - px(1)}, {room, px(18)}}, span.text});
        at_.x += room + px(7);
    }

    void addText(std::string_view text, Font font, ImU32 ink) {
        const FontScope scope(font);
        while (!text.empty()) {
            std::string_view word = takeWord(text);
            if (textWidth(trim(word)) <= right_ - left_) {
                place(word, font, ink);
                continue;
            }
            while (!word.empty()) {
                const std::string_view before = word;
                word.remove_prefix(characterAt(word, 0).bytes);
                place(before.substr(0, before.size() - word.size()), font, ink);
            }
        }
    }

    void place(std::string_view word, Font font, ImU32 ink) {
        // A comma after a piece of code stays on its line.
        const bool clings = trim(word).size() <= 1 && word.find_first_of(",.;:) ") == 0;
        if (!clings && at_.x > left_ && at_.x + textWidth(trim(word)) > right_ - px(4)) breakLine();
        const bool continues = !page.runs.empty() && at_.x > left_ && page.runs.back().font == font &&
                               page.runs.back().color == ink && page.runs.back().code == code_;
        if (!continues) page.runs.push_back({{std::round(at_.x), at_.y}, font, ink, "", code_});
        Page::Run& run = page.runs.back();
        run.text += word;
        at_.x = run.at.x + textWidth(run.text);
    }

    void breakLine() {
        at_ = {left_, at_.y + px(20)};
        page.height = at_.y;
    }

    const Controls& controls_;
    float width_;
    /// The piece of code that is being set.
    std::string code_;
    /// The room of the last item's bullet or number.
    float markWidth_ = 0;
    float left_ = 0;
    float right_ = 0;
    ImVec2 at_;
};

}  // namespace

Page typeset(const std::string& notes, std::string_view title, const Controls& controls, float width) {
    needCharacters(notes);
    Typesetter typesetter(controls, width);
    const std::vector<markdown::Span> repeated = {{markdown::Style::Plain, std::string(title)}};
    for (const markdown::Block& block : markdown::parse(notes)) {
        if (block.kind != markdown::Kind::Title || block.spans != repeated) typesetter.add(block);
    }
    return std::move(typesetter.page);
}

}  // namespace raytoy::ui
