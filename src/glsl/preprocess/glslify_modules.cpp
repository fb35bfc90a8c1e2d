#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/stated_limits.h"
#include "glsl/analysis/outline.h"
#include "glsl/preprocess/glslify.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// `#ff8000` as a vec3 and `#ff800080` as a vec4, as glslify-hex has it. Empty for other text.
std::string hexColor(std::string_view digits) {
    if (digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) return {};
    const size_t width = digits.size() > 4 ? 2 : 1;
    const size_t count = digits.size() / width;
    if (digits.size() % width != 0 || (count != 3 && count != 4)) return {};
    std::vector<std::string> parts;
    for (size_t part = 0; part < count; ++part)
        parts.push_back(fmt::format("0x{}", digits.substr(part * width, width)));
    return fmt::format("(vec{}({}) / float({}))", count, join(parts, ", "), width == 2 ? 255 : 15);
}

void replaceHexColors(Code& code) {
    Edits edits(code);
    for (size_t index = 0; index + 1 < code.tokens.size(); ++index) {
        const std::string color = code.has(index, "#") ? hexColor(code.tokens[index + 1].text) : "";
        if (color.empty()) continue;
        edits.replace(index, color);
        edits.replace(index + 1, "");
    }
    code = edits.apply();
}

}  // namespace

class Modules::Linker {
public:
    Linker(const Modules& modules, Code& code)
        : modules_(modules), code_(code), outline_(code), names_(modules.modules_.size()) {}

    Tokens link() {
        for (const Function& function : outline_.functions) claim(function.name);
        for (const Declaration& declaration : outline_.declarations) {
            if (declaration.scope != Scope::Global) continue;
            if (isShared(declaration)) {
                dropRepeats(declaration);
            } else {
                for (const Declarator& each : declaration.declarators) claim(each.name);
            }
        }
        std::set<size_t> members;
        for (const Struct& type : outline_.structs) {
            if (!outline_.functionAround(type.name)) claim(type.name);
            for (const Declaration& member : type.members) {
                for (const Declarator& each : member.declarators) members.insert(each.name);
            }
        }
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (dropped_.contains(index)) continue;
            const Token& token = code_.tokens[index];
            if (code_.has(index - 1, ".") || members.contains(index)) {
                linked_.push_back(token);
            } else {
                add(token, moduleAt(index), token, 0);
            }
        }
        return std::move(linked_);
    }

private:
    Id moduleAt(size_t index) const { return std::prev(modules_.runs_.upper_bound(index))->second; }

    void claim(size_t index) {
        const Id module = moduleAt(index);
        const std::string_view name = code_.tokens[index].text;
        if (module != 0 && !names_[module].contains(name))
            names_[module][name] = code_.keep(fmt::format("{}{}_{}", modulePrefix, module, name));
    }

    /// Whether the host or the other stage refers to the declaration by name, so that it cannot be renamed.
    bool isShared(const Declaration& declaration) const {
        constexpr std::string_view words[] = {"uniform", "varying", "attribute", "in", "out"};
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return outline_.has(declaration, word); });
    }

    /// Removes duplicate declarations, because each module may declare the uniforms that it needs.
    void dropRepeats(const Declaration& declaration) {
        const auto drop = [&](Range range) {
            for (size_t index = range.begin; index < range.end; ++index) dropped_.insert(index);
        };
        bool keptOne = false;
        for (const Declarator& each : declaration.declarators) {
            const std::optional<Variable> first = outline_.global(code_.tokens[each.name].text);
            const bool repeats = first && moduleAt(first->declarator->name) != moduleAt(each.name) &&
                                 isShared(*first->declaration) &&
                                 outline_.typeOf(*first->declaration) == outline_.typeOf(declaration);
            if (repeats) drop({each.name, each.end});
            if ((repeats || !keptOne) && code_.has(each.name - 1, ",")) dropped_.insert(each.name - 1);
            keptOne = keptOne || !repeats;
        }
        if (!keptOne) drop(declaration.range);
    }

    /// Appends what `token` resolves to in module `id`, with the source location of `use`.
    void add(Token token, Id id, const Token& use, int depth) {
        if (depth > limits::nesting || linked_.size() > limits::tokens)
            throw Error(code_.locationOf(use),
                        fmt::format("the modules define '{}' by itself, or by too much", use.text));
        const Module& module = modules_.modules_[id];
        if (const auto mapped = module.mappings.find(token.text); mapped != module.mappings.end()) {
            for (const Token& each : mapped->second) add(each, module.parent, use, depth + 1);
        } else if (const auto required = module.required.find(token.text);
                   required != module.required.end()) {
            const Tokens& exported = modules_.modules_[required->second].exported;
            if (exported.empty()) {
                throw Error(code_.locationOf(use),
                            fmt::format("the module required as '{}' has no #pragma glslify: export(...)",
                                        token.text));
            }
            for (const Token& each : exported) add(each, required->second, use, depth + 1);
        } else {
            if (const auto own = names_[id].find(token.text); own != names_[id].end())
                token.text = own->second;
            token.moveTo(use);
            token.startsLine = use.startsLine;
            token.spaceBefore = use.spaceBefore;
            linked_.push_back(token);
        }
    }

    const Modules& modules_;
    Code& code_;
    const Outline outline_;
    /// For each module, the new names of its globals.
    std::vector<std::map<std::string_view, std::string_view>> names_;
    std::set<size_t> dropped_;
    Tokens linked_;
};

std::optional<Modules::Id> Modules::require(Id parent, const GlslifyPragma& pragma, FileId file) {
    // The parent is part of the key, because mappings refer to names in the requiring file.
    std::string key = fmt::format("{} {}", file, pragma.mappings.empty() ? 0 : parent);
    for (const auto& [name, value] : pragma.mappings) {
        key += fmt::format(",{}=", name);
        for (const Token& token : value) key.append(" ").append(token.text);
    }
    const auto [known, isNew] = idByKey_.try_emplace(key, modules_.size());
    if (isNew) modules_.push_back({parent, {pragma.mappings.begin(), pragma.mappings.end()}});
    if (!pragma.name.text.empty()) modules_[parent].required[pragma.name.text] = known->second;
    return isNew ? std::optional(known->second) : std::nullopt;
}

void Modules::setExport(Id module, Tokens symbol) {
    modules_[module].exported = std::move(symbol);
}

void Modules::resume(Id module, size_t index) {
    runs_[index] = module;
}

void Modules::link(Code& code) const {
    if (modules_.size() > 1) code.tokens = Linker(*this, code).link();
    if (isUsed_) replaceHexColors(code);
}

}  // namespace raytoy::glsl
