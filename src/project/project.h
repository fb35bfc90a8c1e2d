#pragma once

#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "base/file_formats.h"
#include "base/image.h"
#include "base/video.h"
#include "glsl/analysis/annotation.h"
#include "glsl/code.h"
#include "project/camera.h"
#include "project/host_setup.h"
#include "project/pass_graph.h"
#include "project/sampling.h"
#include "project/size_formula.h"
#include "sound/mixer.h"
#include "sound/spectra.h"

namespace raytoy {

enum class TextureKind { Line, Plane, Cube, Volume };

/// Pixels in the order OpenGL takes them. A cube's six faces, or a volume's slices, are stacked.
struct Texels {
    TextureKind kind = TextureKind::Plane;
    /// One or four channels; one reads as (value, 0, 0, 1).
    Image image;
    int layers = 1;
    /// Its bytes are sRGB, which a shader reads as linear values.
    bool srgb = false;
};

enum class Placeholder {
    None,
    Neutral,
    Checker,
    RgbaNoise256,
    RgbaNoise64,
    GreyNoise256,
    GreyNoise64,
    BlueNoise,
    Bayer,
    FontAtlas,
    Sky,
    GreyVolume,
    RgbaVolume,
    TestPicture,
    SecondTestPicture,
    Transparent,
    Terminal,
};

struct Media {
    TextureKind kind = TextureKind::Plane;
    /// One file, six for a cube, all of a sequence, or none where the stand-in serves.
    std::vector<Path> files;
    Placeholder placeholder = Placeholder::None;
    /// Puts the image's bottom row at v = 0. A cube is turned upside down as a whole.
    bool flip = true;
    /// What the panel calls it.
    std::string label;
    /// A sound with no file of its own is the project's track or the microphone. Such a video is the camera.
    MediaKind content = MediaKind::Still;
    sound::Layout layout = sound::Layout::Shadertoy;
    /// The width that a sound's texture of one row is reduced to; zero for its own.
    int columns = 0;
    /// The name with `%d` that a sequence's files were found by.
    Path pattern;
    /// Where Shadertoy's site has it, and the id that it has there; empty for any other.
    std::string siteAddress;
    std::string siteId;

    /// The loader fills in these three, as dialects decode nothing. The texels of a sound are silence, and
    /// those of a video its first frame.
    std::shared_ptr<const Texels> texels;
    std::shared_ptr<const sound::Track> track;
    std::shared_ptr<const Video> video;

    bool takesMicrophone() const { return content == MediaKind::Sound && files.empty(); }
    bool takesCamera() const { return content == MediaKind::Video && files.empty(); }
};

/// Reads as opaque black.
struct Unbound {};
struct Keyboard {};
/// This frame of an earlier pass; the last frame of the reader itself or of a later pass.
struct PassOutput {
    size_t pass = 0;
};

struct Input {
    /// The sampler's name.
    std::string uniform;
    std::variant<Unbound, Keyboard, PassOutput, Media> source;
    Sampling sampling;
    /// Nothing was bound to the sampler, and its name does not ask for this source.
    bool guessed = false;
};

/// A vec2 within -1..1 on a face looks along `raytoy_cubeFace * vec3(that, 1)`.
constexpr std::string_view cubeFaceUniform = "raytoy_cubeFace";
constexpr int cubeSide = 1024;

/// A sound pass draws the sample `raytoy_firstSample + x + soundRowLength * y` into the red and green of a
/// pixel.
constexpr std::string_view firstSampleUniform = "raytoy_firstSample";
constexpr int soundRowLength = 256;

/// A uniform that has no default in the file, and is not fed.
struct UnsetUniform {
    SourceLocation place;
    /// The shader shows signs of a host program, which would have set it.
    bool fromHost = false;
};

/// An image of the pass's size that its shader writes with `imageStore` or atomics.
struct StorageImage {
    /// As a layout qualifier spells it: `rgba32f`.
    std::string format;
    /// Each frame starts with what the last one left, and not with zeros.
    bool accumulates = false;
};

glsl::Scalar scalarOfImageFormat(std::string_view format);

/// What an image uniform is bound to: one of a pass's storage images.
struct ImageBinding {
    size_t pass = 0;
    size_t image = 0;
    bool lastFrame = false;
};

struct Pass {
    std::string name;
    /// Preprocessed and complete, but not translated, so that watches can go in first.
    glsl::Code vertex;
    /// A compute pass has its one stage here, and a vertex stage without tokens.
    glsl::Code fragment;
    /// What GLSL leaves undefined behaves as in a web browser.
    bool browser = false;
    std::vector<Input> inputs;
    /// By the user's spelling. An array's elements are fed one by one: `iChannelTime[0]`.
    std::map<std::string, FedUniform> feeds;
    PixelFormat format = PixelFormat::Byte;
    /// Where one is empty, the pass has the picture's.
    SizeFormula width;
    SizeFormula height;
    /// The first is a compute pass's output.
    std::vector<StorageImage> images;
    /// By the uniform's name: `computeTex[0]`.
    std::map<std::string, ImageBinding> imageBindings;
    /// Draws the six faces of a cube instead of a picture.
    bool cube = false;
    /// Draws sound. It is compiled with the rest, for its errors and controls, but is no part of a frame.
    bool sound = false;
    /// These two go by names without indices: `lights.color`. A starting value takes the place of zero, and
    /// may name one element.
    std::map<std::string, UnsetUniform> unsetUniforms;
    std::map<std::string, Value> startingValues;
    /// Its vertex shader computes the position, so which quad it expects has to be tried out.
    bool measuresQuad = false;
    bool vertexIsP5s = false;
    /// The user's vertex stage with its attributes still declared; nothing if the stage is generated.
    std::optional<glsl::Code> writtenVertex;

    bool isCompute() const { return fragment.stage == glsl::Stage::Compute; }
    bool isSized() const { return !width.empty() || !height.empty(); }
    /// Null if nothing is bound to the sampler.
    const Input* input(std::string_view uniform) const;
};

/// Adds `input`, in place of any other for the same sampler.
void bindInput(std::vector<Input>& inputs, Input input);

struct Project {
    std::string title;
    /// Where the format has a field for it.
    std::string author;
    /// As `--dialect` takes it, and as the panel shows it.
    std::string dialect;
    std::string dialectLabel;
    /// What names in `--watch` are relative to, and where presets are kept.
    Path folder;
    /// In drawing order. The last one is the picture.
    std::vector<Pass> passes;
    PassGraph graph;
    /// False where the home tool ignores the picture's alpha.
    bool keepsAlpha = true;
    /// True where the home tool takes images for sRGB, and gives the shader linear values.
    bool decodesSrgb = false;
    /// For uniforms that a directive declared, and that so have no comment to read.
    std::map<std::string, glsl::Annotation> annotations;
    std::shared_ptr<const glsl::Sources> sources;
    /// The pipeline completes its quad and its feeds.
    HostSetup host;
    /// The user's choice; nothing to measure it.
    std::optional<QuadRange> quad;
    /// For uniforms that are fed from the camera.
    camera::Rest camera;
    /// The size that the shader was written for, if it has no uniform for the size.
    std::optional<Size> sizeInText;
    /// Files that were read though no shader names them.
    std::vector<Path> sideFiles;

    /// The track, and its file. The first is null if there is none, or if it could not be decoded.
    std::shared_ptr<const sound::Track> track;
    Path trackFile;

    bool readsKeyboard() const;
    /// Null if it has none.
    const Pass* soundPass() const;
    size_t picturePassCount() const { return passes.size() - (soundPass() ? 1 : 0); }
    std::vector<const Media*> media() const;
    /// The track and the channels' own sounds, each once.
    sound::Tracks audibleTracks() const;
    /// What a control's band follows: the first of those, or null.
    std::shared_ptr<const sound::Track> leadingTrack() const;
    bool makesSound() const { return soundPass() || leadingTrack(); }
};

}  // namespace raytoy
