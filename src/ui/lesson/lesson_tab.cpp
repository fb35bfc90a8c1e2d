#include "ui/lesson/lesson_tab.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/lesson/track.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// Returns the index of the track's last step, if the open step is its first.
std::optional<size_t> drawDestination(const State& state) {
    if (state.exercise || !state.listIndex) return std::nullopt;
    const auto [first, end] = trackAround(state.listing, *state.listIndex);
    if (first != *state.listIndex) return std::nullopt;
    const ImVec2 size = {px(176), px(99)};
    const auto thumbnail = state.thumbnails.find(end - 1);
    drawThumbnail(thumbnail == state.thumbnails.end() ? TextureView{} : thumbnail->second,
                  ImGui::GetCursorScreenPos(), size);
    ImGui::Dummy(size);
    nameWidget("destination");
    ImGui::SameLine();
    ImGui::BeginGroup();
    paragraph(fmt::format("Where these {} steps lead", end - first), color::bright);
    paragraph(trackNamed(state.listing[first].group).about, color::dim);
    ImGui::EndGroup();
    ImGui::Spacing();
    return end - 1;
}

/// Whether the open lesson is the last exercise of its track.
bool endsTrack(const State& state) {
    return state.exercise && state.listIndex && state.exercise == exercisesOf(state, state.step).back() &&
           trackAround(state.listing, *state.listIndex).second == *state.listIndex + 1;
}

std::string farewellOf(const State& state) {
    const auto [first, end] = trackAround(state.listing, state.listIndex.value());
    std::pair<size_t, size_t> all;
    for (size_t index = first; index < end; ++index) {
        const auto [solved, count] = solvedIn(state, state.listing[index].id);
        all = {all.first + solved, all.second + count};
    }
    return fmt::format("Solved, and that ends the track \"{}\", with {} of its {} exercises done.",
                       trackNamed(state.listing[first].group).title, all.first, all.second);
}

/// To the step's next exercise, or else to the next step, track or a sketch.
void drawNextButton(const State& state, UiOutput& out) {
    const std::vector<const Exercise*> all = exercisesOf(state, state.step);
    const auto next = state.exercise ? std::next(std::ranges::find(all, state.exercise)) : all.begin();
    if (next != all.end()) {
        if (primaryButton(state.exercise ? "Next exercise" : "Go to the exercise"))
            out.commands.emplace_back(command::Open{(*next)->id});
    } else if (state.listIndex && *state.listIndex + 1 < state.listing.size()) {
        const std::string track =
            "On to " + lowerCase(trackNamed(state.listing[*state.listIndex + 1].group).title);
        if (primaryButton(endsTrack(state) ? track.c_str() : "Next step"))
            out.commands.emplace_back(command::Step{1});
    } else if (primaryButton("Start a sketch")) {
        out.dialog = DialogKind::New;
    }
}

void drawResetButton(const State& state, Commands& commands) {
    const LessonWork& work = state.progress.of(state.lesson);
    ImGui::BeginDisabled(work.files.empty() && work.values.empty());
    if (button("Start again")) commands.emplace_back(command::ResetLesson{});
    ImGui::EndDisabled();
    tooltip("Puts back this page's own code and values. Ctrl+Z brings your code back.");
}

void drawTarget(const State& state, Commands& commands) {
    const ImVec2 size = {px(192), px(115)};
    drawThumbnail(state.target, ImGui::GetCursorScreenPos(), size);
    ImGui::Dummy(size);
    ImGui::SameLine();
    ImGui::BeginGroup();
    label("The target. Show:", color::dim);
    constexpr std::pair<const char*, Comparison> views[] = {{"Yours alone", Comparison::None},
                                                            {"Both, with a wipe", Comparison::Target},
                                                            {"The difference", Comparison::Difference}};
    for (const auto& [name, comparison] : views) {
        if (ImGui::RadioButton(name, state.comparison == comparison))
            commands.emplace_back(command::Compare{comparison});
        nameWidget(name);
    }
    ImGui::EndGroup();
}

void drawVerdict(const State& state, UiOutput& out) {
    Commands& commands = out.commands;
    const bool hasError = std::ranges::count(state.diagnostics, Severity::Error, &Diagnostic::severity) > 0;
    const bool isSolved = state.verdict && state.verdict->solved;
    const std::string text = isSolved        ? "Solved. Your picture matches the target."
                             : state.verdict ? "Not yet: " + state.verdict->difference + "."
                             : hasError      ? "The code has an error, which is marked in red."
                                             : "Checking…";
    // Two lines are kept for it, so that what follows stays still while it changes.
    const float below =
        ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y;
    paragraph(isSolved && endsTrack(state) ? farewellOf(state) : text, isSolved        ? color::good
                                                                       : state.verdict ? color::warning
                                                                                       : color::dim);
    nameWidget(isSolved ? "solved" : state.verdict ? "not yet" : "checking");
    ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
    if (isSolved) {
        drawNextButton(state, out);
        ImGui::SameLine();
    } else if (state.verdict && state.verdict->values != state.values) {
        if (button("Show me")) {
            commands.emplace_back(command::ResetValue{});
            for (const auto& [name, typed] : state.verdict->values)
                commands.emplace_back(command::SetValue{name, typed.value});
            commands.emplace_back(command::Compare{Comparison::Difference});
        }
        tooltip("Sets the controls as they were in that check");
        ImGui::SameLine();
    }
}

std::string answerText(const Exercise& exercise) {
    std::string text = exercise.explanation;
    for (const Hunk& hunk : exercise.answer) {
        const std::vector<std::string_view> before = splitLines(hunk.before);
        std::string added;
        for (const std::string_view line : splitLines(hunk.after)) {
            if (std::ranges::count(before, line) == 0 || trim(line) == "}")
                added.append(line.substr(line.starts_with("    ") ? 4 : 0)).append("\n");
        }
        text += "\n```\n" + added + "```\n";
    }
    return text;
}

}  // namespace

void LessonTab::drawPages(const State& state, Commands& commands) {
    const auto page = [&](const std::string& name, const std::string& lesson) {
        if (lesson == state.lesson ? primaryButton(name.c_str()) : button(name.c_str()))
            commands.emplace_back(command::Open{lesson});
        if (state.progress.of(lesson).solved)
            ImGui::GetWindowDrawList()->AddCircleFilled(
                {ImGui::GetItemRectMax().x - px(2), ImGui::GetItemRectMin().y + px(2)}, px(4), color::good);
    };
    page("Notes", state.step);
    int number = 0;
    for (const Exercise* exercise : exercisesOf(state, state.step)) {
        ImGui::SameLine();
        page(fmt::format("Exercise {}", ++number), exercise->id);
        tooltip(exercise->kind + ": " + exercise->title);
    }
}

void LessonTab::drawNotes(size_t view, const std::string& text, const State& state, UiOutput& out) {
    if (const auto place = views_.at(view).draw(text, state, out.commands)) out.pointAt = place;
}

void LessonTab::drawHelp(const State& state, const Exercise& exercise, UiOutput& out) {
    const size_t shown = std::min(
        static_cast<size_t>(std::max(0, state.progress.of(state.lesson).hintsShown)), exercise.hints.size());
    if (shown < exercise.hints.size()) {
        if (button(shown == 0 ? "A hint" : "Another hint")) out.commands.emplace_back(command::ShowHint{});
    } else if (button(showsAnswer_ ? "Hide the answer" : "The answer")) {
        showsAnswer_ = !showsAnswer_;
    }
    ImGui::SameLine();
    drawResetButton(state, out.commands);
    std::string hints;
    for (size_t index = 0; index < shown; ++index)
        hints += fmt::format("{}. {}\n", index + 1, exercise.hints[index]);
    if (shown > 0) drawNotes(2, hints, state, out);
    if (!showsAnswer_) return;
    sectionTitle("One answer");
    drawNotes(3, answerText(exercise), state, out);
    if (button("Put it in the code")) out.commands.emplace_back(command::ResetLesson{true});
    tooltip("Takes the place of your code. Ctrl+Z brings that back.");
}

void LessonTab::drawExercise(const State& state, const Exercise& exercise, UiOutput& out) {
    {
        const FontScope font(Font::Strong);
        paragraph(exercise.kind + ": " + exercise.title, color::bright);
    }
    drawNotes(1, exercise.task, state, out);
    drawTarget(state, out.commands);
    drawVerdict(state, out);
    drawHelp(state, exercise, out);
    sectionTitle("The step's notes");
}

std::vector<size_t> LessonTab::draw(const State& state, UiOutput& out) {
    if (std::exchange(lesson_, state.lesson) != state.lesson) {
        ImGui::SetScrollY(0);
        showsAnswer_ = false;
    }
    const std::optional<size_t> destination = drawDestination(state);
    if (state.exercise) drawExercise(state, *state.exercise, out);
    drawNotes(0, state.notes, state, out);
    if (!state.exercise) {
        ImGui::Spacing();
        drawNextButton(state, out);
        ImGui::SameLine();
        drawResetButton(state, out.commands);
    }
    return destination ? std::vector{*destination} : std::vector<size_t>();
}

}  // namespace raytoy::ui
