#pragma once

#include "gui/style/theme.h"

#include <QMap>
#include <QWidget>

#include <functional>

class QAction;
class QHBoxLayout;
class QLabel;

namespace atlas::gui {

class Glyph;
class Label;

/// A button that offers the next step.
struct Remedy {
    QString text;
    std::function<void()> apply;

    /// Triggers one of the window's commands, under its own name unless given another.
    static Remedy of(QAction* action, const QString& text = {});
};

/// Something to say in place: what happened, and what to do about it.
struct Message {
    QString iconName;
    Tone tone = Tone::Muted;
    QString title;
    QString text;
    std::vector<Remedy> remedies;

    static Message error(const QString& title, const QString& cause, std::vector<Remedy> remedies = {});
};

/// A tinted strip across a view.
class Banner : public QWidget {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    void showMessage(const Message& message);
    /// The title and the text.
    QString text() const { return accessibleName(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Muted;
    Glyph* glyph_;
    Label* title_;
    QLabel* text_;
    QHBoxLayout* remedies_;
};

/// The banners of a window, one for each subject, each of which can be dismissed.
class Notices : public QWidget {
    Q_OBJECT
public:
    explicit Notices(QWidget* parent = nullptr);

    void post(const QString& subject, const Message& message);
    void withdraw(const QString& subject);

private:
    QMap<QString, Banner*> banners_;
};

/// Shows its content, or in its place why there is none and what to do next.
class Placeholder : public QWidget {
    Q_OBJECT
public:
    explicit Placeholder(QWidget* content);

    void showContent();
    void showMessage(const Message& message);
    /// The title and the text; empty while the content shows.
    QString text() const;

private:
    QWidget* content_;
    QWidget* panel_;
    Glyph* glyph_;
    Label* title_;
    QLabel* text_;
    QHBoxLayout* remedies_;
};

} // namespace atlas::gui
