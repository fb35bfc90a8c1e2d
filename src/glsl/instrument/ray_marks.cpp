#include "glsl/instrument/ray_marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "glsl/edits.h"
#include "glsl/instrument/watch.h"

namespace raytoy::glsl {
namespace {

struct MarkForm {
    std::string_view word;
    RayMarkKind kind;
    size_t leastArguments;
    size_t mostArguments;
    std::string_view usage;
};

constexpr std::array<MarkForm, 11> markForms = {{
    {"ray", RayMarkKind::Ray, 2, 2, "ORIGIN, DIRECTION"},
    {"hit", RayMarkKind::Hit, 1, 2, "DISTANCE, and perhaps a NORMAL"},
    {"normal", RayMarkKind::Normal, 1, 1, "NORMAL"},
    {"march", RayMarkKind::March, 2, 2, "DISTANCE, RADIUS"},
    {"shadow", RayMarkKind::Shadow, 0, 0, "nothing after it"},
    {"sphere", RayMarkKind::Sphere, 2, 2, "CENTRE, RADIUS"},
    {"paint", RayMarkKind::Paint, 1, 1, "COLOUR"},
    {"light", RayMarkKind::Light, 1, 1, "DIRECTION"},
    {"floor", RayMarkKind::Floor, 1, 1, "HEIGHT"},
    {"screen", RayMarkKind::Screen, 1, 1, "POINT"},
    {"field", RayMarkKind::Field, 0, 0, "nothing after it"},
}};

std::vector<std::string> argumentsIn(std::string_view text) {
    std::vector<std::string> arguments;
    int depth = 0;
    for (const char letter : trim(text)) {
        if (arguments.empty()) arguments.emplace_back();
        depth += letter == '(' || letter == '[' ? 1 : letter == ')' || letter == ']' ? -1 : 0;
        if (letter == ',' && depth == 0) {
            arguments.emplace_back();
        } else {
            arguments.back() += letter;
        }
    }
    return arguments;
}

std::string markValue(RayMarkKind kind, std::vector<std::string> arguments) {
    arguments.resize(2, "0.0");
    return fmt::format("mat3(vec3({}.0), vec3({}), vec3({}))", static_cast<int>(kind), arguments[0],
                       arguments[1]);
}

}  // namespace

std::vector<RayMark> rayMarksOf(const Code& code) {
    std::vector<RayMark> marks;
    for (const FileId id : code.files) {
        const SourceFile& file = code.sources->files()[id];
        for (const Comment& comment : file.lexed.comments) {
            if (!comment.text.starts_with("//") || !trim(comment.text.substr(2)).starts_with('@')) continue;
            for (const std::string_view part : split(comment.text, '@')) {
                const std::string_view word = part.substr(0, part.find_first_of(" \t"));
                const auto form = std::ranges::find(markForms, word, &MarkForm::word);
                const SourceLocation place = {file.name, comment.line};
                if (form != markForms.end() && hasCodeOnLine(code, place))
                    marks.push_back({form->kind, place, argumentsIn(part.substr(word.size()))});
            }
        }
    }
    return marks;
}

Code placeRayMarks(const Code& code, const std::vector<RayMark>& marks) {
    Code marked = code;
    for (const RayMark& mark : marks) {
        const MarkForm& form = *std::ranges::find(markForms, mark.kind, &MarkForm::kind);
        if (mark.arguments.size() < form.leastArguments || mark.arguments.size() > form.mostArguments)
            throw Error(mark.place, fmt::format("@{} takes {}", form.word, form.usage));
        if (mark.kind == RayMarkKind::Field) continue;
        marked = placeWatch(marked, mark.place, markValue(mark.kind, mark.arguments));
        if (mark.kind != RayMarkKind::Screen) continue;
        const std::string& point = mark.arguments[0];
        marked =
            placeWatch(marked, mark.place,
                       markValue(RayMarkKind::ScreenAxes, {"dFdx(" + point + ")", "dFdy(" + point + ")"}));
    }
    return marked;
}

Code placeFieldSlice(const Code& code, const RayMark& field) {
    const Outline outline(code);
    const auto function = std::ranges::find_if(outline.functions, [&](const Function& each) {
        const SourceLocation place = code.locationOf(code.tokens[each.name]);
        return place.file == field.place.file && place.line == field.place.line;
    });
    if (function == outline.functions.end())
        throw Error(field.place, "@field belongs on the line that names a function");
    Edits edits(code);
    edits.prepend(fmt::format("uniform mat3 {};", sliceUniform));
    // The shader's own main runs first, since it may set globals that the field reads.
    edits.wrapMain("unsliced", "",
                   fmt::format("{}({}({} * vec3(gl_FragCoord.xy, 1.0)));", watchFunction,
                               code.tokens[function->name].text, sliceUniform));
    return edits.apply();
}

}  // namespace raytoy::glsl
