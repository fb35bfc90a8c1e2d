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
        : host_(std::move(host)), store_(host_.wake), launchOptions_(launch.options) {
        store_.edit().paused = launch.paused;
        store_.reportError(attempt([&] { store_.edit().settings = storage::readSettings(); }));
        open(launch.target, launch.options);
        launched_ = launch.target.shader;
        remember();
    }

    const State& state() const { return store_.state(); }
    void framePresented() {
        pictureIsOut_ = state().picture.id != 0;
        scheduler_.framePresented();
        scheduler_.pump();
    }

    void apply(const Command& command) {
        store_.reportError(attempt([&] { std::visit([&](const auto& one) { dispatch(one); }, command); }));
    }

    bool update() {
        // A spare context saves the next compile the wait for one, but must not hold up the first picture.
        store_.contexts.supply(host_.makeContext,
                               pictureIsOut_ || std::exchange(isFirstUpdate_, false) ? 1 : 0);
        store_.drain();
        if (wantsScreenshot_ && scheduler_.frame().picture && !scheduler_.frame().coarse)
            handle(command::Screenshot{});
        scheduler_.pump();
        comparer_.pump();
        if (!state().building && reloader_.isSlow()) store_.edit().building = true;
        // Drawing the window now would hold up the new picture, and show the old one.
        return !scheduler_.expectsPicture() && store_.takeChanged();
    }

    bool close() {
        reloader_.stop();
        scheduler_.stop();
        comparer_.stop();
        list_.stop();
        exports_.cancelExport();
        const auto waitWhile = [&](auto busy) {
            for (; busy(); std::this_thread::sleep_for(std::chrono::milliseconds(1)))
                store_.contexts.supply(host_.makeContext);
        };
        waitWhile([&] { return exports_.savingScreenshots() || exports_.exporting(); });
        store_.contexts.close();
        marker_.reset();
        const auto busy = [&] {
            return reloader_.busy() || scheduler_.busy() || comparer_.busy() || list_.busy();
        };
        const Stopwatch stopwatch;
        waitWhile([&] { return busy() && stopwatch.seconds() < 0.15; });
        return !busy();
    }

private:
    template <typename One>
    void dispatch(const One& command) {
        if constexpr (requires { scheduler_.apply(command); }) {
            scheduler_.apply(command);
        } else if constexpr (requires { list_.apply(command); }) {
            list_.apply(command);
        } else if constexpr (requires { values_.apply(command); }) {
            values_.apply(command);
            scheduler_.redraw();
        } else if constexpr (requires { wiring_.apply(command); }) {
            wiring_.apply(command);
            rebuild();
        } else {
            handle(command);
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

    void open(loader::ResolvedPath target, loader::ShaderOptions options, bool inheritsValues = false) {
        const Path identity = loader::identityOf(target.shader);
        State& state = store_.edit();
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
            store_.notify("raytoy did not end cleanly with this shader open, so it starts paused");
        }
        scheduler_.clear();
        values_.switchTo(identity, inheritsValues);
        list_.follow(std::move(target.listing));
        if (state.listIndex) state.title = state.listing[*state.listIndex].title;
        if (state.comparison == Comparison::PreviousStep) handle(command::Compare{state.comparison});
    }

    void rebuild() {
        options_.load.wiring = wiring_.choices().added;
        reloader_.build({state().path, options_, editor_.drafts(), wiring_.choices().dropped});
        store_.edit().canUndoEdit = editor_.canUndo();
    }

    void take(const Build& build) {
        if (build.wrongUsage && isFresh_ && state().path == launched_ && !wiring_.choices().changedInPanel)
            throw UsageError(build.diagnostics);
        State& state = store_.edit();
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
        if (!isFirst && !build.provisional) list_.forgetOpenThumbnail();
        state.project = build.pipeline->project;
        state.host = build.pipeline->host;
        state.title = project.title;
        if (isFirst && build.loaded->savedView) scheduler_.restore(*build.loaded->savedView);
        scheduler_.show(build);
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
        store_.edit().diagnostics = std::move(all);
    }

    void remember() {
        if (!loader::isTutorialStep(state().path))
            store([shader = loader::identityOf(state().path)](Settings& all) { all.addRecent(shader); });
    }

    /// A file that could not be read has been reported, and is left alone.
    void store(const std::function<void(Settings&)>& change) {
        change(store_.edit().settings);
        if (!settingsFailed_) settingsFailed_ = !attempt([&] { storage::changeSettings(change); }).empty();
    }

    void handle(const command::Open& command) {
        loader::ResolvedPath target = loader::resolvePath(command.path);
        const loader::ShaderOptions options = optionsFor(target.shader);
        open(std::move(target), options);
        remember();
    }

    void handle(const command::OpenEntry& command) {
        if (command.index >= state().listing.size() || command.index == state().listIndex) return;
        const Path shader = state().listing[command.index].path;
        open({shader}, optionsFor(shader));
    }

    void handle(const command::Step& command) {
        if (state().listIndex)
            handle(command::OpenEntry{*state().listIndex + static_cast<size_t>(command.by)});
    }

    void handle(const command::Reload& /*command*/) { rebuild(); }

    void handle(const command::EditCopy& command) {
        const loader::Loaded shader =
            loader::loadShader(state().path, options_.load, {}, nullptr, wiring_.choices().dropped);
        if (!shader.project) throw Error(shader.diagnostics);
        const Path folder =
            command.folder.empty() ? loader::freeFolderFor(state().path) : toPath(command.folder);
        const loader::ShaderCopy copy = loader::copyShader(shader, folder, state().values);
        open({copy.path},
             {.load = {.mediaFolders = options_.load.mediaFolders}, .loopLimit = options_.loopLimit}, true);
        remember();
        store_.notify("Your copy is in " + toUtf8(std::filesystem::absolute(folder)));
    }

    void handle(const command::OpenInEditor& command) const {
        const Path file = toPath(command.place.file);
        requireEditableFile(file, command.place.file);
        platform::openInEditor(state().settings.editor, file, std::max(command.place.line, 1));
    }

    void handle(const command::Compare& command) {
        if (command.comparison == Comparison::Snapshot) return comparer_.compareWithSnapshot();
        if (command.comparison == Comparison::None || !list_.previous()) return comparer_.clear();
        comparer_.compareWith(list_.previous()->path);
    }

    void handle(const command::DraftEdit& command) {
        const glsl::SourceFile* file = state().sources ? state().sources->find(command.file) : nullptr;
        if (file) editor_.draft(*file, command.text);
        rebuild();
    }

    void handle(const command::CommitEdit& /*command*/) {
        store_.reportError(attempt([&] {
            if (const auto file = editor_.commit())
                store_.notify("Changed " + toUtf8(*file) + "; Ctrl+Z undoes it");
        }));
        rebuild();
    }

    void handle(const command::UndoEdit& /*command*/) {
        store_.reportError(attempt([&] {
            if (const auto file = editor_.undo()) store_.notify("Undid the change to " + toUtf8(*file));
        }));
        rebuild();
    }

    void handle(const command::Screenshot& /*command*/) {
        const Frame& frame = scheduler_.frame();
        if (!frame.picture && !state().building && !state().project)
            throw Error("there is no picture to save");
        wantsScreenshot_ = !frame.picture || frame.coarse;
        if (!wantsScreenshot_) exports_.saveScreenshot(frame, scheduler_.shownBuild());
    }

    void handle(const command::SetIncludeSource& command) { store_.edit().includeSource = command.include; }

    void handle(const command::StartExport& command) {
        if (!scheduler_.shownBuild().pipeline) throw Error("there is no picture to export");
        exports_.startExport(scheduler_.shownBuild(), command.request);
    }

    void handle(const command::CancelExport& /*command*/) { exports_.cancelExport(); }

    void handle(const command::ChangeSettings& command) {
        store([&, before = state().settings](Settings& all) { all.takeChanges(before, command.settings); });
    }

    Host host_;
    StateStore store_;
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
    ControlValues values_{store_};
    WiringChoices wiring_{store_};
    ShaderList list_{store_};
    ExportQueue exports_{store_};
    Comparer comparer_{store_};
    FrameScheduler scheduler_{store_, [this](const Diagnostics& faults) { showDiagnostics(faults); }};
    ShaderReloader reloader_{store_, [this](const Build& build) { take(build); }};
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
