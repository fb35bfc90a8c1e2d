#include "ui/source/source_tab.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editing/motion.h"
#include "ui/frame_request.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// A line that is being typed is wrong most of the time, so its error waits for a pause.
constexpr double errorDelay = 0.8;

const Diagnostic* firstError(const State& state) {
    const auto error = std::ranges::find(state.diagnostics, Severity::Error, &Diagnostic::severity);
    return error == state.diagnostics.end() ? nullptr : &*error;
}

}  // namespace

SourceTab::SourceTab(std::shared_ptr<OpenFiles> files, int fontSize)
    : files_(files ? std::move(files) : std::make_shared<OpenFiles>()),
      fontSize_(std::clamp(fontSize, smallestEditorFont, largestEditorFont)) {}

void SourceTab::show(OpenFile* file) {
    if (std::exchange(file_, file) == file) return;
    suggestions_.close();
    revealsTab_ = true;
    if (prompt_.kind() == PromptBar::Kind::Rename) prompt_.close();
}

void SourceTab::goTo(const SourceLocation& place) {
    if (OpenFile* file = files_->find(place.file))
        jump(file, editing::Selection::at(file->buffer.lines().offsetOf(place.line, place.column)));
}

void SourceTab::pointAt(const SourceLocation& place) {
    goTo(place);
    if (!file_ || file_->shown.name != place.file || place.column == 0) return;
    const editing::Selection line = editing::wholeLines(file_->buffer, file_->buffer.selection());
    file_->buffer.select({line.end(), line.begin()});
}

void SourceTab::showGap() {
    for (OpenFile* file : files_->all()) {
        const size_t mark = file->buffer.text().find("TODO");
        const LineIndex& lines = file->buffer.lines();
        if (mark != std::string::npos) jump(file, editing::Selection::at(lines.end(lines.lineOf(mark))));
    }
}

void SourceTab::follow(const State& state) {
    files_->follow(state);
    const std::vector<OpenFile*>& all = files_->all();
    if (std::ranges::count(all, file_) == 0) {
        const auto main = std::ranges::find_if(all, [](const OpenFile* file) { return file->shown.isMain; });
        show(main != all.end() ? *main : all.empty() ? nullptr : all.front());
        if (state.exercise) showGap();
        jumps_.clear();
    }
    // An error that another program's save brings is shown. One that is being typed must not move the cursor.
    const Diagnostic* error = firstError(state);
    const SourceLocation place = error && file_ ? error->place : SourceLocation{};
    const bool isEditing = hasFocus_ || std::ranges::any_of(state.files, &EditedFile::isUnsaved);
    if (std::exchange(lastError_, place) != place && place.line > 0 && !isEditing) goTo(place);
}

void SourceTab::followDiff(const State& state) {
    const std::pair texts(state.previousStepSources, file_->shown.text);
    if (std::exchange(compared_, texts) == texts) return;
    diff_.reset();
    if (!state.previousStepSources || !file_->isEditable() || state.exercise) return;
    for (const glsl::SourceFile& before : state.previousStepSources->files()) {
        if (before.path.filename() == file_->shown.path.filename())
            diff_.emplace(before.text, file_->buffer.text());
    }
    if (!diff_ || std::exchange(file_->showedNewLines, true) || file_->scroll.y > 0 || hasFocus_) return;
    for (size_t line = 0; line < file_->buffer.lines().count(); ++line) {
        const std::string_view text = trim(file_->buffer.line(line));
        if (!diff_->isNew(static_cast<int>(line) + 1) || text.empty() || text.starts_with('#') ||
            text.starts_with("uniform"))
            continue;
        return view_.scrollTo(*file_, line);
    }
}

void SourceTab::beginFrame(const State& state, UiOutput& out) {
    follow(state);
    if ((out.undo || out.redo) && file_) {
        // Text that is out of sight is not changed unseen, except for a dragged number, which the picture
        // shows.
        const auto step = out.undo ? file_->buffer.nextUndo() : file_->buffer.nextRedo();
        const bool isSeen = isInSight_ || (step && step->kind == editing::StepMark::Kind::Gesture);
        if (isSeen) act(out.undo ? EditorAction::Undo : EditorAction::Redo, state, out);
        out.showEditor = out.showEditor || (step && !isSeen);
    }
    takeInput(state, out);
    if (files_->send(out.commands)) lastEdit_ = ImGui::GetTime();
    isInSight_ = false;
}

void SourceTab::endFrame(const State& state, UiOutput& out) {
    files_->send(out.commands);
    hasFocus_ = hasFocus_ && isInSight_;
    if (!hasFocus_) suggestions_.close();
    if (std::exchange(wantsAnalysis_, isInSight_) != isInSight_)
        out.commands.emplace_back(command::WantAnalysis{isInSight_});
    pixels_.update(state, isInSight_ ? file_ : nullptr, view_, out.commands);
}

void SourceTab::drawFileTabs(float width) {
    const float height = ImGui::GetFrameHeight();
    ImGui::BeginChild("files", {std::max(1.F, width), height}, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered())
        ImGui::SetScrollX(ImGui::GetScrollX() -
                          (ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH) * px(60));
    const bool reveals = std::exchange(revealsTab_, false);
    for (OpenFile* file : files_->all()) {
        const std::string& name = file->shown.label;
        const Box box = {ImGui::GetCursorScreenPos(),
                         {textWidth(name) + px(file->shown.isUnsaved ? 28 : 18), height}};
        ImGui::PushID(file);
        if (ImGui::InvisibleButton("file", box.size)) show(file);
        ImGui::PopID();
        nameWidget(name);
        tooltip(file->shown.name);
        if (reveals && file == file_) ImGui::SetScrollHereX();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (file == file_ || ImGui::IsItemHovered())
            list.AddRectFilled(box.corner, box.end(), color::field, px(4));
        ui::drawText(offset(box.corner, px(9), ImGui::GetStyle().FramePadding.y),
                     file == file_ ? color::bright : color::dim, name);
        if (file->shown.isUnsaved)
            list.AddCircleFilled(offset(box.end(), -px(11), -height / 2), px(3),
                                 file->shown.hasConflict ? color::error : color::warning);
        ImGui::SameLine(0, px(2));
    }
    ImGui::EndChild();
}

void SourceTab::drawToolbar(const State& state, UiOutput& out) {
    drawFileTabs(ImGui::GetContentRegionAvail().x - 3 * ImGui::GetFrameHeight() - px(4));
    ImGui::SameLine(0, px(4));
    if (iconButton("undo", Icon::Reset, "Undo (Ctrl+Z)", file_->buffer.nextUndo().has_value()))
        act(EditorAction::Undo, state, out);
    ImGui::SameLine(0, 0);
    if (pixels_.isPicking()) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, offset(corner, ImGui::GetFrameHeight(), ImGui::GetFrameHeight()), color::accentFill,
            px(4));
    }
    if (iconButton("pick", Icon::Target, "Pick a pixel, and see each line's value there (Ctrl+U)"))
        act(EditorAction::PickPixel, state, out);
    ImGui::SameLine(0, 0);
    if (iconButton("editor menu", Icon::Down, "The editor's commands and their keys"))
        ImGui::OpenPopup("commands");
    if (!ImGui::IsPopupOpen("commands")) return;
    ImGui::SetNextWindowSizeConstraints({px(300), 0}, {px(300), ImGui::GetIO().DisplaySize.y - px(16)});
    if (!beginMenu("commands")) return;
    int row = 0;
    for (const EditorKey& key : editorKeys()) {
        if (!key.title.empty() && listRow(row++, key.title, false, key.keys)) act(key.action, state, out);
    }
    ImGui::EndPopup();
}

void SourceTab::drawConflict(Commands& commands) {
    const auto conflicted =
        std::ranges::find_if(files_->all(), [](const OpenFile* file) { return file->shown.hasConflict; });
    if (conflicted == files_->all().end()) return;
    const EditedFile& file = (*conflicted)->shown;
    paragraph(file.label + " has changed on disk, and you have unsaved changes to it.", color::warning);
    if (button("Keep mine")) commands.emplace_back(command::ResolveConflict{file.path, true});
    tooltip("The next save replaces the text on disk");
    ImGui::SameLine();
    if (button("Take the text on disk")) commands.emplace_back(command::ResolveConflict{file.path, false});
    tooltip("Ctrl+Z brings yours back");
}

bool SourceTab::drawText(const State& state, bool overPicture, float height, UiOutput& out) {
    OpenFile& file = *file_;
    const FontScope font(Font::Editor);
    followDiff(state);
    view_.begin(file, height);
    if (ImGui::IsItemActivated()) {
        prompt_.giveKeysBack();
        suggestions_.close();
    }
    const SourceGestures::Asked asked = gestures_.take(state, file, view_, out.commands);
    // Turning a number is not typing, so Space and the arrows stay with the picture.
    if (asked.dragsNumber) hasFocus_ = hadFocus_;
    LineNotes notes = notesOn(file, state);
    const auto typed = notes.find(file.buffer.lines().lineOf(file.buffer.selection().cursor));
    if (hasFocus_ && typed != notes.end() && ImGui::GetTime() < lastEdit_ + errorDelay)
        typed->second.fault = nullptr;
    view_.draw(file, {notes, diff_ ? &*diff_ : nullptr, prompt_.matches(file), prompt_.matchLength(),
                      hasFocus_ && !prompt_.hasKeys(), overPicture});
    ImGui::EndChild();
    suggestions_.drawHover(file, state, notes, gestures_.hovered());
    const ImGuiIO& io = ImGui::GetIO();
    if (gestures_.hovered() && (io.KeyCtrl || io.KeySuper) && io.MouseWheel != 0)
        act(io.MouseWheel > 0 ? EditorAction::ZoomIn : EditorAction::ZoomOut, state, out);
    if (asked.action) act(*asked.action, state, out);
    return asked.addedWatch;
}

void SourceTab::drawStatus(const State& state, UiOutput& out) {
    const editing::TextBuffer& buffer = file_->buffer;
    const size_t cursor = buffer.selection().cursor;
    const std::string place =
        fmt::format("{}:{}", buffer.lines().lineOf(cursor) + 1, editing::columnOf(buffer, cursor) + 1);
    auto [text, failed] = pixels_.status(state);
    const double wait = hasFocus_ ? lastEdit_ + errorDelay - ImGui::GetTime() : 0;
    const Diagnostic* error = firstError(state);
    if (error && wait > 0) requestFrameIn(wait);
    if (error && wait <= 0) {
        const OpenFile* faulty = files_->find(error->place.file);
        text = faulty && error->place.line > 0
                   ? fmt::format("{}:{}: {}", faulty->shown.label, error->place.line, error->message)
                   : error->message;
        failed = true;
    }
    if (text.empty() && !file_->isEditable())
        text = "This code is packed; Ctrl+S makes a copy that you can edit";
    if (text.empty() && file_->shown.isUnsaved)
        text = file_->shown.needsCopy ? "Ctrl+S saves it in a folder of your own" : "Ctrl+S saves";
    if (text.empty() && !state.progress.of(file_->shown.lesson).files.empty())
        text = "Your changes are kept as you type";
    if (text.empty() && diff_) text = "Green lines are new in this step";
    if (text.empty())
        text = hasFocus_ ? "Esc gives the keys back to the picture"
                         : "Click to type, drag a number, or right-click";
    // An error needs the room.
    const bool showsSize = state.minifiedSize && !failed;
    const std::string size =
        showsSize ? fmt::format("{} B, {} deflated", state.minifiedSize->plain, state.minifiedSize->deflated)
                  : "";
    fittedLabel(text,
                std::max(1.F, ImGui::GetContentRegionAvail().x - textWidth(place) - textWidth(size) -
                                  px(showsSize ? 24 : 12)),
                failed ? color::error : color::dim);
    nameWidget(text);
    if (error && ImGui::IsItemClicked()) act(EditorAction::NextError, state, out);
    if (showsSize) {
        ImGui::SameLine();
        fittedLabel(size, textWidth(size) + 1, color::dim);
        nameWidget(size);
        tooltip("The size of this shader when it is minified. Ctrl+Shift+E exports it.");
    }
    ImGui::SameLine();
    fittedLabel(place, textWidth(place) + 1, color::dim);
}

bool SourceTab::draw(const State& state, bool overPicture, UiOutput& out) {
    isInSight_ = true;
    if (!file_) return false;
    const bool clicked =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (clicked && !suggestions_.holdsPointer() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        const ImVec2 corner = ImGui::GetWindowPos();
        hadFocus_ = hasFocus_;
        // Picking a pixel is a part of editing.
        hasFocus_ = ImGui::IsMouseHoveringRect(
                        corner, offset(corner, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()), false) ||
                    (hasFocus_ && pixels_.isPicking());
    }
    const ImVec2 top = ImGui::GetWindowPos();
    const ImVec2 bottom = offset(top, ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    const auto shade = [&](float from, float to) {
        if (overPicture)
            ImGui::GetWindowDrawList()->AddRectFilled({top.x, from}, {bottom.x, to}, color::panel);
    };
    shade(top.y, top.y + barsHeight_);
    drawToolbar(state, out);
    drawConflict(out.commands);
    const editing::Selection before = file_->buffer.selection();
    prompt_.draw(*file_, hasFocus_);
    if (file_->buffer.selection() != before) view_.revealCursor();
    barsHeight_ = ImGui::GetCursorScreenPos().y - top.y;
    const bool addedWatch =
        drawText(state, overPicture,
                 std::max(1.F, ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing()), out);
    shade(ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y, bottom.y);
    drawStatus(state, out);
    suggestions_.update(*file_, state);
    suggestions_.draw(*file_, state, view_);
    return addedWatch;
}

}  // namespace raytoy::ui
