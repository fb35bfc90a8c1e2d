#include "ui/notes/markdown.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace raytoy::ui::markdown {
namespace {

constexpr size_t absent = std::string_view::npos;
/// How far a closing mark is looked for, which keeps a text of unclosed ones linear.
constexpr size_t longestSpan = 1000;

void append(std::vector<Span>& spans, Style style, std::string_view text) {
    if (spans.empty() || spans.back().style != style) spans.push_back({style});
    spans.back().text += text;
}

/// Where the stress that `mark` opens at the start of `text` closes. `a * b` opens none.
size_t closingMark(std::string_view text, std::string_view mark) {
    if (!text.starts_with(mark) || text.size() == mark.size() || text[mark.size()] == ' ') return absent;
    const size_t close = text.find(mark, mark.size() + 1);
    return close != absent && text[close - 1] != ' ' ? close : absent;
}

void parseSpans(std::string_view text, Style style, std::vector<Span>& spans);

/// Takes the markup that starts `text`, and returns its length; zero if there is none.
size_t takeMarkup(std::string_view text, bool insideWord, Style style, std::vector<Span>& spans) {
    if (text.size() > 1 && text[0] == '\\' && std::ispunct(static_cast<unsigned char>(text[1])) != 0) {
        append(spans, style, text.substr(1, 1));
        return 2;
    }
    if (const size_t close = text[0] == '`' ? text.find('`', 1) : absent; close != absent) {
        append(spans, Style::Code, text.substr(1, close - 1));
        return close + 1;
    }
    if (const size_t open = text.starts_with("![") ? 2 : 1; text[open - 1] == '[') {
        const size_t close = text.find(']');
        const size_t end =
            close != absent && text.substr(close).starts_with("](") ? text.find(')', close) : absent;
        if (end == absent) return 0;
        parseSpans(text.substr(open, close - open), style, spans);
        return end + 1;
    }
    for (const std::string_view mark : {"**", "__", "*", "_"}) {
        const size_t close = insideWord && mark[0] == '_' ? absent : closingMark(text, mark);
        if (close == absent) continue;
        parseSpans(text.substr(mark.size(), close - mark.size()),
                   mark.size() == 2 ? Style::Bold : Style::Emphasis, spans);
        return close + mark.size();
    }
    return 0;
}

void parseSpans(std::string_view text, Style style, std::vector<Span>& spans) {
    for (size_t at = 0; at < text.size();) {
        const bool insideWord = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
        const size_t taken = takeMarkup(text.substr(at, longestSpan), insideWord, style, spans);
        if (taken == 0) append(spans, style, text.substr(at, 1));
        at += std::max<size_t>(taken, 1);
    }
}

/// The kind of block that the line starts. Removes its mark from the line.
Block startBlock(std::string_view& line) {
    const std::string_view mark = line.substr(0, line.find(' '));
    Block block;
    if (mark.find_first_not_of('#') == absent) {
        block.kind = mark.size() == 1 ? Kind::Title : Kind::Heading;
    } else if (mark == "-" || mark == "*" || mark == "+") {
        block.kind = Kind::Item;
    } else if (mark.size() <= 3 && mark.ends_with('.') && parseInteger(mark.substr(0, mark.size() - 1))) {
        block = {Kind::Item, {}, std::string(mark)};
    } else {
        return block;
    }
    line = trim(line.substr(mark.size()));
    return block;
}

}  // namespace

std::vector<Block> parse(std::string_view text) {
    std::vector<Block> blocks;
    bool fenced = false;
    bool continues = false;
    for (const std::string_view whole : splitLines(text)) {
        std::string_view line = trim(whole);
        if (line.starts_with("```")) {
            fenced = !fenced;
            continues = false;
            if (fenced) blocks.push_back({Kind::Fence});
        } else if (fenced) {
            blocks.back().spans.push_back({Style::Code, std::string(whole)});
        } else if (line.empty()) {
            continues = false;
        } else if (Block block = startBlock(line); continues && block.kind == Kind::Paragraph) {
            blocks.back().spans.back().text.append(" ").append(line);
        } else {
            continues = block.kind == Kind::Paragraph || block.kind == Kind::Item;
            block.spans = {{Style::Plain, std::string(line)}};
            blocks.push_back(std::move(block));
        }
    }
    for (Block& block : blocks) {
        if (block.kind == Kind::Fence) continue;
        const std::string raw = std::move(block.spans.front().text);
        block.spans.clear();
        parseSpans(raw, Style::Plain, block.spans);
    }
    return blocks;
}

}  // namespace raytoy::ui::markdown
