#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* mainFile = "src/main.frag";

Files withMain(const std::string& before, const std::string& grey, Files modules) {
    modules[mainFile] = before + "\nvoid main() { gl_FragColor = vec4(vec3(" + grey + "), 1); }";
    return modules;
}

std::string moduleGiving(const std::string& value, const std::string& before = "") {
    return before + "\nfloat give() { return " + value + "; }\n#pragma glslify: export(give)\n";
}

TEST(Glslify, FindsAModuleHoweverItIsNamed) {
    const std::pair<const char*, const char*> cases[] = {
        {"./a.glsl", "src/a.glsl"},
        {"'./a'", "src/a.glsl"},
        {"\"../lib\"", "lib/index.glsl"},
        {"lib/a.glsl", "src/lib/a.glsl"},
        {"glsl-noise/simplex/2d", "node_modules/glsl-noise/simplex/2d.glsl"},
        {"@me/p", "node_modules/@me/p/index.glsl"},
        {"q", "node_modules/q/lib/entry.glsl"}};
    for (const auto& [name, file] : cases) {
        const Files modules = {
            {file, moduleGiving(".5")},
            {"node_modules/q/package.json", R"({"main": "a.js", "glslify": "lib/entry.glsl"})"}};
        const TestShader shader(
            withMain(std::string("#pragma glslify: f = require(") + name + ");", "f()", modules), {},
            mainFile);
        const glsl::Reference& reference = shader.ready.pipeline->project->sources->references().at(0);
        EXPECT_EQ(reference.target, shader.folder / file);
        EXPECT_THAT(name, HasSubstr(reference.spelling));
    }
}

TEST(Glslify, KeepsEachModulesNamesApartButSharesUniforms) {
    const Files modules = {
        {"src/a.glsl", moduleGiving("k * S(unit).k * count()",
                                    "#pragma glslify: count = require(./count)\nuniform float unit = 1.; "
                                    "const float k = .125; struct S { float k; };")},
        {"src/b.glsl", moduleGiving("k * unit * next()",
                                    "#pragma glslify: next = require(./count)\nuniform float other, unit, "
                                    "last; const float k = .0625;")},
        {"src/count.glsl", moduleGiving("++k", "float k = 0.;")}};
    const std::string before =
        "#version 330\n#pragma glslify: a = require(./a)\n#pragma glslify: b = require(./b)\nuniform float "
        "unit;\n"
        "const float k = .25; float give() { float first = a(); return first + b() + k; }";
    EXPECT_THAT(firstPixel(withMain(before, "give()", modules), {}, mainFile), isGrey(0.5F));
}

TEST(Glslify, MapsNamesImportsTextAndReadsHexColors) {
    const Files modules = {
        {"src/sum.glsl", moduleGiving("term() * float(steps)", "float term();")},
        {"src/again.glsl",
         "#pragma glslify: s = require(./sum, term = inner, steps = 2)\n#pragma glslify: export(s)"},
        {"src/terms.glsl", "float small() { return .05; } float large() { return (#333).g; }"}};
    const std::string before =
        "#define N 2\n#pragma glslify: import(./terms)\n#pragma glslify: a = require(./sum, term = small, "
        "steps = N)\n"
        "#pragma glslify: b = require(./again, inner = large)";
    EXPECT_THAT(firstPixel(withMain(before, "a() + b()", modules), {}, mainFile), isGrey(0.5F));
}

TEST(Glslify, FaultsNameTheirPlaceAndRemedy) {
    const auto fault = [](const std::string& path, const std::string& module) {
        return faultOf(
            withMain("#pragma glslify: f = require(" + path + ")", "f()", {{"src/a.glsl", module}}), {},
            mainFile);
    };
    EXPECT_THAT(fault("@me/noise/2d", ""),
                AllOf(StartsWith("main.frag:1:"), HasSubstr("`npm install @me/noise`")));
    EXPECT_THAT(fault("./a", moduleGiving("own(1, 2)", "float own() { return 1.; }")),
                AllOf(StartsWith("a.glsl:2:"), HasSubstr("`own(")));
    EXPECT_THAT(fault("./a", "float x;"), HasSubstr("export"));
    EXPECT_THAT(fault("./a", "#pragma glslify: g = require(./a)\n#pragma glslify: export(g)"),
                HasSubstr("by itself"));
    EXPECT_THAT(fault("", ""), HasSubstr("require(path)"));
}

}  // namespace
}  // namespace raytoy::test
