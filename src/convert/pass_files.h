#pragma once

#include "convert/file_forms.h"
#include "convert/stage_code.h"

namespace raytoy::convert {

/// The code of one pass in one of the file forms.
struct PassCode {
    BoundStage fragment;
    std::optional<BoundStage> vertex;
    std::string_view entry = "main";
    /// The declarations that the host supplies.
    std::string supplied;
    /// The uniforms that have other names now, by those that the user wrote.
    std::map<std::string, std::string> newNames;

    std::string nameOf(const std::string& uniform) const {
        return newNames.contains(uniform) ? newNames.at(uniform) : uniform;
    }
    bool declares(std::string_view uniform) const;
};

PassCode codeOfPass(const Original& original, size_t pass, CodeStyle style, bool keepsUnused);

}  // namespace raytoy::convert
