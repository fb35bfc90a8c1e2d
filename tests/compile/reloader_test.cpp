#include <gmock/gmock.h>

#include <algorithm>

#include "compile/shader_reloader.h"
#include "support/manual_executor.h"
#include "support/temp_folder.h"

namespace raytoy::test {
namespace {

using compile::Failure;

/// Its shaders fail while loading, each with a message of its own, so it needs no OpenGL.
class Reloader : public testing::Test {
protected:
    void build(compile::ShaderReloader& reloader, const std::string& word) {
        reloader.build({file, {}, {{file, "#error " + word}}}, [this](const compile::Build& build) {
            delivered.push_back(build.diagnostics.at(0).message);
        });
    }

    TempFolder folder;
    Path file = folder.write("a.frag", "#error saved");
    MainThreadQueue main{[] {}};
    ManualExecutor idle;
    render::ContextPool contexts{[] {}};
    std::vector<std::string> delivered;
};

TEST_F(Reloader, JobsFinishInEveryOrderAndOnlyTheNewestIsDelivered) {
    std::array<size_t, 3> order = {0, 1, 2};
    do {
        ManualExecutor compilers;
        compile::ShaderReloader reloader({compilers, idle, main}, contexts);
        for (const char* word : {"one", "two", "three"}) build(reloader, word);
        for (const size_t job : order) {
            compilers.run(job);
            main.drain();
        }
        EXPECT_THAT(std::exchange(delivered, {}), testing::ElementsAre("#error three"));
    } while (std::ranges::next_permutation(order).found);
}

TEST_F(Reloader, ASaveStartsABuildUntilItIsStopped) {
    ManualExecutor compilers;
    compile::ShaderReloader reloader({compilers, idle, main}, contexts);
    reloader.build({file}, [this](const compile::Build& build) {
        delivered.push_back(build.diagnostics.at(0).message);
    });
    compilers.run(0);
    folder.write("a.frag", "#error changed");
    for (size_t next = 1; delivered.empty() || delivered.back() != "#error changed"; main.drain()) {
        if (next < compilers.posted()) compilers.run(next++);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    build(reloader, "late");
    compilers.run(compilers.posted() - 1);
    reloader.stop();
    main.drain();
    EXPECT_EQ(delivered.back(), "#error changed");
}

TEST_F(Reloader, AFailureTellsWhoseFaultItIs) {
    const auto noMemory = []() -> std::shared_ptr<render::RenderContext> { throw std::bad_alloc(); };
    EXPECT_EQ(compile::buildShader({file}, noMemory).failure, Failure::Source);
    EXPECT_EQ(compile::buildShader({file, {.load = {{.dialect = "none such"}}}}, noMemory).failure,
              Failure::Usage);
    folder.write("a.frag", "#version 330\n#ifdef GL_ARB_gpu_shader5\n#endif\nvoid main() {}");
    EXPECT_EQ(compile::buildShader({file}, noMemory).failure, Failure::System);
}

}  // namespace
}  // namespace raytoy::test
