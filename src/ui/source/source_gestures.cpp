#include "ui/source/source_gestures.h"

#include <algorithm>
#include <utility>

#include "ui/source/source_text.h"
#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

namespace command = command;

bool SourceGestures::take(const State& state, const glsl::SourceFile& file, std::optional<SourceSpot> spot,
                          Commands& commands) {
    const glsl::Tokens& tokens = file.lexed.tokens;
    const bool onNumber = spot && spot->token && tokens[*spot->token].kind == glsl::TokenKind::Float;
    if (onNumber || (dragging_ && number_)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) press(file, spot.value_or(SourceSpot{}));
    if (ImGui::IsItemActive()) drag(file, commands);
    if (ImGui::IsItemDeactivated() && !std::exchange(dragging_, false) && place_.line > 0) {
        if (color_) {
            ImGui::OpenPopup("color");
        } else {
            commands.emplace_back(command::OpenInEditor{place_});
        }
    }
    if (spot && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        place_ = {file.name, spot->line};
        variable_ = spot->token ? variableAt(tokens, *spot->token) : "";
        typed_.clear();
        ImGui::OpenPopup("line");
    }
    drawPicker(file, commands);
    if (drafting_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drafting_ = false;
        commands.emplace_back(command::CommitEdit{});
    }
    return drawLineMenu(state, commands);
}

void SourceGestures::press(const glsl::SourceFile& file, SourceSpot spot) {
    place_ = {file.name, spot.line};
    number_ = spot.token ? LiteralEdit::ofNumber(file, *spot.token) : std::nullopt;
    color_ = spot.token ? LiteralEdit::ofColor(file, *spot.token) : std::nullopt;
    if (color_) std::ranges::copy(color_->values(), picked_.begin());
    if (color_ || number_) expected_ = file.text;
}

void SourceGestures::drag(const glsl::SourceFile& file, Commands& commands) {
    dragging_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
    if (!dragging_ || !number_) return;
    const double start = number_->values().front();
    const double value = NumberScale{}.dragged(start, draggedUnits());
    draft(file, number_->textWith({&value, 1}, 1 - dragExponent(start)), commands);
}

void SourceGestures::draft(const glsl::SourceFile& file, std::string text, Commands& commands) {
    if (!drafting_ && (file.name != place_.file || file.text != expected_)) {
        // The user's editor has saved since the gesture began, and a draft would undo that.
        number_ = color_ = std::nullopt;
        return;
    }
    if (text == expected_) return;
    drafting_ = true;
    expected_ = text;
    commands.emplace_back(command::DraftEdit{place_.file, std::move(text)});
}

void SourceGestures::drawPicker(const glsl::SourceFile& file, Commands& commands) {
    if (!beginMenu("color")) return;
    if (!color_) {
        ImGui::CloseCurrentPopup();
    } else if (colorPicker(picked_)) {
        draft(file, color_->textWith(picked_, 3), commands);
    }
    ImGui::EndPopup();
}

bool SourceGestures::drawLineMenu(const State& state, Commands& commands) {
    if (!ImGui::IsPopupOpen("line")) return false;
    const FontScope font(Font::Regular);
    ImGui::SetNextWindowSize({px(260), 0});
    if (!beginMenu("line")) return false;
    std::string watched;
    if (!variable_.empty() && listRow(0, "Watch " + variable_)) watched = variable_;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (textField("##expression", typed_, "Watch an expression on this line")) watched = trim(typed_);
    if (listRow(1, "Open in the editor")) commands.emplace_back(command::OpenInEditor{place_});
    if (!watched.empty()) {
        commands.emplace_back(command::Inspect{withWatch(state, {place_.file, place_.line, watched})});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return !watched.empty();
}

}  // namespace raytoy::ui
