#include "core/repository/settings_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace atlas {
namespace {

constexpr qsizetype maxSettingsSize = 256 << 10;
constexpr int maxSettingsNesting = 100;

/// Thrown from any depth of the file, and caught where the reading began.
struct Mistake {
    QString message;
};

/// The JSON library would keep the last of two equal keys without a word.
Json parseWithoutDuplicates(const QString& text) {
    std::vector<QSet<QString>> keysOfOpenObjects;
    const auto check = [&keysOfOpenObjects](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > maxSettingsNesting)
            throw Mistake{QString("it is nested deeper than the limit of %1 levels").arg(maxSettingsNesting)};
        if (event == Json::parse_event_t::object_start) {
            keysOfOpenObjects.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keysOfOpenObjects.pop_back();
        } else if (event == Json::parse_event_t::key) {
            const auto key = parsed.get<QString>();
            if (keysOfOpenObjects.back().contains(key))
                throw Mistake{QString("the key \"%1\" is given twice").arg(key)};
            keysOfOpenObjects.back() += key;
        }
        return true;
    };
    return Json::parse(text.toStdString(), check, true, true);
}

/// A value of the file, with the name by which an error calls it.
class Setting {
public:
    Setting(const Json& value, QString name) : value_(&value), name_(std::move(name)) {}

    [[noreturn]] void refuse(const QString& why) const {
        throw Mistake{(name_.isEmpty() ? "the file" : '"' + name_ + '"') + ' ' + why};
    }

    std::vector<std::pair<QString, Setting>> members() const {
        require(value_->is_object(), "an object");
        std::vector<std::pair<QString, Setting>> members;
        for (auto member = value_->begin(); member != value_->end(); ++member) {
            const QString key = QString::fromStdString(member.key());
            members.emplace_back(key, Setting(*member, name_.isEmpty() ? key : name_ + '.' + key));
        }
        return members;
    }

    std::vector<Setting> elements() const {
        require(value_->is_array(), "an array");
        std::vector<Setting> elements;
        for (const Json& element : *value_)
            elements.emplace_back(element, QString("%1[%2]").arg(name_, QString::number(elements.size())));
        return elements;
    }

    QString text() const {
        require(value_->is_string(), "a string");
        auto text = value_->get<QString>();
        if (text.contains(QChar::Null))
            refuse("holds a null character");
        return text;
    }

    QString filledText() const {
        if (text().trimmed().isEmpty())
            refuse("is empty");
        return text();
    }

    QString path(const QDir& folder) const {
        QString path = filledText();
        // In JSON, the \n of "tests\new" is a line feed.
        if (std::ranges::any_of(path, [](QChar c) { return c < u' '; }))
            refuse(R"(holds a control character. Write each \ of a path as / or as \\)");
        return absolutePath(folder.absoluteFilePath(path.replace('\\', '/')));
    }

private:
    void require(bool isRightType, const QString& type) const {
        if (!isRightType)
            refuse(QString("must be %1, but its type is %2").arg(type, value_->type_name()));
    }

    const Json* value_;
    QString name_;
};

QMap<QString, QString> environmentFrom(const Setting& variables) {
    QMap<QString, QString> environment;
    for (const auto& [name, value] : variables.members()) {
        if (name.isEmpty() || name.contains('=') || name.contains(QChar::Null))
            value.refuse("is not the name of a variable");
        if (isReservedVariable(name))
            value.refuse("cannot be set, because atlas sets it for each worker");
        environment[name] = value.text();
    }
    return environment;
}

NamedInstall installFrom(const QString& name, const Setting& setting, const QDir& folder) {
    if (!isInstallName(name))
        setting.refuse("is not a name for an install. Use letters, digits and . _ + -");
    NamedInstall install{.name = name};
    for (const auto& [key, value] : setting.members()) {
        if (key == "path")
            install.path = value.path(folder);
        else if (key == "version")
            install.version = value.filledText();
        else if (key == "env")
            install.environment = environmentFrom(value);
        else
            value.refuse(R"(is an unknown key. An install has "path", "version" and "env")");
    }
    if (install.path.isEmpty() == install.version.isEmpty())
        setting.refuse(R"(needs either "path" or "version")");
    return install;
}

std::vector<NamedInstall> installsFrom(const Setting& setting, const QDir& folder) {
    std::vector<NamedInstall> installs;
    QSet<QString> names;
    for (const auto& [name, value] : setting.members()) {
        if (names.contains(name.toCaseFolded()))
            value.refuse("differs from another install's name only in letter case");
        names += name.toCaseFolded();
        installs.push_back(installFrom(name, value, folder));
    }
    return installs;
}

SettingsFile settingsFrom(const Setting& file, const QDir& folder) {
    SettingsFile settings;
    for (const auto& [key, value] : file.members()) {
        if (key == "suites") {
            for (const Setting& suite : value.elements())
                settings.suites += suite.path(folder);
            if (settings.suites.isEmpty())
                value.refuse("is empty. Leave it out to test the folder's solution or project");
        } else if (key == "installs") {
            settings.installs = installsFrom(value, folder);
        } else if (key == "expect") {
            settings.expectations = value.path(folder);
        } else {
            value.refuse(R"(is an unknown key. The keys are "suites", "installs" and "expect")");
        }
    }
    return settings;
}

} // namespace

bool isInstallName(const QString& name) {
    static const QRegularExpression rule(R"(\A\w[\w.+-]*\z)", QRegularExpression::UseUnicodePropertiesOption);
    return rule.match(name).hasMatch();
}

bool isReservedVariable(const QString& name) {
    // Windows ignores the letter case, and one atlas.json serves every system.
    return QStringList{"VINTAGE_STORY", "TMPDIR", "TMP", "TEMP"}.contains(name, Qt::CaseInsensitive);
}

Expected<SettingsFile> readSettingsFile(const QString& path) {
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    if (text->size() > maxSettingsSize)
        return Error{QString("'%1' is longer than the limit of %2 characters")
                         .arg(path, QString::number(maxSettingsSize))};
    try {
        const Json json = parseWithoutDuplicates(*text);
        return settingsFrom({json, {}}, QFileInfo(path).absoluteDir());
    } catch (const Mistake& mistake) {
        return Error{QString("in '%1', %2.").arg(path, visibleLine(mistake.message))};
    } catch (const Json::exception& failure) {
        const QString cause = causeOf(failure);
        const char* remedy = cause.contains("backslash") ? R"(. Write each \ of a path as / or as \\.)" : "";
        return Error{QString("'%1' is not valid JSON: %2%3").arg(path, cause, remedy)};
    }
}

} // namespace atlas
