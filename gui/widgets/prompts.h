#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace atlas::gui {

/// Small questions. None blocks: the answer comes by the callback, and a refusal not at all.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)
public:
    using PathChosen = std::function<void(const QString&)>;

    static void openFile(QWidget* parent, const QString& title, const QString& filter, PathChosen chosen);
    static void openReport(QWidget* parent, const QString& title, PathChosen chosen);
    /// A name without an extension gets that of its filter.
    static void saveFile(QWidget* parent, const QString& title, const QString& suggestion,
                         const QString& filter, PathChosen chosen, bool confirmOverwrite = true);
    static void chooseFolder(QWidget* parent, const QString& title, PathChosen chosen);
    static void confirm(QWidget* parent, const QString& question, const QString& consequence,
                        const QString& verb, std::function<void()> confirmed);
    static QString reportFilter();
};

} // namespace atlas::gui
