#include "ui/notes/markdown.h"

#include <md4c.h>

#include <optional>
#include <utility>

#include "base/text.h"

namespace raytoy::ui::markdown {
namespace {

/// md4c leaves entities to its caller. The rarer ones stay as they are written.
std::string_view decodeEntity(std::string_view entity) {
    constexpr std::pair<std::string_view, std::string_view> entities[] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&nbsp;", " "}};
    for (const auto& [name, text] : entities) {
        if (name == entity) return text;
    }
    return entity;
}

std::string_view textOf(const MD_ATTRIBUTE& attribute) {
    return {attribute.text, attribute.size};
}

/// Flattens md4c's nested events into a list of blocks.
class BlockBuilder {
public:
    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        switch (type) {
            case MD_BLOCK_UL: lists_.emplace_back(); break;
            case MD_BLOCK_OL:
                lists_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
                break;
            case MD_BLOCK_LI:
                start(Kind::Item);
                if (auto& next = lists_.back()) blocks.back().number = std::to_string((*next)++) + ".";
                break;
            case MD_BLOCK_H:
                start(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level == 1 ? Kind::Title
                                                                                : Kind::Heading);
                break;
            case MD_BLOCK_CODE:
                start(Kind::Fence);
                blocks.back().language = textOf(static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang);
                break;
            case MD_BLOCK_TH:
            case MD_BLOCK_TD:
                if (open_) append(Style::Plain, "  ·  ");
                styles_.push_back(type == MD_BLOCK_TH ? Style::Bold : Style::Plain);
                break;
            default: break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type) {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) return styles_.pop_back();
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
        if (type == MD_BLOCK_CODE) {
            const std::string code = std::exchange(code_, {});
            for (const std::string_view line : splitLines(code))
                blocks.back().spans.push_back({Style::Code, std::string(line)});
        }
        open_ = false;
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) {
        const bool isControl =
            type == MD_SPAN_A && textOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href) == "#control";
        if (isControl || styles_.back() == Style::Control) return styles_.push_back(Style::Control);
        styles_.push_back(type == MD_SPAN_CODE     ? Style::Code
                          : type == MD_SPAN_STRONG ? Style::Bold
                          : type == MD_SPAN_EM     ? Style::Emphasis
                                                   : styles_.back());
    }

    void leaveSpan() { styles_.pop_back(); }

    void addText(MD_TEXTTYPE type, std::string_view text) {
        if (type == MD_TEXT_NULLCHAR) return;
        if (open_ && blocks.back().kind == Kind::Fence) {
            code_ += text;
        } else if (type == MD_TEXT_BR) {
            open_ = false;
        } else {
            append(styles_.back(), type == MD_TEXT_SOFTBR   ? " "
                                   : type == MD_TEXT_ENTITY ? decodeEntity(text)
                                                            : text);
        }
    }

    std::vector<Block> blocks;

private:
    void start(Kind kind) {
        blocks.push_back({.kind = kind, .depth = static_cast<int>(lists_.size())});
        open_ = true;
    }

    void append(Style style, std::string_view text) {
        if (!open_) start(Kind::Paragraph);
        std::vector<Span>& spans = blocks.back().spans;
        if (spans.empty() || spans.back().style != style) spans.push_back({style});
        spans.back().text += text;
    }

    /// For each open list, its next number; nothing for bullets.
    std::vector<std::optional<unsigned>> lists_;
    std::vector<Style> styles_ = {Style::Plain};
    std::string code_;
    /// Whether text goes on in the last block.
    bool open_ = false;
};

BlockBuilder& builderAt(void* pointer) {
    return *static_cast<BlockBuilder*>(pointer);
}

}  // namespace

std::vector<Block> parse(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    MD_PARSER parser{};
    // Without HTML, `vec<T>` stays text.
    parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* builder) {
        builderAt(builder).enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* builder) {
        builderAt(builder).leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* builder) {
        builderAt(builder).enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* builder) {
        builderAt(builder).leaveSpan();
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* builder) {
        builderAt(builder).addText(type, {start, size});
        return 0;
    };
    BlockBuilder builder;
    md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &builder);
    return std::move(builder.blocks);
}

}  // namespace raytoy::ui::markdown
