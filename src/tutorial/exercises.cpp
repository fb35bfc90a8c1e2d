#include "tutorial/exercises.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/stated_limits.h"

namespace raytoy::tutorial {
namespace {

class ExerciseParser {
public:
    ExerciseParser(const std::string& text, const ListEntry& step) : lines_(splitLines(text)), step_(step) {}

    Exercises parse() {
        for (; at_ < lines_.size(); ++at_) {
            const std::string_view line = lines_[at_];
            if (line.starts_with("## ")) {
                begin(line.substr(3));
            } else if (all_.empty()) {
                continue;
            } else if (line.starts_with("### ")) {
                section_ = line.substr(4);
            } else {
                take(line, all_.back());
            }
        }
        for (Exercise& each : all_) {
            // With no answer of its own, the answer takes back the start's last change.
            if (each.answer.empty() && !each.start.empty())
                each.answer = {{each.start.back().file, each.start.back().after, each.start.back().before}};
            if (each.answer.empty()) fail(each.title + " has no answer");
        }
        return std::move(all_);
    }

private:
    [[noreturn]] void fail(const std::string& message) const {
        throw Error({toUtf8(step_.path / "exercises.md"), static_cast<int>(at_) + 1}, message);
    }

    void begin(std::string_view heading) {
        const size_t colon = heading.find(": ");
        if (colon == std::string_view::npos) fail("an exercise's heading is `## Kind: title`");
        all_.push_back({fmt::format("{}/{}", step_.id, all_.size() + 1), step_.id, step_.path,
                        std::string(heading.substr(0, colon)), std::string(heading.substr(colon + 2))});
        section_ = {};
    }

    void take(std::string_view line, Exercise& exercise) {
        if (section_.empty()) {
            exercise.task.append(line).append("\n");
        } else if (line.starts_with("```diff")) {
            (section_ == "Start" ? exercise.start : exercise.answer)
                .push_back(readHunk(trim(line.substr(7))));
        } else if (section_ == "Answer") {
            exercise.explanation.append(line).append("\n");
        } else if (line.starts_with("- ") && (section_ == "Hints" || section_ == "Also checked with")) {
            (section_ == "Hints" ? exercise.hints : exercise.settings).emplace_back(line.substr(2));
        } else if (!trim(line).empty()) {
            fail("this line belongs to no part of an exercise");
        }
    }

    Hunk readHunk(std::string_view file) {
        Hunk hunk{toPath(file.empty() ? "fs.glsl" : file)};
        while (++at_ < lines_.size() && lines_[at_] != "```") {
            const std::string_view line = lines_[at_];
            const std::string text = std::string(line.substr(line.empty() ? 0 : 1)) + "\n";
            if (!line.starts_with('+')) hunk.before += text;
            if (!line.starts_with('-')) hunk.after += text;
        }
        return hunk;
    }

    std::vector<std::string_view> lines_;
    const ListEntry& step_;
    size_t at_ = 0;
    std::string_view section_;
    Exercises all_;
};

Exercises readAllExercises() {
    Exercises all;
    io::DiskFiles disk;
    for (const ListEntry& step : loader::tutorialSteps()) {
        const Path file = step.path / "exercises.md";
        if (disk.kind(file) == FileKind::Missing) continue;
        const Exercises own = parseExercises(disk.read(file, limits::sourceBytes), step);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

}  // namespace

Exercises parseExercises(const std::string& text, const ListEntry& step) {
    return ExerciseParser(text, step).parse();
}

const Exercises& allExercises() {
    static const Exercises all = readAllExercises();
    return all;
}

const Exercise* findExercise(std::string_view id) {
    const auto found = std::ranges::find(allExercises(), id, &Exercise::id);
    return found == allExercises().end() ? nullptr : &*found;
}

const Exercise* exerciseNamedBy(const std::string& argument) {
    const bool mayBeOne =
        std::ranges::count(argument, '/') == 2 && io::stampOf(toPath(argument)).kind == FileKind::Missing;
    return mayBeOne ? findExercise(argument) : nullptr;
}

loader::ResolvedPath resolveLesson(const std::string& argument) {
    const Exercise* exercise = exerciseNamedBy(argument);
    return exercise ? loader::ResolvedPath{exercise->folder, {}, exercise->id}
                    : loader::resolvePath(argument);
}

Texts patched(Texts texts, const std::vector<Hunk>& hunks, const Path& folder) {
    for (const Hunk& hunk : hunks) {
        const Path file = loader::canonicalPath(folder / hunk.file);
        // A checkout on Windows may have turned the line endings into CRLF.
        if (!texts.contains(file))
            texts[file] = replaceAll(io::DiskFiles().read(file, limits::sourceBytes), "\r\n", "\n");
        std::string& text = texts[file];
        const size_t at = text.find(hunk.before);
        if (at == std::string::npos || text.rfind(hunk.before) != at)
            throw Error({toUtf8(file)},
                        fmt::format("an exercise needs \"{}\" here just once; install raytoy again",
                                    trim(hunk.before)));
        text.replace(at, hunk.before.size(), hunk.after);
    }
    return texts;
}

Texts startOf(const Exercise& exercise) {
    return patched({}, exercise.start, exercise.folder);
}

Texts answerOf(const Exercise& exercise) {
    return patched(startOf(exercise), exercise.answer, exercise.folder);
}

}  // namespace raytoy::tutorial
