#include "workspace/workspace.h"

#include <thread>

#include "base/attempt.h"
#include "compile/specializer.h"
#include "dialects/load.h"
#include "gl/driver.h"
#include "loader/sketches.h"
#include "playback/today.h"
#include "storage/timeline_file.h"
#include "workspace/analyzer.h"
#include "workspace/comparer.h"
#include "workspace/copying.h"
#include "workspace/devices.h"
#include "workspace/export_queue.h"
#include "workspace/lessons.h"
#include "workspace/navigator.h"
#include "workspace/open_shader.h"
#include "workspace/settings_keeper.h"
#include "workspace/shader_exporter.h"
#include "workspace/shader_list.h"
#include "workspace/size_meter.h"
#include "workspace/sound_playback.h"

namespace raytoy::workspace {

struct Session {
    loader::ResolvedPath target;
    std::map<Path, OpenShader::Kept> kept;
    playback::ViewChoices view;
    /// These restore the place in time and the inspector.
    Commands commands;
    Documents::Kept documents;
    TutorialProgress progress;
    std::optional<ExportQueue::Export> unfinishedExport;
    /// The driver was also reset shortly before, so the shader is the likely cause.
    bool resetAgain = false;
    Commands devices;
};

/// Routes each command to the part that takes it, and opens shaders. Writes AppState.
class Workspace::Parts {
public:
    Parts(const Launch& launch, Host host)
        : host_(std::move(host)),
          launched_{launch.target.shader, launch.options},
          view_{.largestSide = gl::driver().largestSide, .paused = launch.paused} {
        for (const auto& [name, label] : dialects::dialectNames())
            app_.edit().dialects.emplace_back(name, label);
        if (launch.session) {
            resume(*launch.session);
        } else {
            open(locateShader(launch.target, {}), true);
        }
        for (const Command& command : launch.session ? launch.session->devices : launch.devices)
            apply(command);
    }

    Session session() {
        handsOver_ = true;
        const State& now = state();
        constexpr double shortly = 60;
        Commands commands = {command::Inspect{now.inspectRequest}};
        // Feedback has lost its buffers, and so has to start again from its first frame.
        if (!now.feedsBack) commands.emplace_back(command::Seek{now.time});
        return {{now.path, now.listing, now.exercise ? now.lesson : "", now.isStartPage},
                kept_,
                view_,
                resumedCommands_.empty() ? commands : resumedCommands_,
                documents_.kept(),
                now.progress,
                resumedExport_ ? resumedExport_ : exports_.unfinished(),
                followsReset_ && clock_.seconds() < shortly,
                devices_.switchedOn()};
    }

    render::ContextPool& contexts() { return store_.contexts; }

    const State& state() const { return store_.state(); }

    void framePresented() {
        pictureIsOut_ = state().picture.id != 0;
        shader_->scheduler.framePresented();
        schedule();
    }

    void apply(const Command& command) {
        store_.reportError(attempt([&] { std::visit([&](const auto& one) { route(one); }, command); }));
    }

    bool update() {
        // A spare context saves the next compile the wait for one, but must not hold up the first picture.
        const size_t spare = pictureIsOut_ || std::exchange(isFirstUpdate_, false) ? 1 : 0;
        if (!store_.contexts.supply(host_.contexts, spare) && !std::exchange(wasRefused_, true))
            store_.notify(
                "The graphics driver gives too few contexts, so the picture waits while a shader compiles");
        store_.queue.drain();
        if (wrongUsage_) throw UsageError(*wrongUsage_);
        const playback::Frame& frame = shader_->scheduler.frame();
        if (frame.hasFullSize() && std::exchange(shader_->wantsScreenshot, false))
            exports_.saveScreenshot(frame);
        if (frame.texture && resumedExport_)
            apply(command::StartExport{std::exchange(resumedExport_, std::nullopt)->command.request, true});
        schedule();
        comparer_.update();
        lessons_.update();
        // Drawing the window now would hold up a new build's picture, and show the old one.
        const bool holdsBack = shader_->scheduler.awaitsNewBuild() && sinceBuild_.seconds() < 0.1;
        return !holdsBack && store_.takeChanged();
    }

    bool close() {
        reloader_.stop();
        specializer_.stop();
        renderThread_.cancel();
        sound_.stop();
        devices_.close();
        comparer_.clear();
        list_.stop();
        navigator_.cancel();
        exports_.apply(command::CancelExport{});
        exporter_.apply(command::CancelConversion{});
        sizes_.clear();
        analyzer_.clear();
        documents_.close();
        lessons_.close();
        if (shader_ && !handsOver_) leaveSketch();
        const auto waitWhile = [&](double mostSeconds, auto busy) {
            for (const Stopwatch stopwatch; busy() && stopwatch.seconds() < mostSeconds;) {
                store_.contexts.supply(host_.contexts);
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            return !busy();
        };
        waitWhile(HUGE_VAL, [&] { return exports_.savingScreenshots(); });
        // Another program may hold the lock on the settings for ever.
        const bool saved = waitWhile(5, [&] { return files_.busy(); });
        // The next workspace may need the same port.
        waitWhile(1, [&] { return devices_.busy(); });
        store_.contexts.close();
        shader_.reset();
        return waitWhile(0.15,
                         [&] {
                             return compilers_.busy() || idleCompilers_.busy() || renderThread_.busy() ||
                                    comparer_.busy() || list_.busy() || exports_.exporting() ||
                                    finder_.busy() || analyzer_.busy() || lessons_.busy() || sound_.busy() ||
                                    devices_.busy() || exporter_.busy() || sizes_.busy();
                         }) &&
               saved;
    }

private:
    template <typename One>
    void route(const One& command) {
        constexpr bool writesBeside =
            std::is_same_v<One, command::SavePreset> || std::is_same_v<One, command::DeletePreset> ||
            std::is_same_v<One, command::SaveWiring> || std::is_same_v<One, command::AddBuffer>;
        if (writesBeside && !state().lesson.empty())
            throw Error("the tutorial's folder is never changed; choose \"Edit a copy\" in the menu");
        if constexpr (requires { this->handle(command); }) {
            handle(command);
        } else {
            applyToTaker(command, shader_->scheduler, shader_->values, shader_->wiring, shader_->animation,
                         devices_, list_, documents_, lessons_, navigator_, settings_, exports_, exporter_);
        }
    }

    template <typename One>
    static void applyToTaker(const One& command, auto& first, auto&... others) {
        if constexpr (requires { first.apply(command); }) {
            first.apply(command);
        } else {
            applyToTaker(command, others...);
        }
    }

    void resume(const Session& session) {
        followsReset_ = true;
        kept_ = session.kept;
        view_ = session.view;
        documents_.resume(session.documents);
        lessons_.resume(session.progress);
        open(locateShader(session.target, {}), false);
        resumedCommands_ = session.commands;
        // Windows stops the whole system if resets keep coming.
        shader_->scheduler.pause();
        std::string text = "the graphics driver was reset, so raytoy has started its drawing anew, paused";
        if (session.resetAgain) {
            shader_->scheduler.hold();
            text =
                "the graphics driver was reset again, so this shader is not drawn until you save it or press "
                "play";
        }
        if (const auto& lost = session.unfinishedExport;
            lost && !session.resetAgain && lost->shader == session.target.shader) {
            resumedExport_ = lost;
        } else if (lost) {
            text += "; start the export again";
        }
        store_.reportError({warningAt({}, text)});
    }

    void schedule() {
        shader_->update();
        view_.autoScale = state().settings.autoScale;
        playback::FrameScheduler& scheduler = shader_->scheduler;
        scheduler.setVariant(specializer_.variantFor(scheduler.pipeline(), state().values, state().animation,
                                                     scheduler.wantsVariant()));
        scheduler.setLive(devices_.live());
        renderThread_.interrupt(shader_->scheduler.takeInterrupt());
        if (auto job = shader_->scheduler.next(sound_.now(), playback::today()))
            renderThread_.start(std::move(*job));
        sound_.follow(scheduler);
        listUnsavedTimelines();
    }

    /// The launch's `--set`, `--channel` and `--dialect` are for its own shader; `-I`, `-D` and `--audio` for
    /// all.
    compile::BuildRequest requestFor(const Path& shader) const {
        if (shader == launched_.shader) return launched_;
        const LoadOptions& load = launched_.options.load;
        return {shader,
                {.load = {{.includeFolders = load.wiring.includeFolders,
                           .defines = load.wiring.defines,
                           .audio = load.wiring.audio},
                          load.mediaFolders},
                 .loopLimit = launched_.options.loopLimit}};
    }

    void open(ShaderLocation location, bool remembers) {
        const loader::ShaderOptions options = requestFor(location.path).options;
        const Path identity = location.identity;
        // The open shader holds the lock on its marker, so a second one could not get it.
        if (shader_ && shader_->location().identity == identity) location.marker = shader_->location().marker;
        // A saved picture opens as it was saved, unless a reset has interrupted the work on it.
        const bool forgetsValues = loader::isSavedPicture(identity) && shader_;
        resumedCommands_.clear();
        if (std::exchange(resumedExport_, std::nullopt))
            store_.notify("The export was not started again", true);
        if (shader_ && shader_->location().identity != identity) leaveSketch();
        shader_.reset();
        renderThread_.cancel();
        sound_.stop();
        documents_.open(identity, lessons_.open(location));
        analyzer_.clear();
        sizes_.clear();
        OpenShader::Kept& kept =
            kept_
                .try_emplace(location.exercise ? toPath(location.exercise->id) : identity,
                             OpenShader::Kept{{{}, lessons_.storedValues()}, {.added = options.load.wiring}})
                .first->second;
        if (forgetsValues) kept = {.wiring = kept.wiring};
        shader_.emplace(OpenShader::Shared{store_, files_, reloader_, documents_, view_,
                                           [this](const auto& build) { built(build); }},
                        location, options, kept);
        analyzer_.refresh();
        if (remembers && !location.isTutorialStep && !location.sketchFolder && !location.isStartPage)
            settings_.change([identity](Settings& all) { all.addRecent(identity); });
        list_.follow(std::move(location));
        // A wipe would hide half of the picture that the exercise talks about.
        if (state().exercise || state().comparison >= Comparison::Target) comparer_.clear();
        if (state().comparison == Comparison::PreviousStep) handle(command::Compare{state().comparison});
    }

    /// A sketch in which nothing was typed holds nothing of the user's.
    void leaveSketch() {
        const std::optional<Path>& folder = shader_->location().sketchFolder;
        if (folder && !documents_.hasUnsavedIn(*folder) && documents_.hasRecovered())
            store_.run(files_, [folder = *folder](const Task&) { loader::removeSketch(folder); });
    }

    void built(const compile::Build& build) {
        // Only the launch itself can be wrong usage. Later, the window holds the user's work.
        if (std::exchange(isFirstBuild_, false) && !followsReset_ && build.failure == compile::Failure::Usage)
            wrongUsage_ = build.diagnostics;
        if (!build.provisional) analyzer_.refresh();
        lessons_.built(build);
        sizes_.built(build);
        if (build.pipeline) {
            sinceBuild_.restart();
            for (const Command& command : std::exchange(resumedCommands_, {})) apply(command);
        }
        if (build.pipeline && !build.provisional && shader_->scheduler.frame().texture)
            list_.forgetOpenThumbnail();
    }

    void handle(const command::ResetLesson& command) {
        if (state().lesson.empty()) return;
        lessons_.forgetTexts();
        documents_.replaceOverlay(command.toAnswer ? shader_->location().answer : shader_->location().start);
        if (!command.toAnswer) route(command::ResetValue{});
    }

    void handle(const command::SetValue& command) {
        if (!shader_->animation.takeValue(command)) shader_->values.apply(command);
    }

    void handle(const command::ResetValue& command) {
        const Control* control = findControl(state().controls, command.name);
        if (!control || !shader_->animation.takeValue({control->name, control->initial}))
            shader_->values.apply(command);
    }

    void handle(const command::CopyValue& command) {
        shader_->values.apply(command);
        shader_->animation.copyAutomation(command);
    }

    void listUnsavedTimelines() {
        std::vector<Path> unsaved;
        for (const auto& [identity, kept] : kept_) {
            if (kept.animation.isWorthSaving()) unsaved.push_back(kept.animation.savedWith);
        }
        if (unsaved != state().unsavedTimelines) app_.edit().unsavedTimelines = std::move(unsaved);
    }

    void handle(const command::SaveAnimation& command) {
        for (auto& [identity, all] : kept_) {
            AnimationKeeper::Kept& kept = all.animation;
            const bool isOpen = &all == &shader_->kept();
            if (command.ofAllShaders ? !kept.isWorthSaving() : !isOpen || !kept.animation) continue;
            if (kept.savedWith.empty())
                throw Error(
                    "this shader has no folder of yours to save in; choose \"Edit a copy\" in the menu");
            store_.run(files_,
                       [this, &kept, path = kept.savedWith, animation = kept.animation](const Task& task) {
                           storage::saveTimeline(path, *animation);
                           task.deliver([this, &kept, animation] {
                               kept.stored = animation;
                               shader_->animation.show();
                               store_.notify("Saved the timeline in raytoy.json");
                           });
                       });
        }
    }

    void handle(const command::Reload& /*command*/) { shader_->rebuild(); }

    void handle(const command::ListFolder& command) {
        browsing_.start([this, folder = command.folder](const Task& task) {
            task.deliver([this, view = viewFolder(folder)] { app_.edit().folderView = view; });
        });
    }

    void handle(const command::EditCopy& command) {
        store_.run(
            files_, [this, request = shader_->request(), kept = shader_->kept().values, files = state().files,
                     animation = state().animation, name = command.folder](const Task& task) {
                render::ContextLease lease(store_.contexts);
                const Path folder = name.empty() ? loader::freeFolderFor(request.shader) : toPath(name);
                const loader::ShaderCopy copy = copyWithDrafts(compile::loadShader(request, lease.source()),
                                                               files, folder, kept.values, *animation);
                task.deliver([this, kept, copy, files, location = locateShader({copy.path}, {}),
                              whole = std::filesystem::absolute(folder)] {
                    navigator_.cancel();
                    kept_[location.identity] = {.values = kept};
                    documents_.forget(files);
                    open(location, true);
                    store_.notify(
                        "Your copy is in " + toUtf8(whole) +
                        (kept.values.empty() ? "" : ", with the controls' values as its preset \"saved\""));
                    store_.reportError(copy.warnings);
                });
            });
    }

    void handle(const command::Notify& command) { store_.notify(command.text, command.failed); }

    void handle(const command::Compare& command) {
        if (command.comparison == Comparison::Snapshot) return comparer_.compareWithSnapshot();
        if (command.comparison == Comparison::PreviousStep && list_.previous())
            return comparer_.compareWith(requestFor(list_.previous()->path), command.comparison);
        if (command.comparison < Comparison::Target || !state().exercise) return comparer_.clear();
        if (command.comparison == Comparison::Difference) return comparer_.showDifference();
        comparer_.compareWith({state().path, {}, shader_->location().answer}, command.comparison);
    }

    void handle(const command::Screenshot& /*command*/) {
        const playback::Frame& frame = shader_->scheduler.frame();
        if (!frame.texture && !state().building && !state().project)
            throw Error("there is no picture to save");
        if (frame.hasFullSize()) return exports_.saveScreenshot(frame);
        shader_->wantsScreenshot = true;
        shader_->scheduler.requestFullSize();
    }

    void handle(const command::StartExport& command) {
        exports_.start(shader_->scheduler.frame().build, command);
    }

    void handle(const command::StartConversion& command) {
        exporter_.start(shader_->scheduler.frame().build, command);
    }

    void handle(const command::WantAnalysis& command) {
        analyzer_.apply(command);
        sizes_.setWanted(command.wanted);
    }

    Host host_;
    StateStore store_{host_.wake};
    StatePart<AppState> app_ = store_.part<AppState>();
    const compile::BuildRequest launched_;
    playback::ViewChoices view_;
    std::map<Path, OpenShader::Kept> kept_;
    Stopwatch clock_;
    Stopwatch sinceBuild_;
    std::optional<Diagnostics> wrongUsage_;
    /// What a reset has left to do once the shader has built, and once it has been drawn.
    Commands resumedCommands_;
    std::optional<ExportQueue::Export> resumedExport_;
    bool followsReset_ = false;
    /// Another workspace goes on with this one's shader.
    bool handsOver_ = false;
    bool wasRefused_ = false;
    bool isFirstBuild_ = true;
    bool isFirstUpdate_ = true;
    bool pictureIsOut_ = false;

    // The workers come after what their jobs use, so that they are joined first.
    compile::ShaderReloader reloader_{{compilers_, idleCompilers_, store_.queue}, store_.contexts};
    compile::Specializer specializer_{idleCompilers_, store_.queue, store_.contexts};
    Worker idleCompilers_{3};
    Worker compilers_{3};
    /// Writes go in order, and may wait for another program's lock, so reads have a worker of their own.
    Worker files_;
    Worker finder_{2};
    Navigator navigator_{
        store_, finder_, [this](const command::BindChannel& command) { apply(command); },
        [this](ShaderLocation location, bool remembers) { open(std::move(location), remembers); }};
    SettingsKeeper settings_{store_, files_};
    LatestTask browsing_{finder_, store_.queue};
    Analyzer analyzer_{store_, [this] { return shader_->request(); }};
    Documents documents_{store_, files_, [this] {
                             analyzer_.refresh();
                             shader_->rebuild();
                         }};
    Lessons lessons_{store_, files_};
    ShaderList list_{store_, [this](const Path& shader) { return requestFor(shader); }};
    ExportQueue exports_{store_};
    ShaderExporter exporter_{store_};
    SizeMeter sizes_{store_};
    Comparer comparer_{store_};
    SoundPlayback sound_{store_};
    Devices devices_{
        store_,
        {[this](const Command& command) { apply(command); }, [this] { shader_->rebuild(); }, host_.monitors}};
    playback::RenderThread renderThread_{store_.contexts, store_.queue,
                                         [this](const auto& event) { shader_->scheduler.on(event); }};
    std::optional<OpenShader> shader_;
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

void Workspace::useWindowContext(const std::function<void()>& work) {
    parts_->contexts().useWindowContext(work);
}

std::shared_ptr<const Session> Workspace::session() const {
    return std::make_shared<const Session>(parts_->session());
}

bool Workspace::close() {
    return parts_->close();
}

}  // namespace raytoy::workspace
