#include "io/folder_entries.h"

#include <algorithm>

namespace raytoy::io {

std::vector<Path> visibleNames(const Path& folder) {
    std::vector<Path> names;
    std::error_code fault;
    std::filesystem::directory_iterator entry(folder.empty() ? Path(".") : folder, fault);
    for (; !fault && entry != std::filesystem::directory_iterator(); entry.increment(fault)) {
        Path name = entry->path().filename();
        if (!name.native().starts_with('.')) names.push_back(std::move(name));
    }
    return names;
}

bool isScratchName(std::string_view name) {
    constexpr std::string_view endings[] = {"~",    ".bak", ".swp",         ".swx",
                                            ".tmp", ".TMP", "___jb_tmp___", "___jb_old___"};
    const bool emacsAutoSave = name.starts_with('#') && name.ends_with('#');
    const bool vimProbe = name == "4913";
    return name.starts_with('.') || emacsAutoSave || vimProbe ||
           std::any_of(std::begin(endings), std::end(endings),
                       [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace raytoy::io
