#pragma once

#include "dialects/load.h"

/// The JSON comment at the top of an ISF file.
namespace raytoy::dialects {

struct IsfControl {
    std::string name;
    TypedValue initial;
    glsl::Annotation annotation;
};

struct IsfSampler {
    std::string name;
    /// Nothing for an image that the user gives.
    std::optional<Media> media;
};

struct IsfPass {
    /// Empty if no pass can read it.
    std::string target;
    bool persistent = false;
    bool isFloat = false;
    SizeFormula width;
    SizeFormula height;
};

struct IsfHeader {
    /// The description and the credit, as Markdown.
    std::string notes;
    std::string credit;
    std::vector<IsfControl> controls;
    /// Images first, then sounds, then imported files.
    std::vector<IsfSampler> samplers;
    /// At least one.
    std::vector<IsfPass> passes;
};

/// The inside of the first comment that looks like a header; empty if there is none.
std::string_view isfHeaderText(const glsl::SourceFile& file);

/// Throws an Error at the line of a mistake.
IsfHeader readIsfHeader(Load& load, const glsl::SourceFile& file);

}  // namespace raytoy::dialects
