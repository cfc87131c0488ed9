#include "gui/compare/side_pane.h"

#include "core/base/text.h"
#include "gui/compare/compare_model.h"
#include "gui/compare/marked_text.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

#include <QComboBox>

namespace atlas::gui {

SidePane::SidePane(const QString& objectName)
    : title_(Label::heading({})), sides_(new QComboBox), glyph_(new Glyph(16)), outcome_(new Label),
      known_(new Label({}, Tone::Violet)), text_(new MarkedView(QString())) {
    setObjectName(objectName);
    sides_->setAccessibleName(tr("Install to show"));
    sides_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    known_->setObjectName(objectName + "Known");
    known_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* heading = row({title_, sides_, glyph_, outcome_, known_}, 8);
    heading->setStretchFactor(known_, 1);
    setLayout(column({bar({boxed(heading)}), text_}));
    connect(sides_, &QComboBox::activated, this, &SidePane::sideChosen);
    connect(sides_, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        title_->setText(name);
        text_->setAccessibleName(name);
    });
}

void SidePane::offerSides(const QStringList& sides) {
    sides_->clear();
    sides_->addItems(sides);
    sides_->setVisible(sides.size() > 2);
    title_->setVisible(sides.size() <= 2);
}

int SidePane::side() const {
    return sides_->currentIndex();
}

void SidePane::setSide(int side) {
    sides_->setCurrentIndex(side);
}

void SidePane::showOutcome(const SheetCell* cell) {
    const Look look = cell != nullptr ? CompareModel::lookOf(*cell) : Look();
    glyph_->set(look.iconName, look.tone);
    outcome_->setText(look.name);
    const bool isKnown = cell != nullptr && !cell->known.isEmpty();
    known_->setText(isKnown ? tr("Known: %1").arg(visibleLine(cell->known.left(500))) : QString());
    known_->setToolTip(isKnown ? Wording::plainTip(cell->known) : QString());
}

} // namespace atlas::gui
