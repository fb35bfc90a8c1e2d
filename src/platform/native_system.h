#pragma once

#include <ctime>

#include "base/text.h"

/// The functions that each operating system implements for system.h.
namespace raytoy::platform {

/// The running program, with symbolic links followed.
Path programPath();

std::tm toLocalCalendar(std::time_t time);

}  // namespace raytoy::platform
