#include "convert/conversion.h"

#include <fmt/format.h>

#include "base/attempt.h"
#include "convert/comparison.h"
#include "convert/page_form.h"
#include "convert/shadertoy_form.h"
#include "io/zlib_compressor.h"

namespace raytoy::convert {
namespace {

/// A picture is the same if at most `share` of its pixels differ by more than `levels`.
struct Tolerance {
    int levels = 0;
    double share = 0;
};

/// A driver may round reordered code differently, which moves a few pixels of an edge.
constexpr Tolerance minifiedTolerance = {2, 0.002};
/// Constants and interpolation in the shader round differently too.
constexpr Tolerance rewrittenTolerance = {8, 0.05};

/// Tries the ways to make a form in turn, and keeps the one that draws most like the original.
class Trials {
public:
    Trials(const Original& original, const render::ContextSource& context, Tolerance tolerance)
        : original_(original), context_(context), tolerance_(tolerance), pictures_(original, context) {}

    bool isDone() const { return best_ && difference_ <= tolerance_.share; }

    void tryShadertoy() {
        Conversion conversion = shadertoyForm(original_);
        const Reopened reopened(original_, conversion, ".json", context_);
        compare(std::move(conversion), reopened);
    }

    void tryFiles(CodeStyle style, std::optional<bool> rewrites) {
        if (isDone() || original_.isCancelled()) return;
        std::optional<Candidate> candidate;
        refusal_ = attempt([&] { candidate = filesOf(original_, style, rewrites); });
        if (!candidate) return;
        for (Conversion* conversion : {&candidate->bare, &candidate->wired}) {
            const Reopened reopened(original_, *conversion, ".glsl", context_);
            const bool isFed = reopened.isFedAs(candidate->expected);
            if (conversion == &candidate->bare && !(isFed && reopened.isConnectedAs(candidate->expected)))
                continue;
            if (isFed || style == CodeStyle::Folded)
                compare(std::move(*conversion), reopened, style < CodeStyle::Core);
            return;
        }
    }

    Conversion result(bool mustMatch) {
        const SourceLocation file = original_.project().passes.back().fragment.locationOf({});
        if (original_.isCancelled()) throw Error("the export was cancelled");
        if (!best_ && !refusal_.empty()) throw Error(refusal_);
        if (!best_) throw Error(file, "the exported code does not work, so nothing is written: " + failure_);
        const std::string difference =
            fmt::format("draws {:.2g}% of the pixels differently", 100 * difference_);
        if (!isDone() && mustMatch)
            throw Error(file, fmt::format("even the most careful minified form {}, so nothing is written",
                                          difference));
        if (!isDone()) {
            best_->warnings.push_back(
                warningAt(file, fmt::format("the export {}; hashes and fine detail magnify rounding, and "
                                            "what GLSL leaves undefined differs between programs",
                                            difference)));
        }
        return std::move(*best_);
    }

private:
    /// A control that is not set need not show in the picture.
    bool keepsDefaults(const render::Pipeline& exported) const {
        return std::ranges::all_of(exported.controls, [&](const Control& control) {
            const Control* own = findControl(original_.pipeline->controls, control.name);
            const auto isSame = [](double left, double right) {
                return static_cast<float>(left) == static_cast<float>(right);
            };
            return !own || control.guessedFeed || own->kind == ControlKind::Camera ||
                   std::ranges::equal(own->valueIn(original_.values), control.initial, isSame);
        });
    }

    /// With `mayBeGuessed`, the code leaves some defaults to raytoy's guesses.
    void compare(Conversion conversion, const Reopened& reopened, bool mayBeGuessed = false) {
        std::shared_ptr<const render::Pipeline> pipeline;
        for (const Diagnostic& fault : attempt([&] { pipeline = reopened.build(); })) {
            if (fault.severity != Severity::Error) continue;
            failure_ = fmt::format("{}, in: {}", fault.message, trim(fault.sourceLine).substr(0, 200));
            break;
        }
        if (!pipeline || (mayBeGuessed && !keepsDefaults(*pipeline))) return;
        const double difference = pictures_.differenceOf(pipeline, tolerance_.levels);
        if (best_ && difference >= difference_) return;
        best_ = std::move(conversion);
        difference_ = difference;
    }

    const Original& original_;
    const render::ContextSource& context_;
    const Tolerance tolerance_;
    PictureComparison pictures_;
    std::optional<Conversion> best_;
    double difference_ = 1;
    /// Why the last attempt gave no code, and why the last code did not compile.
    Diagnostics refusal_;
    std::string failure_;
};

Conversion checkedConversion(const Original& original, ShaderForm form,
                             const render::ContextSource& context) {
    if (form == ShaderForm::Html) return pageForm(original);
    Trials trials(original, context, form == ShaderForm::Min ? minifiedTolerance : rewrittenTolerance);
    if (form == ShaderForm::Shadertoy) {
        trials.tryShadertoy();
    } else if (form == ShaderForm::Glsl) {
        for (const CodeStyle style : {CodeStyle::Core, CodeStyle::Folded})
            trials.tryFiles(style, std::nullopt);
    } else {
        for (const bool rewrites : {true, false}) {
            for (const CodeStyle style :
                 {CodeStyle::Own, CodeStyle::OwnAnnotated, CodeStyle::Core, CodeStyle::Folded}) {
                if (style >= CodeStyle::Core || canKeepLanguage(original.project()))
                    trials.tryFiles(style, rewrites);
            }
        }
    }
    return trials.result(form == ShaderForm::Min);
}

}  // namespace

Conversion convertShader(const Original& original, ShaderForm form,
                         const render::ContextSource& context) try {
    Conversion conversion = checkedConversion(original, form, context);
    original.loaded.sources->addSourceLines(conversion.warnings);
    return conversion;
} catch (const Error& error) {
    Diagnostics faults = error.diagnostics();
    original.loaded.sources->addSourceLines(faults);
    throw Error(faults);
}

TextSize minifiedSize(const Original& original) {
    return sizeOf(
        filesOf(original, canKeepLanguage(original.project()) ? CodeStyle::Own : CodeStyle::Core, true, false)
            .bare.parts);
}

TextSize sizeOf(const std::vector<TextPart>& parts) {
    std::string all;
    for (const TextPart& part : parts) all += part.text;
    constexpr size_t zlibFrame = 6;
    return {all.size(), io::ZlibCompressor(12).compress(all).size() - zlibFrame};
}

}  // namespace raytoy::convert
