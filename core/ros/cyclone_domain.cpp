#include "core/ros/cyclone_domain.h"

#include "core/base/numbers.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/socket.h>

#include <filesystem>
#include <format>
#include <map>
#include <set>

namespace wayfront::ros {

namespace {

// A sample may be the largest occupancy grid. Several receiving threads are each stopped by a packet, which
// never comes if their interface has gone.
constexpr std::string_view kCommonConfig = "<Internal><MaxSampleSize>80 "
                                           "MiB</MaxSampleSize>"
                                           "<MultipleReceiveThreads>false</MultipleReceiveThreads></"
                                           "Internal><Tracing><Verbosity>severe</Verbosity></Tracing>";

/// Nodes on this computer often give only its network address, and Cyclone ignores one that is on none of its
/// interfaces. So it is given those too, and its sockets are held instead.
std::string localConfig() {
    constexpr std::size_t kMostInterfaces = 4; // Cyclone's limit.
    std::map<std::string, std::string> addresses{{"lo", "127.0.0.1"}};
    ifaddrs* list = nullptr;
    for (const ifaddrs* each = getifaddrs(&list) == 0 ? list : nullptr;
         each != nullptr && addresses.size() < kMostInterfaces; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            addresses.emplace(each->ifa_name,
                              inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr));
        }
    }
    freeifaddrs(list);
    std::string interfaces;
    for (const auto& [name, address] : addresses) {
        interfaces += std::format("<NetworkInterface address='{}' presence_required='false'/>", address);
    }
    return "<General><Interfaces>" + interfaces +
           "</Interfaces><AllowMulticast>false</AllowMulticast></General>"
           "<Discovery><ParticipantIndex>auto</ParticipantIndex><MaxAutoParticipantIndex>100</"
           "MaxAutoParticipantIndex>"
           "<SPDPInterval>2 s</SPDPInterval><Peers><Peer address='127.0.0.1'/></Peers></Discovery>";
}

std::set<int> internetSockets() {
    std::set<int> sockets;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
        const int socket = parseNumber<int>(entry.path().filename().string()).value_or(-1);
        sockaddr_in address{};
        socklen_t size = sizeof address;
        if (getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size) == 0 &&
            address.sin_family == AF_INET) {
            sockets.insert(socket);
        }
    }
    return sockets;
}

/// Returns whether there are new ones, and all of them now reach only this computer.
bool holdNewSocketsToLoopback(const std::set<int>& old) {
    constexpr std::string_view kLoopback = "lo";
    std::set<int> sockets = internetSockets();
    std::erase_if(sockets, [&old](int socket) { return old.contains(socket); });
    return !sockets.empty() && std::ranges::all_of(sockets, [&](int socket) {
        return setsockopt(socket, SOL_SOCKET, SO_BINDTODEVICE, kLoopback.data(), kLoopback.size()) == 0;
    });
}

} // namespace

dds_return_t checked(dds_return_t result) {
    if (result < 0) {
        throw InputError(wayfront::Text::tr("DDS reports: %1").arg(dds_strretcode(result)));
    }
    return result;
}

CycloneDomain::CycloneDomain(const Settings& settings) {
    std::string config(kCommonConfig);
    if (!settings.usesNetwork) {
        config += localConfig();
    } else if (const char* own = std::getenv("CYCLONEDDS_URI"); own != nullptr && *own != 0) {
        config = own + ("," + config);
    }
    // Cyclone listens on every interface whatever it is told. It opens all its
    // sockets here, and has no reader or writer yet, so that nothing can be sent or read before they are
    // held.
    const std::set<int> old = internetSockets();
    domain_ = checked(dds_create_domain(settings.domain, config.c_str()));
    if (!settings.usesNetwork && !holdNewSocketsToLoopback(old)) {
        dds_delete(domain_);
        throw InputError(
            wayfront::Text::tr("the link cannot be kept to this computer, which takes Linux 5.7 or newer"));
    }
}

} // namespace wayfront::ros
