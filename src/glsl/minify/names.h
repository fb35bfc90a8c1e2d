#pragma once

#include "glsl/minify/minify.h"
#include "glsl/minify/printer.h"

namespace raytoy::glsl::minifier {

/// Gives each symbol a name of one letter, or of two where those run out, so that the text packs well.
class NameChooser {
public:
    /// Starts with the first name that is free for each.
    NameChooser(const Program& program, Layout layout);

    /// Changes names while that leaves fewer different runs of a few characters, which is quick to count.
    void makeRepetitive(int sweeps);
    /// Changes names while that makes the packed text smaller.
    void makeSmallest(const MinifyOptions& options);
    std::string text() const;

private:
    /// An index into `names_`.
    using Name = size_t;
    struct Change {
        SymbolId symbol = noSymbol;
        Name name = 0;
    };

    void listNames(const Program& program);
    /// The changes that give the symbol this name: one, two for an exchange, or none if it cannot have it.
    std::vector<Change> changesFor(SymbolId symbol, Name name) const;
    /// Returns the changes that undo these.
    std::vector<Change> apply(std::vector<Change> changes);
    void countRunsAt(size_t place, int sign);
    /// The names to try in place of the symbol's own.
    size_t choicesFor(SymbolId symbol) const;

    Layout layout_;
    std::vector<std::string> names_;
    size_t letterCount_ = 0;
    /// Those that are renamed, in the order of their first places.
    std::vector<SymbolId> symbols_;
    std::vector<Name> chosen_;
    /// How often each hash of a run of characters occurs, and how many of them do.
    std::vector<int> runCounts_;
    int distinctRuns_ = 0;
};

}  // namespace raytoy::glsl::minifier
