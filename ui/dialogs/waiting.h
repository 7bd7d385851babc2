#pragma once

#include "ui/document/job.h"

class QWidget;

namespace wayfront {

/// Runs `work` on another thread while the window takes no input, with progress and Cancel if it
/// is slow. Returns whether it finished. The work may refer to the caller's locals.
bool waitFor(QWidget* parent, Activity& activity, const QString& label,
             const std::function<void(Progress&)>& work);

} // namespace wayfront
