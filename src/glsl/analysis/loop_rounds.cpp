#include <algorithm>

#include "glsl/analysis/loops.h"
#include "glsl/instrument/loop_guard.h"

namespace raytoy::glsl {

std::optional<SourceLocation> loopThatMayPass(const Code& code, int rounds) {
    const Outline outline(code);
    const std::vector<const Statement*> loops = userLoops(code, outline);
    if (loops.empty()) return std::nullopt;
    // The upper bound on each function's iterations. A function called before its definition has none.
    std::map<std::string_view, double> roundsOf;
    auto next = loops.begin();
    for (const Function& function : outline.functions) {
        if (function.body.empty()) continue;
        double total = 0;
        const Statement* latest = loops.front();
        // For each enclosing loop: its last token, and how often its body runs.
        std::vector<std::pair<size_t, double>> around = {{nowhere, 1}};
        for (size_t index = function.body.begin; index < function.body.end; ++index) {
            while (index >= around.back().first) around.pop_back();
            if (next != loops.end() && (*next)->range.begin == index) {
                latest = *next++;
                const double count = mostRounds(code, outline, *latest).value_or(rounds);
                around.emplace_back(latest->range.end, around.back().second * (count + 1));
                total += around.back().second;
            } else if (code.has(index + 1, "(") && outline.definition(code.tokens[index].text)) {
                const auto known = roundsOf.find(code.tokens[index].text);
                total += around.back().second * (known == roundsOf.end() ? rounds : known->second);
            }
            if (total >= rounds) return code.locationOf(code.tokens[latest->range.begin]);
        }
        double& most = roundsOf[code.tokens[function.name].text];
        most = std::max(most, total);
    }
    return std::nullopt;
}

}  // namespace raytoy::glsl
