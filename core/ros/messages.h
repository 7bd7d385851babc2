#pragma once

#include "core/grid/map.h"
#include "core/ros/settings.h"

#include <boost/qvm/quat.hpp>
#include <boost/qvm/quat_operations.hpp>
#include <boost/qvm/quat_vec_operations.hpp>
#include <boost/qvm/vec.hpp>
#include <boost/qvm/vec_operations.hpp>

namespace wayfront::ros {

// Messages as they arrive, which may hold anything. They refer to the link's memory.

using Vector3 = boost::qvm::vec<double, 3>;
using Rotation = boost::qvm::quat<double>; ///< w, x, y, z.

/// Where one frame lies in another.
struct Transform {
    Vector3 shift{};
    Rotation turn{{1, 0, 0, 0}};

    friend Vector3 operator*(const Transform& outer, const Vector3& point) {
        return (outer.turn * point) + outer.shift;
    }
    friend Transform operator*(const Transform& outer, const Transform& inner) {
        return {outer * inner.shift, outer.turn * inner.turn};
    }

    [[nodiscard]] Transform inverse() const { return {conjugate(turn) * -shift, conjugate(turn)}; }
    /// Seen from above.
    [[nodiscard]] Pose pose() const {
        const Vector3 ahead = turn * Vector3{{1, 0, 0}};
        return {{shift.a[0], shift.a[1]}, std::atan2(ahead.a[1], ahead.a[0])};
    }
    /// With a rotation of unit length, which one of all zeros becomes too. Empty if a number is not finite.
    [[nodiscard]] std::optional<Transform> checked() const {
        if (const double size = mag(shift) + mag(turn); std::isnan(size) || size > 1e9) {
            return std::nullopt;
        }
        return mag(turn) < 1e-6 ? Transform{shift} : Transform{shift, normalized(turn)};
    }
};

struct Header {
    double stamp = 0; ///< In seconds; 0 for none.
    std::string_view frame{};
};

struct GridMessage {
    Header header;
    float resolution;
    std::uint32_t width;
    std::uint32_t height;
    Transform origin;
    std::span<const std::uint8_t> occupancy; ///< From the lowest y up.
};

struct ScanMessage {
    Header header;
    float firstAngle;
    float angleStep;
    float leastRange;
    float mostRange;
    std::span<const float> ranges;
};

/// Each may throw an InputError, which says what is wrong with the message.
class Listener {
public:
    virtual ~Listener() = default;

    virtual void takeMap(const GridMessage& grid) = 0;
    virtual void takeTransform(const Header& parent, std::string_view child, const Transform& transform,
                               bool isStatic) = 0;
    virtual void takeInitialPose(const Header& header, const Transform& pose) = 0;
    virtual void takeGoal(const Header& header, const Transform& pose) = 0;
    virtual void takeScan(const ScanMessage& scan) = 0;
    virtual void takeClock(double seconds) = 0;
};

} // namespace wayfront::ros
