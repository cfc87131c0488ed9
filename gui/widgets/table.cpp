#include "gui/widgets/table.h"

#include <QEvent>
#include <QHeaderView>
#include <QTreeView>

#include <numeric>

namespace atlas::gui {
namespace {

class ColumnSqueezer : public QObject {
public:
    static constexpr auto name = "columnSqueezer";

    explicit ColumnSqueezer(QTreeView& view) : QObject(&view), view_(view) {
        setObjectName(name);
        view.installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
            squeeze();
        return false;
    }

    void squeeze() {
        QHeaderView& header = *view_.header();
        if (!view_.isVisible() || header.sectionResizeMode(0) != QHeaderView::Stretch)
            return;
        // While there is room, the widths are the user's to change.
        if (share_ == 1) {
            widths_.clear();
            for (int section = 1; section < header.count(); ++section)
                widths_ += header.sectionSize(section);
        }
        const int forNames =
            std::min(view_.width() * 55 / 100, view_.fontMetrics().horizontalAdvance('0') * 42);
        const int wanted = std::max(1, std::accumulate(widths_.begin(), widths_.end(), 0));
        share_ = std::min(1.0, double(view_.width() - forNames) / wanted);
        for (int section = 1; section <= widths_.size(); ++section)
            header.resizeSection(section, int(widths_[section - 1] * share_));
    }

private:
    QTreeView& view_;
    QList<int> widths_;
    double share_ = 1;
};

} // namespace

void prepareTable(QTreeView& view, const QString& accessibleName,
                  const QList<int>& otherColumnsInCharacters) {
    view.setAccessibleName(accessibleName);
    view.setFrameShape(QFrame::NoFrame);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setIconSize({16, 16});
    QHeaderView& header = *view.header();
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    const int digit = view.fontMetrics().horizontalAdvance('0');
    for (int section = 1; section <= otherColumnsInCharacters.size(); ++section) {
        header.resizeSection(section, std::max(header.sectionSizeHint(section),
                                               otherColumnsInCharacters[section - 1] * digit));
    }
    delete view.findChild<QObject*>(ColumnSqueezer::name);
    (new ColumnSqueezer(view))->squeeze();
}

} // namespace atlas::gui
