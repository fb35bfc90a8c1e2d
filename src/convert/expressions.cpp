#include "convert/expressions.h"

#include <fmt/format.h>

#include <cfloat>
#include <cmath>

#include "render/fed_values.h"

namespace raytoy::convert {
namespace {

std::string numberText(glsl::Scalar scalar, double number) {
    if (scalar == glsl::Scalar::Bool) return number != 0 ? "true" : "false";
    if (scalar == glsl::Scalar::Uint)
        return fmt::format("{}u", static_cast<uint32_t>(std::clamp<double>(number, 0, UINT32_MAX)));
    if (scalar == glsl::Scalar::Int)
        return std::to_string(static_cast<int32_t>(std::clamp<double>(number, -INT32_MAX, INT32_MAX)));
    std::string text =
        fmt::format("{}", static_cast<float>(std::clamp<double>(number, -FLT_MAX, FLT_MAX)) + 0.0F);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

struct FeedExpression {
    /// `$` is the resolution.
    std::string text;
    glsl::Type type;
};

FeedExpression floats(std::string text, int rows = 1) {
    return {std::move(text), {glsl::Scalar::Float, rows}};
}

/// The cell that a terminal's cursor is in after some jumps. Floats give other cells than raytoy's doubles
/// do.
FeedExpression cursorAfter(std::string_view jumps) {
    return floats(
        replaceAll("vec4(floor(vec2(4.0, 3.0) + vec2(60.0, 14.0) * fract(sin(J * 12.9898 + vec2(1.0, "
                   "79.233)) * 43758.5453)), "
                   "mod(J, 2.0) == 0.0 ? 1.0 / 6.0 : 1.0, 1.0) * $.xyxy / vec4(72.0, 18.0, 72.0, 18.0)",
                   "J", jumps),
        4);
}

std::optional<FeedExpression> changingFeed(const FedUniform& fed, const glsl::Type& type) {
    // Shadertoy knows of the pointer only while its button is down.
    constexpr const char* unitPointer = "iMouse.xy == vec2(0.0) ? vec2(0.5) : iMouse.xy / $.xy";
    switch (fed.feed) {
        case Feed::Resolution: return type.rows == 4 ? floats("vec4($.xy, 1.0 / $.xy)", 4) : floats("$", 3);
        case Feed::Width: return floats("$.x");
        case Feed::Height: return floats("$.y");
        case Feed::Viewport: return floats("vec4(0.0, 0.0, $.xy)", 4);
        case Feed::Aspect:
        case Feed::SurfaceSize: return type.rows == 1 ? floats("$.x / $.y") : floats("$.xy / $.y", 2);
        case Feed::TexelSize: return floats("1.0 / $.xy", 2);
        case Feed::TexelHeight: return floats("1.0 / $.y");
        case Feed::Time: return floats("iTime");
        case Feed::Milliseconds: return floats("iTime * 1000.0");
        case Feed::AudioSamples: return floats("iTime * 44100.0");
        case Feed::Subsecond: return floats("fract(iTime)");
        case Feed::Sawtooth:
            return floats(fmt::format("2.0 * fract(iTime / {}) - 1.0", literalOf({}, {fed.constant})));
        case Feed::TimeDelta: return floats("iTimeDelta");
        case Feed::DeltaFromZero: return floats("iFrame == 0 ? 0.0 : iTimeDelta");
        case Feed::Progress: return floats("abs(mod(iTime + 2.0, 4.0) - 2.0) / 2.0");
        case Feed::FrameRate: return floats("iFrameRate");
        case Feed::Frame: return FeedExpression{"iFrame", {glsl::Scalar::Int}};
        case Feed::FrameFromOne: return FeedExpression{"iFrame + 1", {glsl::Scalar::Int}};
        case Feed::Random:
            return floats(
                "fract(sin(float(iFrame) * 12.9898 + vec4(1.0, 79.233, 157.466, 235.699)) * 43758.5453)", 4);
        case Feed::Calendar: return floats("iDate", 4);
        case Feed::CalendarFromOne: return floats("iDate + vec4(0.0, 1.0, 0.0, 0.0)", 4);
        case Feed::DragAndPress: return floats("iMouse", 4);
        case Feed::DragUnit: return floats("iMouse.xy / $.xy", 2);
        case Feed::PointerPixels: return floats("iMouse.xy", 2);
        case Feed::PointerPixelsY: return floats("iMouse.y");
        case Feed::PointerUnit: return floats(unitPointer, 2);
        case Feed::PointerUnitY: return floats(fmt::format("({}).y", unitPointer));
        case Feed::Button: return floats("float(iMouse.z > 0.0)");
        case Feed::Cursor: return cursorAfter("floor(iTime / 0.65)");
        case Feed::PreviousCursor: return cursorAfter("(floor(iTime / 0.65) - 1.0)");
        case Feed::CursorTime: return floats("floor(iTime / 0.65) * 0.65");
        default: return std::nullopt;
    }
}

/// Cut or filled up with zeros, as a uniform's value is.
std::string fitted(const FeedExpression& given, const glsl::Type& type) {
    if (given.type == type) return given.text;
    const bool isName = given.text.find_first_of(" .(") == std::string::npos;
    if (isName && given.type.scalar == type.scalar && given.type.rows > type.rows)
        return given.text + "." + std::string("xyzw").substr(0, static_cast<size_t>(type.rows));
    std::string zeros;
    for (int row = given.type.rows; row < type.rows; ++row) zeros += ", 0";
    return fmt::format("{}({}{})", glsl::typeName(type), given.text, zeros);
}

/// What does not change with the time depends at most on the picture's shape, as `a + b * aspect + c /
/// aspect`.
std::string steadyFeed(const Original& original, size_t pass, const FedUniform& fed, const glsl::Type& type) {
    const auto valueAt = [&](int width) {
        return render::fedValue(fed, type, original.project(), pass,
                                {.size = {width, 1000}, .values = original.values});
    };
    const Value square = valueAt(1000);
    const Value wide = valueAt(2000);
    const Value tall = valueAt(500);
    std::array<Value, 3> terms;
    const auto clean = [](double number) { return std::abs(number) < 1e-9 ? 0 : number; };
    for (size_t index = 0; index < square.size(); ++index) {
        const double rising =
            clean((4 * (wide[index] - square[index]) + 2 * (tall[index] - square[index])) / 3);
        const double falling = clean(tall[index] - square[index] + rising / 2);
        terms[0].push_back(clean(square[index] - rising - falling));
        terms[1].push_back(rising);
        terms[2].push_back(falling);
    }
    std::string text = literalOf(type, terms[0]);
    if (terms[1] != Value(square.size()))
        text += fmt::format(" + {} * ($.x / $.y)", literalOf(type, terms[1]));
    if (terms[2] != Value(square.size()))
        text += fmt::format(" + {} * ($.y / $.x)", literalOf(type, terms[2]));
    return text;
}

std::optional<FeedExpression> feedOfInput(const Original& original, size_t pass, const FedUniform& fed) {
    const Input* input = original.project().passes[pass].input(fed.input);
    if (!input) return std::nullopt;
    if (const auto* media = std::get_if<Media>(&input->source);
        media && fed.feed == Feed::InputTime && (media->video || media->track)) {
        return floats(fmt::format("mod(iTime, {})", literalOf({}, {media->video ? media->video->seconds()
                                                                                : media->track->seconds()})));
    }
    const auto* output = std::get_if<PassOutput>(&input->source);
    if (!output || fed.feed == Feed::InputTime || original.project().passes[output->pass].cube)
        return std::nullopt;
    const bool hasSameSize =
        !original.project().passes[output->pass].isSized() && !original.project().passes[pass].isSized();
    const std::string size = hasSameSize ? "$" : fmt::format("vec3(textureSize({}, 0), 1.0)", fed.input);
    return floats(fed.feed == Feed::InputSize ? size : "1.0 / " + size, 3);
}

/// A function of `iTime` for some of a control's components.
std::string keyedFunction(const Control& control, const Automation& automation, const glsl::Type& type,
                          size_t first, std::string& functions) {
    const auto literal = [&](const Value& all) {
        return literalOf(type, Value(all.begin() + static_cast<ptrdiff_t>(first),
                                     all.begin() + static_cast<ptrdiff_t>(first) + type.components()));
    };
    std::string name = control.name + (control.kind != ControlKind::Camera ? "Keys"
                                       : first == 0                        ? "Turn"
                                                                           : "Slide");
    std::erase_if(name, [](char letter) { return letter == '[' || letter == ']' || letter == '.'; });
    functions += fmt::format("{} raytoy_{}() {{\nif (iTime < {}) return {};\n", glsl::typeName(type), name,
                             literalOf({}, {automation.keys[0].time}), literal(automation.keys[0].value));
    for (const CurvePiece& piece : piecesOf(control, automation)) {
        std::string sum = literal(piece.coefficients.back());
        for (size_t power = piece.coefficients.size() - 1; power-- > 0;)
            sum = fmt::format("{} + part * {}", literal(piece.coefficients[power]),
                              power + 2 < piece.coefficients.size() ? fmt::format("({})", sum) : sum);
        const std::string part =
            piece.coefficients.size() == 1
                ? ""
                : fmt::format("float part = (iTime - {}) / {};\n", literalOf({}, {piece.begin}),
                              literalOf({}, {piece.end - piece.begin}));
        functions +=
            fmt::format("if (iTime < {}) {{\n{}return {};\n}}\n", literalOf({}, {piece.end}), part, sum);
    }
    functions += fmt::format("return {};\n}}\n", literal(automation.keys.back().value));
    return fmt::format("raytoy_{}()", name);
}

/// The same matrix as `camera::matrix`, from yaw and pitch, and from pan and zoom.
std::string cameraFunction(const glsl::Annotation& rest) {
    constexpr std::string_view head =
        "mat4 raytoy_movedCamera(vec2 turn, vec3 slide) {\nfloat scale = exp2(-slide.z);\n";
    if (rest.flat)
        return fmt::format("{}return mat4(scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, 1, 0, slide.xy, 0, 1);\n}}\n",
                           head);
    const camera::Axes axes = camera::axesOf(rest);
    const auto vector = [](const std::array<double, 3>& numbers) {
        return literalOf({glsl::Scalar::Float, 3}, {numbers.begin(), numbers.end()});
    };
    return fmt::format(R"({}vec3 target = {};
mat3 axes = mat3({}, {}, -{});
vec2 c = cos(radians(turn)), s = sin(radians(turn));
mat3 turned = mat3(c.x, 0, -s.x, 0, 1, 0, s.x, 0, c.x) * axes * mat3(1, 0, 0, 0, c.y, -s.y, 0, s.y, c.y) * transpose(axes);
vec3 moved = target + turned * (axes * vec3(0.5 * slide.xy, scale - 1.0) * {} - target);
return mat4(turned[0], 0, turned[1], 0, turned[2], 0, moved, 1);
}}
)",
                       head, vector(axes.target), vector(axes.right), vector(axes.up), vector(axes.forward),
                       literalOf({}, {axes.distance}));
}

}  // namespace

std::string literalOf(const glsl::Type& type, const Value& value) {
    std::vector<std::string> numbers;
    bool isScaledIdentity = true;
    for (size_t index = 0; index < value.size(); ++index) {
        numbers.push_back(numberText(type.scalar, value[index]));
        const bool isOffDiagonal =
            type.columns > 1 && static_cast<int>(index) / type.rows != static_cast<int>(index) % type.rows;
        isScaledIdentity = isScaledIdentity && value[index] == (isOffDiagonal ? 0 : value[0]);
    }
    if (type.components() == 1) return numbers[0];
    return fmt::format("{}({})", glsl::typeName(type), isScaledIdentity ? numbers[0] : join(numbers, ", "));
}

std::string expressionOfFeed(const Original& original, size_t pass, const FedUniform& fed,
                             const glsl::Type& type, std::string_view resolution) {
    const std::optional<FeedExpression> changing =
        fed.input.empty() ? changingFeed(fed, type) : feedOfInput(original, pass, fed);
    return replaceAll(changing ? fitted(*changing, type) : steadyFeed(original, pass, fed, type), "$",
                      resolution);
}

std::string expressionOfKeys(const Control& control, const Automation& automation, std::string& functions) {
    if (control.kind == ControlKind::Camera) {
        const std::string turn = keyedFunction(control, automation, {glsl::Scalar::Float, 2}, 0, functions);
        const std::string slide = keyedFunction(control, automation, {glsl::Scalar::Float, 3}, 2, functions);
        functions += cameraFunction(control.annotation);
        return fmt::format("raytoy_movedCamera({}, {})", turn, slide);
    }
    const glsl::Type& type = control.type;
    std::string call =
        keyedFunction(control, automation, {glsl::Scalar::Float, type.rows, type.columns}, 0, functions);
    if (type.scalar == glsl::Scalar::Float) return call;
    return fmt::format("{0}(sign({1}) * floor(abs({1}) + 0.5))", glsl::typeName(type), call);
}

}  // namespace raytoy::convert
