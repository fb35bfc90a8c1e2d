#include "workspace/workspace.h"

#include <algorithm>
#include <utility>

#include "base/attempt.h"
#include "loader/bundle/shader_copy.h"
#include "loader/resolved_path.h"
#include "model/output_name.h"
#include "platform/desktop.h"
#include "storage/run_marker.h"
#include "storage/settings_file.h"
#include "storage/wiring_file.h"
#include "workspace/comparer.h"
#include "workspace/control_values.h"
#include "workspace/export_queue.h"
#include "workspace/frame_scheduler.h"
#include "workspace/shader_list.h"
#include "workspace/source_editor.h"
#include "workspace/wiring_choices.h"

namespace raytoy::workspace {

class Workspace::Parts {
public:
    Parts(const Launch& launch, Host host)
        : host_(std::move(host)), desk_(host_.wake), launchOptions_(launch.options) {
        desk_.edit().paused = launch.paused;
        desk_.complain(attempt([&] { desk_.edit().settings = storage::readSettings(); }));
        open(launch.target, launch.options);
        launched_ = launch.target.shader;
        remember();
    }

    const State& state() const { return desk_.state(); }
    void framePresented() {
        pictureIsOut_ = state().picture.id != 0;
        screen_.framePresented();
        screen_.pump();
    }

    void apply(const Command& command) {
        desk_.complain(attempt([&] { std::visit([&](const auto& one) { dispatch(one); }, command); }));
    }

    bool update() {
        // A spare context saves the next compile the wait for one, but must not hold up the first picture.
        desk_.lanes.supply(host_.makeContext, pictureIsOut_ || std::exchange(isFirstUpdate_, false) ? 1 : 0);
        desk_.readLetters();
        if (wantsScreenshot_ && screen_.frame().picture && !screen_.frame().coarse)
            obey(command::Screenshot{});
        screen_.pump();
        comparer_.pump();
        if (!state().building && builder_.isSlow()) desk_.edit().building = true;
        // Drawing the window now would hold up the new picture, and show the old one.
        return !screen_.expectsPicture() && desk_.takeChanged();
    }

    bool close() {
        builder_.stop();
        screen_.stop();
        comparer_.stop();
        gallery_.stop();
        saver_.cancelExport();
        const auto waitWhile = [&](auto busy) {
            for (; busy(); std::this_thread::sleep_for(std::chrono::milliseconds(1)))
                desk_.lanes.supply(host_.makeContext);
        };
        waitWhile([&] { return saver_.savingScreenshots() || saver_.exporting(); });
        desk_.lanes.close();
        marker_.reset();
        const auto busy = [&] {
            return builder_.busy() || screen_.busy() || comparer_.busy() || gallery_.busy();
        };
        const Stopwatch stopwatch;
        waitWhile([&] { return busy() && stopwatch.seconds() < 0.15; });
        return !busy();
    }

private:
    template <typename One>
    void dispatch(const One& command) {
        if constexpr (requires { screen_.apply(command); }) {
            screen_.apply(command);
        } else if constexpr (requires { gallery_.apply(command); }) {
            gallery_.apply(command);
        } else if constexpr (requires { values_.apply(command); }) {
            values_.apply(command);
            screen_.redraw();
        } else if constexpr (requires { wiring_.apply(command); }) {
            wiring_.apply(command);
            rebuild();
        } else {
            obey(command);
        }
    }

    /// The launch's `--set`, `--channel` and `--dialect` are for its own shader; `-I` and `-D` are for all.
    loader::ShaderOptions optionsFor(const Path& shader) const {
        if (shader == launched_) return launchOptions_;
        const LoadOptions& load = launchOptions_.load;
        return {
            .load = {.wiring = {.includeFolders = load.wiring.includeFolders, .defines = load.wiring.defines},
                     .mediaFolders = load.mediaFolders},
            .loopLimit = launchOptions_.loopLimit};
    }

    void open(loader::Target target, loader::ShaderOptions options, bool inheritsValues = false) {
        const Path identity = loader::identityOf(target.shader);
        State& state = desk_.edit();
        if (loader::isSavedPicture(state.path)) state.paused = false;
        state.path = target.shader;
        state.title = toUtf8(identity.filename());
        state.building = true;
        options_ = std::move(options);
        wiring_.switchTo(identity, options_.load.wiring);
        isFresh_ = true;
        editor_.dropDraft();
        rebuild();

        marker_.reset();
        marker_.emplace(identity);
        if (marker_->lastRunWasUnclean()) {
            state.paused = true;
            desk_.tell("raytoy did not end cleanly with this shader open, so it starts paused");
        }
        screen_.clear();
        values_.switchTo(identity, inheritsValues);
        gallery_.follow(std::move(target.listing));
        if (state.listIndex) state.title = state.listing[*state.listIndex].title;
        if (state.comparison == Comparison::PreviousStep) obey(command::Compare{state.comparison});
    }

    void rebuild() {
        options_.load.wiring = wiring_.choices().added;
        builder_.build({state().path, options_, editor_.drafts(), wiring_.choices().dropped});
        desk_.edit().canUndoEdit = editor_.canUndo();
    }

    void take(const Build& build) {
        if (build.wrongUsage && isFresh_ && state().path == launched_ && !wiring_.choices().changedInPanel)
            throw UsageError(build.diagnostics);
        State& state = desk_.edit();
        state.building = false;
        if (build.loaded) {
            state.sources = build.loaded->sources;
            state.notes = build.loaded->notes;
            wiring_.adopt(*build.loaded);
        }
        buildFaults_ = build.diagnostics;
        showDiagnostics({});
        if (!build.pipeline && isFresh_) {
            state.project = nullptr;
            state.host = build.loaded && build.loaded->project ? build.loaded->project->host : HostSetup{};
            state.picture = {};
        }
        if (!build.pipeline) return;

        const bool isFirst = std::exchange(isFresh_, false);
        const Project& project = *build.pipeline->project;
        if (!isFirst)
            inspect::followWatches(state.inspectRequest.watches, *state.project->sources, *project.sources);
        if (!isFirst && !build.provisional) gallery_.forgetOpenThumbnail();
        state.project = build.pipeline->project;
        state.host = build.pipeline->host;
        state.title = project.title;
        if (isFirst && build.loaded->savedView) screen_.restore(*build.loaded->savedView);
        screen_.show(build);
        values_.adopt(build, options_);
    }

    void showDiagnostics(const Diagnostics& drawingFaults) {
        Diagnostics all = buildFaults_;
        addUnique(all, drawingFaults);
        if (all == state().diagnostics) return;
        Diagnostics unseen = all;
        std::erase_if(unseen, [&](const Diagnostic& each) {
            return std::ranges::count(state().diagnostics, each) > 0;
        });
        printDiagnostics(unseen);
        desk_.edit().diagnostics = std::move(all);
    }

    void remember() {
        if (!loader::isTutorialStep(state().path))
            store([shader = loader::identityOf(state().path)](Settings& all) { all.addRecent(shader); });
    }

    /// A file that could not be read has been reported, and is left alone.
    void store(const std::function<void(Settings&)>& change) {
        change(desk_.edit().settings);
        if (!settingsFailed_) settingsFailed_ = !attempt([&] { storage::changeSettings(change); }).empty();
    }

    void obey(const command::Open& command) {
        loader::Target target = loader::resolveTarget(command.path);
        const loader::ShaderOptions options = optionsFor(target.shader);
        open(std::move(target), options);
        remember();
    }

    void obey(const command::OpenEntry& command) {
        if (command.index >= state().listing.size() || command.index == state().listIndex) return;
        const Path shader = state().listing[command.index].path;
        open({shader}, optionsFor(shader));
    }

    void obey(const command::Step& command) {
        if (state().listIndex) obey(command::OpenEntry{*state().listIndex + static_cast<size_t>(command.by)});
    }

    void obey(const command::Reload& /*command*/) { rebuild(); }

    void obey(const command::EditCopy& command) {
        const loader::Loaded shader =
            loader::loadShader(state().path, options_.load, {}, nullptr, wiring_.choices().dropped);
        if (!shader.project) throw Error(shader.diagnostics);
        const Path folder =
            command.folder.empty() ? loader::freeFolderFor(state().path) : toPath(command.folder);
        const loader::ShaderCopy copy = loader::copyShader(shader, folder, state().values);
        open({copy.path},
             {.load = {.mediaFolders = options_.load.mediaFolders}, .loopLimit = options_.loopLimit}, true);
        remember();
        desk_.tell("Your copy is in " + toUtf8(std::filesystem::absolute(folder)));
    }

    void obey(const command::OpenInEditor& command) const {
        const Path file = toPath(command.place.file);
        requireEditableFile(file, command.place.file);
        platform::openInEditor(state().settings.editor, file, std::max(command.place.line, 1));
    }

    void obey(const command::Compare& command) {
        if (command.comparison == Comparison::Snapshot) return comparer_.compareWithSnapshot();
        if (command.comparison == Comparison::None || !gallery_.previous()) return comparer_.clear();
        comparer_.compareWith(gallery_.previous()->path);
    }

    void obey(const command::DraftEdit& command) {
        const glsl::SourceFile* file = state().sources ? state().sources->find(command.file) : nullptr;
        if (file) editor_.draft(*file, command.text);
        rebuild();
    }

    void obey(const command::CommitEdit& /*command*/) {
        desk_.complain(attempt([&] {
            if (const auto file = editor_.commit())
                desk_.tell("Changed " + toUtf8(*file) + "; Ctrl+Z undoes it");
        }));
        rebuild();
    }

    void obey(const command::UndoEdit& /*command*/) {
        desk_.complain(attempt([&] {
            if (const auto file = editor_.undo()) desk_.tell("Undid the change to " + toUtf8(*file));
        }));
        rebuild();
    }

    void obey(const command::Screenshot& /*command*/) {
        const Frame& frame = screen_.frame();
        if (!frame.picture && !state().building && !state().project)
            throw Error("there is no picture to save");
        wantsScreenshot_ = !frame.picture || frame.coarse;
        if (!wantsScreenshot_) saver_.saveScreenshot(frame, screen_.shownBuild());
    }

    void obey(const command::SetIncludeSource& command) { desk_.edit().includeSource = command.include; }

    void obey(const command::StartExport& command) {
        if (!screen_.shownBuild().pipeline) throw Error("there is no picture to export");
        saver_.startExport(screen_.shownBuild(), command.request);
    }

    void obey(const command::CancelExport& /*command*/) { saver_.cancelExport(); }

    void obey(const command::ChangeSettings& command) {
        store([&, before = state().settings](Settings& all) { all.takeChanges(before, command.settings); });
    }

    Host host_;
    Desk desk_;
    loader::ShaderOptions launchOptions_;
    Path launched_;
    loader::ShaderOptions options_;
    /// The open shader has not built yet.
    bool isFresh_ = true;
    Diagnostics buildFaults_;
    bool wantsScreenshot_ = false;
    bool isFirstUpdate_ = true;
    bool pictureIsOut_ = false;
    bool settingsFailed_ = false;
    std::optional<storage::RunMarker> marker_;
    SourceEditor editor_;
    ValueKeeper values_{desk_};
    WiringKeeper wiring_{desk_};
    Gallery gallery_{desk_};
    Saver saver_{desk_};
    Comparer comparer_{desk_};
    Screen screen_{desk_, [this](const Diagnostics& faults) { showDiagnostics(faults); }};
    Builder builder_{desk_, [this](const Build& build) { take(build); }};
};

Workspace::Workspace(const Launch& launch, Host host)
    : parts_(std::make_unique<Parts>(launch, std::move(host))) {}

Workspace::~Workspace() {
    parts_->close();
}

void Workspace::apply(const Command& command) {
    parts_->apply(command);
}

bool Workspace::update() {
    return parts_->update();
}

void Workspace::framePresented() {
    parts_->framePresented();
}

const State& Workspace::state() const {
    return parts_->state();
}

bool Workspace::close() {
    return parts_->close();
}

}  // namespace raytoy::workspace
