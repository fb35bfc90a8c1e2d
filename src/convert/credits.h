#pragma once

#include <set>

#include "convert/conversion.h"

namespace raytoy::convert {

/// Who made a shader and under what licence, as its comments and its format's fields say.
class Credits {
public:
    explicit Credits(const Original& original);

    /// Without comment marks. Empty if the user wants none.
    const std::vector<std::string>& lines() const { return lines_; }
    /// The comments that must not be printed, by the address of their text.
    const std::set<const char*>& omittedComments() const { return omitted_; }
    /// The lines that `text` lacks, as comments that start with `mark`.
    std::string missingFrom(std::string_view text, std::string_view mark) const;

private:
    void readFile(const glsl::SourceFile& file);

    std::vector<std::string> lines_;
    std::set<const char*> omitted_;
};

}  // namespace raytoy::convert
