#include "ui/setup/setup_tab.h"

#include <algorithm>
#include <utility>

#include "model/wiring_layers.h"
#include "ui/dialogs/dialog.h"
#include "ui/setup/setup_channels.h"
#include "ui/setup/setup_rows.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawSaveRow(const State& state, Commands& commands) {
    ImGui::BeginDisabled(!state.wiringUnsaved);
    if (primaryButton("Save to raytoy.json")) commands.emplace_back(command::SaveWiring{});
    ImGui::EndDisabled();
    tooltip("The shader then needs no options, on another machine too.");
    ImGui::SameLine();
    fittedLabel(state.wiringUnsaved ? "Not saved yet" : "Nothing to save", ImGui::GetContentRegionAvail().x,
                state.wiringUnsaved ? color::warning : color::dim);
}

void drawDialect(const State& state, Wiring& wiring) {
    std::string shown = wiring.dialect.empty() ? state.project ? state.project->dialectLabel : "From the code"
                                               : wiring.dialect;
    std::vector<std::string> labels;
    for (const auto& [name, title] : state.dialects) {
        labels.push_back(title);
        if (name == lowerCase(wiring.dialect)) shown = title;
    }
    ImGui::PushID("dialect");
    setupLabel("Dialect");
    if (const auto picked = pickFrom("list", shown, labels)) wiring.dialect = state.dialects[*picked].first;
    if (undoButton(!wiring.dialect.empty())) wiring.dialect.clear();
    ImGui::PopID();
}

void drawQuad(const State& state, Wiring& wiring) {
    const std::string_view measured = quadRangeNames.at(static_cast<size_t>(state.host.quad));
    ImGui::PushID("quad");
    setupLabel("Quad");
    if (const auto picked = pickFrom("list", wiring.quad.empty() ? measured : std::string_view(wiring.quad),
                                     {quadRangeNames.begin(), quadRangeNames.end()}))
        wiring.quad = quadRangeNames.at(*picked);
    tooltip("The range of the positions that the vertex shader is given.");
    if (undoButton(!wiring.quad.empty())) wiring.quad.clear();
    ImGui::PopID();
}

void removeBuffer(const std::string& name, Wiring& wiring) {
    std::erase_if(wiring.buffers, [&](const BufferChoice& each) { return each.name == name; });
    std::erase_if(wiring.channels,
                  [&](const ChannelChoice& each) { return each.pass == name || each.source == name; });
    std::erase_if(wiring.sampling, [&](const SamplingChoice& each) { return each.pass == name; });
}

}  // namespace

void SetupTab::draw(const State& state, Commands& commands) {
    Wiring wiring = state.wiring;
    drawSaveRow(state, commands);
    ImGui::Spacing();
    drawDialect(state, wiring);
    drawVertex(state, wiring);
    drawQuad(state, wiring);
    feeds_.draw(state, wiring);
    drawSetupChannels(state, picker_, wiring, commands);
    drawBuffers(state, wiring);
    drawIncludeFolders(state, wiring);
    drawDefines(state, wiring);

    picker_.drawDialog(state, commands);
    drawBufferDialog(state, commands);
    drawBrowser(state, wiring, commands);
    if (wiring != state.wiring) commands.emplace_back(command::SetWiring{std::move(wiring)});
}

void SetupTab::drawVertex(const State& state, Wiring& wiring) {
    const auto nameOf = [&](const Path& file) {
        return file.empty() ? "Generated" : nameNearShader(state, file);
    };
    const Path current = wiring.vertex.value_or(state.host.vertex);
    std::string shown =
        wiring.vertex || state.project || !current.empty() ? nameOf(current) : "From the files";
    if (!wiring.vertex && state.host.vertexGuessed) shown += " (a guess)";
    ImGui::PushID("vertex");
    setupLabel("Vertex shader");
    if (beginChoice("list", shown)) {
        std::vector<Path> files = state.host.vertexCandidates;
        files.insert(files.begin(), Path());
        int row = 0;
        for (const Path& file : files) {
            if (listRow(row++, nameOf(file), file == current)) wiring.vertex = file;
        }
        if (listRow(row, "Another file…")) browse(Browsing::Vertex);
        ImGui::EndPopup();
    }
    tooltip(shown);
    if (undoButton(wiring.vertex.has_value())) wiring.vertex.reset();
    ImGui::PopID();
}

void SetupTab::drawBuffers(const State& state, Wiring& wiring) {
    sectionTitle("Buffers");
    for (const BufferChoice& buffer : state.wiring.buffers) {
        ImGui::PushID(("buffer " + buffer.name).c_str());
        if (removableRow(buffer.name, nameNearShader(state, buffer.file))) removeBuffer(buffer.name, wiring);
        ImGui::PopID();
    }
    opensBufferDialog_ = ImGui::Button("Add a buffer…");
}

void SetupTab::drawIncludeFolders(const State& state, Wiring& wiring) {
    sectionTitle("Include folders");
    for (const Path& folder : state.wiring.includeFolders) {
        ImGui::PushID(("folder " + toUtf8(folder)).c_str());
        if (removableRow(nameNearShader(state, folder))) std::erase(wiring.includeFolders, folder);
        ImGui::PopID();
    }
    if (ImGui::Button("Add a folder…")) browse(Browsing::IncludeFolder);
}

void SetupTab::drawDefines(const State& state, Wiring& wiring) {
    sectionTitle("Defines");
    for (const std::string& define : state.wiring.defines) {
        ImGui::PushID(("define " + define).c_str());
        if (removableRow(define)) std::erase(wiring.defines, define);
        ImGui::PopID();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2));
    const bool entered = textField("##define", define_, "NAME or NAME=VALUE");
    const std::string define(trim(define_));
    const bool isValid = isDefine(define);
    ImGui::SameLine(0, px(2));
    if ((iconButton("add define", Icon::Plus, "Define it", isValid) || entered) && isValid) {
        wiring = overlaid(wiring, {.defines = {define}});
        define_.clear();
    }
    if (!isValid && !define.empty()) paragraph("Write NAME or NAME=VALUE.", color::warning);
}

void SetupTab::drawBufferDialog(const State& state, Commands& commands) {
    if (opensBufferDialog_) {
        bufferName_.clear();
        ImGui::OpenPopup("buffer");
    }
    if (!beginDialog("buffer", "Add a buffer", px(420))) return;
    paragraph(
        "A buffer is a fragment shader that is drawn before the picture, into floats. Any channel can read "
        "it.",
        color::dim);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered = textField("##name", bufferName_, "Name");
    const std::string name(trim(bufferName_));
    const std::string fault = faultOfBufferName(name, state.wiring, state.project.get());
    if (!fault.empty() && !name.empty()) paragraph("Choose another name: " + fault + ".", color::warning);
    ImGui::Checkbox("Use an existing file", &bufferHasFile_);
    if ((dialogButtons(bufferHasFile_ ? "Choose the file…" : "Write a new file", fault.empty()) || entered) &&
        fault.empty()) {
        if (bufferHasFile_) {
            browse(Browsing::Buffer);
        } else {
            commands.emplace_back(command::AddBuffer{name});
        }
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void SetupTab::browse(Browsing what) {
    browsing_ = what;
    opensBrowser_ = true;
}

void SetupTab::drawBrowser(const State& state, Wiring& wiring, Commands& commands) {
    constexpr std::array titles = {"Choose a vertex shader", "Choose an include folder",
                                   "Choose the buffer's shader"};
    if (std::exchange(opensBrowser_, false)) {
        browser_.start(state, browsing_ == Browsing::IncludeFolder ? FileBrowser::Wanted::Folder
                                                                   : FileBrowser::Wanted::AnyFile);
        ImGui::OpenPopup("browser");
    }
    if (!beginDialog("browser", titles.at(static_cast<size_t>(browsing_)), px(640))) return;
    if (const std::optional<std::string> chosen = browser_.draw(state, commands)) {
        switch (browsing_) {
            case Browsing::Vertex: wiring.vertex = toPath(*chosen); break;
            case Browsing::IncludeFolder:
                wiring = overlaid(wiring, {.includeFolders = {toPath(*chosen)}});
                break;
            case Browsing::Buffer:
                commands.emplace_back(command::AddBuffer{std::string(trim(bufferName_)), *chosen});
                break;
        }
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace raytoy::ui
