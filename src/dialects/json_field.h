#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "dialects/json_text.h"

namespace raytoy::dialects {

/// A value of the document that knows its way from the top, for messages. One that is missing reads as empty.
class Field {
public:
    /// With `lines`, which must outlive the field, messages name the line too.
    Field(const nlohmann::json& value, std::string file, const JsonLines* lines = nullptr)
        : value_(&value), place_{std::move(file)}, lines_(lines) {}

    [[noreturn]] void fail(std::string_view fault) const {
        throw Error(place_, fmt::format("{} {}",
                                        !way_.empty() ? way_
                                        : lines_      ? "the header"
                                                      : "the export",
                                        fault));
    }

    /// Of a missing value, that of the object around it.
    const SourceLocation& place() const { return place_; }
    const nlohmann::json& json() const { return *value_; }
    bool isMissing() const { return value_->is_null(); }

    Field operator[](const std::string& key) const {
        static const nlohmann::json missing;
        expect(value_->is_object(), "an object");
        const auto found = value_->find(key);
        return inner(found == value_->end() ? missing : *found, way_.empty() ? key : way_ + "." + key);
    }

    /// The two forms differ in some of their keys.
    Field either(const std::string& key, const std::string& otherKey) const {
        return (*this)[(*this)[key].isMissing() ? otherKey : key];
    }

    std::vector<Field> items() const {
        expect(value_->is_array(), "an array");
        std::vector<Field> fields;
        for (const nlohmann::json& item : *value_)
            fields.push_back(inner(item, fmt::format("{}[{}]", way_, fields.size())));
        return fields;
    }

    std::string text() const {
        expect(value_->is_string(), "a string");
        return isMissing() ? std::string() : value_->get<std::string>();
    }

    /// Ids, channels and flags come with and without quotes.
    std::string word() const { return value_->is_number() || value_->is_boolean() ? value_->dump() : text(); }

private:
    Field inner(const nlohmann::json& value, std::string way) const {
        Field field = *this;
        field.value_ = &value;
        if (lines_ && lines_->contains(way)) field.place_.line = lines_->at(way);
        field.way_ = std::move(way);
        return field;
    }

    void expect(bool holds, std::string_view kind) const {
        if (!holds && !isMissing())
            fail(fmt::format("must be {}, but is of type {}", kind, value_->type_name()));
    }

    const nlohmann::json* value_;
    SourceLocation place_;
    const JsonLines* lines_;
    std::string way_;
};

}  // namespace raytoy::dialects
