#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Markdown as a flat list of blocks. A link or an image leaves its text, and a table's row is a paragraph.
namespace raytoy::ui::markdown {

/// Control is the text of a link to `#control`.
enum class Style { Plain, Emphasis, Bold, Code, Control };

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
    /// How many lists it is inside.
    int depth = 0;
    /// A fence's.
    std::string language;
};

std::vector<Block> parse(std::string_view text);

}  // namespace raytoy::ui::markdown
