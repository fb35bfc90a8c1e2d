#include "ui/source/source_gestures.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editing/motion.h"
#include "ui/frame_request.h"
#include "ui/source/source_text.h"
#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

using editing::Selection;

constexpr std::array menuActions = {EditorAction::Cut,
                                    EditorAction::Copy,
                                    EditorAction::Paste,
                                    EditorAction::GoToDefinition,
                                    EditorAction::Rename,
                                    EditorAction::MakeControl,
                                    EditorAction::ShowExpression,
                                    EditorAction::PickPixel};

}  // namespace

SourceGestures::Asked SourceGestures::take(const State& state, OpenFile& file, TextView& view,
                                           Commands& commands) {
    Asked asked;
    hovered_ = ImGui::IsItemHovered() ? std::optional(view.spotAt(file, ImGui::GetMousePos())) : std::nullopt;
    const glsl::Tokens& tokens = file.buffer.file().lexed.tokens;
    const bool onNumber =
        hovered_ && hovered_->token && tokens[*hovered_->token].kind == glsl::TokenKind::Float;
    if (hovered_ && !hovered_->isInGutter) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if ((onNumber && drag_ <= Drag::Undecided && file.isEditable()) || drag_ == Drag::Number)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (hovered_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        const Selection now = file.buffer.selection();
        if (hovered_->offset < now.begin() || hovered_->offset > now.end())
            file.buffer.select(Selection::at(hovered_->offset));
        variable_ = hovered_->token ? variableAt(tokens, *hovered_->token) : "";
        typed_.clear();
        ImGui::OpenPopup("line");
    }
    if (ImGui::IsItemActivated()) press(file, view.spotAt(file, ImGui::GetMousePos()), asked);
    if (ImGui::IsItemActive()) drag(file, view);
    if (ImGui::IsItemDeactivated() && std::exchange(drag_, Drag::None) == Drag::Undecided && opensPicker_)
        ImGui::OpenPopup("color");
    asked.dragsNumber = drag_ == Drag::Number;
    drawPicker(file);
    if (isChanging_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        isChanging_ = false;
        file.buffer.endStep();
        file.wantsSave = saves_ && literal_;
    }
    drawMenu(state, file, asked, commands);
    return asked;
}

void SourceGestures::press(OpenFile& file, const TextSpot& spot, Asked& asked) {
    editing::TextBuffer& buffer = file.buffer;
    const ImGuiIO& io = ImGui::GetIO();
    const bool repeats =
        ImGui::GetTime() - std::exchange(pressedAt_, ImGui::GetTime()) < io.MouseDoubleClickTime &&
        spot.offset >= pressed_.begin() && spot.offset <= pressed_.end();
    clicks_ = repeats ? clicks_ % 3 + 1 : 1;
    pressed_ = Selection::at(spot.offset);
    drag_ = spot.isInGutter || clicks_ == 3 ? Drag::Lines : clicks_ == 2 ? Drag::Words : Drag::Undecided;
    if (drag_ == Drag::Lines) pressed_ = editing::wholeLines(buffer, pressed_);
    if (drag_ == Drag::Words) pressed_ = editing::wordAt(buffer, spot.offset);
    if (io.KeyShift && drag_ == Drag::Undecided) pressed_.anchor = buffer.selection().anchor;
    buffer.select(pressed_);
    if (io.KeyCtrl || io.KeySuper) {
        asked.action = EditorAction::GoToDefinition;
        drag_ = Drag::None;
    }
    const bool takesLiteral = drag_ == Drag::Undecided && spot.token && file.isEditable();
    const auto color =
        takesLiteral && !io.KeyShift ? glsl::LiteralEdit::ofColor(buffer.file(), *spot.token) : std::nullopt;
    opensPicker_ = color.has_value();
    if (color) std::ranges::copy(color->values(), picked_.begin());
    beginLiteral(file,
                 color || !takesLiteral ? color : glsl::LiteralEdit::ofNumber(buffer.file(), *spot.token));
}

void SourceGestures::drag(OpenFile& file, TextView& view) {
    if (drag_ == Drag::Undecided && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
        drag_ = literal_ && !opensPicker_ && std::abs(moved.x) >= std::abs(moved.y) ? Drag::Number
                                                                                    : Drag::Letters;
        if (drag_ == Drag::Number) file.buffer.select(Selection::at(pressed_.cursor));
    }
    if (drag_ == Drag::Number && literal_) {
        const double start = literal_->values().front();
        const double value = NumberScale{}.dragged(start, draggedUnits());
        changeLiteral(file, {&value, 1}, 1 - dragExponent(start));
    }
    if (drag_ < Drag::Letters || drag_ == Drag::Number) return;
    const size_t offset = view.spotAt(file, ImGui::GetMousePos()).offset;
    Selection reached = Selection::at(offset);
    if (drag_ == Drag::Words) reached = editing::wordAt(file.buffer, offset);
    if (drag_ == Drag::Lines) reached = editing::wholeLines(file.buffer, reached);
    if (drag_ == Drag::Letters) {
        file.buffer.select({pressed_.anchor, offset});
    } else {
        file.buffer.select(offset < pressed_.begin()
                               ? Selection{pressed_.end(), reached.begin()}
                               : Selection{pressed_.begin(), std::max(reached.end(), pressed_.end())});
    }
    if (hovered_) return;
    // A drag beyond the edge scrolls.
    view.revealCursor();
    requestFrameIn(0.03);
}

void SourceGestures::beginLiteral(const OpenFile& file, std::optional<glsl::LiteralEdit> literal) {
    literal_ = std::move(literal);
    expected_ = {&file, file.buffer.revision()};
    saves_ = !file.shown.isUnsaved && !file.shown.needsCopy;
}

void SourceGestures::changeLiteral(OpenFile& file, std::span<const double> values, int decimals) {
    if (expected_ != std::pair<const OpenFile*, int>(&file, file.buffer.revision())) literal_.reset();
    if (!literal_) return;
    file.buffer.setText(literal_->textWith(values, decimals), {editing::StepMark::Kind::Gesture, 0, saves_});
    isChanging_ =
        std::exchange(expected_.second, file.buffer.revision()) != file.buffer.revision() || isChanging_;
}

void SourceGestures::drawPicker(OpenFile& file) {
    // Below the line, whose numbers it changes.
    if (ImGui::IsPopupOpen("color"))
        ImGui::SetNextWindowPos(
            offset(ImGui::GetMousePos(), 0,
                   std::min(px(14), ImGui::GetIO().DisplaySize.y - ImGui::GetMousePos().y - px(230))),
            ImGuiCond_Appearing);
    if (!beginMenu("color")) return;
    if (!literal_) {
        ImGui::CloseCurrentPopup();
    } else if (colorPicker(picked_)) {
        changeLiteral(file, picked_, 3);
    }
    ImGui::EndPopup();
}

void SourceGestures::drawMenu(const State& state, OpenFile& file, Asked& asked, Commands& commands) {
    if (!ImGui::IsPopupOpen("line")) return;
    const FontScope font(Font::Regular);
    ImGui::SetNextWindowSize({px(280), 0});
    if (!beginMenu("line")) return;
    const SourceLocation place = {
        file.shown.name, static_cast<int>(file.buffer.lines().lineOf(file.buffer.selection().begin())) + 1};
    int row = 0;
    std::string watched;
    if (!variable_.empty() && listRow(row++, "Watch " + variable_)) watched = variable_;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (textField("##expression", typed_, "Watch an expression on this line")) watched = trim(typed_);
    ImGui::Separator();
    for (const EditorAction action : menuActions) {
        if (listRow(row++, keyOf(action).title, false, keyOf(action).keys)) asked.action = action;
    }
    ImGui::Separator();
    if (listRow(row++, "Open in your own editor")) commands.emplace_back(command::OpenInEditor{place});
    if (!watched.empty()) {
        commands.emplace_back(command::Inspect{withWatch(state, {place.file, place.line, watched})});
        asked.addedWatch = true;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace raytoy::ui
