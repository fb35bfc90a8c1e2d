#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/options.h"
#include "base/attempt.h"
#include "doctor/driver_checks.h"
#include "gl/driver.h"
#include "io/write_file.h"

namespace raytoy::app {
namespace {

using CheckResults = std::vector<doctor::CheckResult>;

std::string doctorJson(bool ok, const CheckResults& checks) {
    nlohmann::ordered_json report = {
        {"ok", ok}, {"renderer", gl::driver().renderer}, {"version", gl::driver().version}};
    for (const doctor::CheckResult& check : checks)
        report["checks"].push_back({{"name", check.name}, {"ok", check.ok}, {"detail", check.detail}});
    return report.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

std::string doctorText(bool ok, const CheckResults& checks) {
    const gl::Driver& driver = gl::driver();
    std::string text = "raytoy " RAYTOY_VERSION "\n";
    if (!driver.version.empty())
        text +=
            fmt::format("OpenGL {} on {}, GLSL {}\n", driver.version, driver.renderer, driver.glslVersion);
    for (const doctor::CheckResult& check : checks)
        text += fmt::format("{:<8}{:<19}{}\n", check.ok ? "ok" : "FAILED", check.name, check.detail);
    return text + (ok ? "All checks passed.\n" : "Please include this report when you file a bug.\n");
}

}  // namespace

int runDoctor(const Options& options) {
    CheckResults checks;
    const Diagnostics faults = attempt([&] {
        compile::Headless headless;
        checks = doctor::checkDriver(headless);
    });
    if (!faults.empty()) checks.push_back({"context", false, faults.front().message});
    const bool ok = std::ranges::all_of(checks, &doctor::CheckResult::ok);
    io::writeStandardOutput(options.json ? doctorJson(ok, checks) : doctorText(ok, checks));
    return ok ? 0 : 1;
}

}  // namespace raytoy::app
