#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "base/text.h"

namespace raytoy::test {

/// Writes a random fragment shader of exact arithmetic, full of what a minifier can get wrong: hidden names,
/// globals and `out` parameters that calls change, early exits and implicit conversions. No result depends on
/// an order of evaluation that GLSL leaves open.
class RandomProgram {
public:
    explicit RandomProgram(unsigned seed) : random_(seed) {}

    std::string text() {
        std::string all = "#version 330\nout vec4 color;\nstruct Pair { int a; ivec2 v; };\n";
        for (const std::string name : {"g0", "g1", "g2"}) all += fmt::format("int {} = {};\n", name, pick(9));
        for (int index = 0; index < 5; ++index) all += function(index);
        locals_ = {"a", "b"};
        isMain_ = mayWriteGlobals_ = true;
        return all + "void main() {\nint a = int(gl_FragCoord.x), b = int(gl_FragCoord.y);\n" + block(3, 9) +
               "color = vec4(a & 1023, b & 1023, (g0 + g1 * 3) & 1023, 1);\n}\n";
    }

private:
    struct Function {
        std::string name;
        /// The first parameter's, or empty.
        std::string direction;
        bool writesGlobals = false;

        bool isPure() const { return direction.empty() && !writesGlobals; }
    };

    size_t pick(size_t count) { return random_() % count; }
    std::string local() { return locals_[pick(locals_.size())]; }
    std::string target() { return mayWriteGlobals_ && pick(4) == 0 ? fmt::format("g{}", pick(3)) : local(); }

    /// A list in braces is evaluated from left to right, so every compiler makes the same program from a
    /// seed.
    static std::string filled(std::string form, const std::vector<std::string>& parts) {
        for (const std::string& part : parts) {
            if (const size_t place = form.find('@'); place != std::string::npos) form.replace(place, 1, part);
        }
        return form;
    }

    std::string value(int depth) {
        if (depth <= 0 || pick(4) == 0)
            return pick(4) == 0   ? std::to_string(pick(4))
                   : pick(5) == 0 ? fmt::format("g{}", pick(3))
                                  : local();
        const Function* called = functions_.empty() ? nullptr : &functions_[pick(functions_.size())];
        if (called && called->isPure() && pick(4) == 0)
            return filled(called->name + "(@, @)", {value(depth - 1), value(0)});
        if (pick(6) == 0)
            return filled("(@ ? @ : @)", {condition(depth - 1), value(depth - 1), value(depth - 1)});
        constexpr std::array forms = {"(@ + @)",
                                      "(@ - @)",
                                      "(@ * @)",
                                      "(@ ^ @)",
                                      "(@ + -(@))",
                                      "-(@ * @)",
                                      "max(@, @)",
                                      "ivec2(@, @).yx.x",
                                      "Pair(@, ivec2(@)).v[1]",
                                      "int(float(@ & 15) / 2 * 4.0 + (@ & 3))"};
        const char* form = forms.at(pick(forms.size()));
        return filled(form, {value(depth - 1), value(depth - 1)});
    }

    std::string condition(int depth) {
        constexpr std::array forms = {"(@ & 3) < (@ & 3)", "!((@ & 1) == (@ & 1))",
                                      "((@ & 1) == 0 && (@ & 2) == 0)", "(@ > 2 || @ == 1)"};
        const char* form = forms.at(pick(forms.size()));
        return filled(form, {value(depth), value(0)});
    }

    /// It may have a side effect, and then reads nothing that this changes.
    std::string action() {
        const Function* called = functions_.empty() ? nullptr : &functions_[pick(functions_.size())];
        if (pick(8) == 0) return local() + "++";
        if (!called || pick(2) == 0 || (called->writesGlobals && !mayWriteGlobals_)) return value(2);
        return filled(called->name + "(@, @) + @", {called->direction.empty() ? value(1) : local(),
                                                    value(pick(2) == 0 ? 0 : 1), std::to_string(pick(2))});
    }

    std::string declaration(std::vector<std::string>& declared) {
        const std::string name(1, static_cast<char>('a' + pick(7)));
        if (std::ranges::count(declared, name) > 0) return "";
        const std::string text = filled("int @ = @;\n", {name, action()});
        declared.push_back(name);
        locals_.push_back(name);
        return text;
    }

    std::string exit() {
        if (loops_ > 0 && pick(2) == 0) return pick(2) == 0 ? "break;" : "continue;";
        return isMain_ ? "" : "return " + value(1) + ";";
    }

    std::string loop(int depth) {
        ++loops_;
        const std::string text =
            pick(2) == 0 ? filled("for (int i = 0; i < 3; ++i) { @ += i; @ }\n", {local(), scoped(depth)})
                         : filled("{ int i = 2; while (i-- > 0) @ }\n", {scoped(depth)});
        --loops_;
        return text;
    }

    std::string statement(int depth) {
        switch (pick(depth > 0 ? 11 : 5)) {
            case 0: return filled("@ += @;\n", {target(), value(2)});
            case 1: return filled("@ = @;\n", {target(), value(2)});
            case 2: return filled("{ int r = @; @ ^= r; }\n", {action(), target()});
            case 3:
                return filled("{ Pair p = Pair(@, ivec2(1)); p.v.y *= @; @ -= p.a + p.v.y; }\n",
                              {value(1), value(1), target()});
            case 4: return filled("if (@) { @ }\n", {condition(1), exit()});
            case 5: return filled("if (@) @", {condition(1), scoped(depth)});
            case 6: return filled("if ((@) > 1) @ else @", {action(), scoped(depth), scoped(depth)});
            case 7: return loop(depth);
            case 8:
                return filled("switch (@ & 3) { case 0: @ case 1: @ break; default: @ }\n",
                              {value(0), scoped(1), scoped(1), scoped(1)});
            default:
                return replaceAll(
                    filled(pick(2) == 0 ? "if (@) # = @; else # = @;\n" : "# = 2; if (@) # = @;\n",
                           {condition(0), value(1), value(1)}),
                    "#", target());
        }
    }

    std::string scoped(int depth) {
        const size_t outer = locals_.size();
        const std::string text = "{\n" + block(depth - 1, 1 + pick(3), {}) + "}\n";
        locals_.resize(outer);
        return text;
    }

    std::string block(int depth, size_t length, std::vector<std::string> declared = {"a", "b"}) {
        std::string text;
        while (length-- > 0) text += pick(3) == 0 ? declaration(declared) : statement(depth);
        return text;
    }

    std::string function(int index) {
        constexpr std::array directions = {"", "", "inout", "out"};
        const Function made = {fmt::format("f{}", index), directions.at(pick(4)), pick(3) == 0};
        locals_ = {"b"};
        mayWriteGlobals_ = made.writesGlobals;
        std::string body = made.direction == "out" ? "a = " + value(1) + ";\n" : "";
        locals_.emplace_back("a");
        body += block(2, pick(5));
        body += "return " + value(2) + ";\n";
        functions_.push_back(made);
        return fmt::format("int {}({} int a, int b) {{\n{}}}\n", made.name, made.direction, body);
    }

    std::mt19937 random_;
    std::vector<Function> functions_;
    std::vector<std::string> locals_;
    int loops_ = 0;
    bool mayWriteGlobals_ = false;
    bool isMain_ = false;
};

}  // namespace raytoy::test
