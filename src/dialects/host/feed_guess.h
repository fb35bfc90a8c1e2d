#pragma once

#include "dialects/host/names.h"
#include "dialects/host/usage.h"
#include "project/project.h"

namespace raytoy::dialects {

/// A uniform, or a member of one, of a number, vector or matrix type.
struct DeclaredUniform {
    /// Without indices: `camera.position`.
    std::string name;
    glsl::Type type;
    SourceLocation place;
    glsl::Annotation annotation;
    bool hasDefault = false;
    bool inArray = false;
    /// That array's name, and its length; zero if unknown.
    std::string array;
    int length = 0;
};

/// Tells from its name, its type and its use what a pass's uniform is to be fed.
class FeedGuesser {
public:
    explicit FeedGuesser(const Pass& pass);

    /// Call it for all uniforms before `guess`, which needs to know the size and the clock.
    void note(const DeclaredUniform& uniform, Feed feed);

    std::optional<NameMatch<Feed>> byName(const DeclaredUniform& uniform) const;
    /// Makes the meaning of the name exact, or finds one where the name has none.
    std::optional<FedUniform> guess(const DeclaredUniform& uniform, std::optional<Feed> named) const;
    /// Nothing leaves it at zero.
    std::optional<NameMatch<StartingNumbers>> startingValue(const DeclaredUniform& uniform) const;

    /// Whether the shader's rays start out along +z, where OpenGL's convention is -z.
    bool looksAlongPlusZ() const;
    bool tracesRays() const;
    bool isDivisor(std::string_view name) const { return usageOf(name).isDivisor(name); }
    bool boundsLoop(std::string_view name) const { return usageOf(name).boundsLoop(name); }
    bool isUsed(std::string_view name) const { return !usageOf(name).usesOf(name).empty(); }
    /// False only if the statements that read the uniform add to it and subtract nothing.
    bool subtractsFrom(std::string_view name) const;
    bool knowsSize() const { return !sizes_.empty(); }

private:
    const Usage& usageOf(std::string_view name) const;
    bool movesVertex(std::string_view name) const;
    std::optional<FedUniform> sizeOfInput(const DeclaredUniform& uniform) const;
    std::optional<Feed> byUse(const DeclaredUniform& uniform) const;
    std::optional<Feed> refine(const DeclaredUniform& uniform, Feed feed) const;
    Feed clockUnit(const DeclaredUniform& uniform) const;
    Feed pointerUnit(const DeclaredUniform& uniform, Feed feed) const;
    Feed matrixDirection(const DeclaredUniform& uniform, Feed feed) const;
    std::optional<Feed> angleUnit(const DeclaredUniform& uniform) const;

    const Pass& pass_;
    Usage fragment_;
    Usage vertex_;
    std::vector<glsl::Range> behindPosition_;
    std::set<std::string> sizes_;
    bool hasClock_ = false;
};

}  // namespace raytoy::dialects
