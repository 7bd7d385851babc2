#include "tests/ros/sandbox.h"

#include "tests/ros/peer.h"

#include <arpa/inet.h>
#include <sched.h>
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <thread>

namespace wayfront::test {

namespace {

bool inSandbox = false;

bool becomeRootOfNewNamespaces() {
    const std::string user = "0 " + std::to_string(geteuid()) + " 1";
    const std::string group = "0 " + std::to_string(getegid()) + " 1";
    return unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 &&
           (std::ofstream("/proc/self/setgroups") << "deny").flush() &&
           (std::ofstream("/proc/self/uid_map") << user).flush() &&
           (std::ofstream("/proc/self/gid_map") << group).flush();
}

/// Whether a datagram to that port of the other computer is taken, rather than refused.
bool isPortOpen(int port) {
    const int probe = socket(AF_INET, SOCK_DGRAM, 0);
    const sockaddr_in address{AF_INET, htons(port), {inet_addr("10.77.0.1")}, {}};
    char byte = 0;
    const bool isSent = connect(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                        send(probe, &byte, 1, 0) == 1;
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    const bool isRefused = isSent && recv(probe, &byte, 1, MSG_DONTWAIT) < 0 && errno == ECONNREFUSED;
    close(probe);
    return !isRefused;
}

} // namespace

void enterSandbox() {
    qputenv("PATH", qgetenv("PATH") + ":/usr/sbin:/sbin");
    qunsetenv("ROS_DOMAIN_ID");
    qunsetenv("CYCLONEDDS_URI");
    inSandbox = (unshare(CLONE_NEWNET) == 0 || becomeRootOfNewNamespaces()) && ip("link set lo up");
}

bool isInSandbox() {
    return inSandbox;
}

bool ip(const QString& arguments) {
    return QProcess::execute("ip", QProcess::splitCommand(arguments)) == 0;
}

int runStranger() {
    std::cout << "ready\n" << std::flush;
    std::string order;
    std::getline(std::cin, order);
    if (!inSandbox || !ip("addr add 10.77.0.2/24 dev far") || !ip("link set far up") ||
        !ip("route add default dev far")) {
        return 1;
    }
    // First, since a computer soon tires of refusing.
    const bool isOpen = isPortOpen(7410) || isPortOpen(7411);
    Peer peer("10.77.0.1");
    const auto hasItsPlan = [&peer] {
        return peer.plan() && !peer.plan()->empty() && peer.plan()->back().position.x > 2.9;
    };
    for (int round = 0; round < (order == "patient" ? 300 : 40) && !hasItsPlan(); ++round) {
        peer.sendGoal({{3, 1}});
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    std::cout << (peer.plan() ? "read a plan" : "read nothing") << (hasItsPlan() ? ", to its own goal" : "");
    std::cout << (isOpen ? ", a port is open" : ", the ports are closed");
    return 0;
}

} // namespace wayfront::test
