#include "workspace/dialect_choices.h"

#include <gmock/gmock.h>

#include "support/temp_folder.h"
#include "workspace/attempt.h"
#include "workspace/loading.h"

namespace raytoy::workspace {
namespace {

TEST(DialectChoices, ThePanelOffersAllThatTheFlagTakes) {
    const test::TempFolder folder;
    const std::string message =
        attempt([&] { loadShader(folder.write("a.glsl", ""), {.wiring = {.dialect = "?"}}); }).at(0).message;
    std::vector<std::string_view> known =
        split(std::string_view(message).substr(message.find(" are ") + 5), ',');
    for (std::string_view& name : known) name = trim(name);
    std::vector<std::string_view> offered;
    for (const DialectChoice& choice : dialectChoices()) offered.push_back(choice.name);
    EXPECT_THAT(offered, testing::UnorderedElementsAreArray(known));
}

}  // namespace
}  // namespace raytoy::workspace
