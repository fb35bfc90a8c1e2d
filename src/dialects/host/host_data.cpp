#include "dialects/host/host_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/stated_limits.h"
#include "dialects/sampler_kind.h"
#include "dialects/token_scan.h"
#include "glsl/analysis/constants.h"
#include "glsl/edits.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

bool isRead(const glsl::Code& code, const GlobalVariable& variable) {
    return countMentions(code.tokens, variable.name) > 1;
}

/// Whether the block fits the room that every driver has for plain uniforms. Its arrays hold a scene.
bool holdsOnlyValues(const GlobalBlock& block) {
    return std::ranges::all_of(block.members, &GlobalVariable::isPlain);
}

void flatten(const glsl::Code& code, const GlobalBlock& block, glsl::Edits& edits) {
    edits.remove({block.whole.begin, block.body.begin - 1});
    for (size_t index = block.body.begin; index < block.body.end; ++index) {
        if (code.has(index, "uniform")) edits.replace(index, "");
        if (!code.has(index, "layout")) continue;
        for (; index < block.body.end && !code.has(index, ")"); ++index) edits.replace(index, "");
        edits.replace(index, "");
    }
    if (!code.has(block.body.end + 1, ";")) {
        edits.insertBefore(block.body.begin - 1, fmt::format("struct raytoy_{}", block.name));
        edits.insertAfter(block.body.end, fmt::format("; uniform raytoy_{}", block.name));
        return;
    }
    edits.remove({block.body.begin - 1, block.body.begin});
    edits.remove({block.body.end, block.whole.end});
    for (size_t index = block.body.begin; index < block.body.end; ++index) {
        if (index == block.body.begin || code.has(index - 1, ";")) edits.insertBefore(index, "uniform");
    }
}

/// The size in `gl_FragCoord.xy / vec2(WIDTH, HEIGHT)`, if it is large enough to be a window's.
std::optional<Size> constantDivisorOfPixel(const glsl::Code& code) {
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.has(index, "gl_FragCoord") || !code.has(index + 3, "/") || !code.has(index + 4, "vec2") ||
            !code.has(index + 5, "("))
            continue;
        const glsl::Outline outline(code);
        const std::vector<glsl::Range> sides = outline.arguments(index + 5);
        const auto side = [&](size_t which) {
            const double length =
                sides.size() == 2 ? glsl::constantValue(code, outline, sides[which]).value_or(0) : 0;
            return length <= limits::pictureSide ? static_cast<int>(length) : 0;
        };
        const Size size = {side(0), side(1)};
        return std::min(size.width, size.height) >= 240 ? std::optional(size) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

void warnOfHostData(Load& load, const glsl::Code& code, size_t name, std::string_view what) {
    load.hostSeen = true;
    load.warn(
        code.locationOf(code.tokens[name]),
        fmt::format("'{}' is {} that only the shader's host program can fill, so it reads as zero; write "
                    "its data into the shader as constants",
                    code.tokens[name].text, what));
}

void refuseOtherKinds(const glsl::Code& fragment) {
    for (const glsl::Token& token : fragment.tokens) {
        if (!token.isWord()) continue;
        std::string_view fault;
        if (token.is("local_size_x") || token.is("gl_GlobalInvocationID")) {
            fault =
                "this is a compute shader, which cannot be a buffer; open it, or a fragment shader that "
                "shows it";
        } else if (token.is("EmitVertex") || token.is("gl_TessCoord") || token.is("gl_TessLevelOuter")) {
            fault =
                "this is a geometry or tessellation shader, which needs a mesh; raytoy draws fragment "
                "shaders";
        } else if (token.is("gl_Position")) {
            fault =
                countMentions(fragment.tokens, "main") > 1
                    ? "this file holds two shaders; start each with a line of #shader vertex or #shader "
                      "fragment"
                    : "this is a vertex shader; open its fragment shader, and name this one with --vertex";
        } else if (token.is("samplerExternalOES")) {
            fault = "samplerExternalOES reads a phone's camera, which raytoy does not have; use a sampler2D";
        }
        if (!fault.empty()) throw Error(fragment.locationOf(token), std::string(fault));
    }
}

glsl::Code withoutUniformBlocks(Load& load, glsl::Code code) {
    for (const GlobalVariable& uniform : globalsWith(code, "uniform")) {
        const bool isSampler = uniform.type.find("sampler") <= 1 && !kindOfSamplerType(uniform.type);
        if (isSampler && isRead(code, uniform))
            warnOfHostData(load, code, uniform.at,
                           fmt::format("{} {}", uniform.type[0] == 'i' ? "an" : "a", uniform.type));
    }
    const auto warnOfBlock = [&](const GlobalBlock& block, std::string_view what) {
        const auto read =
            std::ranges::find_if(block.members, [&](const auto& each) { return isRead(code, each); });
        if (read != block.members.end())
            warnOfHostData(load, code, read->at, fmt::format("in {} {}", what, block.name));
    };
    for (const GlobalBlock& block : blocksWith(code, "buffer")) warnOfBlock(block, "the storage buffer");

    const std::vector<GlobalBlock> blocks = blocksWith(code, "uniform");
    if (blocks.empty()) return code;
    load.hostSeen = true;
    glsl::Edits edits(code);
    for (const GlobalBlock& block : blocks) {
        if (holdsOnlyValues(block)) {
            flatten(code, block, edits);
        } else {
            warnOfBlock(block, "the uniform block");
        }
    }
    return edits.apply();
}

std::optional<Size> sizeInText(const glsl::Code& fragment) {
    constexpr std::array<Size, 9> displays = {{{3840, 2160},
                                               {2560, 1440},
                                               {1920, 1080},
                                               {1600, 900},
                                               {1366, 768},
                                               {1280, 720},
                                               {1024, 768},
                                               {800, 600},
                                               {640, 480}}};
    const bool countsPixels = mentions(fragment, "gl_GlobalInvocationID") &&
                              !mentions(fragment, "imageSize") && !mentions(fragment, "gl_NumWorkGroups");
    if (!countsPixels && !mentions(fragment, "gl_FragCoord")) return std::nullopt;
    if (const std::optional<Size> divisor = constantDivisorOfPixel(fragment)) return divisor;
    std::set<double> numbers;
    for (const glsl::Token& token : fragment.tokens) {
        if (token.isNumber() && token.text.size() >= 3) numbers.insert(glsl::numberValue(token).value_or(0));
    }
    const auto found = std::ranges::find_if(
        displays, [&](Size size) { return numbers.contains(size.width) && numbers.contains(size.height); });
    return found == displays.end() ? std::nullopt : std::optional(*found);
}

}  // namespace raytoy::dialects
