#pragma once

#include "cli/workbench.h"

namespace raytoy::test {

/// Runs an exported page in Chromium, with `script` after it. The script has `canvas`, `until(condition)`,
/// `frames(count)` and `pixel(x, y)`, which counts from the bottom left. Returns what it returns, as JSON, or
/// the page's error.
inline std::string answerOfPage(const Path& page, const std::string& query, const std::string& script) {
    const TempFolder scratch;
    const Path copy = scratch.write(
        "page.html",
        readFile(page) + R"(<script>
const canvas = document.querySelector('canvas'), fault = document.querySelector('pre');
const until = async holds => { while (!holds()) { if (!fault.hidden) throw fault.textContent; await new Promise(r => setTimeout(r, 5)); } };
const frames = async count => { while (count--) await new Promise(requestAnimationFrame); };
const pixel = (x, y) => {
  const copy = new OffscreenCanvas(1, 1).getContext('2d');
  copy.drawImage(canvas, -x, y + 1 - canvas.height);
  return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
};
(async () => {)" +
            script +
            R"(})().catch(String).then(answer => console.log('ANSWER' + JSON.stringify(answer) + 'END'));
</script>)");
    Words command = {"chromium",
                     "--headless",
                     "--use-angle=swiftshader",
                     "--enable-unsafe-swiftshader",
                     "--enable-logging=stderr",
                     "--disable-quic",
                     "--no-first-run",
                     "--disable-background-networking",
                     "--disable-component-update",
                     "--disable-sync",
                     "--window-size=400,400",
                     "--user-data-dir=" + toUtf8(scratch / "profile"),
                     "file://" + toUtf8(copy) + query};
    if (geteuid() == 0) command.emplace_back("--no-sandbox");
    // The browser is killed, since a wait for its orderly exit has no bound.
    const Program browser(command, {{}, {{"LD_PRELOAD", ""}, {"TMPDIR", toUtf8(scratch.path())}}});
    comesTrue([&] { return browser.errSoFar().find("END\"") != std::string::npos; });
    const std::string log = browser.errSoFar();
    const size_t start = log.find("ANSWER");
    return start == std::string::npos ? log : log.substr(start + 6, log.find("END\"") - start - 6);
}

}  // namespace raytoy::test
