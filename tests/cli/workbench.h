#pragma once

#include <gmock/gmock.h>

#include "support/pictures.h"
#include "support/program.h"

namespace raytoy::test {

using testing::AllOf;
using testing::HasSubstr;

/// A folder to run raytoy in, with no display.
class Workbench : public testing::Test {
protected:
    /// `line` is split at its spaces.
    Outcome raytoy(std::string_view line) const {
        const std::vector<std::string_view> words = split(line, ' ');
        return runRaytoy({words.begin(), words.end()}, {folder.path(), environment});
    }

    void succeed(std::string_view line) const {
        const Outcome outcome = raytoy(line);
        ASSERT_EQ(outcome.status, 0) << line << "\n" << outcome;
    }

    void expectRefusal(std::string_view line, int status, const std::string& words) const {
        const Outcome outcome = raytoy(line);
        EXPECT_EQ(outcome.status, status) << line;
        EXPECT_THAT(outcome.err, HasSubstr(words)) << line;
    }

    Image picture(std::string_view name) const { return loadPicture(folder / name); }
    std::string bytes(std::string_view name) const { return readFile(folder / name); }

    /// Hidden ones too.
    std::vector<std::string> filesIn(std::string_view name) const {
        std::vector<std::string> names;
        if (!exists(folder / name)) return names;
        for (const auto& entry : std::filesystem::directory_iterator(folder / name))
            names.push_back(toUtf8(entry.path().filename()));
        std::ranges::sort(names);
        return names;
    }

    TempFolder folder;
    std::map<std::string, std::string> environment;
};

/// Adds 10/255 to its red in each frame.
inline std::string countingShader() {
    return toy("o = texelFetch(iChannel0, ivec2(p), 0) + vec4(10. / 255., 0, 0, 0);", "#iChannel0 \"self\"");
}

}  // namespace raytoy::test
