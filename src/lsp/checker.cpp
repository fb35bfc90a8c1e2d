#include "lsp/checker.h"

#include <algorithm>
#include <utility>

#include "base/attempt.h"

namespace raytoy::lsp {
namespace {

Json diagnosticJson(const Diagnostic& diagnostic, const glsl::SourceFile& file) {
    const LineIndex lines(file.text);
    const bool isInFile = diagnostic.place.file == file.name;
    const glsl::Span span = glsl::markedBy(isInFile ? diagnostic : Diagnostic(), file, lines);
    return {{"range", rangeOf(span, lines)},
            {"severity", diagnostic.severity == Severity::Error ? 1 : 2},
            {"source", "raytoy"},
            {"message", isInFile || diagnostic.place.file.empty()
                            ? diagnostic.message
                            : diagnostic.place.file + ": " + diagnostic.message}};
}

}  // namespace

void Checker::checkShader(const Owner& owner, const OpenTexts& open, Reports& reports) {
    const compile::BuildRequest request = {owner.shader, options_, open.drafts()};
    if (!owner.isLibrary && !std::exchange(triedDriver_, true)) attempt([&] { headless_.emplace(); });
    Diagnostics diagnostics;
    std::shared_ptr<const loader::Loaded> loaded;
    if (!owner.isLibrary && headless_) {
        const compile::Build build = compile::buildShader(request, [this] { return headless_->context(); });
        diagnostics = build.diagnostics;
        loaded = build.loaded;
    } else if (!owner.isLibrary) {
        diagnostics = loader::loadShader(owner.shader, options_.load, request.drafts).diagnostics;
    }
    const auto analysis = loader::analyzeShader(owner.shader, options_.load, request.drafts);
    const bool hasError = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0;
    if (!loaded && !hasError) addUnique(diagnostics, analysis->problems(!owner.isLibrary));

    const glsl::Sources& sources = analysis->sources();
    for (const Diagnostic& diagnostic : diagnostics) {
        const glsl::SourceFile* file = sources.find(diagnostic.place.file);
        if (!file && !analysis->stages().empty())
            file = &sources.files()[analysis->stages().back().code.mainFile];
        if (!file || file->path.empty()) continue;
        Json& report = reports[open.uriOf(file->path)];
        const Json one = diagnosticJson(diagnostic, *file);
        if (std::find(report.begin(), report.end(), one) == report.end()) report.push_back(one);
    }
}

void Checker::check(const OpenTexts& open) {
    Reports reports;
    std::set<Owner> owners;
    std::map<std::string, Json> versions;
    for (const std::string& uri : std::exchange(reported_, {})) reports[uri] = Json::array();
    for (const auto& [path, text] : open.texts) {
        reports[text.uri] = Json::array();
        versions[text.uri] = text.version;
        if (text.owner) owners.insert(*text.owner);
    }
    for (const Owner& owner : owners) printDiagnostics(attempt([&] { checkShader(owner, open, reports); }));
    for (const auto& [uri, diagnostics] : reports) {
        Json parameters = {{"uri", uri}, {"diagnostics", diagnostics}};
        if (versions[uri].is_number_integer()) parameters["version"] = versions[uri];
        send_({{"jsonrpc", "2.0"},
               {"method", "textDocument/publishDiagnostics"},
               {"params", std::move(parameters)}});
        if (!diagnostics.empty()) reported_.insert(uri);
    }
}

}  // namespace raytoy::lsp
