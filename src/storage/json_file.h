#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace raytoy::storage {

/// A JSON object on disk that has a version. Whatever is wrong with the file is an Error that names it, and
/// the file stays as it is.
class JsonFile {
public:
    /// `version` is the newest that is known.
    JsonFile(Path path, int version) : path_(std::move(path)), version_(version) {}

    /// A missing file reads as an object with just version 1. A JSON exception from `use` means damage.
    void read(const std::function<void(nlohmann::json&)>& use) const;
    /// Writes what `edit` makes of the file as it is now, while other raytoys wait their turn.
    void change(const std::function<void(nlohmann::json&)>& edit) const;

    /// The member `name`, which is made if it is missing and has to be an object.
    nlohmann::json& objectIn(nlohmann::json& parent, const std::string& name) const;
    [[noreturn]] void reportDamage(std::string_view cause) const;

private:
    nlohmann::json parse() const;

    Path path_;
    int version_;
};

}  // namespace raytoy::storage
