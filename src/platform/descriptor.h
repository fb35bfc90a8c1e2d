#pragma once

#include <unistd.h>

#include <array>
#include <utility>

namespace raytoy::platform {

/// Owns a POSIX file descriptor. A negative number means none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// Creates two connected sockets that children do not inherit. On failure both are empty and errno is set.
/// Unlike a pipe, a socket can be written without the risk of SIGPIPE.
std::array<Descriptor, 2> makeSocketPair();

}  // namespace raytoy::platform
