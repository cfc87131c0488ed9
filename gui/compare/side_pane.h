#pragma once

#include "gui/compare/sheet.h"

#include <QWidget>

class QComboBox;

namespace atlas::gui {

class Glyph;
class Label;
class MarkedView;

/// What one side of a comparison says about the selected test. Among more than two, the side can be chosen.
class SidePane : public QWidget {
    Q_OBJECT
public:
    explicit SidePane(const QString& objectName);

    MarkedView& view() { return *text_; }
    void offerSides(const QStringList& sides);
    int side() const;
    void setSide(int side);
    /// The line above the text. Null while no test is selected.
    void showOutcome(const SheetCell* cell);

signals:
    void sideChosen();

private:
    Label* title_;
    QComboBox* sides_;
    Glyph* glyph_;
    Label* outcome_;
    Label* known_;
    MarkedView* text_;
};

} // namespace atlas::gui
