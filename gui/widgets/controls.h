#pragma once

#include <QBoxLayout>

#include <functional>

class QAction;
class QLineEdit;
class QPushButton;
class QSplitter;
class QToolButton;

namespace atlas::gui {

/// Stands for free space among the widgets of a row or a column.
constexpr QWidget* stretch = nullptr;

QHBoxLayout* row(const QList<QWidget*>& widgets, int spacing = 6);
QVBoxLayout* column(const QList<QWidget*>& widgets, int spacing = 0);
/// A widget around a layout.
QWidget* boxed(QLayout* layout, const QMargins& margins = {});
/// A row of controls above a view, with a hairline below.
QWidget* bar(const QList<QWidget*>& widgets);
QWidget* hairline(Qt::Orientation orientation = Qt::Horizontal);
/// Gives a widget the background of content rather than that of the window's frame.
QWidget* onPaper(QWidget* widget);

/// Its position returns at the next start, under `name`.
QSplitter* splitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& panes,
                    const QList<int>& shares);

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Shows only its icon; `text` is its tool tip and accessible name.
QToolButton* iconButton(const QString& iconName, const QString& text, std::function<void()> clicked = {});
QPushButton* pushButton(const QString& text, std::function<void()> clicked);
QLineEdit* searchField(const QString& purpose);
/// Gives a field the focus, so that typing replaces its text.
void startTyping(QLineEdit& field);

} // namespace atlas::gui
