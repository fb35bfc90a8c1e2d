#include "glsl/minify/printer.h"

#include <fmt/format.h>

#include <cctype>
#include <cmath>
#include <utility>

namespace raytoy::glsl::minifier {
namespace {

bool isWordLetter(char letter) {
    return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

/// The shortest spelling that gives the same float back.
std::string floatText(float value) {
    const std::string shortest = fmt::format("{}", value);
    const size_t mark = std::min(shortest.find('e'), shortest.size());
    const size_t point = std::min(shortest.find('.'), mark);
    std::string digits = replaceAll(shortest.substr(0, mark), ".", "");
    int exponent = (mark < shortest.size() ? std::stoi(shortest.substr(mark + 1)) : 0) -
                   static_cast<int>(digits.size() - point);
    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty()) return "0.";
    for (; digits.back() == '0'; ++exponent) digits.pop_back();
    const int whole = static_cast<int>(digits.size()) + exponent;
    std::string plain = std::string(static_cast<size_t>(std::max(-whole, 0)), '0') + digits +
                        std::string(static_cast<size_t>(std::max(exponent, 0)), '0');
    plain.insert(static_cast<size_t>(std::max(whole, 0)), ".");
    const std::string scientific = fmt::format("{}e{}", digits, exponent);
    return scientific.size() < plain.size() ? scientific : plain;
}

class ExpressionPrinter {
public:
    explicit ExpressionPrinter(const Program& program) : program_(program) {}
    virtual ~ExpressionPrinter() = default;

    /// Adds brackets if the expression binds less tightly than `least`.
    void print(const Expr& expr, int least = 0) {
        const bool needsBrackets = precedenceOf(expr) < least;
        if (needsBrackets) put("(");
        printBare(expr);
        if (needsBrackets) put(")");
    }

    std::string text;

protected:
    void put(std::string_view token) { appendToken(text, token); }
    virtual void name(SymbolId symbol) {
        put(program_[symbol].keepsName ? std::string_view(program_[symbol].name) : "a");
    }

    void printElementType(ValueType type) {
        type.dimensions = 0;
        type.definition == noSymbol ? put(typeName(type)) : name(type.definition);
    }

    void printLengths(const ValueType& type, bool omitsOutermost) {
        for (size_t dimension = type.dimensions; dimension-- > 0; omitsOutermost = false)
            put(omitsOutermost ? "[]" : fmt::format("[{}]", type.lengths.at(dimension)));
    }

    const Program& program_;

private:
    void printBare(const Expr& expr) {
        using enum Expr::Kind;
        const int own = precedenceOf(expr);
        const std::vector<Expr>& operands = expr.operands;
        switch (expr.kind) {
            case Literal: return put(literalText(expr.type.shape.scalar, expr.value));
            case Variable: return name(expr.symbol);
            case Call:
            case BuiltIn:
            case Construct: return printCall(expr);
            case Prefix: put(expr.text); return print(operands[0], own);
            case Assign:
                print(operands[0], own + 1);
                put(expr.text + "=");
                return print(operands[1], own);
            case Comma:
            case Binary:
                print(operands[0], own);
                put(expr.kind == Comma ? std::string_view(",") : expr.text);
                return print(operands[1], expr.kind == Comma ? own : own + 1);
            case Conditional:
                print(operands[0], own + 1);
                put("?");
                print(operands[1]);
                put(":");
                return print(operands[2], own - 1);
            default: return printPostfix(expr);
        }
    }

    void printPostfix(const Expr& expr) {
        print(expr.operands[0], precedenceOf(expr));
        if (expr.kind == Expr::Kind::Index) {
            put("[");
            print(expr.operands[1]);
            return put("]");
        }
        if (expr.kind != Expr::Kind::Postfix) put(".");
        expr.kind == Expr::Kind::Member ? name(expr.symbol) : put(expr.text);
    }

    void printCall(const Expr& call) {
        if (call.kind == Expr::Kind::Construct) {
            printElementType(call.type);
            printLengths(call.type, true);
        } else {
            call.kind == Expr::Kind::Call ? name(call.symbol) : put(call.text);
        }
        put("(");
        for (const Expr& operand : call.operands) {
            if (&operand != call.operands.data()) put(",");
            print(operand, 1);
        }
        put(")");
    }
};

/// Whether an `else` after the block would belong to an `if` inside it.
bool endsInOpenIf(const Block& block) {
    if (block.size() != 1) return false;
    const Stmt& last = block[0];
    if (last.kind == Stmt::Kind::For) return endsInOpenIf(last.body);
    return last.kind == Stmt::Kind::If && (last.other.empty() || endsInOpenIf(last.other));
}

/// Prints a program, and follows its scopes to see which names would hide each other.
class ProgramPrinter : ExpressionPrinter {
public:
    explicit ProgramPrinter(const Program& program)
        : ExpressionPrinter(program), serials_(program.entities.size()), checked_(program.entities.size()) {
        layout_.places.resize(program.entities.size());
        layout_.conflicts.resize(program.entities.size());
    }

    Layout run() {
        printStatements(program_.globals);
        layout_.text = std::move(text);
        return std::move(layout_);
    }

private:
    void addConflict(SymbolId left, SymbolId right) {
        layout_.conflicts[static_cast<size_t>(left)].push_back(right);
        layout_.conflicts[static_cast<size_t>(right)].push_back(left);
    }

    /// An implicit conversion could make a call fit both, unless some parameter differs in more than its
    /// scalar.
    bool canOverload(const Entity& left, const Entity& right) const {
        const auto looksAlike = [&](SymbolId one, SymbolId other) {
            const ValueType& type = program_[one].type;
            ValueType converted = program_[other].type;
            converted.shape.scalar = type.shape.scalar;
            return type == converted;
        };
        return left.kind == SymbolKind::Function && right.kind == SymbolKind::Function && !left.keepsName &&
               !right.keepsName && !std::ranges::equal(left.parts, right.parts, looksAlike);
    }

    void spell(SymbolId symbol) {
        ExpressionPrinter::name(symbol);
        if (!program_[symbol].keepsName)
            layout_.places[static_cast<size_t>(symbol)].push_back(text.size() - 1);
    }

    void name(SymbolId symbol) override {
        spell(symbol);
        if (program_[symbol].kind == SymbolKind::Member) return;
        size_t& checked = checked_[static_cast<size_t>(symbol)];
        for (auto later = inScope_.rbegin();
             later != inScope_.rend() && serials_[static_cast<size_t>(*later)] > checked; ++later) {
            if (!program_[*later].isGlobal) addConflict(symbol, *later);
        }
        checked = declared_;
    }

    void declare(SymbolId symbol) {
        for (size_t index = scopeStart_; index < inScope_.size(); ++index) {
            if (!canOverload(program_[symbol], program_[inScope_[index]]))
                addConflict(symbol, inScope_[index]);
        }
        inScope_.push_back(symbol);
        serials_[static_cast<size_t>(symbol)] = checked_[static_cast<size_t>(symbol)] = ++declared_;
    }

    template <typename Print>
    void inNewScope(const Print& print) {
        const size_t outer = std::exchange(scopeStart_, inScope_.size());
        print();
        inScope_.resize(std::exchange(scopeStart_, outer));
    }

    bool canShareDeclaration(SymbolId first, SymbolId second) const {
        const auto key = [&](SymbolId symbol) {
            const Entity& entity = program_[symbol];
            const ValueType& type = entity.type;
            return std::tie(type.kind, type.shape, type.name, type.definition, entity.qualifiers,
                            entity.isConst);
        };
        return key(first) == key(second) && program_[first].annotation.empty() &&
               program_[second].annotation.empty() &&
               program_[first].qualifiers.find('(') == std::string::npos;
    }

    void printHead(SymbolId symbol) {
        const Entity& entity = program_[symbol];
        if (!entity.annotation.empty() && !text.empty() && !text.ends_with('\n')) put("\n");
        if (entity.isConst) put("const");
        put(entity.qualifiers);
        printElementType(entity.type);
    }

    void printDeclarator(const Stmt& declaration, const Stmt* before, const Stmt* after) {
        const auto shares = [&](const Stmt* other) {
            return other && other->kind == Stmt::Kind::Declare &&
                   canShareDeclaration(declaration.symbol, other->symbol);
        };
        const Entity& entity = program_[declaration.symbol];
        if (!shares(before)) printHead(declaration.symbol);
        spell(declaration.symbol);
        printLengths(entity.type, declaration.value.has_value());
        if (declaration.value) {
            put("=");
            print(*declaration.value, 1);
        }
        declare(declaration.symbol);
        put(shares(after) ? "," : ";");
        if (!entity.annotation.empty()) text += "//" + entity.annotation + "\n";
    }

    void printStatements(const Block& block) {
        for (size_t index = 0; index < block.size(); ++index) {
            if (block[index].kind != Stmt::Kind::Declare) {
                printStatement(block[index]);
                continue;
            }
            printDeclarator(block[index], index > 0 ? &block[index - 1] : nullptr,
                            index + 1 < block.size() ? &block[index + 1] : nullptr);
        }
    }

    void printBody(const Block& block, bool needsBraces = false) {
        needsBraces = needsBraces || block.size() > 1 || (!block.empty() && block[0].symbol != noSymbol);
        if (needsBraces) put("{");
        printStatements(block);
        if (needsBraces || block.empty()) put(needsBraces ? "}" : ";");
    }

    void printValue(std::string_view before, const std::optional<Expr>& value, std::string_view after) {
        put(before);
        if (value) print(*value);
        put(after);
    }

    void printStatement(const Stmt& statement) {
        using enum Stmt::Kind;
        switch (statement.kind) {
            case Return: return printValue("return", statement.value, ";");
            case Case: return printValue(statement.value ? "case" : "default", statement.value, ":");
            case Verbatim: return put(statement.text);
            case Struct: return printStruct(statement.symbol);
            case Function: return printFunction(statement);
            case For: return inNewScope([&] { printFor(statement); });
            case If:
                printValue("if(", statement.value, ")");
                inNewScope([&] {
                    printBody(statement.body, !statement.other.empty() && endsInOpenIf(statement.body));
                });
                if (statement.other.empty()) return;
                put("else");
                return inNewScope([&] { printBody(statement.other); });
            case Do:
                put("do");
                inNewScope([&] { printBody(statement.body); });
                return printValue("while(", statement.value, ");");
            case Switch: printValue("switch(", statement.value, ")"); [[fallthrough]];
            case Scope: return inNewScope([&] { printBody(statement.body, true); });
            default: return printValue(statement.text, statement.value, ";");
        }
    }

    /// The body shares the scope of the counter.
    void printFor(const Stmt& loop) {
        put("for(");
        if (!loop.other.empty() && loop.other[0].kind == Stmt::Kind::Declare) {
            printStatements(loop.other);
        } else {
            for (const Stmt& each : loop.other)
                printValue(&each == loop.other.data() ? "" : ",", each.value, "");
            put(";");
        }
        printValue("", loop.value, ";");
        printValue("", loop.step, ")");
        printBody(loop.body);
    }

    void printStruct(SymbolId type) {
        put("struct");
        spell(type);
        declare(type);
        put("{");
        const std::vector<SymbolId>& members = program_[type].parts;
        for (size_t index = 0; index < members.size(); ++index) {
            if (index == 0 || !canShareDeclaration(members[index - 1], members[index]))
                printHead(members[index]);
            spell(members[index]);
            printLengths(program_[members[index]].type, false);
            put(index + 1 < members.size() && canShareDeclaration(members[index], members[index + 1]) ? ","
                                                                                                      : ";");
            for (size_t earlier = 0; earlier < index; ++earlier)
                addConflict(members[earlier], members[index]);
        }
        put("};");
    }

    void printFunction(const Stmt& function) {
        const Entity& entity = program_[function.symbol];
        printHead(function.symbol);
        printLengths(entity.type, false);
        spell(function.symbol);
        declare(function.symbol);
        put("(");
        inNewScope([&] {
            for (const SymbolId parameter : entity.parts) {
                if (parameter != entity.parts[0]) put(",");
                printHead(parameter);
                spell(parameter);
                printLengths(program_[parameter].type, false);
                declare(parameter);
            }
            put(")");
            printBody(function.body, true);
        });
    }

    Layout layout_;
    /// In the order of their declarations. The innermost scope's begin at `scopeStart_`.
    std::vector<SymbolId> inScope_;
    size_t scopeStart_ = 0;
    /// Declarations are numbered. By symbol: its own number, and the last that was checked for hiding it.
    size_t declared_ = 0;
    std::vector<size_t> serials_;
    std::vector<size_t> checked_;
};

}  // namespace

Layout layOut(const Program& program) {
    return ProgramPrinter(program).run();
}

size_t lengthOf(const Expr& expr, const Program& program) {
    ExpressionPrinter printer(program);
    printer.print(expr);
    return printer.text.size();
}

std::string literalText(Scalar scalar, double value) {
    if (scalar == Scalar::Bool) return value != 0 ? "true" : "false";
    if (scalar == Scalar::Float)
        return (std::signbit(value) ? "-" : "") + floatText(static_cast<float>(std::abs(value)));
    const auto whole = static_cast<int64_t>(value);
    if (scalar == Scalar::Uint) return fmt::format("{}u", whole);
    return whole > INT32_MAX ? fmt::format("0x{:x}", whole) : std::to_string(whole);
}

void appendToken(std::string& text, std::string_view token) {
    if (!text.empty() && !token.empty()) {
        const char last = text.back();
        const bool doublesSign = last == token[0] && (last == '+' || last == '-');
        if (doublesSign || (isWordLetter(last) && isWordLetter(token[0]))) text += ' ';
    }
    text += token;
}

std::string compactText(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) appendToken(text, token.text);
    return text;
}

}  // namespace raytoy::glsl::minifier
