#include "ui/imgui_compat.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cstdint>
#include <utility>

namespace raytoy::ui::compat {
namespace {

namespace key = platform::key;
namespace event = platform::event;

/// The keys that text fields and dialogs use.
constexpr std::pair<int, ImGuiKey> editingKeys[] = {{key::tab, ImGuiKey_Tab},
                                                    {key::left, ImGuiKey_LeftArrow},
                                                    {key::right, ImGuiKey_RightArrow},
                                                    {key::up, ImGuiKey_UpArrow},
                                                    {key::down, ImGuiKey_DownArrow},
                                                    {key::home, ImGuiKey_Home},
                                                    {key::end, ImGuiKey_End},
                                                    {key::erase, ImGuiKey_Delete},
                                                    {key::backspace, ImGuiKey_Backspace},
                                                    {key::insert, ImGuiKey_Insert},
                                                    {key::enter, ImGuiKey_Enter},
                                                    {key::escape, ImGuiKey_Escape},
                                                    {'A', ImGuiKey_A},
                                                    {'C', ImGuiKey_C},
                                                    {'V', ImGuiKey_V},
                                                    {'X', ImGuiKey_X},
                                                    {'Y', ImGuiKey_Y},
                                                    {'Z', ImGuiKey_Z}};

const char* (*clipboardReader)() = nullptr;
void (*clipboardWriter)(const char*) = nullptr;

void take(const event::Drop& /*drop*/) {}

void take(const event::Type& typed) {
    ImGui::GetIO().AddInputCharacter(typed.character);
}

#if IMGUI_VERSION_NUM >= 18900

void take(const event::Move& move) {
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(move.x), static_cast<float>(move.y));
}

void take(const event::Press& press) {
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(press.button), press.down);
}

void take(const event::Scroll& scroll) {
    ImGui::GetIO().AddMouseWheelEvent(static_cast<float>(scroll.x), static_cast<float>(scroll.y));
}

void take(const event::Key& keystroke) {
    ImGuiIO& io = ImGui::GetIO();
    if (keystroke.code == key::shift) io.AddKeyEvent(ImGuiMod_Shift, keystroke.down);
    if (keystroke.code == key::control) io.AddKeyEvent(ImGuiMod_Ctrl, keystroke.down);
    if (keystroke.code == key::command) io.AddKeyEvent(ImGuiMod_Super, keystroke.down);
    for (const auto& [code, name] : editingKeys) {
        if (code == keystroke.code) io.AddKeyEvent(name, keystroke.down);
    }
}

void mapKeys() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

#else

void take(const event::Move& move) {
    ImGui::GetIO().MousePos = {static_cast<float>(move.x), static_cast<float>(move.y)};
}

void take(const event::Press& press) {
    ImGui::GetIO().MouseDown[static_cast<int>(press.button)] = press.down;
}

void take(const event::Scroll& scroll) {
    ImGui::GetIO().MouseWheelH += static_cast<float>(scroll.x);
    ImGui::GetIO().MouseWheel += static_cast<float>(scroll.y);
}

void take(const event::Key& keystroke) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeysDown[keystroke.code] = keystroke.down;
    io.KeyShift = io.KeysDown[key::shift];
    io.KeyCtrl = io.KeysDown[key::control];
    io.KeySuper = io.KeysDown[key::command];
}

void mapKeys() {
    for (const auto& [code, name] : editingKeys) ImGui::GetIO().KeyMap[name] = code;
}

#endif

void take(const event::Leave& /*leave*/) {
    take(event::Move{-FLT_MAX, -FLT_MAX});
}

}  // namespace

void prepareInput(const char* (*readClipboard)(), void (*writeClipboard)(const char*)) {
    mapKeys();
    clipboardReader = readClipboard;
    clipboardWriter = writeClipboard;
    const auto read = [](auto* /*context*/) { return clipboardReader(); };
    const auto write = [](auto* /*context*/, const char* text) { clipboardWriter(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

void feed(const platform::InputEvent& event) {
    std::visit([](const auto& one) { take(one); }, event);
}

bool keyPressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18900
    return ImGui::IsKeyPressed(key, false);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#endif
}

ImFont* addFont(std::string& bytes, ImFontConfig config) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    config.FontData = bytes.data();
    config.FontDataSize = static_cast<int>(bytes.size());
#if RAYTOY_IMGUI_MANAGES_TEXTURES
    config.FontDataOwnedByAtlas = false;
    return atlas.AddFont(&config);
#else
    // This version copies what it does not own, and a Japanese font has 20 MB.
    config.FontDataOwnedByAtlas = true;
    ImFont* font = atlas.AddFont(&config);
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
    return font;
#endif
}

bool hasGlyph(ImFont& font, char32_t character) {
#if RAYTOY_IMGUI_MANAGES_TEXTURES
    return font.IsGlyphInFont(static_cast<ImWchar>(character));
#else
    return font.FindGlyphNoFallback(static_cast<ImWchar>(character)) != nullptr;
#endif
}

void finishFonts() {
#if RAYTOY_IMGUI_MANAGES_TEXTURES
    // Without this, text would keep the size that it had at the earlier scale.
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
#else
    ImGui::GetIO().Fonts->Build();
#endif
}

void pushFont(ImFont* font) {
#if RAYTOY_IMGUI_MANAGES_TEXTURES
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

void beginPaddedChild(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void setNextScroll(ImVec2 scroll) {
    ImGui::SetNextWindowScroll(scroll);
}

void strokePath(ImDrawList& list, ImU32 color, float thickness, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(color, thickness, flags);
#else
    list.PathStroke(color, flags, thickness);
#endif
}

ImTextureID textureId(unsigned glName) {
#if IMGUI_VERSION_NUM >= 19140
    return glName;
#else
    return reinterpret_cast<ImTextureID>(uintptr_t{glName});  // NOLINT(performance-no-int-to-ptr)
#endif
}

}  // namespace raytoy::ui::compat
