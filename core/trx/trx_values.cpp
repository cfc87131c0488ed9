#include "core/trx/trx_values.h"

#include <QDateTime>

#include <algorithm>

namespace atlas {
namespace {

constexpr int fractionDigits = 7;
constexpr QLatin1String shardRunPrefix("atlas shard ");

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

bool takeCharacter(std::string_view& text, char wanted) {
    if (!text.starts_with(wanted))
        return false;
    text.remove_prefix(1);
    return true;
}

/// -1 without a digit.
qint64 takeNumber(std::string_view& text) {
    constexpr int maxDigits = 8;
    qint64 number = startsWithDigit(text) ? 0 : -1;
    for (int digits = 0; digits < maxDigits && startsWithDigit(text); ++digits, text.remove_prefix(1))
        number = number * 10 + (text.front() - '0');
    return number;
}

/// The digits after a decimal point, less those finer than a tick.
Duration takeFraction(std::string_view& text) {
    qint64 ticks = 0;
    for (qint64 worth = Duration::period::den / 10; startsWithDigit(text); worth /= 10, text.remove_prefix(1))
        ticks += (text.front() - '0') * worth;
    return Duration(ticks);
}

/// Takes exactly `digits` digits and then `ending`, or returns -1.
int takeField(std::string_view& text, size_t digits, std::string_view ending) {
    const size_t before = text.size();
    const qint64 number = takeNumber(text);
    if (before - text.size() != digits || !text.starts_with(ending))
        return -1;
    text.remove_prefix(ending.size());
    return int(number);
}

/// The form that .NET writes, 2026-05-17T23:09:41.9999999-07:00. QDateTime takes ten times as long over it.
std::optional<Timestamp> parseDotNetTimestamp(std::string_view text) {
    using namespace std::chrono;
    const int y = takeField(text, 4, "-");
    const int m = takeField(text, 2, "-");
    const int d = takeField(text, 2, "T");
    const size_t signAt = text.find_first_of("+-");
    if (y < 2 || y > 9998 || m < 0 || d < 0 || signAt != std::string_view("23:09:41.9999999").size() ||
        text[2] != ':')
        return std::nullopt;
    const year_month_day date{year(y), month(unsigned(m)), day(unsigned(d))};
    const auto clock = parseTimeSpan(text.substr(0, signAt));
    std::string_view zone = text.substr(signAt + 1);
    const int zoneHours = takeField(zone, 2, ":");
    const int zoneMinutes = takeField(zone, 2, "");
    if (!date.ok() || !clock || !zone.empty() || zoneHours < 0 || zoneHours > 14 || zoneMinutes < 0 ||
        zoneMinutes > 59)
        return std::nullopt;
    const minutes offset(zoneHours * 60 + zoneMinutes);
    return Timestamp(sys_days(date)) + *clock + (text[signAt] == '-' ? offset : -offset);
}

/// Appends the last `digits` digits of a number that is not negative, and then `ending`.
void appendField(std::string& text, qint64 number, size_t digits, std::string_view ending) {
    text.resize(text.size() + digits);
    for (size_t place = 1; place <= digits; ++place, number /= 10)
        text[text.size() - place] = char('0' + number % 10);
    text += ending;
}

void appendClock(std::string& text, Duration withinDay) {
    const std::chrono::hh_mm_ss clock(withinDay);
    appendField(text, clock.hours().count(), 2, ":");
    appendField(text, clock.minutes().count(), 2, ":");
    appendField(text, clock.seconds().count(), 2, ".");
    appendField(text, clock.subseconds().count(), fractionDigits, "");
}

} // namespace

std::optional<Duration> parseTimeSpan(std::string_view text) {
    constexpr qint64 maxDays = std::chrono::floor<std::chrono::days>(longestDuration).count() - 1;
    qint64 days = 0;
    qint64 hours = takeNumber(text);
    if (takeCharacter(text, '.'))
        days = std::exchange(hours, takeNumber(text));
    const qint64 minutes = takeCharacter(text, ':') ? takeNumber(text) : -1;
    const qint64 seconds = takeCharacter(text, ':') ? takeNumber(text) : -1;
    const Duration fraction = takeCharacter(text, '.') ? takeFraction(text) : Duration();
    if (!text.empty() || std::min({days, hours, minutes, seconds}) < 0 || days > maxDays || hours > 23 ||
        minutes > 59 || seconds > 59)
        return std::nullopt;
    return std::chrono::seconds(((days * 24 + hours) * 60 + minutes) * 60 + seconds) + fraction;
}

QString formatTimeSpan(Duration duration) {
    duration = std::max(duration, Duration());
    const auto days = std::chrono::floor<std::chrono::days>(duration);
    std::string text = days.count() > 0 ? std::to_string(days.count()) + '.' : "";
    appendClock(text, duration - days);
    return QString::fromStdString(text);
}

std::optional<Timestamp> parseTimestamp(const QString& text) {
    if (const auto time = parseDotNetTimestamp(text.toStdString()))
        return time;
    // Qt rounds a fraction to milliseconds, so that part is read here.
    QString whole = text.trimmed().toUpper();
    Duration fraction{};
    if (const qsizetype point = whole.indexOf('.'); point >= 0) {
        if (QStringView(whole).first(point).count(':') != 2)
            return std::nullopt;
        const QByteArray tail = whole.mid(point + 1).toLatin1();
        std::string_view zone(tail.constData(), size_t(tail.size()));
        fraction = takeFraction(zone);
        whole = whole.left(point) + whole.right(qsizetype(zone.size()));
    }
    QDateTime time = QDateTime::fromString(whole, Qt::ISODate);
    if (time.timeSpec() == Qt::LocalTime)
        time = time.date().startOfDay(Qt::UTC).addMSecs(time.time().msecsSinceStartOfDay());
    if (!time.isValid() || time.toUTC().date().year() < 1 || time.toUTC().date().year() > 9999)
        return std::nullopt;
    return Timestamp(std::chrono::seconds(time.toSecsSinceEpoch())) + fraction;
}

QString formatTimestamp(Timestamp time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    std::string text;
    appendField(text, int(date.year()), 4, "-");
    appendField(text, unsigned(date.month()), 2, "-");
    appendField(text, unsigned(date.day()), 2, "T");
    appendClock(text, time - day);
    return QString::fromStdString(text += "+00:00");
}

Outcome parseTrxOutcome(std::string_view word) {
    const QLatin1String given = QLatin1String(word.data(), qsizetype(word.size())).trimmed();
    const auto isAny = [given](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [given](const char* one) {
            return given.compare(QLatin1String(one), Qt::CaseInsensitive) == 0;
        });
    };
    if (isAny({"Passed", "PassedButRunAborted"}))
        return Outcome::Passed;
    const bool failed = given.isEmpty() || isAny({"Failed", "Error", "Timeout", "Aborted", "Disconnected"});
    return failed ? Outcome::Failed : Outcome::Skipped;
}

QString trxRunName(const std::optional<Shard>& shard) {
    if (!shard)
        return "atlas run";
    return (shardRunPrefix + QString("%1/%2 ").arg(shard->index).arg(shard->count) + shard->split).trimmed();
}

std::optional<Shard> shardInRunName(const QString& name) {
    const QString words = name.mid(shardRunPrefix.size());
    auto shard = name.startsWith(shardRunPrefix) ? parseShard(words.section(' ', 0, 0)) : std::nullopt;
    if (shard)
        shard->split = words.section(' ', 1, 1);
    return shard;
}

} // namespace atlas
