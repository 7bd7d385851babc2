#include "ui/window/image_dialog.h"

#include "ui/render/ground.h"
#include "ui/render/raster.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QSlider>

namespace wayfront {

ImageDialog::ImageDialog(QWidget* parent, const QImage& image)
    : QDialog(parent), fullSize_(image.size()), sample_(image), preview_(new QLabel), outcome_(plainLabel()) {
    constexpr int kLargestSample = 1200;
    const int longerSide = std::max(image.width(), image.height());
    if (longerSide > kLargestSample) {
        sample_ = image.scaled(
            fullSize_.scaled(kLargestSample, kLargestSample, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    setWindowTitle(tr("Import image"));
    preview_->setFixedSize(520, 360);
    auto* form = new QFormLayout(this);
    form->addRow(preview_);
    auto* threshold = addField(*form, tr("Threshold"), new QSlider(Qt::Horizontal),
                               tr("Pixels darker than this are walls"));
    threshold->setRange(1, 255);
    threshold->setValue(options_.threshold);
    options_.cellSize = (longerSide + kMaxSide - 1) / kMaxSide;
    auto* cellSize = addField(*form, tr("Cell size"), spinBox(options_.cellSize, kMaxCellPixels, tr(" px")),
                              tr("How many pixels across make one cell"));
    auto* invert = described(new QCheckBox(tr("Light is wall")), tr("Invert"),
                             tr("Swap walls and free cells. Transparent pixels stay free."));
    form->addRow(tr("Invert"), invert);
    form->addRow(tr("Map"), outcome_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    const auto read = [this, threshold, invert, cellSize] {
        options_ = {threshold->value(), invert->isChecked(), cellSize->value()};
        showPreview();
    };
    connect(threshold, &QSlider::valueChanged, this, read);
    connect(cellSize, &QSpinBox::valueChanged, this, read);
    connect(invert, &QCheckBox::toggled, this, read);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

void ImageDialog::showPreview() {
    ImageOptions scaled = options_;
    scaled.cellSize = std::max(1, options_.cellSize * sample_.width() / fullSize_.width());
    const Ground ground(gridFromImage(sample_, scaled));
    View view = View::fitting(ground.grid().size(), preview_->rect());
    view.pixelRatio = devicePixelRatio();
    QPixmap picture(preview_->size() * view.pixelRatio);
    picture.setDevicePixelRatio(view.pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintCells(painter, view, Theme::light(), ground.pyramid(), nullptr, {});
    painter.end();
    preview_->setPixmap(picture);
    const auto cells = [this](int pixels) { return (pixels + options_.cellSize - 1) / options_.cellSize; };
    outcome_->setText(
        tr("%1 columns × %2 rows").arg(cells(fullSize_.width())).arg(cells(fullSize_.height())));
}

} // namespace wayfront
