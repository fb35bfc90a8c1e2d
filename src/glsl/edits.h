#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// Changes to a Code, given by the indices of its tokens and applied all at once. Inserted text takes the
/// place of the token it is put beside, so that a fault in it still points at the user's line.
class Edits {
public:
    explicit Edits(const Code& code) : code_(code) {}

    void insertBefore(size_t index, std::string_view text);
    void insertAfter(size_t index, std::string_view text);
    /// A later call on the same range goes inside an earlier one.
    void surround(Range range, std::string_view before, std::string_view after);
    void replace(size_t index, std::string_view text);
    void remove(Range range);
    /// Text of raytoy's own above or below all of the user's.
    void prepend(std::string_view text);
    void append(std::string_view text);
    /// Renames `main` after `purpose`, and appends a new one that runs it between two lists of statements.
    void wrapMain(std::string_view purpose, std::string_view before, std::string_view after);

    bool empty() const { return edits_.empty(); }
    Code apply();

private:
    enum class Slot { Top, Before, Instead, After, Bottom };

    struct Edit {
        size_t index;
        Slot slot;
        ptrdiff_t order;
        Range text;
    };

    void add(size_t index, Slot slot, std::string_view text, bool innermost = false);

    const Code& code_;
    std::vector<Edit> edits_;
    std::string text_;
};

/// The tokens' text with spaces between.
std::string spell(const Code& code, Range range);

}  // namespace raytoy::glsl
