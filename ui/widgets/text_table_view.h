#pragma once

#include "core/formats/text_table.h"

#include <QTableWidget>

namespace wayfront {

/// Makes a table read-only and compact, with one whole row selected at a time.
void makeRowList(QTableView& table);

/// A TextTable as a row list, with an optional bar behind any cell.
class TextTableView : public QTableWidget {
public:
    TextTableView();

    void setTable(const TextTable& table);
    /// `share` of the cell's width, from 0 to 1.
    void setBar(int row, int column, double share);
};

} // namespace wayfront
