#include "dialects/host/images.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/host/host_data.h"
#include "dialects/host/names.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "dialects/token_scan.h"
#include "glsl/analysis/data_flow.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

struct ImageUniform {
    std::string name;
    std::string_view type;
    glsl::Range qualifiers;
    size_t typeAt = 0;
    size_t nameAt = 0;
    /// Empty if no qualifier gives one.
    std::string format;
    /// One two-dimensional image, in a declaration of its own or not.
    bool isPlane = false;
    bool isAlone = false;
    bool isRead = false;
    bool isWritten = false;
    std::vector<size_t> uses;
};

void noteImageUses(const glsl::Code& code, const glsl::Outline& outline, const glsl::Declaration& declaration,
                   ImageUniform& image) {
    const std::set<std::string_view> called = glsl::calledFunctions(code, outline);
    for (size_t index = image.nameAt + 1; index < code.tokens.size(); ++index) {
        if (!code.has(index, image.name) || code.has(index - 1, ".")) continue;
        const std::optional<glsl::Variable> variable = outline.variableAt(index);
        if (!variable || variable->declaration != &declaration) continue;
        image.uses.push_back(index);
        const glsl::Function* function = outline.functionAround(index);
        if (code.has(index - 2, "imageSize") ||
            (function && !called.contains(code.tokens[function->name].text)))
            continue;
        // An atomic does both, and so may a function that the image is passed to.
        image.isRead =
            image.isRead || (!code.has(index - 2, "imageStore") && !outline.has(declaration, "writeonly"));
        image.isWritten =
            image.isWritten || (!code.has(index - 2, "imageLoad") && !outline.has(declaration, "readonly"));
    }
}

std::vector<ImageUniform> imageUniforms(const glsl::Code& code) {
    const auto isImageType = [](std::string_view word) { return word.find("image") <= 1; };
    const auto isAccess = [](const glsl::Token& token) {
        return token.is("imageLoad") || token.is("imageStore") || token.text.starts_with("imageAtomic");
    };
    if ((code.version.isOld() && code.stage != glsl::Stage::Compute) ||
        std::ranges::none_of(code.tokens, isAccess))
        return {};
    const glsl::Outline outline(code);
    std::vector<ImageUniform> images;
    for (const glsl::Declaration& declaration : outline.declarations) {
        const std::string_view type = outline.typeOf(declaration);
        if (!outline.has(declaration, "uniform") || !isImageType(type)) continue;
        for (const glsl::Declarator& declarator : declaration.declarators) {
            ImageUniform image{std::string(code.tokens[declarator.name].text), type, declaration.qualifiers,
                               declaration.type, declarator.name};
            for (size_t index = declaration.qualifiers.begin; index < declaration.qualifiers.end; ++index) {
                const std::string word = lowerCase(code.tokens[index].text);
                if (word.starts_with('r') && word.find_first_of("138") <= 4) image.format = word;
            }
            image.isPlane = type.ends_with("2D") && !declarator.isArray();
            image.isAlone = declaration.declarators.size() == 1;
            noteImageUses(code, outline, declaration, image);
            images.push_back(std::move(image));
        }
    }
    return images;
}

void readAsSampler(const glsl::Code& code, const glsl::Outline& outline, const ImageUniform& image,
                   glsl::Edits& edits) {
    edits.remove(image.qualifiers);
    edits.replace(image.typeAt, "uniform sampler2D");
    for (const size_t use : image.uses) {
        // An image reads zero outside its edges, where texelFetch is undefined.
        edits.replace(use - 2, code.has(use - 2, "imageSize") ? "textureSize" : "raytoy_load");
        if (code.has(use - 2, "imageSize")) edits.insertBefore(outline.partner(use - 1), ", 0");
    }
}

glsl::Code withReadImagesAsSamplers(const glsl::Code& code) {
    const glsl::Outline outline(code);
    glsl::Edits edits(code);
    for (const ImageUniform& image : imageUniforms(code)) {
        const auto isDirect = [&](size_t use) {
            return code.has(use - 2, "imageLoad") || code.has(use - 2, "imageSize");
        };
        if (image.type == "image2D" && image.isPlane && image.isAlone && image.isRead &&
            std::ranges::all_of(image.uses, isDirect))
            readAsSampler(code, outline, image, edits);
    }
    if (edits.empty()) return code;
    edits.prepend(R"(vec4 raytoy_load(sampler2D image, ivec2 at) {
return at == clamp(at, ivec2(0), textureSize(image, 0) - 1) ? texelFetch(image, at, 0) : vec4(0);
})");
    return edits.apply();
}

glsl::Code withLinearIndex(const glsl::Code& code) {
    if (mentions(code, "gl_WorkGroupID")) return code;
    glsl::Edits edits(code);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "local_size_y") && !code.has(index + 2, "1")) return code;
        if (!code.has(index, "gl_GlobalInvocationID")) continue;
        if (!code.has(index + 2, "x") && !code.has(index + 2, "0")) return code;
        edits.replace(index,
                      "uvec3(gl_GlobalInvocationID.x + gl_GlobalInvocationID.y * gl_NumWorkGroups.x * "
                      "gl_WorkGroupSize.x)");
    }
    return edits.apply();
}

/// Puts the image that is most likely the picture first.
void putOutputFirst(std::vector<ImageUniform>& written, const Pass& last) {
    const auto rank = [&](const ImageUniform& image) {
        return std::tuple(
            !last.isCompute() && mentions(last.fragment, image.name), image.type == "image2D",
            !nameMatches(image.name,
                         "* accum|accumulation|accumulator|sum|history|depth|normal|albedo|seed *"),
            nameMatches(image.name, "* out|output|result|screen|final|display|dest|target *"), !image.isRead);
    };
    if (!written.empty()) std::iter_swap(written.begin(), std::ranges::max_element(written, {}, rank));
}

/// Returns the images that the pass now has, in their order.
std::vector<ImageUniform> addWrittenImages(Project& project, size_t index) {
    Pass& pass = project.passes[index];
    std::vector<ImageUniform> written = imageUniforms(pass.fragment);
    std::erase_if(written, [&](const ImageUniform& image) {
        return !image.isPlane || !image.isWritten || pass.cube || pass.sound;
    });
    putOutputFirst(written, project.passes.back());
    glsl::Edits edits(pass.fragment);
    for (ImageUniform& image : written) {
        if (image.format.empty()) {
            image.format = image.type[0] == 'u' ? "r32ui" : image.type[1] == 'i' ? "r32i" : "rgba32f";
            edits.insertBefore(image.qualifiers.begin, fmt::format("layout({})", image.format));
        }
        pass.imageBindings[image.name] = {index, pass.images.size()};
        pass.images.push_back({image.format, image.isRead});
    }
    if (!edits.empty()) pass.fragment = edits.apply();
    return written;
}

void showComputedImage(Load& load, Project& project, const ImageUniform& image) {
    const std::string& format = image.format;
    const bool isGrey = format[1] != 'g' && format != "r11f_g11f_b10f";
    Pass& pass = addShowingPass(
        load, project, 430,
        fmt::format(R"(layout({}) uniform readonly {} computed;
out vec4 color;
void main() {{ color = vec4(imageLoad(computed, ivec2(gl_FragCoord.xy))){} / {}; }})",
                    format, image.type, isGrey ? ".rrra" : "", image.type == "image2D" ? "1.0" : "255.0"));
    pass.imageBindings["computed"] = {project.passes.size() - 2};
}

/// A sampler or an image gets the image of its name; failing that, the first of them gets the output.
void readComputedImages(Pass& reader, size_t compute, const std::vector<ImageUniform>& written) {
    bool hasOutput = false;
    for (const ImageUniform& image : imageUniforms(reader.fragment)) {
        auto found = std::ranges::find(written, image.name, &ImageUniform::name);
        if (found == written.end() && !hasOutput) found = written.begin();
        if (found == written.end() || !image.isPlane || image.isWritten) continue;
        if (image.format != found->format) {
            throw Error(reader.fragment.locationOf(reader.fragment.tokens[image.nameAt]),
                        fmt::format("'{}' needs layout({}), in which the compute shader writes '{}'",
                                    image.name, found->format, found->name));
        }
        hasOutput = hasOutput || found == written.begin();
        reader.imageBindings[image.name] = {compute, static_cast<size_t>(found - written.begin())};
    }
    std::vector<Sampler> open = openSamplers(reader);
    std::erase_if(open, [](const Sampler& sampler) { return sampler.kind != TextureKind::Plane; });
    auto sampler = std::ranges::find(open, written[0].name, &Sampler::name);
    if (sampler == open.end() && !hasOutput) sampler = open.begin();
    if (sampler == open.end()) return;
    if (written[0].type != "image2D") {
        throw Error(reader.fragment.locationOf(sampler->end),
                    fmt::format("a sampler2D cannot read the whole numbers of '{}'; use a {} and imageLoad",
                                written[0].name, written[0].type));
    }
    reader.inputs.push_back({sampler->name, PassOutput{compute}});
}

}  // namespace

bool usesImage(const glsl::Code& code, std::string_view name) {
    return std::ranges::any_of(imageUniforms(code), [&](const ImageUniform& image) {
        return image.name == name && (image.isRead || image.isWritten);
    });
}

void prepareComputePass(Pass& pass) {
    pass.fragment = withLinearIndex(withReadImagesAsSamplers(pass.fragment));
    pass.vertex = glsl::emptyStage(glsl::Stage::Vertex, {430}, pass.fragment);
    pass.format = PixelFormat::Float;
}

void connectImages(Load& load, Project& project) {
    for (size_t index = 0, count = project.passes.size(); index < count; ++index) {
        const std::vector<ImageUniform> written = addWrittenImages(project, index);
        const Pass& pass = project.passes[index];
        for (const ImageUniform& image : imageUniforms(pass.fragment)) {
            const bool isBound =
                pass.imageBindings.contains(image.name) || pass.imageBindings.contains(image.name + "[0]");
            if (image.isRead && !isBound) warnOfHostData(load, pass.fragment, image.nameAt, "an image");
        }
        if (!pass.isCompute()) continue;
        load.hostSeen = true;
        if (written.empty()) {
            throw Error(
                pass.fragment.locationOf({}),
                "this compute shader writes no image2D with imageStore, so there is no picture to show");
        }
        index + 1 == count ? showComputedImage(load, project, written[0])
                           : readComputedImages(project.passes.back(), index, written);
    }
}

}  // namespace raytoy::dialects
