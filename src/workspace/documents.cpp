#include "workspace/documents.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/write_file.h"
#include "platform/desktop.h"
#include "platform/system.h"

namespace raytoy::workspace {
namespace {

/// A burst of typing makes one write of the recovery record.
constexpr std::chrono::milliseconds recordDelay(200);

bool isSameText(const SharedText& left, const SharedText& right) {
    return left && right && (left == right || *left == *right);
}

/// Nothing for a file that was only read to find the right one. A failed load cannot tell, and keeps all.
std::optional<EditedFile> describeFile(const loader::Loaded& loaded, const glsl::SourceFile& file) {
    EditedFile edited{file.name, file.path.empty() ? file.name : toUtf8(file.path.filename())};
    // A pass of an export is named `FILE (PASS)`.
    if (const size_t open = file.name.rfind('('); file.path.empty() && open != std::string::npos)
        edited.label = file.name.substr(open + 1, file.name.size() - open - 2);
    edited.text = SharedText(loaded.sources, &file.text);
    edited.isMain = file.path == loaded.main;
    edited.needsCopy = true;
    if (const auto origin = loaded.origins.find(file.name); origin != loaded.origins.end()) {
        edited.path = origin->second.path;
        edited.needsCopy = origin->second.isRaytoys;
    }
    if (!loaded.project) return edited;
    bool isUsed = false;
    for (const Pass& pass : loaded.project->passes) {
        isUsed = isUsed || std::ranges::count(pass.fragment.files, file.id) > 0 ||
                 std::ranges::count(pass.vertex.files, file.id) > 0;
        if (pass.fragment.mainFile != file.id) continue;
        edited.isMain = &pass == &loaded.project->passes.back();
        if (loaded.project->passes.size() > 1 || file.path.empty()) edited.label = pass.name;
    }
    return isUsed ? std::optional(edited) : std::nullopt;
}

}  // namespace

Documents::Documents(StateStore& store, Executor& files, std::function<void()> rebuild)
    : store_(store),
      files_(files),
      rebuild_(std::move(rebuild)),
      kept_{{}, std::make_shared<storage::DraftStore>(platform::stateFolder() / "drafts")} {}

std::map<Path, std::string> Documents::drafts() const {
    std::map<Path, std::string> all = overlay_.texts;
    for (const auto& [path, document] : kept_.documents) {
        if (document.isUnsaved() || document.saving) all[path] = *document.text;
    }
    return all;
}

bool Documents::hasUnsavedIn(const Path& folder) const {
    const auto isInside = [&](const UnsavedFile& file) { return pathInside(file.path, folder).has_value(); };
    return std::ranges::any_of(state_->unsavedFiles, isInside) ||
           std::ranges::any_of(state_->abandonedFiles, isInside);
}

void Documents::open(const Path& identity, Overlay overlay) {
    overlay_ = std::move(overlay);
    shader_ = identity;
    hasRecovered_ = false;
    state_.edit().files.clear();
    std::erase_if(kept_.documents,
                  [](const auto& entry) { return !entry.second.isUnsaved() && !entry.second.saving; });
    publish();
}

void Documents::replaceOverlay(std::map<Path, std::string> texts) {
    overlay_.texts = std::move(texts);
    for (auto& [path, document] : kept_.documents) {
        if (!document.isInLesson) continue;
        document.text = overlay_.texts.contains(path) ? shareText(overlay_.texts[path]) : document.saved;
        overlay_.keep(path, *document.text, *document.saved);
    }
    publish();
    rebuild_();
}

void Documents::adopt(const loader::Loaded& loaded) {
    std::vector<EditedFile> files;
    std::vector<Path> unseen;
    for (const glsl::SourceFile& source : loaded.sources->files()) {
        const std::optional<EditedFile> file = describeFile(loaded, source);
        if (!file) continue;
        files.push_back(*file);
        if (file->path.empty()) continue;
        const auto [entry, isNew] = kept_.documents.try_emplace(file->path, Document{file->text, file->text});
        entry->second.needsCopy = file->needsCopy;
        if (isNew) entry->second.isInLesson = file->needsCopy && !overlay_.lesson.empty();
        if (isNew) unseen.push_back(file->path);
        const loader::FileOrigin& origin = loaded.origins.at(file->name);
        if (!origin.isDraft) follow(file->path, entry->second, file->text);
        if (origin.underDraft) follow(file->path, entry->second, shareText(*origin.underDraft));
    }
    // A mistake that stops the load must not close the tabs of the files after it.
    const std::vector<EditedFile>& before = state_->files;
    for (size_t index = 0; index < before.size(); ++index) {
        const auto now = std::ranges::find(files, before[index].name, &EditedFile::name);
        if (now != files.end() && !loaded.project) now->label = before[index].label;
        if (now == files.end() && !loaded.project)
            files.insert(files.begin() + static_cast<ptrdiff_t>(std::min(index, files.size())),
                         before[index]);
    }
    // Unsaved text keeps its tab when the shader no longer reads its file, as after a rename.
    for (const auto& [path, document] : kept_.documents) {
        if (document.shader == shader_ && document.isUnsaved() &&
            std::ranges::count(files, path, &EditedFile::path) == 0)
            files.push_back({toUtf8(path), toUtf8(path.filename()) + " (not used)", path, document.text,
                             false, document.needsCopy});
    }
    state_.edit().files = std::move(files);
    publish();
    if (!unseen.empty() || !hasRecovered_) recover(std::move(unseen));
}

void Documents::follow(const Path& path, Document& document, const SharedText& onDisk) {
    if (document.saving) return;
    if (document.isInLesson && overlay_.texts.contains(path)) {
        document.saved = onDisk;
    } else if (isSameText(onDisk, document.saved)) {
        document.conflicting = nullptr;
    } else if (!document.isUnsaved() || isSameText(onDisk, document.text)) {
        const bool wasUnsaved = document.isUnsaved();
        document.text = document.saved = onDisk;
        document.conflicting = nullptr;
        if (wasUnsaved) record(path, document);
    } else if (!isSameText(std::exchange(document.conflicting, onDisk), onDisk)) {
        store_.notify(fmt::format("{} has changed on disk; choose in the editor which text to keep",
                                  toUtf8(path.filename())),
                      true);
    }
}

void Documents::recover(std::vector<Path> paths) {
    const auto search = [this, store = kept_.store, shader = shader_,
                         paths = std::move(paths)](const Task& task) {
        std::vector<Path> wanted = paths;
        std::vector<UnsavedFile> others;
        for (const storage::Draft& draft : store->abandoned()) {
            if (draft.shader == shader) wanted.push_back(draft.file);
            const bool isGone = io::stampOf(draft.shader).kind == FileKind::Missing;
            if (std::ranges::count(wanted, draft.file) == 0)
                others.push_back({draft.file, draft.shader, false, isGone ? draft.text : nullptr});
        }
        task.deliver([this, shader, adopted = store->adopt(wanted), others] {
            hasRecovered_ = hasRecovered_ || shader == shader_;
            for (const storage::Draft& draft : adopted) adoptDraft(draft);
            if (others.size() > state_->abandonedFiles.size() && adopted.empty())
                store_.notify("Another shader has unsaved text from last time; Ctrl+N lists it");
            if (!others.empty() || !state_->abandonedFiles.empty()) state_.edit().abandonedFiles = others;
            if (adopted.empty()) return;
            publish();
            rebuild_();
        });
    };
    lifetime_.run(recorder_, search);
}

void Documents::adoptDraft(const storage::Draft& draft) {
    if (draft.shader == shader_) kept_.documents.try_emplace(draft.file, Document{draft.saved, draft.saved});
    const auto entry = kept_.documents.find(draft.file);
    if (entry == kept_.documents.end() || entry->second.isUnsaved()) {
        lifetime_.run(recorder_, [store = kept_.store, draft](const Task&) { store->release(draft.file); });
        return;
    }
    Document& document = entry->second;
    const SharedText onDisk = document.saved;
    document = {draft.text, draft.saved, nullptr, nullptr, shader_, document.needsCopy};
    if (!isSameText(onDisk, draft.text))
        store_.notify(fmt::format("Your unsaved changes to {} are back", toUtf8(draft.file.filename())));
    follow(draft.file, document, onDisk);
}

void Documents::record(const Path& path, const Document& document) {
    if (!kept_.store->put(
            {path, document.shader, document.isUnsaved() ? document.text : nullptr, document.saved}))
        return;
    const auto write = [store = kept_.store](const Task& task) {
        if (!task.cancelled(recordDelay)) store->flush();
    };
    lifetime_.run(recorder_, write, [this](const Diagnostics& faults) {
        if (faults.empty() || std::exchange(recordFailed_, true)) return;
        store_.reportError({warningAt(faults.front().place,
                                      "unsaved text will not outlast a crash: " + faults.front().message)});
    });
}

void Documents::close() {
    lifetime_.cancel();
    printDiagnostics(attempt([&] { kept_.store->flush(); }));
}

void Documents::publish() {
    EditState& state = state_.edit();
    for (EditedFile& file : state.files) {
        const auto entry = kept_.documents.find(file.path);
        if (entry == kept_.documents.end()) continue;
        file.text = entry->second.text;
        file.lesson = entry->second.isInLesson ? overlay_.lesson : "";
        file.isUnsaved = entry->second.isUnsaved();
        file.hasConflict = entry->second.conflicting != nullptr;
    }
    state.unsavedFiles.clear();
    for (const auto& [path, document] : kept_.documents) {
        if (document.isUnsaved()) state.unsavedFiles.push_back({path, document.shader, document.needsCopy});
    }
}

void Documents::apply(const command::EditText& command) {
    const auto entry = kept_.documents.find(command.file);
    if (entry == kept_.documents.end()) return;
    Document& document = entry->second;
    document.text = command.text;
    document.shader = shader_;
    // With every change undone, there is nothing left to weigh against the other program's text.
    if (document.conflicting && !document.isUnsaved())
        follow(command.file, document, SharedText(document.conflicting));
    if (document.isInLesson) {
        overlay_.keep(command.file, overlay_.texts[command.file] = *document.text, *document.saved);
    } else {
        record(command.file, document);
    }
    publish();
    rebuild_();
}

void Documents::apply(const command::SaveText& command) {
    for (auto& [path, document] : kept_.documents) {
        const bool isMeant =
            command.file.empty()
                ? command.ofAllShaders || std::ranges::count(state_->files, path, &EditedFile::path) > 0
                : path == command.file;
        if (isMeant && !document.needsCopy && (document.isUnsaved() || document.saving)) save(path, document);
    }
}

void Documents::save(const Path& path, Document& document) {
    const SharedText expected = document.saving ? document.saving : document.saved;
    const auto write = [path, expected, text = document.text](const Task&) {
        io::DiskFiles disk;
        if (disk.kind(path) != FileKind::Missing) {
            const std::string onDisk = disk.read(path, limits::sourceBytes);
            if (onDisk == *text) return;
            if (onDisk != *expected)
                throw Error({toUtf8(path)},
                            "not saved, as another program has changed the file; choose in the "
                            "editor which text to keep");
        }
        io::writeFile(path, *text);
    };
    document.saving = document.text;
    Task(store_.queue).run(files_, write, [this, path, text = document.text](const Diagnostics& faults) {
        store_.reportError(faults);
        const auto entry = kept_.documents.find(path);
        if (entry == kept_.documents.end()) return;
        Document& written = entry->second;
        if (written.saving == text) written.saving = nullptr;
        if (faults.empty()) {
            written.saved = text;
            written.conflicting = nullptr;
            record(path, written);
            store_.notify("Saved " + toUtf8(path.filename()));
        }
        publish();
        rebuild_();
    });
}

void Documents::apply(const command::ResolveConflict& command) {
    const auto entry = kept_.documents.find(command.file);
    if (entry == kept_.documents.end() || !entry->second.conflicting) return;
    Document& document = entry->second;
    document.saved = std::exchange(document.conflicting, nullptr);
    if (!command.keepsEdits) document.text = document.saved;
    record(command.file, document);
    publish();
    rebuild_();
}

void Documents::apply(const command::DiscardText& command) {
    for (auto& [path, document] : kept_.documents) {
        if (!document.isUnsaved() || (!command.file.empty() && path != command.file)) continue;
        if (document.conflicting) document.saved = std::exchange(document.conflicting, nullptr);
        document.text = document.saved;
        record(path, document);
    }
    publish();
    rebuild_();
}

void Documents::forget(const std::vector<EditedFile>& files) {
    for (const EditedFile& file : files) {
        const auto entry = kept_.documents.find(file.path);
        if (entry != kept_.documents.end() && isSameText(entry->second.text, file.text))
            apply(command::DiscardText{file.path});
    }
}

void Documents::apply(const command::OpenInEditor& command) {
    const auto file = std::ranges::find(state_->files, command.place.file, &EditedFile::name);
    if (file != state_->files.end() && file->needsCopy) {
        throw Error({command.place.file},
                    file->path.empty()
                        ? "this code is packed in an export or a PNG; choose \"Edit a copy\" in the menu"
                        : "this file is raytoy's own; choose \"Edit a copy\" in the menu, and open that");
    }
    store_.run(files_, [editor = store_.state().settings.editor, place = command.place](const Task&) {
        platform::openInEditor(editor, toPath(place.file), std::max(place.line, 1));
    });
}

}  // namespace raytoy::workspace
