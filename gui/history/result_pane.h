#pragma once

#include "core/history/trends.h"

#include <QWidget>

namespace atlas::gui {

class Glyph;
class Label;
class TextView;

/// A place in a lane: indices into Trends::runs and Trends::installs.
struct Spot {
    int run = -1;
    int install = 0;
    bool operator==(const Spot&) const = default;
};

/// One recorded result with its message, or one run on one install with its failures.
class ResultPane : public QWidget {
    Q_OBJECT
public:
    ResultPane();

    /// The date, in the user's zone and language.
    static QString dateOf(const RecordedRun& run);

    /// Scenario -1 stands for the whole run.
    void showResult(const Trends& trends, int scenario, Spot spot);

private:
    void showScenario(const Trends& trends, const TrendSeries& series, int run);
    void showRun(const RecordedRun& run, const QString& install);
    static QString messageOf(const RecordedResult& result);

    Glyph* glyph_;
    Label* title_;
    Label* facts_;
    TextView* text_;
};

} // namespace atlas::gui
