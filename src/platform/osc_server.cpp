#include "platform/osc_server.h"

#include <fmt/format.h>
#include <ip/TimerListener.h>
#include <ip/UdpSocket.h>
#include <osc/OscPacketListener.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "base/attempt.h"
#include "base/text.h"
#include "platform/thread.h"

namespace raytoy::platform {
namespace {

/// oscpack takes a name that it cannot look up for "every interface", so only plain numbers get through.
IpEndpointName endpointOf(const std::string& address) {
    const size_t colon = address.rfind(':');
    const std::string host = colon == std::string::npos ? "localhost" : address.substr(0, colon);
    const std::string numbers = host == "localhost" ? "127.0.0.1" : host;
    std::vector<int> parts;
    for (const std::string_view part : split(numbers, '.')) parts.push_back(parseInteger(part).value_or(-1));
    const int port = parseInteger(trim(std::string_view(address).substr(colon + 1))).value_or(0);
    const auto isByte = [](int part) { return part >= 0 && part < 256; };
    if (parts.size() != 4 || !std::ranges::all_of(parts, isByte) || parts[0] == 255 || port < 1 ||
        port > 65535)
        throw Error(fmt::format("\"{}\" is no address for OSC; write it like 9000 or 0.0.0.0:9000", address));
    return {parts[0], parts[1], parts[2], parts[3], port};
}

}  // namespace

class OscServer::Receiver : osc::OscPacketListener, TimerListener {
public:
    Receiver(const IpEndpointName& endpoint, std::function<void(const OscMessage&)> listener)
        : listener_(std::move(listener)), socket_(endpoint) {
        loop_.AttachSocketListener(&socket_, this);
        // oscpack's own way to end the loop from another thread is lost if it comes before the loop starts.
        loop_.AttachPeriodicTimerListener(100, this);
        thread_.emplace([this] { attempt([this] { loop_.Run(); }); });
    }
    Receiver(const Receiver&) = delete;
    Receiver& operator=(const Receiver&) = delete;
    ~Receiver() override { closing_ = true; }

private:
    void TimerExpired() override {
        if (closing_) loop_.Break();
    }

    void ProcessPacket(const char* data, int size, const IpEndpointName& sender) override {
        attempt([&] { OscPacketListener::ProcessPacket(data, size, sender); });
    }

    void ProcessMessage(const osc::ReceivedMessage& received, const IpEndpointName& /*sender*/) override {
        OscMessage message{received.AddressPattern()};
        for (auto each = received.ArgumentsBegin(); each != received.ArgumentsEnd(); ++each) {
            if (each->IsFloat()) message.numbers.push_back(each->AsFloat());
            if (each->IsDouble()) message.numbers.push_back(each->AsDouble());
            if (each->IsInt32()) message.numbers.push_back(each->AsInt32());
            if (each->IsInt64()) message.numbers.push_back(static_cast<double>(each->AsInt64()));
            if (each->IsBool()) message.numbers.push_back(each->AsBool() ? 1 : 0);
            if (each->IsString()) message.text = each->AsString();
        }
        listener_(message);
    }

    std::function<void(const OscMessage&)> listener_;
    UdpReceiveSocket socket_;
    SocketReceiveMultiplexer loop_;
    std::atomic<bool> closing_ = false;
    std::optional<Thread> thread_;
};

OscServer::OscServer(const std::string& address, std::function<void(const OscMessage&)> listener) {
    const IpEndpointName endpoint = endpointOf(address);
    std::array<char, IpEndpointName::ADDRESS_AND_PORT_STRING_LENGTH> text{};
    endpoint.AddressAndPortAsString(text.data());
    address_ = text.data();
    if (!attempt([&] { receiver_ = std::make_unique<Receiver>(endpoint, std::move(listener)); }).empty()) {
        throw Error(fmt::format(
            "cannot listen for OSC on {}: the port is taken, or the address is not this machine's",
            address_));
    }
}

OscServer::~OscServer() = default;

}  // namespace raytoy::platform
