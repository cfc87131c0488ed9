#pragma once

#include "gui/compare/comparison.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace atlas::gui {

class Label;

/// Chooses what to compare: the installs, or two reports among the earlier runs and any TRX file.
class SidePickers : public QWidget {
    Q_OBJECT
public:
    SidePickers(const Session& session, Comparison& comparison);

    /// One file alone becomes the first side that is not set.
    void compareFiles(const QString& baseline, const QString& candidate);
    /// Asks for the first side that is not set.
    void askForFile();
    /// The last two on the same install that were both whole, or both partial and of one size.
    bool canCompareLastTwoRuns() const;
    void compareLastTwoRuns();

private:
    QWidget* createPickers();
    void refresh();
    void refreshPickers();
    void pick(int side, int item);
    void setSide(int side, const Side& source);

    const Session& session_;
    Comparison& comparison_;
    std::vector<Side> offered_;
    std::array<QComboBox*, 2> pickers_{};
    QToolButton* installs_;
    QToolButton* reports_;
    QToolButton* lastTwo_;
    Label* facts_;
    QWidget* reportPickers_;
};

} // namespace atlas::gui
