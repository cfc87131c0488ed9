#pragma once

#include "core/project/source_link.h"
#include "gui/style/theme.h"

#include <QPlainTextEdit>

namespace atlas::gui {

/// A window that knows where sources are. Only what it finds is a link in its text views.
class SourceFinder {
public:
    virtual ~SourceFinder() = default;
    virtual bool hasSource(const QString& recorded) const = 0;
};

/// Read-only text from scenarios, servers and compilers. It is never markup, and is cut in the middle
/// past a size that lays out at once. Source locations in it are links, for a click or Enter.
class TextView : public QPlainTextEdit {
    Q_OBJECT
public:
    struct Section {
        QString title;
        QString text; ///< A section without any is left out.
        Tone tone = Tone::Text;
        bool operator==(const Section&) const = default;
    };

    explicit TextView(const QString& accessibleName, QWidget* parent = nullptr);

    void showSections(const std::vector<Section>& sections);
    /// For text that grows: keeps the reader's place, and follows the tail only from the bottom.
    void showLog(const QString& text);

signals:
    void linkActivated(const atlas::SourceLocation& location);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Highlighter;
    std::optional<SourceLink> linkIn(const QString& line) const;
    std::optional<SourceLocation> linkAt(const QPoint& position) const;

    Highlighter* highlighter_;
    std::vector<Section> sections_;
    QString log_;
};

} // namespace atlas::gui
