#include "dialects/host/uniforms.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/host/array_values.h"
#include "dialects/host/feed_guess.h"
#include "dialects/host/host_data.h"
#include "glsl/analysis/uniforms.h"
#include "project/camera.h"

namespace raytoy::dialects {
namespace {

std::vector<DeclaredUniform> uniformsOf(const Pass& pass, const Project& project) {
    std::vector<DeclaredUniform> all;
    std::set<std::string> seen;
    for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
        for (glsl::Uniform& each : glsl::declaredUniforms(*code)) {
            const std::optional<glsl::Type> type = glsl::parseType(each.type);
            if (!type || each.name.starts_with("raytoy_") || !seen.insert(each.name).second) continue;
            const bool byDirective = project.annotations.contains(each.name);
            all.push_back({std::move(each.name), *type, std::move(each.place), std::move(each.annotation),
                           each.hasDefault || byDirective, each.inArray, std::move(each.array), each.length});
        }
    }
    return all;
}

/// Applies `--feed` or `@feed`, and returns whether the uniform has either.
bool obeyChosenFeed(const Load& load, const DeclaredUniform& uniform, Pass& pass) {
    const std::map<std::string, std::string>& chosen = load.options.wiring.feeds;
    const std::string& name =
        chosen.contains(uniform.name) ? chosen.at(uniform.name) : uniform.annotation.feed;
    if (name.empty()) return false;
    pass.feeds.erase(uniform.name);
    if (name == noFeed) return true;
    const std::optional<Feed> feed = feedNamed(name);
    if (!feed || !feedFits(*feed, uniform.type) || uniform.inArray) {
        const std::vector<std::string> names =
            uniform.inArray ? std::vector<std::string>() : feedNames(uniform.type);
        throw Error(uniform.place, fmt::format("'{}' cannot be fed \"{}\"; it takes {}{}{}", uniform.name,
                                               name, join(names, ", "), names.empty() ? "" : " or ", noFeed));
    }
    pass.feeds[uniform.name] = {*feed, {}, FeedOrigin::User};
    return true;
}

Value identityOf(const glsl::Type& type) {
    Value value;
    for (int index = 0; index < type.components(); ++index)
        value.push_back(index / type.rows == index % type.rows ? 1 : 0);
    return value;
}

/// Guesses for the uniforms of one pass that nothing else provides for.
class PassGuesser {
public:
    PassGuesser(Load& load, Pass& pass, const std::vector<DeclaredUniform>& all,
                std::vector<const DeclaredUniform*> open)
        : load_(load), pass_(pass), open_(std::move(open)), guesser_(pass) {
        for (const DeclaredUniform& uniform : all) {
            if (pass.feeds.contains(uniform.name)) guesser_.note(uniform, pass.feeds.at(uniform.name).feed);
        }
        std::erase_if(open_, [&](const DeclaredUniform* each) { return !guesser_.isUsed(each->name); });
    }

    void run(Project& project) {
        guessFeeds(false);
        // Nobody means to divide by zero, so such a uniform was set from outside.
        const auto divides = [&](const DeclaredUniform* each) { return guesser_.isDivisor(each->name); };
        load_.hostSeen =
            load_.hostSeen || (project.dialect != "native" && std::ranges::any_of(open_, divides));
        if (load_.hostSeen) guessFeeds(true);
        for (const DeclaredUniform* uniform : open_) start(*uniform);
        if (load_.hostSeen) startArrays(open_, guesser_, pass_);
        const auto feedsCamera = [](const auto& fed) { return followsCamera(fed.second.feed); };
        if (!std::ranges::any_of(pass_.feeds, feedsCamera)) return;
        project.camera.leftHanded = isLeftHanded();
        for (const auto& [name, fed] : pass_.feeds) {
            if (fed.feed == Feed::ScreenCorner)
                project.camera.cornerIsDirection = !guesser_.subtractsFrom(name);
        }
    }

private:
    bool feeds(std::initializer_list<Feed> wanted) const {
        return std::ranges::any_of(pass_.feeds, [&](const auto& fed) {
            return fed.second.origin != FeedOrigin::Dialect &&
                   std::ranges::count(wanted, fed.second.feed) > 0;
        });
    }

    /// A shader that is given a direction or a projection can face either way, and gets OpenGL's.
    bool isLeftHanded() const {
        return !feeds({Feed::CameraForward, Feed::CameraBackward, Feed::CameraTarget, Feed::ScreenCorner,
                       Feed::Projection, Feed::InverseProjection, Feed::InverseViewProjection}) &&
               guesser_.looksAlongPlusZ();
    }

    bool hasOpen(Feed feed) const {
        return std::ranges::any_of(open_, [&](const DeclaredUniform* each) {
            const auto match = guesser_.byName(*each);
            return match && match->meaning == feed;
        });
    }

    /// A weak name counts only if no other uniform has its feed, and the rest of the shader bears it out.
    bool suits(const NameMatch<Feed>& match, bool takesWeakNames) const {
        if (!match.weak) return true;
        if (feeds({match.meaning})) return match.meaning == Feed::Random;
        if (match.meaning == Feed::Width || match.meaning == Feed::Height)
            return hasOpen(Feed::Width) && hasOpen(Feed::Height) && !guesser_.knowsSize();
        return takesWeakNames && (!followsCamera(match.meaning) || guesser_.tracesRays());
    }

    void guessFeeds(bool takesWeakNames) {
        std::vector<std::optional<Feed>> named;
        for (const DeclaredUniform* uniform : open_) {
            const auto match = uniform->inArray ? std::nullopt : guesser_.byName(*uniform);
            named.push_back(match && suits(*match, takesWeakNames) ? std::optional(match->meaning)
                                                                   : std::nullopt);
        }
        for (size_t index = 0; index < open_.size(); ++index) {
            if (named[index]) guesser_.note(*open_[index], *named[index]);
        }
        for (size_t index = 0; index < open_.size(); ++index) {
            const DeclaredUniform& uniform = *open_[index];
            // Shader Editor for Android gives each finger an element.
            if (uniform.inArray && uniform.name == "pointers")
                pass_.feeds["pointers[0]"] = {Feed::PointerPixels, {}, FeedOrigin::Guess};
            const std::optional<FedUniform> fed =
                uniform.inArray ? std::nullopt : guesser_.guess(uniform, named[index]);
            if (!fed) continue;
            pass_.feeds[uniform.name] = *fed;
            load_.hostSeen = true;
        }
        std::erase_if(open_, [&](const DeclaredUniform* each) {
            return pass_.feeds.contains(each->name) || pass_.feeds.contains(each->name + "[0]");
        });
    }

    void start(const DeclaredUniform& uniform) {
        if (uniform.type.columns > 1) {
            pass_.startingValues[uniform.name] = identityOf(uniform.type);
            return;
        }
        const auto match = uniform.inArray ? std::nullopt : guesser_.startingValue(uniform);
        const bool sure = match && !match->weak;
        if (!sure) pass_.unsetUniforms[uniform.name] = {uniform.place, load_.hostSeen};
        if (!match || !(sure || load_.hostSeen)) return;
        Value value(match->meaning.begin(), match->meaning.begin() + uniform.type.rows);
        // Colours that start alike would hide the borders between them.
        if (value.size() >= 3 && value[0] > value[1] && value[1] > value[2] &&
            nameMatches(uniform.name, "* col *"))
            std::rotate(value.begin(), value.begin() + colors_++ % 3, value.begin() + 3);
        if (uniform.type.scalar != glsl::Scalar::Float) {
            for (double& number : value) number = std::ceil(number);
        }
        pass_.startingValues[uniform.name] = std::move(value);
    }

    Load& load_;
    Pass& pass_;
    std::vector<const DeclaredUniform*> open_;
    FeedGuesser guesser_;
    int colors_ = 0;
};

void placeCamera(const std::vector<DeclaredUniform>& all, const Pass& pass, camera::Rest& rest) {
    const bool canTilt = std::ranges::any_of(pass.feeds, [](const auto& fed) {
        const Feed feed = fed.second.feed;
        return followsCamera(feed) && feed != Feed::CameraPosition && feed != Feed::CameraYaw &&
               feed != Feed::CameraPitch;
    });
    // VS Code Shader Toy's view starts as the identity.
    if (pass.feeds.contains("iViewMatrix") && pass.feeds.at("iViewMatrix").origin == FeedOrigin::Dialect) {
        rest = {{0, 0, 0}, {0, 0, -3}, true};
    } else if (canTilt) {
        rest.eye = {0, 1.2, 4.5};
        rest.target = {0, 0, 0};
    }
    for (const DeclaredUniform& uniform : all) {
        // The annotations are in the shader's own space, which the camera mirrors if that is left-handed.
        const auto mirrored = [&](std::array<double, 3> point) {
            return std::array{point[0], point[1], rest.leftHanded ? -point[2] : point[2]};
        };
        if (uniform.annotation.eye) rest.eye = mirrored(*uniform.annotation.eye);
        if (uniform.annotation.target) rest.target = mirrored(*uniform.annotation.target);
    }
}

bool isPlainControl(const glsl::Annotation& note) {
    return note.range || note.color || note.direction || !note.choices.empty() || note.step > 0;
}

/// A host sets its clock whatever the default is. In a shader with no sign of a host, the default counts.
bool isClockWithDefault(const DeclaredUniform& uniform) {
    const auto match = uniform.hasDefault ? feedByName(uniform.name, uniform.type) : std::nullopt;
    return match && match->meaning == Feed::Time && !isPlainControl(uniform.annotation);
}

}  // namespace

void feedUniforms(Load& load, Project& project) {
    std::set<std::string> declared;
    const bool hasHost = load.hostSeen && project.dialect == "native";
    for (Pass& pass : project.passes) {
        const std::vector<DeclaredUniform> all = uniformsOf(pass, project);
        std::vector<const DeclaredUniform*> open;
        bool knowsSize = false;
        for (const DeclaredUniform& uniform : all) {
            declared.insert(uniform.name);
            const bool chosen = obeyChosenFeed(load, uniform, pass);
            const bool fed = pass.feeds.contains(uniform.name) || pass.feeds.contains(uniform.name + "[0]");
            const bool isCamera = uniform.name == camera::uniformName && uniform.type.columns == 4;
            if (!chosen && !fed && hasHost && isClockWithDefault(uniform))
                pass.feeds[uniform.name] = {Feed::Time, {}, FeedOrigin::Guess};
            if (fed || isCamera || uniform.hasDefault) continue;
            if (chosen || isPlainControl(uniform.annotation)) {
                pass.unsetUniforms[uniform.name] = {uniform.place};
            } else {
                open.push_back(&uniform);
            }
        }
        const auto chosenCamera = [](const auto& fed) { return followsCamera(fed.second.feed); };
        if (!open.empty() || std::ranges::any_of(pass.feeds, chosenCamera))
            PassGuesser(load, pass, all, std::move(open)).run(project);
        if (std::ranges::any_of(pass.feeds, chosenCamera)) placeCamera(all, pass, project.camera);
        for (const DeclaredUniform& uniform : all) {
            const auto fed = pass.feeds.find(uniform.name);
            knowsSize = knowsSize || (fed != pass.feeds.end() && fed->second.feed <= Feed::TexelHeight);
        }
        if (!knowsSize && !project.sizeInText && (pass.isCompute() || &pass == &project.passes.back()))
            project.sizeInText = sizeInText(pass.fragment);
    }
    for (const auto& [name, feed] : load.options.wiring.feeds) {
        if (!declared.contains(name))
            load.warn({toUtf8(load.shader.main)},
                      fmt::format("there is no uniform '{}' to feed \"{}\"", name, feed));
    }
}

}  // namespace raytoy::dialects
