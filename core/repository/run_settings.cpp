#include "core/repository/run_settings.h"

#include "core/base/files.h"

#include <QXmlStreamReader>

namespace atlas {
namespace {

/// Reads the children of the current element, and takes the variables found along `route`.
void readVariables(QXmlStreamReader& xml, const QStringList& route, QMap<QString, QString>& variables) {
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        if (route.isEmpty())
            variables[name] = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        else if (name == route.first())
            readVariables(xml, route.mid(1), variables);
        else
            xml.skipCurrentElement();
    }
}

} // namespace

Expected<QMap<QString, QString>> readRunSettingsEnvironment(const QString& path) {
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    QXmlStreamReader xml(*text);
    QMap<QString, QString> variables;
    if (xml.readNextStartElement() && xml.name() != u"RunSettings")
        xml.raiseError("The first element is not <RunSettings>.");
    readVariables(xml, {"RunConfiguration", "EnvironmentVariables"}, variables);
    if (xml.hasError())
        return Error{QString("cannot read '%1': line %2: %3")
                         .arg(path, QString::number(xml.lineNumber()), xml.errorString())};
    return variables;
}

} // namespace atlas
