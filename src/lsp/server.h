#pragma once

#include "lsp/answers.h"

namespace raytoy::lsp {

/// Keeps the open texts and answers requests, one message at a time.
class Server {
public:
    struct Host {
        std::function<void(const Json&)> send;
        /// Called whenever the texts should be checked again.
        std::function<void(const OpenTexts&)> check;
        std::string version;
    };

    Server(LoadOptions options, Host host) : options_(std::move(options)), host_(std::move(host)) {}

    /// Takes the body of a message. Returns false once the client has said `exit`.
    bool take(const std::string& body);
    /// 0 if the client has asked for a shutdown, as the protocol wants.
    int exitStatus() const { return isShutDown_ ? 0 : 1; }

private:
    Json respond(const std::string& method, const Json& parameters);
    Json ask(Answer answer, const Json& parameters);
    void notice(const std::string& method, const Json& parameters);
    /// With the file in one of its stages, unless the file cannot be read at all.
    std::shared_ptr<const glsl::ShaderAnalysis> analysisFor(const Path& file);

    LoadOptions options_;
    Host host_;
    /// What the client can do; nothing before `initialize`.
    std::optional<Json> client_;
    bool isShutDown_ = false;
    OpenTexts open_;
    /// By shader, until a text changes.
    std::map<Path, std::shared_ptr<const glsl::ShaderAnalysis>> analyses_;
};

}  // namespace raytoy::lsp
