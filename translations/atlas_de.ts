<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>HelpDialogs</name>
    <message>
        <source>About Atlas Explorer</source>
        <translation>Über Atlas Explorer</translation>
    </message>
    <message>
        <source>An independent runner for the Atlas scenarios of Vintage Story mods and server forks. It uses Qt %1. The German and French texts were translated by a language model.</source>
        <translation>Ein unabhängiger Runner für die Atlas-Szenarien von Mods und Server-Forks für Vintage Story. Er verwendet Qt %1. Die deutschen und französischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>TRX reports (*.trx)</source>
        <translation>TRX-Berichte (*.trx)</translation>
    </message>
</context>
<context>
    <name>SheetWording</name>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>New failures</source>
        <translation>Neue Fehler</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>New tests</source>
        <translation>Neue Tests</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>Weiter fehlerhaft</translation>
    </message>
    <message>
        <source>Duration shifts</source>
        <translation>Andere Dauer</translation>
    </message>
    <message>
        <source>Now skipped</source>
        <translation>Jetzt übersprungen</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Fails everywhere</source>
        <translation>Scheitert überall</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Stale entries</source>
        <translation>Veraltete Einträge</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>%1x slower</source>
        <translation>%1x langsamer</translation>
    </message>
    <message>
        <source>%1x faster</source>
        <translation>%1x schneller</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>failing rows: %1 → %2</source>
        <translation>fehlerhafte Zeilen: %1 → %2</translation>
    </message>
    <message>
        <source>rows: %1 → %2</source>
        <translation>Zeilen: %1 → %2</translation>
    </message>
    <message>
        <source>skipped rows: %1 → %2</source>
        <translation>übersprungene Zeilen: %1 → %2</translation>
    </message>
    <message>
        <source>outcome differs</source>
        <translation>Ergebnis weicht ab</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln new failure(s).</source>
        <translation>
            <numerusform>%Ln neuer Fehlschlag.</numerusform>
            <numerusform>%Ln neue Fehlschläge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) vanished.</source>
        <translation>
            <numerusform>%Ln Test verschwunden.</numerusform>
            <numerusform>%Ln Tests verschwunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln now skipped.</source>
        <translation>
            <numerusform>%Ln jetzt übersprungen.</numerusform>
            <numerusform>%Ln jetzt übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing.</source>
        <translation>
            <numerusform>%Ln weiter fehlerhaft.</numerusform>
            <numerusform>%Ln weiter fehlerhaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline ran nothing.</source>
        <translation>Die Referenz hat nichts ausgeführt.</translation>
    </message>
    <message>
        <source>The baseline was aborted.</source>
        <translation>Die Referenz wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The candidate ran nothing.</source>
        <translation>Der Kandidat hat nichts ausgeführt.</translation>
    </message>
    <message>
        <source>The candidate was aborted.</source>
        <translation>Der Kandidat wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regression(s)</source>
        <translation>
            <numerusform>%Ln Regression</numerusform>
            <numerusform>%Ln Regressionen</numerusform>
        </translation>
    </message>
    <message>
        <source>No regressions</source>
        <translation>Keine Regressionen</translation>
    </message>
    <message>
        <source>Nothing newly fails, and no test has vanished.</source>
        <translation>Nichts schlägt neu fehl, und kein Test ist verschwunden.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) diverged.</source>
        <translation>
            <numerusform>%Ln Szenario weicht ab.</numerusform>
            <numerusform>%Ln Szenarien weichen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) failed on every install.</source>
        <translation>
            <numerusform>%Ln Szenario schlug auf allen Installationen fehl.</numerusform>
            <numerusform>%Ln Szenarien schlugen auf allen Installationen fehl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) had the same outcome on every install.</source>
        <translation>
            <numerusform>%Ln Szenario hatte auf allen Installationen dasselbe Ergebnis.</numerusform>
            <numerusform>%Ln Szenarien hatten auf allen Installationen dasselbe Ergebnis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln known divergence(s).</source>
        <translation>
            <numerusform>%Ln bekannte Abweichung.</numerusform>
            <numerusform>%Ln bekannte Abweichungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parity holds</source>
        <translation>Die Parität hält</translation>
    </message>
    <message>
        <source>Parity is broken</source>
        <translation>Die Parität ist verletzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale entry(s).</source>
        <translation>
            <numerusform>%Ln veralteter Eintrag.</numerusform>
            <numerusform>%Ln veraltete Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the stopped run did not reach keeps its last result.</source>
        <translation>Was der gestoppte Lauf nicht erreicht hat, behält sein letztes Ergebnis.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Booting</source>
        <translation>Serverstart</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlgeschlagen</numerusform>
            <numerusform>%Ln fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>(no namespace)</source>
        <translation>(kein Namespace)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Passes alone</source>
        <translation>Besteht allein</translation>
    </message>
    <message>
        <source>Waiting for another download of %1…</source>
        <translation>Warte auf einen anderen Download von %1…</translation>
    </message>
    <message>
        <source>Looking up %1…</source>
        <translation>Suche %1…</translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation>Entpacke %1…</translation>
    </message>
    <message>
        <source>Downloading %1: %2 MB</source>
        <translation>Lade %1 herunter: %2 MB</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3 MB</source>
        <translation>Lade %1 herunter: %2 von %3 MB</translation>
    </message>
</context>
<context>
    <name>atlas::gui::AcceptDialog</name>
    <message>
        <source>Accept as known</source>
        <translation>Als bekannt annehmen</translation>
    </message>
    <message>
        <source>Why the installs may differ here</source>
        <translation>Warum die Installationen hier abweichen dürfen</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>With this in the file of known divergences, the scenario no longer breaks parity.</source>
        <translation>Steht dies in der Datei der bekannten Abweichungen, bricht das Szenario die Parität nicht mehr.</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Andere Datei wählen…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>&amp;Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>Co&amp;mpare reports</source>
        <translation>Berichte &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;Export the last run as TRX…</source>
        <translation>Letzten Lauf als TRX e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>&amp;Alle ausführen</translation>
    </message>
    <message>
        <source>Run &amp;selected</source>
        <translation>Au&amp;swahl ausführen</translation>
    </message>
    <message>
        <source>Run the selection&apos;s &amp;classes</source>
        <translation>&amp;Klassen der Auswahl ausführen</translation>
    </message>
    <message>
        <source>Run &amp;failed</source>
        <translation>&amp;Fehlschläge ausführen</translation>
    </message>
    <message>
        <source>Repeat the &amp;last run</source>
        <translation>&amp;Letzten Lauf wiederholen</translation>
    </message>
    <message>
        <source>Run &amp;until failure</source>
        <translation>&amp;Bis zum Fehlschlag ausführen</translation>
    </message>
    <message>
        <source>Run the failures of a &amp;report…</source>
        <translation>Fehlschläge eines Be&amp;richts ausführen…</translation>
    </message>
    <message>
        <source>Run on &amp;installs…</source>
        <translation>Auf &amp;Installationen ausführen…</translation>
    </message>
    <message>
        <source>&amp;Debug selected</source>
        <translation>Auswahl &amp;debuggen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;toppen</translation>
    </message>
    <message>
        <source>&amp;Watch: rerun after each change</source>
        <translation>Über&amp;wachen: nach jeder Änderung ausführen</translation>
    </message>
    <message>
        <source>Build a world fi&amp;xture…</source>
        <translation>Welt-Fi&amp;xture erstellen…</translation>
    </message>
    <message>
        <source>&amp;Game installs…</source>
        <translation>Spiel&amp;installationen…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Go to &amp;source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
    <message>
        <source>Copy the f&amp;ailure</source>
        <translation>&amp;Fehlschlag kopieren</translation>
    </message>
    <message>
        <source>Copy the atlas &amp;command</source>
        <translation>atlas-&amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy the na&amp;me</source>
        <translation>Na&amp;men kopieren</translation>
    </message>
    <message>
        <source>&amp;Next failure</source>
        <translation>&amp;Nächster Fehlschlag</translation>
    </message>
    <message>
        <source>&amp;Expand all</source>
        <translation>Alle &amp;aufklappen</translation>
    </message>
    <message>
        <source>C&amp;ollapse all</source>
        <translation>Alle &amp;zuklappen</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Atlas Explorer</source>
        <translation>Ü&amp;ber Atlas Explorer</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Save as atlas.&amp;json</source>
        <translation>Als atlas.&amp;json speichern</translation>
    </message>
    <message>
        <source>Choose several installs…</source>
        <translation>Mehrere Installationen wählen…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Bars</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Game install</source>
        <translation>Spielinstallation</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>How many classes run at the same time, each with its own server</source>
        <translation>Wie viele Klassen gleichzeitig laufen, jede mit eigenem Server</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Verwalten…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Several…</source>
        <translation>Mehrere…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::BothSides</name>
    <message>
        <source>Next difference</source>
        <translation>Nächste Stelle</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>This entry matches no divergence.</source>
        <translation>Dieser Eintrag passt zu keiner Abweichung.</translation>
    </message>
    <message>
        <source>Select a test above.</source>
        <translation>Wählen Sie oben einen Test.</translation>
    </message>
    <message>
        <source>This side does not have the test.</source>
        <translation>Auf dieser Seite fehlt der Test.</translation>
    </message>
    <message>
        <source>No message.</source>
        <translation>Keine Meldung.</translation>
    </message>
    <message>
        <source>It wrote no output.</source>
        <translation>Es hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>No server log was kept.</source>
        <translation>Es wurde kein Serverprotokoll aufbewahrt.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Serverprotokoll</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) on one side only</source>
        <translation>
            <numerusform>%Ln Zeile nur auf einer Seite</numerusform>
            <numerusform>%Ln Zeilen nur auf einer Seite</numerusform>
        </translation>
    </message>
    <message>
        <source>No metrics</source>
        <translation>Keine Messwerte</translation>
    </message>
    <message>
        <source>A scenario reports one with a line of output such as ATLAS_METRIC ms_per_tick=12.5</source>
        <translation>Ein Szenario meldet einen mit einer Ausgabezeile wie ATLAS_METRIC ms_per_tick=12.5</translation>
    </message>
</context>
<context>
    <name>atlas::gui::CompareModel</name>
    <message>
        <source>Absent</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ComparePage</name>
    <message>
        <source>Export the comparison…</source>
        <translation>Vergleich exportieren…</translation>
    </message>
    <message>
        <source>Compared tests</source>
        <translation>Verglichene Tests</translation>
    </message>
    <message>
        <source>Search tests</source>
        <translation>Tests suchen</translation>
    </message>
    <message>
        <source>Open a TRX file…</source>
        <translation>TRX-Datei öffnen…</translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation>Der Vergleich ist nicht möglich</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Choose a candidate</source>
        <translation>Wählen Sie einen Kandidaten</translation>
    </message>
    <message>
        <source>Choose a baseline and a candidate</source>
        <translation>Wählen Sie Referenz und Kandidat</translation>
    </message>
    <message>
        <source>Either side is a TRX file or an earlier run. You can also drop two reports on this window.</source>
        <translation>Jede Seite ist eine TRX-Datei oder ein früherer Lauf. Sie können auch zwei Berichte auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Compare the last two runs</source>
        <translation>Letzte zwei Läufe vergleichen</translation>
    </message>
    <message>
        <source>No test matches</source>
        <translation>Kein Test passt</translation>
    </message>
    <message>
        <source>Markdown (*.md);;JSON (*.json);;Text (*.txt)</source>
        <translation>Markdown (*.md);;JSON (*.json);;Text (*.txt)</translation>
    </message>
    <message>
        <source>Show the tests in which nothing differs</source>
        <translation>Tests ohne Unterschied anzeigen</translation>
    </message>
    <message>
        <source>Turn on “%1” to see every test.</source>
        <translation>Schalten Sie „%1“ ein, um alle Tests zu sehen.</translation>
    </message>
    <message>
        <source>Nothing differs</source>
        <translation>Kein Unterschied</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Comparison</name>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, veraltet</translation>
    </message>
    <message>
        <source>Files that the run used have changed since.</source>
        <translation>Dateien, die der Lauf verwendet hat, wurden seither geändert.</translation>
    </message>
    <message>
        <source>A scenario appears once every install has its result.</source>
        <translation>Ein Szenario erscheint, sobald jede Installation sein Ergebnis hat.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Serverprotokoll</translation>
    </message>
    <message>
        <source>Select a scenario</source>
        <translation>Wählen Sie ein Szenario</translation>
    </message>
    <message>
        <source>Its message, stack, output and server log appear here.</source>
        <translation>Hier erscheinen Meldung, Aufrufliste, Ausgabe und Serverprotokoll.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln Szenario</numerusform>
            <numerusform>%Ln Szenarien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with boot</source>
        <translation>%1 mit Serverstart</translation>
    </message>
    <message>
        <source>stale: from before the last change</source>
        <translation>veraltet: von vor der letzten Änderung</translation>
    </message>
    <message>
        <source>No result yet. Run it with Ctrl+R, T.</source>
        <translation>Noch kein Ergebnis. Ausführen mit Strg+R, T.</translation>
    </message>
    <message>
        <source>Waiting for its result…</source>
        <translation>Warten auf das Ergebnis…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>It wrote no output.</source>
        <translation>Es hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Aufrufliste</translation>
    </message>
    <message>
        <source>No failures here.</source>
        <translation>Hier gibt es keine Fehlschläge.</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolation</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a class or a scenario to see its server&apos;s log.</source>
        <translation>Wählen Sie eine Klasse oder ein Szenario, um das Protokoll zu sehen.</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Warten auf den Server…</translation>
    </message>
    <message>
        <source>This class left no server log.</source>
        <translation>Diese Klasse hat kein Serverprotokoll hinterlassen.</translation>
    </message>
    <message>
        <source>The log appears when the class runs.</source>
        <translation>Das Protokoll erscheint, wenn die Klasse läuft.</translation>
    </message>
    <message>
        <source>stale: the source is newer than the build</source>
        <translation>veraltet: der Quelltext ist neuer als der Build</translation>
    </message>
    <message>
        <source>This install does not have this scenario.</source>
        <translation>Diese Installation hat dieses Szenario nicht.</translation>
    </message>
    <message>
        <source>Ran before it in its class</source>
        <translation>Lief in seiner Klasse davor</translation>
    </message>
    <message>
        <source>It passes alone, but failed after these scenarios of its class</source>
        <translation>Es besteht allein, schlug aber nach diesen Szenarien seiner Klasse fehl</translation>
    </message>
    <message>
        <source>Its failure then</source>
        <translation>Sein damaliger Fehlschlag</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) passed alone after failing with the class.</source>
        <translation>
            <numerusform>%Ln Szenario bestand allein, nachdem es mit der Klasse fehlschlug.</numerusform>
            <numerusform>%Ln Szenarien bestanden allein, nachdem sie mit der Klasse fehlschlugen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Konsolenausgabe</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Exporter</name>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>Der Export ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>atlas::gui::FilterBar</name>
    <message>
        <source>Search scenarios</source>
        <translation>Szenarien suchen</translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation>Nach Trait filtern</translation>
    </message>
    <message>
        <source>Filter by expression</source>
        <translation>Nach Ausdruck filtern</translation>
    </message>
    <message>
        <source>As in dotnet test --filter, such as %1</source>
        <translation>Wie bei dotnet test --filter, etwa %1</translation>
    </message>
    <message>
        <source>Show only: %1</source>
        <translation>Nur zeigen: %1</translation>
    </message>
    <message>
        <source>No scenario has a [Trait]</source>
        <translation>Kein Szenario hat ein [Trait]</translation>
    </message>
    <message>
        <source>Any trait</source>
        <translation>Beliebiges Trait</translation>
    </message>
</context>
<context>
    <name>atlas::gui::FixtureDialog</name>
    <message>
        <source>Build a world fixture</source>
        <translation>Welt-Fixture erstellen</translation>
    </message>
    <message>
        <source>Runs one scenario and saves the world that it leaves, so that other classes can start from that world.</source>
        <translation>Führt ein Szenario aus und speichert die Welt, die es hinterlässt, damit andere Klassen mit ihr beginnen können.</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Serverprotokoll</translation>
    </message>
    <message>
        <source>Build the fixture</source>
        <translation>Fixture erstellen</translation>
    </message>
    <message>
        <source>The line that boots the fixture</source>
        <translation>Die Zeile, die das Fixture lädt</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>The run could not start. The main window says why.</source>
        <translation>Der Lauf konnte nicht starten. Das Hauptfenster nennt den Grund.</translation>
    </message>
    <message>
        <source>Search scenarios</source>
        <translation>Szenarien suchen</translation>
    </message>
    <message>
        <source>Builder scenario</source>
        <translation>Aufbau-Szenario</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>World saves (*.vcdbs)</source>
        <translation>Spielstände (*.vcdbs)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>It is replaced only if the builder passes.</source>
        <translation>Die Datei wird nur ersetzt, wenn das Szenario besteht.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>No fixture</source>
        <translation>Kein Fixture</translation>
    </message>
    <message>
        <source>Fixture written</source>
        <translation>Fixture gespeichert</translation>
    </message>
    <message>
        <source>Put this line on a class to start it from that world.</source>
        <translation>Mit dieser Zeile beginnt eine Klasse in dieser Welt.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryModel</name>
    <message numerus="yes">
        <source>%Ln flip(s)</source>
        <translation>
            <numerusform>%Ln Wechsel</numerusform>
            <numerusform>%Ln Wechsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Wechsel</translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryPage</name>
    <message>
        <source>Search scenarios</source>
        <translation>Szenarien suchen</translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation>Als Webseite exportieren…</translation>
    </message>
    <message>
        <source>Runs of this window</source>
        <translation>Läufe dieses Fensters</translation>
    </message>
    <message>
        <source>Open a history store…</source>
        <translation>Verlaufsordner öffnen…</translation>
    </message>
    <message>
        <source>History store</source>
        <translation>Verlaufsordner</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Value to chart</source>
        <translation>Dargestellter Wert</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>History by scenario</source>
        <translation>Verlauf nach Szenario</translation>
    </message>
    <message>
        <source>No runs have been recorded</source>
        <translation>Noch keine Läufe aufgezeichnet</translation>
    </message>
    <message>
        <source>Each run that finishes is recorded here, with its durations and metrics.</source>
        <translation>Jeder beendete Lauf wird hier mit Dauern und Messwerten aufgezeichnet.</translation>
    </message>
    <message>
        <source>Choose the folder that was given to atlas history add.</source>
        <translation>Wählen Sie den Ordner, der an atlas history add übergeben wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>the latest passed</source>
        <translation>der letzte bestand</translation>
    </message>
    <message>
        <source>the latest failed</source>
        <translation>der letzte schlug fehl</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) flipping between pass and fail</source>
        <translation>
            <numerusform>%Ln Szenario wechselt zwischen Erfolg und Fehlschlag</numerusform>
            <numerusform>%Ln Szenarien wechseln zwischen Erfolg und Fehlschlag</numerusform>
        </translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Chart all scenarios</source>
        <translation>Alle Szenarien im Diagramm zeigen</translation>
    </message>
    <message>
        <source>%1, but was partial</source>
        <translation>%1, war aber ein Teillauf</translation>
    </message>
    <message>
        <source>All scenarios of each whole run</source>
        <translation>Alle Szenarien jedes vollständigen Laufs</translation>
    </message>
</context>
<context>
    <name>atlas::gui::InstallTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Game installs</source>
        <translation>Spielinstallationen</translation>
    </message>
</context>
<context>
    <name>atlas::gui::InstallsDialog</name>
    <message>
        <source>Game installs</source>
        <translation>Spielinstallationen</translation>
    </message>
    <message>
        <source>Scenarios boot their server from an install: the folder that holds VintagestoryLib.dll. Add one for each game version or fork that you test.</source>
        <translation>Szenarien starten ihren Server aus einer Installation: dem Ordner mit VintagestoryLib.dll. Fügen Sie für jede getestete Spielversion und jeden Fork eine hinzu.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a game install</source>
        <translation>Spielinstallation wählen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>That folder is in the list already, as %1.</source>
        <translation>Dieser Ordner steht schon in der Liste, als %1.</translation>
    </message>
    <message>
        <source>Give each install a name of its own.</source>
        <translation>Geben Sie jeder Installation einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Add a &amp;version…</source>
        <translation>&amp;Version hinzufügen…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::LogPane</name>
    <message>
        <source>Find in the log</source>
        <translation>Im Protokoll suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MainWindow</name>
    <message>
        <source>This needs two installs or more</source>
        <translation>Dafür braucht es mindestens zwei Installationen</translation>
    </message>
    <message>
        <source>Assemblies, projects and reports</source>
        <translation>Assemblys, Projekte und Berichte</translation>
    </message>
    <message>
        <source>Too many files</source>
        <translation>Zu viele Dateien</translation>
    </message>
    <message>
        <source>Open one assembly or project, or two TRX reports.</source>
        <translation>Öffnen Sie eine Assembly, ein Projekt oder zwei TRX-Berichte.</translation>
    </message>
    <message>
        <source>The source cannot be opened</source>
        <translation>Der Quelltext lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The assembly has no portable .pdb that says where this scenario is.</source>
        <translation>Die Assembly hat keine portable .pdb, die den Ort dieses Szenarios nennt.</translation>
    </message>
    <message>
        <source>No editor started. Name yours in the settings.</source>
        <translation>Kein Editor wurde gestartet. Geben Sie Ihren in den Einstellungen an.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Stoppen und beenden</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Its suites and installs stay, but not its comments.</source>
        <translation>Ihre Suiten und Installationen bleiben erhalten, ihre Kommentare nicht.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>atlas.json could not be saved</source>
        <translation>atlas.json konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>This machine has no file %1.</source>
        <translation>Auf diesem Rechner gibt es keine Datei %1.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::MarkedView</name>
    <message numerus="yes">
        <source>[%Ln line(s) left out]</source>
        <translation>
            <numerusform>[%Ln Zeile ausgelassen]</numerusform>
            <numerusform>[%Ln Zeilen ausgelassen]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MetricsModel</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Navigation</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Opener</name>
    <message>
        <source>Stop and open</source>
        <translation>Stoppen und öffnen</translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation>Beispiel wird vorbereitet…</translation>
    </message>
    <message>
        <source>The sample could not be prepared</source>
        <translation>Das Beispiel konnte nicht vorbereitet werden</translation>
    </message>
    <message>
        <source>The sample was renewed</source>
        <translation>Das Beispiel wurde erneuert</translation>
    </message>
    <message>
        <source>Your edited copy is now in %1.</source>
        <translation>Ihre bearbeitete Kopie liegt jetzt in %1.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>A run is under way.</source>
        <translation>Ein Lauf ist im Gange.</translation>
    </message>
    <message>
        <source>Its servers will be ended. Only the tree keeps what it has reported.</source>
        <translation>Seine Server werden beendet. Nur der Baum behält, was er gemeldet hat.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::OutputPage</name>
    <message>
        <source>Build output</source>
        <translation>Build-Ausgabe</translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation>Worker-Ausgabe</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Open a .csproj or a solution to build from here.</source>
        <translation>Öffnen Sie eine .csproj oder eine Projektmappe, um hier zu erstellen.</translation>
    </message>
    <message>
        <source>Press Ctrl+Shift+B to build.</source>
        <translation>Erstellen mit Strg+Umschalt+B.</translation>
    </message>
    <message>
        <source>What the servers print during a run appears here.</source>
        <translation>Hier erscheint, was die Server während eines Laufs ausgeben.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ResultPane</name>
    <message>
        <source>Recorded result</source>
        <translation>Aufgezeichnetes Ergebnis</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>Teillauf</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>This run has none on this install.</source>
        <translation>Dieser Lauf hat auf dieser Installation keines.</translation>
    </message>
    <message>
        <source>No message was recorded.</source>
        <translation>Es wurde keine Meldung aufgezeichnet.</translation>
    </message>
    <message>
        <source>No message and no metrics.</source>
        <translation>Keine Meldung und keine Messwerte.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Known divergence</source>
        <translation>Bekannte Abweichung</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>The run passed</source>
        <translation>Der Lauf bestand</translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>Der Lauf schlug fehl</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Bekannt: %1</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>No failures on this install.</source>
        <translation>Keine Fehlschläge auf dieser Installation.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RowCommands</name>
    <message>
        <source>Accept as known…</source>
        <translation>Als bekannt annehmen…</translation>
    </message>
    <message>
        <source>Remove this entry…</source>
        <translation>Eintrag entfernen…</translation>
    </message>
    <message>
        <source>Rerun this scenario</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Remove this entry from the known divergences?</source>
        <translation>Diesen Eintrag aus den bekannten Abweichungen entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The entry could not be removed</source>
        <translation>Der Eintrag konnte nicht entfernt werden</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunCommands</name>
    <message>
        <source>Force s&amp;top</source>
        <translation>S&amp;topp erzwingen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;toppen</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln &amp;visible</source>
        <translation>
            <numerusform>%Ln sicht&amp;bares ausführen</numerusform>
            <numerusform>%Ln sicht&amp;bare ausführen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>&amp;Alle ausführen</translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation>Nichts auszuführen</translation>
    </message>
    <message>
        <source>No scenario failed in that report.</source>
        <translation>In diesem Bericht ist kein Szenario fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Export the run on %1</source>
        <translation>Lauf auf %1 exportieren</translation>
    </message>
    <message>
        <source>The known divergences cannot be read</source>
        <translation>Die bekannten Abweichungen sind nicht lesbar</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunOnInstallsDialog</name>
    <message>
        <source>Run on installs</source>
        <translation>Auf Installationen ausführen</translation>
    </message>
    <message>
        <source>Runs the same scenarios on each install, at the same time, and compares their outcomes with the baseline&apos;s.</source>
        <translation>Führt dieselben Szenarien gleichzeitig auf jeder Installation aus und vergleicht die Ergebnisse mit denen der Referenz.</translation>
    </message>
    <message>
        <source>All that the tree shows (%1)</source>
        <translation>Alle im Baum sichtbaren (%1)</translation>
    </message>
    <message>
        <source>The selection (%1)</source>
        <translation>Die Auswahl (%1)</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation>&amp;Szenarien</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Known divergences</source>
        <translation>Bekannte Abweichungen</translation>
    </message>
    <message>
        <source>None, or a file as for %1</source>
        <translation>Keine, oder eine Datei wie für %1</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Known divergences</source>
        <translation>Bekannte &amp;Abweichungen</translation>
    </message>
    <message>
        <source>Choose several installs</source>
        <translation>Mehrere Installationen wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Version %1, which will be downloaded</source>
        <translation>Version %1, die heruntergeladen wird</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunStatus</name>
    <message>
        <source>Progress: %1 of %2</source>
        <translation>Fortschritt: %1 von %2</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Stop again to end the workers at once.</source>
        <translation>Erneutes Stoppen beendet die Worker sofort.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Running: %1 of %2</source>
        <translation>Läuft: %1 von %2</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>Änderungen werden überwacht</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale result(s)</source>
        <translation>
            <numerusform>%Ln veraltetes Ergebnis</numerusform>
            <numerusform>%Ln veraltete Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is open.</source>
        <translation>Nichts ist geöffnet.</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln Szenario</numerusform>
            <numerusform>%Ln Szenarien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner error(s)</source>
        <translation>
            <numerusform>%Ln Runner-Fehler</numerusform>
            <numerusform>%Ln Runner-Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Run stopped</source>
        <translation>Lauf gestoppt</translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation>Nichts wurde ausgeführt</translation>
    </message>
    <message>
        <source>All skipped</source>
        <translation>Alles übersprungen</translation>
    </message>
    <message>
        <source>Run passed</source>
        <translation>Lauf bestanden</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>Der Build ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>the source is newer than the build</source>
        <translation>der Quelltext ist neuer als der Build</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed only alone</source>
        <translation>
            <numerusform>%Ln nur allein bestanden</numerusform>
            <numerusform>%Ln nur allein bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>Der Lauf schlug fehl</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioModel</name>
    <message>
        <source>%1, stale</source>
        <translation>%1, veraltet</translation>
    </message>
    <message>
        <source>Wall clock, boot included</source>
        <translation>Gesamtzeit, mit Serverstart</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 (runner error)</source>
        <translation>%1 (Runner-Fehler)</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>The order in which the scenarios of a class ran</source>
        <translation>Die Reihenfolge, in der die Szenarien einer Klasse liefen</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioView</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenariosPage</name>
    <message>
        <source>Copied the failure.</source>
        <translation>Fehlschlag kopiert.</translation>
    </message>
    <message>
        <source>Copied the name.</source>
        <translation>Name kopiert.</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
    <message>
        <source>%1 could not be loaded</source>
        <translation>%1 konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>%1 has not been built yet</source>
        <translation>%1 wurde noch nicht erstellt</translation>
    </message>
    <message>
        <source>Build it here, or in your IDE: the scenarios appear either way.</source>
        <translation>Erstellen Sie es hier oder in Ihrer IDE: Die Szenarien erscheinen so oder so.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>%1 wird erstellt…</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>%1 has no scenarios</source>
        <translation>%1 hat keine Szenarien</translation>
    </message>
    <message>
        <source>Mark a public method with [AtlasScenario] and build: it appears here by itself.</source>
        <translation>Versehen Sie eine öffentliche Methode mit [AtlasScenario] und erstellen Sie: Sie erscheint hier von selbst.</translation>
    </message>
    <message>
        <source>No scenario matches</source>
        <translation>Kein Szenario passt</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Filter zurücksetzen</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Session</name>
    <message>
        <source>The run could not be recorded</source>
        <translation>Der Lauf konnte nicht aufgezeichnet werden</translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation>Nichts auszuführen</translation>
    </message>
    <message>
        <source>The suites that were asked for are no longer here.</source>
        <translation>Die verlangten Suiten gibt es hier nicht mehr.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SessionNotices</name>
    <message>
        <source>These scenarios need a game install</source>
        <translation>Diese Szenarien brauchen eine Spielinstallation</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>Der Build ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Show the output</source>
        <translation>Ausgabe zeigen</translation>
    </message>
    <message>
        <source>The run could not start</source>
        <translation>Der Lauf konnte nicht starten</translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation>Nichts wurde ausgeführt</translation>
    </message>
    <message>
        <source>The scenarios that were asked for are no longer in the assembly.</source>
        <translation>Die gewünschten Szenarien sind nicht mehr in der Assembly.</translation>
    </message>
    <message>
        <source>Add the folder that holds VintagestoryLib.dll.</source>
        <translation>Fügen Sie den Ordner mit VintagestoryLib.dll hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln setup problem(s)</source>
        <translation>
            <numerusform>%Ln Einrichtungsproblem</numerusform>
            <numerusform>%Ln Einrichtungsprobleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the setup</source>
        <translation>Einrichtung zeigen</translation>
    </message>
    <message>
        <source>Waiting for a debugger</source>
        <translation>Warten auf einen Debugger</translation>
    </message>
    <message>
        <source>Attach your .NET debugger to process %1. The run goes on by itself, without a timeout.</source>
        <translation>Hängen Sie Ihren .NET-Debugger an Prozess %1 an. Der Lauf geht dann von selbst weiter, ohne Zeitlimit.</translation>
    </message>
    <message>
        <source>Copy the process id</source>
        <translation>Prozess-ID kopieren</translation>
    </message>
    <message>
        <source>A failure outside any scenario</source>
        <translation>Ein Fehler außerhalb der Szenarien</translation>
    </message>
    <message>
        <source>%1 crashed and is retried</source>
        <translation>%1 ist abgestürzt und wird wiederholt</translation>
    </message>
    <message>
        <source>The settings are not being saved</source>
        <translation>Die Einstellungen werden nicht gespeichert</translation>
    </message>
    <message>
        <source>The known divergences cannot be read</source>
        <translation>Die bekannten Abweichungen sind nicht lesbar</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Worker</translation>
    </message>
    <message>
        <source>&amp;Timeout for a class</source>
        <translation>&amp;Zeitlimit je Klasse</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Retries of a crashed class</source>
        <translation>W&amp;iederholungen nach Absturz</translation>
    </message>
    <message>
        <source>Let classes of one [&amp;Collection] run at the same time</source>
        <translation>Klassen einer [&amp;Collection] gleichzeitig laufen lassen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>&amp;Build an open project before each run</source>
        <translation>&amp;Offenes Projekt vor jedem Lauf erstellen</translation>
    </message>
    <message>
        <source>Con&amp;figuration</source>
        <translation>&amp;Konfiguration</translation>
    </message>
    <message>
        <source>&amp;Editor command</source>
        <translation>&amp;Editor-Befehl</translation>
    </message>
    <message>
        <source>The system&apos;s editor</source>
        <translation>Der Editor des Systems</translation>
    </message>
    <message>
        <source>{file} and {line} stand for the place to open.</source>
        <translation>{file} und {line} stehen für die zu öffnende Stelle.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>A new language applies from the next start.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SetupPage</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No assembly is loaded</source>
        <translation>Keine Assembly geladen</translation>
    </message>
    <message>
        <source>This page checks the game install, and the mods, saves and data files of each class, without booting a server.</source>
        <translation>Diese Seite prüft die Spielinstallation sowie Mods, Spielstände und Datendateien jeder Klasse, ohne einen Server zu starten.</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Everything that the classes ask for is there.</source>
        <translation>Alles, was die Klassen brauchen, ist vorhanden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole assembly</source>
        <translation>Die ganze Assembly</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembly</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Harness</source>
        <translation>Harness</translation>
    </message>
    <message>
        <source>none (plain xUnit)</source>
        <translation>keiner (reines xUnit)</translation>
    </message>
    <message>
        <source>replaced in the private copy</source>
        <translation>in der privaten Kopie ersetzt</translation>
    </message>
    <message>
        <source>matches the install</source>
        <translation>entspricht der Installation</translation>
    </message>
    <message>
        <source>not in the output</source>
        <translation>nicht in der Ausgabe</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>zip</source>
        <translation>ZIP</translation>
    </message>
    <message>
        <source>dll</source>
        <translation>DLL</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>not a mod</source>
        <translation>kein Mod</translation>
    </message>
    <message>
        <source>from the assembly</source>
        <translation>aus der Assembly</translation>
    </message>
    <message>
        <source>from the class</source>
        <translation>aus der Klasse</translation>
    </message>
    <message>
        <source>from the build&apos;s manifest</source>
        <translation>aus dem Build-Manifest</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>World save</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>into %1</source>
        <translation>nach %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SidePane</name>
    <message>
        <source>Install to show</source>
        <translation>Angezeigte Installation</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Bekannt: %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SidePickers</name>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Choose a run or a TRX file</source>
        <translation>Lauf oder TRX-Datei wählen</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Open a TRX file…</source>
        <translation>TRX-Datei öffnen…</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>Installationen</translation>
    </message>
    <message>
        <source>Two reports</source>
        <translation>Zwei Berichte</translation>
    </message>
    <message>
        <source>Compare the last two runs</source>
        <translation>Letzte zwei Läufe vergleichen</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Known divergences: %1</source>
        <translation>Bekannte Abweichungen: %1</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>Teillauf</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TextView</name>
    <message numerus="yes">
        <source>[%Ln character(s) left out]</source>
        <translation>
            <numerusform>[%Ln Zeichen ausgelassen]</numerusform>
            <numerusform>[%Ln Zeichen ausgelassen]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimelineView</name>
    <message>
        <source>Boot and shutdown</source>
        <translation>Start und Ende</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Timeline of the workers</source>
        <translation>Zeitleiste der Worker</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>%1, of which %2 in scenarios</source>
        <translation>%1, davon %2 in Szenarien</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimingModel</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Boot and shutdown</source>
        <translation>Start und Ende</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimingPage</name>
    <message>
        <source>Wall clock</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Class time</source>
        <translation>Klassenzeit</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Wall clock by class</source>
        <translation>Gesamtzeit je Klasse</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>Noch nichts ausgeführt</translation>
    </message>
    <message>
        <source>A run shows here which worker took which class, and how much of its time was boot.</source>
        <translation>Ein Lauf zeigt hier, welcher Worker welche Klasse übernahm und wie viel Zeit der Serverstart kostete.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TrendChart</name>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>Teillauf</translation>
    </message>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>atlas::gui::VersionDialog</name>
    <message>
        <source>Add a game version</source>
        <translation>Spielversion hinzufügen</translation>
    </message>
    <message>
        <source>Downloads the official server of a version, and keeps it for later.</source>
        <translation>Lädt den offiziellen Server einer Version herunter und behält ihn für später.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>Spielversion</translation>
    </message>
    <message>
        <source>A version, such as %1</source>
        <translation>Eine Version, etwa %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::WelcomePage</name>
    <message>
        <source>Runs a small suite on a stand-in server. No game needed.</source>
        <translation>Führt eine kleine Suite auf einem Ersatzserver aus. Kein Spiel nötig.</translation>
    </message>
    <message>
        <source>The game versions and forks that your scenarios boot.</source>
        <translation>Die Spielversionen und Forks, die Ihre Szenarien starten.</translation>
    </message>
    <message>
        <source>What newly fails, what is fixed and what has vanished.</source>
        <translation>Was neu fehlschlägt, was behoben und was verschwunden ist.</translation>
    </message>
    <message>
        <source>Run, watch and compare the scenarios of your mod or fork.</source>
        <translation>Szenarien Ihres Mods oder Forks ausführen, überwachen und vergleichen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>A solution, a project, an atlas.json, or a built test assembly.</source>
        <translation>Eine Projektmappe, ein Projekt, eine atlas.json oder eine gebaute Test-Assembly.</translation>
    </message>
    <message>
        <source>You can also drop a folder, a project or two .trx files on this window.</source>
        <translation>Ein Ordner, ein Projekt oder zwei .trx-Dateien lassen sich auch auf dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Workspace</name>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
</context>
</TS>
