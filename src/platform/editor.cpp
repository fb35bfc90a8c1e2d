#include <algorithm>

#include "base/diagnostic.h"
#include "platform/desktop.h"
#include "platform/native_desktop.h"
#include "platform/system.h"

namespace raytoy::platform {
namespace {

struct KnownEditor {
    std::string_view names;
    std::string_view arguments;
    bool needsTerminal = false;
};

constexpr KnownEditor knownEditors[] = {
    {"code code-insiders code-oss codium vscodium cursor", "--goto {file}:{line}"},
    {"subl sublime_text zed zeditor", "{file}:{line}"},
    {"gvim mvim emacs emacsclient emacsclientw runemacs gedit gnome-text-editor xed pluma geany",
     "+{line} {file}"},
    {"kate kwrite", "--line {line} {file}"},
    {"notepad++", "-n{line} {file}"},
    {"idea clion pycharm rider webstorm phpstorm goland rubymine rustrover studio", "--line {line} {file}"},
    {"vi vim nvim nano pico micro kak joe", "+{line} {file}", true},
    {"hx helix", "{file}:{line}", true},
};

/// Splits at spaces outside quotes. A backslash is not an escape, because Windows paths contain it.
Arguments splitCommandLine(std::string_view text) {
    Arguments words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : text) {
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            inWord = false;
            continue;
        }
        if (!inWord) words.emplace_back();
        inWord = true;
        if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (quote != 0 && letter == quote) {
            quote = 0;
        } else {
            words.back() += letter;
        }
    }
    return words;
}

KnownEditor recogniseEditor(std::string_view program) {
    std::string name = lowerCase(program.substr(program.find_last_of("/\\") + 1));
    // Reduce names such as vim.basic, code.cmd and idea64.exe to the editor's own.
    name = name.substr(0, name.find('.'));
    if (name.ends_with("64")) name.resize(name.size() - 2);
    for (const KnownEditor& editor : knownEditors) {
        const std::vector<std::string_view> names = split(editor.names, ' ');
        if (std::find(names.begin(), names.end(), name) != names.end()) return editor;
    }
    return {"", "{file}"};
}

bool needsTerminal(const Arguments& command) {
    const auto has = [&](std::string_view option) {
        return std::find(command.begin(), command.end(), option) != command.end();
    };
    if (command.front().find("emacs") != std::string::npos) {
        return has("-nw") || has("--no-window-system") || has("-t") || has("--tty");
    }
    return recogniseEditor(command.front()).needsTerminal;
}

}  // namespace

Arguments editorCommand(const std::string& editor, const Path& file, int line) {
    Arguments words = splitCommandLine(editor);
    if (words.empty()) return words;
    if (editor.find("{file}") == std::string::npos) {
        const bool placesLine = editor.find("{line}") != std::string::npos;
        const std::string_view rest = placesLine ? "{file}" : recogniseEditor(words.front()).arguments;
        for (const std::string_view word : split(rest, ' ')) words.emplace_back(word);
    }
    std::string name = toUtf8(file);
    // An editor would read a leading `-` or `+` as an option or a command.
    if (name.starts_with('-') || name.starts_with('+')) name.insert(0, "./");
    // The file name is substituted last, because it may itself contain "{line}".
    for (std::string& word : words) {
        word = replaceAll(replaceAll(word, "{line}", std::to_string(std::max(line, 1))), "{file}", name);
    }
    return words;
}

void openInEditor(const std::string& editorSetting, const Path& file, int line) {
    // The path is made absolute, as a new terminal or a running editor has another working directory.
    std::error_code fault;
    Path absoluteFile = std::filesystem::absolute(file, fault);
    if (fault) absoluteFile = file;
    Arguments command = editorCommand(editorSetting, absoluteFile, line);
    if (command.empty())
        command = editorCommand(environmentVariable("VISUAL").value_or(""), absoluteFile, line);
    try {
        if (command.empty()) {
            openInDefaultEditor(absoluteFile);
        } else if (!isOnPath(command.front())) {
            throw Error("cannot find the editor " + command.front());
        } else if (needsTerminal(command)) {
            startInTerminal(command);
        } else {
            startDetached(command);
        }
    } catch (const Error& error) {
        throw Error({toUtf8(file)},
                    error.diagnostics().front().message +
                        "; set the editor in the settings, or VISUAL, to a command such as \"code\"");
    }
}

}  // namespace raytoy::platform
