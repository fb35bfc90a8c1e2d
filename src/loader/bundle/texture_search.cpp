#include "loader/bundle/texture_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/find_file.h"
#include "io/disk_files.h"
#include "platform/system.h"

namespace raytoy::loader {
namespace {

constexpr int mostTailParts = 4;

/// The file's 64-bit FNV-1a hash. It is cached, because every frame of a sequence and every reload needs it.
std::string digestOfFile(const Path& file) {
    static std::mutex mutex;
    static std::map<Path, std::pair<io::FileStamp, std::string>> known;
    const std::lock_guard lock(mutex);
    auto& [stamp, digest] = known[file];
    if (const io::FileStamp now = io::stampOf(file); digest.empty() || now != stamp) {
        uint64_t hash = 0xCBF29CE484222325;
        io::readInPieces(file, [&](std::string_view piece) {
            for (const char byte : piece) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001B3;
        });
        stamp = now;
        digest = fmt::format("{:016x}", hash);
    }
    return digest;
}

bool isSameFile(const Path& left, const Path& right) {
    std::error_code ignored;
    return std::filesystem::equivalent(left, right, ignored);
}

Path tailOf(const Path& file, const Path& shaderFolder) {
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    const Path working = std::filesystem::current_path();
    Path top = (working / shaderFolder / "..").lexically_normal();
    if (pathInside(top, working)) top = working;
    while (top.has_relative_path() && !pathInside(whole, top)) top = top.parent_path();
    Path tail = whole.filename();
    if (!top.has_relative_path()) return tail;
    const Path home = (platform::homeFolder() / "").parent_path().filename();
    Path rest = whole.lexically_relative(top).parent_path();
    for (int parts = 1; parts < mostTailParts && !rest.empty() && rest.filename() != home; ++parts) {
        tail = rest.filename() / tail;
        rest = rest.parent_path();
    }
    return tail;
}

class TextureSearch {
public:
    TextureSearch(const Path& png, const std::vector<Path>& mediaFolders, FileSource& disk)
        : png_(png), disk_(disk), near_{png.parent_path(), Path()} {
        near_.insert(near_.end(), mediaFolders.begin(), mediaFolders.end());
        all_ = near_;
        for (const Path& start : {png.parent_path(), Path()}) {
            const std::vector<Path> above = folderAndParents(disk, start, mostTailParts - 1);
            all_.insert(all_.end(), above.begin(), above.end());
        }
    }

    Path byBytes(const Path& name, const TextureIdentity& identity) {
        if (identity.digest.empty()) return {};
        std::vector<Path> spellings = {name, name.filename()};
        Path suffix;
        for (Path rest = identity.tail; rest.has_filename(); rest = rest.parent_path()) {
            suffix = suffix.empty() ? rest.filename() : rest.filename() / suffix;
            spellings.push_back(suffix);
        }
        for (const Path& folder : all_) {
            for (const Path& spelling : spellings) {
                Path file = folder / spelling;
                if (isCandidate(file) && io::stampOf(file).size == identity.size &&
                    digestOfFile(file) == identity.digest)
                    return file;
            }
        }
        return {};
    }

    Path byName(const Path& name, bool fileNameWillDo) {
        for (const Path& folder : near_) {
            if (isCandidate(folder / name)) return folder / name;
            if (fileNameWillDo && isCandidate(folder / name.filename())) return folder / name.filename();
        }
        return {};
    }

private:
    bool isCandidate(const Path& file) {
        return disk_.kind(file) == FileKind::Regular && !isSameFile(file, png_);
    }

    const Path& png_;
    FileSource& disk_;
    std::vector<Path> near_;
    std::vector<Path> all_;
};

}  // namespace

TextureIdentity identifyTexture(const Path& file, const Path& shaderFolder) {
    return {io::stampOf(file).size, digestOfFile(file), tailOf(file, shaderFolder)};
}

std::map<Path, FoundTexture> findTextures(const TextureIdentities& wanted, const Path& png,
                                          const std::vector<Path>& mediaFolders, FileSource& disk) {
    TextureSearch search(png, mediaFolders, disk);
    std::map<Path, FoundTexture> found;
    std::map<Path, int> namesakes;
    for (const auto& [name, identity] : wanted) {
        found[name] = {search.byBytes(name, identity)};
        ++namesakes[name.filename()];
    }
    for (const auto& [name, identity] : wanted) {
        if (!found[name].file.empty()) continue;
        const Path file = search.byName(name, namesakes[name.filename()] == 1);
        const bool isTaken = !identity.digest.empty() && std::ranges::any_of(found, [&](const auto& other) {
            return isSameFile(other.second.file, file);
        });
        if (!file.empty() && !isTaken) found[name] = {file, !identity.digest.empty()};
    }
    return found;
}

}  // namespace raytoy::loader
