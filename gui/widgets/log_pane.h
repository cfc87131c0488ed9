#pragma once

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace atlas::gui {

class Label;
class TextView;

/// A titled, searchable log.
class LogPane : public QWidget {
    Q_OBJECT
public:
    explicit LogPane(const QString& title, QWidget* parent = nullptr);

    TextView& view() { return *view_; }
    /// `whenEmpty` says why there is nothing to read.
    void showLog(const QString& text, const QString& whenEmpty);
    void focusSearch();

private:
    void markMatches();
    void step(int direction);

    TextView* view_;
    QLineEdit* search_;
    Label* position_;
    QTimer remark_;
};

} // namespace atlas::gui
