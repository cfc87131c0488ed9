// make-manual MAN-PAGE BASH-COMPLETION
//
// Writes both from the table of commands that the parser uses, so that neither can drift from it.

#include "app/commands.h"
#include "core/base/files.h"
#include "core/base/product.h"

#include <QCoreApplication>

using namespace atlas;

namespace {

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString manualSection(const Command& command) {
    QString text = ".SS " + roff((QStringList{"atlas", command.name} + command.operands).join(' ')) + '\n' +
                   roff(command.summary) + '\n';
    for (const Option& option : command.options) {
        const QString value =
            option.takes == Option::Takes::OptionalCount ? '[' + option.valueName + ']' : option.valueName;
        text += QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3%4\n")
                    .arg(roff("--" + option.name), roff(value), roff(option.help),
                         option.required ? " Required." : "");
    }
    return text;
}

QString completionCase(const Command& command) {
    QStringList options;
    QStringList withValue;
    for (const Option& option : command.options) {
        options += "--" + option.name;
        if (option.takes != Option::Takes::Nothing && option.takes != Option::Takes::OptionalCount)
            withValue += "--" + option.name;
    }
    return QString("    '%1 '*) options='%2' with_value='%3' ;;\n")
        .arg(command.name, options.join(' '), withValue.join(' '));
}

Status fillTemplate(const QString& name, const QString& body, const QString& path) {
    auto text = readTextFile(ATLAS_MANUAL_DIR "/" + name);
    if (!text)
        return text.error();
    QStringList names;
    for (const Command& command : allCommands())
        names += '\'' + command.name + '\'';
    text->replace("@VERSION@", productVersion()).replace("@NAMES@", names.join(' '));
    return writeFile(path, text->replace("@COMMANDS@\n", body).toUtf8());
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QString sections;
    QString cases;
    for (const Command& command : allCommands()) {
        sections += manualSection(command);
        cases += completionCase(command);
    }
    const QStringList paths = QCoreApplication::arguments();
    for (const Status& written : {fillTemplate("atlas.1.in", sections, paths.value(1)),
                                  fillTemplate("completion.bash.in", cases, paths.value(2))}) {
        if (!written)
            qFatal("%s", qPrintable(written.error().message));
    }
}
