#include "storage/values_json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/diagnostic.h"

namespace raytoy::storage {

nlohmann::json encodeValues(const Values& values) {
    nlohmann::json stored = nlohmann::json::object();
    for (const auto& [name, setting] : values) {
        if (!std::ranges::all_of(setting.value, [](double number) { return std::isfinite(number); })) {
            throw Error("cannot save " + name + ", which is not a finite number");
        }
        stored[name] = {{"type", setting.type}, {"value", setting.value}};
    }
    return stored;
}

Values decodeValues(const nlohmann::json& stored) {
    Values values;
    for (const auto& entry : stored.items()) {
        values[entry.key()] = {entry.value().at("type").get<std::string>(),
                               entry.value().at("value").get<Value>()};
    }
    return values;
}

}  // namespace raytoy::storage
