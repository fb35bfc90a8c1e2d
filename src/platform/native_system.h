#pragma once

#include <ctime>

#include "base/text.h"

/// What each system supplies to the shared part of system.h.
namespace raytoy::platform {

/// The running program, with symbolic links followed.
Path programPath();

std::tm toLocalCalendar(std::time_t time);

}  // namespace raytoy::platform
