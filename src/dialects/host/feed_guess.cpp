#include "dialects/host/feed_guess.h"

#include <algorithm>
#include <cmath>

#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

bool isNear(double value, double wanted) {
    return std::abs(value - wanted) <= 0.01 * wanted;
}

/// Drops the name of a struct that only groups settings: `ubo.time` gives `time`, and `camera.up` stays.
std::string_view significantPart(std::string_view name) {
    const size_t dot = name.find('.');
    constexpr std::string_view holders =
        "u|ubo|pc|push|pushconstants|constants|uniforms|params|parameters|global|globals|settings|data|info|"
        "input|inputs|frame|scene|config|app (data|info)";
    return dot != std::string_view::npos && nameMatches(name.substr(0, dot), holders) ? name.substr(dot + 1)
                                                                                      : name;
}

}  // namespace

FeedGuesser::FeedGuesser(const Pass& pass)
    : pass_(pass),
      fragment_(pass.fragment),
      vertex_(pass.vertex),
      behindPosition_(vertex_.statementsBehind("gl_Position")) {}

void FeedGuesser::note(const DeclaredUniform& uniform, Feed feed) {
    if (feed >= Feed::Resolution && feed <= Feed::Viewport) {
        for (const std::string_view copy : usageOf(uniform.name).withCopies(uniform.name))
            sizes_.emplace(copy);
    }
    hasClock_ = hasClock_ || followsClock(feed);
}

const Usage& FeedGuesser::usageOf(std::string_view name) const {
    return fragment_.usesOf(name).empty() ? vertex_ : fragment_;
}

bool FeedGuesser::movesVertex(std::string_view name) const {
    const Names word = {name.substr(name.rfind('.') + 1)};
    return std::ranges::any_of(behindPosition_, [&](glsl::Range each) { return vertex_.holds(each, word); });
}

std::optional<NameMatch<Feed>> FeedGuesser::byName(const DeclaredUniform& uniform) const {
    if (uniform.type.columns > 1 && movesVertex(uniform.name)) return std::nullopt;
    const std::string_view name = significantPart(uniform.name);
    if (auto match = feedByName(name, uniform.type)) return match;
    // A camera's struct may hold the time and the size too.
    const size_t dot = name.find('.');
    const bool inCamera =
        dot != std::string_view::npos && nameMatches(name.substr(0, dot), "* camera|cam|view *");
    if (inCamera) return feedByName(name.substr(dot + 1), uniform.type);
    // A name such as `slider1` says nothing, but the parameter that takes it may.
    for (const std::string_view parameter : usageOf(uniform.name).parametersTaking(uniform.name)) {
        const auto match = feedByName(parameter, uniform.type);
        if (match && match->meaning == Feed::FovRadians) return NameMatch<Feed>{match->meaning, true};
    }
    return std::nullopt;
}

std::optional<FedUniform> FeedGuesser::guess(const DeclaredUniform& uniform,
                                             std::optional<Feed> named) const {
    if (std::optional<FedUniform> size = sizeOfInput(uniform)) return size;
    const std::optional<Feed> feed = named ? refine(uniform, *named) : byUse(uniform);
    if (!feed) return std::nullopt;
    FedUniform fed{*feed, {}, FeedOrigin::Guess};
    // Shader Editor for Android has a clock of this name, which repeats.
    if (uniform.name == "ftime" && !sizes_.empty() && pass_.fragment.version.es) {
        const auto period = pass_.fragment.macros->find("FTIME_PERIOD");
        const bool stated = period != pass_.fragment.macros->end() && !period->second->body.empty();
        fed.feed = Feed::Sawtooth;
        fed.constant = stated ? glsl::numberValue(period->second->body[0]).value_or(1) : 1;
    }
    return fed;
}

/// `NAMESize` for a sampler NAME, and Processing's and others' names for a texel of the only picture.
std::optional<FedUniform> FeedGuesser::sizeOfInput(const DeclaredUniform& uniform) const {
    if (uniform.type.rows != 2 || uniform.type.columns != 1) return std::nullopt;
    const std::string name = lowerCase(uniform.name);
    for (const Input& input : pass_.inputs) {
        const bool isItsSize =
            name.starts_with(lowerCase(input.uniform)) &&
            nameMatches(name.substr(input.uniform.size()), "size|res|resolution|dim|dims|dimensions");
        if (isItsSize || nameMatches(uniform.name, "tex|texture|input|source size|res|resolution|dimensions"))
            return FedUniform{Feed::InputSize, input.uniform, FeedOrigin::Guess};
    }
    const bool hasFile = pass_.inputs.size() == 1 && std::holds_alternative<Media>(pass_.inputs[0].source) &&
                         !std::get<Media>(pass_.inputs[0].source).files.empty();
    if (hasFile && uniform.name == "texOffset")
        return FedUniform{Feed::InputTexelSize, pass_.inputs[0].uniform, FeedOrigin::Guess};
    return std::nullopt;
}

std::optional<Feed> FeedGuesser::byUse(const DeclaredUniform& uniform) const {
    if (uniform.type.columns > 1) return std::nullopt;
    const std::string_view name = uniform.name;
    const bool dividesPixel = sizes_.empty() && fragment_.divides(name, "gl_FragCoord");
    if (uniform.type.rows > 1) return dividesPixel ? std::optional(Feed::Resolution) : std::nullopt;
    if (dividesPixel && nameMatches(name, "w|width")) return Feed::Width;
    if (dividesPixel && nameMatches(name, "h|height")) return Feed::Height;
    if (hasClock_ || uniform.type.scalar == glsl::Scalar::Bool) return std::nullopt;
    if (clockUnit(uniform) == Feed::AudioSamples) return Feed::AudioSamples;
    // An intro spells its clock with one letter. A shader that asks for iResolution would ask for iTime.
    const bool isShort = nameMatches(name, "t") && !sizes_.contains("iResolution") &&
                         !fragment_.usesOf("gl_FragCoord").empty();
    return isShort ? std::optional(clockUnit(uniform)) : std::nullopt;
}

std::optional<Feed> FeedGuesser::refine(const DeclaredUniform& uniform, Feed feed) const {
    const Usage& usage = usageOf(uniform.name);
    const auto readsOwnFrame = [](const Input& input) {
        return std::holds_alternative<PassOutput>(input.source);
    };
    switch (feed) {
        case Feed::Time: return clockUnit(uniform);
        case Feed::Frame: return usage.isDivisor(uniform.name) ? Feed::FrameFromOne : feed;
        // A seed that changed in each frame would make a still picture flicker.
        case Feed::Random:
            return std::ranges::any_of(pass_.inputs, readsOwnFrame) ? std::optional(feed) : std::nullopt;
        case Feed::PointerUnit:
        case Feed::PointerUnitY: return pointerUnit(uniform, feed);
        case Feed::View:
        case Feed::Rotation: return matrixDirection(uniform, feed);
        case Feed::FovRadians: return angleUnit(uniform);
        case Feed::CameraPitch: {
            const bool normalized = std::ranges::any_of(usage.usesOf(uniform.name), [&](size_t use) {
                return usage.code().has(use - 2, "normalize");
            });
            return uniform.type.rows == 3 && normalized ? Feed::CameraForward : feed;
        }
        default: return feed;
    }
}

Feed FeedGuesser::clockUnit(const DeclaredUniform& uniform) const {
    const Usage& usage = usageOf(uniform.name);
    const std::vector<size_t>& uses = usage.usesOf(uniform.name);
    const auto scaledBy = [&](double factor) {
        return [&usage, factor](size_t use) { return isNear(usage.factorAfter(use, 1), factor); };
    };
    if (std::ranges::any_of(uses, scaledBy(1 / 44100.0))) return Feed::AudioSamples;
    if (!uses.empty() && std::ranges::all_of(uses, scaledBy(0.001))) return Feed::Milliseconds;
    const bool countsSeconds =
        uniform.type.scalar == glsl::Scalar::Float || nameMatches(uniform.name, "* sec *");
    return countsSeconds ? Feed::Time : Feed::Milliseconds;
}

Feed FeedGuesser::pointerUnit(const DeclaredUniform& uniform, Feed feed) const {
    if (uniform.type.rows == 4) return Feed::DragAndPress;
    const Usage& usage = usageOf(uniform.name);
    const Names sizes(sizes_.begin(), sizes_.end());
    const bool besidePixels = usage.meets(uniform.name, {"gl_FragCoord"}) &&
                              !usage.meets(uniform.name, sizes) && !usage.meets(uniform.name, {"/"});
    const bool inPixels = uniform.type.scalar != glsl::Scalar::Float || besidePixels ||
                          usage.isDividedBy(uniform.name, sizes) ||
                          usage.isSubtractedFrom(uniform.name, sizes);
    if (!inPixels) return feed;
    return feed == Feed::PointerUnit ? Feed::PointerPixels : Feed::PointerPixelsY;
}

/// A tracer needs the way from the camera to the world. A matrix that it inverts, or multiplies from the
/// right, goes the other way, whatever its name.
Feed FeedGuesser::matrixDirection(const DeclaredUniform& uniform, Feed feed) const {
    const Usage& usage = usageOf(uniform.name);
    const glsl::Code& code = usage.code();
    const bool fromWorld = std::ranges::any_of(usage.usesOf(uniform.name), [&](size_t use) {
        const size_t start = usage.operandAt(use).begin;
        return code.has(start - 1, "*") || code.has(start - 1, "*=") || code.has(start - 2, "inverse") ||
               code.has(start - 2, "transpose");
    });
    if (feed == Feed::View) return fromWorld ? Feed::View : Feed::InverseView;
    return fromWorld ? Feed::InverseRotation : Feed::Rotation;
}

/// Nothing for a field of view that is only a factor.
std::optional<Feed> FeedGuesser::angleUnit(const DeclaredUniform& uniform) const {
    const Usage& usage = usageOf(uniform.name);
    const Names conversions = {"radians", "180", "180.", "180.0", "180.0f",
                               "180.f",   "360", "360.", "360.0", "360.0f"};
    if (nameMatches(uniform.name, "* deg|degrees") || usage.meets(uniform.name, conversions))
        return Feed::FovDegrees;
    if (nameMatches(uniform.name, "* rad|radians") || usage.meets(uniform.name, {"tan"}))
        return Feed::FovRadians;
    // It may be passed on under another name.
    if (usage.usesOf("tan").empty()) return std::nullopt;
    return usage.meets("tan", conversions) ? Feed::FovDegrees : Feed::FovRadians;
}

std::optional<NameMatch<StartingNumbers>> FeedGuesser::startingValue(const DeclaredUniform& uniform) const {
    const Usage& usage = usageOf(uniform.name);
    if (auto match = startByName(significantPart(uniform.name), uniform.type)) return match;
    if (uniform.type.scalar == glsl::Scalar::Bool) return std::nullopt;
    const auto same = [](double number) {
        return NameMatch<StartingNumbers>{{number, number, number, number}, true};
    };
    // A count of the scene's objects is right at zero, as there are none.
    const bool countsObjects = nameMatches(uniform.name, "* count|num|size|length *");
    if (usage.boundsLoop(uniform.name) && !countsObjects) return same(8);
    if (usage.stepsLoop(uniform.name)) return same(1);
    const bool isFov = nameMatches(uniform.name, "* fov *");
    const bool isFloat = uniform.type.scalar == glsl::Scalar::Float;
    if (usage.isDivisor(uniform.name)) return same(isFloat || countsObjects ? 1 : 16);
    if (isFov || usage.isAlwaysFactor(uniform.name)) return same(1);
    // Zero is the one value at which most parameters have no effect, or give NaN. It does suit these.
    const bool restsAtZero =
        countsObjects || usage.meets(uniform.name, {"==", "!="}) ||
        nameMatches(uniform.name,
                    "* offset|shift|angle|rot|phase|time|index|mode|type|enable|volume|key *") ||
        nameMatches(uniform.name, "use *") || nameMatches(uniform.name, "* id");
    return isFloat && uniform.type.rows == 1 && !restsAtZero ? std::optional(same(0.5)) : std::nullopt;
}

bool FeedGuesser::subtractsFrom(std::string_view name) const {
    return usageOf(name).meets(name, {"-"}) || !usageOf(name).meets(name, {"+"});
}

bool FeedGuesser::tracesRays() const {
    return !fragment_.usesOf("normalize").empty() || !vertex_.usesOf("normalize").empty();
}

/// Looks for the first ray in camera space, which has a place on the screen and then a depth: `vec3(uv, 1)`.
bool FeedGuesser::looksAlongPlusZ() const {
    for (const Usage* usage : {&fragment_, &vertex_}) {
        const glsl::Code& code = usage->code();
        for (size_t index = 0; index + 2 < code.tokens.size(); ++index) {
            if (!(code.has(index, "vec3") || code.has(index, "vec4")) || !code.has(index + 1, "(")) continue;
            const std::vector<glsl::Range> parts = usage->argumentsAt(index + 1);
            const size_t extra = code.has(index, "vec4") ? 1 : 0;
            if (parts.size() < 2 + extra || !code.tokens[parts[0].begin].isWord()) continue;
            const std::string_view target = usage->targetOf(usage->statementAt(index));
            const bool isRay =
                nameMatches(target, "* rd|dir|direction|ray *") || code.has(index - 2, "normalize");
            const bool onScreen =
                nameMatches(code.tokens[parts[0].begin].text,
                            "* uv|st|p|xy|x|pos|position|coord|coords|ndc|screen|pixel (#)");
            if (isRay && onScreen) return !code.has(parts[parts.size() - 1 - extra].begin, "-");
        }
    }
    return false;
}

}  // namespace raytoy::dialects
