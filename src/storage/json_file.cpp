#include "storage/json_file.h"

#include <fmt/format.h>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/file_lock.h"
#include "io/write_file.h"
#include "platform/system.h"

namespace raytoy::storage {

void JsonFile::read(const std::function<void(nlohmann::json&)>& use) const try {
    nlohmann::json root = parse();
    if (!root.is_object() || !root["version"].is_number_unsigned() || root["version"] == 0) {
        reportDamage("it has no version");
    }
    if (root["version"].get<uint64_t>() > static_cast<uint64_t>(version_)) {
        throw Error({toUtf8(path_)},
                    fmt::format("a newer raytoy wrote this file (version {}; this one knows {}), so it is "
                                "left as it is",
                                root["version"].dump(), version_));
    }
    use(root);
} catch (const nlohmann::json::exception& fault) {
    // The library's messages start with a code in brackets.
    const std::string_view message = fault.what();
    reportDamage(trim(message.substr(message.find(']') + 1)));
}

void JsonFile::change(const std::function<void(nlohmann::json&)>& edit) const {
    // A single lock for all files leaves no lock file in the user's folders, and works for any spelling of a
    // path.
    const auto lock = io::FileLock::acquire(platform::stateFolder() / "files.lock");
    read([&](nlohmann::json& root) {
        edit(root);
        const std::string text = root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
        checkFileSize(path_, text.size(), limits::settingsBytes);
        io::writeFile(path_, text);
    });
}

nlohmann::json& JsonFile::objectIn(nlohmann::json& parent, const std::string& name) const {
    nlohmann::json& member = *parent.emplace(name, nlohmann::json::object()).first;
    if (!member.is_object()) reportDamage(fmt::format("\"{}\" is not an object", name));
    return member;
}

void JsonFile::reportDamage(std::string_view cause) const {
    throw Error({toUtf8(path_)},
                fmt::format("the file is damaged, and is left as it is; mend or remove it: {}", cause));
}

nlohmann::json JsonFile::parse() const {
    io::DiskFiles disk;
    if (disk.kind(path_) == FileKind::Missing) return {{"version", 1U}};
    // The JSON library copies and writes recursively, so deep nesting would overflow the stack.
    const auto limitDepth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        if (depth > limits::nesting)
            reportDamage(fmt::format("it nests past the limit of {}", limits::nesting));
        return true;
    };
    return nlohmann::json::parse(disk.read(path_, limits::settingsBytes), limitDepth);
}

}  // namespace raytoy::storage
