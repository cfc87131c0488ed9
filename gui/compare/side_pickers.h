#pragma once

#include "gui/compare/comparison.h"

#include <QWidget>

class QComboBox;

namespace atlas::gui {

/// Chooses a comparison's two sides, among the installs, the earlier runs and any TRX file.
class SidePickers : public QWidget {
    Q_OBJECT
public:
    SidePickers(const Session& session, Comparison& comparison);

    /// One file alone becomes the first side that is not set.
    void compareFiles(const QString& baseline, const QString& candidate);
    /// Asks for the first side that is not set.
    void askForFile();
    /// Needs two earlier runs.
    void compareLastTwoRuns();

private:
    void refresh();
    void pick(int side, int item);
    void setSide(int side, const Side& source);

    const Session& session_;
    Comparison& comparison_;
    std::vector<Side> offered_;
    std::array<QComboBox*, 2> pickers_{};
};

} // namespace atlas::gui
