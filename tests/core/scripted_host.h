#pragma once

#include "core/protocol/host_connection.h"

#include <QPointer>

#include <deque>

namespace atlas::test {

/// A host that says only what a test tells it to, and only when, so that the test can force an ordering.
class ScriptedHost : public HostConnection {
public:
    enum class Asked { Nothing, ToDiscover, ToRun };

    ScriptedHost(HostRequest started, Suite suite) : request(std::move(started)), suite_(std::move(suite)) {}

    void discover(const QStringList& classes, Detail /*detail*/) override {
        std::erase_if(suite_.scenarios, [&classes](const Scenario& scenario) {
            return !classes.isEmpty() && !classes.contains(scenario.className);
        });
        asked = Asked::ToDiscover;
    }
    void run(const QList<int>& positions) override {
        for (const int position : positions) {
            const Scenario& scenario = suite_.scenarios[size_t(position)];
            cases[scenario.className].push_back({scenario.className, position, scenario.name});
        }
        asked = Asked::ToRun;
    }
    void cancel() override { cancelled = true; }
    void exit() override { doomed = true; }
    void kill() override { doomed = true; }

    void say(const host::Message& message) {
        ended = std::holds_alternative<host::Ended>(message);
        emit said(message);
    }
    void answerDiscovery() {
        asked = Asked::Nothing;
        say(host::Discovered{suite_});
    }

    const HostRequest request;
    Asked asked = Asked::Nothing;
    QMap<QString, std::deque<host::Case>> cases; ///< What it was told to run, by class.
    bool cancelled = false;
    bool doomed = false; ///< It was told to exit, or killed.
    bool ended = false;

private:
    Suite suite_;
};

/// Starts scripted hosts for a plan, and keeps track of them.
class ScriptedHosts {
public:
    /// By TargetId::suite.
    explicit ScriptedHosts(std::vector<Suite> suites) : suites_(std::move(suites)) {}

    HostStarter starter() {
        return [this](const HostRequest& request) -> Expected<std::shared_ptr<HostConnection>> {
            auto host = std::make_shared<ScriptedHost>(request, suites_[size_t(request.target.id.suite)]);
            started_ += host.get();
            return std::shared_ptr<HostConnection>(host);
        };
    }

    QList<ScriptedHost*> alive() const {
        QList<ScriptedHost*> hosts;
        for (ScriptedHost* host : started_) {
            if (host && !host->ended)
                hosts += host;
        }
        return hosts;
    }

private:
    std::vector<Suite> suites_;
    QList<QPointer<ScriptedHost>> started_;
};

} // namespace atlas::test
