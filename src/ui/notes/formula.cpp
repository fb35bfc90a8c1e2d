#include "ui/notes/formula.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/utf8.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr std::pair<std::string_view, std::string_view> formulaSigns[] = {
    {"cdot", " · "}, {"times", " × "}, {"pm", " ± "},    {"le", " ≤ "}, {"ge", " ≥ "}, {"approx", " ≈ "},
    {"dots", "…"},   {"theta", "θ"},   {"quad", "    "}, {",", " "},    {"left", ""},  {"right", ""}};

/// A figure whose y is 0 on the axis that fraction bars lie on.
struct FormulaPart {
    Figure figure;
    float above = 0;
    float below = 0;

    void place(const FormulaPart& part, ImVec2 at) {
        figure.add(part.figure, at);
        figure.size.x = std::max(figure.size.x, at.x + part.figure.size.x);
        above = std::max(above, part.above - at.y);
        below = std::max(below, part.below + at.y);
    }
};

class FormulaParser {
public:
    explicit FormulaParser(std::string_view tex) : rest_(tex) {}

    FormulaPart row(float scale) {
        FormulaPart all;
        for (skipSpaces(); !rest_.empty() && rest_[0] != '}'; skipSpaces()) {
            const char next = rest_[0];
            const bool isScript = next == '^' || next == '_';
            if (isScript) rest_.remove_prefix(1);
            const float rise = isScript ? ImGui::GetFontSize() * scale * (next == '^' ? -0.33F : 0.25F) : 0;
            all.place(atom(isScript ? scale * 0.78F : scale), {all.figure.size.x, rise});
            followsValue_ = std::string_view("=(,+-").find(next) == std::string_view::npos;
        }
        if (!rest_.empty()) rest_.remove_prefix(1);
        return all;
    }

private:
    void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

    std::string_view take(size_t bytes) {
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    size_t wordLength() const {
        const auto isLetter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '.'; };
        const auto length = static_cast<size_t>(std::ranges::find_if_not(rest_, isLetter) - rest_.begin());
        return length > 0 || rest_.empty() ? length : characterAt(rest_, 0).bytes;
    }

    static FormulaPart words(std::string_view text, float scale) {
        needCharacters(text);
        const float half = ImGui::GetFontSize() * scale / 2;
        FormulaPart part{{}, half, half};
        part.figure.labels.push_back({{0, -half}, color::bright, std::string(text), scale});
        part.figure.size.x = textWidth(text) * scale;
        return part;
    }

    FormulaPart atom(float scale) {
        constexpr int deepest = 32;
        skipSpaces();
        const std::string_view first = take(wordLength());
        if (depth_ == deepest) return {};
        ++depth_;
        const bool isBinary = std::exchange(followsValue_, false);
        FormulaPart part;
        if (first == "{") {
            part = row(scale);
        } else if (first == "\\") {
            part = command(take(wordLength()), scale);
        } else if (first == "-") {
            part = words(isBinary ? " − " : "−", scale);
        } else {
            const bool isSpaced = first == "=" || first == "+" || first == "<" || first == ">";
            part = words(isSpaced       ? " " + std::string(first) + " "
                         : first == "," ? ", "
                                        : std::string(first),
                         scale);
        }
        --depth_;
        return part;
    }

    FormulaPart command(std::string_view name, float scale) {
        if (name == "frac") return fraction(scale);
        if (name == "sqrt") return root(scale);
        if (name == "text" && take(1) == "{") {
            FormulaPart part = words(take(rest_.find('}')), scale);
            take(1);
            return part;
        }
        const auto* sign =
            std::ranges::find(formulaSigns, name, &std::pair<std::string_view, std::string_view>::first);
        return words(sign == std::end(formulaSigns) ? name : sign->second, scale);
    }

    FormulaPart fraction(float scale) {
        const FormulaPart top = atom(scale);
        const FormulaPart bottom = atom(scale);
        const float width = std::max(top.figure.size.x, bottom.figure.size.x) + px(8);
        FormulaPart part;
        part.place(top, {(width - top.figure.size.x) / 2, -top.below - px(2)});
        part.place(bottom, {(width - bottom.figure.size.x) / 2, bottom.above + px(3)});
        part.figure.strokes.push_back({{{px(2), 0}, {width - px(2), 0}}, color::bright});
        part.figure.size.x = width;
        return part;
    }

    FormulaPart root(float scale) {
        const FormulaPart inside = atom(scale);
        FormulaPart part;
        part.place(inside, {px(12), 0});
        part.above += px(3);
        const float top = px(1) - part.above;
        part.figure.size.x += px(2);
        part.figure.strokes.push_back(
            {{{0, px(1)}, {px(2), 0}, {px(5), part.below}, {px(10), top}, {part.figure.size.x, top}},
             color::bright});
        return part;
    }

    std::string_view rest_;
    /// A minus after a value is a difference, and gets spaces.
    bool followsValue_ = false;
    int depth_ = 0;
};

}  // namespace

Figure typesetFormula(std::string_view tex) {
    const FormulaPart part = FormulaParser(tex).row(1);
    Figure figure{{part.figure.size.x, part.above + part.below}};
    figure.add(part.figure, {0, part.above});
    return figure;
}

}  // namespace raytoy::ui
