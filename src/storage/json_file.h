#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace raytoy::storage {

/// A versioned JSON object on disk. Any problem with it throws an Error that names it, and leaves it
/// unchanged.
class JsonFile {
public:
    /// `version` is the newest format version that this raytoy can read.
    JsonFile(Path path, int version) : path_(std::move(path)), version_(version) {}

    /// Calls `use` with the contents, or with `{"version": 1}` if the file is missing. A JSON exception from
    /// `use` is reported as damage.
    void read(const std::function<void(nlohmann::json&)>& use) const;
    /// Reads, edits and writes the file under a lock, so that two raytoys do not lose each other's changes.
    void change(const std::function<void(nlohmann::json&)>& edit) const;

    /// Returns the member `name`, which must be an object, and creates it if it is missing.
    nlohmann::json& objectIn(nlohmann::json& parent, const std::string& name) const;
    [[noreturn]] void reportDamage(std::string_view cause) const;

private:
    nlohmann::json parse() const;

    Path path_;
    int version_;
};

}  // namespace raytoy::storage
