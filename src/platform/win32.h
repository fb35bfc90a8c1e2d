#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace raytoy::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes ownership of `handle`. Both NULL and INVALID_HANDLE_VALUE give an empty Handle.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code lastSystemFault() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Lets other programs write, rename and delete a file that raytoy has open.
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace raytoy::platform
