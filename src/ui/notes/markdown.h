#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The Markdown that notes use: headings, paragraphs, lists, fences, `code`, bold, emphasis and links' text.
namespace raytoy::ui::markdown {

enum class Style { Plain, Emphasis, Bold, Code };

struct Span {
    Style style = Style::Plain;
    std::string text;

    bool operator==(const Span&) const = default;
};

enum class Kind { Paragraph, Title, Heading, Item, Fence };

struct Block {
    Kind kind = Kind::Paragraph;
    /// A fence has one span for each line.
    std::vector<Span> spans;
    /// An item's number with its dot; empty for a bullet.
    std::string number;
};

std::vector<Block> parse(std::string_view text);

}  // namespace raytoy::ui::markdown
