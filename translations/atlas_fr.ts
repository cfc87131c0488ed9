<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>HelpDialogs</name>
    <message>
        <source>About Atlas Explorer</source>
        <translation>À propos d’Atlas Explorer</translation>
    </message>
    <message>
        <source>An independent runner for the Atlas scenarios of Vintage Story mods and server forks. It uses Qt %1. The German and French texts were translated by a language model.</source>
        <translation>Un exécuteur indépendant pour les scénarios Atlas des mods et forks de serveur de Vintage Story. Il utilise Qt %1. Les textes allemands et français ont été traduits par un modèle de langage.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>TRX reports (*.trx)</source>
        <translation>Rapports TRX (*.trx)</translation>
    </message>
</context>
<context>
    <name>SheetWording</name>
    <message>
        <source>Baseline</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidat</translation>
    </message>
    <message>
        <source>New failures</source>
        <translation>Nouveaux échecs</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corrigés</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>Disparus</translation>
    </message>
    <message>
        <source>New tests</source>
        <translation>Nouveaux</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>Toujours en échec</translation>
    </message>
    <message>
        <source>Duration shifts</source>
        <translation>Écarts de durée</translation>
    </message>
    <message>
        <source>Now skipped</source>
        <translation>Désormais ignorés</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangés</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>Diverge</translation>
    </message>
    <message>
        <source>Fails everywhere</source>
        <translation>Échoue partout</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connu</translation>
    </message>
    <message>
        <source>Stale entries</source>
        <translation>Entrées périmées</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Concorde</translation>
    </message>
    <message>
        <source>%1x slower</source>
        <translation>%1x plus lent</translation>
    </message>
    <message>
        <source>%1x faster</source>
        <translation>%1x plus rapide</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>plus lent</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>plus rapide</translation>
    </message>
    <message>
        <source>failing rows: %1 → %2</source>
        <translation>lignes en échec&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>rows: %1 → %2</source>
        <translation>lignes&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>skipped rows: %1 → %2</source>
        <translation>lignes ignorées&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>outcome differs</source>
        <translation>résultat différent</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1 : %2</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln new failure(s).</source>
        <translation>
            <numerusform>%Ln nouvel échec.</numerusform>
            <numerusform>%Ln nouveaux échecs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) vanished.</source>
        <translation>
            <numerusform>%Ln test disparu.</numerusform>
            <numerusform>%Ln tests disparus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln now skipped.</source>
        <translation>
            <numerusform>%Ln désormais ignoré.</numerusform>
            <numerusform>%Ln désormais ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing.</source>
        <translation>
            <numerusform>%Ln toujours en échec.</numerusform>
            <numerusform>%Ln toujours en échec.</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline ran nothing.</source>
        <translation>La référence n’a rien exécuté.</translation>
    </message>
    <message>
        <source>The baseline was aborted.</source>
        <translation>La référence a été interrompue.</translation>
    </message>
    <message>
        <source>The candidate ran nothing.</source>
        <translation>Le candidat n’a rien exécuté.</translation>
    </message>
    <message>
        <source>The candidate was aborted.</source>
        <translation>Le candidat a été interrompu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regression(s)</source>
        <translation>
            <numerusform>%Ln régression</numerusform>
            <numerusform>%Ln régressions</numerusform>
        </translation>
    </message>
    <message>
        <source>No regressions</source>
        <translation>Aucune régression</translation>
    </message>
    <message>
        <source>Nothing newly fails, and no test has vanished.</source>
        <translation>Aucun nouvel échec, et aucun test n’a disparu.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêtée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) diverged.</source>
        <translation>
            <numerusform>%Ln scénario diverge.</numerusform>
            <numerusform>%Ln scénarios divergent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) failed on every install.</source>
        <translation>
            <numerusform>%Ln scénario a échoué sur toutes les installations.</numerusform>
            <numerusform>%Ln scénarios ont échoué sur toutes les installations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) had the same outcome on every install.</source>
        <translation>
            <numerusform>%Ln scénario a eu le même résultat sur toutes les installations.</numerusform>
            <numerusform>%Ln scénarios ont eu le même résultat sur toutes les installations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln known divergence(s).</source>
        <translation>
            <numerusform>%Ln divergence connue.</numerusform>
            <numerusform>%Ln divergences connues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parity holds</source>
        <translation>La parité est respectée</translation>
    </message>
    <message>
        <source>Parity is broken</source>
        <translation>La parité est rompue</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale entry(s).</source>
        <translation>
            <numerusform>%Ln entrée périmée.</numerusform>
            <numerusform>%Ln entrées périmées.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the stopped run did not reach keeps its last result.</source>
        <translation>Ce que l’exécution arrêtée n’a pas atteint garde son dernier résultat.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Interrompu</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échoué</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Planté</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Booting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Non exécuté</translation>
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
            <numerusform>%Ln échoué</numerusform>
            <numerusform>%Ln échoués</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln réussi</numerusform>
            <numerusform>%Ln réussis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln ignoré</numerusform>
            <numerusform>%Ln ignorés</numerusform>
        </translation>
    </message>
    <message>
        <source>(no namespace)</source>
        <translation>(aucun espace de noms)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Passes alone</source>
        <translation>Réussit seul</translation>
    </message>
    <message>
        <source>Waiting for another download of %1…</source>
        <translation>En attente d’un autre téléchargement de %1…</translation>
    </message>
    <message>
        <source>Looking up %1…</source>
        <translation>Recherche de %1…</translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation>Décompression de %1…</translation>
    </message>
    <message>
        <source>Downloading %1: %2 MB</source>
        <translation>Téléchargement de %1&#xa0;: %2 Mo</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3 MB</source>
        <translation>Téléchargement de %1&#xa0;: %2 sur %3 Mo</translation>
    </message>
</context>
<context>
    <name>atlas::gui::AcceptDialog</name>
    <message>
        <source>Accept as known</source>
        <translation>Accepter comme connue</translation>
    </message>
    <message>
        <source>Why the installs may differ here</source>
        <translation>Pourquoi les installations peuvent différer ici</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Raison</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>With this in the file of known divergences, the scenario no longer breaks parity.</source>
        <translation>Avec ceci dans le fichier des divergences connues, le scénario ne rompt plus la parité.</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Choisir un autre fichier…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>Essayer l’e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Re&amp;charger</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Générer</translation>
    </message>
    <message>
        <source>Co&amp;mpare reports</source>
        <translation>Co&amp;mparer des rapports</translation>
    </message>
    <message>
        <source>&amp;Export the last run as TRX…</source>
        <translation>&amp;Exporter la dernière exécution en TRX…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>&amp;Tout exécuter</translation>
    </message>
    <message>
        <source>Run &amp;selected</source>
        <translation>Exécuter la &amp;sélection</translation>
    </message>
    <message>
        <source>Run the selection&apos;s &amp;classes</source>
        <translation>Exécuter les &amp;classes de la sélection</translation>
    </message>
    <message>
        <source>Run &amp;failed</source>
        <translation>&amp;Relancer les échecs</translation>
    </message>
    <message>
        <source>Repeat the &amp;last run</source>
        <translation>Répéter la der&amp;nière exécution</translation>
    </message>
    <message>
        <source>Run &amp;until failure</source>
        <translation>Exécuter &amp;jusqu’à un échec</translation>
    </message>
    <message>
        <source>Run the failures of a &amp;report…</source>
        <translation>Exécuter les échecs d’un ra&amp;pport…</translation>
    </message>
    <message>
        <source>Run on &amp;installs…</source>
        <translation>Exécuter sur des &amp;installations…</translation>
    </message>
    <message>
        <source>&amp;Debug selected</source>
        <translation>&amp;Déboguer la sélection</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Watch: rerun after each change</source>
        <translation>Sur&amp;veiller&#xa0;: relancer à chaque modification</translation>
    </message>
    <message>
        <source>Build a world fi&amp;xture…</source>
        <translation>Créer une &amp;fixture de monde…</translation>
    </message>
    <message>
        <source>&amp;Game installs…</source>
        <translation>&amp;Installations du jeu…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Go to &amp;source</source>
        <translation>Aller à la &amp;source</translation>
    </message>
    <message>
        <source>Copy the f&amp;ailure</source>
        <translation>Copier l’éc&amp;hec</translation>
    </message>
    <message>
        <source>Copy the atlas &amp;command</source>
        <translation>Copier la &amp;commande atlas</translation>
    </message>
    <message>
        <source>Copy the na&amp;me</source>
        <translation>Copier le no&amp;m</translation>
    </message>
    <message>
        <source>&amp;Next failure</source>
        <translation>Échec sui&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Expand all</source>
        <translation>Tout &amp;développer</translation>
    </message>
    <message>
        <source>C&amp;ollapse all</source>
        <translation>Tout &amp;réduire</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Atlas Explorer</source>
        <translation>À &amp;propos d’Atlas Explorer</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Save as atlas.&amp;json</source>
        <translation>Enregistrer comme atlas.&amp;json</translation>
    </message>
    <message>
        <source>Choose several installs…</source>
        <translation>Choisir plusieurs installations…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Bars</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;xécuter</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Game install</source>
        <translation>Installation du jeu</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Processus</translation>
    </message>
    <message>
        <source>How many classes run at the same time, each with its own server</source>
        <translation>Nombre de classes exécutées en même temps, chacune avec son serveur</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Gérer…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>Several…</source>
        <translation>Plusieurs…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::BothSides</name>
    <message>
        <source>Next difference</source>
        <translation>Différence suivante</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>This entry matches no divergence.</source>
        <translation>Cette entrée ne correspond à aucune divergence.</translation>
    </message>
    <message>
        <source>Select a test above.</source>
        <translation>Sélectionnez un test ci-dessus.</translation>
    </message>
    <message>
        <source>This side does not have the test.</source>
        <translation>Ce côté n’a pas ce test.</translation>
    </message>
    <message>
        <source>No message.</source>
        <translation>Aucun message.</translation>
    </message>
    <message>
        <source>It wrote no output.</source>
        <translation>Il n’a rien écrit.</translation>
    </message>
    <message>
        <source>No server log was kept.</source>
        <translation>Aucun journal du serveur n’a été conservé.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Journal du serveur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) on one side only</source>
        <translation>
            <numerusform>%Ln ligne d’un seul côté</numerusform>
            <numerusform>%Ln lignes d’un seul côté</numerusform>
        </translation>
    </message>
    <message>
        <source>No metrics</source>
        <translation>Aucune mesure</translation>
    </message>
    <message>
        <source>A scenario reports one with a line of output such as ATLAS_METRIC ms_per_tick=12.5</source>
        <translation>Un scénario en donne une par une ligne de sortie telle que ATLAS_METRIC ms_per_tick=12.5</translation>
    </message>
</context>
<context>
    <name>atlas::gui::CompareModel</name>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ComparePage</name>
    <message>
        <source>Export the comparison…</source>
        <translation>Exporter la comparaison…</translation>
    </message>
    <message>
        <source>Compared tests</source>
        <translation>Tests comparés</translation>
    </message>
    <message>
        <source>Search tests</source>
        <translation>Chercher un test</translation>
    </message>
    <message>
        <source>Open a TRX file…</source>
        <translation>Ouvrir un fichier TRX…</translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation>La comparaison est impossible</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Choose a candidate</source>
        <translation>Choisissez un candidat</translation>
    </message>
    <message>
        <source>Choose a baseline and a candidate</source>
        <translation>Choisissez une référence et un candidat</translation>
    </message>
    <message>
        <source>Either side is a TRX file or an earlier run. You can also drop two reports on this window.</source>
        <translation>Chaque côté est un fichier TRX ou une exécution antérieure. Vous pouvez aussi déposer deux rapports sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Compare the last two runs</source>
        <translation>Comparer les deux dernières</translation>
    </message>
    <message>
        <source>No test matches</source>
        <translation>Aucun test ne correspond</translation>
    </message>
    <message>
        <source>Markdown (*.md);;JSON (*.json);;Text (*.txt)</source>
        <translation>Markdown (*.md);;JSON (*.json);;Texte (*.txt)</translation>
    </message>
    <message>
        <source>Show the tests in which nothing differs</source>
        <translation>Afficher les tests sans différence</translation>
    </message>
    <message>
        <source>Turn on “%1” to see every test.</source>
        <translation>Activez « %1 » pour voir tous les tests.</translation>
    </message>
    <message>
        <source>Nothing differs</source>
        <translation>Aucune différence</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Comparison</name>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, périmé</translation>
    </message>
    <message>
        <source>Files that the run used have changed since.</source>
        <translation>Des fichiers utilisés par l’exécution ont changé depuis.</translation>
    </message>
    <message>
        <source>A scenario appears once every install has its result.</source>
        <translation>Un scénario apparaît dès que chaque installation a son résultat.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Journal du serveur</translation>
    </message>
    <message>
        <source>Select a scenario</source>
        <translation>Sélectionnez un scénario</translation>
    </message>
    <message>
        <source>Its message, stack, output and server log appear here.</source>
        <translation>Son message, sa pile, sa sortie et le journal du serveur s’affichent ici.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln scénario</numerusform>
            <numerusform>%Ln scénarios</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with boot</source>
        <translation>%1 avec le démarrage</translation>
    </message>
    <message>
        <source>stale: from before the last change</source>
        <translation>périmé&#xa0;: antérieur à la dernière modification</translation>
    </message>
    <message>
        <source>No result yet. Run it with Ctrl+R, T.</source>
        <translation>Pas encore de résultat. Exécutez avec Ctrl+R, T.</translation>
    </message>
    <message>
        <source>Waiting for its result…</source>
        <translation>En attente du résultat…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>It wrote no output.</source>
        <translation>Il n’a rien écrit.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>No failures here.</source>
        <translation>Aucun échec ici.</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolation</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a class or a scenario to see its server&apos;s log.</source>
        <translation>Sélectionnez une classe ou un scénario pour voir son journal.</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>En attente du serveur…</translation>
    </message>
    <message>
        <source>This class left no server log.</source>
        <translation>Cette classe n’a laissé aucun journal de serveur.</translation>
    </message>
    <message>
        <source>The log appears when the class runs.</source>
        <translation>Le journal apparaît quand la classe s’exécute.</translation>
    </message>
    <message>
        <source>stale: the source is newer than the build</source>
        <translation>périmé&#xa0;: la source est plus récente que la génération</translation>
    </message>
    <message>
        <source>This install does not have this scenario.</source>
        <translation>Cette installation n’a pas ce scénario.</translation>
    </message>
    <message>
        <source>Ran before it in its class</source>
        <translation>Exécutés avant lui dans sa classe</translation>
    </message>
    <message>
        <source>It passes alone, but failed after these scenarios of its class</source>
        <translation>Il réussit seul, mais a échoué après ces scénarios de sa classe</translation>
    </message>
    <message>
        <source>Its failure then</source>
        <translation>Son échec d’alors</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) passed alone after failing with the class.</source>
        <translation>
            <numerusform>%Ln scénario a réussi seul après avoir échoué avec la classe.</numerusform>
            <numerusform>%Ln scénarios ont réussi seuls après avoir échoué avec la classe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Sortie de la console</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Exporter</name>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exporté.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>L’export a échoué</translation>
    </message>
</context>
<context>
    <name>atlas::gui::FilterBar</name>
    <message>
        <source>Search scenarios</source>
        <translation>Chercher un scénario</translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation>Filtrer par trait</translation>
    </message>
    <message>
        <source>Filter by expression</source>
        <translation>Filtrer par expression</translation>
    </message>
    <message>
        <source>As in dotnet test --filter, such as %1</source>
        <translation>Comme dotnet test --filter, par exemple %1</translation>
    </message>
    <message>
        <source>Show only: %1</source>
        <translation>N’afficher que&#xa0;: %1</translation>
    </message>
    <message>
        <source>No scenario has a [Trait]</source>
        <translation>Aucun scénario n’a de [Trait]</translation>
    </message>
    <message>
        <source>Any trait</source>
        <translation>N’importe quel trait</translation>
    </message>
</context>
<context>
    <name>atlas::gui::FixtureDialog</name>
    <message>
        <source>Build a world fixture</source>
        <translation>Créer une fixture de monde</translation>
    </message>
    <message>
        <source>Runs one scenario and saves the world that it leaves, so that other classes can start from that world.</source>
        <translation>Exécute un scénario et enregistre le monde qu’il laisse, pour que d’autres classes puissent en partir.</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>Journal du serveur</translation>
    </message>
    <message>
        <source>Build the fixture</source>
        <translation>Créer la fixture</translation>
    </message>
    <message>
        <source>The line that boots the fixture</source>
        <translation>La ligne qui charge la fixture</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>The run could not start. The main window says why.</source>
        <translation>L’exécution n’a pas pu démarrer. La fenêtre principale en donne la raison.</translation>
    </message>
    <message>
        <source>Search scenarios</source>
        <translation>Chercher un scénario</translation>
    </message>
    <message>
        <source>Builder scenario</source>
        <translation>Scénario de construction</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>World saves (*.vcdbs)</source>
        <translation>Sauvegardes de monde (*.vcdbs)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It is replaced only if the builder passes.</source>
        <translation>Le fichier n’est remplacé que si le scénario réussit.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>No fixture</source>
        <translation>Pas de fixture</translation>
    </message>
    <message>
        <source>Fixture written</source>
        <translation>Fixture enregistrée</translation>
    </message>
    <message>
        <source>Put this line on a class to start it from that world.</source>
        <translation>Placez cette ligne sur une classe pour qu’elle parte de ce monde.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryModel</name>
    <message numerus="yes">
        <source>%Ln flip(s)</source>
        <translation>
            <numerusform>%Ln bascule</numerusform>
            <numerusform>%Ln bascules</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Bascules</translation>
    </message>
</context>
<context>
    <name>atlas::gui::HistoryPage</name>
    <message>
        <source>Search scenarios</source>
        <translation>Chercher un scénario</translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation>Exporter en page web…</translation>
    </message>
    <message>
        <source>Runs of this window</source>
        <translation>Exécutions de cette fenêtre</translation>
    </message>
    <message>
        <source>Open a history store…</source>
        <translation>Ouvrir un dossier d’historique…</translation>
    </message>
    <message>
        <source>History store</source>
        <translation>Dossier d’historique</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>Value to chart</source>
        <translation>Valeur à tracer</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>L’historique est illisible</translation>
    </message>
    <message>
        <source>History by scenario</source>
        <translation>Historique par scénario</translation>
    </message>
    <message>
        <source>No runs have been recorded</source>
        <translation>Aucune exécution enregistrée</translation>
    </message>
    <message>
        <source>Each run that finishes is recorded here, with its durations and metrics.</source>
        <translation>Chaque exécution terminée est enregistrée ici, avec ses durées et ses mesures.</translation>
    </message>
    <message>
        <source>Choose the folder that was given to atlas history add.</source>
        <translation>Choisissez le dossier passé à atlas history add.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln exécution</numerusform>
            <numerusform>%Ln exécutions</numerusform>
        </translation>
    </message>
    <message>
        <source>the latest passed</source>
        <translation>la dernière a réussi</translation>
    </message>
    <message>
        <source>the latest failed</source>
        <translation>la dernière a échoué</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s) flipping between pass and fail</source>
        <translation>
            <numerusform>%Ln scénario bascule entre réussite et échec</numerusform>
            <numerusform>%Ln scénarios basculent entre réussite et échec</numerusform>
        </translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Chart all scenarios</source>
        <translation>Tracer tous les scénarios</translation>
    </message>
    <message>
        <source>%1, but was partial</source>
        <translation>%1, mais était partielle</translation>
    </message>
    <message>
        <source>All scenarios of each whole run</source>
        <translation>Tous les scénarios de chaque exécution complète</translation>
    </message>
</context>
<context>
    <name>atlas::gui::InstallTable</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Game installs</source>
        <translation>Installations du jeu</translation>
    </message>
</context>
<context>
    <name>atlas::gui::InstallsDialog</name>
    <message>
        <source>Game installs</source>
        <translation>Installations du jeu</translation>
    </message>
    <message>
        <source>Scenarios boot their server from an install: the folder that holds VintagestoryLib.dll. Add one for each game version or fork that you test.</source>
        <translation>Les scénarios démarrent leur serveur depuis une installation&#xa0;: le dossier qui contient VintagestoryLib.dll. Ajoutez-en une par version du jeu ou fork testé.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>Choose a game install</source>
        <translation>Choisir une installation du jeu</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>That folder is in the list already, as %1.</source>
        <translation>Ce dossier est déjà dans la liste, sous le nom %1.</translation>
    </message>
    <message>
        <source>Give each install a name of its own.</source>
        <translation>Donnez à chaque installation un nom distinct.</translation>
    </message>
    <message>
        <source>Add a &amp;version…</source>
        <translation>Ajouter une &amp;version…</translation>
    </message>
</context>
<context>
    <name>atlas::gui::LogPane</name>
    <message>
        <source>Find in the log</source>
        <translation>Chercher dans le journal</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln occurrence</numerusform>
            <numerusform>%Ln occurrences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MainWindow</name>
    <message>
        <source>This needs two installs or more</source>
        <translation>Il faut au moins deux installations</translation>
    </message>
    <message>
        <source>Assemblies, projects and reports</source>
        <translation>Assemblys, projets et rapports</translation>
    </message>
    <message>
        <source>Too many files</source>
        <translation>Trop de fichiers</translation>
    </message>
    <message>
        <source>Open one assembly or project, or two TRX reports.</source>
        <translation>Ouvrez un assembly, un projet ou deux rapports TRX.</translation>
    </message>
    <message>
        <source>The source cannot be opened</source>
        <translation>Impossible d’ouvrir la source</translation>
    </message>
    <message>
        <source>The assembly has no portable .pdb that says where this scenario is.</source>
        <translation>L’assembly n’a pas de .pdb portable qui indique où se trouve ce scénario.</translation>
    </message>
    <message>
        <source>No editor started. Name yours in the settings.</source>
        <translation>Aucun éditeur n’a démarré. Indiquez le vôtre dans les paramètres.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Arrêter et quitter</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its suites and installs stay, but not its comments.</source>
        <translation>Ses suites et ses installations sont conservées, mais pas ses commentaires.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>atlas.json could not be saved</source>
        <translation>Impossible d’enregistrer atlas.json</translation>
    </message>
    <message>
        <source>This machine has no file %1.</source>
        <translation>Cette machine n’a pas de fichier %1.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::MarkedView</name>
    <message numerus="yes">
        <source>[%Ln line(s) left out]</source>
        <translation>
            <numerusform>[%Ln ligne omise]</numerusform>
            <numerusform>[%Ln lignes omises]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::MetricsModel</name>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Navigation</name>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Durées</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problème</numerusform>
            <numerusform>%Ln problèmes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Opener</name>
    <message>
        <source>Stop and open</source>
        <translation>Arrêter et ouvrir</translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation>Préparation de l’exemple…</translation>
    </message>
    <message>
        <source>The sample could not be prepared</source>
        <translation>L’exemple n’a pas pu être préparé</translation>
    </message>
    <message>
        <source>The sample was renewed</source>
        <translation>L’exemple a été renouvelé</translation>
    </message>
    <message>
        <source>Your edited copy is now in %1.</source>
        <translation>Votre copie modifiée se trouve maintenant dans %1.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Arrêter et fermer</translation>
    </message>
    <message>
        <source>A run is under way.</source>
        <translation>Une exécution est en cours.</translation>
    </message>
    <message>
        <source>Its servers will be ended. Only the tree keeps what it has reported.</source>
        <translation>Ses serveurs seront arrêtés. Seul l’arbre garde ce qu’elle a déjà signalé.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::OutputPage</name>
    <message>
        <source>Build output</source>
        <translation>Sortie de la génération</translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation>Sortie des processus</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>Open a .csproj or a solution to build from here.</source>
        <translation>Ouvrez un .csproj ou une solution pour générer ici.</translation>
    </message>
    <message>
        <source>Press Ctrl+Shift+B to build.</source>
        <translation>Appuyez sur Ctrl+Maj+B pour générer.</translation>
    </message>
    <message>
        <source>What the servers print during a run appears here.</source>
        <translation>Ce que les serveurs écrivent pendant une exécution s’affiche ici.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ResultPane</name>
    <message>
        <source>Recorded result</source>
        <translation>Résultat enregistré</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>exécution partielle</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>exécution %1</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>This run has none on this install.</source>
        <translation>Cette exécution n’en a pas sur cette installation.</translation>
    </message>
    <message>
        <source>No message was recorded.</source>
        <translation>Aucun message n’a été enregistré.</translation>
    </message>
    <message>
        <source>No message and no metrics.</source>
        <translation>Ni message ni mesure.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Known divergence</source>
        <translation>Divergence connue</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>The run passed</source>
        <translation>L’exécution a réussi</translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>L’exécution a échoué</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Connu : %1</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>No failures on this install.</source>
        <translation>Aucun échec sur cette installation.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RowCommands</name>
    <message>
        <source>Accept as known…</source>
        <translation>Accepter comme connue…</translation>
    </message>
    <message>
        <source>Remove this entry…</source>
        <translation>Retirer cette entrée…</translation>
    </message>
    <message>
        <source>Rerun this scenario</source>
        <translation>Relancer ce scénario</translation>
    </message>
    <message>
        <source>Remove this entry from the known divergences?</source>
        <translation>Retirer cette entrée des divergences connues ?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The entry could not be removed</source>
        <translation>L’entrée n’a pas pu être retirée</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunCommands</name>
    <message>
        <source>Force s&amp;top</source>
        <translation>Forcer l’&amp;arrêt</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln &amp;visible</source>
        <translation>
            <numerusform>Exécuter %Ln visi&amp;ble</numerusform>
            <numerusform>Exécuter %Ln visi&amp;bles</numerusform>
        </translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>&amp;Tout exécuter</translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation>Rien à exécuter</translation>
    </message>
    <message>
        <source>No scenario failed in that report.</source>
        <translation>Aucun scénario n’a échoué dans ce rapport.</translation>
    </message>
    <message>
        <source>Export the run on %1</source>
        <translation>Exporter l’exécution sur %1</translation>
    </message>
    <message>
        <source>The known divergences cannot be read</source>
        <translation>Impossible de lire les divergences connues</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunOnInstallsDialog</name>
    <message>
        <source>Run on installs</source>
        <translation>Exécuter sur des installations</translation>
    </message>
    <message>
        <source>Runs the same scenarios on each install, at the same time, and compares their outcomes with the baseline&apos;s.</source>
        <translation>Exécute les mêmes scénarios sur chaque installation, en même temps, et compare leurs résultats à ceux de la référence.</translation>
    </message>
    <message>
        <source>All that the tree shows (%1)</source>
        <translation>Tout ce que l’arbre affiche (%1)</translation>
    </message>
    <message>
        <source>The selection (%1)</source>
        <translation>La sélection (%1)</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Référence</translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation>&amp;Scénarios</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Known divergences</source>
        <translation>Divergences connues</translation>
    </message>
    <message>
        <source>None, or a file as for %1</source>
        <translation>Aucune, ou un fichier comme pour %1</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Known divergences</source>
        <translation>&amp;Divergences connues</translation>
    </message>
    <message>
        <source>Choose several installs</source>
        <translation>Choisir plusieurs installations</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Version %1, which will be downloaded</source>
        <translation>Version %1, qui sera téléchargée</translation>
    </message>
</context>
<context>
    <name>atlas::gui::RunStatus</name>
    <message>
        <source>Progress: %1 of %2</source>
        <translation>Progression&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Stop again to end the workers at once.</source>
        <translation>Arrêtez de nouveau pour terminer les processus immédiatement.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Running: %1 of %2</source>
        <translation>Exécution&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>encore environ %1</translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>surveillance des modifications</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale result(s)</source>
        <translation>
            <numerusform>%Ln résultat périmé</numerusform>
            <numerusform>%Ln résultats périmés</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is open.</source>
        <translation>Rien n’est ouvert.</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Non chargé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenario(s)</source>
        <translation>
            <numerusform>%Ln scénario</numerusform>
            <numerusform>%Ln scénarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner error(s)</source>
        <translation>
            <numerusform>%Ln erreur de l’exécuteur</numerusform>
            <numerusform>%Ln erreurs de l’exécuteur</numerusform>
        </translation>
    </message>
    <message>
        <source>Run stopped</source>
        <translation>Exécution arrêtée</translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation>Rien n’a été exécuté</translation>
    </message>
    <message>
        <source>All skipped</source>
        <translation>Tout a été ignoré</translation>
    </message>
    <message>
        <source>Run passed</source>
        <translation>Exécution réussie</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>La génération a échoué</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>the source is newer than the build</source>
        <translation>la source est plus récente que la génération</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed only alone</source>
        <translation>
            <numerusform>%Ln réussi seulement seul</numerusform>
            <numerusform>%Ln réussis seulement seuls</numerusform>
        </translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>L’exécution a échoué</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioModel</name>
    <message>
        <source>%1, stale</source>
        <translation>%1, périmé</translation>
    </message>
    <message>
        <source>Wall clock, boot included</source>
        <translation>Temps écoulé, démarrage compris</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>%1 (runner error)</source>
        <translation>%1 (erreur de l’exécuteur)</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>The order in which the scenarios of a class ran</source>
        <translation>L’ordre dans lequel les scénarios d’une classe ont été exécutés</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenarioView</name>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
</context>
<context>
    <name>atlas::gui::ScenariosPage</name>
    <message>
        <source>Copied the failure.</source>
        <translation>Échec copié.</translation>
    </message>
    <message>
        <source>Copied the name.</source>
        <translation>Nom copié.</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Commande copiée.</translation>
    </message>
    <message>
        <source>%1 could not be loaded</source>
        <translation>%1 n’a pas pu être chargé</translation>
    </message>
    <message>
        <source>%1 has not been built yet</source>
        <translation>%1 n’a pas encore été généré</translation>
    </message>
    <message>
        <source>Build it here, or in your IDE: the scenarios appear either way.</source>
        <translation>Générez-le ici ou dans votre IDE&#xa0;: les scénarios apparaissent dans les deux cas.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>Génération de %1…</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>Chargement de %1…</translation>
    </message>
    <message>
        <source>%1 has no scenarios</source>
        <translation>%1 n’a aucun scénario</translation>
    </message>
    <message>
        <source>Mark a public method with [AtlasScenario] and build: it appears here by itself.</source>
        <translation>Marquez une méthode publique avec [AtlasScenario] et générez&#xa0;: elle apparaît ici d’elle-même.</translation>
    </message>
    <message>
        <source>No scenario matches</source>
        <translation>Aucun scénario ne correspond</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Effacer les filtres</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Session</name>
    <message>
        <source>The run could not be recorded</source>
        <translation>L’exécution n’a pas pu être enregistrée</translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation>Rien à exécuter</translation>
    </message>
    <message>
        <source>The suites that were asked for are no longer here.</source>
        <translation>Les suites demandées ne sont plus là.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SessionNotices</name>
    <message>
        <source>These scenarios need a game install</source>
        <translation>Ces scénarios nécessitent une installation du jeu</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>La génération a échoué</translation>
    </message>
    <message>
        <source>Show the output</source>
        <translation>Voir la sortie</translation>
    </message>
    <message>
        <source>The run could not start</source>
        <translation>L’exécution n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>Nothing ran</source>
        <translation>Rien n’a été exécuté</translation>
    </message>
    <message>
        <source>The scenarios that were asked for are no longer in the assembly.</source>
        <translation>Les scénarios demandés ne sont plus dans l’assembly.</translation>
    </message>
    <message>
        <source>Add the folder that holds VintagestoryLib.dll.</source>
        <translation>Ajoutez le dossier qui contient VintagestoryLib.dll.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln setup problem(s)</source>
        <translation>
            <numerusform>%Ln problème de configuration</numerusform>
            <numerusform>%Ln problèmes de configuration</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the setup</source>
        <translation>Voir le diagnostic</translation>
    </message>
    <message>
        <source>Waiting for a debugger</source>
        <translation>En attente d’un débogueur</translation>
    </message>
    <message>
        <source>Attach your .NET debugger to process %1. The run goes on by itself, without a timeout.</source>
        <translation>Attachez votre débogueur .NET au processus %1. L’exécution reprend d’elle-même, sans délai limite.</translation>
    </message>
    <message>
        <source>Copy the process id</source>
        <translation>Copier l’ID du processus</translation>
    </message>
    <message>
        <source>A failure outside any scenario</source>
        <translation>Un échec hors de tout scénario</translation>
    </message>
    <message>
        <source>%1 crashed and is retried</source>
        <translation>%1 a planté et est relancée</translation>
    </message>
    <message>
        <source>The settings are not being saved</source>
        <translation>Les paramètres ne sont pas enregistrés</translation>
    </message>
    <message>
        <source>The known divergences cannot be read</source>
        <translation>Impossible de lire les divergences connues</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Processus</translation>
    </message>
    <message>
        <source>&amp;Timeout for a class</source>
        <translation>&amp;Délai limite par classe</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Retries of a crashed class</source>
        <translation>&amp;Relances après un plantage</translation>
    </message>
    <message>
        <source>Let classes of one [&amp;Collection] run at the same time</source>
        <translation>Laisser les classes d’une même [&amp;Collection] s’exécuter ensemble</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projets</translation>
    </message>
    <message>
        <source>&amp;Build an open project before each run</source>
        <translation>&amp;Générer le projet ouvert avant chaque exécution</translation>
    </message>
    <message>
        <source>Con&amp;figuration</source>
        <translation>Con&amp;figuration</translation>
    </message>
    <message>
        <source>&amp;Editor command</source>
        <translation>Co&amp;mmande de l’éditeur</translation>
    </message>
    <message>
        <source>The system&apos;s editor</source>
        <translation>L’éditeur du système</translation>
    </message>
    <message>
        <source>{file} and {line} stand for the place to open.</source>
        <translation>{file} et {line} désignent l’endroit à ouvrir.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>A new language applies from the next start.</source>
        <translation>Une nouvelle langue s’applique au prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SetupPage</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>No assembly is loaded</source>
        <translation>Aucun assembly chargé</translation>
    </message>
    <message>
        <source>This page checks the game install, and the mods, saves and data files of each class, without booting a server.</source>
        <translation>Cette page vérifie l’installation du jeu ainsi que les mods, sauvegardes et fichiers de données de chaque classe, sans démarrer de serveur.</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Aucun problème trouvé</translation>
    </message>
    <message>
        <source>Everything that the classes ask for is there.</source>
        <translation>Tout ce que les classes demandent est présent.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problème</numerusform>
            <numerusform>%Ln problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole assembly</source>
        <translation>Tout l’assembly</translation>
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
        <translation>aucune</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Harness</source>
        <translation>Harnais</translation>
    </message>
    <message>
        <source>none (plain xUnit)</source>
        <translation>aucun (xUnit seul)</translation>
    </message>
    <message>
        <source>replaced in the private copy</source>
        <translation>remplacé dans la copie privée</translation>
    </message>
    <message>
        <source>matches the install</source>
        <translation>identique à l’installation</translation>
    </message>
    <message>
        <source>not in the output</source>
        <translation>absent de la sortie</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>zip</source>
        <translation>zip</translation>
    </message>
    <message>
        <source>dll</source>
        <translation>dll</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquant</translation>
    </message>
    <message>
        <source>not a mod</source>
        <translation>pas un mod</translation>
    </message>
    <message>
        <source>from the assembly</source>
        <translation>déclaré par l’assembly</translation>
    </message>
    <message>
        <source>from the class</source>
        <translation>déclaré par la classe</translation>
    </message>
    <message>
        <source>from the build&apos;s manifest</source>
        <translation>déclaré par le manifeste</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>World save</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Fichiers de données</translation>
    </message>
    <message>
        <source>into %1</source>
        <translation>vers %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SidePane</name>
    <message>
        <source>Install to show</source>
        <translation>Installation à afficher</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Connu : %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::SidePickers</name>
    <message>
        <source>Baseline</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidat</translation>
    </message>
    <message>
        <source>Choose a run or a TRX file</source>
        <translation>Choisir une exécution ou un fichier TRX</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser les côtés</translation>
    </message>
    <message>
        <source>Open a TRX file…</source>
        <translation>Ouvrir un fichier TRX…</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>Installations</translation>
    </message>
    <message>
        <source>Two reports</source>
        <translation>Deux rapports</translation>
    </message>
    <message>
        <source>Compare the last two runs</source>
        <translation>Comparer les deux dernières</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Référence : %1</translation>
    </message>
    <message>
        <source>Known divergences: %1</source>
        <translation>Divergences connues : %1</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>exécution partielle</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TextView</name>
    <message numerus="yes">
        <source>[%Ln character(s) left out]</source>
        <translation>
            <numerusform>[%Ln caractère omis]</numerusform>
            <numerusform>[%Ln caractères omis]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimelineView</name>
    <message>
        <source>Boot and shutdown</source>
        <translation>Démarrage et arrêt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Timeline of the workers</source>
        <translation>Chronologie des processus</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Processus %1</translation>
    </message>
    <message>
        <source>%1, of which %2 in scenarios</source>
        <translation>%1, dont %2 dans les scénarios</translation>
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
        <translation>Classe</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Boot and shutdown</source>
        <translation>Démarrage et arrêt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Processus</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TimingPage</name>
    <message>
        <source>Wall clock</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Class time</source>
        <translation>Temps des classes</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Processus</translation>
    </message>
    <message>
        <source>Wall clock by class</source>
        <translation>Temps écoulé par classe</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>Rien n’a encore été exécuté</translation>
    </message>
    <message>
        <source>A run shows here which worker took which class, and how much of its time was boot.</source>
        <translation>Une exécution montre ici quel processus a pris quelle classe, et la part du démarrage dans son temps.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::TrendChart</name>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>partial run</source>
        <translation>exécution partielle</translation>
    </message>
    <message>
        <source>known</source>
        <translation>connu</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>atlas::gui::VersionDialog</name>
    <message>
        <source>Add a game version</source>
        <translation>Ajouter une version du jeu</translation>
    </message>
    <message>
        <source>Downloads the official server of a version, and keeps it for later.</source>
        <translation>Télécharge le serveur officiel d’une version et le conserve pour plus tard.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>Version du jeu</translation>
    </message>
    <message>
        <source>A version, such as %1</source>
        <translation>Une version, par exemple %1</translation>
    </message>
</context>
<context>
    <name>atlas::gui::WelcomePage</name>
    <message>
        <source>Runs a small suite on a stand-in server. No game needed.</source>
        <translation>Exécute une petite suite sur un serveur de substitution, sans le jeu.</translation>
    </message>
    <message>
        <source>The game versions and forks that your scenarios boot.</source>
        <translation>Les versions du jeu et les forks que vos scénarios démarrent.</translation>
    </message>
    <message>
        <source>What newly fails, what is fixed and what has vanished.</source>
        <translation>Les nouveaux échecs, les corrections et ce qui a disparu.</translation>
    </message>
    <message>
        <source>Run, watch and compare the scenarios of your mod or fork.</source>
        <translation>Exécutez, surveillez et comparez les scénarios de votre mod ou fork.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>A solution, a project, an atlas.json, or a built test assembly.</source>
        <translation>Une solution, un projet, un atlas.json ou un assembly de test généré.</translation>
    </message>
    <message>
        <source>You can also drop a folder, a project or two .trx files on this window.</source>
        <translation>Vous pouvez aussi déposer un dossier, un projet ou deux fichiers .trx sur cette fenêtre.</translation>
    </message>
</context>
<context>
    <name>atlas::gui::Workspace</name>
    <message>
        <source>The download was cancelled.</source>
        <translation>Le téléchargement a été annulé.</translation>
    </message>
</context>
</TS>
