#include "dialects/comment_headers.h"

#include "base/text.h"

namespace raytoy::dialects {
namespace {

std::string_view insideOfBlock(const glsl::Comment& comment) {
    if (!comment.text.starts_with("/*") || !comment.closed) return {};
    return comment.text.substr(2, comment.text.size() - 4);
}

}  // namespace

std::string_view isfHeaderIn(const glsl::Comment& comment) {
    std::string_view text = insideOfBlock(comment);
    while (text.starts_with('*')) text.remove_prefix(1);
    while (text.ends_with('*')) text.remove_suffix(1);
    text = trim(text);
    const bool hasKey = text.find(':', text.find('"')) != text.npos;
    const bool isHeader = (text.starts_with('{') && hasKey) || text.find("\"INPUTS\"") != text.npos;
    return isHeader ? text : std::string_view();
}

std::string_view vedaHeaderIn(const glsl::Comment& comment) {
    const std::string_view text = trim(insideOfBlock(comment));
    const bool isObject = text.starts_with('{') && text.ends_with('}') && text.find(':') != text.npos &&
                          text.find(';') == text.npos;
    return isObject ? text : std::string_view();
}

}  // namespace raytoy::dialects
