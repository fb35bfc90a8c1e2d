#pragma once

#include <ctime>

#include "base/text.h"

/// The functions that each operating system implements for system.h.
namespace raytoy::platform {

/// The running program, with symbolic links followed.
Path programPath();

std::tm toLocalCalendar(std::time_t time);

/// Makes timed waits end within a millisecond, where they would otherwise end on a tick of 15.6 ms.
void requestFineTimers();
/// Windows stays in a loop of its own while a window is moved or resized. This has that loop call `callback`
/// a hundred times a second, until it is called with null. Other systems have no such loop.
void callDuringModalLoop(void (*callback)());

}  // namespace raytoy::platform
