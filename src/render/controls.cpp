#include "render/controls.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "project/camera.h"

namespace raytoy::render {
namespace {

/// One pass's uniform declarations, with their positions in source order.
class Declarations {
public:
    explicit Declarations(const Pass& pass) : all_(glsl::declaredUniforms(pass.fragment)) {
        for (glsl::Uniform& uniform : glsl::declaredUniforms(pass.vertex)) all_.push_back(std::move(uniform));
        for (size_t index = 0; index < all_.size(); ++index) indexByName_.emplace(all_[index].name, index);
    }

    /// A sort key: the uniform's position, then its array indices and its members' positions in turn.
    std::vector<size_t> orderOf(const std::string& name) const {
        std::vector<size_t> order;
        std::string prefix;
        for (const std::string_view part : split(name, '.')) {
            const std::vector<std::string_view> pieces = split(part, '[');
            prefix += (prefix.empty() ? "" : ".") + std::string(pieces[0]);
            const auto found = indexByName_.find(prefix);
            order.push_back(found == indexByName_.end() ? all_.size() : found->second);
            for (size_t index = 1; index < pieces.size(); ++index)
                order.push_back(std::stoul(std::string(pieces[index])));
        }
        return order;
    }

    const glsl::Uniform* find(const std::string& name) const {
        const auto found = indexByName_.find(withoutIndices(name));
        return found == indexByName_.end() ? nullptr : &all_[found->second];
    }

    const std::vector<glsl::Uniform>& all() const { return all_; }

private:
    std::vector<glsl::Uniform> all_;
    std::map<std::string, size_t> indexByName_;
};

void warnOfAnnotation(const Control& control, const SourceLocation& place, Diagnostics& warnings) {
    std::vector<std::string> faults = control.annotation.faults;
    if (control.annotation.color && control.kind != ControlKind::Color)
        faults.emplace_back("@color needs a vec3 or a vec4");
    if (control.annotation.direction && control.kind != ControlKind::Direction)
        faults.emplace_back("@direction needs a vec3");
    if (!control.annotation.choices.empty() && control.kind != ControlKind::Choice) {
        faults.emplace_back("@choice needs a single number");
    }
    for (const std::string& fault : faults) addUnique(warnings, {warningAt(place, fault)});
}

void warnIfUnbound(const Pass& pass, const std::string& sampler, SourceLocation place,
                   Diagnostics& warnings) {
    const Input* input = pass.input(sampler);
    const auto* media = input ? std::get_if<Media>(&input->source) : nullptr;
    if (media ? !input->guessed : input && !std::holds_alternative<Unbound>(input->source)) return;
    const auto& tokens = pass.fragment.tokens;
    const auto use = std::find_if(tokens.begin(), tokens.end(), [&](const glsl::Token& token) {
        return token.is(sampler) && !token.generated && token.file != glsl::noFile;
    });
    if (use != tokens.end()) place = pass.fragment.locationOf(*use);
    addUnique(warnings,
              {warningAt(place, fmt::format("nothing is bound to {0}, so it reads {1}; pick a source in the "
                                            "panel, or use --texture {0}=FILE, --channel0..3 or @texture",
                                            sampler, media ? media->label : "black"))});
}

Control controlFor(const ActiveUniform& uniform, const ProgramText& text,
                   const glsl::Annotation& annotation) {
    Control control{uniform.name, *uniform.type, controlKindOf(uniform.name, *uniform.type, annotation),
                    defaultOf(uniform, text), annotation};
    if (control.kind == ControlKind::Camera) control.initial.assign(camera::numberCount, 0);
    return control;
}

/// A uniform that only sizes a pass is unused for the driver.
Controls controlsOfSizes(const Project& project, const Pass& pass, const Declarations& declarations) {
    Controls controls;
    for (const auto& [name, initial] : pass.startingValues) {
        const auto sizes = [&own = name](const Pass& each) {
            return each.width.reads(own) || each.height.reads(own);
        };
        const glsl::Uniform* declared = declarations.find(name);
        const std::optional<glsl::Type> type = declared ? glsl::parseType(declared->type) : std::nullopt;
        if (!type || std::ranges::none_of(project.passes, sizes)) continue;
        const glsl::Annotation& annotation = project.annotations.at(name);
        controls.push_back({name, *type, controlKindOf(name, *type, annotation), initial, annotation});
    }
    return controls;
}

void noteFeed(const ActiveUniform& uniform, const FedUniform& fed, std::vector<FeedInUse>& feeds) {
    if (fed.origin != FeedOrigin::Dialect &&
        std::ranges::count(feeds, uniform.name, &FeedInUse::uniform) == 0)
        feeds.push_back({uniform.name, *uniform.type, fed.feed, fed.origin});
}

}  // namespace

const Value& defaultOf(const ActiveUniform& uniform, const ProgramText& text) {
    auto taken = text.defaults.find(uniform.name);
    if (taken == text.defaults.end() && uniform.name.find('[') != std::string::npos)
        taken = text.defaults.find(withoutIndices(uniform.name));
    const bool fits = taken != text.defaults.end() && taken->second.size() == uniform.initial.size();
    return fits ? taken->second : uniform.initial;
}

void findControls(Pipeline& pipeline) {
    const Project& project = *pipeline.project;
    std::set<std::string> taken;
    for (size_t index = 0; index < project.passes.size(); ++index) {
        const Pass& pass = project.passes[index];
        const BuiltPass& built = pipeline.passes[index];
        const Declarations declarations(pass);
        for (const glsl::Uniform& declared : declarations.all()) {
            const auto feed =
                pass.feeds.find(pass.feeds.contains(declared.name) ? declared.name : declared.name + "[0]");
            const bool fed = feed != pass.feeds.end() && feed->second.origin != FeedOrigin::Guess;
            if (!fed && glsl::parseType(declared.type) && !declared.name.starts_with("raytoy_"))
                pipeline.unusedNames.insert(declared.name);
        }
        std::multimap<std::vector<size_t>, Control> ordered;
        for (const ActiveUniform& uniform : built.program->uniforms) {
            if (uniform.name.starts_with("raytoy_")) continue;
            const FedUniform* fed =
                pass.feeds.contains(uniform.name) ? &pass.feeds.at(uniform.name) : nullptr;
            if (fed && uniform.type) noteFeed(uniform, *fed, pipeline.host.feeds);
            if (fed && fed->origin != FeedOrigin::Guess) continue;
            const glsl::Uniform* declared = declarations.find(uniform.name);
            const SourceLocation place = declared ? declared->place : built.text.fragment.wholeFile();
            if (!uniform.type)
                warnIfUnbound(pass, pass.input(uniform.name) ? uniform.name : withoutIndices(uniform.name),
                              place, pipeline.warnings);
            if (!uniform.type || !taken.insert(uniform.name).second) continue;
            glsl::Annotation annotation = declared ? declared->annotation : glsl::Annotation{};
            if (project.annotations.contains(uniform.name)) annotation = project.annotations.at(uniform.name);
            Control control = controlFor(uniform, built.text, annotation);
            if (fed) control.guessedFeed = fed->feed;
            warnOfAnnotation(control, place, pipeline.warnings);
            ordered.emplace(declarations.orderOf(uniform.name), std::move(control));
        }
        for (Control& control : controlsOfSizes(project, pass, declarations)) {
            if (taken.insert(control.name).second)
                ordered.emplace(declarations.orderOf(control.name), std::move(control));
        }
        for (auto& [order, control] : ordered) pipeline.controls.push_back(std::move(control));
    }
    if (pipeline.uses(followsCamera) && !findControl(pipeline.controls, camera::uniformName)) {
        pipeline.controls.insert(pipeline.controls.begin(), {std::string(camera::uniformName),
                                                             {glsl::Scalar::Float, 4, 4},
                                                             ControlKind::Camera,
                                                             Value(camera::numberCount)});
    }
    for (const Control& control : pipeline.controls) pipeline.unusedNames.erase(withoutIndices(control.name));
}

std::string withoutIndices(std::string name) {
    for (size_t open = name.find('['); open != std::string::npos; open = name.find('[', open)) {
        name.erase(open, name.find(']', open) + 1 - open);
    }
    return name;
}

}  // namespace raytoy::render
