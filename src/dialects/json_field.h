#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace raytoy::dialects {

/// A value of the document that knows its way from the top, for messages. One that is missing reads as empty.
class Field {
public:
    Field(const nlohmann::json& value, std::string file, std::string way = {})
        : value_(&value), file_(std::move(file)), way_(std::move(way)) {}

    [[noreturn]] void fail(std::string_view fault) const {
        throw Error({file_}, fmt::format("{} {}", way_.empty() ? "the export" : way_, fault));
    }

    bool isMissing() const { return value_->is_null(); }

    Field operator[](const std::string& key) const {
        static const nlohmann::json missing;
        expect(value_->is_object(), "an object");
        const auto found = value_->find(key);
        return {found == value_->end() ? missing : *found, file_, way_.empty() ? key : way_ + "." + key};
    }

    /// The two forms differ in some of their keys.
    Field either(const std::string& key, const std::string& otherKey) const {
        return (*this)[(*this)[key].isMissing() ? otherKey : key];
    }

    std::vector<Field> items() const {
        expect(value_->is_array(), "an array");
        std::vector<Field> fields;
        for (const nlohmann::json& item : *value_)
            fields.emplace_back(item, file_, fmt::format("{}[{}]", way_, fields.size()));
        return fields;
    }

    std::string text() const {
        expect(value_->is_string(), "a string");
        return isMissing() ? std::string() : value_->get<std::string>();
    }

    /// Ids, channels and flags come with and without quotes.
    std::string word() const { return value_->is_number() || value_->is_boolean() ? value_->dump() : text(); }

private:
    void expect(bool holds, std::string_view kind) const {
        if (!holds && !isMissing())
            fail(fmt::format("must be {}, but is of type {}", kind, value_->type_name()));
    }

    const nlohmann::json* value_;
    std::string file_;
    std::string way_;
};

}  // namespace raytoy::dialects
