#include "glsl/minify/minify.h"

#include "glsl/minify/names.h"
#include "glsl/minify/rewrites.h"
#include "glsl/minify/tree_reader.h"

namespace raytoy::glsl {
namespace minifier {
namespace {

void rewriteUntilSettled(Program& program, bool inlinesBodies, const MinifyOptions& options) {
    constexpr int mostRounds = 24;
    bool changed = true;
    for (int round = 0; round < mostRounds && changed && !options.isCancelled(); ++round) {
        orderGlobals(program);
        dropConst(program);
        const EffectTable effects(program);
        changed = simplifyExpressions(program, effects);
        for (const auto rewrite :
             {simplifyStatements, inlineLocals, dropUnreadVariables, inlineConstantGlobals})
            changed = rewrite(program, effects) || changed;
        // These two move code between functions, after which the effects have to be worked out again.
        orderGlobals(program);
        changed = dropParameters(program, EffectTable(program)) || changed;
        orderGlobals(program);
        changed = inlineFunctions(program, EffectTable(program), inlinesBodies) || changed;
    }
    orderGlobals(program);
}

/// Some rewrites shorten the text and yet may pack worse, so each is tried both ways.
class VariantChooser {
public:
    explicit VariantChooser(const MinifyOptions& options) : options_(options) {}

    void tryVariants(Program program) {
        for (const bool inlinesBodies : {false, true}) {
            rewriteUntilSettled(program, inlinesBodies, options_);
            Program reusing = program;
            reuseVariables(reusing, EffectTable(reusing));
            rewriteUntilSettled(reusing, false, options_);
            for (const Program* variant : {&program, &reusing}) {
                consider(*variant, false, true);
                consider(*variant, true, true);
            }
        }
    }

    void consider(Program program, bool groups, bool usesCommas) {
        if (groups) groupDeclarations(program);
        if (options_.rewrites) joinStatements(program, usesCommas);
        dropConversions(program);
        NameChooser names(program, layOut(program));
        const std::string text = names.text();
        // Of two that pack almost alike, the shorter is better.
        constexpr double weightOfLength = 0.05;
        const double cost = static_cast<double>(options_.packedSize(text)) +
                            weightOfLength * static_cast<double>(text.size());
        if (best_ && cost >= cost_) return;
        best_.emplace(std::move(names));
        cost_ = cost;
    }

    std::string finish() {
        best_->makeRepetitive(2);
        best_->makeSmallest(options_);
        return best_->text();
    }

private:
    const MinifyOptions& options_;
    std::optional<NameChooser> best_;
    double cost_ = 0;
};

}  // namespace
}  // namespace minifier

std::optional<std::string> minify(const Code& code, const MinifyOptions& options) {
    std::optional<minifier::Program> program = minifier::readProgram(code, options);
    if (!program) return std::nullopt;
    minifier::orderGlobals(*program);
    minifier::VariantChooser chooser(options);
    options.rewrites ? chooser.tryVariants(std::move(*program))
                     : chooser.consider(std::move(*program), false, false);
    return chooser.finish();
}

std::string withoutSpaces(const Code& code) {
    return minifier::compactText(code.tokens);
}

}  // namespace raytoy::glsl
