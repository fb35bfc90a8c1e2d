#include "lsp/server.h"

#include <gmock/gmock.h>

#include "lsp/checker.h"
#include "support/temp_folder.h"

namespace raytoy::lsp {
namespace {

class LanguageServer : public testing::Test {
protected:
    /// The whole response.
    Json request(const std::string& method, Json parameters) {
        server.take(
            Json{{"jsonrpc", "2.0"}, {"id", "7"}, {"method", method}, {"params", std::move(parameters)}}
                .dump());
        EXPECT_EQ(sent.back()["id"], "7");
        return sent.back();
    }

    void notify(const std::string& method, Json parameters) {
        server.take(Json{{"method", method}, {"params", std::move(parameters)}}.dump());
    }

    std::string uri(const std::string& name) const {
        return name.starts_with("untitled:") ? name : uriOfPath(folder / name);
    }

    void open(const std::string& name, const std::string& text) {
        request("initialize", {{"capabilities", Json::object()}});
        notify("textDocument/didOpen",
               {{"textDocument", {{"uri", uri(name)}, {"version", 1}, {"text", text}}}});
    }

    Json ask(const std::string& method, const std::string& name, int line, int character,
             Json more = Json::object()) {
        more.update({{"textDocument", {{"uri", uri(name)}}},
                     {"position", {{"line", line}, {"character", character}}}});
        return request("textDocument/" + method, more);
    }

    /// By URI.
    Json diagnostics() {
        sent.clear();
        checker.check(texts);
        Json all = Json::object();
        for (const Json& message : sent)
            all[message["params"]["uri"].get<std::string>()] = message["params"]["diagnostics"];
        return all;
    }

    static Json range(int line, int begin, int end) {
        return {{"start", {{"line", line}, {"character", begin}}},
                {"end", {{"line", line}, {"character", end}}}};
    }

    test::TempFolder folder;
    std::vector<Json> sent;
    OpenTexts texts;
    std::function<void(const Json&)> send = [this](const Json& message) { sent.push_back(message); };
    Server server{{}, {send, [this](const OpenTexts& open) { texts = open; }, "1"}};
    Checker checker{{}, send};
};

TEST_F(LanguageServer, KeepsToTheLifeCycleAndItsErrorCodes) {
    EXPECT_EQ(ask("hover", "a.glsl", 0, 0)["error"]["code"], -32002);
    open("a.glsl", "void main() {}");
    EXPECT_EQ(request("workspace/symbol", {})["error"]["code"], -32601);
    EXPECT_EQ(request("textDocument/hover", {{"textDocument", 3}})["error"]["code"], -32602);
    EXPECT_EQ(ask("rename", "a.glsl", 0, 6, {{"newName", "x"}})["error"]["code"], -32803);
    EXPECT_TRUE(ask("hover", "a.glsl", 99, 99).at("result").is_null());
    EXPECT_TRUE(server.take("{"));
    EXPECT_EQ(sent.back()["error"]["code"], -32700);
    EXPECT_EQ(server.exitStatus(), 1);
    EXPECT_TRUE(request("shutdown", {}).at("result").is_null());
    EXPECT_FALSE(server.take(R"({"method": "exit"})"));
    EXPECT_EQ(server.exitStatus(), 0);
}

TEST_F(LanguageServer, CountsColumnsInUtf16AcrossFilesAsPeopleSaveThem) {
    folder.write("a b/光%.glsl", "\xEF\xBB\xBF/*é*/float f() {\r\n  return 1.;\r\n}\r\n");
    open("a b/fs.glsl", "#include \"光%.glsl\"\nvoid main() { /*😀光*/ f(); }");
    const Json definition = ask("definition", "a b/fs.glsl", 1, 22)["result"];
    EXPECT_THAT(definition["uri"].get<std::string>(), testing::EndsWith("/a%20b/%E5%85%89%25.glsl"));
    EXPECT_EQ(definition["range"], range(0, 11, 12));
    EXPECT_EQ(
        ask("references", "a b/fs.glsl", 1, 22, {{"context", {{"includeDeclaration", false}}}})["result"],
        Json::array({{{"uri", uri("a b/fs.glsl")}, {"range", range(1, 22, 23)}}}));
    EXPECT_EQ(ask("definition", "a b/fs.glsl", 0, 11)["result"]["uri"], definition["uri"]);
}

TEST_F(LanguageServer, ReadsAnIncludedFileAsAPartOfItsShader) {
    folder.write("Image.glsl", "void mainImage(out vec4 o, vec2 p) { o = vec4(wave()); }");
    folder.write("Common.glsl", "");
    open("Common.glsl", "float wave() { return sin(iTme); }");
    const Json error = diagnostics()[uri("Common.glsl")].at(0);
    EXPECT_EQ(error["range"], range(0, 26, 30));
    EXPECT_THAT(error["message"].get<std::string>(), testing::EndsWith("did you mean 'iTime'?"));
    notify("textDocument/didChange", {{"textDocument", {{"uri", uri("Common.glsl")}, {"version", 2}}},
                                      {"contentChanges", {{{"range", range(0, 28, 28)}, {"text", "i"}}}}});
    EXPECT_EQ(diagnostics(), (Json{{uri("Common.glsl"), Json::array()}}));
    EXPECT_EQ(ask("rename", "Common.glsl", 0, 7, {{"newName", "w"}})["result"]["changes"][uri("Image.glsl")],
              Json::array({{{"range", range(0, 46, 50)}, {"newText", "w"}}}));
}

TEST_F(LanguageServer, ALibraryAloneMayUseNamesThatItDoesNotDeclare) {
    open("lib.glsl", "float f() { return scene(1.); }\nvec2 g() { return vec3(1); }");
    const Json errors = diagnostics()[uri("lib.glsl")];
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(errors[0]["range"]["start"]["line"], 1);
    notify("textDocument/didClose", {{"textDocument", {{"uri", uri("lib.glsl")}}}});
    EXPECT_EQ(diagnostics(), (Json{{uri("lib.glsl"), Json::array()}}));
}

TEST_F(LanguageServer, AnswersForATextThatIsInNoFile) {
    open("untitled:Untitled-1", "void main() { gl_FragColor = vec4(1, .5, 0., 1) * x; }");
    EXPECT_EQ(diagnostics()["untitled:Untitled-1"].at(0)["range"], range(0, 50, 51));
    const Json color = ask("documentColor", "untitled:Untitled-1", 0, 0)["result"].at(0);
    EXPECT_EQ(color["range"], range(0, 34, 43));
    EXPECT_EQ(ask("colorPresentation", "untitled:Untitled-1", 0, 0, color)["result"].at(0)["label"],
              "1.0, 0.5, 0.0");
}

}  // namespace
}  // namespace raytoy::lsp
