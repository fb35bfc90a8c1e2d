#include "lsp/protocol.h"

#include <fmt/format.h>

#include <charconv>
#include <mutex>

#include "base/stated_limits.h"
#include "base/utf8.h"
#include "io/standard_input.h"
#include "io/write_file.h"

namespace raytoy::lsp {
namespace {

size_t codeUnitsOf(const Character& character) {
    return character.code > 0xFFFF ? 2 : 1;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (size_t at = 0; at < text.size(); ++at) {
        unsigned byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return decoded;
}

}  // namespace

std::optional<std::string> readMessage() {
    constexpr std::string_view lengthHeader = "content-length:";
    constexpr size_t longestHeader = 1024;
    // JSON may spell one byte of a text with six.
    constexpr size_t longestMessage = 8 * limits::sourceBytes;
    std::optional<int> length;
    for (std::string line; !trim(line).empty() || !line.ends_with('\n');) {
        if (line.ends_with('\n')) {
            if (lowerCase(line).starts_with(lengthHeader))
                length = parseInteger(trim(line.substr(lengthHeader.size())));
            line.clear();
        }
        const std::string byte = io::readStandardInput(1);
        if (byte.empty()) return std::nullopt;
        line += byte;
        if (line.size() > longestHeader) break;
    }
    if (!length || *length < 0 || static_cast<size_t>(*length) > longestMessage)
        throw Error(
            "a message on standard input has no usable Content-Length; an editor should start `raytoy lsp`");
    std::string body = io::readStandardInput(static_cast<size_t>(*length));
    return body.size() == static_cast<size_t>(*length) ? std::optional(std::move(body)) : std::nullopt;
}

void writeMessage(const Json& message) {
    static std::mutex mutex;
    const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    const std::lock_guard lock(mutex);
    io::writeStandardOutput(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
}

Path pathOfUri(std::string_view uri) {
    if (!uri.starts_with("file:")) {
        std::string name;
        for (const char letter : uri) name += glsl::isWordLetter(letter) ? letter : '-';
        return std::filesystem::current_path().root_path() / "untitled" / name / "fs.glsl";
    }
    std::string path = percentDecoded(uri.substr(5));
    if (path.starts_with("//localhost/")) path.erase(2, 9);
    if (path.starts_with("///")) path.erase(0, 2);
    // On Windows, `/C:/shaders` names a drive.
    if (path.size() > 2 && path[2] == ':' && toPath(path.substr(1)).is_absolute()) path.erase(0, 1);
    return toPath(path);
}

std::string uriOfPath(const Path& path) {
    const std::u8string whole = std::filesystem::absolute(path).lexically_normal().generic_u8string();
    std::string uri = whole.starts_with(u8"//") ? "file:" : whole.starts_with(u8'/') ? "file://" : "file:///";
    for (const char8_t byte : whole) {
        const auto letter = static_cast<char>(byte);
        const bool isPlain =
            glsl::isWordLetter(letter) || std::string_view("/-.~:").find(letter) != std::string_view::npos;
        uri += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned>(byte));
    }
    return uri;
}

Json positionOf(std::string_view text, const LineIndex& lines, size_t offset) {
    const size_t line = lines.lineOf(offset);
    size_t units = 0;
    for (size_t at = lines.begin(line); at < offset;) {
        const Character character = characterAt(text, at);
        units += codeUnitsOf(character);
        at += character.bytes;
    }
    return {{"line", line}, {"character", units}};
}

size_t offsetOf(std::string_view text, const LineIndex& lines, const Json& position) {
    const auto line = position.at("line").get<size_t>();
    const auto wanted = position.at("character").get<size_t>();
    if (line >= lines.count()) return text.size();
    size_t at = lines.begin(line);
    for (size_t units = 0; units < wanted && at < lines.end(line);) {
        const Character character = characterAt(text, at);
        units += codeUnitsOf(character);
        at += character.bytes;
    }
    return at;
}

Json rangeOf(const glsl::Span& span, const LineIndex& lines) {
    return {{"start", positionOf(span.file->text, lines, span.begin)},
            {"end", positionOf(span.file->text, lines, span.end)}};
}

}  // namespace raytoy::lsp
