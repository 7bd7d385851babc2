#pragma once

#include "ui/document/document.h"

class QWidget;

namespace wayfront {

// Each asks what it needs, and then writes files for the open map and one planner.

void exportTrace(QWidget& window, Activity& activity, const Document& document, const SearchOptions& options);
void exportWorksheets(QWidget& window, Activity& activity, const Document& document,
                      const SearchOptions& options);

} // namespace wayfront
