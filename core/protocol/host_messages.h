#pragma once

#include "core/results/report.h"
#include "core/suite/suite.h"

#include <variant>

/// What a host tells the engine, whatever the wire looks like.
namespace atlas::host {

/// The answer to HostConnection::discover(), with the scenarios in the host's own order.
struct Discovered {
    Suite suite;
};

/// A test that is running in the host.
struct Case {
    QString className;
    std::optional<int> position; ///< In the host's discovery. Nothing when a custom framework wrapped it.
    QString name;
};

struct ClassBegan {
    QString className;
};

struct TestBegan {
    Case test;
};

struct TestWrote {
    Case test;
    QString text;
};

struct TestEnded {
    Case test;
    TestResult result;
};

/// The host was cancelled, and did not start this test.
struct TestRefused {
    Case test;
};

/// The class's scenarios are over and its server is down.
struct ClassEnded {
    QString className;
};

/// The class's fixtures are gone too, so that nothing more can be its doing.
struct ClassReleased {
    QString className;
};

struct Summary {
    QString className;
    QString text;
};

/// A failure outside any scenario.
struct Failure {
    QString className; ///< Empty when the host cannot tell.
    QString message;
    QString stack;
};

/// A scenario failed, and xunit.runner.json says to stop at that.
struct WantsToStop {};

struct Remark {
    QString text;
};

struct Printed {
    QByteArray bytes;
};

struct AwaitsDebugger {
    qint64 processId = 0;
};

/// Once and last: the process and all its descendants are gone.
struct Ended {
    enum class How {
        Cleanly,
        WithExitCode,  ///< xUnit had finished, but the exit code is not 0.
        CrashedAtExit, ///< xUnit had finished.
        HungAtExit,
        GaveUp,  ///< It could not load the assembly, or could not go on.
        Crashed, ///< It ended before xUnit had finished, for a reason that it did not give.
    };
    How how = How::Cleanly;
    QString details;    ///< Why it gave up. Otherwise its exit code or signal and its last words.
    QString lastWords;  ///< The end of what it printed.
    QByteArray console; ///< The head and tail of what it printed.
    qint64 peakMemory = 0;
};

using Message =
    std::variant<Discovered, ClassBegan, TestBegan, TestWrote, TestEnded, TestRefused, ClassEnded,
                 ClassReleased, Summary, Failure, WantsToStop, Remark, Printed, AwaitsDebugger, Ended>;

} // namespace atlas::host
