#pragma once

#include <tuple>

#include "project/frame_inputs.h"
#include "render/pipeline.h"
#include "render/render_target.h"
#include "sound/analyzer.h"

namespace raytoy::render {

/// One renderer's sound and video inputs: its decoders and analyzers, and the textures that they fill.
class Streams {
public:
    /// Brings the textures to the time of `inputs`, in the current context. It also completes `inputs` for
    /// drawing: the animation goes into the values, and the spectra are filled in. Returns false if
    /// `keepGoing` stopped it.
    bool advance(const Pipeline& pipeline, FrameInputs& inputs, const std::function<bool()>& keepGoing);

    struct Uploaded {
        GLuint texture = 0;
        Size size;
    };
    /// Nothing if the media's own texels serve.
    std::optional<Uploaded> textureOf(const Media& media) const;
    Diagnostics warnings() const;

private:
    /// Inputs with the same key show the same pixels: the source, what it is, and how it is laid out.
    using Key = std::tuple<const void*, bool, MediaKind, sound::Layout, TextureKind, bool, bool, int>;
    struct Entry {
        /// These keep the key's address from being used again.
        std::shared_ptr<const Video> video;
        std::shared_ptr<const sound::Track> track;
        std::unique_ptr<VideoReader> reader;
        /// The frame or the spectra that the texture holds.
        std::shared_ptr<const void> shown;
        std::shared_ptr<const gl::Texture> texture;
        Size size;
        bool hasMipmaps = false;
    };
    struct Analysis {
        sound::Analyzer analyzer;
        sound::Layouts wanted;
        double time = 0;
        std::shared_ptr<const sound::Spectra> spectra;
    };
    struct Wanted {
        const Media* media = nullptr;
        bool mipmaps = false;
    };

    static Key keyOf(const Media& media);
    static std::map<Key, Wanted> inputsOf(const Pipeline& pipeline);
    bool analyze(const Pipeline& pipeline, const FrameInputs& inputs, const std::map<Key, Wanted>& wanted,
                 const std::function<bool()>& keepGoing);
    static void upload(Entry& entry, const Wanted& wanted, const Image& image);

    std::map<Key, Entry> entries_;
    std::map<std::shared_ptr<const sound::Track>, Analysis> analyses_;
};

}  // namespace raytoy::render
