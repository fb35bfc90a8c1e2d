#include "dialects/host_declarations.h"

#include <set>
#include <unordered_set>

#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

std::vector<const HostDeclaration*> firstOfEachName(const HostDeclarations& declarations) {
    std::vector<const HostDeclaration*> firsts;
    std::set<std::string_view> names;
    for (const HostDeclaration& each : declarations) {
        if (names.insert(each.name).second) firsts.push_back(&each);
    }
    return firsts;
}

}  // namespace

glsl::Code withHostDeclarations(const glsl::Code& code, const HostDeclarations& declarations) {
    const glsl::Outline outline(code, glsl::Outline::Extent::Globals);
    std::unordered_set<std::string_view> mentioned;
    for (const glsl::Token& token : code.tokens) mentioned.insert(token.text);
    std::vector<const HostDeclaration*> needed = firstOfEachName(declarations);
    for (size_t index = needed.size(); index-- > 0;) {
        const HostDeclaration& each = *needed[index];
        if (outline.global(each.name) || outline.definition(each.name) ||
            !(each.always || mentioned.contains(each.name))) {
            needed[index] = nullptr;
            continue;
        }
        for (const glsl::Token& token : glsl::lex(each.text).tokens) mentioned.insert(token.text);
    }
    glsl::Edits edits(code);
    for (const HostDeclaration* each : needed) {
        if (each) edits.prepend(each->text);
    }
    return edits.apply();
}

std::string declarationsText(const HostDeclarations& declarations) {
    std::string text;
    for (const HostDeclaration* each : firstOfEachName(declarations)) text += each->text + "\n";
    return text;
}

}  // namespace raytoy::dialects
