#pragma once

#include "ui/io/image_map.h"

#include <QDialog>

class QLabel;

namespace wayfront {

/// Asks how a picture should become a map, and shows the outcome as the answers change.
class ImageDialog : public QDialog {
    Q_OBJECT

public:
    ImageDialog(QWidget* parent, const QImage& image);

    [[nodiscard]] const ImageOptions& options() const { return options_; }

private:
    void showPreview();

    QSize fullSize_;
    QImage sample_; ///< Small enough to convert at every change.
    ImageOptions options_;
    QLabel* preview_;
    QLabel* outcome_;
};

} // namespace wayfront
