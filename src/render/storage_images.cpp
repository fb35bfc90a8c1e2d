#include "render/storage_images.h"

#include <fmt/format.h>

namespace raytoy::render {
namespace {

TargetShape shapeOfImage(const Pass& pass, const std::string& format, Size size) {
    // The signed normalized formats are missing because a driver need not copy or clear them.
    static const std::map<std::string_view, GLenum> formats = {{"rgba32f", GL_RGBA32F},
                                                               {"rgba16f", GL_RGBA16F},
                                                               {"rg32f", GL_RG32F},
                                                               {"rg16f", GL_RG16F},
                                                               {"r32f", GL_R32F},
                                                               {"r16f", GL_R16F},
                                                               {"r11f_g11f_b10f", GL_R11F_G11F_B10F},
                                                               {"rgb10_a2", GL_RGB10_A2},
                                                               {"rgba16", GL_RGBA16},
                                                               {"rgba8", GL_RGBA8},
                                                               {"rg16", GL_RG16},
                                                               {"rg8", GL_RG8},
                                                               {"r16", GL_R16},
                                                               {"r8", GL_R8},
                                                               {"rgba32ui", GL_RGBA32UI},
                                                               {"rgba16ui", GL_RGBA16UI},
                                                               {"rgba8ui", GL_RGBA8UI},
                                                               {"rg32ui", GL_RG32UI},
                                                               {"rg16ui", GL_RG16UI},
                                                               {"rg8ui", GL_RG8UI},
                                                               {"r32ui", GL_R32UI},
                                                               {"r16ui", GL_R16UI},
                                                               {"r8ui", GL_R8UI},
                                                               {"rgba32i", GL_RGBA32I},
                                                               {"rgba16i", GL_RGBA16I},
                                                               {"rgba8i", GL_RGBA8I},
                                                               {"rg32i", GL_RG32I},
                                                               {"rg16i", GL_RG16I},
                                                               {"rg8i", GL_RG8I},
                                                               {"r32i", GL_R32I},
                                                               {"r16i", GL_R16I},
                                                               {"r8i", GL_R8I}};
    if (!formats.contains(format))
        throw Error(pass.fragment.locationOf({}),
                    fmt::format("raytoy has no images of the format {}; use rgba16f", format));
    return {.size = size, .format = formats.at(format), .scalar = scalarOfImageFormat(format)};
}

}  // namespace

StorageImages::StorageImages(const PassDraw& draw, const Pass& pass, Size size, AllBuffers& buffers)
    : draw_(draw), pass_(pass), size_(size), buffers_(buffers), own_(buffers[draw.pass]) {}

RenderTarget& StorageImages::written(size_t image) {
    return draw_.target == &own_.current ? own_.images[image].current : own_.images[image].scratch;
}

void StorageImages::start() {
    own_.images.resize(pass_.images.size());
    if (!areWritten()) return;
    for (size_t index = 0; index < pass_.images.size(); ++index) {
        const TargetShape shape = shapeOfImage(pass_, pass_.images[index].format, size_);
        RenderTarget& previous = own_.images[index].previous;
        if (own_.hasHistory) previous.reshapeKeeping(shape);
        written(index).reshape(shape);
        if (pass_.images[index].accumulates && own_.hasHistory) {
            copyPixels(faceOf(previous), size_, faceOf(written(index)), size_);
        } else {
            written(index).clear();
        }
    }
    own_.stopFlag.reshape(shapeOfImage(pass_, "r32ui", {1, 1}));
    own_.stopFlag.clear();
}

const RenderTarget* StorageImages::boundTo(const std::string& uniform) {
    if (uniform == glsl::stopFlagImage) return &own_.stopFlag;
    if (uniform == glsl::blameImage) return draw_.target;
    const auto found = pass_.imageBindings.find(uniform);
    if (found == pass_.imageBindings.end()) return nullptr;
    const ImageBinding& binding = found->second;
    const std::vector<ImageTargets>& images = buffers_[binding.pass].images;
    if (binding.image >= images.size()) return nullptr;
    if (binding.lastFrame) return &images[binding.image].previous;
    return binding.pass == draw_.pass ? &written(binding.image) : &images[binding.image].current;
}

void StorageImages::bind() {
    // With no texture on its unit, an image reads zero and ignores writes.
    for (const auto& [uniform, unit] : draw_.built->program->imageUnits) {
        if (const RenderTarget* image = boundTo(uniform))
            glBindImageTexture(unit, image->id(), 0, GL_FALSE, 0, GL_READ_WRITE, image->shape().format);
    }
}

void StorageImages::unbind() const {
    for (const auto& [uniform, unit] : draw_.built->program->imageUnits)
        glBindImageTexture(unit, 0, 0, GL_FALSE, 0, GL_READ_ONLY, GL_R32UI);
}

bool StorageImages::finishSlice() const {
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    glFinish();
    return own_.stopFlag.read({0, 0, 1, 1}, 4, SampleType::Float).at<uint32_t>()[0] != 0;
}

void StorageImages::copyOutput() {
    // OpenGL cannot copy whole numbers to floats. Only an image uniform reads such an image.
    if (written(0).shape().scalar != glsl::Scalar::Float) return draw_.target->clear();
    copyPixels(faceOf(written(0)), size_, faceOf(*draw_.target), draw_.target->size());
}

}  // namespace raytoy::render
