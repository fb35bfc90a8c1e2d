#include "ui/dialogs/file_browser.h"

#include <algorithm>
#include <utility>

#include "base/file_formats.h"
#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "platform/system.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

bool isImageName(const Path& path) {
    const FileFormat* format = fileFormatOf(path);
    return format && format->readable;
}

bool isShaderName(const Path& path) {
    return dialects::isFragmentName(path) || dialects::isExportName(path) || endingOf(path) == ".png";
}

bool isFolder(const Path& path) {
    return io::stampOf(path).kind == FileKind::Folder;
}

}  // namespace

void FileBrowser::start(const State& state, Wanted wanted) {
    std::error_code ignored;
    const Path working = std::filesystem::current_path(ignored);
    wanted_ = wanted;
    places_ = {{working, "Working folder"}, {platform::homeFolder(), "Home"}};
    recent_.clear();
    if (wanted == Wanted::Shader) {
        places_.push_back({platform::dataFolder() / "shaders", "Tutorial"});
        places_.push_back({platform::dataFolder() / "samples", "Samples"});
        recent_ = state.settings.recent;
    }
    const Path shader = (working / state.path).lexically_normal();
    enter(wanted != Wanted::Shader && isFolder(shader) ? shader : shader.parent_path());
}

bool FileBrowser::lists(const Path& file) const {
    return wanted_ == Wanted::AnyFile || (wanted_ == Wanted::Shader && isShaderName(file)) ||
           (wanted_ == Wanted::Image && isImageName(file));
}

void FileBrowser::enter(Path folder) {
    folder_ = folder.has_filename() ? std::move(folder) : folder.parent_path();
    typed_ = toUtf8(folder_);
    scrollsToTop_ = true;
    entries_.clear();
    if (folder_.has_relative_path()) entries_.push_back({folder_.parent_path(), "..", true});
    for (const Path& path : io::DiskFiles().list(folder_)) {
        const Entry entry = {path, toUtf8(path.filename()), isFolder(path)};
        if (entry.isFolder || lists(path)) entries_.push_back(entry);
    }
    std::stable_partition(entries_.begin(), entries_.end(),
                          [](const Entry& entry) { return entry.isFolder; });
}

std::optional<std::string> FileBrowser::draw() {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool chosen = textField("##path", typed_, "Path");
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(170), px(60), px(340));
    ImGui::BeginChild("places", {std::min(px(170), ImGui::GetContentRegionAvail().x / 3), height});
    chosen |= drawPlaces();
    ImGui::EndChild();
    ImGui::SameLine(0, px(12));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::backdrop);
    ImGui::BeginChild("entries", {0, height});
    ImGui::PopStyleColor();
    chosen |= drawEntries();
    ImGui::EndChild();

    const bool onFolder = typed_ == toUtf8(folder_);
    const bool takesFolders = wanted_ == Wanted::Shader || wanted_ == Wanted::Folder;
    chosen |= dialogButtons(wanted_ == Wanted::Folder  ? "Take this folder"
                            : onFolder && takesFolders ? "Open this folder"
                                                       : "Open",
                            !typed_.empty() && (takesFolders || !onFolder));
    if (!chosen || typed_.empty()) return std::nullopt;
    if (!takesFolders && isFolder(toPath(typed_))) {
        enter(toPath(typed_));
        return std::nullopt;
    }
    // A bare name is one of the listed files if there is one, and else whatever the command line takes.
    const Path listed = folder_ / toPath(typed_);
    return io::stampOf(listed).kind == FileKind::Missing ? typed_ : toUtf8(listed);
}

bool FileBrowser::drawPlaces() {
    int row = 0;
    bool chosen = false;
    for (const Entry& place : places_) {
        if (listRow(row++, place.name, place.path == folder_)) enter(place.path);
    }
    if (!recent_.empty()) sectionTitle("Recent");
    for (const Path& path : recent_) {
        if (listRow(row++, toUtf8(path.filename()))) {
            typed_ = toUtf8(path);
            chosen = true;
        }
        tooltip(toUtf8(path));
    }
    return chosen;
}

bool FileBrowser::drawEntries() {
    if (std::exchange(scrollsToTop_, false)) ImGui::SetScrollY(0);
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    std::optional<Entry> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), size.y);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Entry& entry = entries_[static_cast<size_t>(row)];
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::PushID(row);
            ImGui::Selectable("##entry", toUtf8(entry.path) == typed_, 0, size);
            ImGui::PopID();
            nameWidget(entry.name);
            if (ImGui::IsItemClicked()) clicked = entry;
            drawIcon(entry.isFolder ? Icon::Folder : Icon::File, offset(corner, px(16), size.y / 2),
                     entry.isFolder ? color::accent : color::dim);
            drawText(offset(corner, px(32), px(4)), color::text, fitted(entry.name, size.x - px(36)));
        }
    }
    ImGui::PopStyleVar();
    if (!clicked) return false;

    // One click enters a folder, so the second of a double-click would land on another entry.
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (twice) return !clicked->isFolder && typed_ == toUtf8(clicked->path);
    if (clicked->isFolder) {
        enter(clicked->path);
    } else {
        typed_ = toUtf8(clicked->path);
    }
    return false;
}

}  // namespace raytoy::ui
