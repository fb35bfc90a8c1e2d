#include "convert/uniform_binding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "convert/expressions.h"
#include "convert/original.h"
#include "glsl/analysis/uniforms.h"
#include "glsl/export/globals.h"
#include "render/uniform_setter.h"

namespace raytoy::convert {
namespace {

struct SiteUniform {
    std::string_view type;
    std::string_view name;
    Feed feed;
};

constexpr std::array<SiteUniform, 10> siteUniforms = {{{"vec3", "iResolution", Feed::Resolution},
                                                       {"float", "iTime", Feed::Time},
                                                       {"float", "iTimeDelta", Feed::TimeDelta},
                                                       {"float", "iFrameRate", Feed::FrameRate},
                                                       {"int", "iFrame", Feed::Frame},
                                                       {"vec4", "iMouse", Feed::DragAndPress},
                                                       {"vec4", "iDate", Feed::Calendar},
                                                       {"float", "iSampleRate", Feed::SampleRate},
                                                       {"vec3[4]", "iChannelResolution", Feed::InputSize},
                                                       {"float[4]", "iChannelTime", Feed::InputTime}}};

std::string annotationText(const glsl::Annotation& note) {
    std::vector<std::string> parts;
    if (note.range) parts.push_back(fmt::format("@range {}", fmt::join(*note.range, " ")));
    if (note.range && note.step > 0) parts.push_back(fmt::format("@step {}", note.step));
    if (note.color) parts.emplace_back("@color");
    if (const std::string words = note.tooltip.empty() ? note.label : note.tooltip; !words.empty())
        parts.push_back(" " + replaceAll(replaceAll(replaceAll(words, "\n", " "), "\r", ""), "@", "at "));
    return std::string(trim(replaceAll(join(parts, " "), "\\", "/")));
}

class UniformBinder {
public:
    UniformBinder(const Original& original, size_t pass, const glsl::Code& stage, const BindingStyle& style)
        : original_(original),
          pass_(pass),
          style_(style),
          globals_(stage),
          edits_(stage),
          values_(render::controlValues(*original.pipeline, pass, original.values)),
          camera_(findControl(original.pipeline->controls, camera::uniformName)) {}

    BoundStage run() {
        std::vector<std::pair<const glsl::Global*, Binding>> uniforms;
        bool computes = style_.computesFeeds;
        for (const glsl::Global& global : globals_.all) {
            const glsl::Symbol* symbol = globals_.symbolOf(global);
            const bool isBlock =
                globals_.code.has(global.type + 1, "{") && !globals_.code.has(global.type, "struct");
            if (!symbol || symbol->storage != "uniform" || isBlock ||
                symbol->type.kind == glsl::ValueType::Kind::Opaque)
                continue;
            Binding binding;
            binding.text = valueOf(std::string(symbol->name), symbol->type, binding);
            computes = computes || (needsComputing(*symbol, binding) && binding.changes);
            uniforms.emplace_back(&global, std::move(binding));
        }
        for (const auto& [global, binding] : uniforms) {
            const glsl::Symbol& symbol = *globals_.symbolOf(*global);
            if (isSites(symbol, binding)) {
                // It moves to the top, before all that is computed from it.
                if (computes) edits_.remove(global->range);
                continue;
            }
            const bool isInTheWay = computes && shadertoyUniformNames().contains(symbol.name);
            isInTheWay || needsComputing(symbol, binding) ? compute(*global, binding, isInTheWay)
                                                          : keep(*global, binding);
        }
        for (const SiteUniform& uniform : siteUniforms) {
            const size_t brackets = std::min(uniform.type.find('['), uniform.type.size());
            if (computes)
                edits_.prepend(fmt::format("uniform {} {}{};", uniform.type.substr(0, brackets), uniform.name,
                                           uniform.type.substr(brackets)));
        }
        edits_.prepend(functions_);
        result_.code = edits_.apply();
        return std::move(result_);
    }

private:
    /// What one uniform gets, with all its elements and members.
    struct Binding {
        std::string text;
        /// The functions that the text calls.
        std::string functions;
        const FedUniform* fed = nullptr;
        /// The text is not constant.
        bool changes = false;
        bool hasKeys = false;
        /// Some value is not the one that the shader starts with.
        bool isSet = false;
        bool isCamera = false;
    };

    std::string valueOf(const std::string& name, const glsl::ValueType& type, Binding& binding) const {
        std::vector<std::string> parts;
        if (type.isArray()) {
            for (int index = 0; index < type.length(); ++index)
                parts.push_back(valueOf(fmt::format("{}[{}]", name, index), type.element(), binding));
        } else if (type.definition != glsl::noSymbol) {
            for (const glsl::SymbolId id : globals_.analysis[type.definition].members)
                parts.push_back(valueOf(fmt::format("{}.{}", name, globals_.analysis[id].name),
                                        globals_.analysis[id].type, binding));
        } else {
            return partOf(name, type.shape, binding);
        }
        return fmt::format("{}({})", glsl::typeName(type), join(parts, ", "));
    }

    std::string partOf(const std::string& name, const glsl::Type& type, Binding& binding) const {
        if (const FedUniform* fed = feedOf(original_, pass_, name)) {
            if (followsCamera(fed->feed) && camera_ && keysOf(original_, *camera_)) {
                throw Error(placeOf(original_.project().passes[pass_], name),
                            fmt::format("the camera's keyframes can be exported for iCamera, but not for "
                                        "'{}'; a web page can hold them",
                                        name));
            }
            std::string text = expressionOfFeed(original_, pass_, *fed, type, style_.resolution);
            binding.fed = fed;
            binding.changes = binding.changes || text.find("textureSize") != std::string::npos ||
                              std::ranges::any_of(siteUniforms, [&](const SiteUniform& each) {
                                  return text.find(each.name) != std::string::npos;
                              });
            return text;
        }
        const Control* control = findControl(original_.pipeline->controls, name);
        binding.isCamera = binding.isCamera || (control && control->kind == ControlKind::Camera);
        if (const Automation* keys = control ? keysOf(original_, *control) : nullptr) {
            binding.changes = binding.hasKeys = true;
            return expressionOfKeys(*control, *keys, binding.functions);
        }
        binding.isSet =
            binding.isSet ||
            (control && (control->valueIn(original_.values) != control->initial || control->guessedFeed));
        return literalOf(
            type, values_.contains(name) ? values_.at(name) : Value(static_cast<size_t>(type.components())));
    }

    /// Whether it is one of Shadertoy's uniforms, and means the same.
    bool isSites(const glsl::Symbol& symbol, const Binding& binding) const {
        const auto site = std::ranges::find(siteUniforms, symbol.name, &SiteUniform::name);
        return site != siteUniforms.end() && binding.fed && binding.fed->feed == site->feed &&
               glsl::typeName(symbol.type) == site->type &&
               (site->feed != Feed::Resolution || style_.resolution == site->name);
    }

    bool needsComputing(const glsl::Symbol& symbol, const Binding& binding) const {
        if (binding.hasKeys || (binding.isCamera && binding.isSet)) return true;
        if (!binding.fed) return style_.fixesControls;
        const Feed feed = binding.fed->feed;
        const bool cameraHasMoved =
            followsCamera(feed) && camera_ && camera_->valueIn(original_.values) != camera_->initial;
        return !isSites(symbol, binding) &&
               (style_.computesFeeds || cameraHasMoved ||
                !(isFedByName(symbol, *binding.fed) || isNameable(symbol, feed)));
    }

    /// Whether raytoy feeds it in every dialect.
    static bool isFedByName(const glsl::Symbol& symbol, const FedUniform& fed) {
        const auto site = std::ranges::find(siteUniforms, symbol.name, &SiteUniform::name);
        return site != siteUniforms.end()
                   ? site->feed == fed.feed
                   : fed.feed == Feed::InputSize && symbol.name == fed.input + "Resolution";
    }

    static bool isNameable(const glsl::Symbol& symbol, Feed feed) {
        return symbol.type.isNumeric() && feedNamed(feedName(feed)) && feedFits(feed, symbol.type.shape);
    }

    /// From the `=` on, or empty and at the semicolon.
    glsl::Range initializerOf(const glsl::Global& global) const {
        size_t begin = globals_.symbolOf(global)->token;
        while (begin + 1 < global.range.end && !globals_.code.has(begin, "=")) ++begin;
        return {begin, global.range.end - 1};
    }

    void initialize(const glsl::Global& global, const Binding& binding) {
        const glsl::Range written = initializerOf(global);
        if (!written.empty() && !binding.isSet && !binding.fed && !binding.hasKeys) return;
        edits_.remove(written);
        edits_.insertBefore(written.end, "= " + binding.text);
    }

    void keep(const glsl::Global& global, const Binding& binding) {
        const glsl::Symbol& symbol = *globals_.symbolOf(global);
        const std::string name(symbol.name);
        if (binding.fed && !isFedByName(symbol, *binding.fed)) {
            const camera::Rest& rest = original_.project().camera;
            const auto point = [&](const std::array<double, 3>& at) {
                return fmt::format("{} {} {}", at[0], at[1], (rest.leftHanded ? -at[2] : at[2]) + 0.0);
            };
            result_.feedAnnotations[name] = fmt::format("@feed {}", feedName(binding.fed->feed));
            if (followsCamera(binding.fed->feed))
                result_.feedAnnotations[name] +=
                    fmt::format(" @eye {} @target {}", point(rest.eye), point(rest.target));
        }
        if (binding.fed || binding.isCamera || name.starts_with("raytoy_")) return;
        if (shadertoyUniformNames().contains(name))
            result_.feedAnnotations[name] = fmt::format("@feed {}", noFeed);
        if (const auto& notes = original_.project().annotations; notes.contains(name))
            result_.controlAnnotations[name] = annotationText(notes.at(name));
        if (style_.initializesAll || binding.isSet) initialize(global, binding);
    }

    /// A browser refuses a constant index that is out of range, even where it is never reached.
    bool isInIndex(glsl::SymbolId uniform) const {
        int depth = 0;
        for (size_t index = 0; index < globals_.symbolAt.size(); ++index) {
            depth += globals_.code.has(index, "[") ? 1 : globals_.code.has(index, "]") ? -1 : 0;
            if (depth > 0 && globals_.symbolAt[index] == uniform) return true;
        }
        return false;
    }

    void compute(const glsl::Global& global, const Binding& binding, bool isInTheWay) {
        const glsl::Symbol& symbol = *globals_.symbolOf(global);
        // A sampler may be declared after the uniform, so its size is asked for where that is used.
        const bool isShort = binding.text.find_first_of(" (") == std::string::npos;
        const bool isInlined = binding.fed && binding.changes &&
                               (isShort || binding.text.find("textureSize") != std::string::npos);
        for (const size_t use : globals_.tokensOf(global.symbols.back())) {
            if (isInlined && use != symbol.token)
                edits_.replace(use, isShort ? binding.text : "(" + binding.text + ")");
            if (!isInlined && isInTheWay) edits_.replace(use, glsl::displacedName(symbol.name));
        }
        if (isInlined) return edits_.remove(global.range);
        functions_ += binding.functions;
        edits_.replace(global.range.begin,
                       binding.changes || isInIndex(global.symbols.back()) ? "" : "const");
        edits_.remove({global.range.begin + 1, global.type});
        initialize(global, binding);
    }

    const Original& original_;
    const size_t pass_;
    const BindingStyle& style_;
    const glsl::Globals globals_;
    glsl::Edits edits_;
    const glsl::UniformDefaults values_;
    const Control* camera_;
    std::string functions_;
    BoundStage result_;
};

}  // namespace

const std::set<std::string_view>& shadertoyUniformNames() {
    static const std::set<std::string_view> names = [] {
        std::set<std::string_view> all;
        for (const SiteUniform& uniform : siteUniforms) all.insert(uniform.name);
        return all;
    }();
    return names;
}

BoundStage bindUniforms(const Original& original, size_t pass, const glsl::Code& stage,
                        const BindingStyle& style) {
    return UniformBinder(original, pass, stage, style).run();
}

}  // namespace raytoy::convert
