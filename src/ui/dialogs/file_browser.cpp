#include "ui/dialogs/file_browser.h"

#include <algorithm>
#include <utility>

#include "base/file_formats.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

bool isFolder(const FolderView::Entry& entry) {
    return entry.kind == FolderView::Kind::Folder;
}

Path normalPath(const Path& path) {
    const Path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace

void FileBrowser::start(const State& state, Wanted wanted) {
    wanted_ = wanted;
    // The shaders beside one that is a folder are in that folder's parent.
    const bool shaderIsFolder = state.folder.filename() == normalPath(state.path).filename();
    enter(wanted == Wanted::Shader && shaderIsFolder ? state.folder.parent_path() : state.folder);
}

void FileBrowser::enter(const Path& folder) {
    toList_ = folder_ = normalPath(folder);
    parent_ = {folder_.parent_path(), ".."};
    typed_ = toUtf8(folder_);
    chosen_.reset();
    scrollsToTop_ = true;
}

std::vector<const FileBrowser::Entry*> FileBrowser::rowsOf(const FolderView& view) const {
    std::vector<const Entry*> rows;
    if (folder_.has_relative_path()) rows.push_back(&parent_);
    if (view.folder != folder_) return rows;
    for (const Entry& entry : view.entries) {
        if (isFolder(entry) || wanted_ == Wanted::AnyFile ||
            (wanted_ == Wanted::Shader && entry.kind == FolderView::Kind::Shader) ||
            (wanted_ == Wanted::Channel && fileFormatOf(entry.path)) ||
            (wanted_ == Wanted::Track && isSoundOrVideo(entry.path)))
            rows.push_back(&entry);
    }
    std::stable_partition(rows.begin(), rows.end(), [](const Entry* entry) { return isFolder(*entry); });
    return rows;
}

std::optional<std::string> FileBrowser::draw(const State& state, Commands& commands) {
    const FolderView& view = state.folderView;
    // With no shader open, the workspace lists the working directory.
    if (folder_.empty() && !view.folder.empty()) enter(view.folder);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool chosen = textField("##path", typed_, "Path");
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(170), px(60), px(340));
    ImGui::BeginChild("places", {std::min(px(170), ImGui::GetContentRegionAvail().x / 3), height});
    chosen |= drawPlaces(state);
    ImGui::EndChild();
    ImGui::SameLine(0, px(12));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::backdrop);
    ImGui::BeginChild("entries", {0, height});
    ImGui::PopStyleColor();
    chosen |= drawEntries(view);
    ImGui::EndChild();

    const bool onFolder = typed_ == toUtf8(folder_);
    chosen |= dialogButtons(wanted_ == Wanted::Folder    ? "Choose this folder"
                            : onFolder && takesFolders() ? "Open this folder"
                                                         : "Open",
                            !typed_.empty() && (takesFolders() || !onFolder));
    if (chosen && !typed_.empty()) {
        if (takesFolders() && toPath(typed_).is_absolute()) return typed_;
        toList_ = chosen_ = normalPath(folder_ / toPath(typed_));
    }
    std::optional<std::string> path = resolveChoice(view);
    if (const auto folder = std::exchange(toList_, std::nullopt); folder && !path)
        commands.emplace_back(command::ListFolder{*folder});
    return path;
}

std::optional<std::string> FileBrowser::resolveChoice(const FolderView& view) {
    if (!chosen_ || (view.folder != *chosen_ && view.folder != chosen_->parent_path())) return std::nullopt;
    const Path path = *std::exchange(chosen_, std::nullopt);
    const auto entry = std::ranges::find(view.entries, path, &Entry::path);
    // A name that is not listed is passed on as typed, since it may be a step's id.
    if (view.folder != path && entry == view.entries.end()) return typed_;
    if (takesFolders() || (view.folder != path && !isFolder(*entry))) return toUtf8(path);
    enter(path);
    return std::nullopt;
}

bool FileBrowser::drawPlaces(const State& state) {
    int row = 0;
    bool chosen = false;
    for (const Entry& place : state.folderView.places) {
        if (listRow(row++, place.name, place.path == folder_)) enter(place.path);
    }
    if (wanted_ != Wanted::Shader || state.settings.recent.empty()) return false;
    sectionTitle("Recent");
    for (const Path& path : state.settings.recent) {
        if (listRow(row++, toUtf8(path.filename()))) {
            typed_ = toUtf8(path);
            chosen = true;
        }
        tooltip(toUtf8(path));
    }
    return chosen;
}

bool FileBrowser::drawEntries(const FolderView& view) {
    const std::vector<const Entry*> rows = rowsOf(view);
    if (std::exchange(scrollsToTop_, false)) ImGui::SetScrollY(0);
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    std::optional<Entry> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), size.y);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Entry& entry = *rows[static_cast<size_t>(row)];
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::PushID(row);
            ImGui::Selectable("##entry", toUtf8(entry.path) == typed_, 0, size);
            ImGui::PopID();
            nameWidget(entry.name);
            if (ImGui::IsItemClicked()) clicked = entry;
            drawIcon(isFolder(entry) ? Icon::Folder : Icon::File, offset(corner, px(16), size.y / 2),
                     isFolder(entry) ? color::accent : color::dim);
            drawText(offset(corner, px(32), px(4)), color::text, fitted(entry.name, size.x - px(36)));
        }
    }
    ImGui::PopStyleVar();
    if (!clicked) return false;

    // One click enters a folder, so the second of a double-click would land on another entry.
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (twice) return !isFolder(*clicked) && typed_ == toUtf8(clicked->path);
    if (isFolder(*clicked)) {
        enter(clicked->path);
    } else {
        typed_ = toUtf8(clicked->path);
    }
    return false;
}

}  // namespace raytoy::ui
