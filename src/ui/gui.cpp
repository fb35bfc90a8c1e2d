#include "ui/gui.h"

#include <algorithm>
#include <utility>

#include "ui/dropped_file.h"
#include "ui/frame_request.h"
#include "ui/imgui_compat.h"
#include "ui/shortcuts.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

Gui::Gui(const Setup& setup, const Settings& settings)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext),
      view_(settings, setup.panelShown, setup.files),
      scale_(setup.scale) {
    applyTheme(scale_);
    resetNumberFields();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    compat::prepareInput(setup.readClipboard, setup.writeClipboard);
}

void Gui::take(const platform::InputEvents& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

std::optional<double> Gui::secondsUntilDue() const {
    if (!events_.empty() || framesToSettle_ > 0 || fonts_.outdated() || asksToQuit_) return 0;
    if (!requestedFrame_) return std::nullopt;
    return std::max(0.0, *requestedFrame_ - sinceFrame_.seconds());
}

bool Gui::prepare(float scale) {
    if (std::exchange(scale_, scale) != scale) applyTheme(scale);
    return fonts_.update(scale, view_.editor().fontSize());
}

bool Gui::feedEditor() {
    const platform::InputEvent& next = events_.front();
    const auto* keystroke = std::get_if<platform::event::Key>(&next);
    if (keystroke && (!keystroke->down || platform::key::isModifier(keystroke->code))) {
        // ImGui follows the modifiers for clicks and for the wheel.
        compat::feed(next);
    } else if (keystroke ? isEditorsKey(*keystroke) : std::holds_alternative<platform::event::Type>(next)) {
        view_.editor().take(next);
    } else {
        return false;
    }
    return true;
}

std::optional<Path> Gui::feedEvents(const State& state, UiOutput& out) {
    namespace event = platform::event;
    const bool busy =
        isTypingNumber() || ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    for (bool moved = false, typed = false, edited = false; !events_.empty() && !numberFieldAwaitsFocus();) {
        const platform::InputEvent next = events_.front();
        const auto* keystroke = std::get_if<event::Key>(&next);
        if (!busy && view_.editor().hasFocus() && feedEditor()) {
            edited = true;
            events_.pop_front();
            framesToSettle_ = std::max(framesToSettle_, 2);
            if (keystroke && !keystroke->down) takeKey(*keystroke, state, true, out);
            if (keystroke && keystroke->down && keystroke->code == platform::key::escape) break;
            continue;
        }
        // Ctrl+S and a click must come after the keys before them have had their effect.
        if (edited && !std::holds_alternative<event::Move>(next)) break;
        const bool isPress = std::holds_alternative<event::Press>(next);
        // A widget must see the pointer arrive before the button goes down, and a drag before it ends.
        if (isPress && moved) break;
        // A text field must have taken the typed characters before a key or a click ends the edit.
        if (typed && (isPress || (keystroke && keystroke->down))) break;
        typed |= std::holds_alternative<event::Type>(next);
        events_.pop_front();
        moved |= std::holds_alternative<event::Move>(next);
        framesToSettle_ = std::max(framesToSettle_, std::holds_alternative<event::Move>(next) ? 1 : 3);
        if (keystroke) takeKey(*keystroke, state, busy, out);
        const bool isTab = keystroke && keystroke->code == platform::key::tab && keystroke->down;
        if (isTab && isTypingNumber()) {
            tabToNextNumberField(ImGui::GetIO().KeyShift);
        } else if (!isTab || busy) {
            // ImGui must not see the Tab that hides the panel, or it would start to edit a field.
            compat::feed(next);
        }
        if (const auto* drop = std::get_if<event::Drop>(&next)) return drop->path;
        if (isPress || (keystroke && (busy || keystroke->down))) break;
    }
    return std::nullopt;
}

UiOutput Gui::draw(const State& state, Size pixels) {
    UiOutput out;
    std::optional<Path> dropped = feedEvents(state, out);
    if (std::exchange(asksToQuit_, false)) quitOrAsk(state, out);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
    io.DeltaTime = std::max(1e-4F, static_cast<float>(sinceFrame_.seconds()));
    sinceFrame_.restart();

    ImGui::NewFrame();
    view_.draw(state, dropped, out);
    finishNumberFields();
    ImGui::Render();

    if (dropped) out.commands.push_back(commandForDrop(*dropped, state));
    framesToSettle_ = std::max(0, framesToSettle_ - 1);
    requestedFrame_ = takeFrameRequest();
    return out;
}

}  // namespace raytoy::ui
