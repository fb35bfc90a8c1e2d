#include <fcntl.h>
#include <sys/socket.h>

#include "platform/descriptor.h"

namespace raytoy::platform {

std::array<Descriptor, 2> makeSocketPair() {
    int ends[2] = {};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return {Descriptor(), Descriptor()};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace raytoy::platform
