#include "storage/progress_file.h"

#include "platform/system.h"
#include "storage/json_file.h"
#include "storage/values_json.h"

namespace raytoy::storage {
namespace {

JsonFile progressFile() {
    constexpr int version = 1;
    return {platform::configFolder() / "tutorial.json", version};
}

}  // namespace

TutorialProgress readProgress() {
    const JsonFile file = progressFile();
    TutorialProgress progress;
    file.read([&](nlohmann::json& root) {
        progress.last = root.value("last", "");
        for (const auto& [id, stored] : file.objectIn(root, "lessons").items()) {
            progress.lessons[id] = {stored.value("files", std::map<std::string, std::string>()),
                                    decodeValues(stored.value("values", nlohmann::json::object())),
                                    stored.value("hintsShown", 0), stored.value("solved", false)};
        }
    });
    return progress;
}

void saveProgress(const TutorialProgress& changed) {
    const JsonFile file = progressFile();
    file.change([&](nlohmann::json& root) {
        root["last"] = changed.last;
        for (const auto& [id, work] : changed.lessons) {
            file.objectIn(root, "lessons")[id] = {{"files", work.files},
                                                  {"values", encodeValues(work.values)},
                                                  {"hintsShown", work.hintsShown},
                                                  {"solved", work.solved}};
        }
    });
}

}  // namespace raytoy::storage
