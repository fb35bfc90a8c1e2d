#include "glsl/preprocess/macros.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/stated_limits.h"

namespace raytoy::glsl {

Macro parseMacro(std::span<const Token> line, const Sources& sources) {
    Macro macro{line[0].text};
    size_t at = 1;
    macro.takesArguments = at < line.size() && line[at].is("(") && !line[at].spaceBefore;
    if (macro.takesArguments) {
        // Browsers accept a comma after the last parameter.
        for (++at; at < line.size() && line[at].isWord();) {
            macro.parameters.push_back(line[at++].text);
            if (at == line.size() || !line[at].is(",")) break;
            ++at;
        }
        if (at == line.size() || !line[at].is(")")) {
            throw Error(sources.locationOf(line[std::min(at, line.size() - 1)]),
                        fmt::format("the parameter list of macro '{}' is malformed", line[0].text));
        }
        ++at;
    }
    macro.body.assign(line.begin() + static_cast<ptrdiff_t>(at), line.end());
    return macro;
}

/// The input tokens, preceded by a stack of the expansions that are still being read.
class MacroExpander::Stream {
public:
    Stream(const Input& input, std::vector<std::string_view>& active) : input_(input), active_(active) {}

    std::optional<Token> next() {
        if (putBack_) return std::exchange(putBack_, std::nullopt);
        while (!expansions_.empty()) {
            Expansion& top = expansions_.back();
            if (top.read < top.tokens.size()) return top.tokens[top.read++];
            expansions_.pop_back();
            active_.pop_back();
        }
        const Token* token = input_();
        return token ? std::optional(*token) : std::nullopt;
    }

    void putBack(const Token& token) { putBack_ = token; }

    void push(std::string_view macroName, Tokens tokens) {
        expansions_.push_back({std::move(tokens)});
        active_.push_back(macroName);
    }

private:
    struct Expansion {
        Tokens tokens;
        size_t read = 0;
    };

    const Input& input_;
    std::vector<std::string_view>& active_;
    std::vector<Expansion> expansions_;
    std::optional<Token> putBack_;
};

void MacroExpander::expand(const Input& input, Tokens& output) {
    Stream stream(input, active_);
    bool operandDue = false;
    while (std::optional<Token> token = stream.next()) {
        if (inCondition_ && token->isWord()) {
            if (std::exchange(operandDue, token->is("defined"))) token->inert = true;
            if (operandDue) continue;
        }
        if (!token->isWord() || token->inert || !expandOne(*token, stream)) output.push_back(*token);
    }
}

Tokens MacroExpander::expand(std::span<const Token> input) {
    Tokens output;
    size_t read = 0;
    expand([&] { return read < input.size() ? &input[read++] : nullptr; }, output);
    return output;
}

Tokens MacroExpander::expandCondition(std::span<const Token> input) {
    inCondition_ = true;
    Tokens output = expand(input);
    inCondition_ = false;
    return output;
}

void MacroExpander::charge(size_t tokenCount, const Token& cause) {
    charged_ += tokenCount;
    if (charged_ <= limits::tokens) return;
    throw Error(
        sources_.locationOf(cause),
        fmt::format("with its includes and macros expanded, the shader is past the limit of {} tokens",
                    limits::tokens));
}

bool MacroExpander::isActive(std::string_view name) const {
    return std::find(active_.begin(), active_.end(), name) != active_.end();
}

bool MacroExpander::expandOne(Token& name, Stream& stream) {
    if (name.is("__LINE__") || name.is("__FILE__")) {
        name.text = keep_(std::to_string(name.is("__LINE__") ? name.line : 0));
        name.kind = TokenKind::Integer;
        return false;
    }
    const auto found = macros_.find(name.text);
    if (found == macros_.end()) return false;
    name.inert = isActive(name.text);
    if (name.inert) return false;
    // A copy, because a directive among the arguments may undefine the macro.
    const std::shared_ptr<const Macro> macro = found->second;
    std::optional<std::vector<Tokens>> arguments(std::in_place);
    if (macro->takesArguments) {
        const std::optional<Token> next = stream.next();
        if (next && !next->is("(")) stream.putBack(*next);
        if (!next || !next->is("(")) return false;
        arguments = readArguments(name, *macro, stream);
    }
    if (uses_) uses_->push_back({name.text, macro});
    if (!arguments) return true;
    if (++depth_ + static_cast<int>(active_.size()) > limits::nesting) {
        throw Error(sources_.locationOf(name),
                    fmt::format("macros are nested deeper than the limit of {}", limits::nesting));
    }
    stream.push(name.text, substitute(name, *macro, *arguments));
    --depth_;
    return true;
}

std::optional<std::vector<Tokens>> MacroExpander::readArguments(const Token& name, const Macro& macro,
                                                                Stream& stream) {
    std::vector<Tokens> arguments(1);
    Tokens read;
    for (int open = 1;;) {
        std::optional<Token> token = stream.next();
        if (!token && uses_) {
            stream.push({}, std::move(read));
            return std::nullopt;
        }
        if (!token)
            throw Error(sources_.locationOf(name), fmt::format("macro '{}' lacks its ')'", name.text));
        if (uses_) read.push_back(*token);
        charge(1, name);
        open += token->is("(") ? 1 : token->is(")") ? -1 : 0;
        if (open == 0) break;
        if (open == 1 && token->is(",")) {
            arguments.emplace_back();
            continue;
        }
        if (token->isWord() && isActive(token->text)) token->inert = true;
        arguments.back().push_back(*token);
    }
    if (macro.parameters.empty() && arguments.size() == 1 && arguments[0].empty()) arguments.clear();
    if (uses_) arguments.resize(macro.parameters.size());
    if (arguments.size() != macro.parameters.size()) {
        throw Error(sources_.locationOf(name),
                    fmt::format("macro '{}' takes {} argument(s), not {}", name.text, macro.parameters.size(),
                                arguments.size()));
    }
    return arguments;
}

Tokens MacroExpander::substitute(const Token& name, const Macro& macro,
                                 const std::vector<Tokens>& arguments) {
    Tokens result;
    std::vector<std::optional<Tokens>> expanded(arguments.size());
    bool leftOperandExists = false;
    for (size_t at = 0; at < macro.body.size(); ++at) {
        Token token = macro.body[at];
        if (token.is("##")) continue;
        const bool pastesLeft = at > 0 && macro.body[at - 1].is("##");
        const bool pastesRight = at + 1 < macro.body.size() && macro.body[at + 1].is("##");
        token.moveTo(name);
        std::span<const Token> piece(&token, 1);
        const auto parameter = std::find(macro.parameters.begin(), macro.parameters.end(), token.text);
        if (parameter != macro.parameters.end()) {
            const auto index = static_cast<size_t>(parameter - macro.parameters.begin());
            const bool verbatim = pastesLeft || pastesRight;
            if (!verbatim && !expanded[index]) expanded[index] = expand(arguments[index]);
            piece = verbatim ? arguments[index] : *expanded[index];
        }
        charge(piece.size() + 1, name);
        const bool joins = pastesLeft && leftOperandExists && !piece.empty();
        leftOperandExists = !piece.empty() || (pastesLeft && leftOperandExists);
        if (joins) paste(result.back(), piece[0]);
        result.insert(result.end(), piece.begin() + (joins ? 1 : 0), piece.end());
    }
    if (!result.empty()) result[0].spaceBefore = name.spaceBefore;
    return result;
}

void MacroExpander::paste(Token& left, const Token& right) {
    charge(left.text.size() + right.text.size(), left);
    const std::string_view joined = keep_(std::string(left.text).append(right.text));
    const Tokens tokens = lex(joined).tokens;
    if (tokens.size() != 1) {
        if (uses_) return;
        throw Error(sources_.locationOf(left), fmt::format("## makes '{}', which is not one token", joined));
    }
    left.text = joined;
    left.kind = tokens[0].kind;
    left.inert = false;
}

}  // namespace raytoy::glsl
