#include "dialects/host/names.h"

#include <algorithm>
#include <variant>

#include "base/text.h"

namespace raytoy::dialects {
namespace {

struct NameRule {
    /// `f`, `i` and `b` for scalars, a digit for a vector's length, `m` for a matrix and `s` for a sampler.
    std::string_view types;
    std::string_view pattern;
    std::variant<Feed, VertexData, SamplerData, StartingNumbers> meaning;
    bool weak = false;
};

constexpr bool weak = true;
constexpr StartingNumbers all(double number) {
    return {number, number, number, number};
}

// The first rule that fits counts.
// clang-format off
constexpr NameRule nameRules[] = {
    // The clock
    {"f", "delta|deltatime|timedelta|dt|deltat|frametime|framedelta|timestep", Feed::TimeDelta},
    {"fi", "(elapsed|current) time|t ms|millis|milliseconds", Feed::Milliseconds},
    {"fi", "millis|milliseconds|ticks", Feed::Milliseconds},
    {"fi", "(elapsed|current|cur|global|total|app|run|running|game|sim|simulation|shader|scene|anim|animation|"
           "world|real|frame) time|timer|clock (s|sec|secs|seconds|inseconds|passed|elapsed|value|val|now|"
           "sincestart|counter)", Feed::Time},
    {"fi", "(elapsed) second|seconds|secs|elapsed", Feed::Time},
    {"f", "subsecond", Feed::Subsecond},
    {"fi", "(current|cur|global|total|accumulated|accum|rendered|num|numrendered) frame|frames (count|counter|"
           "index|idx|id|number|num|no|nr|rendered|accumulated|still)", Feed::Frame},
    {"fi", "(num) accum|accumulated|accumulation (passes|samples|count|index|frames)", Feed::Frame},
    {"f", "fps|framerate", Feed::FrameRate},
    {"4", "date", Feed::Calendar},
    {"f234", "(frame|random|rand|rng) seed|random|rand (#|x|y|value)", Feed::Random, weak},

    // KodeLife's sound
    {"3", "spectrum", Feed::Bands, weak},

    // The size
    {"2", "texel|texelsize|texoffset|texoff|stepsize|pixelsize|pixelstep|texelstep|onepixel", Feed::TexelSize},
    {"2", "inv|inverse|rcp|oneover (screen|viewport|window) res|resolution|size|screen|viewport", Feed::TexelSize},
    {"2", "screen|viewport|window|res|resolution (size) inv|inverse", Feed::TexelSize},
    {"f", "texelwidth|pixelwidth|texelwidthoffset", Feed::TexelSize},
    {"f", "texelheight|pixelheight|texelheightoffset", Feed::TexelHeight},
    {"4", "viewport", Feed::Viewport},
    {"234", "(screen|window|win|viewport|render|canvas|display|output|view|frame|image) resolution|res", Feed::Resolution},
    {"23", "screen|scr|window|win|viewport|render|canvas|display|framebuffer|fb|output|view|frame|image|img "
           "size|dim|dims|dimension|dimensions|extent|wh", Feed::Resolution},
    {"2", "res|resolution img|image|screen|window", Feed::Resolution},
    {"23", "screen|viewport|window|dimensions", Feed::Resolution},
    {"fi", "screen|scr|window|win|viewport|render|canvas|display|view|res|resolution|image width|w|x|sizex", Feed::Width},
    {"fi", "screen|scr|window|win|viewport|render|canvas|display|view|res|resolution|image height|h|y|sizey", Feed::Height},
    {"fi", "width", Feed::Width, weak},
    {"fi", "height", Feed::Height, weak},
    {"f", "(screen|window|viewport|cam|camera) aspect (ratio)", Feed::Aspect},
    {"f", "(screen|window) ratio", Feed::Aspect, weak},

    // The pointer
    {"fib3", "mouse (left) down|pressed|click|clicked|button|buttons", Feed::Button},
    {"i", "pointercount", Feed::Button},
    {"fi", "mouse|pointer (pos|position) x", Feed::PointerUnit},
    {"fi", "mouse|pointer (pos|position) y", Feed::PointerUnitY},
    {"234", "mouse|pointer|cursor (pos|position|coord|coords|xy|uv|location)", Feed::PointerUnit},
    {"23", "touch", Feed::PointerPixels},

    // The camera
    {"m", "inv|inverse (camera|cam) viewproj|viewprojection|projview|projectionview|vp|pv|mvp (mat|matrix)",
     Feed::InverseViewProjection},
    {"m", "(camera|cam|mat) viewproj|viewprojection|projview|projectionview|vp|pv|mvp (mat|matrix) inv|inverse "
          "(mat|matrix)", Feed::InverseViewProjection},
    {"m", "(camera|cam|mat) inv|inverse (camera|cam) p|proj|projection|perspective (mat|matrix)", Feed::InverseProjection},
    {"m", "(camera|cam|mat) p|proj|projection (mat|matrix) inv|inverse (mat|matrix)", Feed::InverseProjection},
    {"m", "(camera|cam|mat) inv|inverse (camera|cam) v|view|modelview|mv|lookat (mat|matrix)", Feed::InverseView},
    {"m", "(camera|cam|mat) v|view|modelview (mat|matrix) inv|inverse (mat|matrix)", Feed::InverseView},
    {"m", "camera|cam|view|eye (local) toworld|2world|world (mat|matrix)", Feed::InverseView},
    {"m", "(camera|cam|mat) viewproj|viewprojection|projview|projectionview|vp (mat|matrix)", Feed::ViewProjection},
    {"m", "(camera|cam|mat) proj|projection|perspective (mat|matrix)", Feed::Projection},
    {"m", "camera|cam|view|eye rot|rotation|orientation|basis|axes|dir|direction (mat|matrix)", Feed::Rotation},
    {"m", "rot|rotation|orientation (mat|matrix)", Feed::Rotation, weak},
    {"m", "(camera|cam|mat) view|modelview|lookat|camera|cam|worldtocamera (mat|matrix|transform)", Feed::View},
    {"34", "(camera|cam) llc|lowerleft|lowerleftcorner|bottomleft|leftbottom", Feed::ScreenCorner},
    {"f", "(camera|cam) half w|width", Feed::ScreenHorizontal, weak},
    {"f", "(camera|cam) half h|height", Feed::ScreenVertical, weak},
    {"34", "camera|cam horizontal", Feed::ScreenHorizontal},
    {"34", "camera|cam vertical", Feed::ScreenVertical},
    {"34", "horizontal", Feed::ScreenHorizontal, weak},
    {"34", "vertical", Feed::ScreenVertical, weak},
    {"34", "(world) camera|cam|eye|viewer (world) (pos|position|origin|location|loc|eye|p|coords) (world|ws)",
     Feed::CameraPosition},
    {"34", "view|ray|player pos|position|eye|origin", Feed::CameraPosition},
    {"34", "lookfrom", Feed::CameraPosition},
    {"3", "origin|ro|pos|position", Feed::CameraPosition, weak},
    {"34", "camera|cam|view|eye target|center|centre|lookat|at|focus", Feed::CameraTarget},
    {"3", "lookat|target", Feed::CameraTarget, weak},
    {"34", "camera|cam|view|viewer|eye|look dir|direction|front|forward|forwards|fwd|look|lookdir (vec|vector)",
     Feed::CameraForward},
    {"3", "front|forward|fwd|dir|direction|look (vec|vector|dir)", Feed::CameraForward, weak},
    {"34", "camera|cam|view|viewer|eye right|side|u|x (vec|vector|dir|axis)", Feed::CameraRight},
    {"3", "right (vec|vector|dir)", Feed::CameraRight, weak},
    {"34", "camera|cam|view|viewer|eye up|v|y|vup (vec|vector|dir|axis)", Feed::CameraUp},
    {"3", "(world) up (vec|vector|dir)", Feed::CameraUp, weak},
    {"34", "camera|cam w|back", Feed::CameraBackward},
    {"f", "camera|cam|view yaw|angleh|horangle|horizontalangle|anglex|roty|theta", Feed::CameraYaw},
    {"f", "camera|cam|view pitch|anglev|verangle|verticalangle|angley|rotx|phi", Feed::CameraPitch},
    {"f", "yaw", Feed::CameraYaw, weak},
    {"f", "pitch", Feed::CameraPitch, weak},
    {"2", "look|yawpitch", Feed::CameraYaw},
    {"2", "camera|cam|view|look rot|rotation|angle|angles|dir|direction|orientation", Feed::CameraYaw},
    {"3", "camera|cam|view rot|rotation|angle|angles|euler|orientation", Feed::CameraPitch},
    {"f", "(camera|cam|vertical) fov|fovy|fieldofview (deg|degrees|rad|radians|angle)", Feed::FovRadians},

    // Attributes and varyings
    {"234", "* tex|uv *", VertexData::Texcoord},
    {"234", "st|tc|coord|coords", VertexData::Texcoord, weak},
    {"234", "frag|screen|pix|pixel|ndc|clip|quad|raster (space) (pos|position|coord|coords|place|xy|p)", VertexData::ScreenPlace},
    {"34", "* ray|viewdir|eyedir *", VertexData::Ray},
    {"34", "dir|direction|rd", VertexData::Ray},
    {"34", "* normal|norm|nor (#|s|world|ws|vs)", VertexData::Normal},
    {"34", "* tangent *", VertexData::Tangent},
    {"34", "* color|colour|col|tint (#|s)", VertexData::Color},
    {"234", "* pos|coord *", VertexData::Position},
    {"234", "vertex|vert|vertices|corner|point|xy|p", VertexData::Position},
    {"f234", "* scale|size|alpha|opacity|weight|weights", VertexData::One},

    // Samplers
    {"s", "back|prev|previous|last|old buffer|frame|pass|image|tex|texture|result (tex|texture)", SamplerData::LastFrame},
    {"s", "accum|accumulation|accumulated|accumulator|history|feedback|prev|previous (buffer|frame|image|tex|texture)",
     SamplerData::LastFrame},
    {"s", "* noise|random|rand *", SamplerData::Noise},
    {"s", "* font *", SamplerData::Font},
    {"s", "(tex) spectrum|samples|fft|audio|sound|music (tex|texture)", SamplerData::Audio},
    {"s", "tex|texture #", SamplerData::Picture},
    {"s", "texture", SamplerData::Picture},
    {"s", "(input|source|src|screen|scene|main|color|diffuse) image|img|picture|video|webcam (#)", SamplerData::Picture},
    {"s", "input|source|src|screen|scene|main|color|diffuse (tex|texture|sampler|map)", SamplerData::Picture},

    // Values that the host would have set
    {"4", "coldiffuse", all(1)},
    {"3", "light|sun (pos|position)", StartingNumbers{2, 4, 3}, weak},
    {"3", "(dir|directional) light|sun dir|direction", StartingNumbers{0.48, 0.8, 0.36}, weak},
    {"34", "* sky|background|bg|fog (color|colour|col)", StartingNumbers{0.55, 0.7, 0.9, 1}, weak},
    {"34", "* ambient|shadow|edge|outline (color|colour|col)", StartingNumbers{0.15, 0.15, 0.2, 1}, weak},
    {"34", "* light|sun|specular|tint (color|colour|col)", all(1), weak},
    {"34", "* color|colour|albedo|diffuse *", StartingNumbers{0.9, 0.55, 0.3, 1}, weak},
    {"34", "* col (#)", StartingNumbers{0.9, 0.55, 0.3, 1}, weak},
    {"f", "* seed (x|y|#)", all(12.9898), weak},
    {"fi", "* steps|marches|stepcount *", all(128), weak},
    {"fi", "max iter|iters|iterations", all(100), weak},
    {"fi", "* iter|iters|iterations|octaves (count)", all(8), weak},
    {"i", "* bounce|bounces|depth|samples|spp|rays|reflections|passes (count|limit|perpixel|perframe)", all(4), weak},
    {"f", "* far (clip|plane|z)", all(100), weak},
    {"f", "* max (ray|march|trace|draw|render) dist|distance|depth|t|length", all(100), weak},
    {"f", "* fog|view|draw|fade dist|distance|end|range", all(50), weak},
    {"f", "* fog density|amount|strength", all(0.05), weak},
    {"f", "* near (clip|plane|z)", all(0.1), weak},
    {"f", "* eps|epsilon|precision|mindist|mindistance|surfdist|surfacedistance|hitthreshold", all(0.001), weak},
    {"f", "* gamma", all(2.2), weak},
    {"f", "* shininess|hardness", all(16), weak},
    {"f", "* power|exponent", all(8), weak},
    {"f", "exp", all(8), weak},
    {"f", "* focal|focus (length|dist|distance)", all(1.5), weak},
    {"f", "* threshold|mix|blend|progress|roughness|softness|smoothness|amt|amount|startrandom", all(0.5), weak},
    {"fi2", "font|char|cell|block|tile|pixel size", all(8), weak},
    {"fi2", "pixels|tiles|cells|stripes|rings|rows|columns|frequency|freq|divisions", all(16), weak},
    {"f23", "* scale|zoom|intensity|intense|sigma|transparency|strength|exposure|brightness|contrast|saturation|opacity|alpha|speed|factor|"
            "mult|multiplier|quality|battery|radius|gain|coefficient|tiling|distance", all(1), weak},
};
// clang-format on

bool matchesGroups(std::string_view name, std::string_view pattern);

bool matchesSpelling(std::string_view name, std::string_view spelling, std::string_view rest) {
    if (spelling != "*" && spelling != "#")
        return name.starts_with(spelling) && matchesGroups(name.substr(spelling.size()), rest);
    const bool digits = spelling == "#";
    const size_t most = std::min(digits ? name.find_first_not_of("0123456789") : name.size(), name.size());
    for (size_t length = digits ? 1 : 0; length <= most; ++length) {
        if (matchesGroups(name.substr(length), rest)) return true;
    }
    return false;
}

/// Takes the text before the first `separator` off `text`.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

bool matchesGroups(std::string_view name, std::string_view pattern) {
    if (pattern.empty()) return name.empty();
    std::string_view group = takeUntil(pattern, ' ');
    if (group.starts_with('(')) {
        if (matchesGroups(name, pattern)) return true;
        group = group.substr(1, group.size() - 2);
    }
    while (!group.empty()) {
        if (matchesSpelling(name, takeUntil(group, '|'), pattern)) return true;
    }
    return false;
}

/// In lower case and without separators: as it stands, and without its prefix if it has one.
std::array<std::string, 2> spellingsOf(std::string_view name) {
    const auto plain = [](std::string_view text) {
        std::string letters = lowerCase(text.substr(0, 64));
        std::erase_if(letters, [](char letter) { return letter == '_' || letter == '.'; });
        return letters;
    };
    const size_t length = std::min(name.find_first_of("_ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1), name.size());
    const bool hasPrefix = matchesGroups(plain(name.substr(0, length)),
                                         "u|i|a|v|f|g|m|s|p|in|un|uni|uniform|my|osg|vs|fs|out|var|attr (#)");
    // No capital or underscore marks the end of the prefix in `utime`.
    const bool mayHavePrefix =
        name.size() > 4 && length == name.size() && matchesGroups(name.substr(0, 1), "u|i");
    return {plain(name), plain(name.substr(hasPrefix ? length : mayHavePrefix ? 1 : 0))};
}

char typeLetterOf(const glsl::Type& type) {
    if (type.columns > 1) return 'm';
    if (type.rows > 1) return static_cast<char>('0' + type.rows);
    return type.scalar == glsl::Scalar::Float ? 'f' : type.scalar == glsl::Scalar::Bool ? 'b' : 'i';
}

template <typename Meaning>
std::optional<NameMatch<Meaning>> lookUp(std::string_view name, char typeLetter) {
    const auto [whole, bare] = spellingsOf(name);
    for (const NameRule& rule : nameRules) {
        const auto* meaning = std::get_if<Meaning>(&rule.meaning);
        if (!meaning || rule.types.find(typeLetter) == std::string_view::npos) continue;
        if (matchesGroups(whole, rule.pattern) || (bare != whole && matchesGroups(bare, rule.pattern)))
            return NameMatch<Meaning>{*meaning, rule.weak};
    }
    return std::nullopt;
}

}  // namespace

std::optional<NameMatch<Feed>> feedByName(std::string_view name, const glsl::Type& type) {
    return lookUp<Feed>(name, typeLetterOf(type));
}

std::optional<NameMatch<StartingNumbers>> startByName(std::string_view name, const glsl::Type& type) {
    return lookUp<StartingNumbers>(name, typeLetterOf(type));
}

std::optional<NameMatch<VertexData>> vertexDataByName(std::string_view name, const glsl::Type& type) {
    // `vertexPosition` contains `tex`, but is no texture coordinate.
    const std::string words = replaceAll(replaceAll(std::string(name), "ertex", "ert"), "ERTEX", "ERT");
    return lookUp<VertexData>(words, typeLetterOf(type));
}

std::optional<NameMatch<SamplerData>> samplerDataByName(std::string_view name) {
    return lookUp<SamplerData>(name, 's');
}

bool nameMatches(std::string_view name, std::string_view pattern) {
    return std::ranges::any_of(spellingsOf(name),
                               [&](const std::string& spelling) { return matchesGroups(spelling, pattern); });
}

}  // namespace raytoy::dialects
