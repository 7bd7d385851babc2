#pragma once

#include "core/ros/settings.h"

#include <dds/dds.h>

namespace wayfront::ros {

/// Throws an InputError that names the cause if `result` is an error, and otherwise returns it.
dds_return_t checked(dds_return_t result);

/// A DDS domain, and with it all that is made in it. Unless the settings allow the network, it can neither
/// reach another computer nor be reached from one.
class CycloneDomain {
public:
    /// Throws an InputError.
    explicit CycloneDomain(const Settings& settings);
    CycloneDomain(const CycloneDomain&) = delete;
    CycloneDomain& operator=(const CycloneDomain&) = delete;
    ~CycloneDomain() { dds_delete(domain_); }

private:
    dds_entity_t domain_ = 0;
};

} // namespace wayfront::ros
