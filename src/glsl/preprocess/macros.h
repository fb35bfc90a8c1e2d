#pragma once

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

#include "glsl/sources.h"

namespace raytoy::glsl {

struct Macro {
    /// A view of the word in its definition.
    std::string_view name;
    bool takesArguments = false;
    std::vector<std::string_view> parameters;
    Tokens body;
};

using MacroTable = std::unordered_map<std::string_view, std::shared_ptr<const Macro>>;

/// A word that names a macro, in its definition, in a condition or where it is expanded.
struct MacroUse {
    std::string_view word;
    std::shared_ptr<const Macro> macro;
};

/// Reads what follows `#define`; `line` starts with the macro's name.
Macro parseMacro(std::span<const Token> line, const Sources& sources);

/// Expands macros as C does. It counts the tokens produced, and refuses an expansion that passes the limit.
class MacroExpander {
public:
    /// Gives the next token, or null at the end.
    using Input = std::function<const Token*()>;
    /// Stores text that expansion makes, for as long as the tokens are used.
    using Keep = std::function<std::string_view(std::string)>;

    MacroExpander(const MacroTable& macros, const Sources& sources, Keep keep)
        : macros_(macros), sources_(sources), keep_(std::move(keep)) {}

    /// `input` may change the macro table between tokens.
    void expand(const Input& input, Tokens& output);
    Tokens expand(std::span<const Token> input);

    /// For `#if`: drops each `defined`, and makes its operand inert so that it is looked up instead.
    Tokens expandCondition(std::span<const Token> input);

    /// From now on a malformed call is no error and is expanded as far as it goes, and each use is listed.
    void forgive(std::vector<MacroUse>& uses) { uses_ = &uses; }

    /// Counts tokens against the limit for one shader.
    void charge(size_t tokenCount, const Token& cause);

private:
    class Stream;

    bool expandOne(Token& name, Stream& stream);
    /// Returns nothing if a forgiven call has no end. Its tokens are then put back.
    std::optional<std::vector<Tokens>> readArguments(const Token& name, const Macro& macro, Stream& stream);
    Tokens substitute(const Token& name, const Macro& macro, const std::vector<Tokens>& arguments);
    void paste(Token& left, const Token& right);
    bool isActive(std::string_view name) const;

    const MacroTable& macros_;
    const Sources& sources_;
    Keep keep_;
    /// The macros being expanded, outermost first.
    std::vector<std::string_view> active_;
    /// Null unless mistakes are forgiven.
    std::vector<MacroUse>* uses_ = nullptr;
    size_t charged_ = 0;
    int depth_ = 0;
    bool inCondition_ = false;
};

}  // namespace raytoy::glsl
