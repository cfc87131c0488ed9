#pragma once

#include "core/results/report.h"

#include <QWidget>

namespace atlas::gui {

class Glyph;
class Label;
class TextView;

/// What one side of a comparison says about the selected test.
class SidePane : public QWidget {
    Q_OBJECT
public:
    explicit SidePane(const QString& title);

    TextView& view() { return *text_; }
    /// `known` is why that result is an accepted divergence, if it is one.
    void showResult(const std::optional<TestResult>& result, const QString& known);
    void clear();

private:
    Glyph* glyph_;
    Label* outcome_;
    TextView* text_;
};

} // namespace atlas::gui
