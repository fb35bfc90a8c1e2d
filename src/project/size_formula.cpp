#include "project/size_formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/stated_limits.h"
#include "glsl/lexer.h"

namespace raytoy {
namespace {

using SizeOperator = double (*)(double, double);

/// A function of one argument ignores the second.
const std::map<std::string_view, std::pair<int, SizeOperator>> sizeOperators = {
    {"+", {2, [](double left, double right) { return left + right; }}},
    {"-", {2, [](double left, double right) { return left - right; }}},
    {"*", {2, [](double left, double right) { return left * right; }}},
    {"/", {2, [](double left, double right) { return left / right; }}},
    {"min", {2, [](double left, double right) { return std::min(left, right); }}},
    {"max", {2, [](double left, double right) { return std::max(left, right); }}},
    {"pow", {2, [](double left, double right) { return std::pow(left, right); }}},
    {"floor", {1, [](double left, double) { return std::floor(left); }}},
    {"ceil", {1, [](double left, double) { return std::ceil(left); }}},
    {"round", {1, [](double left, double) { return std::round(left); }}},
    {"abs", {1, [](double left, double) { return std::abs(left); }}},
    {"sqrt", {1, [](double left, double) { return std::sqrt(left); }}},
};

}  // namespace

class SizeFormula::Parser {
public:
    Parser(std::string_view text, const Values& controls) : lexed_(glsl::lex(text)), controls_(controls) {}

    std::vector<Step> run() {
        sum();
        if (next_ < lexed_.tokens.size()) fail("an operator");
        return std::move(steps_);
    }

private:
    std::string_view peek() const { return next_ < lexed_.tokens.size() ? lexed_.tokens[next_].text : ""; }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw Error(fmt::format("needs {} {}", wanted,
                                peek().empty() ? "at its end" : fmt::format("in place of '{}'", peek())));
    }

    bool take(std::string_view text) { return peek() == text && ++next_ > 0; }

    void expect(std::string_view text) {
        if (!take(text)) fail(fmt::format("'{}'", text));
    }

    void addNumber(double number) { steps_.push_back({.value = {"", {number}}}); }
    void addOperator(std::string_view name) { steps_.push_back({sizeOperators.find(name)->first}); }

    void chain(std::string_view first, std::string_view second, void (Parser::*operand)()) {
        (this->*operand)();
        for (std::string_view symbol = peek(); take(first) || take(second); symbol = peek()) {
            (this->*operand)();
            addOperator(symbol);
        }
    }

    void sum() { chain("+", "-", &Parser::product); }
    void product() { chain("*", "/", &Parser::factor); }

    void factor() {
        if (++depth_ > limits::nesting) throw Error("is nested too deeply");
        const std::string_view word = peek();
        if (take("(")) {
            sum();
            expect(")");
        } else if (take("-")) {
            addNumber(0);
            factor();
            addOperator("-");
        } else if (word.size() > 1 && sizeOperators.contains(word)) {
            ++next_;
            expect("(");
            sum();
            sizeOperators.at(word).first == 1 ? addNumber(0) : (expect(","), sum());
            expect(")");
            addOperator(word);
        } else if (const std::optional<double> number = parseNumber(word)) {
            ++next_;
            addNumber(*number);
        } else {
            take("$");
            variable();
        }
        --depth_;
    }

    void variable() {
        const std::string name(peek());
        const bool isSide = name == "WIDTH" || name == "HEIGHT";
        if (!isSide && !controls_.contains(name)) fail("a number, $WIDTH, $HEIGHT or an input");
        steps_.push_back({{}, name, isSide ? TypedValue() : controls_.at(name)});
        ++next_;
    }

    const glsl::Lexed lexed_;
    const Values& controls_;
    size_t next_ = 0;
    int depth_ = 0;
    std::vector<Step> steps_;
};

SizeFormula::SizeFormula(std::string_view text, const Values& controls)
    : steps_(Parser(text, controls).run()) {}

bool SizeFormula::reads(std::string_view control) const {
    return std::ranges::count(steps_, control, &Step::name) > 0;
}

std::string SizeFormula::text(std::string_view width, std::string_view height, const Values& values) const {
    std::vector<std::string> stack;
    for (const Step& step : steps_) {
        if (!step.operation.empty()) {
            const std::string right = stack.back();
            stack.pop_back();
            const bool takesTwo = sizeOperators.at(step.operation).first == 2;
            stack.back() =
                step.operation.size() == 1
                    ? fmt::format("({} {} {})", stack.back(), step.operation, right)
                    : fmt::format("{}({}{})", step.operation, stack.back(), takesTwo ? ", " + right : "");
        } else if (step.value.value.empty()) {
            stack.emplace_back(step.name == "WIDTH" ? width : height);
        } else {
            stack.push_back(
                fmt::format("{:#}", chosenValue(values, step.name, step.value.type, step.value.value)[0]));
        }
    }
    return stack.empty() ? "" : stack.back();
}

std::optional<int> SizeFormula::pixels(Size picture, const Values& values) const {
    if (empty()) return std::nullopt;
    std::vector<double> stack;
    for (const Step& step : steps_) {
        if (!step.operation.empty()) {
            const double right = stack.back();
            stack.pop_back();
            stack.back() = sizeOperators.at(step.operation).second(stack.back(), right);
        } else if (step.value.value.empty()) {
            stack.push_back(step.name == "WIDTH" ? picture.width : picture.height);
        } else {
            stack.push_back(chosenValue(values, step.name, step.value.type, step.value.value)[0]);
        }
    }
    // A side past the limit is refused when the pass is drawn.
    return stack.back() >= 1 ? static_cast<int>(std::min(stack.back(), 1e9)) : 1;
}

}  // namespace raytoy
