#include "glsl/minify/names.h"

#include <cstring>
#include <set>
#include <utility>

namespace raytoy::glsl::minifier {
namespace {

constexpr size_t unnamed = static_cast<size_t>(-1);
constexpr std::array<size_t, 2> runLengths = {4, 7};
constexpr int runHashBits = 18;
/// Room around the text, so that a run can be read as one number anywhere.
constexpr size_t textMargin = 8;

size_t at(SymbolId symbol) {
    return static_cast<size_t>(symbol);
}

}  // namespace

NameChooser::NameChooser(const Program& program, Layout layout)
    : layout_(std::move(layout)), chosen_(program.entities.size(), unnamed) {
    for (SymbolId symbol = 0; at(symbol) < chosen_.size(); ++symbol) {
        if (!layout_.places[at(symbol)].empty()) symbols_.push_back(symbol);
    }
    std::ranges::sort(symbols_, {}, [&](SymbolId symbol) { return layout_.places[at(symbol)][0]; });
    // A name that hides a type confuses some compilers.
    for (const SymbolId type : symbols_) {
        for (size_t index = 0; program[type].kind == SymbolKind::Struct && index < symbols_.size(); ++index) {
            if (symbols_[index] == type) continue;
            layout_.conflicts[at(type)].push_back(symbols_[index]);
            layout_.conflicts[at(symbols_[index])].push_back(type);
        }
    }
    for (std::vector<SymbolId>& others : layout_.conflicts) {
        std::sort(others.begin(), others.end());
        others.erase(std::unique(others.begin(), others.end()), others.end());
    }
    listNames(program);

    // Locals come first, so that every function starts with the same letters.
    std::vector<SymbolId> order = symbols_;
    std::stable_sort(order.begin(), order.end(), [&](SymbolId left, SymbolId right) {
        const auto rank = [&](SymbolId symbol) {
            return program[symbol].isGlobal ? std::ssize(layout_.places[at(symbol)]) : INT32_MAX;
        };
        return rank(left) > rank(right);
    });
    layout_.text = std::string(textMargin, ' ') + layout_.text + std::string(textMargin, ' ');
    for (const SymbolId symbol : order) {
        std::vector<bool> isTaken(names_.size());
        for (const SymbolId other : layout_.conflicts[at(symbol)]) {
            if (chosen_[at(other)] != unnamed) isTaken[chosen_[at(other)]] = true;
        }
        apply({{symbol,
                static_cast<Name>(std::find(isTaken.begin(), isTaken.end(), false) - isTaken.begin())}});
    }
}

void NameChooser::listNames(const Program& program) {
    std::string fixed = layout_.text;
    for (const SymbolId symbol : symbols_) {
        for (const size_t place : layout_.places[at(symbol)]) fixed[place] = ' ';
    }
    std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::array<int, 256> counts{};
    for (const char letter : fixed) ++counts.at(static_cast<unsigned char>(letter));
    std::stable_sort(letters.begin(), letters.end(), [&](unsigned char left, unsigned char right) {
        return counts.at(left) > counts.at(right);
    });
    std::set<std::string_view> kept;
    for (const Entity& entity : program.entities) {
        if (entity.keepsName) kept.insert(entity.name);
    }
    for (size_t number = 0; number < letters.size() || names_.size() < symbols_.size(); ++number) {
        std::string name(1, letters[number % letters.size()]);
        if (number >= letters.size()) name += std::to_string(number / letters.size() - 1);
        if (kept.contains(name)) continue;
        letterCount_ += name.size() == 1 ? 1 : 0;
        names_.push_back(std::move(name));
    }
}

std::vector<NameChooser::Change> NameChooser::changesFor(SymbolId symbol, Name name) const {
    const Name own = chosen_[at(symbol)];
    if (name == own) return {};
    std::vector<Change> changes = {{symbol, name}};
    for (const SymbolId other : layout_.conflicts[at(symbol)]) {
        if (chosen_[at(other)] != name) continue;
        const auto hasOwn = [&](SymbolId third) { return third != symbol && chosen_[at(third)] == own; };
        if (own >= letterCount_ || changes.size() > 2 ||
            std::ranges::any_of(layout_.conflicts[at(other)], hasOwn))
            return {};
        changes.push_back({other, own});
    }
    return changes;
}

void NameChooser::countRunsAt(size_t place, int sign) {
    for (const size_t length : runLengths) {
        for (size_t start = place + 1 - length; start <= place; ++start) {
            uint64_t run = 0;
            std::memcpy(&run, layout_.text.data() + start, sizeof run);
            run = (run << (64 - 8 * length) >> 8 | length) * 0x9E3779B97F4A7C15;
            int& count = runCounts_[run >> (64 - runHashBits)];
            distinctRuns_ += (count + sign > 0 ? 1 : 0) - (count > 0 ? 1 : 0);
            count += sign;
        }
    }
}

std::vector<NameChooser::Change> NameChooser::apply(std::vector<Change> changes) {
    for (Change& change : changes) {
        // A longer name is stood in for by a byte of its own.
        const char letter =
            change.name < letterCount_ ? names_[change.name][0] : static_cast<char>(128 + change.name % 128);
        for (const size_t place : layout_.places[at(change.symbol)]) {
            if (!runCounts_.empty()) countRunsAt(place + textMargin, -1);
            layout_.text[place + textMargin] = letter;
            if (!runCounts_.empty()) countRunsAt(place + textMargin, 1);
        }
        std::swap(change.name, chosen_[at(change.symbol)]);
    }
    return changes;
}

size_t NameChooser::choicesFor(SymbolId symbol) const {
    constexpr size_t commonLetters = 10;
    return std::min(letterCount_, std::max(commonLetters, chosen_[at(symbol)]));
}

void NameChooser::makeRepetitive(int sweeps) {
    runCounts_.assign(size_t{1} << runHashBits, 0);
    const std::string whole = std::exchange(layout_.text, std::string(layout_.text.size(), ' '));
    for (size_t place = textMargin; place + textMargin < whole.size(); ++place) {
        countRunsAt(place, -1);
        layout_.text[place] = whole[place];
        countRunsAt(place, 1);
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const SymbolId symbol : symbols_) {
            for (Name name = 0; name < choicesFor(symbol); ++name) {
                const int before = distinctRuns_;
                const std::vector<Change> undo = apply(changesFor(symbol, name));
                if (distinctRuns_ >= before) apply(undo);
            }
        }
    }
    runCounts_.clear();
}

void NameChooser::makeSmallest(const MinifyOptions& options) {
    const std::string_view text =
        std::string_view(layout_.text).substr(textMargin, layout_.text.size() - 2 * textMargin);
    // Packing has a fixed cost too.
    size_t trials = options.searchBytes / (text.size() + 2000);
    size_t best = options.packedSize(text);
    for (bool hasGained = true; std::exchange(hasGained, false);) {
        for (Name name = 0; name < letterCount_; ++name) {
            if (options.isCancelled()) return;
            for (const SymbolId symbol : symbols_) {
                const std::vector<Change> undo =
                    name < choicesFor(symbol) ? apply(changesFor(symbol, name)) : std::vector<Change>();
                if (undo.empty()) continue;
                const size_t size = options.packedSize(text);
                hasGained = hasGained || size < best;
                if (size > best) apply(undo);
                best = std::min(best, size);
                if (trials-- == 0) return;
            }
        }
    }
}

std::string NameChooser::text() const {
    std::vector<const std::string*> nameAt(layout_.text.size());
    for (const SymbolId symbol : symbols_) {
        for (const size_t place : layout_.places[at(symbol)]) nameAt[place] = &names_[chosen_[at(symbol)]];
    }
    std::string result;
    for (size_t place = 0; place + 2 * textMargin < layout_.text.size(); ++place) {
        nameAt[place] ? result += *nameAt[place] : result += layout_.text[place + textMargin];
    }
    return result;
}

}  // namespace raytoy::glsl::minifier
