<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Prompts</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRX reports (*.trx)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Booting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>(no namespace)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the last run as TRX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the selection&apos;s &amp;classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the &amp;last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;until failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the failures of a &amp;report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on &amp;installs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debug selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch: rerun after each change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a world fi&amp;xture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game installs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the f&amp;ailure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the atlas &amp;command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the na&amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expand all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ollapse all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Atlas Explorer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Bars</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many classes run at the same time, each with its own server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::CompareModel</name>
    <message>
        <source>New failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outcome differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::ComparePage</name>
    <message>
        <source>Rerun this scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the comparison…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a run or a TRX file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show unchanged tests too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a TRX file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a baseline and a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either side is a TRX file or an earlier run. You can also drop two reports on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the last two runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Unchanged to see every test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the search, or turn on Unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown (*.md);;JSON (*.json);;Text (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Comparison</name>
    <message>
        <source>The run was abandoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class appears once every install has finished it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the run did not reach counts as failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) had the same outcome on every install.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) diverged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) failed on every install.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That covers all installs; choose above which two to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity is broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) vanished.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline ran nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline was aborted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate ran nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate was aborted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln regression(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No regressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing newly fails, and no test has vanished.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its message, stack, output and server log appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale: from before the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result yet. Run it with Ctrl+R, T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for its result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wrote no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failures here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Select a class or a scenario to see its server&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This class left no server log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log appears when the class runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Dialog</name>
    <message>
        <source>About Atlas Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An independent runner for the Atlas scenarios of Vintage Story mods and server forks. It uses Qt %1. The German and French texts were translated by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::FilterBar</name>
    <message>
        <source>Search scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in dotnet test --filter, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scenario has a [Trait]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any trait</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::FixtureDialog</name>
    <message>
        <source>Build a world fixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs one scenario and saves the world that it leaves, so that other classes can start from that world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the fixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line that boots the fixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not start. The main window says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builder scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World saves (*.vcdbs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is replaced only if the builder passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixture written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this line on a class to start it from that world.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryModel</name>
    <message numerus="yes">
        <source>%Ln flip(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryPage</name>
    <message>
        <source>Search scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a history store…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value to chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History by scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs have been recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run that finishes is recorded here, with its durations and metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder that was given to atlas history add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the latest passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the latest failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) flipping between pass and fail</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All scenarios of each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::InstallsDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios boot their server from an install: the folder that holds VintagestoryLib.dll. Add one for each game version or fork that you test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder is in the list already, as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each install a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::LogPane</name>
    <message>
        <source>Find in the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MainWindow</name>
    <message>
        <source>This needs two installs or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assemblies, projects and reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one assembly or project, or two TRX reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample could not be prepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample was renewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edited copy is now in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its servers will be ended, and its results will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which scenario project?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assembly has no portable .pdb that says where this scenario is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No editor started. Name yours in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Navigation</name>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::OutputPage</name>
    <message>
        <source>Build output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a .csproj or a solution to build from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Ctrl+Shift+B to build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the servers print during a run appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunCommands</name>
    <message>
        <source>Force s&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln &amp;visible</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scenario failed in that report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunOnInstallsDialog</name>
    <message>
        <source>Run on installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the same scenarios on each install, at the same time, and compares their outcomes with the baseline&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that the tree shows (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunStatus</name>
    <message>
        <source>Progress: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop again to end the workers at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale result(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioModel</name>
    <message>
        <source>%1, stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall clock, boot included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (runner error)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioView</name>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenariosPage</name>
    <message>
        <source>Copied the failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been built yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it here, or in your IDE: the scenarios appear either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a public method with [AtlasScenario] and build: it appears here by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scenario matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Session</name>
    <message>
        <source>The run could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be recorded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::SessionNotices</name>
    <message>
        <source>These scenarios need a game install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenarios that were asked for are no longer in the assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the folder that holds VintagestoryLib.dll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln setup problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show the setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a debugger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach your .NET debugger to process %1. The run goes on by itself, without a timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the process id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure outside any scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed and is retried</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timeout for a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retries of a crashed class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let classes of one [&amp;Collection] run at the same time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build an open project before each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;figuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Editor command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} and {line} stand for the place to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language applies from the next start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::SetupPage</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No assembly is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page checks the game install, and the mods, saves and data files of each class, without booting a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that the classes ask for is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The whole assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none (plain xUnit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced in the private copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches the install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the build&apos;s manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>into %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::SidePane</name>
    <message>
        <source>No message and no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side does not have the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a test above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::TextView</name>
    <message numerus="yes">
        <source>[%Ln character(s) left out]</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimelineView</name>
    <message>
        <source>Boot and shutdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline of the workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of which %2 in scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimingModel</name>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot and shutdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimingPage</name>
    <message>
        <source>Wall clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall clock by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run shows here which worker took which class, and how much of its time was boot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::TrendChart</name>
    <message>
        <source>Trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::WelcomePage</name>
    <message>
        <source>Runs a small suite on a stand-in server. No game needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario project, a solution, or a built test assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game versions and forks that your scenarios boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What newly fails, what is fixed and what has vanished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run, watch and compare the scenarios of your mod or fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a .dll, a project or two .trx files on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>atlas::gui::Workspace</name>
    <message>
        <source>The solution has several scenario projects. Open one of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
