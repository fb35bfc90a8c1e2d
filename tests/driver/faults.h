#pragma once

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

/// A library that is preloaded into raytoy, and makes its driver and its window system misbehave on request.
/// Each fault is an environment variable; docs/drivers.md lists them. What it observes goes to standard
/// error.
namespace faulty {

inline std::optional<std::string> fault(const char* name) {
    const char* value = std::getenv((std::string("FAULT_") + name).c_str());
    return value ? std::optional<std::string>(value) : std::nullopt;
}

inline int faultNumber(const char* name) {
    return std::stoi(fault(name).value_or("0"));
}

inline void observe(const std::string& text) {
    std::fprintf(stderr, "driver: %s\n", text.c_str());
}

/// The function that this library hides.
template <typename Function>
Function* hidden(Function* /*own*/, const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// The calling thread's context, by its number in the order of creation; zero for none.
int currentContext();
/// Whether the calling thread's context is one that a reset has ended.
bool isLost();

using GlFunction = void (*)();
/// This library's version of an OpenGL function, or else `function`.
GlFunction wrapGl(const std::string& name, GlFunction function);

}  // namespace faulty
