#include "render/diagnosis.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/stopwatch.h"
#include "render/controls.h"
#include "render/renderer.h"

namespace raytoy::render {
namespace {

struct UnsetControl {
    const Control* control = nullptr;
    UnsetUniform declaration;

    bool isZero() const { return std::ranges::count(control->initial, 0.0) == std::ssize(control->initial); }
};

/// The controls that have neither a default in the file nor a value from the user.
std::vector<UnsetControl> unsetControls(const Pipeline& pipeline, const Values& values) {
    std::vector<UnsetControl> unset;
    std::set<std::string> given;
    for (const auto& [name, value] : values) given.insert(withoutIndices(name));
    for (const Control& control : pipeline.controls) {
        const std::string name = withoutIndices(control.name);
        for (const Pass& pass : pipeline.project->passes) {
            if (!pass.unsetUniforms.contains(name) || given.contains(name)) continue;
            unset.push_back({&control, pass.unsetUniforms.at(name)});
            break;
        }
    }
    return unset;
}

std::string listOf(std::vector<std::string> names) {
    constexpr size_t mostNamed = 12;
    if (names.size() <= mostNamed) return join(names, ", ");
    const size_t more = names.size() - mostNamed;
    names.resize(mostNamed);
    return fmt::format("{} and {} more", join(names, ", "), more);
}

std::string spelled(const Value& value) {
    return fmt::format("{:g}", fmt::join(value, ","));
}

void warnOfHostValues(const std::vector<UnsetControl>& unset, Diagnostics& warnings) {
    std::vector<std::string> guessed;
    std::vector<std::string> zero;
    SourceLocation place;
    for (const UnsetControl& each : unset) {
        if (!each.declaration.fromHost) continue;
        if (place.file.empty()) place = each.declaration.place;
        // An array of structs is reported under the array's name.
        const std::string name = each.control->name.substr(0, each.control->name.find('['));
        const std::string guess = name == each.control->name
                                      ? fmt::format("{}={}", name, spelled(each.control->initial))
                                      : "the first elements of " + name;
        std::vector<std::string>& list = each.isZero() ? zero : guessed;
        const std::string& entry = each.isZero() ? name : guess;
        if (std::ranges::count(list, entry) == 0) list.push_back(entry);
    }
    std::erase_if(zero, [&](const std::string& name) {
        return std::ranges::count(guessed, "the first elements of " + name) > 0;
    });
    if (place.file.empty()) return;
    std::vector<std::string> parts;
    if (!guessed.empty()) parts.push_back("guesses " + listOf(guessed));
    if (!zero.empty()) parts.push_back(fmt::format("leaves {} at zero", listOf(zero)));
    warnings.push_back(
        warningAt(place, fmt::format("the shader's host program sets uniforms that have no default, so "
                                     "raytoy {}; set them in the panel, use --set, or give them defaults",
                                     join(parts, " and "))));
}

bool followsMouse(Feed feed) {
    return followsPointer(feed) || followsButton(feed);
}

bool guesses(const Pipeline& pipeline, const Values& values, bool (*follows)(Feed)) {
    return std::ranges::any_of(pipeline.controls, [&](const Control& control) {
        return control.guessedFeed && follows(*control.guessedFeed) && !values.contains(control.name);
    });
}

/// What a small test render shows.
struct Look {
    bool flat = true;
    bool notANumber = false;
    bool alphaVaries = false;
    std::array<uint8_t, 3> color{};

    bool operator==(const Look&) const = default;
};

/// Makes small test renders until its time budget is spent.
class Trials {
public:
    Trials(const std::shared_ptr<const Pipeline>& pipeline, const FrameInputs& inputs,
           const SliceBudget& budget)
        : inputs_(inputs), budget_(budget) {
        constexpr int width = 80;
        renderer_.setPipeline(pipeline);
        if (inputs.size.width > width)
            inputs_.size = {width, std::clamp(width * inputs.size.height / inputs.size.width, 2, 2 * width)};
        inputs_.mouse = scaled(inputs.mouse, inputs.size, inputs_.size);
        budget_.keepGoing = [this, &budget](double done) {
            constexpr double mostSeconds = 3;
            return (first_ || spent_.seconds() < mostSeconds) &&
                   (!budget.keepGoing || budget.keepGoing(done));
        };
    }

    const FrameInputs& inputs() const { return inputs_; }

    /// Returns nothing if time ran out, or if a loop does not end.
    std::optional<Look> look(FrameInputs inputs) try {
        renderer_.rewind();
        // Feedback starts from black, and may take a few frames to show anything.
        const int frames = renderer_.pipeline()->feedsBack() ? 4 : 1;
        for (int frame = 0; frame < frames; ++frame) {
            if (frames > 1) inputs.frame = frame;
            if (renderer_.draw(inputs, {.floatPicture = true, .budget = budget_}) == Drawn::Stopped)
                return std::nullopt;
        }
        // The first draw is not timed, because it includes the driver's compile.
        if (std::exchange(first_, false)) spent_.restart();
        return lookOf(renderer_.read(renderer_.picturePass(), 4, SampleType::Float));
    } catch (const Error&) {
        return std::nullopt;
    }

private:
    static Look lookOf(const Image& picture) {
        Look look{.notANumber = true};
        const float* next = picture.at<float>();
        for (size_t pixel = 0; pixel < picture.size().area(); ++pixel, next += 4) {
            std::array<uint8_t, 3> color{};
            std::transform(next, next + 3, color.begin(), [](float part) {
                return static_cast<uint8_t>(std::lround(part > 0 ? std::min(part, 1.0F) * 255 : 0));
            });
            look.notANumber =
                look.notANumber && std::any_of(next, next + 3, [](float part) { return std::isnan(part); });
            look.flat = look.flat && (pixel == 0 || color == look.color);
            look.color = color;
            look.alphaVaries = look.alphaVaries || std::abs(next[3] - picture.at<float>()[3]) > 0.1F;
        }
        return look;
    }

    Renderer renderer_;
    FrameInputs inputs_;
    SliceBudget budget_;
    Stopwatch spent_;
    bool first_ = true;
};

/// Finds out why a picture is one flat colour.
class FlatPicture {
public:
    FlatPicture(const Pipeline& pipeline, Trials& trials, Look look)
        : pipeline_(pipeline), trials_(trials), look_(look) {}

    std::optional<Diagnostic> explain(std::vector<UnsetControl> zeros) {
        const bool fades = changesWithTime();
        // In a picture that fades from one flat colour to another, only detail shows that a control is at
        // fault.
        needsDetail_ = fades;
        if (fades && changesWithTime()) return std::nullopt;
        const bool hasGuesses =
            std::erase_if(zeros, [](const UnsetControl& each) { return !each.isZero(); }) > 0;
        if (std::optional<Diagnostic> found = blameControls(zeros); found || fades) return found;

        const Project& project = *pipeline_.project;
        const SourceLocation file = project.passes.back().fragment.locationOf({});
        const Values& values = trials_.inputs().values;
        if (coversNothing()) {
            return warningAt(
                project.passes.back().vertex.locationOf({}),
                "the quad that this vertex shader makes covers no pixel; check gl_Position, or name "
                "another vertex shader with --vertex FILE or in the panel");
        }
        for (const Input& input : project.passes.back().inputs) {
            const auto* output = std::get_if<PassOutput>(&input.source);
            if (!input.guessed || !output || output->pass + 1 != project.passes.size()) continue;
            return warningAt(file, fmt::format("{0}, and nothing is bound to {1}, so it reads the last "
                                               "frame; pick a source in the panel, or use --texture {1}=FILE",
                                               symptom(), input.uniform));
        }
        if (look_.alphaVaries)
            return warningAt(file, symptom() +
                                       " because the shader draws only into alpha, which the window does not "
                                       "show; multiply the colour by it, or render with --alpha");
        // A shader that is painted with the mouse is meant to start empty.
        needsDetail_ = !guesses(pipeline_, values, followsMouse);
        if ((!needsDetail_ || (pipeline_.uses(followsMouse) && !pipeline_.feedsBack())) &&
            changesWithPointer())
            return warningAt(file, symptom() + " until the pointer feeds " + fedBy(followsMouse) +
                                       "; drag over it, or use --mouse X,Y");
        if (guesses(pipeline_, values, followsCamera))
            return warningAt(file, symptom() + ", and the camera in " + fedBy(followsCamera) +
                                       " is a guess that may miss the scene; drag the picture, or use --set");
        if (hasGuesses && isBlack())
            return warningAt(
                file,
                symptom() + ", perhaps because of a guessed value; set those in the panel, or use --set");
        // Nobody traces rays to get a black picture, unless with values of their own.
        if (!look_.notANumber && !(isBlack() && values.empty() && tracesRays())) return std::nullopt;
        return warningAt(file, symptom() +
                                   "; look for a division by zero, or for sqrt, pow or normalize "
                                   "outside its range, with the inspector or with raytoy probe");
    }

private:
    bool coversNothing() const { return pipeline_.passes.back().quad.coversNothing; }
    bool isBlack() const { return look_.color == std::array<uint8_t, 3>{}; }

    bool tracesRays() const {
        const glsl::Tokens& tokens = pipeline_.project->passes.back().fragment.tokens;
        const auto has = [&](std::string_view word) {
            return std::ranges::any_of(
                tokens, [&](const glsl::Token& token) { return token.is(word) && !token.generated; });
        };
        return has("normalize") && (has("for") || has("while"));
    }

    std::string symptom() const {
        if (coversNothing()) return "the quad covers no pixel";
        return look_.notANumber ? "every pixel is NaN"
               : isBlack()      ? "the picture is black"
                                : "the picture is one flat colour";
    }

    std::string fedBy(bool (*follows)(Feed)) const {
        std::vector<std::string> names;
        for (size_t pass = 0; pass < pipeline_.passes.size(); ++pass) {
            const auto& feeds = pipeline_.project->passes[pass].feeds;
            for (const ActiveUniform& uniform : pipeline_.passes[pass].program->uniforms) {
                const auto fed = feeds.find(uniform.name);
                if (fed != feeds.end() && follows(fed->second.feed) &&
                    std::ranges::count(names, uniform.name) == 0)
                    names.push_back(uniform.name);
            }
        }
        return listOf(names);
    }

    /// Whether these inputs fix the picture. Another flat colour counts only if the picture was black.
    bool mends(const FrameInputs& inputs) {
        const std::optional<Look> look = trials_.look(inputs);
        if (!look || look->notANumber) return false;
        return !look->flat || (!needsDetail_ && (look_.notANumber || (isBlack() && look != look_)));
    }

    /// Tries later times, because a fade from black is flat at first.
    bool changesWithTime() {
        if (!pipeline_.isAnimated()) return false;
        return std::ranges::any_of(std::array{1.37, 9.71}, [&](double later) {
            FrameInputs inputs = trials_.inputs();
            inputs.time += later;
            inputs.frame = frameAt(inputs.time, 60);
            return mends(inputs);
        });
    }

    bool changesWithPointer() {
        FrameInputs inputs = trials_.inputs();
        const Point point = {inputs.size.width * 0.6, inputs.size.height * 0.7};
        inputs.mouse = {point, point, point, true, true};
        return mends(inputs);
    }

    static TypedValue trialValue(const Control& control) {
        const bool counts =
            control.type.scalar == glsl::Scalar::Int || control.type.scalar == glsl::Scalar::Uint;
        return {control.typeName(), Value(control.initial.size(), counts ? 16 : 1)};
    }

    bool mendedBy(const std::vector<UnsetControl>& controls) {
        FrameInputs inputs = trials_.inputs();
        for (const UnsetControl& each : controls)
            inputs.values[each.control->name] = trialValue(*each.control);
        return mends(inputs);
    }

    /// Finds the one control that fixes the picture, or else the smallest set that does.
    std::optional<Diagnostic> blameControls(std::vector<UnsetControl> zeros) {
        constexpr size_t mostTried = 24;
        const auto end = zeros.begin() + static_cast<ptrdiff_t>(std::min(zeros.size(), mostTried));
        const auto alone =
            std::find_if(zeros.begin(), end, [&](const UnsetControl& each) { return mendedBy({each}); });
        if (alone != end) {
            zeros = {*alone};
        } else if (zeros.size() < 2 || !mendedBy(zeros)) {
            return std::nullopt;
        }
        for (size_t index = zeros.size() <= mostTried ? zeros.size() : 0; index-- > 0 && zeros.size() > 2;) {
            std::vector<UnsetControl> fewer = zeros;
            fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(index));
            if (mendedBy(fewer)) zeros = std::move(fewer);
        }
        std::vector<std::string> names;
        names.reserve(zeros.size());
        for (const UnsetControl& each : zeros) names.push_back(each.control->name);
        const Control& first = *zeros[0].control;
        const bool one = names.size() == 1;
        return warningAt(
            zeros[0].declaration.place,
            fmt::format(
                "{} because {} {} left at zero; give {} a default, set {} in the panel, or try --set {}={}",
                symptom(), listOf(names), one ? "is" : "are", one ? "it" : "each", one ? "it" : "them",
                first.name, spelled(trialValue(first).value)));
    }

    const Pipeline& pipeline_;
    Trials& trials_;
    Look look_;
    bool needsDetail_ = false;
};

}  // namespace

bool isFlat(const Image& picture) {
    const uint8_t* first = picture.at();
    for (const uint8_t* pixel = first; pixel < first + picture.byteCount(); pixel += picture.pixelBytes()) {
        if (std::memcmp(pixel, first, picture.pixelBytes()) != 0) return false;
    }
    return true;
}

bool mayBeFlat(const Pipeline& pipeline, const Values& values) {
    return pipeline.passes.back().quad.coversNothing || pipeline.uses(followsMouse) ||
           std::ranges::any_of(pipeline.project->passes.back().inputs, &Input::guessed) ||
           guesses(pipeline, values, followsCamera) || !unsetControls(pipeline, values).empty();
}

Diagnostics diagnose(const std::shared_ptr<const Pipeline>& pipeline, const FrameInputs& given, bool flat,
                     const SliceBudget& budget) {
    // The trials set values of their own, which keyframes must not override.
    FrameInputs inputs = given;
    inputs.values = animatedValues(given.values, *given.animation, pipeline->controls, given.time);
    inputs.animation = noAnimation();
    const Project& project = *pipeline->project;
    const std::vector<UnsetControl> unset = unsetControls(*pipeline, inputs.values);
    Diagnostics warnings;
    if (flat) {
        Trials trials(pipeline, inputs, budget);
        const std::optional<Look> look = trials.look(trials.inputs());
        const std::optional<Diagnostic> cause =
            look && look->flat ? FlatPicture(*pipeline, trials, *look).explain(unset) : std::nullopt;
        if (cause) warnings.push_back(*cause);
    }
    warnOfHostValues(unset, warnings);
    if (project.sizeInText && project.sizeInText != inputs.size) {
        warnings.push_back(
            warningAt(project.passes.back().fragment.locationOf({}),
                      fmt::format("the shader has the size {0}x{1} in its text and no uniform for it, so any "
                                  "other size cuts the picture; use --size {0}x{1}",
                                  project.sizeInText->width, project.sizeInText->height)));
    }
    project.sources->addSourceLines(warnings);
    return warnings;
}

}  // namespace raytoy::render
