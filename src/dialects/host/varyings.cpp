#include "dialects/host/varyings.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/host/names.h"
#include "dialects/host/usage.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

// Each is a vec4.
constexpr std::string_view unitCorner = "gl_MultiTexCoord0";
constexpr std::string_view clipCorner = "gl_Vertex";
constexpr std::string_view pixelCorner = "vec4((gl_Vertex.xy * .5 + .5) * raytoy_size, 0, 1)";

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> dialectVaryings = {{
    {"v_texcoord", unitCorner},
    {"out_texcoord", unitCorner},
    {"v_position", clipCorner},
    {"v_color", "vec4(1)"},
    {"v_normal", "vec4(0, 0, 1, 0)"},
    {"surfacePosition", "vec4(gl_Vertex.xy * 0.5 * raytoy_surfaceSize, 0, 1)"},
}};

std::vector<GlobalVariable> globalsWithEither(const glsl::Code& code, std::string_view qualifier) {
    std::vector<GlobalVariable> variables = globalsWith(code, "varying");
    for (const GlobalVariable& each : globalsWith(code, qualifier)) variables.push_back(each);
    std::erase_if(variables, [](const GlobalVariable& each) { return each.name.starts_with("gl_"); });
    return variables;
}

/// The qualifiers that both stages must agree on, of the declaration that holds the token at `index`.
std::string sharedQualifiers(const glsl::Code& code, size_t index) {
    std::string text;
    for (; index < code.tokens.size() && !code.has(index, ";") && !code.has(index, "}"); --index) {
        if (code.has(index, "flat") || code.has(index, "noperspective") || code.has(index, "centroid"))
            text += fmt::format("{} ", code.tokens[index].text);
        if (code.has(index, "location") && code.has(index + 1, "="))
            text.insert(0, fmt::format("layout(location = {}) ", code.tokens[index + 2].text));
    }
    return text;
}

std::optional<std::string> locationOf(const glsl::Code& code, size_t index) {
    const std::string qualifiers = sharedQualifiers(code, index);
    return qualifiers.starts_with("layout") ? std::optional(qualifiers.substr(0, qualifiers.find(')')))
                                            : std::nullopt;
}

class VertexWriter {
public:
    VertexWriter(Load& load, const glsl::Code& fragment) : load_(load), fragment_(fragment) {}

    std::string text() {
        for (const GlobalVariable& input : globalsWithEither(fragment_, "in")) {
            if (!input.isPlain() || countMentions(fragment_.tokens, input.name) < 2 || !write("", input))
                continue;
            declarations_ +=
                fmt::format("{}out {} {};\n", sharedQualifiers(fragment_, input.at), input.type, input.name);
        }
        for (const GlobalBlock& block : blocksWith(fragment_, "in")) {
            const std::string instance = fmt::format("raytoy_block{}", block.body.begin);
            declarations_ +=
                fmt::format("{}out {} {{", sharedQualifiers(fragment_, block.body.begin), block.name);
            for (const GlobalVariable& member : block.members) {
                const bool flat = sharedQualifiers(fragment_, member.at).find("flat") != std::string::npos;
                declarations_ += fmt::format("{}{} {};", flat ? "flat " : "", member.type,
                                             glsl::spell(fragment_, {member.at, member.end}));
                if (member.isPlain()) write(instance + ".", member);
            }
            declarations_ += fmt::format("}} {};\n", instance);
        }
        writeBuiltIn("gl_TexCoord", "gl_TexCoord[0]", unitCorner);
        writeBuiltIn("gl_Color", "gl_FrontColor", "vec4(1)");
        return fmt::format("{}void main() {{\ngl_Position = gl_Vertex;\n{}}}", declarations_, statements_);
    }

private:
    const Usage& usage() { return usage_ ? *usage_ : usage_.emplace(fragment_); }

    bool write(const std::string& prefix, const GlobalVariable& input) {
        const std::optional<glsl::Type> type = glsl::parseType(input.type);
        const std::string_view value = type ? valueOf(input, *type) : "";
        if (value.empty()) return false;
        statements_ += fmt::format("{}{} = {}({});\n", prefix, input.name, input.type, value);
        return true;
    }

    /// Empty if there is no telling, which leaves the error that no vertex shader writes it.
    std::string_view valueOf(const GlobalVariable& input, const glsl::Type& type) {
        if (type.columns > 1) return "1";
        const auto known =
            std::ranges::find(dialectVaryings, input.name, [](const auto& each) { return each.first; });
        if (known != dialectVaryings.end()) return known->second;
        const auto match = vertexDataByName(input.name, type);
        if (!match && type.rows != 2) return {};
        load_.hostSeen = true;
        const VertexData data = match ? match->meaning : VertexData::ScreenPlace;
        const bool ofMesh =
            data == VertexData::Normal || data == VertexData::Tangent || data == VertexData::Ray;
        if ((!match || ofMesh) && !usage().usesOf(input.name).empty()) {
            load_.warn(
                fragment_.locationOf(fragment_.tokens[input.at]),
                fmt::format("no vertex shader that writes '{}' was found, so it gets the value of a flat "
                            "quad; name the right one with --vertex FILE or in the panel",
                            input.name));
        }
        switch (data) {
            case VertexData::Position: return placeByUse(input.name, clipCorner);
            case VertexData::ScreenPlace:
                return placeByUse(input.name,
                                  nameMatches(input.name, "* ndc|clip *") ? clipCorner : unitCorner);
            case VertexData::Texcoord: return unitCorner;
            case VertexData::Normal: return "vec4(0, 0, 1, 0)";
            case VertexData::Tangent: return "vec4(1, 0, 0, 1)";
            case VertexData::Ray: return "vec4(gl_Vertex.xy * 0.5 * raytoy_surfaceSize, -1, 0)";
            case VertexData::Color:
            case VertexData::One: break;
        }
        return "vec4(1)";
    }

    /// Code converts a place from the range that it was given in to the one that it needs.
    std::string_view placeByUse(std::string_view name, std::string_view otherwise) {
        Names sizes;
        for (const GlobalVariable& uniform : globalsWith(fragment_, "uniform")) {
            const auto type = glsl::parseType(uniform.type);
            const auto match = type ? feedByName(uniform.name, *type) : std::nullopt;
            if (match && match->meaning >= Feed::Resolution && match->meaning <= Feed::Height)
                sizes.insert(uniform.name);
        }
        if (usage().isDividedBy(name, sizes)) return pixelCorner;
        for (const std::string_view copy : usage().withCopies(name)) {
            for (const size_t use : usage().usesOf(copy)) {
                const std::string_view range = rangeShownAt(use);
                if (!range.empty()) return range;
            }
        }
        const bool makesRay = usage().meets(name, {"normalize", "length"});
        return makesRay ? clipCorner : otherwise;
    }

    /// `p * 2. - 1.` and `p - .5` centre a place within 0..1; `p * .5 + .5` and `(p + 1.)` undo that.
    std::string_view rangeShownAt(size_t use) {
        const auto numberAt = [&](size_t index) {
            if (fragment_.has(index + 1, "(") && index + 2 < fragment_.tokens.size()) index += 2;
            return index < fragment_.tokens.size() ? glsl::numberValue(fragment_.tokens[index])
                                                   : std::nullopt;
        };
        const glsl::Range operand = usage().operandAt(use);
        size_t next = operand.end;
        double factor = usage().factorAfter(use);
        if (factor != 1) next += 2;
        if (fragment_.has(operand.begin - 1, "*")) factor *= numberAt(operand.begin - 2).value_or(1);
        const std::optional<double> offset = numberAt(next + 1);
        if (fragment_.has(next, "-") && offset == factor / 2) return unitCorner;
        if (fragment_.has(next, "+") && offset == factor) return clipCorner;
        const bool looksUp = fragment_.has(operand.begin - 1, ",") && operand.begin >= 4 &&
                             fragment_.tokens[operand.begin - 4].text.starts_with("texture");
        return looksUp ? unitCorner : std::string_view();
    }

    /// An intro has no uniforms, and passes its clock as one component of a colour or a texture coordinate.
    void writeBuiltIn(std::string_view input, std::string_view output, std::string_view usual) {
        if (!mentions(fragment_, input)) return;
        const std::vector<size_t>& uses = usage().usesOf(input);
        const auto componentAt = [&](size_t use) {
            const size_t last = usage().operandAt(use).end - 1;
            return fragment_.has(last - 1, ".") ? fragment_.tokens[last].text : std::string_view();
        };
        const bool isClock =
            !uses.empty() && mentions(fragment_, "gl_FragCoord") && !mentions(fragment_, "uniform") &&
            std::ranges::all_of(uses, [&](size_t use) {
                return componentAt(use).size() == 1 && componentAt(use) == componentAt(uses[0]);
            });
        // The shader's own factor turns the component into seconds.
        const std::string value = isClock
                                      ? fmt::format("vec4(raytoy_time / {:e})", usage().factorAfter(uses[0]))
                                      : std::string(usual);
        statements_ += fmt::format("{} = {};\n", output, value);
    }

    Load& load_;
    const glsl::Code& fragment_;
    std::optional<Usage> usage_;
    std::string declarations_ = "uniform vec2 raytoy_surfaceSize, raytoy_size;\nuniform float raytoy_time;\n";
    std::string statements_;
};

}  // namespace

std::vector<std::string_view> varyingsRead(const glsl::Code& fragment) {
    std::vector<std::string_view> names;
    for (const GlobalVariable& input : globalsWithEither(fragment, "in")) {
        if (countMentions(fragment.tokens, input.name) > 1) names.push_back(input.name);
    }
    for (const GlobalBlock& block : blocksWith(fragment, "in")) names.push_back(block.name);
    return names;
}

bool writesVaryings(const glsl::Code& vertex, const glsl::Code& fragment) {
    const std::vector<GlobalVariable> outputs = globalsWithEither(vertex, "out");
    const std::vector<GlobalVariable> inputs = globalsWithEither(fragment, "in");
    const std::vector<GlobalBlock> blocks = blocksWith(vertex, "out");
    return std::ranges::all_of(varyingsRead(fragment), [&](std::string_view name) {
        const auto input = std::ranges::find(inputs, name, &GlobalVariable::name);
        if (input == inputs.end()) return std::ranges::count(blocks, name, &GlobalBlock::name) > 0;
        const std::optional<std::string> location = locationOf(fragment, input->at);
        return std::ranges::any_of(outputs, [&](const GlobalVariable& output) {
            const bool pairs = output.name == name || (location && location == locationOf(vertex, output.at));
            return pairs && output.type == input->type && countMentions(vertex.tokens, output.name) > 1;
        });
    });
}

bool isDialectVarying(std::string_view name) {
    return std::ranges::any_of(dialectVaryings, [&](const auto& each) { return each.first == name; });
}

void generateVertexStage(Load& load, Pass& pass) {
    const glsl::Code& fragment = pass.fragment;
    const glsl::Code empty = glsl::emptyStage(glsl::Stage::Vertex, {fragment.version.target()}, fragment);
    glsl::Edits edits(empty);
    edits.append(VertexWriter(load, fragment).text());
    pass.vertex = edits.apply();
    pass.feeds["raytoy_surfaceSize"] = {Feed::SurfaceSize};
    pass.feeds["raytoy_size"] = {Feed::Resolution};
    pass.feeds["raytoy_time"] = {Feed::Time};
}

}  // namespace raytoy::dialects
