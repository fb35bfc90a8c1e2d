#include "dialects/isf_header.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/stated_limits.h"
#include "dialects/comment_headers.h"
#include "dialects/json5.h"
#include "dialects/json_field.h"
#include "dialects/media_files.h"

namespace raytoy::dialects {
namespace {

/// Files write numbers and flags as strings too.
std::optional<double> isfNumber(const Field& field) {
    if (field.isMissing()) return std::nullopt;
    if (field.json().is_array() && !field.json().empty()) return isfNumber(field.items().front());
    const std::string word = field.json().is_structured() ? "?" : lowerCase(trim(field.word()));
    if (word.empty()) return std::nullopt;
    if (word == "true" || word == "yes") return 1;
    if (word == "false" || word == "no") return 0;
    const std::optional<double> number = parseNumber(word);
    if (!number || !fitsScalar(*number, glsl::Scalar::Float)) field.fail("must be a number");
    return number;
}

/// Empty if it is missing. One number fills all components, and those that an array lacks are zero.
Value isfNumbers(const Field& field, size_t count) {
    Value numbers;
    if (field.json().is_array()) {
        for (const Field& item : field.items()) numbers.push_back(isfNumber(item).value_or(0));
        numbers.resize(count);
    } else if (const std::optional<double> number = isfNumber(field)) {
        numbers.assign(count, *number);
    }
    return numbers;
}

/// Text that is only for show never fails a file.
std::string isfCaption(const Field& field) {
    return field.json().is_structured() ? std::string() : std::string(trim(field.word()));
}

/// An empty list and an empty object stand for each other.
std::vector<Field> isfItems(const Field& field) {
    return field.json().empty() ? std::vector<Field>() : field.items();
}

std::string isfName(const Field& field, const std::string& written) {
    std::string name(trim(written));
    const glsl::Lexed lexed = glsl::lex(name);
    if (lexed.tokens.size() != 1 || !lexed.tokens[0].isWord() || lexed.tokens[0].text != name)
        field.fail("must be a GLSL name: letters, digits and _, with no digit first");
    return name;
}

void readMenu(const Field& input, IsfControl& control) {
    glsl::Annotation& annotation = control.annotation;
    const std::vector<Field> labels = isfItems(input["LABELS"]);
    for (const Field& item : isfItems(input["VALUES"])) {
        const size_t position = annotation.choices.size();
        // Some menus have only words as their values.
        const bool isWord = item.json().is_string() && !parseNumber(trim(item.text()));
        annotation.choiceValues.push_back(isWord ? static_cast<double>(position)
                                                 : std::trunc(isfNumber(item).value_or(0)));
        annotation.choices.push_back(isfCaption(position < labels.size() ? labels[position] : item));
    }
    if (annotation.choices.empty()) return;
    const auto named = std::ranges::find(annotation.choices, isfCaption(input["DEFAULT"]));
    const bool byLabel = input["DEFAULT"].json().is_string() && named != annotation.choices.end();
    const double fallback =
        std::ranges::count(annotation.choiceValues, 0) > 0 ? 0 : annotation.choiceValues[0];
    control.initial.value = {
        byLabel ? annotation.choiceValues[static_cast<size_t>(named - annotation.choices.begin())]
                : std::trunc(isfNumber(input["DEFAULT"]).value_or(fallback))};
}

IsfControl readIsfControl(const Field& input, const std::string& kind) {
    static const std::map<std::string, std::string> types = {
        {"float", "float"}, {"bool", "bool"},  {"event", "bool"},  {"long", "int"},
        {"int", "int"},     {"color", "vec4"}, {"point2d", "vec2"}};
    if (!types.contains(kind))
        input["TYPE"].fail("must be float, bool, event, long, color, point2D, image, audio or audioFFT");
    IsfControl control{.initial = {types.at(kind)}};
    glsl::Annotation& annotation = control.annotation;
    annotation.label = isfCaption(input["LABEL"]);
    annotation.color = kind == "color";
    annotation.isEvent = kind == "event";
    const glsl::Type type = glsl::parseType(control.initial.type).value_or(glsl::Type());
    if (type.scalar == glsl::Scalar::Int) readMenu(input, control);
    if (!annotation.choices.empty()) return control;

    const auto count = static_cast<size_t>(type.rows);
    Value& value = control.initial.value;
    if (!annotation.isEvent) value = isfNumbers(input["DEFAULT"], count);
    const bool hasDefault = !value.empty();
    value.resize(count);
    if (type.scalar == glsl::Scalar::Bool) {
        value[0] = value[0] != 0 ? 1 : 0;
        return control;
    }
    Value ends = isfNumbers(input["MIN"], count);
    for (const double end : isfNumbers(input["MAX"], count)) ends.push_back(end);
    if (ends.size() == 2 * count && !annotation.color) {
        const auto [low, high] = std::ranges::minmax(ends);
        if (low < high) annotation.range = {low, high};
        // Browsers give zero. Where the range rules that out, the middle is taken, as desktop hosts do.
        if (!hasDefault && count == 1 && (low > 0 || high < 0)) value[0] = (low + high) / 2;
    } else if (annotation.color || (kind == "float" && value[0] >= 0 && value[0] <= 1)) {
        annotation.range = {0, 1};
    }
    if (type.scalar == glsl::Scalar::Int) value[0] = std::trunc(value[0]);
    return control;
}

class IsfReader {
public:
    IsfReader(Load& load, const glsl::SourceFile& file)
        : load_(load), file_(file), text_(isfHeaderText(file)) {}

    IsfHeader run() {
        const auto linesBefore = text_.empty() ? 0 : std::count(file_.text.data(), text_.data(), '\n');
        const std::string text =
            std::string(static_cast<size_t>(linesBefore), '\n') + (text_.empty() ? "{}" : json5ToJson(text_));
        const nlohmann::json json = parseJson(text, file_.name);
        const JsonLines lines = linesOfValues(text);
        const Field top(json, file_.name, &lines);
        header_.notes = isfCaption(top["DESCRIPTION"]);
        header_.credit = isfCaption(top["CREDIT"]);
        if (!header_.credit.empty())
            header_.notes += (header_.notes.empty() ? "Credit: " : "\n\nCredit: ") + header_.credit;
        for (const Field& input : isfItems(top["INPUTS"])) readInput(input);
        std::stable_partition(header_.samplers.begin(), header_.samplers.end(),
                              [](const IsfSampler& each) { return !each.media; });
        const Field imported = top["IMPORTED"];
        if (imported.json().is_object()) {
            for (const auto& item : imported.json().items()) readImport(imported[item.key()], item.key());
        } else {
            for (const Field& item : isfItems(imported)) readImport(item, item["NAME"].text());
        }
        for (const Field& pass : isfItems(top["PASSES"])) readPass(pass, top["PERSISTENT_BUFFERS"]);
        if (header_.passes.empty()) header_.passes.emplace_back();
        return std::move(header_);
    }

private:
    bool isNew(const Field& field, const std::string& name) {
        if (names_.insert(name).second) return true;
        load_.warn(field.place(), fmt::format("'{}' is in the header twice; the first counts", name));
        return false;
    }

    void readInput(const Field& input) {
        const std::string name = isfName(input["NAME"], input["NAME"].text());
        const std::string kind = lowerCase(trim(input["TYPE"].text()));
        if (!isNew(input, name)) return;
        if (kind == "image") {
            header_.samplers.push_back({name});
        } else if (kind == "audio" || kind == "audiofft") {
            Media sound = soundInput();
            sound.layout = kind == "audio" ? sound::Layout::Wave : sound::Layout::Levels;
            sound.columns = static_cast<int>(
                std::clamp<double>(isfNumber(input["MAX"]).value_or(0), 0, 4 * sound::binCount));
            header_.samplers.push_back({name, sound});
        } else {
            header_.controls.push_back(readIsfControl(input, kind));
            header_.controls.back().name = name;
            defaults_[name] = header_.controls.back().initial;
        }
    }

    Path pathOf(const Field& field) {
        const std::string written = field.text();
        if (written.empty()) field.fail("must be a file's name");
        const size_t quote = text_.find('"' + written + '"');
        if (quote == std::string_view::npos) return load_.files.tidy(load_.shader.folder() / toPath(written));
        return referencedPath(load_, {.line = field.place().line, .file = file_.id},
                              text_.substr(quote + 1, written.size()));
    }

    void readImport(const Field& item, const std::string& key) {
        const std::string name = isfName(item, key);
        if (!isNew(item, name)) return;
        const Field path = item["PATH"];
        const bool isCube = path.json().is_array();
        const std::vector<Field> fields = isCube ? path.items() : std::vector{path};
        if (isCube && fields.size() != 6) path.fail("must be one file, or the six faces of a cube");
        std::vector<Path> files;
        files.reserve(fields.size());
        for (const Field& field : fields) files.push_back(pathOf(field));
        const TextureKind kind = isCube ? TextureKind::Cube : TextureKind::Plane;
        const auto missing = std::ranges::find_if(
            files, [&](const Path& file) { return load_.files.kind(file) == FileKind::Missing; });
        // Files are mostly shared without their images, which are often Shadertoy's.
        if (missing != files.end()) {
            header_.samplers.push_back(
                {name,
                 stockMedia(load_, fields[static_cast<size_t>(missing - files.begin())].text(), kind, name)});
        } else if (isCube) {
            header_.samplers.push_back(
                {name,
                 Media{.kind = kind, .files = files, .flip = false, .label = toUtf8(files[0].filename())}});
        } else {
            header_.samplers.push_back({name, fileMedia(load_, files[0], kind, path.place())});
        }
    }

    void readSide(const Field& field, SizeFormula& side) const {
        const std::string text = field.word();
        try {
            if (!trim(text).empty()) side = SizeFormula(text, defaults_);
        } catch (const Error& error) {
            field.fail(error.diagnostics().front().message);
        }
    }

    void readBuffer(const Field& field, IsfPass& pass) const {
        pass.isFloat = pass.isFloat || isfNumber(field["FLOAT"]).value_or(0) != 0;
        readSide(field["WIDTH"], pass.width);
        readSide(field["HEIGHT"], pass.height);
    }

    /// `persistent` is version 1's list or object of buffers.
    void readPass(const Field& field, const Field& persistent) {
        if (header_.passes.size() + 1 == limits::passes)
            field.fail(fmt::format("is past the limit of {} passes", limits::passes - 1));
        IsfPass& pass = header_.passes.emplace_back();
        if (field["TARGET"].text().empty()) return;
        pass.target = isfName(field["TARGET"], field["TARGET"].text());
        if (names_.contains(pass.target)) field["TARGET"].fail("has the name of an input");
        // A target is one buffer, so a later pass need not describe it again.
        pass = *std::ranges::find(header_.passes, pass.target, &IsfPass::target);
        pass.persistent = pass.persistent || isfNumber(field["PERSISTENT"]).value_or(0) != 0;
        if (!persistent.json().is_object()) {
            for (const Field& item : isfItems(persistent))
                pass.persistent = pass.persistent || item.text() == pass.target;
        } else if (!persistent[pass.target].isMissing()) {
            pass.persistent = true;
            readBuffer(persistent[pass.target], pass);
        }
        readBuffer(field, pass);
    }

    Load& load_;
    const glsl::SourceFile& file_;
    const std::string_view text_;
    IsfHeader header_;
    std::set<std::string> names_;
    Values defaults_;
};

}  // namespace

std::string_view isfHeaderText(const glsl::SourceFile& file) {
    for (const glsl::Comment& comment : file.lexed.comments) {
        if (!file.lexed.tokens.empty() && file.lexed.tokens[0].line < comment.line &&
            !file.lexed.tokens[0].is("#"))
            break;
        if (const std::string_view text = isfHeaderIn(comment); !text.empty()) return text;
    }
    return {};
}

IsfHeader readIsfHeader(Load& load, const glsl::SourceFile& file) {
    return IsfReader(load, file).run();
}

}  // namespace raytoy::dialects
