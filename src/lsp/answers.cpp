#include "lsp/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/assist/completion.h"
#include "glsl/assist/help.h"
#include "glsl/assist/literal_edit.h"

namespace raytoy::lsp {
namespace {

/// The protocol's numbers, by glsl::CompletionKind and by glsl::SymbolKind.
constexpr std::array completionKinds = {6, 5, 3, 22, 14, 21};
constexpr std::array symbolKinds = {13, 13, 8, 12, 23, 14};

glsl::Place placeAt(const Question& question, const Json& position) {
    return {&question.file, offsetOf(question.file.text, question.shader.lines(question.file), position)};
}

glsl::Place placeOf(const Question& question) {
    return placeAt(question, question.parameters.at("position"));
}

Json rangeIn(const Question& question, const glsl::Span& span) {
    return rangeOf(span, question.shader.lines(*span.file));
}

Json locationOf(const Question& question, const glsl::Span& span) {
    return {{"uri", question.open.uriOf(span.file->path)}, {"range", rangeIn(question, span)}};
}

Json ability(const Question& question, const char* pointer) {
    const Json::json_pointer place(pointer);
    return question.client.contains(place) ? question.client.at(place) : Json();
}

Json answerCompletion(const Question& question) {
    const size_t cursor = placeOf(question).offset;
    const glsl::Span word{&question.file, glsl::wordStart(question.file.text, cursor), cursor};
    const Json range = rangeIn(question, word);
    Json items = Json::array();
    for (const glsl::Completion& each :
         glsl::complete(question.shader, {word.file, word.begin}, word.text())) {
        items.push_back({{"label", each.word},
                         {"kind", completionKinds.at(static_cast<size_t>(each.kind))},
                         {"detail", each.detail},
                         {"documentation", each.help},
                         {"sortText", fmt::format("{:04}", items.size())},
                         {"textEdit", {{"range", range}, {"newText", each.word}}}});
    }
    // The list depends on the letters typed, so the client must ask again after each.
    return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json answerHover(const Question& question) {
    const std::optional<glsl::Hover> hover = glsl::hoverAt(question.shader, placeOf(question));
    if (!hover) return nullptr;
    const Json formats = ability(question, "/textDocument/hover/contentFormat");
    const bool isMarkdown = std::find(formats.begin(), formats.end(), "markdown") != formats.end();
    std::string help;
    for (const char letter : hover->help) {
        if (isMarkdown && std::string_view("\\`*_[]<>#").find(letter) != std::string_view::npos) help += '\\';
        help += letter;
    }
    const std::string text = (isMarkdown ? "```glsl\n" + hover->code + "\n```" : hover->code) + "\n" + help;
    return {{"contents", {{"kind", isMarkdown ? "markdown" : "plaintext"}, {"value", trim(text)}}},
            {"range", rangeIn(question, hover->span)}};
}

Json answerSignatures(const Question& question) {
    const std::optional<glsl::Signatures> found = glsl::signaturesAt(question.shader, placeOf(question));
    if (!found) return nullptr;
    const bool takesOffsets =
        ability(question,
                "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport") ==
        true;
    Json forms = Json::array();
    for (const glsl::CallSignature& form : found->forms) {
        Json parameters = Json::array();
        for (const glsl::Range& range : form.parameters)
            parameters.push_back(
                {{"label", takesOffsets ? Json::array({range.begin, range.end})
                                        : Json(form.text.substr(range.begin, range.size()))}});
        forms.push_back(
            {{"label", form.text}, {"documentation", form.help}, {"parameters", std::move(parameters)}});
    }
    return {{"signatures", std::move(forms)},
            {"activeSignature", found->form},
            {"activeParameter", found->argument}};
}

Json answerDefinition(const Question& question) {
    const std::optional<glsl::Span> name = glsl::definitionAt(question.shader, placeOf(question));
    return name ? locationOf(question, *name) : Json();
}

Json answerReferences(const Question& question) {
    const bool withDeclaration =
        question.parameters.value(Json::json_pointer("/context/includeDeclaration"), true);
    const std::optional<glsl::Span> declaration = glsl::definitionAt(question.shader, placeOf(question));
    Json locations = Json::array();
    for (const glsl::Span& span : glsl::referencesAt(question.shader, placeOf(question))) {
        if (withDeclaration || span != declaration) locations.push_back(locationOf(question, span));
    }
    return locations;
}

Json answerPrepareRename(const Question& question) {
    const glsl::Place place = placeOf(question);
    const size_t length = glsl::renamedAt(question.shader, place).name().size();
    const size_t begin = glsl::wordStart(question.file.text, place.offset);
    return rangeIn(question, {place.file, begin, begin + length});
}

Json answerRename(const Question& question) {
    Json changes = Json::object();
    for (const auto& [span, text] : glsl::rename(question.shader, placeOf(question),
                                                 question.parameters.at("newName").get<std::string>()))
        changes[question.open.uriOf(span.file->path)].push_back(
            {{"range", rangeIn(question, span)}, {"newText", text}});
    return {{"changes", std::move(changes)}};
}

Json symbolsOf(const Question& question, const std::vector<glsl::Definition>& definitions) {
    const bool nests =
        ability(question, "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true;
    Json symbols = Json::array();
    for (const glsl::Definition& each : definitions) {
        Json& symbol = symbols.emplace_back(
            Json{{"name", each.name.text()}, {"kind", symbolKinds.at(static_cast<size_t>(each.kind))}});
        if (nests) {
            symbol.update({{"detail", each.detail},
                           {"range", rangeIn(question, each.extent)},
                           {"selectionRange", rangeIn(question, each.name)},
                           {"children", symbolsOf(question, each.members)}});
        } else {
            symbol["location"] = locationOf(question, each.extent);
        }
    }
    return symbols;
}

Json answerSymbols(const Question& question) {
    return symbolsOf(question, glsl::definitionsIn(question.shader, question.file));
}

/// A colour's range is its three numbers, so that a fourth argument stays as it is.
Json answerColors(const Question& question) {
    const glsl::Tokens& tokens = question.file.lexed.tokens;
    Json colors = Json::array();
    for (size_t index = 0; index < tokens.size(); ++index) {
        const auto rgb = glsl::colorAt(tokens, index);
        if (!rgb || std::ranges::max(*rgb) > 1) continue;
        const auto first = question.shader.spanOf(tokens[index + 2].text);
        const auto last = question.shader.spanOf(tokens[index + 6].text);
        if (!first || !last) continue;
        colors.push_back(
            {{"range", rangeIn(question, {first->file, first->begin, last->end})},
             {"color", {{"red", (*rgb)[0]}, {"green", (*rgb)[1]}, {"blue", (*rgb)[2]}, {"alpha", 1}}}});
    }
    return colors;
}

Json answerColorText(const Question& question) {
    std::vector<std::string> parts;
    for (const char* part : {"red", "green", "blue"})
        parts.push_back(glsl::spellFloat(question.parameters.at("color").at(part).get<double>(), 3));
    return Json::array({{{"label", join(parts, ", ")}}});
}

constexpr std::array<std::pair<std::string_view, Answer>, 10> answerTable = {{
    {"textDocument/completion", answerCompletion},
    {"textDocument/hover", answerHover},
    {"textDocument/signatureHelp", answerSignatures},
    {"textDocument/definition", answerDefinition},
    {"textDocument/references", answerReferences},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/rename", answerRename},
    {"textDocument/documentSymbol", answerSymbols},
    {"textDocument/documentColor", answerColors},
    {"textDocument/colorPresentation", answerColorText},
}};

}  // namespace

Answer answerFor(std::string_view method) {
    const auto found = std::ranges::find(answerTable, method, &std::pair<std::string_view, Answer>::first);
    return found == answerTable.end() ? nullptr : found->second;
}

Json serverCapabilities() {
    constexpr int wholeText = 1;
    return {{"textDocumentSync", {{"openClose", true}, {"change", wholeText}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", Json::array({".", "@", "#"})}}},
            {"signatureHelpProvider", {{"triggerCharacters", Json::array({"(", ","})}}},
            {"hoverProvider", true},
            {"definitionProvider", true},
            {"referencesProvider", true},
            {"renameProvider", {{"prepareProvider", true}}},
            {"documentSymbolProvider", true},
            {"colorProvider", true}};
}

}  // namespace raytoy::lsp
