#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// A batch of changes to a Code, addressed by token index and applied all at once. Inserted text gets the
/// source location of the token beside it, so that an error in it still points at the user's line.
class Edits {
public:
    explicit Edits(const Code& code) : code_(code) {}

    void insertBefore(size_t index, std::string_view text);
    void insertAfter(size_t index, std::string_view text);
    /// Wraps `range` in two texts. A later call on the same range nests inside an earlier one.
    void surround(Range range, std::string_view before, std::string_view after);
    void replace(size_t index, std::string_view text);
    void remove(Range range);
    /// `prepend` and `append` add generated text above and below all of the user's code.
    void prepend(std::string_view text);
    void append(std::string_view text);
    /// Renames `main` using `purpose`, and appends a new `main` that runs `before`, the old one, and `after`.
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

/// Joins the text of the tokens with spaces.
std::string spell(const Code& code, Range range);

}  // namespace raytoy::glsl
