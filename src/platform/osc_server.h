#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace raytoy::platform {

struct OscMessage {
    std::string address;
    /// Its arguments of every numeric type, true and false among them, and its last string.
    std::vector<double> numbers;
    std::string text;
};

/// Receives Open Sound Control over UDP. A packet that is malformed is dropped.
class OscServer {
public:
    /// `address` is `PORT`, which listens on loopback, or `HOST:PORT`. `listener` runs on the server's
    /// thread. Throws an Error if the address is wrong or taken.
    OscServer(const std::string& address, std::function<void(const OscMessage&)> listener);
    ~OscServer();

    /// As `HOST:PORT`.
    const std::string& address() const { return address_; }

private:
    class Receiver;

    std::string address_;
    std::unique_ptr<Receiver> receiver_;
};

}  // namespace raytoy::platform
