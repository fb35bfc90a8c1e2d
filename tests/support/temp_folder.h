#pragma once

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/text.h"

namespace raytoy::test {

/// A new, empty folder that goes with all it holds. Its path has no symbolic links.
class TempFolder {
public:
    TempFolder() {
        const Path parent = std::filesystem::canonical(std::filesystem::temp_directory_path());
        std::random_device random;
        do {
            path_ = parent / ("raytoy-test-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(path_));
    }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / toPath(name); }

    /// Writes in place, and makes the folders on the way.
    Path write(std::string_view name, std::string_view bytes) const {
        Path file = *this / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream stream(file, std::ios::binary);
        stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        stream.close();
        if (!stream) throw std::runtime_error("cannot write " + toUtf8(file));
        return file;
    }

private:
    Path path_;
};

inline std::string readFile(const Path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw std::runtime_error("cannot read " + toUtf8(path));
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

}  // namespace raytoy::test
