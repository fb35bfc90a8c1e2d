#include "glsl/edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace raytoy::glsl {

void Edits::add(size_t index, Slot slot, std::string_view text, bool innermost) {
    const auto order = static_cast<ptrdiff_t>(edits_.size());
    edits_.push_back({index, slot, innermost ? -order : order, {text_.size(), text_.size() + text.size()}});
    text_ += text;
}

void Edits::insertBefore(size_t index, std::string_view text) {
    add(index, Slot::Before, text);
}

void Edits::insertAfter(size_t index, std::string_view text) {
    add(index, Slot::After, text);
}

void Edits::surround(Range range, std::string_view before, std::string_view after) {
    if (range.empty()) return;
    add(range.begin, Slot::Before, before);
    add(range.end - 1, Slot::After, after, true);
}

void Edits::replace(size_t index, std::string_view text) {
    add(index, Slot::Instead, text);
}

void Edits::remove(Range range) {
    for (size_t index = range.begin; index < range.end; ++index) replace(index, "");
}

void Edits::prepend(std::string_view text) {
    add(0, Slot::Top, text);
}

void Edits::append(std::string_view text) {
    add(code_.tokens.size(), Slot::Bottom, text);
}

void Edits::wrapMain(std::string_view purpose, std::string_view before, std::string_view after) {
    const std::string inner = fmt::format("raytoy_{}Main", purpose);
    for (size_t index = 0; index < code_.tokens.size(); ++index) {
        if (code_.has(index, "main") && code_.has(index + 1, "(")) replace(index, inner);
    }
    append(fmt::format("void main() {{\n{}\n{}();\n{}\n}}", before, inner, after));
}

Code Edits::apply() {
    Code result{{},           code_.stage,   code_.version,       code_.extensions, code_.mainFile,
                code_.macros, code_.sources, code_.generatedText, code_.files};
    result.tokens.reserve(code_.tokens.size() + text_.size() / 2);
    const std::string_view text = result.keep(std::move(text_));
    std::sort(edits_.begin(), edits_.end(), [](const Edit& left, const Edit& right) {
        return std::tie(left.index, left.slot, left.order) < std::tie(right.index, right.slot, right.order);
    });

    size_t copied = 0;
    const auto copyUpTo = [&](size_t end) {
        if (end <= copied) return;
        const Token* tokens = code_.tokens.data();
        result.tokens.insert(result.tokens.end(), tokens + copied, tokens + end);
        copied = end;
    };
    for (const Edit& edit : edits_) {
        copyUpTo(edit.slot == Slot::After ? edit.index + 1 : edit.index);
        if (edit.slot == Slot::Instead) copied = edit.index + 1;
        const bool standsApart = edit.slot == Slot::Top || edit.slot == Slot::Bottom;
        for (Token token : lex(text.substr(edit.text.begin, edit.text.size())).tokens) {
            token.generated = true;
            if (!standsApart) {
                const Token& anchor = code_.tokens[edit.index];
                if (token.startsLine) token.spaceBefore = edit.slot == Slot::After || anchor.spaceBefore;
                token.startsLine = anchor.file == noFile && edit.slot != Slot::After && token.startsLine &&
                                   anchor.startsLine;
                token.moveTo(anchor);
            }
            result.tokens.push_back(token);
        }
    }
    copyUpTo(code_.tokens.size());
    return result;
}

std::string spell(const Code& code, Range range) {
    std::string text;
    for (size_t index = range.begin; index < range.end; ++index) {
        text.append(text.empty() ? "" : " ").append(code.tokens[index].text);
    }
    return text;
}

}  // namespace raytoy::glsl
