<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln new failure(s).</source>
        <translation>
            <numerusform>%Ln new failure.</numerusform>
            <numerusform>%Ln new failures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) vanished.</source>
        <translation>
            <numerusform>%Ln test vanished.</numerusform>
            <numerusform>%Ln tests vanished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln now skipped.</source>
        <translation>
            <numerusform>%Ln now skipped.</numerusform>
            <numerusform>%Ln now skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing.</source>
        <translation>
            <numerusform>%Ln still failing.</numerusform>
            <numerusform>%Ln still failing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln regression(s)</source>
        <translation>
            <numerusform>%Ln regression</numerusform>
            <numerusform>%Ln regressions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) diverged.</source>
        <translation>
            <numerusform>%Ln scenario diverged.</numerusform>
            <numerusform>%Ln scenarios diverged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) failed on every install.</source>
        <translation>
            <numerusform>%Ln scenario failed on every install.</numerusform>
            <numerusform>%Ln scenarios failed on every install.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) had the same outcome on every install.</source>
        <translation>
            <numerusform>%Ln scenario had the same outcome on every install.</numerusform>
            <numerusform>%Ln scenarios had the same outcome on every install.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln known divergence(s).</source>
        <translation>
            <numerusform>%Ln known divergence.</numerusform>
            <numerusform>%Ln known divergences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale entry(s).</source>
        <translation>
            <numerusform>%Ln stale entry.</numerusform>
            <numerusform>%Ln stale entries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::BothSides</name>
    <message numerus="yes">
        <source>%Ln line(s) on one side only</source>
        <translation>
            <numerusform>%Ln line on one side only</numerusform>
            <numerusform>%Ln lines on one side only</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::DetailsPane</name>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln scenario</numerusform>
            <numerusform>%Ln scenarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) passed alone after failing with the class.</source>
        <translation>
            <numerusform>%Ln scenario passed alone after failing with the class.</numerusform>
            <numerusform>%Ln scenarios passed alone after failing with the class.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryModel</name>
    <message numerus="yes">
        <source>%Ln flip(s)</source>
        <translation>
            <numerusform>%Ln flip</numerusform>
            <numerusform>%Ln flips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryPage</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) flipping between pass and fail</source>
        <translation>
            <numerusform>%Ln scenario flipping between pass and fail</numerusform>
            <numerusform>%Ln scenarios flipping between pass and fail</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::LogPane</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MarkedView</name>
    <message numerus="yes">
        <source>[%Ln line(s) left out]</source>
        <translation>
            <numerusform>[%Ln line left out]</numerusform>
            <numerusform>[%Ln lines left out]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::Navigation</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::ResultPane</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunCommands</name>
    <message numerus="yes">
        <source>Run %Ln &amp;visible</source>
        <translation>
            <numerusform>Run %Ln &amp;visible</numerusform>
            <numerusform>Run %Ln &amp;visible</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunStatus</name>
    <message numerus="yes">
        <source>%Ln stale result(s)</source>
        <translation>
            <numerusform>%Ln stale result</numerusform>
            <numerusform>%Ln stale results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln scenario</numerusform>
            <numerusform>%Ln scenarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner error(s)</source>
        <translation>
            <numerusform>%Ln runner error</numerusform>
            <numerusform>%Ln runner errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed only alone</source>
        <translation>
            <numerusform>%Ln passed only alone</numerusform>
            <numerusform>%Ln passed only alone</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::SessionNotices</name>
    <message numerus="yes">
        <source>%Ln setup problem(s)</source>
        <translation>
            <numerusform>%Ln setup problem</numerusform>
            <numerusform>%Ln setup problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::SetupPage</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::TextView</name>
    <message numerus="yes">
        <source>[%Ln character(s) left out]</source>
        <translation>
            <numerusform>[%Ln character left out]</numerusform>
            <numerusform>[%Ln characters left out]</numerusform>
        </translation>
    </message>
</context>
</TS>
