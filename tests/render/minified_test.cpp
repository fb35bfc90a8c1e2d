#include "glsl/minify/minify.h"
#include "render/drawn.h"
#include "render/random_program.h"

namespace raytoy::test {
namespace {

std::vector<Color> allPixelsOf(TestShader& shader) {
    shader.draw();
    std::vector<Color> pixels(shader.inputs.size.area());
    for (int index = 0; index < 64; ++index)
        pixels.at(static_cast<size_t>(index)) = shader.at(index % 8, index / 8);
    return pixels;
}

/// The driver runs both texts. RAYTOY_RANDOM_PROGRAMS asks for more of them.
TEST(Minified, RandomProgramsComputeTheSame) {
    const char* asked = std::getenv("RAYTOY_RANDOM_PROGRAMS");
    for (int seed = 0; seed < parseInteger(asked ? asked : "").value_or(30); ++seed) {
        const std::string text = RandomProgram(static_cast<unsigned>(seed)).text();
        TestShader original({{"fs.glsl", text}}, {.loopLimit = 0});
        // A cost that is noise makes each variant of the code win now and then.
        const auto noise = [](std::string_view all) { return std::hash<std::string_view>()(all) % 1000; };
        const std::optional<std::string> minified =
            glsl::minify(original.ready.pipeline->project->passes[0].fragment,
                         {.packedSize = noise, .searchBytes = 100'000});
        ASSERT_TRUE(minified) << text;
        SCOPED_TRACE(fmt::format("seed {}\n{}\n{}", seed, text, *minified));
        TestShader rewritten({{"fs.glsl", "#version 330\n" + *minified}}, {.loopLimit = 0});
        ASSERT_EQ(allPixelsOf(rewritten), allPixelsOf(original));
    }
}

}  // namespace
}  // namespace raytoy::test
