#include "loader/bundle/bundle_names.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/shader_files.h"
#include "storage/wiring_json.h"

namespace raytoy::loader {
namespace {

bool hasShaderEnding(const Path& file) {
    static const std::set<std::string> others = {".glsl", ".vert", ".vs",      ".vsh", ".vertex",
                                                 ".h",    ".inc",  ".glslinc", ".hlsl"};
    return dialects::isFragmentName(file) || dialects::isComputeName(file) || others.contains(endingOf(file));
}

bool namesDevice(std::string_view part) {
    static const std::set<std::string> devices = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    const std::string stem = lowerCase(trim(part.substr(0, part.find('.'))));
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"));
    return devices.contains(stem) || (isPort && parseInteger(stem.substr(3)));
}

Path portablePart(const Path& part) {
    std::string text = toUtf8(part);
    const bool keepsHighBytes = storage::isUtf8(text);
    for (char& letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isReserved =
            byte < ' ' || std::string_view("\\:\"<>|?*").find(letter) != std::string_view::npos;
        if (isReserved || (byte > 127 && !keepsHighBytes)) letter = '_';
    }
    if (text.starts_with('.')) text.front() = '_';
    if (text.ends_with('.') || text.ends_with(' ')) text.back() = '_';
    return toPath(namesDevice(text) ? "_" + text : text);
}

}  // namespace

Path wholePath(const Path& file) {
    return std::filesystem::absolute(file.empty() ? Path(".") : file).lexically_normal();
}

void BundleNames::addCode(const Path& file) {
    code_.insert(wholePath(file));
    addMedia(file);
}

void BundleNames::addMedia(const Path& file) {
    const Path whole = wholePath(file);
    const std::optional<Path> inside = pathInside(whole, folder_);
    if (!inside) return;
    takenFolders_.insert(lowerCase(toUtf8(portablePart(*inside->begin()))));
    if (folderFor(whole) / ownName(whole) == *inside) place(whole, *inside);
}

void BundleNames::place(const Path& file, const Path& name) {
    if (takenNames_.insert(name).second) names_[wholePath(file)] = name;
}

bool BundleNames::isInside(const Path& file) const {
    return pathInside(wholePath(file), folder_).has_value();
}

Path BundleNames::of(const Path& file) {
    const Path whole = wholePath(file);
    const Path own = ownName(whole);
    for (int number = 1; !names_.contains(whole); ++number)
        place(whole,
              folderFor(whole) / (number == 1 ? own : toPath(fmt::format("{}-{}", number, toUtf8(own)))));
    return names_.at(whole);
}

Path BundleNames::folderFor(const Path& whole) {
    if (const std::optional<Path> inside = pathInside(whole, folder_)) {
        Path folder;
        for (const Path& part : inside->parent_path()) folder /= portablePart(part);
        return folder;
    }
    Path& folder = outerFolders_[whole.parent_path()];
    for (int number = 1; folder.empty(); ++number) {
        const std::string name = number == 1 ? "lib" : fmt::format("lib{}", number);
        if (takenFolders_.insert(name).second) folder = name;
    }
    return folder;
}

Path BundleNames::ownName(const Path& whole) const {
    Path name = portablePart(whole.filename());
    if (code_.contains(whole) && !hasShaderEnding(name)) name += ".glsl";
    return name;
}

}  // namespace raytoy::loader
