#include "glsl/export/web_glsl.h"

#include <fmt/format.h>

#include "glsl/export/globals.h"
#include "glsl/semantic/built_ins.h"
#include "glsl/translate/later_names.h"

namespace raytoy::glsl {
namespace {

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

class WebRewriter {
public:
    explicit WebRewriter(const Code& code)
        : code_(code),
          globals_(code),
          analysis_(globals_.analysis),
          edits_(code),
          isEdited_(code.tokens.size()) {}

    Code run() {
        for (const Global& global : globals_.all) rewriteGlobal(global);
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (!isEdited_[index] && code_.tokens[index].isWord()) rewriteWord(index);
        }
        for (const Conversion& conversion : analysis_.conversions) convert(conversion);
        for (const Call& call : analysis_.calls) widenLookUp(call);
        for (const Expression& expression : analysis_.expressions) {
            if (expression.type.isDouble) refuse(expression.range.begin, "double precision");
            if (!expression.type.isNumeric() && expression.type.isKnown()) replaceConditional(expression);
        }
        if (!faults_.empty()) throw Error(faults_);
        // The outer ones have to be added first.
        std::stable_sort(wraps_.begin(), wraps_.end(), [](const Wrap& left, const Wrap& right) {
            return std::tuple(right.range.size(), left.isInnermost) <
                   std::tuple(left.range.size(), right.isInnermost);
        });
        for (const Wrap& wrap : wraps_) edits_.surround(wrap.range, wrap.before, wrap.after);
        Code result = edits_.apply();
        result.version = {300, true};
        result.extensions.clear();
        return result;
    }

private:
    struct Wrap {
        Range range;
        std::string before;
        std::string after;
        bool isInnermost = false;
    };

    /// Each thing is named once, where it is first met.
    void refuse(size_t index, const std::string& what) {
        if (refused_.insert(what).second)
            faults_.push_back(
                errorAt(code_.locationOf(code_.tokens[index]), fmt::format("WebGL 2 has no {}", what)));
    }

    void replace(Range range, std::string_view text) {
        for (size_t index = range.begin; index < range.end; ++index) {
            if (!isEdited_[index]) edits_.replace(index, index == range.begin ? text : "");
            isEdited_[index] = true;
        }
    }

    void rewriteGlobal(const Global& global) {
        const Symbol* symbol = globals_.symbolOf(global);
        const bool isRedeclared = symbol && symbol->name.starts_with("gl_");
        if (isRedeclared && globals_.hasQualifier(global, "layout"))
            return refuse(symbol->token, fmt::format("layout for '{}'", symbol->name));
        if (isRedeclared) return replace(global.range, "");
        if (!code_.has(global.type, "struct") && code_.has(global.type + 1, "{"))
            return refuse(global.type,
                          fmt::format("way to fill the block '{}'", code_.tokens[global.type].text));
        const bool keepsLocation = code_.stage == Stage::Vertex && globals_.hasQualifier(global, "in");
        for (size_t index = global.range.begin; index < global.type; ++index) {
            size_t end = index + 1;
            const bool dropsLayout = code_.has(index, "layout") && !keepsLocation;
            while (dropsLayout && end < global.type && !code_.has(end - 1, ")")) ++end;
            if (dropsLayout || isAmong(code_.tokens[index].text, "noperspective sample precise"))
                replace({index, end}, "");
        }
        for (size_t index = global.type; index < global.range.end && globals_.hasQualifier(global, "uniform");
             ++index) {
            if (code_.has(index, "=")) return replace({index, global.range.end - 1}, "");
        }
    }

    void rewriteWord(size_t index) {
        const std::string_view word = code_.tokens[index].text;
        const SymbolId id = globals_.symbolAt[index];
        if (id != noSymbol && analysis_[id].token != nowhere && !word.starts_with("gl_")) {
            const Symbol& symbol = analysis_[id];
            if (symbol.type.dimensions > 1)
                refuse(index, fmt::format("arrays of arrays, such as '{}'", word));
            const bool isTaken = isWebKeyword(word) || word.starts_with("webgl_") ||
                                 (symbol.kind == SymbolKind::Function && findBuiltInFunction(word));
            if (isTaken || word.find("__") != word.npos)
                replace({index, index + 1}, replaceAll(isTaken ? displacedName(word) : std::string(word),
                                                       "__", doubleUnderscore));
            return;
        }
        if (word == "sampler1D") return replace({index, index + 1}, "sampler2D");
        if (word == "precise") return replace({index, index + 1}, "");
        const std::optional<ValueType> type = builtInType(word);
        const BuiltInFunction* function =
            code_.has(index + 1, "(") && !code_.has(index - 1, ".") ? findBuiltInFunction(word) : nullptr;
        const bool isLacking =
            (type && type->kind == ValueType::Kind::Opaque &&
             !isAmong(word, "sampler2D sampler3D samplerCube")) ||
            (function && (function->since == 0 || function->since > 330) && !word.ends_with("2x16")) ||
            (word.starts_with("gl_") && !word.starts_with("gl_Max") &&
             !isAmong(word,
                      "gl_FragCoord gl_FrontFacing gl_PointCoord gl_FragDepth gl_Position gl_PointSize "
                      "gl_VertexID gl_InstanceID"));
        if (isLacking || word == "subroutine") refuse(index, fmt::format("'{}'", word));
        if (type && type->isDouble) refuse(index, "double precision");
    }

    void convert(const Conversion& conversion) {
        const Range range = conversion.range;
        if (isRemoved(range)) return;
        const Token& last = code_.tokens[range.end - 1];
        const bool isDecimal = last.kind == TokenKind::Integer &&
                               last.text.find_first_not_of("0123456789") == last.text.npos &&
                               (last.text.size() == 1 || last.text[0] != '0');
        const bool isFloat = conversion.type.shape.scalar == Scalar::Float;
        if (isDecimal && (range.size() == 1 || (range.size() == 2 && isFloat && code_.has(range.begin, "-"))))
            return replace({range.end - 1, range.end}, std::string(last.text) + (isFloat ? ".0" : "u"));
        wraps_.push_back({range, typeName(conversion.type) + "(", ")"});
    }

    /// Whether the tokens are in a uniform's initializer.
    bool isRemoved(Range range) const {
        const auto global = std::ranges::upper_bound(globals_.all, range.begin, {},
                                                     [](const Global& each) { return each.range.end; });
        return global != globals_.all.end() && globals_.hasQualifier(*global, "uniform");
    }

    /// The first of the `ends` from `begin` on that is outside all brackets, or else `end`.
    size_t findOutsideBrackets(size_t begin, size_t end, std::string_view ends) const {
        for (int depth = 0; begin < end; ++begin) {
            const Token& token = code_.tokens[begin];
            if (depth == 0 && isAmong(token.text, ends)) break;
            depth += isAmong(token.text, "( [ ?") ? 1 : isAmong(token.text, ") ] :") ? -1 : 0;
        }
        return begin;
    }

    /// A line becomes an image. A quarter of its height is within the first row of one or of two, which is
    /// where Shadertoy's audio texture has its spectrum.
    void widenLookUp(const Call& call) {
        const std::vector<Parameter>& parameters = call.overload.parameters;
        if (parameters.size() < 2 || parameters[0].type.name != "sampler1D" ||
            globals_.symbolAt[call.name] != noSymbol)
            return;
        const size_t all = code_.tokens.size();
        const size_t second = findOutsideBrackets(call.name + 2, all, ",") + 1;
        const Range place = {second, findOutsideBrackets(second, all, ", )")};
        const std::string_view name = code_.tokens[call.name].text;
        if (name == "textureSize") {
            wraps_.push_back({{call.name, place.end + 1}, "", ".x", true});
        } else if (isAmong(name, "texture textureLod texelFetch")) {
            wraps_.insert(wraps_.begin(), {place, name == "texelFetch" ? "ivec2(" : "vec2(",
                                           name == "texelFetch" ? ", 0)" : ", 0.25)"});
        } else {
            refuse(call.name, fmt::format("'{}' for a sampler1D", name));
        }
    }

    /// WebGL has no `?:` for structs and arrays.
    void replaceConditional(const Expression& expression) {
        const Range range = expression.range;
        const size_t question = findOutsideBrackets(range.begin, range.end, "? = ,");
        if (!code_.has(question, "?") || question == range.end ||
            findOutsideBrackets(range.begin, range.end, ",") < range.end)
            return;
        const bool writes = std::ranges::any_of(analysis_.expressions, [&](const Expression& each) {
            return each.isWritten && each.range.begin > question && each.range.end <= range.end;
        });
        const SymbolId type = expression.type.definition;
        if (writes || type == noSymbol || expression.type.isArray() || analysis_[type].parent != noSymbol)
            return refuse(question, fmt::format("?: for a {}", typeName(expression.type)));
        replace({question, question + 1}, ",");
        const size_t colon = findOutsideBrackets(question + 1, range.end, ":");
        replace({colon, colon + 1}, ",");
        wraps_.push_back({range, "raytoy_pick(", ")"});
        if (!picked_.insert(type).second) return;
        edits_.insertAfter(
            findOutsideBrackets(analysis_[type].extent.end, code_.tokens.size(), ";"),
            fmt::format("{0} raytoy_pick(bool raytoy_holds, {0} raytoy_first, {0} raytoy_second) {{ "
                        "if (raytoy_holds) return raytoy_first; return raytoy_second; }}",
                        analysis_[type].name));
    }

    const Code& code_;
    const Globals globals_;
    const Analysis& analysis_;
    Edits edits_;
    std::vector<bool> isEdited_;
    std::vector<Wrap> wraps_;
    std::set<SymbolId> picked_;
    std::set<std::string> refused_;
    Diagnostics faults_;
};

}  // namespace

Code forWebGl(const Code& code) {
    return WebRewriter(code).run();
}

}  // namespace raytoy::glsl
