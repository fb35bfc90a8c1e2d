#include "storage/timeline_file.h"

#include "storage/folder_file.h"
#include "storage/timeline_json.h"

namespace raytoy::storage {
namespace {

Animation timelineIn(const FolderFile& file, nlohmann::json& root) {
    const nlohmann::json& stored = file.objectIn(file.entryIn(root), "timeline");
    try {
        return decodeTimeline(stored);
    } catch (const Error& error) {
        file.reportDamage(error.diagnostics().front().message);
    }
}

}  // namespace

SharedAnimation readTimeline(const dialects::ShaderFiles& shader) {
    const FolderFile file(shader);
    Animation animation;
    file.read([&](nlohmann::json& root) { animation = timelineIn(file, root); });
    return animation == Animation{} ? noAnimation() : std::make_shared<const Animation>(std::move(animation));
}

void saveTimeline(const Path& shader, const Animation& animation) {
    const FolderFile file = FolderFile::of(shader);
    const nlohmann::json stored = encodeTimeline(animation);
    file.change([&](nlohmann::json& root) {
        // Decoding throws if the old timeline is damaged, so that it is reported and not overwritten.
        timelineIn(file, root);
        file.entryIn(root)["timeline"] = stored;
        root["version"] = FolderFile::newestVersion;
    });
}

}  // namespace raytoy::storage
