#include "lsp/server.h"

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "loader/resolved_path.h"

namespace raytoy::lsp {
namespace {

enum class Refusal {
    NotJson = -32700,
    InvalidRequest = -32600,
    NoSuchMethod = -32601,
    InvalidParameters = -32602,
    NotInitialized = -32002,
    Failed = -32803
};

Json refusal(Refusal code, const std::string& message) {
    return {{"error", {{"code", static_cast<int>(code)}, {"message", message}}}};
}

Path fileOf(const Json& parameters) {
    return loader::canonicalPath(pathOfUri(parameters.at("textDocument").at("uri").get<std::string>()));
}

void applyChange(const Json& change, std::string& text) {
    const auto& changed = change.at("text").get_ref<const std::string&>();
    if (!change.contains("range")) {
        text = changed;
        return;
    }
    const LineIndex lines(text);
    const size_t begin = offsetOf(text, lines, change["range"].at("start"));
    text.replace(begin, std::max(begin, offsetOf(text, lines, change["range"].at("end"))) - begin, changed);
}

}  // namespace

bool Server::take(const std::string& body) {
    // The JSON library copies recursively, so what nests too deeply is dropped.
    const auto isShallow = [](int depth, Json::parse_event_t, const Json&) {
        return depth < limits::nesting;
    };
    Json message = Json::parse(body, isShallow, false);
    Json response;
    if (!message.is_object()) {
        response = refusal(message.is_discarded() ? Refusal::NotJson : Refusal::InvalidRequest,
                           "the message is no JSON object");
        message = Json::object();
    } else if (!message["method"].is_string()) {
        return true;
    } else if (message["method"] == "exit") {
        return false;
    } else if (!message.contains("id")) {
        if (client_ && !isShutDown_)
            printDiagnostics(attempt([&] { notice(message["method"], message["params"]); }));
        return true;
    } else {
        try {
            response = respond(message["method"], message["params"]);
        } catch (const Json::exception& fault) {
            response = refusal(Refusal::InvalidParameters, fault.what());
        } catch (const Error& error) {
            response = refusal(Refusal::Failed, error.diagnostics().front().message);
        } catch (const std::exception& fault) {
            response = refusal(Refusal::Failed, fault.what());
        }
    }
    response.update({{"jsonrpc", "2.0"}, {"id", message["id"]}});
    host_.send(response);
    return true;
}

Json Server::respond(const std::string& method, const Json& parameters) {
    if (isShutDown_ || (client_ && method == "initialize"))
        return refusal(Refusal::InvalidRequest, "it is too late for " + method);
    if (method == "initialize") {
        client_ = parameters.value("capabilities", Json::object());
        return {{"result",
                 {{"capabilities", serverCapabilities()},
                  {"serverInfo", {{"name", "raytoy"}, {"version", host_.version}}}}}};
    }
    if (!client_) return refusal(Refusal::NotInitialized, "initialize must come first");
    if (method == "shutdown") {
        isShutDown_ = true;
        return {{"result", nullptr}};
    }
    const Answer answer = answerFor(method);
    return answer ? Json{{"result", ask(answer, parameters)}}
                  : refusal(Refusal::NoSuchMethod, "raytoy does not offer " + method);
}

Json Server::ask(Answer answer, const Json& parameters) {
    const Path file = fileOf(parameters);
    if (!open_.texts.contains(file)) throw Error("the document is not open");
    const auto analysis = analysisFor(file);
    const glsl::SourceFile* source = sourceAt(analysis->sources(), file);
    return source ? answer({parameters, client_.value(), open_, *analysis, *source}) : Json();
}

std::shared_ptr<const glsl::ShaderAnalysis> Server::analysisFor(const Path& file) {
    std::optional<Owner>& owner = open_.texts.at(file).owner;
    for (bool isFresh = false;; isFresh = true) {
        if (isFresh || !owner) owner = findOwner(file, open_, options_);
        auto& analysis = analyses_[owner->shader];
        if (!analysis) analysis = loader::analyzeShader(owner->shader, options_, open_.drafts());
        const glsl::SourceFile* source = sourceAt(analysis->sources(), file);
        if (isFresh || (source && analysis->stageOf(source->name))) return analysis;
    }
}

void Server::notice(const std::string& method, const Json& parameters) {
    if (!method.starts_with("textDocument/did")) return;
    const Path file = fileOf(parameters);
    const Json& document = parameters.at("textDocument");
    if (method == "textDocument/didOpen")
        open_.texts[file] = {document.at("uri"), document.at("text"), document.value("version", Json())};
    if (method == "textDocument/didClose") open_.texts.erase(file);
    const auto changed = method == "textDocument/didChange" ? open_.texts.find(file) : open_.texts.end();
    if (changed != open_.texts.end()) {
        for (const Json& change : parameters.at("contentChanges")) applyChange(change, changed->second.text);
        changed->second.version = document.value("version", Json());
    }
    analyses_.clear();
    // The search for a library's shader reads many files, so a keystroke repeats it only if `main` has come.
    for (auto& [path, text] : open_.texts) {
        const bool mayHaveOne =
            changed == open_.texts.end() || (path == file && text.text.find("main") != std::string::npos);
        if (text.owner && text.owner->isLibrary && mayHaveOne) text.owner.reset();
    }
    if (open_.texts.contains(file) && !open_.texts[file].owner)
        open_.texts[file].owner = findOwner(file, open_, options_);
    for (auto& [path, text] : open_.texts) {
        if (!text.owner) text.owner = findOwner(path, open_, options_);
    }
    host_.check(open_);
}

}  // namespace raytoy::lsp
