#include "core/where/where.h"

#include <algorithm>

namespace atlas {
namespace {

using Predicate = std::function<bool(const Scenario&)>;

constexpr int maxWhereNesting = 100;
constexpr QStringView whereSpecials = u"\\()&|=!~";

struct Condition {
    QString property = "FullyQualifiedName";
    QString value;
    bool substring = true;
    bool negated = false;

    bool accepts(const QString& text) const {
        return substring ? text.contains(value, Qt::CaseInsensitive)
                         : text.compare(value, Qt::CaseInsensitive) == 0;
    }

    bool isAbout(const QString& name) const { return property.compare(name, Qt::CaseInsensitive) == 0; }

    /// A trait may have several values or none: `=` and `~` ask for any, their negations for none.
    bool operator()(const Scenario& scenario) const {
        if (isAbout(QStringLiteral("FullyQualifiedName")))
            return accepts(scenario.className + '.' + scenario.method) != negated;
        if (isAbout(QStringLiteral("DisplayName")))
            return accepts(scenario.name) != negated;
        const auto matches = [this](const Trait& trait) {
            return isAbout(trait.name) && accepts(trait.value);
        };
        return std::ranges::any_of(scenario.traits, matches) != negated;
    }
};

/// any := all ('|' all)*;  all := term ('&' term)*;  term := '(' any ')' | [word operator] word
class WhereParser {
public:
    explicit WhereParser(QString text) : text_(std::move(text)) {}

    Expected<Predicate> parse() {
        auto whole = list('|', 0);
        if (whole && at_ < text_.size())
            return unexpected();
        return whole;
    }

private:
    Error errorAt(qsizetype position, const QString& cause) const {
        return {QString("bad --where expression at position %1: %2").arg(position + 1).arg(cause)};
    }

    Error unexpected() const {
        if (!whereSpecials.contains(text_[at_]))
            return errorAt(at_, "expected '&' or '|'");
        return errorAt(at_,
                       QString("unexpected '%1'; write '\\%1' for the character itself").arg(text_[at_]));
    }

    void skipSpaces() {
        while (at_ < text_.size() && text_[at_].isSpace())
            ++at_;
    }

    bool take(QChar wanted) {
        const bool found = at_ < text_.size() && text_[at_] == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    /// A flat list, so that a long chain costs no stack.
    Expected<Predicate> list(QChar joiner, int depth) {
        std::vector<Predicate> parts;
        do {
            auto part = joiner == '|' ? list('&', depth) : term(depth);
            if (!part)
                return part;
            parts.push_back(std::move(*part));
        } while (take(joiner));
        if (parts.size() == 1)
            return std::move(parts.front());
        return Predicate([parts = std::move(parts), any = joiner == '|'](const Scenario& scenario) {
            const auto holds = [&](const Predicate& part) { return part(scenario); };
            return any ? std::ranges::any_of(parts, holds) : std::ranges::all_of(parts, holds);
        });
    }

    Expected<Predicate> term(int depth) {
        skipSpaces();
        const qsizetype opening = at_;
        if (!take('('))
            return condition();
        if (depth == maxWhereNesting)
            return errorAt(opening,
                           QString("nested deeper than the limit of %1 levels").arg(maxWhereNesting));
        auto inner = list('|', depth + 1);
        if (inner && !take(')'))
            return at_ < text_.size() ? unexpected() : errorAt(opening, "this '(' is never closed");
        skipSpaces();
        return inner;
    }

    Expected<Predicate> condition() {
        const auto first = word("a condition such as Category=Slow");
        if (!first)
            return first.error();
        const qsizetype operatorAt = at_;
        const bool negated = take('!');
        const bool substring = take('~');
        if (!substring && !take('=')) {
            at_ = operatorAt;
            return Predicate(Condition{.value = *first});
        }
        const auto value = word("a value");
        if (!value)
            return value.error();
        return Predicate(Condition{*first, *value, substring, negated});
    }

    Expected<QString> word(const char* what) {
        skipSpaces();
        QString unescaped;
        while (at_ < text_.size()) {
            if (take('\\')) {
                if (at_ == text_.size() || !whereSpecials.contains(text_[at_]))
                    return errorAt(at_ - 1, "a backslash escapes only one of \\ ( ) & | = ! ~");
            } else if (whereSpecials.contains(text_[at_])) {
                break;
            }
            unescaped += text_[at_++];
        }
        if (unescaped.isEmpty())
            return errorAt(at_, QString("expected %1").arg(what));
        return unescaped.trimmed();
    }

    const QString text_;
    qsizetype at_ = 0;
};

} // namespace

Expected<std::function<bool(const Scenario&)>> parseWhere(const QString& expression) {
    return WhereParser(expression).parse();
}

} // namespace atlas
