#pragma once

#include "app/console.h"
#include "core/explain/github_actions.h"

namespace atlas {

/// The output of `test`, for a person: a line as each class ends, and at the end each failure in brief.
class TestReporter {
public:
    /// The command line that shows a failure again.
    using RerunCommand = std::function<QString(const FailureBrief&)>;

    /// `suiteLabels` are by suite.
    TestReporter(Console& console, QStringList suiteLabels, RerunCommand rerunCommand);
    ~TestReporter();

    void observe(const RunEvent& event, const RunState& run);
    void summarise(const RunState& run);

private:
    void printStart(const RunState& run);
    void printClassEnd(const Attempt& attempt);
    QString failureText(const FailureBrief& failure) const;
    QString verdictText(const RunState& run) const;
    /// " [suite]" for a class whose name is in several suites, and otherwise nothing.
    QString suiteTag(const QString& className, TargetId target) const;
    void resumeGithubCommands();

    Console& console_;
    const QStringList suiteLabels_;
    const RerunCommand rerunCommand_;
    QSet<QString> sharedClassNames_; ///< Those that several suites have.
    const std::optional<QString> githubWorkspace_ = githubWorkspace();
    QString endOfGithubPause_;
};

} // namespace atlas
