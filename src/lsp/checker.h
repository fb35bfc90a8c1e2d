#pragma once

#include <set>

#include "compile/headless.h"
#include "lsp/open_texts.h"

namespace raytoy::lsp {

/// Publishes the diagnostics of the open texts: the driver's, as `raytoy check` gives them, or the analysis's
/// on a machine without OpenGL and for a file that no shader includes. It belongs to one thread.
class Checker {
public:
    Checker(loader::ShaderOptions options, std::function<void(const Json&)> send)
        : options_(std::move(options)), send_(std::move(send)) {}

    void check(const OpenTexts& open);

private:
    /// By URI.
    using Reports = std::map<std::string, Json>;

    void checkShader(const Owner& owner, const OpenTexts& open, Reports& reports);

    loader::ShaderOptions options_;
    std::function<void(const Json&)> send_;
    std::optional<compile::Headless> headless_;
    bool triedDriver_ = false;
    /// The client keeps a file's diagnostics until it gets an empty list.
    std::set<std::string> reported_;
};

}  // namespace raytoy::lsp
