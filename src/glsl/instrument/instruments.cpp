#include "glsl/instrument/instruments.h"

#include <fmt/format.h>

#include "glsl/analysis/loops.h"
#include "glsl/instrument/value_layout.h"

namespace raytoy::glsl {
namespace {

constexpr std::string_view wordRecorder = R"(uvec4 raytoy_summary = uvec4(0);
uvec4 raytoy_kept = uvec4(0);
int raytoy_words = 0;
void raytoy_word(int component, uint bits) {
raytoy_kept += bits * uvec4(equal(ivec4(raytoy_words++ - raytoy_question.x), ivec4(0, 1, 2, 3)));
bool wanted = raytoy_question.z < 0 || raytoy_question.z == int(raytoy_summary.x);
if (wanted && component == raytoy_question.y) raytoy_summary.zw = uvec2(bits, 1);
})";

}  // namespace

Code countRounds(const Code& code, std::vector<SourceLocation>& loops) {
    const Outline outline(code);
    Edits edits(code);
    keepDiscardedPixels(edits, code);
    edits.prepend("int raytoy_rounds = 0;");
    for (const Statement* loop : userLoops(code, outline)) {
        loops.push_back(code.locationOf(code.tokens[loop->range.begin]));
        startEachRound(edits, code, *loop,
                       fmt::format("raytoy_rounds += int(!raytoy_discarded && (raytoy_question.y == 0 || "
                                   "raytoy_question.y == {}));",
                                   loops.size()));
    }
    return edits.apply();
}

Code recordWatch(const Code& code, std::vector<ValueLayout>& layouts) {
    Edits edits(code);
    keepDiscardedPixels(edits, code);
    edits.prepend(wordRecorder);
    addRecorders(edits, code,
                 [&](const std::string& type, const std::string& statements, ValueLayout layout) {
                     layouts.push_back(std::move(layout));
                     return fmt::format(
                         "void raytoy_watch({} raytoy_value) {{ if (raytoy_discarded) return;\n{}"
                         "raytoy_summary.xy = uvec2(raytoy_summary.x + 1u, {}); }}\n",
                         type, statements, layouts.size() - 1);
                 });
    return edits.apply();
}

}  // namespace raytoy::glsl
