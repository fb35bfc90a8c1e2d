#pragma once

#include "dialects/load.h"

/// What each sampler reads. The user's choice comes first, then the file's word, then the dialect's default.
namespace raytoy::dialects {

constexpr Sampling pixelSampling = {Filter::Nearest, Filter::Nearest, Wrap::Clamp};

struct Sampler {
    std::string name;
    TextureKind kind = TextureKind::Plane;
    /// The token that ends its declaration, and what the comment after that says.
    glsl::Token end;
    glsl::Annotation annotation;
};

/// With the sampling that is usual for the media.
Input mediaInput(std::string sampler, Media media);

/// The samplers that either stage declares, in source order.
std::vector<Sampler> declaredSamplers(const Pass& pass);

/// Those that the code goes on to use, and that have no input yet.
std::vector<Sampler> openSamplers(const Pass& pass);

/// Binds what the options choose and what `@texture` names. The project has all its passes by now.
void bindUserInputs(Load& load, Project& project);

/// Gives a sampler that nothing is bound to a test picture, which warns of itself.
void bindTestPicture(Pass& pass, const std::string& sampler, bool isSecond);

/// Makes the pass read all its images as video tools do: linear, clamped, and without mipmaps.
void sampleAsVideo(Pass& pass);

/// Sets how the sound inputs of these names are laid out, whatever sound they have.
void chooseSoundLayouts(Pass& pass, const std::map<std::string, sound::Layout>& layouts);

/// Sets the filters, wraps and flips that the user chose, once every sampler has its source.
void applySamplingChoices(Load& load, Project& project);

/// Lists the samplers that are still open as unbound, and feeds each input's size to `NAMEResolution`.
void completeInputs(Pass& pass);

}  // namespace raytoy::dialects
