#pragma once

#include <array>
#include <string>
#include <string_view>

namespace raytoy {

/// The forms in which a shader itself is exported.
enum class ShaderForm { Html, Shadertoy, Glsl, Min };

struct ShaderFormRow {
    /// As `--to` takes it, and as the window shows it.
    std::string_view name;
    std::string_view label;
    std::string_view ending;
};

/// In the order of ShaderForm.
constexpr std::array<ShaderFormRow, 4> shaderForms = {{{"html", "Web page", ".html"},
                                                       {"shadertoy", "Shadertoy", ".json"},
                                                       {"glsl", "Flat GLSL", "-flat.glsl"},
                                                       {"min", "Minified", "-min.glsl"}}};

struct ConversionRequest {
    ShaderForm form = ShaderForm::Html;
    /// A file, or the folder for a shader that needs several.
    std::string output;
    bool keepsCredits = true;
};

/// One pass or stage of an exported shader, as it is pasted somewhere.
struct TextPart {
    std::string name;
    std::string text;
};

/// In bytes.
struct TextSize {
    size_t plain = 0;
    size_t deflated = 0;

    bool operator==(const TextSize&) const = default;
};

}  // namespace raytoy
