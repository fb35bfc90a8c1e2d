#include "glsl/analysis/annotation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace raytoy::glsl {
namespace {

/// The annotation that `word` misspells; empty if none. Allowing a second typo would match Doxygen's tags.
std::string_view misspeltTag(std::string_view word) {
    if (!word.starts_with('@')) return {};
    for (const std::string_view tag : {"@range", "@choice", "@texture", "@feed", "@step", "@eye", "@target",
                                       "@log", "@flat", "@color", "@colour", "@direction"}) {
        if (editDistance(lowerCase(word), tag) <= 1) return tag;
    }
    return {};
}

class AnnotationParser {
public:
    explicit AnnotationParser(std::string_view text) : rest_(trim(text)) {}

    Annotation run() {
        while (!rest_.empty()) {
            const std::string_view word = takeWord();
            if (readTag(word)) continue;
            result_.tooltip.append(result_.tooltip.empty() ? "" : " ").append(word);
            if (const std::string_view tag = misspeltTag(word); !tag.empty())
                result_.faults.push_back(fmt::format("{} is not an annotation; did you mean {}?", word, tag));
        }
        if (result_.logarithmic && !(result_.range && (*result_.range)[0] > 0)) {
            result_.logarithmic = false;
            result_.faults.emplace_back("@log needs a @range above zero");
        }
        return std::move(result_);
    }

private:
    std::string_view peekWord() const { return rest_.substr(0, rest_.find_first_of(" \t\r\n")); }

    std::string_view take(size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        afterWideSpace_ = rest_.starts_with("  ") || rest_.starts_with('\t');
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        return taken;
    }

    std::string_view takeWord() { return take(peekWord().size()); }

    template <size_t Count>
    std::optional<std::array<double, Count>> takeNumbers(std::string_view tag) {
        std::array<double, Count> numbers{};
        for (double& number : numbers) {
            std::string_view word = peekWord();
            if (word.ends_with(',')) word.remove_suffix(1);
            const std::optional<double> parsed = parseNumber(word);
            if (!parsed) {
                result_.faults.push_back(
                    fmt::format("{} needs {} number{}", tag, Count, Count > 1 ? "s" : ""));
                return std::nullopt;
            }
            number = *parsed;
            takeWord();
        }
        return numbers;
    }

    void readRange() {
        result_.range = takeNumbers<2>("@range");
        if (!result_.range || (*result_.range)[0] < (*result_.range)[1]) return;
        result_.range.reset();
        result_.faults.emplace_back("@range needs its lower end first");
    }

    /// Two spaces end the list, and start the tooltip.
    void readChoices() {
        while (!rest_.empty() && rest_[0] != '@' && (result_.choices.empty() || !afterWideSpace_)) {
            result_.choices.emplace_back(takeWord());
        }
        if (result_.choices.empty()) result_.faults.emplace_back("@choice needs the names to choose from");
    }

    void readTexture() {
        const size_t close = rest_.starts_with('"') ? rest_.find('"', 1) : std::string_view::npos;
        result_.texture = close == std::string_view::npos ? takeWord() : take(close + 1).substr(1, close - 1);
        if (result_.texture.empty()) result_.faults.emplace_back("@texture needs a file name");
    }

    bool readTag(std::string_view word) {
        if (word == "@range") {
            readRange();
        } else if (word == "@choice") {
            readChoices();
        } else if (word == "@texture") {
            readTexture();
        } else if (word == "@feed") {
            result_.feed = takeWord();
            if (result_.feed.empty()) result_.faults.emplace_back("@feed needs a source, such as time");
        } else if (word == "@step") {
            result_.step = std::max(takeNumbers<1>(word).value_or(std::array{0.0})[0], 0.0);
        } else if (word == "@eye" || word == "@target") {
            (word == "@eye" ? result_.eye : result_.target) = takeNumbers<3>(word);
        } else if (word == "@log" || word == "@flat") {
            (word == "@log" ? result_.logarithmic : result_.flat) = true;
        } else if (word == "@color" || word == "@colour" || word == "@direction") {
            (word == "@direction" ? result_.direction : result_.color) = true;
        } else {
            return false;
        }
        return true;
    }

    std::string_view rest_;
    bool afterWideSpace_ = false;
    Annotation result_;
};

}  // namespace

Annotation parseAnnotation(std::string_view comment) {
    if (comment.starts_with("/*") && comment.size() >= 4 && comment.ends_with("*/")) comment.remove_suffix(2);
    comment.remove_prefix(std::min(comment.find_first_not_of("/*"), comment.size()));
    const std::string text =
        replaceAll(replaceAll(std::string(comment), "\xC2\xA0", " "), "\xE3\x80\x80", " ");
    return AnnotationParser(text).run();
}

std::string_view textureIn(std::string_view comment) {
    const std::string name = parseAnnotation(comment).texture;
    if (name.empty()) return {};
    // The parser normalises Unicode spaces, so the name is located in the comment word by word.
    const std::vector<std::string_view> words = split(name, ' ');
    constexpr std::string_view tag = "@texture";
    const size_t begin = comment.find(words.front(), comment.rfind(tag) + tag.size());
    size_t end = begin;
    for (const std::string_view word : words)
        end = std::min(comment.find(word, end), comment.size()) + word.size();
    return begin == std::string_view::npos ? std::string_view() : comment.substr(begin, end - begin);
}

}  // namespace raytoy::glsl
