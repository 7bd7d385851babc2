#pragma once

#include "core/grid/inflation.h"
#include "ui/document/document.h"
#include "ui/render/ground.h"

namespace wayfront {

/// Keeps the document's grid ready to draw. The robot's margin is worked out on another thread, and
/// a huge change is taken in a slice at a time.
class ShownGround : public QObject {
    Q_OBJECT

public:
    ShownGround(Activity& activity, const Document& document);

    [[nodiscard]] const Ground& ground() const { return ground_; }

Q_SIGNALS:
    void changed();

private:
    void follow(const Map& map);
    void show(const Grid& grid);
    void catchUp();

    Ground ground_;
    QTimer nextSlice_;
    Inflation inflation_; ///< The job's.
    Job job_;
};

} // namespace wayfront
