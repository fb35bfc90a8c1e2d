#pragma once

#include <new>

#include "base/diagnostic.h"

namespace raytoy {

/// Runs `work` and returns any exception as diagnostics, for callers that must survive a failure.
template <typename Work>
Diagnostics attempt(Work work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.diagnostics();
    } catch (const std::bad_alloc&) {
        return {errorAt({}, "there is not enough memory")};
    } catch (const std::exception& fault) {
        return {errorAt({}, fault.what())};
    }
}

}  // namespace raytoy
