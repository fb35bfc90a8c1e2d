#pragma once

#include <functional>

#include "model/settings.h"

namespace raytoy::storage {

/// The defaults if there is no file. A damaged file, or one from a newer raytoy, is an Error.
Settings readSettings();

/// Applies `change` to the file as it is now, under a lock, and returns the result. Throws as above,
/// leaving the file as it is.
Settings changeSettings(const std::function<void(Settings&)>& change);

}  // namespace raytoy::storage
