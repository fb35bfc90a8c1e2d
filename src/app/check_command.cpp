#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/options.h"
#include "base/attempt.h"
#include "compile/headless.h"
#include "io/write_file.h"
#include "loader/resolved_path.h"
#include "render/diagnosis.h"
#include "tutorial/exercises.h"
#include "tutorial/judge.h"

namespace raytoy::app {
namespace {

struct CheckedShader {
    std::string path;
    /// Null if it is at fault.
    std::shared_ptr<const render::Pipeline> pipeline;
    Diagnostics diagnostics;
};

using Report = nlohmann::ordered_json;

Report reportOf(const Diagnostic& diagnostic) {
    return {{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"file", diagnostic.place.file},
            {"line", diagnostic.place.line},
            {"column", diagnostic.place.column},
            {"message", diagnostic.message}};
}

Report reportOf(const CheckedShader& shader, bool withSource) {
    Report report = {
        {"path", shader.path}, {"ok", shader.pipeline != nullptr}, {"diagnostics", Report::array()}};
    for (const Diagnostic& diagnostic : shader.diagnostics)
        report["diagnostics"].push_back(reportOf(diagnostic));
    if (!shader.pipeline) return report;
    const Project& project = *shader.pipeline->project;
    report["dialect"] = project.dialect;
    for (size_t index = 0; index < project.passes.size(); ++index) {
        Report pass = {{"name", project.passes[index].name}};
        if (withSource && project.passes[index].isCompute()) {
            pass["compute"] = shader.pipeline->passes[index].text.fragment.text();
        } else if (withSource) {
            pass["vertex"] = shader.pipeline->passes[index].text.vertex.text();
            pass["fragment"] = shader.pipeline->passes[index].text.fragment.text();
        }
        report["passes"].push_back(pass);
    }
    report["controls"] = Report::array();
    for (const Control& control : shader.pipeline->controls) {
        report["controls"].push_back(
            {{"name", control.name}, {"type", control.typeName()}, {"default", control.initial}});
    }
    return report;
}

void printSource(const Project& project, int loopLimit) {
    for (const Pass& pass : project.passes) {
        const render::ProgramText text = render::plainText(pass, loopLimit > 0);
        if (!text.isCompute)
            io::writeStandardOutput(fmt::format("// {}: vertex\n{}\n", pass.name, text.vertex.text()));
        io::writeStandardOutput(fmt::format("// {}: {}\n{}\n", pass.name,
                                            text.isCompute ? "compute" : "fragment", text.fragment.text()));
    }
}

/// The source of a shader that the driver refuses is what one most wants to see.
void printSourceOfBroken(const compile::Headless& headless, const Path& path,
                         const loader::ShaderOptions& options) {
    const compile::Build build = compile::loadShader({path, options}, [&] { return headless.context(); });
    if (build.failure == compile::Failure::None)
        attempt([&] { printSource(*build.loaded->project, options.loopLimit); });
}

class Checker {
public:
    explicit Checker(const Options& options) : options_(options) {
        if (options.exercise.empty()) return;
        exercise_ = tutorial::findExercise(options.exercise);
        if (!exercise_)
            throw UsageError(fmt::format("there is no exercise {}; `raytoy steps --exercises` lists them",
                                         options.exercise));
        answer_ = headless_.open(exercise_->folder, {}, tutorial::answerOf(*exercise_)).pipeline;
    }

    void checkArgument(const std::string& argument) {
        attempt(argument, [&] {
            const loader::ResolvedPath target = loader::resolvePath(argument);
            if (target.listing.empty()) return checkShader(target.shader);
            for (const ListEntry& entry : target.listing) checkShader(entry.path);
        });
    }

    int finish() {
        if (options_.json) {
            const Report all = {{"ok", faulty_ == 0}, {"shaders", reports_}};
            io::writeStandardOutput(all.dump(2, ' ', false, Report::error_handler_t::replace) + '\n');
        } else {
            fmt::print(stderr, "{} checked, {} with errors\n", checked_, faulty_);
        }
        return faulty_ == 0 && !(options_.strict && warned_) ? 0 : 1;
    }

private:
    /// A fault of one shader does not end the check of the others; wrong usage does.
    bool attempt(const std::string& path, const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            record({path, nullptr, error.diagnostics()});
            return false;
        }
    }

    void checkShader(const Path& path) {
        const bool printsSource = options_.printSource && !options_.json;
        const bool built = attempt(toUtf8(path), [&] {
            compile::ReadyShader shader = headless_.open(path, options_.shader);
            FrameInputs inputs = {.values = shader.values, .animation = shader.animation};
            inputs.size = shader.pipeline->project->sizeInText.value_or(inputs.size);
            addUnique(shader.warnings, render::diagnose(shader.pipeline, inputs,
                                                        render::mayBeFlat(*shader.pipeline, inputs.values)));
            if (printsSource) printSource(*shader.pipeline->project, options_.shader.loopLimit);
            if (exercise_) requireSolution(path, shader);
            record({toUtf8(path), shader.pipeline, shader.warnings});
        });
        if (printsSource && !built) printSourceOfBroken(headless_, path, options_.shader);
    }

    void requireSolution(const Path& path, const compile::ReadyShader& shader) const {
        const Verdict verdict = tutorial::Judge(shader.pipeline, answer_).verdict(*exercise_).value();
        if (!verdict.solved)
            throw Error({toUtf8(path)},
                        fmt::format("this does not solve {}: {}", exercise_->id, verdict.difference));
        if (!options_.json) fmt::print(stderr, "{} solves {}\n", toUtf8(path), exercise_->id);
    }

    void record(const CheckedShader& shader) {
        ++checked_;
        if (!shader.pipeline) ++faulty_;
        warned_ = warned_ || !shader.diagnostics.empty();
        printDiagnostics(shader.diagnostics);
        if (options_.json) reports_.push_back(reportOf(shader, options_.printSource));
    }

    const Options& options_;
    compile::Headless headless_;
    const Exercise* exercise_ = nullptr;
    std::shared_ptr<const render::Pipeline> answer_;
    Report reports_ = Report::array();
    int checked_ = 0;
    int faulty_ = 0;
    bool warned_ = false;
};

}  // namespace

int runCheck(const Options& options) {
    Checker checker(options);
    for (const std::string& argument : options.paths) checker.checkArgument(argument);
    return checker.finish();
}

}  // namespace raytoy::app
