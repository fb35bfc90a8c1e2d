#include <algorithm>

#include "io/hidden_name.h"
#include "io/native_file.h"
#include "io/write_file.h"

namespace raytoy::io {
namespace {

/// Windows opens a device for these, in any folder and with any ending.
bool isDeviceName(std::string_view part) {
    const std::string stem = lowerCase(trim(part.substr(0, part.find('.'))));
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                        stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" ||
           stem == "conout$";
}

bool isPlainPart(std::string_view part) {
    // Windows drops dots and spaces from the end of a name, so that ".. " climbs as ".." does.
    if (part.empty() || part.ends_with('.') || part.ends_with(' ') || isDeviceName(part)) return false;
    return std::none_of(part.begin(), part.end(),
                        [](unsigned char byte) { return byte < ' ' || byte == '\\' || byte == ':'; });
}

void checkStaysInside(const Path& folder, const Path& name) {
    const std::string text = toUtf8(name);
    std::vector<std::string_view> parts = split(text, '/');
    const bool namesFile = parts.back() != ".";
    std::erase(parts, ".");
    if (namesFile && std::all_of(parts.begin(), parts.end(), isPlainPart)) return;
    throw Error(
        {toUtf8(folder)},
        fmt::format("cannot write \"{}\": the name must stay inside the folder on every system", text));
}

/// Removes its paths, with all they hold, unless they are taken off the list.
struct Leftovers {
    std::vector<Path> paths;

    ~Leftovers() {
        std::error_code ignored;
        for (const Path& path : paths) std::filesystem::remove_all(path, ignored);
    }
};

std::error_code createWith(const Path& path, std::string_view bytes) {
    std::error_code fault;
    std::filesystem::create_directories(path.parent_path(), fault);
    if (fault) return fault;
    Stream stream = createNew(path, fault);
    if (fault) return fault;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size()) return lastFault();
    return std::fclose(stream.release()) == 0 ? std::error_code() : lastFault();
}

/// An existing folder has to stay the same one: it may be a link, a mount or a shell's working directory.
void moveEntries(const Path& from, const Path& to) {
    const std::vector<Path> entries(std::filesystem::directory_iterator(from), {});
    Leftovers moved;
    for (const Path& entry : entries) {
        std::filesystem::rename(entry, to / entry.filename());
        moved.paths.push_back(to / entry.filename());
    }
    moved.paths.clear();
}

}  // namespace

void writeNewFolder(const Path& folder, const std::map<Path, std::string>& files,
                    const std::map<Path, Path>& copies) try {
    for (const auto& [name, origin] : copies) checkStaysInside(folder, name);
    for (const auto& [name, bytes] : files) checkStaysInside(folder, name);
    const Path target = DiskFiles().tidy(folder.empty() ? Path(".") : folder);
    const FileKind kind = metadataOf(target).kind;
    const bool exists = kind != FileKind::Missing;
    if (exists && (kind != FileKind::Folder || !std::filesystem::is_empty(target))) {
        throw Error({toUtf8(folder)}, "this exists already, and is not an empty folder");
    }

    const Path staging = (exists ? target : target.parent_path()) / makeHiddenName();
    const Leftovers leftovers{{staging}};
    std::filesystem::create_directories(staging);
    for (const auto& [name, bytes] : files) {
        const std::error_code fault = createWith(staging / name.lexically_normal(), bytes);
        if (fault) throw fileError(folder / name, "write", fault);
    }
    for (const auto& [name, origin] : copies) {
        const Path copy = staging / name.lexically_normal();
        std::filesystem::create_directories(copy.parent_path());
        std::filesystem::copy_file(origin, copy);
        std::filesystem::permissions(copy, std::filesystem::perms::owner_write,
                                     std::filesystem::perm_options::add);
    }
    if (exists) {
        moveEntries(staging, target);
    } else {
        std::filesystem::rename(staging, target);
    }
} catch (const std::filesystem::filesystem_error& error) {
    throw fileError(folder, "write", error.code());
}

}  // namespace raytoy::io
