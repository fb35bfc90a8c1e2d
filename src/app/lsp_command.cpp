#include <condition_variable>
#include <utility>

#include "app/options.h"
#include "base/attempt.h"
#include "lsp/checker.h"
#include "lsp/server.h"
#include "platform/thread.h"

namespace raytoy::app {
namespace {

/// Hands the newest texts from the thread that reads messages to the one that checks.
class TextsToCheck {
public:
    void put(const lsp::OpenTexts& texts) {
        change([&] { newest_ = texts; });
    }
    void close() {
        change([&] { isClosed_ = true; });
    }

    /// Waits for texts, and then for a pause in the typing. Returns nothing once it is closed.
    std::optional<lsp::OpenTexts> take() {
        constexpr std::chrono::milliseconds pause(100);
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return newest_ || isClosed_; });
        while (!isClosed_ && changed_.wait_for(lock, pause) == std::cv_status::no_timeout) continue;
        return isClosed_ ? std::nullopt : std::exchange(newest_, std::nullopt);
    }

private:
    void change(const std::function<void()>& work) {
        const std::lock_guard lock(mutex_);
        work();
        changed_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<lsp::OpenTexts> newest_;
    bool isClosed_ = false;
};

}  // namespace

int runLsp(const Options& options) {
    TextsToCheck pending;
    lsp::Server server(
        options.shader.load,
        {lsp::writeMessage, [&](const lsp::OpenTexts& texts) { pending.put(texts); }, RAYTOY_VERSION});
    Diagnostics faults;
    {
        // Requests are answered during a compile. That stays on this thread, since macOS makes contexts on no
        // other.
        const platform::Thread reader([&] {
            faults = attempt([&] {
                for (auto body = lsp::readMessage(); body && server.take(*body);) body = lsp::readMessage();
            });
            pending.close();
        });
        lsp::Checker checker(options.shader, lsp::writeMessage);
        while (const std::optional<lsp::OpenTexts> texts = pending.take())
            printDiagnostics(attempt([&] { checker.check(*texts); }));
    }
    if (!faults.empty()) throw Error(faults);
    return server.exitStatus();
}

}  // namespace raytoy::app
