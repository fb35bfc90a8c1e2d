#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/attempt.h"
#include "base/utf8.h"
#include "editing/typing.h"
#include "glsl/assist/new_control.h"
#include "ui/frame_request.h"
#include "ui/source/source_tab.h"
#include "ui/widgets/fonts.h"

namespace raytoy::ui {
namespace {

void reportAsNotice(UiOutput& out, const std::function<void()>& work) {
    for (const Diagnostic& fault : attempt(work))
        out.commands.emplace_back(command::Notify{fault.message, true});
}

void requireAccepted(const OpenFile& file, std::string_view text) {
    if (!file.isEditable())
        throw Error(
            "this code is packed in an export or a PNG; press Ctrl+S to make a copy that you can edit");
    if (!file.accepts(text)) throw Error("this file is not in UTF-8, so only ASCII can be added to it");
}

bool isForField(EditorAction action) {
    return action <= EditorAction::SelectAll;
}

}  // namespace

void SourceTab::takeInput(const State& state, UiOutput& out) {
    // Keys that are typed while a shader opens wait for its text.
    if (!file_ && state.building) return;
    for (; file_ && !input_.empty(); input_.pop_front()) {
        const platform::InputEvent& event = input_.front();
        if (awaitsAnalysis(event, state)) return;
        const auto* key = std::get_if<platform::event::Key>(&event);
        const std::optional<EditorAction> action = key ? actionOf(*key) : std::nullopt;
        const std::pair before(file_->buffer.selection(), file_->buffer.revision());
        reportAsNotice(out, [&] {
            if (key && key->code == platform::key::escape) return escape();
            if (action && !(prompt_.hasKeys() && isForField(*action))) return act(*action, state, out);
            if (!prompt_.hasKeys()) return takeInText(event, state);
            if (prompt_.take(event, *file_)) answerPrompt(state, out);
        });
        if (before != std::pair(file_->buffer.selection(), file_->buffer.revision())) view_.revealCursor();
    }
    input_.clear();
}

bool SourceTab::awaitsAnalysis(const platform::InputEvent& event, const State& state) {
    constexpr double patience = 2;
    const auto* key = std::get_if<platform::event::Key>(&event);
    const std::optional<EditorAction> action = key ? actionOf(*key) : std::nullopt;
    const bool needsIt =
        action == EditorAction::GoToDefinition || action == EditorAction::Rename ||
        action == EditorAction::MakeControl ||
        (key && key->code == platform::key::enter && prompt_.kind() == PromptBar::Kind::Rename);
    if (!waitingSince_) waitingSince_ = ImGui::GetTime();
    const bool waits = needsIt && !file_->analyzed(state) && ImGui::GetTime() < *waitingSince_ + patience;
    if (waits) {
        requestFrameIn(0.1);
    } else {
        waitingSince_.reset();
    }
    return waits;
}

void SourceTab::escape() {
    if (suggestions_.close()) return;
    if (prompt_.kind() == PromptBar::Kind::None) hasFocus_ = false;
    prompt_.close();
}

void SourceTab::takeInText(const platform::InputEvent& event, const State& state) {
    editing::TextBuffer& buffer = file_->buffer;
    if (const auto* typed = std::get_if<platform::event::Type>(&event)) {
        const std::string character = encodeUtf8(typed->character);
        requireAccepted(*file_, character);
        editing::type(buffer, character);
        return suggestions_.start(*file_, false);
    }
    const auto& key = std::get<platform::event::Key>(event);
    // A key that types a character comes again as that character.
    if (key.code > platform::key::erase || key.code == platform::key::space) return;
    suggestions_.update(*file_, state);
    if (suggestions_.take(key, *file_) || moveByKey(buffer, key, view_.pageLines())) return;
    requireAccepted(*file_, "");
    if (!eraseByKey(buffer, key)) changeLinesByKey(buffer, key);
}

void SourceTab::act(EditorAction action, const State& state, UiOutput& out) {
    reportAsNotice(out, [&] {
        if (changeText(action) || moveOrAsk(action, state)) return view_.revealCursor();
        switch (action) {
            case EditorAction::MakeControl: {
                requireAccepted(*file_, "");
                const glsl::Place cursor = analyzedCursor(state);
                files_->replace(state, glsl::newControl(*state.analysis, cursor));
                out.commands.emplace_back(command::Notify{"The control is in the Shader tab; F6 renames it"});
                break;
            }
            case EditorAction::ShowExpression: return pixels_.toggleExpression(state, *file_, out.commands);
            case EditorAction::PickPixel: return pixels_.togglePicking(state, out.commands);
            case EditorAction::ZoomIn: return zoom(fontSize_ + 2, state, out);
            case EditorAction::ZoomOut: return zoom(fontSize_ - 2, state, out);
            case EditorAction::ResetZoom: return zoom(Settings().editorFontSize, state, out);
            case EditorAction::Copy: return copySelection(file_->buffer, false);
            case EditorAction::SelectAll: return file_->buffer.select({0, file_->buffer.text().size()});
            default: break;
        }
    });
}

bool SourceTab::changeText(EditorAction action) {
    if (action > EditorAction::Duplicate || action == EditorAction::Copy || action == EditorAction::SelectAll)
        return false;
    const std::string pasted = action == EditorAction::Paste ? clipboardText() : "";
    requireAccepted(*file_, pasted);
    suggestions_.close();
    editing::TextBuffer& buffer = file_->buffer;
    if (action == EditorAction::Undo || action == EditorAction::Redo)
        files_->undo(*file_, action == EditorAction::Redo);
    if (action == EditorAction::Cut) copySelection(buffer, true);
    if (!pasted.empty()) editing::paste(buffer, pasted);
    if (action == EditorAction::ToggleComment) editing::toggleComment(buffer);
    if (action == EditorAction::Duplicate) editing::duplicateLines(buffer);
    return true;
}

bool SourceTab::moveOrAsk(EditorAction action, const State& state) {
    using Kind = PromptBar::Kind;
    const std::vector<OpenFile*>& all = files_->all();
    const auto index = static_cast<size_t>(std::ranges::find(all, file_) - all.begin());
    if (action != EditorAction::Complete) suggestions_.close();
    switch (action) {
        case EditorAction::Find: prompt_.open(Kind::Find, file_->buffer.selected()); break;
        case EditorAction::Replace: prompt_.open(Kind::Replace, file_->buffer.selected()); break;
        case EditorAction::GoToLine: prompt_.open(Kind::Line, ""); break;
        case EditorAction::FindNext: prompt_.findNext(file_->buffer, false); break;
        case EditorAction::FindPrevious: prompt_.findNext(file_->buffer, true); break;
        case EditorAction::NextError: goToNextError(state); break;
        case EditorAction::NextFile: show(all[(index + 1) % all.size()]); break;
        case EditorAction::PreviousFile: show(all[(index + all.size() - 1) % all.size()]); break;
        case EditorAction::Complete:
            requireAccepted(*file_, "");
            suggestions_.start(*file_, true);
            break;
        case EditorAction::Rename: {
            const glsl::Place cursor = analyzedCursor(state);
            requireAccepted(*file_, "");
            prompt_.open(Kind::Rename, glsl::renamedAt(*state.analysis, cursor).name());
            break;
        }
        case EditorAction::GoToDefinition: {
            const glsl::Place cursor = analyzedCursor(state);
            const std::optional<glsl::Span> name = glsl::definitionAt(*state.analysis, cursor);
            if (!name) throw Error("there is no name here that the shader's own files define");
            jump(files_->find(name->file->name), {name->begin, name->end});
            break;
        }
        case EditorAction::GoBack:
            if (jumps_.empty()) break;
            if (OpenFile* file = files_->find(jumps_.back().first)) {
                show(file);
                file->buffer.select(editing::Selection::at(jumps_.back().second));
            }
            jumps_.pop_back();
            break;
        default: return false;
    }
    return true;
}

void SourceTab::jump(OpenFile* file, editing::Selection selection) {
    if (!file) return;
    if (file_) jumps_.emplace_back(file_->shown.name, file_->buffer.selection().cursor);
    show(file);
    file->buffer.select(selection);
    view_.revealCursor();
}

void SourceTab::goToNextError(const State& state) {
    std::vector<SourceLocation> places;
    for (const Diagnostic& each : state.diagnostics) {
        if (each.place.line > 0 && (places.empty() || places.back().line != each.place.line))
            places.push_back(each.place);
    }
    if (places.empty()) return;
    const int line = static_cast<int>(file_->buffer.lines().lineOf(file_->buffer.selection().cursor)) + 1;
    const auto here = std::ranges::find_if(places, [&](const SourceLocation& each) {
        return each.line == line && each.file == file_->shown.name;
    });
    goTo(here == places.end() || std::next(here) == places.end() ? places.front() : *std::next(here));
}

glsl::Place SourceTab::analyzedCursor(const State& state) const {
    const glsl::SourceFile* analyzed = file_->analyzed(state);
    if (!analyzed) throw Error("raytoy has not read this text yet; try again");
    return {analyzed, file_->buffer.selection().begin()};
}

void SourceTab::answerPrompt(const State& state, UiOutput& out) {
    const std::string answer(trim(prompt_.answer()));
    if (prompt_.kind() == PromptBar::Kind::Line) {
        const std::vector<std::string_view> parts = split(answer, ':');
        const std::optional<int> line = parts.empty() ? std::nullopt : parseInteger(parts[0]);
        if (!line) throw Error("type a line's number, or LINE:COLUMN");
        goTo({file_->shown.name, *line, parts.size() > 1 ? parseInteger(parts[1]).value_or(1) : 1});
    } else {
        const glsl::Place cursor = analyzedCursor(state);
        const std::vector<glsl::Replacement> replacements = glsl::rename(*state.analysis, cursor, answer);
        files_->replace(state, replacements);
        if (const glsl::Symbol* symbol = glsl::renamedAt(*state.analysis, cursor).symbol;
            symbol && symbol->storage == "uniform")
            out.commands.emplace_back(command::CopyValue{std::string(symbol->name), answer});
        std::set<const glsl::SourceFile*> changed;
        for (const glsl::Replacement& each : replacements) changed.insert(each.span.file);
        if (changed.size() > 1)
            out.commands.emplace_back(command::Notify{fmt::format("Renamed in {} files", changed.size())});
    }
    prompt_.close();
}

void SourceTab::zoom(int size, const State& state, UiOutput& out) {
    fontSize_ = std::clamp(size, smallestEditorFont, largestEditorFont);
    out.commands.push_back(changeOfSetting(state, &Settings::editorFontSize, fontSize_));
    requestFrameIn(0);
}

}  // namespace raytoy::ui
