#include "loader/bundle/shader_copy.h"

#include "base/attempt.h"
#include "io/write_file.h"
#include "loader/bundle/shader_bundle.h"
#include "loader/resolved_path.h"
#include "model/wiring_layers.h"
#include "storage/preset_file.h"
#include "storage/timeline_file.h"
#include "storage/wiring_file.h"

namespace raytoy::loader {
namespace {

bool folderOpensAs(const Path& folder, const Path& main) {
    bool opens = false;
    attempt([&] {
        const ResolvedPath resolved = resolvePath(toUtf8(folder));
        opens = resolved.listing.empty() && identityOf(resolved.shader) == identityOf(main);
    });
    return opens;
}

}  // namespace

ShaderCopy copyShader(const Loaded& shader, const Path& folder, const Values& values,
                      const Animation& animation) {
    ShaderBundle bundle = bundleShader(shader, BundleFor::Editing);
    std::erase_if(bundle.textures,
                  [](const auto& texture) { return io::stampOf(texture.second).kind != FileKind::Regular; });
    if (!shader.notes.empty() && !shader.savedView) bundle.texts.try_emplace("README.md", shader.notes);
    io::writeNewFolder(folder, bundle.texts, bundle.textures);

    const Path main = folder / bundle.main;
    Wiring wiring = withFilesMoved(bundle.wiring, [&](const Path& name) { return folder / name; });
    // A stored dialect would still apply after the user rewrites the code, so it is stored only if detection
    // fails.
    const bool dialectWasChosen = !shader.savedView && !shader.options.wiring.dialect.empty();
    if (!dialectWasChosen) wiring.dialect.clear();
    storage::saveWiring(main, wiring);
    Loaded copy = loadShader(main, {});
    if (!bundle.wiring.dialect.empty() && (!copy.project || copy.project->dialect != bundle.wiring.dialect)) {
        wiring.dialect = bundle.wiring.dialect;
        storage::saveWiring(main, wiring);
        copy = loadShader(main, {});
    }
    if (!values.empty()) storage::savePreset(main, std::string(copiedPreset), values);
    if (animation != Animation{}) storage::saveTimeline(main, animation);

    ShaderCopy result{folderOpensAs(folder, main) ? folder : main};
    for (const Diagnostic& fault : copy.diagnostics) {
        if (fault.severity == Severity::Error)
            result.warnings.push_back(warningAt(fault.place, "the copy does not open yet: " + fault.message));
    }
    return result;
}

}  // namespace raytoy::loader
