<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Aids</name>
    <message>
        <source>Table aids</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Give each player the briefing for their side.</source>
        <translation>Gib jedem Spieler die Einweisung für seine Seite.</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>Orders for the squadron of %1</source>
        <translation>Befehle für das Geschwader von %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Rundenleiste</translation>
    </message>
    <message>
        <source>arrivals</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>last</source>
        <translation>letzte</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>BalanceWords</name>
    <message>
        <source>Measuring the battle as it stands</source>
        <translation>Das unveränderte Gefecht wird gemessen</translation>
    </message>
    <message>
        <source>Round %1: finding what matters</source>
        <translation>Durchgang %1: Was fällt ins Gewicht?</translation>
    </message>
    <message>
        <source>Round %1: trying changes</source>
        <translation>Durchgang %1: Änderungen werden erprobt</translation>
    </message>
    <message>
        <source>Round %1: confirming the best on fresh seeds</source>
        <translation>Durchgang %1: Die besten werden mit neuen Startwerten geprüft</translation>
    </message>
    <message>
        <source>%1 · %2 games in %3 s</source>
        <translation>%1 · %2 Partien in %3 s</translation>
    </message>
    <message>
        <source>%1 against %2 · changes tried: %3 · %4 games in %5 s</source>
        <translation>%1 gegen %2 · erprobte Änderungen: %3 · %4 Partien in %5 s</translation>
    </message>
    <message>
        <source>This battle is fair already: each side wins 45% to 55% of the decided games.</source>
        <translation>Dieses Gefecht ist schon ausgewogen: Jede Seite gewinnt 45 bis 55 % der entschiedenen Partien.</translation>
    </message>
    <message>
        <source>The smallest changes found that give each side 45% to 55% of the decided games, best first:</source>
        <translation>Die kleinsten gefundenen Änderungen, mit denen jede Seite 45 bis 55 % der entschiedenen Partien gewinnt, die beste zuerst:</translation>
    </message>
    <message>
        <source>Every game was a draw, so there is nothing to balance. Give the battle more turns, or a goal that can be reached.</source>
        <translation>Jede Partie endete unentschieden, also gibt es nichts auszugleichen. Gib dem Gefecht mehr Runden oder eine erreichbare Siegbedingung.</translation>
    </message>
    <message>
        <source>Cancelled before any change was confirmed.</source>
        <translation>Abgebrochen, bevor eine Änderung bestätigt war.</translation>
    </message>
    <message>
        <source>Cancelled. These changes had been confirmed:</source>
        <translation>Abgebrochen. Diese Änderungen waren schon bestätigt:</translation>
    </message>
    <message>
        <source>No small change was found that makes this battle fair. Try other positions, goals or fleets.</source>
        <translation>Keine der erprobten kleinen Änderungen gleicht dieses Gefecht aus. Versuche andere Positionen, Siegbedingungen oder Flotten.</translation>
    </message>
    <message>
        <source>No small change was found that makes this battle fair. This came nearest:</source>
        <translation>Keine der erprobten kleinen Änderungen gleicht dieses Gefecht aus. Diese kam dem am nächsten:</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Probably fair</source>
        <translation>Wohl ausgewogen</translation>
    </message>
    <message>
        <source>Not fair</source>
        <translation>Unausgewogen</translation>
    </message>
    <message>
        <source>%1 wins %2 · games: %3, drawn: %4</source>
        <translation>Siege %1: %2 · Partien: %3, unentschieden: %4</translation>
    </message>
</context>
<context>
    <name>BattleActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Cancel or Skip</source>
        <translation>&amp;Abbrechen oder überspringen</translation>
    </message>
    <message>
        <source>&amp;Next Ship</source>
        <translation>&amp;Nächstes Schiff</translation>
    </message>
    <message>
        <source>Pre&amp;vious Ship</source>
        <translation>&amp;Voriges Schiff</translation>
    </message>
    <message>
        <source>Next &amp;Target</source>
        <translation>Nächstes &amp;Ziel</translation>
    </message>
    <message>
        <source>Next Place to &amp;Move</source>
        <translation>Nächste Zielp&amp;osition</translation>
    </message>
    <message>
        <source>Previous Place to M&amp;ove</source>
        <translation>Vor&amp;ige Zielposition</translation>
    </message>
    <message>
        <source>Turn Ghost &amp;Left</source>
        <translation>Schemen nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Turn Ghost &amp;Right</source>
        <translation>Schemen nach r&amp;echts drehen</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>Computer &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;Step Through the Battle</source>
        <translation>Gefecht &amp;durchgehen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Table</source>
        <translation>Ganzer &amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Close In on the Ships</source>
        <translation>Auf die Schiffe &amp;zoomen</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Maßband</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>&amp;Seitenleisten</translation>
    </message>
    <message>
        <source>Conce&amp;de…</source>
        <translation>Au&amp;fgeben…</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>Ne&amp;u beginnen</translation>
    </message>
    <message>
        <source>Rematch with S&amp;ides Swapped</source>
        <translation>Revanche &amp;mit getauschten Seiten</translation>
    </message>
    <message>
        <source>Repla&amp;y Since My Last Order</source>
        <translation>Alles seit meinem letzten Befehl &amp;wiederholen</translation>
    </message>
    <message>
        <source>Shade by &amp;Enemy Fire</source>
        <translation>Nach &amp;Feindfeuer schattieren</translation>
    </message>
</context>
<context>
    <name>BattleExports</name>
    <message>
        <source>Save the admiral&apos;s log</source>
        <translation>Bericht des Admirals speichern</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Save the set-up sheet</source>
        <translation>Aufbaubogen speichern</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Hexfleet save</source>
        <translation>Hexfleet-Spielstand</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Print JSON, for programs.</source>
        <translation>JSON ausgeben, für Programme.</translation>
    </message>
    <message>
        <source>The same seed and orders give the same game.</source>
        <translation>Gleicher Startwert und gleiche Befehle ergeben dieselbe Partie.</translation>
    </message>
    <message>
        <source>Play on this kind of board.</source>
        <translation>Auf dieser Art Spielplan spielen.</translation>
    </message>
    <message>
        <source>Use this activation system.</source>
        <translation>Dieses Aktivierungssystem verwenden.</translation>
    </message>
    <message>
        <source>Change one of the scenario&apos;s options; may be repeated.</source>
        <translation>Eine Option des Szenarios ändern; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Give a side a built-in fleet, or one from a file; may be repeated.</source>
        <translation>Einer Seite eine mitgelieferte Flotte oder eine aus einer Datei geben; mehrfach möglich.</translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, a scenario file or a save.</source>
        <translation>Die ID eines mitgelieferten Szenarios, eine Szenariodatei oder ein Spielstand.</translation>
    </message>
    <message>
        <source>Use a set of house rules: a file, or the name of a saved one.</source>
        <translation>Eine Hausregelsammlung verwenden: eine Datei oder den Namen einer gespeicherten.</translation>
    </message>
</context>
<context>
    <name>CampaignCommands</name>
    <message>
        <source>A built-in campaign&apos;s id, or a TOML file.</source>
        <translation>Die ID einer mitgelieferten Kampagne oder eine TOML-Datei.</translation>
    </message>
    <message>
        <source>Begin a campaign, and save it.</source>
        <translation>Eine Kampagne beginnen und speichern.</translation>
    </message>
    <message>
        <source>Let computer players wage a saved campaign, and save it in place.</source>
        <translation>Computerspieler eine gespeicherte Kampagne führen lassen und sie in derselben Datei speichern.</translation>
    </message>
    <message>
        <source>Show where a saved campaign stands.</source>
        <translation>Den Stand einer gespeicherten Kampagne zeigen.</translation>
    </message>
    <message>
        <source>Wage many campaigns between computer players, and sum them up.</source>
        <translation>Viele Kampagnen zwischen Computerspielern führen und auswerten.</translation>
    </message>
    <message>
        <source>Each action has its own --help:</source>
        <translation>Jede Aktion hat ihr eigenes --help:</translation>
    </message>
    <message>
        <source>The file to keep the campaign in.</source>
        <translation>Die Datei, in der die Kampagne gespeichert wird.</translation>
    </message>
    <message>
        <source>Replace a campaign that is being waged in that file.</source>
        <translation>Eine laufende Kampagne in dieser Datei ersetzen.</translation>
    </message>
    <message>
        <source>A saved campaign.</source>
        <translation>Eine gespeicherte Kampagne.</translation>
    </message>
    <message>
        <source>The computer player of each side.</source>
        <translation>Der Computerspieler jeder Seite.</translation>
    </message>
    <message>
        <source>Stop after so many more rounds.</source>
        <translation>Nach so vielen weiteren Runden anhalten.</translation>
    </message>
    <message>
        <source>Stopped early. The campaign is saved in %1.</source>
        <translation>Vorzeitig beendet. Die Kampagne ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>How many campaigns to wage; 100 by default.</source>
        <translation>Wie viele Kampagnen geführt werden; Standard 100.</translation>
    </message>
    <message>
        <source>Change the players&apos; sides every other campaign.</source>
        <translation>Die Spieler in jeder zweiten Kampagne die Seiten tauschen lassen.</translation>
    </message>
    <message>
        <source>How many cores to use; all by default.</source>
        <translation>Wie viele Kerne verwendet werden; Standard alle.</translation>
    </message>
    <message>
        <source>%1 of %2 campaigns</source>
        <translation>%1 von %2 Kampagnen</translation>
    </message>
    <message>
        <source>Cancelled after %1. These are their results.</source>
        <translation>Abgebrochen, gespielt: %1. Dies sind die Ergebnisse.</translation>
    </message>
    <message>
        <source>Who has each side in the window: person, or a computer player; person,captain by default.</source>
        <translation>Wer im Fenster welche Seite führt: person oder ein Computerspieler; Vorgabe ist person,captain.</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
</context>
<context>
    <name>CombatNarrator</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3+, %4.</source>
        <translation>%1: Wurf %2 (nötig %3+), %4.</translation>
    </message>
    <message>
        <source>on target, but too light to do damage</source>
        <translation>im Ziel, aber zu leicht, um Schaden anzurichten</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 wehrt ab</translation>
    </message>
    <message>
        <source>%1: attack %2, defence %3, %4.</source>
        <translation>%1: Angriff %2, Abwehr %3, %4.</translation>
    </message>
    <message>
        <source>%1 on target, %2 to the hull</source>
        <translation>%1 im Ziel, %2 im Rumpf</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3 or under, %4.</source>
        <translation>%1: Wurf %2 (nötig höchstens %3), %4.</translation>
    </message>
    <message>
        <source>%1 rakes %2</source>
        <translation>%1 bestreicht %2 der Länge nach</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 feuert auf %2</translation>
    </message>
    <message>
        <source>%1 fires a torpedo at %2</source>
        <translation>%1 schießt einen Torpedo auf %2</translation>
    </message>
    <message>
        <source>Raking, %1 rolls her misses again: %2 into %3.</source>
        <translation>Längsbeschuss: %1 wiederholt die Fehlwürfe, aus %2 wird %3.</translation>
    </message>
    <message>
        <source>%1 re-rolls %2 into %3.</source>
        <translation>%1 würfelt neu: Aus %2 wird %3.</translation>
    </message>
    <message>
        <source>%1 takes aim.</source>
        <translation>%1 zielt.</translation>
    </message>
    <message>
        <source>%1 braces.</source>
        <translation>%1 wappnet sich.</translation>
    </message>
    <message>
        <source>%1 launches %2 at %3.</source>
        <translation>%1 startet %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 flies to %2.</source>
        <translation>%1 fliegt nach %2.</translation>
    </message>
    <message>
        <source>%1 turns on %2.</source>
        <translation>%1 greift nun %2 an.</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 erreicht %2</translation>
    </message>
    <message>
        <source>%1 is shot down.</source>
        <translation>%1 wird abgeschossen.</translation>
    </message>
    <message>
        <source>%1 runs out of fuel.</source>
        <translation>%1 hat keinen Treibstoff mehr.</translation>
    </message>
    <message>
        <source>%1 loses its target.</source>
        <translation>%1 verliert das Ziel.</translation>
    </message>
    <message>
        <source>%1 has taken %2 of %3 hits.</source>
        <translation>%1 hat %2 von %3 Treffern erlitten.</translation>
    </message>
    <message>
        <source>%1 is lost.</source>
        <translation>%1 geht verloren.</translation>
    </message>
    <message>
        <source>%1 strikes her colours.</source>
        <translation>%1 streicht die Flagge.</translation>
    </message>
    <message>
        <source>%1 is retaken by a party from %2.</source>
        <translation>Ein Trupp von %2 erobert %1 zurück.</translation>
    </message>
    <message>
        <source>%1 is made a prize by a party from %2.</source>
        <translation>Ein Trupp von %2 nimmt %1 als Prise.</translation>
    </message>
    <message>
        <source>%1 tries to ram %2</source>
        <translation>%1 versucht, %2 zu rammen</translation>
    </message>
</context>
<context>
    <name>CommandNarrator</name>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Initiative: %1. %2 wins it.</source>
        <translation>Initiative: %1. Gewinner: %2.</translation>
    </message>
    <message>
        <source>Initiative: %1. A tie is rolled again.</source>
        <translation>Initiative: %1. Bei Gleichstand wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>%1 %2+%3</source>
        <comment>a side, its roll and its bonus</comment>
        <translation>%1 %2+%3</translation>
    </message>
    <message>
        <source>Sensors: %1.</source>
        <translation>Sensoren: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>Erster Zug: %1.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>Am Zug: %1.</translation>
    </message>
    <message>
        <source>Two failures: play passes to %1.</source>
        <translation>Zwei Fehlschläge. Am Zug: %1.</translation>
    </message>
    <message>
        <source>%1 takes its remaining ships.</source>
        <translation>%1: Die restlichen Schiffe sind am Zug.</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>keine Aktion</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: %4.</source>
        <translation>%1 würfelt %2 (nötig %3+): %4.</translation>
    </message>
    <message>
        <source>Two failures: %1 may now roll at most %2.</source>
        <translation>%1: zwei Fehlschläge, ab jetzt höchstens %2.</translation>
    </message>
    <message>
        <source>Orders go to %1.</source>
        <translation>Befehl an %1.</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>Befehl erteilt</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>kein Befehl</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3+, %4.</source>
        <translation>%1: Wurf %2 (nötig %3+), %4.</translation>
    </message>
    <message>
        <source>The leader aboard %1 signals to his ships.</source>
        <translation>Der Kommandeur auf %1 signalisiert seinen Schiffen.</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>%1 rolls %2 for pips.</source>
        <translation>%1: Der Befehlswürfel zeigt %2.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1: „%2“ ausgespielt.</translation>
    </message>
    <message>
        <source>%1 plays %2 as a mass march.</source>
        <translation>%1: „%2“ als Sammelmarsch ausgespielt.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1: „%2“ abgeworfen.</translation>
    </message>
    <message>
        <source>%1 gives a standing order to make for %2.</source>
        <translation>%1: Dauerbefehl mit Ziel %2 erteilt.</translation>
    </message>
    <message>
        <source>%1 cancels its standing order to make for %2.</source>
        <translation>%1: Dauerbefehl mit Ziel %2 aufgehoben.</translation>
    </message>
    <message>
        <source>The standing order of %1 to make for %2 lapses.</source>
        <translation>%1: Der Dauerbefehl mit Ziel %2 erlischt.</translation>
    </message>
    <message>
        <source>The discards make a new deck of %1.</source>
        <translation>Die Ablage wird zum neuen Stapel gemischt. Karten: %1.</translation>
    </message>
    <message>
        <source>The card of %1 is turned.</source>
        <translation>Die Karte von %1 wird aufgedeckt.</translation>
    </message>
    <message>
        <source>The card of the leader aboard %1 is turned.</source>
        <translation>Die Karte des Kommandeurs auf %1 wird aufgedeckt.</translation>
    </message>
    <message>
        <source>The Batteries card is turned.</source>
        <translation>Die Karte „Batterien“ wird aufgedeckt.</translation>
    </message>
    <message>
        <source>The Reload card is turned.</source>
        <translation>Die Karte „Nachladen“ wird aufgedeckt.</translation>
    </message>
    <message>
        <source>The card gives %1 a command phase.</source>
        <translation>%1: Die Karte bringt eine Kommandophase.</translation>
    </message>
    <message>
        <source>The card lets %1 act.</source>
        <translation>%1: Die Karte bringt eine Aktionsphase.</translation>
    </message>
    <message>
        <source>%1 gives orders to fire.</source>
        <translation>Feuerbefehle: %1.</translation>
    </message>
    <message>
        <source>%1 gives orders to move.</source>
        <translation>Bewegungsbefehle: %1.</translation>
    </message>
    <message>
        <source>Both fleets fire.</source>
        <translation>Beide Flotten feuern.</translation>
    </message>
    <message>
        <source>Both fleets move.</source>
        <translation>Beide Flotten bewegen sich.</translation>
    </message>
    <message>
        <source>The leader aboard %1</source>
        <translation>Der Kommandeur auf %1</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls %2 for his life.</source>
        <translation>Der Kommandeur auf %1 würfelt um sein Leben: %2.</translation>
    </message>
    <message>
        <source>The leader aboard %1 is lost.</source>
        <translation>Der Kommandeur auf %1 fällt aus.</translation>
    </message>
    <message>
        <source>A new leader (%1) hoists his flag in %2.</source>
        <translation>Ein neuer Kommandeur (%1) setzt seine Flagge auf %2.</translation>
    </message>
    <message>
        <source>Failure: play passes to %1.</source>
        <translation>Fehlschlag. Am Zug: %1.</translation>
    </message>
    <message>
        <source>Failure: %1 may now roll at most %2.</source>
        <translation>%1: Fehlschlag, ab jetzt höchstens %2.</translation>
    </message>
    <message>
        <source>he hangs back</source>
        <translation>er hält sich zurück</translation>
    </message>
    <message>
        <source>he waits for clearer orders</source>
        <translation>er wartet auf klarere Befehle</translation>
    </message>
    <message>
        <source>he presses on</source>
        <translation>er prescht vor</translation>
    </message>
    <message>
        <source>he follows his orders</source>
        <translation>er folgt seinen Befehlen</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls %2 for %3+: %4.</source>
        <translation>Der Kommandeur auf %1 würfelt %2 (nötig %3+): %4.</translation>
    </message>
    <message>
        <source>The leader aboard %1 shifts his flag to %2.</source>
        <translation>Der Kommandeur auf %1 steigt auf %2 um.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>List the scenarios, rule sets, activation systems and players.</source>
        <translation>Szenarien, Regelsätze, Aktivierungssysteme und Spieler auflisten.</translation>
    </message>
    <message>
        <source>Check a scenario or a save.</source>
        <translation>Ein Szenario oder einen Spielstand prüfen.</translation>
    </message>
    <message>
        <source>Show range, arc, sight and exact odds as the ships stand.</source>
        <translation>Entfernung, Feuerbereich, Sicht und genaue Chancen der aktuellen Stellung zeigen.</translation>
    </message>
    <message>
        <source>Play a battle, or resume a save, and print its events.</source>
        <translation>Ein Gefecht spielen oder einen Spielstand fortsetzen und die Ereignisse ausgeben.</translation>
    </message>
    <message>
        <source>Print the events of a saved game again.</source>
        <translation>Die Ereignisse einer gespeicherten Partie erneut ausgeben.</translation>
    </message>
    <message>
        <source>Write a battle map as PDF, SVG or PNG.</source>
        <translation>Einen Gefechtsplan als PDF, SVG oder PNG schreiben.</translation>
    </message>
    <message>
        <source>Write a saved game up as the admiral&apos;s log, in HTML or PDF.</source>
        <translation>Eine gespeicherte Partie als Bericht des Admirals schreiben, in HTML oder PDF.</translation>
    </message>
    <message>
        <source>Play many computer games and sum them up.</source>
        <translation>Viele Computerpartien spielen und auswerten.</translation>
    </message>
    <message>
        <source>Fleet battles for tabletop wargamers. With no subcommand, opens the window.</source>
        <translation>Flottengefechte für Tabletop-Spieler. Ohne Unterbefehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Subcommands, each with its own --help:</source>
        <translation>Unterbefehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Scenarios:</source>
        <translation>Szenarien:</translation>
    </message>
    <message>
        <source>Rule sets:</source>
        <translation>Regelsätze:</translation>
    </message>
    <message>
        <source>Activation systems:</source>
        <translation>Aktivierungssysteme:</translation>
    </message>
    <message>
        <source>Computer players:</source>
        <translation>Computerspieler:</translation>
    </message>
    <message>
        <source>%1 × %2 hexes</source>
        <translation>%1 × %2 Hex</translation>
    </message>
    <message>
        <source>open table, %1 × %2</source>
        <translation>freier Tisch, %1 × %2</translation>
    </message>
    <message>
        <source>%1 is in order.</source>
        <translation>%1 ist in Ordnung.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Only this ship&apos;s shots.</source>
        <translation>Nur die Schüsse dieses Schiffs.</translation>
    </message>
    <message>
        <source>Only those at this enemy.</source>
        <translation>Nur die auf diesen Gegner.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Who plays each side: a computer player, or &quot;orders&quot;.</source>
        <translation>Wer die Seiten spielt: je ein Computerspieler oder &quot;orders&quot;.</translation>
    </message>
    <message>
        <source>Read one order a line; - is standard input.</source>
        <translation>Einen Befehl je Zeile lesen; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Use these rolls, in order, and stop when they run out.</source>
        <translation>Diese Würfe der Reihe nach verwenden und anhalten, wenn sie ausgehen.</translation>
    </message>
    <message>
        <source>Save the game where play stops.</source>
        <translation>Die Partie dort speichern, wo das Spiel anhält.</translation>
    </message>
    <message>
        <source>A saved game.</source>
        <translation>Ein Spielstand.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>%1 geschrieben: %2.</translation>
    </message>
    <message>
        <source>The file to write: .pdf, .svg or .png.</source>
        <translation>Die Zieldatei: .pdf, .svg oder .png.</translation>
    </message>
    <message>
        <source>Print everything needed to play, and not the map alone.</source>
        <translation>Alles drucken, was zum Spielen nötig ist, nicht nur den Plan.</translation>
    </message>
    <message>
        <source>True scale (the default), or shrunk to fit one page.</source>
        <translation>Originalmaßstab (Standard) oder auf eine Seite verkleinert.</translation>
    </message>
    <message>
        <source>Full colour, or saving ink (the default).</source>
        <translation>Vollfarbig oder tintensparend (Standard).</translation>
    </message>
    <message>
        <source>What the printer cannot reach at each edge; 6.4mm by default.</source>
        <translation>Nicht bedruckbarer Rand an jeder Kante; Standard 6.4mm.</translation>
    </message>
    <message>
        <source>How much neighbouring sheets share; 8mm by default.</source>
        <translation>Wie weit benachbarte Blätter überlappen; Standard 8mm.</translation>
    </message>
    <message>
        <source>The width of a hex across its flats, such as 30mm.</source>
        <translation>Die Breite eines Hexfelds von Kante zu Kante, etwa 30mm.</translation>
    </message>
    <message>
        <source>board (the default), hex, inch, cm, dots or none.</source>
        <translation>board (Standard), hex, inch, cm, dots oder none.</translation>
    </message>
    <message>
        <source>Only the part between two corners, such as 3,5:12,14.</source>
        <translation>Nur der Ausschnitt zwischen zwei Ecken, etwa 3,5:12,14.</translation>
    </message>
    <message>
        <source>A blank grid in place of a BATTLE, such as 20x30 or 4x6ft.</source>
        <translation>Ein leeres Raster statt BATTLE, etwa 20x30 oder 4x6ft.</translation>
    </message>
    <message>
        <source>Leave the ships off.</source>
        <translation>Die Schiffe weglassen.</translation>
    </message>
    <message>
        <source>Leave the hex numbers off.</source>
        <translation>Die Hexnummern weglassen.</translation>
    </message>
    <message>
        <source>Leave the zones and objectives off.</source>
        <translation>Zonen und Zielpunkte weglassen.</translation>
    </message>
    <message>
        <source>The resolution of a PNG; 100 by default.</source>
        <translation>Die Auflösung eines PNG; Standard 100.</translation>
    </message>
    <message>
        <source>Make a PNG for a virtual tabletop, with so many pixels a hex.</source>
        <translation>Ein PNG für einen virtuellen Spieltisch erzeugen, mit so vielen Pixeln je Hexfeld.</translation>
    </message>
    <message>
        <source>a map for a virtual tabletop</source>
        <translation>ein Plan für einen virtuellen Spieltisch</translation>
    </message>
    <message>
        <source>The report to write: .html or .pdf.</source>
        <translation>Die Zieldatei des Berichts: .html oder .pdf.</translation>
    </message>
    <message>
        <source>Whose admiral writes it; the first side&apos;s by default.</source>
        <translation>Wessen Admiral ihn schreibt; Standard ist die erste Seite.</translation>
    </message>
    <message>
        <source>the admiral&apos;s log</source>
        <translation>der Bericht des Admirals</translation>
    </message>
    <message>
        <source>The computer player of each side.</source>
        <translation>Der Computerspieler jeder Seite.</translation>
    </message>
    <message>
        <source>How many games of each variant to play; 100 by default.</source>
        <translation>Wie viele Partien je Variante gespielt werden; Standard 100.</translation>
    </message>
    <message>
        <source>Change the players&apos; sides every other game.</source>
        <translation>Die Spieler in jeder zweiten Partie die Seiten tauschen lassen.</translation>
    </message>
    <message>
        <source>How many cores to use; all by default.</source>
        <translation>Wie viele Kerne verwendet werden; Standard alle.</translation>
    </message>
    <message>
        <source>Print CSV, with a row for each variant.</source>
        <translation>CSV ausgeben, eine Zeile je Variante.</translation>
    </message>
    <message>
        <source>Also write the results, as .csv or .json.</source>
        <translation>Die Ergebnisse auch als .csv oder .json schreiben.</translation>
    </message>
    <message>
        <source>Write CSV with a row for each game.</source>
        <translation>CSV schreiben, eine Zeile je Partie.</translation>
    </message>
    <message>
        <source>Play only game N of the run, from 1, and --save it for replaying.</source>
        <translation>Nur Partie N des Laufs spielen (ab 1 gezählt) und mit --save zum Nachspielen speichern.</translation>
    </message>
    <message>
        <source>Where --replay saves its game.</source>
        <translation>Wohin --replay seine Partie speichert.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>Cancelled after %1. These are their results.</source>
        <translation>Abgebrochen, gespielt: %1. Dies sind die Ergebnisse.</translation>
    </message>
    <message>
        <source>%1; Ctrl-C stops and keeps them</source>
        <translation>%1; Strg+C hält an und behält sie</translation>
    </message>
    <message>
        <source>%1, %2 against %3: %4</source>
        <translation>%1, %2 gegen %3: %4</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Wins, and shares of the decided games with 95% confidence intervals</source>
        <translation>Siege und Anteile an den entschiedenen Partien, mit 95-%-Konfidenzintervallen</translation>
    </message>
    <message>
        <source>The average game</source>
        <translation>Die durchschnittliche Partie</translation>
    </message>
    <message>
        <source>How the games ended</source>
        <translation>Wie die Partien endeten</translation>
    </message>
    <message>
        <source>Times a game that each rule took effect (and the games in which it did)</source>
        <translation>Wie oft jede Regel je Partie griff (und in wie vielen Partien)</translation>
    </message>
    <message>
        <source>Open the scenario in the editor, or a blank one.</source>
        <translation>Das Szenario oder ein leeres im Editor öffnen.</translation>
    </message>
    <message>
        <source>Close as soon as the window is painted, to time the start.</source>
        <translation>Schließen, sobald das Fenster gezeichnet ist, um die Startzeit zu messen.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see hexfleet --help.</source>
        <translation>Es gibt keine Anzeige für das Fenster. Die Unterbefehle brauchen keine: siehe hexfleet --help.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>Stopped early. The game is saved in %1.</source>
        <translation>Vorzeitig beendet. Das Spiel ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Some of the kit, with commas between: map, terrain, counters, cards, deck, templates, aids, briefing, rules.</source>
        <translation>Teile des Materials, durch Kommas getrennt: map, terrain, counters, cards, deck, templates, aids, briefing, rules.</translation>
    </message>
    <message>
        <source>a4, a3, letter, tabloid, or poster: one sheet as large as the map. The default is a4 or letter, by where you live.</source>
        <translation>a4, a3, letter, tabloid oder poster: ein Blatt, so groß wie der Plan. Standard ist a4 oder letter, je nach Wohnort.</translation>
    </message>
    <message>
        <source>Shrink the map to fit a table, such as 2x3ft.</source>
        <translation>Den Plan auf einen Tisch verkleinern, etwa 2x3ft.</translation>
    </message>
    <message>
        <source>Leave out the sheets that hold only grid.</source>
        <translation>Blätter weglassen, die nur Raster zeigen.</translation>
    </message>
    <message>
        <source>Draw the ships on the map, even with counters.</source>
        <translation>Die Schiffe auf den Plan zeichnen, auch mit Spielmarken.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>a4, a3, letter or tabloid. The default is a4 or letter, by where you live.</source>
        <translation>a4, a3, letter oder tabloid. Standard ist a4 oder letter, je nach Wohnort.</translation>
    </message>
    <message>
        <source>Write the best as a scenario.</source>
        <translation>Die beste als Szenario schreiben.</translation>
    </message>
    <message>
        <source>The most games that confirm a change; 2000 by default.</source>
        <translation>Mit wie vielen Partien eine Änderung höchstens geprüft wird; Standard 2000.</translation>
    </message>
    <message>
        <source>Change the battle first, as for sim.</source>
        <translation>Das Gefecht zuvor ändern, wie bei sim.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As it stands: %1</source>
        <translation>Unverändert: %1</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>In %1 geschrieben.</translation>
    </message>
    <message>
        <source>%1 was not written: there is no fair battle to put in it.</source>
        <translation>%1 wurde nicht geschrieben: Es gibt kein ausgewogenes Gefecht dafür.</translation>
    </message>
    <message>
        <source>Show a battle&apos;s options, save them as house rules, or list the saved sets.</source>
        <translation>Die Optionen eines Gefechts zeigen, als Hausregeln speichern oder die gespeicherten Sammlungen auflisten.</translation>
    </message>
    <message>
        <source>Tell luck from judgement in a saved game.</source>
        <translation>In einer gespeicherten Partie Glück von Können trennen.</translation>
    </message>
    <message>
        <source>Find the smallest changes that make a battle fair.</source>
        <translation>Die kleinsten Änderungen finden, die ein Gefecht ausgleichen.</translation>
    </message>
    <message>
        <source>Begin, wage or simulate a campaign.</source>
        <translation>Eine Kampagne beginnen, führen oder simulieren.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>How many threads to use; the debrief does not depend on it.</source>
        <translation>Wie viele Threads verwendet werden; die Manöverkritik hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Campaigns:</source>
        <translation>Kampagnen:</translation>
    </message>
    <message>
        <source>No set of house rules is saved. See --help.</source>
        <translation>Es ist keine Hausregelsammlung gespeichert. Siehe --help.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>May be</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Save what differs from the rules as written, as a set with this name.</source>
        <translation>Die Abweichungen von den Grundregeln als Sammlung unter diesem Namen speichern.</translation>
    </message>
    <message>
        <source>Replace a saved set of that name.</source>
        <translation>Eine gespeicherte Sammlung dieses Namens ersetzen.</translation>
    </message>
    <message>
        <source>Write the set to this file instead.</source>
        <translation>Die Sammlung stattdessen in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>One of up to four variants to compare, such as activation=turnover,idle=coast. Its keys are any option, class.CLASS.STATISTIC, class.SIDE:CLASS.STATISTIC, turns, name, battle, board, activation, fleet=SIDE:FLEET, add=SIDE:CLASS[:N] and remove=SIDE:CLASS[:N]. An empty one changes nothing.</source>
        <translation>Eine von bis zu vier zu vergleichenden Varianten, etwa activation=turnover,idle=coast. Schlüssel sind alle Optionen sowie class.CLASS.STATISTIC, class.SIDE:CLASS.STATISTIC, turns, name, battle, board, activation, fleet=SIDE:FLEET, add=SIDE:CLASS[:N] und remove=SIDE:CLASS[:N]. Eine leere ändert nichts.</translation>
    </message>
    <message>
        <source>Play at each value of an option or a statistic, and chart the wins: class.cruiser.attack=1..6, class.cruiser.range=8in..16in:2in, or a key alone.</source>
        <translation>Mit jeder Einstellung einer Option oder eines Schiffswerts spielen und die Siege als Diagramm zeigen: class.cruiser.attack=1..6, class.cruiser.range=8in..16in:2in oder nur ein Schlüssel.</translation>
    </message>
    <message>
        <source>%1, with shares of the decided games and 95% confidence intervals</source>
        <translation>%1, mit Anteilen an den entschiedenen Partien und 95-%-Konfidenzintervallen</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>For %1.</source>
        <translation>Für %1.</translation>
    </message>
    <message>
        <source>As wide as each ship&apos;s base, at %1.</source>
        <translation>So breit wie die Base des Schiffs; %1.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>%1 The corners mark the edges of the arcs.</source>
        <translation>%1 Die Ecken markieren die Grenzen der Feuerbereiche.</translation>
    </message>
</context>
<context>
    <name>DangerMap</name>
    <message>
        <source>Damage that %1 could expect from enemy guns</source>
        <translation>Zu erwartender Schaden für %1 durch feindliche Geschütze</translation>
    </message>
    <message>
        <source>No enemy gun could harm %1</source>
        <translation>Kein feindliches Geschütz könnte %1 schaden</translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message>
        <source>The battle so far</source>
        <translation>Das Gefecht bisher</translation>
    </message>
    <message>
        <source>The chance to win, as the admiral sees it</source>
        <translation>Die Siegchance aus Sicht des Admirals</translation>
    </message>
    <message>
        <source>Turn %1: %2 %3, %4 %5</source>
        <translation>Runde %1: %2 %3, %4 %5</translation>
    </message>
    <message>
        <source>Taken together, the dice were about even.</source>
        <translation>Alles in allem war das Würfelglück etwa gleich verteilt.</translation>
    </message>
    <message>
        <source>Taken together, the dice favoured %1, by a whole win or more.</source>
        <translation>Alles in allem Würfelglück für %1, im Wert eines ganzen Siegs oder mehr.</translation>
    </message>
    <message>
        <source>Taken together, the dice favoured %1, by about %2 of a win.</source>
        <translation>Alles in allem Würfelglück für %1, im Wert von etwa %2 eines Siegs.</translation>
    </message>
    <message>
        <source>No order has been given, so there is nothing to judge yet.</source>
        <translation>Noch wurde kein Befehl gegeben, also gibt es nichts zu beurteilen.</translation>
    </message>
    <message>
        <source>In so long a battle, the admiral examined only the parts where the chances moved most.</source>
        <translation>In einem so langen Gefecht hat der Admiral nur die Abschnitte geprüft, in denen sich die Chancen am stärksten verschoben.</translation>
    </message>
    <message>
        <source>The orders will be judged when the battle is over, so that no card is given away.</source>
        <translation>Die Befehle werden erst nach dem Gefecht beurteilt, damit keine Karte verraten wird.</translation>
    </message>
    <message>
        <source>The admiral found no order that was clearly a mistake.</source>
        <translation>Der Admiral fand keinen Befehl, der eindeutig ein Fehler war.</translation>
    </message>
    <message>
        <source>%1. Luck in turn %2: +%3 for %4</source>
        <translation>%1. Glück in Runde %2: +%3 für %4</translation>
    </message>
    <message>
        <source>%1. Decision in turn %2: −%3 for %4</source>
        <translation>%1. Entscheidung in Runde %2: −%3 für %4</translation>
    </message>
    <message>
        <source>%1 fires at %2: %3, where the odds promised %4.</source>
        <translation>%1 feuert auf %2: %3, bei einem Erwartungswert von %4.</translation>
    </message>
    <message>
        <source>The guns of %1: %2, where the odds promised %3.</source>
        <translation>Geschütze (%1): %2, bei einem Erwartungswert von %3.</translation>
    </message>
    <message>
        <source>That ends the battle.</source>
        <translation>Damit endet das Gefecht.</translation>
    </message>
    <message>
        <source>The luck of the draw.</source>
        <translation>Kartenglück.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>The order to %1: %2</source>
        <translation>Der Befehl an %1: %2</translation>
    </message>
    <message>
        <source>The order: %1</source>
        <translation>Der Befehl: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2, defeated %3</source>
        <translation>%1: %2, besiegte %3</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The odds promised</source>
        <translation>Erwartungswert</translation>
    </message>
    <message>
        <source>Hits by missiles or flights</source>
        <translation>Treffer durch Raketen oder Jäger</translation>
    </message>
    <message>
        <source>Best ship</source>
        <translation>Bestes Schiff</translation>
    </message>
</context>
<context>
    <name>Debriefs</name>
    <message>
        <source>This is a game of its own, and does not count in the campaign.</source>
        <translation>Dies ist eine eigene Partie, die für die Kampagne nicht zählt.</translation>
    </message>
    <message>
        <source>This is a new game. The old one is in My Battles.</source>
        <translation>Dies ist eine neue Partie. Die alte steht in „Meine Gefechte“.</translation>
    </message>
    <message>
        <source>Reveal the orders first: the debrief would show them.</source>
        <translation>Decke zuerst die Befehle auf: Die Manöverkritik würde sie zeigen.</translation>
    </message>
</context>
<context>
    <name>DialWords</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Das Gefecht</translation>
    </message>
    <message>
        <source>Reinforcements %1 (%2)</source>
        <translation>Verstärkung %1 (%2)</translation>
    </message>
    <message>
        <source>Victory condition %1 (%2)</source>
        <translation>Siegbedingung %1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
</context>
<context>
    <name>Dispatch</name>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>I have the honour to report that, with %1 of %2 under my command, I met %3 of %4.</source>
        <translation>Ich habe die Ehre zu melden, dass mein Verband (%2), %1 stark, auf %3 des Gegners (%4) traf.</translation>
    </message>
    <message>
        <source>The enemy was sighted %1 off.</source>
        <translation>Der Feind wurde auf %1 gesichtet.</translation>
    </message>
    <message>
        <source>The range held at %1.</source>
        <translation>Die Entfernung blieb bei %1.</translation>
    </message>
    <message>
        <source>The range closed to %1.</source>
        <translation>Die Entfernung sank auf %1.</translation>
    </message>
    <message>
        <source>The range opened to %1.</source>
        <translation>Die Entfernung wuchs auf %1.</translation>
    </message>
    <message>
        <source>We fired without effect.</source>
        <translation>Unser Feuer blieb ohne Wirkung.</translation>
    </message>
    <message>
        <source>The enemy&apos;s fire did us no harm.</source>
        <translation>Das feindliche Feuer tat uns keinen Schaden.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>We scored %1.</source>
        <translation>Wir erzielten %1.</translation>
    </message>
    <message>
        <source>The enemy scored %1.</source>
        <translation>Der Feind erzielte %1.</translation>
    </message>
    <message>
        <source>I regret to report the loss of %1.</source>
        <translation>Mit Bedauern melde ich den Verlust von %1.</translation>
    </message>
    <message>
        <source>The enemy&apos;s %1 was destroyed.</source>
        <translation>Der Feind verlor %1.</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>Keine besonderen Vorkommnisse.</translation>
    </message>
    <message>
        <source>The action continues.</source>
        <translation>Das Gefecht dauert an.</translation>
    </message>
    <message>
        <source>Neither side can claim the day.</source>
        <translation>Keine Seite kann den Sieg für sich beanspruchen.</translation>
    </message>
    <message>
        <source>The day is ours.</source>
        <translation>Der Sieg ist unser.</translation>
    </message>
    <message>
        <source>It is my painful duty to report that the day is the enemy&apos;s.</source>
        <translation>Es ist meine schmerzliche Pflicht zu melden, dass der Tag dem Feind gehört.</translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <translation>%1 %2. %3</translation>
    </message>
</context>
<context>
    <name>DriftKit</name>
    <message>
        <source>Shield −1</source>
        <translation>Schild −1</translation>
    </message>
    <message>
        <source>%1 × damage %2</source>
        <translation>%1 × Schaden %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every shield −1</source>
        <translation>Alle Schilde −1</translation>
    </message>
    <message>
        <source>at each ! lose a system</source>
        <translation>bei jedem ! fällt ein System aus</translation>
    </message>
</context>
<context>
    <name>DriftLesson</name>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Read the arrow</source>
        <translation>Den Pfeil lesen</translation>
    </message>
    <message>
        <source>Your cruiser keeps her velocity. The arrow is the step that she drifts as each turn begins, and the ghosts +1 and +2 are where it takes her. Click her.</source>
        <translation>Dein Kreuzer behält seine Fahrt. Der Pfeil ist die Strecke, die er zu Beginn jeder Runde driftet, und die Schemen +1 und +2 zeigen, wohin ihn das trägt. Klicke ihn an.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Schub geben</translation>
    </message>
    <message>
        <source>Point into the green and watch the ghosts: each hex that she goes ahead is added to her velocity, for good. Click one hex ahead of her. More would be hard to undo.</source>
        <translation>Zeige ins Grüne und achte auf die Schemen: Jedes Hexfeld voraus kommt dauerhaft zur Fahrt hinzu. Klicke ein Hexfeld vor den Kreuzer. Mehr wäre schwer wieder abzubauen.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Raketen starten</translation>
    </message>
    <message>
        <source>Turn without steering</source>
        <translation>Drehen, ohne zu lenken</translation>
    </message>
    <message>
        <source>Turning does not change her drift. On your next move, point at her, press Q or E and then Enter, so that her side faces the outpost. To slow down, point her against the arrow and go ahead.</source>
        <translation>Drehen ändert die Drift nicht. Zeige bei der nächsten Bewegung auf den Kreuzer und drücke Q oder E, dann Eingabe, sodass seine Flanke zum Außenposten weist. Zum Bremsen drehst du den Bug gegen den Pfeil und fährst voraus.</translation>
    </message>
    <message>
        <source>Fire a broadside</source>
        <translation>Eine Breitseite feuern</translation>
    </message>
    <message>
        <source>Think two turns ahead</source>
        <translation>Zwei Runden vorausdenken</translation>
    </message>
    <message>
        <source>A ghost turns orange if the drift would take her off the table or into something solid, so brake early. First Burn, under File &gt; New Battle, has an enemy that moves.</source>
        <translation>Ein Schemen wird orange, wenn die Drift vom Tisch oder in ein Hindernis führt, also bremse früh. In „Erster Schub“, unter Datei &gt; Neues Gefecht, bewegt sich auch der Gegner.</translation>
    </message>
    <message>
        <source>Fire comes after both sides have moved. Press the launch button, and click the outpost. Missiles fly by themselves, and only light guns can stop them.</source>
        <translation>Gefeuert wird, wenn sich beide Seiten bewegt haben. Drücke die Schaltfläche zum Starten und klicke auf den Außenposten. Raketen fliegen von selbst, und nur leichte Geschütze halten sie auf.</translation>
    </message>
    <message>
        <source>When it is her turn to fire, click the outpost. Each gun rolls a D10, and hits at or under the target&apos;s profile. The shield that faces you comes off each hit.</source>
        <translation>Darf dein Kreuzer feuern, klicke den Außenposten an. Jedes Geschütz wirft einen W10 und trifft, wenn es höchstens das Profil des Ziels würfelt. Der dir zugewandte Schild wird von jedem Treffer abgezogen.</translation>
    </message>
</context>
<context>
    <name>DriftNarrator</name>
    <message>
        <source>The %1 shield of %2 stops %3, and falls to %4.</source>
        <translation>Der %1schild von %2 fängt %3 ab und sinkt auf %4.</translation>
    </message>
    <message>
        <source>nothing left to lose</source>
        <translation>nichts mehr zu verlieren</translation>
    </message>
    <message>
        <source>a main gun lost</source>
        <translation>ein Hauptgeschütz fällt aus</translation>
    </message>
    <message>
        <source>a second gun lost</source>
        <translation>ein Mittelgeschütz fällt aus</translation>
    </message>
    <message>
        <source>a light gun lost</source>
        <translation>ein leichtes Geschütz fällt aus</translation>
    </message>
    <message>
        <source>a sensor lost</source>
        <translation>ein Sensor fällt aus</translation>
    </message>
    <message>
        <source>shields weakened</source>
        <translation>Schilde geschwächt</translation>
    </message>
    <message>
        <source>a manoeuvre point lost</source>
        <translation>ein Manöverpunkt weniger</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1: Wurf %2, %3.</translation>
    </message>
    <message>
        <source>%1 rolls for a lost system</source>
        <translation>%1 würfelt für einen Systemausfall</translation>
    </message>
</context>
<context>
    <name>DriftNotes</name>
    <message>
        <source>gun lost</source>
        <translation>Geschütz verloren</translation>
    </message>
    <message>
        <source>sensor lost</source>
        <translation>Sensor verloren</translation>
    </message>
    <message>
        <source>shields weakened</source>
        <translation>Schilde geschwächt</translation>
    </message>
    <message>
        <source>manoeuvre lost</source>
        <translation>Manöverpunkt verloren</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
</context>
<context>
    <name>Entries</name>
    <message>
        <source>Mk</source>
        <translation>Mk</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Kommodore</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>GamePrinter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The position in turn %1:</source>
        <translation>Die Stellung in Runde %1:</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, Kurs %2</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>%1 × %2 hexes</source>
        <translation>%1 × %2 Hex</translation>
    </message>
    <message>
        <source>a table of %1 × %2</source>
        <translation>Tisch von %1 × %2</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 · ends after turn %4</source>
        <translation>%1 · %2 · %3 · endet nach Runde %4</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Click a ship</source>
        <translation>Schiff anklicken</translation>
    </message>
    <message>
        <source>Select her, and see her arcs and where she can go</source>
        <translation>Es auswählen; zeigt Feuerbereiche und mögliche Bewegung</translation>
    </message>
    <message>
        <source>Click in the green</source>
        <translation>Ins Grüne klicken</translation>
    </message>
    <message>
        <source>Move there</source>
        <translation>Dorthin bewegen</translation>
    </message>
    <message>
        <source>Press in the green and drag</source>
        <translation>Im Grünen drücken und ziehen</translation>
    </message>
    <message>
        <source>Move there, facing the way you drag</source>
        <translation>Dorthin bewegen, mit dem Bug in Ziehrichtung</translation>
    </message>
    <message>
        <source>Drag the acting ship</source>
        <translation>Aktives Schiff ziehen</translation>
    </message>
    <message>
        <source>Move as far that way as she can go</source>
        <translation>So weit wie möglich in diese Richtung bewegen</translation>
    </message>
    <message>
        <source>Point at an enemy, click</source>
        <translation>Auf Gegner zeigen, klicken</translation>
    </message>
    <message>
        <source>See the odds, then fire</source>
        <translation>Chancen sehen, dann feuern</translation>
    </message>
    <message>
        <source>Drag, wheel or pinch</source>
        <translation>Ziehen, Mausrad oder Zoomgeste</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>Karte anklicken</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Sie ausspielen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>The buttons above the board</source>
        <translation>Die Schaltflächen über dem Spielplan</translation>
    </message>
    <message>
        <source>Arrow keys, Enter</source>
        <translation>Pfeiltasten, Eingabe</translation>
    </message>
    <message>
        <source>Point and click; Shift takes small steps on the open table</source>
        <translation>Zeigen und klicken; mit Umschalt kleine Schritte auf dem freien Tisch</translation>
    </message>
    <message>
        <source>N, T</source>
        <translation>N, T</translation>
    </message>
    <message>
        <source>Point at the next ship, or the next target</source>
        <translation>Auf das nächste Schiff oder Ziel zeigen</translation>
    </message>
    <message>
        <source>Q, E</source>
        <translation>Q, E</translation>
    </message>
    <message>
        <source>Turn the ghost ship left or right</source>
        <translation>Den Schemen nach links oder rechts drehen</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>A hint from the admiral</source>
        <translation>Ein Tipp vom Admiral</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>The ruler</source>
        <translation>Das Maßband</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or skip an animation</source>
        <translation>Abbrechen oder eine Animation überspringen</translation>
    </message>
    <message>
        <source>Click a line of the log</source>
        <translation>Logbuchzeile anklicken</translation>
    </message>
    <message>
        <source>Look back at that moment</source>
        <translation>Auf diesen Moment zurückblicken</translation>
    </message>
    <message>
        <source>Click its §</source>
        <translation>Ihr § anklicken</translation>
    </message>
    <message>
        <source>Read the rule behind it; F3 opens the rulebook</source>
        <translation>Die Regel dazu lesen; F3 öffnet das Regelheft</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>About Hexfleet</source>
        <translation>Über Hexfleet</translation>
    </message>
    <message>
        <source>Hexfleet %1
Fleet battles for tabletop wargamers.

Its rules follow ideas published in Song of Blades and Heroes, Void and Stars, Commands &amp; Colors, Victory without Quarter, One-Hour Wargames, Galactic Knights, 5150: Star Navy and Form Line of Battle, and on hobby blogs. It is not an edition of any of them.</source>
        <translation>Hexfleet %1
Flottengefechte für Tabletop-Spieler.

Die Regeln folgen Ideen aus Song of Blades and Heroes, Void and Stars, Commands &amp; Colors, Victory without Quarter, One-Hour Wargames, Galactic Knights, 5150: Star Navy und Form Line of Battle sowie aus Hobbyblogs. Hexfleet ist keine Ausgabe eines dieser Spiele.</translation>
    </message>
    <message>
        <source>Pan and zoom; F fits the table, and C the ships</source>
        <translation>Verschieben und zoomen; F zeigt den ganzen Tisch, C die Schiffe</translation>
    </message>
    <message>
        <source>M, Shift+M</source>
        <translation>M, Umschalt+M</translation>
    </message>
    <message>
        <source>Step through the places to move or deploy to</source>
        <translation>Die möglichen Ziel- oder Aufstellpositionen durchgehen</translation>
    </message>
    <message>
        <source>0, X</source>
        <translation>0, X</translation>
    </message>
    <message>
        <source>End a ship&apos;s go; end your orders</source>
        <translation>Die Aktivierung eines Schiffs beenden; deine Befehle beenden</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Advance the ships that are far from the enemy</source>
        <translation>Mit den Schiffen vorrücken, die weit vom Gegner entfernt sind</translation>
    </message>
    <message>
        <source>K, V</source>
        <translation>K, V</translation>
    </message>
    <message>
        <source>Take the screen; hold to peek at your cards</source>
        <translation>Den Bildschirm übernehmen; halten, um in deine Karten zu sehen</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Strg+D</translation>
    </message>
    <message>
        <source>The debrief: luck and judgement so far</source>
        <translation>Die Manöverkritik: Glück und Können bisher</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Strg+M</translation>
    </message>
    <message>
        <source>Sound off, or on again</source>
        <translation>Ton aus oder wieder an</translation>
    </message>
</context>
<context>
    <name>HouseRulesWords</name>
    <message>
        <source>Activation: %1</source>
        <translation>Aktivierung: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Gelände: %1</translation>
    </message>
    <message>
        <source>Other numbers of the standard cards</source>
        <translation>Standardkarten in anderer Anzahl</translation>
    </message>
    <message>
        <source>Card: %1</source>
        <translation>Karte: %1</translation>
    </message>
</context>
<context>
    <name>HoverNote</name>
    <message>
        <source>%1 at %2</source>
        <comment>a shot</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, %2 arc</source>
        <translation>%1, %2bereich</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>Locked on %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>noch %n Bewegung</numerusform>
            <numerusform>noch %n Bewegungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Gelände: %1</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Blockiert die Sicht</translation>
    </message>
    <message>
        <source>Cover within %1</source>
        <translation>Deckung im Umkreis von %1</translation>
    </message>
    <message>
        <source>Cover for a base on it</source>
        <translation>Deckung für einen Stützpunkt darauf</translation>
    </message>
    <message>
        <source>Cover for a ship on it</source>
        <translation>Deckung für ein Schiff darin</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Attacks %1, unless she gets away</source>
        <translation>Greift %1 an, wenn das Ziel nicht entkommt</translation>
    </message>
    <message>
        <source>Falls short, unless she comes nearer</source>
        <translation>Erreicht das Ziel nur, wenn es näher kommt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Entering: a hit on %1</source>
        <translation>Beim Einfahren: Treffer bei %1</translation>
    </message>
</context>
<context>
    <name>IroncladKit</name>
    <message>
        <source>Turn here</source>
        <translation>Hier wenden</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>Detachiert</translation>
    </message>
    <message>
        <source>Rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>A side that sinks the whole enemy fleet wins a major victory.</source>
        <translation>Wer die ganze feindliche Flotte versenkt, erringt einen klaren Sieg.</translation>
    </message>
    <message>
        <source>Otherwise the battle ends at nightfall, after the last turn, or when a side has withdrawn all its ships that are afloat. The side that has sunk more, by the points on the cards, wins a minor victory. If those are equal, the side that has damaged more ships does; failing that it is a draw.</source>
        <translation>Sonst endet das Gefecht bei Einbruch der Nacht, nach der letzten Runde, oder wenn eine Seite alle schwimmenden Schiffe zurückgezogen hat. Wer nach den Punkten auf den Karten mehr versenkt hat, erringt einen knappen Sieg. Bei Gleichstand siegt, wer mehr Schiffe beschädigt hat; sonst ist es unentschieden.</translation>
    </message>
    <message>
        <source>A side that has withdrawn all its ships has broken off. It leaves the enemy the sea, and at best draws.</source>
        <translation>Wer alle Schiffe zurückgezogen hat, hat das Gefecht abgebrochen, überlässt dem Feind die See und erreicht bestenfalls ein Unentschieden.</translation>
    </message>
    <message>
        <source>Turrets left</source>
        <translation>Übrige Türme</translation>
    </message>
    <message>
        <source>Guns: as built, then after each hit</source>
        <translation>Geschütze: zu Beginn, dann nach jedem Treffer</translation>
    </message>
</context>
<context>
    <name>IroncladLesson</name>
    <message>
        <source>Ironclads</source>
        <translation>Panzerschiffe</translation>
    </message>
    <message>
        <source>Signal the squadron</source>
        <translation>Signal ans Geschwader</translation>
    </message>
    <message>
        <source>The three red ironclads are one squadron, and take one order. Both sides plot in secret, and then all ships move at once. Click your leading ship.</source>
        <translation>Die drei roten Panzerschiffe sind ein Geschwader und erhalten einen gemeinsamen Befehl. Beide Seiten planen verdeckt, dann fahren alle Schiffe gleichzeitig. Klicke dein Spitzenschiff an.</translation>
    </message>
    <message>
        <source>Cross the T</source>
        <translation>Das T kreuzen</translation>
    </message>
    <message>
        <source>Click in the green, straight ahead, to steam across the bows of the enemy column. Both of a ship&apos;s turrets bear on her beam, but only one ahead, and no ship fires over a friend.</source>
        <translation>Klicke geradeaus ins Grüne, um quer vor die feindliche Kolonne zu dampfen. Querab tragen beide Türme eines Schiffs, voraus nur einer, und kein Schiff feuert über ein eigenes hinweg.</translation>
    </message>
    <message>
        <source>Open fire</source>
        <translation>Feuer eröffnen</translation>
    </message>
    <message>
        <source>When the enemy is in range, arrows show a target for each turret. Press “All fire”. Each turret rolls one die and hits on a 6: the first hit takes a turret, and the second sinks the ship.</source>
        <translation>Ist der Gegner in Reichweite, zeigen Pfeile das Ziel jedes Turms. Drücke „Alle feuern“. Jeder Turm wirft einen Würfel und trifft bei einer 6: Der erste Treffer kostet einen Turm, der zweite versenkt das Schiff.</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>Zugleich drehen</translation>
    </message>
    <message>
        <source>A line turns in succession, each ship where her leader did. On your next move, click your leading ship, press “Together” and steer to one side: all turn at once. The button is there only while the line is straight.</source>
        <translation>Eine Linie dreht nacheinander, jedes Schiff dort, wo das Spitzenschiff gedreht hat. Klicke bei der nächsten Bewegung das Spitzenschiff an, drücke „Zugleich“ und steuere zur Seite: Alle drehen auf einmal. Die Schaltfläche gibt es nur bei gerader Linie.</translation>
    </message>
    <message>
        <source>The squadron is yours</source>
        <translation>Dein Geschwader</translation>
    </message>
    <message>
        <source>Guess where the enemy will be, and keep your broadside to him. At nightfall the side that has sunk more wins. Straits of Dyre, under File &gt; New Battle, is a good next battle.</source>
        <translation>Errate, wo der Gegner stehen wird, und zeige ihm die Breitseite. Bei Einbruch der Nacht gewinnt, wer mehr versenkt hat. Als Nächstes bietet sich „Die Straße von Dyre“ an, unter Datei &gt; Neues Gefecht.</translation>
    </message>
</context>
<context>
    <name>IroncladNarrator</name>
    <message>
        <source>%1 leaves the line.</source>
        <translation>%1 schert aus der Linie aus.</translation>
    </message>
    <message>
        <source>%1 takes station in the line.</source>
        <translation>%1 schert in die Linie ein.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>keine Wirkung</translation>
    </message>
    <message>
        <source>her rudder is jammed</source>
        <translation>das Ruder klemmt</translation>
    </message>
    <message>
        <source>her magazine is safe</source>
        <translation>die Munitionskammer hält</translation>
    </message>
    <message>
        <source>her magazine explodes</source>
        <translation>die Munitionskammer explodiert</translation>
    </message>
    <message>
        <source>no repair</source>
        <translation>keine Reparatur</translation>
    </message>
    <message>
        <source>a repair</source>
        <translation>Reparatur gelingt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1: Wurf %2, %3.</translation>
    </message>
    <message>
        <source>%1 loses her %2 turret.</source>
        <translation>%1 verliert den %2turm.</translation>
    </message>
    <message>
        <source>%1 has her %2 turret back in action.</source>
        <translation>%1 hat den %2turm wieder gefechtsklar.</translation>
    </message>
    <message>
        <source>The roll for a shell&apos;s effect on %1: 3 to 5 is one hit, and 6 is two</source>
        <translation>Der Wurf für die Wirkung einer Granate auf %1: 3 bis 5 ist ein Treffer, 6 sind zwei</translation>
    </message>
    <message>
        <source>%1 loses one of her %2 turrets.</source>
        <translation>%1 verliert einen der %2türme.</translation>
    </message>
    <message>
        <source>%1 rolls for her magazine: %2+ blows her up</source>
        <translation>%1 würfelt für die Munitionskammer: Bei %2+ explodiert sie</translation>
    </message>
    <message>
        <source>%1 rolls to repair a turret, needing %2+</source>
        <translation>%1 würfelt für die Reparatur eines Turms, nötig ist %2+</translation>
    </message>
</context>
<context>
    <name>IroncladNotes</name>
    <message>
        <source>turret lost</source>
        <translation>Turm verloren</translation>
    </message>
    <message>
        <source>turret repaired</source>
        <translation>Turm repariert</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>magazine explodes</source>
        <translation>Munition explodiert</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>open table</source>
        <translation>freier Tisch</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (%2–%3%)</source>
        <translation>%1 (%2–%3&#xa0;%)</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Favours %1</source>
        <translation>Vorteil %1</translation>
    </message>
    <message>
        <source>Needs more games</source>
        <translation>Mehr Partien nötig</translation>
    </message>
    <message>
        <source>Table cleared</source>
        <translation>Tisch geräumt</translation>
    </message>
    <message>
        <source>Target destroyed</source>
        <translation>Ziel zerstört</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Objective held</source>
        <translation>Zielpunkt gehalten</translation>
    </message>
    <message>
        <source>Got away</source>
        <translation>Durchgebrochen</translation>
    </message>
    <message>
        <source>On points</source>
        <translation>Nach Punkten</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Prize brought off</source>
        <translation>Prise eingebracht</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 of %2 games in %3 s</source>
        <translation>%1 von %2 Partien in %3 s</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Siege %1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Idle ship turns</source>
        <translation>Untätige Schiffsrunden</translation>
    </message>
    <message>
        <source>%1 losses</source>
        <translation>Verluste %1</translation>
    </message>
    <message>
        <source>Lost to terrain</source>
        <translation>Verluste durch Gelände</translation>
    </message>
    <message>
        <source>  to %1</source>
        <translation>  davon %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>Almost never happens: %1.</source>
        <translation>Kommt fast nie vor: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Fleet leader lost</source>
        <translation>Flottenchef verloren</translation>
    </message>
    <message>
        <source>%1 against %2 · %3</source>
        <translation>%1 gegen %2 · %3</translation>
    </message>
    <message>
        <source>%1 against %2 · cancelled after %3</source>
        <translation>%1 gegen %2 · abgebrochen, gespielt: %3</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Untitled battle</source>
        <translation>Unbenanntes Gefecht</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>%1 (%2) against %3 (%4)</source>
        <translation>%1 (%2) gegen %3 (%4)</translation>
    </message>
    <message>
        <source>Unfinished, turn %1 of %2</source>
        <translation>Nicht beendet, Runde %1 von %2</translation>
    </message>
    <message>
        <source>Drawn on turn %1</source>
        <translation>Unentschieden in Runde %1</translation>
    </message>
    <message>
        <source>%1 won on turn %2</source>
        <translation>Sieg für %1 in Runde %2</translation>
    </message>
    <message>
        <source>%1 won: %2 conceded on turn %3</source>
        <translation>Sieg für %1: %2 gab in Runde %3 auf</translation>
    </message>
    <message>
        <source>A campaign, in round %1 of %2</source>
        <translation>Kampagne, Runde %1 von %2</translation>
    </message>
    <message>
        <source>A campaign, drawn in round %1</source>
        <translation>Kampagne, unentschieden in Runde %1</translation>
    </message>
    <message>
        <source>A campaign, won by %1 in round %2</source>
        <translation>Kampagne, Sieg für %1 in Runde %2</translation>
    </message>
</context>
<context>
    <name>LogEntry</name>
    <message>
        <source>%1 wins the initiative.</source>
        <translation>Initiative: %1.</translation>
    </message>
    <message>
        <source>After the long-range scan, %1 attacks.</source>
        <translation>Angreifer nach der Fernortung: %1.</translation>
    </message>
    <message>
        <source>No order reaches %1.</source>
        <translation>Kein Befehl erreicht %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a caption</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 on %2, from %3.</source>
        <comment>2 hits on a ship, from others</comment>
        <translation>%1 auf %2, durch %3.</translation>
    </message>
    <message>
        <source>No hits on %1, from %2.</source>
        <translation>Kein Treffer auf %1 durch %2.</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Kein Treffer auf %1.</translation>
    </message>
    <message>
        <source>%1 launches %2 at %3.</source>
        <translation>%1 startet %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 ships</source>
        <translation>%1 Schiffe</translation>
    </message>
    <message>
        <source>%1 has an order.</source>
        <translation>%1 hat einen Befehl.</translation>
    </message>
    <message>
        <source>%1 have orders.</source>
        <translation>%1 haben Befehle.</translation>
    </message>
    <message>
        <source>%1 comes on to the table.</source>
        <translation>%1 kommt auf den Tisch.</translation>
    </message>
    <message>
        <source>%1 come on to the table.</source>
        <translation>%1 kommen auf den Tisch.</translation>
    </message>
    <message>
        <source>%1 drifts.</source>
        <translation>%1 driftet.</translation>
    </message>
    <message>
        <source>%1 drift.</source>
        <translation>%1 driften.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 bewegt sich.</translation>
    </message>
    <message>
        <source>%1 move.</source>
        <translation>%1 bewegen sich.</translation>
    </message>
    <message>
        <source>%1 stays where she is.</source>
        <translation>%1 bleibt liegen.</translation>
    </message>
    <message>
        <source>%1 stay where they are.</source>
        <translation>%1 bleiben liegen.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 deploys</source>
        <translation>Aufstellung: %1</translation>
    </message>
    <message>
        <source>%1 enters</source>
        <translation>Eintritt: %1</translation>
    </message>
    <message>
        <source>%1 exits</source>
        <translation>Ausgang: %1</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielpunkt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Montage</translation>
    </message>
    <message>
        <source>%1 sheets, %2 across and %3 down (%4)</source>
        <translation>%1 Blätter, %2 in der Breite und %3 in der Höhe (%4)</translation>
    </message>
    <message>
        <source>one sheet of %1 × %2 mm (%3)</source>
        <translation>ein Blatt von %1 × %2 mm (%3)</translation>
    </message>
    <message>
        <source>Sheet %1 of %2: row %3, column %4</source>
        <translation>Blatt %1 von %2: Reihe %3, Spalte %4</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Putting the map together</source>
        <translation>Den Plan zusammensetzen</translation>
    </message>
    <message>
        <source>Measure a ruler at the foot of a sheet. If it is out, print again at 100%, never “fit to page”.</source>
        <translation>Miss ein Lineal am Fuß eines Blatts nach. Stimmt es nicht, drucke neu mit 100&#xa0;%, nie mit „An Seite anpassen“.</translation>
    </message>
    <message>
        <source>Cut each sheet along its dashed lines, at the top and on the left. The trim marks show where to lay a straight edge.</source>
        <translation>Schneide jedes Blatt oben und links an den gestrichelten Linien ab. Die Schnittmarken zeigen, wo du das Lineal anlegst.</translation>
    </message>
    <message>
        <source>Starting from sheet 1, lay each sheet over its neighbours so that the halves of the crosses meet, and glue or tape it.</source>
        <translation>Lege, bei Blatt 1 beginnend, jedes Blatt so auf seine Nachbarn, dass sich die Hälften der Kreuze treffen, und klebe es fest.</translation>
    </message>
    <message>
        <source>The finished map is %1 × %2 mm</source>
        <translation>Der fertige Plan misst %1 × %2 mm</translation>
    </message>
    <message>
        <source>%1 of %2 sheets, the rest being blank, %3 across and %4 down (%5)</source>
        <translation>%1 von %2 Blättern, der Rest ist leer, %3 nebeneinander und %4 untereinander (%5)</translation>
    </message>
    <message>
        <source>The shaded sheets are blank but for the grid, and are left out.</source>
        <translation>Die schattierten Blätter zeigen nur Raster und entfallen.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, Kurs %2</translation>
    </message>
    <message>
        <source>ahead %1</source>
        <translation>%1 voraus</translation>
    </message>
    <message>
        <source>turn %1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>turn %1 left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Drift %1: put her drift marker where she stands, and then put her %2.</source>
        <translation>%1 driftet: Lege den Driftmarker an die Stelle des Schiffs und platziere es dann %2.</translation>
    </message>
    <message>
        <source>Put %1 %2.</source>
        <translation>Platziere %1 %2.</translation>
    </message>
    <message>
        <source>Move %1 from hex %2 to hex %3, heading %4 (%5).</source>
        <translation>Bewege %1 von Hexfeld %2 nach Hexfeld %3, Kurs %4 (%5).</translation>
    </message>
    <message>
        <source>Move %1: %2. She ends %3.</source>
        <translation>Bewege %1: %2. Endposition: %3.</translation>
    </message>
    <message>
        <source>%1 ends %2; %3 ends %4.</source>
        <translation>%1 endet %2; %3 endet %4.</translation>
    </message>
    <message>
        <source>Move %1, each: %2. %3</source>
        <translation>Bewege %1, jeweils: %2. %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Move the squadron of %1. %2 %3</source>
        <translation>Bewege das Geschwader von %1. %2 %3</translation>
    </message>
</context>
<context>
    <name>MovementNarrator</name>
    <message>
        <source>%1 coasts to %2, heading %3.</source>
        <translation>%1 treibt nach %2, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 moves to %2, heading %3.</source>
        <translation>%1 fährt nach %2, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 drifts to %2, heading %3.</source>
        <translation>%1 driftet nach %2, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 stays at %2, heading %3.</source>
        <translation>%1 bleibt auf %2, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 stops short of a collision.</source>
        <translation>%1 stoppt vor einer Kollision.</translation>
    </message>
    <message>
        <source>Her leader keeps %1 from being pushed back.</source>
        <translation>Der Kommandeur verhindert, dass %1 zurückgedrängt wird.</translation>
    </message>
    <message>
        <source>%1 is pushed back to %2.</source>
        <translation>%1 wird nach %2 zurückgedrängt.</translation>
    </message>
    <message>
        <source>%1 can be pushed no farther than %2: %3.</source>
        <translation>%1 lässt sich nur bis %2 zurückdrängen: %3.</translation>
    </message>
    <message>
        <source>%1 is corrected to %2, heading %3.</source>
        <translation>%1 wird auf %2 korrigiert, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 is at rest.</source>
        <translation>%1 liegt still.</translation>
    </message>
    <message>
        <source>%1 enters with a velocity of %2.</source>
        <translation>%1 beginnt mit %2 Fahrt.</translation>
    </message>
    <message>
        <source>%1 now has a velocity of %2.</source>
        <translation>%1 macht jetzt %2 Fahrt.</translation>
    </message>
    <message>
        <source>Gravity bends the drift of %1, to a velocity of %2.</source>
        <translation>Die Schwerkraft lenkt %1 ab, auf %2 Fahrt.</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 gerät in Gefahr (%2)</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1: Wurf %2, %3.</translation>
    </message>
    <message>
        <source>%1 runs into %2.</source>
        <translation>%1 läuft auf ein Hindernis: %2.</translation>
    </message>
    <message>
        <source>%1 leaves the battle to the %2.</source>
        <translation>%1 verlässt das Gefecht nach %2en.</translation>
    </message>
    <message>
        <source>%1 stands firm, and is not pushed back.</source>
        <translation>%1 hält stand und wird nicht zurückgedrängt.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Freier Tisch</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Moonlet</source>
        <translation>Kleinmond</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <translation>Asteroiden</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Has fired</source>
        <translation>Hat gefeuert</translation>
    </message>
    <message>
        <source>Has tried to board</source>
        <translation>Hat zu entern versucht</translation>
    </message>
    <message>
        <source>Has been hit</source>
        <translation>Wurde getroffen</translation>
    </message>
    <message>
        <source>Destroy ships</source>
        <translation>Schiffe zerstören</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Hold places</source>
        <translation>Zielpunkte halten</translation>
    </message>
    <message>
        <source>Leave by an edge</source>
        <translation>Über einen Rand abziehen</translation>
    </message>
    <message>
        <source>Lead on points</source>
        <translation>Nach Punkten führen</translation>
    </message>
    <message>
        <source>Take a prize off</source>
        <translation>Prise einbringen</translation>
    </message>
    <message>
        <source>Escape by any edge</source>
        <translation>Entkommen (jeder Rand)</translation>
    </message>
    <message>
        <source>Outlast the enemy</source>
        <translation>Durchhalten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Action phase</source>
        <translation>Aktionsphase</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Besonnen</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Aggressiv</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Sector cards</source>
        <translation>Sektorkarten</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streugelände</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Aufstellungszone</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 · arrives later</source>
        <translation>%1 · kommt später</translation>
    </message>
    <message>
        <source>%1 · deploys</source>
        <translation>%1 · wird aufgestellt</translation>
    </message>
    <message numerus="yes">
        <source>From turn %1 · %n ship(s)</source>
        <translation>
            <numerusform>Ab Runde %1 · %n Schiff</numerusform>
            <numerusform>Ab Runde %1 · %n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>%1 (minor)</source>
        <translation>%1 (knapp)</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Gasnebel</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Trümmerfeld</translation>
    </message>
    <message>
        <source>Shoal</source>
        <translation>Untiefe</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebelbank</translation>
    </message>
</context>
<context>
    <name>Objectives</name>
    <message>
        <source>%1:%2</source>
        <comment>points destroyed and lost</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy or drive off %1</source>
        <translation>%1 zerstören oder vertreiben</translation>
    </message>
    <message>
        <source>Keep %1 on the table to the end of turn %2</source>
        <translation>%1 bis Ende von Runde %2 auf dem Tisch halten</translation>
    </message>
    <message>
        <source>Have the most ships at %1 when turn %2 ends</source>
        <translation>Am Ende von Runde %2 die meisten Schiffe bei %1 haben</translation>
    </message>
    <message>
        <source>Take %1 off the %2 edge</source>
        <translation>%1 über den %2rand bringen</translation>
    </message>
    <message>
        <source>Capture %1 and sail off the %2 edge</source>
        <translation>%1 kapern und über den %2rand segeln</translation>
    </message>
    <message>
        <source>Sink or take %1, and sail %2 off the %3 edge as a prize</source>
        <translation>%1 versenken oder nehmen und %2 als Prise über den %3rand segeln</translation>
    </message>
    <message>
        <source>Get %1 off the table</source>
        <translation>%1 vom Tisch bringen</translation>
    </message>
    <message>
        <source>Keep the enemy from winning until turn %1 ends</source>
        <translation>Den Sieg des Gegners bis Ende von Runde %1 verhindern</translation>
    </message>
    <message>
        <source>Lead on points when turn %1 ends</source>
        <translation>Am Ende von Runde %1 nach Punkten führen</translation>
    </message>
    <message>
        <source>Defeat every enemy ship, or lead on points when turn %1 ends.</source>
        <translation>Alle gegnerischen Schiffe besiegen oder am Ende von Runde %1 nach Punkten führen.</translation>
    </message>
    <message>
        <source>Defeat every enemy ship</source>
        <translation>Alle gegnerischen Schiffe besiegen</translation>
    </message>
    <message>
        <source>Minor victory: %1</source>
        <translation>Knapper Sieg: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1 (derzeit %2)</translation>
    </message>
    <message>
        <source>The battle is a draw</source>
        <translation>Das Gefecht endet unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>%1 wins a minor victory</source>
        <translation>Knapper Sieg: %1</translation>
    </message>
    <message>
        <source>Time ran out for %1.</source>
        <translation>Für die Gegenseite (%1) ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>Time ran out with nothing decided.</source>
        <translation>Die Zeit ist ohne Entscheidung abgelaufen.</translation>
    </message>
    <message>
        <source>The losses are even.</source>
        <translation>Die Verluste sind gleich.</translation>
    </message>
    <message>
        <source>No ship is left on the table.</source>
        <translation>Kein Schiff ist mehr auf dem Tisch.</translation>
    </message>
    <message>
        <source>Both sides met their objective at once.</source>
        <translation>Beide Seiten haben ihr Ziel zugleich erreicht.</translation>
    </message>
    <message>
        <source>%1 has no ship left in the fight.</source>
        <translation>Die Gegenseite (%1) hat kein Schiff mehr im Kampf.</translation>
    </message>
    <message>
        <source>Its targets are destroyed or driven off.</source>
        <translation>Die Ziele sind zerstört oder vertrieben.</translation>
    </message>
    <message>
        <source>It held out to the end.</source>
        <translation>Der Sieger hat bis zum Ende durchgehalten.</translation>
    </message>
    <message>
        <source>It holds the objective.</source>
        <translation>Der Sieger hält den Zielpunkt.</translation>
    </message>
    <message>
        <source>Its ships got through.</source>
        <translation>Die Schiffe sind durchgebrochen.</translation>
    </message>
    <message>
        <source>It did the more damage.</source>
        <translation>Der Sieger hat mehr Schaden angerichtet.</translation>
    </message>
    <message>
        <source>It has carried off its prize.</source>
        <translation>Die Prise ist eingebracht.</translation>
    </message>
    <message>
        <source>Its ships have escaped.</source>
        <translation>Die Schiffe sind entkommen.</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>auf dem Tisch</translation>
    </message>
    <message>
        <source>in reserve</source>
        <translation>in Reserve</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>abgezogen</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>ergeben</translation>
    </message>
    <message>
        <source>%1 conceded the battle.</source>
        <translation>%1 hat das Gefecht aufgegeben.</translation>
    </message>
    <message>
        <source>Destroy or drive off %1, and sink or take %2</source>
        <translation>%1 zerstören oder vertreiben und %2 versenken oder nehmen</translation>
    </message>
    <message>
        <source>%1 has lost its fleet leader, and more points.</source>
        <translation>Die Gegenseite (%1) hat ihren Flottenchef und mehr Punkte verloren.</translation>
    </message>
    <message>
        <source>%1 leads on points, by %2 destroyed to %3 lost.</source>
        <translation>%1: Führung nach Punkten, mit %2 zerstörten gegen %3 verlorene.</translation>
    </message>
    <message>
        <source>%1 met the objective “%2”.</source>
        <translation>%1: Das Ziel „%2“ ist erreicht.</translation>
    </message>
    <message>
        <source>%1 did not achieve “%2”.</source>
        <translation>%1: Das Ziel „%2“ ist verfehlt.</translation>
    </message>
    <message>
        <source>%1 reached %2 of the %3 needed for “%4”.</source>
        <translation>%1: %2 von %3 erreicht für das Ziel „%4“.</translation>
    </message>
</context>
<context>
    <name>OrderOffers</name>
    <message>
        <source>Deploy for me</source>
        <translation>Für mich aufstellen</translation>
    </message>
    <message>
        <source>Let the computer place the rest</source>
        <translation>Der Computer stellt den Rest auf</translation>
    </message>
    <message>
        <source>Set for me</source>
        <translation>Für mich festlegen</translation>
    </message>
    <message>
        <source>Let the computer set the rest</source>
        <translation>Der Computer legt den Rest fest</translation>
    </message>
    <message>
        <source>All fire</source>
        <translation>Alle feuern</translation>
    </message>
    <message>
        <source>In succession</source>
        <translation>Nacheinander</translation>
    </message>
    <message>
        <source>Each turns where the first did</source>
        <translation>Jedes dreht dort, wo das erste gedreht hat</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zugleich</translation>
    </message>
    <message>
        <source>All turn at once</source>
        <translation>Alle drehen auf einmal</translation>
    </message>
    <message>
        <source>Order them all</source>
        <translation>Befehl an alle</translation>
    </message>
    <message>
        <source>Every ringed ship</source>
        <translation>Jedes Schiff mit Ring</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>%1 ships straight on, one die each</source>
        <translation>%1 Schiffe geradeaus, je ein Würfel</translation>
    </message>
    <message>
        <source>%1 ships straight on</source>
        <translation>%1 Schiffe geradeaus</translation>
    </message>
    <message>
        <source>Every ship, as the arrows show</source>
        <translation>Jedes Schiff, wie die Pfeile zeigen</translation>
    </message>
</context>
<context>
    <name>OrderPreview</name>
    <message>
        <source>Click in the green to place her.</source>
        <translation>Klicke ins Grüne, um das Schiff aufzustellen.</translation>
    </message>
    <message>
        <source>Choose with the buttons.</source>
        <translation>Wähle mit den Schaltflächen.</translation>
    </message>
    <message>
        <source>Click to place her. Drag, or press Q and E, to turn her.</source>
        <translation>Klicke zum Aufstellen. Ziehen oder Q und E drehen das Schiff.</translation>
    </message>
    <message>
        <source>Click ahead of the ordered ships, in their sector.</source>
        <translation>Klicke vor die befehligten Schiffe, in ihrem Sektor.</translation>
    </message>
    <message>
        <source>Click a card below the board.</source>
        <translation>Klicke eine Karte unter dem Spielplan an.</translation>
    </message>
    <message>
        <source>Click in the green to move her, or click any ringed ship.</source>
        <translation>Klicke zum Bewegen ins Grüne oder wähle ein Schiff mit Ring.</translation>
    </message>
    <message>
        <source>Click any ringed ship.</source>
        <translation>Klicke ein Schiff mit Ring an.</translation>
    </message>
    <message>
        <source>Click a marked enemy, or press Esc.</source>
        <translation>Klicke einen markierten Gegner an oder drücke Esc.</translation>
    </message>
    <message>
        <source>Click in the green to move.</source>
        <translation>Klicke zum Bewegen ins Grüne.</translation>
    </message>
    <message>
        <source>She can only turn: point the way, and click.</source>
        <translation>Nur Drehen ist möglich: Zeige in die Richtung und klicke.</translation>
    </message>
    <message>
        <source>Click a marked enemy to fire.</source>
        <translation>Klicke zum Feuern einen markierten Gegner an.</translation>
    </message>
    <message>
        <source>Click a marked ship to board her.</source>
        <translation>Klicke zum Entern ein markiertes Schiff an.</translation>
    </message>
    <message>
        <source>Click to move here.</source>
        <translation>Ein Klick bewegt hierher.</translation>
    </message>
    <message>
        <source>Click to move here. Drag, or press Q and E, to turn her.</source>
        <translation>Ein Klick bewegt hierher. Ziehen oder Q und E drehen das Schiff.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, right %2</source>
        <translation>%1, rechts %2</translation>
    </message>
    <message>
        <source>%1, left %2</source>
        <translation>%1, links %2</translation>
    </message>
    <message>
        <source>A fatal course</source>
        <translation>Ein tödlicher Kurs</translation>
    </message>
    <message>
        <source>Enters %1: %2 to take a hit.</source>
        <translation>%1 auf dem Weg: Trefferrisiko %2.</translation>
    </message>
    <message>
        <source>Under the guns of %1.</source>
        <translation>Im Schussfeld von %1.</translation>
    </message>
    <message>
        <source>Click a marked enemy to fire, or click any ringed ship.</source>
        <translation>Klicke zum Feuern einen markierten Gegner an oder wähle ein Schiff mit Ring.</translation>
    </message>
    <message>
        <source>Click in the green to move her, a marked enemy to fire, or any ringed ship.</source>
        <translation>Klicke ins Grüne, zum Feuern auf einen markierten Gegner oder auf ein Schiff mit Ring.</translation>
    </message>
    <message>
        <source>Choose her dice with the buttons, or click any ringed ship.</source>
        <translation>Wähle die Würfel mit den Schaltflächen oder klicke ein Schiff mit Ring an.</translation>
    </message>
    <message>
        <source>From %1: %2, %3 arc</source>
        <translation>Von %1 aus: %2, %3bereich</translation>
    </message>
    <message>
        <source>A shot would have %1 to hit</source>
        <translation>Ein Schuss träfe zu %1</translation>
    </message>
    <message>
        <source>%1 must be activated first.</source>
        <translation>%1 muss zuerst aktiviert werden.</translation>
    </message>
</context>
<context>
    <name>OrderWords</name>
    <message>
        <source>Concede</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>%1 to %2, heading %3</source>
        <translation>%1 nach %2, Kurs %3</translation>
    </message>
    <message>
        <source>%1 to be hit on entering %2</source>
        <translation>Trefferrisiko %1 beim Einfahren (%2)</translation>
    </message>
    <message>
        <source>%1 at %2, heading %3</source>
        <translation>%1 auf %2, Kurs %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Click each corner in turn, or drag to draw it freehand.</source>
        <translation>Klicke die Ecken der Reihe nach an oder ziehe, um frei zu zeichnen.</translation>
    </message>
    <message>
        <source>Click the first corner, or double-click, to close it.</source>
        <translation>Zum Schließen die erste Ecke anklicken oder doppelklicken.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Briefing for both sides</source>
        <translation>Lage für beide Seiten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The deck of sector cards…</source>
        <translation>Stapel der Sektorkarten…</translation>
    </message>
    <message>
        <source>As placed, or in zones</source>
        <translation>Wie gesetzt oder in Zonen</translation>
    </message>
    <message>
        <source>Scan: %1 controls</source>
        <translation>Fernortung, Besitzer: %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>The long-range scan lays the planet and decides where the fleets start.</source>
        <translation>Die Fernortung legt den Planeten aus und bestimmt, wo die Flotten beginnen.</translation>
    </message>
    <message>
        <source>Scan dice</source>
        <translation>Ortungswürfe</translation>
    </message>
    <message>
        <source>Rolled in play</source>
        <translation>Im Spiel gewürfelt</translation>
    </message>
    <message>
        <source>Its planet and asteroids are on the map</source>
        <translation>Planet und Asteroiden liegen schon aus</translation>
    </message>
    <message>
        <source>%1 cards, for activation by sector cards.</source>
        <translation>%1 Karten, für die Aktivierung mit Sektorkarten.</translation>
    </message>
    <message>
        <source>Use the standard deck</source>
        <translation>Standardstapel verwenden</translation>
    </message>
    <message>
        <source>With no goals, the last side on the table wins, or after the last turn the side that did more damage.</source>
        <translation>Ohne Siegbedingungen gewinnt die letzte Seite auf dem Tisch oder, nach der letzten Runde, die mit mehr angerichtetem Schaden.</translation>
    </message>
    <message>
        <source>The first side to meet one of its goals wins. If none is met by the last turn, it is a draw.</source>
        <translation>Wer zuerst eine seiner Siegbedingungen erfüllt, gewinnt. Ist bis zur letzten Runde keine erfüllt, endet es unentschieden.</translation>
    </message>
    <message>
        <source>%1 wins by</source>
        <translation>Siegbedingungen: %1</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Siegbedingungen</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>It wins after the last turn, if nothing else has decided the battle.</source>
        <translation>Die Seite gewinnt nach der letzten Runde, wenn nichts anderes das Gefecht entschieden hat.</translation>
    </message>
    <message>
        <source>Judged on turn</source>
        <translation>Zählt in Runde</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Jede</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Letzte</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Any one</source>
        <translation>Eines</translation>
    </message>
    <message>
        <source>Of these ships</source>
        <translation>Von diesen Schiffen</translation>
    </message>
    <message>
        <source>With none ticked, the whole fleet counts.</source>
        <translation>Ist keines angehakt, zählt die ganze Flotte.</translation>
    </message>
    <message>
        <source>And sink or take these too</source>
        <translation>Auch diese versenken oder nehmen</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Zielpunkt %1</translation>
    </message>
    <message>
        <source>A place is held by having more ships near it than the enemy. Add places with Objective in the palette.</source>
        <translation>Einen Zielpunkt hält, wer mehr Schiffe in seiner Nähe hat als der Gegner. Weitere setzt du mit „Zielpunkt“ in der Palette.</translation>
    </message>
    <message>
        <source>Give the enemy the same goal</source>
        <translation>Dieselbe Bedingung für den Gegner</translation>
    </message>
    <message>
        <source>Open a class to change it for this scenario, or to make a new one from it.</source>
        <translation>Öffne eine Klasse, um sie für dieses Szenario zu ändern oder eine neue daraus abzuleiten.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>New class from this</source>
        <translation>Neue Klasse ableiten</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf dem Plan</translation>
    </message>
    <message>
        <source>Nothing yet. Choose terrain in the palette, and click on the board.</source>
        <translation>Noch nichts. Wähle Gelände in der Palette und klicke auf den Spielplan.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Hexgröße</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>A length may have any unit: 6 ft, 120 cm, 25 mm. A hex is measured across its flats.</source>
        <translation>Längen dürfen jede Einheit haben: 6 ft, 120 cm, 25 mm. Ein Hexfeld wird von Kante zu Kante gemessen.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>In inches from the top left.</source>
        <translation>In Zoll von links oben.</translation>
    </message>
    <message>
        <source>In centimetres from the top left.</source>
        <translation>In Zentimetern von links oben.</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Ecke %1</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Der ganze Tisch</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <translation>Verteilung behalten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>A strip along an edge</source>
        <translation>Streifen an einem Rand</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Ab Runde</translation>
    </message>
    <message>
        <source>On a roll of</source>
        <translation>Bei Wurf ab</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Kein Wurf</translation>
    </message>
    <message>
        <source>Tested each</source>
        <translation>Probe je</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Kommt über</translation>
    </message>
    <message>
        <source>The side&apos;s own way</source>
        <translation>Wie die Seite</translation>
    </message>
    <message>
        <source>Not until</source>
        <translation>Erst wenn</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Any ship</source>
        <translation>Beliebiges Schiff</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Add a ship</source>
        <translation>Schiff hinzufügen</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Tick them in order, from the head of the line.</source>
        <translation>Hake sie der Reihe nach an, von der Spitze der Linie aus.</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (Nr. %2)</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>An Bord</translation>
    </message>
    <message>
        <source>Leads a</source>
        <translation>Führt</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>Briefing for this side</source>
        <translation>Lage für diese Seite</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Deploys in</source>
        <translation>Stellt auf in</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>Keine Zone</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>Kein Rand</translation>
    </message>
    <message>
        <source>Destroyed ships come back</source>
        <translation>Zerstörte Schiffe kehren zurück</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>green, or #6cc873</source>
        <translation>green oder #6cc873</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Ships: %1 points</source>
        <translation>Schiffe: %1 Punkte</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Add reinforcements</source>
        <translation>Verstärkung hinzufügen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Leaders and formations</source>
        <translation>Kommandeure und Verbände</translation>
    </message>
    <message>
        <source>+ Leader</source>
        <translation>+ Chef</translation>
    </message>
    <message>
        <source>+ Squadron</source>
        <translation>+ Geschwader</translation>
    </message>
    <message>
        <source>+ Division</source>
        <translation>+ Division</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Trifft ein</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Leaders and class</source>
        <translation>Kommandeure und Klasse</translation>
    </message>
    <message>
        <source>Put a leader aboard</source>
        <translation>Kommandeur einschiffen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Its player places it</source>
        <translation>Der Spieler stellt es auf</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Rolled ahead</source>
        <translation>Wurf voraus</translation>
    </message>
    <message>
        <source>No dice</source>
        <translation>Keine Würfel</translation>
    </message>
    <message>
        <source>D6</source>
        <translation>W6</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>It drifts the way it heads</source>
        <translation>Driftet in Kursrichtung</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Driftrichtung</translation>
    </message>
    <message>
        <source>Another position on hexes</source>
        <translation>Andere Position auf Hexfeldern</translation>
    </message>
    <message>
        <source>Another position on the open table</source>
        <translation>Andere Position auf freiem Tisch</translation>
    </message>
    <message>
        <source>Selected things</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The ships among them</source>
        <translation>Die Schiffe darunter</translation>
    </message>
    <message>
        <source>Form a squadron</source>
        <translation>Geschwader bilden</translation>
    </message>
    <message>
        <source>Make them reinforcements</source>
        <translation>Zur Verstärkung machen</translation>
    </message>
    <message>
        <source>A game from the gallery strews the pieces afresh. The board, Print and Play here all use this seed&apos;s layout; keep it to make them fixed terrain.</source>
        <translation>Ein Spiel aus der Galerie verstreut die Teile neu. Spielplan, Drucken und Spielen nutzen hier alle die Anordnung dieses Startwerts; behalte sie, um daraus festes Gelände zu machen.</translation>
    </message>
    <message>
        <source>Cards of your own</source>
        <translation>Eigene Karten</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Standard cards</source>
        <translation>Standardkarten</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Hintergrund…</translation>
    </message>
    <message>
        <source>An SVG or a PNG, which covers the table under the grid.</source>
        <translation>Ein SVG oder PNG, das den Tisch unter dem Raster bedeckt.</translation>
    </message>
    <message>
        <source>Kinds of terrain</source>
        <translation>Geländearten</translation>
    </message>
    <message>
        <source>New kind of terrain</source>
        <translation>Neue Geländeart</translation>
    </message>
    <message>
        <source>Own picture…</source>
        <translation>Eigenes Bild…</translation>
    </message>
    <message>
        <source>An SVG or a PNG, seen from above with the bow at the top.</source>
        <translation>Ein SVG oder PNG in Draufsicht, mit dem Bug nach oben.</translation>
    </message>
    <message>
        <source>What this kind does…</source>
        <translation>Wirkung dieser Art…</translation>
    </message>
    <message>
        <source>A change here holds for every piece of this kind, in this scenario alone.</source>
        <translation>Eine Änderung hier gilt für jedes Teil dieser Art, nur in diesem Szenario.</translation>
    </message>
    <message>
        <source>To paint with it, choose it in the palette and click on the board.</source>
        <translation>Zum Setzen wähle sie in der Palette und klicke auf den Spielplan.</translation>
    </message>
    <message>
        <source>New kind from this</source>
        <translation>Neue Art ableiten</translation>
    </message>
    <message>
        <source>She is drawn as her class is.</source>
        <translation>Das Schiff wird wie seine Klasse gezeichnet.</translation>
    </message>
    <message>
        <source>From earlier battles</source>
        <translation>Aus früheren Gefechten</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Erlittene Treffer</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Gehisst</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>Taken as a prize</source>
        <translation>Als Prise genommen</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Click to place it, or drag the way it heads. Q and E turn it.</source>
        <translation>Klicke zum Setzen oder ziehe in Kursrichtung. Q und E drehen.</translation>
    </message>
    <message>
        <source>Where %1 deploys: drag a box, or click for a strip along an edge.</source>
        <translation>%1: Ziehe die Aufstellungszone als Rechteck auf oder klicke für einen Streifen am Rand.</translation>
    </message>
    <message>
        <source>Click a place for %1 to hold.</source>
        <translation>%1: Klicke auf den Ort, der zu halten ist.</translation>
    </message>
    <message>
        <source>Drag a box to strew, or click for the whole table.</source>
        <translation>Ziehe ein Rechteck zum Bestreuen auf oder klicke für den ganzen Tisch.</translation>
    </message>
    <message>
        <source>Click where the words go.</source>
        <translation>Klicke dorthin, wo der Text stehen soll.</translation>
    </message>
    <message>
        <source>Click to place it, or drag out its size.</source>
        <translation>Klicke zum Setzen oder ziehe die Größe auf.</translation>
    </message>
</context>
<context>
    <name>PrintKit</name>
    <message>
        <source>one page</source>
        <translation>eine Seite</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>%1 pages, with the map on %2</source>
        <translation>%1 Seiten, für den Plan: %2</translation>
    </message>
</context>
<context>
    <name>PrintedShipCard</name>
    <message>
        <source>Ship cards</source>
        <translation>Schiffskarten</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Damage: %1</source>
        <translation>Struktur: %1</translation>
    </message>
    <message>
        <source>Cross off a box for each hit or loss. The shaded arcs can fire.</source>
        <translation>Streiche für jeden Treffer oder Verlust ein Kästchen. In die schattierten Bereiche kann gefeuert werden.</translation>
    </message>
    <message>
        <source>Quality: %1+</source>
        <translation>Qualität: %1+</translation>
    </message>
    <message>
        <source>Sensors: %1</source>
        <translation>Sensoren: %1</translation>
    </message>
</context>
<context>
    <name>PrinterJob</name>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
</context>
<context>
    <name>PromptWords</name>
    <message>
        <source>Roll the dice, and type them in</source>
        <translation>Würfle und gib den Wurf ein</translation>
    </message>
    <message>
        <source>Follow the instructions on the table</source>
        <translation>Führe die Anweisungen auf dem Tisch aus</translation>
    </message>
    <message>
        <source>%1: the computer is paused</source>
        <translation>%1: Der Computer pausiert</translation>
    </message>
    <message>
        <source>%1: the computer is playing</source>
        <translation>%1: Der Computer spielt</translation>
    </message>
    <message>
        <source>%1: %2 (%3 selected)</source>
        <translation>%1: %2 (%3 ausgewählt)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Rückblick auf Runde %1</translation>
    </message>
    <message>
        <source>The long-range scan has decided how the fleets meet</source>
        <translation>Die Fernortung hat entschieden, wie sich die Flotten begegnen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Übergabe an %1</translation>
    </message>
    <message>
        <source>Both sides have given their orders</source>
        <translation>Beide Seiten haben ihre Befehle gegeben</translation>
    </message>
</context>
<context>
    <name>RefereeNarrator</name>
    <message>
        <source>Long-range scan: sensors %1; rolls %2; scores %3.</source>
        <translation>Fernortung. Sensoren: %1; Würfe: %2; Ergebnisse: %3.</translation>
    </message>
    <message>
        <source>%1 attacks head on, from %2 in.</source>
        <translation>%1: Angriff von vorn, aus %2 Zoll.</translation>
    </message>
    <message>
        <source>%1 attacks at %2, from %3 in.</source>
        <translation>%1: Angriff unter %2, aus %3 Zoll.</translation>
    </message>
    <message numerus="yes">
        <source>The field at cell %1, %2 has %n asteroid(s).</source>
        <translation>
            <numerusform>Das Feld in Planquadrat %1, %2 hat %n Asteroiden.</numerusform>
            <numerusform>Das Feld in Planquadrat %1, %2 hat %n Asteroiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the first turn&apos;s initiative.</source>
        <translation>Initiative in der ersten Runde: %1.</translation>
    </message>
    <message>
        <source>%1 catches the enemy turned %2 to the left.</source>
        <translation>%1: Der Gegner wird überrascht, um %2 nach links gedreht.</translation>
    </message>
    <message>
        <source>%1 catches the enemy turned %2 to the right.</source>
        <translation>%1: Der Gegner wird überrascht, um %2 nach rechts gedreht.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: reinforcements arrive.</source>
        <translation>%1: Wurf %2 (nötig %3+), Verstärkung trifft ein.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: no reinforcements yet.</source>
        <translation>%1: Wurf %2 (nötig %3+), noch keine Verstärkung.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>%1 deploys at %2, heading %3.</source>
        <translation>%1 wird auf %2 aufgestellt, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 arrives at %2, heading %3.</source>
        <translation>%1 trifft auf %2 ein, Kurs %3.</translation>
    </message>
    <message>
        <source>A new %1 arrives at %2, heading %3.</source>
        <translation>Ersatz für %1 trifft auf %2 ein, Kurs %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for her station, and starts at %3.</source>
        <translation>%1 würfelt %2 für die Startposition und beginnt auf %3.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>From the log of the admiral commanding for %1</source>
        <translation>Aus dem Bericht des kommandierenden Admirals (%1)</translation>
    </message>
    <message>
        <source>The whole action. A ring marks where a ship began, and a cross where she was lost.</source>
        <translation>Das ganze Gefecht. Ein Ring zeigt, wo ein Schiff begann, ein Kreuz, wo es verloren ging.</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Der Ausgang</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Runden %1 bis %2</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>Runde %1.</translation>
    </message>
    <message>
        <source>The debrief</source>
        <translation>Die Manöverkritik</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>How she ended</source>
        <translation>Verbleib</translation>
    </message>
    <message>
        <source>Hits in all</source>
        <translation>Treffer gesamt</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>Ships she sank</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Leader lost</source>
        <translation>Chef verloren</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Left the table</source>
        <translation>Abgezogen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Genommen</translation>
    </message>
</context>
<context>
    <name>RollRequest</name>
    <message>
        <source>The rules call for a roll</source>
        <translation>Die Regeln verlangen einen Wurf</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>%1 defends against %2</source>
        <translation>%1 wehrt sich gegen %2</translation>
    </message>
    <message>
        <source>%1 rolls for the initiative</source>
        <translation>%1: Wurf um die Initiative</translation>
    </message>
    <message>
        <source>%1 rolls for actions, needing %2+</source>
        <translation>%1 würfelt um Aktionen, nötig %2+</translation>
    </message>
    <message>
        <source>%1 rolls for pips</source>
        <translation>%1: Wurf des Befehlswürfels</translation>
    </message>
    <message>
        <source>%1 rolls a miss again</source>
        <translation>%1 wiederholt einen Fehlwurf</translation>
    </message>
    <message>
        <source>%1 rolls for reinforcements, needing %2+</source>
        <translation>%1: Wurf um Verstärkung, nötig %2+</translation>
    </message>
    <message>
        <source>%1 rolls for her starting place</source>
        <translation>%1 würfelt für die Startposition</translation>
    </message>
    <message>
        <source>%1D%2</source>
        <translation>%1W%2</translation>
    </message>
    <message>
        <source>%1, needing %2 or under</source>
        <translation>%1, nötig ist %2 oder weniger</translation>
    </message>
    <message>
        <source>%1, needing %2+</source>
        <translation>%1, nötig ist %2+</translation>
    </message>
    <message>
        <source>%1 rakes %2</source>
        <translation>%1 bestreicht %2 der Länge nach</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 feuert auf %2</translation>
    </message>
    <message>
        <source>%1 fires a torpedo at %2</source>
        <translation>%1 schießt einen Torpedo auf %2</translation>
    </message>
    <message>
        <source>%1 rolls her misses at %2 again</source>
        <translation>%1 würfelt die Fehlschüsse auf %2 erneut</translation>
    </message>
    <message>
        <source>%1 rolls for an order, needing a total of %2+</source>
        <translation>%1 würfelt um einen Befehl und braucht zusammen %2+</translation>
    </message>
    <message>
        <source>%1 enters %2, and is hit on %3</source>
        <translation>%1 fährt in %2 und wird bei %3 getroffen</translation>
    </message>
    <message>
        <source>%1 tries to ram %2</source>
        <translation>%1 versucht, %2 zu rammen</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls for his life: %2+ loses him</source>
        <translation>Der Kommandeur auf %1 würfelt um sein Leben: Bei %2+ fällt er aus</translation>
    </message>
    <message>
        <source>The leader aboard %1 tests to follow orders, needing %2+</source>
        <translation>Der Kommandeur auf %1 legt eine Gehorsamsprobe ab, nötig ist %2+</translation>
    </message>
</context>
<context>
    <name>RoundSheet</name>
    <message>
        <source>Points lost: %1 of %2</source>
        <translation>Verlorene Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>Morale stays at %1</source>
        <translation>Moral bleibt bei %1</translation>
    </message>
    <message>
        <source>Morale %1 → %2</source>
        <translation>Moral %1 → %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>%1, in sight</source>
        <translation>%1, in Sicht</translation>
    </message>
    <message>
        <source>%1, out of sight</source>
        <translation>%1, außer Sicht</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>A unit is a squadron, or a ship that is in none.</source>
        <translation>Eine Einheit ist ein Geschwader oder ein Schiff, das keinem angehört.</translation>
    </message>
    <message>
        <source>A unit is one ship.</source>
        <translation>Eine Einheit ist ein Schiff.</translation>
    </message>
    <message>
        <source>A bound is one side&apos;s go. Unless a roll or a card says otherwise, %1 has the first, and a unit acts once a turn. A move and a shot are two actions, in either order, of which at most one is a move.</source>
        <translation>In einem Zug ist eine Seite an der Reihe. Sagt kein Wurf und keine Karte etwas anderes, hat %1 den ersten, und eine Einheit handelt einmal pro Runde. Bewegung und Schuss sind zwei Aktionen in beliebiger Folge, höchstens eine davon eine Bewegung.</translation>
    </message>
    <message>
        <source>A die is a D6 unless another is named, and 4+ means 4 or more.</source>
        <translation>Ein Würfel ist ein W6, wenn kein anderer genannt ist, und 4+ heißt 4 oder mehr.</translation>
    </message>
    <message>
        <source>Who acts: %1</source>
        <translation>Wer handelt: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a class, and its Damage</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A ship is lost when its hits reach its Damage.</source>
        <translation>Ein Schiff ist verloren, wenn seine Treffer seine Struktur erreichen.</translation>
    </message>
    <message>
        <source>A ship is lost when its hits reach its Damage: %1.</source>
        <translation>Ein Schiff ist verloren, wenn seine Treffer seine Struktur erreichen: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Count distances in steps from hex to hex. A ship faces a side of its hex. A hex&apos;s number is its column and then its row, and north is the top of the map.</source>
        <translation>Zähle Entfernungen in Schritten von Feld zu Feld. Ein Schiff zeigt zu einer Seite seines Hexfelds. Die Nummer eines Felds ist Spalte, dann Zeile; Norden ist auf dem Plan oben.</translation>
    </message>
    <message>
        <source>Measure between the centres of ships. A place is given as east / south of the north-west corner, in units of %1, and a heading in degrees clockwise from north, the top of the map.</source>
        <translation>Miss zwischen den Schiffsmitten. Ein Ort wird als Ost / Süd ab der Nordwestecke angegeben, in Einheiten von %1, ein Kurs in Grad im Uhrzeigersinn ab Norden, dem oberen Planrand.</translation>
    </message>
    <message>
        <source>Arcs: fore is up to and including 45° either side of the bow, aft is 135° or more, and port (left) and starboard (right) lie between. A weapon reaches a target at exactly its range. Ships do not block sight.</source>
        <translation>Feuerbereiche: Bug reicht bis einschließlich 45° beiderseits voraus, Heck ab 135°; Backbord (links) und Steuerbord (rechts) liegen dazwischen. Eine Waffe erreicht ein Ziel in genau ihrer Reichweite. Schiffe versperren die Sicht nicht.</translation>
    </message>
    <message>
        <source>A move may pass through ships, but not end in another&apos;s hex.</source>
        <translation>Eine Bewegung darf durch Schiffe führen, aber nicht im Feld eines anderen enden.</translation>
    </message>
    <message>
        <source>A move may pass through ships, but not end with two bases overlapping.</source>
        <translation>Eine Bewegung darf durch Schiffe führen, aber am Ende dürfen sich keine Basen überlappen.</translation>
    </message>
    <message>
        <source>Neighbours are ships in adjacent hexes.</source>
        <translation>Nachbarn sind Schiffe in angrenzenden Feldern.</translation>
    </message>
    <message>
        <source>Neighbours are ships with at most %1 between their bases.</source>
        <translation>Nachbarn sind Schiffe mit höchstens %1 zwischen den Basen.</translation>
    </message>
    <message>
        <source>A move stays on the table. In place of one, a unit may withdraw if a legal move could take it over an edge, clear of terrain that cannot be entered. It never returns, and gives the enemy no points.</source>
        <translation>Eine Bewegung bleibt auf dem Tisch. Stattdessen darf sich eine Einheit zurückziehen, wenn eine erlaubte Bewegung sie frei von unpassierbarem Gelände über einen Rand brächte. Sie kehrt nie zurück und gibt dem Feind keine Punkte.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>cannot be entered</source>
        <translation>ist unpassierbar</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>blockiert die Sicht</translation>
    </message>
    <message>
        <source>gives cover to a ship on it</source>
        <translation>gibt einem Schiff darauf Deckung</translation>
    </message>
    <message>
        <source>gives cover within %1 of its rim</source>
        <translation>gibt bis %1 vom Rand Deckung</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Only a ship&apos;s centre counts for terrain. Sight is the line between two centres: it is blocked if it enters such terrain, but not if it only grazes it, nor by the piece that either ship is on.</source>
        <translation>Für Gelände zählt nur die Schiffsmitte. Die Sichtlinie verbindet zwei Mitten: Sie ist versperrt, wenn sie in solches Gelände führt, aber nicht, wenn sie es nur streift, und nicht durch das Teil, auf dem eines der Schiffe liegt.</translation>
    </message>
    <message>
        <source>When a move ends, roll once for each dangerous piece that it entered, for one hit. Staying on a piece, leaving it or being placed on it needs no roll.</source>
        <translation>Würfle am Ende einer Bewegung einmal für jedes betretene gefährliche Teil, um einen Treffer. Darauf bleiben, es verlassen oder darauf aufgestellt werden braucht keinen Wurf.</translation>
    </message>
    <message>
        <source>A lost division or fleet leader gives the enemy as many points as the ship he was aboard.</source>
        <translation>Ein verlorener Divisions- oder Flottenkommandeur gibt dem Feind so viele Punkte wie sein Schiff.</translation>
    </message>
    <message>
        <source>Chain orders: one order to a leader&apos;s ship also orders every ship of that squadron linked to it by neighbours. A division or fleet leader does the same for another squadron of his, when the order goes to a neighbour of his ship.</source>
        <translation>Kettenbefehle: Ein Befehl an das Schiff eines Kommandeurs gilt auch für jedes Schiff dieses Geschwaders, das über Nachbarn mit ihm verbunden ist. Ein Divisions- oder Flottenkommandeur tut dasselbe für ein anderes seiner Geschwader, wenn der Befehl an einen Nachbarn seines Schiffs geht.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Kommandeure</translation>
    </message>
    <message>
        <source>Push-back</source>
        <translation>Zurückdrängen</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Coming on</source>
        <translation>Eintreffen</translation>
    </message>
    <message>
        <source>The last turn is turn %1.</source>
        <translation>Die letzte Runde ist Runde %1.</translation>
    </message>
    <message>
        <source>%1 – %2.</source>
        <translation>%1 – %2.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>The battle ends as soon as a side meets one of its aims, even a minor one. If both do at once, a major victory beats a minor one, and equals draw.</source>
        <translation>Das Gefecht endet, sobald eine Seite eines ihrer Ziele erreicht, auch ein kleines. Gelingt es beiden zugleich, schlägt ein klarer Sieg einen knappen; gleiche sind unentschieden.</translation>
    </message>
    <message>
        <source>A ship that withdraws counts as driven off, unless it leaves as one of its own side&apos;s aims asks.</source>
        <translation>Ein Schiff, das sich zurückzieht, gilt als vertrieben, außer es geht so, wie ein Ziel seiner Seite verlangt.</translation>
    </message>
    <message>
        <source>%1 does not win by beating every enemy ship. Play on while the ship it came for is on the table; if she is not, time has run out.</source>
        <translation>%1 siegt nicht dadurch, alle feindlichen Schiffe zu schlagen. Spiele weiter, solange das gesuchte Schiff auf dem Tisch ist; sonst ist die Zeit um.</translation>
    </message>
    <message>
        <source>%1 cannot win by clearing the table while a ship of %2 is due to return.</source>
        <translation>%1 kann nicht durch Räumen des Tischs siegen, solange ein Schiff von %2 zurückkehren wird.</translation>
    </message>
    <message>
        <source>%1 wins a major victory at once if %2 has no ship left in the fight or still to come.</source>
        <translation>%1 erringt sofort einen klaren Sieg, wenn %2 kein Schiff mehr im Kampf oder im Anmarsch hat.</translation>
    </message>
    <message>
        <source>A side scores the points on the card of each ship that the enemy has lost.</source>
        <translation>Eine Seite erhält die Punkte auf der Karte jedes Schiffs, das der Feind verloren hat.</translation>
    </message>
    <message>
        <source>When time runs out, more points win a minor victory, and equal points draw.</source>
        <translation>Ist die Zeit um, bringen mehr Punkte einen knappen Sieg; Gleichstand ist unentschieden.</translation>
    </message>
    <message>
        <source>If time runs out with no aim met, the battle is a draw.</source>
        <translation>Ist die Zeit um und kein Ziel erreicht, endet das Gefecht unentschieden.</translation>
    </message>
    <message>
        <source>Options in force</source>
        <translation>Geltende Optionen</translation>
    </message>
    <message>
        <source>hits a ship that enters on a D6 roll of %1</source>
        <translation>trifft ein einfahrendes Schiff bei %1 auf einem W6</translation>
    </message>
    <message>
        <source>has no effect</source>
        <translation>hat keine Wirkung</translation>
    </message>
    <message>
        <source>The briefing says where each leader is and what he commands. He adds no attack dice.</source>
        <translation>Die Einweisung sagt, wo jeder Kommandeur ist und was er führt. Er gibt keine Angriffswürfel.</translation>
    </message>
    <message>
        <source>The briefing says where each leader is and what he commands. Aboard a ship of his own command, he adds %1 to its attack.</source>
        <translation>Die Einweisung sagt, wo jeder Kommandeur ist und was er führt. Auf einem Schiff seines Verbands erhöht er dessen Angriff um %1.</translation>
    </message>
    <message>
        <source>Each time his ship takes hits, roll a D6: on %1+ he is lost, as he is with his ship. %2</source>
        <translation>Wirf einen W6, sooft sein Schiff Treffer erleidet: Bei %1+ fällt er aus, ebenso mit seinem Schiff. %2</translation>
    </message>
    <message>
        <source>Before the next unit acts, put a replacement aboard any ship of that command, one grade worse (good, average, poor). One whose ship withdraws is replaced too, but is not lost.</source>
        <translation>Setze vor der nächsten Einheit einen Nachfolger auf ein Schiff dieses Verbands, eine Stufe schlechter (gut, mittel, schwach). Auch wer mit seinem Schiff abzieht, wird ersetzt, gilt aber nicht als verloren.</translation>
    </message>
    <message>
        <source>Nobody takes his place.</source>
        <translation>Niemand tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>Once a turn, when his ship is about to act, a leader may first change to a neighbouring ship of his side.</source>
        <translation>Einmal je Runde darf ein Kommandeur, bevor sein Schiff handelt, auf ein benachbartes Schiff seiner Seite umsteigen.</translation>
    </message>
    <message>
        <source>As each turn begins, each leader who serves under another rolls a D6: a poor one needs %1+, an average one %2+ and a good one %3+. If he fails, the ships whose most junior leader he is act by his temperament for that turn. Cautious: they may not move. Steady: they may only move. Aggressive: each that acts must move.</source>
        <translation>Zu Beginn jeder Runde wirft jeder Kommandeur, der einem anderen untersteht, einen W6: Ein schwacher braucht %1+, ein mittlerer %2+, ein guter %3+. Scheitert er, handeln die Schiffe, deren rangniedrigster Kommandeur er ist, in dieser Runde nach seinem Temperament. Vorsichtig: Sie dürfen sich nicht bewegen. Besonnen: Sie dürfen sich nur bewegen. Aggressiv: Jedes, das handelt, muss sich bewegen.</translation>
    </message>
    <message>
        <source>A side that has lost its fleet leader, even if he was replaced, is beaten as soon as it has lost more points than the enemy.</source>
        <translation>Eine Seite, die ihren Flottenchef verloren hat, ist geschlagen, sobald sie mehr Punkte verloren hat als der Gegner, auch wenn er ersetzt wurde.</translation>
    </message>
    <message>
        <source>A ship hit by a shot with the die&apos;s best face among its attack dice is pushed one step of %1 straight away from the firer, or three steps if its Quality is 5 or worse. It takes a hit for each step denied by a ship, the table&apos;s edge or terrain that cannot be entered. It keeps its heading and makes no danger rolls. A ship that cannot move is not pushed.</source>
        <translation>Trifft ein Schuss, unter dessen Angriffswürfeln die beste Würfelseite liegt, wird das Schiff einen Schritt von %1 gerade vom Schützen weggedrängt, bei Qualität 5 oder schlechter drei. Für jeden Schritt, den ein Schiff, der Tischrand oder unpassierbares Gelände verwehrt, erleidet es einen Treffer. Es behält den Kurs und würfelt nicht für Gefahren. Ein unbewegliches Schiff wird nicht gedrängt.</translation>
    </message>
    <message>
        <source>A ship in cover, or of Quality 3 or better, ignores the first push against it each turn.</source>
        <translation>Ein Schiff in Deckung oder mit Qualität 3 oder besser ignoriert jede Runde das erste Zurückdrängen.</translation>
    </message>
    <message>
        <source>Its own leader aboard cancels one push against a ship each turn.</source>
        <translation>Ein eigener Kommandeur an Bord verhindert jede Runde einmal, dass sein Schiff zurückgedrängt wird.</translation>
    </message>
    <message>
        <source>%1 (usually %2)</source>
        <translation>%1 (sonst %2)</translation>
    </message>
    <message>
        <source>In the campaign</source>
        <translation>In der Kampagne</translation>
    </message>
</context>
<context>
    <name>SailKit</name>
    <message>
        <source>Full sail</source>
        <translation>Vollzeug</translation>
    </message>
    <message>
        <source>Oars</source>
        <translation>Riemen</translation>
    </message>
    <message>
        <source>Tow</source>
        <translation>Schlepp</translation>
    </message>
    <message>
        <source>Fouled</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Points of sailing: lateen rig</source>
        <translation>Kurse zum Wind: Lateinersegel</translation>
    </message>
    <message>
        <source>Points of sailing: square rig</source>
        <translation>Kurse zum Wind: Rahsegel</translation>
    </message>
    <message>
        <source>into the wind</source>
        <translation>in den Wind</translation>
    </message>
    <message>
        <source>in irons</source>
        <translation>im Wind</translation>
    </message>
    <message>
        <source>close-hauled</source>
        <translation>hart am Wind</translation>
    </message>
    <message>
        <source>reaching</source>
        <translation>raumschots</translation>
    </message>
    <message>
        <source>running</source>
        <translation>vor dem Wind</translation>
    </message>
    <message>
        <source>Moves: close-hauled / reaching / running</source>
        <translation>Fahrt: hart am Wind / raumschots / vor dem Wind</translation>
    </message>
    <message>
        <source>%1 / %2 / %3</source>
        <translation>%1 / %2 / %3</translation>
    </message>
    <message>
        <source>%1, battle sail</source>
        <translation>%1, Gefechtssegel</translation>
    </message>
    <message>
        <source>%1, full sail</source>
        <translation>%1, Vollzeug</translation>
    </message>
    <message>
        <source>%1, a merchant</source>
        <translation>%1, Handelsschiff</translation>
    </message>
    <message>
        <source>With masts lost, in hexes: light · moderate · strong</source>
        <translation>Mit verlorenen Masten, in Feldern: leicht · mäßig · stark</translation>
    </message>
    <message>
        <source>%1/%2/%3</source>
        <translation>%1/%2/%3</translation>
    </message>
    <message>
        <source>%1 of %2 left, a merchant</source>
        <translation>noch %1 von %2, Handelsschiff</translation>
    </message>
    <message>
        <source>%1 of %2 left, battle sail</source>
        <translation>noch %1 von %2, Gefechtssegel</translation>
    </message>
    <message>
        <source>%1 of %2 left, full sail</source>
        <translation>noch %1 von %2, Vollzeug</translation>
    </message>
    <message>
        <source>Tow %1</source>
        <translation>Schlepp %1</translation>
    </message>
    <message>
        <source>Oars %1</source>
        <translation>Riemen %1</translation>
    </message>
    <message>
        <source>%1: move %2</source>
        <translation>%1: Fahrt %2</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>stern</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>%1+ to %2</source>
        <translation>%1+ bis %2</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation>Lädt nach</translation>
    </message>
    <message>
        <source>%1 a factor</source>
        <translation>%1 je Rumpfpunkt</translation>
    </message>
    <message>
        <source>%1; may strike from !</source>
        <translation>%1; ab ! droht Flaggestreichen</translation>
    </message>
</context>
<context>
    <name>SailLesson</name>
    <message>
        <source>Sail</source>
        <translation>Segelschiffe</translation>
    </message>
    <message>
        <source>Choose your canvas</source>
        <translation>Die Segel wählen</translation>
    </message>
    <message>
        <source>The wind is from the north, and the red brig is yours. Your first card each turn is a command phase. Click her, and press “Done” to keep battle sail: full sail is faster, but halves her dice.</source>
        <translation>Der Wind kommt aus Nord, und die rote Brigg gehört dir. Deine erste Karte jeder Runde ist eine Kommandophase. Klicke die Brigg an und drücke „Fertig“, um bei Gefechtssegeln zu bleiben: Vollzeug ist schneller, halbiert aber ihre Würfel.</translation>
    </message>
    <message>
        <source>Use the wind</source>
        <translation>Den Wind nutzen</translation>
    </message>
    <message>
        <source>Your other two cards are action phases. Click her again: the green is cut to the wind, longest with it on her beam and missing where it blows from. Click in the green, to pass the enemy side on.</source>
        <translation>Deine beiden anderen Karten sind Aktionsphasen. Klicke die Brigg wieder an: Das Grün richtet sich nach dem Wind, reicht bei halbem Wind am weitesten und fehlt dort, woher er weht. Klicke ins Grüne, um den Gegner querab zu passieren.</translation>
    </message>
    <message>
        <source>Fire a broadside</source>
        <translation>Eine Breitseite feuern</translation>
    </message>
    <message>
        <source>Her guns fire to port and starboard, and the bands show the roll that hits. Click the enemy when a gunsight is on her. If there is none yet, press “Done” and close on your next card.</source>
        <translation>Die Geschütze feuern nach Backbord und Steuerbord, und die Bänder zeigen den nötigen Wurf. Klicke den Gegner an, wenn ein Fadenkreuz auf ihm liegt. Fehlt es noch, drücke „Fertig“ und geh mit der nächsten Karte näher heran.</translation>
    </message>
    <message>
        <source>Work for a rake</source>
        <translation>Längsbeschuss suchen</translation>
    </message>
    <message>
        <source>Make her strike</source>
        <translation>Zur Aufgabe zwingen</translation>
    </message>
    <message>
        <source>Every third hit costs a hull factor. At half her hull a ship may strike her colours: come alongside and click her to take a prize. Rainbow and Avon, under File &gt; New Battle, is a good next battle.</source>
        <translation>Jeder dritte Treffer kostet einen Rumpfpunkt. Bei halbem Rumpf streicht ein Schiff womöglich die Flagge: Geh längsseits und klicke es an, um es als Prise zu nehmen. Als Nächstes bietet sich „Rainbow und Avon“ an, unter Datei &gt; Neues Gefecht.</translation>
    </message>
    <message>
        <source>From the amber lanes ahead and astern of the enemy, you roll every miss again. Steer for one, and fire a second broadside. Each broadside fires once a turn, and only half its dice into the wind, so keep to windward.</source>
        <translation>Aus den gelben Gassen vor und hinter dem Gegner wiederholst du jeden Fehlwurf. Steuere eine an und feuere eine zweite Breitseite. Jede Breitseite feuert einmal je Runde, gegen den Wind nur mit halben Würfeln, also bleib in Luv.</translation>
    </message>
</context>
<context>
    <name>SailNarrator</name>
    <message>
        <source>Wind roll %1: still %2.</source>
        <translation>Windwurf %1: weiterhin %2.</translation>
    </message>
    <message>
        <source>The wind drops on a roll of %1: now %2.</source>
        <translation>Der Wind flaut ab (Wurf %1): jetzt %2.</translation>
    </message>
    <message>
        <source>The wind rises on a roll of %1: now %2.</source>
        <translation>Der Wind frischt auf (Wurf %1): jetzt %2.</translation>
    </message>
    <message>
        <source>The wind backs on a roll of %1: now %2.</source>
        <translation>Der Wind dreht links (Wurf %1): jetzt %2.</translation>
    </message>
    <message>
        <source>The wind veers on a roll of %1: now %2.</source>
        <translation>Der Wind dreht rechts (Wurf %1): jetzt %2.</translation>
    </message>
    <message>
        <source>The wind changes</source>
        <translation>Der Wind ändert sich</translation>
    </message>
    <message>
        <source>she comes about</source>
        <translation>die Wende gelingt</translation>
    </message>
    <message>
        <source>she pays off</source>
        <translation>das Schiff fällt ab</translation>
    </message>
    <message>
        <source>the wreckage is cleared</source>
        <translation>die Trümmer sind gekappt</translation>
    </message>
    <message>
        <source>she fights on</source>
        <translation>das Schiff kämpft weiter</translation>
    </message>
    <message>
        <source>she misses stays</source>
        <translation>die Wende misslingt</translation>
    </message>
    <message>
        <source>she stays in irons</source>
        <translation>das Schiff bleibt im Wind</translation>
    </message>
    <message>
        <source>the wreckage holds fast</source>
        <translation>die Trümmer hängen fest</translation>
    </message>
    <message>
        <source>her crew has had enough</source>
        <translation>die Mannschaft hat genug</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: %4.</source>
        <translation>%1 würfelt %2 (nötig %3+): %4.</translation>
    </message>
    <message>
        <source>%1 sets battle sail.</source>
        <translation>%1 setzt Gefechtssegel.</translation>
    </message>
    <message>
        <source>%1 sets full sail.</source>
        <translation>%1 setzt Vollzeug.</translation>
    </message>
    <message>
        <source>%1 runs out her oars.</source>
        <translation>%1 bringt die Riemen aus.</translation>
    </message>
    <message>
        <source>%1 lowers her boats to tow.</source>
        <translation>%1 setzt Boote zum Schleppen aus.</translation>
    </message>
    <message>
        <source>No critical on %1: rolls %2 for %3+.</source>
        <translation>Kein kritischer Treffer auf %1: Wurf %2 (nötig %3+).</translation>
    </message>
    <message>
        <source>a mast falls and fouls her</source>
        <translation>ein Mast fällt und hängt über Bord</translation>
    </message>
    <message>
        <source>her rudder is jammed</source>
        <translation>das Ruder klemmt</translation>
    </message>
    <message>
        <source>a chaser is dismounted</source>
        <translation>ein Jagdgeschütz fällt aus</translation>
    </message>
    <message>
        <source>a party is lost</source>
        <translation>ein Trupp geht verloren</translation>
    </message>
    <message>
        <source>a further factor goes</source>
        <translation>ein weiterer Rumpfpunkt geht verloren</translation>
    </message>
    <message>
        <source>A critical on %1, rolling %2: %3.</source>
        <translation>Kritischer Treffer auf %1, Wurf %2: %3.</translation>
    </message>
    <message>
        <source>The deck is held.</source>
        <translation>Das Deck wird gehalten.</translation>
    </message>
    <message>
        <source>The deck is carried.</source>
        <translation>Das Deck wird genommen.</translation>
    </message>
    <message>
        <source>The boarders are driven off, and lose a party.</source>
        <translation>Die Enterer werden abgeschlagen und verlieren einen Trupp.</translation>
    </message>
    <message>
        <source>Boarders</source>
        <translation>Enterer</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 wehrt ab</translation>
    </message>
    <message>
        <source>Parties from %1 board %2: %3 for %4+, against %5 for %6+. %7</source>
        <translation>Trupps von %1 entern %2: Wurf %3 (nötig %4+) gegen %5 (nötig %6+). %7</translation>
    </message>
    <message>
        <source>%1 sends her boats against %2. Parties in them: %3.</source>
        <translation>%1 schickt Boote gegen %2. Trupps darin: %3.</translation>
    </message>
    <message>
        <source>The boats of %1 pull to %2.</source>
        <translation>Die Boote von %1 pullen nach %2.</translation>
    </message>
    <message>
        <source>The boats of %1 turn back.</source>
        <translation>Die Boote von %1 kehren um.</translation>
    </message>
    <message>
        <source>%1 hoists in her boats.</source>
        <translation>%1 setzt die Boote wieder ein.</translation>
    </message>
    <message>
        <source>The boats of %1 have no ship to return to.</source>
        <translation>Die Boote von %1 haben kein Schiff mehr, zu dem sie zurückkönnen.</translation>
    </message>
    <message>
        <source>The roll for the wind</source>
        <translation>Der Windwurf</translation>
    </message>
    <message>
        <source>%1 takes a crew test, needing %2+</source>
        <translation>%1 legt eine Mannschaftsprobe ab, nötig %2+</translation>
    </message>
    <message>
        <source>Take the boats of %1 off the table.</source>
        <translation>Nimm die Boote von %1 vom Tisch.</translation>
    </message>
    <message>
        <source>Put the boats of %1 %2.</source>
        <translation>Platziere die Boote von %1 %2.</translation>
    </message>
    <message>
        <source>Set the wind marker for %1.</source>
        <translation>Stelle den Windmarker ein: %1.</translation>
    </message>
    <message>
        <source>The wind changes: set the wind marker for %1.</source>
        <translation>Der Wind ändert sich. Stelle den Windmarker ein: %1.</translation>
    </message>
    <message>
        <source>The roll for a critical on %1, needing %2+</source>
        <translation>Der Wurf auf einen kritischen Treffer bei %1, nötig ist %2+</translation>
    </message>
    <message>
        <source>The roll for what the critical does to %1</source>
        <translation>Der Wurf für die Wirkung des kritischen Treffers bei %1</translation>
    </message>
    <message>
        <source>%1 boards %2, needing %3+</source>
        <translation>%1 entert %2, nötig ist %3+</translation>
    </message>
    <message>
        <source>%1 defends against %2, needing %3+</source>
        <translation>%1 verteidigt sich gegen %2, nötig ist %3+</translation>
    </message>
</context>
<context>
    <name>SailNotes</name>
    <message>
        <source>boarded</source>
        <translation>geentert</translation>
    </message>
    <message>
        <source>mast lost</source>
        <translation>Mast verloren</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>chaser lost</source>
        <translation>Jagdgeschütz verloren</translation>
    </message>
    <message>
        <source>boarders lost</source>
        <translation>Trupp verloren</translation>
    </message>
    <message>
        <source>hull holed</source>
        <translation>Leck im Rumpf</translation>
    </message>
</context>
<context>
    <name>ScanReport</name>
    <message>
        <source>Set-up sheet</source>
        <translation>Aufbaubogen</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>D10</source>
        <translation>W10</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 (controller)</source>
        <translation>%1 (Besitzer)</translation>
    </message>
    <message>
        <source>%1 (contester)</source>
        <translation>%1 (Herausforderer)</translation>
    </message>
    <message>
        <source>it attacks at %1, with initiative</source>
        <translation>greift unter %1 an, mit Initiative</translation>
    </message>
    <message>
        <source>head on, with asteroids</source>
        <translation>von vorn, mit Asteroiden</translation>
    </message>
    <message>
        <source>head on</source>
        <translation>von vorn</translation>
    </message>
    <message>
        <source>it attacks at %1</source>
        <translation>greift unter %1 an</translation>
    </message>
    <message>
        <source>5 or more</source>
        <translation>ab 5</translation>
    </message>
    <message>
        <source>3–4</source>
        <translation>3–4</translation>
    </message>
    <message>
        <source>1–2</source>
        <translation>1–2</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Controller is higher</source>
        <translation>Besitzer höher</translation>
    </message>
    <message>
        <source>Contester is higher</source>
        <translation>Herausforderer höher</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2–3</source>
        <translation>2–3</translation>
    </message>
    <message>
        <source>4–7</source>
        <translation>4–7</translation>
    </message>
    <message>
        <source>8–9</source>
        <translation>8–9</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>ab 10</translation>
    </message>
    <message>
        <source>Defender&apos;s score</source>
        <translation>Ergebnis des Verteidigers</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>1. Each side rolls, and adds its lead in sensors, at most 4</source>
        <translation>1. Jede Seite würfelt und addiert ihren Sensorvorsprung, höchstens 4</translation>
    </message>
    <message>
        <source>2. The margin decides the meeting: %1 attacks</source>
        <translation>2. Die Differenz bestimmt die Begegnung. Angreifer: %1</translation>
    </message>
    <message>
        <source>3. The defender&apos;s score decides the distance</source>
        <translation>3. Das Ergebnis des Verteidigers bestimmt den Abstand</translation>
    </message>
    <message numerus="yes">
        <source>4. The field has %n asteroid(s), at %1 across and %2 along</source>
        <translation>
            <numerusform>4. Das Feld hat %n Asteroiden, bei %1 quer und %2 längs</numerusform>
            <numerusform>4. Das Feld hat %n Asteroiden, bei %1 quer und %2 längs</numerusform>
        </translation>
    </message>
    <message>
        <source>Put asteroids at %1.</source>
        <translation>Lege Asteroiden auf %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Lay the planet as an arc on the %1 edge.</source>
        <translation>Lege den Planeten als Bogen an den %1rand.</translation>
    </message>
    <message>
        <source>%1 comes down the table, and %2 faces it.</source>
        <translation>Der Angreifer (%1) kommt den Tisch entlang, der Verteidiger (%2) ist ihm zugewandt.</translation>
    </message>
    <message>
        <source>%1 comes down the table. %2 is turned %3 from facing it, to the side that %1 picks.</source>
        <translation>Der Angreifer (%1) kommt den Tisch entlang. Der Verteidiger (%2) ist um %3 von ihm weggedreht; die Richtung wählt der Angreifer.</translation>
    </message>
    <message>
        <source>On hexes 45° is 60°, and 90° is 60° or 120°.</source>
        <translation>Auf Hexfeldern wird 45° zu 60° und 90° zu 60° oder 120°.</translation>
    </message>
    <message>
        <source>%1 deploys within 12 in of the %2 edge, and no later ship farther from it than the first.</source>
        <translation>%1: Aufstellung höchstens 12 Zoll vom %2rand, kein späteres Schiff weiter davon entfernt als das erste.</translation>
    </message>
    <message>
        <source>%1 deploys %2 in down the table from that ship, or up to 4 in more, and at the farthest on the far edge.</source>
        <translation>%1: Aufstellung %2 Zoll von diesem Schiff, längs des Tischs gemessen, oder bis zu 4 Zoll weiter, höchstens aber am fernen Rand.</translation>
    </message>
    <message>
        <source>Place ships by turns: %1 places %2, then %3 places %4, and so on.</source>
        <translation>Stellt die Schiffe abwechselnd auf. %1: %2, dann %3: %4, und so weiter.</translation>
    </message>
    <message>
        <source>Set each drift marker dead astern: first %1, from 1 hex to half its best manoeuvre; then %2, from 0 to a quarter of its own.</source>
        <translation>Legt jeden Driftmarker genau achteraus: zuerst %1, von 1 Hex bis zur Hälfte des besten eigenen Manöverwerts; dann %2, von 0 bis zu einem Viertel des eigenen.</translation>
    </message>
    <message>
        <source>%1 has the first turn&apos;s initiative.</source>
        <translation>Initiative in der ersten Runde: %1.</translation>
    </message>
</context>
<context>
    <name>SecondThoughts</name>
    <message>
        <source>%1 would leave the battle for good.</source>
        <translation>%1 würde das Gefecht endgültig verlassen.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>%1 could still fire.</source>
        <translation>%1 könnte noch feuern.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Nicht feuern</translation>
    </message>
    <message>
        <source>%1 could still fire.</source>
        <comment>several ships</comment>
        <translation>%1 könnten noch feuern.</translation>
    </message>
    <message>
        <source>%1 ships</source>
        <translation>%1 Schiffe</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Remove a Corner</source>
        <translation>Ecke entfernen</translation>
    </message>
    <message>
        <source>Click a thing, or drag a box round several. The right button pans.</source>
        <translation>Klicke etwas an oder ziehe einen Rahmen um mehreres. Die rechte Taste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag to move them. Q and E turn them together.</source>
        <translation>Ziehen verschiebt sie. Q und E drehen sie gemeinsam.</translation>
    </message>
    <message>
        <source>Drag a corner, or a dot to add one. A double click removes one.</source>
        <translation>Ziehe eine Ecke, oder einen Punkt für eine neue. Ein Doppelklick entfernt eine.</translation>
    </message>
    <message>
        <source>Drag to move. The knob, Q and E turn it. Shift-click selects more.</source>
        <translation>Ziehen verschiebt. Der Knauf, Q und E drehen. Umschalt+Klick wählt mehr aus.</translation>
    </message>
    <message>
        <source>Drag to move.</source>
        <translation>Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Drag to move. The square handles, [ and ] resize it.</source>
        <translation>Ziehen verschiebt. Die eckigen Griffe, [ und ] ändern die Größe.</translation>
    </message>
</context>
<context>
    <name>SideOrders</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>A squadron, from its head: %1.</source>
        <translation>Ein Geschwader, von der Spitze an: %1.</translation>
    </message>
    <message>
        <source>%1 (count the ships within %2; a tie is not enough)</source>
        <translation>%1 (zähle die Schiffe bis %2; Gleichstand genügt nicht)</translation>
    </message>
    <message>
        <source>%1 (judged when turn %2 ends, or a fleet is gone)</source>
        <translation>%1 (gewertet am Ende von Runde %2, oder wenn eine Flotte fort ist)</translation>
    </message>
    <message>
        <source>%1 (%2) starts aboard %3, and commands %4.</source>
        <translation>%1 (%2) beginnt an Bord von %3 und führt: %4.</translation>
    </message>
    <message>
        <source>the whole fleet</source>
        <translation>die ganze Flotte</translation>
    </message>
    <message>
        <source>A ship that starts some dice ahead goes %1 for each pip rolled.</source>
        <translation>Ein Schiff, das einige Würfel voraus beginnt, fährt %1 je gewürfeltem Auge.</translation>
    </message>
    <message>
        <source>A ship that starts some dice ahead goes one hex for every %1 pips rolled, to the nearest hex.</source>
        <translation>Ein Schiff, das einige Würfel voraus beginnt, fährt ein Feld je %1 Augen, aufs nächste Feld gerundet.</translation>
    </message>
    <message>
        <source>%1D6 ahead of %2, heading %3</source>
        <translation>%1W6 voraus von %2, Kurs %3</translation>
    </message>
    <message>
        <source>%1, heading %2, marker at %3</source>
        <translation>%1, Kurs %2, Marker auf %3</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, Kurs %2</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>kommt später</translation>
    </message>
    <message>
        <source>to be deployed</source>
        <translation>noch aufzustellen</translation>
    </message>
    <message>
        <source>at %1 or the nearest free place, heading %2</source>
        <translation>bei %1 oder am nächsten freien Platz, Kurs %2</translation>
    </message>
    <message>
        <source>where the set-up sheet says</source>
        <translation>wo es der Aufbaubogen sagt</translation>
    </message>
    <message>
        <source>anywhere free between the corners %1 and %2, on any heading</source>
        <translation>an einem freien Platz zwischen den Ecken %1 und %2, mit beliebigem Kurs</translation>
    </message>
    <message>
        <source>in any free hex on the %1 edge, on any heading</source>
        <translation>in einem freien Feld am Rand (%1), mit beliebigem Kurs</translation>
    </message>
    <message>
        <source>in any free hex of the zone marked on the %1 edge, on any heading</source>
        <translation>in einem freien Feld der markierten Zone am Rand (%1), mit beliebigem Kurs</translation>
    </message>
    <message>
        <source>anywhere free within %1 of the %2 edge, on any heading</source>
        <translation>an einem freien Platz bis %1 vom Rand (%2), mit beliebigem Kurs</translation>
    </message>
    <message>
        <source>%1, with a velocity of %2 toward %3</source>
        <translation>%1, mit einer Geschwindigkeit von %2 in Richtung %3</translation>
    </message>
    <message>
        <source>%1, with a velocity of %2 ahead</source>
        <translation>%1, mit einer Geschwindigkeit von %2 voraus</translation>
    </message>
    <message>
        <source>fired or launched</source>
        <translation>gefeuert oder gestartet hat</translation>
    </message>
    <message>
        <source>sent boarders</source>
        <translation>Enterer geschickt hat</translation>
    </message>
    <message>
        <source>been hit</source>
        <translation>getroffen wurde</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>once %1 has %2</source>
        <translation>sobald %1 %2</translation>
    </message>
    <message>
        <source>once any ship has %1</source>
        <translation>sobald irgendein Schiff %1</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>Ab Runde %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>%1, as the side&apos;s next action phase begins</source>
        <translation>%1, zu Beginn der nächsten Aktionsphase der Seite</translation>
    </message>
    <message>
        <source>%1, as the first such turn begins</source>
        <translation>%1, zu Beginn der ersten solchen Runde</translation>
    </message>
    <message>
        <source>%1, roll a D6 as each of the side&apos;s action phases begins. On %2+</source>
        <translation>%1: Wirf zu Beginn jeder Aktionsphase der Seite einen W6. Bei %2+</translation>
    </message>
    <message>
        <source>%1, roll a D6 as each turn begins. On %2+</source>
        <translation>%1: Wirf zu Beginn jeder Runde einen W6. Bei %2+</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>ships, and where they go</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Before turn 1, place %1.</source>
        <translation>Vor Runde 1 aufstellen: %1.</translation>
    </message>
    <message>
        <source>Reinforcements. As turn %1 begins, place %2.</source>
        <translation>Verstärkung. Zu Beginn von Runde %1 aufstellen: %2.</translation>
    </message>
    <message>
        <source>Reinforcements. %1, place %2.</source>
        <translation>Verstärkung. %1 aufstellen: %2.</translation>
    </message>
    <message>
        <source>A destroyed ship returns as new when the next turn begins. Place %1.</source>
        <translation>Ein zerstörtes Schiff kehrt zu Beginn der nächsten Runde wie neu zurück. Aufstellen: %1.</translation>
    </message>
    <message>
        <source>has struck</source>
        <translation>Flagge gestrichen</translation>
    </message>
    <message>
        <source>prize of %1</source>
        <translation>Prise (%1)</translation>
    </message>
    <message>
        <source>%1 starts so: %2.</source>
        <translation>%1 beginnt so: %2.</translation>
    </message>
    <message>
        <source>If the initiative is rolled for, this side wins it in the first turn without a roll.</source>
        <translation>Wird die Initiative ausgewürfelt, gewinnt diese Seite sie in der ersten Runde ohne Wurf.</translation>
    </message>
</context>
<context>
    <name>SkirmishKit</name>
    <message>
        <source>Braced</source>
        <translation>Gewappnet</translation>
    </message>
</context>
<context>
    <name>SkirmishLesson</name>
    <message>
        <source>Your first battle</source>
        <translation>Dein erstes Gefecht</translation>
    </message>
    <message>
        <source>Wake a ship</source>
        <translation>Ein Schiff aktivieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>One action must be a move. Point into the green to see a ghost of where she would end, with the reach of her guns in red. Click a hex that brings a raider inside the red.</source>
        <translation>Eine Aktion muss eine Bewegung sein. Zeige ins Grüne: Ein Schemen zeigt, wo der Kreuzer ankäme, und in Rot, wie weit seine Geschütze reichen. Klicke auf ein Hexfeld, das einen Freibeuter ins Rote bringt.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>A gunsight marks each enemy in range, arc and sight. Point at one for the odds, and click to fire. If there is none, or she has no action left, play on and fire with your next ship.</source>
        <translation>Ein Fadenkreuz markiert jeden Gegner in Reichweite, Feuerbereich und Sicht. Zeige darauf, um die Chancen zu sehen, und klicke, um zu feuern. Fehlt ein Ziel oder eine Aktion, spiele weiter und feuere mit dem nächsten Schiff.</translation>
    </message>
    <message>
        <source>Weigh the risk</source>
        <translation>Das Risiko abwägen</translation>
    </message>
    <message>
        <source>Spend a spare action</source>
        <translation>Übrige Aktionen nutzen</translation>
    </message>
    <message>
        <source>The buttons above the board are her other actions. Try one: “Aim” adds a die to her shot, “Brace” adds one to her defence, and “Launch missile” sends one after the enemy that you click next.</source>
        <translation>Die Schaltflächen über dem Spielplan sind die weiteren Aktionen. Probiere eine: „Zielen“ gibt dem Schuss einen Würfel mehr, „Wappnen“ der Abwehr, und „Rakete starten“ schickt eine Rakete auf den Gegner, den du danach anklickst.</translation>
    </message>
    <message>
        <source>Press the attack</source>
        <translation>Nachsetzen</translation>
    </message>
    <message>
        <source>You have the bridge</source>
        <translation>Du hast die Brücke</translation>
    </message>
    <message>
        <source>That is the whole game: wake, move, fire. Ctrl+Z takes back an order until dice are rolled, and H asks the admiral for a hint. When you are done here, try Meeting Engagement under File &gt; New Battle.</source>
        <translation>Das ist das ganze Spiel: aktivieren, bewegen, feuern. Strg+Z nimmt einen Befehl zurück, solange nicht gewürfelt wurde, und H bittet den Admiral um einen Tipp. Versuche danach das Begegnungsgefecht unter Datei &gt; Neues Gefecht.</translation>
    </message>
    <message>
        <source>The three red cruisers are yours. Press “Academy first” above the board, and then “3 dice”. The selected cruiser gets one action, and one more for each die that reaches the Quality on her card: 2 or more.</source>
        <translation>Die drei roten Kreuzer gehören dir. Drücke über dem Spielplan „Akademie zuerst“ und dann „3 Würfel“. Der gewählte Kreuzer erhält eine Aktion und je eine weitere für jeden Würfel, der die Qualität auf seiner Karte erreicht: 2 oder mehr.</translation>
    </message>
    <message>
        <source>Each attack die of 4 or more is a hit, and each such defence die stops one. Use up her actions or press “Done”, then wake your next cruiser. More dice mean more actions, but two failures hand the initiative to the enemy: each button gives the chance.</source>
        <translation>Jeder Angriffswürfel ab 4 ist ein Treffer, jeder solche Abwehrwürfel hebt einen auf. Verbrauche die Aktionen oder drücke „Fertig“ und aktiviere den nächsten Kreuzer. Mehr Würfel bringen mehr Aktionen, aber bei zwei Fehlschlägen geht die Initiative an den Gegner: Jede Schaltfläche nennt das Risiko.</translation>
    </message>
    <message>
        <source>The dots under a ship are the hits that she can still take. Turn all your cruisers on one raider, and fire until you have had three shots. No ship here can fire aft, so astern of an enemy is the place to be.</source>
        <translation>Die Punkte unter einem Schiff sind die Treffer, die es noch verträgt. Richte alle Kreuzer auf einen Freibeuter und feuere, bis du dreimal geschossen hast. Kein Schiff hier feuert nach achtern, also ist hinter dem Gegner der beste Platz.</translation>
    </message>
</context>
<context>
    <name>Stationery</name>
    <message>
        <source>%1 mm hexes</source>
        <translation>%1-mm-Hexfelder</translation>
    </message>
    <message>
        <source>true scale</source>
        <translation>Originalmaßstab</translation>
    </message>
    <message>
        <source>%1% of true scale</source>
        <translation>%1&#xa0;% des Originalmaßstabs</translation>
    </message>
    <message>
        <source>100 mm</source>
        <translation>100 mm</translation>
    </message>
    <message>
        <source>4 in</source>
        <translation>4 Zoll</translation>
    </message>
    <message>
        <source>Seed %1 · %2</source>
        <translation>Startwert %1 · %2</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>ram</source>
        <translation>Rammstoß</translation>
    </message>
    <message>
        <source>torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>rake</source>
        <translation>Längsbeschuss</translation>
    </message>
    <message>
        <source>fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>zerschellt</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 ist abgezogen</translation>
    </message>
    <message>
        <source>leader lost</source>
        <translation>Kommandeur verloren</translation>
    </message>
    <message>
        <source>just arrived</source>
        <translation>eben eingetroffen</translation>
    </message>
    <message>
        <source>fighters shot down</source>
        <translation>Jäger abgeschossen</translation>
    </message>
    <message>
        <source>missile shot down</source>
        <translation>Rakete abgeschossen</translation>
    </message>
</context>
<context>
    <name>StoryPainter</name>
    <message>
        <source>no damage</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>✕ %1 lost</source>
        <translation>✕ %1 verloren</translation>
    </message>
</context>
<context>
    <name>TableInstructions</name>
    <message>
        <source>Put the drift marker of %1 %2.</source>
        <translation>Platziere den Driftmarker von %1 %2.</translation>
    </message>
    <message>
        <source>Put the drift marker of %1 off the table, %2 behind her.</source>
        <translation>Platziere den Driftmarker von %1 außerhalb des Tischs, %2 hinter dem Schiff.</translation>
    </message>
    <message>
        <source>Put %1 %2.</source>
        <translation>Platziere %1 %2.</translation>
    </message>
    <message>
        <source>Put %1 %2, with %3.</source>
        <translation>Platziere %1 %2, und markiere %3.</translation>
    </message>
    <message>
        <source>Mark the damage on %1: %2 of %3 boxes in all.</source>
        <translation>Markiere den Schaden von %1: insgesamt %2 von %3 Kästchen.</translation>
    </message>
    <message>
        <source>%1 is lost: take her off the table.</source>
        <translation>%1 ist verloren: Nimm das Schiff vom Tisch.</translation>
    </message>
    <message>
        <source>%1 leaves to the %2: take her off the table.</source>
        <translation>%1 zieht nach %2en ab: Nimm das Schiff vom Tisch.</translation>
    </message>
    <message>
        <source>%1 In line astern of her, every %2: %3.</source>
        <translation>%1 In Kiellinie dahinter, alle %2: %3.</translation>
    </message>
    <message>
        <source>%1 is pushed back: put her %2.</source>
        <translation>%1 wird zurückgedrängt. Neuer Platz: %2.</translation>
    </message>
    <message>
        <source>No damage from the fire of %1.</source>
        <translation>Kein Schaden durch das Feuer von %1.</translation>
    </message>
    <message>
        <source>Put %1 %2, aimed at %3.</source>
        <translation>Stelle %1 %2 auf, mit dem Ziel %3.</translation>
    </message>
    <message>
        <source>Move %1 (now %2). It ends %3.</source>
        <translation>Bewege %1 (jetzt %2). Endpunkt: %3.</translation>
    </message>
    <message>
        <source>Take %1 (now %2) off the table.</source>
        <translation>Nimm %1 (jetzt %2) vom Tisch.</translation>
    </message>
    <message>
        <source>Move the leader&apos;s marker from %1 to %2.</source>
        <translation>Versetze den Marker des Kommandeurs von %1 auf %2.</translation>
    </message>
</context>
<context>
    <name>TabletopImage</name>
    <message>
        <source>Picture: %1 × %2 px</source>
        <translation>Bild: %1 × %2 px</translation>
    </message>
    <message>
        <source>Hex: %1 px high (flat to flat), %2 px wide; columns %3 px apart</source>
        <translation>Hexfeld: %1 px hoch (Kante zu Kante), %2 px breit; Spaltenabstand %3 px</translation>
    </message>
    <message>
        <source>Offset: the centre of hex %1 is at x %2, y %3</source>
        <translation>Versatz: Die Mitte von Hexfeld %1 liegt bei x %2, y %3</translation>
    </message>
    <message>
        <source>Grid: squares of %1 px, each 1 in</source>
        <translation>Raster: Quadrate von %1 px, je 1 Zoll</translation>
    </message>
    <message>
        <source>Grid: squares of %1 px, each 1 cm</source>
        <translation>Raster: Quadrate von %1 px, je 1 cm</translation>
    </message>
    <message>
        <source>Offset: the first square begins at x %1, y %2</source>
        <translation>Versatz: Das erste Quadrat beginnt bei x %1, y %2</translation>
    </message>
    <message>
        <source>Grid: hexes in columns, with flat tops; the picture&apos;s even columns sit half a hex lower</source>
        <translation>Raster: Hexfelder in Spalten, oben flach; die geraden Spalten des Bilds liegen ein halbes Feld tiefer</translation>
    </message>
    <message>
        <source>Grid: hexes in columns, with flat tops; the picture&apos;s odd columns sit half a hex lower</source>
        <translation>Raster: Hexfelder in Spalten, oben flach; die ungeraden Spalten des Bilds liegen ein halbes Feld tiefer</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Startwert: %1</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>%1 %2, %3 %4</source>
        <comment>each side and its roll</comment>
        <translation>%1 %2, %3 %4</translation>
    </message>
    <message>
        <source>in hex %1</source>
        <translation>auf Hexfeld %1</translation>
    </message>
    <message>
        <source>%1 from the west edge and %2 from the north</source>
        <translation>%1 vom Westrand und %2 vom Nordrand</translation>
    </message>
    <message>
        <source>%1 Mark it on her card.</source>
        <translation>%1 Vermerke es auf der Schiffskarte.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 Zoll</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Templates</source>
        <translation>Schablonen</translation>
    </message>
    <message>
        <source>Centre a dial on the ship, with the arrow along her heading.</source>
        <translation>Lege eine Scheibe mittig auf das Schiff, mit dem Pfeil in Kursrichtung.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Drehung %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: lay this %2 times</source>
        <translation>%1: %2-mal anlegen</translation>
    </message>
    <message>
        <source>F</source>
        <comment>fore arc, in a letter or two</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <comment>aft arc, in a letter or two</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>P</source>
        <comment>port arc, in a letter or two</comment>
        <translation>Bb</translation>
    </message>
    <message>
        <source>S</source>
        <comment>starboard arc, in a letter or two</comment>
        <translation>Sb</translation>
    </message>
</context>
<context>
    <name>TerrainPieces</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>For %1. Lay each cross on its place, with the arrow north.</source>
        <translation>Für %1. Lege jedes Kreuz auf seinen Platz, den Pfeil nach Norden.</translation>
    </message>
    <message>
        <source>Mark out everything within %1 of %2.</source>
        <translation>Markiere alles bis %1 um %2.</translation>
    </message>
    <message>
        <source>Mark out the shape with these corners: %1.</source>
        <translation>Markiere die Form mit diesen Ecken: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>For a cut-out, print the terrain by itself.</source>
        <translation>Zum Ausschneiden das Gelände allein drucken.</translation>
    </message>
</context>
<context>
    <name>TheatrePainter</name>
    <message>
        <source>Home</source>
        <translation>Heimat</translation>
    </message>
    <message>
        <source>raided</source>
        <translation>verwüstet</translation>
    </message>
</context>
<context>
    <name>ThreatPainter</name>
    <message>
        <source>%1, %2 each</source>
        <translation>%1, je %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>TurnGuide</name>
    <message>
        <source>The sides then take turns to fire, one ship at a time, the winner first. When one has no ship left to fire, the other fires the rest. Each ship&apos;s hits land before the next fires.</source>
        <translation>Dann feuern die Seiten abwechselnd, Schiff für Schiff, der Gewinner zuerst. Hat eine kein Schiff mehr dafür, feuert die andere den Rest. Die Treffer jedes Schiffs wirken, bevor das nächste feuert.</translation>
    </message>
    <message>
        <source>The winner&apos;s units each have one action that is not a move, and markers move. Then the loser&apos;s do, and markers move again.</source>
        <translation>Die Einheiten des Gewinners haben je eine Aktion, die keine Bewegung ist, und die Marker ziehen. Dann die des Verlierers, und die Marker ziehen erneut.</translation>
    </message>
    <message>
        <source>If turn 1 has a roll for the initiative, %1 wins it.</source>
        <translation>Wird in Runde 1 um die Initiative gewürfelt, gewinnt sie %1.</translation>
    </message>
    <message>
        <source>Moves are written in the open, and still made together.</source>
        <translation>Bewegungen werden offen notiert und dennoch gleichzeitig ausgeführt.</translation>
    </message>
    <message>
        <source>Mass march: a Probe may instead move every ship in its sector. None may fire, or end as the neighbour of an enemy.</source>
        <translation>Massenmarsch: Ein Vorstoß darf stattdessen jedes Schiff in seinem Sektor bewegen. Keines darf feuern oder als Nachbar eines Feindes enden.</translation>
    </message>
    <message>
        <source>Standing orders, one a side: once a sector card&apos;s ships are picked, you may put an objective ahead of them in that sector. The card stays out and orders them every turn, until one ends farther from it than it began, or you cancel before playing a card.</source>
        <translation>Dauerbefehle, einer pro Seite: Sind die Schiffe einer Sektorkarte gewählt, darfst du vor ihnen in diesem Sektor einen Zielpunkt setzen. Die Karte bleibt liegen und befiehlt sie jede Runde, bis eines weiter davon entfernt endet, als es begann, oder du vor dem Ausspielen einer Karte aufhebst.</translation>
    </message>
    <message>
        <source>A Picket, Probe, Attack or All Out may be followed by a second such card. Then draw two.</source>
        <translation>Auf eine Sektorkarte (Vorposten, Vorstoß, Angriff, Sturm) darf eine zweite solche folgen. Ziehe dann zwei.</translation>
    </message>
    <message>
        <source>A ship with no order in a turn coasts straight ahead at half speed as it ends. It crashes and is destroyed on impassable terrain, is withdrawn at an edge, stops short of a ship, and rolls for dangerous terrain.</source>
        <translation>Ein Schiff ohne Befehl treibt am Rundenende mit halbem Tempo geradeaus. An unpassierbarem Gelände zerschellt es, an einem Rand zieht es ab, vor einem Schiff hält es an, und für gefährliches Gelände würfelt es.</translation>
    </message>
    <message>
        <source>A ship with no order makes no move of its own.</source>
        <translation>Ein Schiff ohne Befehl bewegt sich nicht von selbst.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Gefeuert</translation>
    </message>
    <message>
        <source>Acted</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Chit</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielpunkt</translation>
    </message>
    <message>
        <source>This battle&apos;s own cards do what they say. An extra move makes two moves and a shot.</source>
        <translation>Die eigenen Karten dieses Gefechts tun, was auf ihnen steht. Eine Bewegung mehr ergibt zwei Bewegungen und einen Schuss.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Verpatzt</translation>
    </message>
</context>
<context>
    <name>VariantButtons</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Fight this variant yourself.</source>
        <translation>Diese Variante selbst spielen.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Write this variant as a scenario of its own.</source>
        <translation>Diese Variante als eigenes Szenario speichern.</translation>
    </message>
    <message>
        <source>Apply in the editor</source>
        <translation>In den Editor</translation>
    </message>
    <message>
        <source>Make these changes to the scenario in the editor. One Undo takes them back.</source>
        <translation>Diese Änderungen in das Szenario im Editor übernehmen. Ein „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Add as a variant</source>
        <translation>Als Variante</translation>
    </message>
    <message>
        <source>Set it beside the others, to compare or change.</source>
        <translation>Neben die anderen Varianten stellen, zum Vergleichen oder Ändern.</translation>
    </message>
</context>
<context>
    <name>WarGuide</name>
    <message>
        <source>Hide the &amp;Guide</source>
        <translation>An&amp;leitung ausblenden</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles. The flags at the top are each side&apos;s morale: defeats cost morale, and a side with none has lost. Point at a place to see what it gives. Every decision is saved, so stop whenever you like.</source>
        <translation>Eine Kampagne ist ein kurzer Krieg aus fünf bis acht Gefechten. Die Flaggen oben sind die Moral jeder Seite: Niederlagen kosten Moral, und wer keine mehr hat, hat verloren. Zeige auf einen Ort, um zu sehen, was er bringt. Jede Entscheidung wird gespeichert, du kannst also jederzeit aufhören.</translation>
    </message>
    <message>
        <source>The side that lost the last battle chooses the next. Click an operation or press its number, and the map shows where it leads. Only an invasion takes a place.</source>
        <translation>Wer das letzte Gefecht verloren hat, wählt das nächste. Klicke eine Operation an oder drücke ihre Zahl, und die Karte zeigt, wohin sie führt. Nur eine Invasion erobert einen Ort.</translation>
    </message>
    <message>
        <source>The ticked ships are your staff&apos;s proposal. Click a ship, or press Space, to send her or keep her at home. Damaged ships are repaired only at home, but only ships that fight gain experience.</source>
        <translation>Die angehakten Schiffe schlägt dein Stab vor. Ein Klick oder die Leertaste schickt ein Schiff mit oder lässt es daheim. Repariert wird nur daheim, aber Erfahrung sammelt nur, wer kämpft.</translation>
    </message>
    <message>
        <source>Fight the battle here, leave it to the computer, or print it and type in the result afterwards. You need not fight to the end: losing over half your points costs extra morale, so press Break Off in good time.</source>
        <translation>Schlage das Gefecht hier, überlasse es dem Computer oder drucke es aus und gib danach das Ergebnis ein. Du musst nicht bis zum Ende kämpfen: Mehr als die Hälfte deiner Punkte zu verlieren, kostet zusätzlich Moral, also drücke rechtzeitig „Gefecht abbrechen“.</translation>
    </message>
    <message>
        <source>This is what the round changed, and why. Hits and lost systems stay with a ship until she is repaired, and survivors go from green to seasoned to veteran.</source>
        <translation>Das hat die Runde verändert, und warum. Treffer und ausgefallene Systeme bleiben bis zur Reparatur, und wer überlebt, wird vom Neuling zum erprobten Schiff und dann zum Veteranen.</translation>
    </message>
    <message>
        <source>Supply buys repairs and new ships, and what you do not spend is kept. The side with the lower morale gets more, so one defeat does not settle the war.</source>
        <translation>Mit Nachschub bezahlst du Reparaturen und Neubauten; der Rest bleibt dir erhalten. Die Seite mit der niedrigeren Moral bekommt mehr, eine Niederlage entscheidet den Krieg also nicht.</translation>
    </message>
    <message>
        <source>Task forces and refits are chosen in secret. Only the player who is named should be looking when the button is pressed.</source>
        <translation>Kampfgruppen und Instandsetzung werden geheim gewählt. Nur der genannte Spieler sollte hinsehen, wenn die Schaltfläche gedrückt wird.</translation>
    </message>
</context>
<context>
    <name>WarHistory</name>
    <message>
        <source>The theatre. Crossed swords mark each battle, in the colour of its winner.</source>
        <translation>Der Kriegsschauplatz. Gekreuzte Schwerter markieren jedes Gefecht, in der Farbe des Siegers.</translation>
    </message>
    <message>
        <source>The course of the war</source>
        <translation>Der Verlauf des Krieges</translation>
    </message>
    <message>
        <source>Each side&apos;s morale, round by round.</source>
        <translation>Die Moral beider Seiten, Runde für Runde.</translation>
    </message>
    <message>
        <source>A turning point, in round %1.</source>
        <translation>Ein Wendepunkt, in Runde %1.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1 had the initiative.</source>
        <translation>Initiative: %1.</translation>
    </message>
    <message>
        <source>%1 sent %2.</source>
        <translation>%1 entsandte %2.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>%1 verlor %2.</translation>
    </message>
    <message>
        <source>The ships of %1</source>
        <translation>Die Schiffe: %1</translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation>Oberbefehl: %1.</translation>
    </message>
    <message>
        <source>Most distinguished: %1.</source>
        <translation>Besonders ausgezeichnet: %1.</translation>
    </message>
</context>
<context>
    <name>WarPrinter</name>
    <message>
        <source>Round %1: %2, chosen by %3</source>
        <translation>Runde %1: %2 (Initiative: %3)</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1, Runde %2 von %3</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1: morale %2, supply %3; holds %4</source>
        <translation>%1: Moral %2, Nachschub %3; hält %4</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Siege %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Won by player %1, %2</source>
        <translation>Siege Spieler %1, %2</translation>
    </message>
    <message>
        <source>Won by the winner of the first battle</source>
        <translation>Vom Sieger des ersten Gefechts gewonnen</translation>
    </message>
    <message>
        <source>Battles in a campaign</source>
        <translation>Gefechte je Kampagne</translation>
    </message>
    <message>
        <source>Of those, broken off</source>
        <translation>Davon abgebrochen</translation>
    </message>
    <message>
        <source>Ships lost in a campaign</source>
        <translation>Verlorene Schiffe je Kampagne</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Won by the holder</source>
        <translation>Siege des Besitzers</translation>
    </message>
    <message>
        <source>Won by the intruder</source>
        <translation>Siege des Eindringlings</translation>
    </message>
</context>
<context>
    <name>WarStandings</name>
    <message>
        <source>Each flag is a point of morale, and a side that has none left has lost. After the last round the higher morale wins, and then the side with more places.</source>
        <translation>Jede Flagge ist ein Punkt Moral, und wer keine mehr hat, hat verloren. Nach der letzten Runde gewinnt die höhere Moral, bei Gleichstand die Seite mit mehr Orten.</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n Ort</numerusform>
            <numerusform>%n Orte</numerusform>
        </translation>
    </message>
    <message>
        <source>Supply %1</source>
        <translation>Nachschub %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
</context>
<context>
    <name>WarWords</name>
    <message>
        <source>Untitled campaign</source>
        <translation>Unbenannte Kampagne</translation>
    </message>
    <message>
        <source>%1, cautious</source>
        <translation>%1, vorsichtig</translation>
    </message>
    <message>
        <source>%1, steady</source>
        <translation>%1, besonnen</translation>
    </message>
    <message>
        <source>%1, aggressive</source>
        <translation>%1, aggressiv</translation>
    </message>
    <message>
        <source>Lost in round %1</source>
        <translation>Verloren in Runde %1</translation>
    </message>
    <message>
        <source>Taken in round %1</source>
        <translation>Genommen in Runde %1</translation>
    </message>
    <message>
        <source>Undamaged</source>
        <translation>Unbeschädigt</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>eine Prise</translation>
    </message>
    <message>
        <source>no battles yet</source>
        <translation>noch kein Gefecht</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n Gefecht</numerusform>
            <numerusform>%n Gefechte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s)</source>
        <translation>
            <numerusform>%n Abschuss</numerusform>
            <numerusform>%n Abschüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2) is aboard.</source>
        <translation>%1 (%2) ist an Bord.</translation>
    </message>
    <message>
        <source>Win: %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Lose: %1</source>
        <translation>Niederlage: %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>The war is drawn</source>
        <translation>Der Krieg endet unentschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>You are warned of a battle here.</source>
        <translation>Vor einem Gefecht hier bist du gewarnt.</translation>
    </message>
    <message>
        <source>The enemy is warned of a battle here.</source>
        <translation>Vor einem Gefecht hier ist der Feind gewarnt.</translation>
    </message>
</context>
<context>
    <name>WindWords</name>
    <message>
        <source>a calm</source>
        <translation>Flaute</translation>
    </message>
    <message>
        <source>a light wind from the %1</source>
        <translation>leichter Wind aus %1</translation>
    </message>
    <message>
        <source>a moderate wind from the %1</source>
        <translation>mäßiger Wind aus %1</translation>
    </message>
    <message>
        <source>a strong wind from the %1</source>
        <translation>starker Wind aus %1</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordost</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>West</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwest</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Flaute</translation>
    </message>
    <message>
        <source>Light wind</source>
        <translation>Leichter Wind</translation>
    </message>
    <message>
        <source>Moderate wind</source>
        <translation>Mäßiger Wind</translation>
    </message>
    <message>
        <source>Strong wind</source>
        <translation>Starker Wind</translation>
    </message>
    <message>
        <source>There is %1.</source>
        <translation>Es herrscht %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n Hex</numerusform>
            <numerusform>%n Hex</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>SO</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>SW</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>NW</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a point on the table</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Squadron leader</source>
        <translation>Geschwaderchef</translation>
    </message>
    <message>
        <source>Division leader</source>
        <translation>Divisionschef</translation>
    </message>
    <message>
        <source>Fleet leader</source>
        <translation>Flottenchef</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>average</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>Flight %1</source>
        <translation>Staffel %1</translation>
    </message>
    <message>
        <source>Missile %1</source>
        <translation>Rakete %1</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>starboard</source>
        <translation>Steuerbord</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Backbord</translation>
    </message>
    <message>
        <source>all round</source>
        <translation>rundum</translation>
    </message>
    <message>
        <source>broadsides</source>
        <translation>Breitseiten</translation>
    </message>
    <message>
        <source>all but aft</source>
        <translation>außer Heck</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>north</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>west</source>
        <translation>West</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>a moonlet</source>
        <translation>Kleinmond</translation>
    </message>
    <message>
        <source>asteroids</source>
        <translation>Asteroiden</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>a minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n die/dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n Aktion</numerusform>
            <numerusform>%n Aktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled battle</source>
        <translation>Unbenanntes Gefecht</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>kein Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a ship and her side</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>a nebula</source>
        <translation>Gasnebel</translation>
    </message>
    <message>
        <source>debris</source>
        <translation>Trümmerfeld</translation>
    </message>
    <message>
        <source>a shoal</source>
        <translation>Untiefe</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>Nebelbank</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>ships in a sector</comment>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>%1 centre</source>
        <comment>ships in a sector</comment>
        <translation>%1 Mitte</translation>
    </message>
    <message>
        <source>%1 right</source>
        <comment>ships in a sector</comment>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>%1 in any sector</source>
        <translation>%1 in beliebigem Sektor</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>activation</name>
    <message>
        <source>No more orders</source>
        <translation>Befehle beenden</translation>
    </message>
    <message>
        <source>Each chit left re-rolls an attack die</source>
        <translation>Jeder übrige Chip wiederholt einen Angriffswürfel</translation>
    </message>
    <message>
        <source>Costs %1 of the %2 chits left aboard %3</source>
        <translation>Kostet %1 von %2 Chips auf %3</translation>
    </message>
    <message>
        <source>Chits aboard %1: %2</source>
        <translation>Chips auf %1: %2</translation>
    </message>
    <message>
        <source>Command dice aboard %1: %2</source>
        <translation>Kommandowürfel auf %1: %2</translation>
    </message>
    <message>
        <source>1 chit</source>
        <translation>1 Chip</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Kommandopunkte</translation>
    </message>
    <message>
        <source>Leaders spend chits on orders, and what is left re-rolls attack dice.</source>
        <translation>Kommandeure zahlen Befehle mit Chips; der Rest wiederholt Angriffswürfel.</translation>
    </message>
    <message>
        <source>choose a ship to activate</source>
        <translation>wähle ein Schiff zum Aktivieren</translation>
    </message>
    <message>
        <source>End bound</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>The other ships get no order</source>
        <translation>Die übrigen Schiffe erhalten keinen Befehl</translation>
    </message>
    <message>
        <source>Activate</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>A move and a shot</source>
        <translation>Eine Bewegung und ein Schuss</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>One side orders all its ships, then the other.</source>
        <translation>Erst befehligt eine Seite alle ihre Schiffe, dann die andere.</translation>
    </message>
    <message>
        <source>The first side gives each of its units a move and a shot, in any order. Then the second side does.</source>
        <translation>Die erste Seite gibt jeder ihrer Einheiten eine Bewegung und einen Schuss, in beliebiger Reihenfolge. Dann folgt die zweite.</translation>
    </message>
    <message>
        <source>Markers move after each side&apos;s bound.</source>
        <translation>Marker bewegen sich nach dem Zug jeder Seite.</translation>
    </message>
    <message>
        <source>choose who goes first</source>
        <translation>wähle, wer beginnt</translation>
    </message>
    <message>
        <source>%1 won the initiative, and must say who goes first.</source>
        <translation>%1: Wer die Initiative gewonnen hat, muss bestimmen, wer beginnt.</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 zuerst</translation>
    </message>
    <message>
        <source>The ladder&apos;s die</source>
        <translation>Würfel der Leiter</translation>
    </message>
    <message>
        <source>D6</source>
        <translation>W6</translation>
    </message>
    <message>
        <source>D8</source>
        <translation>W8</translation>
    </message>
    <message>
        <source>D10</source>
        <translation>W10</translation>
    </message>
    <message>
        <source>The first order is free</source>
        <translation>Der erste Befehl ist frei</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>The first order is free, and each one after it is harder to give.</source>
        <translation>Der erste Befehl ist frei, jeder weitere ist schwerer zu geben.</translation>
    </message>
    <message>
        <source>Each ordered unit has a move and a shot. Markers move after each bound.</source>
        <translation>Jede befehligte Einheit hat eine Bewegung und einen Schuss. Marker bewegen sich nach jedem Zug.</translation>
    </message>
    <message>
        <source>%1 must first name a leader, or pass.</source>
        <translation>%1: Benenne zuerst einen Kommandeur oder passe.</translation>
    </message>
    <message>
        <source>Only another squadron leader may follow a squadron leader.</source>
        <translation>Auf einen Geschwaderchef darf nur ein anderer Geschwaderchef folgen.</translation>
    </message>
    <message>
        <source>The leader aboard %1 has no ship left to order.</source>
        <translation>Der Kommandeur auf %1 hat kein Schiff mehr zu befehligen.</translation>
    </message>
    <message>
        <source>choose a ship to test</source>
        <translation>wähle ein Schiff für die Probe</translation>
    </message>
    <message>
        <source>choose a leader&apos;s ship</source>
        <translation>wähle das Schiff eines Kommandeurs</translation>
    </message>
    <message>
        <source>Needs %1+ on two dice: %2</source>
        <translation>Braucht %1+ mit zwei Würfeln: %2</translation>
    </message>
    <message>
        <source>%1 orders on average</source>
        <translation>Im Schnitt %1 Befehle</translation>
    </message>
    <message>
        <source>The leader aboard %1 tests until a ship fails</source>
        <translation>Der Kommandeur auf %1 würfelt Proben, bis ein Schiff scheitert</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Motivation</source>
        <translation>Motivation</translation>
    </message>
    <message>
        <source>Name a leader and test his ships one by one, until one fails.</source>
        <translation>Benenne einen Kommandeur und würfle für seine Schiffe, bis eines scheitert.</translation>
    </message>
    <message>
        <source>Each ship that passed has a move and a shot. Markers move after each bound.</source>
        <translation>Jedes Schiff, das besteht, hat eine Bewegung und einen Schuss. Marker bewegen sich nach jedem Zug.</translation>
    </message>
    <message>
        <source>A move, and no shot</source>
        <translation>Eine Bewegung, kein Schuss</translation>
    </message>
    <message>
        <source>A shot, and no move</source>
        <translation>Ein Schuss, keine Bewegung</translation>
    </message>
    <message>
        <source>A move that does not end next to an enemy</source>
        <translation>Eine Bewegung, die nicht neben einem Gegner endet</translation>
    </message>
    <message>
        <source>A move and a shot, or two moves</source>
        <translation>Eine Bewegung und ein Schuss oder zwei Bewegungen</translation>
    </message>
    <message>
        <source>Two moves and a shot</source>
        <translation>Zwei Bewegungen und ein Schuss</translation>
    </message>
    <message>
        <source>A move and a shot with one more die</source>
        <translation>Eine Bewegung und ein Schuss mit einem Würfel mehr</translation>
    </message>
    <message>
        <source>Her choices for the command phase</source>
        <translation>Seine Anordnungen für die Kommandophase</translation>
    </message>
    <message>
        <source>choose a ship to move</source>
        <translation>wähle ein Schiff zum Bewegen</translation>
    </message>
    <message>
        <source>choose a ship for the command phase</source>
        <translation>wähle ein Schiff für die Kommandophase</translation>
    </message>
    <message>
        <source>choose a ship to fire</source>
        <translation>wähle ein Schiff zum Feuern</translation>
    </message>
    <message>
        <source>choose an ordered ship to activate</source>
        <translation>aktiviere ein Schiff mit Befehl</translation>
    </message>
    <message>
        <source>%1 has no order to act on now.</source>
        <translation>%1 hat jetzt keinen Befehl auszuführen.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The other ships do nothing</source>
        <translation>Die übrigen Schiffe tun nichts</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>choose a ship to order</source>
        <translation>gib einem Schiff einen Befehl</translation>
    </message>
    <message>
        <source>Orders are placed before any ship acts: %1 must order a ship, or pass.</source>
        <translation>Befehle werden verteilt, bevor ein Schiff handelt. %1: Gib einem Schiff einen Befehl oder passe.</translation>
    </message>
    <message>
        <source>%1 already has an order.</source>
        <translation>%1 hat schon einen Befehl.</translation>
    </message>
    <message>
        <source>The ordered ships act</source>
        <translation>Die Schiffe mit Befehl handeln</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehlen</translation>
    </message>
    <message>
        <source>Order %1 ships</source>
        <translation>Befehl an %1 Schiffe</translation>
    </message>
    <message>
        <source>Cards to come for %1: %2</source>
        <translation>Ausstehende Karten, %1: %2</translation>
    </message>
    <message>
        <source>Phase cards</source>
        <translation>Phasenkarten</translation>
    </message>
    <message>
        <source>Three cards a side are shuffled together, and each fleet acts twice a turn.</source>
        <translation>Drei Karten je Seite werden zusammengemischt; jede Flotte handelt zweimal pro Runde.</translation>
    </message>
    <message>
        <source>Markers move after each side&apos;s last card.</source>
        <translation>Marker bewegen sich nach der letzten Karte jeder Seite.</translation>
    </message>
    <message>
        <source>%1 has no neighbour on the same heading that still needs an order.</source>
        <translation>%1 hat keinen Nachbarn auf gleichem Kurs, der noch einen Befehl braucht.</translation>
    </message>
    <message>
        <source>Order the group of %1</source>
        <translation>Befehl an die Gruppe von %1</translation>
    </message>
    <message>
        <source>One pip of %1</source>
        <translation>Ein Auge von %1</translation>
    </message>
    <message>
        <source>Pips left: %1</source>
        <translation>Übrige Augen: %1</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Befehlswürfel</translation>
    </message>
    <message>
        <source>Roll a die. Each pip orders a ship, or a group of neighbours on one heading.</source>
        <translation>Wirf einen Würfel. Jedes Auge befehligt ein Schiff oder eine Gruppe von Nachbarn auf gleichem Kurs.</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. Each ordered unit has a move and a shot. Markers move after each bound.</source>
        <translation>Verteile alle Befehle, bevor ein Schiff handelt. Jede befehligte Einheit hat eine Bewegung und einen Schuss. Marker bewegen sich nach jedem Zug.</translation>
    </message>
    <message>
        <source>No dice are rolled to activate a ship in this battle.</source>
        <translation>In diesem Gefecht wird zum Aktivieren nicht gewürfelt.</translation>
    </message>
    <message>
        <source>%1 actions on average, no risk</source>
        <translation>Im Schnitt %1 Aktionen, kein Risiko</translation>
    </message>
    <message>
        <source>Sector cards</source>
        <translation>Sektorkarten</translation>
    </message>
    <message>
        <source>Play a card from a hidden hand to order ships on the left, centre or right.</source>
        <translation>Spiele eine Karte von der verdeckten Hand, um Schiffe links, in der Mitte oder rechts zu befehligen.</translation>
    </message>
    <message>
        <source>Play a card and place its orders, or discard one that would order nobody. Each ordered unit has a move and a shot.</source>
        <translation>Spiele eine Karte und verteile ihre Befehle oder wirf eine ab, die niemanden befehligen würde. Jede befehligte Einheit hat eine Bewegung und einen Schuss.</translation>
    </message>
    <message>
        <source>Draw a card when the bound ends, and move the markers. Shuffle the discards when the deck runs out.</source>
        <translation>Ziehe am Zugende eine Karte und bewege die Marker. Ist der Stapel leer, mische die Ablage.</translation>
    </message>
    <message>
        <source>Cards left in the deck: %1</source>
        <translation>Karten im Stapel: %1</translation>
    </message>
    <message>
        <source>%1 moves last and fires first</source>
        <translation>%1: zuletzt bewegen, zuerst feuern</translation>
    </message>
    <message>
        <source>Sensors give %1 +%2</source>
        <translation>Sensoren: %1 +%2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>The better sensors win the initiative: the loser moves first, the winner fires first.</source>
        <translation>Bessere Sensoren gewinnen die Initiative: Der Verlierer bewegt zuerst, der Gewinner feuert zuerst.</translation>
    </message>
    <message>
        <source>Simultaneous orders</source>
        <translation>Gleichzeitige Befehle</translation>
    </message>
    <message>
        <source>are secret</source>
        <translation>sind verdeckt</translation>
    </message>
    <message>
        <source>are given openly</source>
        <translation>sind offen</translation>
    </message>
    <message>
        <source>All fire lands together, once both sides have declared it</source>
        <translation>Alles Feuer schlägt zugleich ein, sobald beide Seiten es angesagt haben</translation>
    </message>
    <message>
        <source>All ships move together, once both sides have given orders</source>
        <translation>Alle Schiffe fahren zugleich, sobald beide Seiten befohlen haben</translation>
    </message>
    <message>
        <source>Simultaneous</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Both sides give their orders unseen. All ships move at once, then all fire at once.</source>
        <translation>Beide Seiten befehlen verdeckt. Alle Schiffe fahren zugleich, dann feuern alle zugleich.</translation>
    </message>
    <message>
        <source>Markers move twice at the end of the turn.</source>
        <translation>Marker bewegen sich am Rundenende zweimal.</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to end your bound</source>
        <translation>Im Schnitt %1 Aktionen; dein Zug endet zu %2</translation>
    </message>
    <message>
        <source>Turnover</source>
        <translation>Zugverlust</translation>
    </message>
    <message>
        <source>Each success is an action, and two failures end your bound.</source>
        <translation>Jeder Erfolg ist eine Aktion, zwei Fehlschläge beenden deinen Zug.</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to roll fewer dice after this</source>
        <translation>Im Schnitt %1 Aktionen; zu %2 danach weniger Würfel</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to lose the initiative</source>
        <translation>Im Schnitt %1 Aktionen; Initiativeverlust zu %2</translation>
    </message>
    <message>
        <source>Underway</source>
        <translation>In Fahrt</translation>
    </message>
    <message>
        <source>Every ship acts. Risk dice for more actions; two failures pass the initiative.</source>
        <translation>Jedes Schiff handelt. Riskiere Würfel für mehr Aktionen; zwei Fehlschläge kosten die Initiative.</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>nachladen</translation>
    </message>
    <message>
        <source>Reload has been turned</source>
        <translation>„Nachladen“ ist aufgedeckt</translation>
    </message>
    <message>
        <source>Reload is still to come</source>
        <translation>„Nachladen“ steht noch aus</translation>
    </message>
    <message>
        <source>Unit deck</source>
        <translation>Einheitenkarten</translation>
    </message>
    <message>
        <source>One shared deck says who acts, and guns stay empty until Reload turns up.</source>
        <translation>Ein gemeinsamer Stapel bestimmt, wer handelt; Geschütze bleiben leer, bis „Nachladen“ kommt.</translation>
    </message>
    <message>
        <source>%1 is not one of yours: it is for %2 to choose a ship.</source>
        <translation>%1 ist nicht dein Schiff. An der Reihe: %2.</translation>
    </message>
    <message>
        <source>%1 has struck her colours, and takes no orders.</source>
        <translation>%1 hat die Flagge gestrichen und nimmt keine Befehle an.</translation>
    </message>
    <message>
        <source>%1 has already had its go this turn.</source>
        <translation>%1 war in dieser Runde schon an der Reihe.</translation>
    </message>
    <message>
        <source>No order is due until the dice are rolled.</source>
        <translation>Vor dem nächsten Befehl muss gewürfelt werden.</translation>
    </message>
    <message>
        <source>A ship with no order</source>
        <translation>Ein Schiff ohne Befehl</translation>
    </message>
    <message>
        <source>holds its place</source>
        <translation>bleibt liegen</translation>
    </message>
    <message>
        <source>coasts at half speed</source>
        <translation>treibt mit halbem Tempo</translation>
    </message>
    <message>
        <source>A mass march may not end next to an enemy, and %1 would be.</source>
        <translation>Ein Sammelmarsch darf nicht neben einem Gegner enden; das wäre bei %1 der Fall.</translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation>%1 ist nicht auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 has no move left in this activation.</source>
        <translation>%1 hat in dieser Aktivierung keine Bewegung mehr.</translation>
    </message>
    <message>
        <source>%1 may only move now.</source>
        <translation>%1 darf sich jetzt nur bewegen.</translation>
    </message>
    <message>
        <source>%1 still owes a move, and its last action is kept for that.</source>
        <translation>%1 muss sich noch bewegen; die letzte Aktion ist dafür reserviert.</translation>
    </message>
    <message>
        <source>No ship is acting: %1 must activate one first.</source>
        <translation>Kein Schiff ist aktiv. %1: Aktiviere zuerst eines.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, target, aim, detach, withdraw, or be done.</source>
        <translation>%1 ist aktiv: bewegen, feuern, Ziel wählen, zielen, ausscheren, zurückziehen oder beenden.</translation>
    </message>
    <message>
        <source>Command dice: re-roll up to %1</source>
        <translation>Kommandowürfel: bis zu %1 wiederholen</translation>
    </message>
    <message>
        <source>%1 must move before its activation ends.</source>
        <translation>%1 muss sich bewegen, bevor die Aktivierung endet.</translation>
    </message>
    <message>
        <source>%1 is acting, with %2 left: move, fire, aim, brace, launch, withdraw, or be done.</source>
        <translation>%1 ist aktiv und hat noch %2: bewegen, feuern, zielen, wappnen, Rakete starten, zurückziehen oder beenden.</translation>
    </message>
    <message>
        <source>Add 1 for a good leader, and 1 for Quality 3 or better. Take 1 off for a poor leader; 1 for Quality 5 or worse, or half the ship&apos;s hits gone; and more for distance, as below.</source>
        <translation>Addiere 1 für einen guten Kommandeur und 1 für Qualität 3 oder besser. Ziehe 1 ab für einen schwachen Kommandeur; 1 für Qualität 5 oder schlechter oder die halbe Struktur verloren; und mehr für Entfernung, siehe unten.</translation>
    </message>
    <message>
        <source>His first failure ends the tests, which all come before any ship acts. In a fleet with divisions, a second squadron leader may follow a first.</source>
        <translation>Sein erster Fehlschlag beendet die Tests, die alle vor dem Handeln der Schiffe liegen. In einer Flotte mit Divisionen darf auf einen Geschwaderkommandeur ein zweiter folgen.</translation>
    </message>
    <message>
        <source>The table is cut into three sectors, which each side calls left, centre and right from its own end. A squadron is in the sector of its leading ship.</source>
        <translation>Der Tisch ist in drei Sektoren geteilt, die jede Seite von sich aus links, Mitte und rechts nennt. Ein Geschwader ist im Sektor seines Spitzenschiffs.</translation>
    </message>
    <message>
        <source>All Out counts itself among the cards in hand. On Flank Speed a ship with its leader aboard moves twice and fires. Counterattack repeats the enemy&apos;s last card on the same part of the table.</source>
        <translation>Der Sturm zählt sich selbst zu den Handkarten. Bei Voller Kraft zieht ein Schiff mit Kommandeur an Bord zweimal und feuert. Der Gegenangriff wiederholt die letzte Karte des Feindes im selben Teil des Tischs.</translation>
    </message>
    <message>
        <source>The loser moves any of its units, and then the winner does.</source>
        <translation>Der Verlierer bewegt beliebig viele Einheiten, dann der Gewinner.</translation>
    </message>
    <message>
        <source>Both sides write down a move for each unit, unseen, and then all ships move. Ships that would end on one another both stop short.</source>
        <translation>Beide Seiten notieren verdeckt eine Bewegung je Einheit, dann ziehen alle Schiffe. Schiffe, die aufeinander enden würden, halten beide vorher an.</translation>
    </message>
    <message>
        <source>Both sides write down their fire, unseen: one action for each unit. All hits land together, so a ship that is destroyed still shoots.</source>
        <translation>Beide Seiten notieren verdeckt ihr Feuer: eine Aktion je Einheit. Alle Treffer wirken zugleich, also schießt auch ein zerstörtes Schiff noch.</translation>
    </message>
    <message>
        <source>Roll a D6 each for the initiative, again on a tie, once for the whole battle. The higher says who starts every turn.</source>
        <translation>Werft je einen W6 um die Initiative, bei Gleichstand erneut, einmal für das ganze Gefecht. Der Höhere bestimmt, wer jede Runde beginnt.</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D6, again on a tie. The higher says who starts.</source>
        <translation>Jede Runde werfen beide Seiten einen W6, bei Gleichstand erneut. Der Höhere bestimmt, wer beginnt.</translation>
    </message>
    <message>
        <source>Shuffle the deck and turn its cards one by one. A turn is one pass through it, so a unit may act more than once.</source>
        <translation>Mische den Stapel und decke die Karten einzeln auf. Eine Runde ist ein Durchgang, also kann eine Einheit mehrmals handeln.</translation>
    </message>
    <message>
        <source>A unit&apos;s card gives it a move and a shot. A leader&apos;s card does so for his ships within his command radius: %1 if he is poor, %2 if average, %3 if good.</source>
        <translation>Die Karte einer Einheit gibt ihr Bewegung und Schuss. Die eines Kommandeurs tut das für seine Schiffe im Befehlsradius: %1, wenn er schwach ist, %2 bei mittel, %3 bei gut.</translation>
    </message>
    <message>
        <source>On Batteries, every base, missile ship and torpedo boat of both sides may fire.</source>
        <translation>Bei Batterien dürfen alle Stützpunkte, Raketenschiffe und Torpedoboote beider Seiten feuern.</translation>
    </message>
    <message>
        <source>A unit that has fired or launched may only move until Reload is turned. Markers move twice at the end of the turn.</source>
        <translation>Eine Einheit, die gefeuert oder gestartet hat, darf sich nur bewegen, bis Nachladen aufgedeckt wird. Am Rundenende ziehen die Marker zweimal.</translation>
    </message>
    <message>
        <source>No leader of %1 has the chits: an order costs one inside his radius, and %2 outside.</source>
        <translation>Kein Kommandeur von %1 hat genug Chips: Ein Befehl kostet in seinem Radius einen, außerhalb %2.</translation>
    </message>
    <message>
        <source>%1 chits</source>
        <translation>%1 Chips</translation>
    </message>
    <message>
        <source>Each bound a poor leader has %1 chits, an average one %2 and a good one %3.</source>
        <translation>Chips je Zug: %1 für einen schwachen Kommandeur, %2 für einen mittleren, %3 für einen guten.</translation>
    </message>
    <message>
        <source>His radius is %1 if he is poor, %2 if average, and %3 if good.</source>
        <translation>Sein Radius beträgt %1 (schwach), %2 (mittel) oder %3 (gut).</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. One costs a chit inside the radius and %1 outside, paid by whichever of the ship&apos;s leaders it is cheapest to. Any leader may order a ship that has none. Each ordered unit has a move and a shot.</source>
        <translation>Gib alle Befehle, bevor ein Schiff handelt. Einer kostet im Radius einen Chip, außerhalb %1; es zahlt der Kommandeur des Schiffs, für den es am billigsten ist. Ein Schiff ohne Kommandeur darf jeder befehligen. Jede befehligte Einheit hat Bewegung und Schuss.</translation>
    </message>
    <message>
        <source>Each chit left re-rolls one attack die that misses among that leader&apos;s ships, at most %1 for one unit. Markers move after each bound.</source>
        <translation>Jeder übrige Chip wiederholt einen Fehlwurf beim Angriff eines Schiffs dieses Kommandeurs, höchstens %1 je Einheit. Nach jedem Zug ziehen die Marker.</translation>
    </message>
    <message>
        <source>Rolls for the orders after the first</source>
        <translation>Würfe für die Befehle nach dem ersten</translation>
    </message>
    <message>
        <source>Order %1 needs %2+ on a D%3: %4</source>
        <translation>Befehl %1 braucht %2+ auf einem W%3: %4</translation>
    </message>
    <message>
        <source>Place one order, which is free.</source>
        <translation>Gib einen Befehl; er ist frei.</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. The first is free, and the next need in turn %1 on a D%2. Stop at a failure, when you choose, or after the last of these.</source>
        <translation>Gib alle Befehle, bevor ein Schiff handelt. Der erste ist frei, die nächsten brauchen der Reihe nach %1 auf einem W%2. Schluss ist bei einem Fehlschlag, wann du willst oder nach dem letzten davon.</translation>
    </message>
    <message>
        <source>A modified test passes on</source>
        <translation>Modifizierte Probe gelingt ab</translation>
    </message>
    <message>
        <source>A natural roll always passes on</source>
        <translation>Natürlicher Wurf gelingt immer ab</translation>
    </message>
    <message>
        <source>Penalty for each step of distance</source>
        <translation>Abzug je Entfernungsstufe</translation>
    </message>
    <message>
        <source>Name a leader, and test his ships one at a time on 2D6. A natural %1 or more succeeds, and so does a modified %2 or more.</source>
        <translation>Benenne einen Kommandeur und lege für seine Schiffe einzeln Proben mit 2W6 ab. Eine natürliche %1 oder mehr gelingt, ebenso eine modifizierte %2 oder mehr.</translation>
    </message>
    <message>
        <source>Distance takes %1 off a test for each hex from the leader after the first.</source>
        <translation>Ziehe je Hexfeld Abstand zum Kommandeur nach dem ersten %1 von der Probe ab.</translation>
    </message>
    <message>
        <source>Distance takes %1 off a test for each full %2 from the leader.</source>
        <translation>Ziehe je volle %2 Abstand zum Kommandeur %1 von der Probe ab.</translation>
    </message>
    <message>
        <source>no ship rolls that many dice</source>
        <translation>kein Schiff wirft so viele Würfel</translation>
    </message>
    <message>
        <source>Most dice that a ship may roll</source>
        <translation>Höchstzahl Würfel je Schiff</translation>
    </message>
    <message>
        <source>Actions without a roll</source>
        <translation>Aktionen ohne Wurf</translation>
    </message>
    <message>
        <source>Failures that pass the play</source>
        <translation>Fehlschläge bis zum Wechsel</translation>
    </message>
    <message>
        <source>One action must be a move</source>
        <translation>Eine Aktion muss Bewegung sein</translation>
    </message>
    <message>
        <source>A poor leader&apos;s radius</source>
        <translation>Radius eines schwachen Kommandeurs</translation>
    </message>
    <message>
        <source>More radius for each grade</source>
        <translation>Mehr Radius je Stufe</translation>
    </message>
    <message>
        <source>A poor leader&apos;s chits</source>
        <translation>Chips eines schwachen Kommandeurs</translation>
    </message>
    <message>
        <source>Chits for an order beyond the radius</source>
        <translation>Chips je Befehl außerhalb des Radius</translation>
    </message>
    <message>
        <source>Faces of the die for pips</source>
        <translation>Seiten des Befehlswürfels</translation>
    </message>
    <message>
        <source>Pips added to the roll</source>
        <translation>Zusätzliche Augen zum Wurf</translation>
    </message>
    <message>
        <source>Cards for each side</source>
        <translation>Karten je Seite</translation>
    </message>
    <message>
        <source>Each turn, shuffle %1 cards for each side together, and turn them one by one.</source>
        <translation>Mische jede Runde %1 Karten je Seite zusammen und decke sie einzeln auf.</translation>
    </message>
    <message>
        <source>A side&apos;s first card is its command phase. Each of the others is an action phase, in which each of its units in turn has a move and a shot.</source>
        <translation>Die erste Karte einer Seite ist ihre Kommandophase. Jede weitere ist eine Aktionsphase, in der ihre Einheiten nacheinander Bewegung und Schuss haben.</translation>
    </message>
    <message>
        <source>Roll a D%1 for your bound, and add %2 pips.</source>
        <translation>Wirf für deinen Zug einen W%1 und addiere %2.</translation>
    </message>
    <message>
        <source>Roll a D%1 for your bound.</source>
        <translation>Wirf für deinen Zug einen W%1.</translation>
    </message>
    <message>
        <source>Each pip orders one unit, or a group: a ship and all those linked to it by neighbours on the same heading.</source>
        <translation>Jedes Auge befehligt eine Einheit oder eine Gruppe: ein Schiff und alle, die über Nachbarn auf gleichem Kurs mit ihm verbunden sind.</translation>
    </message>
    <message>
        <source>A ship rolls at most %1 against its Quality; say how many.</source>
        <translation>Ein Schiff wirft höchstens %1 gegen seine Qualität; gib die Anzahl an.</translation>
    </message>
    <message>
        <source>After its failures, %1 may roll at most %2 for the rest of this turn.</source>
        <translation>%1: Nach den Fehlschlägen gilt für den Rest der Runde: höchstens %2.</translation>
    </message>
    <message>
        <source>One of them must be a move.</source>
        <translation>Eine davon muss eine Bewegung sein.</translation>
    </message>
    <message>
        <source>It need not move.</source>
        <translation>Es muss sich nicht bewegen.</translation>
    </message>
    <message>
        <source>That side picks a ship that has not acted, and rolls as many dice as it likes, up to %1. Each at or above its Quality is a success; a 1 always fails and a 6 always succeeds.</source>
        <translation>Diese Seite wählt ein Schiff, das noch nicht gehandelt hat, und wirft beliebig viele Würfel, höchstens %1. Jeder ab seiner Qualität ist ein Erfolg; eine 1 misslingt immer, eine 6 gelingt immer.</translation>
    </message>
    <message>
        <source>It has an action for each success. %1</source>
        <translation>Es hat eine Aktion je Erfolg. %1</translation>
    </message>
    <message>
        <source>It has %1, and another for each success. %2</source>
        <translation>Es hat %1 und je Erfolg eine weitere. %2</translation>
    </message>
    <message>
        <source>Hold a secret hand: a card for every %1 ships, rounded up, and at least %2, but no more than a third of the deck.</source>
        <translation>Halte deine Handkarten verdeckt: eine je %1 Schiffe, aufgerundet, und mindestens %2, aber höchstens ein Drittel des Stapels.</translation>
    </message>
    <message>
        <source>The roll for sensors</source>
        <translation>Der Sensorwurf</translation>
    </message>
    <message>
        <source>2D6, with no cap</source>
        <translation>2W6, ohne Obergrenze</translation>
    </message>
    <message>
        <source>Largest bonus from sensors</source>
        <translation>Höchster Bonus durch Sensoren</translation>
    </message>
    <message>
        <source>a roll of 2D6 has no cap</source>
        <translation>ein Wurf mit 2W6 hat keine Obergrenze</translation>
    </message>
    <message>
        <source>Each turn both sides roll 2D6. The side with more working sensors on the table adds its whole lead. The higher total wins; roll again on a tie.</source>
        <translation>Jede Runde werfen beide Seiten 2W6. Wer mehr intakte Sensoren auf dem Tisch hat, addiert den ganzen Vorsprung. Die höhere Summe gewinnt; bei Gleichstand neu würfeln.</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D10. The side with more working sensors on the table adds its lead, at most %1. The higher total wins; roll again on a tie.</source>
        <translation>Jede Runde werfen beide Seiten einen W10. Wer mehr intakte Sensoren auf dem Tisch hat, addiert den Vorsprung, höchstens %1. Die höhere Summe gewinnt; bei Gleichstand neu würfeln.</translation>
    </message>
    <message>
        <source>%1 or more failures end the side&apos;s bound, once that ship has acted; so does running out of ships. Markers move after each bound, and a turn is a bound for each side.</source>
        <translation>%1 oder mehr Fehlschläge beenden den Zug der Seite, sobald das Schiff gehandelt hat; er endet auch, wenn kein Schiff mehr übrig ist. Nach jedem Zug ziehen die Marker; eine Runde ist ein Zug je Seite.</translation>
    </message>
    <message>
        <source>%1 or more failures pass the initiative, once that ship has acted. Otherwise the same side picks again.</source>
        <translation>Bei %1 oder mehr Fehlschlägen wechselt die Initiative, sobald das Schiff gehandelt hat. Sonst wählt dieselbe Seite erneut.</translation>
    </message>
    <message>
        <source>When either side has no ship left to act, markers move and the other side finishes. Each roll with %1 or more failures now lowers its limit by a die for the rest of the turn, down to one. Markers move again at the end.</source>
        <translation>Hat eine Seite kein Schiff mehr zum Handeln, ziehen die Marker, und die andere spielt zu Ende. Jeder Wurf mit %1 oder mehr Fehlschlägen senkt nun ihr Limit für den Rest der Runde um einen Würfel, bis auf einen. Am Ende ziehen die Marker erneut.</translation>
    </message>
    <message>
        <source>Guns stay empty until Reload</source>
        <translation>Geschütze warten auf „Nachladen“</translation>
    </message>
    <message>
        <source>%1 actions on average; a last ship risks nothing</source>
        <translation>Im Schnitt %1 Aktionen; das letzte Schiff riskiert nichts</translation>
    </message>
</context>
<context>
    <name>arcs</name>
    <message>
        <source>Out of arc: the target is in the %1 arc, where %2 has no guns.</source>
        <translation>Außerhalb des Feuerbereichs: Das Ziel liegt im %1bereich, wo %2 keine Geschütze hat.</translation>
    </message>
    <message>
        <source>Out of arc: only the %1 turret of %2 bears on the %1 arc.</source>
        <translation>Außerhalb des Feuerbereichs: In den %1bereich feuert nur der %1turm von %2.</translation>
    </message>
</context>
<context>
    <name>campaign</name>
    <message>
        <source>The result must give the fate of every ship in the battle.</source>
        <translation>Das Ergebnis muss den Verbleib jedes Schiffs im Gefecht nennen.</translation>
    </message>
    <message>
        <source>%1 cannot have been taken: these rules have no prizes.</source>
        <translation>%1 kann nicht genommen worden sein: Diese Regeln kennen keine Prisen.</translation>
    </message>
    <message>
        <source>%1 cannot have withdrawn: it does not move.</source>
        <translation>%1 ist unbeweglich und kann nicht abgezogen sein.</translation>
    </message>
    <message>
        <source>%1 had no leader aboard to lose.</source>
        <translation>%1 hatte keinen Kommandeur an Bord.</translation>
    </message>
    <message>
        <source>%1 cannot have fewer hits than the %2 that she began with.</source>
        <translation>%1 kann nicht weniger Treffer haben als zu Beginn (%2).</translation>
    </message>
    <message>
        <source>The kills of %1 do not add up: the enemy&apos;s losses come to %2.</source>
        <translation>%1: Die Abschüsse passen nicht zu den Verlusten des Gegners (%2).</translation>
    </message>
    <message>
        <source>A battle that was conceded has a winner.</source>
        <translation>Ein aufgegebenes Gefecht hat einen Sieger.</translation>
    </message>
    <message>
        <source>The installation was destroyed, so %1 won.</source>
        <translation>Die Anlage wurde zerstört, also heißt der Sieger %1.</translation>
    </message>
    <message>
        <source>The installation still stands, so %1 won.</source>
        <translation>Die Anlage steht noch, also heißt der Sieger %1.</translation>
    </message>
    <message>
        <source>Two freighters were lost, so %1 won.</source>
        <translation>Zwei Frachter gingen verloren, also heißt der Sieger %1.</translation>
    </message>
    <message>
        <source>It cannot be a draw: %1 lost every ship.</source>
        <translation>Es kann kein Unentschieden sein: Eine Seite (%1) hat alle Schiffe verloren.</translation>
    </message>
    <message>
        <source>%1 lost every ship, which is a major defeat.</source>
        <translation>%1: Alle Schiffe sind verloren, und das ist eine klare Niederlage.</translation>
    </message>
    <message>
        <source>%1 lost more points than the enemy, so it cannot have won a patrol.</source>
        <translation>%1: Wer mehr Punkte verloren hat als der Gegner, kann eine Patrouille nicht gewonnen haben.</translation>
    </message>
    <message>
        <source>%1 has no ship left on the table, so it cannot have won.</source>
        <translation>%1: Wer kein Schiff mehr auf dem Tisch hat, kann nicht gewonnen haben.</translation>
    </message>
    <message>
        <source>The war ends in a stalemate.</source>
        <translation>Der Krieg endet mit einem Patt.</translation>
    </message>
    <message>
        <source>Neither side can fight on, and the war has no winner.</source>
        <translation>Keine Seite kann weiterkämpfen, und der Krieg hat keinen Sieger.</translation>
    </message>
    <message>
        <source>%1 wins the war: the morale of %2 is broken.</source>
        <translation>%1 gewinnt den Krieg: Die Moral der Gegenseite (%2) ist gebrochen.</translation>
    </message>
    <message>
        <source>%1 wins the war: %2 has no ships left.</source>
        <translation>%1 gewinnt den Krieg: Die Gegenseite (%2) hat keine Schiffe mehr.</translation>
    </message>
    <message>
        <source>%1 wins the war, with the higher morale at the armistice.</source>
        <translation>%1 gewinnt den Krieg, mit der höheren Moral beim Waffenstillstand.</translation>
    </message>
    <message>
        <source>%1 wins the war, with more places at the armistice.</source>
        <translation>%1 gewinnt den Krieg, mit mehr Orten beim Waffenstillstand.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Überfall</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Konvoi</translation>
    </message>
    <message>
        <source>Invasion</source>
        <translation>Invasion</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Außenposten</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Werft</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Kolonie</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Spähposten</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>genommen</translation>
    </message>
    <message>
        <source>Repairs one resting ship a round for nothing.</source>
        <translation>Repariert je Runde kostenlos ein daheim gebliebenes Schiff.</translation>
    </message>
    <message>
        <source>Gives %1 supply a round.</source>
        <translation>Bringt %1 Nachschub je Runde.</translation>
    </message>
    <message>
        <source>Here and one route away: the better of two dice for the scan, and morale is saved on %1+.</source>
        <translation>Hier und eine Route weiter: der bessere von zwei Würfeln bei der Fernortung, und die Moral hält bei %1+.</translation>
    </message>
    <message>
        <source>Here and one route away: the first turn&apos;s initiative, if that is rolled for, and morale is saved on %1+.</source>
        <translation>Hier und eine Route weiter: die erste Initiative im Gefecht, falls darum gewürfelt wird, und die Moral hält bei %1+.</translation>
    </message>
    <message>
        <source>Counts as a place held, and opens the routes beyond it.</source>
        <translation>Zählt als gehaltener Ort und öffnet die Routen dahinter.</translation>
    </message>
    <message>
        <source>Patrol off %1</source>
        <translation>Patrouille vor %1</translation>
    </message>
    <message>
        <source>Raid on %1</source>
        <translation>Überfall auf %1</translation>
    </message>
    <message>
        <source>Convoy at %1</source>
        <translation>Konvoi bei %1</translation>
    </message>
    <message>
        <source>Invasion of %1</source>
        <translation>Invasion von %1</translation>
    </message>
    <message>
        <source>Keep the installation standing.</source>
        <translation>Bewahre die Anlage.</translation>
    </message>
    <message>
        <source>Destroy the installation, and get away.</source>
        <translation>Zerstöre die Anlage und entkomme.</translation>
    </message>
    <message>
        <source>See two of three freighters across.</source>
        <translation>Bringe zwei von drei Frachtern durch.</translation>
    </message>
    <message>
        <source>Catch two of three freighters.</source>
        <translation>Fange zwei von drei Frachtern ab.</translation>
    </message>
    <message>
        <source>Hold the middle of the table at the end.</source>
        <translation>Halte am Ende die Tischmitte.</translation>
    </message>
    <message>
        <source>Do more harm than you suffer.</source>
        <translation>Teile mehr aus, als du einsteckst.</translation>
    </message>
    <message>
        <source>%1 stays in use.</source>
        <translation>%1 bleibt in Betrieb.</translation>
    </message>
    <message>
        <source>%1 gives the enemy nothing for two rounds.</source>
        <translation>%1 bringt dem Gegner zwei Runden lang nichts.</translation>
    </message>
    <message>
        <source>You gain %1 supply.</source>
        <translation>Du erhältst %1 Nachschub.</translation>
    </message>
    <message>
        <source>You keep %1.</source>
        <translation>Du behältst %1.</translation>
    </message>
    <message>
        <source>You take %1, and gain a point of morale.</source>
        <translation>Du eroberst %1 und gewinnst einen Punkt Moral.</translation>
    </message>
    <message>
        <source>For two rounds you see the enemy&apos;s roster, and are warned as by a lookout.</source>
        <translation>Zwei Runden lang siehst du die Schiffsliste des Gegners und bist gewarnt wie durch einen Spähposten.</translation>
    </message>
    <message>
        <source>%1 gives you nothing for two rounds.</source>
        <translation>%1 bringt dir zwei Runden lang nichts.</translation>
    </message>
    <message>
        <source>The enemy gains %1 supply.</source>
        <translation>Der Gegner erhält %1 Nachschub.</translation>
    </message>
    <message>
        <source>The enemy takes %1, and gains a point of morale.</source>
        <translation>Der Gegner erobert %1 und gewinnt einen Punkt Moral.</translation>
    </message>
    <message>
        <source>The enemy keeps %1.</source>
        <translation>Der Gegner behält %1.</translation>
    </message>
    <message>
        <source>For two rounds the enemy sees your roster, and is warned as by a lookout.</source>
        <translation>Zwei Runden lang sieht der Gegner deine Schiffsliste und ist gewarnt wie durch einen Spähposten.</translation>
    </message>
    <message>
        <source>Declining is a minor defeat with no losses. The enemy wins what is at stake, and you lose a point of morale unless you roll %1+. All your ships stay at home.</source>
        <translation>Ablehnen ist eine knappe Niederlage ohne Verluste. Der Gegner gewinnt, was auf dem Spiel steht, und du verlierst einen Punkt Moral, wenn du nicht %1+ würfelst. Alle deine Schiffe bleiben daheim.</translation>
    </message>
    <message>
        <source>%1 controls the theatre, with a roll of %2 and morale %3. %4 rolled %5 with morale %6, contests it, and has the initiative.</source>
        <translation>%1 beherrscht den Schauplatz (Wurf %2, Moral %3). %4 (Wurf %5, Moral %6) macht ihn streitig und hat die Initiative.</translation>
    </message>
    <message>
        <source>%1 is to choose an operation.</source>
        <translation>%1 wählt eine Operation.</translation>
    </message>
    <message>
        <source>%1 is to choose a task force.</source>
        <translation>%1 wählt eine Kampfgruppe.</translation>
    </message>
    <message>
        <source>The battle at %1 is to be fought.</source>
        <translation>Das Gefecht bei %1 steht an.</translation>
    </message>
    <message>
        <source>%1 is to refit.</source>
        <translation>%1: Die Instandsetzung steht an.</translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed.</source>
        <translation>%1 (%2) wird zerstört.</translation>
    </message>
    <message>
        <source>%1 is taken, and joins the fleet of %2.</source>
        <translation>%1 wird genommen und fährt nun unter neuer Flagge: %2.</translation>
    </message>
    <message>
        <source>%1 rolls a %2, and the pursuit catches her.</source>
        <translation>%1 würfelt eine %2 und wird von den Verfolgern eingeholt.</translation>
    </message>
    <message>
        <source>%1 rolls a %2, and outruns the pursuit.</source>
        <translation>%1 würfelt eine %2 und entkommt den Verfolgern.</translation>
    </message>
    <message>
        <source>%1 comes home with %2 of her %3 hits taken.</source>
        <translation>%1 kehrt mit %2 von %3 Treffern heim.</translation>
    </message>
    <message>
        <source>At %1, %2 drew further ahead: morale stood at %3 to %4.</source>
        <translation>Bei %1 baute %2 die Führung aus: Die Moral stand %3 zu %4.</translation>
    </message>
    <message>
        <source>At %1, %2 struck the last blow: morale stood at %3 to %4.</source>
        <translation>Bei %1 führte %2 den letzten Schlag: Die Moral stand %3 zu %4.</translation>
    </message>
    <message>
        <source>At %1, %2 fought its way back: morale stood at %3 to %4.</source>
        <translation>Bei %1 kämpfte sich %2 zurück: Die Moral stand %3 zu %4.</translation>
    </message>
    <message>
        <source>At %1, %2 turned the war round: morale stood at %3 to %4.</source>
        <translation>Bei %1 wendete %2 das Blatt: Die Moral stand %3 zu %4.</translation>
    </message>
    <message>
        <source>At %1, %2 took the lead: morale stood at %3 to %4.</source>
        <translation>Bei %1 ging %2 in Führung: Die Moral stand %3 zu %4.</translation>
    </message>
    <message>
        <source>The battle at %1 is drawn.</source>
        <translation>Das Gefecht bei %1 endet unentschieden.</translation>
    </message>
    <message>
        <source>%1 declines battle at %2: a minor victory for %3.</source>
        <translation>%1 lehnt das Gefecht bei %2 ab. Knapper Sieg: %3.</translation>
    </message>
    <message>
        <source>%1 breaks off at %2: a major victory for %3.</source>
        <translation>%1 bricht das Gefecht bei %2 ab. Klarer Sieg: %3.</translation>
    </message>
    <message>
        <source>%1 wins a major victory at %2.</source>
        <translation>%1 erringt bei %2 einen klaren Sieg.</translation>
    </message>
    <message>
        <source>%1 wins a minor victory at %2.</source>
        <translation>%1 erringt bei %2 einen knappen Sieg.</translation>
    </message>
    <message>
        <source>%1 loses a point of morale for a major defeat.</source>
        <translation>%1 verliert durch die klare Niederlage einen Punkt Moral.</translation>
    </message>
    <message>
        <source>%1 rolls a %2 after a minor defeat, and loses a point of morale.</source>
        <translation>%1 würfelt nach der knappen Niederlage eine %2 und verliert einen Punkt Moral.</translation>
    </message>
    <message>
        <source>%1 rolls a %2 after a minor defeat, and keeps its morale.</source>
        <translation>%1 würfelt nach der knappen Niederlage eine %2, und die Moral hält.</translation>
    </message>
    <message>
        <source>%1 loses a point of morale, with over half its task force lost.</source>
        <translation>%1 verliert einen Punkt Moral, da über die Hälfte der Kampfgruppe verloren ist.</translation>
    </message>
    <message>
        <source>%1 gains a point of morale for its conquest.</source>
        <translation>%1 gewinnt durch die Eroberung einen Punkt Moral.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erobert %2.</translation>
    </message>
    <message>
        <source>%1 is wrecked, and gives nothing for two rounds.</source>
        <translation>%1 ist verwüstet und bringt zwei Runden lang nichts.</translation>
    </message>
    <message>
        <source>For two rounds %1 sees the enemy&apos;s roster, and is warned as by a lookout.</source>
        <translation>%1 sieht zwei Runden lang die Schiffsliste des Gegners und ist gewarnt wie durch einen Spähposten.</translation>
    </message>
    <message>
        <source>%1 gains %2 supply from the convoy.</source>
        <translation>%1 erhält %2 Nachschub aus dem Konvoi.</translation>
    </message>
    <message>
        <source>%1 is now a veteran.</source>
        <translation>%1 ist jetzt Veteran.</translation>
    </message>
    <message>
        <source>%1 is now seasoned.</source>
        <translation>%1 ist jetzt erprobt.</translation>
    </message>
    <message>
        <source>%1 is lost aboard %2.</source>
        <translation>%1 fällt an Bord von %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 supply from home.</source>
        <translation>%1 erhält %2 Nachschub aus der Heimat.</translation>
    </message>
    <message>
        <source>%1 gets %2 supply from %3.</source>
        <translation>%1 erhält %2 Nachschub von %3.</translation>
    </message>
    <message>
        <source>%1 has the lower morale and is nearer home: %2 more supply.</source>
        <translation>%1 hat die niedrigere Moral und die kürzeren Wege: %2 Nachschub mehr.</translation>
    </message>
    <message>
        <source>The yard at %1 repairs %2.</source>
        <translation>Die Werft bei %1 repariert %2.</translation>
    </message>
    <message>
        <source>%1 is repaired for %2 supply.</source>
        <translation>%1 wird für %2 Nachschub repariert.</translation>
    </message>
    <message>
        <source>%1 (%2) is built for %3 supply.</source>
        <translation>%1 (%2) wird für %3 Nachschub gebaut.</translation>
    </message>
    <message>
        <source>Taken from the enemy.</source>
        <translation>Vom Gegner erbeutet.</translation>
    </message>
    <message>
        <source>%1 at %2: a draw.</source>
        <translation>%1 bei %2: unentschieden.</translation>
    </message>
    <message>
        <source>%1 at %2: a victory.</source>
        <translation>%1 bei %2: Sieg.</translation>
    </message>
    <message>
        <source>%1 at %2: a defeat.</source>
        <translation>%1 bei %2: Niederlage.</translation>
    </message>
    <message>
        <source>It is a minor defeat: you lose a point of morale, unless you roll %1+.</source>
        <translation>Das ist eine knappe Niederlage: Du verlierst einen Punkt Moral, wenn du nicht %1+ würfelst.</translation>
    </message>
    <message>
        <source>It is a major defeat: you lose a point of morale.</source>
        <translation>Das ist eine klare Niederlage: Du verlierst einen Punkt Moral.</translation>
    </message>
    <message>
        <source>It is a major defeat: you lose your last point of morale, and the war.</source>
        <translation>Das ist eine klare Niederlage: Du verlierst deinen letzten Punkt Moral und den Krieg.</translation>
    </message>
    <message>
        <source>You have lost %1 of your %2 points. Losing over half would cost another point of morale.</source>
        <translation>Du hast %1 deiner %2 Punkte verloren. Über die Hälfte zu verlieren, würde einen weiteren Punkt Moral kosten.</translation>
    </message>
    <message>
        <source>Ships that are sure to come home: %1.</source>
        <translation>Schiffe, die sicher heimkehren: %1.</translation>
    </message>
    <message>
        <source>%1 is crippled and within range. She must roll %2+ to get away.</source>
        <translation>%1 ist angeschlagen und in Reichweite und muss %2+ würfeln, um zu entkommen.</translation>
    </message>
    <message>
        <source>The chance that the pursuit takes you over half is %1.</source>
        <translation>Das Risiko, dass die Verfolgung deine Verluste über die Hälfte treibt, beträgt %1.</translation>
    </message>
    <message>
        <source>%1 comes home as she is, and fights no more in this battle.</source>
        <translation>%1 kehrt im jetzigen Zustand heim und kämpft in diesem Gefecht nicht mehr.</translation>
    </message>
    <message>
        <source>That ends the battle.</source>
        <translation>Damit endet das Gefecht.</translation>
    </message>
    <message>
        <source>That ends the battle, and you win it.</source>
        <translation>Damit endet das Gefecht, und du gewinnst es.</translation>
    </message>
    <message>
        <source>That ends the battle in a draw.</source>
        <translation>Damit endet das Gefecht unentschieden.</translation>
    </message>
    <message>
        <source>That is not the decision that is due.</source>
        <translation>Diese Entscheidung steht jetzt nicht an.</translation>
    </message>
    <message>
        <source>That ship is not on the roster of %1.</source>
        <translation>%1: Dieses Schiff steht nicht auf der Schiffsliste.</translation>
    </message>
    <message>
        <source>%1 has been lost.</source>
        <translation>%1 ist verloren gegangen.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 ist zweimal genannt.</translation>
    </message>
    <message>
        <source>That operation is not on offer.</source>
        <translation>Diese Operation steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>A task force needs at least one ship.</source>
        <translation>Eine Kampfgruppe braucht mindestens ein Schiff.</translation>
    </message>
    <message>
        <source>The task force costs %1 points, which is %2 over the mission&apos;s %3.</source>
        <translation>Die Kampfgruppe kostet %1 Punkte, %2 mehr als die %3 dieses Auftrags.</translation>
    </message>
    <message>
        <source>The task force has %1 ships, and this mission allows %2.</source>
        <translation>Die Kampfgruppe hat %1 Schiffe, und dieser Auftrag erlaubt %2.</translation>
    </message>
    <message>
        <source>The side that chose the operation cannot decline it.</source>
        <translation>Wer die Operation gewählt hat, kann sie nicht ablehnen.</translation>
    </message>
    <message>
        <source>The yards of %1 do not build that class.</source>
        <translation>%1: Die Werften bauen diese Klasse nicht.</translation>
    </message>
    <message>
        <source>At most %1 ships can be built in a round.</source>
        <translation>Je Runde lassen sich höchstens %1 Schiffe bauen.</translation>
    </message>
    <message>
        <source>A roster has room for %1 ships.</source>
        <translation>Eine Schiffsliste hat Platz für %1 Schiffe.</translation>
    </message>
    <message>
        <source>%1 needs no repairs.</source>
        <translation>%1 braucht keine Reparatur.</translation>
    </message>
    <message>
        <source>%1 sailed in this round. Only ships that stayed at home are repaired.</source>
        <translation>%1 war in dieser Runde im Einsatz. Repariert werden nur Schiffe, die daheim geblieben sind.</translation>
    </message>
    <message>
        <source>That costs %1 supply, and there is only %2.</source>
        <translation>Das kostet %1 Nachschub, und der Vorrat beträgt nur %2.</translation>
    </message>
    <message>
        <source>The war is over.</source>
        <translation>Der Krieg ist vorbei.</translation>
    </message>
    <message>
        <source>No battle is waiting for its result.</source>
        <translation>Kein Gefecht wartet auf sein Ergebnis.</translation>
    </message>
    <message>
        <source>It is a minor defeat: unless you roll %1+, you lose your last point of morale, and the war.</source>
        <translation>Das ist eine knappe Niederlage: Würfelst du keine %1+, verlierst du deinen letzten Punkt Moral und den Krieg.</translation>
    </message>
    <message>
        <source>%1 breaks off at %2: a minor victory for %3.</source>
        <translation>%1 bricht das Gefecht bei %2 ab. Knapper Sieg: %3.</translation>
    </message>
    <message>
        <source>Your losses cost you your last point of morale, and the war.</source>
        <translation>Deine Verluste kosten dich deinen letzten Punkt Moral und den Krieg.</translation>
    </message>
    <message>
        <source>%1 gains a point of morale, since the enemy lost two thirds of his task force.</source>
        <translation>%1 gewinnt einen Punkt Moral, da der Feind zwei Drittel seiner Kampfgruppe verloren hat.</translation>
    </message>
    <message>
        <source>%1 conceded with ships to bring home, which is a minor defeat.</source>
        <translation>%1 hat aufgegeben und bringt noch Schiffe heim. Das ist eine knappe Niederlage.</translation>
    </message>
    <message>
        <source>%1 gains two points of morale, since the enemy lost his whole task force.</source>
        <translation>%1 gewinnt zwei Punkte Moral, weil der Gegner seine ganze Kampfgruppe verloren hat.</translation>
    </message>
    <message>
        <source>You have lost %1 of your %2 points. That is over half, and costs a point of morale unless you win.</source>
        <translation>Du hast %1 deiner %2 Punkte verloren. Das ist über die Hälfte und kostet einen Punkt Moral, wenn du nicht gewinnst.</translation>
    </message>
    <message>
        <source>A loss of two thirds also gives the enemy a point of morale, and of every ship two.</source>
        <translation>Ein Verlust von zwei Dritteln gibt dem Gegner außerdem einen Punkt Moral, der Verlust aller Schiffe zwei.</translation>
    </message>
    <message>
        <source>A side may concede at any of its decisions. That is a minor defeat, and so is leaving by the edges with the whole task force.</source>
        <translation>Eine Seite darf bei jeder ihrer Entscheidungen aufgeben. Das ist eine knappe Niederlage, ebenso wie der Abzug der ganzen Kampfgruppe über die Ränder.</translation>
    </message>
    <message>
        <source>After a concession, each of that side&apos;s ships that has half her hits or more, and is within range of an enemy&apos;s guns, rolls a D6. She is taken unless she rolls %1+.</source>
        <translation>Nach einer Aufgabe wirft jedes Schiff dieser Seite einen W6, das mindestens die Hälfte seiner Treffer erlitten hat und in Reichweite feindlicher Geschütze liegt. Es wird genommen, wenn es nicht %1+ würfelt.</translation>
    </message>
    <message>
        <source>After a concession, each of that side&apos;s ships that has half her hits or more, and is within range of an enemy&apos;s guns, rolls a D6. She is lost unless she rolls %1+.</source>
        <translation>Nach einer Aufgabe wirft jedes Schiff dieser Seite einen W6, das mindestens die Hälfte seiner Treffer erlitten hat und in Reichweite feindlicher Geschütze liegt. Es geht verloren, wenn es nicht %1+ würfelt.</translation>
    </message>
    <message>
        <source>Raiders who have destroyed their target roll likewise.</source>
        <translation>Angreifer, die bei einem Überfall ihr Ziel zerstört haben, würfeln ebenso.</translation>
    </message>
    <message>
        <source>%1 has morale %2. A major defeat costs a point, and a minor one unless the program rolls %3+. Losing over %4 points without winning costs another.</source>
        <translation>%1 hat Moral %2. Eine klare Niederlage kostet einen Punkt, eine knappe ebenfalls, wenn das Programm nicht %3+ würfelt. Wer über %4 Punkte verliert, ohne zu gewinnen, verliert einen weiteren.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Picket %1</source>
        <translation>Vorposten %1</translation>
    </message>
    <message>
        <source>Order 1 ship in the sector</source>
        <translation>Befehl an 1 Schiff im Sektor</translation>
    </message>
    <message>
        <source>Probe %1</source>
        <translation>Vorstoß %1</translation>
    </message>
    <message>
        <source>Order 2 ships in the sector</source>
        <translation>Befehl an 2 Schiffe im Sektor</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>Order 3 ships in the sector</source>
        <translation>Befehl an 3 Schiffe im Sektor</translation>
    </message>
    <message>
        <source>All Out %1</source>
        <translation>Sturm %1</translation>
    </message>
    <message>
        <source>Order a ship in the sector for each card in hand</source>
        <translation>Je Handkarte Befehl an ein Schiff im Sektor</translation>
    </message>
    <message>
        <source>General Advance</source>
        <translation>Breite Front</translation>
    </message>
    <message>
        <source>Order 1 left, 2 centre, 1 right</source>
        <translation>Befehl an 1 links, 2 Mitte, 1 rechts</translation>
    </message>
    <message>
        <source>Flank Speed</source>
        <translation>Volle Kraft</translation>
    </message>
    <message>
        <source>Every ship in one sector moves and fires, or moves twice</source>
        <translation>Jedes Schiff eines Sektors fährt und feuert oder fährt zweimal</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Every ship with a leader acts, at +1 attack die</source>
        <translation>Jedes Schiff mit Kommandeur handelt, +1 Angriffswürfel</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <translation>Gegenangriff</translation>
    </message>
    <message>
        <source>Repeat the enemy&apos;s last card</source>
        <translation>Wiederhole die letzte Karte des Gegners</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Every ship acts</source>
        <translation>Alle Schiffe handeln</translation>
    </message>
    <message>
        <source>Command phase</source>
        <translation>Kommandophase</translation>
    </message>
    <message>
        <source>A Probe may march a whole sector</source>
        <translation>Vorstoß als Sammelmarsch erlaubt</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Dauerbefehle</translation>
    </message>
    <message>
        <source>Two sector cards at once</source>
        <translation>Zwei Sektorkarten zugleich</translation>
    </message>
    <message>
        <source>Only a standing order can be cancelled, and only before a card is played.</source>
        <translation>Nur ein Dauerbefehl lässt sich aufheben, und nur bevor eine Karte gespielt wird.</translation>
    </message>
    <message>
        <source>%1 must first play a card, or discard one that orders nobody.</source>
        <translation>%1: Spiele zuerst eine Karte oder wirf eine ab, die niemanden befehligt.</translation>
    </message>
    <message>
        <source>%1 is in the sector %2, where the card has no order to give.</source>
        <translation>%1 steht im Sektor %2, wo die Karte keinen Befehl zu vergeben hat.</translation>
    </message>
    <message>
        <source>No further card may be played in this bound.</source>
        <translation>In diesem Zug darf keine weitere Karte gespielt werden.</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Diese Karte hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>A second card must be a sector card that orders someone.</source>
        <translation>Eine zweite Karte muss eine Sektorkarte sein, die jemanden befehligt.</translation>
    </message>
    <message>
        <source>Only a card that orders nobody may be discarded.</source>
        <translation>Abwerfen darfst du nur eine Karte, die niemanden befehligt.</translation>
    </message>
    <message>
        <source>A mass march needs a Probe, and the option that allows it.</source>
        <translation>Ein Sammelmarsch braucht einen Vorstoß und die Option, die ihn erlaubt.</translation>
    </message>
    <message>
        <source>Flank Speed, and no other card, is played on a sector of your choice: left, centre or right.</source>
        <translation>Nur „Volle Kraft“ wird auf einen Sektor deiner Wahl gespielt: links, Mitte oder rechts.</translation>
    </message>
    <message>
        <source>Played so, that card would order nobody.</source>
        <translation>So gespielt, würde die Karte niemanden befehligen.</translation>
    </message>
    <message>
        <source>A standing order needs its option, a sector card with all its orders given, and no other standing.</source>
        <translation>Ein Dauerbefehl braucht seine Option und eine Sektorkarte, deren Befehle alle verteilt sind; kein anderer darf gelten.</translation>
    </message>
    <message>
        <source>The objective must lie in the card&apos;s sector, ahead of its ships.</source>
        <translation>Der Zielpunkt muss im Sektor der Karte liegen, vor ihren Schiffen.</translation>
    </message>
    <message>
        <source>play a card</source>
        <translation>spiele eine Karte</translation>
    </message>
    <message>
        <source>choose a ship in a lit sector to order</source>
        <translation>befehlige ein Schiff in einem hellen Sektor</translation>
    </message>
    <message>
        <source>place an objective for a standing order, or go on</source>
        <translation>setze den Zielpunkt eines Dauerbefehls oder fahre fort</translation>
    </message>
    <message>
        <source>play a second sector card, or go on</source>
        <translation>spiele eine zweite Sektorkarte oder fahre fort</translation>
    </message>
    <message>
        <source>Play on the %1</source>
        <translation>Sektor %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>Ships in its reach: %1</source>
        <translation>Erreichbare Schiffe: %1</translation>
    </message>
    <message>
        <source>Mass march</source>
        <translation>Sammelmarsch</translation>
    </message>
    <message>
        <source>Ships that move, without firing: %1</source>
        <translation>Schiffe, die fahren, ohne zu feuern: %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>It orders nobody; draw another</source>
        <translation>Sie befehligt niemanden; ziehe eine neue</translation>
    </message>
    <message>
        <source>Set the objective</source>
        <translation>Zielpunkt setzen</translation>
    </message>
    <message>
        <source>These ships are ordered every turn while they hold or close on it</source>
        <translation>Diese Schiffe haben jede Runde Befehl, solange sie sich nicht davon entfernen</translation>
    </message>
    <message>
        <source>Cancel standing order</source>
        <translation>Dauerbefehl aufheben</translation>
    </message>
    <message>
        <source>Its ships need a card again</source>
        <translation>Seine Schiffe brauchen wieder eine Karte</translation>
    </message>
    <message>
        <source>Orders left, %1: %2</source>
        <translation>Übrige Befehle, %1: %2</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Every unit may fire again</source>
        <translation>Jede Einheit darf wieder feuern</translation>
    </message>
    <message>
        <source>This ship acts</source>
        <translation>Dieses Schiff handelt</translation>
    </message>
    <message>
        <source>Leader aboard %1</source>
        <translation>Kommandeur auf %1</translation>
    </message>
    <message>
        <source>His ships within command radius act</source>
        <translation>Seine Schiffe im Kommandoradius handeln</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>Batterien</translation>
    </message>
    <message>
        <source>Every base and missile ship may fire</source>
        <translation>Stützpunkte und Raketenschiffe dürfen feuern</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Befehl an %1</translation>
    </message>
    <message>
        <source>Order %1, to move only</source>
        <translation>Befehl an %1, nur zum Bewegen</translation>
    </message>
    <message>
        <source>Order %1, with an extra move</source>
        <translation>Befehl an %1, mit einer Bewegung mehr</translation>
    </message>
    <message>
        <source>Order %1, at +1 attack die</source>
        <translation>Befehl an %1, +1 Angriffswürfel</translation>
    </message>
    <message>
        <source>Fewest cards in a hand</source>
        <translation>Mindestzahl Handkarten</translation>
    </message>
    <message>
        <source>Ships for each card in hand</source>
        <translation>Schiffe je Handkarte</translation>
    </message>
    <message>
        <source>First card: command phase. Any other: every ship acts</source>
        <translation>Erste Karte: Kommandophase. Jede weitere: Alle Schiffe handeln</translation>
    </message>
    <message>
        <source>the deck has no Probe</source>
        <translation>der Stapel enthält keinen Vorstoß</translation>
    </message>
    <message>
        <source>Orders left, in any sector: %1</source>
        <translation>Übrige Befehle, Sektor beliebig: %1</translation>
    </message>
    <message>
        <source>The deck of sector cards</source>
        <translation>Der Stapel der Sektorkarten</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Ships on the left</source>
        <translation>Schiffe links</translation>
    </message>
    <message>
        <source>Ships in the centre</source>
        <translation>Schiffe in der Mitte</translation>
    </message>
    <message>
        <source>Ships on the right</source>
        <translation>Schiffe rechts</translation>
    </message>
    <message>
        <source>Ships in any sector</source>
        <translation>Schiffe in beliebigem Sektor</translation>
    </message>
    <message>
        <source>Gives each ship</source>
        <translation>Gibt jedem Schiff</translation>
    </message>
    <message>
        <source>a move and a shot</source>
        <translation>Bewegung und Schuss</translation>
    </message>
    <message>
        <source>a move only</source>
        <translation>nur eine Bewegung</translation>
    </message>
    <message>
        <source>an extra move</source>
        <translation>eine Bewegung mehr</translation>
    </message>
    <message>
        <source>an extra attack die</source>
        <translation>einen Angriffswürfel mehr</translation>
    </message>
</context>
<context>
    <name>companion</name>
    <message>
        <source>The table companion is waiting for you.</source>
        <translation>Der Tischbegleiter wartet auf dich.</translation>
    </message>
</context>
<context>
    <name>damage</name>
    <message>
        <source>%1 cannot be afloat with %2 hits: the most is %3.</source>
        <translation>%1 kann mit %2 Treffern nicht mehr schwimmen: Das Höchste ist %3.</translation>
    </message>
    <message>
        <source>%1 has lost something that these rules do not have.</source>
        <translation>%1 hat etwas verloren, das es in diesen Regeln nicht gibt.</translation>
    </message>
    <message>
        <source>%1 cannot have lost %2 of “%3”: the most is %4.</source>
        <translation>%1 kann bei „%3“ nicht %2 verloren haben: Das Höchste ist %4.</translation>
    </message>
    <message>
        <source>%1: %2 lost</source>
        <translation>%1: %2 verloren</translation>
    </message>
</context>
<context>
    <name>debrief</name>
    <message>
        <source>this battle cannot be debriefed, because its orders and dice do not lead to its position; it was edited, or played under other rules</source>
        <translation>zu diesem Gefecht gibt es keine Manöverkritik, weil seine Befehle und Würfe nicht zu seiner Stellung führen; es wurde bearbeitet oder nach anderen Regeln gespielt</translation>
    </message>
</context>
<context>
    <name>drift</name>
    <message>
        <source>%1 has weapons left for another target</source>
        <translation>%1 hat noch Waffen für ein weiteres Ziel</translation>
    </message>
    <message>
        <source>%1 may fire</source>
        <translation>%1 darf feuern</translation>
    </message>
    <message>
        <source>%1 may fire, and has manoeuvre %2</source>
        <translation>%1 darf feuern und hat Manöver %2</translation>
    </message>
    <message>
        <source>%1 has manoeuvre %2</source>
        <translation>%1 hat Manöver %2</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%1 von %2 Punkten</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>%1, %2 to do damage</source>
        <translation>%1, Schaden zu %2</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Re-roll one miss</source>
        <translation>Einen Fehlwurf wiederholen</translation>
    </message>
    <message>
        <source>Launch fighters</source>
        <translation>Jäger starten</translation>
    </message>
    <message>
        <source>Launch missiles</source>
        <translation>Raketen starten</translation>
    </message>
    <message>
        <source>%1 left, up to %2 at a time</source>
        <translation>Noch %1, bis zu %2 auf einmal</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Leave the battle</source>
        <translation>Das Gefecht verlassen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Nicht feuern</translation>
    </message>
    <message>
        <source>Drift on</source>
        <translation>Weiterdriften</translation>
    </message>
    <message>
        <source>She will be lost</source>
        <translation>Das Schiff geht verloren</translation>
    </message>
    <message>
        <source>Keep this velocity</source>
        <translation>Diese Fahrt beibehalten</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>fore %1, port %2, stbd %3, aft %4</source>
        <translation>Bug %1, Bb %2, Stb %3, Heck %4</translation>
    </message>
    <message>
        <source>%1 × %2 · %3 · %4</source>
        <translation>%1 × %2 · %3 · %4</translation>
    </message>
    <message>
        <source>velocity %1</source>
        <translation>Fahrt %1</translation>
    </message>
    <message>
        <source>will be lost on her next drift</source>
        <translation>geht bei der nächsten Drift verloren</translation>
    </message>
    <message>
        <source>Aiming takes a spare action, before the one that fires.</source>
        <translation>Zielen kostet eine übrige Aktion, vor der zum Feuern.</translation>
    </message>
    <message>
        <source>%1 has no fire left in this activation.</source>
        <translation>%1 kann in dieser Aktivierung nicht mehr feuern.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, launch, aim, withdraw, or be done.</source>
        <translation>%1 ist aktiv: bewegen, feuern, starten, zielen, zurückziehen oder beenden.</translation>
    </message>
    <message>
        <source>This move may not end next to an enemy.</source>
        <translation>Diese Bewegung darf nicht neben einem Gegner enden.</translation>
    </message>
    <message>
        <source>A ship fires only at an enemy that is on the table.</source>
        <translation>Ein Schiff feuert nur auf einen Gegner, der auf dem Tisch ist.</translation>
    </message>
    <message>
        <source>Ships that share a place cannot fire at each other.</source>
        <translation>Schiffe am selben Ort können nicht aufeinander feuern.</translation>
    </message>
    <message>
        <source>%1 has no guns left to fire.</source>
        <translation>%1 hat kein feuerbereites Geschütz mehr.</translation>
    </message>
    <message>
        <source>Only light guns fire at missiles and fighters, and %1 has none left to fire.</source>
        <translation>Nur leichte Geschütze feuern auf Raketen und Jäger, und %1 hat keines mehr feuerbereit.</translation>
    </message>
    <message>
        <source>Out of arc: the target is in the %1 arc, where %2 has no guns to fire at it.</source>
        <translation>Außerhalb des Feuerbereichs: Das Ziel liegt im %1bereich, wo %2 kein Geschütz dafür hat.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3 that way.</source>
        <translation>Außer Reichweite: Das Ziel ist %1 entfernt, und %2 feuert in diese Richtung %3 weit.</translation>
    </message>
    <message>
        <source>The target&apos;s profile is too low to be hit from here.</source>
        <translation>Das Profil des Ziels ist zu klein, um es von hier zu treffen.</translation>
    </message>
    <message>
        <source>%1: %2 for %3 or under, damage %4</source>
        <translation>%1: %2, Treffer bis %3, Schaden %4</translation>
    </message>
    <message>
        <source>Her %1 shield takes %2 off each hit</source>
        <translation>Der %1schild zieht von jedem Treffer %2 ab</translation>
    </message>
    <message>
        <source>Misses to re-roll: %1</source>
        <translation>Wiederholbare Fehlwürfe: %1</translation>
    </message>
    <message>
        <source>%1 will drift into %2 next turn, and be lost.</source>
        <translation>%1 driftet nächste Runde in ein Hindernis (%2) und geht verloren.</translation>
    </message>
    <message>
        <source>%1 will hit %2 in two turns, unless she manoeuvres next turn.</source>
        <translation>%1 prallt in zwei Runden auf ein Hindernis (%2), wenn nächste Runde kein Manöver folgt.</translation>
    </message>
    <message>
        <source>%1 will drift off the table next turn.</source>
        <translation>%1 driftet nächste Runde vom Tisch.</translation>
    </message>
    <message>
        <source>%1 will leave the table in two turns, unless she manoeuvres next turn.</source>
        <translation>%1 verlässt in zwei Runden den Tisch, wenn nächste Runde kein Manöver folgt.</translation>
    </message>
    <message>
        <source>%1 has no missiles or fighters left.</source>
        <translation>%1 hat keine Raketen oder Jäger mehr.</translation>
    </message>
    <message>
        <source>Missiles and fighters are sent only at an enemy ship that is on the table.</source>
        <translation>Raketen und Jäger starten nur gegen ein gegnerisches Schiff auf dem Tisch.</translation>
    </message>
    <message>
        <source>Out of range: %1 is %2 away, and %3 launches within %4.</source>
        <translation>Außer Reichweite: %1 ist %2 entfernt, und die Startreichweite von %3 beträgt %4.</translation>
    </message>
    <message>
        <source>Drift fleets</source>
        <translation>Driftflotten</translation>
    </message>
    <message>
        <source>Drift marker</source>
        <translation>Driftmarker</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terraner</translation>
    </message>
    <message>
        <source>Avarian</source>
        <translation>Avarier</translation>
    </message>
    <message>
        <source>Entomalian</source>
        <translation>Entomalier</translation>
    </message>
    <message>
        <source>Carnivoran</source>
        <translation>Carnivoraner</translation>
    </message>
    <message>
        <source>Aquarian</source>
        <translation>Aquarier</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Fore shield</source>
        <translation>Bugschild</translation>
    </message>
    <message>
        <source>Starboard shield</source>
        <translation>Steuerbordschild</translation>
    </message>
    <message>
        <source>Aft shield</source>
        <translation>Heckschild</translation>
    </message>
    <message>
        <source>Port shield</source>
        <translation>Backbordschild</translation>
    </message>
    <message>
        <source>Main guns</source>
        <translation>Hauptgeschütze</translation>
    </message>
    <message>
        <source>Main guns&apos; arcs</source>
        <translation>Haupt: Bereiche</translation>
    </message>
    <message>
        <source>Main guns&apos; range</source>
        <translation>Haupt: Reichweite</translation>
    </message>
    <message>
        <source>Main guns&apos; damage</source>
        <translation>Haupt: Schaden</translation>
    </message>
    <message>
        <source>Second guns</source>
        <translation>Mittelgeschütze</translation>
    </message>
    <message>
        <source>Second guns&apos; arcs</source>
        <translation>Mittel: Bereiche</translation>
    </message>
    <message>
        <source>Second guns&apos; range</source>
        <translation>Mittel: Reichweite</translation>
    </message>
    <message>
        <source>Second guns&apos; damage</source>
        <translation>Mittel: Schaden</translation>
    </message>
    <message>
        <source>Light guns</source>
        <translation>Leichte Geschütze</translation>
    </message>
    <message>
        <source>Light guns&apos; arcs</source>
        <translation>Leicht: Bereiche</translation>
    </message>
    <message>
        <source>Light guns&apos; range</source>
        <translation>Leicht: Reichweite</translation>
    </message>
    <message>
        <source>Light guns&apos; damage</source>
        <translation>Leicht: Schaden</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Fighter flights</source>
        <translation>Jägerstaffeln</translation>
    </message>
    <message>
        <source>Launched at a time</source>
        <translation>Je Start</translation>
    </message>
    <message>
        <source>Planets have gravity</source>
        <translation>Planeten haben Schwerkraft</translation>
    </message>
    <message>
        <source>That manoeuvre leaves the table.</source>
        <translation>Dieses Manöver führt vom Tisch.</translation>
    </message>
    <message>
        <source>That manoeuvre runs into something impassable.</source>
        <translation>Dieses Manöver führt in etwas Unpassierbares.</translation>
    </message>
    <message>
        <source>To keep its velocity, a ship is simply done.</source>
        <translation>Um seine Fahrt beizubehalten, ist ein Schiff einfach fertig.</translation>
    </message>
    <message>
        <source>On hexes a ship goes whole hexes.</source>
        <translation>Auf Hexfeldern fährt ein Schiff ganze Hexfelder.</translation>
    </message>
    <message>
        <source>That costs %1 manoeuvre, at one for each %2 ahead and each 60° turned, and %3 has %4.</source>
        <translation>Das kostet %1 Manöver (je einen Punkt für %2 voraus und für 60° Drehung), und %3 hat %4.</translation>
    </message>
    <message>
        <source>Every ship drifts as each turn begins, before anything else. Its velocity is the step from its drift marker to it: move the marker onto the ship, and the ship on by the same step, keeping its heading. That pays any move it owes.</source>
        <translation>Jedes Schiff driftet zu Rundenbeginn, vor allem anderen. Seine Geschwindigkeit ist der Schritt vom Driftmarker zum Schiff: Lege den Marker auf das Schiff und versetze es um denselben Schritt, bei gleichem Kurs. Das gilt als geschuldete Bewegung.</translation>
    </message>
    <message>
        <source>A drift that crosses terrain that cannot be entered destroys the ship, and one that leaves the table withdraws it. Dangerous terrain is rolled for as on any move.</source>
        <translation>Eine Drift durch unpassierbares Gelände zerstört das Schiff; eine, die den Tisch verlässt, zieht es ab. Für gefährliches Gelände wird wie sonst gewürfelt.</translation>
    </message>
    <message>
        <source>Manoeuvre is the ship&apos;s move, once an activation. Each Manoeuvre point buys %1 ahead or a turn of 60°, in any order, in at most three straight legs or turns on the spot. The marker stays put, so going ahead changes the velocity and turning does not.</source>
        <translation>Das Manöver ist die Bewegung des Schiffs, einmal pro Aktivierung. Jeder Manöverpunkt kauft %1 voraus oder eine Drehung um 60°, in beliebiger Folge, in höchstens drei geraden Strecken oder Drehungen auf der Stelle. Der Marker bleibt liegen: Fahrt voraus ändert die Geschwindigkeit, Drehen nicht.</translation>
    </message>
    <message>
        <source>Ships may share a place, but cannot fire at each other while they do.</source>
        <translation>Schiffe dürfen sich einen Platz teilen, können dann aber nicht aufeinander feuern.</translation>
    </message>
    <message>
        <source>Total a manoeuvre&apos;s runs and its turns, and round each up to whole points.</source>
        <translation>Summiere Strecken und Drehungen eines Manövers und runde beides auf ganze Punkte auf.</translation>
    </message>
    <message>
        <source>Gravity: each hex next to a planet that a ship drifts through or into shifts its next drift one hex toward the planet; move its marker one hex the opposite way. Of two directions toward the planet, take the one more against the drift.</source>
        <translation>Schwerkraft: Jedes Feld neben einem Planeten, durch oder in das ein Schiff driftet, verschiebt seine nächste Drift um ein Feld zum Planeten; versetze den Marker ein Feld entgegengesetzt. Von zwei Richtungen zum Planeten gilt die stärker gegen die Drift.</translation>
    </message>
    <message>
        <source>Gravity: a drift that passes within %1 of a planet&apos;s surface shifts the next one %1 toward its centre, as seen from where the drift ends; move the marker that far the opposite way.</source>
        <translation>Schwerkraft: Eine Drift, die bis auf %1 an eine Planetenoberfläche kommt, verschiebt die nächste um %1 zu dessen Mitte, vom Ende der Drift aus gesehen; versetze den Marker ebenso weit entgegengesetzt.</translation>
    </message>
    <message>
        <source>Guns written “3 × damage 4”, or “3 × 4”, are three guns, each of which does 4 damage with a hit. Their range and arcs follow.</source>
        <translation>„3 × Schaden 4“ oder „3 × 4“ sind drei Geschütze, die mit einem Treffer je 4 Schaden machen. Es folgen Reichweite und Feuerbereiche.</translation>
    </message>
    <message>
        <source>One action pays for all of a ship&apos;s weapons. Name a target in sight, and every gun that reaches and bears on it and has not yet fired does so. The ship may then name others, and launch.</source>
        <translation>Eine Aktion bezahlt alle Waffen eines Schiffs. Nenne ein sichtbares Ziel; jedes Geschütz, das es erreicht, im Bereich hat und noch nicht gefeuert hat, feuert. Danach darf das Schiff weitere nennen und starten.</translation>
    </message>
    <message>
        <source>Hits land light guns first, then second, then main. Take the shield that faces the firer off each hit&apos;s damage, and cross the rest off the hull. A hit that the shield stops completely lowers that shield by 1 until the turn ends.</source>
        <translation>Erst wirken leichte Geschütze, dann mittlere, dann Hauptgeschütze. Ziehe den dem Schützen zugewandten Schild vom Schaden jedes Treffers ab und streiche den Rest am Rumpf. Ein ganz aufgehaltener Treffer senkt diesen Schild bis Rundenende um 1.</translation>
    </message>
    <message>
        <source>A spare action aims, and re-rolls one miss. So does each extra attack die, from a leader or a card.</source>
        <translation>Eine übrige Aktion zielt und wiederholt einen Fehlschuss. Ebenso jeder zusätzliche Angriffswürfel von Kommandeur oder Karte.</translation>
    </message>
    <message>
        <source>When a third of the hull is gone, and again at two thirds, lose a system on a D10: 1-2 a main gun, 3 a second gun, 4 a light gun, 5-6 a sensor, 7-8 one off every shield, 9-10 a Manoeuvre point, but never the last. If there is none to lose, take the next in this list, going round.</source>
        <translation>Ist ein Drittel des Rumpfs verloren, und erneut bei zwei Dritteln, fällt per W10 ein System aus: 1-2 ein Hauptgeschütz, 3 ein mittleres, 4 ein leichtes, 5-6 ein Sensor, 7-8 jeder Schild um eins, 9-10 ein Manöverpunkt, nie der letzte. Gibt es keines, nimm reihum das nächste der Liste.</translation>
    </message>
    <message>
        <source>For push-back, a 1 on a D10 stands for the 6. Move the drift marker with the ship.</source>
        <translation>Beim Zurückdrängen steht eine 1 auf dem W10 für die 6. Versetze den Driftmarker mit dem Schiff.</translation>
    </message>
    <message>
        <source>Launch once an activation, at one enemy ship, with no need of arc or sight. As many missiles as the card launches at a time go if it is within %1, and as many flights of fighters if within %2. They start on the launching ship.</source>
        <translation>Starte einmal pro Aktivierung gegen ein feindliches Schiff, ohne Feuerbereich oder Sicht. Bis %1 gehen so viele Raketen ab, wie die Karte auf einmal erlaubt, bis %2 ebenso viele Jägerstaffeln. Sie beginnen auf dem startenden Schiff.</translation>
    </message>
    <message>
        <source>They fly once a turn and at no other time: after all manoeuvres, and before any fire.</source>
        <translation>Sie fliegen einmal pro Runde und sonst nie: nach allen Manövern, vor jedem Feuer.</translation>
    </message>
    <message>
        <source>They fly once a turn and at no other time: at its very end, after those that have arrived attack.</source>
        <translation>Sie fliegen einmal pro Runde und sonst nie: ganz am Ende, nachdem die angekommenen angegriffen haben.</translation>
    </message>
    <message>
        <source>A missile flies %1 toward its target, and lasts %2 such moves. Fighters fly %3, and last %4. Both go round terrain that cannot be entered, and stay with a target once they reach it.</source>
        <translation>Eine Rakete fliegt %1 auf ihr Ziel zu und hält %2 solche Züge. Jäger fliegen %3 und halten %4. Beide umfliegen unpassierbares Gelände und bleiben bei einem erreichten Ziel.</translation>
    </message>
    <message>
        <source>Fighters whose target is gone turn on the nearest enemy. Missiles are lost.</source>
        <translation>Jäger ohne Ziel wenden sich dem nächsten Feind zu. Raketen sind verloren.</translation>
    </message>
    <message>
        <source>Only light guns may fire at them, at a Profile of %1, and one hit destroys one. Roll the guns one at a time, and keep those not needed for another target.</source>
        <translation>Nur leichte Geschütze dürfen auf sie feuern, gegen ein Profil von %1; ein Treffer zerstört. Würfle die Geschütze einzeln und spare die übrigen für ein anderes Ziel.</translation>
    </message>
    <message>
        <source>Cover lowers her profile by %1</source>
        <translation>Deckung senkt das Profil um %1</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>diese Runde</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>nächste Runde</translation>
    </message>
    <message>
        <source>in %1 turns</source>
        <translation>in %1 Runden</translation>
    </message>
    <message>
        <source>the class has no such guns</source>
        <translation>die Klasse hat keine solchen Geschütze</translation>
    </message>
    <message>
        <source>there is no planet here</source>
        <translation>hier gibt es keinen Planeten</translation>
    </message>
    <message>
        <source>no ship here carries fighters</source>
        <translation>kein Schiff hier hat Jäger</translation>
    </message>
    <message>
        <source>no ship here carries missiles or fighters</source>
        <translation>kein Schiff hier hat Raketen oder Jäger</translation>
    </message>
    <message>
        <source>the class has nothing to launch</source>
        <translation>die Klasse hat nichts zu starten</translation>
    </message>
    <message>
        <source>Added to the Profile for guns</source>
        <translation>Profilzuschlag für Geschütze</translation>
    </message>
    <message>
        <source>Taken off it beyond half range</source>
        <translation>Abzug jenseits halber Reichweite</translation>
    </message>
    <message>
        <source>Taken off it in cover</source>
        <translation>Abzug in Deckung</translation>
    </message>
    <message>
        <source>Profile of missiles and fighters</source>
        <translation>Profil von Raketen und Jägern</translation>
    </message>
    <message>
        <source>Damage costs systems</source>
        <translation>Schaden kostet Systeme</translation>
    </message>
    <message>
        <source>Added to the Profile for missiles</source>
        <translation>Profilzuschlag für Raketen</translation>
    </message>
    <message>
        <source>A missile&apos;s damage</source>
        <translation>Schaden einer Rakete</translation>
    </message>
    <message>
        <source>Fighters are launched within</source>
        <translation>Startreichweite der Jäger</translation>
    </message>
    <message>
        <source>Fighters&apos; speed</source>
        <translation>Tempo der Jäger</translation>
    </message>
    <message>
        <source>Moves that fighters last</source>
        <translation>Bewegungen der Jäger</translation>
    </message>
    <message>
        <source>Fighters&apos; attack dice</source>
        <translation>Angriffswürfel der Jäger</translation>
    </message>
    <message>
        <source>Added to the Profile for fighters</source>
        <translation>Profilzuschlag für Jäger</translation>
    </message>
    <message>
        <source>Fighters&apos; damage</source>
        <translation>Schaden der Jäger</translation>
    </message>
    <message>
        <source>Roll a D10 for each gun, main guns first. A roll at or under the target&apos;s Profile hits. The Profile is %1 lower beyond half the gun&apos;s range, and %2 lower in cover.</source>
        <translation>Wirf einen W10 je Geschütz, Hauptgeschütze zuerst. Ein Wurf bis zum Profil des Ziels trifft. Jenseits der halben Reichweite ist das Profil um %1 niedriger, in Deckung um %2.</translation>
    </message>
    <message>
        <source>For every gun, add %1 to the target&apos;s Profile.</source>
        <translation>Addiere für jedes Geschütz %1 zum Profil des Ziels.</translation>
    </message>
    <message>
        <source>Those on their targets attack when all fire is over; then remove any that have had their last move. A missile rolls %1 D10 at the Profile plus %2, does %3 damage a hit less the weakest shield, and is used up.</source>
        <translation>Wer am Ziel ist, greift nach allem Feuer an; entferne dann alle, die ihre letzte Bewegung hatten. Eine Rakete wirft %1 W10 gegen das Profil plus %2, macht je Treffer %3 Schaden abzüglich des schwächsten Schilds und ist verbraucht.</translation>
    </message>
    <message>
        <source>Fighters roll %1 D10 at the Profile each turn, for %2 damage a hit, ignoring shields.</source>
        <translation>Jäger werfen jede Runde %1 W10 gegen das Profil, für %2 Schaden je Treffer, an den Schilden vorbei.</translation>
    </message>
    <message>
        <source>Fighters roll %1 D10 at the Profile plus %3 each turn, for %2 damage a hit, ignoring shields.</source>
        <translation>Jäger werfen jede Runde %1 W10 gegen das Profil plus %3, für %2 Schaden je Treffer, an den Schilden vorbei.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>Bild entfernen</translation>
    </message>
</context>
<context>
    <name>experience</name>
    <message>
        <source>Experience: re-roll up to %1</source>
        <translation>Erfahrung: bis zu %1 wiederholen</translation>
    </message>
    <message>
        <source>%1: re-rolls %2 in each attack</source>
        <translation>%1: wiederholt %2 je Angriff</translation>
    </message>
    <message>
        <source>%1: tests on %2+</source>
        <translation>%1: Proben gelingen bei %2+</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>seasoned</source>
        <translation>erprobt</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteran</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>%1 is missing; see --help</source>
        <translation>%1 fehlt; siehe --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; see --help</source>
        <translation>&quot;%1&quot; ist ein Argument zu viel; siehe --help</translation>
    </message>
    <message>
        <source>a seed is a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>ein Startwert ist eine ganze Zahl ab 0, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>write KEY=VALUE, such as cover=halve, not &quot;%1&quot;</source>
        <translation>schreibe KEY=VALUE, etwa cover=halve, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>write SIDE=FLEET, such as red=aquarian, not &quot;%1&quot;</source>
        <translation>schreibe SIDE=FLEET, etwa red=aquarian, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is a scenario, and %1 needs a save; make one with play --save</source>
        <translation>dies ist ein Szenario, und %1 braucht einen Spielstand; erzeuge einen mit play --save</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; is not on the table</source>
        <translation>Schiff &quot;%1&quot; ist nicht auf dem Tisch</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the same side; name an enemy</source>
        <translation>&quot;%1&quot; gehört zur selben Seite; nenne einen Gegner</translation>
    </message>
    <message>
        <source>there are more lines than the limit of %1</source>
        <translation>es gibt mehr als die erlaubten %1 Zeilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is refused. %2</source>
        <translation>&quot;%1&quot; wird abgelehnt. %2</translation>
    </message>
    <message>
        <source>the battle is over, so the orders from here on were not played</source>
        <translation>das Gefecht ist vorbei, daher wurden die Befehle ab hier nicht gespielt</translation>
    </message>
    <message>
        <source>the player &quot;orders&quot; and the flag --orders FILE go together; give both or neither</source>
        <translation>der Spieler &quot;orders&quot; und der Schalter --orders FILE gehören zusammen; gib beide an oder keinen von beiden</translation>
    </message>
    <message>
        <source>name one player for each of the two sides, such as captain,cadet</source>
        <translation>nenne für jede der beiden Seiten einen Spieler, etwa captain,cadet</translation>
    </message>
    <message>
        <source>give --csv or --json, not both</source>
        <translation>gib --csv oder --json an, nicht beides</translation>
    </message>
    <message>
        <source>--replay N and --save FILE go together; give both or neither</source>
        <translation>--replay N und --save FILE gehören zusammen; gib beide an oder keines von beiden</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in .csv or .json</source>
        <translation>der Dateiname muss auf .csv oder .json enden</translation>
    </message>
    <message>
        <source>at most %1 variants can be compared, not %2</source>
        <translation>höchstens %1 Varianten lassen sich vergleichen, nicht %2</translation>
    </message>
    <message>
        <source>give only the one --variant whose game is to be saved</source>
        <translation>gib nur die eine --variant an, deren Partie gespeichert werden soll</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the width of a hex across its flats, from 5 mm to 1 ft</source>
        <translation>&quot;%1&quot; ist die Breite eines Hexfelds von Kante zu Kante, von 5 mm bis 1 ft</translation>
    </message>
    <message>
        <source>a position is two numbers, across and down, such as &quot;5, 7&quot;, not &quot;%1&quot;</source>
        <translation>eine Position besteht aus zwei Zahlen, nach rechts und nach unten, etwa &quot;5, 7&quot;, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2); any earlier file is unchanged</source>
        <translation>%1: kann nicht geschrieben werden (%2); eine frühere Datei bleibt unverändert</translation>
    </message>
    <message>
        <source>Open a save or a scenario</source>
        <translation>Spielstand oder Szenario öffnen</translation>
    </message>
    <message>
        <source>given roll number %1 is %2, but that die shows 1 to %3</source>
        <translation>der vorgegebene Wurf Nr. %1 ist %2, aber dieser Würfel zeigt 1 bis %3</translation>
    </message>
    <message>
        <source>the scan rolls a D10, which cannot show %1</source>
        <translation>die Fernortung wirft einen W10, der keine %1 zeigen kann</translation>
    </message>
    <message>
        <source>each side of the board must be from 1 cm to the limit of 40 ft</source>
        <translation>jede Seite des Spielplans muss zwischen 1 cm und dem Limit von 40 ft liegen</translation>
    </message>
    <message>
        <source>this board comes to %1 x %2 hexes, and a side has from 1 to the limit of %3</source>
        <translation>dieser Spielplan ergibt %1 x %2 Hexfelder; eine Seite hat mindestens 1 und höchstens %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list from 3 to %2 corners, such as [[1, 1], [9, 1], [1, 6]]</source>
        <translation>&quot;%1&quot; muss 3 bis %2 Ecken aufzählen, etwa [[1, 1], [9, 1], [1, 6]]</translation>
    </message>
    <message>
        <source>this entry of &quot;%1&quot; takes the scenario past the limit of %2 terrain pieces</source>
        <translation>mit diesem Eintrag in &quot;%1&quot; überschreitet das Szenario das Limit von %2 Geländeteilen</translation>
    </message>
    <message>
        <source>the deck needs at least %1 cards</source>
        <translation>der Stapel braucht mindestens %1 Karten</translation>
    </message>
    <message>
        <source>this is a fleet for &quot;%1&quot;, and the battle is fought under &quot;%2&quot;</source>
        <translation>dies ist eine Flotte für &quot;%1&quot;, das Gefecht wird aber nach &quot;%2&quot; gespielt</translation>
    </message>
    <message>
        <source>class &quot;%1&quot; is only for a fleet with faction = &quot;%2&quot;</source>
        <translation>die Klasse &quot;%1&quot; ist nur für eine Flotte mit faction = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the fleet of side &quot;%1&quot; costs %2 points, which is %3 over its budget of %4; drop a ship or take a cheaper one</source>
        <translation>die Flotte der Seite &quot;%1&quot; kostet %2 Punkte, %3 über ihrem Budget von %4; streiche ein Schiff oder nimm ein billigeres</translation>
    </message>
    <message>
        <source>there are more ships than the limit of %1</source>
        <translation>es gibt mehr als die erlaubten %1 Schiffe</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no ships that may be changed in this battle</source>
        <translation>die Seite &quot;%1&quot; hat in diesem Gefecht keine austauschbaren Schiffe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list from 1 to %2 ships</source>
        <translation>&quot;%1&quot; muss 1 bis %2 Schiffe aufzählen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name such as &quot;red&quot;, or six hex digits such as &quot;#f0705a&quot;</source>
        <translation>&quot;%1&quot; muss ein Name wie &quot;red&quot; sein oder aus sechs Hexadezimalziffern bestehen, etwa &quot;#f0705a&quot;</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice; each needs its own</source>
        <translation>die ID &quot;%1&quot; kommt zweimal vor, muss aber eindeutig sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a way in for the returning ships; give the side an &quot;edge&quot;</source>
        <translation>&quot;%1&quot; braucht einen Zugang für die zurückkehrenden Schiffe; gib für die Seite &quot;edge&quot; an</translation>
    </message>
    <message>
        <source>each entry of &quot;%1&quot; needs at least one ship in &quot;ships&quot;</source>
        <translation>jeder Eintrag in &quot;%1&quot; braucht mindestens ein Schiff in &quot;ships&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for a ship that is on the table from the start, with an &quot;at&quot;</source>
        <translation>&quot;%1&quot; gilt nur für ein Schiff, das von Anfang an auf dem Tisch steht, mit &quot;at&quot;</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is kept for a missile marker; choose another</source>
        <translation>die ID &quot;%1&quot; ist für einen Raketenmarker reserviert; wähle eine andere</translation>
    </message>
    <message>
        <source>a battle has exactly two [[%1]], not %2</source>
        <translation>ein Gefecht hat genau zwei [[%1]], nicht %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a &quot;rank&quot; of &quot;squadron&quot; or &quot;division&quot;</source>
        <translation>&quot;%1&quot; braucht als &quot;rank&quot; entweder &quot;squadron&quot; oder &quot;division&quot;</translation>
    </message>
    <message>
        <source>this leader has no squadron to command; put his ship in one, or name one in &quot;commands&quot;</source>
        <translation>dieser Kommandeur hat kein Geschwader zu führen; nimm sein Schiff in eines auf oder nenne eines in &quot;commands&quot;</translation>
    </message>
    <message>
        <source>this leader has no division to command; put his ship in one, or name one in &quot;commands&quot;</source>
        <translation>dieser Kommandeur hat keine Division zu führen; nimm sein Schiff in eine auf oder nenne eine in &quot;commands&quot;</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is listed in &quot;%1&quot; twice; it can belong to one formation only</source>
        <translation>&quot;%2&quot; steht zweimal in &quot;%1&quot;, kann aber nur zu einem Verband gehören</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names &quot;%2&quot;, which belongs to the other side</source>
        <translation>&quot;%1&quot; nennt &quot;%2&quot;, das zur anderen Seite gehört</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must name a marker, such as &quot;missile1&quot;</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss einen Marker nennen, etwa &quot;missile1&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a position on the board</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss eine Position auf dem Spielplan sein</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; goes in steps of 60 on hexes</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; geht auf Hexfeldern in 60er-Schritten</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be an order</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss ein Befehl sein</translation>
    </message>
    <message>
        <source>the save is cut short, and is not valid JSON</source>
        <translation>der Spielstand ist unvollständig und kein gültiges JSON</translation>
    </message>
    <message>
        <source>the save is damaged, and is not valid JSON near: %1</source>
        <translation>der Spielstand ist beschädigt und kein gültiges JSON, etwa bei: %1</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; has more than %2 items</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; hat mehr als %2 Einträge</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; is missing here</source>
        <translation>der Spielstand ist beschädigt: Hier fehlt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a list</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss eine Liste sein</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be true or false</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss true oder false sein</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be text</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss Text sein</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit here; write the order like &quot;%2&quot;</source>
        <translation>&quot;%1&quot; passt hier nicht; schreibe den Befehl wie &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the order is incomplete; write it like &quot;%1&quot;</source>
        <translation>der Befehl ist unvollständig; schreibe ihn wie &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 characters</source>
        <translation>die Zeile ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a whole number in quotes</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; muss eine ganze Zahl in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>this save is in format %1, and this version of Hexfleet reads up to format %2; use a newer Hexfleet</source>
        <translation>dieser Spielstand hat Format %1, und diese Hexfleet-Version liest nur bis Format %2; verwende ein neueres Hexfleet</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name ships of side &quot;%2&quot; here, each once, and &quot;%3&quot; is not one</source>
        <translation>&quot;%1&quot; muss hier Schiffe der Seite &quot;%2&quot; nennen, jedes einmal, und &quot;%3&quot; ist keines davon</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not %4</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a length from 0 to the limit of 40 ft, such as &quot;6in&quot;, &quot;10cm&quot; or &quot;3hex&quot;, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; muss eine Länge von 0 bis zum Limit von 40 ft sein, etwa &quot;6in&quot;, &quot;10cm&quot; oder &quot;3hex&quot;, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: each item of &quot;%1&quot; must be on the board, in the order of launch, and after a ship on the table</source>
        <translation>der Spielstand ist beschädigt: Jeder Eintrag in &quot;%1&quot; muss auf dem Spielplan liegen, in Startreihenfolge stehen und ein Schiff auf dem Tisch verfolgen</translation>
    </message>
    <message>
        <source>the save is damaged: each order in &quot;%1&quot; must be a legal one</source>
        <translation>der Spielstand ist beschädigt: Jeder Befehl in &quot;%1&quot; muss zulässig sein</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; leaves no legal order</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; lässt keinen zulässigen Befehl übrig</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file cannot be read; check its permissions</source>
        <translation>die Datei ist nicht lesbar; prüfe ihre Zugriffsrechte</translation>
    </message>
    <message>
        <source>values are nested more than the limit of %1 deep</source>
        <translation>Werte sind tiefer als die erlaubten %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this line has curly quotes; use straight ones, as in &quot;cruiser&quot;</source>
        <translation>diese Zeile enthält typografische Anführungszeichen; verwende gerade, wie in &quot;cruiser&quot;</translation>
    </message>
    <message>
        <source>this line has a no-break space; type it again with ordinary spaces</source>
        <translation>diese Zeile enthält ein geschütztes Leerzeichen; tippe sie mit normalen Leerzeichen neu</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>dies ist kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 entries</source>
        <translation>&quot;%1&quot; hat mehr als die erlaubten %2 Einträge</translation>
    </message>
    <message>
        <source>this file is in format %1, and this version of Hexfleet reads up to format %2; use a newer Hexfleet</source>
        <translation>diese Datei hat Format %1, und diese Hexfleet-Version liest nur bis Format %2; verwende ein neueres Hexfleet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table of keys and values</source>
        <translation>&quot;%1&quot; muss eine Tabelle aus Schlüsseln und Werten sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice; keep one</source>
        <translation>&quot;%1&quot; ist zweimal angegeben; behalte eines</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from this file; add it</source>
        <translation>&quot;%1&quot; fehlt in dieser Datei; ergänze es</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is missing from &quot;%1&quot; here; add it</source>
        <translation>&quot;%2&quot; fehlt hier in &quot;%1&quot;; ergänze es</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single number or a text in quotes</source>
        <translation>&quot;%1&quot; muss eine einzelne Zahl oder ein Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one word of at most %3 letters with no #, such as &quot;red1&quot;, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; muss ein Wort aus höchstens %3 Zeichen ohne # sein, etwa &quot;red1&quot;, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a hex on or near the board, as [column, row] in whole numbers</source>
        <translation>&quot;%1&quot; muss ein Hexfeld auf oder nahe dem Spielplan sein, als [Spalte, Reihe] in ganzen Zahlen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a point on or near the table, as [x, y]</source>
        <translation>&quot;%1&quot; muss ein Punkt auf oder nahe dem Tisch sein, als [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; = [%2, %3] is off the board, which runs from [%4, %4] to [%5, %6]</source>
        <translation>&quot;%1&quot; = [%2, %3] liegt außerhalb des Spielplans, der von [%4, %4] bis [%5, %6] reicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be whole degrees or a compass point such as &quot;NE&quot;, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; muss in ganzen Grad oder als Himmelsrichtung wie &quot;NE&quot; angegeben sein, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes in steps of 60 on hexes; the nearest to %2 is %3</source>
        <translation>&quot;%1&quot; geht auf Hexfeldern in 60er-Schritten; am nächsten an %2 liegt %3</translation>
    </message>
    <message>
        <source>the table has no room for another ship of class &quot;%1&quot;</source>
        <translation>auf dem Tisch ist kein Platz für ein weiteres Schiff der Klasse &quot;%1&quot;</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no ship of class &quot;%2&quot; left to remove</source>
        <translation>die Seite &quot;%1&quot; hat kein Schiff der Klasse &quot;%2&quot; mehr zum Entfernen</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; must keep at least one ship</source>
        <translation>die Seite &quot;%1&quot; muss mindestens ein Schiff behalten</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; must keep its ship of class &quot;%2&quot;, which a victory condition is about</source>
        <translation>die Seite &quot;%1&quot; muss ihr Schiff der Klasse &quot;%2&quot; behalten, weil es in einer Siegbedingung vorkommt</translation>
    </message>
    <message>
        <source>write SIDE:CLASS or SIDE:CLASS:N, such as red:cruiser, not &quot;%1&quot;</source>
        <translation>schreibe SIDE:CLASS oder SIDE:CLASS:N, etwa red:cruiser, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>write fleet=SIDE:FLEET, not &quot;%1&quot;</source>
        <translation>schreibe fleet=SIDE:FLEET, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>write KEY=VALUE,… such as activation=turnover,idle=coast, not &quot;%1&quot;</source>
        <translation>schreibe KEY=VALUE,…, etwa activation=turnover,idle=coast, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Schlüssel &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannte Option &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown flag &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Schalter &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown order &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Befehl &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown scenario &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekanntes Szenario &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown rules &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Regelsatz &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown activation system &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekanntes Aktivierungssystem &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown class &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannte Klasse &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown ship &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekanntes Schiff &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown side &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannte Seite &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown player &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Spieler &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; there are none to choose from here</source>
        <translation>&quot;%1&quot; ist unbekannt; hier steht nichts zur Wahl</translation>
    </message>
    <message>
        <source>unknown word &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekanntes Wort &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot; for &quot;%2&quot;; did you mean &quot;%3&quot;? (known: %4)</source>
        <translation>unbekannter Wert &quot;%1&quot; für &quot;%2&quot;; meintest du &quot;%3&quot;? (bekannt: %4)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; finds no room on the other board; make the table larger</source>
        <translation>Schiff &quot;%1&quot; findet auf dem anderen Spielplan keinen Platz; vergrößere den Tisch</translation>
    </message>
    <message>
        <source>this table comes to %1 x %2 hexes, and a side has 1 to %3; set &quot;hex&quot; under [board] to a size that suits</source>
        <translation>dieser Tisch ergibt %1 x %2 Hexfelder, eine Seite hat aber 1 bis %3; setze &quot;hex&quot; unter [board] auf eine passende Größe</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; moves more than the limit of %2 hexes; lower its speed or use larger hexes</source>
        <translation>Schiff &quot;%1&quot; fährt weiter als die erlaubten %2 Hexfelder; senke sein Tempo oder nimm größere Hexfelder</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has nowhere to start; give it &quot;at&quot;, or give its side a &quot;zone&quot; or an &quot;edge&quot;</source>
        <translation>Schiff &quot;%1&quot; hat keinen Startplatz; gib ihm &quot;at&quot; oder seiner Seite &quot;zone&quot; oder &quot;edge&quot;</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; starts inside impassable terrain; move one of them (only a base may stand on a moon)</source>
        <translation>Schiff &quot;%1&quot; beginnt in unpassierbarem Gelände; verschiebe eines von beiden (nur ein Stützpunkt darf auf einem Mond stehen)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; starts on top of &quot;%2&quot;; each ship needs room of its own</source>
        <translation>Schiff &quot;%1&quot; beginnt auf &quot;%2&quot;; jedes Schiff braucht seinen eigenen Platz</translation>
    </message>
    <message>
        <source>the zone of side &quot;%1&quot; has room for %2 of its %3 ships; make it larger</source>
        <translation>die Zone der Seite &quot;%1&quot; bietet Platz für %2 ihrer %3 Schiffe; vergrößere sie</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; does not fit the rest of the position</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; passt nicht zur übrigen Stellung</translation>
    </message>
    <message>
        <source>there is no squadron for him to command; add one to the fleet first</source>
        <translation>es gibt kein Geschwader, das er führen könnte; füge der Flotte zuerst eines hinzu</translation>
    </message>
    <message>
        <source>there is no division for him to command; add one to the fleet first</source>
        <translation>es gibt keine Division, die er führen könnte; füge der Flotte zuerst eine hinzu</translation>
    </message>
    <message>
        <source>Saves and scenarios</source>
        <translation>Spielstände und Szenarien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>writing this would replace %1, which the command reads; choose another name</source>
        <translation>das würde %1 ersetzen, das der Befehl liest; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this is the same file as %1, which is written too; give each its own name</source>
        <translation>das ist dieselbe Datei wie %1, die ebenfalls geschrieben wird; gib jeder einen eigenen Namen</translation>
    </message>
    <message>
        <source>that board has no room for all that is on this one</source>
        <translation>jener Spielplan hat nicht Platz für alles, was auf diesem steht</translation>
    </message>
    <message>
        <source>That battle is open in another window.</source>
        <translation>Dieses Gefecht ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation>lässt sich nicht löschen (%1)</translation>
    </message>
    <message>
        <source>this is a save, not a scenario</source>
        <translation>das ist ein Spielstand, kein Szenario</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>There is already a file called “%1”. Replace it?</source>
        <translation>Es gibt schon eine Datei namens „%1“. Ersetzen?</translation>
    </message>
    <message>
        <source>this battle was kept by a newer Hexfleet, in format %1</source>
        <translation>dieses Gefecht stammt von einem neueren Hexfleet, im Format %1</translation>
    </message>
    <message>
        <source>the save is damaged: its records do not fit together</source>
        <translation>der Spielstand ist beschädigt: seine Einträge passen nicht zusammen</translation>
    </message>
    <message>
        <source>a class&apos;s id has at most %1 letters</source>
        <translation>die ID einer Klasse hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>this is a scenario, not a fleet</source>
        <translation>das ist ein Szenario, keine Flotte</translation>
    </message>
    <message>
        <source>this is a fleet, not a scenario; choose a battle, and give the fleet to one of its sides</source>
        <translation>das ist eine Flotte, kein Szenario; wähle ein Gefecht und gib die Flotte einer seiner Seiten</translation>
    </message>
    <message>
        <source>this is rich text (RTF); save it again as plain text</source>
        <translation>das ist formatierter Text (RTF); speichere ihn noch einmal als reinen Text</translation>
    </message>
    <message>
        <source>this is an office document or a ZIP archive; save it as plain text, or unpack it</source>
        <translation>das ist ein Office-Dokument oder ein ZIP-Archiv; speichere es als reinen Text oder entpacke es</translation>
    </message>
    <message>
        <source>this is a compressed file (gzip); unpack it first</source>
        <translation>das ist eine komprimierte Datei (gzip); entpacke sie zuerst</translation>
    </message>
    <message>
        <source>this is a PDF document, which Hexfleet cannot open</source>
        <translation>das ist ein PDF-Dokument, das Hexfleet nicht öffnen kann</translation>
    </message>
    <message>
        <source>this is a picture, which Hexfleet cannot open</source>
        <translation>das ist ein Bild, das Hexfleet nicht öffnen kann</translation>
    </message>
    <message>
        <source>this is a web page, an SVG picture or other XML, which Hexfleet cannot open</source>
        <translation>das ist eine Webseite, ein SVG-Bild oder anderes XML, das Hexfleet nicht öffnen kann</translation>
    </message>
    <message>
        <source>this is a saved game, not a scenario or a fleet</source>
        <translation>das ist ein Spielstand, kein Szenario und keine Flotte</translation>
    </message>
    <message>
        <source>this is JSON, but not a Hexfleet save, scenario or fleet</source>
        <translation>das ist JSON, aber kein Spielstand, kein Szenario und keine Flotte von Hexfleet</translation>
    </message>
    <message>
        <source>this is not text, or too short for its encoding to be told; save it as plain text in UTF-8</source>
        <translation>das ist kein Text, oder er ist zu kurz, um seine Kodierung zu erkennen; speichere ihn als reinen Text in UTF-8</translation>
    </message>
    <message>
        <source>a hex&apos;s number goes in quotes: write %1</source>
        <translation>die Nummer eines Hexfelds steht in Anführungszeichen: schreibe %1</translation>
    </message>
    <message>
        <source>a number cannot start with 0: write %1, not %2</source>
        <translation>eine Zahl darf nicht mit 0 beginnen: schreibe %1, nicht %2</translation>
    </message>
    <message>
        <source>the closing quote is missing: write %1, or put text of several lines between &quot;&quot;&quot; and &quot;&quot;&quot;</source>
        <translation>das schließende Anführungszeichen fehlt: schreibe %1, oder setze mehrzeiligen Text zwischen &quot;&quot;&quot; und &quot;&quot;&quot;</translation>
    </message>
    <message>
        <source>a quote or \ inside text needs a \ before it: write %1</source>
        <translation>vor einem Anführungszeichen oder \ im Text muss ein \ stehen: schreibe %1</translation>
    </message>
    <message>
        <source>true and false go in small letters: write %1</source>
        <translation>true und false werden kleingeschrieben: schreibe %1</translation>
    </message>
    <message>
        <source>words and lengths go in quotes: write %1</source>
        <translation>Wörter und Längen stehen in Anführungszeichen: schreibe %1</translation>
    </message>
    <message>
        <source>a key is followed by =, not a colon: write %1</source>
        <translation>auf einen Schlüssel folgt =, kein Doppelpunkt: schreibe %1</translation>
    </message>
    <message>
        <source>a line of a scenario or a fleet is a key and a value, such as turns = 10, or a remark that starts with #</source>
        <translation>eine Zeile eines Szenarios oder einer Flotte ist ein Schlüssel mit Wert, etwa turns = 10, oder eine Anmerkung, die mit # beginnt</translation>
    </message>
    <message>
        <source>the lines of ``` came with the pasted text; delete them</source>
        <translation>die Zeilen mit ``` kamen mit dem eingefügten Text; lösche sie</translation>
    </message>
    <message>
        <source>this key or heading is given twice; keep one</source>
        <translation>dieser Schlüssel oder diese Überschrift steht zweimal da; behalte eines davon</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here, or on the line before</source>
        <translation>hier oder in der Zeile davor fehlt ein Komma oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>a planet is too far off this kind of board; move it nearer</source>
        <translation>ein Planet liegt für diese Art Spielplan zu weit außerhalb; rücke ihn näher</translation>
    </message>
    <message>
        <source>give only one --variant here</source>
        <translation>gib hier nur eine --variant an</translation>
    </message>
    <message>
        <source>a saved game keeps its board, activation system, options and fleets; leave out --board, --activation, --set, --house-rules and --fleet</source>
        <translation>ein Spielstand behält Spielplan, Aktivierungssystem, Optionen und Flotten; lass --board, --activation, --set, --house-rules und --fleet weg</translation>
    </message>
    <message>
        <source>a campaign keeps the seed, board, rules and fleets that it began with; give those to campaign new</source>
        <translation>eine Kampagne behält Startwert, Spielplan, Regeln und Flotten, mit denen sie begann; gib diese bei campaign new an</translation>
    </message>
    <message>
        <source>a campaign is being waged in this file; choose another name, or add --force</source>
        <translation>in dieser Datei läuft eine Kampagne; wähle einen anderen Namen oder ergänze --force</translation>
    </message>
    <message>
        <source>give the set a name of 1 to %1 letters with --save</source>
        <translation>gib der Sammlung mit --save einen Namen von 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>nothing differs from the rules as written; change something with --set</source>
        <translation>nichts weicht von den Grundregeln ab; ändere etwas mit --set</translation>
    </message>
    <message>
        <source>there is a set called &quot;%1&quot; already; add --replace to replace it</source>
        <translation>es gibt schon eine Sammlung namens &quot;%1&quot;; ergänze --replace, um sie zu ersetzen</translation>
    </message>
    <message>
        <source>give one --sweep, and at most one --variant for it to start from</source>
        <translation>gib ein --sweep an und höchstens eine --variant als Ausgangspunkt</translation>
    </message>
    <message>
        <source>there is no room for a battle at &quot;%1&quot;; make the board larger, or take terrain away</source>
        <translation>bei &quot;%1&quot; ist kein Platz für ein Gefecht; vergrößere den Spielplan oder entferne Gelände</translation>
    </message>
    <message>
        <source>a campaign has exactly two [[%1]], not %2</source>
        <translation>eine Kampagne hat genau zwei [[%1]], nicht %2</translation>
    </message>
    <message>
        <source>class &quot;%1&quot; does not move, and here one must</source>
        <translation>die Klasse &quot;%1&quot; ist unbeweglich, hier ist aber eine bewegliche nötig</translation>
    </message>
    <message>
        <source>this has no [[places]], so it is a scenario or a fleet, not a campaign</source>
        <translation>hier fehlt [[places]], also ist das ein Szenario oder eine Flotte, keine Kampagne</translation>
    </message>
    <message>
        <source>this is a campaign that has been begun; go on with it instead</source>
        <translation>das ist eine schon begonnene Kampagne; setze sie stattdessen fort</translation>
    </message>
    <message>
        <source>this place has more than the limit of %1 terrain pieces</source>
        <translation>dieser Ort hat mehr als die erlaubten %1 Geländeteile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y] on the map, each from 0 to 100</source>
        <translation>&quot;%1&quot; muss [x, y] auf der Karte sein, jeweils von 0 bis 100</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot lead from a place to itself</source>
        <translation>&quot;%1&quot; kann nicht von einem Ort zu ihm selbst führen</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no home; give one of its places home = true and holder = &quot;%1&quot;</source>
        <translation>die Seite &quot;%1&quot; hat keine Heimat; gib einem ihrer Orte home = true und holder = &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no route leads from &quot;%1&quot; to &quot;%2&quot;; add one to &quot;routes&quot;</source>
        <translation>keine Route führt von &quot;%1&quot; nach &quot;%2&quot;; ergänze eine in &quot;routes&quot;</translation>
    </message>
    <message>
        <source>a campaign needs at least three [[%1]]</source>
        <translation>eine Kampagne braucht mindestens drei [[%1]]</translation>
    </message>
    <message>
        <source>each entry of &quot;%1&quot; needs one of &quot;round&quot;, &quot;taken&quot;, &quot;wavering&quot; and &quot;victor&quot;</source>
        <translation>jeder Eintrag in &quot;%1&quot; braucht eines von &quot;round&quot;, &quot;taken&quot;, &quot;wavering&quot; und &quot;victor&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; names &quot;%2&quot;, which is not in it</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; nennt &quot;%2&quot;, das darin nicht vorkommt</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; does not fit the rest of the war</source>
        <translation>der Spielstand ist beschädigt: &quot;%1&quot; passt nicht zum übrigen Krieg</translation>
    </message>
    <message>
        <source>this campaign has not been begun; use hexfleet campaign new first</source>
        <translation>diese Kampagne wurde noch nicht begonnen; verwende zuerst hexfleet campaign new</translation>
    </message>
    <message>
        <source>this is not a saved campaign; hexfleet campaign new makes one</source>
        <translation>das ist keine gespeicherte Kampagne; hexfleet campaign new erzeugt eine</translation>
    </message>
    <message>
        <source>this is a scenario or a fleet, not a set of house rules</source>
        <translation>das ist ein Szenario oder eine Flotte, keine Hausregelsammlung</translation>
    </message>
    <message>
        <source>these house rules are for &quot;%1&quot;, and the battle is fought under &quot;%2&quot;</source>
        <translation>diese Hausregeln sind für &quot;%1&quot;, das Gefecht wird aber nach &quot;%2&quot; gespielt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; asks for a roll of %2, which a D%3 cannot show; lower it, or raise &quot;%4&quot;</source>
        <translation>&quot;%1&quot; verlangt eine %2, die ein W%3 nicht zeigen kann; senke den Wert oder erhöhe &quot;%4&quot;</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; must be one word of at most %2 letters with no #</source>
        <translation>die ID &quot;%1&quot; muss ein Wort aus höchstens %2 Zeichen ohne # sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a standard card; give this one another id, or change that one&apos;s copies under [deck]</source>
        <translation>&quot;%1&quot; ist eine Standardkarte; gib dieser hier eine andere ID oder ändere die Anzahl jener unter [deck]</translation>
    </message>
    <message>
        <source>the card &quot;%1&quot; orders no ship; give it a number for &quot;left&quot;, &quot;centre&quot;, &quot;right&quot; or &quot;anywhere&quot;</source>
        <translation>die Karte &quot;%1&quot; befehligt kein Schiff; gib ihr eine Zahl für &quot;left&quot;, &quot;centre&quot;, &quot;right&quot; oder &quot;anywhere&quot;</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is larger than the limit of %2 MB</source>
        <translation>das Bild &quot;%1&quot; ist größer als die erlaubten %2 MB</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is a damaged PNG (%2)</source>
        <translation>das Bild &quot;%1&quot; ist ein beschädigtes PNG (%2)</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is %2 x %3 pixels, and the limit is %4 on a side</source>
        <translation>das Bild &quot;%1&quot; hat %2 x %3 Pixel, erlaubt sind %4 je Seite</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is missing: there is no file %2</source>
        <translation>das Bild &quot;%1&quot; fehlt: Die Datei %2 gibt es nicht</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; cannot be read; check its permissions</source>
        <translation>das Bild &quot;%1&quot; ist nicht lesbar; prüfe seine Zugriffsrechte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the picture &quot;%2&quot; is not base64</source>
        <translation>&quot;%1&quot; des Bilds &quot;%2&quot; ist kein Base64</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes the pictures past the limit of %2, or of %3 MB in all</source>
        <translation>mit &quot;%1&quot; sind es mehr als die erlaubten %2 Bilder oder insgesamt %3 MB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has &quot;%2&quot; twice; keep one</source>
        <translation>&quot;%1&quot; enthält &quot;%2&quot; zweimal; behalte eines</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is missing from the save</source>
        <translation>das Bild &quot;%1&quot; fehlt im Spielstand</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is a damaged SVG (%2, in its line %3)</source>
        <translation>das Bild &quot;%1&quot; ist ein beschädigtes SVG (%2, in seiner Zeile %3)</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; has the XML entity &quot;%2&quot; in its line %3; save it as plain SVG</source>
        <translation>das Bild &quot;%1&quot; enthält in seiner Zeile %3 die XML-Entität &quot;%2&quot;; speichere es als einfaches SVG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is past the limit of %2 elements, nested %3 deep; simplify it, or save it as PNG</source>
        <translation>das Bild &quot;%1&quot; hat mehr als die erlaubten %2 Elemente oder %3 Ebenen; vereinfache es oder speichere es als PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; has a &lt;%2&gt; in its line %3; save it as plain SVG, or as PNG</source>
        <translation>das Bild &quot;%1&quot; enthält in seiner Zeile %3 ein &lt;%2&gt;; speichere es als einfaches SVG oder als PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; holds another, in its line %3, that is not a PNG (%2); save the whole as PNG</source>
        <translation>das Bild &quot;%1&quot; enthält in seiner Zeile %3 ein weiteres, das kein PNG ist (%2); speichere das Ganze als PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; holds more pixels than the limit of %2 x %2</source>
        <translation>das Bild &quot;%1&quot; enthält mehr Pixel als die erlaubten %2 x %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an SVG or PNG picture</source>
        <translation>&quot;%1&quot; ist kein SVG- oder PNG-Bild</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; refers to another file, &quot;%2&quot;, in its line %3; a picture must stand alone</source>
        <translation>das Bild &quot;%1&quot; verweist in seiner Zeile %3 auf eine andere Datei, &quot;%2&quot;; ein Bild muss für sich stehen</translation>
    </message>
    <message>
        <source>this is a saved campaign, not a battle; see hexfleet campaign --help</source>
        <translation>das ist eine gespeicherte Kampagne, kein Gefecht; siehe hexfleet campaign --help</translation>
    </message>
    <message>
        <source>ships have no systems to lose under these rules; leave &quot;%1&quot; out</source>
        <translation>unter diesen Regeln haben Schiffe keine Systeme zu verlieren; lass &quot;%1&quot; weg</translation>
    </message>
    <message>
        <source>write a key such as class.cruiser.attack, class.red:cruiser.attack, ships.red:cruiser, wave.1.turn or goal.1.count, not &quot;%1&quot;</source>
        <translation>schreibe einen Schlüssel wie class.cruiser.attack, class.red:cruiser.attack, ships.red:cruiser, wave.1.turn oder goal.1.count, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this battle has no &quot;%1&quot; to change</source>
        <translation>in diesem Gefecht gibt es &quot;%1&quot; nicht, also lässt es sich nicht ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a built-in picture; for your own, write picture = &quot;%2&quot;</source>
        <translation>&quot;%1&quot; ist für ein mitgeliefertes Bild; für ein eigenes schreibe picture = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>this is a campaign, not a battle; begin it with hexfleet campaign new</source>
        <translation>das ist eine Kampagne, kein Gefecht; beginne sie mit hexfleet campaign new</translation>
    </message>
    <message>
        <source>this is a set of house rules, not a scenario; choose a battle, and use the set for it</source>
        <translation>das ist eine Hausregelsammlung, kein Szenario; wähle ein Gefecht und verwende sie dafür</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range; list its values, parted by semicolons</source>
        <translation>&quot;%1&quot; hat keinen Wertebereich; zähle die Werte auf, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>the step must be more than 0</source>
        <translation>der Schritt muss größer als 0 sein</translation>
    </message>
    <message>
        <source>that is %1 values, and a sweep has at most %2; take longer steps</source>
        <translation>das sind %1 Werte, und eine Messreihe hat höchstens %2; nimm größere Schritte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be at least %2, not &quot;%3&quot;</source>
        <translation>&quot;%1&quot; muss mindestens %2 sein, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Schlüssel &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot; (known: %2)</source>
        <translation>unbekannte Option &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown flag &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Schalter &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown order &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Befehl &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown scenario &quot;%1&quot; (known: %2)</source>
        <translation>unbekanntes Szenario &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown campaign &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannte Kampagne &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown campaign &quot;%1&quot; (known: %2)</source>
        <translation>unbekannte Kampagne &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown place &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>unbekannter Ort &quot;%1&quot;; meintest du &quot;%2&quot;? (bekannt: %3)</translation>
    </message>
    <message>
        <source>unknown place &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Ort &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown rules &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Regelsatz &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown activation system &quot;%1&quot; (known: %2)</source>
        <translation>unbekanntes Aktivierungssystem &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown class &quot;%1&quot; (known: %2)</source>
        <translation>unbekannte Klasse &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown ship &quot;%1&quot; (known: %2)</source>
        <translation>unbekanntes Schiff &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown side &quot;%1&quot; (known: %2)</source>
        <translation>unbekannte Seite &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown player &quot;%1&quot; (known: %2)</source>
        <translation>unbekannter Spieler &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown word &quot;%1&quot; (known: %2)</source>
        <translation>unbekanntes Wort &quot;%1&quot; (bekannt: %2)</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot; for &quot;%2&quot; (known: %3)</source>
        <translation>unbekannter Wert &quot;%1&quot; für &quot;%2&quot; (bekannt: %3)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; would not be afloat with so many &quot;hits&quot;; the most is %2</source>
        <translation>Schiff &quot;%1&quot; würde mit so vielen &quot;hits&quot; nicht mehr schwimmen; das Höchste ist %2</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has &quot;lost&quot; more than she can lose; the most is %2</source>
        <translation>Schiff &quot;%1&quot; hat unter &quot;lost&quot; mehr, als es verlieren kann; das Höchste ist %2</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has struck or been taken, so she must be on the table from the start, with an &quot;at&quot; and no leader aboard</source>
        <translation>Schiff &quot;%1&quot; hat die Flagge gestrichen oder wurde genommen und muss daher von Beginn an auf dem Tisch stehen, mit &quot;at&quot; und ohne Kommandeur an Bord</translation>
    </message>
</context>
<context>
    <name>fleets</name>
    <message>
        <source>The fleet costs %1 points, which is %2 over its budget of %3.</source>
        <translation>Die Flotte kostet %1 Punkte, %2 über ihrem Budget von %3.</translation>
    </message>
</context>
<context>
    <name>heading</name>
    <message>
        <source>Drift and manoeuvre</source>
        <translation>Drift und Manöver</translation>
    </message>
    <message>
        <source>Guns and shields</source>
        <translation>Geschütze und Schilde</translation>
    </message>
    <message>
        <source>Missiles and fighters</source>
        <translation>Raketen und Jäger</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Wind and command</source>
        <translation>Wind und Kommando</translation>
    </message>
    <message>
        <source>Sailing</source>
        <translation>Segeln</translation>
    </message>
    <message>
        <source>Gunnery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Boarding and prizes</source>
        <translation>Entern und Prisen</translation>
    </message>
    <message>
        <source>Actions, in any order</source>
        <translation>Aktionen, in beliebiger Folge</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
</context>
<context>
    <name>hexfleet::AreaPicker</name>
    <message>
        <source>Drag over the part to print</source>
        <translation>Ziehe über den Ausschnitt, der gedruckt werden soll</translation>
    </message>
</context>
<context>
    <name>hexfleet::BalancePanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The computer looks for the smallest changes that give each side 45% to 55% of the wins: a ship more or fewer, a statistic for one side, the turn limit, reinforcements, goals or an option.

It starts from the variant that is showing, plays some thousands of games, and confirms the best changes on seeds that it has not used.</source>
        <translation>Der Computer sucht die kleinsten Änderungen, mit denen jede Seite 45 bis 55 % der Siege holt: ein Schiff mehr oder weniger, einen Wert für eine Seite, das Rundenlimit, Verstärkung, Siegbedingungen oder eine Option.

Er geht von der angezeigten Variante aus, spielt einige Tausend Partien und prüft die besten Änderungen mit noch unbenutzten Startwerten.</translation>
    </message>
    <message>
        <source>The most games that confirm a change</source>
        <translation>Höchstzahl der Partien, die eine Änderung prüfen</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Unverändert</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleBox</name>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleForm</name>
    <message>
        <source>Fleet…</source>
        <translation>Flotte…</translation>
    </message>
    <message>
        <source>Board, activation and options</source>
        <translation>Spielplan, Aktivierung und Optionen</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Freier Tisch</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Sp&amp;ielplan</translation>
    </message>
    <message>
        <source>&amp;Activation</source>
        <translation>A&amp;ktivierung</translation>
    </message>
    <message>
        <source>Change the fleet of %1</source>
        <translation>Flotte ändern: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>Hausregeln</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleHost</name>
    <message>
        <source>Your latest orders are not in My Battles yet. Make room on the disk, or use File &gt; Save As.
%1</source>
        <translation>Deine letzten Befehle stehen noch nicht in „Meine Gefechte“. Schaffe Platz auf dem Datenträger, oder nutze Datei &gt; Speichern unter.
%1</translation>
    </message>
    <message>
        <source>The game that you left is in My Battles.</source>
        <translation>Das Spiel, das du verlassen hast, steht in „Meine Gefechte“.</translation>
    </message>
    <message>
        <source>The battle is not saved</source>
        <translation>Das Gefecht ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your latest orders could not be kept in My Battles. Make room on the disk and try again, or save the battle somewhere else.

%1</source>
        <translation>Deine letzten Befehle ließen sich nicht in „Meine Gefechte“ ablegen. Schaffe Platz auf dem Datenträger und versuche es erneut, oder speichere das Gefecht woanders.

%1</translation>
    </message>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>Woanders &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Lose Those Orders</source>
        <translation>Diese Befehle &amp;verwerfen</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleList</name>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>It is damaged, and has been left on disk as it is.</source>
        <translation>Es ist beschädigt und bleibt unverändert auf dem Datenträger.</translation>
    </message>
    <message>
        <source>My Battles</source>
        <translation>Meine Gefechte</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattlePage</name>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Click the board to skip.</source>
        <translation>Ein Klick auf den Spielplan überspringt.</translation>
    </message>
    <message>
        <source>Drag to measure. Esc puts the ruler away.</source>
        <translation>Ziehe zum Messen. Esc legt das Maßband weg.</translation>
    </message>
    <message>
        <source>The arrow keys step, and a click on the log jumps.</source>
        <translation>Die Pfeiltasten gehen schrittweise, ein Klick ins Logbuch springt.</translation>
    </message>
    <message>
        <source>Concede for %1? %2 wins at once.</source>
        <translation>Für %1 aufgeben? %2 gewinnt sofort.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Nothing has happened since your last order.</source>
        <translation>Seit deinem letzten Befehl ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Break Off…</source>
        <translation>Gefecht abbrechen…</translation>
    </message>
    <message>
        <source>See what conceding now would save and cost</source>
        <translation>Zeigt, was Aufgeben jetzt retten und kosten würde</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Both players may look now.</source>
        <translation>Jetzt dürfen beide Spieler hinsehen.</translation>
    </message>
    <message>
        <source>Reveal the orders</source>
        <translation>Befehle aufdecken</translation>
    </message>
    <message>
        <source>The cards are face down. %1 may look again.</source>
        <translation>Die Karten sind verdeckt. %1: Du darfst wieder hinsehen.</translation>
    </message>
    <message>
        <source>What follows is secret. %1, please look away.</source>
        <translation>Was folgt, ist geheim. %1, bitte wegsehen.</translation>
    </message>
</context>
<context>
    <name>hexfleet::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignGallery</name>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>&amp;Open a Campaign File…</source>
        <translation>Kampagnendatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Campaign &amp;Rules</source>
        <translation>Kampagnen&amp;regeln</translation>
    </message>
    <message>
        <source>Choose a campaign</source>
        <translation>Wähle eine Kampagne</translation>
    </message>
    <message>
        <source>A short war of five to eight battles, in which damage lasts, crews learn, and a retreat can save the fleet.</source>
        <translation>Ein kurzer Krieg aus fünf bis acht Gefechten: Schäden bleiben, Mannschaften lernen, und ein Rückzug kann die Flotte retten.</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Guide me through the first rounds</source>
        <translation>Erste Runden &amp;mit Anleitung</translation>
    </message>
    <message>
        <source>&amp;Play the Campaign</source>
        <translation>Kampagne &amp;spielen</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>Zufall: %1</translation>
    </message>
    <message>
        <source>A new map, new fleets and new names from every seed.</source>
        <translation>Jeder Startwert bringt eine neue Karte, neue Flotten und neue Namen.</translation>
    </message>
    <message numerus="yes">
        <source>up to %n round(s)</source>
        <translation>
            <numerusform>bis zu %n Runde</numerusform>
            <numerusform>bis zu %n Runden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignHost</name>
    <message>
        <source>Your latest decisions are not in My Battles yet. Make room on the disk, or use File &gt; Save As.
%1</source>
        <translation>Deine letzten Entscheidungen stehen noch nicht in „Meine Gefechte“. Schaffe Platz auf dem Datenträger oder wähle Datei &gt; Speichern unter.
%1</translation>
    </message>
    <message>
        <source>The campaign is not saved</source>
        <translation>Die Kampagne ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your latest decisions could not be kept in My Battles. To keep them, cancel, and then make room on the disk or use File &gt; Save As.

%1</source>
        <translation>Deine letzten Entscheidungen ließen sich nicht in „Meine Gefechte“ speichern. Um sie zu behalten, brich ab und schaffe dann Platz auf dem Datenträger oder wähle Datei &gt; Speichern unter.

%1</translation>
    </message>
    <message>
        <source>&amp;Lose Those Decisions</source>
        <translation>Diese Entscheidungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Save the campaign</source>
        <translation>Kampagne speichern</translation>
    </message>
    <message>
        <source>Hexfleet campaign</source>
        <translation>Hexfleet-Kampagne</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Save the history of the war</source>
        <translation>Chronik des Krieges speichern</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>The result is not entered</source>
        <translation>Das Ergebnis ist nicht eingetragen</translation>
    </message>
    <message>
        <source>You have begun to type in a battle&apos;s result. It is kept only once you enter it.</source>
        <translation>Du hast begonnen, das Ergebnis eines Gefechts einzugeben. Es bleibt erst erhalten, wenn du es einträgst.</translation>
    </message>
    <message>
        <source>&amp;Lose What I Typed</source>
        <translation>Eingaben &amp;verwerfen</translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignTrials</name>
    <message>
        <source>Run campaigns</source>
        <translation>Kampagnen starten</translation>
    </message>
    <message>
        <source>Is a whole war fair, how long is it, and does the first battle settle it? The computer wages the campaign many times, with the players and the seed on the left.</source>
        <translation>Ist ein ganzer Krieg ausgewogen, wie lange dauert er, und entscheidet ihn schon das erste Gefecht? Der Computer führt die Kampagne viele Male, mit den Spielern und dem Startwert von links.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The average campaign</source>
        <translation>Die durchschnittliche Kampagne</translation>
    </message>
    <message>
        <source>Battles by mission</source>
        <translation>Gefechte nach Auftrag</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>%1 against %2 · %3 of %4 campaigns in %5 s</source>
        <translation>%1 gegen %2 · %3 von %4 Kampagnen in %5 s</translation>
    </message>
    <message>
        <source>%1 against %2 · cancelled after %3 of %4 campaigns in %5 s</source>
        <translation>%1 gegen %2 · abgebrochen nach %3 von %4 Kampagnen in %5 s</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>Siege %1: %2</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The first battle&apos;s winner wins the war</source>
        <translation>Der erste Sieger gewinnt den Krieg</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Battles broken off</source>
        <translation>Abgebrochene Gefechte</translation>
    </message>
    <message>
        <source>%1 losses</source>
        <translation>Verluste %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Siege %1</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Battles in a campaign</source>
        <translation>Gefechte je Kampagne</translation>
    </message>
    <message>
        <source>The place&apos;s holder wins</source>
        <translation>Siege des Ortsbesitzers</translation>
    </message>
</context>
<context>
    <name>hexfleet::Coach</name>
    <message>
        <source>S&amp;kip</source>
        <translation>Über&amp;springen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>&amp;Regel</translation>
    </message>
    <message>
        <source>E&amp;nd lesson</source>
        <translation>Lektion b&amp;eenden</translation>
    </message>
    <message>
        <source>The battle goes on</source>
        <translation>Das Gefecht geht weiter</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::CommandStrip</name>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>  ·  </source>
        <translation>  ·  </translation>
    </message>
    <message>
        <source>Peek (hold V)</source>
        <translation>Spicken (V halten)</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionBar</name>
    <message>
        <source>The table and the screen agree. Give your own orders on the screen, and make the same moves on the table.</source>
        <translation>Tisch und Bildschirm stimmen überein. Gib deine Befehle am Bildschirm und führe dieselben Bewegungen auf dem Tisch aus.</translation>
    </message>
    <message>
        <source>I roll my &amp;own dice</source>
        <translation>Ich würfle se&amp;lbst</translation>
    </message>
    <message>
        <source>&amp;Correct a ship…</source>
        <translation>Schiff k&amp;orrigieren…</translation>
    </message>
    <message>
        <source>Table companion</source>
        <translation>Tischbegleiter</translation>
    </message>
    <message>
        <source>Retype the d&amp;ice</source>
        <translation>Würfel neu e&amp;ingeben</translation>
    </message>
    <message>
        <source>The table and the screen agree.</source>
        <translation>Tisch und Bildschirm stimmen überein.</translation>
    </message>
    <message>
        <source>These orders are sealed. Give them on the screen, and leave the models where they are until you are told to move them.</source>
        <translation>Diese Befehle sind verdeckt. Gib sie am Bildschirm und lass die Modelle stehen, bis du sie bewegen sollst.</translation>
    </message>
    <message>
        <source>Last dice entered: %1</source>
        <translation>Zuletzt eingegebene Würfel: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionCorrection</name>
    <message>
        <source>&amp;Ship</source>
        <translation>S&amp;chiff</translation>
    </message>
    <message>
        <source>is &amp;at</source>
        <translation>s&amp;teht auf</translation>
    </message>
    <message>
        <source>headin&amp;g</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>Put her there</source>
        <translation>Dorthin setzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where is she on the table?</source>
        <translation>Wo steht das Schiff auf dem Tisch?</translation>
    </message>
    <message>
        <source>Give the hex&apos;s number, and a heading such as NE or 60.</source>
        <translation>Gib die Nummer des Hexfelds an und einen Kurs wie NO oder 60.</translation>
    </message>
    <message>
        <source>That is no place. Write it like this: %1.</source>
        <translation>Das ist keine Position. Schreibe sie so: %1.</translation>
    </message>
    <message>
        <source>That is no heading. Give whole degrees, or a point of the compass.</source>
        <translation>Das ist kein Kurs. Gib ganze Grad oder eine Himmelsrichtung an.</translation>
    </message>
    <message>
        <source>Give her distances in inches from the west and north edges, and her heading in degrees clockwise from north.</source>
        <translation>Gib die Abstände vom West- und Nordrand in Zoll an, und den Kurs in Grad im Uhrzeigersinn ab Norden.</translation>
    </message>
    <message>
        <source>Give her distances in centimetres from the west and north edges, and her heading in degrees clockwise from north.</source>
        <translation>Gib die Abstände vom West- und Nordrand in Zentimetern an, und den Kurs in Grad im Uhrzeigersinn ab Norden.</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionDice</name>
    <message>
        <source>The dice as they fell</source>
        <translation>Die Würfel, wie sie gefallen sind</translation>
    </message>
    <message>
        <source>Enter the roll</source>
        <translation>Wurf eingeben</translation>
    </message>
    <message>
        <source>Roll for &amp;me</source>
        <translation>Für &amp;mich würfeln</translation>
    </message>
    <message>
        <source>Roll %1. %2.</source>
        <translation>Wirf %1. %2.</translation>
    </message>
    <message>
        <source>Type or click each face, and press Enter.</source>
        <translation>Tippe oder klicke jede Augenzahl und drücke Eingabe.</translation>
    </message>
    <message>
        <source>Give one number, from 1 to %1.</source>
        <translation>Gib eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>Give %1 numbers, each from 1 to %2.</source>
        <translation>Gib %1 Zahlen an, jede von 1 bis %2.</translation>
    </message>
    <message>
        <source>Roll %1 for the volley, and give them in this order.</source>
        <translation>Wirf %1 für die Salve und gib sie in dieser Reihenfolge ein.</translation>
    </message>
    <message>
        <source>%1 (on target: %2)</source>
        <translation>%1 (im Ziel: %2)</translation>
    </message>
    <message>
        <source>%1. %2:  %3</source>
        <translation>%1. %2:  %3</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefDialog</name>
    <message>
        <source>Debrief of %1</source>
        <translation>Manöverkritik: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefPage</name>
    <message>
        <source>&amp;Play on from here</source>
        <translation>Ab hier &amp;weiterspielen</translation>
    </message>
    <message>
        <source>Starts a new game at this moment, with new dice. The old one is kept.</source>
        <translation>Beginnt an dieser Stelle eine neue Partie mit neuen Würfeln. Die alte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Turn %1, just before the roll.</source>
        <translation>Runde %1, kurz vor dem Wurf.</translation>
    </message>
    <message>
        <source>Turn %1, just before the order. It is dashed, and the admiral&apos;s plan is solid.</source>
        <translation>Runde %1, kurz vor dem Befehl. Er ist gestrichelt, der Plan des Admirals durchgezogen.</translation>
    </message>
    <message>
        <source>A battle with secrets can be played on from here once it is over.</source>
        <translation>Ein Gefecht mit Geheimnissen lässt sich erst ab hier weiterspielen, wenn es vorbei ist.</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefProgress</name>
    <message>
        <source>The admiral is going over the battle…</source>
        <translation>Der Admiral geht das Gefecht durch…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Manöverkritik</translation>
    </message>
</context>
<context>
    <name>hexfleet::DesignTools</name>
    <message>
        <source>Tools &gt; Scenario Editor takes you back to your work.</source>
        <translation>Extras &gt; Szenario-Editor bringt dich zu deiner Arbeit zurück.</translation>
    </message>
    <message>
        <source>The scenario that you were editing was not saved. It is safe, under Tools &gt; Scenario Editor.</source>
        <translation>Dein bearbeitetes Szenario wurde nicht gespeichert. Du findest es unversehrt unter Extras &gt; Szenario-Editor.</translation>
    </message>
    <message>
        <source>Rules Lab</source>
        <translation>Regellabor</translation>
    </message>
    <message>
        <source>Tools &gt; Rules Lab takes you back to your variants.</source>
        <translation>Extras &gt; Regellabor bringt dich zu deinen Varianten zurück.</translation>
    </message>
    <message>
        <source>The scenario in the editor is not the one that this was tested on. Test it again from the editor, or undo the changes there.</source>
        <translation>Das Szenario im Editor ist nicht das, mit dem getestet wurde. Teste es vom Editor aus erneut oder mache die Änderungen dort rückgängig.</translation>
    </message>
    <message>
        <source>Apply a variant</source>
        <translation>Variante übernehmen</translation>
    </message>
</context>
<context>
    <name>hexfleet::DialsForm</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Whose statistics to change</source>
        <translation>Wessen Werte geändert werden</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Choose what to change…</source>
        <translation>Änderung wählen…</translation>
    </message>
</context>
<context>
    <name>hexfleet::DiceTray</name>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dice are rolled here</source>
        <translation>Hier wird gewürfelt</translation>
    </message>
</context>
<context>
    <name>hexfleet::EditorPage</name>
    <message>
        <source>Test in the Lab</source>
        <translation>Im Labor testen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>This is the work that was not saved when Hexfleet last stopped.</source>
        <translation>Diese Arbeit war nicht gespeichert, als Hexfleet zuletzt beendet wurde.</translation>
    </message>
    <message>
        <source>Unsaved scenario</source>
        <translation>Ungespeichertes Szenario</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Hexfleet scenario</source>
        <translation>Hexfleet-Szenario</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Mend this first: %1</source>
        <translation>Behebe zuerst dies: %1</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since the editor read it. Replacing it loses those changes.</source>
        <translation>Etwas anderes hat „%1“ geändert, seit der Editor die Datei gelesen hat. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The scenario could not be saved. It is still in the editor, which says why.</source>
        <translation>Das Szenario ließ sich nicht speichern. Es ist noch im Editor, der den Grund nennt.</translation>
    </message>
    <message>
        <source>The file could not keep its layout, so it was written afresh, with its comments at the end.</source>
        <translation>Die Datei konnte ihren Aufbau nicht behalten und wurde neu geschrieben, mit ihren Kommentaren am Ende.</translation>
    </message>
    <message>
        <source>Saved in My Scenarios as %1.</source>
        <translation>In „Meine Szenarien“ als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The variant is applied. Undo takes it back.</source>
        <translation>Die Variante ist übernommen. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
</context>
<context>
    <name>hexfleet::FiguresTable</name>
    <message>
        <source>The average game</source>
        <translation>Die durchschnittliche Partie</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Wie sie endet</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetBox</name>
    <message>
        <source>The fleet of %1</source>
        <translation>Flotte: %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie vorgegeben</translation>
    </message>
    <message>
        <source>Build or open…</source>
        <translation>Bauen oder öffnen…</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetBuilder</name>
    <message>
        <source>Build a fleet</source>
        <translation>Flottenbau</translation>
    </message>
    <message>
        <source>&amp;Use this fleet</source>
        <translation>Flotte &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Faction</source>
        <translation>&amp;Fraktion</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Points spent</source>
        <translation>Verbrauchte Punkte</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>This battle has no class called %1, so those ships were left out.</source>
        <translation>Dieses Gefecht kennt keine Klasse %1; diese Schiffe wurden weggelassen.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No saved fleets</source>
        <translation>Keine gespeicherten Flotten</translation>
    </message>
    <message>
        <source>A saved fleet…</source>
        <translation>Gespeicherte Flotte…</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%1 von %2 Punkten</translation>
    </message>
    <message>
        <source>Open a fleet</source>
        <translation>Flotte öffnen</translation>
    </message>
    <message>
        <source>That fleet is for other rules.</source>
        <translation>Diese Flotte ist für andere Regeln.</translation>
    </message>
    <message>
        <source>A fleet needs a name and a ship before it can be saved.</source>
        <translation>Zum Speichern braucht eine Flotte einen Namen und ein Schiff.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>A fleet needs at least one ship.</source>
        <translation>Eine Flotte braucht mindestens ein Schiff.</translation>
    </message>
    <message>
        <source>%1 Remove a ship to use it.</source>
        <translation>%1 Entferne ein Schiff, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flotten</translation>
    </message>
    <message>
        <source>A different fleet is already saved as “%1”. Replace it?</source>
        <translation>Unter „%1“ ist schon eine andere Flotte gespeichert. Ersetzen?</translation>
    </message>
    <message>
        <source>Not saved. Give this fleet another name to keep both.</source>
        <translation>Nicht gespeichert. Gib dieser Flotte einen anderen Namen, um beide zu behalten.</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetCounts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetList</name>
    <message>
        <source>Fleets</source>
        <translation>Flotten</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Other ships</source>
        <translation>Weitere Schiffe</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>ships left</comment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetRoster</name>
    <message>
        <source>The fleet</source>
        <translation>Die Flotte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetStrip</name>
    <message>
        <source>%1 (%2), a reinforcement</source>
        <translation>%1 (%2), Verstärkung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hexfleet::Gallery</name>
    <message>
        <source>Choose a battle</source>
        <translation>Wähle ein Gefecht</translation>
    </message>
    <message>
        <source>A guided battle of a few minutes</source>
        <translation>Ein geführtes Gefecht von wenigen Minuten</translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Regelheft</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>E&amp;dit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Test in the Lab</source>
        <translation>Ins &amp;Labor</translation>
    </message>
    <message>
        <source>%1, turn %2 of %3</source>
        <translation>%1, Runde %2 von %3</translation>
    </message>
    <message>
        <source>Learn by playing:</source>
        <translation>Spielend lernen:</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelsatz</translation>
    </message>
    <message>
        <source>All battles</source>
        <translation>Alle Gefechte</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>Dr&amp;ucken…</translation>
    </message>
    <message>
        <source>My Scenarios</source>
        <translation>Meine Szenarien</translation>
    </message>
    <message>
        <source>What you save in the scenario editor appears here. So does a file that you open and then keep.</source>
        <translation>Was du im Szenario-Editor speicherst, erscheint hier. Ebenso eine Datei, die du öffnest und dann behältst.</translation>
    </message>
    <message>
        <source>&amp;Keep in My Scenarios</source>
        <translation>In „&amp;Meine Szenarien“ behalten</translation>
    </message>
    <message>
        <source>Re&amp;move from My Scenarios…</source>
        <translation>&amp;Aus „Meine Szenarien“ entfernen…</translation>
    </message>
    <message>
        <source>Delete %1 for good? The battles that you played in it are kept.</source>
        <translation>%1 endgültig löschen? Die Gefechte, die du darin gespielt hast, bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove the scenario</source>
        <translation>Szenario entfernen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The same seed lays out the same table. A printed map has it at its foot.</source>
        <translation>Derselbe Startwert ergibt denselben Tisch. Ein gedruckter Plan trägt ihn am Fuß.</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1, Runde %2 von %3</translation>
    </message>
</context>
<context>
    <name>hexfleet::GameList</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>Verluste %1</translation>
    </message>
    <message>
        <source>To terrain</source>
        <translation>Durch Gelände</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The variant whose games are listed</source>
        <translation>Die Variante, deren Partien aufgelistet sind</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Playing it again…</source>
        <translation>Wird nachgespielt…</translation>
    </message>
    <message>
        <source>&amp;Open as a replay</source>
        <translation>Als Wiederh&amp;olung öffnen</translation>
    </message>
</context>
<context>
    <name>hexfleet::HeatChart</name>
    <message>
        <source>each game is laid out afresh; the map is that of the first</source>
        <translation>jede Partie wird neu aufgebaut; der Plan zeigt die erste</translation>
    </message>
    <message>
        <source>%1 in %2 games</source>
        <translation>%1 in %2 Partien</translation>
    </message>
    <message>
        <source>%1
Shots fired from here: %2
Ships lost here: %3</source>
        <translation>%1
Schüsse von hier: %2
Hier verlorene Schiffe: %3</translation>
    </message>
</context>
<context>
    <name>hexfleet::HintCard</name>
    <message>
        <source>&amp;Do it</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>The admiral&apos;s hint</source>
        <translation>Der Tipp des Admirals</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Give the first of these orders</source>
        <translation>Den ersten dieser Befehle geben</translation>
    </message>
    <message>
        <source>The admiral would</source>
        <translation>Der Admiral rät</translation>
    </message>
    <message>
        <source>Chance to win the battle, roughly</source>
        <translation>Ungefähre Chance, das Gefecht zu gewinnen</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Oder: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::HouseRulesButton</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Delete a set</source>
        <translation>Sammlung löschen</translation>
    </message>
    <message>
        <source>No set is saved for these rules</source>
        <translation>Keine Sammlung für diese Regeln gespeichert</translation>
    </message>
    <message>
        <source>Save these as a set…</source>
        <translation>Als Sammlung speichern…</translation>
    </message>
    <message>
        <source>Use a set from a file…</source>
        <translation>Sammlung aus Datei verwenden…</translation>
    </message>
    <message>
        <source>Put the options back</source>
        <translation>Optionen zurücksetzen</translation>
    </message>
    <message>
        <source>Use a set of house rules</source>
        <translation>Hausregelsammlung verwenden</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Battles that use it keep their rules.</source>
        <translation>Die Sammlung „%1“ löschen? Gefechte, die sie verwenden, behalten ihre Regeln.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>hexfleet::HouseRulesSaver</name>
    <message>
        <source>Save house rules</source>
        <translation>Hausregeln speichern</translation>
    </message>
    <message>
        <source>The rules in the set</source>
        <translation>Die Regeln der Sammlung</translation>
    </message>
    <message>
        <source>Nothing differs from the rules as written yet.</source>
        <translation>Noch weicht nichts von den Grundregeln ab.</translation>
    </message>
    <message>
        <source>To a file…</source>
        <translation>In eine Datei…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>There is a set called “%1” already. Replace it?</source>
        <translation>Es gibt schon eine Sammlung namens „%1“. Ersetzen?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
</context>
<context>
    <name>hexfleet::HoverCard</name>
    <message>
        <source>About what is under the pointer</source>
        <translation>Angaben zum Objekt unter dem Zeiger</translation>
    </message>
</context>
<context>
    <name>hexfleet::InstructionList</name>
    <message>
        <source>To do on the table</source>
        <translation>Auf dem Tisch zu tun</translation>
    </message>
    <message>
        <source>&amp;Done; show the rest</source>
        <translation>Erled&amp;igt – Rest zeigen</translation>
    </message>
    <message>
        <source>&amp;Done on the table</source>
        <translation>Auf dem Tisch erled&amp;igt</translation>
    </message>
</context>
<context>
    <name>hexfleet::LabForm</name>
    <message>
        <source>Change sides every other game</source>
        <translation>Seitenwechsel jede zweite Partie</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>En&amp;tfernen</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Copies the variant that is showing, for you to change.</source>
        <translation>Kopiert die angezeigte Variante, damit du sie ändern kannst.</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>Diese Variante entfernen</translation>
    </message>
    <message>
        <source>The first side&apos;s player</source>
        <translation>Spieler der ersten Seite</translation>
    </message>
    <message>
        <source>The second side&apos;s player</source>
        <translation>Spieler der zweiten Seite</translation>
    </message>
    <message>
        <source>Games of each variant</source>
        <translation>Partien je Variante</translation>
    </message>
    <message>
        <source>The first game&apos;s seed</source>
        <translation>Startwert der ersten Partie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Ba&amp;ttle</source>
        <translation>Ge&amp;fecht</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, Variante %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::LabPage</name>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Rules Lab</source>
        <translation>Regellabor</translation>
    </message>
    <message>
        <source>Is this battle fair?</source>
        <translation>Ist dieses Gefecht ausgewogen?</translation>
    </message>
    <message>
        <source>Choose it and press Run. The computer fights it hundreds of times, and the wins are charted as they come in.</source>
        <translation>Wähle es aus und drücke „Start“. Der Computer spielt es Hunderte Male, und die Siege erscheinen laufend im Diagramm.</translation>
    </message>
    <message>
        <source>Does a house rule matter?</source>
        <translation>Was bewirkt eine Hausregel?</translation>
    </message>
    <message>
        <source>What really happens?</source>
        <translation>Was passiert wirklich?</translation>
    </message>
    <message>
        <source>See where ships fight and die, how often they sit idle, and which rules never come up. Any game opens as a replay.</source>
        <translation>Sieh, wo Schiffe kämpfen und untergehen, wie oft sie untätig bleiben und welche Regeln nie greifen. Jede Partie lässt sich als Wiederholung öffnen.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>CSV, a row for each &amp;variant…</source>
        <translation>CSV, eine Zeile je &amp;Variante…</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>CSV, a row for each &amp;game…</source>
        <translation>CSV, eine Zeile je &amp;Partie…</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>&amp;JSON…</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>Abb&amp;rechen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>%1, game by game</source>
        <translation>%1, Partie für Partie</translation>
    </message>
    <message>
        <source>What to find out</source>
        <translation>Was untersucht wird</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Ausgleich</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Balance &amp;it for me</source>
        <translation>Für &amp;mich ausgleichen</translation>
    </message>
    <message>
        <source>Add a variant and change its activation system, options, statistics or ships. Up to four are played from the same seeds, side by side.</source>
        <translation>Lege eine Variante an und ändere Aktivierungssystem, Optionen, Werte oder Schiffe. Bis zu vier laufen mit denselben Startwerten nebeneinander.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>Save the variant</source>
        <translation>Variante speichern</translation>
    </message>
    <message>
        <source>Hexfleet scenario</source>
        <translation>Hexfleet-Szenario</translation>
    </message>
    <message>
        <source>There are four variants already. Remove one first.</source>
        <translation>Es gibt schon vier Varianten. Entferne zuerst eine.</translation>
    </message>
</context>
<context>
    <name>hexfleet::LengthChart</name>
    <message>
        <source>Game length</source>
        <translation>Partiedauer</translation>
    </message>
    <message>
        <source>Games that ended on turn %1</source>
        <translation>Partien, die in Runde %1 endeten</translation>
    </message>
    <message>
        <source>Games that ended on turns %1 to %2</source>
        <translation>Partien, die in Runde %1 bis %2 endeten</translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation>Siege %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>turns, by winner</source>
        <translation>Runden, nach Sieger</translation>
    </message>
</context>
<context>
    <name>hexfleet::LogList</name>
    <message>
        <source>Log</source>
        <translation>Logbuch</translation>
    </message>
    <message>
        <source>Read the &amp;Rule</source>
        <translation>&amp;Regel nachlesen</translation>
    </message>
    <message>
        <source>Space shows or hides every move and roll.</source>
        <translation>Die Leertaste blendet alle Bewegungen und Würfe ein oder aus.</translation>
    </message>
</context>
<context>
    <name>hexfleet::MainMenus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Battle</source>
        <translation>&amp;Neues Gefecht</translation>
    </message>
    <message>
        <source>My &amp;Battles</source>
        <translation>&amp;Meine Gefechte</translation>
    </message>
    <message>
        <source>Ser&amp;vice Record</source>
        <translation>Dienst&amp;akte</translation>
    </message>
    <message>
        <source>Bac&amp;k to the Battle</source>
        <translation>Zu&amp;rück zum Gefecht</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Print or Export the Map and Kit…</source>
        <translation>Plan und Material &amp;drucken oder exportieren…</translation>
    </message>
    <message>
        <source>Save the Admiral&apos;s &amp;Log…</source>
        <translation>&amp;Bericht des Admirals speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Gefecht</translation>
    </message>
    <message>
        <source>Pl&amp;ayers</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>Table C&amp;ompanion</source>
        <translation>Tisch&amp;begleiter</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Too&amp;ls</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Scenario &amp;Editor</source>
        <translation>Szenario-&amp;Editor</translation>
    </message>
    <message>
        <source>Edit &amp;This Battle</source>
        <translation>Dieses Gefecht &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Rules &amp;Lab</source>
        <translation>Regel&amp;labor</translation>
    </message>
    <message>
        <source>Test This &amp;Battle in the Lab</source>
        <translation>Dieses Gefecht im Labor &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Spielen &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Regelheft</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>&amp;About Hexfleet</source>
        <translation>Über &amp;Hexfleet</translation>
    </message>
    <message>
        <source>New Campai&amp;gn</source>
        <translation>Neue &amp;Kampagne</translation>
    </message>
    <message>
        <source>Back to the Ca&amp;mpaign</source>
        <translation>Zurück zur Kam&amp;pagne</translation>
    </message>
    <message>
        <source>De&amp;brief…</source>
        <translation>Manöver&amp;kritik…</translation>
    </message>
    <message>
        <source>A Campaign</source>
        <translation>Eine Kampagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::MainWindow</name>
    <message>
        <source>Replay of %1</source>
        <translation>Wiederholung: %1</translation>
    </message>
    <message>
        <source>The battle that you printed is in My Battles.</source>
        <translation>Das gedruckte Gefecht steht in „Meine Gefechte“.</translation>
    </message>
</context>
<context>
    <name>hexfleet::MessageBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexfleet::MomentPicture</name>
    <message>
        <source>The table at that moment</source>
        <translation>Der Tisch in diesem Moment</translation>
    </message>
</context>
<context>
    <name>hexfleet::MyBattlesPage</name>
    <message>
        <source>Every battle that you give an order in is kept here.</source>
        <translation>Jedes Gefecht, in dem du einen Befehl gibst, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Rename the battle</source>
        <translation>Gefecht umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>Its result stays in the service record.</source>
        <translation>Sein Ergebnis bleibt in der Dienstakte.</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Gefecht löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>See the &amp;Result</source>
        <translation>&amp;Ergebnis zeigen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>De&amp;brief</source>
        <translation>&amp;Manöverkritik</translation>
    </message>
</context>
<context>
    <name>hexfleet::Notice</name>
    <message>
        <source>&amp;Why?</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Regel nachlesen</translation>
    </message>
</context>
<context>
    <name>hexfleet::ObjectivesPanel</name>
    <message>
        <source>Objectives</source>
        <translation>Siegbedingungen</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Point here for the rest</source>
        <translation>Für den Rest hierher zeigen</translation>
    </message>
</context>
<context>
    <name>hexfleet::OptionsForm</name>
    <message>
        <source>Does nothing: %1.</source>
        <translation>Ohne Wirkung: %1.</translation>
    </message>
    <message>
        <source>Usually: %1</source>
        <translation>Üblich: %1</translation>
    </message>
    <message>
        <source>%1 · %2 changed</source>
        <translation>%1 · %2 geändert</translation>
    </message>
</context>
<context>
    <name>hexfleet::PrintDialog</name>
    <message>
        <source>Print the map and the kit</source>
        <translation>Plan und Material drucken</translation>
    </message>
    <message>
        <source>Part to preview</source>
        <translation>Teil für die Vorschau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Export PDF, SVG or PNG…</source>
        <translation>PDF, SVG oder PNG &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Export PNG…</source>
        <translation>PNG &amp;exportieren…</translation>
    </message>
    <message>
        <source>Drag over the part of the table to print.</source>
        <translation>Ziehe über den Teil des Tischs, der gedruckt werden soll.</translation>
    </message>
    <message>
        <source>This makes %1. Print at 100%, never “fit to page”.</source>
        <translation>Das ergibt %1. Drucke mit 100&#xa0;%, nie mit „An Seite anpassen“.</translation>
    </message>
    <message>
        <source>the printer refused the job</source>
        <translation>der Drucker hat den Auftrag abgelehnt</translation>
    </message>
    <message>
        <source>Sent to the printer: %1.</source>
        <translation>An den Drucker gesendet: %1.</translation>
    </message>
    <message>
        <source>Sent to the printer: %1 of the %2 pages.</source>
        <translation>An den Drucker gesendet: %1 von %2 Seiten.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>%1 geschrieben. %2</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>%1 geschrieben: %2.</translation>
    </message>
</context>
<context>
    <name>hexfleet::PrintForm</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A virtual tabletop</source>
        <translation>Virtuellen Spieltisch</translation>
    </message>
    <message>
        <source> px a hex</source>
        <translation> px je Hex</translation>
    </message>
    <message>
        <source>Pixels a hex</source>
        <translation>Pixel je Hexfeld</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Tabloid</source>
        <translation>Tabloid</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>True scale</source>
        <translation>Maßstäblich</translation>
    </message>
    <message>
        <source>Fit one page</source>
        <translation>Auf eine Seite</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>Vollfarbig</translation>
    </message>
    <message>
        <source>Ink-saving</source>
        <translation>Tintensparend</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Resolution of a PNG</source>
        <translation>Auflösung eines PNG</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>What the printer cannot reach at each edge of the paper</source>
        <translation>Nicht bedruckbarer Rand an jeder Papierkante</translation>
    </message>
    <message>
        <source>How much of the map neighbouring sheets share</source>
        <translation>Wie weit benachbarte Blätter des Plans überlappen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apier</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>S&amp;til</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>&amp;Overlap</source>
        <translation>Über&amp;lappung</translation>
    </message>
    <message>
        <source>This battle</source>
        <translation>Dieses Gefecht</translation>
    </message>
    <message>
        <source>A blank grid</source>
        <translation>Leeres Raster</translation>
    </message>
    <message>
        <source>Size of the blank grid</source>
        <translation>Größe des leeren Rasters</translation>
    </message>
    <message>
        <source>Lengths, such as 4 x 6 ft, or a count of hexes, such as 20 x 30</source>
        <translation>Längen, etwa 120 x 180 cm, oder eine Zahl von Hexfeldern, etwa 20 x 30</translation>
    </message>
    <message>
        <source>The board&apos;s own</source>
        <translation>Wie der Spielplan</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Inch squares</source>
        <translation>Zollquadrate</translation>
    </message>
    <message>
        <source>Centimetre squares</source>
        <translation>Zentimeterquadrate</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Across the flats, such as 30 mm or 1.5 in</source>
        <translation>Von Kante zu Kante, etwa 30 mm oder 1.5 in</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Der ganze Tisch</translation>
    </message>
    <message>
        <source>Two corners, such as 3,5:12,14</source>
        <translation>Zwei Ecken, etwa 3,5:12,14</translation>
    </message>
    <message>
        <source>Se&amp;lect…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>Ra&amp;ster</translation>
    </message>
    <message>
        <source>He&amp;x size</source>
        <translation>He&amp;xgröße</translation>
    </message>
    <message>
        <source>A&amp;rea</source>
        <translation>A&amp;usschnitt</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>&amp;Nummern</translation>
    </message>
    <message>
        <source>&amp;Ships</source>
        <translation>Sc&amp;hiffe</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>&amp;Zonen</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>&amp;Counter</translation>
    </message>
    <message>
        <source>Sh&amp;ip cards</source>
        <translation>Schiffs&amp;karten</translation>
    </message>
    <message>
        <source>Activation &amp;deck</source>
        <translation>Akti&amp;vierungskarten</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Schablonen</translation>
    </message>
    <message>
        <source>&amp;Briefing</source>
        <translation>La&amp;ge</translation>
    </message>
    <message>
        <source>R&amp;ules summary</source>
        <translation>Regelü&amp;bersicht</translation>
    </message>
    <message>
        <source>The whole &amp;kit</source>
        <translation>K&amp;ompletter Satz</translation>
    </message>
    <message>
        <source>Parts of the kit</source>
        <translation>Teile des Drucksatzes</translation>
    </message>
    <message>
        <source>This activation system uses no cards.</source>
        <translation>Dieses Aktivierungssystem verwendet keine Karten.</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Hexgröße</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Only a PNG has one. PDF and SVG are sharp at any size.</source>
        <translation>Nur ein PNG hat eine. PDF und SVG sind in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Skip blank sheets</source>
        <translation>Leere Blätter auslassen</translation>
    </message>
    <message>
        <source>Leaves out the sheets of the map that hold only grid</source>
        <translation>Lässt die Blätter des Plans weg, die nur Raster zeigen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Table aids</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>For my o&amp;wn mat</source>
        <translation>Für meine ei&amp;gene Matte</translation>
    </message>
    <message>
        <source>The whole kit, with terrain to cut out in place of the map</source>
        <translation>Das ganze Material, mit Gelände zum Ausschneiden statt des Plans</translation>
    </message>
</context>
<context>
    <name>hexfleet::PromptBar</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>What the admiral would do (%1)</source>
        <translation>Was der Admiral täte (%1)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back your last order (%1)</source>
        <translation>Deinen letzten Befehl zurücknehmen (%1)</translation>
    </message>
    <message>
        <source>I am ready (%1)</source>
        <translation>Ich bin bereit (%1)</translation>
    </message>
</context>
<context>
    <name>hexfleet::Question</name>
    <message>
        <source>Go back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hexfleet::ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>Verlorene Schiffe</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Erzielte Punkte</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Durchgehen</translation>
    </message>
    <message>
        <source>Admiral&apos;s log…</source>
        <translation>Admiralsbericht…</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Neues Gefecht</translation>
    </message>
    <message>
        <source>Turn %1. %2</source>
        <translation>Runde %1. %2</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche, Seiten getauscht</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Manöverkritik</translation>
    </message>
    <message>
        <source>Back to the campaign</source>
        <translation>Zurück zur Kampagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::ResultsView</name>
    <message>
        <source>Where ships fired from</source>
        <translation>Von wo Schiffe feuerten</translation>
    </message>
    <message>
        <source>Where ships were lost</source>
        <translation>Wo Schiffe verloren gingen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translation>Übers&amp;icht</translation>
    </message>
    <message>
        <source>&amp;Where they fight</source>
        <translation>&amp;Kampforte</translation>
    </message>
    <message>
        <source>Where they &amp;die</source>
        <translation>Verl&amp;ustorte</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>Rege&amp;ln</translation>
    </message>
    <message>
        <source>Ga&amp;mes</source>
        <translation>&amp;Partien</translation>
    </message>
    <message>
        <source>“2.5 in 90%” means 2.5 times in the average game, and at least once in 90% of games. ⚠ marks a rule that takes effect in fewer than one game in %1.</source>
        <translation>„2,5 in 90&#xa0;%“ heißt: 2,5-mal in der durchschnittlichen Partie und mindestens einmal in 90&#xa0;% der Partien. ⚠ markiert eine Regel, die seltener als in einer von %1 Partien greift.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ReviewBar</name>
    <message>
        <source>« Previous turn</source>
        <translation>« Vorige Runde</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Vor ›</translation>
    </message>
    <message>
        <source>Next turn »</source>
        <translation>Nächste Runde »</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Zeitpunkt im Gefecht</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Back to the battle</source>
        <translation>Zurück zum Gefecht</translation>
    </message>
</context>
<context>
    <name>hexfleet::RulePage</name>
    <message>
        <source>Rulebook page</source>
        <translation>Seite des Regelhefts</translation>
    </message>
</context>
<context>
    <name>hexfleet::RulebookWindow</name>
    <message>
        <source>No rule has all of those words.</source>
        <translation>Keine Regel enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Regelheft</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::RulesTable</name>
    <message>
        <source>How often each rule took effect</source>
        <translation>Wie oft jede Regel griff</translation>
    </message>
    <message>
        <source>Rule or option</source>
        <translation>Regel oder Option</translation>
    </message>
    <message>
        <source>not in force</source>
        <translation>gilt nicht</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::ScanPanel</name>
    <message>
        <source>Long-range scan</source>
        <translation>Fernortung</translation>
    </message>
    <message>
        <source>The table under the scan&apos;s grid</source>
        <translation>Der Tisch unter dem Raster der Fernortung</translation>
    </message>
    <message>
        <source>Print a set-up &amp;sheet…</source>
        <translation>Aufbaubogen dr&amp;ucken…</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>Auf&amp;stellen</translation>
    </message>
    <message>
        <source>The dice have been rolled, and the results are marked. Next, each side places its ships in its band.</source>
        <translation>Die Würfel sind gefallen, die Ergebnisse markiert. Nun stellt jede Seite ihre Schiffe in ihrem Streifen auf.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ScenarioGrid</name>
    <message>
        <source>Battles</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meins</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>hexfleet::SeatPicker</name>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Besonnen</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Aggressiv</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>The computer&apos;s temperament for %1</source>
        <translation>Das Temperament des Computers für %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::ServiceRecordPage</name>
    <message>
        <source>Service record</source>
        <translation>Dienstakte</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Each battle that you finish is counted here.</source>
        <translation>Jedes Gefecht, das du beendest, wird hier gezählt.</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>Siege: %1, Niederlagen: %2, unentschieden: %3</translation>
    </message>
</context>
<context>
    <name>hexfleet::SettingsForm</name>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
</context>
<context>
    <name>hexfleet::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Click a page to enlarge it.</source>
        <translation>Klicke eine Seite an, um sie zu vergrößern.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ShipCard</name>
    <message>
        <source>Ship card</source>
        <translation>Schiffskarte</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::ShipYard</name>
    <message>
        <source>Ship classes</source>
        <translation>Schiffsklassen</translation>
    </message>
    <message>
        <source>&amp;Add to the fleet</source>
        <translation>Zur Flotte &amp;hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Verloren durch %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::SizeChoices</name>
    <message>
        <source>Shrinks the map and its pieces to fit such a table</source>
        <translation>Verkleinert den Plan und seine Teile auf einen solchen Tisch</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>Fits %1 × %2 ft</source>
        <translation>Für %1 × %2 ft</translation>
    </message>
    <message>
        <source>one sheet</source>
        <translation>ein Blatt</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 Blätter</translation>
    </message>
</context>
<context>
    <name>hexfleet::SoundMenu</name>
    <message>
        <source>Sou&amp;nd</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>Lautstärke %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Startbildschirm</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Neues Gefecht</translation>
    </message>
    <message>
        <source>My Battles</source>
        <translation>Meine Gefechte</translation>
    </message>
    <message>
        <source>Service Record</source>
        <translation>Dienstakte</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::StartScreenHost</name>
    <message>
        <source>Open a campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
</context>
<context>
    <name>hexfleet::StudyPanel</name>
    <message>
        <source>Out of date: these results are not for what is set up now. Run it again.</source>
        <translation>Veraltet: Diese Ergebnisse gelten nicht für die jetzigen Einstellungen. Starte erneut.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>hexfleet::SweepChart</name>
    <message>
        <source>Share of the wins</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message>
        <source>of %1, with 95% intervals; the band is 45% to 55%</source>
        <translation>%1, mit 95-%-Intervallen; das Band reicht von 45 bis 55 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>How much does one number matter? Choose a statistic or an option, and a range. The variant that is showing is played at each value, from the same seeds, and the wins are charted.</source>
        <translation>Wie viel macht eine Zahl aus? Wähle einen Schiffswert oder eine Option und einen Bereich. Die angezeigte Variante wird mit jedem Wert und denselben Startwerten gespielt, und ein Diagramm zeigt die Siege.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variiere</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>The results at each value</source>
        <translation>Die Ergebnisse je Wert</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
</context>
<context>
    <name>hexfleet::VariantForm</name>
    <message>
        <source>from its changes</source>
        <translation>nach ihren Änderungen</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Freier Tisch</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
</context>
<context>
    <name>hexfleet::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>S&amp;ofort</translation>
    </message>
    <message>
        <source>&amp;Lengths on the Open Table</source>
        <translation>&amp;Längen auf dem freien Tisch</translation>
    </message>
    <message>
        <source>As the &amp;Scenario Has Them</source>
        <translation>Wie im &amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Zoll</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>Z&amp;entimeter</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the S&amp;ystem Has It</source>
        <translation>Wie im S&amp;ystem</translation>
    </message>
    <message>
        <source>German and French are model-translated</source>
        <translation>Deutsch und Französisch sind KI-übersetzt</translation>
    </message>
</context>
<context>
    <name>hexfleet::WinsChart</name>
    <message>
        <source>Wins by side</source>
        <translation>Siege nach Seite</translation>
    </message>
    <message>
        <source>Wins by player</source>
        <translation>Siege nach Spieler</translation>
    </message>
    <message>
        <source>with 95% intervals</source>
        <translation>mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>of decided games, with 95% intervals</source>
        <translation>der entschiedenen Partien, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>%1 won %2: %3</source>
        <translation>Siege %1: %2, also %3</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 remis</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>fair</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::CampaignPage</name>
    <message>
        <source>Campaign &amp;Rules</source>
        <translation>Kampagnen&amp;regeln</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::EngagementPanel</name>
    <message>
        <source>Pri&amp;nt It for a Real Table…</source>
        <translation>Für den Tisch dr&amp;ucken…</translation>
    </message>
    <message>
        <source>The map and the kit, with each ship&apos;s damage and rank on her card</source>
        <translation>Plan und Material, mit Schaden und Erfahrung jedes Schiffs auf seiner Karte</translation>
    </message>
    <message>
        <source>T&amp;ype In the Table&apos;s Result…</source>
        <translation>&amp;Ergebnis vom Tisch eingeben…</translation>
    </message>
    <message>
        <source>Let the &amp;Computer Fight It</source>
        <translation>&amp;Computer kämpfen lassen</translation>
    </message>
    <message>
        <source>By the same rules, with the computer&apos;s %1 in your place</source>
        <translation>Nach denselben Regeln, mit dem Computer (%1) an deiner Stelle</translation>
    </message>
    <message>
        <source>Fight the Battle</source>
        <translation>Gefecht schlagen</translation>
    </message>
    <message>
        <source>Watch the Battle</source>
        <translation>Beim Gefecht zusehen</translation>
    </message>
    <message>
        <source>Go On with the Battle</source>
        <translation>Gefecht fortsetzen</translation>
    </message>
    <message>
        <source>The computer is fighting the battle.</source>
        <translation>Der Computer schlägt das Gefecht.</translation>
    </message>
    <message>
        <source>The computer is fighting turn %1.</source>
        <translation>Der Computer spielt Gefechtsrunde %1.</translation>
    </message>
    <message>
        <source>Stop, and Leave the Battle as It Was</source>
        <translation>Anhalten, Gefecht unverändert lassen</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::NewsPanel</name>
    <message>
        <source>The opening</source>
        <translation>Der Auftakt</translation>
    </message>
    <message>
        <source>Bring the enemy&apos;s morale to nothing, or have the higher morale when round %1 is over.</source>
        <translation>Bringe die Moral des Gegners auf null oder habe nach Runde %1 die höhere Moral.</translation>
    </message>
    <message>
        <source>Begin the War</source>
        <translation>Krieg beginnen</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>That ends the war.</source>
        <translation>Damit endet der Krieg.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Re&amp;play the Battle</source>
        <translation>Gefecht an&amp;sehen</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Übergabe an %1</translation>
    </message>
    <message>
        <source>What follows is secret. %1, please look away.</source>
        <translation>Was folgt, ist geheim. %1, bitte wegsehen.</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1: bereit</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation>Auszeichnungen: %1</translation>
    </message>
    <message>
        <source>&amp;New Campaign</source>
        <translation>&amp;Neue Kampagne</translation>
    </message>
    <message>
        <source>Save the History…</source>
        <translation>Chronik speichern…</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::OperationPanel</name>
    <message>
        <source>Choose an operation</source>
        <translation>Wähle eine Operation</translation>
    </message>
    <message>
        <source>Whatever the operation, the loser&apos;s morale is at stake.</source>
        <translation>Bei jeder Operation steht die Moral des Verlierers auf dem Spiel.</translation>
    </message>
    <message>
        <source>Launch This Operation</source>
        <translation>Operation starten</translation>
    </message>
    <message>
        <source>Points: %1 against %2</source>
        <translation>Punkte: %1 gegen %2</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::RefitPanel</name>
    <message>
        <source>Refit</source>
        <translation>Instandsetzung</translation>
    </message>
    <message>
        <source>Spend supply on repairs and new ships, or keep it for later.</source>
        <translation>Gib Nachschub für Reparaturen und Neubauten aus oder spare ihn für später.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>No damaged ship is waiting. A ship must stay at home for a round to be repaired.</source>
        <translation>Kein beschädigtes Schiff wartet. Zur Reparatur muss ein Schiff eine Runde daheim bleiben.</translation>
    </message>
    <message>
        <source>Tick the ships to repair. Only those that stayed at home in this round can be.</source>
        <translation>Hake die Schiffe zur Reparatur an. Das geht nur bei denen, die in dieser Runde daheim geblieben sind.</translation>
    </message>
    <message>
        <source>Take the &amp;Proposed Refit</source>
        <translation>&amp;Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Finish the Refit</source>
        <translation>Instandsetzung beenden</translation>
    </message>
    <message>
        <source>New ships</source>
        <translation>Neubauten</translation>
    </message>
    <message>
        <source>%1 supply</source>
        <translation>%1 Nachschub</translation>
    </message>
    <message>
        <source>Must rest a round first</source>
        <translation>Muss erst eine Runde ruhen</translation>
    </message>
    <message>
        <source>Repairing: %1 supply</source>
        <translation>In Reparatur: %1 Nachschub</translation>
    </message>
    <message>
        <source>Repair: %1 supply</source>
        <translation>Reparatur: %1 Nachschub</translation>
    </message>
    <message>
        <source>Supply spent: %1 of %2</source>
        <translation>Nachschub ausgegeben: %1 von %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::RosterSheet</name>
    <message>
        <source>History</source>
        <translation>Laufbahn</translation>
    </message>
    <message>
        <source>In service: %1.</source>
        <translation>Im Dienst: %1.</translation>
    </message>
    <message>
        <source>None of these ships has been sighted yet.</source>
        <translation>Noch wurde keines dieser Schiffe gesichtet.</translation>
    </message>
    <message>
        <source>Sighted so far, and shown as they were last seen: %1. There may be more.</source>
        <translation>Bisher gesichtet, im zuletzt bekannten Zustand: %1. Es kann weitere geben.</translation>
    </message>
    <message>
        <source>The ships of %1</source>
        <translation>Die Schiffe: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TaskForcePanel</name>
    <message>
        <source>Choose a task force</source>
        <translation>Wähle eine Kampfgruppe</translation>
    </message>
    <message>
        <source>%1 has chosen this operation.</source>
        <translation>Der Gegner (%1) hat diese Operation gewählt.</translation>
    </message>
    <message>
        <source>The enemy may send up to %1.</source>
        <translation>Der Gegner darf höchstens %1 einsetzen.</translation>
    </message>
    <message>
        <source>Take the &amp;Proposed Ships</source>
        <translation>&amp;Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>&amp;Decline Battle…</source>
        <translation>Gefecht abl&amp;ehnen…</translation>
    </message>
    <message>
        <source>Send These Ships</source>
        <translation>Diese Schiffe entsenden</translation>
    </message>
    <message>
        <source>Points: %1 of %2 · ships: %3 of %4</source>
        <translation>Punkte: %1 von %2 · Schiffe: %3 von %4</translation>
    </message>
    <message>
        <source>Your staff expects an even fight.</source>
        <translation>Dein Stab erwartet einen ausgeglichenen Kampf.</translation>
    </message>
    <message>
        <source>Your staff expects the enemy to be the stronger.</source>
        <translation>Dein Stab hält den Gegner für stärker.</translation>
    </message>
    <message>
        <source>Your staff expects you to be the stronger.</source>
        <translation>Dein Stab hält dich für stärker.</translation>
    </message>
    <message>
        <source>Only ships that stay at home can be repaired.</source>
        <translation>Repariert werden nur Schiffe, die daheim bleiben.</translation>
    </message>
    <message>
        <source>Decline battle</source>
        <translation>Gefecht ablehnen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TheatreView</name>
    <message>
        <source>Map of the theatre</source>
        <translation>Karte des Kriegsschauplatzes</translation>
    </message>
    <message>
        <source>%1: the home of %2.</source>
        <translation>%1: Heimat (%2).</translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation>%1, Besitzer: %2.</translation>
    </message>
    <message>
        <source>It has been raided, and gives nothing until round %1 is over.</source>
        <translation>Der Ort wurde überfallen und bringt bis zum Ende von Runde %1 nichts.</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TypedResultPanel</name>
    <message>
        <source>The loser &amp;conceded</source>
        <translation>Der &amp;Verlierer hat aufgegeben</translation>
    </message>
    <message>
        <source>The result from the table</source>
        <translation>Das Ergebnis vom Tisch</translation>
    </message>
    <message>
        <source>Copy each ship&apos;s card into her row. Count the damage that she started with too.</source>
        <translation>Übertrage die Karte jedes Schiffs in seine Zeile. Zähle auch den Schaden mit, den es zu Beginn hatte.</translation>
    </message>
    <message>
        <source>Who won</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Major victory for %1</source>
        <translation>Klarer Sieg: %1</translation>
    </message>
    <message>
        <source>Minor victory for %1</source>
        <translation>Knapper Sieg: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>After a concession, roll the pursuit on the table, and enter the ships that it caught as lost. Campaign Rules says how, and which defeats are minor.</source>
        <translation>Würfle nach einer Aufgabe die Verfolgung am Tisch aus und trage eingeholte Schiffe als verloren ein. Die Kampagnenregeln sagen, wie das geht und welche Niederlagen knapp sind.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Enter This Result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Say who won.</source>
        <translation>Gib an, wer gewonnen hat.</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::WarPanel</name>
    <message>
        <source>This step of the war</source>
        <translation>Dieser Schritt des Krieges</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::WarTable</name>
    <message>
        <source>What to look at</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>The history of the war</source>
        <translation>Die Chronik des Krieges</translation>
    </message>
    <message>
        <source>Fleet: %1</source>
        <translation>Flotte: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Canvas</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>Nach re&amp;chts drehen</translation>
    </message>
    <message>
        <source>Larg&amp;er</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>Klei&amp;ner</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Hineinzoomen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Heraus&amp;zoomen</translation>
    </message>
    <message>
        <source>&amp;Fit the Table</source>
        <translation>Ganzer &amp;Tisch</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Ra&amp;sten</translation>
    </message>
    <message>
        <source>Snap to the grid and to steps of 15° (G). Hold Alt for the opposite.</source>
        <translation>Am Raster und in 15°-Schritten einrasten (G). Alt gedrückt halten kehrt das um.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>%1 things</source>
        <translation>%1 Objekte</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Palette</name>
    <message>
        <source>Things to place</source>
        <translation>Objekte zum Setzen</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Wählen und bewegen</translation>
    </message>
    <message>
        <source>Escape comes back to this.</source>
        <translation>Esc führt hierher zurück.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielpunkt</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Place for %1</source>
        <translation>Setzen für: %1</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>%1 outline</source>
        <translation>%1 (Umriss)</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Spielbereit</translation>
    </message>
    <message>
        <source>Ready, with remarks</source>
        <translation>Bereit, mit Hinweisen</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::ToolBar</name>
    <message>
        <source>‹ Close</source>
        <translation>‹ Schließen</translation>
    </message>
    <message>
        <source>New ▾</source>
        <translation>Neu ▾</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Test in the Lab</source>
        <translation>Im Labor testen</translation>
    </message>
    <message>
        <source>Let the computer play it many times (F6)</source>
        <translation>Den Computer viele Partien spielen lassen (F6)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play it now; the editor keeps your work (F5)</source>
        <translation>Jetzt spielen; der Editor behält deine Arbeit (F5)</translation>
    </message>
    <message>
        <source>Blank: %1</source>
        <translation>Leer: %1</translation>
    </message>
    <message>
        <source>From a built-in scenario</source>
        <translation>Aus mitgeliefertem Szenario</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
</context>
<context>
    <name>ironclad</name>
    <message>
        <source>steer the enemy&apos;s %1, whose rudder is jammed</source>
        <translation>steuere das gegnerische Schiff %1, dessen Ruder klemmt</translation>
    </message>
    <message>
        <source>%1 may fire</source>
        <translation>%1 darf feuern</translation>
    </message>
    <message>
        <source>the squadron of %1 may fire</source>
        <translation>das Geschwader von %1 darf feuern</translation>
    </message>
    <message>
        <source>steer %1</source>
        <translation>steuere %1</translation>
    </message>
    <message>
        <source>steer the squadron of %1</source>
        <translation>steuere das Geschwader von %1</translation>
    </message>
    <message>
        <source>%1 may move and fire, with %2 left</source>
        <translation>%1 darf fahren und feuern, noch %2</translation>
    </message>
    <message>
        <source>the squadron of %1 may move and fire, with %2 left</source>
        <translation>das Geschwader von %1 darf fahren und feuern, noch %2</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>Zugleich drehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>All fire at %1</source>
        <translation>Alle auf %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Retarget her %1 turret</source>
        <translation>Zielwechsel %1turm</translation>
    </message>
    <message>
        <source>The other keeps its target</source>
        <translation>Der andere behält sein Ziel</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>Zielwechsel %1</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>One more die for this ship</source>
        <translation>Ein Würfel mehr für dieses Schiff</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 ausscheren</translation>
    </message>
    <message>
        <source>To sail alone</source>
        <translation>Um allein zu fahren</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>The whole unit leaves the battle</source>
        <translation>Die ganze Einheit verlässt das Gefecht</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lie still</source>
        <translation>Liegen bleiben</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Nicht feuern</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>verschossen</translation>
    </message>
    <message>
        <source>%1 turret lost</source>
        <translation>%1turm verloren</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>ausgeschert</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>zielt</translation>
    </message>
    <message>
        <source>A jammed rudder cannot take a ship out of the battle.</source>
        <translation>Ein klemmendes Ruder kann kein Schiff aus dem Gefecht führen.</translation>
    </message>
    <message>
        <source>%1 is not in the acting squadron, that of %2.</source>
        <translation>%1 gehört nicht zum aktiven Geschwader, dem von %2.</translation>
    </message>
    <message>
        <source>%1 has no shot left in this activation.</source>
        <translation>%1 hat in dieser Aktivierung keinen Schuss mehr.</translation>
    </message>
    <message>
        <source>No ship of this squadron has a target.</source>
        <translation>Kein Schiff dieses Geschwaders hat ein Ziel.</translation>
    </message>
    <message>
        <source>%1 has already aimed.</source>
        <translation>%1 hat schon gezielt.</translation>
    </message>
    <message>
        <source>Aiming takes a spare action, and there is none.</source>
        <translation>Zielen kostet eine übrige Aktion, und es ist keine übrig.</translation>
    </message>
    <message>
        <source>%1 already sails alone.</source>
        <translation>%1 fährt schon allein.</translation>
    </message>
    <message>
        <source>A ship is detached when its squadron is about to move, before it does anything else.</source>
        <translation>Ein Schiff schert unmittelbar vor der Bewegung seines Geschwaders aus, bevor dieses etwas anderes tut.</translation>
    </message>
    <message>
        <source>Ironclads</source>
        <translation>Panzerschiffe</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Hits to sink an ironclad</source>
        <translation>Treffer, bis ein Panzerschiff sinkt</translation>
    </message>
    <message>
        <source>Magazines may explode</source>
        <translation>Munition kann explodieren</translation>
    </message>
    <message>
        <source>Roll for each hit&apos;s effect</source>
        <translation>Wirkungswurf je Treffer</translation>
    </message>
    <message>
        <source>Rudder hits (with effect rolls)</source>
        <translation>Rudertreffer (mit Wirkungswurf)</translation>
    </message>
    <message>
        <source>Damage control (3 or 4 hits to sink)</source>
        <translation>Schadensabwehr (bei 3 oder 4 Treffern)</translation>
    </message>
    <message>
        <source>Fire at opposite numbers</source>
        <translation>Feuer auf das Gegenüber</translation>
    </message>
    <message>
        <source>The line cannot turn together until its last ship has come round.</source>
        <translation>Die Linie kann erst zugleich drehen, wenn ihr letztes Schiff herum ist.</translation>
    </message>
    <message>
        <source>The line has too many turns still to make; steam straight on first.</source>
        <translation>Die Linie hat noch zu viele Drehungen vor sich; dampfe erst geradeaus.</translation>
    </message>
    <message>
        <source>Roll a D6 for each shell that hits: 1-2 no effect, 3-5 one hit, 6 two hits.</source>
        <translation>Wirf für jede treffende Granate einen W6: 1–2 keine Wirkung, 3–5 ein Treffer, 6 zwei Treffer.</translation>
    </message>
    <message>
        <source>That target is not on the table.</source>
        <translation>Dieses Ziel ist nicht auf dem Tisch.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Ein Schiff feuert nur auf den Gegner.</translation>
    </message>
    <message>
        <source>%1 has no torpedo left.</source>
        <translation>%1 hat keinen Torpedo mehr.</translation>
    </message>
    <message>
        <source>%1 has no turret left to do that.</source>
        <translation>%1 hat dafür keinen Turm mehr.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Außer Reichweite: Das Ziel ist %1 entfernt, und %2 feuert %3 weit.</translation>
    </message>
    <message>
        <source>Masked: no ship fires over a friend.</source>
        <translation>Verdeckt: Kein Schiff feuert über ein eigenes hinweg.</translation>
    </message>
    <message>
        <source>%1 must fire at its opposite number, %2.</source>
        <translation>%1 muss auf das Gegenüber feuern: %2.</translation>
    </message>
    <message>
        <source>Only one turret bears</source>
        <translation>Nur ein Turm kann feuern</translation>
    </message>
    <message>
        <source>Orders: +%1 attack</source>
        <translation>Befehl: +%1 Angriff</translation>
    </message>
    <message>
        <source>Aimed: +1 attack</source>
        <translation>Gezielt: +1 Angriff</translation>
    </message>
    <message>
        <source>A squadron moves as one: any distance up to the Speed of its slowest ship, or none, with one turn of up to its Turn at any point. It moves once and fires once in an activation. These rules have no markers that move.</source>
        <translation>Ein Geschwader zieht als Ganzes: beliebig weit bis zum Tempo seines langsamsten Schiffs, oder gar nicht, mit einer Drehung bis zu seinem Wert für Drehung an beliebiger Stelle. Pro Aktivierung zieht es einmal und feuert einmal. Diese Regeln kennen keine ziehenden Marker.</translation>
    </message>
    <message>
        <source>In succession, each ship turns at the point where her leader did, however many moves later she gets there: mark the point. Together, all make the same move and keep their shape. A line must be straight for that, and a squadron not in line astern always moves so.</source>
        <translation>Nacheinander dreht jedes Schiff dort, wo das Spitzenschiff drehte, egal wie viele Züge später: Markiere den Punkt. Zugleich machen alle dieselbe Bewegung und halten die Form. Dafür muss die Linie gerade sein; ein Geschwader außer Kiellinie zieht immer so.</translation>
    </message>
    <message>
        <source>When a ship sinks, those astern close the gap with the speed that the leader leaves unused. If a line is left steaming tail first, the last ship leads.</source>
        <translation>Sinkt ein Schiff, schließen die dahinter die Lücke mit dem Tempo, das die Spitze nicht nutzt. Fährt eine Linie mit dem Ende voran, führt das letzte Schiff.</translation>
    </message>
    <message>
        <source>Units that would end on one another both stop short along their own tracks, each as a body.</source>
        <translation>Einheiten, die aufeinander enden würden, halten beide auf ihrer Bahn vorher an, jede als Ganzes.</translation>
    </message>
    <message>
        <source>A ship may be detached, openly and for no action, as her squadron is about to move; one that is pushed back or has her rudder jammed always is. She then needs orders of her own, and rejoins when she starts a turn at most %1 dead astern of its last ship, on the same heading.</source>
        <translation>Ein Schiff darf offen und ohne Aktion detachiert werden, bevor sein Geschwader zieht; ein zurückgedrängtes oder eines mit klemmendem Ruder ist es immer. Es braucht dann eigene Befehle und schließt sich wieder an, wenn es eine Runde höchstens %1 genau hinter dem letzten Schiff auf gleichem Kurs beginnt.</translation>
    </message>
    <message>
        <source>No ship fires over a friend: a shot is masked if its line crosses a friend&apos;s base or hex. Enemies do not mask.</source>
        <translation>Kein Schiff feuert über einen Freund: Ein Schuss ist verdeckt, wenn seine Linie dessen Base oder Feld kreuzt. Feinde verdecken nicht.</translation>
    </message>
    <message>
        <source>A spare action aims: one more die for one ship. A ship&apos;s extra dice go with the first of her turrets to fire.</source>
        <translation>Eine übrige Aktion zielt: ein Würfel mehr für ein Schiff. Zusatzwürfel gehen an den zuerst feuernden Turm.</translation>
    </message>
    <message>
        <source>Mark each hit with a splash. It takes a turret: the aft one if the firer is in the target&apos;s aft arc, and otherwise the fore one; if that is gone, the other. A ship sinks when her hits reach the Damage on her card, with or without turrets.</source>
        <translation>Markiere jeden Treffer mit einer Fontäne. Er kostet einen Turm: den achteren, wenn der Schütze im Heckbereich liegt, sonst den vorderen; ist der fort, den anderen. Ein Schiff sinkt, wenn seine Treffer die Struktur auf der Karte erreichen, mit oder ohne Türme.</translation>
    </message>
    <message>
        <source>A ship&apos;s first hit takes no turret.</source>
        <translation>Der erste Treffer eines Schiffs kostet keinen Turm.</translation>
    </message>
    <message>
        <source>A 2 on that roll jams the rudder: the enemy makes the ship&apos;s next move, openly, as the next turn starts. Her owner can only fire with her in that turn.</source>
        <translation>Eine 2 bei diesem Wurf verklemmt das Ruder: Der Feind führt zu Beginn der nächsten Runde offen die Bewegung des Schiffs aus. Sein Besitzer kann in dieser Runde nur damit feuern.</translation>
    </message>
    <message>
        <source>A turret that can fire at its ship&apos;s opposite number must. That is the ship in the same place in the enemy line nearest to its own leading ship.</source>
        <translation>Ein Turm, der auf das Gegenüber seines Schiffs feuern kann, muss es. Das ist das Schiff an gleicher Stelle in der feindlichen Linie, die der eigenen Spitze am nächsten ist.</translation>
    </message>
    <message>
        <source>Retarget her %1 guns</source>
        <translation>Zielwechsel %1geschütze</translation>
    </message>
    <message>
        <source>The others keep their targets</source>
        <translation>Die anderen behalten ihre Ziele</translation>
    </message>
    <message>
        <source>%1 turrets lost: %2</source>
        <translation>%1türme verloren: %2</translation>
    </message>
    <message>
        <source>Fore turret</source>
        <translation>Bugturm</translation>
    </message>
    <message>
        <source>Aft turret</source>
        <translation>Heckturm</translation>
    </message>
    <message>
        <source>Torpedo, on %1+. Hits: %2</source>
        <translation>Torpedo, bei %1+. Treffer: %2</translation>
    </message>
    <message>
        <source>Ram, on %1+. Hits: %2</source>
        <translation>Rammstoß, bei %1+. Treffer: %2</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Trifft bei %1+</translation>
    </message>
    <message>
        <source>Weight of gun %1</source>
        <translation>Kaliber %1</translation>
    </message>
    <message>
        <source>Armour %1 counts as %2 at this range</source>
        <translation>Panzerung %1 zählt auf diese Entfernung als %2</translation>
    </message>
    <message>
        <source>Needs %1: dice halved for each point over 6</source>
        <translation>Braucht %1: Würfel je Punkt über 6 halbiert</translation>
    </message>
    <message>
        <source>Quick-firers: +%1</source>
        <translation>Schnellfeuergeschütze: +%1</translation>
    </message>
    <message>
        <source>Only her %1 guns bear</source>
        <translation>Nur die %1geschütze können feuern</translation>
    </message>
    <message>
        <source>only a ship with no turrets or other guns carries one</source>
        <translation>nur ein Schiff ohne Türme und andere Geschütze führt einen</translation>
    </message>
    <message>
        <source>the class has no guns</source>
        <translation>die Klasse hat keine Geschütze</translation>
    </message>
    <message>
        <source>the class cannot move</source>
        <translation>die Klasse ist unbeweglich</translation>
    </message>
    <message>
        <source>the class has no turrets</source>
        <translation>die Klasse hat keine Türme</translation>
    </message>
    <message>
        <source>there is no roll for each hit&apos;s effect</source>
        <translation>es gibt keinen Wirkungswurf je Treffer</translation>
    </message>
    <message>
        <source>it needs 3 or 4 hits to sink an ironclad</source>
        <translation>dazu muss ein Panzerschiff erst nach 3 oder 4 Treffern sinken</translation>
    </message>
    <message>
        <source>magazines do not explode</source>
        <translation>Munition explodiert nicht</translation>
    </message>
    <message>
        <source>there is no damage control</source>
        <translation>es gibt keine Schadensabwehr</translation>
    </message>
    <message>
        <source>no ship has a torpedo</source>
        <translation>kein Schiff hat einen Torpedo</translation>
    </message>
    <message>
        <source>no ship has a ram</source>
        <translation>kein Schiff hat einen Rammsporn</translation>
    </message>
    <message>
        <source>no ship has armour or a ram</source>
        <translation>kein Schiff hat Panzerung oder einen Rammsporn</translation>
    </message>
    <message>
        <source>%1 has no broadside: name her fore or aft turret.</source>
        <translation>%1 hat keine Breitseite: Nenne den Bug- oder Heckturm.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Quick-firers</source>
        <translation>Schnellfeuer</translation>
    </message>
    <message>
        <source>Weight of gun</source>
        <translation>Kaliber</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Rammsporn</translation>
    </message>
    <message>
        <source>Turrets lost in proportion</source>
        <translation>Türme fallen anteilig aus</translation>
    </message>
    <message>
        <source>Guns hit on</source>
        <translation>Geschütze treffen ab</translation>
    </message>
    <message>
        <source>A magazine explodes on</source>
        <translation>Munition explodiert ab</translation>
    </message>
    <message>
        <source>Damage control succeeds on</source>
        <translation>Schadensabwehr gelingt ab</translation>
    </message>
    <message>
        <source>A torpedo hits on</source>
        <translation>Ein Torpedo trifft ab</translation>
    </message>
    <message>
        <source>Hits from a torpedo</source>
        <translation>Treffer durch einen Torpedo</translation>
    </message>
    <message>
        <source>A ram strikes on</source>
        <translation>Ein Rammstoß trifft ab</translation>
    </message>
    <message>
        <source>Hits from a ram</source>
        <translation>Treffer durch einen Rammstoß</translation>
    </message>
    <message>
        <source>Point-blank range</source>
        <translation>Kernschussweite</translation>
    </message>
    <message>
        <source>Half of a ship&apos;s turrets stand at each end, and an odd one forward. Those at one end fire at one target.</source>
        <translation>Die Türme eines Schiffs stehen je zur Hälfte an Bug und Heck, ein überzähliger am Bug. Die Türme eines Endes feuern auf dasselbe Ziel.</translation>
    </message>
    <message>
        <source>A broadside rolls its dice at one target on each beam, at full range.</source>
        <translation>Eine Breitseite wirft ihre Würfel nach jeder Seite gegen ein Ziel, bis zur vollen Reichweite.</translation>
    </message>
    <message>
        <source>Quick-firers add their dice in each arc, at the target of that arc&apos;s other guns if they fire, but only within half range and at a ship whose armour counts for nothing there.</source>
        <translation>Schnellfeuergeschütze geben ihre Würfel in jedem Feuerbereich dazu, gegen das Ziel der anderen Geschütze dort, falls diese feuern; aber nur bis zur halben Reichweite und gegen ein Schiff, dessen Panzerung dort nicht zählt.</translation>
    </message>
    <message>
        <source>To the roll needed add the target&apos;s Armour, and take off the firer&apos;s Weight of gun; a 1 always misses. Armour counts 1 less within half range and 2 less within %1, down to nothing. For each point over 6, halve the ship&apos;s dice at that target, rounding down, before any extra dice; the rest hit on a 6.</source>
        <translation>Addiere zum nötigen Wurf die Panzerung des Ziels und ziehe das Kaliber des Schützen ab; eine 1 verfehlt immer. Panzerung zählt bis zur halben Reichweite 1 weniger und bis %1 sogar 2 weniger, mindestens aber null. Halbiere für jeden Punkt über 6 die Würfel des Schiffs gegen dieses Ziel, abgerundet und vor Zusatzwürfeln; die übrigen treffen bei einer 6.</translation>
    </message>
    <message>
        <source>A ram attacks in place of the fore guns, if the target is within %1 in her fore arc and she is on the target&apos;s beam. It rolls one die for %2+, whatever the armour. Hits: %3.</source>
        <translation>Ein Rammsporn greift anstelle der Buggeschütze an, wenn das Ziel höchstens %1 entfernt im Bugbereich liegt und das Schiff querab des Ziels steht. Er wirft einen Würfel und braucht %2+, ungeachtet der Panzerung. Treffer: %3.</translation>
    </message>
    <message>
        <source>Broadsides and quick-firers are lost in proportion to damage, rounding what is left up, and so are the turrets of some ships. Her card shows what is left after each hit.</source>
        <translation>Breitseiten und Schnellfeuergeschütze fallen im Verhältnis zum Schaden aus, bei manchen Schiffen auch die Türme; der Rest wird aufgerundet. Die Schiffskarte zeigt, was nach jedem Treffer bleibt.</translation>
    </message>
    <message>
        <source>Each turret rolls one die at an enemy in range and sight, and hits on %1+. Turrets may choose different targets. Only the fore turret bears on the fore arc and only the aft turret on the aft arc; both bear on either beam.</source>
        <translation>Jeder Turm wirft einen Würfel gegen einen Feind in Reichweite und Sicht und trifft bei %1+. Türme dürfen verschiedene Ziele wählen. In den Bugbereich feuert nur der Bugturm, in den Heckbereich nur der Heckturm; querab feuern beide.</translation>
    </message>
    <message>
        <source>A torpedo fires in any direction within its range, once a battle, and needs %1+. Hits: %2.</source>
        <translation>Ein Torpedo feuert einmal je Gefecht in beliebige Richtung bis zu seiner Reichweite und braucht %1+. Treffer: %2.</translation>
    </message>
    <message>
        <source>Roll a D6 for each hit by an enemy: %1+ blows the ship up.</source>
        <translation>Wirf für jeden Treffer durch einen Gegner einen W6: Bei %1+ fliegt das Schiff in die Luft.</translation>
    </message>
    <message>
        <source>A ship with no turrets rolls a D6 as each turn starts: %1+ restores a fore turret, though not the hit.</source>
        <translation>Ein Schiff ohne Türme wirft zu Beginn jeder Runde einen W6: %1+ setzt einen Bugturm instand, der Treffer aber bleibt.</translation>
    </message>
    <message>
        <source>The quick-firers of %1 reach %2, and hurt only a ship whose armour counts for nothing there.</source>
        <translation>Die Schnellfeuergeschütze von %1 reichen %2 weit und schaden nur einem Schiff, dessen Panzerung dort nicht zählt.</translation>
    </message>
    <message>
        <source>%1 has no gun ahead, and rams only into the side of a ship within %2.</source>
        <translation>%1 hat kein Geschütz voraus und rammt nur die Flanke eines Schiffs, das höchstens %2 entfernt ist.</translation>
    </message>
    <message>
        <source>The armour of %1 is proof against %2 from here. It counts for less within %3.</source>
        <translation>Die Panzerung von %1 hält %2 von hier aus stand. Bis %3 zählt sie weniger.</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>An aimed shot</source>
        <translation>Ein gezielter Schuss</translation>
    </message>
    <message>
        <source>Battle sail is set</source>
        <translation>Gefechtssegel werden gesetzt</translation>
    </message>
    <message>
        <source>A round of boarding</source>
        <translation>Ein Enterkampf</translation>
    </message>
    <message>
        <source>Boats are lowered</source>
        <translation>Boote werden ausgesetzt</translation>
    </message>
    <message>
        <source>A braced ship is attacked</source>
        <translation>Ein gewappnetes Schiff wird angegriffen</translation>
    </message>
    <message>
        <source>Wreckage is cleared</source>
        <translation>Trümmer werden gekappt</translation>
    </message>
    <message>
        <source>A command die re-rolls a miss</source>
        <translation>Ein Kommandowürfel wiederholt einen Fehlwurf</translation>
    </message>
    <message>
        <source>A shot at a ship in cover</source>
        <translation>Ein Schuss auf ein Schiff in Deckung</translation>
    </message>
    <message>
        <source>A ship crashes</source>
        <translation>Ein Schiff zerschellt</translation>
    </message>
    <message>
        <source>A critical hit</source>
        <translation>Ein kritischer Treffer</translation>
    </message>
    <message>
        <source>A ship leaves its line</source>
        <translation>Ein Schiff schert aus der Linie aus</translation>
    </message>
    <message>
        <source>Failures cost a side a die</source>
        <translation>Fehlschläge kosten eine Seite einen Würfel</translation>
    </message>
    <message>
        <source>A ship drifts into terrain</source>
        <translation>Ein Schiff driftet in Gelände</translation>
    </message>
    <message>
        <source>A ship drifts off the table</source>
        <translation>Ein Schiff driftet vom Tisch</translation>
    </message>
    <message>
        <source>An extra turn is played</source>
        <translation>Eine Zusatzrunde wird gespielt</translation>
    </message>
    <message>
        <source>Fighters attack</source>
        <translation>Jäger greifen an</translation>
    </message>
    <message>
        <source>Full sail is set</source>
        <translation>Vollzeug wird gesetzt</translation>
    </message>
    <message>
        <source>Gravity bends a drift</source>
        <translation>Schwerkraft lenkt eine Drift ab</translation>
    </message>
    <message>
        <source>One pip orders a group</source>
        <translation>Ein Auge befehligt eine Gruppe</translation>
    </message>
    <message>
        <source>A tougher hull stays afloat</source>
        <translation>Ein stärkerer Rumpf bleibt schwimmfähig</translation>
    </message>
    <message>
        <source>A ship gets no order</source>
        <translation>Ein Schiff erhält keinen Befehl</translation>
    </message>
    <message>
        <source>Failures pass the initiative</source>
        <translation>Fehlschläge kosten die Initiative</translation>
    </message>
    <message>
        <source>An order on the ladder fails</source>
        <translation>Ein Befehl auf der Leiter misslingt</translation>
    </message>
    <message>
        <source>A missile is launched</source>
        <translation>Eine Rakete wird gestartet</translation>
    </message>
    <message>
        <source>A missile reaches its target</source>
        <translation>Eine Rakete erreicht ihr Ziel</translation>
    </message>
    <message>
        <source>A motivation test fails</source>
        <translation>Eine Motivationsprobe misslingt</translation>
    </message>
    <message>
        <source>Oars are put out</source>
        <translation>Riemen werden ausgebracht</translation>
    </message>
    <message>
        <source>An order beyond a leader&apos;s reach</source>
        <translation>Ein Befehl außerhalb des Kommandoradius</translation>
    </message>
    <message>
        <source>Guns down a missile or fighters</source>
        <translation>Geschütze schießen Rakete oder Jäger ab</translation>
    </message>
    <message>
        <source>A prize is taken</source>
        <translation>Eine Prise wird genommen</translation>
    </message>
    <message>
        <source>A raking broadside</source>
        <translation>Eine Breitseite im Längsbeschuss</translation>
    </message>
    <message>
        <source>A lost ship returns</source>
        <translation>Ein verlorenes Schiff kehrt zurück</translation>
    </message>
    <message>
        <source>Reinforcements arrive</source>
        <translation>Verstärkung trifft ein</translation>
    </message>
    <message>
        <source>A ship reloads</source>
        <translation>Ein Schiff lädt nach</translation>
    </message>
    <message>
        <source>A miss is rolled again</source>
        <translation>Ein Fehlwurf wird wiederholt</translation>
    </message>
    <message>
        <source>A prize is retaken</source>
        <translation>Eine Prise wird zurückerobert</translation>
    </message>
    <message>
        <source>The better sensors win the initiative</source>
        <translation>Bessere Sensoren gewinnen die Initiative</translation>
    </message>
    <message>
        <source>A shield is worn down</source>
        <translation>Ein Schild wird geschwächt</translation>
    </message>
    <message>
        <source>The wind is held steady</source>
        <translation>Der Wind bleibt stetig</translation>
    </message>
    <message>
        <source>A ship stops short of another</source>
        <translation>Ein Schiff stoppt vor einem anderen</translation>
    </message>
    <message>
        <source>A ship strikes her colours</source>
        <translation>Ein Schiff streicht die Flagge</translation>
    </message>
    <message>
        <source>Damage costs a system</source>
        <translation>Schaden kostet ein System</translation>
    </message>
    <message>
        <source>A crew is tested to tack or pay off</source>
        <translation>Mannschaftsprobe zum Wenden oder Abfallen</translation>
    </message>
    <message>
        <source>Terrain damages a ship</source>
        <translation>Gelände beschädigt ein Schiff</translation>
    </message>
    <message>
        <source>Boats take a ship in tow</source>
        <translation>Boote nehmen ein Schiff in Schlepp</translation>
    </message>
    <message>
        <source>Failures cut a bound short</source>
        <translation>Fehlschläge beenden einen Zug</translation>
    </message>
    <message>
        <source>The wind changes</source>
        <translation>Der Wind ändert sich</translation>
    </message>
    <message>
        <source>A subordinate fails his test</source>
        <translation>Ein Unterführer verpatzt seine Probe</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Number of ships</source>
        <translation>Zahl der Schiffe</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Ab Runde</translation>
    </message>
    <message>
        <source>Roll needed</source>
        <translation>Nötiger Wurf</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Judged on turn</source>
        <translation>Zählt in Runde</translation>
    </message>
    <message>
        <source>Guns fire against armour</source>
        <translation>Geschütze feuern gegen Panzerung</translation>
    </message>
    <message>
        <source>A ship tries to ram</source>
        <translation>Ein Schiff versucht zu rammen</translation>
    </message>
    <message>
        <source>Guns must be reloaded</source>
        <translation>Geschütze müssen nachladen</translation>
    </message>
</context>
<context>
    <name>leaders</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No such leader is aboard %1.</source>
        <translation>Auf %1 gibt es keinen solchen Kommandeur.</translation>
    </message>
    <message>
        <source>%1 is not under the leader aboard %2.</source>
        <translation>%1 untersteht nicht dem Kommandeur auf %2.</translation>
    </message>
    <message>
        <source>Name the squadron leader</source>
        <translation>Geschwaderchef benennen</translation>
    </message>
    <message>
        <source>Name the division leader</source>
        <translation>Divisionschef benennen</translation>
    </message>
    <message>
        <source>Name the fleet leader</source>
        <translation>Flottenchef benennen</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>A senior leader counts as a ship</source>
        <translation>Divisions-/Flottenchef zählt wie ein Schiff</translation>
    </message>
    <message>
        <source>A squadron usually has 3 to 8 ships; that of %1 has %2.</source>
        <translation>Ein Geschwader hat meist 3 bis 8 Schiffe; das von %1 hat %2.</translation>
    </message>
    <message>
        <source>A division usually has 2 to 4 squadrons; one of %1 has %2.</source>
        <translation>Eine Division hat meist 2 bis 4 Geschwader; eine (%1) hat %2.</translation>
    </message>
    <message>
        <source>choose a ship for the lost leader&apos;s replacement</source>
        <translation>wähle ein Schiff für den Nachfolger des Kommandeurs</translation>
    </message>
    <message>
        <source>%1 has lost a leader, and must first appoint his replacement.</source>
        <translation>%1: Ein Kommandeur ist ausgefallen; ernenne zuerst seinen Nachfolger.</translation>
    </message>
    <message>
        <source>A replacement sails in a ship of his own command, and %1 is not one.</source>
        <translation>Ein Nachfolger fährt auf einem Schiff seines Verbands, und %1 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>Hoist the flag in %1</source>
        <translation>Flagge auf %1 setzen</translation>
    </message>
    <message>
        <source>The new leader is poor</source>
        <translation>Der neue Kommandeur ist schwach</translation>
    </message>
    <message>
        <source>The new leader is average</source>
        <translation>Der neue Kommandeur ist mittelmäßig</translation>
    </message>
    <message>
        <source>Her leader hangs back: no move</source>
        <translation>Der Kommandeur hält sich zurück: keine Bewegung</translation>
    </message>
    <message>
        <source>Her leader waits for orders: no shot</source>
        <translation>Der Kommandeur wartet auf Befehle: kein Schuss</translation>
    </message>
    <message>
        <source>Her leader presses on: she must move</source>
        <translation>Der Kommandeur prescht vor: Bewegung ist Pflicht</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 may not move</source>
        <translation>Die Schiffe des Kommandeurs auf %1 dürfen sich nicht bewegen</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 hold their fire</source>
        <translation>Die Schiffe des Kommandeurs auf %1 feuern nicht</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 must move</source>
        <translation>Die Schiffe des Kommandeurs auf %1 müssen sich bewegen</translation>
    </message>
    <message>
        <source>A leader changes ship only under the option that allows it.</source>
        <translation>Ein Kommandeur steigt nur mit der Option um, die das erlaubt.</translation>
    </message>
    <message>
        <source>%1 has no leader aboard who may still change ship this turn.</source>
        <translation>%1 hat keinen Kommandeur an Bord, der in dieser Runde noch umsteigen darf.</translation>
    </message>
    <message>
        <source>A leader changes only to a ship of his side that is a neighbour of %1.</source>
        <translation>Ein Kommandeur steigt nur auf ein Schiff seiner Seite um, das Nachbar von %1 ist.</translation>
    </message>
    <message>
        <source>Flag to %1</source>
        <translation>Flagge auf %1</translation>
    </message>
    <message>
        <source>The leader changes ship</source>
        <translation>Der Kommandeur steigt um</translation>
    </message>
    <message>
        <source>this battle has no leaders</source>
        <translation>dieses Gefecht hat keine Kommandeure</translation>
    </message>
    <message>
        <source>this battle has no division or fleet leader</source>
        <translation>dieses Gefecht hat keinen Divisions- oder Flottenchef</translation>
    </message>
    <message>
        <source>this battle has no fleet leader</source>
        <translation>dieses Gefecht hat keinen Flottenchef</translation>
    </message>
    <message>
        <source>no leader in this battle serves under another</source>
        <translation>in diesem Gefecht untersteht kein Kommandeur einem anderen</translation>
    </message>
    <message>
        <source>subordinates do not test to follow orders</source>
        <translation>Unterführer legen keine Gehorsamsproben ab</translation>
    </message>
    <message>
        <source>hits do not push ships back</source>
        <translation>Treffer drängen Schiffe nicht zurück</translation>
    </message>
    <message>
        <source>Cover or Quality 3 ignores one push</source>
        <translation>Deckung oder Qualität 3 hält einmal stand</translation>
    </message>
    <message>
        <source>Attack dice that a leader adds</source>
        <translation>Angriffswürfel durch einen Kommandeur</translation>
    </message>
    <message>
        <source>A leader is lost on</source>
        <translation>Ein Kommandeur fällt aus ab</translation>
    </message>
    <message>
        <source>Lost leaders are replaced</source>
        <translation>Kommandeure werden ersetzt</translation>
    </message>
    <message>
        <source>A leader may change ship</source>
        <translation>Kommandeure dürfen umsteigen</translation>
    </message>
    <message>
        <source>Subordinates test to follow orders</source>
        <translation>Gehorsamsproben für Unterführer</translation>
    </message>
    <message>
        <source>An average subordinate obeys on</source>
        <translation>Mittlerer Unterführer gehorcht ab</translation>
    </message>
    <message>
        <source>Beaten if behind without the fleet leader</source>
        <translation>Ohne Flottenchef bei Rückstand besiegt</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Kommandeure</translation>
    </message>
    <message>
        <source>Leader aboard: +%1 attack</source>
        <translation>Kommandeur an Bord: +%1 Angriff</translation>
    </message>
    <message>
        <source>Hits on the die&apos;s best face push a ship back</source>
        <translation>Treffer mit der höchsten Zahl drängen zurück</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>rake from here</source>
        <translation>Längsbeschuss</translation>
    </message>
    <message>
        <source>RAKE</source>
        <translation>LÄNGS</translation>
    </message>
    <message>
        <source>prize</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>ergeben</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
</context>
<context>
    <name>missiles</name>
    <message>
        <source>A ship launches once an activation.</source>
        <translation>Je Aktivierung ist nur ein Start erlaubt.</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>%1 has no salvos left.</source>
        <translation>%1 hat keine Salven mehr.</translation>
    </message>
    <message>
        <source>A missile locks only on an enemy ship that is on the table.</source>
        <translation>Eine Rakete erfasst nur ein gegnerisches Schiff auf dem Tisch.</translation>
    </message>
    <message>
        <source>Out of range: %1 is %2 away, and a missile locks on within %3.</source>
        <translation>Außer Reichweite: %1 ist %2 entfernt, und eine Rakete erfasst Ziele bis %3.</translation>
    </message>
    <message>
        <source>falls short</source>
        <translation>reicht nicht</translation>
    </message>
    <message>
        <source>no ship here carries missiles</source>
        <translation>kein Schiff hier hat Raketen</translation>
    </message>
    <message>
        <source>A missile locks on within</source>
        <translation>Eine Rakete erfasst Ziele bis</translation>
    </message>
    <message>
        <source>A missile&apos;s speed</source>
        <translation>Tempo einer Rakete</translation>
    </message>
    <message>
        <source>Moves that a missile lasts</source>
        <translation>Bewegungen einer Rakete</translation>
    </message>
    <message>
        <source>A missile&apos;s attack dice</source>
        <translation>Angriffswürfel einer Rakete</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>im nächsten Schritt</translation>
    </message>
    <message>
        <source>in %1 moves</source>
        <translation>in %1 Schritten</translation>
    </message>
</context>
<context>
    <name>movement</name>
    <message>
        <source>A move goes ahead at least %1. Only a ship with no legal move turns on the spot.</source>
        <translation>Eine Bewegung führt mindestens %1 voraus. Auf der Stelle dreht nur ein Schiff ohne zulässige Bewegung.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>A move has at most one turn.</source>
        <translation>Eine Bewegung enthält höchstens eine Drehung.</translation>
    </message>
    <message>
        <source>%1 turns at most %2 in a move, not %3.</source>
        <translation>%1 dreht je Bewegung höchstens %2, nicht %3.</translation>
    </message>
    <message>
        <source>A ship moves forward, and on hexes by whole hexes.</source>
        <translation>Ein Schiff fährt vorwärts, und auf Hexfeldern nur ganze Felder.</translation>
    </message>
    <message>
        <source>%1 moves at most %2, not %3.</source>
        <translation>%1 fährt höchstens %2, nicht %3.</translation>
    </message>
    <message>
        <source>That course leaves the table. To leave the battle, withdraw.</source>
        <translation>Dieser Kurs führt vom Tisch. Um das Gefecht zu verlassen, wähle den Rückzug.</translation>
    </message>
    <message>
        <source>Ships pass through one another, but may not end on one another: %1 is there.</source>
        <translation>Schiffe dürfen einander durchfahren, aber nicht aufeinander enden: Dort steht %1.</translation>
    </message>
    <message>
        <source>%1 may withdraw only over an edge that its move could take it past.</source>
        <translation>%1 darf sich nur über einen Rand zurückziehen, der mit einer Bewegung zu überqueren ist.</translation>
    </message>
    <message>
        <source>On hexes a ship turns in steps of %1.</source>
        <translation>Auf Hexfeldern dreht ein Schiff in Schritten von %1.</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Kadett</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Cautious admiral</source>
        <translation>Vorsichtiger Admiral</translation>
    </message>
    <message>
        <source>Aggressive admiral</source>
        <translation>Aggressiver Admiral</translation>
    </message>
    <message>
        <source>Computer, level %1: %2</source>
        <translation>Computer, Stufe %1: %2</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn to decide.</source>
        <translation>Der Computer ist mit der Entscheidung an der Reihe.</translation>
    </message>
    <message>
        <source>Grand admiral</source>
        <translation>Großadmiral</translation>
    </message>
    <message>
        <source>Cautious grand admiral</source>
        <translation>Vorsichtiger Großadmiral</translation>
    </message>
    <message>
        <source>Aggressive grand admiral</source>
        <translation>Aggressiver Großadmiral</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>give a BATTLE or --blank, not both</source>
        <translation>gib BATTLE oder --blank an, nicht beides</translation>
    </message>
    <message>
        <source>--blank and --hex-pixels make a map alone; leave out --kit and --parts</source>
        <translation>--blank und --hex-pixels erzeugen nur einen Plan; lass --kit und --parts weg</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, Seite %2 von %3</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>%1: %2 cards in all</source>
        <translation>%1: insgesamt %2 Karten</translation>
    </message>
    <message>
        <source>the grid would be %1 x %2 hexes, and the limit is %3 a side; use larger hexes</source>
        <translation>das Raster hätte %1 x %2 Hexfelder, erlaubt sind %3 je Seite; nimm größere Hexfelder</translation>
    </message>
    <message>
        <source>the map would take %1 sheets, and the limit is %2; use larger paper, or fit it to one page</source>
        <translation>der Plan bräuchte %1 Blätter, erlaubt sind %2; nimm größeres Papier oder verkleinere ihn auf eine Seite</translation>
    </message>
    <message>
        <source>a PDF page is at most 200 in a side; tile the map over smaller paper, or export SVG</source>
        <translation>eine PDF-Seite misst höchstens 200 Zoll je Kante; verteile den Plan auf kleineres Papier oder exportiere SVG</translation>
    </message>
    <message>
        <source>A battle map</source>
        <translation>Ein Gefechtsplan</translation>
    </message>
    <message>
        <source>the image would be %1 x %2 pixels, which is too large; use %3 dpi or less</source>
        <translation>das Bild wäre mit %1 x %2 Pixeln zu groß; nimm höchstens %3 dpi</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>für das Bild reicht der Speicher nicht</translation>
    </message>
    <message>
        <source>the name of a map must end in .pdf, .svg or .png</source>
        <translation>der Name eines Plans muss auf .pdf, .svg oder .png enden</translation>
    </message>
    <message>
        <source>this comes to %1 pages, and SVG and PNG hold one; write a .pdf, or choose one part of the kit</source>
        <translation>das ergibt %1 Seiten, SVG und PNG fassen aber nur eine; schreibe ein .pdf oder wähle einen Teil des Drucksatzes</translation>
    </message>
    <message>
        <source>give a length with its unit, from %1 mm to %2 mm, such as 25mm or 1in, not &quot;%3&quot;</source>
        <translation>gib eine Länge mit Einheit an, von %1 mm bis %2 mm, etwa 25mm oder 1in, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>an area is two corners on the table, such as 1,1:%1,%2, not &quot;%3&quot;</source>
        <translation>ein Ausschnitt besteht aus zwei Ecken auf dem Tisch, etwa 1,1:%1,%2, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>an area is at least 1 cm each way</source>
        <translation>ein Ausschnitt misst in jeder Richtung mindestens 1 cm</translation>
    </message>
    <message>
        <source>a blank grid is from 1 to %1 hexes and at most 40 ft a side, such as 20x30 or 4x6ft, not &quot;%2&quot;</source>
        <translation>ein leeres Raster hat je Seite 1 bis %1 Hexfelder und höchstens 40 ft, etwa 20x30 oder 4x6ft, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Blank grid</source>
        <translation>Leeres Raster</translation>
    </message>
    <message>
        <source>this activation system has no deck, so there is nothing to print</source>
        <translation>dieses Aktivierungssystem hat keine Karten, es gibt also nichts zu drucken</translation>
    </message>
    <message>
        <source>there is nothing to print; choose at least one part of the kit</source>
        <translation>es gibt nichts zu drucken; wähle mindestens einen Teil des Drucksatzes</translation>
    </message>
    <message>
        <source>the name of a report must end in .html or .pdf</source>
        <translation>der Name eines Berichts muss auf .html oder .pdf enden</translation>
    </message>
    <message>
        <source>the image would be %1 x %2 pixels, which is too large; use %3 pixels a hex or fewer</source>
        <translation>das Bild wäre mit %1 x %2 Pixeln zu groß; nimm höchstens %3 Pixel je Hexfeld</translation>
    </message>
    <message>
        <source>the name of a picture for a virtual tabletop must end in .png</source>
        <translation>der Name eines Bilds für einen virtuellen Spieltisch muss auf .png enden</translation>
    </message>
    <message>
        <source>give --ships or --no-ships, not both</source>
        <translation>gib --ships oder --no-ships an, nicht beides</translation>
    </message>
    <message>
        <source>%1 would take over %2 pages; use larger paper, or leave some out</source>
        <translation>%1 bräuchte über %2 Seiten; nimm größeres Papier oder lass etwas weg</translation>
    </message>
    <message>
        <source>Cut-outs</source>
        <translation>Zum Ausschneiden</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No installed font can draw all the letters of: %1. They would print as empty boxes. Install a font that has them, or change the words.</source>
        <translation>Keine installierte Schrift kann alle Zeichen darstellen von: %1. Sie würden als leere Kästchen gedruckt. Installiere eine Schrift, die sie enthält, oder ändere den Text.</translation>
    </message>
    <message>
        <source>a table is at most 40 ft a side, such as 2x3ft or 90x120cm, not &quot;%1&quot;</source>
        <translation>ein Tisch misst höchstens 40 ft pro Seite, etwa 2x3ft oder 90x120cm, nicht „%1“</translation>
    </message>
    <message>
        <source>this battle has no terrain, so there is nothing to print</source>
        <translation>dieses Gefecht hat kein Gelände, also gibt es nichts zu drucken</translation>
    </message>
    <message>
        <source>none of those pages is in the kit</source>
        <translation>keine dieser Seiten gehört zum Material</translation>
    </message>
    <message>
        <source>this printer leaves a margin of %1 mm, and would crop the pages</source>
        <translation>dieser Drucker lässt einen Rand von %1 mm und würde die Seiten beschneiden</translation>
    </message>
    <message>
        <source>give the pages to print as numbers, such as 7,9-10</source>
        <translation>gib die zu druckenden Seiten als Zahlen an, etwa 7,9-10</translation>
    </message>
    <message>
        <source>a job has one size of paper, and the poster&apos;s is not the rest of the kit&apos;s; print the map by itself, or export a PDF</source>
        <translation>ein Auftrag hat nur ein Papierformat, und das des Posters ist nicht das des übrigen Materials; drucke den Plan allein oder exportiere ein PDF</translation>
    </message>
    <message>
        <source>this printer has no paper of the size %1; choose another size, or export a PDF</source>
        <translation>dieser Drucker hat kein Papier im Format %1; wähle ein anderes Format oder exportiere ein PDF</translation>
    </message>
    <message>
        <source>several pages on a sheet would not be true to scale; print one on each</source>
        <translation>mehrere Seiten auf einem Blatt wären nicht maßstabsgetreu; drucke eine pro Blatt</translation>
    </message>
</context>
<context>
    <name>problems</name>
    <message>
        <source>A scatter finds room for %1 of its %2 pieces.</source>
        <translation>Ein Streugelände findet Platz für %1 seiner %2 Teile.</translation>
    </message>
    <message>
        <source>Reinforcements of %1 are due after the last turn.</source>
        <translation>%1: Verstärkung ist erst nach der letzten Runde fällig.</translation>
    </message>
    <message>
        <source>%1 has no goal, and wins only by clearing the table.</source>
        <translation>%1: keine Siegbedingung; ein Sieg ist nur durch Räumen des Tischs möglich.</translation>
    </message>
    <message>
        <source>%1 has no ships.</source>
        <translation>%1: keine Schiffe.</translation>
    </message>
    <message>
        <source>%1 moves more than %2 hexes. Slow its class, or use larger hexes.</source>
        <translation>%1 fährt weiter als %2 Hexfelder. Mach die Klasse langsamer oder nimm größere Hexfelder.</translation>
    </message>
    <message>
        <source>%1 has nowhere to start. Place it, or give %2 a zone or an edge.</source>
        <translation>%1 hat keinen Startplatz. Setze das Schiff oder gib seiner Seite (%2) eine Zone oder einen Rand.</translation>
    </message>
    <message>
        <source>%1 stands on %2.</source>
        <translation>%1 steht in unpassierbarem Gelände (%2).</translation>
    </message>
    <message>
        <source>%1 is on top of %2.</source>
        <translation>%1 steht auf %2.</translation>
    </message>
    <message>
        <source>The zone of %1 has room for %2 of its %3 ships.</source>
        <translation>%1: Die Zone bietet Platz für %2 von %3 Schiffen.</translation>
    </message>
    <message>
        <source>%1 is to leave the table, but cannot move.</source>
        <translation>%1 soll den Tisch verlassen, kann sich aber nicht bewegen.</translation>
    </message>
    <message>
        <source>A piece of terrain (%1) lies off the board.</source>
        <translation>Ein Geländeteil (%1) liegt außerhalb des Spielplans.</translation>
    </message>
    <message>
        <source>Two objectives of %1 are in the same place.</source>
        <translation>Zwei Zielpunkte von %1 liegen an derselben Stelle.</translation>
    </message>
    <message>
        <source>A planet is too far off the table. Move it nearer.</source>
        <translation>Ein Planet liegt zu weit außerhalb des Tischs. Rücke ihn näher.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same colour, or nearly. Give one of them another.</source>
        <translation>%1 und %2 haben dieselbe Farbe, oder fast. Gib einer Seite eine andere.</translation>
    </message>
    <message>
        <source>“%1” does nothing: %2.</source>
        <translation>„%1“ ist ohne Wirkung: %2.</translation>
    </message>
    <message>
        <source>“%1” does nothing for %2: %3.</source>
        <translation>„%1“ ist für %2 ohne Wirkung: %3.</translation>
    </message>
    <message>
        <source>it belongs to another activation system</source>
        <translation>das gehört zu einem anderen Aktivierungssystem</translation>
    </message>
    <message>
        <source>ships drift in any case</source>
        <translation>Schiffe driften ohnehin</translation>
    </message>
    <message>
        <source>every ship gets an order</source>
        <translation>jedes Schiff erhält einen Befehl</translation>
    </message>
    <message>
        <source>nothing in this battle rolls for sensors</source>
        <translation>in diesem Gefecht gibt es keinen Sensorwurf</translation>
    </message>
    <message>
        <source>nothing in this battle tests Quality</source>
        <translation>in diesem Gefecht gibt es keine Probe auf Qualität</translation>
    </message>
    <message>
        <source>a ship with no Speed does not turn</source>
        <translation>ein Schiff ohne Tempo dreht nicht</translation>
    </message>
    <message>
        <source>there is none on the map</source>
        <translation>auf dem Plan gibt es nichts davon</translation>
    </message>
    <message>
        <source>the deck has no copy of it</source>
        <translation>der Stapel enthält kein Exemplar davon</translation>
    </message>
    <message>
        <source>%1 has struck or been taken, so she needs a place on the table and no leader.</source>
        <translation>%1 hat die Flagge gestrichen oder wurde genommen, braucht daher einen Platz auf dem Tisch und darf keinen Kommandeur haben.</translation>
    </message>
    <message>
        <source>bases have a size only on the open table</source>
        <translation>Basen haben nur auf dem freien Tisch eine Größe</translation>
    </message>
    <message>
        <source>no ship in the battle is of this class</source>
        <translation>kein Schiff im Gefecht gehört zu dieser Klasse</translation>
    </message>
</context>
<context>
    <name>rulebook</name>
    <message>
        <source># Playing</source>
        <translation># Spielen</translation>
    </message>
    <message>
        <source>Pick a battle, set each side to Person or a computer player, and press **Play**. The board, the
activation system and the options are under **Board, activation and options**. `hexfleet BATTLE`,
File &gt; Open, or a file dropped on the window starts a scenario or resumes a save directly; Battle &gt;
Players then changes who plays a side.</source>
        <translation>Wähle ein Gefecht, stelle jede Seite auf „Mensch“ oder einen Computerspieler und drücke **Spielen**. Den Spielplan, das Aktivierungssystem und die Optionen findest du unter **Spielplan, Aktivierung und Optionen**. `hexfleet BATTLE`, Datei &gt; Öffnen oder eine ins Fenster gezogene Datei startet direkt ein Szenario oder setzt einen Spielstand fort; mit Gefecht &gt; Spieler änderst du dann, wer eine Seite spielt.</translation>
    </message>
    <message>
        <source>## Learning</source>
        <translation>## Lernen</translation>
    </message>
    <message>
        <source>**Your first battle**, at the top of the gallery and under Help &gt; Learn to Play, is a small skirmish
with a coach under the board. **Ironclads**, **Drift** and **Sail** each teach what is different
about those rules. The coach goes on when you have given the order that it asks for, whatever the
dice say, and goes back if you undo it. **Skip** passes over a step, and after **End lesson** the
battle carries on. A saved lesson resumes as an ordinary battle.</source>
        <translation>**Dein erstes Gefecht**, oben in der Gefechtsauswahl und unter Hilfe &gt; Spielen lernen, ist ein kleines Scharmützel mit einem Ausbilder unter dem Spielplan. **Panzerschiffe**, **Drift** und **Segelschiffe** zeigen jeweils, was an diesen Regeln anders ist. Der Ausbilder macht weiter, sobald du den verlangten Befehl gegeben hast, gleich, wie die Würfel fallen, und geht zurück, wenn du ihn rückgängig machst. **Überspringen** lässt einen Schritt aus, und nach **Lektion beenden** geht das Gefecht weiter. Eine gespeicherte Lektion wird als gewöhnliches Gefecht fortgesetzt.</translation>
    </message>
    <message>
        <source>F3 opens [the rulebook](rules/README.md) in a window of its own. Type to search it; Enter goes to
the next section that has all the words.</source>
        <translation>F3 öffnet [das Regelheft](rules/README.md) in einem eigenen Fenster. Tippe, um darin zu suchen; Eingabe springt zum nächsten Abschnitt, der alle Wörter enthält.</translation>
    </message>
    <message>
        <source>## On the board</source>
        <translation>## Auf dem Spielplan</translation>
    </message>
    <message>
        <source>## Mouse and keys</source>
        <translation>## Maus und Tasten</translation>
    </message>
    <message>
        <source>View &gt; Animation sets the speed, up to instant. F9 hides the side panels. View &gt; Lengths on the
Open Table shows ranges and moves in inches or centimetres; positions, the grid and the rulebook keep
the scenario&apos;s own unit.</source>
        <translation>Ansicht &gt; Animation stellt das Tempo ein, bis hin zu „Sofort“. F9 blendet die Seitenleisten aus. Ansicht &gt; Längen auf dem freien Tisch zeigt Reichweiten und Bewegungen in Zoll oder Zentimetern; Positionen, Raster und Regelheft behalten die Einheit des Szenarios.</translation>
    </message>
    <message>
        <source>A drifting ship turns on the spot if you click near a side of her own hex, or point at her and press Q or E.</source>
        <translation>Ein driftendes Schiff dreht auf der Stelle, wenn du nahe an eine Seite seines eigenen Hexfelds klickst oder darauf zeigst und Q oder E drückst.</translation>
    </message>
    <message>
        <source>## Looking back</source>
        <translation>## Rückblick</translation>
    </message>
    <message>
        <source>## Saves</source>
        <translation>## Spielstände</translation>
    </message>
    <message>
        <source>A file that cannot be read or written is explained in a banner, and the game in hand goes on.</source>
        <translation>Lässt sich eine Datei nicht lesen oder schreiben, erklärt ein Banner den Grund, und die laufende Partie geht weiter.</translation>
    </message>
    <message>
        <source># The table companion</source>
        <translation># Der Tischbegleiter</translation>
    </message>
    <message>
        <source>The companion is for a solo game with real miniatures: the program plays the other side and keeps the rules, and you move the models. [Print the map and the kit](printing.md), start the battle, and choose Battle &gt; Table Companion (Ctrl+T). It can be turned on or off at any point, and a save keeps it.</source>
        <translation>Der Begleiter ist für ein Solospiel mit echten Miniaturen gedacht: Das Programm spielt die Gegenseite und wacht über die Regeln, du bewegst die Modelle. [Drucke Plan und Material](printing.md), starte das Gefecht und wähle Gefecht &gt; Tischbegleiter (Strg+T). Er lässt sich jederzeit ein- und ausschalten, und ein Spielstand merkt sich das.</translation>
    </message>
    <message>
        <source>## Instructions</source>
        <translation>## Anweisungen</translation>
    </message>
    <message>
        <source>## Dice</source>
        <translation>## Würfel</translation>
    </message>
    <message>
        <source>## Corrections</source>
        <translation>## Korrekturen</translation>
    </message>
    <message>
        <source># Scenario files</source>
        <translation># Szenariodateien</translation>
    </message>
    <message>
        <source>A scenario is a [TOML](https://toml.io) file. Check one with `hexfleet check picket.toml`, and play it with `hexfleet picket.toml`. The built-in scenarios in `resources/scenarios/` are in the same format.</source>
        <translation>Ein Szenario ist eine [TOML](https://toml.io)-Datei. Prüfe sie mit `hexfleet check picket.toml` und spiele sie mit `hexfleet picket.toml`. Die mitgelieferten Szenarien in `resources/scenarios/` haben dasselbe Format.</translation>
    </message>
    <message>
        <source>## Top level</source>
        <translation>## Oberste Ebene</translation>
    </message>
    <message>
        <source>## Options</source>
        <translation>## Optionen</translation>
    </message>
    <message>
        <source>## Board</source>
        <translation>## Spielplan</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind` | `hex` or `open` | `hex` |
| `columns`, `rows` | the size in hexes | |
| `width`, `height` | the size as lengths | |
| `unit` | `in` or `cm`: the open table&apos;s unit | `in`; `cm` for `ironclad` and `sail` |
| `hex` | a hex&apos;s width across the flats. A bare number is in `unit`. | 2 in; 5 cm for `ironclad`; 3 cm for `sail` |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `kind` | `hex` oder `open` | `hex` |
| `columns`, `rows` | die Größe in Hexfeldern | |
| `width`, `height` | die Größe als Längen | |
| `unit` | `in` oder `cm`: die Einheit des freien Tischs | `in`; `cm` bei `ironclad` und `sail` |
| `hex` | die Breite eines Hexfelds von Kante zu Kante. Eine bloße Zahl gilt in `unit`. | 2 Zoll; 5 cm bei `ironclad`; 3 cm bei `sail` |</translation>
    </message>
    <message>
        <source>Give the size one way or the other; both work for either kind. On a hex board write `width = &quot;6ft&quot;` with its unit, because a bare number there counts hex widths. See [the board](rules/board.md) for rounding.</source>
        <translation>Gib die Größe auf die eine oder die andere Weise an; beide gelten für beide Arten. Schreibe auf einem Hexplan `width = &quot;6ft&quot;` mit Einheit, denn eine bloße Zahl zählt dort Hexbreiten. Zum Runden siehe [Der Spielplan](rules/board.md).</translation>
    </message>
    <message>
        <source>## Classes</source>
        <translation>## Klassen</translation>
    </message>
    <message>
        <source>The rule set&apos;s own classes need no entry. `[classes.ID]` adds a class, or changes the built-in one with that id. A key left out comes from `base`, then from the built-in class of the same id, and otherwise has the default below.</source>
        <translation>Die Klassen des Regelsatzes brauchen keinen Eintrag. `[classes.ID]` fügt eine Klasse hinzu oder ändert die mitgelieferte mit dieser ID. Ein ausgelassener Schlüssel kommt von `base`, dann von der mitgelieferten Klasse gleicher ID, und hat sonst den folgenden Standardwert.</translation>
    </message>
    <message>
        <source>## Terrain</source>
        <translation>## Gelände</translation>
    </message>
    <message>
        <source>Corners may be off the board. On either board a corner can be a spot measured from the top left, such as `[&quot;0in&quot;, &quot;20in&quot;]`.</source>
        <translation>Ecken dürfen außerhalb des Spielplans liegen. Auf beiden Spielplänen kann eine Ecke ein von links oben gemessener Punkt sein, etwa `[&quot;0in&quot;, &quot;20in&quot;]`.</translation>
    </message>
    <message>
        <source>## Scatter</source>
        <translation>## Streugelände</translation>
    </message>
    <message>
        <source>Each `[[scatter]]` places pieces from the game&apos;s seed.</source>
        <translation>Jedes `[[scatter]]` verteilt Geländeteile nach dem Startwert der Partie.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind`, `radius` | as for terrain | |
| `count` | how many | required |
| `area` | a [zone](#zones) for their centres | the whole table |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `kind`, `radius` | wie bei Gelände | |
| `count` | die Anzahl | Pflicht |
| `area` | eine [Zone](#zones) für ihre Mittelpunkte | der ganze Tisch |</translation>
    </message>
    <message>
        <source>Pieces stay out of the zones where ships deploy or enter. They leave a hex&apos;s width clear round the table&apos;s edge, other terrain, placed ships and the places of `hold` goals, so they never close a route. If there is too little room, fewer are placed.</source>
        <translation>Die Teile bleiben außerhalb der Zonen, in denen Schiffe aufgestellt werden oder eintreffen. Zum Tischrand, zu anderem Gelände, zu gesetzten Schiffen und zu den Zielpunkten von `hold`-Bedingungen lassen sie eine Hexbreite frei, sodass sie nie einen Weg versperren. Reicht der Platz nicht, werden weniger gesetzt.</translation>
    </message>
    <message>
        <source>## Sides</source>
        <translation>## Seiten</translation>
    </message>
    <message>
        <source>The side written first is first in `--players`, and rolls first when both roll.</source>
        <translation>Die zuerst notierte Seite ist die erste in `--players` und würfelt zuerst, wenn beide würfeln.</translation>
    </message>
    <message>
        <source>A side needs at least one ship, in `ships` or in a wave.</source>
        <translation>Eine Seite braucht mindestens ein Schiff, in `ships` oder in einer Welle.</translation>
    </message>
    <message>
        <source>### Ships</source>
        <translation>### Schiffe</translation>
    </message>
    <message>
        <source>A ship may not start on another or in impassable terrain, except that a base may stand on a moon.</source>
        <translation>Ein Schiff darf nicht auf einem anderen oder in unpassierbarem Gelände beginnen; nur ein Stützpunkt darf auf einem Mond stehen.</translation>
    </message>
    <message>
        <source>### Zones</source>
        <translation>### Zonen</translation>
    </message>
    <message>
        <source>| form | area |
|---|---|
| `{ edge = &quot;south&quot;, depth = &quot;4in&quot; }` | a strip along that edge; one hex deep if `depth` is left out |
| `{ from = [6, 5], to = [14, 15] }` | the rectangle with those corners, both included |</source>
        <translation>| Form | Gebiet |
|---|---|
| `{ edge = &quot;south&quot;, depth = &quot;4in&quot; }` | ein Streifen an diesem Rand; ein Hexfeld tief, wenn `depth` fehlt |
| `{ from = [6, 5], to = [14, 15] }` | das Rechteck mit diesen Ecken, beide eingeschlossen |</translation>
    </message>
    <message>
        <source>A ship with no `at` is placed by its player, on any heading, with the order `deploy`. The first side places all its ships before the second. An edge stands for a strip one hex deep.</source>
        <translation>Ein Schiff ohne `at` stellt sein Spieler mit dem Befehl `deploy` auf, mit beliebigem Kurs. Die erste Seite stellt alle ihre Schiffe vor der zweiten auf. Ein Rand steht für einen Streifen von einem Hexfeld Tiefe.</translation>
    </message>
    <message>
        <source>| a ship that is | goes in the first of these that is given |
|---|---|
| deploying before turn 1 | the side&apos;s `zone`, the side&apos;s `edge` |
| arriving or returning | its wave&apos;s `edge`, the side&apos;s `edge`, the side&apos;s `zone` |</source>
        <translation>| ein Schiff, das | kommt in das erste hiervon, das angegeben ist |
|---|---|
| vor Runde 1 aufgestellt wird | `zone` der Seite, `edge` der Seite |
| eintrifft oder zurückkehrt | `edge` seiner Welle, `edge` der Seite, `zone` der Seite |</translation>
    </message>
    <message>
        <source>A starting zone too small for its fleet is an error. A later ship that finds no room waits for the next turn.</source>
        <translation>Eine Startzone, die für ihre Flotte zu klein ist, ist ein Fehler. Ein späteres Schiff, das keinen Platz findet, wartet auf die nächste Runde.</translation>
    </message>
    <message>
        <source>### Reinforcements</source>
        <translation>### Verstärkung</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `ships` | a list of ships | required |
| `turn` | the earliest turn | 1 |
| `each` | `turn` or `phase`: how often it is tested | `turn` |
| `after` | `fired`, `boarded` or `hit`, or a list, of which any one will do | no trigger |
| `by` | the ship that must have fired, boarded or been hit | any ship of either side |
| `roll` | 1 to 6: the least that a die must show | no roll |
| `edge` | where they enter | the side&apos;s |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `ships` | eine Liste von Schiffen | Pflicht |
| `turn` | die früheste Runde | 1 |
| `each` | `turn` oder `phase`: wie oft geprüft wird | `turn` |
| `after` | `fired`, `boarded` oder `hit`, oder eine Liste, aus der eines genügt | kein Auslöser |
| `by` | das Schiff, das gefeuert oder geentert haben oder getroffen worden sein muss | jedes Schiff beider Seiten |
| `roll` | 1 bis 6: was ein Würfel mindestens zeigen muss | kein Wurf |
| `edge` | wo sie eintreffen | der Rand der Seite |</translation>
    </message>
    <message>
        <source>A wave is tested at the start of each turn until it comes: first `turn`, then `after`, and only then the roll. With `each = &quot;phase&quot;` it is tested as each of its side&apos;s action phases opens under `phase-cards`, and once a turn under other systems. Its ships can act in the turn they arrive. One with `at` appears there, or at the nearest free place; the player places the rest.</source>
        <translation>Eine Welle wird zu Beginn jeder Runde geprüft, bis sie kommt: erst `turn`, dann `after` und erst danach der Wurf. Mit `each = &quot;phase&quot;` wird sie unter `phase-cards` zu Beginn jeder Aktionsphase ihrer Seite geprüft, unter anderen Systemen einmal je Runde. Ihre Schiffe können in der Runde ihres Eintreffens handeln. Eines mit `at` erscheint dort oder am nächsten freien Platz; die übrigen stellt der Spieler auf.</translation>
    </message>
    <message>
        <source>Launching a missile counts as `fired`, and damage from any cause as `hit`. Under `sail`, sending boats or boarding counts as `boarded`, whatever comes of it.</source>
        <translation>Ein Raketenstart zählt als `fired`, Schaden jeder Ursache als `hit`. Unter `sail` zählt das Aussenden von Booten oder das Entern als `boarded`, gleich, wie es ausgeht.</translation>
    </message>
    <message>
        <source>### Recycling</source>
        <translation>### Rückkehr</translation>
    </message>
    <message>
        <source>With `recycle = true`, a destroyed ship comes back at the start of the next turn, undamaged and with all its salvos. The side needs an `edge` or a `zone`. The enemy scores the ship&apos;s points each time. Bases and withdrawn ships do not return.</source>
        <translation>Mit `recycle = true` kehrt ein zerstörtes Schiff zu Beginn der nächsten Runde zurück, unbeschädigt und mit allen Salven. Die Seite braucht `edge` oder `zone`. Der Gegner erhält jedes Mal die Punkte des Schiffs. Stützpunkte und zurückgezogene Schiffe kehren nicht zurück.</translation>
    </message>
    <message>
        <source>## Victory</source>
        <translation>## Sieg</translation>
    </message>
    <message>
        <source>Each `[[victory]]` is one way for one side to win. Meeting any one ends the battle.</source>
        <translation>Jedes `[[victory]]` ist ein Weg zum Sieg für eine Seite. Ist irgendeines erfüllt, endet das Gefecht.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `side` | the side that wins by it | required |
| `kind` | see below | required |
| `grade` | `major` or `minor` | `major` |
| `turn` | judge it only at the end of this turn, from 1 to `turns` | see below |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `side` | die Seite, die damit gewinnt | Pflicht |
| `kind` | siehe unten | Pflicht |
| `grade` | `major` (klarer Sieg) oder `minor` (knapper Sieg) | `major` |
| `turn` | nur am Ende dieser Runde werten, von 1 bis `turns` | siehe unten |</translation>
    </message>
    <message>
        <source>- `ships` defaults to the whole fleet, reinforcements included: the enemy&apos;s for `destroy` and `prize`, and otherwise the side&apos;s own.
- `at` is one position or a list of them. A side holds a place by having more ships than the enemy within `radius` of it, which is one hex by default.
- A ship that leaves by an edge named in any `exit` goal of its side, or that is named in an `escape` goal, has escaped, and does not count for `destroy`. A recycled ship counts only while it is off the table.
- Only a ship under her own colours counts for `exit`, `escape` and `survive`.
- Points are lost for ships destroyed, struck or taken, and for leaders under `leader_points`. Withdrawing costs none.
- The last turn is `turns` plus `extra_turns`. A goal whose `turn` equals `turns` moves with it; earlier ones stay.</source>
        <translation>- `ships` ist standardmäßig die ganze Flotte samt Verstärkung: bei `destroy` und `prize` die des Gegners, sonst die eigene.
- `at` ist eine Position oder eine Liste davon. Eine Seite hält einen Zielpunkt, wenn sie im Umkreis `radius` mehr Schiffe hat als der Gegner; Standard ist ein Hexfeld.
- Ein Schiff, das über einen Rand abzieht, den irgendeine `exit`-Bedingung seiner Seite nennt, oder das in einer `escape`-Bedingung genannt ist, ist entkommen und zählt nicht für `destroy`. Ein zurückkehrendes Schiff zählt nur, solange es nicht auf dem Tisch ist.
- Für `exit`, `escape` und `survive` zählt nur ein Schiff unter eigener Flagge.
- Punkte verliert man für Schiffe, die zerstört oder genommen werden oder die Flagge streichen, und mit `leader_points` für Kommandeure. Ein Rückzug kostet keine.
- Die letzte Runde ist `turns` plus `extra_turns`. Eine Bedingung, deren `turn` gleich `turns` ist, verschiebt sich mit; frühere bleiben.</translation>
    </message>
    <message>
        <source>The battle is judged after every order and at the end of every turn, in this order:</source>
        <translation>Das Gefecht wird nach jedem Befehl und am Ende jeder Runde gewertet, in dieser Reihenfolge:</translation>
    </message>
    <message>
        <source>1. **Goals that are due and met.** A major one beats a minor one. If both sides&apos; best have the same grade, it is a draw.
2. **A fleet is gone:** it has no ship under its own colours on the table, in reserve or due to be recycled. `destroy`, `exit`, `escape` and `prize` goals are then due whatever their `turn`. If none is met, the other side wins a major victory, or it is a draw if both are gone. A wave that has not come, even one never triggered, keeps its side in the battle. A side with a `prize` goal does not win this way: it plays on while a ship that it wants is afloat, and otherwise the battle ends as if its last turn had.
3. **The last turn has ended.** With no `[[victory]]` in the file, the side that lost fewer points wins a minor victory, and equal points draw. With any, it is a draw unless one side alone has an `outlast` goal; add a minor `points` goal for each side to break it.</source>
        <translation>1. **Fällige und erfüllte Siegbedingungen.** Ein klarer Sieg schlägt einen knappen. Haben die besten beider Seiten denselben Grad, endet es unentschieden.
2. **Eine Flotte ist fort:** Sie hat kein Schiff unter eigener Flagge mehr auf dem Tisch, in Reserve oder vor der Rückkehr. Bedingungen der Arten `destroy`, `exit`, `escape` und `prize` sind dann ungeachtet ihres `turn` fällig. Ist keine erfüllt, erringt die andere Seite einen klaren Sieg; sind beide Flotten fort, endet es unentschieden. Eine Welle, die noch nicht gekommen ist, selbst eine nie ausgelöste, hält ihre Seite im Gefecht. Eine Seite mit einer `prize`-Bedingung gewinnt nicht auf diese Weise: Sie spielt weiter, solange ein Schiff schwimmt, auf das sie es abgesehen hat; andernfalls endet das Gefecht, als wäre die letzte Runde vorbei.
3. **Die letzte Runde ist vorbei.** Ohne `[[victory]]` in der Datei erringt die Seite, die weniger Punkte verloren hat, einen knappen Sieg; bei Gleichstand endet es unentschieden. Andernfalls endet es unentschieden, sofern nicht genau eine Seite eine `outlast`-Bedingung hat; gib jeder Seite eine `points`-Bedingung für einen knappen Sieg, um das zu entscheiden.</translation>
    </message>
    <message>
        <source>`ironclad` has [its own result](rules/ironclad.md#the-result) for a scenario with no goals.</source>
        <translation>`ironclad` hat für ein Szenario ohne Siegbedingungen [eine eigene Wertung](rules/ironclad.md#the-result).</translation>
    </message>
    <message>
        <source>## Accepted forms</source>
        <translation>## Zulässige Schreibweisen</translation>
    </message>
    <message>
        <source>## Limits</source>
        <translation>## Grenzwerte</translation>
    </message>
    <message>
        <source># Activation: who acts next</source>
        <translation># Aktivierung: Wer handelt als Nächstes?</translation>
    </message>
    <message>
        <source>An activation system picks the next unit and gives it actions. Any system runs with any rule set. Choose one with `activation = &quot;ID&quot;` in a scenario, with `--activation ID`, or in the gallery. Options go under `[options]`, or after `--set`.</source>
        <translation>Ein Aktivierungssystem bestimmt die nächste Einheit und gibt ihr Aktionen. Jedes System läuft mit jedem Regelsatz. Wähle eines mit `activation = &quot;ID&quot;` im Szenario, mit `--activation ID` oder in der Gefechtsauswahl. Optionen stehen unter `[options]` oder hinter `--set`.</translation>
    </message>
    <message>
        <source>A unit is one ship under `skirmish`, and a squadron or a lone ship under [`ironclad`](ironclad.md). Naming any ship of a unit names all of it. Unless a system says otherwise, an ordered unit gets a move and a shot, is ordered once a turn, and the side listed first in the scenario has the first bound.</source>
        <translation>Eine Einheit ist unter `skirmish` ein Schiff, unter [`ironclad`](ironclad.md) ein Geschwader oder ein Einzelschiff. Wer ein Schiff einer Einheit nennt, nennt die ganze Einheit. Sofern ein System nichts anderes sagt, erhält eine befehligte Einheit eine Bewegung und einen Schuss, bekommt einmal je Runde einen Befehl, und die im Szenario zuerst genannte Seite hat den ersten Zug.</translation>
    </message>
    <message>
        <source>| system | in short | options |
|---|---|---|
| `underway` | every ship acts; risk dice for more actions | |
| `turnover` | each success is an action; two failures end the bound | |
| `ladder` | each order is harder than the last | `die` |
| `motivation` | a leader tests his ships until one fails | |
| `sector-cards` | a hidden hand orders the left, centre or right | `mass_march`, `standing_orders`, `two_for_one` |
| `unit-deck` | one shared deck; guns wait for Reload | |
| `pips` | a die&apos;s pips order ships or groups | |
| `command-points` | leaders spend chits, and keep the rest as re-rolls | |
| `in-turn` | one whole side, then the other | |
| `phase-cards` | shuffled cards give each side two bounds | |
| `simultaneous` | sealed moves, then sealed fire | `moves` |
| `sensors` | the loser moves first, the winner fires first | |</source>
        <translation>| System | in Kürze | Optionen |
|---|---|---|
| In Fahrt (`underway`) | jedes Schiff handelt; riskiere Würfel für mehr Aktionen | |
| Zugverlust (`turnover`) | jeder Erfolg ist eine Aktion; zwei Fehlschläge beenden den Zug | |
| Leiter (`ladder`) | jeder Befehl ist schwerer als der vorige | `die` |
| Motivation (`motivation`) | ein Kommandeur würfelt für seine Schiffe, bis eines scheitert | |
| Sektorkarten (`sector-cards`) | verdeckte Handkarten befehligen links, Mitte oder rechts | `mass_march`, `standing_orders`, `two_for_one` |
| Einheitenkarten (`unit-deck`) | ein gemeinsamer Stapel; Geschütze warten auf „Nachladen“ | |
| Befehlswürfel (`pips`) | die Augen eines Würfels befehligen Schiffe oder Gruppen | |
| Kommandopunkte (`command-points`) | Kommandeure geben Chips aus und behalten den Rest für Wiederholungswürfe | |
| Abwechselnd (`in-turn`) | erst eine ganze Seite, dann die andere | |
| Phasenkarten (`phase-cards`) | gemischte Karten geben jeder Seite zwei Züge | |
| Gleichzeitig (`simultaneous`) | verdeckte Bewegung, dann verdecktes Feuer | `moves` |
| Sensoren (`sensors`) | der Verlierer bewegt zuerst, der Gewinner feuert zuerst | |</translation>
    </message>
    <message>
        <source>## Common to all</source>
        <translation>## Für alle Systeme</translation>
    </message>
    <message>
        <source>`activate SHIP` starts a unit&apos;s activation, and `done` ends it early. Under `ladder`, `motivation`, `sector-cards`, `pips` and `command-points`, a side places all its orders before any ship acts. `pass` ends the placing; once ships are acting, `pass` gives up the ones that have not. Under those five and `unit-deck`, an order to a leader&apos;s ship runs down a [chain](leaders.md#chain-orders).</source>
        <translation>`activate SHIP` beginnt die Aktivierung einer Einheit, und `done` beendet sie vorzeitig. Unter `ladder`, `motivation`, `sector-cards`, `pips` und `command-points` verteilt eine Seite alle ihre Befehle, bevor ein Schiff handelt. `pass` beendet das Verteilen; sobald Schiffe handeln, verzichtet `pass` auf die, die es noch nicht getan haben. Unter diesen fünf und `unit-deck` läuft ein Befehl an das Schiff eines Kommandeurs eine [Kette](leaders.md#chain-orders) entlang.</translation>
    </message>
    <message>
        <source>| option | effect |
|---|---|
| `idle = &quot;hold&quot;` | a ship with no order stays where it is (the default) |
| `idle = &quot;coast&quot;` | it goes straight on at half speed at the end of the turn, and is lost if it hits terrain |
| `extra_turns` | lengthens the battle, for systems that slow a fleet down |</source>
        <translation>| Option | Wirkung |
|---|---|
| `idle = &quot;hold&quot;` | ein Schiff ohne Befehl bleibt liegen (Standard) |
| `idle = &quot;coast&quot;` | es treibt am Rundenende mit halbem Tempo geradeaus und geht verloren, wenn es auf Gelände läuft |
| `extra_turns` | verlängert das Gefecht, für Systeme, die eine Flotte bremsen |</translation>
    </message>
    <message>
        <source>Missile markers move twice a turn: after each side&apos;s last bound, or twice at the end of the turn under `unit-deck` and `simultaneous`.</source>
        <translation>Raketenmarker bewegen sich zweimal je Runde: nach dem letzten Zug jeder Seite oder, unter `unit-deck` und `simultaneous`, zweimal am Rundenende.</translation>
    </message>
    <message>
        <source>## `underway`</source>
        <translation>## In Fahrt (`underway`)</translation>
    </message>
    <message>
        <source>Orders: `first SIDE`, `activate SHIP DICE`.</source>
        <translation>Befehle: `first SIDE`, `activate SHIP DICE`.</translation>
    </message>
    <message>
        <source>1. Each turn both sides roll a D6, again on a tie. The winner says who starts.
2. That side picks a ship and rolls one to three dice against its Quality. A 1 always fails and a 6 always succeeds.
3. The ship has one action, and another for each success. One of them must be a move.
4. Two failures hand the initiative over once the ship has acted.
5. When either side has no ship left to roll for, the markers move and the other side finishes its ships. From then on each roll with two failures lowers its limit, to two dice and then to one. The markers move again at the end.</source>
        <translation>1. Jede Runde werfen beide Seiten einen W6, bei Gleichstand erneut. Der Gewinner bestimmt, wer beginnt.
2. Diese Seite wählt ein Schiff und wirft einen bis drei Würfel gegen seine Qualität. Eine 1 misslingt immer, eine 6 gelingt immer.
3. Das Schiff hat eine Aktion und je Erfolg eine weitere. Eine davon muss eine Bewegung sein.
4. Bei zwei Fehlschlägen wechselt die Initiative, sobald das Schiff gehandelt hat.
5. Hat eine Seite kein Schiff mehr, für das sie würfeln kann, bewegen sich die Marker, und die andere Seite spielt ihre Schiffe zu Ende. Von da an senkt jeder Wurf mit zwei Fehlschlägen ihr Limit, erst auf zwei Würfel, dann auf einen. Am Ende bewegen sich die Marker erneut.</translation>
    </message>
    <message>
        <source>## `turnover`</source>
        <translation>## Zugverlust (`turnover`)</translation>
    </message>
    <message>
        <source>Initiative is rolled once, for the whole battle. A ship rolls one to three dice against its Quality and has one action for each success. Two failures end the side&apos;s bound after that ship has acted.</source>
        <translation>Die Initiative wird einmal für das ganze Gefecht ausgewürfelt. Ein Schiff wirft einen bis drei Würfel gegen seine Qualität und hat je Erfolg eine Aktion. Zwei Fehlschläge beenden den Zug der Seite, nachdem dieses Schiff gehandelt hat.</translation>
    </message>
    <message>
        <source>## `ladder`</source>
        <translation>## Leiter (`ladder`)</translation>
    </message>
    <message>
        <source>Orders: `order SHIP`, `pass`.</source>
        <translation>Befehle: `order SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>The first order is free. The second needs 2+ on a D6, the third 3+, and so on. Placing ends on a failure, a `pass` or the sixth order. A side that never stops averages 899/324, about 2.8 orders. `die = 8` or `die = 10` uses a larger die and allows that many orders.</source>
        <translation>Der erste Befehl ist frei. Der zweite braucht 2+ auf einem W6, der dritte 3+ und so weiter. Das Verteilen endet mit einem Fehlschlag, mit `pass` oder mit dem sechsten Befehl. Eine Seite, die nie freiwillig aufhört, kommt im Schnitt auf 899/324, etwa 2,8 Befehle. `die = 8` oder `die = 10` verwendet einen größeren Würfel und erlaubt entsprechend viele Befehle.</translation>
    </message>
    <message>
        <source>## `motivation`</source>
        <translation>## Motivation (`motivation`)</translation>
    </message>
    <message>
        <source>Orders: `leader SHIP`, `order SHIP`, `pass`. `leader SHIP 2` names the second leader aboard.</source>
        <translation>Befehle: `leader SHIP`, `order SHIP`, `pass`. `leader SHIP 2` benennt den zweiten Kommandeur an Bord.</translation>
    </message>
    <message>
        <source>Name one leader, then test his ships one at a time on 2D6. A natural 9 or more succeeds, and so does a total of 4 or more after these modifiers:</source>
        <translation>Benenne einen Kommandeur und lege dann für seine Schiffe einzeln Proben mit 2W6 ab. Eine natürliche 9 oder mehr gelingt, ebenso eine Summe von 4 oder mehr nach diesen Modifikatoren:</translation>
    </message>
    <message>
        <source>| | |
|---|---|
| good leader, poor leader | +1, -1 |
| Quality 3 or better | +1 |
| Quality 5 or worse, or half its hits gone | -1 |
| each full 6 in from the leader; on hexes, each hex after the first | -1 |</source>
        <translation>| | |
|---|---|
| guter Kommandeur, schwacher Kommandeur | +1, -1 |
| Qualität 3 oder besser | +1 |
| Qualität 5 oder schlechter, oder halbe Struktur verloren | -1 |
| je volle 6 Zoll Abstand zum Kommandeur; auf Hexfeldern je Hexfeld nach dem ersten | -1 |</translation>
    </message>
    <message>
        <source>His first failure, or a `pass`, ends his tests. In a fleet with divisions, a second squadron leader may follow a first. A squadron that moves as one is tested on its ship nearest the leader.</source>
        <translation>Sein erster Fehlschlag oder `pass` beendet seine Proben. In einer Flotte mit Divisionen darf ein zweiter Geschwaderchef auf einen ersten folgen. Ein Geschwader, das geschlossen fährt, legt die Probe mit seinem Schiff ab, das dem Kommandeur am nächsten ist.</translation>
    </message>
    <message>
        <source>## `sector-cards`</source>
        <translation>## Sektorkarten (`sector-cards`)</translation>
    </message>
    <message>
        <source>Orders: `play CARD`, `play flank-speed SECTOR`, `discard CARD`, `order SHIP`, `pass`.</source>
        <translation>Befehle: `play CARD`, `play flank-speed SECTOR`, `discard CARD`, `order SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>The table is cut into thirds across the line between the fleets&apos; starting places, and each side calls them `left`, `centre` and `right` from its own end. A squadron is in the sector of its leading ship. A secret hand holds a card for every three ships, rounded up, and at least four. Play one card, and draw one when the bound ends. A card that would order nobody may be discarded instead. The discards are shuffled when the deck runs out.</source>
        <translation>Der Tisch wird quer zur Linie zwischen den Startplätzen der Flotten gedrittelt, und jede Seite nennt die Drittel von sich aus gesehen `left`, `centre` und `right`. Ein Geschwader steht im Sektor seines Spitzenschiffs. Die verdeckte Hand enthält eine Karte je drei Schiffe, aufgerundet, mindestens aber vier. Spiele eine Karte und ziehe am Zugende eine nach. Eine Karte, die niemanden befehligen würde, darf stattdessen abgeworfen werden. Ist der Stapel leer, wird die Ablage gemischt.</translation>
    </message>
    <message>
        <source>| card | copies | orders |
|---|---|---|
| `picket-left`, `-centre`, `-right` | 2, 2, 2 | one ship in the sector |
| `probe-left`, ... | 4, 6, 4 | two |
| `attack-left`, ... | 4, 6, 4 | three |
| `all-out-left`, ... | 2, 2, 2 | one for each card in hand, itself included |
| `general-advance` | 4 | one left, two centre, one right |
| `flank-speed` | 2 | every ship in one sector moves and fires, or moves twice; with its leader aboard it moves twice and fires |
| `leadership` | 2 | every ship with a leader aboard, with one more attack die |
| `counterattack` | 2 | repeats the last card that the enemy played, on the same part of the table; before there is one, it orders nobody |</source>
        <translation>| Karte | Anzahl | befehligt |
|---|---|---|
| Vorposten: `picket-left`, `-centre`, `-right` | 2, 2, 2 | ein Schiff im Sektor |
| Vorstoß: `probe-left`, ... | 4, 6, 4 | zwei |
| Angriff: `attack-left`, ... | 4, 6, 4 | drei |
| Sturm: `all-out-left`, ... | 2, 2, 2 | eines je Handkarte, sie selbst mitgezählt |
| Breite Front: `general-advance` | 4 | eines links, zwei in der Mitte, eines rechts |
| Volle Kraft: `flank-speed` | 2 | jedes Schiff eines Sektors fährt und feuert oder fährt zweimal; mit seinem Kommandeur an Bord fährt es zweimal und feuert |
| Führung: `leadership` | 2 | jedes Schiff mit einem Kommandeur an Bord, mit einem Angriffswürfel mehr |
| Gegenangriff: `counterattack` | 2 | wiederholt die zuletzt vom Gegner gespielte Karte, im selben Teil des Tischs; solange es keine gibt, befehligt sie niemanden |</translation>
    </message>
    <message>
        <source>The deck is `resources/decks/sector-cards.toml`. A scenario can change it, as long as twelve cards remain; a hand is never more than a third of the deck.</source>
        <translation>Der Stapel steht in `resources/decks/sector-cards.toml`. Ein Szenario kann ihn ändern, solange zwölf Karten bleiben; eine Hand umfasst nie mehr als ein Drittel des Stapels.</translation>
    </message>
    <message>
        <source>| option | orders | effect |
|---|---|---|
| `mass_march` | `march CARD` | A Probe moves every ship in its sector instead. None may fire or end next to an enemy. |
| `standing_orders` | `objective X Y`, `cancel` | Once a sector card&apos;s ships are picked, place a marker ahead of them in that sector. The card stays on the table and orders them every turn, until one ends an activation farther from the marker than it began, or you `cancel` before playing a card. One a side. |
| `two_for_one` | a second `play` | A sector card (Picket, Probe, Attack or All Out) may be followed by another. Draw two. |</source>
        <translation>| Option | Befehle | Wirkung |
|---|---|---|
| `mass_march` | `march CARD` | Ein Vorstoß bewegt stattdessen jedes Schiff in seinem Sektor. Keines darf feuern oder neben einem Gegner enden. |
| `standing_orders` | `objective X Y`, `cancel` | Sind die Schiffe einer Sektorkarte gewählt, lege in diesem Sektor einen Marker vor sie. Die Karte bleibt auf dem Tisch und befehligt sie jede Runde, bis eines eine Aktivierung weiter vom Marker entfernt beendet, als es sie begann, oder du den Dauerbefehl vor dem Ausspielen einer Karte mit `cancel` aufhebst. Einer je Seite. |
| `two_for_one` | ein zweites `play` | Auf eine Sektorkarte (Vorposten, Vorstoß, Angriff oder Sturm) darf eine weitere folgen. Ziehe zwei nach. |</translation>
    </message>
    <message>
        <source>## `unit-deck`</source>
        <translation>## Einheitenkarten (`unit-deck`)</translation>
    </message>
    <message>
        <source>Orders: `activate SHIP`, `pass`.</source>
        <translation>Befehle: `activate SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>One deck holds a card for each unit, a card for each leader, Batteries and Reload. A turn is one pass through it, so a ship may act more than once. A leader&apos;s card orders his ships within his command radius. On Batteries, every base, missile ship and torpedo boat of both sides may fire. A unit that has fired or launched may only move until Reload is turned.</source>
        <translation>Ein Stapel enthält eine Karte je Einheit, eine je Kommandeur sowie „Batterien“ und „Nachladen“. Eine Runde ist ein Durchgang durch den Stapel, ein Schiff kann also mehrmals handeln. Die Karte eines Kommandeurs befehligt seine Schiffe in seinem Kommandoradius. Bei „Batterien“ dürfen alle Stützpunkte, Raketenschiffe und Torpedoboote beider Seiten feuern. Eine Einheit, die gefeuert oder etwas gestartet hat, darf sich nur bewegen, bis „Nachladen“ aufgedeckt wird.</translation>
    </message>
    <message>
        <source>## `pips`</source>
        <translation>## Befehlswürfel (`pips`)</translation>
    </message>
    <message>
        <source>Orders: `order SHIP`, `group SHIP`, `pass`.</source>
        <translation>Befehle: `order SHIP`, `group SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>Roll a D6. Each pip orders one unit, or with `group` a ship and every ship linked to it by neighbours on the same heading.</source>
        <translation>Wirf einen W6. Jedes Auge befehligt eine Einheit oder, mit `group`, ein Schiff und alle, die über Nachbarn auf gleichem Kurs mit ihm verbunden sind.</translation>
    </message>
    <message>
        <source>## `command-points`</source>
        <translation>## Kommandopunkte (`command-points`)</translation>
    </message>
    <message>
        <source>| leader | chits a bound | radius |
|---|---|---|
| poor | 2 | 8 in |
| average | 3 | 12 in |
| good | 4 | 16 in |</source>
        <translation>| Kommandeur | Chips je Zug | Radius |
|---|---|---|
| schwach | 2 | 8 Zoll |
| mittel | 3 | 12 Zoll |
| gut | 4 | 16 Zoll |</translation>
    </message>
    <message>
        <source>An order costs one chit inside the radius and two outside. Of the ship&apos;s leaders, the one to whom it is cheapest pays, the most junior on a tie. Each chit left is a command die: it re-rolls the next attack die that misses among that leader&apos;s ships in this bound. A unit draws on whichever of its leaders has most left.</source>
        <translation>Ein Befehl kostet im Radius einen Chip, außerhalb zwei. Von den Kommandeuren des Schiffs zahlt der, für den es am billigsten ist, bei Gleichstand der rangniedrigste. Jeder übrige Chip ist ein Kommandowürfel: Er wiederholt in diesem Zug den nächsten Fehlwurf beim Angriff eines Schiffs dieses Kommandeurs. Eine Einheit greift auf denjenigen ihrer Kommandeure zurück, der die meisten übrig hat.</translation>
    </message>
    <message>
        <source>## `in-turn`</source>
        <translation>## Abwechselnd (`in-turn`)</translation>
    </message>
    <message>
        <source>One side activates all its units, then the other.</source>
        <translation>Eine Seite aktiviert alle ihre Einheiten, dann die andere.</translation>
    </message>
    <message>
        <source>## `phase-cards`</source>
        <translation>## Phasenkarten (`phase-cards`)</translation>
    </message>
    <message>
        <source>Three cards for each side are shuffled together every turn. A side&apos;s first card is its command phase, in which its ships make their [command choices](sail.md#a-turn) under `sail`, and nothing happens under other rules. Each of the other two is an action phase: reinforcements with `each = &quot;phase&quot;` are tested for, and then all its units act.</source>
        <translation>Jede Runde werden drei Karten je Seite zusammengemischt. Die erste Karte einer Seite ist ihre Kommandophase, in der ihre Schiffe unter `sail` ihre [Anordnungen](sail.md#a-turn) treffen; unter anderen Regeln geschieht nichts. Jede der beiden anderen ist eine Aktionsphase: Verstärkung mit `each = &quot;phase&quot;` wird geprüft, dann handeln alle ihre Einheiten.</translation>
    </message>
    <message>
        <source>## `simultaneous`</source>
        <translation>## Gleichzeitig (`simultaneous`)</translation>
    </message>
    <message>
        <source>Orders: `activate SHIP` and then one order for it; `pass` when the rest are to do nothing.</source>
        <translation>Befehle: `activate SHIP` und dann ein Befehl für dieses Schiff; `pass`, wenn die übrigen nichts tun sollen.</translation>
    </message>
    <message>
        <source>Each side gives its moves unseen, and all ships move. Each side then declares fire unseen, and all hits land together, so a ship that is destroyed still shoots. Under `skirmish` a ship may `launch` or `brace` in place of its shot. Ships that would end on one another both stop short. A side with no target is not asked to fire.</source>
        <translation>Jede Seite befiehlt ihre Bewegungen verdeckt, und alle Schiffe fahren. Dann sagt jede Seite verdeckt ihr Feuer an, und alle Treffer wirken zugleich; ein zerstörtes Schiff schießt also noch. Unter `skirmish` darf ein Schiff statt seines Schusses `launch` oder `brace` wählen. Schiffe, die aufeinander enden würden, stoppen beide vorher. Eine Seite ohne Ziel wird nicht zum Feuern aufgefordert.</translation>
    </message>
    <message>
        <source>`moves = &quot;open&quot;` shows the orders as they are given; they are still carried out together.</source>
        <translation>`moves = &quot;open&quot;` zeigt die Befehle, sobald sie gegeben werden; ausgeführt werden sie dennoch zugleich.</translation>
    </message>
    <message>
        <source>## `sensors`</source>
        <translation>## Sensoren (`sensors`)</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D10, again on a tie. The side with more sensors on the table adds its lead, at most 4; a ship with no rating counts one. The loser moves, the winner moves, the winner fires, and the loser fires. Under [`drift`](drift.md) the sides take turns to fire, a ship at a time.</source>
        <translation>Jede Runde werfen beide Seiten einen W10, bei Gleichstand erneut. Die Seite mit mehr Sensoren auf dem Tisch addiert ihren Vorsprung, höchstens 4; ein Schiff ohne Sensorwert zählt eins. Der Verlierer bewegt, der Gewinner bewegt, der Gewinner feuert, der Verlierer feuert. Unter [`drift`](drift.md) feuern die Seiten abwechselnd, Schiff für Schiff.</translation>
    </message>
    <message>
        <source>## Secrets</source>
        <translation>## Geheimnisse</translation>
    </message>
    <message>
        <source>Hands and sealed orders never appear in the log before they are shown, and computer players do not see the other side&apos;s. Undo stops at a played card, at sealed orders being opened, and when a side hands over its sealed orders. A save holds both sides&apos; secrets.</source>
        <translation>Handkarten und verdeckte Befehle erscheinen nie im Logbuch, bevor sie aufgedeckt werden, und Computerspieler sehen die der Gegenseite nicht. „Rückgängig“ endet bei einer gespielten Karte, beim Aufdecken verdeckter Befehle und dort, wo eine Seite ihre verdeckten Befehle abgibt. Ein Spielstand enthält die Geheimnisse beider Seiten.</translation>
    </message>
    <message>
        <source># The board</source>
        <translation># Der Spielplan</translation>
    </message>
    <message>
        <source>Any scenario can be played on hexes or on an open table. The two differ in how distance is counted, where a ship may stand and how finely it turns; all other rules are shared.</source>
        <translation>Jedes Szenario lässt sich auf Hexfeldern oder auf dem freien Tisch spielen. Beide unterscheiden sich darin, wie Entfernungen gezählt werden, wo ein Schiff stehen darf und wie fein es dreht; alle anderen Regeln sind gleich.</translation>
    </message>
    <message>
        <source>## The two boards</source>
        <translation>## Die beiden Spielpläne</translation>
    </message>
    <message>
        <source>North is up, and both boards count from the top left corner.</source>
        <translation>Norden ist oben, und beide Spielpläne zählen von der linken oberen Ecke.</translation>
    </message>
    <message>
        <source>| | `hex` | `open` |
|---|---|---|
| a position | `[column, row]`, counted from 1. Hex `[5, 7]` is labelled 0507. | `[x, y]`, counted from 0 in inches or centimetres |
| a heading, clockwise from north | 0, 60, 120, 180, 240 or 300 | any whole degree |
| a distance | the steps from hex to hex | the straight line between centres |
| a ship takes up | its hex | a round base, 1 in across unless its class has another `size` |</source>
        <translation>| | `hex` | `open` |
|---|---|---|
| eine Position | `[column, row]`, also Spalte und Reihe, ab 1 gezählt. Hexfeld `[5, 7]` trägt die Nummer 0507. | `[x, y]`, ab 0 in Zoll oder Zentimetern gezählt |
| ein Kurs, von Nord im Uhrzeigersinn | 0, 60, 120, 180, 240 oder 300 | jede ganze Gradzahl |
| eine Entfernung | die Schritte von Hexfeld zu Hexfeld | die Gerade zwischen den Mittelpunkten |
| ein Schiff belegt | sein Hexfeld | eine runde Base von 1 Zoll Durchmesser, sofern seine Klasse keine andere `size` hat |</translation>
    </message>
    <message>
        <source>Hexes have flat tops, and each even column is half a hex further south than its neighbours. Bases may touch, but no move may end with two overlapping.</source>
        <translation>Hexfelder liegen mit einer flachen Seite nach oben, und jede gerade Spalte liegt ein halbes Hexfeld südlicher als ihre Nachbarn. Bases dürfen sich berühren, aber keine Bewegung darf so enden, dass zwei überlappen.</translation>
    </message>
    <message>
        <source>**Fixed:** a hex&apos;s size is the distance between its flat sides, and is 2 in by default. [Ironclads](ironclad.md) use 5 cm, and a scenario may choose its own. A full-size table is 4 x 6 ft; the [limits](../scenarios.md#limits) allow far more.</source>
        <translation>**Fest:** Die Größe eines Hexfelds ist der Abstand seiner gegenüberliegenden Kanten, standardmäßig 2 Zoll. [Panzerschiffe](ironclad.md) verwenden 5 cm, und ein Szenario darf eine eigene wählen. Ein Tisch in voller Größe misst 4 x 6 Fuß; die [Grenzwerte](../scenarios.md#limits) erlauben weit mehr.</translation>
    </message>
    <message>
        <source>## Rounding on hexes</source>
        <translation>## Rundung auf Hexfeldern</translation>
    </message>
    <message>
        <source>| value | rounds | with 2 in hexes |
|---|---|---|
| a speed, range or other length | to the nearest hex, a half going up | 5 in is 3 hexes |
| a turning limit | down to a multiple of 60 degrees | 90 is 60 |
| a radius | down to whole hexes | 3 in is 1; 1 in is 0, a single hex |
| a table&apos;s size | down to the whole hexes that fit | 6 ft wide by 4 ft is 41 x 23 |</source>
        <translation>| Wert | wird gerundet | bei Hexfeldern von 2 Zoll |
|---|---|---|
| Tempo, Reichweite oder eine andere Länge | auf das nächste ganze Hexfeld, ein halbes nach oben | 5 Zoll sind 3 Hexfelder |
| ein Drehlimit | abwärts auf ein Vielfaches von 60 Grad | 90 wird 60 |
| ein Radius | abwärts auf ganze Hexfelder | 3 Zoll sind 1; 1 Zoll ist 0, ein einzelnes Hexfeld |
| die Tischgröße | abwärts auf die ganzen Hexfelder, die hineinpassen | 6 Fuß Breite mal 4 Fuß sind 41 x 23 |</translation>
    </message>
    <message>
        <source>A length or turning limit above zero never rounds to nothing: it is at least one hex, or 60 degrees.</source>
        <translation>Eine Länge oder ein Drehlimit über null wird nie auf null gerundet: Es bleibt mindestens ein Hexfeld oder 60 Grad.</translation>
    </message>
    <message>
        <source>## Changing boards</source>
        <translation>## Den Spielplan wechseln</translation>
    </message>
    <message>
        <source>Choose the other board in the gallery or with `--board`. The table keeps its size, and everything stays as near as it can to the same physical spot.</source>
        <translation>Wähle den anderen Spielplan in der Gefechtsauswahl oder mit `--board`. Der Tisch behält seine Größe, und alles bleibt so nah wie möglich an derselben Stelle.</translation>
    </message>
    <message>
        <source>| | to the open table | to hexes |
|---|---|---|
| position | the middle of the hex | the hex that the point is in |
| heading | unchanged | the nearest of the six; 30 becomes 60 |
| radius | *r* hexes become *r* + ½ hex widths | rounded down, as above |</source>
        <translation>| | zum freien Tisch | zu Hexfeldern |
|---|---|---|
| Position | die Mitte des Hexfelds | das Hexfeld, in dem der Punkt liegt |
| Kurs | unverändert | der nächste der sechs; 30 wird 60 |
| Radius | *r* Hexfelder werden *r* + ½ Hexbreiten | abgerundet, wie oben |</translation>
    </message>
    <message>
        <source>A ship that would land on another, or in impassable terrain, goes to the nearest free place. To avoid such shifts, a scenario can give a ship [a position for each board](../scenarios.md#ships); those ships are placed first.</source>
        <translation>Ein Schiff, das auf einem anderen oder in unpassierbarem Gelände landen würde, kommt an den nächsten freien Platz. Um solche Verschiebungen zu vermeiden, kann ein Szenario einem Schiff [eine Position je Spielplan](../scenarios.md#ships) geben; diese Schiffe werden zuerst gesetzt.</translation>
    </message>
    <message>
        <source>## Arcs and range</source>
        <translation>## Feuerbereiche und Reichweite</translation>
    </message>
    <message>
        <source>![The four arcs round a ship](images/arcs.svg)</source>
        <translation>![Die vier Feuerbereiche um ein Schiff](images/arcs.svg)</translation>
    </message>
    <message>
        <source>**Fixed:** each ship has four arcs.</source>
        <translation>**Fest:** Jedes Schiff hat vier Feuerbereiche.</translation>
    </message>
    <message>
        <source>| arc | bearing of the target from the bow |
|---|---|
| `fore` | up to and including 45 degrees, either side |
| `starboard`, `port` | more than 45 and less than 135, to the right or left |
| `aft` | 135 or more, either side |</source>
        <translation>| Feuerbereich | Peilung des Ziels vom Bug aus |
|---|---|
| Bug (`fore`) | bis einschließlich 45 Grad, nach beiden Seiten |
| Steuerbord (`starboard`), Backbord (`port`) | mehr als 45 und weniger als 135, nach rechts bzw. links |
| Heck (`aft`) | 135 oder mehr, nach beiden Seiten |</translation>
    </message>
    <message>
        <source>On both boards the bearing is taken between the ships&apos; centres. A weapon reaches a target at exactly its range.</source>
        <translation>Auf beiden Spielplänen wird zwischen den Mittelpunkten der Schiffe gepeilt. Eine Waffe erreicht auch ein Ziel, dessen Entfernung genau ihrer Reichweite entspricht.</translation>
    </message>
    <message>
        <source>## Sight</source>
        <translation>## Sicht</translation>
    </message>
    <message>
        <source>![A planet blocks one line of sight, and another grazes it](images/sight.svg)</source>
        <translation>![Ein Planet blockiert eine Sichtlinie, eine andere streift ihn](images/sight.svg)</translation>
    </message>
    <message>
        <source>**Fixed:** draw a line between the two centres. If it enters blocking terrain, neither ship sees the other; otherwise both do.</source>
        <translation>**Fest:** Ziehe eine Linie zwischen den beiden Mittelpunkten. Führt sie in blockierendes Gelände, sieht kein Schiff das andere; sonst sehen sich beide.</translation>
    </message>
    <message>
        <source>| the line | sight |
|---|---|
| grazes the rim of a body, or a corner | clear |
| follows a hexside with blocking terrain on one side | clear |
| follows a hexside with blocking terrain on both sides | blocked |</source>
        <translation>| die Linie | Sicht |
|---|---|
| streift den Rand eines Himmelskörpers oder eine Ecke | frei |
| folgt einer Hexseite mit blockierendem Gelände auf einer Seite | frei |
| folgt einer Hexseite mit blockierendem Gelände auf beiden Seiten | blockiert |</translation>
    </message>
    <message>
        <source>A piece of terrain never blocks sight to or from a ship that stands on it. Ships do not block sight, though an ironclad [cannot fire over a friend](ironclad.md#fire).</source>
        <translation>Ein Geländeteil blockiert nie die Sicht von oder zu einem Schiff, das darauf steht. Schiffe blockieren die Sicht nicht, doch ein Panzerschiff [kann nicht über ein eigenes hinweg feuern](ironclad.md#fire).</translation>
    </message>
    <message>
        <source>- **Only a ship&apos;s centre is tested against terrain,** for movement, cover and danger alike. On the open table its base may overhang a rim or the table&apos;s edge.
- **A move rolls one die for each dangerous piece it enters,** however many hexes of that piece it crosses. Two asteroids mean two rolls. There is no roll for staying on a piece, leaving it, or being placed on it.
- The dice are rolled once the move is complete, so a ship that they destroy is lost at the end of its course.</source>
        <translation>- **Für Gelände zählt nur der Mittelpunkt eines Schiffs,** bei Bewegung, Deckung und Gefahr gleichermaßen. Auf dem freien Tisch darf seine Base über den Rand eines Geländeteils oder des Tischs ragen.
- **Eine Bewegung wirft einen Würfel für jedes gefährliche Geländeteil, in das sie führt,** gleich, wie viele seiner Hexfelder sie kreuzt. Zwei Asteroiden bedeuten zwei Würfe. Wer auf einem Teil bleibt, es verlässt oder darauf gesetzt wird, würfelt nicht.
- Gewürfelt wird nach Abschluss der Bewegung; ein dabei zerstörtes Schiff geht also am Ende seines Wegs verloren.</translation>
    </message>
    <message>
        <source>## Edges and withdrawing</source>
        <translation>## Ränder und Rückzug</translation>
    </message>
    <message>
        <source>A `move` must stay on the table. A ship leaves with `withdraw`, which takes the place of a move and is allowed when some course within its speed and turn would carry it over an edge, clear of impassable terrain. It makes no danger rolls on the way.</source>
        <translation>Ein `move` muss auf dem Tisch bleiben. Ein Schiff verlässt ihn mit `withdraw`. Das ersetzt eine Bewegung und ist erlaubt, wenn irgendein Weg im Rahmen von Tempo und Drehung es über einen Rand führen würde, ohne unpassierbares Gelände zu berühren. Unterwegs würfelt es nicht für Gefahren.</translation>
    </message>
    <message>
        <source>`withdraw north` names the edge. Plain `withdraw` takes an edge that one of the side&apos;s `exit` goals names, if the ship can reach it, and otherwise the first it can reach of north, east, south and west.</source>
        <translation>`withdraw north` nennt den Rand. Ein bloßes `withdraw` nimmt einen Rand, den eine `exit`-Bedingung der Seite nennt, falls das Schiff ihn erreicht, und sonst den ersten erreichbaren in der Reihenfolge Nord, Ost, Süd, West.</translation>
    </message>
    <message>
        <source>A withdrawn ship never returns. It gives the enemy no points, but it does count toward a [`destroy` goal](../scenarios.md#victory) unless it left by its side&apos;s exit edge.</source>
        <translation>Ein zurückgezogenes Schiff kehrt nie zurück. Es bringt dem Gegner keine Punkte, zählt aber für eine [`destroy`-Bedingung](../scenarios.md#victory), sofern es nicht über den Ausgangsrand seiner Seite abgezogen ist.</translation>
    </message>
    <message>
        <source>## Turning on the spot</source>
        <translation>## Drehen auf der Stelle</translation>
    </message>
    <message>
        <source>A ship that has no legal move may turn where it stands, up to its usual limit: `move right 60`, or `move 0` to keep its heading. That counts as its move, and is refused while any real move exists. So a compulsory move never drives a ship into terrain or off the table, and a player always has a legal order.</source>
        <translation>Ein Schiff ohne zulässige Bewegung darf auf der Stelle drehen, bis zu seinem üblichen Limit: `move right 60`, oder `move 0`, um den Kurs zu halten. Das zählt als seine Bewegung und wird abgelehnt, solange eine echte Bewegung möglich ist. Eine Pflichtbewegung treibt ein Schiff also nie in Gelände oder vom Tisch, und ein Spieler hat immer einen zulässigen Befehl.</translation>
    </message>
    <message>
        <source>On the open table, Hexfleet looks for a real move in steps of 5 degrees and a twelfth of the way from the shortest run to the longest. A gap narrower than that does not prevent turning on the spot.</source>
        <translation>Auf dem freien Tisch sucht Hexfleet eine echte Bewegung in Schritten von 5 Grad und einem Zwölftel der Spanne zwischen kürzester und längster Strecke. Eine schmalere Lücke verhindert das Drehen auf der Stelle nicht.</translation>
    </message>
    <message>
        <source>## Coasting</source>
        <translation>## Treiben</translation>
    </message>
    <message>
        <source>With the option `idle = &quot;coast&quot;`, each ship that had no order in a turn goes straight ahead at half speed when the turn ends. Ships coast in the scenario&apos;s order.</source>
        <translation>Mit der Option `idle = &quot;coast&quot;` treibt jedes Schiff, das in einer Runde keinen Befehl hatte, an deren Ende mit halbem Tempo geradeaus. Die Schiffe treiben in der Reihenfolge des Szenarios.</translation>
    </message>
    <message>
        <source>| in its way | result |
|---|---|
| impassable terrain | it crashes and is destroyed |
| the table&apos;s edge | it is withdrawn |
| a ship where it would end | it stops at the last free place before that |
| an asteroid or mines | it rolls as usual |</source>
        <translation>| im Weg | Folge |
|---|---|
| unpassierbares Gelände | es zerschellt und ist zerstört |
| der Tischrand | es gilt als zurückgezogen |
| ein Schiff an seinem Endpunkt | es hält am letzten freien Platz davor |
| ein Asteroid oder Minen | es würfelt wie üblich |</translation>
    </message>
    <message>
        <source>With the default, `idle = &quot;hold&quot;`, it stays put.</source>
        <translation>Mit dem Standard `idle = &quot;hold&quot;` bleibt es liegen.</translation>
    </message>
    <message>
        <source># Drift fleets</source>
        <translation># Driftflotten</translation>
    </message>
    <message>
        <source>`rules = &quot;drift&quot;` is a deep space game in which ships keep their velocity. It is measured in inches, with 2 in hexes, and its usual [activation system](activation.md) is `sensors`. A battle often begins with [the long-range scan](scan.md).</source>
        <translation>`rules = &quot;drift&quot;` ist ein Spiel im tiefen Raum, in dem Schiffe ihre Fahrt behalten. Gemessen wird in Zoll, mit Hexfeldern von 2 Zoll, und das übliche [Aktivierungssystem](activation.md) ist `sensors`. Ein Gefecht beginnt oft mit [der Fernortung](scan.md).</translation>
    </message>
    <message>
        <source>## A turn</source>
        <translation>## Eine Runde</translation>
    </message>
    <message>
        <source>1. **Drift (fixed).** A ship&apos;s velocity is the step from its drift marker to it. The marker moves onto the ship, and the ship moves on by the same step.
2. **Initiative,** by working sensors.
3. **Manoeuvre.** The loser&apos;s ships, then the winner&apos;s.
4. **Missiles and fighters** fly.
5. **Fire,** one ship at a time, the sides taking turns and the winner first.
6. Missiles and fighters that have reached their targets attack, and worn shields recover.</source>
        <translation>1. **Drift (fest).** Die Fahrt eines Schiffs ist die Strecke von seinem Driftmarker zu ihm. Der Marker rückt auf das Schiff, und das Schiff rückt um dieselbe Strecke weiter.
2. **Initiative,** nach funktionierenden Sensoren.
3. **Manöver.** Erst die Schiffe des Verlierers, dann die des Gewinners.
4. **Raketen und Jäger** fliegen.
5. **Feuer,** Schiff für Schiff; die Seiten wechseln sich ab, der Gewinner beginnt.
6. Raketen und Jäger, die ihr Ziel erreicht haben, greifen an, und geschwächte Schilde erholen sich.</translation>
    </message>
    <message>
        <source>Ships drift under every activation system, with or without an order, and that pays any move they owe. `simultaneous` keeps steps 3 to 5. Under a system that mixes movement and fire, missiles and fighters fly after step 6 instead, so their target still has a turn in which to shoot at them.</source>
        <translation>Schiffe driften unter jedem Aktivierungssystem, mit oder ohne Befehl, und erfüllen damit jede Pflichtbewegung. `simultaneous` behält die Schritte 3 bis 5 bei. Unter einem System, das Bewegung und Feuer mischt, fliegen Raketen und Jäger stattdessen nach Schritt 6, sodass ihrem Ziel noch eine Runde bleibt, um auf sie zu schießen.</translation>
    </message>
    <message>
        <source>A drift that crosses anything impassable destroys the ship, and one that leaves the table withdraws it. Asteroids and mines are rolled for as on any move.</source>
        <translation>Eine Drift, die etwas Unpassierbares kreuzt, zerstört das Schiff; führt sie vom Tisch, gilt es als zurückgezogen. Für Asteroiden und Minen wird wie bei jeder Bewegung gewürfelt.</translation>
    </message>
    <message>
        <source>## Orders</source>
        <translation>## Befehle</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `move right 60 2 left 60` | manoeuvres, once an activation |
| `fire TARGET` | fires every gun that bears on it and has not yet fired |
| `launch SHIP` | sends missiles or fighters, once an activation |
| `aim` | spends a spare action to re-roll one miss |
| `withdraw [EDGE]` | leaves the table, if the ship&apos;s points could take it over the edge |
| `done` | drifts on, or holds fire |</source>
        <translation>| Befehl | Wirkung |
|---|---|
| `move right 60 2 left 60` | manövriert, einmal je Aktivierung |
| `fire TARGET` | feuert jedes Geschütz ab, das das Ziel erfassen kann und noch nicht gefeuert hat |
| `launch SHIP` | startet Raketen oder Jäger, einmal je Aktivierung |
| `aim` | verbraucht eine übrige Aktion, um einen Fehlwurf zu wiederholen |
| `withdraw [EDGE]` | verlässt den Tisch, wenn die Punkte des Schiffs es über den Rand bringen könnten |
| `done` | driftet weiter oder verzichtet aufs Feuern |</translation>
    </message>
    <message>
        <source>One action pays for all of a ship&apos;s weapons, so it may fire to port, fire to starboard and launch. A bonus attack die, from a [leader](leaders.md) or a card, is a re-roll here.</source>
        <translation>Eine Aktion reicht für alle Waffen eines Schiffs; es darf also nach Backbord feuern, nach Steuerbord feuern und starten. Ein zusätzlicher Angriffswürfel durch einen [Kommandeur](leaders.md) oder eine Karte ist hier ein Wiederholungswurf.</translation>
    </message>
    <message>
        <source>## Manoeuvre</source>
        <translation>## Manöver</translation>
    </message>
    <message>
        <source>![Going ahead changes the step from the drift marker to the ship](images/drift.svg)</source>
        <translation>![Vorausfahren ändert die Strecke vom Driftmarker zum Schiff](images/drift.svg)</translation>
    </message>
    <message>
        <source>A manoeuvre point buys one hex ahead or a turn of one hexside, in any order, with at most three straight legs or turns on the spot in a course. On the open table it buys 2 in or 60 degrees; total the runs and the turns, and round each up.</source>
        <translation>Ein Manöverpunkt bringt ein Hexfeld voraus oder eine Drehung um eine Hexseite, in beliebiger Reihenfolge, mit höchstens drei geraden Teilstrecken oder Drehungen auf der Stelle je Manöver. Auf dem freien Tisch bringt er 2 Zoll oder 60 Grad; addiere die Strecken und die Drehungen getrennt und runde beide auf.</translation>
    </message>
    <message>
        <source>The marker stays where it is, so each hex gone ahead is added to the velocity, and turning changes nothing. To slow down, turn the bow against the drift and go ahead.</source>
        <translation>Der Marker bleibt liegen, also kommt jedes Hexfeld voraus zur Fahrt hinzu, und Drehen ändert nichts. Zum Bremsen drehst du den Bug gegen die Drift und fährst voraus.</translation>
    </message>
    <message>
        <source>Ships may share a hex, or overlap, from deployment on, but cannot fire at each other while they do.</source>
        <translation>Schiffe dürfen sich von der Aufstellung an ein Hexfeld teilen oder überlappen, können währenddessen aber nicht aufeinander feuern.</translation>
    </message>
    <message>
        <source>## Guns and shields</source>
        <translation>## Geschütze und Schilde</translation>
    </message>
    <message>
        <source>A class has up to three kinds of gun: main, second and light. The window writes them as &quot;3 × 4 · 10 hexes · broadsides&quot;: three guns of damage 4, their range, and their arcs.</source>
        <translation>Eine Klasse hat bis zu drei Arten von Geschützen: Hauptgeschütze, Mittelgeschütze und leichte. Das Fenster schreibt sie als „3 × 4 · 10 Hex · Breitseiten“: drei Geschütze mit Schaden 4, ihre Reichweite und ihre Feuerbereiche.</translation>
    </message>
    <message>
        <source>1. Roll a D10 for each gun, the main guns first. A roll at or under the target&apos;s profile hits. The profile is 2 lower beyond half the gun&apos;s range, and 1 lower in cover.
2. Hits land light guns first. Take the shield that faces the firer off each hit&apos;s damage, and the rest off the hull.
3. A hit that the shield stops completely lowers it by 1 until the turn ends.</source>
        <translation>1. Wirf je Geschütz einen W10, die Hauptgeschütze zuerst. Ein Wurf, der höchstens das Profil des Ziels zeigt, trifft. Jenseits der halben Reichweite des Geschützes ist das Profil um 2 kleiner, in Deckung um 1.
2. Die Treffer leichter Geschütze schlagen zuerst ein. Ziehe den Schild, der dem Schützen zugewandt ist, vom Schaden jedes Treffers ab und den Rest vom Rumpf.
3. Ein Treffer, den der Schild ganz abfängt, senkt ihn bis zum Rundenende um 1.</translation>
    </message>
    <message>
        <source>When a ship has lost a third of its hull, and again at two thirds, roll a D10. If it has none of the system rolled, it loses the next one down the table that it has.</source>
        <translation>Hat ein Schiff ein Drittel seines Rumpfs verloren, und erneut bei zwei Dritteln, wirf einen W10. Fehlt ihm das gewürfelte System, verliert es das nächste in der Tabelle, das es hat.</translation>
    </message>
    <message>
        <source>| D10 | 1-2 | 3 | 4 | 5-6 | 7-8 | 9-10 |
|---|---|---|---|---|---|---|
| lost | a main gun | a second gun | a light gun | a sensor | 1 off every shield | a manoeuvre point, but never the last |</source>
        <translation>| W10 | 1-2 | 3 | 4 | 5-6 | 7-8 | 9-10 |
|---|---|---|---|---|---|---|
| Verlust | ein Hauptgeschütz | ein Mittelgeschütz | ein leichtes Geschütz | ein Sensor | alle Schilde -1 | ein Manöverpunkt, aber nie der letzte |</translation>
    </message>
    <message>
        <source>Under `push_back` the die&apos;s best face is a 1, and a push leaves the velocity as it was.</source>
        <translation>Bei `push_back` ist die beste Seite des Würfels die 1, und das Zurückdrängen lässt die Fahrt unverändert.</translation>
    </message>
    <message>
        <source>## Missiles and fighters</source>
        <translation>## Raketen und Jäger</translation>
    </message>
    <message>
        <source>| | launched within | flies | lasts | attack |
|---|---|---|---|---|
| missile | 24 in | 14 in | 3 turns, or one attack | a D10 at the profile plus 2, for 5 damage less the weakest shield |
| flight of fighters | 30 in | 14 in | 6 turns | each turn, two D10 at the profile, for 1 damage each, inside the shields |</source>
        <translation>| | Start bis | fliegt | hält | Angriff |
|---|---|---|---|---|
| Rakete | 24 Zoll | 14 Zoll | 3 Runden oder einen Angriff | ein W10 gegen das Profil plus 2, für 5 Schaden abzüglich des schwächsten Schilds |
| Jägerstaffel | 30 Zoll | 14 Zoll | 6 Runden | jede Runde zwei W10 gegen das Profil, für je 1 Schaden, an den Schilden vorbei |</translation>
    </message>
    <message>
        <source>They need no line of sight, and fly by themselves round anything impassable. One that reaches its target stays with it, even through a push-back. Fighters whose target is gone turn on the nearest enemy; missiles are lost.</source>
        <translation>Sie brauchen keine Sichtlinie und umfliegen von selbst alles Unpassierbare. Ein Marker, der sein Ziel erreicht, bleibt bei ihm, auch wenn es zurückgedrängt wird. Jäger, deren Ziel fort ist, greifen den nächsten Gegner an; Raketen gehen verloren.</translation>
    </message>
    <message>
        <source>Only light guns fire at them, at a profile of 5, and one hit destroys one. The guns roll one at a time, and those not needed are kept for another target. In orders they are `missile1`, `flight2` and so on.</source>
        <translation>Nur leichte Geschütze feuern auf sie, gegen Profil 5, und jeder Treffer zerstört einen Marker. Die Geschütze würfeln einzeln, und nicht benötigte bleiben für ein anderes Ziel. In Befehlen heißen die Marker `missile1`, `flight2` und so weiter.</translation>
    </message>
    <message>
        <source>## Gravity</source>
        <translation>## Schwerkraft</translation>
    </message>
    <message>
        <source>With the option `gravity`, each hex next to a planet that a ship drifts through or into shifts its next drift one hex toward the planet. Where two directions lead toward it, the pull is the one more against the drift. So a ship at a corner of the ring of hexes round a planet, drifting one side of that ring a turn, orbits for ever.</source>
        <translation>Mit der Option `gravity` verschiebt jedes Hexfeld neben einem Planeten, durch oder in das ein Schiff driftet, seine nächste Drift um ein Hexfeld zum Planeten hin. Führen zwei Richtungen zu ihm, gilt die, die der Drift stärker entgegenläuft. Ein Schiff an einer Ecke des Rings von Hexfeldern um einen Planeten, das je Runde eine Seite dieses Rings driftet, kreist also ewig.</translation>
    </message>
    <message>
        <source>On the open table, a drift that passes within 2 in of the surface shifts the next one 2 in toward the centre, measured from where it ends.</source>
        <translation>Führt auf dem freien Tisch eine Drift auf 2 Zoll an die Oberfläche heran, verschiebt sich die nächste um 2 Zoll zum Mittelpunkt hin, von ihrem Endpunkt aus gemessen.</translation>
    </message>
    <message>
        <source>## Factions</source>
        <translation>## Fraktionen</translation>
    </message>
    <message>
        <source>[The Lab&apos;s manual](../lab.md#the-drift-factions) has how they fare against one another.</source>
        <translation>[Das Handbuch des Labors](../lab.md#the-drift-factions) zeigt, wie sie gegeneinander abschneiden.</translation>
    </message>
    <message>
        <source>## Classes of your own</source>
        <translation>## Eigene Klassen</translation>
    </message>
    <message>
        <source>Besides the [common keys](../scenarios.md#classes), of which `damage` is the hull boxes, and `speed` and `turn` are not used:</source>
        <translation>Neben den [allgemeinen Schlüsseln](../scenarios.md#classes), von denen `damage` die Rumpfkästchen angibt und `speed` und `turn` nicht verwendet werden:</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `faction` | one of the five, or `none` | `none` |
| `manoeuvre` | 0 to 8; 0 makes a station | 0 |
| `profile` | 2 (small and agile) to 8 (huge) | 5 |
| `shield_fore`, `shield_port`, `shield_starboard`, `shield_aft` | 0 to 20 | 0 |
| `main_guns`, `second_guns`, `light_guns` | 0 to 10 | 0 |
| `main_arcs`, `main_range`, `main_damage`, and the same for `second_` and `light_` | arcs; a length; 1 to 20 | all; 0; 1 |
| `missiles`, `fighters` | 0 to 20 | 0 |
| `launchers` | how many of each go in one launch, 1 to 6 | 1 |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `faction` | eine der fünf oder `none` | `none` |
| `manoeuvre` | 0 bis 8; 0 ergibt eine Station | 0 |
| `profile` | 2 (klein und wendig) bis 8 (riesig) | 5 |
| `shield_fore`, `shield_port`, `shield_starboard`, `shield_aft` | 0 bis 20 | 0 |
| `main_guns`, `second_guns`, `light_guns` | 0 bis 10 | 0 |
| `main_arcs`, `main_range`, `main_damage`, ebenso für `second_` und `light_` | Feuerbereiche; eine Länge; 1 bis 20 | alle; 0; 1 |
| `missiles`, `fighters` | 0 bis 20 | 0 |
| `launchers` | wie viele von jeder Art auf einmal starten, 1 bis 6 | 1 |</translation>
    </message>
    <message>
        <source>The odds shown for a volley count 20 or more hull boxes as 20.</source>
        <translation>Die für eine Salve angezeigten Chancen zählen 20 oder mehr Rumpfkästchen als 20.</translation>
    </message>
    <message>
        <source>A ship in a scenario may have a `velocity`, which is a length, and a `course` for it if that is not its heading.</source>
        <translation>Ein Schiff in einem Szenario darf `velocity` haben, eine Länge, und dazu `course`, falls es nicht in Kursrichtung driftet.</translation>
    </message>
    <message>
        <source>## Scenarios</source>
        <translation>## Szenarien</translation>
    </message>
    <message>
        <source># Ironclads</source>
        <translation># Panzerschiffe</translation>
    </message>
    <message>
        <source>`rules = &quot;ironclad&quot;` is a game of steam squadrons, measured in centimetres; on hexes, a hex is 5 cm. Its usual [activation system](activation.md) is `simultaneous`. Under any other, squadrons move and fire one after another.</source>
        <translation>`rules = &quot;ironclad&quot;` ist ein Spiel mit Dampfgeschwadern, gemessen in Zentimetern; ein Hexfeld misst 5 cm. Das übliche [Aktivierungssystem](activation.md) ist `simultaneous`. Unter jedem anderen fahren und feuern die Geschwader nacheinander.</translation>
    </message>
    <message>
        <source>A unit moves once and fires once in an activation, however many actions it has.</source>
        <translation>Eine Einheit fährt und feuert je Aktivierung einmal, gleich, wie viele Aktionen sie hat.</translation>
    </message>
    <message>
        <source>## Squadrons</source>
        <translation>## Geschwader</translation>
    </message>
    <message>
        <source>A squadron takes one order, and moves as fast as its slowest ship. Name squadrons [in the scenario](leaders.md). If a side names none, ships of one class that start on one heading, each at most 10 cm dead astern of the next, form one; `squadrons = []` prevents that. A lone ship is a squadron of one.</source>
        <translation>Ein Geschwader erhält einen gemeinsamen Befehl und fährt so schnell wie sein langsamstes Schiff. Geschwader werden [im Szenario](leaders.md) benannt. Benennt eine Seite keine, bilden Schiffe derselben Klasse eines, wenn sie auf gleichem Kurs beginnen, jedes höchstens 10 cm genau achteraus des nächsten; `squadrons = []` verhindert das. Ein Einzelschiff ist ein Geschwader aus einem Schiff.</translation>
    </message>
    <message>
        <source>- A move is any distance up to the ship&apos;s speed, with one turn at any point.
- **In succession,** each ship turns at the point where its leader turned, however many moves later it gets there. A line can have eight such turns still to make.
- **Together,** every ship makes the same move and the squadron keeps its shape. A line must be straight to do this. A squadron that is not in line astern always moves this way; turn it back to form line again. If that leaves the line steaming tail first, the last ship leads.
- When a ship sinks, those astern close the gap with the speed that the leader leaves unused. At full speed the gap stays open.
- A ship is detached when its squadron is about to move, and the enemy sees it. It then needs an order of its own. It rejoins when it starts a turn at most 10 cm dead astern of the squadron&apos;s last ship, on the same heading. A ship that is pushed back or has its rudder hit is detached too.
- Ships pass through one another. Units that would end on one another both stop short along their own tracks, each as a body, whichever order the moves were given in.</source>
        <translation>- Eine Bewegung ist eine beliebige Strecke bis zum Tempo des Schiffs, mit einer Drehung an beliebiger Stelle.
- **Nacheinander** dreht jedes Schiff an dem Punkt, an dem sein Spitzenschiff gedreht hat, gleich, wie viele Bewegungen später es dort ankommt. Eine Linie kann acht solcher Drehungen noch vor sich haben.
- **Zugleich** macht jedes Schiff dieselbe Bewegung, und das Geschwader behält seine Form. Eine Linie muss dazu gerade sein. Ein Geschwader, das nicht in Kiellinie fährt, bewegt sich immer so; drehe es zurück, um die Linie wieder zu bilden. Dampft sie danach mit dem Ende voran, führt das letzte Schiff.
- Sinkt ein Schiff, schließen die folgenden die Lücke mit dem Tempo, das das Spitzenschiff ungenutzt lässt. Bei vollem Tempo bleibt die Lücke offen.
- Ein Schiff schert unmittelbar vor der Bewegung seines Geschwaders aus, und der Gegner sieht es. Danach braucht es einen eigenen Befehl. Es schert wieder ein, wenn es eine Runde auf gleichem Kurs höchstens 10 cm genau achteraus des letzten Schiffs im Geschwader beginnt. Auch ein Schiff, das zurückgedrängt oder am Ruder getroffen wird, schert aus.
- Schiffe dürfen einander durchfahren. Einheiten, die aufeinander enden würden, stoppen beide vorher auf ihrem eigenen Weg, jede geschlossen, unabhängig von der Reihenfolge der Befehle.</translation>
    </message>
    <message>
        <source>Land is impassable and blocks sight. A ship that enters a minefield takes a hit on a 5 or 6.</source>
        <translation>Land ist unpassierbar und blockiert die Sicht. Ein Schiff, das in ein Minenfeld fährt, erleidet bei 5 oder 6 einen Treffer.</translation>
    </message>
    <message>
        <source>## Fire</source>
        <translation>## Feuer</translation>
    </message>
    <message>
        <source>Each turret rolls one die and hits on a 6. Only the fore turret bears on the fore arc and only the aft turret on the aft arc; both bear on either beam. No ship fires over a friend: the shot is masked if its line passes through the friend&apos;s base or hex. Enemies do not mask. So three ships crossing the T of a column roll six dice to its one.</source>
        <translation>Jeder Turm wirft einen Würfel und trifft bei einer 6. In den Bugbereich feuert nur der Bugturm, in den Heckbereich nur der Heckturm; querab feuern beide. Kein Schiff feuert über ein eigenes hinweg: Der Schuss ist verdeckt, wenn seine Linie durch dessen Base oder Hexfeld führt. Gegner verdecken nicht. Drei Schiffe, die das T einer Kolonne kreuzen, werfen also sechs Würfel gegen einen.</translation>
    </message>
    <message>
        <source>A hit takes a turret: the aft one if the firer is in the target&apos;s aft arc, and otherwise the fore one. The second hit sinks the ship.</source>
        <translation>Ein Treffer kostet einen Turm: den Heckturm, wenn der Schütze im Heckbereich des Ziels steht, sonst den Bugturm. Der zweite Treffer versenkt das Schiff.</translation>
    </message>
    <message>
        <source>A torpedo fires in any direction, once a battle, and does two hits on 5+.</source>
        <translation>Ein Torpedo feuert einmal je Gefecht in beliebige Richtung und erzielt bei 5+ zwei Treffer.</translation>
    </message>
    <message>
        <source>## The result</source>
        <translation>## Die Wertung</translation>
    </message>
    <message>
        <source># Leaders and formations</source>
        <translation># Kommandeure und Verbände</translation>
    </message>
    <message>
        <source>Leaders and formations are optional, and work under any rules. `motivation`, `command-points`, `sector-cards` and `unit-deck` need a leader, so there a fleet with none gets an average one on its first ship.</source>
        <translation>Kommandeure und Verbände sind optional und funktionieren mit allen Regeln. `motivation`, `command-points`, `sector-cards` und `unit-deck` brauchen einen Kommandeur; eine Flotte ohne einen erhält dort einen mittleren auf ihrem ersten Schiff.</translation>
    </message>
    <message>
        <source>## In a scenario</source>
        <translation>## Im Szenario</translation>
    </message>
    <message>
        <source>These keys belong to a side:</source>
        <translation>Diese Schlüssel gehören zu einer Seite:</translation>
    </message>
    <message>
        <source>A squadron has 3 to 8 ships, listed from the head of its line, and a division 2 to 4 squadrons. Other sizes draw a note and still play. A ship&apos;s badge shows its division&apos;s colour outside and its squadron&apos;s inside.</source>
        <translation>Ein Geschwader hat 3 bis 8 Schiffe, aufgezählt von der Spitze seiner Linie, eine Division 2 bis 4 Geschwader. Andere Größen lösen einen Hinweis aus, sind aber spielbar. Das Abzeichen eines Schiffs zeigt außen die Farbe seiner Division, innen die seines Geschwaders.</translation>
    </message>
    <message>
        <source>| leader&apos;s key | values | default |
|---|---|---|
| `ship` | the ship he sails in | required |
| `id`, `name` | any | numbered |
| `rank` | `squadron`, `division`, `fleet` | `fleet` |
| `commands` | the id of a squadron or division, to suit his rank | the one his ship is in |
| `grade` | `poor`, `average`, `good` | `average` |
| `temperament` | `cautious`, `steady`, `aggressive` | `steady` |</source>
        <translation>| Schlüssel des Kommandeurs | Werte | Standard |
|---|---|---|
| `ship` | das Schiff, auf dem er fährt | Pflicht |
| `id`, `name` | beliebig | nummeriert |
| `rank` | `squadron`, `division`, `fleet` | `fleet` |
| `commands` | die ID eines Geschwaders oder einer Division, passend zu seinem Rang | der Verband seines Schiffs |
| `grade` | `poor` (schwach), `average` (mittel), `good` (gut) | `average` |
| `temperament` | `cautious` (vorsichtig), `steady` (besonnen), `aggressive` (aggressiv) | `steady` |</translation>
    </message>
    <message>
        <source>## What a leader does</source>
        <translation>## Was ein Kommandeur bewirkt</translation>
    </message>
    <message>
        <source>Aboard a ship of his own command he adds one attack die, and cancels the first push-back against it each turn. Aboard any other he adds nothing.</source>
        <translation>An Bord eines Schiffs seines Verbands gibt er einen Angriffswürfel mehr und verhindert jede Runde das erste Zurückdrängen dieses Schiffs. An Bord eines anderen bringt er nichts.</translation>
    </message>
    <message>
        <source>Under `motivation` and `command-points`, a ship that no leader on the table commands may be ordered by any leader of its side.</source>
        <translation>Unter `motivation` und `command-points` darf ein Schiff, das keinem Kommandeur auf dem Tisch untersteht, von jedem Kommandeur seiner Seite befehligt werden.</translation>
    </message>
    <message>
        <source>## Chain orders</source>
        <translation>## Kettenbefehle</translation>
    </message>
    <message>
        <source>One order to a leader&apos;s ship also orders every ship of that squadron linked to it by neighbours: ships in adjacent hexes, or with at most 2 in between their bases. A ship that is cut off needs its own order.</source>
        <translation>Ein Befehl an das Schiff eines Kommandeurs gilt auch für jedes Schiff dieses Geschwaders, das über Nachbarn mit ihm verbunden ist: Schiffe in angrenzenden Hexfeldern oder mit höchstens 2 Zoll zwischen den Bases. Ein abgeschnittenes Schiff braucht einen eigenen Befehl.</translation>
    </message>
    <message>
        <source>A division or fleet leader does the same for the squadron he sails in, and for any other squadron of his when the order goes to a ship next to his own. One order reaches one squadron, and two leaders aboard give no second order.</source>
        <translation>Ein Divisions- oder Flottenchef bewirkt dasselbe für das Geschwader, in dem er fährt, und für jedes andere seiner Geschwader, wenn der Befehl an ein Schiff neben seinem eigenen geht. Ein Befehl erreicht ein Geschwader, und zwei Kommandeure an Bord ergeben keinen zweiten Befehl.</translation>
    </message>
    <message>
        <source>## Losing a leader</source>
        <translation>## Verlust eines Kommandeurs</translation>
    </message>
    <message>
        <source>Each time his ship takes hits, roll a D6: a 6 loses him. He is also lost with his ship. Before the next unit acts, his player puts a replacement aboard any ship of that command with `appoint SHIP`. The replacement is one grade worse, and never worse than poor. A leader whose ship withdraws is replaced in the same way, but does not count as lost.</source>
        <translation>Wirf jedes Mal einen W6, wenn sein Schiff Treffer erleidet: Bei einer 6 fällt er aus. Er geht auch mit seinem Schiff verloren. Bevor die nächste Einheit handelt, setzt sein Spieler mit `appoint SHIP` einen Nachfolger auf ein beliebiges Schiff dieses Verbands. Der Nachfolger ist eine Stufe schlechter, aber nie schlechter als schwach. Ein Kommandeur, dessen Schiff sich zurückzieht, wird ebenso ersetzt, zählt aber nicht als Verlust.</translation>
    </message>
    <message>
        <source>There are no morale tests.</source>
        <translation>Moralproben gibt es nicht.</translation>
    </message>
    <message>
        <source># The rulebook</source>
        <translation># Das Regelheft</translation>
    </message>
    <message>
        <source>A battle is a scenario played on one board, under one rule set and one activation system. Any combination works.</source>
        <translation>Ein Gefecht ist ein Szenario, gespielt auf einem Spielplan, mit einem Regelsatz und einem Aktivierungssystem. Jede Kombination ist möglich.</translation>
    </message>
    <message>
        <source>[Playing](../playing.md) explains the window, and [the command line](../command-line.md#orders) the notation in which these pages write orders. A die is a D6 unless a rule names another, and &quot;4+&quot; means a roll of 4 or more.</source>
        <translation>[Spielen](../playing.md) erklärt das Fenster, [die Kommandozeile](../command-line.md#orders) die Schreibweise, in der diese Seiten Befehle notieren. Ein Würfel ist ein W6, sofern eine Regel keinen anderen nennt, und „4+“ bedeutet einen Wurf von 4 oder mehr.</translation>
    </message>
    <message>
        <source>## Fixed rules</source>
        <translation>## Feste Regeln</translation>
    </message>
    <message>
        <source>## Credits</source>
        <translation>## Dank</translation>
    </message>
    <message>
        <source>Hexfleet&apos;s rules build on ideas that other wargamers have published.</source>
        <translation>Die Regeln von Hexfleet bauen auf Ideen auf, die andere Wargamer veröffentlicht haben.</translation>
    </message>
    <message>
        <source>| idea | owed to |
|---|---|
| activation systems | *Song of Blades and Heroes*, *Void and Stars*, *Commands &amp; Colors*, *Victory without Quarter* |
| short scenarios that each pose one problem | *One-Hour Wargames* |
| drift, and the long-range scan | *Galactic Knights*, *5150: Star Navy* |
| many house rules | the authors of wargaming hobby blogs |</source>
        <translation>| Idee | Vorbild |
|---|---|
| Aktivierungssysteme | *Song of Blades and Heroes*, *Void and Stars*, *Commands &amp; Colors*, *Victory without Quarter* |
| kurze Szenarien mit je einer Aufgabe | *One-Hour Wargames* |
| Drift und Fernortung | *Galactic Knights*, *5150: Star Navy* |
| viele Hausregeln | die Autoren von Wargaming-Blogs |</translation>
    </message>
    <message>
        <source>Hexfleet is not an edition of any of these games. Its text and art are its own.</source>
        <translation>Hexfleet ist keine Ausgabe eines dieser Spiele. Texte und Grafiken sind eigene.</translation>
    </message>
    <message>
        <source># Under sail</source>
        <translation># Unter Segeln</translation>
    </message>
    <message>
        <source>## Ships</source>
        <translation>## Schiffe</translation>
    </message>
    <message>
        <source>The other crews are experienced, and bases are 2.5 cm across. A **crew test** passes on 5+ for a poor crew, 4+ for an experienced one and 3+ for veterans. It is also the ship&apos;s Quality.</source>
        <translation>Die übrigen Mannschaften sind erfahren, und Bases haben 2,5 cm Durchmesser. Eine **Mannschaftsprobe** gelingt einer schwachen Mannschaft bei 5+, einer erfahrenen bei 4+ und Veteranen bei 3+. Dieser Wert ist zugleich die Qualität des Schiffs.</translation>
    </message>
    <message>
        <source>A scenario&apos;s own classes take these keys, besides `sensors`, `points` and `size`. They have no `quality`, `damage`, `speed` or `turn`.</source>
        <translation>Eigene Klassen eines Szenarios haben neben `sensors`, `points` und `size` die folgenden Schlüssel. `quality`, `damage`, `speed` und `turn` haben sie nicht.</translation>
    </message>
    <message>
        <source>1. **Wind.** Roll 2D6. On 2 it drops a step and on 12 it rises one: calm, light, moderate, strong. On 3 it backs 45 degrees and on 11 it veers. In a calm, 9+ brings a light wind and nothing else counts.
2. As the cards fall, each side has a **command phase** and then two **action phases**. An action phase opens with any [arrivals](../scenarios.md#reinforcements). Then each ship may move once, and fire or board once, in either order.</source>
        <translation>1. **Wind.** Wirf 2W6. Bei 2 flaut er um eine Stufe ab, bei 12 frischt er um eine auf: Flaute, leicht, mäßig, stark. Bei 3 dreht er um 45 Grad nach links (gegen den Uhrzeigersinn), bei 11 nach rechts. In einer Flaute bringt 9+ leichten Wind, und nichts anderes zählt.
2. Wie die Karten fallen, hat jede Seite eine **Kommandophase** und dann zwei **Aktionsphasen**. Eine Aktionsphase beginnt mit etwaiger [Verstärkung](../scenarios.md#reinforcements). Dann darf jedes Schiff einmal fahren und einmal feuern oder entern, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Every ship starts under battle sail. In her command phase she may make one choice of each kind:</source>
        <translation>Jedes Schiff beginnt unter Gefechtssegeln. In seiner Kommandophase darf es von jeder Art eine Anordnung treffen:</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `set battle`, `set full`, `set oars`, `set tow` | changes what drives her. A tow takes one party out of her until she sets something else. |
| `clear` | on a crew test, cuts away a fallen mast and frees a jammed rudder |
| `boats SHIP [PARTIES]`, `recall` | [sends boarders](#boats), or calls them back |</source>
        <translation>| Befehl | Wirkung |
|---|---|
| `set battle`, `set full`, `set oars`, `set tow` | wechselt den Antrieb: Gefechtssegel, Vollzeug, Riemen oder Schlepp. Schlepp bindet einen Trupp, bis das Schiff etwas anderes wählt. |
| `clear` | kappt bei gelungener Mannschaftsprobe einen gefallenen Mast und macht ein klemmendes Ruder klar |
| `boats SHIP [PARTIES]`, `recall` | [schickt Enterer aus](#boats) oder ruft sie zurück |</translation>
    </message>
    <message>
        <source>| in an action phase | does |
|---|---|
| `move 6 left 30 3` | moves; `move 0` heaves to, and so does not moving |
| `fire SHIP` | fires the broadside or chasers that bear |
| `board SHIP [PARTIES]` | boards from alongside, with every party unless a number is given |
| `withdraw [EDGE]` | leaves by an edge that she could cross by turning first and then sailing straight |
| `done` | ends her activation. It also ends once there is nothing left that she could do. |</source>
        <translation>| in einer Aktionsphase | Wirkung |
|---|---|
| `move 6 left 30 3` | fährt; mit `move 0` oder ganz ohne Bewegung dreht das Schiff bei |
| `fire SHIP` | feuert die Breitseite oder die Jagdgeschütze ab, die das Ziel erfassen können |
| `board SHIP [PARTIES]` | entert längsseits, mit allen Trupps, sofern keine Zahl angegeben ist |
| `withdraw [EDGE]` | zieht über einen Rand ab, den es überqueren könnte, indem es erst dreht und dann geradeaus segelt |
| `done` | beendet die Aktivierung. Sie endet auch, sobald das Schiff nichts mehr tun könnte. |</translation>
    </message>
    <message>
        <source>Under any other activation system a ship makes one command choice free, before she moves or attacks, and each further one takes a spare action. Under `simultaneous` the choice is sealed with her move, and a new setting takes effect once the ships have moved. Boarders then cross after all fire has landed. Ships act about half as often as under `phase-cards`, which `extra_turns` can make up for.</source>
        <translation>Unter jedem anderen Aktivierungssystem trifft ein Schiff eine Anordnung umsonst, bevor es fährt oder angreift, und jede weitere kostet eine übrige Aktion. Unter `simultaneous` wird die Anordnung verdeckt mit der Bewegung gegeben, und ein neuer Antrieb gilt, sobald die Schiffe gefahren sind. Enterer setzen dann über, nachdem alles Feuer eingeschlagen ist. Schiffe handeln etwa halb so oft wie unter `phase-cards`, was `extra_turns` ausgleichen kann.</translation>
    </message>
    <message>
        <source>## Moving</source>
        <translation>## Bewegung</translation>
    </message>
    <message>
        <source>![The points of sailing of a square rig, in a moderate wind](images/points-of-sailing.svg)</source>
        <translation>![Die Kurse zum Wind eines Rahseglers bei mäßigem Wind](images/points-of-sailing.svg)</translation>
    </message>
    <message>
        <source>| heading, off the wind&apos;s eye | point of sailing | move in a moderate wind |
|---|---|---|
| under 60 degrees (45 for a lateen rig) | in irons | none |
| under 90 | close-hauled | 6 cm |
| under 150 | reaching | 12 cm |
| 150 or more | running | 9 cm |</source>
        <translation>| Winkel zum Wind | Kurs zum Wind | Bewegung bei mäßigem Wind |
|---|---|---|
| unter 60 Grad (45 mit Lateinersegeln) | im Wind | keine |
| unter 90 | hart am Wind | 6 cm |
| unter 150 | raumschots | 12 cm |
| 150 oder mehr | vor dem Wind | 9 cm |</translation>
    </message>
    <message>
        <source>Multiply by two thirds in a light wind, four thirds in a strong one, one and a half under full sail, two thirds for a merchant, and the share of her masts still standing. Round to the nearest millimetre. In a calm no ship sails or turns. On hexes the wind&apos;s eye is the nearest legal heading, clockwise on a tie, so that a ship can beat to windward on either tack.</source>
        <translation>Multipliziere bei leichtem Wind mit zwei Dritteln, bei starkem mit vier Dritteln, unter Vollzeug mit anderthalb, für einen Kauffahrer mit zwei Dritteln, und mit dem Anteil der noch stehenden Masten. Runde auf den nächsten Millimeter. In einer Flaute segelt und dreht kein Schiff. Auf Hexfeldern gilt als Windrichtung der nächstliegende zulässige Kurs, bei Gleichstand im Uhrzeigersinn, sodass ein Schiff auf beiden Bugen aufkreuzen kann.</translation>
    </message>
    <message>
        <source>A ship under sail makes between half a move and a whole one, or heaves to. She may turn once, at any point, by up to 60 degrees, or 45 in a strong wind. Each leg uses its share of the move for its own heading. So a ship that reaches for 6 cm has used half her move, and can go on close-hauled for 3 cm. One with no legal move may turn on the spot.</source>
        <translation>Ein Schiff unter Segeln macht eine halbe bis ganze Bewegung oder dreht bei. Es darf einmal an beliebiger Stelle drehen, um bis zu 60 Grad, bei starkem Wind 45. Jede Teilstrecke verbraucht ihren Anteil an der Bewegung, die für ihren Kurs gilt. Ein Schiff, das 6 cm raumschots läuft, hat also die halbe Bewegung verbraucht und kann noch 3 cm hart am Wind segeln. Eines ohne zulässige Bewegung darf auf der Stelle drehen.</translation>
    </message>
    <message>
        <source>**Tacking.** A ship may end a move by turning into the wind, which puts her in irons. There she makes no headway, and her whole move is a turn of up to 60 degrees, made only if she passes a crew test. A tack is therefore two moves and a test; wearing round needs no test.</source>
        <translation>**Wenden.** Ein Schiff darf eine Bewegung mit einer Drehung in den Wind beenden und liegt dann im Wind. Dort macht es keine Fahrt, und seine ganze Bewegung ist eine Drehung um bis zu 60 Grad, die nur bei bestandener Mannschaftsprobe gelingt. Eine Wende kostet also zwei Bewegungen und eine Probe; eine Halse braucht keine Probe.</translation>
    </message>
    <message>
        <source>**Oars** give 1.5 cm a factor and a **tow** 2 cm, on any heading in any wind. Such a ship moves as little as she likes, and turns up to 60 degrees.</source>
        <translation>**Riemen** bringen 1,5 cm je Punkt, **Schlepp** 2 cm, auf jedem Kurs und bei jedem Wind. Ein solches Schiff fährt so wenig, wie es will, und dreht um bis zu 60 Grad.</translation>
    </message>
    <message>
        <source>A fallen mast stops a ship altogether until it is cleared. With a jammed rudder she cannot turn.</source>
        <translation>Ein gefallener Mast legt ein Schiff völlig still, bis er gekappt ist. Mit klemmendem Ruder kann es nicht drehen.</translation>
    </message>
    <message>
        <source>## Gunnery</source>
        <translation>## Geschützfeuer</translation>
    </message>
    <message>
        <source>A broadside fires into the port or starboard [arc](board.md), with a die for each factor. Chasers fire fore or aft, with a die each. Add a die for each step by which the target&apos;s rate is lower, and take one for each step by which it is higher. Take one for a poor crew. At least one die is left. Full sail then halves the dice, rounding up.</source>
        <translation>Eine Breitseite feuert in den [Feuerbereich](board.md) an Backbord oder Steuerbord, mit einem Würfel je Punkt. Jagdgeschütze feuern voraus oder achteraus, mit je einem Würfel. Nimm für jede Stufe, die der Rang des Ziels niedriger ist, einen Würfel hinzu, und für jede Stufe, die er höher ist, einen weg. Nimm für eine schwache Mannschaft einen weg. Mindestens ein Würfel bleibt. Vollzeug halbiert dann die Würfel, aufgerundet.</translation>
    </message>
    <message>
        <source>| gun class | A | B | C | D | E | E with carronades |
|---|---|---|---|---|---|---|
| range, cm | 50 | 45 | 40 | 30 | 20 | 15 |</source>
        <translation>| Geschützklasse | A | B | C | D | E | E mit Karronaden |
|---|---|---|---|---|---|---|
| Reichweite, cm | 50 | 45 | 40 | 30 | 20 | 15 |</translation>
    </message>
    <message>
        <source>Dice hit on 4+ within 5 cm (carronades 3+), on 5+ within half range, and otherwise on 6. A shot from within 15 degrees of the target&apos;s keel line, ahead or astern, is a **rake**, and rolls each miss again. No die is rolled a third time.</source>
        <translation>Würfel treffen bis 5 cm bei 4+ (Karronaden 3+), bis zur halben Reichweite bei 5+ und sonst bei 6. Ein Schuss aus höchstens 15 Grad zur Längsachse des Ziels, von vorn oder achtern, ist **Längsbeschuss** und wiederholt jeden Fehlwurf. Kein Würfel wird ein drittes Mal geworfen.</translation>
    </message>
    <message>
        <source>Every third hit takes a hull factor and a broadside factor. Oars and chasers fall in proportion to the hull, rounding up. At hull 0 the ship sinks. The log and `hits` count single hits; the pips on the board are hull factors.</source>
        <translation>Jeder dritte Treffer kostet einen Rumpfpunkt und einen Breitseitenpunkt. Riemen und Jagdgeschütze sinken im Verhältnis zum Rumpf, aufgerundet. Bei Rumpf 0 geht das Schiff unter. Das Logbuch und `hits` zählen einzelne Treffer; die Punkte auf dem Spielplan sind Rumpfpunkte.</translation>
    </message>
    <message>
        <source>A shot with any hit rolls one further die, and is **critical** on a 6, or 5+ for a rake. A light chaser&apos;s hits count for this alone.</source>
        <translation>Ein Schuss mit mindestens einem Treffer wirft einen weiteren Würfel und ist bei einer 6 **kritisch**, bei Längsbeschuss bei 5+. Die Treffer eines leichten Jagdgeschützes zählen nur hierfür.</translation>
    </message>
    <message>
        <source>| then roll | the critical |
|---|---|
| 1–2 | a mast falls, and fouls her |
| 3 | her rudder jams |
| 4 | a chaser is dismounted, at the end that has more |
| 5 | a party is lost |
| 6, or a result that cannot apply | three more hits |</source>
        <translation>| dann würfle | der kritische Treffer |
|---|---|
| 1–2 | ein Mast fällt und behindert das Schiff |
| 3 | das Ruder klemmt |
| 4 | ein Jagdgeschütz fällt aus, an dem Ende, das mehr hat |
| 5 | ein Trupp geht verloren |
| 6 oder ein nicht anwendbares Ergebnis | drei weitere Treffer |</translation>
    </message>
    <message>
        <source>## Striking</source>
        <translation>## Die Flagge streichen</translation>
    </message>
    <message>
        <source>## Boarding and prizes</source>
        <translation>## Entern und Prisen</translation>
    </message>
    <message>
        <source>Ships are alongside with at most 2 cm between their bases, or in adjacent hexes. Each side rolls a crew test for each party, and the defender one more for her crew. A prize has her one party only.</source>
        <translation>Schiffe liegen längsseits, wenn höchstens 2 cm zwischen ihren Bases liegen oder sie in angrenzenden Hexfeldern stehen. Jede Seite wirft je Trupp eine Mannschaftsprobe, der Verteidiger eine weitere für seine Mannschaft. Eine Prise hat nur ihren einen Trupp.</translation>
    </message>
    <message>
        <source>| passes | result |
|---|---|
| the boarders have more | they take her, and she loses a party |
| equal | she holds the deck |
| the defenders have more | she holds the deck, and the boarders lose a party |</source>
        <translation>| Erfolge | Ergebnis |
|---|---|
| die Enterer haben mehr | sie nehmen das Schiff, und es verliert einen Trupp |
| gleich viele | das Deck wird gehalten |
| die Verteidiger haben mehr | das Deck wird gehalten, und die Enterer verlieren einen Trupp |</translation>
    </message>
    <message>
        <source>A struck ship is taken without a fight. Either side may take a struck merchant or prize, but a warship that has struck can be retaken only once the enemy has taken her. One party stays aboard a **prize** and the rest go back. She takes orders from her captor, from its next bound, and tests as that party&apos;s crew would. She does not fire or board. A ship that her own side retakes has her crew, guns and points again, and all the boarders go back.</source>
        <translation>Ein Schiff mit gestrichener Flagge wird kampflos genommen. Kauffahrer und Prisen mit gestrichener Flagge darf jede Seite nehmen; ein Kriegsschiff aber, das die Flagge gestrichen hat, lässt sich erst zurückerobern, nachdem der Gegner es genommen hat. Ein Trupp bleibt an Bord einer **Prise**, die übrigen kehren zurück. Sie gehorcht dem Eroberer ab dessen nächstem Zug und legt Proben ab wie die Mannschaft, zu der dieser Trupp gehört. Sie feuert und entert nicht. Ein von der eigenen Seite zurückerobertes Schiff hat wieder seine Mannschaft, Geschütze und Punkte, und alle Enterer kehren zurück.</translation>
    </message>
    <message>
        <source>### Boats</source>
        <translation>### Boote</translation>
    </message>
    <message>
        <source>Boats are sent against a ship within 18 cm, and a ship has one set away at a time. They make 6 cm a turn, 3 cm each time that [markers move](activation.md#common-to-all), and board when they reach their target. Then they pull back, as they do if she can no longer be boarded. They cannot be fired on. Boats whose ship has sunk or left are lost.</source>
        <translation>Boote werden gegen ein Schiff in bis zu 18 cm geschickt, und ein Schiff hat immer nur eine Gruppe unterwegs. Sie schaffen 6 cm je Runde, 3 cm bei jeder [Bewegung der Marker](activation.md#common-to-all), und entern, wenn sie ihr Ziel erreichen. Danach pullen sie zurück, ebenso, wenn es nicht mehr geentert werden kann. Sie können nicht beschossen werden. Boote, deren Schiff gesunken oder abgezogen ist, gehen verloren.</translation>
    </message>
    <message>
        <source>## In the window</source>
        <translation>## Im Fenster</translation>
    </message>
    <message>
        <source>The wind rose in the corner shows where the wind blows to, and the small arrows on the sea have a barb for each step of its force. The green of a ship&apos;s move is cut to the wind. Her arcs are banded with the roll needed. The amber lanes ahead and astern of an enemy are where she would rake from, drawn out to 25 cm at most.</source>
        <translation>Die Windrose in der Ecke zeigt, wohin der Wind weht, und die kleinen Pfeile auf der See haben eine Fieder je Stufe seiner Stärke. Das Grün der Bewegung eines Schiffs richtet sich nach dem Wind. Seine Feuerbereiche sind in Bänder mit dem nötigen Wurf geteilt. Aus den gelben Gassen vor und hinter einem Gegner hätte es Längsbeschuss; sie werden höchstens 25 cm weit gezeichnet.</translation>
    </message>
    <message>
        <source>A ship is drawn with the sail that she has set, her stumps and wreckage, and the colours of whoever holds her. Click a struck ship that is alongside to board her. To send boats, press their button and click the target.</source>
        <translation>Ein Schiff wird mit den gesetzten Segeln, seinen Maststümpfen und Trümmern und der Flagge dessen gezeichnet, der es hält. Klicke ein längsseits liegendes Schiff mit gestrichener Flagge an, um es zu entern. Um Boote zu schicken, drücke ihre Schaltfläche und klicke das Ziel an.</translation>
    </message>
    <message>
        <source>[The Rules Lab&apos;s page](../lab.md) gives how often each side wins.</source>
        <translation>[Die Seite zum Regellabor](../lab.md) nennt, wie oft jede Seite gewinnt.</translation>
    </message>
    <message>
        <source># The long-range scan</source>
        <translation># Die Fernortung</translation>
    </message>
    <message>
        <source>The scan decides how two fleets meet. One side **controls** a planet and the other **contests** it. It is **fixed**, and works with the ships of any rule set.</source>
        <translation>Die Fernortung entscheidet, wie sich zwei Flotten begegnen. Eine Seite ist **Besitzer** eines Planeten, die andere **Herausforderer**. Die Regel ist **fest** und funktioniert mit den Schiffen jedes Regelsatzes.</translation>
    </message>
    <message>
        <source>It replaces the ships&apos; positions; reinforcements come as usual. The window works it through on the screen, and can save it as a set-up sheet for a real table. The sheet also comes with the briefing in the [print kit](../printing.md).</source>
        <translation>Sie ersetzt die Positionen der Schiffe; Verstärkung kommt wie üblich. Das Fenster führt sie am Bildschirm durch und kann sie als Aufbaubogen für einen echten Tisch speichern. Der Bogen liegt auch der Lage im [Drucksatz](../printing.md) bei.</translation>
    </message>
    <message>
        <source>## The rolls</source>
        <translation>## Die Würfe</translation>
    </message>
    <message>
        <source>1. Total each fleet&apos;s sensors, stations included. Add 1 for the controller. Add 1 for an Aquarian fleet, and subtract 1 for an Entomalian one.
2. Each side rolls a D10, and the side with the higher total adds its lead, at most 4. These are the **scores**.
3. The margin between them decides the meeting.</source>
        <translation>1. Zähle die Sensoren jeder Flotte zusammen, Stationen eingeschlossen. Addiere 1 für den Besitzer. Addiere 1 für eine aquarische Flotte und ziehe 1 für eine entomalische ab.
2. Jede Seite wirft einen W10, und die Seite mit der höheren Summe addiert ihren Vorsprung, höchstens 4. Das sind die **Ergebnisse**.
3. Ihre Differenz bestimmt die Begegnung.</translation>
    </message>
    <message>
        <source>| margin | the controller is higher | the contester is higher |
|---|---|---|
| 5 or more | the controller attacks at 90 degrees, and wins the first turn&apos;s initiative | the contester attacks at 180 degrees |
| 3-4 | the contester attacks head on, and there are asteroids | the contester attacks at 90 degrees |
| 1-2 | the contester attacks head on | the contester attacks at 45 degrees |
| 0 | the contester attacks head on | the same |</source>
        <translation>| Differenz | der Besitzer liegt höher | der Herausforderer liegt höher |
|---|---|---|
| 5 oder mehr | der Besitzer greift unter 90 Grad an und gewinnt die Initiative der ersten Runde | der Herausforderer greift unter 180 Grad an |
| 3–4 | der Herausforderer greift von vorn an, und es gibt Asteroiden | der Herausforderer greift unter 90 Grad an |
| 1–2 | der Herausforderer greift von vorn an | der Herausforderer greift unter 45 Grad an |
| 0 | der Herausforderer greift von vorn an | ebenso |</translation>
    </message>
    <message>
        <source>4. There are as many **asteroids** as the contester rolled. On a 10 x 10 grid over the table, the controller rolls a D10 for the cell across, and the contester one for the cell along, 10 being farthest from the planet. One asteroid goes there, and the rest evenly round it, 6 in away. One that would be off the table or on another goes to the nearest free place.
5. The defender&apos;s score sets the **distance**.</source>
        <translation>4. Es gibt so viele **Asteroiden**, wie der Herausforderer gewürfelt hat. In einem Raster von 10 x 10 über dem Tisch wirft der Besitzer einen W10 für das Planquadrat quer, der Herausforderer einen für das Planquadrat längs; 10 ist am weitesten vom Planeten entfernt. Ein Asteroid kommt dorthin, die übrigen gleichmäßig in 6 Zoll Abstand darum herum. Einer, der außerhalb des Tischs oder auf einem anderen läge, kommt an den nächsten freien Platz.
5. Das Ergebnis des Verteidigers bestimmt den **Abstand**.</translation>
    </message>
    <message>
        <source>| defender&apos;s score | 1 | 2-3 | 4-7 | 8-9 | 10 or more |
|---|---|---|---|---|---|
| distance | 24 in | 36 in | 48 in | 60 in | 66 in |</source>
        <translation>| Ergebnis des Verteidigers | 1 | 2–3 | 4–7 | 8–9 | 10 oder mehr |
|---|---|---|---|---|---|
| Abstand | 24 Zoll | 36 Zoll | 48 Zoll | 60 Zoll | 66 Zoll |</translation>
    </message>
    <message>
        <source>The rolls come from the seed, or from the front of `--dice`. To use real dice in the window, put them in `[setup]` as `rolls = [7, 5, 7, 5]`: each side&apos;s in file order, then across and along. A save adds `laid_out = true`, which says that the planet and asteroids are among its terrain.</source>
        <translation>Die Würfe stammen vom Startwert oder vom Anfang von `--dice`. Um im Fenster echte Würfel zu verwenden, trage sie in `[setup]` als `rolls = [7, 5, 7, 5]` ein: erst den jeder Seite in der Reihenfolge der Datei, dann quer und längs. Ein Spielstand ergänzt `laid_out = true`, was besagt, dass Planet und Asteroiden zu seinem Gelände gehören.</translation>
    </message>
    <message>
        <source>## Setting up</source>
        <translation>## Aufbau</translation>
    </message>
    <message>
        <source>The planet is an arc on the defender&apos;s short edge: the south, or the west if the table is wider than it is long. The attacker comes down the table toward it.</source>
        <translation>Der Planet ist ein Bogen an der Schmalseite des Verteidigers: im Süden, oder im Westen, wenn der Tisch breiter als lang ist. Der Angreifer kommt den Tisch entlang darauf zu.</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `approach left 60` | The attacker says which way the defender is turned from facing it. On hexes 45 degrees becomes 60, and 90 becomes 60 or 120. Head on and at 180 degrees there is nothing to choose. |
| `deploy SHIP X Y HEADING` | The defender places as many ships as the attacker&apos;s score, the attacker as many as the defender&apos;s, and so on. When one side is done, the other places the rest. The heading must be the one that the scan gives. |
| `speed SHIP N` | Under [`drift`](drift.md), the attacker sets each ship&apos;s velocity, in the board&apos;s unit: from 1 hex to half the best manoeuvre rating in its fleet. Then the defender does, from 0 to a quarter of its own best. Fractions round down. |</source>
        <translation>| Befehl | Wirkung |
|---|---|
| `approach left 60` | Der Angreifer bestimmt, in welche Richtung der Verteidiger von ihm weggedreht ist. Auf Hexfeldern werden 45 Grad zu 60 und 90 zu 60 oder 120. Von vorn und unter 180 Grad gibt es nichts zu wählen. |
| `deploy SHIP X Y HEADING` | Der Verteidiger stellt so viele Schiffe auf, wie das Ergebnis des Angreifers beträgt, der Angreifer so viele, wie das des Verteidigers beträgt, und so weiter. Ist eine Seite fertig, stellt die andere den Rest auf. Der Kurs muss der sein, den die Fernortung vorgibt. |
| `speed SHIP N` | Unter [`drift`](drift.md) legt der Angreifer die Fahrt jedes Schiffs fest, in der Einheit des Spielplans: von 1 Hexfeld bis zur Hälfte des besten Manöverwerts seiner Flotte. Dann folgt der Verteidiger, von 0 bis zu einem Viertel seines besten. Brüche werden abgerundet. |</translation>
    </message>
    <message>
        <source>The defender deploys within 12 in of its edge, and no later ship farther from that edge than its first. The attacker deploys in a band across the table, 4 in deep, that begins at the scan&apos;s distance from that first ship, measured along the table. A distance that does not fit stops at the far edge. A fleet with no room left in its area may use the whole table.</source>
        <translation>Der Verteidiger stellt höchstens 12 Zoll von seinem Rand auf, und kein späteres Schiff weiter von diesem Rand als sein erstes. Der Angreifer stellt in einem 4 Zoll tiefen Streifen quer über den Tisch auf, der im ermittelten Abstand von diesem ersten Schiff beginnt, längs des Tischs gemessen. Ein Abstand, der nicht passt, endet am fernen Rand. Eine Flotte, die in ihrem Gebiet keinen Platz mehr hat, darf den ganzen Tisch nutzen.</translation>
    </message>
    <message>
        <source>Only `sensors`, `underway` and `turnover` roll for initiative, so winning the first turn&apos;s has no effect under the other systems.</source>
        <translation>Nur `sensors`, `underway` und `turnover` würfeln um die Initiative; unter den anderen Systemen ist die der ersten Runde daher ohne Wirkung.</translation>
    </message>
    <message>
        <source># Skirmish</source>
        <translation># Scharmützel</translation>
    </message>
    <message>
        <source>`rules = &quot;skirmish&quot;` is a quick space battle for about five to eight ships a side. It is measured in inches, and a hex is 2 in. Its usual [activation system](activation.md#underway) is `underway`. Arcs, sight and terrain are on [the board](board.md)&apos;s page.</source>
        <translation>`rules = &quot;skirmish&quot;` ist ein schnelles Raumgefecht für etwa fünf bis acht Schiffe je Seite. Gemessen wird in Zoll, und ein Hexfeld misst 2 Zoll. Das übliche [Aktivierungssystem](activation.md#underway) ist `underway`. Feuerbereiche, Sicht und Gelände stehen auf der Seite [Der Spielplan](board.md).</translation>
    </message>
    <message>
        <source>The numbers in bold are **fixed**. Attack and Defense are numbers of dice, and Damage is the hits that destroy the ship. Quality is the roll that an activation die needs, so lower is better. Points go to the enemy that destroys it. A scenario can [define more classes](../scenarios.md#classes).</source>
        <translation>Die fett gedruckten Zahlen sind **fest**. Angriff und Abwehr sind Anzahlen von Würfeln, Struktur ist die Zahl der Treffer, die das Schiff zerstört. Qualität ist der Wurf, den ein Aktivierungswürfel braucht; niedriger ist also besser. Die Punkte erhält der Gegner, der es zerstört. Ein Szenario kann [weitere Klassen festlegen](../scenarios.md#classes).</translation>
    </message>
    <message>
        <source>## Actions</source>
        <translation>## Aktionen</translation>
    </message>
    <message>
        <source>The activation system gives a ship its actions, and it spends them in any order. Each of these costs one.</source>
        <translation>Das Aktivierungssystem gibt einem Schiff seine Aktionen, und es setzt sie in beliebiger Reihenfolge ein. Jeder dieser Befehle kostet eine.</translation>
    </message>
    <message>
        <source>| order | effect | how often |
|---|---|---|
| `move 2 right 60 1` | goes ahead, with at most one turn | as often as the system allows |
| `fire blue2` | shoots at an enemy ship or missile that is in range, arc and sight | once |
| `aim` | adds an attack die to a shot made later in this activation | once |
| `brace` | adds a defence die until the ship is next activated | once |
| `launch blue1` | spends a salvo on a [missile](#missiles) | once |
| `withdraw` | [leaves the battle](board.md#edges-and-withdrawing), in place of a move | |</source>
        <translation>| Befehl | Wirkung | wie oft |
|---|---|---|
| Bewegen: `move 2 right 60 1` | fährt voraus, mit höchstens einer Drehung | so oft das System erlaubt |
| Feuern: `fire blue2` | schießt auf ein Schiff oder eine Rakete des Gegners in Reichweite, Feuerbereich und Sicht | einmal |
| Zielen: `aim` | gibt einem späteren Schuss in dieser Aktivierung einen Angriffswürfel mehr | einmal |
| Wappnen: `brace` | gibt bis zur nächsten Aktivierung des Schiffs einen Abwehrwürfel mehr | einmal |
| Rakete starten: `launch blue1` | verbraucht eine Salve für eine [Rakete](#missiles) | einmal |
| Rückzug: `withdraw` | [verlässt das Gefecht](board.md#edges-and-withdrawing), anstelle einer Bewegung | |</translation>
    </message>
    <message>
        <source>`done` gives up the remaining actions. Under `underway` a ship that can move must do so: until it has, `done` is refused and its last action can only be a move or a withdrawal. Systems that give &quot;a move and a shot&quot; give two actions, of which at most one is a move.</source>
        <translation>`done` verzichtet auf die restlichen Aktionen. Unter `underway` muss sich ein Schiff bewegen, wenn es kann: Bis dahin wird `done` abgelehnt, und seine letzte Aktion kann nur eine Bewegung oder ein Rückzug sein. Systeme, die „eine Bewegung und einen Schuss“ geben, geben zwei Aktionen, von denen höchstens eine eine Bewegung ist.</translation>
    </message>
    <message>
        <source>### Moving</source>
        <translation>### Bewegung</translation>
    </message>
    <message>
        <source>A move is at least 2 in long (one hex), and at most the ship&apos;s speed. The turn may come before, during or after the run, and is limited by the class. Other ships are no obstacle on the way, but the end must be free. A ship with nowhere to go [turns on the spot](board.md#turning-on-the-spot).</source>
        <translation>Eine Bewegung ist mindestens 2 Zoll (ein Hexfeld) und höchstens so lang wie das Tempo des Schiffs. Die Drehung darf vor, während oder nach der Strecke erfolgen und ist durch die Klasse begrenzt. Andere Schiffe sind unterwegs kein Hindernis, aber der Endpunkt muss frei sein. Ein Schiff, das nirgendwohin kann, [dreht auf der Stelle](board.md#turning-on-the-spot).</translation>
    </message>
    <message>
        <source>| a cruiser, on hexes | |
|---|---|
| `move 3` | full speed ahead |
| `move left 60 2` | turns, then goes two hexes |
| `move 2 right 60 1` | two hexes, a turn, and one more |
| `move 1 right 120` | refused: it turns at most 60 degrees |</source>
        <translation>| ein Kreuzer, auf Hexfeldern | |
|---|---|
| `move 3` | mit vollem Tempo voraus |
| `move left 60 2` | dreht und fährt dann zwei Hexfelder |
| `move 2 right 60 1` | zwei Hexfelder, eine Drehung und noch eines |
| `move 1 right 120` | abgelehnt: Er dreht höchstens 60 Grad |</translation>
    </message>
    <message>
        <source>## Combat</source>
        <translation>## Kampf</translation>
    </message>
    <message>
        <source>These steps are **fixed**.</source>
        <translation>Diese Schritte sind **fest**.</translation>
    </message>
    <message>
        <source>1. Roll as many dice as the firer&apos;s Attack. Every 4, 5 or 6 hits.
2. Unless all missed, roll as many as the target&apos;s Defense. Every 4, 5 or 6 removes a hit.
3. Add what is left to the target&apos;s hits. It is destroyed when they equal its Damage.</source>
        <translation>1. Wirf so viele Würfel, wie der Schütze Angriff hat. Jede 4, 5 oder 6 trifft.
2. Sofern nicht alle verfehlt haben, wirf so viele, wie das Ziel Abwehr hat. Jede 4, 5 oder 6 hebt einen Treffer auf.
3. Addiere den Rest zu den Treffern des Ziels. Es ist zerstört, wenn sie seine Struktur erreichen.</translation>
    </message>
    <message>
        <source>For example, an attack of 6 4 2 against a defence of 5 1 does one hit. One cruiser&apos;s shot at another comes out like this, and `hexfleet odds` gives the figures for any position:</source>
        <translation>Ein Angriff von 6 4 2 gegen eine Abwehr von 5 1 erzielt zum Beispiel einen Treffer. Der Schuss eines Kreuzers auf einen anderen geht so aus, und `hexfleet odds` liefert die Zahlen für jede Stellung:</translation>
    </message>
    <message>
        <source>| hits | 0 | 1 | 2 | 3 |
|---|---|---|---|---|
| chance | 16/32 | 10/32 | 5/32 | 1/32 |</source>
        <translation>| Treffer | 0 | 1 | 2 | 3 |
|---|---|---|---|---|
| Chance | 16/32 | 10/32 | 5/32 | 1/32 |</translation>
    </message>
    <message>
        <source>| modifier | dice |
|---|---|
| the firer has aimed | +1 attack |
| its own [leader](leaders.md#what-a-leader-does) is aboard | +1 attack |
| it acts on a [Leadership card](activation.md#sector-cards) | +1 attack |
| the target is braced | +1 defence |
| the target has [cover](board.md#terrain), from one piece or several | +1 defence |</source>
        <translation>| Modifikator | Würfel |
|---|---|
| der Schütze hat gezielt | +1 Angriff |
| sein eigener [Kommandeur](leaders.md#what-a-leader-does) ist an Bord | +1 Angriff |
| er handelt durch die [Karte „Führung“](activation.md#sector-cards) | +1 Angriff |
| das Ziel ist gewappnet | +1 Abwehr |
| das Ziel hat [Deckung](board.md#terrain), durch ein Geländeteil oder mehrere | +1 Abwehr |</translation>
    </message>
    <message>
        <source>Modifiers never take a shot below one die, or either roll above 20. A ship with Attack 0 cannot fire or aim.</source>
        <translation>Modifikatoren senken einen Schuss nie unter einen Würfel und heben keinen der beiden Würfe über 20. Ein Schiff mit Angriff 0 kann weder feuern noch zielen.</translation>
    </message>
    <message>
        <source>Set these under `[options]` in a scenario, or with `--set cover=halve`.</source>
        <translation>Setze diese im Szenario unter `[options]` oder mit `--set cover=halve`.</translation>
    </message>
    <message>
        <source>| option | default | effect |
|---|---|---|
| `cover` | `&quot;save&quot;` | With `&quot;halve&quot;`, cover gives no die. The hits that get past the defence are halved instead, rounding up. |
| `forward_penalty` | `false` | A shot into the firer&apos;s fore arc loses a die. |
| `damaged_penalty` | `false` | A ship that has taken a hit fires with a die fewer. |</source>
        <translation>| Option | Standard | Wirkung |
|---|---|---|
| `cover` | `&quot;save&quot;` | Mit `&quot;halve&quot;` gibt Deckung keinen Würfel. Stattdessen werden die Treffer halbiert, die durch die Abwehr kommen, aufgerundet. |
| `forward_penalty` | `false` | Ein Schuss in den Bugbereich des Schützen verliert einen Würfel. |
| `damaged_penalty` | `false` | Ein Schiff, das einen Treffer erlitten hat, feuert mit einem Würfel weniger. |</translation>
    </message>
    <message>
        <source>## Missiles</source>
        <translation>## Raketen</translation>
    </message>
    <message>
        <source>A ship may launch at any enemy ship within 24 in, whatever the arc and with or without sight. It may also fire in the same activation. The missile is a marker that starts on the launching ship; markers are named `missile1`, `missile2` and so on through the battle.</source>
        <translation>Ein Schiff darf eine Rakete auf jedes gegnerische Schiff in bis zu 24 Zoll starten, in jedem Feuerbereich, mit oder ohne Sicht. Es darf in derselben Aktivierung auch feuern. Die Rakete ist ein Marker, der auf dem startenden Schiff beginnt; die Marker heißen fortlaufend `missile1`, `missile2` und so weiter.</translation>
    </message>
    <message>
        <source>- Markers move twice a turn, [when the activation system says](activation.md#common-to-all), oldest first.
- A marker flies 8 in toward where its target now is. It goes round impassable terrain, but can reach a base on a moon. Ships, asteroids and mines do not affect it.
- On arrival it attacks with two dice and is used up. The target rolls its Defense, with the die for bracing but with no benefit from cover.
- It is removed if its fourth move falls short, or as soon as its target leaves the table.
- `fire missile1` shoots at an enemy marker, under the usual range, arc and sight. A marker has no defence, and any hit destroys it.</source>
        <translation>- Marker bewegen sich zweimal je Runde, [wann das Aktivierungssystem es vorsieht](activation.md#common-to-all), der älteste zuerst.
- Ein Marker fliegt 8 Zoll auf die jetzige Position seines Ziels zu. Er umfliegt unpassierbares Gelände, kann aber einen Stützpunkt auf einem Mond erreichen. Schiffe, Asteroiden und Minen beeinflussen ihn nicht.
- Am Ziel greift er mit zwei Würfeln an und ist verbraucht. Das Ziel würfelt seine Abwehr, mit dem Würfel fürs Wappnen, aber ohne Vorteil durch Deckung.
- Er wird entfernt, wenn seine vierte Bewegung nicht reicht oder sobald sein Ziel den Tisch verlässt.
- `fire missile1` schießt auf einen gegnerischen Marker, mit den üblichen Regeln für Reichweite, Feuerbereich und Sicht. Ein Marker hat keine Abwehr, und jeder Treffer zerstört ihn.</translation>
    </message>
    <message>
        <source>### Meeting Engagement (`meeting`)</source>
        <translation>### Begegnungsgefecht (`meeting`)</translation>
    </message>
    <message>
        <source>The default battle. Each side has three cruisers, two destroyers and a wing of fighters. They start at opposite ends of a mirrored 29 x 19 board, with a planet, two moonlets and six asteroids between them. Activation is `underway`. Clearing the table wins a major victory; after 15 turns, the side that has destroyed more points wins a minor one.</source>
        <translation>Das Standardgefecht. Jede Seite hat drei Kreuzer, zwei Zerstörer und eine Jägerstaffel. Sie beginnen an den entgegengesetzten Enden eines gespiegelten Spielplans von 29 x 19, mit einem Planeten, zwei Kleinmonden und sechs Asteroiden dazwischen. Aktiviert wird mit `underway`. Wer den Tisch räumt, erringt einen klaren Sieg; nach 15 Runden erringt die Seite, die mehr Punkte zerstört hat, einen knappen.</translation>
    </message>
    <message>
        <source>### Last Stand (`last-stand`)</source>
        <translation>### Bis zum letzten Schiff (`last-stand`)</translation>
    </message>
    <message>
        <source>| | Federation | Frigidair |
|---|---|---|
| fleet | two cruisers and four destroyers | a moon base and two cruisers, one of them Quality 3 |
| losses | return at the west edge next turn | are final |
| wins by | clearing the table | having any unit on it when turn 15 ends |</source>
        <translation>| | Föderation | Frigidair |
|---|---|---|
| Flotte | zwei Kreuzer und vier Zerstörer | eine Mondbasis und zwei Kreuzer, einer davon mit Qualität 3 |
| Verluste | kehren in der nächsten Runde am Westrand zurück | sind endgültig |
| gewinnt | durch Räumen des Tischs | mit irgendeiner Einheit darauf am Ende von Runde 15 |</translation>
    </message>
    <message>
        <source>**Fixed:** three defenders, one of them a base on a moon; attackers that all return; moonlets placed at random; the defenders&apos; 15 turns; and `turnover` activation. The makeup of the attacking fleet, the seven moonlets and the distances are Hexfleet&apos;s own.</source>
        <translation>**Fest:** drei Verteidiger, einer davon ein Stützpunkt auf einem Mond; Angreifer, die alle zurückkehren; zufällig verteilte Kleinmonde; die 15 Runden der Verteidiger; und die Aktivierung `turnover`. Die Zusammensetzung der angreifenden Flotte, die sieben Kleinmonde und die Entfernungen stammen von Hexfleet selbst.</translation>
    </message>
    <message>
        <source>### Eight problems</source>
        <translation>### Acht Aufgaben</translation>
    </message>
    <message>
        <source>Each side&apos;s briefing in the game says more. [The Lab&apos;s page](../lab.md#the-built-in-scenarios) has their balance.</source>
        <translation>Die Lage jeder Seite im Spiel verrät mehr. [Die Seite zum Labor](../lab.md#the-built-in-scenarios) zeigt, wie ausgewogen sie sind.</translation>
    </message>
    <message>
        <source>Four of them have a class of their own:</source>
        <translation>Vier davon haben eine eigene Klasse:</translation>
    </message>
    <message>
        <source>| class | is a | but with |
|---|---|---|
| `grain-ship` | `freighter` | Damage 5, Quality 4 |
| `courier` | `destroyer` | Attack 1, Defense 3, Damage 5, speed 10 in, range 6 in, no salvos |
| `flagship` | `battleship` | Damage 7 |
| `dockyard` | `moon-base` | Attack 2, Damage 6 |</source>
        <translation>| Klasse | ist ein | aber mit |
|---|---|---|
| `grain-ship` | `freighter` | Struktur 5, Qualität 4 |
| `courier` | `destroyer` | Angriff 1, Abwehr 3, Struktur 5, Tempo 10 Zoll, Reichweite 6 Zoll, ohne Salven |
| `flagship` | `battleship` | Struktur 7 |
| `dockyard` | `moon-base` | Angriff 2, Struktur 6 |</translation>
    </message>
    <message>
        <source>### Random Battle (`random`)</source>
        <translation>### Zufallsgefecht (`random`)</translation>
    </message>
    <message>
        <source>The seed decides the terrain, the fleets and the mission, on a 27 x 19 board under `underway`. Both fleets are a battleship and the same number of pairs, two or three. Each pair is a cruiser with a destroyer or fighters.</source>
        <translation>Der Startwert bestimmt Gelände, Flotten und Auftrag, auf einem Spielplan von 27 x 19 unter `underway`. Beide Flotten bestehen aus einem Schlachtschiff und gleich vielen Paaren, zwei oder drei. Jedes Paar ist ein Kreuzer mit einem Zerstörer oder mit Jägern.</translation>
    </message>
    <message>
        <source>| mission | a major victory for |
|---|---|
| Fleet action | clearing the table |
| Seize the beacon | that, or having more ships within three hexes of the centre when turn 10 ends |
| Cut off the head | destroying or driving off the enemy&apos;s battleship |</source>
        <translation>| Auftrag | ein klarer Sieg für |
|---|---|
| Flottenschlacht | das Räumen des Tischs |
| Kampf um die Bake | dasselbe, oder mehr Schiffe im Umkreis von drei Hexfeldern um die Mitte am Ende von Runde 10 |
| Enthauptungsschlag | das Zerstören oder Vertreiben des feindlichen Schlachtschiffs |</translation>
    </message>
    <message>
        <source>Failing that, more points destroyed after 12 turns is a minor victory.</source>
        <translation>Andernfalls bringen mehr zerstörte Punkte nach 12 Runden einen knappen Sieg.</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Backbord</translation>
    </message>
    <message>
        <source>starboard</source>
        <translation>Steuerbord</translation>
    </message>
    <message>
        <source>exactly 45° is fore</source>
        <translation>genau 45° ist Bug</translation>
    </message>
    <message>
        <source>exactly 135° is aft</source>
        <translation>genau 135° ist Heck</translation>
    </message>
    <message>
        <source>drift marker</source>
        <translation>Driftmarker</translation>
    </message>
    <message>
        <source>1. she drifted here</source>
        <translation>1. Drift bis hier</translation>
    </message>
    <message>
        <source>2. she goes ahead</source>
        <translation>2. Schub voraus</translation>
    </message>
    <message>
        <source>new velocity</source>
        <translation>neue Fahrt</translation>
    </message>
    <message>
        <source>3. next turn she drifts by that step,</source>
        <translation>3. nächste Runde driftet es so weit,</translation>
    </message>
    <message>
        <source>whichever way she points</source>
        <translation>egal, wohin der Bug weist</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>in irons</source>
        <translation>im Wind</translation>
    </message>
    <message>
        <source>close-hauled, 6 cm</source>
        <translation>hart am Wind, 6 cm</translation>
    </message>
    <message>
        <source>reaching, 12 cm</source>
        <translation>raumschots, 12 cm</translation>
    </message>
    <message>
        <source>running, 9 cm</source>
        <translation>vor dem Wind, 9 cm</translation>
    </message>
    <message>
        <source>clear: it only</source>
        <translation>frei: streift</translation>
    </message>
    <message>
        <source>grazes the rim</source>
        <translation>nur den Rand</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>The line above the board says whose decision it is, with buttons for whatever cannot be done by
pointing. If an order is illegal, the reason appears at the top of the board.</source>
        <translation>Die Zeile über dem Spielplan sagt, wer zu entscheiden hat, und bietet Schaltflächen für alles, was sich nicht durch Zeigen erledigen lässt. Ist ein Befehl unzulässig, erscheint der Grund oben auf dem Spielplan.</translation>
    </message>
    <message>
        <source>| for the rule behind | mouse | keys |
|---|---|---|
| a refused order | **Why?**, beside the reason | Alt+W |
| a line of the log | point at it, and click the § at its right | Tab to the log, arrows, the menu key |
| a step of a lesson | **Rule** | Alt+R |</source>
        <translation>| die Regel zu | Maus | Tasten |
|---|---|---|
| einem abgelehnten Befehl | **Warum?** neben dem Grund | Alt+W |
| einer Logbuchzeile | darauf zeigen und das § rechts anklicken | mit Tab ins Logbuch, Pfeiltasten, Menütaste |
| einem Schritt einer Lektion | **Regel** | Alt+R |</translation>
    </message>
    <message>
        <source>A click on a line of the log shows that moment. Battle &gt; Step Through the Battle, or the result
screen, goes through a game by event (left and right arrows) or by turn (Page Up and Page Down). The game itself waits meanwhile.</source>
        <translation>Ein Klick auf eine Logbuchzeile zeigt diesen Moment. Mit Gefecht &gt; Gefecht durchgehen oder vom Ergebnisbildschirm aus gehst du eine Partie Ereignis für Ereignis (Pfeil links und rechts) oder Runde für Runde (Bild auf und Bild ab) durch. Die Partie selbst wartet so lange.</translation>
    </message>
    <message>
        <source>The program speaks English, German or French, as the system does. View &gt; Language changes that, and
the battle carries on.</source>
        <translation>Das Programm spricht Englisch, Deutsch oder Französisch, je nach System. Unter Ansicht &gt; Sprache lässt sich das ändern, und das Gefecht geht weiter.</translation>
    </message>
    <message>
        <source>## Conceding and starting again</source>
        <translation>## Aufgeben und neu beginnen</translation>
    </message>
    <message>
        <source>| in the Battle menu | what it does |
|---|---|
| Concede | After asking, gives the battle to the other side. It is offered only when the decision is a person&apos;s. |
| Restart | Starts again with the same table, fleets and players, and new dice. |
| Rematch with Sides Swapped | The same, with each player taking the other&apos;s fleet. The result screen offers it too. |</source>
        <translation>| im Menü Gefecht | was es tut |
|---|---|
| Aufgeben | Überlässt das Gefecht nach einer Rückfrage der anderen Seite. Das wird nur angeboten, wenn ein Mensch zu entscheiden hat. |
| Neu beginnen | Beginnt von vorn, mit demselben Tisch, denselben Flotten und Spielern und neuen Würfeln. |
| Revanche mit getauschten Seiten | Dasselbe, doch jeder Spieler übernimmt die Flotte des anderen. Auch die Ergebnisanzeige bietet sie an. |</translation>
    </message>
    <message>
        <source>The game that you leave stays in My Battles.</source>
        <translation>Das Spiel, das du verlässt, bleibt in „Meine Gefechte“.</translation>
    </message>
    <message>
        <source>Once a person has given an order, the game saves itself in [My Battles](library.md) after every
change, and **Continue** resumes the latest unfinished one. File &gt; Save writes a
[`.hexfleet` file](command-line.md#saves) to keep elsewhere or to share. Undo does not reach back
past a load.</source>
        <translation>Sobald ein Mensch einen Befehl gegeben hat, speichert sich das Spiel nach jeder Änderung in [Meine Gefechte](library.md), und **Fortsetzen** nimmt das jüngste unbeendete wieder auf. Datei &gt; Speichern schreibt eine [`.hexfleet`-Datei](command-line.md#saves), zum Aufbewahren an anderer Stelle oder zum Weitergeben. Rückgängig reicht nicht hinter ein Laden zurück.</translation>
    </message>
    <message>
        <source>Files may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and with Unix, Windows or old Mac line ends. The system&apos;s locale makes no difference. Keys, keywords and ids may be in any letter case. A ship, or anything else between `{` and `}`, may run over several lines and end with a comma.</source>
        <translation>Dateien dürfen in UTF-8, UTF-16 oder Windows-1252 vorliegen, mit oder ohne Byte-Order-Mark und mit Zeilenenden von Unix, Windows oder alten Macs. Die Regionseinstellung des Systems spielt keine Rolle. Bei Schlüsseln, Schlüsselwörtern und IDs ist die Groß- und Kleinschreibung gleichgültig. Ein Schiff, oder was sonst zwischen `{` und `}` steht, darf über mehrere Zeilen gehen und mit einem Komma enden.</translation>
    </message>
    <message>
        <source>The encoding is told from the text itself. A file of only a word or two in Windows-1252 may be refused for want of evidence; UTF-8 is always recognised.</source>
        <translation>Die Kodierung wird am Text selbst erkannt. Eine Datei mit nur ein, zwei Wörtern in Windows-1252 kann mangels Anhaltspunkten abgelehnt werden; UTF-8 wird immer erkannt.</translation>
    </message>
    <message>
        <source>| value | forms |
|---|---|
| length | `&quot;6in&quot;`, `&quot;6 inches&quot;`, `&apos;6&quot;&apos;`, `&quot;4ft&quot;`, `&quot;4 feet&quot;`, `&quot;4&apos;&quot;`, `&quot;25mm&quot;`, `&quot;2.5cm&quot;`, `&quot;2,5 cm&quot;`, `&quot;1.2m&quot;`, `&quot;3hex&quot;`, `&quot;3 hexes&quot;`. A bare number is hexes on a hex board, and `unit` on an open one. |
| length, as a wargamer writes it | `&quot;4ft 6in&quot;`, `&quot;4&apos; 6&quot;`, `&quot;1 1/2 in.&quot;`, `&quot;2½in&quot;`, `&quot;4’ 6”&quot;`. A word processor&apos;s inch marks and spaces are accepted inside the quotes. |
| position on hexes | `[5, 7]`, or the label in quotes: `&quot;0507&quot;`, `&quot;105007&quot;` |
| position on the open table | `[8, 5.5]`, or with units: `[&quot;20cm&quot;, &quot;1ft&quot;]` |
| heading | `60`, `-60`, `&quot;60°&quot;`, or one of the sixteen compass points: `&quot;NE&quot;`, `&quot;north-east&quot;`. On hexes degrees must be a multiple of 60, and a compass point takes the nearest. |
| whole number | `3`, `3.0`, `&quot;3&quot;` |
| true or false | `true`, `&quot;yes&quot;`, `&quot;on&quot;`, `1`; `false`, `&quot;no&quot;`, `&quot;off&quot;`, `0` |
| arcs | `[&quot;fore&quot;, &quot;port&quot;]`, `&quot;fore, port&quot;`, `&quot;all&quot;` |
| list | a single item needs no brackets: `ships = &quot;mule&quot;` |
| id | one word with no `#` |</source>
        <translation>| Wert | Schreibweisen |
|---|---|
| Länge | `&quot;6in&quot;`, `&quot;6 inches&quot;`, `&apos;6&quot;&apos;`, `&quot;4ft&quot;`, `&quot;4 feet&quot;`, `&quot;4&apos;&quot;`, `&quot;25mm&quot;`, `&quot;2.5cm&quot;`, `&quot;2,5 cm&quot;`, `&quot;1.2m&quot;`, `&quot;3hex&quot;`, `&quot;3 hexes&quot;`. Eine bloße Zahl bedeutet auf einem Hexplan Hexfelder, auf dem freien Tisch `unit`. |
| Länge, wie Tabletop-Spieler sie schreiben | `&quot;4ft 6in&quot;`, `&quot;4&apos; 6&quot;`, `&quot;1 1/2 in.&quot;`, `&quot;2½in&quot;`, `&quot;4’ 6”&quot;`. Zollzeichen und Leerzeichen einer Textverarbeitung sind innerhalb der Anführungszeichen erlaubt. |
| Position auf Hexfeldern | `[5, 7]` oder die Nummer in Anführungszeichen: `&quot;0507&quot;`, `&quot;105007&quot;` |
| Position auf dem freien Tisch | `[8, 5.5]` oder mit Einheiten: `[&quot;20cm&quot;, &quot;1ft&quot;]` |
| Kurs | `60`, `-60`, `&quot;60°&quot;` oder eine der sechzehn Himmelsrichtungen auf Englisch: `&quot;NE&quot;`, `&quot;north-east&quot;`. Auf Hexfeldern müssen Gradzahlen Vielfache von 60 sein, und für eine Himmelsrichtung gilt der nächstliegende Kurs. |
| ganze Zahl | `3`, `3.0`, `&quot;3&quot;` |
| wahr oder falsch | `true`, `&quot;yes&quot;`, `&quot;on&quot;`, `1`; `false`, `&quot;no&quot;`, `&quot;off&quot;`, `0` |
| Feuerbereiche | `[&quot;fore&quot;, &quot;port&quot;]`, `&quot;fore, port&quot;`, `&quot;all&quot;` |
| Liste | ein einzelner Eintrag braucht keine Klammern: `ships = &quot;mule&quot;` |
| ID | ein Wort ohne `#` |</translation>
    </message>
    <message>
        <source>Words, lengths and hex labels need quotes, and `true` and `false` are in small letters. A slip of this kind is shown its right spelling:</source>
        <translation>Wörter, Längen und Hexnummern brauchen Anführungszeichen, und `true` und `false` werden kleingeschrieben. Zu einem solchen Versehen wird die richtige Schreibweise gezeigt:</translation>
    </message>
    <message>
        <source>A file of another kind, such as a fleet, rich text or some other program&apos;s JSON, is named for what it is.</source>
        <translation>Eine Datei anderer Art, etwa eine Flotte, formatierter Text oder das JSON eines anderen Programms, wird als das benannt, was sie ist.</translation>
    </message>
    <message>
        <source>It begins by listing where everything stands. After that, give your own orders on the screen as usual, and make the same moves on the table. Under sealed orders, leave your models where they are until you are told to move them.</source>
        <translation>Zuerst listet er auf, wo alles steht. Danach gibst du deine Befehle wie gewohnt am Bildschirm und führst dieselben Bewegungen auf dem Tisch aus. Bei verdeckten Befehlen lässt du deine Modelle stehen, bis du sie bewegen sollst.</translation>
    </message>
    <message>
        <source>Whenever something else changes the table, the bar above the board says what to do, and the game waits until you press Done on the table (Enter). That covers the computer&apos;s moves and shots, damage, losses, reinforcements, markers, and your own ships when they drift, are pushed or carry out sealed orders. The bar grows to hold the list, and a very long one is shown a boxful at a time. Grey lines give the rolls and cards that led to it.</source>
        <translation>Wann immer etwas anderes den Tisch verändert, sagt die Leiste über dem Spielplan, was zu tun ist, und die Partie wartet, bis du „Auf dem Tisch erledigt“ (Eingabe) drückst. Das gilt für Bewegungen und Schüsse des Computers, Schäden, Verluste, Verstärkung, Marker und deine eigenen Schiffe, wenn sie driften, zurückgedrängt werden oder verdeckte Befehle ausführen. Die Leiste wächst mit der Liste, und eine sehr lange erscheint abschnittsweise. Graue Zeilen nennen die Würfe und Karten, die dazu geführt haben.</translation>
    </message>
    <message>
        <source>| board | a move reads |
|---|---|
| hexes | Move Ajax from hex 1115 to hex 1212, heading NE (ahead 2 hexes, turn 60° right, ahead 1 hex). |
| open table | Move Ajax: ahead 3 in, turn 30° left, ahead 2 in. She ends 19 in from the west edge and 25¼ in from the north, heading 330°. |</source>
        <translation>| Spielplan | eine Bewegung lautet |
|---|---|
| Hexfelder | Bewege Ajax von Hexfeld 1115 nach Hexfeld 1212, Kurs NO (2 Hex voraus, 60° nach rechts, 1 Hex voraus). |
| freier Tisch | Bewege Ajax: 3 Zoll voraus, 30° nach links, 2 Zoll voraus. Endposition: 19 Zoll vom Westrand und 25¼ Zoll vom Nordrand, Kurs 330°. |</translation>
    </message>
    <message>
        <source>North is the top of the map, and headings are clockwise from it. Measure to the centre of a base. Lengths are rounded to the quarter inch or the half centimetre, while the program keeps the exact places and judges range from them.</source>
        <translation>Norden ist auf dem Plan oben, und Kurse zählen von dort im Uhrzeigersinn. Miss bis zur Mitte einer Base. Längen sind auf Viertelzoll oder halbe Zentimeter gerundet; das Programm behält die genauen Positionen und beurteilt danach die Reichweite.</translation>
    </message>
    <message>
        <source>A squadron gets one instruction, with each ship&apos;s course and the places where the first and the last end. A list gives only a ship&apos;s final damage, and only the final place of a missile or a flight.</source>
        <translation>Ein Geschwader bekommt eine einzige Anweisung, mit dem Weg jedes Schiffs und den Endpositionen des ersten und des letzten. Eine Liste nennt nur den endgültigen Schaden eines Schiffs und nur die letzte Position einer Rakete oder Staffel.</translation>
    </message>
    <message>
        <source>With &quot;I roll my own dice&quot; ticked, each roll of either side is asked for, with its purpose and the score needed: &quot;Roll 3D6. Ajax fires at Hydra, needing 4+.&quot; Type the faces (`5 2 6`, or `526`) and press Enter. You can also click the numbered buttons, or reach them with Tab. A D10&apos;s 0 counts as 10.</source>
        <translation>Ist „Ich würfle selbst“ angehakt, wird jeder Wurf beider Seiten abgefragt, mit Zweck und nötigem Ergebnis: „Wirf 3W6. Ajax feuert auf Hydra, nötig ist 4+.“ Tippe die Augen (`5 2 6` oder `526`) und drücke Eingabe. Du kannst auch die Zahlenknöpfe anklicken oder mit Tab erreichen. Die 0 eines W10 zählt als 10.</translation>
    </message>
    <message>
        <source>A volley is asked for all at once, with a line for each ship or kind of gun, the heaviest guns first. Roll the lines in order, and each face appears on its line as you type it. Rolls that depend on the result, such as defence, re-rolls and criticals, are asked for afterwards. Guns that fire at a missile or a flight roll one die at a time, because they stop at the first hit.</source>
        <translation>Eine Salve wird auf einmal abgefragt, mit einer Zeile je Schiff oder Geschützart, die schwersten zuerst. Würfle die Zeilen der Reihe nach; jede Augenzahl erscheint beim Tippen in ihrer Zeile. Würfe, die vom Ergebnis abhängen, etwa Abwehr, Wiederholungen und kritische Treffer, folgen danach. Geschütze, die auf eine Rakete oder Staffel feuern, würfeln einzeln, weil sie beim ersten Treffer aufhören.</translation>
    </message>
    <message>
        <source>Retype the dice (Alt+I) takes back the last dice that you entered, with all that they led to, and lets you change them. Esc enters them again as they were. You can retype dice until you give an order, correct a ship or press Done on the table.</source>
        <translation>„Würfel neu eingeben“ (Alt+I) nimmt die zuletzt eingegebenen Würfel samt ihren Folgen zurück und lässt dich sie ändern. Esc gibt sie unverändert wieder ein. Das geht, bis du einen Befehl gibst, ein Schiff korrigierst oder „Auf dem Tisch erledigt“ drückst.</translation>
    </message>
    <message>
        <source>Roll for me leaves one roll to the program, and clearing the tick leaves them all to it. The program always shuffles and deals the cards, and it has made any roll that comes before the companion is turned on, such as the first initiative.</source>
        <translation>„Für mich würfeln“ überlässt dem Programm einen Wurf, und ohne den Haken übernimmt es alle. Karten mischt und verteilt immer das Programm, und es hat jeden Wurf gemacht, der vor dem Einschalten des Begleiters lag, etwa die erste Initiative.</translation>
    </message>
    <message>
        <source>Undo takes back an order of yours that is still waiting for dice, with any already typed for it. Sealed orders cannot be taken back once their dice are asked for. A game that is saved half-way through a shot asks for the whole shot again.</source>
        <translation>„Rückgängig“ nimmt einen eigenen Befehl zurück, der noch auf Würfel wartet, samt den schon dafür eingegebenen. Verdeckte Befehle lassen sich nicht mehr zurücknehmen, sobald ihre Würfel abgefragt werden. Eine mitten im Schuss gespeicherte Partie fragt den ganzen Schuss neu ab.</translation>
    </message>
    <message>
        <source>When the table and the screen disagree, press Correct a ship and give her place and heading. The computer waits meanwhile, and Esc cancels.</source>
        <translation>Stimmen Tisch und Bildschirm nicht überein, drücke „Schiff korrigieren“ und gib Position und Kurs an. Der Computer wartet so lange, und Esc bricht ab.</translation>
    </message>
    <message>
        <source>| board | place | heading |
|---|---|---|
| hexes | `0912` or `9 12` | `SW` or `240` |
| open table | `19 / 25.3`, in the unit of the instructions, from the west and north edges | degrees, or a compass point |</source>
        <translation>| Spielplan | Position | Kurs |
|---|---|---|
| Hexfelder | `0912` oder `9 12` | `SW` oder `240` |
| freier Tisch | `19 / 25.3`, in der Einheit der Anweisungen, vom West- und vom Nordrand | Grad oder eine Himmelsrichtung |</translation>
    </message>
    <message>
        <source>A correction costs no action, appears in the log and can be undone. A shot that was waiting for dice starts again from the new places. A correction is refused off the table, on impassable terrain or on another ship, while sealed orders are waiting, and between decisions when only a roll is due. In an [orders file](command-line.md) it is `place SHIP X Y HEADING`.</source>
        <translation>Eine Korrektur kostet keine Aktion, erscheint im Logbuch und lässt sich rückgängig machen. Ein Schuss, der auf Würfel wartete, beginnt von den neuen Positionen aus neu. Abgelehnt wird eine Korrektur außerhalb des Tischs, auf unpassierbarem Gelände oder einem anderen Schiff, solange verdeckte Befehle warten, und zwischen Entscheidungen, wenn nur ein Wurf ansteht. In einer [Befehlsdatei](command-line.md) lautet sie `place SHIP X Y HEADING`.</translation>
    </message>
    <message>
        <source>| scenario | activation, turns | Federation | Frigidair |
|---|---|---|---|
| **The Grain Convoy** (`convoy`) | `underway`, 10 | Three escorts must see two of three grain ships off the east edge. | Four raiders, and two more on turn 3, must destroy two of them. |
| **Blockade Run** (`blockade-run`) | `pips`, 10 | Three pickets behind a mine belt must destroy the courier. The first shot calls up fighters. | The courier must leave by the east edge. She and three escorts deploy after seeing the pickets. |
| **Ambush in the Shoals** (`ambush`) | `underway`, 5 | The flagship must survive, with her three escorts strung out. | Five ships start in cover on both her flanks, and fighters follow. They must destroy her. |
| **Two Beacons** (`two-beacons`) | `underway`, 8 | Six ships must hold both beacons, on opposite sides of a planet, when turn 6, 7 or 8 ends. | Five light ships need only deny them one, but on all three turns. |
| **Late Relief** (`late-relief`) | `underway`, 10 | Three ships guard a gate. Two pairs come to their help, each on a die roll. | Six ships must hold the gate at the end. |
| **Rearguard at the Narrows** (`rearguard`) | `sensors`, 9 | Four of six pursuers must leave by the east edge. | Four ships bar the channel, and must destroy three. |
| **Raid on Coldharbour** (`raid`) | `underway`, 6 | Five raiders must destroy a dockyard on a moon. | One picket is awake. The first shot rouses the fighters, and two cruisers on a die roll. |
| **Hammer and Anvil** (`flank-attack`) | `underway`, 12 | A screen of three is joined from the south by four more on turn 3. They must destroy four ships. | A line of five must destroy five. |</source>
        <translation>| Szenario | Aktivierung, Runden | Föderation | Frigidair |
|---|---|---|---|
| **Der Getreidekonvoi** (`convoy`) | `underway`, 10 | Drei Geleitschiffe müssen zwei von drei Getreidefrachtern über den Ostrand bringen. | Vier Angreifer, dazu zwei weitere in Runde 3, müssen zwei davon zerstören. |
| **Blockadebrecher** (`blockade-run`) | `pips`, 10 | Drei Vorposten hinter einem Minengürtel müssen den Kurier zerstören. Der erste Schuss ruft Jäger herbei. | Der Kurier muss über den Ostrand entkommen. Er und drei Geleitschiffe werden nach den Vorposten aufgestellt. |
| **Hinterhalt in den Untiefen** (`ambush`) | `underway`, 5 | Das Flaggschiff muss überleben; seine drei Geleitschiffe sind weit auseinandergezogen. | Fünf Schiffe beginnen in Deckung an seinen beiden Flanken, Jäger folgen. Sie müssen es zerstören. |
| **Zwei Baken** (`two-beacons`) | `underway`, 8 | Sechs Schiffe müssen am Ende von Runde 6, 7 oder 8 beide Baken halten, auf entgegengesetzten Seiten eines Planeten. | Fünf leichte Schiffe müssen ihnen nur eine verwehren, aber in allen drei Runden. |
| **Später Entsatz** (`late-relief`) | `underway`, 10 | Drei Schiffe bewachen ein Tor. Zwei Paare kommen ihnen zu Hilfe, jedes nach einem Würfelwurf. | Sechs Schiffe müssen das Tor am Ende halten. |
| **Nachhut an der Enge** (`rearguard`) | `sensors`, 9 | Vier von sechs Verfolgern müssen über den Ostrand. | Vier Schiffe sperren die Passage und müssen drei zerstören. |
| **Überfall auf Coldharbour** (`raid`) | `underway`, 6 | Fünf Angreifer müssen eine Werft auf einem Mond zerstören. | Ein Vorposten ist wach. Der erste Schuss weckt die Jäger und, nach einem Würfelwurf, zwei Kreuzer. |
| **Hammer und Amboss** (`flank-attack`) | `underway`, 12 | Zu einem Schirm aus drei Schiffen stoßen in Runde 3 vier weitere von Süden. Sie müssen vier Schiffe zerstören. | Eine Linie aus fünf Schiffen muss fünf zerstören. |</translation>
    </message>
    <message>
        <source>On the left are both fleets, with each ship&apos;s damage and conditions. With more than twelve ships in
the battle, they are grouped by squadron. On the right are the turn track and the ways to win, the
selected ship&apos;s card, the last dice and [the log](#the-log). Point at the objectives for the
briefings. Solid dice are successes, and hollow ones failures. The dice behind the last two losses
stay under the tray.</source>
        <translation>Links stehen beide Flotten, mit Schaden und Zustand jedes Schiffs. Bei mehr als zwölf Schiffen im Gefecht sind sie nach Geschwadern gruppiert. Rechts findest du die Rundenleiste und die Siegbedingungen, die Karte des gewählten Schiffs, die letzten Würfel und [das Logbuch](#the-log). Zeige auf die Siegbedingungen, um die Lage zu lesen. Gefüllte Würfel sind Erfolge, hohle sind Fehlschläge. Die Würfel zu den letzten beiden Verlusten bleiben unter der Würfelschale liegen.</translation>
    </message>
    <message>
        <source>| you see | it means |
|---|---|
| a tint in the side&apos;s colour | the selected ship&apos;s arcs, out to their range. The stronger the tint, the heavier the fire; its dice are written in it. |
| a dotted outline instead | the arcs of guns that have fired |
| hatching | in arc and range, but out of sight |
| green | where she can move, or be placed |
| a ghost ship | where the move under the pointer ends; the arcs shown are then the ghost&apos;s |
| dotted lines to the ghost | enemies that could fire on her there |
| gunsights | legal targets |
| 4+, 5+, 6+; an amber lane | under sail, the roll that hits at that range; where she would rake an enemy |
| dots and crosses under a ship | hits she can still take, and hits taken; an ironclad&apos;s hits are splashes |
| scorches and smoke; one fire; two fires | she is damaged; more than a third gone; nearly lost. Her card has a ✕ for each lost system. |
| a dimmed ship | she has had her go this turn |
| a star; a two-colour badge | a leader aboard; division outside, squadron inside |
| a yellow tag or ring | the activation system&apos;s note on a ship; a command radius |
| a dashed arrow from a ship, and a token behind her | her velocity, and her drift marker |
| ghosts marked +1 and +2 | where she will drift next turn and the turn after; orange with ✕ if that loses her |
| orange cross-hatching in the green | a manoeuvre to here loses her on her next drift |
| faint ships, and arrows | your own sealed moves; your proposed or sealed shots |
| arrowheads at the edge of the view | ships beyond it: solid for the first side, hollow for the second |</source>
        <translation>| du siehst | das bedeutet |
|---|---|
| eine Tönung in der Farbe der Seite | die Feuerbereiche des gewählten Schiffs, bis zu ihrer Reichweite. Je kräftiger die Tönung, desto schwerer das Feuer; die Würfel stehen darin. |
| stattdessen einen gepunkteten Umriss | die Feuerbereiche von Geschützen, die schon gefeuert haben |
| Schraffur | in Feuerbereich und Reichweite, aber außer Sicht |
| Grün | wohin es fahren oder gestellt werden kann |
| einen Schemen des Schiffs | wo die Bewegung unter dem Zeiger endet; die Feuerbereiche sind dann die des Schemens |
| gepunktete Linien zum Schemen | Gegner, die dort auf das Schiff feuern könnten |
| Fadenkreuze | zulässige Ziele |
| 4+, 5+, 6+; eine gelbe Gasse | unter Segeln der Wurf, der auf diese Entfernung trifft; von wo es Längsbeschuss auf einen Gegner hätte |
| Punkte und Kreuze unter einem Schiff | Treffer, die es noch verträgt, und erlittene Treffer; bei Panzerschiffen sind Treffer Wassersäulen |
| Brandspuren und Rauch; ein Feuer; zwei Feuer | es ist beschädigt; zu mehr als einem Drittel zerstört; fast verloren. Seine Karte zeigt ein ✕ für jedes ausgefallene System. |
| ein abgedunkeltes Schiff | es war in dieser Runde schon an der Reihe |
| einen Stern; ein zweifarbiges Abzeichen | ein Kommandeur an Bord; außen die Division, innen das Geschwader |
| ein gelbes Schildchen oder einen gelben Ring | ein Vermerk des Aktivierungssystems zum Schiff; ein Kommandoradius |
| einen gestrichelten Pfeil am Schiff und eine Marke dahinter | seine Fahrt und sein Driftmarker |
| Schemen mit +1 und +2 | wohin es in der nächsten und übernächsten Runde driftet; orange mit ✕, wenn es dabei verloren geht |
| orange Kreuzschraffur im Grünen | nach einem Manöver hierher geht es bei der nächsten Drift verloren |
| blasse Schiffe und Pfeile | deine eigenen verdeckten Bewegungen; deine vorgeschlagenen oder verdeckten Schüsse |
| Pfeilspitzen am Rand der Ansicht | Schiffe außerhalb davon: gefüllt für die erste Seite, hohl für die zweite |</translation>
    </message>
    <message>
        <source>The view closes in on the ships when that makes them much larger, and follows whatever is being
decided or done. While you give orders with the mouse on the board it holds still, unless the next
ship is out of sight. Once you zoom, pan or fit the table it keeps your choice, until you press C.
A hex&apos;s number is its column and then its row, as written along the rim.</source>
        <translation>Die Ansicht zoomt auf die Schiffe, wenn sie dadurch deutlich größer werden, und folgt dem, was gerade entschieden oder getan wird. Solange du mit der Maus auf dem Spielplan Befehle gibst, hält sie still, außer das nächste Schiff liegt außerhalb. Sobald du zoomst, verschiebst oder den ganzen Tisch zeigst, behält sie deine Wahl, bis du C drückst. Die Nummer eines Hexfelds besteht aus Spalte und Reihe, wie sie am Rand stehen.</translation>
    </message>
    <message>
        <source>### What has just happened</source>
        <translation>### Was eben geschehen ist</translation>
    </message>
    <message>
        <source>Everything since your last order stays on the table until your next. Press L to watch it again, even
if animation is set to instant.</source>
        <translation>Alles seit deinem letzten Befehl bleibt bis zum nächsten auf dem Tisch zu sehen. Mit L siehst du es dir noch einmal an, auch wenn die Animation auf „Sofort“ steht.</translation>
    </message>
    <message>
        <source>| you see | it means |
|---|---|
| a wake from a small ring | a ship moved from there. Your own ships&apos; wakes, and mere drifting, are fainter. |
| a bold curved arrow | a shot that did damage, and how much. It joins the two ships where they are now. |
| a thin one with a hollow head | a shot that missed, or that shields or defence dice stopped |
| words beside a ship | what a missile, fighters or terrain did to her, or a system that she lost |
| a broken hull | a wreck. A new one burns, and is named in red. Wrecks stay all game, and are in no one&apos;s way. |</source>
        <translation>| du siehst | das bedeutet |
|---|---|
| Kielwasser, das an einem kleinen Ring beginnt | ein Schiff kam von dort. Bei deinen eigenen Schiffen und bloßer Drift ist es blasser. |
| einen kräftigen gebogenen Pfeil | ein Schuss, der Schaden angerichtet hat, und wie viel. Er verbindet die beiden Schiffe dort, wo sie jetzt stehen. |
| einen dünnen mit hohler Spitze | ein Schuss, der verfehlt hat oder von Schilden oder Abwehrwürfeln aufgehalten wurde |
| Worte neben einem Schiff | was eine Rakete, Jäger oder Gelände ihm angetan haben, oder ein ausgefallenes System |
| einen geborstenen Rumpf | ein Wrack. Ein neues brennt und trägt seinen Namen in Rot. Wracks bleiben die ganze Partie liegen und sind niemandem im Weg. |</translation>
    </message>
    <message>
        <source>### What is about to happen</source>
        <translation>### Was bevorsteht</translation>
    </message>
    <message>
        <source>A missile or a flight of fighters is a drop-shaped counter, with a file of small arrowheads leading to
its target. Its label says when it will attack if the target gives no further order, and its chance
of doing damage. Point at it for the full odds. The target carries a warning triangle, which is solid
when the attack comes at the rules&apos; next chance.</source>
        <translation>Eine Rakete oder Jägerstaffel ist ein tropfenförmiger Marker, von dem eine Reihe kleiner Pfeilspitzen zum Ziel führt. Seine Beschriftung sagt, wann er angreift, falls das Ziel keinen weiteren Befehl erhält, und mit welcher Chance er Schaden anrichtet. Zeige darauf, um alle Chancen zu sehen. Das Ziel trägt ein Warndreieck; es ist gefüllt, wenn der Angriff bei der nächsten Gelegenheit kommt, die die Regeln bieten.</translation>
    </message>
    <message>
        <source>Press D to shade the table by the damage that the selected ship could expect at each place, on her
present heading, if every enemy fired from where it now stands. A key in the corner gives the scale.
The shading leaves out missiles, and knows nothing of sealed orders or of where the enemy will move.</source>
        <translation>Drücke D, um den Tisch nach dem Schaden zu schattieren, den das gewählte Schiff auf seinem jetzigen Kurs an jeder Stelle zu erwarten hätte, wenn jeder Gegner von seinem jetzigen Platz aus feuerte. Eine Legende in der Ecke zeigt die Skala. Die Schattierung lässt Raketen aus und weiß nichts von verdeckten Befehlen oder davon, wohin der Gegner fahren wird.</translation>
    </message>
    <message>
        <source>### Pieces that share a place</source>
        <translation>### Mehrere Figuren an einem Platz</translation>
    </message>
    <message>
        <source>Drifting ships may end up in one hex, or with their bases overlapping. They are then drawn side by
side, and each can be clicked. A marker stands beside a ship in the same way. On the open table a
thin line leads from such a piece to a dot on its true position, from which the rules measure.</source>
        <translation>Driftende Schiffe können im selben Hexfeld oder mit überlappenden Bases enden. Sie werden dann nebeneinander gezeichnet, und jedes lässt sich anklicken. Ebenso steht ein Marker neben einem Schiff. Auf dem freien Tisch führt eine dünne Linie von einer solchen Figur zu einem Punkt auf ihrer wahren Position, von dem aus die Regeln messen.</translation>
    </message>
    <message>
        <source>| to | mouse | keys |
|---|---|---|
| point | move the pointer | arrows; with Shift, small steps on the open table |
| select or activate a ship | click her, or select her in the fleet list | N, Shift+N, then Enter |
| move | click in the green, or drag the ship: she stops at her limits | arrows, or M and Shift+M for each legal place in turn; then Enter |
| place a ship or an objective | click it into place | the same |
| choose the final heading | press at the destination and drag; on hexes, or point near that side of the hex | Q, E |
| see the odds, fire | point at an enemy, click | T, then Enter |
| look at an enemy that you cannot fire at | click her | arrows, then Enter |
| use a button above the board | click it | [the key on it](#the-buttons) |
| pan, zoom | drag; wheel or pinch | arrows; +, - |
| see the whole table; close in again | View menu | F; C |
| play a card | click it, under the board | the number on it |
| reach any other control | | Tab, then Enter |
| measure range and sight | R, then drag | R, Enter at each end |
| skip animations until your next decision | click the board | Esc |
| replay everything since your last order | Battle menu | L |
| shade the table by the enemy&apos;s fire | View menu | D |
| pause the computer | Pause | P |
| ask what the admiral would do | Hint | H |
| undo | Undo | Ctrl+Z |</source>
        <translation>| was | Maus | Tasten |
|---|---|---|
| zeigen | den Zeiger bewegen | Pfeiltasten; mit Umschalt kleine Schritte auf dem freien Tisch |
| ein Schiff wählen oder aktivieren | anklicken oder in der Flottenliste wählen | N, Umschalt+N, dann Eingabe |
| bewegen | ins Grüne klicken oder das Schiff ziehen: Es hält an seinen Grenzen | Pfeiltasten, oder M und Umschalt+M für jede zulässige Position der Reihe nach; dann Eingabe |
| ein Schiff oder einen Zielpunkt setzen | an die Stelle klicken | ebenso |
| den Endkurs wählen | am Ziel drücken und ziehen; auf Hexfeldern auch nahe an die betreffende Hexseite zeigen | Q, E |
| Chancen sehen, feuern | auf einen Gegner zeigen, klicken | T, dann Eingabe |
| einen Gegner ansehen, auf den du nicht feuern kannst | anklicken | Pfeiltasten, dann Eingabe |
| eine Schaltfläche über dem Spielplan nutzen | anklicken | [die Taste darauf](#the-buttons) |
| verschieben, zoomen | ziehen; Mausrad oder Zoomgeste | Pfeiltasten; +, - |
| den ganzen Tisch sehen; wieder auf die Schiffe zoomen | Menü Ansicht | F; C |
| eine Karte spielen | unter dem Spielplan anklicken | die Zahl darauf |
| jedes andere Bedienelement erreichen | | Tab, dann Eingabe |
| Entfernung und Sicht messen | R, dann ziehen | R, Eingabe an jedem Ende |
| Animationen bis zu deiner nächsten Entscheidung überspringen | auf den Spielplan klicken | Esc |
| alles seit deinem letzten Befehl wiederholen | Menü Gefecht | L |
| den Tisch nach Feindfeuer schattieren | Menü Ansicht | D |
| den Computer pausieren | Pause | P |
| fragen, was der Admiral täte | Tipp | H |
| rückgängig machen | Rückgängig | Strg+Z |</translation>
    </message>
    <message>
        <source>The keyboard&apos;s cursor starts each decision on the selected ship, on her first target if she can only
fire, or in the middle of the zone to deploy in. The first M is full ahead. Where activating a ship
takes no dice, moving, firing or launching with the selected one activates her. Whenever the odds of
a shot are showing, a click fires it.</source>
        <translation>Der Tastaturzeiger beginnt jede Entscheidung auf dem gewählten Schiff, auf dessen erstem Ziel, wenn es nur feuern kann, oder in der Mitte der Aufstellungszone. Das erste M ist volle Fahrt voraus. Wo zum Aktivieren nicht gewürfelt wird, aktivierst du das gewählte Schiff, indem du es bewegst, feuern oder etwas starten lässt. Wann immer die Chancen eines Schusses zu sehen sind, löst ein Klick ihn aus.</translation>
    </message>
    <message>
        <source>A squadron is steered by its first ship, and the whole line is previewed; **In succession** and
**Together** choose how it turns. Arrows show the proposed targets: **Fire** or **All fire** accepts them, and
a click on an enemy turns on her every gun that bears. To change one ship&apos;s or turret&apos;s target,
click that ship and then **Retarget**.</source>
        <translation>Ein Geschwader wird über sein erstes Schiff gesteuert, und die Vorschau zeigt die ganze Linie; **Nacheinander** und **Zugleich** bestimmen, wie es dreht. Pfeile zeigen die vorgeschlagenen Ziele: **Feuern** oder **Alle feuern** übernimmt sie, und ein Klick auf einen Gegner richtet jedes Geschütz auf ihn, das ihn erfassen kann. Um das Ziel eines Schiffs oder Turms zu ändern, klicke das Schiff an und dann **Zielwechsel**.</translation>
    </message>
    <message>
        <source>## The buttons</source>
        <translation>## Die Schaltflächen</translation>
    </message>
    <message>
        <source>A button has the same place and the same key whenever it is on offer. One that could do nothing,
such as **Aim** when no shot can follow, is left out. A step with only one possible answer is taken
for you, except beside [a real table](companion.md).</source>
        <translation>Eine Schaltfläche hat immer denselben Platz und dieselbe Taste, wenn sie angeboten wird. Eine, die nichts bewirken könnte, etwa **Zielen**, wenn kein Schuss folgen kann, entfällt. Ein Schritt mit nur einer möglichen Antwort wird für dich erledigt, außer an [einem echten Tisch](companion.md).</translation>
    </message>
    <message>
        <source>| key | button |
|---|---|
| 1, 2, 3 and so on | the answers to a question: how many dice, who goes first, which card |
| 4, 5, 6 | **Aim**, **Brace**, **Launch**; a squadron&apos;s ways of turning; a sailing ship&apos;s sails and oars |
| 7 | **Fire**, **All fire**, **Board**, **Order them all** |
| 8, 9, B | what else the rules offer, such as **Retarget**, **Detach** or **Boats** |
| 0 | **Done**, which ends one ship&apos;s go |
| X | **Finish**, which ends your orders for now |
| A | **Advance**; **Deploy for me** |</source>
        <translation>| Taste | Schaltfläche |
|---|---|
| 1, 2, 3 und so weiter | die Antworten auf eine Frage: wie viele Würfel, wer beginnt, welche Karte |
| 4, 5, 6 | **Zielen**, **Wappnen**, **Rakete starten**; wie ein Geschwader dreht; Segel und Riemen eines Segelschiffs |
| 7 | **Feuern**, **Alle feuern**, **Entern**, **Befehl an alle** |
| 8, 9, B | was die Regeln sonst bieten, etwa **Zielwechsel**, **Ausscheren** oder **Boote** |
| 0 | **Fertig**, beendet die Aktivierung eines Schiffs |
| X | **Beenden**, schließt deine Befehle fürs Erste ab |
| A | **Vorrücken**; **Für mich aufstellen** |</translation>
    </message>
    <message>
        <source>**Advance** appears while two or more ships are out of range of the enemy. It gives each of them one
move straight ahead, on one die where ships roll to act, and stops her short of danger and of the
enemy&apos;s guns. Point at the button to see where they would end. A ship that is heading away from the
enemy, or that then has a shot to take, is left for you to order.
**Order them all** appears when there are orders enough for every ship that could take one.</source>
        <translation>**Vorrücken** erscheint, solange zwei oder mehr Schiffe außer Reichweite des Gegners sind. Jedes von ihnen macht damit eine Bewegung geradeaus, mit einem Würfel, wo Schiffe um Aktionen würfeln, und hält vor Gefahren und den feindlichen Geschützen an. Zeige auf die Schaltfläche, um zu sehen, wo sie ankämen. Ein Schiff, das sich vom Gegner entfernt oder danach einen Schuss hat, bleibt dir überlassen.
**Befehl an alle** erscheint, wenn die Befehle für jedes Schiff reichen, das einen erhalten könnte.</translation>
    </message>
    <message>
        <source>## Slips and undo</source>
        <translation>## Versehen und Rückgängig</translation>
    </message>
    <message>
        <source>The second click of a double click does nothing. Nor does Enter, or a button&apos;s key, when it is held
down or struck twice within a moment.</source>
        <translation>Der zweite Klick eines Doppelklicks bewirkt nichts. Dasselbe gilt für die Eingabetaste und die Taste einer Schaltfläche, wenn sie gehalten oder zweimal kurz hintereinander gedrückt wird.</translation>
    </message>
    <message>
        <source>Undo takes back what you ordered with your last click, as far as the last die roll or revealed
secret. Against the computer it goes back to your own last order. Before you give up a shot or
withdraw a ship where undo could not help, the game asks: Y goes ahead, and Esc goes back.</source>
        <translation>„Rückgängig“ nimmt zurück, was du mit deinem letzten Klick befohlen hast, bis zum letzten Wurf oder aufgedeckten Geheimnis. Gegen den Computer geht es bis zu deinem eigenen letzten Befehl zurück. Bevor du einen Schuss verfallen lässt oder ein Schiff zurückziehst, wo „Rückgängig“ nicht helfen könnte, fragt das Spiel nach: Y bestätigt, Esc geht zurück.</translation>
    </message>
    <message>
        <source>## Two at one screen</source>
        <translation>## Zu zweit an einem Bildschirm</translation>
    </message>
    <message>
        <source>Both players watch every move and shot. Under `sector-cards` and `simultaneous`, one of them looks
away only while the other chooses a card or seals orders.</source>
        <translation>Beide Spieler sehen jede Bewegung und jeden Schuss. Unter `sector-cards` und `simultaneous` sieht einer nur weg, solange der andere eine Karte wählt oder verdeckte Befehle gibt.</translation>
    </message>
    <message>
        <source>| when | do this |
|---|---|
| the line above the board says “Over to” you | once the other player has looked away, click **I am ready** or press K |
| you have played your card, and want to see your hand again | hold V, or hold down **Peek** |
| both sides have sealed their orders | once both are looking, click **Reveal the orders** or press Y |</source>
        <translation>| wenn | dann |
|---|---|
| die Zeile über dem Spielplan die „Übergabe an“ dich meldet | klicke auf **Ich bin bereit** oder drücke K, sobald der andere Spieler wegsieht |
| du deine Karte gespielt hast und deine Hand noch einmal sehen willst | halte V oder **Spicken** gedrückt |
| beide Seiten ihre verdeckten Befehle gegeben haben | klicke auf **Befehle aufdecken** oder drücke Y, sobald beide hinsehen |</translation>
    </message>
    <message>
        <source>Enter does none of these, so one Enter too many shows nothing. The cursor and the zoom are reset
between players. The log never holds a secret. A save does, as plain text.</source>
        <translation>Die Eingabetaste tut nichts davon; wer sie einmal zu oft drückt, verrät also nichts. Zeiger und Zoom werden zwischen den Spielern zurückgesetzt. Das Logbuch enthält nie ein Geheimnis. Ein Spielstand schon, und zwar im Klartext.</translation>
    </message>
    <message>
        <source>## The log</source>
        <translation>## Das Logbuch</translation>
    </message>
    <message>
        <source>The log has one entry for a unit&apos;s go, with losses first and then hits. Ships that only move or drift
share an entry. The stripe beside an entry is the colour of the side that it is about. To see every
move and roll in one, click the triangle beside it, or Tab to the log, pick the entry with the arrows
and press Space.</source>
        <translation>Das Logbuch hat einen Eintrag je Aktivierung einer Einheit, erst mit den Verlusten, dann den Treffern. Schiffe, die nur fahren oder driften, teilen sich einen Eintrag. Der Streifen neben einem Eintrag hat die Farbe der Seite, um die es geht. Um alle Bewegungen und Würfe darin zu sehen, klicke auf das Dreieck daneben, oder geh mit Tab ins Logbuch, wähle den Eintrag mit den Pfeiltasten und drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Where both sides have a ship of the same name, her side is given too, as in “Neptune (France)”.</source>
        <translation>Haben beide Seiten ein Schiff gleichen Namens, steht die Seite dabei, etwa „Neptune (Frankreich)“.</translation>
    </message>
    <message>
        <source>**Debrief** on the result screen, or Ctrl+D at any time, shows [the debrief](debrief.md): your chance
to win through the battle, your hits against the odds, and the moments that decided it, each marked
as luck or a decision. **Play on from here** takes the battle up again from any of them, as a new game.</source>
        <translation>**Manöverkritik** auf dem Ergebnisbildschirm, oder jederzeit Strg+D, zeigt [die Manöverkritik](debrief.md): deine Siegchance im Lauf des Gefechts, deine Treffer im Vergleich zum Erwartungswert und die entscheidenden Momente, jeweils als Glück oder Entscheidung gekennzeichnet. **Ab hier weiterspielen** nimmt das Gefecht an jedem von ihnen als neue Partie wieder auf.</translation>
    </message>
    <message>
        <source>## Sound</source>
        <translation>## Ton</translation>
    </message>
    <message>
        <source>Dice rattle, guns and hits are heard from where they are on the board, and a soft chime says that the
decision has come back to you. View &gt; Sound sets the volume, and Ctrl+M mutes it; both are remembered.
Sound tells only what both players can see. With no sound device the game is simply silent.</source>
        <translation>Würfel klappern, Geschütze und Treffer sind von dort zu hören, wo sie auf dem Spielplan liegen, und ein leiser Glockenton meldet, dass du wieder zu entscheiden hast. Ansicht &gt; Ton regelt die Lautstärke, und Strg+M schaltet stumm; beides wird gespeichert. Der Ton verrät nur, was beide Spieler sehen können. Ohne Audiogerät bleibt das Spiel einfach still.</translation>
    </message>
    <message>
        <source># Playing a campaign</source>
        <translation># Eine Kampagne spielen</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles, in which damage lasts and a retreat can save your fleet. This page is about playing one in the window. [The campaign&apos;s rules](rules/campaign.md) give every figure, and [Campaign files](campaign-files.md) tells you how to write your own.</source>
        <translation>Eine Kampagne ist ein kurzer Krieg aus fünf bis acht Gefechten, in dem Schäden bleiben und ein Rückzug deine Flotte retten kann. Diese Seite erklärt, wie du sie im Fenster spielst. [Die Kampagnenregeln](rules/campaign.md) nennen alle Zahlen, und [Kampagnendateien](campaign-files.md) erklärt, wie du eigene schreibst.</translation>
    </message>
    <message>
        <source>## Starting</source>
        <translation>## Beginnen</translation>
    </message>
    <message>
        <source>Choose **New Campaign** on the start screen, pick a card, say who plays each side, and press **Play the Campaign**. Each rule set has a written campaign, and a random one that is made from a seed. To play a campaign of your own, use **Open a Campaign File…** or drop it on the window.</source>
        <translation>Wähle auf dem Startbildschirm **Neue Kampagne**, dann eine Kachel, lege fest, wer die Seiten spielt, und drücke **Kampagne spielen**. Jeder Regelsatz hat eine ausgearbeitete Kampagne und eine zufällige, die aus einem Startwert entsteht. Eine eigene Kampagne spielst du über **Kampagnendatei öffnen…** oder indem du sie ins Fenster ziehst.</translation>
    </message>
    <message>
        <source>A guide explains each step of your first two rounds. **Help &gt; Learn to Play &gt; A Campaign** starts a war with it again.</source>
        <translation>Eine Anleitung erklärt jeden Schritt deiner ersten beiden Runden. **Hilfe &gt; Spielen lernen &gt; Eine Kampagne** beginnt erneut einen Krieg mit ihr.</translation>
    </message>
    <message>
        <source>Every decision is saved as you make it, in battles too. Stop whenever you like, and come back through **Continue** or **My Battles**. **File &gt; Save As** writes the whole war to a `.hexwar` file.</source>
        <translation>Jede Entscheidung wird sofort gespeichert, auch im Gefecht. Hör auf, wann du willst, und kehre über **Fortsetzen** oder **Meine Gefechte** zurück. **Datei &gt; Speichern unter** schreibt den ganzen Krieg in eine `.hexwar`-Datei.</translation>
    </message>
    <message>
        <source>## The screen</source>
        <translation>## Der Bildschirm</translation>
    </message>
    <message>
        <source>The flags along the top are each side&apos;s morale, and a side with none left has lost. The column on the right holds the decision that is due, with its main button at the foot. The rest is under tabs:</source>
        <translation>Die Flaggen am oberen Rand sind die Moral jeder Seite, und wer keine mehr hat, hat verloren. Die rechte Spalte enthält die anstehende Entscheidung, mit ihrer Hauptschaltfläche ganz unten. Der Rest liegt unter Reitern:</translation>
    </message>
    <message>
        <source>| tab | key | shows |
|---|---|---|
| Map | Ctrl+1 | who holds each place, the operations on offer, and crossed swords for each battle so far. Point at a place to see what it gives. |
| Fleet | Ctrl+2, Ctrl+3 | each side&apos;s ships, with their damage, a chevron for each rank, and a star for a leader. The selected ship&apos;s record is underneath. You see the enemy&apos;s ships only as they were when last sighted. |
| History | Ctrl+4 | the war so far |</source>
        <translation>| Reiter | Taste | zeigt |
|---|---|---|
| Karte | Strg+1 | wer welchen Ort hält, die angebotenen Operationen und gekreuzte Schwerter für jedes bisherige Gefecht. Zeige auf einen Ort, um zu sehen, was er bringt. |
| Flotte | Strg+2, Strg+3 | die Schiffe jeder Seite mit ihrem Schaden, einem Winkel je Erfahrungsstufe und einem Stern für einen Kommandeur. Darunter steht die Laufbahn des gewählten Schiffs. Gegnerische Schiffe siehst du nur so, wie sie zuletzt gesichtet wurden. |
| Chronik | Strg+4 | den bisherigen Krieg |</translation>
    </message>
    <message>
        <source>Tab moves between the controls, and Enter presses a button.</source>
        <translation>Tab wechselt zwischen den Bedienelementen, und Eingabe drückt eine Schaltfläche.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Eine Kampagnenrunde</translation>
    </message>
    <message>
        <source>1. **Choose an operation,** if you have the initiative. Click its card or its place on the map, or press its number. Each card says what you would win and lose.
2. **Choose a task force.** Your staff&apos;s proposal is already ticked. Click a ship, or press Space, to send her or keep her at home. A force that is too large cannot be sent, and the reason is shown. A defender may decline the battle instead.
3. **Fight the battle,** in one of the three ways below.
4. **Read the report.** It lists each change of morale with its cause and its die, and every loss, prize and promotion.
5. **Refit.** Tick the ships to repair, and count the ships to build. Only a ship that stayed at home in this round can be repaired.</source>
        <translation>1. **Wähle eine Operation,** wenn du die Initiative hast. Klicke ihre Kachel oder ihren Ort auf der Karte an oder drücke ihre Zahl. Jede Kachel sagt, was du gewinnen und verlieren würdest.
2. **Wähle eine Kampfgruppe.** Der Vorschlag deines Stabs ist schon angehakt. Ein Klick oder die Leertaste schickt ein Schiff mit oder lässt es daheim. Eine zu große Kampfgruppe lässt sich nicht entsenden, und der Grund wird angezeigt. Ein Verteidiger darf das Gefecht stattdessen ablehnen.
3. **Schlage das Gefecht,** auf eine der drei folgenden Arten.
4. **Lies den Bericht.** Er nennt jede Änderung der Moral mit Ursache und Wurf sowie alle Verluste, Prisen und Beförderungen.
5. **Instandsetzung.** Hake die Schiffe zur Reparatur an und gib die Zahl der Neubauten an. Repariert werden kann nur ein Schiff, das in dieser Runde daheim geblieben ist.</translation>
    </message>
    <message>
        <source>## Three ways to fight</source>
        <translation>## Drei Arten zu kämpfen</translation>
    </message>
    <message>
        <source>**Fight the Battle** puts it on the board, like [any other battle](playing.md). **Break Off…** concedes it. Before that, or before you withdraw a ship, you are told which ships would come home and what it would cost in morale. The battle cannot be restarted. **File &gt; Back to the Campaign** (Ctrl+G) leaves it as it stands, to be gone on with or finished in another way.</source>
        <translation>**Gefecht schlagen** bringt es auf den Spielplan, wie [jedes andere Gefecht](playing.md). Mit **Gefecht abbrechen…** gibst du es auf. Davor, und bevor du ein Schiff zurückziehst, erfährst du, welche Schiffe heimkehren würden und was es an Moral kosten würde. Das Gefecht lässt sich nicht neu beginnen. **Datei &gt; Zurück zur Kampagne** (Strg+G) lässt es stehen, wie es ist; du kannst es später fortsetzen oder auf andere Art beenden.</translation>
    </message>
    <message>
        <source>**Let the Computer Fight It** plays the battle out by the same rules. A captain takes your place, or a computer of your opponent&apos;s level if that is higher. The report then offers a replay.</source>
        <translation>**Computer kämpfen lassen** spielt das Gefecht nach denselben Regeln zu Ende. Ein Kapitän vertritt dich, oder ein Computer von der Stufe deines Gegners, wenn diese höher ist. Der Bericht bietet danach eine Wiederholung an.</translation>
    </message>
    <message>
        <source>Set both sides to **Person**. Before each secret choice the screen names the player who is to take it, and shows only what both players know until that player is ready. Both task forces are revealed together.</source>
        <translation>Stelle beide Seiten auf **Mensch**. Vor jeder geheimen Wahl nennt der Bildschirm den Spieler, der sie zu treffen hat, und zeigt nur, was beide wissen, bis dieser bereit ist. Beide Kampfgruppen werden zugleich aufgedeckt.</translation>
    </message>
    <message>
        <source>## The end</source>
        <translation>## Das Ende</translation>
    </message>
    <message>
        <source>When the war is over, nothing is hidden. Its history shows the map, the course of morale, the turning points, every round and every ship. **Save the History…** writes it as a web page or a PDF. Between battles, Ctrl+P saves the history so far.</source>
        <translation>Ist der Krieg vorbei, bleibt nichts verborgen. Seine Chronik zeigt die Karte, den Verlauf der Moral, die Wendepunkte, jede Runde und jedes Schiff. **Chronik speichern…** schreibt sie als Webseite oder PDF. Zwischen den Gefechten speichert Strg+P die bisherige Chronik.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `format` | `1`. A file in a newer format is refused. | 1 |
| `title`, `briefing` | text | none |
| `rules` | [`skirmish`](rules/skirmish.md), [`ironclad`](rules/ironclad.md), [`drift`](rules/drift.md) or [`sail`](rules/sail.md) | required |
| `activation` | an [activation system](rules/activation.md) | the rule set&apos;s |
| `turns` | the turn limit | 15 |
| `[options]` | [options](#options) | |
| `[board]` | the [board](#board) | required |
| `[classes.ID]` | [classes](#classes) | |
| `[[terrain]]`, `[[scatter]]` | [placed](#terrain) and [random](#scatter) terrain | |
| `[[sides]]` | exactly two [sides](#sides) | required |
| `[[victory]]` | [goals](#victory) | |
| `[setup]` | [the long-range scan](rules/scan.md), in place of positions | |
| `[[labels]]` | up to 500 captions for the map, each a `text` and its `at` | |
| `[terrain_kinds.ID]`, `[cards.ID]` | [terrain](house-rules.md#terrain) and [cards](house-rules.md#cards) of its own | |
| `[deck]` | changes to the [`sector-cards` deck](rules/activation.md#sector-cards) | |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `format` | `1`. Eine Datei in einem neueren Format wird abgelehnt. | 1 |
| `title`, `briefing` | Text | keiner |
| `rules` | [`skirmish`](rules/skirmish.md), [`ironclad`](rules/ironclad.md), [`drift`](rules/drift.md) oder [`sail`](rules/sail.md) | Pflicht |
| `activation` | ein [Aktivierungssystem](rules/activation.md) | das des Regelsatzes |
| `turns` | das Rundenlimit | 15 |
| `[options]` | [Optionen](#options) | |
| `[board]` | der [Spielplan](#board) | Pflicht |
| `[classes.ID]` | [Klassen](#classes) | |
| `[[terrain]]`, `[[scatter]]` | [gesetztes](#terrain) und [zufälliges](#scatter) Gelände | |
| `[[sides]]` | genau zwei [Seiten](#sides) | Pflicht |
| `[[victory]]` | [Siegbedingungen](#victory) | |
| `[setup]` | [die Fernortung](rules/scan.md), anstelle von Positionen | |
| `[[labels]]` | bis zu 500 Beschriftungen für den Plan, jede mit `text` und `at` | |
| `[terrain_kinds.ID]`, `[cards.ID]` | eigene [Geländearten](house-rules.md#terrain) und [Karten](house-rules.md#cards) | |
| `[deck]` | Änderungen am [Stapel von `sector-cards`](rules/activation.md#sector-cards) | |</translation>
    </message>
    <message>
        <source>`hexfleet rules BATTLE` lists the options of a battle. They are explained under [house rules](house-rules.md#numbers), [activation](rules/activation.md), [leaders](rules/leaders.md#options), and on the page of each rule set.</source>
        <translation>`hexfleet rules BATTLE` listet die Optionen eines Gefechts auf. Erklärt werden sie unter [Hausregeln](house-rules.md#numbers), [Aktivierung](rules/activation.md), [Kommandeure](rules/leaders.md#options) und auf der Seite jedes Regelsatzes.</translation>
    </message>
    <message>
        <source>Another activation system&apos;s option is accepted, with a note that it does nothing, and takes effect if the player switches to that system. Another rule set&apos;s option is an error.</source>
        <translation>Die Option eines anderen Aktivierungssystems wird angenommen, mit dem Hinweis, dass sie nichts bewirkt; sie greift, wenn der Spieler zu diesem System wechselt. Die Option eines anderen Regelsatzes ist ein Fehler.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `base` | a class to copy: built in, or anywhere in this file | |
| `name` | text | from the id: &quot;Armed freighter&quot; |
| `art` | `battleship`, `cruiser`, `destroyer`, `fighters`, `freighter`, `moon-base`, `station`, `ironclad`, `torpedo-boat`, the id of [another steamship](rules/ironclad.md#ships-that-differ), `three-decker`, `two-decker`, `frigate`, `corvette`, `brig`, `galley` or `merchant`. A faction&apos;s picture is named as in `terran/capital`. | the id if that is a picture, or else `cruiser` |
| `quality` | 1 to 6 | 4 |
| `damage` | 1 to 100 | 1 |
| `speed` | a length; 0 makes a base | 0 |
| `turn` | 0 to 180 degrees | 0 |
| `range` | a length | 0 |
| `sensors` | 0 to 20, for [`sensors`](rules/activation.md#sensors) activation | 1 |
| `points` | 0 to 10,000 | [what its statistics are worth](fleets.md#prices) |
| `size` | the base&apos;s diameter on the open table | 1 in |
| `attack`, `defense`, `salvos` | `skirmish` only: 0 to 20 | 0 |
| `arcs` | `skirmish` only: `&quot;all&quot;`, or any of `fore`, `port`, `starboard`, `aft` | all |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `base` | eine zu kopierende Klasse: mitgeliefert oder irgendwo in dieser Datei | |
| `name` | Text | aus der ID: &quot;Armed freighter&quot; |
| `art` | `battleship`, `cruiser`, `destroyer`, `fighters`, `freighter`, `moon-base`, `station`, `ironclad`, `torpedo-boat`, die ID [eines anderen Dampfers](rules/ironclad.md#ships-that-differ), `three-decker`, `two-decker`, `frigate`, `corvette`, `brig`, `galley` oder `merchant`. Das Bild einer Fraktion wird wie in `terran/capital` angegeben. | die ID, wenn sie ein Bild bezeichnet, sonst `cruiser` |
| `quality` | 1 bis 6 | 4 |
| `damage` | 1 bis 100 | 1 |
| `speed` | eine Länge; 0 ergibt einen Stützpunkt | 0 |
| `turn` | 0 bis 180 Grad | 0 |
| `range` | eine Länge | 0 |
| `sensors` | 0 bis 20, für die Aktivierung [`sensors`](rules/activation.md#sensors) | 1 |
| `points` | 0 bis 10.000 | [was ihre Werte wert sind](fleets.md#prices) |
| `size` | der Durchmesser der Base auf dem freien Tisch | 1 Zoll |
| `attack`, `defense`, `salvos` | nur `skirmish`: 0 bis 20 | 0 |
| `arcs` | nur `skirmish`: `&quot;all&quot;` oder beliebige von `fore`, `port`, `starboard`, `aft` | alle |</translation>
    </message>
    <message>
        <source>[`ironclad`](rules/ironclad.md#ships-that-differ) and [`sail`](rules/sail.md#ships) classes have keys of their own.</source>
        <translation>Klassen für [`ironclad`](rules/ironclad.md#ships-that-differ) und [`sail`](rules/sail.md#ships) haben eigene Schlüssel.</translation>
    </message>
    <message>
        <source>## Pictures</source>
        <translation>## Bilder</translation>
    </message>
    <message>
        <source>A class or a single ship may have a `picture` of your own, and the board a `background`. Each names an SVG or a PNG file, from the folder that the scenario is in.</source>
        <translation>Eine Klasse oder ein einzelnes Schiff darf mit `picture` ein eigenes Bild haben, der Spielplan mit `background` einen Hintergrund. Beide nennen eine SVG- oder PNG-Datei, ausgehend vom Ordner des Szenarios.</translation>
    </message>
    <message>
        <source>Draw a ship from above, with her bow at the top and nothing behind her. She is shown on a plate of her side&apos;s colour and shape, so both sides can use one picture. A class gets the picture of its `base`, unless it says `picture = &quot;&quot;`. A background covers the table, cropped to fit and veiled so that the grid stays legible. The ink style leaves it out.</source>
        <translation>Zeichne ein Schiff von oben, mit dem Bug nach oben und ohne Hintergrund. Es erscheint auf einer Platte in Farbe und Form seiner Seite, sodass beide Seiten dasselbe Bild verwenden können. Eine Klasse erbt das Bild von `base`, sofern sie nicht `picture = &quot;&quot;` angibt. Ein Hintergrund bedeckt den Tisch, passend beschnitten und abgeschwächt, damit das Raster lesbar bleibt. Der tintensparende Stil lässt ihn weg.</translation>
    </message>
    <message>
        <source>Saves, fleets and the copies in My Scenarios hold their pictures, so they open after the files are gone. A scenario holds one as a `[[pictures]]` entry, with its `name` and its `data` in base64, which is used in place of any file of that name.</source>
        <translation>Spielstände, Flotten und die Kopien in „Meine Szenarien“ enthalten ihre Bilder und lassen sich daher auch öffnen, wenn die Dateien fort sind. Ein Szenario enthält ein Bild als `[[pictures]]`-Eintrag, mit `name` und den `data` in Base64; es wird anstelle einer Datei dieses Namens verwendet.</translation>
    </message>
    <message>
        <source>An SVG must stand alone. One that refers to another file by `href`, `url()`, `@import`, a style sheet or a document type of its own is refused, as is one with XML entities or a script. It may hold PNG pictures. If a drawing program&apos;s file is refused or looks wrong, export it as plain SVG or as PNG.</source>
        <translation>Ein SVG muss für sich stehen. Eines, das mit `href`, `url()`, `@import`, einem Stylesheet oder einem eigenen Dokumenttyp auf eine andere Datei verweist, wird abgelehnt, ebenso eines mit XML-Entitäten oder einem Skript. PNG-Bilder darf es enthalten. Wird die Datei eines Zeichenprogramms abgelehnt oder sieht sie falsch aus, exportiere sie als einfaches SVG oder als PNG.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind` | a [built-in kind](rules/board.md#terrain), or one of [the scenario&apos;s own](house-rules.md#terrain) | required |
| `name` | text | none |
| `at` | its centre. Only a planet&apos;s may be off the board. | required, or `outline` |
| `radius` | a length | 0: one hex, or a circle one hex wide |
| `outline` | for any kind but `planet`, `moon` and `moonlet`, a list of corners in place of `at` and `radius` | |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `kind` | eine [mitgelieferte Art](rules/board.md#terrain) oder eine [eigene des Szenarios](house-rules.md#terrain) | Pflicht |
| `name` | Text | keiner |
| `at` | der Mittelpunkt. Nur der eines Planeten darf außerhalb des Spielplans liegen. | Pflicht, oder `outline` |
| `radius` | eine Länge | 0: ein Hexfeld oder ein Kreis von einer Hexbreite |
| `outline` | für jede Art außer `planet`, `moon` und `moonlet` eine Liste von Ecken anstelle von `at` und `radius` | |</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `id` | an id | required |
| `budget` | the most points that its ships may cost, and that a [fleet](fleets.md) may | no limit |
| `name` | text | the id |
| `briefing` | text for this side&apos;s player | none |
| `colour` or `color` | `red`, `blue`, `green`, `yellow`, `orange`, `purple`, `white`, `grey`, or `&quot;#f0705a&quot;`. `hexfleet check` notes two sides that are given much the same colour. | red or blue by side, and the other of the two if the enemy has that colour |
| `faction` | the style of its ships: `wedge`, `crescent`, or one of [drift&apos;s factions](rules/drift.md) | `wedge`, then `crescent` |
| `ships` | a list of [ships](#ships) | |
| `zone` | the [zone](#zones) it deploys in | |
| `edge` | `north`, `east`, `south` or `west`: where its ships enter | |
| `recycle` | whether [destroyed ships return](#recycling) | `false` |
| `initiative` | whether it wins the first turn&apos;s initiative, under a system that rolls for one. It is rolled as usual if both sides have this. | `false` |
| `reinforcements` | a list of [waves](#reinforcements) | |
| `squadrons`, `divisions`, `leaders` | see [leaders and formations](rules/leaders.md#in-a-scenario) | |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `id` | eine ID | Pflicht |
| `budget` | wie viele Punkte ihre Schiffe, und auch eine [Flotte](fleets.md), höchstens kosten dürfen | unbegrenzt |
| `name` | Text | die ID |
| `briefing` | Text für den Spieler dieser Seite | keiner |
| `colour` oder `color` | `red`, `blue`, `green`, `yellow`, `orange`, `purple`, `white`, `grey` oder `&quot;#f0705a&quot;`. `hexfleet check` weist auf zwei Seiten mit fast gleicher Farbe hin. | Rot oder Blau je nach Seite, und die andere der beiden, wenn der Gegner diese Farbe hat |
| `faction` | der Stil ihrer Schiffe: `wedge`, `crescent` oder eine der [Drift-Fraktionen](rules/drift.md) | `wedge`, dann `crescent` |
| `ships` | eine Liste von [Schiffen](#ships) | |
| `zone` | die [Zone](#zones), in der sie aufstellt | |
| `edge` | `north`, `east`, `south` oder `west`: wo ihre Schiffe eintreffen | |
| `recycle` | ob [zerstörte Schiffe zurückkehren](#recycling) | `false` |
| `initiative` | ob sie die Initiative der ersten Runde gewinnt, wenn das System darum würfelt. Haben beide Seiten dies, wird wie üblich gewürfelt. | `false` |
| `reinforcements` | eine Liste von [Wellen](#reinforcements) | |
| `squadrons`, `divisions`, `leaders` | siehe [Kommandeure und Verbände](rules/leaders.md#in-a-scenario) | |</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `class` | a class&apos;s id | required |
| `id` | an id that no other ship has. `missile1` and the like are taken. | the side&apos;s id and a number: `red3` |
| `name` | text | the id |
| `at` | its position | its player places it |
| `heading` | a heading; needs `at` | 0 |
| `advance_dice` | 0 to 20. Before turn 1 it goes straight ahead from `at` by a roll of this many dice, in the board&apos;s `unit`. Not for reinforcements. | 0 |
| `rank` | `green`, `seasoned` or `veteran`: see [below](#damaged-and-experienced-ships) | `green` |
| `hits` | the hits that it has already taken; fewer than sink it | 0 |
| `lost` | the systems that it has already lost: `lost = { masts = 1 }` | none |
| `colours` | under `sail`: `flying`, `struck`, or `taken` for a prize in the enemy&apos;s hands. The last two need an `at` and no leader aboard, and count as lost from the start. | `flying` |
| `open` or `hex` | its position on the other kind of board: `open = { at = [8, 5], heading = 170 }` | [converted](rules/board.md#changing-boards) |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `class` | die ID einer Klasse | Pflicht |
| `id` | eine ID, die kein anderes Schiff hat. `missile1` und dergleichen sind vergeben. | die ID der Seite und eine Zahl: `red3` |
| `name` | Text | die ID |
| `at` | seine Position | der Spieler stellt es auf |
| `heading` | ein Kurs; braucht `at` | 0 |
| `advance_dice` | 0 bis 20. Vor Runde 1 rückt es von `at` um den Wurf so vieler Würfel geradeaus vor, in der `unit` des Spielplans. Nicht für Verstärkung. | 0 |
| `rank` | `green` (Neuling), `seasoned` (erprobt) oder `veteran`: siehe [unten](#damaged-and-experienced-ships) | `green` |
| `hits` | die schon erlittenen Treffer; weniger, als es versenken | 0 |
| `lost` | die schon ausgefallenen Systeme: `lost = { masts = 1 }` | keine |
| `colours` | unter `sail`: `flying` (Flagge gehisst), `struck` (gestrichen) oder `taken` für eine Prise in Feindeshand. Die letzten beiden brauchen `at`, dürfen keinen Kommandeur an Bord haben und zählen von Beginn an als verloren. | `flying` |
| `open` oder `hex` | seine Position auf der anderen Art Spielplan: `open = { at = [8, 5], heading = 170 }` | [umgerechnet](rules/board.md#changing-boards) |</translation>
    </message>
    <message>
        <source>### Damaged and experienced ships</source>
        <translation>### Beschädigte und erfahrene Schiffe</translation>
    </message>
    <message>
        <source>| rules | what `lost` can count |
|---|---|
| `skirmish` | nothing |
| `ironclad` | `fore_turret`, `aft_turret` |
| `drift` | `main_guns`, `second_guns`, `light_guns`, `sensors`, `shields`, `manoeuvre`; up to 2 of each |
| `sail` | `masts`, `bow_chasers`, `stern_chasers` |</source>
        <translation>| Regeln | was `lost` zählen kann |
|---|---|
| `skirmish` | nichts |
| `ironclad` | `fore_turret`, `aft_turret` |
| `drift` | `main_guns`, `second_guns`, `light_guns`, `sensors`, `shields`, `manoeuvre`; jeweils bis zu 2 |
| `sail` | `masts`, `bow_chasers`, `stern_chasers` |</translation>
    </message>
    <message>
        <source>Hits cost no systems by themselves, so give both. A recycled ship returns whole, and keeps its rank.</source>
        <translation>Treffer allein kosten keine Systeme, gib also beides an. Ein zurückkehrendes Schiff ist unbeschädigt und behält seine Erfahrungsstufe.</translation>
    </message>
    <message>
        <source>Each rank above green improves the ship&apos;s Quality by 1, to 2+ at best; under `sail` that is her crew test. Only `sail` and the activation systems `underway` and `turnover` roll against it. In any other battle, or once it can get no better, each rank lets her roll one missed die again in every attack.</source>
        <translation>Jede Stufe über dem Neuling verbessert die Qualität des Schiffs um 1, bestenfalls auf 2+; unter `sail` ist das seine Mannschaftsprobe. Nur `sail` und die Aktivierungssysteme `underway` und `turnover` würfeln dagegen. In jedem anderen Gefecht, oder wenn sie nicht mehr besser werden kann, darf das Schiff je Stufe in jedem Angriff einen Fehlwurf wiederholen.</translation>
    </message>
    <message>
        <source>| kind | more keys | met when | default `count` | judged, with no `turn` |
|---|---|---|---|---|
| `destroy` | `ships`, `count`, `also` | `count` of those enemy ships are destroyed, withdrawn, struck or taken, and every enemy ship in `also` is sunk, struck or taken | all | at once |
| `exit` | `edge`, `ships`, `count` | `count` of those ships have withdrawn over `edge` | 1 | at once |
| `escape` | `ships`, `count` | `count` of those ships have withdrawn over any edge | 1 | at once |
| `prize` | `edge`, `ships`, `count`, `also` | `count` of those enemy ships have been sailed over `edge` as [prizes](rules/sail.md#boarding-and-prizes), and every enemy ship in `also` is sunk, struck or taken | 1 | at once |
| `survive` | `ships`, `count` | `count` of those ships are on the table | 1 | after the last turn |
| `hold` | `at`, `radius`, `count` | it holds `count` of the places | all | after the last turn |
| `points` | | the enemy has lost more points than it has | | after the last turn |
| `outlast` | none, and no `turn` | the last turn ends with no other goal met | | after the last turn |</source>
        <translation>| Art | weitere Schlüssel | erfüllt, wenn | Standard für `count` | gewertet, ohne `turn` |
|---|---|---|---|---|
| `destroy` | `ships`, `count`, `also` | `count` dieser gegnerischen Schiffe zerstört, zurückgezogen oder genommen sind oder die Flagge gestrichen haben und jedes gegnerische Schiff in `also` versenkt oder genommen ist oder die Flagge gestrichen hat | alle | sofort |
| `exit` | `edge`, `ships`, `count` | `count` dieser Schiffe sich über `edge` zurückgezogen haben | 1 | sofort |
| `escape` | `ships`, `count` | `count` dieser Schiffe sich über irgendeinen Rand zurückgezogen haben | 1 | sofort |
| `prize` | `edge`, `ships`, `count`, `also` | `count` dieser gegnerischen Schiffe als [Prisen](rules/sail.md#boarding-and-prizes) über `edge` gesegelt wurden und jedes gegnerische Schiff in `also` versenkt oder genommen ist oder die Flagge gestrichen hat | 1 | sofort |
| `survive` | `ships`, `count` | `count` dieser Schiffe auf dem Tisch sind | 1 | nach der letzten Runde |
| `hold` | `at`, `radius`, `count` | die Seite `count` der Zielpunkte hält | alle | nach der letzten Runde |
| `points` | | der Gegner mehr Punkte verloren hat als sie | | nach der letzten Runde |
| `outlast` | keine, auch nicht `turn` | die letzte Runde endet, ohne dass eine andere Bedingung erfüllt ist | | nach der letzten Runde |</translation>
    </message>
    <message>
        <source>A comma in a length is a decimal point; `&quot;1,000mm&quot;` could be read two ways, and is refused. An unknown key or keyword is an error, which names the line, and a known word if one is close:</source>
        <translation>Ein Komma in einer Länge ist ein Dezimalzeichen; `&quot;1,000mm&quot;` wäre zweideutig und wird abgelehnt. Ein unbekannter Schlüssel oder ein unbekanntes Schlüsselwort ist ein Fehler; die Meldung nennt die Zeile und ein bekanntes Wort, falls eines ähnlich ist:</translation>
    </message>
    <message>
        <source>| what | limit |
|---|---|
| a scenario file | 2 MB, besides the pictures that it holds |
| a picture | 2 MB; a PNG 4,096 pixels on a side; an SVG 50,000 elements, nested 64 deep |
| the pictures of a scenario or a fleet | 100, and 4 MB in all |
| a save | 1,024 MB |
| a file of orders | 64 MB |
| orders from a file or standard input | 1,000,000 lines |
| a line of a scenario, or an order | 4,000 characters |
| nesting | 32 deep |
| a hex board | 250 x 250 |
| a side of the table | 1 cm to 40 ft; 41 ft 10 in if sized in hexes |
| any length | 40 ft |
| a hex | 5 mm to 1 ft |
| a ship&apos;s speed on hexes | 40 hexes |
| ships, classes | 500 of each |
| squadrons, divisions, leaders | 500 of each for a side |
| goals, their objectives, labels | 500 of each |
| terrain pieces, placed and scattered | 2,000 |
| an outline | 3 to 200 corners |
| `turns` | 1,000 |
| `extra_turns` | 100 |
| dice in one roll | 20 |
| an id | 40 letters for a side, 50 for a ship, 60 for a squadron, division or leader, and 500 for a class |</source>
        <translation>| was | Grenze |
|---|---|
| eine Szenariodatei | 2 MB, ohne die enthaltenen Bilder |
| ein Bild | 2 MB; ein PNG 4.096 Pixel je Seite; ein SVG 50.000 Elemente in 64 Ebenen |
| die Bilder eines Szenarios oder einer Flotte | 100, zusammen 4 MB |
| ein Spielstand | 1.024 MB |
| eine Befehlsdatei | 64 MB |
| Befehle aus einer Datei oder der Standardeingabe | 1.000.000 Zeilen |
| eine Zeile eines Szenarios oder ein Befehl | 4.000 Zeichen |
| Verschachtelung | 32 Ebenen |
| ein Hexplan | 250 x 250 |
| eine Seite des Tischs | 1 cm bis 40 ft; 41 ft 10 Zoll, wenn in Hexfeldern bemessen |
| jede Länge | 40 ft |
| ein Hexfeld | 5 mm bis 1 ft |
| das Tempo eines Schiffs auf Hexfeldern | 40 Hexfelder |
| Schiffe, Klassen | je 500 |
| Geschwader, Divisionen, Kommandeure | je 500 pro Seite |
| Siegbedingungen, ihre Zielpunkte, Beschriftungen | je 500 |
| Geländeteile, gesetzte und verstreute | 2.000 |
| ein Umriss | 3 bis 200 Ecken |
| `turns` | 1.000 |
| `extra_turns` | 100 |
| Würfel in einem Wurf | 20 |
| eine ID | 40 Zeichen für eine Seite, 50 für ein Schiff, 60 für ein Geschwader, eine Division oder einen Kommandeur und 500 für eine Klasse |</translation>
    </message>
    <message>
        <source>The numbers on this page are the usual ones, and most can be changed by a [house rule](../house-rules.md#activation). A scenario can also [add cards](../house-rules.md#cards) to `sector-cards`.</source>
        <translation>Die Zahlen auf dieser Seite sind die üblichen, und die meisten lassen sich mit einer [Hausregel](../house-rules.md#activation) ändern. Ein Szenario kann `sector-cards` auch [um Karten ergänzen](../house-rules.md#cards).</translation>
    </message>
    <message>
        <source>| kind | passable | blocks sight | gives cover to | hits a ship that enters on |
|---|---|---|---|---|
| `planet` | no | yes | | |
| `moon` | no | yes | a base standing on it | |
| `moonlet` | no | yes (**fixed**) | ships near it (**fixed**): within 2 in of its rim | |
| `asteroid` | yes | yes | a ship on it | 1 or 2 |
| `land` | no | yes | | |
| `mines` | yes | no | | 5 or 6 |
| `nebula` | yes | yes | a ship on it | |
| `debris` | yes | no | a ship on it | 1 |
| `shoal` | yes | no | | 1 or 2 |
| `fog` | yes | yes | a ship on it | |</source>
        <translation>| Art | passierbar | blockiert die Sicht | gibt Deckung für | trifft ein einfahrendes Schiff bei |
|---|---|---|---|---|
| Planet (`planet`) | nein | ja | | |
| Mond (`moon`) | nein | ja | einen Stützpunkt darauf | |
| Kleinmond (`moonlet`) | nein | ja (**fest**) | Schiffe in seiner Nähe (**fest**): bis 2 Zoll von seinem Rand | |
| Asteroiden (`asteroid`) | ja | ja | ein Schiff darin | 1 oder 2 |
| Land (`land`) | nein | ja | | |
| Minen (`mines`) | ja | nein | | 5 oder 6 |
| Gasnebel (`nebula`) | ja | ja | ein Schiff darin | |
| Trümmerfeld (`debris`) | ja | nein | ein Schiff darin | 1 |
| Untiefe (`shoal`) | ja | nein | | 1 oder 2 |
| Nebelbank (`fog`) | ja | ja | ein Schiff darin | |</translation>
    </message>
    <message>
        <source>A scenario can change these kinds, and [add its own](../house-rules.md#terrain).</source>
        <translation>Ein Szenario kann diese Arten ändern und [eigene hinzufügen](../house-rules.md#terrain).</translation>
    </message>
    <message>
        <source>A round piece covers every hex within its radius of its centre hex: one hex at radius 0, seven at radius 1. Any piece but a planet, a moon or a moonlet may instead be a polygon, which covers the hexes whose centres it contains. A planet&apos;s centre may be off the table, so that only its limb shows. A base is any ship with speed 0. The rule set says [what cover does](skirmish.md#combat).</source>
        <translation>Ein rundes Geländeteil bedeckt jedes Hexfeld innerhalb seines Radius um sein mittleres Hexfeld: eines bei Radius 0, sieben bei Radius 1. Jedes Teil außer Planeten, Monden und Kleinmonden darf stattdessen ein Vieleck sein; es bedeckt die Hexfelder, deren Mittelpunkte es enthält. Der Mittelpunkt eines Planeten darf außerhalb des Tischs liegen, sodass nur sein Rand zu sehen ist. Ein Stützpunkt ist jedes Schiff mit Tempo 0. Der Regelsatz sagt, [was Deckung bewirkt](skirmish.md#combat).</translation>
    </message>
    <message>
        <source># The campaign</source>
        <translation># Die Kampagne</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles, for one star system or one sea. Ships keep their damage from battle to battle, and a side whose **morale** reaches zero has lost. It works with every rule set. [Campaign files](../campaign-files.md) explains how to write your own.</source>
        <translation>Eine Kampagne ist ein kurzer Krieg aus fünf bis acht Gefechten, um ein Sternsystem oder ein Meer. Schiffe behalten ihren Schaden von Gefecht zu Gefecht, und eine Seite, deren **Moral** auf null sinkt, hat verloren. Das funktioniert mit jedem Regelsatz. [Kampagnendateien](../campaign-files.md) erklärt, wie du eigene schreibst.</translation>
    </message>
    <message>
        <source>## The start</source>
        <translation>## Der Beginn</translation>
    </message>
    <message>
        <source>Each side rolls a D6 and adds its morale, and ties are rolled again. The higher **controls** the theatre (**fixed**), and holds the place in the middle. The other **contests** it, and has the first initiative.</source>
        <translation>Jede Seite wirft einen W6 und addiert ihre Moral; bei Gleichstand wird neu gewürfelt. Die höhere **beherrscht** den Schauplatz (**fest**) und hält den Ort in der Mitte. Die andere **macht ihn streitig** und hat als Erste die Initiative.</translation>
    </message>
    <message>
        <source>## The theatre</source>
        <translation>## Der Kriegsschauplatz</translation>
    </message>
    <message>
        <source>The places are joined by routes. Each has its own terrain, which is the same whenever it is fought over. A side&apos;s home can be raided, but not taken.</source>
        <translation>Die Orte sind durch Routen verbunden. Jeder hat sein eigenes Gelände, das in jedem Gefecht dort dasselbe ist. Die Heimat einer Seite kann überfallen, aber nicht erobert werden.</translation>
    </message>
    <message>
        <source>| place | gives its holder |
|---|---|
| yard | the repair of one resting ship a round, for nothing: the one that would cost most |
| colony | supply |
| lookout | warning of battles there and one route away |</source>
        <translation>| Ort | bringt seinem Besitzer |
|---|---|
| Werft | je Runde die kostenlose Reparatur eines daheim gebliebenen Schiffs, und zwar die teuerste |
| Kolonie | Nachschub |
| Spähposten | Warnung vor Gefechten dort und eine Route weiter |</translation>
    </message>
    <message>
        <source>## Choosing an operation</source>
        <translation>## Eine Operation wählen</translation>
    </message>
    <message>
        <source>The side with the initiative picks one of three operations on offer. The loser of a round has the initiative in the next, and after a draw it changes hands. Only patrols are offered until a battle has been fought, and an invasion never follows an invasion.</source>
        <translation>Die Seite mit der Initiative wählt eine von drei angebotenen Operationen. Der Verlierer einer Runde hat in der nächsten die Initiative, und nach einem Unentschieden wechselt sie. Bis zum ersten Gefecht werden nur Patrouillen angeboten, und auf eine Invasion folgt nie eine Invasion.</translation>
    </message>
    <message>
        <source>| mission | the battle | a win gives |
|---|---|---|
| patrol | Do more harm than you suffer. | For two rounds you see the enemy&apos;s roster, and are warned everywhere. |
| raid | Destroy an installation, up to two routes away, and get away. | The place gives nothing, at once and for two more rounds. |
| convoy | The holder of the place takes three freighters across, and the enemy tries to stop them. Two decide it. | supply, to either side |
| invasion | The largest battle: have more ships round the middle of the table when the last turn ends. | The invader takes the place, and gains a point of morale. |</source>
        <translation>| Auftrag | das Gefecht | ein Sieg bringt |
|---|---|---|
| Patrouille | Teile mehr aus, als du einsteckst. | Zwei Runden lang siehst du die Schiffsliste des Gegners und bist überall gewarnt. |
| Überfall | Zerstöre eine Anlage, bis zu zwei Routen entfernt, und entkomme. | Der Ort bringt ab sofort und für zwei weitere Runden nichts. |
| Konvoi | Der Besitzer des Orts bringt drei Frachter hinüber, und der Gegner versucht, sie aufzuhalten. Zwei entscheiden. | Nachschub, für jede der beiden Seiten |
| Invasion | Das größte Gefecht: Habe am Ende der letzten Gefechtsrunde mehr Schiffe um die Tischmitte. | Der Angreifer erobert den Ort und gewinnt einen Punkt Moral. |</translation>
    </message>
    <message>
        <source>A convoy or an invasion that is not decided so goes to the side that lost fewer points, as a minor victory. A raid that runs out of time is a minor victory for the defender.</source>
        <translation>Wird ein Konvoi oder eine Invasion nicht so entschieden, erringt die Seite, die weniger Punkte verloren hat, einen knappen Sieg. Läuft bei einem Überfall die Zeit ab, ist das ein knapper Sieg für den Verteidiger.</translation>
    </message>
    <message>
        <source>## Choosing a task force</source>
        <translation>## Eine Kampfgruppe wählen</translation>
    </message>
    <message>
        <source>Both sides choose in secret, up to the mission&apos;s points. A ship costs her full points however damaged she is, and a ship that goes alone may cost any number. A side has at most eight units, counting freighters and installations. Leaders sail with their ships.</source>
        <translation>Beide Seiten wählen geheim, bis zur Punktzahl des Auftrags. Ein Schiff kostet seine vollen Punkte, wie beschädigt es auch ist, und eines, das allein fährt, darf beliebig viel kosten. Eine Seite hat höchstens acht Einheiten, Frachter und Anlagen mitgezählt. Kommandeure fahren mit ihren Schiffen.</translation>
    </message>
    <message>
        <source>**Only ships that stay at home are repaired.** So a ship that is damaged in one battle must miss the next to be whole again.</source>
        <translation>**Repariert werden nur Schiffe, die daheim bleiben.** Ein Schiff, das in einem Gefecht beschädigt wird, muss also das nächste auslassen, um wieder heil zu werden.</translation>
    </message>
    <message>
        <source>The defender may **decline** the battle instead. That is a minor defeat with no losses, and the attacker wins what was at stake.</source>
        <translation>Der Verteidiger darf das Gefecht stattdessen **ablehnen**. Das ist eine knappe Niederlage ohne Verluste, und der Angreifer gewinnt, was auf dem Spiel stand.</translation>
    </message>
    <message>
        <source>## The battle</source>
        <translation>## Das Gefecht</translation>
    </message>
    <message>
        <source>The fleets start at the west and east ends of the table. Under `drift` the long-range scan sets the battle up, with the holder of the place as controller (**fixed**).</source>
        <translation>Die Flotten beginnen am West- und am Ostende des Tischs. Unter `drift` bestimmt die Fernortung den Aufbau, und wer den Ort hält, ist dabei der Besitzer (**fest**).</translation>
    </message>
    <message>
        <source>Fight it on the screen, hand it to the computer, or print it and type in the result from your table. A result that could not have happened is refused, with the reason.</source>
        <translation>Schlage es am Bildschirm, überlasse es dem Computer oder drucke es aus und gib das Ergebnis von deinem Tisch ein. Ein unmögliches Ergebnis wird mit Begründung abgelehnt.</translation>
    </message>
    <message>
        <source>## Breaking off</source>
        <translation>## Das Gefecht abbrechen</translation>
    </message>
    <message>
        <source>A ship that withdraws over an edge comes home as she is. If the whole task force leaves so, the defeat is a minor one.</source>
        <translation>Ein Schiff, das sich über einen Rand zurückzieht, kehrt heim, wie es ist. Zieht die ganze Kampfgruppe so ab, ist die Niederlage knapp.</translation>
    </message>
    <message>
        <source>Then comes the **pursuit**. A ship with half her hits or more is crippled. Each crippled ship within range of an enemy&apos;s guns rolls a D6, and is lost on a 1; under sail she is taken. Raiders who have destroyed their target are pursued in the same way. On a real table, make these rolls before you type in the result.</source>
        <translation>Dann kommt die **Verfolgung**. Ein Schiff, das mindestens die Hälfte seiner Treffer erlitten hat, ist angeschlagen. Jedes angeschlagene Schiff in Reichweite feindlicher Geschütze wirft einen W6 und geht bei einer 1 verloren; unter Segeln wird es genommen. Angreifer, die bei einem Überfall ihr Ziel zerstört haben, werden ebenso verfolgt. An einem echten Tisch würfelst du das aus, bevor du das Ergebnis eingibst.</translation>
    </message>
    <message>
        <source>## Morale</source>
        <translation>## Moral</translation>
    </message>
    <message>
        <source>## What lasts</source>
        <translation>## Was bleibt</translation>
    </message>
    <message>
        <source>Hits and lost systems last until they are repaired, and lost ships and leaders are gone. Missiles and torpedoes are made good for nothing. A prize joins her captor&apos;s roster as a green ship, with her damage. A ship that has struck or been taken, and is still on the table at the end, goes to the winner.</source>
        <translation>Treffer und ausgefallene Systeme bleiben bis zur Reparatur, und verlorene Schiffe und Kommandeure sind fort. Raketen und Torpedos werden kostenlos ersetzt. Eine Prise kommt mit ihrem Schaden als Neuling auf die Schiffsliste des Eroberers. Ein Schiff, das die Flagge gestrichen hat oder genommen wurde und am Ende noch auf dem Tisch steht, fällt an den Sieger.</translation>
    </message>
    <message>
        <source>A ship that comes home earns 1 experience, or 2 if she made a kill. At 3 she is **seasoned**, and at 6 a **veteran**. Each rank improves her Quality or her crew by 1, or else lets her roll one miss again in every attack.</source>
        <translation>Ein Schiff, das heimkehrt, erhält 1 Erfahrung, mit einem Abschuss 2. Bei 3 ist es **erprobt**, bei 6 ein **Veteran**. Jede Stufe verbessert seine Qualität oder seine Mannschaft um 1 oder lässt es sonst in jedem Angriff einen Fehlwurf wiederholen.</translation>
    </message>
    <message>
        <source>You know an enemy ship only as you last saw her.</source>
        <translation>Ein gegnerisches Schiff kennst du nur so, wie du es zuletzt gesehen hast.</translation>
    </message>
    <message>
        <source>## The refit</source>
        <translation>## Die Instandsetzung</translation>
    </message>
    <message>
        <source>Supply is counted in points, and what is not spent is kept. It comes as a share of the points of an invasion:</source>
        <translation>Nachschub wird in Punkten gezählt, und was nicht ausgegeben wird, bleibt erhalten. Er bemisst sich als Anteil an den Punkten einer Invasion:</translation>
    </message>
    <message>
        <source>A repair makes a resting ship whole. It costs half her points times the share of her that is damaged, rounded up. A new green ship costs her points, and a side may build two a round.</source>
        <translation>Eine Reparatur stellt ein daheim gebliebenes Schiff ganz wieder her. Sie kostet die Hälfte seiner Punkte mal den beschädigten Anteil, aufgerundet. Ein Neubau ist ein Neuling und kostet seine Punkte; eine Seite darf zwei je Runde bauen.</translation>
    </message>
    <message>
        <source>A side loses when its morale reaches zero (**fixed**), or when it has no ship left after a refit. If that happens to both, the war is drawn. After nine rounds the higher morale wins, and then the side with more places.</source>
        <translation>Eine Seite verliert, wenn ihre Moral auf null sinkt (**fest**) oder sie nach einer Instandsetzung kein Schiff mehr hat. Trifft das beide, endet der Krieg unentschieden. Nach neun Runden gewinnt die höhere Moral, bei Gleichstand die Seite mit mehr Orten.</translation>
    </message>
    <message>
        <source>Each has a destroyer, a cruiser and a capital ship: `terran-destroyer`, `terran-cruiser`, `terran-capital`, and so on. Any fleet may have a `station`, at 85 points, which has sensors and does not move. The [fleet builder](../fleets.md) shows every card.</source>
        <translation>Jede hat einen Zerstörer, einen Kreuzer und ein Großschiff: `terran-destroyer`, `terran-cruiser`, `terran-capital` und so weiter. Jede Flotte darf für 85 Punkte eine `station` haben, die Sensoren hat und sich nicht bewegt. Der [Flottenbau](../fleets.md) zeigt alle Schiffskarten.</translation>
    </message>
    <message>
        <source>| id | battle |
|---|---|
| `first-burn` | One cruiser a side, to learn drift. |
| `contested-system` | The long-range scan, with fleets of 300 points. |
| `lantern-station` | Carnivorans assault an Aquarian station. |
| `low-orbit` | Terrans and Entomalians round a planet, with `gravity`. |
| `random-drift` | Two factions meet with four to seven ships each, at about equal points. The seed decides the mission, the fleets and the terrain. |</source>
        <translation>| ID | Gefecht |
|---|---|
| `first-burn` | Ein Kreuzer je Seite, um die Drift zu lernen. |
| `contested-system` | Die Fernortung, mit Flotten von 300 Punkten. |
| `lantern-station` | Carnivoraner stürmen eine aquarische Station. |
| `low-orbit` | Terraner und Entomalier an einem Planeten, mit `gravity`. |
| `random-drift` | Zwei Fraktionen begegnen sich mit je vier bis sieben Schiffen und etwa gleichen Punkten. Der Startwert bestimmt Auftrag, Flotten und Gelände. |</translation>
    </message>
    <message>
        <source>| class | move | turn | weapons | sunk by | points |
|---|---|---|---|---|---|
| `ironclad` | 10 cm | 90 degrees | a fore and an aft turret, 30 cm | two hits | 10 |
| `torpedo-boat` | 15 cm | any | one torpedo, 5 cm | one hit | 3 |</source>
        <translation>| Klasse | Bewegung | Drehung | Waffen | sinkt nach | Punkte |
|---|---|---|---|---|---|
| Panzerschiff (`ironclad`) | 10 cm | 90 Grad | ein Bug- und ein Heckturm, 30 cm | zwei Treffern | 10 |
| Torpedoboot (`torpedo-boat`) | 15 cm | beliebig | ein Torpedo, 5 cm | einem Treffer | 3 |</translation>
    </message>
    <message>
        <source>Bases are 2.5 cm across. These two classes make the plain game. [Others](#ships-that-differ) add armour, heavy guns, broadsides and rams.</source>
        <translation>Bases haben 2,5 cm Durchmesser. Diese beiden Klassen bilden das Grundspiel. [Weitere](#ships-that-differ) bringen Panzerung, schwere Geschütze, Breitseiten und Rammsporne.</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `move 4 right 90 6` | steers the squadron, turning in succession |
| `move right 90 10 together` | turns every ship at once |
| `fire` | fires every turret at its proposed target |
| `fire ENEMY` | the same, but turrets that bear on that ship fire at it |
| `target SHIP ENEMY [ARC]` | before `fire`, chooses for one ship, or for her `fore` or `aft` turrets or her `port` or `starboard` broadside; costs no action |
| `aim [SHIP]` | spends a spare action on one more die for one ship |
| `detach SHIP` | takes a ship out of the line; costs no action |
| `withdraw [EDGE]` | takes the unit off the table, if its leading ship could cross the edge |
| `done` | lies still, or holds fire |</source>
        <translation>| Befehl | Wirkung |
|---|---|
| `move 4 right 90 6` | steuert das Geschwader; die Schiffe drehen nacheinander |
| `move right 90 10 together` | dreht alle Schiffe zugleich |
| `fire` | feuert jeden Turm auf sein vorgeschlagenes Ziel ab |
| `fire ENEMY` | ebenso, aber Türme, die dieses Schiff erfassen können, feuern darauf |
| `target SHIP ENEMY [ARC]` | wählt vor `fire` das Ziel eines Schiffs, seiner Türme (`fore` oder `aft`) oder einer Breitseite (`port` oder `starboard`); kostet keine Aktion |
| `aim [SHIP]` | verbraucht eine übrige Aktion für einen Würfel mehr für ein Schiff |
| `detach SHIP` | lässt ein Schiff aus der Linie ausscheren; kostet keine Aktion |
| `withdraw [EDGE]` | nimmt die Einheit vom Tisch, wenn ihr Spitzenschiff den Rand überqueren könnte |
| `done` | bleibt liegen oder verzichtet aufs Feuern |</translation>
    </message>
    <message>
        <source>The proposed target is the enemy that those guns could sink soonest, and of those the closest. A ship&apos;s extra dice, from a [leader](leaders.md), an `aim` or a card, go with the first of its turrets to fire.</source>
        <translation>Vorgeschlagen wird der Gegner, den diese Geschütze am schnellsten versenken könnten, und unter diesen der nächstgelegene. Zusätzliche Würfel eines Schiffs durch einen [Kommandeur](leaders.md), `aim` oder eine Karte erhält der erste seiner Türme, der feuert.</translation>
    </message>
    <message>
        <source>Guns roll one die fewer, down to one, at a ship in fog or in cover of the scenario&apos;s own making.</source>
        <translation>Gegen ein Schiff in einer Nebelbank oder in der Deckung einer szenarioeigenen Geländeart werfen Geschütze einen Würfel weniger, aber mindestens einen.</translation>
    </message>
    <message>
        <source>## Ships that differ</source>
        <translation>## Besondere Schiffe</translation>
    </message>
    <message>
        <source>A class may have any of these, besides `range` and [the common statistics](../scenarios.md#classes). The plain `ironclad` has only its two turrets.</source>
        <translation>Eine Klasse darf neben `range` und [den allgemeinen Werten](../scenarios.md#classes) jeden der folgenden haben. Das einfache `ironclad` hat nur seine beiden Türme.</translation>
    </message>
    <message>
        <source>| key | value | gives |
|---|---|---|
| `turrets` | 0 to 6 | a die each. Half stand at each end, and an odd one forward. Those at one end share a target. |
| `broadside` | 0 to 8 | so many dice on each beam, and none ahead or astern |
| `quick_firers` | 0 to 4 | so many more dice in each arc, but only within half range, and at a ship whose armour counts for nothing there |
| `gun_weight` | 0 to 4 | so much off the roll that all her guns need |
| `armour` | 0 to 4 | so much added to the roll that guns need against her |
| `ram` | true or false | an attack on a ship just ahead |
| `proportional_loss` | true or false | turrets that are lost in proportion to damage, instead of one for each hit |
| `torpedo` | true or false | one torpedo, if she has no guns |</source>
        <translation>| Schlüssel | Wert | bringt |
|---|---|---|
| `turrets` | 0 bis 6 | je einen Würfel. Die Türme stehen je zur Hälfte an Bug und Heck, ein überzähliger am Bug. Die eines Endes teilen sich ein Ziel. |
| `broadside` | 0 bis 8 | so viele Würfel nach jeder Seite, keine voraus oder achteraus |
| `quick_firers` | 0 bis 4 | Schnellfeuergeschütze: so viele Würfel mehr in jedem Feuerbereich, aber nur bis zur halben Reichweite und gegen ein Schiff, dessen Panzerung dort nicht zählt |
| `gun_weight` | 0 bis 4 | Kaliber: senkt den nötigen Wurf aller seiner Geschütze um so viel |
| `armour` | 0 bis 4 | Panzerung: erhöht den nötigen Wurf von Geschützen gegen das Schiff um so viel |
| `ram` | true oder false | Rammsporn: einen Angriff auf ein Schiff dicht voraus |
| `proportional_loss` | true oder false | Türme, die im Verhältnis zum Schaden ausfallen statt einer je Treffer |
| `torpedo` | true oder false | einen Torpedo, wenn es keine Geschütze hat |</translation>
    </message>
    <message>
        <source>**Armour counts 1 less within half the firer&apos;s range, and 2 less within 5 cm,** down to nothing. Start from 6, add what the armour counts for, and take off the weight of gun. A 1 always misses. If the result is over 6, halve the ship&apos;s dice at that target for each point over, rounding down, and the rest hit on a 6. Extra dice are added afterwards, if any gun is left.</source>
        <translation>**Panzerung zählt bis zur halben Reichweite des Schützen 1 weniger und bis 5 cm sogar 2 weniger,** mindestens aber null. Geh von 6 aus, addiere, was die Panzerung zählt, und ziehe das Kaliber ab. Eine 1 verfehlt immer. Liegt das Ergebnis über 6, halbiere für jeden Punkt darüber die Würfel des Schiffs gegen dieses Ziel, abgerundet; die übrigen treffen bei einer 6. Zusatzwürfel kommen danach hinzu, sofern noch ein Geschütz übrig ist.</translation>
    </message>
    <message>
        <source>So a plain ironclad cannot hurt armour 2 at long range. Within 15 cm she rolls one die, and within 5 cm both. On the board a ship&apos;s arcs are banded with the rolls that she needs against the nearest enemy.</source>
        <translation>Ein einfaches Panzerschiff kann Panzerung 2 auf große Entfernung also nichts anhaben. Bis 15 cm wirft es einen Würfel, bis 5 cm beide. Auf dem Spielplan sind die Feuerbereiche eines Schiffs in Bänder mit den Würfen geteilt, die es gegen den nächsten Gegner braucht.</translation>
    </message>
    <message>
        <source>**A ram** attacks in place of the fore guns when the target is within 5 cm in her fore arc, and she is on the target&apos;s beam. It rolls one die, and does three hits on 4+ whatever the armour. It can be used again.</source>
        <translation>**Ein Rammsporn** greift anstelle der Buggeschütze an, wenn das Ziel höchstens 5 cm entfernt im Bugbereich liegt und das Schiff querab des Ziels steht. Er wirft einen Würfel und erzielt bei 4+ drei Treffer, ungeachtet der Panzerung. Er lässt sich erneut einsetzen.</translation>
    </message>
    <message>
        <source>**Losses in proportion** always apply to broadsides and quick-firers. What is left rounds up, so a broadside of 5 on a ship that has taken two of her four hits rolls three dice.</source>
        <translation>**Anteilige Verluste** gelten immer für Breitseiten und Schnellfeuergeschütze. Der Rest wird aufgerundet: Eine Breitseite von 5 wirft also drei Würfel, wenn das Schiff zwei seiner vier Treffer erlitten hat.</translation>
    </message>
    <message>
        <source>All of these lose their turrets in proportion.</source>
        <translation>Bei all diesen fallen die Türme anteilig aus.</translation>
    </message>
    <message>
        <source>A side that sinks the whole enemy fleet wins. If a side withdraws all its ships, or night falls at the turn limit, the side that has sunk more wins, and failing that the one that has damaged more. But a side that has withdrawn all its ships has broken off: it leaves the enemy the sea, and at best draws. Ships sunk are counted by their points. A scenario&apos;s own victory conditions replace this.</source>
        <translation>Wer die ganze feindliche Flotte versenkt, gewinnt. Zieht eine Seite alle ihre Schiffe zurück oder bricht mit dem Rundenlimit die Nacht herein, gewinnt die Seite, die mehr versenkt hat, und andernfalls die, die mehr beschädigt hat. Wer aber alle Schiffe zurückgezogen hat, hat das Gefecht abgebrochen, überlässt dem Feind die See und erreicht bestenfalls ein Unentschieden. Versenkte Schiffe zählen nach ihren Punkten. Eigene Siegbedingungen eines Szenarios ersetzen diese Wertung.</translation>
    </message>
    <message>
        <source>| option | effect |
|---|---|
| `hits_to_sink = 3` | A ship with no turrets stays afloat until a third hit. Any other class with guns takes one hit more as well. |
| `hits_to_sink = 4` | The same, and the first hit does no damage. |
| `magazine` | Roll a D6 for each hit by an enemy: a 6 blows the ship up. |
| `effect_roll` | Roll a D6 for each shell that hits: 1-2 no effect, 3-5 one hit, 6 two hits. |
| `rudder_hits` | With `effect_roll`, a 2 jams the rudder. The enemy makes that ship&apos;s next move, openly, at the start of the next turn; until that turn ends its owner can only fire with it. |
| `damage_control` | A ship with no turrets rolls a D6 at the start of each turn: a 6 restores the fore turret, though not the hit. It has no effect unless `hits_to_sink` is 3 or 4. |
| `opposite_numbers` | A turret that can fire at its ship&apos;s opposite number must. That is the ship in the same place in the enemy line nearest to its own leading ship. |</source>
        <translation>| Option | Wirkung |
|---|---|
| `hits_to_sink = 3` | Ein Schiff ohne Türme schwimmt bis zum dritten Treffer. Auch jede andere Klasse mit Geschützen verträgt einen Treffer mehr. |
| `hits_to_sink = 4` | Ebenso, und der erste Treffer richtet keinen Schaden an. |
| `magazine` | Wirf für jeden Treffer durch einen Gegner einen W6: Bei einer 6 fliegt das Schiff in die Luft. |
| `effect_roll` | Wirf für jede treffende Granate einen W6: 1–2 keine Wirkung, 3–5 ein Treffer, 6 zwei Treffer. |
| `rudder_hits` | Mit `effect_roll` klemmt bei einer 2 das Ruder. Der Gegner führt die nächste Bewegung dieses Schiffs aus, offen und zu Beginn der nächsten Runde; bis zu deren Ende kann sein Besitzer nur damit feuern. |
| `damage_control` | Ein Schiff ohne Türme wirft zu Beginn jeder Runde einen W6: Eine 6 setzt den Bugturm instand, der Treffer aber bleibt. Wirkt nur, wenn `hits_to_sink` 3 oder 4 ist. |
| `opposite_numbers` | Ein Turm, der auf das Gegenüber seines Schiffs feuern kann, muss es tun. Das ist das Schiff am selben Platz in der feindlichen Linie, die dem eigenen Spitzenschiff am nächsten ist. |</translation>
    </message>
    <message>
        <source>The numbers are options too.</source>
        <translation>Auch die Zahlen sind Optionen.</translation>
    </message>
    <message>
        <source>| option | what it sets | range | default |
|---|---|---|---|
| `hit_on` | the roll that guns need | 2 to 6 | 6 |
| `torpedo_hit_on`, `ram_hit_on` | the roll that a torpedo and a ram need | 2 to 6 | 5, 4 |
| `torpedo_hits`, `ram_hits` | the hits that they do | 1 to 6 | 2, 3 |
| `point_blank` | the reach of a ram, and the range at which armour counts 2 less | a length | 5 cm |
| `magazine_on`, `repair_on` | the rolls for `magazine` and `damage_control` | 2 to 6 | 6, 6 |</source>
        <translation>| Option | legt fest | Bereich | Standard |
|---|---|---|---|
| `hit_on` | den nötigen Wurf für Geschütze | 2 bis 6 | 6 |
| `torpedo_hit_on`, `ram_hit_on` | den nötigen Wurf für Torpedo und Rammsporn | 2 bis 6 | 5, 4 |
| `torpedo_hits`, `ram_hits` | die Treffer, die sie erzielen | 1 bis 6 | 2, 3 |
| `point_blank` | die Reichweite eines Rammsporns und die Entfernung, bis zu der Panzerung 2 weniger zählt | eine Länge | 5 cm |
| `magazine_on`, `repair_on` | die Würfe für `magazine` und `damage_control` | 2 bis 6 | 6, 6 |</translation>
    </message>
    <message>
        <source>| id | battle |
|---|---|
| `straits-of-dyre` | Four ships come out of a narrow strait, and three cross their T. The commanders add no dice. |
| `stickyoutland` | Twelve a side, in three squadrons each. |
| `gannet-sound` | Four ironclads force a mined sound held by three guardships and three torpedo boats. |
| `hampton-roads` | 1862. Virginia must sink three wooden ships before the tide falls, and Monitor is on her way. |
| `lissa` | 1866. Austrian rams charge an Italian line that has the better guns. |
| `yalu` | 1894. Fast Japanese cruisers with quick-firers meet two Chinese battleships and their weak wings. |
| `random-ironclad` | Four to seven ships a side, at about equal points. The seed decides the mission, the fleets and the terrain. |</source>
        <translation>| ID | Gefecht |
|---|---|
| `straits-of-dyre` | Vier Schiffe kommen aus einer schmalen Meerenge, und drei kreuzen ihr T. Die Kommandeure geben keine Würfel. |
| `stickyoutland` | Zwölf je Seite, in jeweils drei Geschwadern. |
| `gannet-sound` | Vier Panzerschiffe erzwingen die Durchfahrt durch einen verminten Sund, den drei Wachschiffe und drei Torpedoboote halten. |
| `hampton-roads` | 1862. Die Virginia muss drei Holzschiffe versenken, bevor die Ebbe kommt, und die Monitor ist unterwegs. |
| `lissa` | 1866. Österreichische Rammschiffe stürmen auf eine italienische Linie mit den besseren Geschützen zu. |
| `yalu` | 1894. Schnelle japanische Kreuzer mit Schnellfeuergeschützen treffen auf zwei chinesische Schlachtschiffe und ihre schwachen Flügel. |
| `random-ironclad` | Vier bis sieben Schiffe je Seite, mit etwa gleichen Punkten. Der Startwert bestimmt Auftrag, Flotten und Gelände. |</translation>
    </message>
    <message>
        <source>### Sources</source>
        <translation>### Quellen</translation>
    </message>
    <message>
        <source>The ships and their places come from these accounts. Every game statistic is this game&apos;s own, set so that either side can win, and the maps are sketches.</source>
        <translation>Die Schiffe und ihre Positionen stammen aus diesen Darstellungen. Alle Spielwerte sind eigene und so gewählt, dass jede Seite gewinnen kann; die Pläne sind Skizzen.</translation>
    </message>
    <message>
        <source>| battle | from | left out or not confirmed |
|---|---|---|
| Hampton Roads | michaelrigg.com, *The Battle of Hampton Roads*; civilwar-va.com, *Showdown at Hampton Roads* | The two days are fought as one. St. Lawrence, Teaser and the shore batteries are left out. Only the guns of Congress (50) and Cumberland (24) were confirmed. |
| Lissa | J. R. Hale, *Famous Sea Fights*; D. A. Norris, *Ironclad Clash at Lissa*; Wikipedia, *Italian ironclad Re d&apos;Italia* | The Austrians have their seven ironclads and Kaiser, and the Italians eight of twelve. The make-up of the Italian divisions was not confirmed, nor the guns of any ship but Re d&apos;Italia, Ancona, Affondatore and Kaiser. |
| The Yalu | J. R. Hale, *Famous Sea Fights*; *A History of Sea Power*; the table of both fleets in the *Encyclopædia Britannica* of 1902 | Japan has her eight modern cruisers, and China eight of the ten in her line. The accounts differ on the order of the Chinese wings. |</source>
        <translation>| Gefecht | nach | ausgelassen oder unbestätigt |
|---|---|---|
| Hampton Roads | michaelrigg.com, *The Battle of Hampton Roads*; civilwar-va.com, *Showdown at Hampton Roads* | Die beiden Tage werden als einer gespielt. St. Lawrence, Teaser und die Küstenbatterien fehlen. Bestätigt sind nur die Geschütze von Congress (50) und Cumberland (24). |
| Lissa | J. R. Hale, *Famous Sea Fights*; D. A. Norris, *Ironclad Clash at Lissa*; Wikipedia, *Italian ironclad Re d&apos;Italia* | Die Österreicher haben ihre sieben Panzerschiffe und die Kaiser, die Italiener acht von zwölf. Unbestätigt sind die Zusammensetzung der italienischen Divisionen und die Geschütze aller Schiffe außer Re d&apos;Italia, Ancona, Affondatore und Kaiser. |
| Am Yalu | J. R. Hale, *Famous Sea Fights*; *A History of Sea Power*; die Tabelle beider Flotten in der *Encyclopædia Britannica* von 1902 | Japan hat seine acht modernen Kreuzer, China acht der zehn Schiffe seiner Linie. Zur Reihenfolge auf den chinesischen Flügeln widersprechen sich die Darstellungen. |</translation>
    </message>
    <message>
        <source>Unless `leader_tests` is on, temperament affects only the computer players. A ship follows that of its most junior leader: under a cautious one it keeps the range long, under an aggressive one it closes, and `captain` also weighs danger more or less heavily.</source>
        <translation>Ohne `leader_tests` betrifft das Temperament nur die Computerspieler. Ein Schiff folgt dem seines rangniedrigsten Kommandeurs: Unter einem vorsichtigen hält es Abstand, unter einem aggressiven geht es heran, und `captain` gewichtet außerdem Gefahren stärker oder schwächer.</translation>
    </message>
    <message>
        <source>| option | effect |
|---|---|
| `leader_dice` | The attack dice that a leader adds: 0 to 5, and usually 1. |
| `leader_lost_on` | The lowest roll that loses him when his ship is hit: usually 6. |
| `replace_leaders` | With `false`, nobody takes a lost leader&apos;s place. Under `motivation` and `command-points`, a fleet with no leader left gets no orders. |
| `leader_transfer` | Once a turn, when his ship is free to act or has an order, a leader may first change to a neighbouring ship of his side: `transfer FROM TO`. Both sides see it. |
| `leader_tests` | Subordinates [test to follow orders](#subordinates). |
| `leaderless_defeat` | A side that has lost its fleet leader, even if he was replaced, is beaten as soon as it has lost more points than the enemy. |
| `stand_firm` | A ship in cover, or of Quality 3 or better, ignores the first push against it each turn. Her leader may cancel a second. |
| `leader_points` | Losing a division or fleet leader costs as many points as the ship he was aboard. |
| `push_back` | A ship hit by a shot whose dice show a 6 is pushed one hex (2 in) straight away from the firer, or three if its Quality is 5 or worse. It takes a hit for each hex that a ship, impassable terrain or the table&apos;s edge denies it. It makes no danger rolls on the way. Bases are not pushed. |</source>
        <translation>| Option | Wirkung |
|---|---|
| `leader_dice` | Die Angriffswürfel, die ein Kommandeur gibt: 0 bis 5, üblich ist 1. |
| `leader_lost_on` | Der niedrigste Wurf, bei dem er ausfällt, wenn sein Schiff getroffen wird: üblich ist 6. |
| `replace_leaders` | Mit `false` tritt niemand an die Stelle eines ausgefallenen Kommandeurs. Unter `motivation` und `command-points` erhält eine Flotte ohne Kommandeur keine Befehle mehr. |
| `leader_transfer` | Einmal je Runde darf ein Kommandeur, wenn sein Schiff handeln darf oder einen Befehl hat, zuvor auf ein benachbartes Schiff seiner Seite umsteigen: `transfer FROM TO`. Beide Seiten sehen es. |
| `leader_tests` | Unterführer [legen Gehorsamsproben ab](#subordinates). |
| `leaderless_defeat` | Eine Seite, die ihren Flottenchef verloren hat, ist geschlagen, sobald sie mehr Punkte verloren hat als der Gegner, auch wenn er ersetzt wurde. |
| `stand_firm` | Ein Schiff in Deckung oder mit Qualität 3 oder besser ignoriert jede Runde das erste Zurückdrängen. Sein Kommandeur kann ein zweites verhindern. |
| `leader_points` | Der Verlust eines Divisions- oder Flottenchefs kostet so viele Punkte wie das Schiff, auf dem er war. |
| `push_back` | Ein Schiff, das von einem Schuss getroffen wird, dessen Würfel eine 6 zeigen, wird ein Hexfeld (2 Zoll) gerade vom Schützen weggedrängt, bei Qualität 5 oder schlechter drei. Für jedes Hexfeld, das ihm ein Schiff, unpassierbares Gelände oder der Tischrand verwehrt, erleidet es einen Treffer. Unterwegs würfelt es nicht für Gefahren. Stützpunkte werden nicht zurückgedrängt. |</translation>
    </message>
    <message>
        <source>## Subordinates</source>
        <translation>## Unterführer</translation>
    </message>
    <message>
        <source>Under `leader_tests`, each leader who serves under another rolls a D6 as the turn begins. An average one needs `obeys_on`, which is usually 3; a good one needs one less, and a poor one needs one more. A 1 always fails, and a 6 always passes. If he fails, the ships whose most junior leader he is act by his temperament for that turn.</source>
        <translation>Mit `leader_tests` wirft jeder Kommandeur, der einem anderen untersteht, zu Beginn der Runde einen W6. Ein mittlerer braucht `obeys_on`, üblicherweise 3; ein guter eins weniger, ein schwacher eins mehr. Eine 1 misslingt immer, eine 6 gelingt immer. Scheitert er, handeln die Schiffe, deren rangniedrigster Kommandeur er ist, in dieser Runde nach seinem Temperament.</translation>
    </message>
    <message>
        <source>| temperament | his ships |
|---|---|
| `cautious` | hang back: they may fire, but not move |
| `steady` | wait for clearer orders: they may move, and do nothing else |
| `aggressive` | press on: each that acts must move |</source>
        <translation>| Temperament | seine Schiffe |
|---|---|
| vorsichtig (`cautious`) | halten sich zurück: Sie dürfen feuern, sich aber nicht bewegen |
| besonnen (`steady`) | warten auf klarere Befehle: Sie dürfen sich bewegen und sonst nichts tun |
| aggressiv (`aggressive`) | preschen vor: Jedes, das handelt, muss sich bewegen |</translation>
    </message>
    <message>
        <source>| page | covers |
|---|---|
| [The board](board.md) | hexes and the open table, arcs, sight, terrain and edges |
| [Activation](activation.md) | twelve ways to decide who acts next |
| [Leaders and formations](leaders.md) | squadrons, divisions, chain orders and push-back |
| [Skirmish](skirmish.md) | space battles: classes, actions, combat and missiles |
| [Ironclads](ironclad.md) | steam squadrons: lines, turrets and torpedoes |
| [Drift fleets](drift.md) | momentum, shields, missiles and fighters, gravity, five factions |
| [The long-range scan](scan.md) | a sensor duel that sets a battle up |
| [Under sail](sail.md) | wind, broadsides, boarding and prizes |
| [The campaign](campaign.md) | a short war: operations, task forces, morale, damage and refits |
| [Scenario files](../scenarios.md) | deployment, reinforcements and victory, and how to write a battle |</source>
        <translation>| Seite | Inhalt |
|---|---|
| [Der Spielplan](board.md) | Hexfelder und freier Tisch, Feuerbereiche, Sicht, Gelände und Ränder |
| [Aktivierung](activation.md) | zwölf Arten zu bestimmen, wer als Nächstes handelt |
| [Kommandeure und Verbände](leaders.md) | Geschwader, Divisionen, Kettenbefehle und Zurückdrängen |
| [Scharmützel](skirmish.md) | Raumgefechte: Klassen, Aktionen, Kampf und Raketen |
| [Panzerschiffe](ironclad.md) | Dampfgeschwader: Linien, Türme und Torpedos |
| [Driftflotten](drift.md) | Trägheit, Schilde, Raketen und Jäger, Schwerkraft, fünf Fraktionen |
| [Die Fernortung](scan.md) | ein Sensorduell, das den Aufbau eines Gefechts bestimmt |
| [Unter Segeln](sail.md) | Wind, Breitseiten, Entern und Prisen |
| [Die Kampagne](campaign.md) | ein kurzer Krieg: Operationen, Kampfgruppen, Moral, Schäden und Instandsetzung |
| [Szenariodateien](../scenarios.md) | Aufstellung, Verstärkung und Sieg, und wie man ein Gefecht schreibt |</translation>
    </message>
    <message>
        <source>[Playing a campaign](../campaign.md) explains the screens of a whole war.</source>
        <translation>[Eine Kampagne spielen](../campaign.md) erklärt die Bildschirme eines ganzen Krieges.</translation>
    </message>
    <message>
        <source>A rule marked **fixed** will not change between releases: either the tabletop game it comes from depends on it, or players have been promised it. Every other number is Hexfleet&apos;s own, and may be retuned to make better battles. Your scenarios can still have [house rules](../house-rules.md) and classes of their own, and a save keeps the classes it was started with.</source>
        <translation>Eine als **fest** markierte Regel ändert sich von Version zu Version nicht: Entweder hängt das Tabletop-Spiel, aus dem sie stammt, von ihr ab, oder sie wurde den Spielern zugesagt. Jede andere Zahl stammt von Hexfleet selbst und kann für bessere Gefechte nachjustiert werden. Deine Szenarien können dennoch [Hausregeln](../house-rules.md) und eigene Klassen haben, und ein Spielstand behält die Klassen, mit denen er begonnen wurde.</translation>
    </message>
    <message>
        <source>`rules = &quot;sail&quot;` is a game of actions under canvas, measured in centimetres; on hexes, a hex is 3 cm and every length [rounds to whole hexes](board.md). Its usual [activation system](activation.md) is `phase-cards`. The ships of *Sophie and the Algerine* and *Rainbow and Avon*, and those two scenarios, are **fixed**.</source>
        <translation>`rules = &quot;sail&quot;` ist ein Spiel um Gefechte unter Segeln, gemessen in Zentimetern; ein Hexfeld misst 3 cm, und auf Hexfeldern wird jede Länge [auf ganze Felder gerundet](board.md). Das übliche [Aktivierungssystem](activation.md) ist `phase-cards`. Die Schiffe aus *Sophie und der Algerier* und *Rainbow und Avon* sowie diese beiden Szenarien sind **fest**.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `hull`, `broadside` | 1 to 20, and 0 to 16 factors | 4, 0 |
| `guns` | `a` to `e`, or `carronades` | `e` |
| `rate` | `unrated`, or `sixth` up to `first` | `unrated` |
| `standing` | in her rate: `inferior`, `common` or `superior` | `common` |
| `crew` | `poor`, `experienced` or `veteran` | `experienced` |
| `parties`, `bow_chasers`, `stern_chasers` | 0 to 6 | 0 |
| `light_chasers` | whether its chasers score only criticals | false |
| `masts`, `rig` | 0 to 4; `square` or `lateen` | 2, `square` |
| `oars` | 0 to 12 factors | 0 |
| `merchant` | whether it is slow, has no full sail and tests at any hit | false |
| `never_strikes` | whether she must be sunk or boarded | false |</source>
        <translation>| Schlüssel | Wert | Standard |
|---|---|---|
| `hull`, `broadside` | 1 bis 20 bzw. 0 bis 16 Punkte | 4, 0 |
| `guns` | `a` bis `e` oder `carronades` | `e` |
| `rate` | `unrated` oder `sixth` bis `first` | `unrated` |
| `standing` | die Größe im Rang: `inferior`, `common` oder `superior` | `common` |
| `crew` | `poor`, `experienced` oder `veteran` | `experienced` |
| `parties`, `bow_chasers`, `stern_chasers` | 0 bis 6 | 0 |
| `light_chasers` | ob die Jagdgeschütze nur kritische Treffer erzielen | false |
| `masts`, `rig` | 0 bis 4; `square` oder `lateen` | 2, `square` |
| `oars` | 0 bis 12 Punkte | 0 |
| `merchant` | ob es langsam ist, kein Vollzeug hat und bei jedem Treffer eine Probe ablegt | false |
| `never_strikes` | ob es versenkt oder geentert werden muss | false |</translation>
    </message>
    <message>
        <source>A superior ship stands half a step above her rate, and an inferior one half a step below. Round the difference in the firer&apos;s favour. So a superior third rate gains a die against a common one, which loses none in reply.</source>
        <translation>Ein großes Schiff steht eine halbe Stufe über seinem Rang, ein kleines eine halbe darunter. Runde den Unterschied zugunsten des Schützen. Ein großes Schiff 3. Ranges gewinnt also einen Würfel gegen ein normales, das im Gegenzug keinen verliert.</translation>
    </message>
    <message>
        <source>**The weather gauge.** A broadside fired into the wind is smothered in its own smoke. If the target bears within 75 degrees of the wind&apos;s eye, halve its dice, rounding up. This does not apply to chasers, or in a calm. After any halving, guns roll one die fewer, down to one, at a ship in fog or in cover of the scenario&apos;s own making.</source>
        <translation>**Der Luvvorteil.** Eine Breitseite gegen den Wind erstickt im eigenen Pulverdampf. Liegt das Ziel höchstens 75 Grad neben der Richtung, aus der der Wind kommt, halbiere ihre Würfel, aufgerundet. Das gilt nicht für Jagdgeschütze und nicht in einer Flaute. Nach allem Halbieren werfen Geschütze gegen ein Schiff in einer Nebelbank oder in der Deckung einer szenarioeigenen Geländeart einen Würfel weniger, aber mindestens einen.</translation>
    </message>
    <message>
        <source>**Reloading.** The guns of an arc that fire in a turn&apos;s first action phase cannot fire in its second. So it may pay to hold a broadside for a better shot, or to turn and use both. Under other activation systems guns are always ready.</source>
        <translation>**Nachladen.** Die Geschütze eines Feuerbereichs, die in der ersten Aktionsphase einer Runde feuern, können es in der zweiten nicht. Es kann sich also lohnen, eine Breitseite für einen besseren Schuss aufzusparen oder zu drehen und beide einzusetzen. Unter anderen Aktivierungssystemen sind die Geschütze immer bereit.</translation>
    </message>
    <message>
        <source>A ship that a shot leaves at half hull or less takes a crew test. So does a merchant or a prize at any hit. She adds 1 to the roll for each die that the firer lost by her lower rate, but a 1 always fails. If she fails, she **strikes**: she stays where she is, takes no orders and cannot be fired on. She counts as lost, for points and for goals, and any leader aboard is lost with her.</source>
        <translation>Ein Schiff, das nach einem Schuss höchstens noch den halben Rumpf hat, legt eine Mannschaftsprobe ab, ebenso ein Kauffahrer oder eine Prise bei jedem Treffer. Es addiert 1 zum Wurf für jeden Würfel, den der Schütze durch seinen niedrigeren Rang verloren hat, doch eine 1 misslingt immer. Misslingt die Probe, **streicht es die Flagge**: Es bleibt liegen, nimmt keine Befehle an und kann nicht beschossen werden. Für Punkte und Siegbedingungen zählt es als verloren, und jeder Kommandeur an Bord geht mit ihm verloren.</translation>
    </message>
    <message>
        <source>| option | value | default |
|---|---|---|
| `wind` | at the start: `calm`, `light`, `moderate` or `strong` | `moderate` |
| `wind_from` | `north`, `north-east` and so on round the eight points | `north` |
| `steady_wind` | no roll for the wind | false |
| `hit_on` | the roll at long range, 2 to 6. Nearer ranges shift with it, and a 1 always misses. | 6 |
| `point_blank` | the range of the best roll | 5 cm |
| `windward_angle` | 0 to 90 degrees off the wind&apos;s eye, within which a broadside is halved; 0 for never | 75 |
| `reloading` | whether each gun fires only once a turn | true |
| `rake_angle` | 0 to 45 degrees off the keel line | 15 |
| `critical_on` | 2 to 6, and one less for a rake | 6 |
| `hits_a_factor` | 1 to 5 | 3 |
| `strike_at` | the percentage of her hull at which a ship begins to test | 50 |
| `close_hauled_cm`, `reaching_cm`, `running_cm` | the moves in a moderate wind, 1 to 24 | 6, 12, 9 |
| `boat_range` | how far boats are sent | 18 cm |</source>
        <translation>| Option | Wert | Standard |
|---|---|---|
| `wind` | zu Beginn: `calm`, `light`, `moderate` oder `strong` | `moderate` |
| `wind_from` | `north`, `north-east` und so weiter durch die acht Himmelsrichtungen | `north` |
| `steady_wind` | kein Windwurf | false |
| `hit_on` | der Wurf auf große Entfernung, 2 bis 6. Die näheren verschieben sich mit, und eine 1 verfehlt immer. | 6 |
| `point_blank` | die Reichweite des besten Wurfs | 5 cm |
| `windward_angle` | 0 bis 90 Grad zum Wind, innerhalb derer eine Breitseite halbiert wird; 0 für nie | 75 |
| `reloading` | ob jedes Geschütz nur einmal je Runde feuert | true |
| `rake_angle` | 0 bis 45 Grad zur Kiellinie | 15 |
| `critical_on` | 2 bis 6, bei Längsbeschuss eins weniger | 6 |
| `hits_a_factor` | 1 bis 5 | 3 |
| `strike_at` | bei wie viel Prozent seines Rumpfs ein Schiff beginnt, Proben abzulegen | 50 |
| `close_hauled_cm`, `reaching_cm`, `running_cm` | die Bewegungen bei mäßigem Wind, 1 bis 24 | 6, 12, 9 |
| `boat_range` | wie weit Boote geschickt werden | 18 cm |</translation>
    </message>
    <message>
        <source>| id | the problem |
|---|---|
| `sophie-and-the-algerine` | A galley must take a merchant and sail her home, and her first shot calls up a brig. |
| `rainbow-and-avon` | A frigate meets a smaller ship whose consort may arrive at any moment. The odds favour the French. |
| `the-weather-gauge` | Three ships a side. One squadron is to windward, and the other has the heavier ships. |
| `lake-erie` | 1813. Perry&apos;s carronades must close with Barclay&apos;s long guns in a light wind. |
| `cape-ortegal` | 1805. Four French ships of the line turn on three British ones and two frigates, before a fourth comes up. |
| `random-sail` | Four to seven ships a side meet across the wind, at about equal points. The seed decides the mission, the fleets and the terrain. |</source>
        <translation>| ID | die Aufgabe |
|---|---|
| `sophie-and-the-algerine` | Eine Galeere muss einen Kauffahrer nehmen und heimsegeln, und ihr erster Schuss ruft eine Brigg herbei. |
| `rainbow-and-avon` | Eine Fregatte trifft auf ein kleineres Schiff, dessen Begleiter jeden Moment eintreffen kann. Die Franzosen sind im Vorteil. |
| `the-weather-gauge` | Drei Schiffe je Seite. Ein Geschwader steht in Luv, das andere hat die schwereren Schiffe. |
| `lake-erie` | 1813. Perrys Karronaden müssen bei leichtem Wind an Barclays Langrohre herankommen. |
| `cape-ortegal` | 1805. Vier französische Linienschiffe stellen sich drei britischen und zwei Fregatten, bevor ein viertes heran ist. |
| `random-sail` | Vier bis sieben Schiffe je Seite begegnen sich quer zum Wind, mit etwa gleichen Punkten. Der Startwert bestimmt Auftrag, Flotten und Gelände. |</translation>
    </message>
    <message>
        <source>In *Sophie and the Algerine* the Algerines win a minor victory by sailing the merchant off the south edge, and a major one as soon as both she and Sophie are sunk or taken. A ship that has struck counts as taken.</source>
        <translation>In *Sophie und der Algerier* erringen die Algerier einen knappen Sieg, wenn sie den Kauffahrer über den Südrand segeln, und einen klaren, sobald er und die Sophie beide versenkt oder genommen sind. Ein Schiff, das die Flagge gestrichen hat, zählt als genommen.</translation>
    </message>
    <message>
        <source>The ships, the wind and the order of each line come from these accounts. Hulls, broadsides and crews are this game&apos;s own, set so that either side can win.</source>
        <translation>Die Schiffe, der Wind und die Reihenfolge jeder Linie stammen aus diesen Darstellungen. Rümpfe, Breitseiten und Mannschaften sind eigene Werte und so gewählt, dass jede Seite gewinnen kann.</translation>
    </message>
    <message>
        <source>| battle | from | left out or not confirmed |
|---|---|---|
| Lake Erie | Perry&apos;s report of 13 September 1813; *American Heritage*, *The Battle of Lake Erie*; war1812.tripod.com, for the British guns | Porcupine, Tigress and Trippe, of one gun each, are left out. The accounts differ on Hunter&apos;s guns. The American schooners reach less far than their long guns did. That the two brigs carried mainly carronades was not confirmed in these. |
| Cape Ortegal | William James, *The Naval History of Great Britain*, volume IV; weaponsandwarfare.com, *Battle of Cape Ortegal* | Two of the four British frigates are left out. The wind&apos;s direction was not confirmed, nor the guns of any British ship but Caesar (80). |</source>
        <translation>| Gefecht | nach | ausgelassen oder unbestätigt |
|---|---|---|
| Eriesee | Perrys Bericht vom 13. September 1813; *American Heritage*, *The Battle of Lake Erie*; war1812.tripod.com für die britischen Geschütze | Porcupine, Tigress und Trippe mit je einem Geschütz fehlen. Zu den Geschützen der Hunter widersprechen sich die Darstellungen. Die amerikanischen Schoner reichen weniger weit als einst ihre Langrohre. Dass die beiden Briggs vor allem Karronaden führten, bestätigen diese Quellen nicht. |
| Kap Ortegal | William James, *The Naval History of Great Britain*, Band IV; weaponsandwarfare.com, *Battle of Cape Ortegal* | Zwei der vier britischen Fregatten fehlen. Unbestätigt sind die Windrichtung und die Geschütze aller britischen Schiffe außer der Caesar (80). |</translation>
    </message>
    <message>
        <source>[House rules](../house-rules.md#skirmish) can also change the dice, the rolls that they need, and the missiles. The options for [activation](activation.md#common-to-all) and [leaders](leaders.md#options) apply too.</source>
        <translation>[Hausregeln](../house-rules.md#skirmish) können auch die Würfel, die nötigen Würfe und die Raketen ändern. Die Optionen für [Aktivierung](activation.md#common-to-all) und [Kommandeure](leaders.md#options) gelten ebenfalls.</translation>
    </message>
    <message>
        <source>Rated ships have three masts and class A guns. Each comes in three standings, such as `inferior-third-rate`, `third-rate` and `superior-third-rate`. The table gives hull / broadside, and points.</source>
        <translation>Schiffe mit einem Rang haben drei Masten und Geschütze der Klasse A. Jedes gibt es in drei Größen, etwa `inferior-third-rate`, `third-rate` und `superior-third-rate`. Die Tabelle nennt Rumpf / Breitseite und die Punkte.</translation>
    </message>
    <message>
        <source>| from | share |
|---|---|
| home, each round | 6% |
| each colony, each round | 3% |
| being nearer home, for the side with the lower morale | 6% |
| a convoy won | 16% |</source>
        <translation>| Quelle | Anteil |
|---|---|
| die Heimat, jede Runde | 6 % |
| jede Kolonie, jede Runde | 3 % |
| kürzere Wege, für die Seite mit der niedrigeren Moral | 6 % |
| ein gewonnener Konvoi | 16 % |</translation>
    </message>
    <message>
        <source>**Print It for a Real Table** gives the map and the kit, with each ship&apos;s damage and rank on her card. The printed rules include the pursuit, and what a defeat costs. Afterwards, choose **Type In the Table&apos;s Result**. Copy each ship&apos;s card into her row, counting the damage that she started with, and say who won. A result that cannot be is refused with the reason, and what you typed stays.</source>
        <translation>**Für den Tisch drucken** liefert Plan und Material, mit Schaden und Erfahrung jedes Schiffs auf seiner Karte. Die gedruckten Regeln enthalten die Verfolgung und den Preis einer Niederlage. Wähle danach **Ergebnis vom Tisch eingeben**. Übertrage die Karte jedes Schiffs in seine Zeile, samt dem Schaden, den es zu Beginn hatte, und gib an, wer gewonnen hat. Ein unmögliches Ergebnis wird mit Begründung abgelehnt, und deine Eingaben bleiben stehen.</translation>
    </message>
    <message>
        <source>Each side has a roster of named ships, and a morale of 3. Morale has no ceiling (**fixed**). Under `drift` the starting morale is **fixed**: 4 for Terrans, Avarians and Entomalians, and 3 for Carnivorans and Aquarians, who may send larger task forces instead.</source>
        <translation>Jede Seite hat eine Schiffsliste mit benannten Schiffen und eine Moral von 3. Die Moral hat keine Obergrenze (**fest**). Unter `drift` beträgt sie zu Beginn **fest** 4 für Terraner, Avarier und Entomalier und 3 für Carnivoraner und Aquarier, die dafür größere Kampfgruppen entsenden dürfen.</translation>
    </message>
    <message>
        <source>A side that is **warned** needs 1 less to save its morale. It also wins the first turn&apos;s initiative, if that is rolled for and the enemy is not warned too. With [the long-range scan](scan.md) it takes the better of two dice for the scan instead.</source>
        <translation>Eine **gewarnte** Seite braucht 1 weniger, damit ihre Moral hält. Die Seite gewinnt außerdem die Initiative der ersten Gefechtsrunde, falls darum gewürfelt wird und der Gegner nicht ebenfalls gewarnt ist. Mit [der Fernortung](scan.md) nimmt sie stattdessen für die Ortung den besseren von zwei Würfeln.</translation>
    </message>
    <message>
        <source>A side may also **concede** at any of its decisions. That is a minor defeat, so long as it has a ship to bring home.</source>
        <translation>Eine Seite darf auch bei jeder ihrer Entscheidungen **aufgeben**. Das ist eine knappe Niederlage, sofern sie noch ein Schiff heimzubringen hat.</translation>
    </message>
    <message>
        <source>| after a battle | morale |
|---|---|
| the loser of a major defeat | loses a point |
| the loser of a minor defeat | loses a point, unless he rolls 3+, or 4+ under `sail` and 5+ under `drift` |
| a side that did not win, if it lost over half its task force&apos;s points | loses another |
| the winner, if the enemy lost two thirds of his points or more | gains a point, or two if the enemy lost every ship |</source>
        <translation>| nach einem Gefecht | Moral |
|---|---|
| der Verlierer bei einer klaren Niederlage | verliert einen Punkt |
| der Verlierer bei einer knappen Niederlage | verliert einen Punkt, wenn er nicht 3+ würfelt (unter `sail` 4+, unter `drift` 5+) |
| eine Seite, die nicht gewonnen und über die Hälfte der Punkte ihrer Kampfgruppe verloren hat | verliert einen weiteren |
| der Sieger, wenn der Feind mindestens zwei Drittel seiner Punkte verloren hat | gewinnt einen Punkt, oder zwei, wenn der Feind alle Schiffe verloren hat |</translation>
    </message>
    <message>
        <source>So a timely retreat costs less than a point on average, and a last stand costs two and gives the enemy two.</source>
        <translation>Ein rechtzeitiger Rückzug kostet also im Schnitt weniger als einen Punkt; ein Kampf bis zum letzten Schiff kostet zwei und bringt dem Gegner zwei.</translation>
    </message>
    <message>
        <source>| faction | points for the three | how it wins |
|---|---|---|
| `terran` | 43, 64, 105 | broadsides while drifting past, and missiles before that |
| `avarian` | 52, 61, 106 | speed, with its guns and its shield forward; the stern is bare |
| `entomalian` | 41, 65, 88 | swarms of fighters that ignore shields; it seldom has the initiative |
| `carnivoran` | 35, 63, 101 | thick hulls, and the heaviest guns at the shortest range |
| `aquarian` | 38, 65, 111 | range and sensors; it cannot take much in return |</source>
        <translation>| Fraktion | Punkte der drei | womit sie gewinnt |
|---|---|---|
| Terraner (`terran`) | 43, 64, 105 | Breitseiten im Vorbeidriften, davor Raketen |
| Avarier (`avarian`) | 52, 61, 106 | Tempo, mit Geschützen und Schild nach vorn; das Heck ist ungeschützt |
| Entomalier (`entomalian`) | 41, 65, 88 | Jägerschwärme, die Schilde ignorieren; sie hat selten die Initiative |
| Carnivoraner (`carnivoran`) | 35, 63, 101 | dicke Rümpfe und die schwersten Geschütze mit der kürzesten Reichweite |
| Aquarier (`aquarian`) | 38, 65, 111 | Reichweite und Sensoren; sie steckt selbst wenig ein |</translation>
    </message>
    <message>
        <source>| class | guns | range | weight | armour | move, turn | sunk by | points |
|---|---|---|---|---|---|---|---|
| `screw-frigate` | broadside 4 | 20 cm | 0 | 0 | 10 cm, 60° | 3 | 15 |
| `broadside-ironclad` | broadside 3 | 25 cm | 0 | 1 | 10 cm, 60° | 3 | 18 |
| `casemate-ram` | broadside 2, and a ram | 20 cm | 1 | 2 | 8 cm, 60° | 3 | 46 |
| `coastal-monitor` | 1 turret | 25 cm | 2 | 2 | 7 cm, 90° | 3 | 39 |
| `quick-firing-cruiser` | 2 turrets, 2 quick-firers | 30 cm | 0 | 0 | 13 cm, 90° | 3 | 20 |
| `barbette-ship` | 4 turrets | 30 cm | 1 | 1 | 10 cm, 60° | 4 | 54 |</source>
        <translation>| Klasse | Geschütze | Reichweite | Kaliber | Panzerung | Bewegung, Drehung | sinkt nach | Punkte |
|---|---|---|---|---|---|---|---|
| Schraubenfregatte (`screw-frigate`) | Breitseite 4 | 20 cm | 0 | 0 | 10 cm, 60° | 3 | 15 |
| Batterieschiff (`broadside-ironclad`) | Breitseite 3 | 25 cm | 0 | 1 | 10 cm, 60° | 3 | 18 |
| Kasemattrammschiff (`casemate-ram`) | Breitseite 2 und Rammsporn | 20 cm | 1 | 2 | 8 cm, 60° | 3 | 46 |
| Küstenmonitor (`coastal-monitor`) | 1 Turm | 25 cm | 2 | 2 | 7 cm, 90° | 3 | 39 |
| Schnellfeuerkreuzer (`quick-firing-cruiser`) | 2 Türme, 2 Schnellfeuergeschütze | 30 cm | 0 | 0 | 13 cm, 90° | 3 | 20 |
| Barbettschiff (`barbette-ship`) | 4 Türme | 30 cm | 1 | 1 | 10 cm, 60° | 4 | 54 |</translation>
    </message>
    <message>
        <source>| class | hull | broadside | guns | rate | parties | masts | other | points |
|---|---|---|---|---|---|---|---|---|
| `frigate` | 8 | 8 | A | fifth | 4 | 3 | | 47 |
| `corvette` | 7 | 7 | A | sixth | 2 | 3 | | 32 |
| `brig` | 5 | 5 | E | unrated | 1 | 2 | one light bow chaser | 11 |
| `carronade-brig` | 5 | 5 | E, carronades | unrated | 1 | 2 | | 11 |
| `galley` | 4 | none | B | unrated | 3 | 1, lateen | 3 bow and 2 stern chasers, 6 oar factors | 17 |
| `merchant` | 4 | none | none | unrated | 0 | 2 | a poor crew | 3 |</source>
        <translation>| Klasse | Rumpf | Breitseite | Geschütze | Rang | Trupps | Masten | Sonstiges | Punkte |
|---|---|---|---|---|---|---|---|---|
| Fregatte (`frigate`) | 8 | 8 | A | fünfter | 4 | 3 | | 47 |
| Korvette (`corvette`) | 7 | 7 | A | sechster | 2 | 3 | | 32 |
| Brigg (`brig`) | 5 | 5 | E | ohne | 1 | 2 | ein leichtes Jagdgeschütz im Bug | 11 |
| Karronadenbrigg (`carronade-brig`) | 5 | 5 | E, Karronaden | ohne | 1 | 2 | | 11 |
| Galeere (`galley`) | 4 | keine | B | ohne | 3 | 1, Lateiner | 3 Jagdgeschütze im Bug, 2 im Heck, 6 Riemenpunkte | 17 |
| Kauffahrer (`merchant`) | 4 | keine | keine | ohne | 0 | 2 | schwache Mannschaft | 3 |</translation>
    </message>
    <message>
        <source>| class | inferior | common | superior | parties |
|---|---|---|---|---|
| `first-rate` | 14 / 13, 120 | 14 / 14, 128 | 15 / 15, 140 | 6 |
| `second-rate` | 12 / 12, 99 | 13 / 12, 108 | 13 / 13, 116 | 6 |
| `third-rate` | 10 / 10, 73 | 11 / 11, 83 | 12 / 11, 91 | 5 |
| `fourth-rate` | 9 / 8, 53 | 9 / 9, 61 | 10 / 9, 69 | 4 |
| `fifth-rate` | 8 / 7, 41 | 8 / 8, 47 | 9 / 8, 53 | 4 |
| `sixth-rate` | 6 / 6, 26 | 7 / 7, 32 | 8 / 7, 37 | 2 |</source>
        <translation>| Klasse | klein | normal | groß | Trupps |
|---|---|---|---|---|
| 1. Rang (`first-rate`) | 14 / 13, 120 | 14 / 14, 128 | 15 / 15, 140 | 6 |
| 2. Rang (`second-rate`) | 12 / 12, 99 | 13 / 12, 108 | 13 / 13, 116 | 6 |
| 3. Rang (`third-rate`) | 10 / 10, 73 | 11 / 11, 83 | 12 / 11, 91 | 5 |
| 4. Rang (`fourth-rate`) | 9 / 8, 53 | 9 / 9, 61 | 10 / 9, 69 | 4 |
| 5. Rang (`fifth-rate`) | 8 / 7, 41 | 8 / 8, 47 | 9 / 8, 53 | 4 |
| 6. Rang (`sixth-rate`) | 6 / 6, 26 | 7 / 7, 32 | 8 / 7, 37 | 2 |</translation>
    </message>
    <message>
        <source>| class | Attack | Defense | Damage | Quality | speed | turn | range | arcs | salvos | points |
|---|---|---|---|---|---|---|---|---|---|---|
| `cruiser` | **3** | **2** | **3** | 4 | 6 in | 60 | 12 in | all but aft | 2 | 10 |
| `destroyer` | **2** | **1** | **3** | 3 | 8 in | 120 | 10 in | all but aft | 2 | 8 |
| `fighters` | **3** | **2** | **2** | 3 | 12 in | 180 | 4 in | fore | 0 | 9 |
| `moon-base` | **3** | **2** | **3** | 4 | 0 | 0 | 16 in | all | 3 | 13 |
| `battleship` | 4 | 3 | 4 | 4 | 4 in | 60 | 14 in | all but aft | 3 | 18 |
| `freighter` | 0 | 2 | 3 | 5 | 4 in | 60 | | | 0 | 1 |</source>
        <translation>| Klasse | Angriff | Abwehr | Struktur | Qualität | Tempo | Drehung | Reichweite | Bereiche | Salven | Punkte |
|---|---|---|---|---|---|---|---|---|---|---|
| Kreuzer (`cruiser`) | **3** | **2** | **3** | 4 | 6 Zoll | 60 | 12 Zoll | außer Heck | 2 | 10 |
| Zerstörer (`destroyer`) | **2** | **1** | **3** | 3 | 8 Zoll | 120 | 10 Zoll | außer Heck | 2 | 8 |
| Jäger (`fighters`) | **3** | **2** | **2** | 3 | 12 Zoll | 180 | 4 Zoll | Bug | 0 | 9 |
| Mondbasis (`moon-base`) | **3** | **2** | **3** | 4 | 0 | 0 | 16 Zoll | alle | 3 | 13 |
| Schlachtschiff (`battleship`) | 4 | 3 | 4 | 4 | 4 Zoll | 60 | 14 Zoll | außer Heck | 3 | 18 |
| Frachter (`freighter`) | 0 | 2 | 3 | 5 | 4 Zoll | 60 | | | 0 | 1 |</translation>
    </message>
    <message>
        <source>A campaign may set its own roll: that of the Dyre Narrows is 4+.</source>
        <translation>Eine Kampagne kann einen eigenen Wurf festlegen: In der Enge von Dyre ist es 4+.</translation>
    </message>
</context>
<context>
    <name>sail</name>
    <message>
        <source>in irons</source>
        <translation>im Wind</translation>
    </message>
    <message>
        <source>close-hauled</source>
        <translation>hart am Wind</translation>
    </message>
    <message>
        <source>reaching</source>
        <translation>raumschots</translation>
    </message>
    <message>
        <source>running</source>
        <translation>vor dem Wind</translation>
    </message>
    <message>
        <source>fouled by a mast</source>
        <translation>Mast über Bord</translation>
    </message>
    <message>
        <source>under oars</source>
        <translation>unter Riemen</translation>
    </message>
    <message>
        <source>under tow</source>
        <translation>im Schlepp</translation>
    </message>
    <message>
        <source>dismasted</source>
        <translation>entmastet</translation>
    </message>
    <message>
        <source>becalmed</source>
        <translation>in der Flaute</translation>
    </message>
    <message>
        <source>command phase for %1</source>
        <translation>Kommandophase für %1</translation>
    </message>
    <message>
        <source>%1 may attack</source>
        <translation>%1 darf angreifen</translation>
    </message>
    <message>
        <source>%1 has an action to spare</source>
        <translation>%1 hat eine Aktion übrig</translation>
    </message>
    <message>
        <source>%1 to move, %2</source>
        <translation>bewege %1, %2</translation>
    </message>
    <message>
        <source>Heave to</source>
        <translation>Beidrehen</translation>
    </message>
    <message>
        <source>Stay where she is</source>
        <translation>Auf der Stelle bleiben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>In irons, a turn takes a crew test of %1+: %2</source>
        <translation>Im Wind braucht eine Drehung eine Mannschaftsprobe von %1+: %2</translation>
    </message>
    <message>
        <source>Battle sail</source>
        <translation>Gefechtssegel</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Full sail</source>
        <translation>Vollzeug</translation>
    </message>
    <message>
        <source>Up to %1, half dice</source>
        <translation>Bis %1, halbe Würfel</translation>
    </message>
    <message>
        <source>Oars</source>
        <translation>Riemen</translation>
    </message>
    <message>
        <source>%1 in any wind</source>
        <translation>%1 bei jedem Wind</translation>
    </message>
    <message>
        <source>Tow</source>
        <translation>Schlepp</translation>
    </message>
    <message>
        <source>%1, uses a party</source>
        <translation>%1, bindet einen Trupp</translation>
    </message>
    <message>
        <source>%1 to take her</source>
        <translation>Erfolg zu %1</translation>
    </message>
    <message>
        <source>Taken without a fight</source>
        <translation>Kampflos genommen</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1 entern</translation>
    </message>
    <message>
        <source>Boats, 1 party</source>
        <translation>Boote, 1 Trupp</translation>
    </message>
    <message>
        <source>Boats, %1 parties</source>
        <translation>Boote, %1 Trupps</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Längsbeschuss</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>%1, %2 to hit</source>
        <translation>%1, Treffer zu %2</translation>
    </message>
    <message>
        <source>Clear wreckage</source>
        <translation>Trümmer kappen</translation>
    </message>
    <message>
        <source>Needs %1+: %2</source>
        <translation>Braucht %1+: %2</translation>
    </message>
    <message>
        <source>Recall boats</source>
        <translation>Boote zurück</translation>
    </message>
    <message>
        <source>They pull back to her</source>
        <translation>Sie pullen zum Schiff zurück</translation>
    </message>
    <message>
        <source>Leave by the north edge</source>
        <translation>Rückzug nach Norden</translation>
    </message>
    <message>
        <source>Leave by the east edge</source>
        <translation>Rückzug nach Osten</translation>
    </message>
    <message>
        <source>Leave by the south edge</source>
        <translation>Rückzug nach Süden</translation>
    </message>
    <message>
        <source>Leave by the west edge</source>
        <translation>Rückzug nach Westen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>No more changes</source>
        <translation>Keine weiteren Änderungen</translation>
    </message>
    <message>
        <source>She heaves to</source>
        <translation>Das Schiff dreht bei</translation>
    </message>
    <message>
        <source>Give up the rest</source>
        <translation>Auf den Rest verzichten</translation>
    </message>
    <message>
        <source>merchant</source>
        <translation>Kauffahrer</translation>
    </message>
    <message>
        <source>Crew test</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Lateen masts</source>
        <translation>Lateinermasten</translation>
    </message>
    <message>
        <source>Light chasers</source>
        <translation>Leichte Jagdgesch.</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Jagdgeschütze</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Carronades</source>
        <translation>Karronaden</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>ergeben</translation>
    </message>
    <message>
        <source>prize of %1</source>
        <translation>Prise (%1)</translation>
    </message>
    <message>
        <source>full sail</source>
        <translation>Vollzeug</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>Ruder klemmt</translation>
    </message>
    <message>
        <source>boats away</source>
        <translation>Boote unterwegs</translation>
    </message>
    <message>
        <source>%1 has no party aboard to send.</source>
        <translation>%1 hat keinen Trupp zum Aussenden an Bord.</translation>
    </message>
    <message>
        <source>%1 can send from 1 to %2 parties, not %3.</source>
        <translation>%1 kann 1 bis %2 Trupps schicken, nicht %3.</translation>
    </message>
    <message>
        <source>Parties board only an enemy on the table, or a merchant or prize that has struck.</source>
        <translation>Trupps entern nur einen Gegner auf dem Tisch oder Kauffahrer und Prisen, die die Flagge gestrichen haben.</translation>
    </message>
    <message>
        <source>%1 has no boats to recall.</source>
        <translation>%1 hat keine Boote zurückzurufen.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and alongside means within %3. Close with her, or send boats.</source>
        <translation>%1 ist %2 entfernt, und längsseits heißt höchstens %3. Geh näher heran oder schicke Boote.</translation>
    </message>
    <message>
        <source>The boats of %1 are already away.</source>
        <translation>Die Boote von %1 sind schon unterwegs.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and boats are sent no farther than %3.</source>
        <translation>%1 ist %2 entfernt, und Boote werden höchstens %3 weit geschickt.</translation>
    </message>
    <message>
        <source>Name the ship to fire at.</source>
        <translation>Nenne das Schiff, auf das gefeuert werden soll.</translation>
    </message>
    <message>
        <source>%1 has struck. She may be boarded, but not fired on.</source>
        <translation>%1 hat die Flagge gestrichen und darf geentert, aber nicht beschossen werden.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Ein Schiff feuert nur auf den Gegner.</translation>
    </message>
    <message>
        <source>No one mans the guns of %1: she has struck or is a prize.</source>
        <translation>Die Geschütze von %1 sind unbemannt: Das Schiff hat die Flagge gestrichen oder ist eine Prise.</translation>
    </message>
    <message>
        <source>%1 has no guns.</source>
        <translation>%1 hat keine Geschütze.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Außer Reichweite: Das Ziel ist %1 entfernt, und %2 feuert %3 weit.</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Trifft bei %1+</translation>
    </message>
    <message>
        <source>A rake: misses are rolled again</source>
        <translation>Längsbeschuss: Fehlwürfe werden wiederholt</translation>
    </message>
    <message>
        <source>At a lower rate: +%1</source>
        <translation>Ziel von niedrigerem Rang: +%1</translation>
    </message>
    <message>
        <source>At a higher rate: −%1</source>
        <translation>Ziel von höherem Rang: −%1</translation>
    </message>
    <message>
        <source>Poor crew: one die fewer</source>
        <translation>Schwache Mannschaft: ein Würfel weniger</translation>
    </message>
    <message>
        <source>Orders: +%1</source>
        <translation>Befehl: +%1</translation>
    </message>
    <message>
        <source>Full sail: dice halved</source>
        <translation>Vollzeug: Würfel halbiert</translation>
    </message>
    <message>
        <source>A light gun: it scores only criticals</source>
        <translation>Leichtes Geschütz: erzielt nur kritische Treffer</translation>
    </message>
    <message>
        <source>Chance of a critical: %1</source>
        <translation>Chance auf kritischen Treffer: %1</translation>
    </message>
    <message>
        <source>Sail, oars, boats and wreckage are seen to in the command phase.</source>
        <translation>Segel, Riemen, Boote und Trümmer sind Sache der Kommandophase.</translation>
    </message>
    <message>
        <source>%1 has already made a choice of that kind in this activation.</source>
        <translation>%1 hat in dieser Aktivierung schon eine Anordnung dieser Art getroffen.</translation>
    </message>
    <message>
        <source>%1 makes one command choice before she moves. Any other takes a spare action, and she has none.</source>
        <translation>%1 trifft vor der Bewegung eine Anordnung. Jede weitere kostet eine übrige Aktion, und es ist keine übrig.</translation>
    </message>
    <message>
        <source>%1 has that set already.</source>
        <translation>%1 hat das schon gesetzt.</translation>
    </message>
    <message>
        <source>%1 is a merchant, and cannot set full sail.</source>
        <translation>%1 ist ein Kauffahrer und kann kein Vollzeug setzen.</translation>
    </message>
    <message>
        <source>%1 has no mast standing.</source>
        <translation>%1 hat keinen Mast mehr.</translation>
    </message>
    <message>
        <source>%1 has no oars.</source>
        <translation>%1 hat keine Riemen.</translation>
    </message>
    <message>
        <source>%1 has no party aboard to tow her.</source>
        <translation>%1 hat keinen Trupp zum Schleppen an Bord.</translation>
    </message>
    <message>
        <source>%1 has no wreckage to clear.</source>
        <translation>%1 hat keine Trümmer zu kappen.</translation>
    </message>
    <message>
        <source>Under sail</source>
        <translation>Unter Segeln</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Boote</translation>
    </message>
    <message>
        <source>%1 must move, or heave to, before her activation ends.</source>
        <translation>%1 muss fahren oder beidrehen, bevor die Aktivierung endet.</translation>
    </message>
    <message>
        <source>This is a command phase. %1 may set sail or oars, lower boats or clear wreckage; she moves and fights in an action phase.</source>
        <translation>Dies ist eine Kommandophase. %1 darf Segel setzen, Riemen ausbringen, Boote aussetzen oder Trümmer kappen; gefahren und gekämpft wird in einer Aktionsphase.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, board, withdraw, or be done.</source>
        <translation>%1 ist aktiv: bewegen, feuern, entern, zurückziehen oder beenden.</translation>
    </message>
    <message>
        <source>%1 fires or boards only once in an activation.</source>
        <translation>%1 feuert oder entert je Aktivierung nur einmal.</translation>
    </message>
    <message>
        <source>A fallen mast fouls %1. She cannot move until it is cleared.</source>
        <translation>Ein gefallener Mast behindert %1. Das Schiff kann erst fahren, wenn er gekappt ist.</translation>
    </message>
    <message>
        <source>%1 has no mast standing. Only oars or a tow can move her.</source>
        <translation>%1 hat keinen Mast mehr. Nur Riemen oder Schlepp bewegen das Schiff noch.</translation>
    </message>
    <message>
        <source>%1 is becalmed. Only oars or a tow can move her.</source>
        <translation>%1 liegt in der Flaute. Nur Riemen oder Schlepp bewegen das Schiff.</translation>
    </message>
    <message>
        <source>The rudder of %1 is jammed. She cannot turn until it is cleared.</source>
        <translation>Das Ruder von %1 klemmt. Das Schiff kann erst drehen, wenn es wieder klar ist.</translation>
    </message>
    <message>
        <source>%1 is in irons, and makes no headway. She may only try to turn, by up to %2.</source>
        <translation>%1 liegt im Wind und macht keine Fahrt. Das Schiff darf nur versuchen, um bis zu %2 zu drehen.</translation>
    </message>
    <message>
        <source>%1 cannot sail into the wind: that heading is %2 off it, and she needs %3.</source>
        <translation>%1 kann nicht gegen den Wind segeln: Dieser Kurs liegt %2 zum Wind, nötig sind %3.</translation>
    </message>
    <message>
        <source>%1 makes %2 before that turn and %3 after it. Her two legs must come to between half a move and a whole one.</source>
        <translation>%1 schafft %2 vor dieser Drehung und %3 danach. Beide Teilstrecken müssen zusammen eine halbe bis ganze Bewegung ergeben.</translation>
    </message>
    <message>
        <source>%1 makes at most %2 on that heading, not %3.</source>
        <translation>%1 schafft auf diesem Kurs höchstens %2, nicht %3.</translation>
    </message>
    <message>
        <source>Under sail %1 moves at least half of her %2, or heaves to.</source>
        <translation>Unter Segeln fährt %1 mindestens die Hälfte von %2 oder dreht bei.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>E, carronades</source>
        <translation>E, Karronaden</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>sechster</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>fünfter</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Mannschaft</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>experienced</source>
        <translation>erfahren</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteranen</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Trupps</translation>
    </message>
    <message>
        <source>Bow chasers</source>
        <translation>Buggeschütze</translation>
    </message>
    <message>
        <source>Stern chasers</source>
        <translation>Heckgeschütze</translation>
    </message>
    <message>
        <source>Chasers score only criticals</source>
        <translation>Jagdgeschütze treffen nur kritisch</translation>
    </message>
    <message>
        <source>Masts</source>
        <translation>Masten</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Takelung</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Rahsegel</translation>
    </message>
    <message>
        <source>lateen</source>
        <translation>Lateinersegel</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Kauffahrer</translation>
    </message>
    <message>
        <source>The wind starts</source>
        <translation>Wind zu Beginn</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>Flaute</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>mäßig</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>The wind is from the</source>
        <translation>Der Wind kommt aus</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordost</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>West</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwest</translation>
    </message>
    <message>
        <source>The wind never changes</source>
        <translation>Der Wind ändert sich nie</translation>
    </message>
    <message>
        <source>The wind starts %1, from the %2.</source>
        <translation>Wind zu Beginn: %1, aus %2.</translation>
    </message>
    <message>
        <source>It never changes.</source>
        <translation>Er ändert sich nie.</translation>
    </message>
    <message>
        <source>As each turn begins, the first included, roll 2D6. On 2 it drops a step and on 12 it rises one: calm, light, moderate, strong. On 3 it backs 45° anticlockwise, and on 11 it veers 45° clockwise. In a calm, 9+ brings a light wind and nothing else counts.</source>
        <translation>Wirf zu Beginn jeder Runde, auch der ersten, 2W6. Bei 2 flaut der Wind eine Stufe ab, bei 12 frischt er eine auf: Flaute, leicht, mäßig, stark. Bei 3 dreht er 45° gegen, bei 11 45° mit dem Uhrzeigersinn. In der Flaute bringt 9+ leichten Wind; sonst zählt nichts.</translation>
    </message>
    <message>
        <source>In her command phase a ship may make one choice of each kind. In an action phase she may move once, and fire or board once, in either order.</source>
        <translation>In seiner Kommandophase darf ein Schiff eine Wahl jeder Art treffen. In einer Aktionsphase darf es einmal ziehen und einmal feuern oder entern, in beliebiger Folge.</translation>
    </message>
    <message>
        <source>A ship makes one command choice free, before she moves or attacks, and each of another kind takes a spare action. She may move once, and fire or board once. A choice written with a move takes effect after it.</source>
        <translation>Ein Schiff trifft eine Kommandowahl frei, bevor es zieht oder angreift; jede anderer Art kostet eine übrige Aktion. Es darf einmal ziehen und einmal feuern oder entern. Eine mit der Bewegung notierte Wahl wirkt danach.</translation>
    </message>
    <message>
        <source>The choices: set battle sail (as all start), full sail (not a merchant), oars, or a tow, which takes up a party while it lasts; send or recall boats; clear a fallen mast and a jammed rudder, both on one crew test. A crew test is a D6, at or above the number on her card.</source>
        <translation>Zur Wahl stehen: Gefechtssegel (so beginnen alle), Vollzeug (kein Handelsschiff), Riemen oder Schlepp, der solange einen Trupp bindet; Boote aussenden oder zurückrufen; gefallenen Mast und klemmendes Ruder mit einer Mannschaftsprobe klarieren. Der Test ist ein W6, mindestens die Zahl auf der Karte.</translation>
    </message>
    <message>
        <source>Her point of sailing goes by the angle between her heading and the wind&apos;s eye, where it blows from: under 60° (lateen 45°) in irons, under 90° close-hauled, under 150° reaching, otherwise running. The table of moves gives the distance. In a calm no ship sails or turns.</source>
        <translation>Der Kurs zum Wind ist der Winkel zwischen Kurs und Windrichtung (woher er weht): unter 60° (Lateiner 45°) im Wind, unter 90° hart am Wind, unter 150° raumschots, sonst vor dem Wind. Die Fahrttabelle gibt die Strecke. In der Flaute segelt und dreht kein Schiff.</translation>
    </message>
    <message>
        <source>The wind&apos;s eye is the nearest hexside, clockwise on a tie. Under sail she makes from half a move to a whole one, or heaves to and stays as she is. She may turn once, at any point, by 60°.</source>
        <translation>Als Windrichtung gilt die nächste Feldseite, im Zweifel im Uhrzeigersinn. Unter Segeln macht ein Schiff halbe bis ganze Fahrt oder dreht bei und bleibt liegen. Es darf einmal an beliebiger Stelle um 60° drehen.</translation>
    </message>
    <message>
        <source>Under sail she makes from half a move to a whole one, or heaves to and stays as she is. She may turn once, at any point, by up to 60°, or 45° in a strong wind.</source>
        <translation>Unter Segeln macht ein Schiff halbe bis ganze Fahrt oder dreht bei und bleibt liegen. Es darf einmal an beliebiger Stelle um bis zu 60° drehen, bei starkem Wind 45°.</translation>
    </message>
    <message>
        <source>Each leg uses its share of the move for its own heading: after half a reaching move, half a close-hauled one is left. With no legal move she may turn on the spot.</source>
        <translation>Jede Teilstrecke verbraucht ihren Anteil der Fahrt für ihren Kurs: Nach halber Fahrt raumschots bleibt eine halbe hart am Wind. Ohne erlaubte Bewegung darf es auf der Stelle drehen.</translation>
    </message>
    <message>
        <source>She may end a move by turning into irons. There her whole move is a turn on the spot of up to 60°, made only if she passes a crew test.</source>
        <translation>Es darf am Ende in den Wind drehen. Dort ist seine ganze Bewegung eine Drehung auf der Stelle bis 60°, und nur nach bestandener Mannschaftsprobe.</translation>
    </message>
    <message>
        <source>Oars give %1 of a hex for each factor, to the nearest hex, and a tow %2.</source>
        <translation>Riemen geben je Faktor %1 eines Felds, aufs nächste Feld gerundet, Schlepp %2.</translation>
    </message>
    <message>
        <source>Oars give %1 a factor, and a tow %2.</source>
        <translation>Riemen geben %1 je Faktor, Schlepp %2.</translation>
    </message>
    <message>
        <source>Rowed or towed, she moves as little as she likes, on any heading in any wind, and turns up to 60°.</source>
        <translation>Gerudert oder geschleppt zieht es beliebig kurz, auf jedem Kurs bei jedem Wind, und dreht bis 60°.</translation>
    </message>
    <message>
        <source>A fallen mast fouls her: she cannot move or turn at all, even by oars, until it is cleared. After that she sails only the share of a move that her standing masts are of all she had. With a jammed rudder she cannot turn.</source>
        <translation>Ein gefallener Mast macht es unklar: Bis er klariert ist, kann es weder ziehen noch drehen, auch nicht mit Riemen. Danach segelt es nur den Anteil der Fahrt, den seine stehenden Masten an allen haben. Mit klemmendem Ruder kann es nicht drehen.</translation>
    </message>
    <message>
        <source>Light chasers do no damage with their hits, which only earn the roll for a critical.</source>
        <translation>Treffer leichter Jagdgeschütze machen keinen Schaden; sie bringen nur den Wurf auf einen kritischen Treffer.</translation>
    </message>
    <message>
        <source>Ships are alongside in adjacent hexes.</source>
        <translation>Schiffe liegen in angrenzenden Feldern längsseits.</translation>
    </message>
    <message>
        <source>Ships are alongside with at most %1 between their bases.</source>
        <translation>Schiffe liegen mit höchstens %1 zwischen den Basen längsseits.</translation>
    </message>
    <message>
        <source>Instead of firing, board from alongside with any of her parties. Each side rolls a crew test for each party, and the defender one more. With more passes the boarders take her, and she loses a party. With fewer they lose a party. If equal, nothing happens.</source>
        <translation>Statt zu feuern, entere längsseits mit beliebig vielen Trupps. Jede Seite würfelt eine Mannschaftsprobe je Trupp, der Verteidiger eine mehr. Mit mehr Erfolgen nehmen die Enterer das Schiff, und es verliert einen Trupp. Mit weniger verlieren sie einen. Bei Gleichstand geschieht nichts.</translation>
    </message>
    <message>
        <source>A struck ship is taken without a fight, but her own side may take back a struck warship only if the enemy had taken her.</source>
        <translation>Ein Schiff mit gestrichener Flagge wird kampflos genommen; die eigene Seite darf ein solches Kriegsschiff aber nur zurücknehmen, wenn der Feind es genommen hatte.</translation>
    </message>
    <message>
        <source>One party stays aboard a prize, and the rest go back. She is under battle sail, obeys her captor from its next bound, tests as that party&apos;s crew, defends with one die, and does not fire or board. Retaken, she has her crew, guns and points again, and all the boarders go back.</source>
        <translation>Ein Trupp bleibt auf der Prise, der Rest kehrt zurück. Sie führt Gefechtssegel, gehorcht dem Eroberer ab dessen nächstem Zug, testet wie dieser Trupp, verteidigt mit einem Würfel und feuert und entert nicht. Zurückerobert hat sie wieder Mannschaft, Geschütze und Punkte, und alle Enterer kehren zurück.</translation>
    </message>
    <message>
        <source>Boats take parties against a ship within %1, one set at a time. They row %2 each time markers move, board when they reach her base or hex, and then row home, as they do if she can no longer be boarded. They cannot be fired on, and are lost if they have no ship to return to.</source>
        <translation>Boote bringen Trupps gegen ein Schiff bis %1, immer nur ein Satz. Sie rudern %2, sooft Marker ziehen, entern beim Erreichen von Base oder Feld und rudern dann heim, ebenso, wenn es nicht mehr geentert werden kann. Sie dürfen nicht beschossen werden und sind verloren, wenn ihr Schiff fort ist.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Ergibt sich</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 guns reloading</source>
        <translation>%1geschütze laden nach</translation>
    </message>
    <message>
        <source>The %1 guns of %2 are reloading until next turn. Bring others to bear.</source>
        <translation>Die %1geschütze von %2 laden bis zur nächsten Runde nach. Bringe andere zum Tragen.</translation>
    </message>
    <message>
        <source>To windward: dice halved</source>
        <translation>Nach Luv: Würfel halbiert</translation>
    </message>
    <message>
        <source>These guns will not fire again this turn</source>
        <translation>Diese Geschütze feuern in dieser Runde nicht noch einmal</translation>
    </message>
    <message>
        <source>the class has no chasers</source>
        <translation>die Klasse hat keine Jagdgeschütze</translation>
    </message>
    <message>
        <source>guns reload only under phase cards</source>
        <translation>Geschütze laden nur mit Phasenkarten nach</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>vierter</translation>
    </message>
    <message>
        <source>third</source>
        <translation>dritter</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweiter</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erster</translation>
    </message>
    <message>
        <source>Standing in her rate</source>
        <translation>Größe im Rang</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>common</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>Never strikes</source>
        <translation>Streicht nie die Flagge</translation>
    </message>
    <message>
        <source>At long range guns hit on</source>
        <translation>Treffer auf große Entfernung ab</translation>
    </message>
    <message>
        <source>Point-blank range</source>
        <translation>Kernschussweite</translation>
    </message>
    <message>
        <source>Degrees off the wind that halve a broadside</source>
        <translation>Halbe Breitseite bis Grad zum Wind</translation>
    </message>
    <message>
        <source>Each gun fires once a turn</source>
        <translation>Jedes Geschütz feuert einmal je Runde</translation>
    </message>
    <message>
        <source>Degrees off the keel for a rake</source>
        <translation>Längsbeschuss bis Grad zum Kiel</translation>
    </message>
    <message>
        <source>A hit is critical on</source>
        <translation>Ein Treffer ist kritisch ab</translation>
    </message>
    <message>
        <source>Hits to a hull factor</source>
        <translation>Treffer je Rumpfpunkt</translation>
    </message>
    <message>
        <source>May strike at this % of her hull</source>
        <translation>Flaggestreichen ab % des Rumpfs</translation>
    </message>
    <message>
        <source>Move close-hauled, in cm</source>
        <translation>Fahrt hart am Wind, in cm</translation>
    </message>
    <message>
        <source>Move reaching, in cm</source>
        <translation>Fahrt raumschots, in cm</translation>
    </message>
    <message>
        <source>Move running, in cm</source>
        <translation>Fahrt vor dem Wind, in cm</translation>
    </message>
    <message>
        <source>Boats are sent up to</source>
        <translation>Reichweite der Boote</translation>
    </message>
    <message>
        <source>In a moderate wind she makes %1 close-hauled, %2 reaching and %3 running.</source>
        <translation>Bei mäßigem Wind schafft es %1 hart am Wind, %2 raumschots und %3 vor dem Wind.</translation>
    </message>
    <message>
        <source>Fire at one enemy in range and sight: a die for each broadside factor to port or starboard, or for each chaser at that end fore or aft. Add a die for each step by which the target&apos;s rate is lower (first to sixth, then unrated; a merchant is unrated), and take one for each step higher. Take one for a poor crew (test 5+). At least one is left. Full sail then halves the dice, rounding up.</source>
        <translation>Feuere auf einen Feind in Reichweite und Sicht: querab ein Würfel je Breitseitenpunkt, zu Bug oder Heck je Jagdgeschütz dort. Ein Würfel mehr je Stufe, die das Ziel im Rang niedriger ist (erster bis sechster, dann ohne Rang; Kauffahrer ohne), einer weniger je Stufe höher. Einer weniger für schwache Mannschaft (Probe 5+). Mindestens einer bleibt. Vollzeug halbiert dann die Würfel, aufgerundet.</translation>
    </message>
    <message>
        <source>A superior ship stands half a step above her rate, and an inferior one half a step below. Round the difference in the firer&apos;s favour.</source>
        <translation>Ein großes Schiff steht eine halbe Stufe über seinem Rang, ein kleines eine halbe darunter. Runde den Unterschied zugunsten des Schützen.</translation>
    </message>
    <message>
        <source>A broadside at a target within %1 of the wind&apos;s eye, as the firer sees her, is halved too, rounding up, unless it is calm.</source>
        <translation>Auch eine Breitseite auf ein Ziel, das vom Schützen aus höchstens %1 neben der Richtung liegt, aus der der Wind kommt, wird halbiert, aufgerundet, außer bei Flaute.</translation>
    </message>
    <message>
        <source>A broadside or chasers that fire in a turn&apos;s first action phase are reloading in its second. The guns of her other arcs may still fire.</source>
        <translation>Eine Breitseite oder Jagdgeschütze, die in der ersten Aktionsphase einer Runde feuern, laden in der zweiten nach. Die Geschütze der anderen Feuerbereiche dürfen noch feuern.</translation>
    </message>
    <message>
        <source>Hit on %1+, or on one less within half range and two less within %2 (carronades three), as her card shows. A rake, from within %3 of the target&apos;s keel line ahead or astern, rolls each miss again, once.</source>
        <translation>Treffer bei %1+; bis zur halben Reichweite genügt eins weniger, bis %2 zwei weniger (Karronaden drei), wie die Karte zeigt. Längsbeschuss, bis %3 von der Kiellinie des Ziels voraus oder achtern, wiederholt jeden Fehlwurf einmal.</translation>
    </message>
    <message>
        <source>Hits to a factor: %1. Each factor comes off both her hull and her broadside. Oars and chasers fall in proportion to the hull, rounding up. With no hull left she sinks.</source>
        <translation>Treffer je Rumpfpunkt: %1. Mit jedem Rumpfpunkt geht auch ein Breitseitenpunkt verloren. Riemen und Jagdgeschütze sinken anteilig zum Rumpf, aufgerundet. Ohne Rumpf geht das Schiff unter.</translation>
    </message>
    <message>
        <source>A shot with any hit rolls one more die, and is critical on %1+, or %2+ for a rake. Then roll again: 1-2 a mast falls, 3 her rudder jams, 4 a chaser is lost at the end that has more (the bow if equal), 5 a party is lost; 6, or a result that cannot apply, a factor&apos;s worth of hits.</source>
        <translation>Ein Schuss mit Treffer wirft einen weiteren Würfel und ist bei %1+ kritisch, bei Längsbeschuss bei %2+. Würfle dann erneut: 1–2 ein Mast fällt, 3 das Ruder klemmt, 4 ein Jagdgeschütz am stärkeren Ende geht verloren (bei Gleichstand am Bug), 5 ein Trupp; 6 oder ein unmögliches Ergebnis: so viele Treffer, wie ein Rumpfpunkt hat.</translation>
    </message>
    <message>
        <source>After a shot that harms her, a ship with %1 of her hull or less, a merchant or a prize takes a crew test, or strikes. Add 1 for each die that the firer lost by her lower rate; a 1 always fails. A struck ship stays where she is, does nothing, cannot be fired on, and counts as lost, as does any leader aboard.</source>
        <translation>Nach einem Schuss, der ihm schadet, muss ein Schiff mit höchstens %1 seines Rumpfs, ein Kauffahrer oder eine Prise eine Mannschaftsprobe bestehen oder die Flagge streichen. Addiere 1 je Würfel, den der Schütze durch seinen niedrigeren Rang verloren hat; eine 1 misslingt immer. Mit gestrichener Flagge bleibt es liegen, tut nichts, darf nicht beschossen werden und gilt samt Kommandeur als verloren.</translation>
    </message>
    <message>
        <source>A ship that never strikes takes no such test, unless she is a prize. She can be sunk or boarded.</source>
        <translation>Ein Schiff, das nie die Flagge streicht, legt keine solche Probe ab, außer als Prise. Es kann versenkt oder geentert werden.</translation>
    </message>
</context>
<context>
    <name>scan</name>
    <message>
        <source>choose which way the enemy is caught facing</source>
        <translation>wähle, wohin der Gegner gedreht ist</translation>
    </message>
    <message>
        <source>set each ship&apos;s entry speed</source>
        <translation>lege die Anfangsfahrt jedes Schiffs fest</translation>
    </message>
    <message>
        <source>%1 must first choose the approach, with the enemy turned %2 to the left or the right.</source>
        <translation>%1: Wähle zuerst den Anflug, mit dem Gegner um %2 nach links oder rechts gedreht.</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Fahrt %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>Links %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Rechts %1</translation>
    </message>
    <message>
        <source>%1 turns away from you</source>
        <translation>Der Gegner (%1) ist von dir weggedreht</translation>
    </message>
    <message>
        <source>%1 attacks, from %2</source>
        <translation>Angreifer: %1, aus %2</translation>
    </message>
    <message>
        <source>Ships placed at a time: %1 %2, %3 %4</source>
        <translation>Schiffe je Aufstellschritt: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>No later ship may be farther from the edge than the first</source>
        <translation>Kein späteres Schiff darf weiter vom Rand stehen als das erste</translation>
    </message>
    <message>
        <source>The defender deploys within %1 of the planet&apos;s edge.</source>
        <translation>Der Verteidiger stellt höchstens %1 vom Tischrand mit dem Planeten auf.</translation>
    </message>
    <message>
        <source>No ship may be farther from the planet&apos;s edge than %1, which was placed first.</source>
        <translation>Kein Schiff darf weiter vom Tischrand mit dem Planeten stehen als das zuerst aufgestellte, %1.</translation>
    </message>
    <message>
        <source>The attacker deploys in the band that begins %1 down the table from %2.</source>
        <translation>Der Angreifer stellt in dem Streifen auf, der, längs des Tischs gemessen, %1 von %2 entfernt beginnt.</translation>
    </message>
    <message>
        <source>The scan has every ship of %1 on a heading of %2.</source>
        <translation>%1: Die Fernortung gibt allen Schiffen Kurs %2 vor.</translation>
    </message>
    <message>
        <source>%1 must set the entry speed of %2.</source>
        <translation>%1: Lege die Anfangsfahrt von %2 fest.</translation>
    </message>
    <message>
        <source>The ships of %1 enter at a speed from %2 to %3.</source>
        <translation>%1: Die Schiffe beginnen mit %2 bis %3 Fahrt.</translation>
    </message>
</context>
<context>
    <name>scenarios</name>
    <message>
        <source>Meeting Engagement</source>
        <translation>Begegnungsgefecht</translation>
    </message>
    <message>
        <source>Two equal fleets come round the same planet. Destroy the enemy, or more of it than you lose in fifteen turns.</source>
        <translation>Zwei gleich starke Flotten umrunden denselben Planeten. Vernichte den Gegner oder zerstöre in fünfzehn Runden mehr, als du verlierst.</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Föderation</translation>
    </message>
    <message>
        <source>Halcyon hides each fleet from the other. Choose a side of it, and arrive together.</source>
        <translation>Halcyon verbirgt die Flotten voreinander. Wähle eine Seite des Planeten und triff geschlossen ein.</translation>
    </message>
    <message>
        <source>Frigidair</source>
        <translation>Frigidair</translation>
    </message>
    <message>
        <source>Your fleet is the Federation&apos;s mirror image. Moonlets and asteroids give cover.</source>
        <translation>Deine Flotte ist das Spiegelbild der Föderationsflotte. Kleinmonde und Asteroiden geben Deckung.</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Moon base</source>
        <translation>Mondbasis</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Frachter</translation>
    </message>
    <message>
        <source>Halcyon</source>
        <translation>Halcyon</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Bis zum letzten Schiff</translation>
    </message>
    <message>
        <source>A moon fort and two ships must outlast an attack that replaces every loss. One survivor after fifteen turns is enough.</source>
        <translation>Ein Mondfort und zwei Schiffe müssen einen Angriff überstehen, der jeden Verlust ersetzt. Ein Überlebender nach fünfzehn Runden genügt.</translation>
    </message>
    <message>
        <source>Clear the system by the end of turn 15. Each ship you lose returns at the west edge next turn.</source>
        <translation>Räume das System bis zum Ende von Runde 15. Jedes verlorene Schiff kehrt in der nächsten Runde am Westrand zurück.</translation>
    </message>
    <message>
        <source>Keep any one unit on the table to the end of turn 15. Moonlets block sight and give cover.</source>
        <translation>Halte irgendeine Einheit bis zum Ende von Runde 15 auf dem Tisch. Kleinmonde blockieren die Sicht und geben Deckung.</translation>
    </message>
    <message>
        <source>Veteran cruiser</source>
        <translation>Veteranenkreuzer</translation>
    </message>
    <message>
        <source>Rimhold</source>
        <translation>Rimhold</translation>
    </message>
    <message>
        <source>The Grain Convoy</source>
        <translation>Der Getreidekonvoi</translation>
    </message>
    <message>
        <source>Three slow freighters must cross open space to a hungry colony. Raiders are closing from both sides of the lane, with more behind.</source>
        <translation>Drei langsame Frachter müssen durch offenen Raum zu einer hungernden Kolonie. Von beiden Seiten der Route nahen Angreifer, und weitere folgen.</translation>
    </message>
    <message>
        <source>Take two freighters off the east edge by the end of turn 10. They have no guns, so meet the raiders early and well out from the lane.</source>
        <translation>Bringe bis zum Ende von Runde 10 zwei Frachter über den Ostrand. Sie sind unbewaffnet, also stelle die Angreifer früh und weit abseits der Route.</translation>
    </message>
    <message>
        <source>Destroy two freighters before they reach the east edge. Every shot at an escort is one that the grain is spared. Two more raiders come from the north on turn 3.</source>
        <translation>Zerstöre zwei Frachter, bevor sie den Ostrand erreichen. Jeder Schuss auf das Geleit bleibt dem Getreide erspart. In Runde 3 kommen zwei weitere Angreifer von Norden.</translation>
    </message>
    <message>
        <source>Grain ship</source>
        <translation>Getreidefrachter</translation>
    </message>
    <message>
        <source>Demeter</source>
        <translation>Demeter</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>Chaff</translation>
    </message>
    <message>
        <source>Blockade Run</source>
        <translation>Blockadebrecher</translation>
    </message>
    <message>
        <source>One fast courier carries the envoy out of a besieged world. A belt of mines has three gaps, and the pickets cannot watch them all.</source>
        <translation>Ein schneller Kurier bringt den Gesandten von einer belagerten Welt fort. Der Minengürtel hat drei Lücken, und die Vorposten können nicht alle bewachen.</translation>
    </message>
    <message>
        <source>Get the Snow Petrel off the east edge; nothing else matters. The pickets are already placed, so deploy for the gap that suits you.</source>
        <translation>Bringe die Snow Petrel über den Ostrand; nichts anderes zählt. Die Vorposten stehen schon, also stelle dich für die Lücke auf, die dir passt.</translation>
    </message>
    <message>
        <source>Destroy the courier. Missiles need no line of sight, and the first shot calls up your fighters from the east.</source>
        <translation>Zerstöre den Kurier. Raketen brauchen keine Sichtlinie, und der erste Schuss ruft deine Jäger von Osten herbei.</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Kurier</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Hearth</translation>
    </message>
    <message>
        <source>Turnkey</source>
        <translation>Turnkey</translation>
    </message>
    <message>
        <source>Ambush in the Shoals</source>
        <translation>Hinterhalt in den Untiefen</translation>
    </message>
    <message>
        <source>A flagship and her escorts are strung out between two banks of rock when the rocks open fire. Help is five turns away.</source>
        <translation>Ein Flaggschiff und sein Geleit fahren weit auseinandergezogen zwischen zwei Felsbänken, als die Felsen das Feuer eröffnen. Hilfe ist fünf Runden entfernt.</translation>
    </message>
    <message>
        <source>Keep the Paramount on the table to the end of turn 5. Your van is too far ahead and your rear too far behind: close up, and brace.</source>
        <translation>Halte die Paramount bis zum Ende von Runde 5 auf dem Tisch. Deine Vorhut ist zu weit voraus, deine Nachhut zu weit zurück: Schließe auf und wappne dich.</translation>
    </message>
    <message>
        <source>Destroy the flagship by the end of turn 5. You start in cover and in range, and she has no guns astern. Your fighters come round the Anvil on turn 4.</source>
        <translation>Zerstöre das Flaggschiff bis zum Ende von Runde 5. Du beginnst in Deckung und in Reichweite, und es hat achtern keine Geschütze. Deine Jäger kommen in Runde 4 um den Amboss herum.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggschiff</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>Der Amboss</translation>
    </message>
    <message>
        <source>Two Beacons</source>
        <translation>Zwei Baken</translation>
    </message>
    <message>
        <source>A gas giant lies between two jump beacons. The stronger fleet needs both, and the faster one needs only to deny it either.</source>
        <translation>Ein Gasriese liegt zwischen zwei Sprungbaken. Die stärkere Flotte braucht beide, die schnellere muss ihr nur eine verwehren.</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>Janus</translation>
    </message>
    <message>
        <source>Late Relief</source>
        <translation>Später Entsatz</translation>
    </message>
    <message>
        <source>Three ships guard a jump gate against six. Their relief is on its way in two groups, and nobody knows when it will come.</source>
        <translation>Drei Schiffe bewachen ein Sprungtor gegen sechs. Der Entsatz ist in zwei Gruppen unterwegs, und niemand weiß, wann er eintrifft.</translation>
    </message>
    <message>
        <source>Have more ships than the enemy within three hexes of the gate when turn 10 ends. Crush the guard quickly, and be ready to turn about.</source>
        <translation>Habe am Ende von Runde 10 im Umkreis von drei Hexfeldern um das Tor mehr Schiffe als der Gegner. Zerschlage die Wache schnell und sei bereit, kehrtzumachen.</translation>
    </message>
    <message>
        <source>Only turn 10 counts, so give ground and stay alive. Two cruisers come from the east on a 4+ from turn 2, and two destroyers from the north on a 4+ from turn 4.</source>
        <translation>Nur Runde 10 zählt, also weiche aus und bleib am Leben. Zwei Kreuzer kommen ab Runde 2 bei 4+ von Osten, zwei Zerstörer ab Runde 4 bei 4+ von Norden.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Vigil</translation>
    </message>
    <message>
        <source>Rearguard at the Narrows</source>
        <translation>Nachhut an der Enge</translation>
    </message>
    <message>
        <source>A beaten fleet needs nine turns to jump. Four ships turn back to bar the one clear channel against six that mean to run through it.</source>
        <translation>Eine geschlagene Flotte braucht neun Runden bis zum Sprung. Vier Schiffe kehren um und sperren die einzige freie Passage gegen sechs, die hindurchwollen.</translation>
    </message>
    <message>
        <source>Take four ships off the east edge by the end of turn 9. There is no time for a tidy battle, and you can spare only two.</source>
        <translation>Bringe bis zum Ende von Runde 9 vier Schiffe über den Ostrand. Für ein sauberes Gefecht bleibt keine Zeit, und du kannst nur zwei entbehren.</translation>
    </message>
    <message>
        <source>Destroy three pursuers, or keep a ship on the table until turn 9 ends. Deploy behind the Narrows, and finish one target before you start on the next.</source>
        <translation>Zerstöre drei Verfolger oder halte ein Schiff bis zum Ende von Runde 9 auf dem Tisch. Stelle dich hinter der Enge auf und erledige ein Ziel, bevor du das nächste angehst.</translation>
    </message>
    <message>
        <source>Scylla</source>
        <translation>Skylla</translation>
    </message>
    <message>
        <source>Charybdis</source>
        <translation>Charybdis</translation>
    </message>
    <message>
        <source>Raid on Coldharbour</source>
        <translation>Überfall auf Coldharbour</translation>
    </message>
    <message>
        <source>Raiders have six turns to wreck a dockyard on a fortified moon. Its squadron lies at anchor, and wakes at the first shot.</source>
        <translation>Die Angreifer haben sechs Runden, um eine Werft auf einem befestigten Mond zu zerstören. Deren Geschwader liegt vor Anker und erwacht beim ersten Schuss.</translation>
    </message>
    <message>
        <source>Destroy the dockyard by the end of turn 6. Its moon gives it cover from guns but not from missiles. Close in before anyone fires.</source>
        <translation>Zerstöre die Werft bis zum Ende von Runde 6. Ihr Mond deckt sie gegen Geschütze, aber nicht gegen Raketen. Geh nah heran, bevor jemand feuert.</translation>
    </message>
    <message>
        <source>Keep the dockyard standing. Any shot or missile, yours too, raises the alarm: the fighters launch next turn, and the cruisers cast off on a 4+.</source>
        <translation>Bewahre die Werft. Jeder Schuss und jede Rakete, auch von dir, löst Alarm aus: Die Jäger starten in der nächsten Runde, die Kreuzer legen bei 4+ ab.</translation>
    </message>
    <message>
        <source>Dockyard</source>
        <translation>Werft</translation>
    </message>
    <message>
        <source>Niflheim</source>
        <translation>Niflheim</translation>
    </message>
    <message>
        <source>Coldharbour</source>
        <translation>Coldharbour</translation>
    </message>
    <message>
        <source>Hammer and Anvil</source>
        <translation>Hammer und Amboss</translation>
    </message>
    <message>
        <source>A heavy line bears down on a thin screen. On turn 3 the rest of the screen&apos;s fleet comes out of the dark on its flank.</source>
        <translation>Eine schwere Linie hält auf einen dünnen Schirm zu. In Runde 3 stößt der Rest seiner Flotte aus dem Dunkel in ihre Flanke.</translation>
    </message>
    <message>
        <source>Destroy four ships before you lose five. Draw the line on with the screen: the hammer arrives anywhere on the south edge, and cruisers have no guns astern.</source>
        <translation>Zerstöre vier Schiffe, bevor du fünf verlierst. Locke die Linie mit dem Schirm heran: Der Hammer trifft an beliebiger Stelle des Südrands ein, und Kreuzer haben achtern keine Geschütze.</translation>
    </message>
    <message>
        <source>Destroy five ships before you lose four. You are stronger than either half of their fleet: rush the screen, or turn south and meet the hammer.</source>
        <translation>Zerstöre fünf Schiffe, bevor du vier verlierst. Du bist stärker als jede Hälfte der feindlichen Flotte: Überrenne den Schirm oder drehe nach Süden, dem Hammer entgegen.</translation>
    </message>
    <message>
        <source>Vulcan</source>
        <translation>Vulcan</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Tongs</translation>
    </message>
    <message>
        <source>Straits of Dyre</source>
        <translation>Die Straße von Dyre</translation>
    </message>
    <message>
        <source>Four Porphyrian ironclads file out of a strait too narrow to turn in. Three Ruberians are waiting to cross their T.</source>
        <translation>Vier porphyrische Panzerschiffe laufen in Kiellinie aus einer Meerenge, die zum Drehen zu schmal ist. Drei ruberische warten darauf, ihr T zu kreuzen.</translation>
    </message>
    <message>
        <source>Ruberia</source>
        <translation>Ruberia</translation>
    </message>
    <message>
        <source>You are three against four, but while they are in the strait only their leading turret can answer you. Keep across their bows.</source>
        <translation>Du stehst mit drei gegen vier, aber solange sie in der Meerenge sind, kann nur ihr vorderster Turm antworten. Bleib quer vor ihrem Bug.</translation>
    </message>
    <message>
        <source>Porphyria</source>
        <translation>Porphyria</translation>
    </message>
    <message>
        <source>Get clear of the land, then turn and bring all eight turrets to bear. At nightfall the side that has sunk more wins.</source>
        <translation>Komm vom Land frei, drehe dann und bringe alle acht Türme ins Gefecht. Bei Einbruch der Nacht gewinnt, wer mehr versenkt hat.</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>Panzerschiff</translation>
    </message>
    <message>
        <source>Torpedo boat</source>
        <translation>Torpedoboot</translation>
    </message>
    <message>
        <source>Dyre Head</source>
        <translation>Dyre Head</translation>
    </message>
    <message>
        <source>Cape Woe</source>
        <translation>Kap Woe</translation>
    </message>
    <message>
        <source>The Mewstone</source>
        <translation>Der Mewstone</translation>
    </message>
    <message>
        <source>Channel Squadron</source>
        <translation>Kanalgeschwader</translation>
    </message>
    <message>
        <source>Dyre Squadron</source>
        <translation>Dyre-Geschwader</translation>
    </message>
    <message>
        <source>Admiral Hardcastle</source>
        <translation>Admiral Hardcastle</translation>
    </message>
    <message>
        <source>Stickyoutland</source>
        <translation>Stickyoutland</translation>
    </message>
    <message>
        <source>Ruberia and Grauheim meet Azuria and Porphyria off the cape, twelve ironclads a side. Sink more than you lose before nightfall.</source>
        <translation>Ruberia und Grauheim treffen vor dem Kap auf Azuria und Porphyria, mit zwölf Panzerschiffen je Seite. Versenke bis zum Einbruch der Nacht mehr, als du verlierst.</translation>
    </message>
    <message>
        <source>Ruberia and Grauheim</source>
        <translation>Ruberia und Grauheim</translation>
    </message>
    <message>
        <source>Three squadrons are easily beaten one at a time. Bring them into range together, and do not let one mask another.</source>
        <translation>Drei Geschwader sind einzeln leicht zu schlagen. Führe sie gemeinsam in Reichweite und lass keines das andere verdecken.</translation>
    </message>
    <message>
        <source>Azuria and Porphyria</source>
        <translation>Azuria und Porphyria</translation>
    </message>
    <message>
        <source>The enemy comes on in three columns. Turn across the head of one, and sink it before the others are up.</source>
        <translation>Der Feind naht in drei Kolonnen. Lege dich quer vor die Spitze der einen und versenke sie, bevor die anderen heran sind.</translation>
    </message>
    <message>
        <source>Little Stickyout</source>
        <translation>Klein-Stickyout</translation>
    </message>
    <message>
        <source>Allied Fleet</source>
        <translation>Alliierte Flotte</translation>
    </message>
    <message>
        <source>Entente Fleet</source>
        <translation>Entente-Flotte</translation>
    </message>
    <message>
        <source>Ruberian Van</source>
        <translation>Ruberische Vorhut</translation>
    </message>
    <message>
        <source>Ruberian Main</source>
        <translation>Ruberisches Gros</translation>
    </message>
    <message>
        <source>Grauheim Squadron</source>
        <translation>Grauheimer Geschwader</translation>
    </message>
    <message>
        <source>Azurian Van</source>
        <translation>Azurische Vorhut</translation>
    </message>
    <message>
        <source>Azurian Main</source>
        <translation>Azurisches Gros</translation>
    </message>
    <message>
        <source>Porphyrian Squadron</source>
        <translation>Porphyrisches Geschwader</translation>
    </message>
    <message>
        <source>Commodore Fairweather</source>
        <translation>Kommodore Fairweather</translation>
    </message>
    <message>
        <source>Commodore Eisenbart</source>
        <translation>Kommodore Eisenbart</translation>
    </message>
    <message>
        <source>Admiral Beaumarais</source>
        <translation>Admiral Beaumarais</translation>
    </message>
    <message>
        <source>Commodore Lefort</source>
        <translation>Kommodore Lefort</translation>
    </message>
    <message>
        <source>Commodore Grozny</source>
        <translation>Kommodore Grozny</translation>
    </message>
    <message>
        <source>Gannet Sound</source>
        <translation>Der Gannet-Sund</translation>
    </message>
    <message>
        <source>Four Ruberian ironclads must force a mined sound. Three Azurian guardships hold it, and torpedo boats lie in wait behind the islands.</source>
        <translation>Vier ruberische Panzerschiffe müssen die Durchfahrt durch einen verminten Sund erzwingen. Drei azurische Wachschiffe halten ihn, und hinter den Inseln lauern Torpedoboote.</translation>
    </message>
    <message>
        <source>The swept channel runs down the middle. Sink the torpedo boats before they come within 5 cm, or each may take an ironclad with it.</source>
        <translation>Die geräumte Rinne verläuft in der Mitte. Versenke die Torpedoboote, bevor sie auf 5 cm heran sind, sonst kann jedes ein Panzerschiff mit in die Tiefe nehmen.</translation>
    </message>
    <message>
        <source>Azuria</source>
        <translation>Azuria</translation>
    </message>
    <message>
        <source>Your guardships cannot win alone. Keep the boats behind the land until the enemy is in the sound; each has one torpedo.</source>
        <translation>Deine Wachschiffe können allein nicht siegen. Halte die Boote hinter dem Land, bis der Feind im Sund ist; jedes hat einen Torpedo.</translation>
    </message>
    <message>
        <source>North Gannet</source>
        <translation>Nord-Gannet</translation>
    </message>
    <message>
        <source>South Gannet</source>
        <translation>Süd-Gannet</translation>
    </message>
    <message>
        <source>North field</source>
        <translation>Nordsperre</translation>
    </message>
    <message>
        <source>South field</source>
        <translation>Südsperre</translation>
    </message>
    <message>
        <source>Inner field</source>
        <translation>Innere Sperre</translation>
    </message>
    <message>
        <source>Inshore Squadron</source>
        <translation>Küstengeschwader</translation>
    </message>
    <message>
        <source>Guard Squadron</source>
        <translation>Wachgeschwader</translation>
    </message>
    <message>
        <source>Torpedo Flotilla</source>
        <translation>Torpedoflottille</translation>
    </message>
    <message>
        <source>First Burn</source>
        <translation>Erster Schub</translation>
    </message>
    <message>
        <source>One cruiser a side, to learn drift. The arrow shows where you will be next turn, whichever way you point.</source>
        <translation>Ein Kreuzer je Seite, um die Drift zu lernen. Der Pfeil zeigt, wo du nächste Runde bist, gleich, wohin dein Bug weist.</translation>
    </message>
    <message>
        <source>Terran Navy</source>
        <translation>Terranische Marine</translation>
    </message>
    <message>
        <source>Each hex you go ahead is added to your velocity, and turning is not. Drift past with your broadside to her stern.</source>
        <translation>Jedes Hexfeld voraus kommt zu deiner Fahrt hinzu, Drehen nicht. Drifte mit der Breitseite am Heck des Gegners vorbei.</translation>
    </message>
    <message>
        <source>Avarian Flight</source>
        <translation>Avarische Schar</translation>
    </message>
    <message>
        <source>Keep your bow to the enemy: your guns and your best shield are there. To slow down, point backward and go ahead.</source>
        <translation>Halte den Bug zum Gegner: Dort sitzen deine Geschütze und dein bester Schild. Zum Bremsen drehst du um und fährst voraus.</translation>
    </message>
    <message>
        <source>Terran destroyer</source>
        <translation>Terranischer Zerstörer</translation>
    </message>
    <message>
        <source>Terran cruiser</source>
        <translation>Terranischer Kreuzer</translation>
    </message>
    <message>
        <source>Terran capital ship</source>
        <translation>Terranisches Großschiff</translation>
    </message>
    <message>
        <source>Avarian destroyer</source>
        <translation>Avarischer Zerstörer</translation>
    </message>
    <message>
        <source>Avarian cruiser</source>
        <translation>Avarischer Kreuzer</translation>
    </message>
    <message>
        <source>Avarian capital ship</source>
        <translation>Avarisches Großschiff</translation>
    </message>
    <message>
        <source>Entomalian destroyer</source>
        <translation>Entomalischer Zerstörer</translation>
    </message>
    <message>
        <source>Entomalian cruiser</source>
        <translation>Entomalischer Kreuzer</translation>
    </message>
    <message>
        <source>Entomalian capital ship</source>
        <translation>Entomalisches Großschiff</translation>
    </message>
    <message>
        <source>Carnivoran destroyer</source>
        <translation>Carnivoranischer Zerstörer</translation>
    </message>
    <message>
        <source>Carnivoran cruiser</source>
        <translation>Carnivoranischer Kreuzer</translation>
    </message>
    <message>
        <source>Carnivoran capital ship</source>
        <translation>Carnivoranisches Großschiff</translation>
    </message>
    <message>
        <source>Aquarian destroyer</source>
        <translation>Aquarischer Zerstörer</translation>
    </message>
    <message>
        <source>Aquarian cruiser</source>
        <translation>Aquarischer Kreuzer</translation>
    </message>
    <message>
        <source>Aquarian capital ship</source>
        <translation>Aquarisches Großschiff</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Contested System</source>
        <translation>Umkämpftes System</translation>
    </message>
    <message>
        <source>A long-range scan decides who attacks, from where, and how close. Build each fleet from 300 points, or take these.</source>
        <translation>Eine Fernortung entscheidet, wer angreift, von wo und aus welcher Nähe. Baue jede Flotte aus 300 Punkten oder nimm diese.</translation>
    </message>
    <message>
        <source>You control the planet, which is worth one on the scan. Destroy more than you lose.</source>
        <translation>Du besitzt den Planeten, was bei der Fernortung +1 bringt. Zerstöre mehr, als du verlierst.</translation>
    </message>
    <message>
        <source>You contest the planet, and will usually attack. Speed gained must be shed again, so brake in time.</source>
        <translation>Du machst den Planeten streitig und wirst meist angreifen. Aufgenommene Fahrt muss wieder abgebaut werden, also bremse rechtzeitig.</translation>
    </message>
    <message>
        <source>Lantern Station</source>
        <translation>Station Lantern</translation>
    </message>
    <message>
        <source>A Carnivoran pack has twelve turns to cross the Aquarian guns and tear down a station.</source>
        <translation>Ein carnivoranisches Rudel hat zwölf Runden, um das aquarische Feuer zu durchqueren und eine Station zu zerreißen.</translation>
    </message>
    <message>
        <source>Carnivoran Pride</source>
        <translation>Carnivoranisches Rudel</translation>
    </message>
    <message>
        <source>Destroy Lantern by the end of turn 12. Your guns are short, so come in fast, and leave room to stop.</source>
        <translation>Zerstöre Lantern bis zum Ende von Runde 12. Deine Geschütze reichen nicht weit, also komm schnell heran und lass Platz zum Bremsen.</translation>
    </message>
    <message>
        <source>Aquarian Shoal</source>
        <translation>Aquarischer Schwarm</translation>
    </message>
    <message>
        <source>Keep Lantern whole to the end of turn 12. You outrange them by far, but cannot take much in return.</source>
        <translation>Bewahre Lantern bis zum Ende von Runde 12. Du schießt viel weiter als der Gegner, steckst aber wenig ein.</translation>
    </message>
    <message>
        <source>Fortress station</source>
        <translation>Festungsstation</translation>
    </message>
    <message>
        <source>Tethys</source>
        <translation>Tethys</translation>
    </message>
    <message>
        <source>Low Orbit</source>
        <translation>Niedriger Orbit</translation>
    </message>
    <message>
        <source>Two squadrons round one planet, with gravity. A ship that skims it is swung round for nothing, or dragged down.</source>
        <translation>Zwei Geschwader an einem Planeten, mit Schwerkraft. Wer ihn streift, wird gratis herumgeschwungen oder hinabgerissen.</translation>
    </message>
    <message>
        <source>Concord is in orbit, and will go round for ever if you let her. Keep the planet between you and the swarm until you can close.</source>
        <translation>Die Concord ist im Orbit und kreist ewig, wenn du sie lässt. Halte den Planeten zwischen dir und den Jägerschwärmen, bis du herangehen kannst.</translation>
    </message>
    <message>
        <source>Entomalian Hive</source>
        <translation>Entomalischer Stock</translation>
    </message>
    <message>
        <source>Carapace is in orbit on the far side. Fighters fly round the planet and need no line of sight, so launch early.</source>
        <translation>Die Carapace ist auf der anderen Seite im Orbit. Jäger umfliegen den Planeten und brauchen keine Sichtlinie, also starte früh.</translation>
    </message>
    <message>
        <source>Corrigan</source>
        <translation>Corrigan</translation>
    </message>
    <message>
        <source>Rainbow and Avon</source>
        <translation>Rainbow und Avon</translation>
    </message>
    <message>
        <source>A French frigate falls in with a smaller British ship. The brig Avon is hurrying up astern, and may be in time.</source>
        <translation>Eine französische Fregatte stößt auf ein kleineres britisches Schiff. Von achtern eilt die Brigg Avon heran und kommt vielleicht noch rechtzeitig.</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>You throw the heavier broadside. Beat Rainbow before Avon can join her, and keep those carronades off your stern.</source>
        <translation>Du hast die schwerere Breitseite. Schlage die Rainbow, bevor die Avon zu ihr stößt, und halte dir deren Karronaden vom Heck.</translation>
    </message>
    <message>
        <source>Britain</source>
        <translation>Großbritannien</translation>
    </message>
    <message>
        <source>Gun for gun you will lose. Work for a rake, and last until Avon comes: her carronades are deadly within 5 cm.</source>
        <translation>Geschütz gegen Geschütz verlierst du. Suche den Längsbeschuss und halte durch, bis die Avon kommt: Ihre Karronaden sind bis 5 cm tödlich.</translation>
    </message>
    <message>
        <source>Frigate</source>
        <translation>Fregatte</translation>
    </message>
    <message>
        <source>Corvette</source>
        <translation>Korvette</translation>
    </message>
    <message>
        <source>Brig</source>
        <translation>Brigg</translation>
    </message>
    <message>
        <source>Carronade brig</source>
        <translation>Karronadenbrigg</translation>
    </message>
    <message>
        <source>Galley</source>
        <translation>Galeere</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Kauffahrer</translation>
    </message>
    <message>
        <source>Sophie and the Algerine</source>
        <translation>Sophie und der Algerier</translation>
    </message>
    <message>
        <source>A corsair galley rows out for a straggling merchant. The sound of her guns will bring the brig Sophie down from the north.</source>
        <translation>Eine Korsarengaleere rudert auf einen zurückgebliebenen Kauffahrer zu. Ihr Kanonendonner wird die Brigg Sophie von Norden herbeirufen.</translation>
    </message>
    <message>
        <source>Run the merchant for any edge. Sophie comes only once the galley has fired or tried to board; then sink her, take her or drive her off. A prize can be retaken.</source>
        <translation>Bringe den Kauffahrer über einen beliebigen Rand. Die Sophie kommt erst, wenn die Galeere gefeuert oder zu entern versucht hat; dann versenke, nimm oder vertreibe die Galeere. Eine Prise lässt sich zurückerobern.</translation>
    </message>
    <message>
        <source>Algiers</source>
        <translation>Algier</translation>
    </message>
    <message>
        <source>Algerine galley</source>
        <translation>Algerische Galeere</translation>
    </message>
    <message>
        <source>The Weather Gauge</source>
        <translation>Der Luvvorteil</translation>
    </message>
    <message>
        <source>Gull Cay</source>
        <translation>Gull Cay</translation>
    </message>
    <message>
        <source>Random Battle</source>
        <translation>Zufallsgefecht</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Fleet action: destroy more of the enemy than you lose.</source>
        <translation>Auftrag, Flotten und Gelände werden neu ausgewürfelt. Flottenschlacht: Zerstöre mehr, als du verlierst.</translation>
    </message>
    <message>
        <source>Your battleship is slow. Keep the fleet round her, and arrive together.</source>
        <translation>Dein Schlachtschiff ist langsam. Halte die Flotte in seiner Nähe und triff geschlossen ein.</translation>
    </message>
    <message>
        <source>Study the terrain before you choose a course. Failing the mission, losses decide.</source>
        <translation>Sieh dir das Gelände an, bevor du den Kurs wählst. Erfüllt niemand den Auftrag, entscheiden die Verluste.</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Cut off the head: destroy the enemy&apos;s battleship, and keep your own.</source>
        <translation>Auftrag, Flotten und Gelände werden neu ausgewürfelt. Enthauptungsschlag: Zerstöre das feindliche Schlachtschiff und bewahre dein eigenes.</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Seize the beacon: have more ships round it than the enemy when turn 10 ends.</source>
        <translation>Auftrag, Flotten und Gelände werden neu ausgewürfelt. Kampf um die Bake: Habe am Ende von Runde 10 mehr Schiffe in ihrer Nähe als der Gegner.</translation>
    </message>
    <message>
        <source>Your First Battle</source>
        <translation>Dein erstes Gefecht</translation>
    </message>
    <message>
        <source>Academy</source>
        <translation>Akademie</translation>
    </message>
    <message>
        <source>Destroy the raiders.</source>
        <translation>Zerstöre die Freibeuter.</translation>
    </message>
    <message>
        <source>Raider Pack</source>
        <translation>Freibeuterrudel</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Freibeuter</translation>
    </message>
    <message>
        <source>Crossing the T</source>
        <translation>Das T kreuzen</translation>
    </message>
    <message>
        <source>A column steams south into the broadsides of a line.</source>
        <translation>Eine Kolonne dampft nach Süden, in die Breitseiten einer Linie.</translation>
    </message>
    <message>
        <source>Keep your broadside to the enemy, and sink more than you lose.</source>
        <translation>Zeige dem Gegner die Breitseite und versenke mehr, als du verlierst.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Grom</source>
        <translation>Grom</translation>
    </message>
    <message>
        <source>Flying Past</source>
        <translation>Im Vorbeiflug</translation>
    </message>
    <message>
        <source>A cruiser makes a firing run on an outpost that cannot move.</source>
        <translation>Ein Kreuzer fliegt einen Angriff auf einen unbeweglichen Außenposten.</translation>
    </message>
    <message>
        <source>Destroy the outpost, and stay on the table.</source>
        <translation>Zerstöre den Außenposten und bleib auf dem Tisch.</translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation>Schmuggler</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Außenposten</translation>
    </message>
    <message>
        <source>A Fair Wind</source>
        <translation>Günstiger Wind</translation>
    </message>
    <message>
        <source>A brig with a veteran crew runs down a privateer.</source>
        <translation>Eine Brigg mit Veteranen an Bord stellt einen Kaperfahrer.</translation>
    </message>
    <message>
        <source>Make the privateer strike her colours.</source>
        <translation>Zwinge den Kaperfahrer, die Flagge zu streichen.</translation>
    </message>
    <message>
        <source>Privateer</source>
        <translation>Kaperfahrer</translation>
    </message>
    <message>
        <source>Veteran brig</source>
        <translation>Veteranenbrigg</translation>
    </message>
    <message>
        <source>Have more ships than the enemy within two hexes of each beacon when turn 6, 7 or 8 ends. You must divide your fleet, and they need not.</source>
        <translation>Habe am Ende von Runde 6, 7 oder 8 im Umkreis von zwei Hexfeldern um jede Bake mehr Schiffe als der Feind. Du musst deine Flotte teilen, er nicht.</translation>
    </message>
    <message>
        <source>At least match them at one beacon when each of turns 6, 7 and 8 ends. Outnumber them there at the last, and the victory is a major one.</source>
        <translation>Sei am Ende jeder der Runden 6, 7 und 8 an einer Bake mindestens gleich stark. Bist du dort zuletzt in der Überzahl, ist es ein klarer Sieg.</translation>
    </message>
    <message>
        <source>A raid: an installation is to be destroyed before time runs out.</source>
        <translation>Ein Überfall: Eine Anlage soll zerstört werden, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>Keep the installation standing until the last turn ends.</source>
        <translation>Bewahre die Anlage bis zum Ende der letzten Runde.</translation>
    </message>
    <message>
        <source>Destroy the installation. Then your crippled ships must get away from any guns in range.</source>
        <translation>Zerstöre die Anlage. Danach müssen deine angeschlagenen Schiffe allen Geschützen in Reichweite entkommen.</translation>
    </message>
    <message>
        <source>A convoy of three freighters must cross, and the enemy is waiting.</source>
        <translation>Ein Konvoi aus drei Frachtern muss hinüber, und der Gegner wartet schon.</translation>
    </message>
    <message>
        <source>Take two freighters off the far edge. If time runs out first, losses decide.</source>
        <translation>Bringe zwei Frachter über den fernen Rand. Läuft vorher die Zeit ab, entscheiden die Verluste.</translation>
    </message>
    <message>
        <source>Stop two freighters. If time runs out first, losses decide.</source>
        <translation>Halte zwei Frachter auf. Läuft vorher die Zeit ab, entscheiden die Verluste.</translation>
    </message>
    <message>
        <source>Have more ships round the objective than the enemy when the last turn ends. Failing that, losses decide.</source>
        <translation>Habe am Ende der letzten Runde mehr Schiffe am Zielpunkt als der Gegner. Andernfalls entscheiden die Verluste.</translation>
    </message>
    <message>
        <source>An invasion: whoever wins this battle has the place.</source>
        <translation>Eine Invasion: Wer dieses Gefecht gewinnt, dem gehört der Ort.</translation>
    </message>
    <message>
        <source>Do more harm than you suffer. Damage lasts beyond this battle.</source>
        <translation>Teile mehr aus, als du einsteckst. Schäden bleiben über dieses Gefecht hinaus.</translation>
    </message>
    <message>
        <source>Two patrols meet, and each wants the other&apos;s measure.</source>
        <translation>Zwei Patrouillen begegnen sich, und jede will wissen, was die andere taugt.</translation>
    </message>
    <message>
        <source>Random Campaign</source>
        <translation>Zufallskampagne</translation>
    </message>
    <message>
        <source>The map, its terrain and both fleets are rolled afresh for each war.</source>
        <translation>Die Karte, ihr Gelände und beide Flotten werden für jeden Krieg neu ausgewürfelt.</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>Der Admiral</translation>
    </message>
    <message>
        <source>The Halcyon Reach</source>
        <translation>Die Halcyon-Mark</translation>
    </message>
    <message>
        <source>The treaty that shared the Halcyon system ran out at midnight, and neither government sent anyone to renew it.</source>
        <translation>Der Vertrag, der das Halcyon-System teilte, lief um Mitternacht aus, und keine der beiden Regierungen schickte jemanden, ihn zu erneuern.</translation>
    </message>
    <message>
        <source>These twelve ships are all that the Senate will pay for. Bring them home when you can.</source>
        <translation>Mehr als diese zwölf Schiffe bezahlt der Senat nicht. Bring sie heim, wenn du kannst.</translation>
    </message>
    <message>
        <source>The ice moons cannot feed themselves. Take the Reach before the stores give out.</source>
        <translation>Die Eismonde können sich nicht selbst ernähren. Nimm die Mark, bevor die Vorräte ausgehen.</translation>
    </message>
    <message>
        <source>Depot</source>
        <translation>Depot</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Commodore Okafor</source>
        <translation>Kommodore Okafor</translation>
    </message>
    <message>
        <source>Captain Reyes</source>
        <translation>Kapitän Reyes</translation>
    </message>
    <message>
        <source>Commodore Skarn</source>
        <translation>Kommodore Skarn</translation>
    </message>
    <message>
        <source>Captain Isen</source>
        <translation>Kapitän Isen</translation>
    </message>
    <message>
        <source>Marshal Vinter</source>
        <translation>Marschall Vinter</translation>
    </message>
    <message>
        <source>Both fleets have orders not to fire first. Both have sent out patrols with the guns run out.</source>
        <translation>Beide Flotten haben Befehl, nicht als Erste zu feuern. Beide haben Patrouillen mit ausgefahrenen Geschützen losgeschickt.</translation>
    </message>
    <message>
        <source>The newscasts promised that it would be over by harvest. On Demeter they have begun to cut the grain.</source>
        <translation>Bis zur Ernte sei alles vorbei, versprachen die Nachrichten. Auf Demeter hat der Schnitt begonnen.</translation>
    </message>
    <message>
        <source>The crews have stopped painting over the scars. A patched hull gets a ship the best berth in any dock.</source>
        <translation>Die Mannschaften übermalen die Narben nicht mehr. Ein geflickter Rumpf bringt in jedem Dock den besten Liegeplatz.</translation>
    </message>
    <message>
        <source>Envoys are on their way with an armistice. Whatever is held when they land will be kept.</source>
        <translation>Gesandte sind mit einem Waffenstillstand unterwegs. Was man bei ihrer Landung hält, das behält man.</translation>
    </message>
    <message>
        <source>A new flag goes up over Halcyon. The colonists fold the old one carefully, in case it is wanted again.</source>
        <translation>Über Halcyon steigt eine neue Flagge auf. Die Kolonisten falten die alte sorgfältig zusammen, falls sie noch einmal gebraucht wird.</translation>
    </message>
    <message>
        <source>The Senate sits all night. One more list of the missing, and it will vote for peace.</source>
        <translation>Der Senat tagt die ganze Nacht. Noch eine Vermisstenliste, und er stimmt für den Frieden.</translation>
    </message>
    <message>
        <source>The ration on the ice moons is cut again, and the dockers of Coldharbour are talking of a strike.</source>
        <translation>Auf den Eismonden wird wieder die Ration gekürzt, und die Dockarbeiter von Coldharbour reden von Streik.</translation>
    </message>
    <message>
        <source>The first ships into Coldharbour after the surrender are grain freighters. It was Hardcastle&apos;s only condition.</source>
        <translation>Die ersten Schiffe, die nach der Kapitulation Coldharbour anlaufen, sind Getreidefrachter. Es war Hardcastles einzige Bedingung.</translation>
    </message>
    <message>
        <source>Vinter walks through a wheat field on Demeter, bareheaded, and for once has no orders to give.</source>
        <translation>Vinter geht barhäuptig durch ein Weizenfeld auf Demeter und hat ausnahmsweise nichts zu befehlen.</translation>
    </message>
    <message>
        <source>The Dyre Narrows</source>
        <translation>Die Enge von Dyre</translation>
    </message>
    <message>
        <source>Ruberia and Azuria have each spent ten years&apos; taxes on ironclads. A quarrel over a lighthouse will show what they bought.</source>
        <translation>Ruberia und Azuria haben je zehn Jahre Steuern in Panzerschiffe gesteckt. Ein Streit um einen Leuchtturm wird zeigen, was sie dafür bekommen haben.</translation>
    </message>
    <message>
        <source>A ship with one hit has lost half her guns. Send her to the dockyard, and not back into the line.</source>
        <translation>Ein Schiff mit einem Treffer hat die Hälfte seiner Geschütze verloren. Schicke es in die Werft, nicht zurück in die Linie.</translation>
    </message>
    <message>
        <source>The treasury cannot replace this fleet. Fight when you can cross their line, and keep the sea when you cannot.</source>
        <translation>Die Staatskasse kann diese Flotte nicht ersetzen. Kämpfe, wenn du ihre Linie kreuzen kannst, und halte sonst die See.</translation>
    </message>
    <message>
        <source>Screw frigate</source>
        <translation>Schraubenfregatte</translation>
    </message>
    <message>
        <source>Broadside ironclad</source>
        <translation>Batterieschiff</translation>
    </message>
    <message>
        <source>Casemate ram</source>
        <translation>Kasemattrammschiff</translation>
    </message>
    <message>
        <source>Coastal monitor</source>
        <translation>Küstenmonitor</translation>
    </message>
    <message>
        <source>Quick-firing cruiser</source>
        <translation>Schnellfeuerkreuzer</translation>
    </message>
    <message>
        <source>Barbette ship</source>
        <translation>Barbettschiff</translation>
    </message>
    <message>
        <source>Coal hulk</source>
        <translation>Kohlenhulk</translation>
    </message>
    <message>
        <source>Collier</source>
        <translation>Kohlendampfer</translation>
    </message>
    <message>
        <source>Commodore Blount</source>
        <translation>Kommodore Blount</translation>
    </message>
    <message>
        <source>Admiral Thorne</source>
        <translation>Admiral Thorne</translation>
    </message>
    <message>
        <source>Admiral Delacourt</source>
        <translation>Admiral Delacourt</translation>
    </message>
    <message>
        <source>No turret has ever been fired in anger. The attachés of six nations have hired a steamer to watch.</source>
        <translation>Noch nie hat ein Turm im Ernst gefeuert. Die Attachés von sechs Nationen haben einen Dampfer gemietet, um zuzusehen.</translation>
    </message>
    <message>
        <source>The attachés have gone home to write their reports. Every one of them recommends more armour.</source>
        <translation>Die Attachés sind heimgereist, um ihre Berichte zu schreiben. Jeder von ihnen empfiehlt mehr Panzerung.</translation>
    </message>
    <message>
        <source>Coal has trebled in price. The stokers are burning sweepings, and the smoke can be seen a day&apos;s steaming away.</source>
        <translation>Der Kohlepreis hat sich verdreifacht. Die Heizer verfeuern Kehricht, und den Rauch sieht man eine Tagesfahrt weit.</translation>
    </message>
    <message>
        <source>The Great Powers have lost patience, and call a congress. There is time for one more battle.</source>
        <translation>Die Großmächte haben die Geduld verloren und berufen einen Kongress ein. Für ein Gefecht bleibt noch Zeit.</translation>
    </message>
    <message>
        <source>Marines land on Dyre and seize the lighthouse. The keeper asks who is going to pay him.</source>
        <translation>Seesoldaten landen auf Dyre und besetzen den Leuchtturm. Der Wärter fragt, wer ihn jetzt bezahlt.</translation>
    </message>
    <message>
        <source>A crowd has broken the windows of the Admiralty. Thorne is told to bring a victory or a resignation.</source>
        <translation>Eine Menge hat der Admiralität die Fenster eingeworfen. Thorne soll einen Sieg bringen oder sein Abschiedsgesuch.</translation>
    </message>
    <message>
        <source>Azurian bonds find no buyers. Delacourt is asked, in confidence, what the fleet would fetch as scrap.</source>
        <translation>Azurische Anleihen finden keine Käufer. Man fragt Delacourt im Vertrauen, was die Flotte als Schrott einbrächte.</translation>
    </message>
    <message>
        <source>Thorne gets a peerage and a column. The lighthouse is painted red.</source>
        <translation>Thorne bekommt einen Adelstitel und eine Säule. Der Leuchtturm wird rot gestrichen.</translation>
    </message>
    <message>
        <source>Delacourt declines a banquet, and goes to see the wounded. The lighthouse is painted blue.</source>
        <translation>Delacourt schlägt ein Bankett aus und besucht die Verwundeten. Der Leuchtturm wird blau gestrichen.</translation>
    </message>
    <message>
        <source>The Tethys War</source>
        <translation>Der Tethys-Krieg</translation>
    </message>
    <message>
        <source>A Carnivoran pride has followed its prey into a Terran system, and likes what it has found there.</source>
        <translation>Ein carnivoranisches Rudel ist seiner Beute in ein terranisches System gefolgt, und ihm gefällt, was es dort vorfindet.</translation>
    </message>
    <message>
        <source>They are stronger in any one battle, but have no patience for a long war. Keep your distance, and keep your ships.</source>
        <translation>In jedem einzelnen Gefecht sind sie stärker, doch für einen langen Krieg fehlt ihnen die Geduld. Halte Abstand und erhalte deine Schiffe.</translation>
    </message>
    <message>
        <source>The pride follows only a leader who wins. Your packs are the larger, so close quickly and finish it.</source>
        <translation>Das Rudel folgt nur einem Anführer, der siegt. Deine Meuten sind größer, also geh schnell heran und mach ein Ende.</translation>
    </message>
    <message>
        <source>Commodore Achebe</source>
        <translation>Kommodore Achebe</translation>
    </message>
    <message>
        <source>Commodore Rhaz</source>
        <translation>Kommodore Rhaz</translation>
    </message>
    <message>
        <source>Admiral Sandoval</source>
        <translation>Admiral Sandoval</translation>
    </message>
    <message>
        <source>Admiral Kharra</source>
        <translation>Admiral Kharra</translation>
    </message>
    <message>
        <source>Lantern reports drive flares where no ship has filed a course. They are not braking.</source>
        <translation>Lantern meldet Triebwerksfackeln, wo kein Schiff einen Kurs angemeldet hat. Sie bremsen nicht.</translation>
    </message>
    <message>
        <source>The linguists have decoded the signal that the pride sends before each battle. It is a grace before meals.</source>
        <translation>Die Linguisten haben das Signal entschlüsselt, das das Rudel vor jedem Gefecht sendet. Es ist ein Tischgebet.</translation>
    </message>
    <message>
        <source>Wrecks from the first battles are still falling round the sun. Navigators have begun to steer by them.</source>
        <translation>Die Wracks der ersten Gefechte fallen noch immer um die Sonne. Die Navigatoren steuern schon nach ihnen.</translation>
    </message>
    <message>
        <source>The jump lane is closing for the season. Whoever is weaker when it does will have to leave.</source>
        <translation>Die Sprungroute schließt sich für diese Saison. Wer dann der Schwächere ist, muss gehen.</translation>
    </message>
    <message>
        <source>Tethys changes hands. From its beaches the battle looked like a fine night for shooting stars.</source>
        <translation>Tethys wechselt den Besitzer. Von den Stränden aus sah das Gefecht aus wie eine schöne Sternschnuppennacht.</translation>
    </message>
    <message>
        <source>On New Geneva they are drawing lots for places on the last transports.</source>
        <translation>Auf New Geneva werden die Plätze auf den letzten Transportern verlost.</translation>
    </message>
    <message>
        <source>The young captains no longer lower their eyes when Kharra enters. One more failure will bring a challenge.</source>
        <translation>Die jungen Kapitäne senken nicht mehr den Blick, wenn Kharra eintritt. Noch ein Fehlschlag, und einer fordert zum Zweikampf.</translation>
    </message>
    <message>
        <source>The last drive flare dwindles toward the jump lane. Sandoval leaves the pickets out for another year.</source>
        <translation>Die letzte Triebwerksfackel verglimmt in Richtung Sprungroute. Sandoval lässt die Vorposten noch ein Jahr draußen.</translation>
    </message>
    <message>
        <source>Kharra lets the transports go. A good hunter leaves enough to breed.</source>
        <translation>Kharra lässt die Transporter ziehen. Wer gut jagt, lässt genug für den Nachwuchs übrig.</translation>
    </message>
    <message>
        <source>The Windward Isles</source>
        <translation>Die Inseln über dem Winde</translation>
    </message>
    <message>
        <source>Two small squadrons, seven sugar islands, and one season before the hurricanes. A ship taken is worth two sunk.</source>
        <translation>Zwei kleine Geschwader, sieben Zuckerinseln und eine Saison bis zu den Hurrikanen. Ein genommenes Schiff ist zwei versenkte wert.</translation>
    </message>
    <message>
        <source>No help will come from home this year. Every ship that strikes to you joins your squadron.</source>
        <translation>Aus der Heimat kommt dieses Jahr keine Hilfe. Jedes Schiff, das vor dir die Flagge streicht, verstärkt dein Geschwader.</translation>
    </message>
    <message>
        <source>The sugar pays for the war in Europe. Keep it sailing, and keep your squadron in being.</source>
        <translation>Der Zucker bezahlt den Krieg in Europa. Sorge dafür, dass er verschifft wird, und erhalte dein Geschwader.</translation>
    </message>
    <message>
        <source>Superior first rate</source>
        <translation>Großes Schiff 1. Ranges</translation>
    </message>
    <message>
        <source>First rate</source>
        <translation>Schiff 1. Ranges</translation>
    </message>
    <message>
        <source>Inferior first rate</source>
        <translation>Kleines Schiff 1. Ranges</translation>
    </message>
    <message>
        <source>Superior second rate</source>
        <translation>Großes Schiff 2. Ranges</translation>
    </message>
    <message>
        <source>Second rate</source>
        <translation>Schiff 2. Ranges</translation>
    </message>
    <message>
        <source>Inferior second rate</source>
        <translation>Kleines Schiff 2. Ranges</translation>
    </message>
    <message>
        <source>Superior third rate</source>
        <translation>Großes Schiff 3. Ranges</translation>
    </message>
    <message>
        <source>Third rate</source>
        <translation>Schiff 3. Ranges</translation>
    </message>
    <message>
        <source>Inferior third rate</source>
        <translation>Kleines Schiff 3. Ranges</translation>
    </message>
    <message>
        <source>Superior fourth rate</source>
        <translation>Großes Schiff 4. Ranges</translation>
    </message>
    <message>
        <source>Fourth rate</source>
        <translation>Schiff 4. Ranges</translation>
    </message>
    <message>
        <source>Inferior fourth rate</source>
        <translation>Kleines Schiff 4. Ranges</translation>
    </message>
    <message>
        <source>Store hulk</source>
        <translation>Vorratshulk</translation>
    </message>
    <message>
        <source>Commodore Ashby</source>
        <translation>Kommodore Ashby</translation>
    </message>
    <message>
        <source>Commodore Duval</source>
        <translation>Kommodore Duval</translation>
    </message>
    <message>
        <source>Admiral Pellow</source>
        <translation>Admiral Pellow</translation>
    </message>
    <message>
        <source>Admiral Kerjean</source>
        <translation>Admiral Kerjean</translation>
    </message>
    <message>
        <source>The packet brings news of war, six weeks old. The two admirals dined together only last Sunday.</source>
        <translation>Das Postschiff bringt die Nachricht vom Krieg, sechs Wochen alt. Noch letzten Sonntag haben die beiden Admirale zusammen gespeist.</translation>
    </message>
    <message>
        <source>A boat comes in under a flag of truce, to exchange prisoners and to return a borrowed cook.</source>
        <translation>Ein Boot kommt unter Parlamentärflagge, um Gefangene auszutauschen und einen geliehenen Koch zurückzubringen.</translation>
    </message>
    <message>
        <source>There is fever in both squadrons, and not a spare topmast to be had between here and the mainland.</source>
        <translation>In beiden Geschwadern geht das Fieber um, und von hier bis zum Festland ist keine Reservestenge aufzutreiben.</translation>
    </message>
    <message>
        <source>The glass is falling, and a long swell is running from the east. This will be the last cruise of the season.</source>
        <translation>Das Barometer fällt, und von Osten läuft eine lange Dünung. Dies wird die letzte Fahrt der Saison.</translation>
    </message>
    <message>
        <source>The governor of Marigot fires one gun for honour&apos;s sake, well wide, and asks the victors to dinner.</source>
        <translation>Der Gouverneur von Marigot feuert der Ehre halber einen Schuss ab, weit daneben, und bittet die Sieger zu Tisch.</translation>
    </message>
    <message>
        <source>The planters have written to London, asking for another admiral.</source>
        <translation>Die Pflanzer haben nach London geschrieben und um einen anderen Admiral gebeten.</translation>
    </message>
    <message>
        <source>The warehouses of Fort-Royal are full of sugar that no master will carry.</source>
        <translation>Die Speicher von Fort-Royal sind voller Zucker, den kein Kapitän laden will.</translation>
    </message>
    <message>
        <source>Kerjean offers his sword. Pellow hands it back, and asks whether Sunday would suit.</source>
        <translation>Kerjean überreicht seinen Degen. Pellow gibt ihn zurück und fragt, ob es am Sonntag passen würde.</translation>
    </message>
    <message>
        <source>The sugar fleet sails for home with every flag flying. Kerjean keeps the cook.</source>
        <translation>Die Zuckerflotte segelt über die Toppen geflaggt heim. Kerjean behält den Koch.</translation>
    </message>
    <message>
        <source>Commodore Slybacon</source>
        <translation>Kommodore Slybacon</translation>
    </message>
    <message>
        <source>Admiral Nuttoffsky</source>
        <translation>Admiral Nuttoffsky</translation>
    </message>
    <message>
        <source>Hampton Roads</source>
        <translation>Hampton Roads</translation>
    </message>
    <message>
        <source>1862. The ironclad ram Virginia comes out to destroy the wooden ships of the Union blockade. Monitor is on her way, and may be in time.</source>
        <translation>1862. Das gepanzerte Rammschiff Virginia läuft aus, um die Holzschiffe der Unionsblockade zu vernichten. Die Monitor ist unterwegs und kommt vielleicht noch rechtzeitig.</translation>
    </message>
    <message>
        <source>Confederacy</source>
        <translation>Konföderation</translation>
    </message>
    <message>
        <source>Sink three of the four wooden ships before the tide falls. Their shot hardly hurts Virginia beyond 10 cm, and a ship at anchor cannot dodge her ram. Keep the gunboats out of their broadsides.</source>
        <translation>Versenke drei der vier Holzschiffe, bevor die Ebbe kommt. Jenseits von 10 cm schaden ihre Kugeln der Virginia kaum, und ein Schiff vor Anker kann dem Rammsporn nicht ausweichen. Halte die Kanonenboote aus ihren Breitseiten heraus.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Union</translation>
    </message>
    <message>
        <source>Armed tug</source>
        <translation>Bewaffneter Schlepper</translation>
    </message>
    <message>
        <source>Gunboat</source>
        <translation>Kanonenboot</translation>
    </message>
    <message>
        <source>Sailing ship at anchor</source>
        <translation>Segelschiff vor Anker</translation>
    </message>
    <message>
        <source>Slow frigate</source>
        <translation>Langsame Fregatte</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Newport News</source>
        <translation>Newport News</translation>
    </message>
    <message>
        <source>Sewell&apos;s Point</source>
        <translation>Sewell&apos;s Point</translation>
    </message>
    <message>
        <source>Craney Island</source>
        <translation>Craney Island</translation>
    </message>
    <message>
        <source>Middle Ground</source>
        <translation>Middle Ground</translation>
    </message>
    <message>
        <source>Lissa</source>
        <translation>Lissa</translation>
    </message>
    <message>
        <source>1866. The Italian line has the better guns, and a gap behind its van. The Austrians steer straight for the gap, meaning to ram.</source>
        <translation>1866. Die italienische Linie hat die besseren Geschütze und eine Lücke hinter ihrer Vorhut. Die Österreicher halten genau auf die Lücke zu, um zu rammen.</translation>
    </message>
    <message>
        <source>Austria</source>
        <translation>Österreich</translation>
    </message>
    <message>
        <source>Your guns are short and few, so close at once. A ram does three hits through any armour, but only into a ship&apos;s side: guess where she will be. At nightfall the side that has sunk more wins.</source>
        <translation>Du hast wenige Geschütze, und sie reichen nicht weit, also geh sofort heran. Ein Rammstoß erzielt drei Treffer durch jede Panzerung, aber nur in die Flanke: Errate, wo das Schiff sein wird. Bei Einbruch der Nacht gewinnt, wer mehr versenkt hat.</translation>
    </message>
    <message>
        <source>Italy</source>
        <translation>Italien</translation>
    </message>
    <message>
        <source>They come bows on, and cannot fire until they turn. Hold them at 10 to 12 cm, where your shot gets through, and bring the van back before the centre is overrun.</source>
        <translation>Sie kommen mit dem Bug voran und können erst feuern, wenn sie drehen. Halte sie auf 10 bis 12 cm, wo deine Geschosse durchschlagen, und hole die Vorhut zurück, bevor das Zentrum überrannt wird.</translation>
    </message>
    <message>
        <source>Armoured ram</source>
        <translation>Panzerrammschiff</translation>
    </message>
    <message>
        <source>Small armoured ram</source>
        <translation>Kleines Panzerrammschiff</translation>
    </message>
    <message>
        <source>Wooden ship of the line</source>
        <translation>Hölzernes Linienschiff</translation>
    </message>
    <message>
        <source>Large ironclad</source>
        <translation>Großes Panzerschiff</translation>
    </message>
    <message>
        <source>Armoured gunboat</source>
        <translation>Panzerkanonenboot</translation>
    </message>
    <message>
        <source>Turret ram</source>
        <translation>Turmrammschiff</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Vorhut</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Rear Admiral Tegetthoff</source>
        <translation>Konteradmiral Tegetthoff</translation>
    </message>
    <message>
        <source>Admiral Persano</source>
        <translation>Admiral Persano</translation>
    </message>
    <message>
        <source>The Yalu</source>
        <translation>Am Yalu</translation>
    </message>
    <message>
        <source>1894. Two Chinese battleships advance in line abreast, with weak cruisers on their wings. Two columns of fast Japanese cruisers steam across their front.</source>
        <translation>1894. Zwei chinesische Schlachtschiffe rücken in Dwarslinie vor, mit schwachen Kreuzern an den Flügeln. Zwei Kolonnen schneller japanischer Kreuzer dampfen quer vor ihrer Front vorbei.</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>Your quick-firers tear unarmoured ships apart within 15 cm, and hardly scratch the battleships. Use your speed to fall on one wing. At nightfall the side that has sunk more wins.</source>
        <translation>Deine Schnellfeuergeschütze zerfetzen ungepanzerte Schiffe bis 15 cm und kratzen die Schlachtschiffe kaum an. Nutze dein Tempo und falle über einen Flügel her. Bei Einbruch der Nacht gewinnt, wer mehr versenkt hat.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>The battleships can stand almost anything, and their guns hit unarmoured cruisers on 5+. Keep your own cruisers close to them, and do not let one mask another.</source>
        <translation>Die Schlachtschiffe halten fast alles aus, und ihre Geschütze treffen ungepanzerte Kreuzer bei 5+. Halte deine Kreuzer dicht bei ihnen und lass kein Schiff das andere verdecken.</translation>
    </message>
    <message>
        <source>Big-gun cruiser</source>
        <translation>Schwergeschützkreuzer</translation>
    </message>
    <message>
        <source>Belted cruiser</source>
        <translation>Gürtelpanzerkreuzer</translation>
    </message>
    <message>
        <source>Old cruiser</source>
        <translation>Alter Kreuzer</translation>
    </message>
    <message>
        <source>Armoured cruiser</source>
        <translation>Panzerkreuzer</translation>
    </message>
    <message>
        <source>Protected cruiser</source>
        <translation>Geschützter Kreuzer</translation>
    </message>
    <message>
        <source>Flying Squadron</source>
        <translation>Fliegendes Geschwader</translation>
    </message>
    <message>
        <source>Main Squadron</source>
        <translation>Hauptgeschwader</translation>
    </message>
    <message>
        <source>Vice Admiral Ito</source>
        <translation>Vizeadmiral Ito</translation>
    </message>
    <message>
        <source>Rear Admiral Tsuboi</source>
        <translation>Konteradmiral Tsuboi</translation>
    </message>
    <message>
        <source>Admiral Ting</source>
        <translation>Admiral Ting</translation>
    </message>
    <message>
        <source>Superior fifth rate</source>
        <translation>Großes Schiff 5. Ranges</translation>
    </message>
    <message>
        <source>Inferior sixth rate</source>
        <translation>Kleines Schiff 6. Ranges</translation>
    </message>
    <message>
        <source>Make the merchant strike, put a party aboard and sail her off the south edge. Your guns outrange Sophie&apos;s and your oars need no wind, but your first shot calls her. Beat Sophie too, and you need not sail the prize home.</source>
        <translation>Zwinge den Kauffahrer, die Flagge zu streichen, setze einen Trupp über und segle ihn über den Südrand. Deine Geschütze reichen weiter als die der Sophie, und deine Riemen brauchen keinen Wind, aber dein erster Schuss ruft sie herbei. Schlägst du auch die Sophie, musst du die Prise nicht heimsegeln.</translation>
    </message>
    <message>
        <source>Three ships a side meet off a lonely island. One squadron has the wind, and the other the heavier ships.</source>
        <translation>Drei Schiffe je Seite begegnen sich vor einer einsamen Insel. Ein Geschwader hat den Wind, das andere die schwereren Schiffe.</translation>
    </message>
    <message>
        <source>You are outgunned, but while you stay to windward their broadsides roll half their dice. Come down together, and never run past them.</source>
        <translation>Du bist an Geschützen unterlegen, doch solange du in Luv bleibst, werfen ihre Breitseiten nur halbe Würfel. Halte geschlossen auf sie zu und lauf nie an ihnen vorbei.</translation>
    </message>
    <message>
        <source>Lake Erie</source>
        <translation>Eriesee</translation>
    </message>
    <message>
        <source>1813. Two squadrons built on the lake meet in a light wind. Perry has the weather gauge and the heavier shot, but Barclay&apos;s guns reach farther.</source>
        <translation>1813. Zwei am See gebaute Geschwader begegnen sich bei leichtem Wind. Perry hat den Luvvorteil und die schwereren Kugeln, aber Barclays Geschütze reichen weiter.</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>Vereinigte Staaten</translation>
    </message>
    <message>
        <source>Your two brigs outweigh anything afloat here, but their carronades reach only 15 cm. Bring both down together, and keep to windward while the schooners fire from afar.</source>
        <translation>Deine beiden Briggs sind stärker als alles, was hier schwimmt, aber ihre Karronaden reichen nur 15 cm. Führe beide gemeinsam heran und bleib in Luv, während die Schoner aus der Ferne feuern.</translation>
    </message>
    <message>
        <source>Detroit&apos;s long guns must cripple one brig before she closes. Broadsides fired into the wind are halved, so draw ahead and work up to windward of them.</source>
        <translation>Die Langrohre der Detroit müssen eine Brigg lahmschießen, bevor sie heran ist. Breitseiten gegen den Wind werden halbiert, also zieh nach vorn und kreuze nach Luv auf.</translation>
    </message>
    <message>
        <source>Long-gun schooner</source>
        <translation>Langrohrschoner</translation>
    </message>
    <message>
        <source>Twenty-gun brig</source>
        <translation>20-Kanonen-Brigg</translation>
    </message>
    <message>
        <source>Tender</source>
        <translation>Tender</translation>
    </message>
    <message>
        <source>Long-gun ship</source>
        <translation>Langrohrschiff</translation>
    </message>
    <message>
        <source>Carronade ship</source>
        <translation>Karronadenschiff</translation>
    </message>
    <message>
        <source>Light brig</source>
        <translation>Leichte Brigg</translation>
    </message>
    <message>
        <source>Carronade schooner</source>
        <translation>Karronadenschoner</translation>
    </message>
    <message>
        <source>West Sister Island</source>
        <translation>West Sister Island</translation>
    </message>
    <message>
        <source>Cape Ortegal</source>
        <translation>Kap Ortegal</translation>
    </message>
    <message>
        <source>1805. Four French ships of the line have got away from Trafalgar. Three British ones have run them down in the Bay of Biscay, and a fourth is far astern.</source>
        <translation>1805. Vier französische Linienschiffe sind bei Trafalgar entkommen. Drei britische haben sie in der Biskaya gestellt, und ein viertes liegt weit achteraus.</translation>
    </message>
    <message>
        <source>You are three against four until Namur comes up. The frigates lose dice against ships of the line, so use them to rake. The side that loses fewer points wins.</source>
        <translation>Du stehst mit drei gegen vier, bis die Namur heran ist. Die Fregatten verlieren gegen Linienschiffe Würfel, also nutze sie zum Längsbeschuss. Wer weniger Punkte verliert, gewinnt.</translation>
    </message>
    <message>
        <source>You cannot outrun them, so turn while you have the numbers. Tack across their van, and beat it before Namur arrives.</source>
        <translation>Du kannst ihnen nicht davonsegeln, also stelle dich, solange du in der Überzahl bist. Wende quer vor ihre Vorhut und schlage sie, bevor die Namur eintrifft.</translation>
    </message>
    <message>
        <source>Random Battle: Ironclads</source>
        <translation>Zufallsgefecht: Panzerschiffe</translation>
    </message>
    <message>
        <source>Grauheim</source>
        <translation>Grauheim</translation>
    </message>
    <message>
        <source>The fleets are worth about the same. Read the enemy&apos;s cards, and fight at the range that suits your guns and armour.</source>
        <translation>Die Flotten sind etwa gleich viel wert. Lies die Karten des Gegners und kämpfe auf die Entfernung, die zu deinen Geschützen und deiner Panzerung passt.</translation>
    </message>
    <message>
        <source>Donnerkeil</source>
        <translation>Donnerkeil</translation>
    </message>
    <message>
        <source>Redoutable</source>
        <translation>Redoutable</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Cut off the head: beat the enemy&apos;s flagship, and keep your own.</source>
        <translation>Auftrag, Flotten und Gelände werden neu ausgewürfelt. Enthauptungsschlag: Besiege das feindliche Flaggschiff und bewahre dein eigenes.</translation>
    </message>
    <message>
        <source>Sturmvogel</source>
        <translation>Sturmvogel</translation>
    </message>
    <message>
        <source>Fulminant</source>
        <translation>Fulminant</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Hold the centre: have more ships there than the enemy when turn 10 ends.</source>
        <translation>Auftrag, Flotten und Gelände werden neu ausgewürfelt. Kampf um die Mitte: Habe dort am Ende von Runde 10 mehr Schiffe als der Gegner.</translation>
    </message>
    <message>
        <source>Eisenfaust</source>
        <translation>Eisenfaust</translation>
    </message>
    <message>
        <source>Graufels</source>
        <translation>Graufels</translation>
    </message>
    <message>
        <source>Tonnerre</source>
        <translation>Tonnerre</translation>
    </message>
    <message>
        <source>Obdurate</source>
        <translation>Obdurate</translation>
    </message>
    <message>
        <source>Adamant</source>
        <translation>Adamant</translation>
    </message>
    <message>
        <source>Vengeur</source>
        <translation>Vengeur</translation>
    </message>
    <message>
        <source>Imperious</source>
        <translation>Imperious</translation>
    </message>
    <message>
        <source>Implacable</source>
        <translation>Implacable</translation>
    </message>
    <message>
        <source>Amboss</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Trident</translation>
    </message>
    <message>
        <source>Random Battle: Drift</source>
        <translation>Zufallsgefecht: Drift</translation>
    </message>
    <message>
        <source>The fleets are worth about the same. Speed gained must be shed again, so look where your arrows lead.</source>
        <translation>Die Flotten sind etwa gleich viel wert. Aufgenommene Fahrt muss wieder abgebaut werden, also achte darauf, wohin deine Pfeile führen.</translation>
    </message>
    <message>
        <source>Random Battle: Sail</source>
        <translation>Zufallsgefecht: Segelschiffe</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spanien</translation>
    </message>
    <message>
        <source>The squadrons are worth about the same, and neither has the weather gauge yet. Work to windward before you close.</source>
        <translation>Die Geschwader sind etwa gleich viel wert, und noch hat keines den Luvvorteil. Kreuze nach Luv auf, bevor du herangehst.</translation>
    </message>
    <message>
        <source>Three cruisers with picked crews catch a pair of raiders.</source>
        <translation>Drei Kreuzer mit ausgesuchten Mannschaften stellen zwei Freibeuter.</translation>
    </message>
    <message>
        <source>Fifth rate</source>
        <translation>Schiff 5. Ranges</translation>
    </message>
    <message>
        <source>Inferior fifth rate</source>
        <translation>Kleines Schiff 5. Ranges</translation>
    </message>
    <message>
        <source>Superior sixth rate</source>
        <translation>Großes Schiff 6. Ranges</translation>
    </message>
    <message>
        <source>Sixth rate</source>
        <translation>Schiff 6. Ranges</translation>
    </message>
    <message>
        <source>Superior frigate</source>
        <translation>Große Fregatte</translation>
    </message>
    <message>
        <source>Veteran corvette</source>
        <translation>Veteranenkorvette</translation>
    </message>
    <message>
        <source>While you lie to leeward, you fire half your dice. Rake each ship as she closes, and work round her flank until the wind no longer favours her.</source>
        <translation>Aus Lee feuerst du mit halben Würfeln. Bestreiche jedes anlaufende Schiff der Länge nach und arbeite dich um seine Flanke, bis der Wind es nicht mehr begünstigt.</translation>
    </message>
    <message>
        <source>Keep two wooden ships afloat until the tide falls, or sink Virginia. Only Monitor is a match for her, and Minnesota is aground. The frigates can beat her gunboats.</source>
        <translation>Halte zwei Holzschiffe bis zur Ebbe über Wasser oder versenke die Virginia. Nur die Monitor ist ihr gewachsen, und die Minnesota sitzt auf Grund. Die Fregatten können ihre Kanonenboote schlagen.</translation>
    </message>
    <message>
        <source>Frigate aground</source>
        <translation>Aufgelaufene Fregatte</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Positions cannot be corrected while given orders wait to be carried out.</source>
        <translation>Positionen lassen sich nicht korrigieren, solange erteilte Befehle auf ihre Ausführung warten.</translation>
    </message>
    <message>
        <source>That is off the table.</source>
        <translation>Das liegt außerhalb des Tischs.</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>Dort steht schon %1.</translation>
    </message>
    <message>
        <source>%1 must deploy %2 first.</source>
        <translation>%1: Stelle zuerst %2 auf.</translation>
    </message>
    <message>
        <source>%1 is not one of the ships that %2 has to place now.</source>
        <translation>%1 gehört nicht zu den Schiffen, die jetzt aufzustellen sind (%2).</translation>
    </message>
    <message>
        <source>place %1 in the lit zone</source>
        <translation>stelle %1 in der hellen Zone auf</translation>
    </message>
    <message>
        <source>That is outside the zone where %1 may be placed.</source>
        <translation>Das liegt außerhalb der Zone, in der %1 aufgestellt werden darf.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
</context>
<context>
    <name>ships</name>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Basegröße</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Rudder</source>
        <translation>Ruder</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>klemmt</translation>
    </message>
    <message>
        <source>In cover: one die fewer, down to one</source>
        <translation>In Deckung: ein Würfel weniger, mindestens einer</translation>
    </message>
    <message>
        <source>Guns roll one die fewer at a ship in cover, down to one, after any halving.</source>
        <translation>Gegen ein Schiff in Deckung werfen Geschütze nach allem Halbieren einen Würfel weniger, aber mindestens einen.</translation>
    </message>
</context>
<context>
    <name>sight</name>
    <message>
        <source>No line of sight: terrain is in the way.</source>
        <translation>Keine Sichtlinie: Gelände ist im Weg.</translation>
    </message>
</context>
<context>
    <name>skirmish</name>
    <message>
        <source>in cover</source>
        <translation>in Deckung</translation>
    </message>
    <message>
        <source>%1 must move</source>
        <translation>%1 muss sich bewegen</translation>
    </message>
    <message>
        <source>%1 has %2, and must move</source>
        <translation>%1 hat %2 und muss sich bewegen</translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation>%1 hat noch %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>%1, %2 to hit</source>
        <translation>%1, Treffer zu %2</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>+1 attack die</source>
        <translation>+1 Angriffswürfel</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>Wappnen</translation>
    </message>
    <message>
        <source>+1 defence die</source>
        <translation>+1 Abwehrwürfel</translation>
    </message>
    <message>
        <source>Launch missile</source>
        <translation>Rakete starten</translation>
    </message>
    <message>
        <source>%1 left, locks on within %2</source>
        <translation>Noch %1, erfasst Ziele bis %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Leave the battle</source>
        <translation>Das Gefecht verlassen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Give up the rest</source>
        <translation>Auf den Rest verzichten</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>zielt</translation>
    </message>
    <message>
        <source>braced</source>
        <translation>gewappnet</translation>
    </message>
    <message>
        <source>%1 has no guns.</source>
        <translation>%1 hat keine Geschütze.</translation>
    </message>
    <message>
        <source>That target is not on the table.</source>
        <translation>Dieses Ziel ist nicht auf dem Tisch.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Ein Schiff feuert nur auf den Gegner.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Außer Reichweite: Das Ziel ist %1 entfernt, und %2 feuert %3 weit.</translation>
    </message>
    <message>
        <source>Orders: +%1 attack</source>
        <translation>Befehl: +%1 Angriff</translation>
    </message>
    <message>
        <source>Fore arc: −1 attack</source>
        <translation>Bugbereich: −1 Angriff</translation>
    </message>
    <message>
        <source>Damaged: −1 attack</source>
        <translation>Beschädigt: −1 Angriff</translation>
    </message>
    <message>
        <source>Cover: hits halved</source>
        <translation>Deckung: Treffer halbiert</translation>
    </message>
    <message>
        <source>Space skirmish</source>
        <translation>Raumscharmützel</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Salvos</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>adds a defence die</source>
        <translation>gibt einen Abwehrwürfel</translation>
    </message>
    <message>
        <source>halves the hits</source>
        <translation>halbiert die Treffer</translation>
    </message>
    <message>
        <source>One die fewer into the fore arc</source>
        <translation>Ein Würfel weniger im Bugbereich</translation>
    </message>
    <message>
        <source>One die fewer when damaged</source>
        <translation>Ein Würfel weniger, wenn beschädigt</translation>
    </message>
    <message>
        <source>%1 is already braced.</source>
        <translation>%1 ist schon gewappnet.</translation>
    </message>
    <message>
        <source>%1 has no shot left: a ship fires at most once an activation.</source>
        <translation>%1 hat keinen Schuss mehr: Ein Schiff feuert je Aktivierung höchstens einmal.</translation>
    </message>
    <message>
        <source>There is no time to aim when all fire at once.</source>
        <translation>Wenn alle zugleich feuern, bleibt keine Zeit zum Zielen.</translation>
    </message>
    <message>
        <source>%1 has already aimed.</source>
        <translation>%1 hat schon gezielt.</translation>
    </message>
    <message>
        <source>Cover halves the hits left after defence, rounding up.</source>
        <translation>Deckung halbiert die nach der Abwehr verbleibenden Treffer, aufgerundet.</translation>
    </message>
    <message>
        <source>A shot into the fore arc rolls one die fewer, but at least one.</source>
        <translation>Ein Schuss in den Bugbereich hat einen Würfel weniger, aber mindestens einen.</translation>
    </message>
    <message>
        <source>A ship with any hits rolls one attack die fewer, but at least one.</source>
        <translation>Ein getroffenes Schiff hat einen Angriffswürfel weniger, aber mindestens einen.</translation>
    </message>
    <message>
        <source>Move: ahead at least %1 and at most the ship&apos;s Speed, with one turn of up to its Turn before, during or after the run. It may be repeated. Only a ship with no legal move may turn on the spot instead, and one with no Speed never has to move.</source>
        <translation>Bewegen: mindestens %1 und höchstens das Tempo des Schiffs voraus, mit einer Drehung bis zu seinem Wert für Drehung vor, während oder nach der Fahrt. Das darf wiederholt werden. Nur ein Schiff ohne erlaubte Bewegung darf stattdessen auf der Stelle drehen; eines ohne Tempo muss nie ziehen.</translation>
    </message>
    <message>
        <source>Launch, once, even if it also fires: cross off a salvo and put a missile on the ship, locked on an enemy ship within %1. It needs no arc or sight.</source>
        <translation>Starten, einmal, auch neben dem Feuern: Streiche eine Salve und lege eine Rakete auf das Schiff, aufgeschaltet auf ein feindliches Schiff bis %1. Feuerbereich und Sicht sind unnötig.</translation>
    </message>
    <message>
        <source>A missile that is fired at has no defence, and any hit destroys it.</source>
        <translation>Eine beschossene Rakete hat keine Abwehr; jeder Treffer zerstört sie.</translation>
    </message>
    <message>
        <source>+%1 attack dice</source>
        <translation>+%1 Angriffswürfel</translation>
    </message>
    <message>
        <source>+%1 defence dice</source>
        <translation>+%1 Abwehrwürfel</translation>
    </message>
    <message>
        <source>%1D%2 at %3+</source>
        <translation>%1W%2 auf %3+</translation>
    </message>
    <message>
        <source>D%1: hits on %2+, saves on %3+</source>
        <translation>W%1: trifft bei %2+, wehrt ab bei %3+</translation>
    </message>
    <message>
        <source>Aimed: +%1 attack</source>
        <translation>Gezielt: +%1 Angriff</translation>
    </message>
    <message>
        <source>Braced: +%1 defence</source>
        <translation>Gewappnet: +%1 Abwehr</translation>
    </message>
    <message>
        <source>Cover: +%1 defence</source>
        <translation>Deckung: +%1 Abwehr</translation>
    </message>
    <message>
        <source>the class has no Attack</source>
        <translation>die Klasse hat keinen Angriff</translation>
    </message>
    <message>
        <source>cover halves the hits instead</source>
        <translation>Deckung halbiert stattdessen die Treffer</translation>
    </message>
    <message>
        <source>An attack die hits on</source>
        <translation>Ein Angriffswürfel trifft ab</translation>
    </message>
    <message>
        <source>A defence die saves on</source>
        <translation>Ein Abwehrwürfel gelingt ab</translation>
    </message>
    <message>
        <source>Faces of the combat dice</source>
        <translation>Seiten der Kampfwürfel</translation>
    </message>
    <message>
        <source>Dice for aiming</source>
        <translation>Würfel fürs Zielen</translation>
    </message>
    <message>
        <source>Dice for bracing</source>
        <translation>Würfel fürs Wappnen</translation>
    </message>
    <message>
        <source>Dice for cover</source>
        <translation>Würfel für Deckung</translation>
    </message>
    <message>
        <source>Fire, once: at one enemy ship or missile in range, arc and sight. Roll Attack dice, and each %1+ hits. The target rolls Defense dice, and each %2+ cancels a hit. Cross off the rest.</source>
        <translation>Feuern, einmal: auf ein feindliches Schiff oder eine Rakete in Reichweite, Feuerbereich und Sicht. Wirf die Angriffswürfel; jede %1+ trifft. Das Ziel wirft die Abwehrwürfel; jede %2+ hebt einen Treffer auf. Streiche den Rest ab.</translation>
    </message>
    <message>
        <source>Aim, once: %1 more to attack with, for a shot later in this activation.</source>
        <translation>Zielen, einmal: %1 mehr zum Angriff, für einen späteren Schuss in dieser Aktivierung.</translation>
    </message>
    <message>
        <source>Brace, once: %1 more to defend with, until the ship is next activated.</source>
        <translation>Wappnen, einmal: %1 mehr zur Abwehr, bis zur nächsten Aktivierung des Schiffs.</translation>
    </message>
    <message>
        <source>Cover adds %1 to the defence, however many pieces give it.</source>
        <translation>Deckung erhöht die Abwehr um %1, gleich, wie viele Geländeteile sie geben.</translation>
    </message>
    <message>
        <source>Every attack die and defence die is a D%1.</source>
        <translation>Jeder Angriffs- und Abwehrwürfel ist ein W%1.</translation>
    </message>
    <message>
        <source>Each time markers move, each missile flies %1 toward its target, oldest first, going round terrain that cannot be entered. Remove it if its move number %2 falls short, or its target leaves the table.</source>
        <translation>Sooft Marker ziehen, fliegt jede Rakete %1 auf ihr Ziel zu, die älteste zuerst, um unpassierbares Gelände herum. Entferne sie, wenn ihre %2. Bewegung nicht reicht oder ihr Ziel den Tisch verlässt.</translation>
    </message>
    <message>
        <source>A missile that reaches its target attacks at once with %1, and is used up. The target rolls its Defense, with what bracing adds but with nothing for cover.</source>
        <translation>Eine Rakete am Ziel greift sofort an, wirft %1 und ist verbraucht. Das Ziel wirft seine Abwehr, mit dem Bonus fürs Wappnen, aber ohne Deckung.</translation>
    </message>
</context>
<context>
    <name>terrain</name>
    <message>
        <source>That course runs into %1, which is impassable.</source>
        <translation>Dieser Kurs führt in unpassierbares Gelände: %1.</translation>
    </message>
    <message>
        <source>A ship cannot stand on %1.</source>
        <translation>Dort kann kein Schiff stehen: %1.</translation>
    </message>
    <message>
        <source>no terrain here gives cover</source>
        <translation>kein Gelände hier gibt Deckung</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Ships may enter it</source>
        <translation>Ist passierbar</translation>
    </message>
    <message>
        <source>It blocks sight</source>
        <translation>Blockiert die Sicht</translation>
    </message>
    <message>
        <source>It gives cover</source>
        <translation>Gibt Deckung</translation>
    </message>
    <message>
        <source>Rolls that hit a ship which enters</source>
        <translation>Würfe, die ein einfahrendes Schiff treffen</translation>
    </message>
</context>
<context>
    <name>victory</name>
    <message>
        <source>The battle is over.</source>
        <translation>Das Gefecht ist vorbei.</translation>
    </message>
    <message>
        <source>Extra turns</source>
        <translation>Zusatzrunden</translation>
    </message>
    <message>
        <source>Any battle</source>
        <translation>Jedes Gefecht</translation>
    </message>
</context>
</TS>
