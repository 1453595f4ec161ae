<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Aids</name>
    <message>
        <source>Table aids</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>Give each player the briefing for their side.</source>
        <translation>Donnez à chaque joueur les consignes de son camp.</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Ordres pour %1</translation>
    </message>
    <message>
        <source>Orders for the squadron of %1</source>
        <translation>Ordres pour l’escadre menée par %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avancez</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirez</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Piste des tours</translation>
    </message>
    <message>
        <source>arrivals</source>
        <translation>arrivées</translation>
    </message>
    <message>
        <source>last</source>
        <translation>dernier</translation>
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
        <translation>Mesure de la bataille en l’état</translation>
    </message>
    <message>
        <source>Round %1: finding what matters</source>
        <translation>Passe %1&#xa0;: recherche de ce qui compte</translation>
    </message>
    <message>
        <source>Round %1: trying changes</source>
        <translation>Passe %1&#xa0;: essai de changements</translation>
    </message>
    <message>
        <source>Round %1: confirming the best on fresh seeds</source>
        <translation>Passe %1&#xa0;: confirmation des meilleurs sur de nouvelles graines</translation>
    </message>
    <message>
        <source>%1 · %2 games in %3 s</source>
        <translation>%1 · %2 parties en %3&#xa0;s</translation>
    </message>
    <message>
        <source>%1 against %2 · changes tried: %3 · %4 games in %5 s</source>
        <translation>%1 contre %2 · changements essayés&#xa0;: %3 · %4 parties en %5&#xa0;s</translation>
    </message>
    <message>
        <source>This battle is fair already: each side wins 45% to 55% of the decided games.</source>
        <translation>Cette bataille est déjà équilibrée&#xa0;: chaque camp gagne de 45 à 55&#xa0;% des parties décidées.</translation>
    </message>
    <message>
        <source>The smallest changes found that give each side 45% to 55% of the decided games, best first:</source>
        <translation>Les plus petits changements trouvés qui donnent à chaque camp de 45 à 55&#xa0;% des parties décidées, le meilleur en premier&#xa0;:</translation>
    </message>
    <message>
        <source>Every game was a draw, so there is nothing to balance. Give the battle more turns, or a goal that can be reached.</source>
        <translation>Toutes les parties sont nulles&#xa0;: il n’y a rien à équilibrer. Donnez à la bataille plus de tours, ou un objectif atteignable.</translation>
    </message>
    <message>
        <source>Cancelled before any change was confirmed.</source>
        <translation>Interrompu avant la confirmation du moindre changement.</translation>
    </message>
    <message>
        <source>Cancelled. These changes had been confirmed:</source>
        <translation>Interrompu. Ces changements étaient confirmés&#xa0;:</translation>
    </message>
    <message>
        <source>No small change was found that makes this battle fair. Try other positions, goals or fleets.</source>
        <translation>Aucun petit changement trouvé n’équilibre cette bataille. Essayez d’autres positions, objectifs ou flottes.</translation>
    </message>
    <message>
        <source>No small change was found that makes this battle fair. This came nearest:</source>
        <translation>Aucun petit changement trouvé n’équilibre cette bataille. Voici le plus proche du but&#xa0;:</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Probably fair</source>
        <translation>Sans doute équilibré</translation>
    </message>
    <message>
        <source>Not fair</source>
        <translation>Déséquilibré</translation>
    </message>
    <message>
        <source>%1 wins %2 · games: %3, drawn: %4</source>
        <translation>Victoires %1&#xa0;: %2 · parties&#xa0;: %3, nuls&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>BattleActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Cancel or Skip</source>
        <translation>&amp;Interrompre ou passer</translation>
    </message>
    <message>
        <source>&amp;Next Ship</source>
        <translation>Navire &amp;suivant</translation>
    </message>
    <message>
        <source>Pre&amp;vious Ship</source>
        <translation>Navire &amp;précédent</translation>
    </message>
    <message>
        <source>Next &amp;Target</source>
        <translation>Ci&amp;ble suivante</translation>
    </message>
    <message>
        <source>Next Place to &amp;Move</source>
        <translation>Destination s&amp;uivante</translation>
    </message>
    <message>
        <source>Previous Place to M&amp;ove</source>
        <translation>Destination précéde&amp;nte</translation>
    </message>
    <message>
        <source>Turn Ghost &amp;Left</source>
        <translation>Tourner le fantôme à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn Ghost &amp;Right</source>
        <translation>Tourner le fantôme à &amp;droite</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>Mettre l’&amp;ordinateur en pause</translation>
    </message>
    <message>
        <source>&amp;Step Through the Battle</source>
        <translation>&amp;Revoir la bataille</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
        <source>&amp;Fit the Table</source>
        <translation>Cadrer la ta&amp;ble</translation>
    </message>
    <message>
        <source>&amp;Close In on the Ships</source>
        <translation>Cadrer les &amp;navires</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>Ré&amp;glet</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>&amp;Panneaux latéraux</translation>
    </message>
    <message>
        <source>Conce&amp;de…</source>
        <translation>Capitu&amp;ler…</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>Reco&amp;mmencer</translation>
    </message>
    <message>
        <source>Rematch with S&amp;ides Swapped</source>
        <translation>Re&amp;vanche en changeant de camp</translation>
    </message>
    <message>
        <source>Repla&amp;y Since My Last Order</source>
        <translation>R&amp;evoir depuis mon dernier ordre</translation>
    </message>
    <message>
        <source>Shade by &amp;Enemy Fire</source>
        <translation>Ombrer selon le &amp;feu ennemi</translation>
    </message>
</context>
<context>
    <name>BattleExports</name>
    <message>
        <source>Save the admiral&apos;s log</source>
        <translation>Enregistrer le rapport de l’amiral</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Save the set-up sheet</source>
        <translation>Enregistrer la fiche de mise en place</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Hexfleet save</source>
        <translation>Sauvegarde Hexfleet</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>Print JSON, for programs.</source>
        <translation>Écrit du JSON, pour les programmes.</translation>
    </message>
    <message>
        <source>The same seed and orders give the same game.</source>
        <translation>Même graine et mêmes ordres donnent la même partie.</translation>
    </message>
    <message>
        <source>Play on this kind of board.</source>
        <translation>Joue sur ce type de plateau.</translation>
    </message>
    <message>
        <source>Use this activation system.</source>
        <translation>Utilise ce système d’activation.</translation>
    </message>
    <message>
        <source>Change one of the scenario&apos;s options; may be repeated.</source>
        <translation>Change une option du scénario&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>Give a side a built-in fleet, or one from a file; may be repeated.</source>
        <translation>Donne à un camp une flotte intégrée ou tirée d’un fichier&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, a scenario file or a save.</source>
        <translation>L’identifiant d’un scénario intégré, un fichier de scénario ou une sauvegarde.</translation>
    </message>
    <message>
        <source>Use a set of house rules: a file, or the name of a saved one.</source>
        <translation>Utilise un jeu de règles maison&#xa0;: un fichier, ou le nom d’un jeu enregistré.</translation>
    </message>
</context>
<context>
    <name>CampaignCommands</name>
    <message>
        <source>A built-in campaign&apos;s id, or a TOML file.</source>
        <translation>L’identifiant d’une campagne intégrée, ou un fichier TOML.</translation>
    </message>
    <message>
        <source>Begin a campaign, and save it.</source>
        <translation>Commence une campagne, et l’enregistre.</translation>
    </message>
    <message>
        <source>Let computer players wage a saved campaign, and save it in place.</source>
        <translation>Fait mener par l’ordinateur une campagne sauvegardée, et l’enregistre dans le même fichier.</translation>
    </message>
    <message>
        <source>Show where a saved campaign stands.</source>
        <translation>Montre où en est une campagne sauvegardée.</translation>
    </message>
    <message>
        <source>Wage many campaigns between computer players, and sum them up.</source>
        <translation>Fait mener de nombreuses campagnes à l’ordinateur et en dresse le bilan.</translation>
    </message>
    <message>
        <source>Each action has its own --help:</source>
        <translation>Chaque action a son --help&#xa0;:</translation>
    </message>
    <message>
        <source>The file to keep the campaign in.</source>
        <translation>Le fichier où garder la campagne.</translation>
    </message>
    <message>
        <source>Replace a campaign that is being waged in that file.</source>
        <translation>Remplace la campagne en cours dans ce fichier.</translation>
    </message>
    <message>
        <source>A saved campaign.</source>
        <translation>Une campagne sauvegardée.</translation>
    </message>
    <message>
        <source>The computer player of each side.</source>
        <translation>Le joueur ordinateur de chaque camp.</translation>
    </message>
    <message>
        <source>Stop after so many more rounds.</source>
        <translation>S’arrête après ce nombre de manches supplémentaires.</translation>
    </message>
    <message>
        <source>Stopped early. The campaign is saved in %1.</source>
        <translation>Arrêt anticipé. La campagne est enregistrée dans %1.</translation>
    </message>
    <message>
        <source>How many campaigns to wage; 100 by default.</source>
        <translation>Le nombre de campagnes à mener&#xa0;; 100 par défaut.</translation>
    </message>
    <message>
        <source>Change the players&apos; sides every other campaign.</source>
        <translation>Inverse les camps des joueurs une campagne sur deux.</translation>
    </message>
    <message>
        <source>How many cores to use; all by default.</source>
        <translation>Le nombre de cœurs à utiliser&#xa0;; tous par défaut.</translation>
    </message>
    <message>
        <source>%1 of %2 campaigns</source>
        <translation>Campagnes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Cancelled after %1. These are their results.</source>
        <translation>Interrompu après %1. En voici les résultats.</translation>
    </message>
    <message>
        <source>Who has each side in the window: person, or a computer player; person,captain by default.</source>
        <translation>Qui tient chaque camp dans la fenêtre&#xa0;: person, ou un joueur de l’ordinateur&#xa0;; person,captain par défaut.</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
</context>
<context>
    <name>CombatNarrator</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3+, %4.</source>
        <translation>%1&#xa0;: jet de %2 (%3+ requis), %4.</translation>
    </message>
    <message>
        <source>on target, but too light to do damage</source>
        <translation>au but, mais trop léger pour faire des dégâts</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 se défend</translation>
    </message>
    <message>
        <source>%1: attack %2, defence %3, %4.</source>
        <translation>%1&#xa0;: attaque %2, défense %3, %4.</translation>
    </message>
    <message>
        <source>%1 on target, %2 to the hull</source>
        <translation>%1 au but, %2 sur la coque</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3 or under, %4.</source>
        <translation>%1&#xa0;: jet de %2 (%3 ou moins requis), %4.</translation>
    </message>
    <message>
        <source>%1 rakes %2</source>
        <translation>%1 prend %2 en enfilade</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>%1 fires a torpedo at %2</source>
        <translation>%1 lance une torpille sur %2</translation>
    </message>
    <message>
        <source>Raking, %1 rolls her misses again: %2 into %3.</source>
        <translation>En enfilade, %1 relance ses échecs&#xa0;: %3 au lieu de %2.</translation>
    </message>
    <message>
        <source>%1 re-rolls %2 into %3.</source>
        <translation>%1 relance %2 et obtient %3.</translation>
    </message>
    <message>
        <source>%1 takes aim.</source>
        <translation>%1 vise.</translation>
    </message>
    <message>
        <source>%1 braces.</source>
        <translation>%1 se pare au choc.</translation>
    </message>
    <message>
        <source>%1 launches %2 at %3.</source>
        <translation>%1 lance %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 flies to %2.</source>
        <translation>%1 vole jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 turns on %2.</source>
        <translation>%1 se rabat sur %2.</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 atteint %2</translation>
    </message>
    <message>
        <source>%1 is shot down.</source>
        <translation>%1 succombe aux tirs.</translation>
    </message>
    <message>
        <source>%1 runs out of fuel.</source>
        <translation>%1 n’a plus de carburant.</translation>
    </message>
    <message>
        <source>%1 loses its target.</source>
        <translation>%1 perd sa cible.</translation>
    </message>
    <message>
        <source>%1 has taken %2 of %3 hits.</source>
        <translation>Touches subies par %1&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 is lost.</source>
        <translation>Navire perdu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 strikes her colours.</source>
        <translation>%1 amène son pavillon.</translation>
    </message>
    <message>
        <source>%1 is retaken by a party from %2.</source>
        <translation>%2 envoie une équipe reprendre %1.</translation>
    </message>
    <message>
        <source>%1 is made a prize by a party from %2.</source>
        <translation>%2 envoie une équipe amariner %1.</translation>
    </message>
    <message>
        <source>%1 tries to ram %2</source>
        <translation>%1 tente d’éperonner %2</translation>
    </message>
</context>
<context>
    <name>CommandNarrator</name>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Initiative: %1. %2 wins it.</source>
        <translation>Initiative&#xa0;: %1. Elle revient au camp %2.</translation>
    </message>
    <message>
        <source>Initiative: %1. A tie is rolled again.</source>
        <translation>Initiative&#xa0;: %1. Égalité, on relance.</translation>
    </message>
    <message>
        <source>%1 %2+%3</source>
        <comment>a side, its roll and its bonus</comment>
        <translation>%1 %2+%3</translation>
    </message>
    <message>
        <source>Sensors: %1.</source>
        <translation>Senseurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>Le camp %1 commence.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>Le camp %1 donne ses ordres.</translation>
    </message>
    <message>
        <source>Two failures: play passes to %1.</source>
        <translation>Deux échecs&#xa0;: la main passe au camp %1.</translation>
    </message>
    <message>
        <source>%1 takes its remaining ships.</source>
        <translation>Le camp %1 joue ses derniers navires.</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>aucune action</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: %4.</source>
        <translation>%1 obtient %2 (%3+ requis)&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Two failures: %1 may now roll at most %2.</source>
        <translation>Deux échecs&#xa0;: le camp %1 lance désormais %2 au plus.</translation>
    </message>
    <message>
        <source>Orders go to %1.</source>
        <translation>Ordres donnés à %1.</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>ordre reçu</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>pas d’ordre</translation>
    </message>
    <message>
        <source>%1: rolls %2 for %3+, %4.</source>
        <translation>%1&#xa0;: jet de %2 (%3+ requis), %4.</translation>
    </message>
    <message>
        <source>The leader aboard %1 signals to his ships.</source>
        <translation>Le chef embarqué sur %1 signale à ses navires.</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Points d’ordre</translation>
    </message>
    <message>
        <source>%1 rolls %2 for pips.</source>
        <translation>Points d’ordre&#xa0;: le camp %1 obtient %2.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>Le camp %1 joue %2.</translation>
    </message>
    <message>
        <source>%1 plays %2 as a mass march.</source>
        <translation>Le camp %1 joue %2 comme marche en masse.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>Le camp %1 défausse %2.</translation>
    </message>
    <message>
        <source>%1 gives a standing order to make for %2.</source>
        <translation>Le camp %1 donne l’ordre permanent de rallier %2.</translation>
    </message>
    <message>
        <source>%1 cancels its standing order to make for %2.</source>
        <translation>Le camp %1 annule son ordre permanent de rallier %2.</translation>
    </message>
    <message>
        <source>The standing order of %1 to make for %2 lapses.</source>
        <translation>L’ordre permanent du camp %1 de rallier %2 prend fin.</translation>
    </message>
    <message>
        <source>The discards make a new deck of %1.</source>
        <translation>La défausse forme une nouvelle pioche de %1 cartes.</translation>
    </message>
    <message>
        <source>The card of %1 is turned.</source>
        <translation>Carte retournée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The card of the leader aboard %1 is turned.</source>
        <translation>Carte retournée&#xa0;: le chef embarqué sur %1.</translation>
    </message>
    <message>
        <source>The Batteries card is turned.</source>
        <translation>Carte retournée&#xa0;: Batteries.</translation>
    </message>
    <message>
        <source>The Reload card is turned.</source>
        <translation>Carte retournée&#xa0;: Recharge.</translation>
    </message>
    <message>
        <source>The card gives %1 a command phase.</source>
        <translation>La carte donne une phase de commandement au camp %1.</translation>
    </message>
    <message>
        <source>The card lets %1 act.</source>
        <translation>La carte fait agir le camp %1.</translation>
    </message>
    <message>
        <source>%1 gives orders to fire.</source>
        <translation>Le camp %1 donne ses ordres de tir.</translation>
    </message>
    <message>
        <source>%1 gives orders to move.</source>
        <translation>Le camp %1 donne ses ordres de mouvement.</translation>
    </message>
    <message>
        <source>Both fleets fire.</source>
        <translation>Les deux flottes font feu.</translation>
    </message>
    <message>
        <source>Both fleets move.</source>
        <translation>Les deux flottes se déplacent.</translation>
    </message>
    <message>
        <source>The leader aboard %1</source>
        <translation>Le chef embarqué sur %1</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls %2 for his life.</source>
        <translation>Le chef embarqué sur %1 obtient %2 à son jet de survie.</translation>
    </message>
    <message>
        <source>The leader aboard %1 is lost.</source>
        <translation>Le chef embarqué sur %1 est perdu.</translation>
    </message>
    <message>
        <source>A new leader (%1) hoists his flag in %2.</source>
        <translation>Un nouveau chef (%1) hisse sa marque sur %2.</translation>
    </message>
    <message>
        <source>Failure: play passes to %1.</source>
        <translation>Échec&#xa0;: la main passe au camp %1.</translation>
    </message>
    <message>
        <source>Failure: %1 may now roll at most %2.</source>
        <translation>Échec&#xa0;: le camp %1 lance désormais %2 au plus.</translation>
    </message>
    <message>
        <source>he hangs back</source>
        <translation>il reste en retrait</translation>
    </message>
    <message>
        <source>he waits for clearer orders</source>
        <translation>il attend des ordres plus clairs</translation>
    </message>
    <message>
        <source>he presses on</source>
        <translation>il va de l’avant</translation>
    </message>
    <message>
        <source>he follows his orders</source>
        <translation>il suit ses ordres</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls %2 for %3+: %4.</source>
        <translation>Le chef embarqué sur %1 obtient %2 (%3+ requis)&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The leader aboard %1 shifts his flag to %2.</source>
        <translation>Le chef embarqué sur %1 transfère sa marque sur %2.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>List the scenarios, rule sets, activation systems and players.</source>
        <translation>Liste les scénarios, règles, systèmes d’activation et joueurs.</translation>
    </message>
    <message>
        <source>Check a scenario or a save.</source>
        <translation>Vérifie un scénario ou une sauvegarde.</translation>
    </message>
    <message>
        <source>Show range, arc, sight and exact odds as the ships stand.</source>
        <translation>Donne distance, arc, ligne de vue et chances exactes dans la position actuelle.</translation>
    </message>
    <message>
        <source>Play a battle, or resume a save, and print its events.</source>
        <translation>Joue une bataille, ou reprend une sauvegarde, et en affiche les événements.</translation>
    </message>
    <message>
        <source>Print the events of a saved game again.</source>
        <translation>Réaffiche les événements d’une partie sauvegardée.</translation>
    </message>
    <message>
        <source>Write a battle map as PDF, SVG or PNG.</source>
        <translation>Écrit la carte d’une bataille en PDF, SVG ou PNG.</translation>
    </message>
    <message>
        <source>Write a saved game up as the admiral&apos;s log, in HTML or PDF.</source>
        <translation>Tire d’une partie sauvegardée le rapport de l’amiral, en HTML ou PDF.</translation>
    </message>
    <message>
        <source>Play many computer games and sum them up.</source>
        <translation>Fait jouer de nombreuses parties à l’ordinateur et en dresse le bilan.</translation>
    </message>
    <message>
        <source>Fleet battles for tabletop wargamers. With no subcommand, opens the window.</source>
        <translation>Batailles de flottes pour wargameurs sur table. Sans sous-commande, ouvre la fenêtre.</translation>
    </message>
    <message>
        <source>Subcommands, each with its own --help:</source>
        <translation>Sous-commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>Scenarios:</source>
        <translation>Scénarios&#xa0;:</translation>
    </message>
    <message>
        <source>Rule sets:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Activation systems:</source>
        <translation>Systèmes d’activation&#xa0;:</translation>
    </message>
    <message>
        <source>Computer players:</source>
        <translation>Joueurs ordinateur&#xa0;:</translation>
    </message>
    <message>
        <source>%1 × %2 hexes</source>
        <translation>%1 × %2 hex</translation>
    </message>
    <message>
        <source>open table, %1 × %2</source>
        <translation>table libre, %1 × %2</translation>
    </message>
    <message>
        <source>%1 is in order.</source>
        <translation>%1&#xa0;: tout est en ordre.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Remarque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only this ship&apos;s shots.</source>
        <translation>Seulement les tirs de ce navire.</translation>
    </message>
    <message>
        <source>Only those at this enemy.</source>
        <translation>Seulement les tirs sur cet ennemi.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>dégagée</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloquée</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Who plays each side: a computer player, or &quot;orders&quot;.</source>
        <translation>Qui joue chaque camp&#xa0;: un joueur ordinateur, ou &quot;orders&quot;.</translation>
    </message>
    <message>
        <source>Read one order a line; - is standard input.</source>
        <translation>Lit un ordre par ligne&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>Use these rolls, in order, and stop when they run out.</source>
        <translation>Utilise ces jets, dans l’ordre, et s’arrête quand il n’y en a plus.</translation>
    </message>
    <message>
        <source>Save the game where play stops.</source>
        <translation>Sauvegarde la partie là où le jeu s’arrête.</translation>
    </message>
    <message>
        <source>A saved game.</source>
        <translation>Une partie sauvegardée.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>Fichier %1 écrit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file to write: .pdf, .svg or .png.</source>
        <translation>Le fichier à écrire&#xa0;: .pdf, .svg ou .png.</translation>
    </message>
    <message>
        <source>Print everything needed to play, and not the map alone.</source>
        <translation>Imprime tout le nécessaire pour jouer, et pas seulement la carte.</translation>
    </message>
    <message>
        <source>True scale (the default), or shrunk to fit one page.</source>
        <translation>Taille réelle (par défaut), ou réduite à une page.</translation>
    </message>
    <message>
        <source>Full colour, or saving ink (the default).</source>
        <translation>Tout en couleur, ou économie d’encre (par défaut).</translation>
    </message>
    <message>
        <source>What the printer cannot reach at each edge; 6.4mm by default.</source>
        <translation>Ce que l’imprimante n’atteint pas sur chaque bord&#xa0;; 6.4mm par défaut.</translation>
    </message>
    <message>
        <source>How much neighbouring sheets share; 8mm by default.</source>
        <translation>Le recouvrement entre feuilles voisines&#xa0;; 8mm par défaut.</translation>
    </message>
    <message>
        <source>The width of a hex across its flats, such as 30mm.</source>
        <translation>La largeur d’un hexagone entre côtés opposés, par exemple 30mm.</translation>
    </message>
    <message>
        <source>board (the default), hex, inch, cm, dots or none.</source>
        <translation>board (par défaut), hex, inch, cm, dots ou none.</translation>
    </message>
    <message>
        <source>Only the part between two corners, such as 3,5:12,14.</source>
        <translation>Seulement la partie comprise entre deux coins, par exemple 3,5:12,14.</translation>
    </message>
    <message>
        <source>A blank grid in place of a BATTLE, such as 20x30 or 4x6ft.</source>
        <translation>Une grille vierge à la place de BATTLE, par exemple 20x30 ou 4x6ft.</translation>
    </message>
    <message>
        <source>Leave the ships off.</source>
        <translation>Omet les navires.</translation>
    </message>
    <message>
        <source>Leave the hex numbers off.</source>
        <translation>Omet les numéros d’hexagone.</translation>
    </message>
    <message>
        <source>Leave the zones and objectives off.</source>
        <translation>Omet les zones et les objectifs.</translation>
    </message>
    <message>
        <source>The resolution of a PNG; 100 by default.</source>
        <translation>La résolution d’un PNG&#xa0;; 100 par défaut.</translation>
    </message>
    <message>
        <source>Make a PNG for a virtual tabletop, with so many pixels a hex.</source>
        <translation>Crée un PNG pour table virtuelle, avec ce nombre de pixels par hexagone.</translation>
    </message>
    <message>
        <source>a map for a virtual tabletop</source>
        <translation>une carte pour table virtuelle</translation>
    </message>
    <message>
        <source>The report to write: .html or .pdf.</source>
        <translation>Le rapport à écrire&#xa0;: .html ou .pdf.</translation>
    </message>
    <message>
        <source>Whose admiral writes it; the first side&apos;s by default.</source>
        <translation>Le camp dont l’amiral le rédige&#xa0;; le premier par défaut.</translation>
    </message>
    <message>
        <source>the admiral&apos;s log</source>
        <translation>le rapport de l’amiral</translation>
    </message>
    <message>
        <source>The computer player of each side.</source>
        <translation>Le joueur ordinateur de chaque camp.</translation>
    </message>
    <message>
        <source>How many games of each variant to play; 100 by default.</source>
        <translation>Le nombre de parties par variante&#xa0;; 100 par défaut.</translation>
    </message>
    <message>
        <source>Change the players&apos; sides every other game.</source>
        <translation>Inverse les camps des joueurs une partie sur deux.</translation>
    </message>
    <message>
        <source>How many cores to use; all by default.</source>
        <translation>Le nombre de cœurs à utiliser&#xa0;; tous par défaut.</translation>
    </message>
    <message>
        <source>Print CSV, with a row for each variant.</source>
        <translation>Écrit du CSV, une ligne par variante.</translation>
    </message>
    <message>
        <source>Also write the results, as .csv or .json.</source>
        <translation>Écrit aussi les résultats, en .csv ou .json.</translation>
    </message>
    <message>
        <source>Write CSV with a row for each game.</source>
        <translation>Écrit un CSV, une ligne par partie.</translation>
    </message>
    <message>
        <source>Play only game N of the run, from 1, and --save it for replaying.</source>
        <translation>Ne joue que la partie N de la série, à compter de 1, et l’enregistre (--save) pour la revoir.</translation>
    </message>
    <message>
        <source>Where --replay saves its game.</source>
        <translation>Où --replay enregistre sa partie.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>ce dossier n’existe pas</translation>
    </message>
    <message>
        <source>Cancelled after %1. These are their results.</source>
        <translation>Interrompu après %1. En voici les résultats.</translation>
    </message>
    <message>
        <source>%1; Ctrl-C stops and keeps them</source>
        <translation>%1&#xa0;; Ctrl-C arrête et les conserve</translation>
    </message>
    <message>
        <source>%1, %2 against %3: %4</source>
        <translation>%1, %2 contre %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Wins, and shares of the decided games with 95% confidence intervals</source>
        <translation>Victoires, et parts des parties décidées avec intervalles de confiance à 95&#xa0;%</translation>
    </message>
    <message>
        <source>The average game</source>
        <translation>La partie moyenne</translation>
    </message>
    <message>
        <source>How the games ended</source>
        <translation>Issue des parties</translation>
    </message>
    <message>
        <source>Times a game that each rule took effect (and the games in which it did)</source>
        <translation>Applications de chaque règle par partie (et parties où elle a joué)</translation>
    </message>
    <message>
        <source>Open the scenario in the editor, or a blank one.</source>
        <translation>Ouvre le scénario dans l’éditeur, ou un scénario vierge.</translation>
    </message>
    <message>
        <source>Close as soon as the window is painted, to time the start.</source>
        <translation>Quitte dès la fenêtre affichée, pour chronométrer le démarrage.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see hexfleet --help.</source>
        <translation>Aucun écran où ouvrir la fenêtre. Les sous-commandes s’en passent&#xa0;: voir hexfleet --help.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>Stopped early. The game is saved in %1.</source>
        <translation>Arrêt anticipé. La partie est enregistrée dans %1.</translation>
    </message>
    <message>
        <source>Some of the kit, with commas between: map, terrain, counters, cards, deck, templates, aids, briefing, rules.</source>
        <translation>Une partie du kit, avec des virgules&#xa0;: map, terrain, counters, cards, deck, templates, aids, briefing, rules.</translation>
    </message>
    <message>
        <source>a4, a3, letter, tabloid, or poster: one sheet as large as the map. The default is a4 or letter, by where you live.</source>
        <translation>a4, a3, letter, tabloid, ou poster&#xa0;: une seule feuille aussi grande que la carte. Par défaut a4 ou letter, selon votre pays.</translation>
    </message>
    <message>
        <source>Shrink the map to fit a table, such as 2x3ft.</source>
        <translation>Réduire la carte à la taille d’une table, comme 2x3ft.</translation>
    </message>
    <message>
        <source>Leave out the sheets that hold only grid.</source>
        <translation>Omettre les feuilles qui ne portent que la grille.</translation>
    </message>
    <message>
        <source>Draw the ships on the map, even with counters.</source>
        <translation>Dessiner les navires sur la carte, même avec des pions.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>a4, a3, letter or tabloid. The default is a4 or letter, by where you live.</source>
        <translation>a4, a3, letter ou tabloid. Par défaut a4 ou letter, selon votre pays.</translation>
    </message>
    <message>
        <source>Write the best as a scenario.</source>
        <translation>Écrit le meilleur sous forme de scénario.</translation>
    </message>
    <message>
        <source>The most games that confirm a change; 2000 by default.</source>
        <translation>Le nombre maximal de parties pour confirmer un changement&#xa0;; 2000 par défaut.</translation>
    </message>
    <message>
        <source>Change the battle first, as for sim.</source>
        <translation>Modifie d’abord la bataille, comme pour sim.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>As it stands: %1</source>
        <translation>En l’état&#xa0;: %1</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Écrit dans %1.</translation>
    </message>
    <message>
        <source>%1 was not written: there is no fair battle to put in it.</source>
        <translation>Le fichier %1 n’a pas été écrit&#xa0;: il n’y a pas de bataille équilibrée à y mettre.</translation>
    </message>
    <message>
        <source>Show a battle&apos;s options, save them as house rules, or list the saved sets.</source>
        <translation>Affiche les options d’une bataille, les enregistre comme règles maison, ou liste les jeux enregistrés.</translation>
    </message>
    <message>
        <source>Tell luck from judgement in a saved game.</source>
        <translation>Fait la part de la chance et du jugement dans une partie sauvegardée.</translation>
    </message>
    <message>
        <source>Find the smallest changes that make a battle fair.</source>
        <translation>Cherche les plus petits changements qui équilibrent une bataille.</translation>
    </message>
    <message>
        <source>Begin, wage or simulate a campaign.</source>
        <translation>Commence, mène ou simule une campagne.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>now</source>
        <translation>à présent</translation>
    </message>
    <message>
        <source>How many threads to use; the debrief does not depend on it.</source>
        <translation>Le nombre de fils d’exécution&#xa0;; le débriefing n’en dépend pas.</translation>
    </message>
    <message>
        <source>Campaigns:</source>
        <translation>Campagnes&#xa0;:</translation>
    </message>
    <message>
        <source>No set of house rules is saved. See --help.</source>
        <translation>Aucun jeu de règles maison n’est enregistré. Voir --help.</translation>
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
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>D’ordinaire</translation>
    </message>
    <message>
        <source>May be</source>
        <translation>Valeurs permises</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Save what differs from the rules as written, as a set with this name.</source>
        <translation>Enregistre sous ce nom ce qui diffère des règles de base.</translation>
    </message>
    <message>
        <source>Replace a saved set of that name.</source>
        <translation>Remplace le jeu enregistré sous ce nom.</translation>
    </message>
    <message>
        <source>Write the set to this file instead.</source>
        <translation>Écrit plutôt le jeu dans ce fichier.</translation>
    </message>
    <message>
        <source>One of up to four variants to compare, such as activation=turnover,idle=coast. Its keys are any option, class.CLASS.STATISTIC, class.SIDE:CLASS.STATISTIC, turns, name, battle, board, activation, fleet=SIDE:FLEET, add=SIDE:CLASS[:N] and remove=SIDE:CLASS[:N]. An empty one changes nothing.</source>
        <translation>Une des variantes à comparer (quatre au plus), par exemple activation=turnover,idle=coast. Ses clés sont toutes les options, ainsi que class.CLASS.STATISTIC, class.SIDE:CLASS.STATISTIC, turns, name, battle, board, activation, fleet=SIDE:FLEET, add=SIDE:CLASS[:N] et remove=SIDE:CLASS[:N]. Une variante vide ne change rien.</translation>
    </message>
    <message>
        <source>Play at each value of an option or a statistic, and chart the wins: class.cruiser.attack=1..6, class.cruiser.range=8in..16in:2in, or a key alone.</source>
        <translation>Joue chaque valeur d’une option ou d’une caractéristique, et trace les victoires&#xa0;: class.cruiser.attack=1..6, class.cruiser.range=8in..16in:2in, ou une clé seule.</translation>
    </message>
    <message>
        <source>%1, with shares of the decided games and 95% confidence intervals</source>
        <translation>%1, avec parts des parties décidées et intervalles de confiance à 95&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>For %1.</source>
        <translation>Format&#xa0;: %1.</translation>
    </message>
    <message>
        <source>As wide as each ship&apos;s base, at %1.</source>
        <translation>De la largeur du socle de chaque navire (%1).</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>%1 The corners mark the edges of the arcs.</source>
        <translation>%1 Les coins marquent les limites des arcs de tir.</translation>
    </message>
</context>
<context>
    <name>DangerMap</name>
    <message>
        <source>Damage that %1 could expect from enemy guns</source>
        <translation>Dégâts que %1 peut attendre des canons ennemis</translation>
    </message>
    <message>
        <source>No enemy gun could harm %1</source>
        <translation>Aucun canon ennemi ne peut endommager %1</translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message>
        <source>The battle so far</source>
        <translation>La bataille jusqu’ici</translation>
    </message>
    <message>
        <source>The chance to win, as the admiral sees it</source>
        <translation>Les chances de gagner, selon l’amiral</translation>
    </message>
    <message>
        <source>Turn %1: %2 %3, %4 %5</source>
        <translation>Tour %1&#xa0;: %2 %3, %4 %5</translation>
    </message>
    <message>
        <source>Taken together, the dice were about even.</source>
        <translation>Dans l’ensemble, les dés ont été à peu près neutres.</translation>
    </message>
    <message>
        <source>Taken together, the dice favoured %1, by a whole win or more.</source>
        <translation>Dans l’ensemble, les dés ont favorisé le camp %1, d’une victoire entière ou plus.</translation>
    </message>
    <message>
        <source>Taken together, the dice favoured %1, by about %2 of a win.</source>
        <translation>Dans l’ensemble, les dés ont favorisé le camp %1, d’environ %2 d’une victoire.</translation>
    </message>
    <message>
        <source>No order has been given, so there is nothing to judge yet.</source>
        <translation>Aucun ordre n’a été donné&#xa0;: il n’y a encore rien à juger.</translation>
    </message>
    <message>
        <source>In so long a battle, the admiral examined only the parts where the chances moved most.</source>
        <translation>La bataille étant très longue, l’amiral n’a examiné que les passages où les chances ont le plus varié.</translation>
    </message>
    <message>
        <source>The orders will be judged when the battle is over, so that no card is given away.</source>
        <translation>Les ordres seront jugés à la fin de la bataille, pour ne dévoiler aucune carte.</translation>
    </message>
    <message>
        <source>The admiral found no order that was clearly a mistake.</source>
        <translation>L’amiral n’a relevé aucun ordre qui soit une erreur manifeste.</translation>
    </message>
    <message>
        <source>%1. Luck in turn %2: +%3 for %4</source>
        <translation>%1. Chance au tour %2&#xa0;: +%3 pour %4</translation>
    </message>
    <message>
        <source>%1. Decision in turn %2: −%3 for %4</source>
        <translation>%1. Décision au tour %2&#xa0;: −%3 pour %4</translation>
    </message>
    <message>
        <source>%1 fires at %2: %3, where the odds promised %4.</source>
        <translation>%1 tire sur %2&#xa0;: %3, pour une moyenne attendue de %4.</translation>
    </message>
    <message>
        <source>The guns of %1: %2, where the odds promised %3.</source>
        <translation>Les canons du camp %1&#xa0;: %2, pour une moyenne attendue de %3.</translation>
    </message>
    <message>
        <source>That ends the battle.</source>
        <translation>Cela met fin à la bataille.</translation>
    </message>
    <message>
        <source>The luck of the draw.</source>
        <translation>Le hasard du tirage.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>The order to %1: %2</source>
        <translation>L’ordre donné à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The order: %1</source>
        <translation>L’ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2, defeated %3</source>
        <translation>%1&#xa0;: %2, a vaincu %3</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The odds promised</source>
        <translation>Touches attendues</translation>
    </message>
    <message>
        <source>Hits by missiles or flights</source>
        <translation>Touches des missiles ou escadrilles</translation>
    </message>
    <message>
        <source>Best ship</source>
        <translation>Meilleur navire</translation>
    </message>
</context>
<context>
    <name>Debriefs</name>
    <message>
        <source>This is a game of its own, and does not count in the campaign.</source>
        <translation>Cette partie est indépendante, et ne compte pas dans la campagne.</translation>
    </message>
    <message>
        <source>This is a new game. The old one is in My Battles.</source>
        <translation>Ceci est une nouvelle partie. L’ancienne est dans Mes batailles.</translation>
    </message>
    <message>
        <source>Reveal the orders first: the debrief would show them.</source>
        <translation>Révélez d’abord les ordres&#xa0;: le débriefing les montrerait.</translation>
    </message>
</context>
<context>
    <name>DialWords</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>Reinforcements %1 (%2)</source>
        <translation>Renforts %1 (%2)</translation>
    </message>
    <message>
        <source>Victory condition %1 (%2)</source>
        <translation>Condition de victoire %1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>I have the honour to report that, with %1 of %2 under my command, I met %3 of %4.</source>
        <translation>J’ai l’honneur de vous rendre compte qu’ayant sous mes ordres %1 (%2), j’ai rencontré %3 (%4).</translation>
    </message>
    <message>
        <source>The enemy was sighted %1 off.</source>
        <translation>L’ennemi a été aperçu à %1.</translation>
    </message>
    <message>
        <source>The range held at %1.</source>
        <translation>La distance s’est maintenue à %1.</translation>
    </message>
    <message>
        <source>The range closed to %1.</source>
        <translation>La distance est tombée à %1.</translation>
    </message>
    <message>
        <source>The range opened to %1.</source>
        <translation>La distance s’est portée à %1.</translation>
    </message>
    <message>
        <source>We fired without effect.</source>
        <translation>Notre feu est resté sans effet.</translation>
    </message>
    <message>
        <source>The enemy&apos;s fire did us no harm.</source>
        <translation>Le feu de l’ennemi ne nous a fait aucun mal.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>We scored %1.</source>
        <translation>Nous avons placé %1.</translation>
    </message>
    <message>
        <source>The enemy scored %1.</source>
        <translation>L’ennemi a placé %1.</translation>
    </message>
    <message>
        <source>I regret to report the loss of %1.</source>
        <translation>J’ai le regret de vous annoncer que nous avons perdu %1.</translation>
    </message>
    <message>
        <source>The enemy&apos;s %1 was destroyed.</source>
        <translation>L’ennemi a perdu %1.</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>Rien à signaler.</translation>
    </message>
    <message>
        <source>The action continues.</source>
        <translation>Le combat se poursuit.</translation>
    </message>
    <message>
        <source>Neither side can claim the day.</source>
        <translation>Aucun camp ne peut revendiquer la victoire.</translation>
    </message>
    <message>
        <source>The day is ours.</source>
        <translation>La journée est à nous.</translation>
    </message>
    <message>
        <source>It is my painful duty to report that the day is the enemy&apos;s.</source>
        <translation>J’ai le pénible devoir de vous annoncer que la journée est à l’ennemi.</translation>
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
        <translation>Bouclier −1</translation>
    </message>
    <message>
        <source>%1 × damage %2</source>
        <translation>%1 × dégâts %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every shield −1</source>
        <translation>Boucliers −1</translation>
    </message>
    <message>
        <source>at each ! lose a system</source>
        <translation>à chaque&#xa0;!, un système perdu</translation>
    </message>
</context>
<context>
    <name>DriftLesson</name>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Read the arrow</source>
        <translation>Lisez la flèche</translation>
    </message>
    <message>
        <source>Your cruiser keeps her velocity. The arrow is the step that she drifts as each turn begins, and the ghosts +1 and +2 are where it takes her. Click her.</source>
        <translation>Votre croiseur conserve sa vélocité. La flèche est sa dérive au début de chaque tour, et les fantômes +1 et +2 montrent où elle le mène. Cliquez sur lui.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Accélérez</translation>
    </message>
    <message>
        <source>Point into the green and watch the ghosts: each hex that she goes ahead is added to her velocity, for good. Click one hex ahead of her. More would be hard to undo.</source>
        <translation>Pointez dans le vert et observez les fantômes&#xa0;: chaque hexagone dont il avance s’ajoute pour de bon à sa vélocité. Cliquez un hexagone devant lui. Davantage serait dur à rattraper.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancez</translation>
    </message>
    <message>
        <source>Turn without steering</source>
        <translation>Pivotez sans dévier</translation>
    </message>
    <message>
        <source>Turning does not change her drift. On your next move, point at her, press Q or E and then Enter, so that her side faces the outpost. To slow down, point her against the arrow and go ahead.</source>
        <translation>Virer ne change pas sa dérive. Au prochain mouvement, pointez-le, appuyez sur Q ou E puis sur Entrée, pour présenter son flanc à l’avant-poste. Pour ralentir, tournez-le contre la flèche et avancez.</translation>
    </message>
    <message>
        <source>Fire a broadside</source>
        <translation>Lâchez une bordée</translation>
    </message>
    <message>
        <source>Think two turns ahead</source>
        <translation>Prévoyez deux tours</translation>
    </message>
    <message>
        <source>A ghost turns orange if the drift would take her off the table or into something solid, so brake early. First Burn, under File &gt; New Battle, has an enemy that moves.</source>
        <translation>Un fantôme devient orange si la dérive mène hors de la table ou dans un obstacle&#xa0;: freinez tôt. Dans Première poussée (Fichier &gt; Nouvelle bataille), l’ennemi bouge.</translation>
    </message>
    <message>
        <source>Fire comes after both sides have moved. Press the launch button, and click the outpost. Missiles fly by themselves, and only light guns can stop them.</source>
        <translation>Le tir vient quand les deux camps ont bougé. Cliquez sur le bouton de lancement, puis sur l’avant-poste. Les missiles volent seuls, et seuls les canons légers peuvent les arrêter.</translation>
    </message>
    <message>
        <source>When it is her turn to fire, click the outpost. Each gun rolls a D10, and hits at or under the target&apos;s profile. The shield that faces you comes off each hit.</source>
        <translation>À son tour de tirer, cliquez sur l’avant-poste. Chaque canon lance un D10 et touche s’il ne dépasse pas le profil de la cible. Le bouclier qui vous fait face se déduit de chaque touche.</translation>
    </message>
</context>
<context>
    <name>DriftNarrator</name>
    <message>
        <source>The %1 shield of %2 stops %3, and falls to %4.</source>
        <translation>%2&#xa0;: le bouclier %1 arrête %3 et tombe à %4.</translation>
    </message>
    <message>
        <source>nothing left to lose</source>
        <translation>plus rien à perdre</translation>
    </message>
    <message>
        <source>a main gun lost</source>
        <translation>un canon principal perdu</translation>
    </message>
    <message>
        <source>a second gun lost</source>
        <translation>un canon secondaire perdu</translation>
    </message>
    <message>
        <source>a light gun lost</source>
        <translation>un canon léger perdu</translation>
    </message>
    <message>
        <source>a sensor lost</source>
        <translation>un senseur perdu</translation>
    </message>
    <message>
        <source>shields weakened</source>
        <translation>boucliers affaiblis</translation>
    </message>
    <message>
        <source>a manoeuvre point lost</source>
        <translation>un point de manœuvre perdu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1&#xa0;: jet de %2, %3.</translation>
    </message>
    <message>
        <source>%1 rolls for a lost system</source>
        <translation>Jet de système perdu pour %1</translation>
    </message>
</context>
<context>
    <name>DriftNotes</name>
    <message>
        <source>gun lost</source>
        <translation>canon perdu</translation>
    </message>
    <message>
        <source>sensor lost</source>
        <translation>senseur perdu</translation>
    </message>
    <message>
        <source>shields weakened</source>
        <translation>boucliers affaiblis</translation>
    </message>
    <message>
        <source>manoeuvre lost</source>
        <translation>manœuvre réduite</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>aucun dégât</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>dégâts %1</translation>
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
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Escadre</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Commodore</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>GamePrinter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The position in turn %1:</source>
        <translation>La position au tour %1&#xa0;:</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, cap %2</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>%1 × %2 hexes</source>
        <translation>%1 × %2 hex</translation>
    </message>
    <message>
        <source>a table of %1 × %2</source>
        <translation>table de %1 × %2</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 · ends after turn %4</source>
        <translation>%1 · %2 · %3 · fin après le tour %4</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Click a ship</source>
        <translation>Cliquer sur un navire</translation>
    </message>
    <message>
        <source>Select her, and see her arcs and where she can go</source>
        <translation>Le sélectionner, voir ses arcs et où il peut aller</translation>
    </message>
    <message>
        <source>Click in the green</source>
        <translation>Cliquer dans le vert</translation>
    </message>
    <message>
        <source>Move there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Press in the green and drag</source>
        <translation>Appuyer dans le vert et glisser</translation>
    </message>
    <message>
        <source>Move there, facing the way you drag</source>
        <translation>Y aller, cap dans le sens du glissement</translation>
    </message>
    <message>
        <source>Drag the acting ship</source>
        <translation>Faire glisser le navire actif</translation>
    </message>
    <message>
        <source>Move as far that way as she can go</source>
        <translation>Aller aussi loin que possible dans ce sens</translation>
    </message>
    <message>
        <source>Point at an enemy, click</source>
        <translation>Pointer un ennemi, cliquer</translation>
    </message>
    <message>
        <source>See the odds, then fire</source>
        <translation>Voir les chances, puis tirer</translation>
    </message>
    <message>
        <source>Drag, wheel or pinch</source>
        <translation>Glisser, molette ou pincer</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>Cliquer sur une carte</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>La jouer</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 à 9</translation>
    </message>
    <message>
        <source>The buttons above the board</source>
        <translation>Les boutons au-dessus du plateau</translation>
    </message>
    <message>
        <source>Arrow keys, Enter</source>
        <translation>Flèches, Entrée</translation>
    </message>
    <message>
        <source>Point and click; Shift takes small steps on the open table</source>
        <translation>Pointer et cliquer&#xa0;; Maj pour de petits pas sur table libre</translation>
    </message>
    <message>
        <source>N, T</source>
        <translation>N, T</translation>
    </message>
    <message>
        <source>Point at the next ship, or the next target</source>
        <translation>Pointer le navire suivant, ou la cible suivante</translation>
    </message>
    <message>
        <source>Q, E</source>
        <translation>Q, E</translation>
    </message>
    <message>
        <source>Turn the ghost ship left or right</source>
        <translation>Tourner le navire fantôme à gauche ou à droite</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>A hint from the admiral</source>
        <translation>Un conseil de l’amiral</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>The ruler</source>
        <translation>Le réglet</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel, or skip an animation</source>
        <translation>Interrompre, ou passer une animation</translation>
    </message>
    <message>
        <source>Click a line of the log</source>
        <translation>Cliquer sur une ligne du journal</translation>
    </message>
    <message>
        <source>Look back at that moment</source>
        <translation>Revoir ce moment</translation>
    </message>
    <message>
        <source>Click its §</source>
        <translation>Cliquer sur son §</translation>
    </message>
    <message>
        <source>Read the rule behind it; F3 opens the rulebook</source>
        <translation>Lire la règle en cause&#xa0;; F3 ouvre le livret de règles</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>About Hexfleet</source>
        <translation>À propos de Hexfleet</translation>
    </message>
    <message>
        <source>Hexfleet %1
Fleet battles for tabletop wargamers.

Its rules follow ideas published in Song of Blades and Heroes, Void and Stars, Commands &amp; Colors, Victory without Quarter, One-Hour Wargames, Galactic Knights, 5150: Star Navy and Form Line of Battle, and on hobby blogs. It is not an edition of any of them.</source>
        <translation>Hexfleet %1
Batailles de flottes pour wargameurs sur table.

Ses règles reprennent des idées publiées dans Song of Blades and Heroes, Void and Stars, Commands &amp; Colors, Victory without Quarter, One-Hour Wargames, Galactic Knights, 5150: Star Navy et Form Line of Battle, ainsi que sur des blogs de passionnés. Il n’est l’édition d’aucun de ces jeux.</translation>
    </message>
    <message>
        <source>Pan and zoom; F fits the table, and C the ships</source>
        <translation>Déplacer la vue et zoomer&#xa0;; F cadre la table, et C les navires</translation>
    </message>
    <message>
        <source>M, Shift+M</source>
        <translation>M, Maj+M</translation>
    </message>
    <message>
        <source>Step through the places to move or deploy to</source>
        <translation>Parcourir les cases où aller ou se déployer</translation>
    </message>
    <message>
        <source>0, X</source>
        <translation>0, X</translation>
    </message>
    <message>
        <source>End a ship&apos;s go; end your orders</source>
        <translation>Finir l’activation d’un navire&#xa0;; finir vos ordres</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Advance the ships that are far from the enemy</source>
        <translation>Faire avancer les navires éloignés de l’ennemi</translation>
    </message>
    <message>
        <source>K, V</source>
        <translation>K, V</translation>
    </message>
    <message>
        <source>Take the screen; hold to peek at your cards</source>
        <translation>Prendre l’écran&#xa0;; maintenir pour voir vos cartes</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>The debrief: luck and judgement so far</source>
        <translation>Le débriefing&#xa0;: chance et jugement jusqu’ici</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Sound off, or on again</source>
        <translation>Couper ou rétablir le son</translation>
    </message>
</context>
<context>
    <name>HouseRulesWords</name>
    <message>
        <source>Activation: %1</source>
        <translation>Activation&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Other numbers of the standard cards</source>
        <translation>Autres quantités de cartes standard</translation>
    </message>
    <message>
        <source>Card: %1</source>
        <translation>Carte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HoverNote</name>
    <message>
        <source>%1 at %2</source>
        <comment>a shot</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1, %2 arc</source>
        <translation>%1, arc %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>Locked on %1</source>
        <translation>Verrouillé sur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n mouvement restant</numerusform>
            <numerusform>%n mouvements restants</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>Cover within %1</source>
        <translation>Couvert jusqu’à %1</translation>
    </message>
    <message>
        <source>Cover for a base on it</source>
        <translation>Couvert pour une base qui s’y trouve</translation>
    </message>
    <message>
        <source>Cover for a ship on it</source>
        <translation>Couvert pour un navire qui s’y trouve</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Attacks %1, unless she gets away</source>
        <translation>Attaque %1, sauf si sa cible s’échappe</translation>
    </message>
    <message>
        <source>Falls short, unless she comes nearer</source>
        <translation>N’atteindra pas sa cible, sauf si elle approche</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Entering: a hit on %1</source>
        <translation>À l’entrée&#xa0;: une touche sur %1</translation>
    </message>
</context>
<context>
    <name>IroncladKit</name>
    <message>
        <source>Turn here</source>
        <translation>Virer ici</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>Détaché</translation>
    </message>
    <message>
        <source>Rudder jammed</source>
        <translation>Barre bloquée</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>A side that sinks the whole enemy fleet wins a major victory.</source>
        <translation>Un camp qui coule toute la flotte ennemie remporte une victoire majeure.</translation>
    </message>
    <message>
        <source>Otherwise the battle ends at nightfall, after the last turn, or when a side has withdrawn all its ships that are afloat. The side that has sunk more, by the points on the cards, wins a minor victory. If those are equal, the side that has damaged more ships does; failing that it is a draw.</source>
        <translation>Sinon, la bataille finit à la nuit, après le dernier tour, ou quand un camp a retiré tous ses navires à flot. Le camp qui a coulé le plus, selon les points des fiches, remporte une victoire mineure. À égalité, c’est celui qui a endommagé le plus de navires&#xa0;; à défaut, match nul.</translation>
    </message>
    <message>
        <source>A side that has withdrawn all its ships has broken off. It leaves the enemy the sea, and at best draws.</source>
        <translation>Un camp qui a retiré tous ses navires a rompu le combat. Il laisse la mer à l’ennemi, et fait au mieux match nul.</translation>
    </message>
    <message>
        <source>Turrets left</source>
        <translation>Tourelles restantes</translation>
    </message>
    <message>
        <source>Guns: as built, then after each hit</source>
        <translation>Canons&#xa0;: à neuf, puis après chaque touche</translation>
    </message>
</context>
<context>
    <name>IroncladLesson</name>
    <message>
        <source>Ironclads</source>
        <translation>Cuirassés</translation>
    </message>
    <message>
        <source>Signal the squadron</source>
        <translation>Signalez à l’escadre</translation>
    </message>
    <message>
        <source>The three red ironclads are one squadron, and take one order. Both sides plot in secret, and then all ships move at once. Click your leading ship.</source>
        <translation>Les trois cuirassés rouges forment une escadre et reçoivent un seul ordre. Les deux camps planifient en secret, puis tous les navires se déplacent à la fois. Cliquez sur votre navire de tête.</translation>
    </message>
    <message>
        <source>Cross the T</source>
        <translation>Barrez le T</translation>
    </message>
    <message>
        <source>Click in the green, straight ahead, to steam across the bows of the enemy column. Both of a ship&apos;s turrets bear on her beam, but only one ahead, and no ship fires over a friend.</source>
        <translation>Cliquez dans le vert, droit devant, pour couper la route de la colonne ennemie. Les deux tourelles d’un navire battent le travers, une seule l’avant, et nul ne tire par-dessus un ami.</translation>
    </message>
    <message>
        <source>Open fire</source>
        <translation>Ouvrez le feu</translation>
    </message>
    <message>
        <source>When the enemy is in range, arrows show a target for each turret. Press “All fire”. Each turret rolls one die and hits on a 6: the first hit takes a turret, and the second sinks the ship.</source>
        <translation>Quand l’ennemi est à portée, des flèches montrent la cible de chaque tourelle. Cliquez sur «&#xa0;Feu général&#xa0;». Chaque tourelle lance un dé et touche sur un 6&#xa0;: la première touche détruit une tourelle, la seconde coule le navire.</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>Virez tous à la fois</translation>
    </message>
    <message>
        <source>A line turns in succession, each ship where her leader did. On your next move, click your leading ship, press “Together” and steer to one side: all turn at once. The button is there only while the line is straight.</source>
        <translation>Une ligne vire par la contremarche, chacun là où le premier a viré. Au prochain mouvement, cliquez sur votre navire de tête, puis sur «&#xa0;Tous à la fois&#xa0;», et virez d’un bord. Ce bouton n’apparaît que si la ligne est droite.</translation>
    </message>
    <message>
        <source>The squadron is yours</source>
        <translation>L’escadre est à vous</translation>
    </message>
    <message>
        <source>Guess where the enemy will be, and keep your broadside to him. At nightfall the side that has sunk more wins. Straits of Dyre, under File &gt; New Battle, is a good next battle.</source>
        <translation>Devinez où sera l’ennemi et présentez-lui le travers. À la nuit, le camp qui a coulé le plus de navires l’emporte. Pour continuer, essayez Le détroit de Dyre, dans Fichier &gt; Nouvelle bataille.</translation>
    </message>
</context>
<context>
    <name>IroncladNarrator</name>
    <message>
        <source>%1 leaves the line.</source>
        <translation>%1 quitte la ligne.</translation>
    </message>
    <message>
        <source>%1 takes station in the line.</source>
        <translation>%1 prend son poste dans la ligne.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sans effet</translation>
    </message>
    <message>
        <source>her rudder is jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>her magazine is safe</source>
        <translation>la soute tient bon</translation>
    </message>
    <message>
        <source>her magazine explodes</source>
        <translation>la soute explose</translation>
    </message>
    <message>
        <source>no repair</source>
        <translation>pas de réparation</translation>
    </message>
    <message>
        <source>a repair</source>
        <translation>réparation réussie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1&#xa0;: jet de %2, %3.</translation>
    </message>
    <message>
        <source>%1 loses her %2 turret.</source>
        <translation>%1 perd sa tourelle %2.</translation>
    </message>
    <message>
        <source>%1 has her %2 turret back in action.</source>
        <translation>%1 remet en service sa tourelle %2.</translation>
    </message>
    <message>
        <source>The roll for a shell&apos;s effect on %1: 3 to 5 is one hit, and 6 is two</source>
        <translation>Le jet d’effet d’un obus sur %1&#xa0;: de 3 à 5, une touche&#xa0;; 6, deux</translation>
    </message>
    <message>
        <source>%1 loses one of her %2 turrets.</source>
        <translation>%1 perd une de ses tourelles %2.</translation>
    </message>
    <message>
        <source>%1 rolls for her magazine: %2+ blows her up</source>
        <translation>%1 fait un jet pour sa soute&#xa0;: elle saute sur %2+</translation>
    </message>
    <message>
        <source>%1 rolls to repair a turret, needing %2+</source>
        <translation>%1 fait un jet pour réparer une tourelle, sur %2+</translation>
    </message>
</context>
<context>
    <name>IroncladNotes</name>
    <message>
        <source>turret lost</source>
        <translation>tourelle perdue</translation>
    </message>
    <message>
        <source>turret repaired</source>
        <translation>tourelle réparée</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>magazine explodes</source>
        <translation>la soute explose</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>hexes</source>
        <translation>hexagones</translation>
    </message>
    <message>
        <source>open table</source>
        <translation>table libre</translation>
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
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Favours %1</source>
        <translation>Avantage %1</translation>
    </message>
    <message>
        <source>Needs more games</source>
        <translation>Trop peu de parties</translation>
    </message>
    <message>
        <source>Table cleared</source>
        <translation>Table nettoyée</translation>
    </message>
    <message>
        <source>Target destroyed</source>
        <translation>Cible détruite</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Objective held</source>
        <translation>Objectif tenu</translation>
    </message>
    <message>
        <source>Got away</source>
        <translation>Percée</translation>
    </message>
    <message>
        <source>On points</source>
        <translation>Aux points</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>Prize brought off</source>
        <translation>Prise emmenée</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Fuite</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 of %2 games in %3 s</source>
        <translation>%1 parties sur %2 en %3 s</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoires %1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Idle ship turns</source>
        <translation>Inactivité des navires</translation>
    </message>
    <message>
        <source>%1 losses</source>
        <translation>Pertes %1</translation>
    </message>
    <message>
        <source>Lost to terrain</source>
        <translation>Pertes dues au terrain</translation>
    </message>
    <message>
        <source>  to %1</source>
        <translation>  sur %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>«&#xa0;%1&#xa0;» en %2</translation>
    </message>
    <message>
        <source>Almost never happens: %1.</source>
        <translation>N’arrive presque jamais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Capitulation</translation>
    </message>
    <message>
        <source>Fleet leader lost</source>
        <translation>Chef de flotte perdu</translation>
    </message>
    <message>
        <source>%1 against %2 · %3</source>
        <translation>%1 contre %2 · %3</translation>
    </message>
    <message>
        <source>%1 against %2 · cancelled after %3</source>
        <translation>%1 contre %2 · interrompu après %3</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Untitled battle</source>
        <translation>Bataille sans titre</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>%1 (%2) against %3 (%4)</source>
        <translation>%1 (%2) contre %3 (%4)</translation>
    </message>
    <message>
        <source>Unfinished, turn %1 of %2</source>
        <translation>En cours, tour %1 sur %2</translation>
    </message>
    <message>
        <source>Drawn on turn %1</source>
        <translation>Match nul au tour %1</translation>
    </message>
    <message>
        <source>%1 won on turn %2</source>
        <translation>Victoire au tour %2&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 won: %2 conceded on turn %3</source>
        <translation>Victoire&#xa0;: %1&#xa0;; %2 a capitulé au tour %3</translation>
    </message>
    <message>
        <source>A campaign, in round %1 of %2</source>
        <translation>Campagne, manche %1 sur %2</translation>
    </message>
    <message>
        <source>A campaign, drawn in round %1</source>
        <translation>Campagne, nulle à la manche %1</translation>
    </message>
    <message>
        <source>A campaign, won by %1 in round %2</source>
        <translation>Campagne, gagnée à la manche %2&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LogEntry</name>
    <message>
        <source>%1 wins the initiative.</source>
        <translation>Le camp %1 gagne l’initiative.</translation>
    </message>
    <message>
        <source>After the long-range scan, %1 attacks.</source>
        <translation>Après la détection lointaine, le camp %1 attaque.</translation>
    </message>
    <message>
        <source>No order reaches %1.</source>
        <translation>Aucun ordre n’atteint %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a caption</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 on %2, from %3.</source>
        <comment>2 hits on a ship, from others</comment>
        <translation>%1 sur %2 (tirs&#xa0;: %3).</translation>
    </message>
    <message>
        <source>No hits on %1, from %2.</source>
        <translation>Aucune touche sur %1 (tirs&#xa0;: %2).</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Aucune touche sur %1.</translation>
    </message>
    <message>
        <source>%1 launches %2 at %3.</source>
        <translation>%1 lance %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 ships</source>
        <translation>%1 navires</translation>
    </message>
    <message>
        <source>%1 has an order.</source>
        <translation>%1 a un ordre.</translation>
    </message>
    <message>
        <source>%1 have orders.</source>
        <translation>%1 ont des ordres.</translation>
    </message>
    <message>
        <source>%1 comes on to the table.</source>
        <translation>%1 entre en jeu.</translation>
    </message>
    <message>
        <source>%1 come on to the table.</source>
        <translation>%1 entrent en jeu.</translation>
    </message>
    <message>
        <source>%1 drifts.</source>
        <translation>%1 dérive.</translation>
    </message>
    <message>
        <source>%1 drift.</source>
        <translation>%1 dérivent.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 se déplace.</translation>
    </message>
    <message>
        <source>%1 move.</source>
        <translation>%1 se déplacent.</translation>
    </message>
    <message>
        <source>%1 stays where she is.</source>
        <translation>%1 reste sur place.</translation>
    </message>
    <message>
        <source>%1 stay where they are.</source>
        <translation>%1 restent sur place.</translation>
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
        <translation>Déploiement %1</translation>
    </message>
    <message>
        <source>%1 enters</source>
        <translation>Entrée %1</translation>
    </message>
    <message>
        <source>%1 exits</source>
        <translation>Sortie %1</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assemblage</translation>
    </message>
    <message>
        <source>%1 sheets, %2 across and %3 down (%4)</source>
        <translation>%1 feuilles, %2 en largeur et %3 en hauteur (%4)</translation>
    </message>
    <message>
        <source>one sheet of %1 × %2 mm (%3)</source>
        <translation>une feuille de %1 × %2&#xa0;mm (%3)</translation>
    </message>
    <message>
        <source>Sheet %1 of %2: row %3, column %4</source>
        <translation>Feuille %1 sur %2&#xa0;: rangée %3, colonne %4</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>feuille %1</translation>
    </message>
    <message>
        <source>Putting the map together</source>
        <translation>Assembler la carte</translation>
    </message>
    <message>
        <source>Measure a ruler at the foot of a sheet. If it is out, print again at 100%, never “fit to page”.</source>
        <translation>Mesurez un réglet au pied d’une feuille. S’il est faux, réimprimez à 100&#xa0;%, jamais en «&#xa0;ajuster à la page&#xa0;».</translation>
    </message>
    <message>
        <source>Cut each sheet along its dashed lines, at the top and on the left. The trim marks show where to lay a straight edge.</source>
        <translation>Coupez chaque feuille sur les pointillés, en haut et à gauche. Les traits de coupe montrent où poser la règle.</translation>
    </message>
    <message>
        <source>Starting from sheet 1, lay each sheet over its neighbours so that the halves of the crosses meet, and glue or tape it.</source>
        <translation>En partant de la feuille 1, posez chaque feuille sur ses voisines en raccordant les demi-croix, puis fixez-la à la colle ou au ruban adhésif.</translation>
    </message>
    <message>
        <source>The finished map is %1 × %2 mm</source>
        <translation>La carte assemblée mesure %1 × %2&#xa0;mm</translation>
    </message>
    <message>
        <source>%1 of %2 sheets, the rest being blank, %3 across and %4 down (%5)</source>
        <translation>%1 feuilles sur %2, les autres étant vides, %3 en largeur et %4 en hauteur (%5)</translation>
    </message>
    <message>
        <source>The shaded sheets are blank but for the grid, and are left out.</source>
        <translation>Les feuilles grisées ne portent que la grille, et sont omises.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, cap %2</translation>
    </message>
    <message>
        <source>ahead %1</source>
        <translation>avancez de %1</translation>
    </message>
    <message>
        <source>turn %1 right</source>
        <translation>virez de %1 à droite</translation>
    </message>
    <message>
        <source>turn %1 left</source>
        <translation>virez de %1 à gauche</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Drift %1: put her drift marker where she stands, and then put her %2.</source>
        <translation>Faites dériver %1&#xa0;: posez son marqueur de dérive à sa place, puis placez le navire %2.</translation>
    </message>
    <message>
        <source>Put %1 %2.</source>
        <translation>Placez %1 %2.</translation>
    </message>
    <message>
        <source>Move %1 from hex %2 to hex %3, heading %4 (%5).</source>
        <translation>Déplacez %1 de l’hexagone %2 à l’hexagone %3, cap %4 (%5).</translation>
    </message>
    <message>
        <source>Move %1: %2. She ends %3.</source>
        <translation>Déplacez %1&#xa0;: %2. Arrivée %3.</translation>
    </message>
    <message>
        <source>%1 ends %2; %3 ends %4.</source>
        <translation>%1 finit %2&#xa0;; %3 finit %4.</translation>
    </message>
    <message>
        <source>Move %1, each: %2. %3</source>
        <translation>Déplacez %1, chacun&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Move the squadron of %1. %2 %3</source>
        <translation>Déplacez l’escadre menée par %1. %2 %3</translation>
    </message>
</context>
<context>
    <name>MovementNarrator</name>
    <message>
        <source>%1 coasts to %2, heading %3.</source>
        <translation>%1 court sur son erre jusqu’en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 moves to %2, heading %3.</source>
        <translation>%1 avance en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 drifts to %2, heading %3.</source>
        <translation>%1 dérive en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 stays at %2, heading %3.</source>
        <translation>%1 reste en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 stops short of a collision.</source>
        <translation>%1 s’arrête avant la collision.</translation>
    </message>
    <message>
        <source>Her leader keeps %1 from being pushed back.</source>
        <translation>Grâce à son chef, %1 ne recule pas.</translation>
    </message>
    <message>
        <source>%1 is pushed back to %2.</source>
        <translation>%1 doit reculer en %2.</translation>
    </message>
    <message>
        <source>%1 can be pushed no farther than %2: %3.</source>
        <translation>%1 ne peut reculer au-delà de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is corrected to %2, heading %3.</source>
        <translation>Position corrigée&#xa0;: %1 en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 is at rest.</source>
        <translation>%1 est à l’arrêt.</translation>
    </message>
    <message>
        <source>%1 enters with a velocity of %2.</source>
        <translation>%1 entre avec une vélocité de %2.</translation>
    </message>
    <message>
        <source>%1 now has a velocity of %2.</source>
        <translation>%1 a désormais une vélocité de %2.</translation>
    </message>
    <message>
        <source>Gravity bends the drift of %1, to a velocity of %2.</source>
        <translation>La gravité dévie %1, dont la vélocité passe à %2.</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 entre dans %2</translation>
    </message>
    <message>
        <source>%1: rolls %2, %3.</source>
        <translation>%1&#xa0;: jet de %2, %3.</translation>
    </message>
    <message>
        <source>%1 runs into %2.</source>
        <translation>%1 heurte %2.</translation>
    </message>
    <message>
        <source>%1 leaves the battle to the %2.</source>
        <translation>%1 quitte la bataille par le bord %2.</translation>
    </message>
    <message>
        <source>%1 stands firm, and is not pushed back.</source>
        <translation>%1 tient bon, et ne recule pas.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Table libre</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Moonlet</source>
        <translation>Planétoïde</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <translation>Astéroïdes</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Has fired</source>
        <translation>A tiré</translation>
    </message>
    <message>
        <source>Has tried to board</source>
        <translation>A tenté un abordage</translation>
    </message>
    <message>
        <source>Has been hit</source>
        <translation>A subi une touche</translation>
    </message>
    <message>
        <source>Destroy ships</source>
        <translation>Détruire des navires</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Hold places</source>
        <translation>Tenir des positions</translation>
    </message>
    <message>
        <source>Leave by an edge</source>
        <translation>Sortir par un bord</translation>
    </message>
    <message>
        <source>Lead on points</source>
        <translation>Mener aux points</translation>
    </message>
    <message>
        <source>Take a prize off</source>
        <translation>Emmener une prise</translation>
    </message>
    <message>
        <source>Escape by any edge</source>
        <translation>Fuir par tout bord</translation>
    </message>
    <message>
        <source>Outlast the enemy</source>
        <translation>Tenir jusqu’au bout</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Action phase</source>
        <translation>Phase d’action</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Majeure</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Mineure</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Escadre</translation>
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
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Posé</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Agressif</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Sector cards</source>
        <translation>Cartes de secteur</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Zone de déploiement</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>outline</source>
        <translation>contour</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 · arrives later</source>
        <translation>%1 · en renfort</translation>
    </message>
    <message>
        <source>%1 · deploys</source>
        <translation>%1 · à déployer</translation>
    </message>
    <message numerus="yes">
        <source>From turn %1 · %n ship(s)</source>
        <translation>
            <numerusform>Dès le tour %1 · %n navire</numerusform>
            <numerusform>Dès le tour %1 · %n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>division</source>
        <translation>division</translation>
    </message>
    <message>
        <source>%1 (minor)</source>
        <translation>%1 (mineure)</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Nébuleuse</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Débris</translation>
    </message>
    <message>
        <source>Shoal</source>
        <translation>Haut-fond</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brume</translation>
    </message>
</context>
<context>
    <name>Objectives</name>
    <message>
        <source>%1:%2</source>
        <comment>points destroyed and lost</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 parmi %2</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy or drive off %1</source>
        <translation>Détruire ou mettre en fuite %1</translation>
    </message>
    <message>
        <source>Keep %1 on the table to the end of turn %2</source>
        <translation>Garder %1 sur la table jusqu’à la fin du tour %2</translation>
    </message>
    <message>
        <source>Have the most ships at %1 when turn %2 ends</source>
        <translation>Avoir le plus de navires en %1 à la fin du tour %2</translation>
    </message>
    <message>
        <source>Take %1 off the %2 edge</source>
        <translation>Faire sortir %1 par le bord %2</translation>
    </message>
    <message>
        <source>Capture %1 and sail off the %2 edge</source>
        <translation>Capturer %1 et sortir par le bord %2</translation>
    </message>
    <message>
        <source>Sink or take %1, and sail %2 off the %3 edge as a prize</source>
        <translation>Couler ou prendre %1, et emmener %2 comme prise par le bord %3</translation>
    </message>
    <message>
        <source>Get %1 off the table</source>
        <translation>Faire sortir %1 de la table</translation>
    </message>
    <message>
        <source>Keep the enemy from winning until turn %1 ends</source>
        <translation>Empêcher l’ennemi de gagner jusqu’à la fin du tour %1</translation>
    </message>
    <message>
        <source>Lead on points when turn %1 ends</source>
        <translation>Mener aux points à la fin du tour %1</translation>
    </message>
    <message>
        <source>Defeat every enemy ship, or lead on points when turn %1 ends.</source>
        <translation>Vaincre tous les navires ennemis, ou mener aux points à la fin du tour %1.</translation>
    </message>
    <message>
        <source>Defeat every enemy ship</source>
        <translation>Vaincre tous les navires ennemis</translation>
    </message>
    <message>
        <source>Minor victory: %1</source>
        <translation>Victoire mineure&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1 (actuellement %2)</translation>
    </message>
    <message>
        <source>The battle is a draw</source>
        <translation>La bataille est indécise</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoire du camp %1</translation>
    </message>
    <message>
        <source>%1 wins a minor victory</source>
        <translation>Victoire mineure du camp %1</translation>
    </message>
    <message>
        <source>Time ran out for %1.</source>
        <translation>Le temps a manqué au camp %1.</translation>
    </message>
    <message>
        <source>Time ran out with nothing decided.</source>
        <translation>Le temps s’est écoulé sans décision.</translation>
    </message>
    <message>
        <source>The losses are even.</source>
        <translation>Les pertes sont égales.</translation>
    </message>
    <message>
        <source>No ship is left on the table.</source>
        <translation>Il ne reste aucun navire sur la table.</translation>
    </message>
    <message>
        <source>Both sides met their objective at once.</source>
        <translation>Les deux camps ont atteint leur objectif en même temps.</translation>
    </message>
    <message>
        <source>%1 has no ship left in the fight.</source>
        <translation>Le camp %1 n’a plus de navire au combat.</translation>
    </message>
    <message>
        <source>Its targets are destroyed or driven off.</source>
        <translation>Ses cibles sont détruites ou en fuite.</translation>
    </message>
    <message>
        <source>It held out to the end.</source>
        <translation>Il a tenu jusqu’au bout.</translation>
    </message>
    <message>
        <source>It holds the objective.</source>
        <translation>Il tient l’objectif.</translation>
    </message>
    <message>
        <source>Its ships got through.</source>
        <translation>Ses navires sont passés.</translation>
    </message>
    <message>
        <source>It did the more damage.</source>
        <translation>Il a infligé le plus de dégâts.</translation>
    </message>
    <message>
        <source>It has carried off its prize.</source>
        <translation>Il a emmené sa prise.</translation>
    </message>
    <message>
        <source>Its ships have escaped.</source>
        <translation>Ses navires se sont échappés.</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>sur la table</translation>
    </message>
    <message>
        <source>in reserve</source>
        <translation>en réserve</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>replié</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>a amené</translation>
    </message>
    <message>
        <source>%1 conceded the battle.</source>
        <translation>%1 a capitulé.</translation>
    </message>
    <message>
        <source>Destroy or drive off %1, and sink or take %2</source>
        <translation>Détruire ou mettre en fuite %1, et couler ou prendre %2</translation>
    </message>
    <message>
        <source>%1 has lost its fleet leader, and more points.</source>
        <translation>Le camp %1 a perdu son chef de flotte, et plus de points que l’ennemi.</translation>
    </message>
    <message>
        <source>%1 leads on points, by %2 destroyed to %3 lost.</source>
        <translation>Le camp %1 mène aux points&#xa0;: %2 détruits contre %3 perdus.</translation>
    </message>
    <message>
        <source>%1 met the objective “%2”.</source>
        <translation>Le camp %1 a rempli l’objectif «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 did not achieve “%2”.</source>
        <translation>Le camp %1 n’a pas rempli l’objectif «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 reached %2 of the %3 needed for “%4”.</source>
        <translation>Le camp %1 a atteint %2 sur les %3 requis pour «&#xa0;%4&#xa0;».</translation>
    </message>
</context>
<context>
    <name>OrderOffers</name>
    <message>
        <source>Deploy for me</source>
        <translation>Déploiement auto</translation>
    </message>
    <message>
        <source>Let the computer place the rest</source>
        <translation>L’ordinateur place les autres</translation>
    </message>
    <message>
        <source>Set for me</source>
        <translation>Réglage auto</translation>
    </message>
    <message>
        <source>Let the computer set the rest</source>
        <translation>L’ordinateur règle les autres</translation>
    </message>
    <message>
        <source>All fire</source>
        <translation>Feu général</translation>
    </message>
    <message>
        <source>In succession</source>
        <translation>Contremarche</translation>
    </message>
    <message>
        <source>Each turns where the first did</source>
        <translation>Chacun vire au même point</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Tous à la fois</translation>
    </message>
    <message>
        <source>All turn at once</source>
        <translation>Tous virent ensemble</translation>
    </message>
    <message>
        <source>Order them all</source>
        <translation>Ordre à tous</translation>
    </message>
    <message>
        <source>Every ringed ship</source>
        <translation>Tous les navires cerclés</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>%1 ships straight on, one die each</source>
        <translation>%1 navires tout droit, un dé chacun</translation>
    </message>
    <message>
        <source>%1 ships straight on</source>
        <translation>%1 navires tout droit</translation>
    </message>
    <message>
        <source>Every ship, as the arrows show</source>
        <translation>Chaque navire, selon les flèches</translation>
    </message>
</context>
<context>
    <name>OrderPreview</name>
    <message>
        <source>Click in the green to place her.</source>
        <translation>Cliquez dans le vert pour le placer.</translation>
    </message>
    <message>
        <source>Choose with the buttons.</source>
        <translation>Choisissez avec les boutons.</translation>
    </message>
    <message>
        <source>Click to place her. Drag, or press Q and E, to turn her.</source>
        <translation>Cliquez pour le placer. Glissez, ou tapez Q et E, pour le tourner.</translation>
    </message>
    <message>
        <source>Click ahead of the ordered ships, in their sector.</source>
        <translation>Cliquez devant les navires commandés, dans leur secteur.</translation>
    </message>
    <message>
        <source>Click a card below the board.</source>
        <translation>Cliquez sur une carte, sous le plateau.</translation>
    </message>
    <message>
        <source>Click in the green to move her, or click any ringed ship.</source>
        <translation>Cliquez dans le vert pour le déplacer, ou cliquez sur un navire cerclé.</translation>
    </message>
    <message>
        <source>Click any ringed ship.</source>
        <translation>Cliquez sur un navire cerclé.</translation>
    </message>
    <message>
        <source>Click a marked enemy, or press Esc.</source>
        <translation>Cliquez sur un ennemi marqué, ou tapez Échap.</translation>
    </message>
    <message>
        <source>Click in the green to move.</source>
        <translation>Cliquez dans le vert pour avancer.</translation>
    </message>
    <message>
        <source>She can only turn: point the way, and click.</source>
        <translation>Il ne peut que virer&#xa0;: pointez la direction et cliquez.</translation>
    </message>
    <message>
        <source>Click a marked enemy to fire.</source>
        <translation>Cliquez sur un ennemi marqué pour tirer.</translation>
    </message>
    <message>
        <source>Click a marked ship to board her.</source>
        <translation>Cliquez sur un navire marqué pour l’aborder.</translation>
    </message>
    <message>
        <source>Click to move here.</source>
        <translation>Cliquez pour venir ici.</translation>
    </message>
    <message>
        <source>Click to move here. Drag, or press Q and E, to turn her.</source>
        <translation>Cliquez pour venir ici. Glissez, ou tapez Q et E, pour virer.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, right %2</source>
        <translation>%1, %2 à droite</translation>
    </message>
    <message>
        <source>%1, left %2</source>
        <translation>%1, %2 à gauche</translation>
    </message>
    <message>
        <source>A fatal course</source>
        <translation>Route fatale</translation>
    </message>
    <message>
        <source>Enters %1: %2 to take a hit.</source>
        <translation>Entre dans %1&#xa0;: %2 de subir une touche.</translation>
    </message>
    <message>
        <source>Under the guns of %1.</source>
        <translation>Sous le feu ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Click a marked enemy to fire, or click any ringed ship.</source>
        <translation>Cliquez sur un ennemi marqué pour tirer, ou sur un navire cerclé.</translation>
    </message>
    <message>
        <source>Click in the green to move her, a marked enemy to fire, or any ringed ship.</source>
        <translation>Cliquez dans le vert pour avancer, sur un ennemi marqué pour tirer, ou sur un navire cerclé.</translation>
    </message>
    <message>
        <source>Choose her dice with the buttons, or click any ringed ship.</source>
        <translation>Choisissez ses dés avec les boutons, ou cliquez sur un navire cerclé.</translation>
    </message>
    <message>
        <source>From %1: %2, %3 arc</source>
        <translation>Depuis %1&#xa0;: %2, arc %3</translation>
    </message>
    <message>
        <source>A shot would have %1 to hit</source>
        <translation>Un tir aurait %1 de toucher</translation>
    </message>
    <message>
        <source>%1 must be activated first.</source>
        <translation>Il faut d’abord activer %1.</translation>
    </message>
</context>
<context>
    <name>OrderWords</name>
    <message>
        <source>Concede</source>
        <translation>Capituler</translation>
    </message>
    <message>
        <source>%1 to %2, heading %3</source>
        <translation>%1 jusqu’en %2, cap %3</translation>
    </message>
    <message>
        <source>%1 to be hit on entering %2</source>
        <translation>%1 de subir une touche en entrant dans %2</translation>
    </message>
    <message>
        <source>%1 at %2, heading %3</source>
        <translation>%1 en %2, cap %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Draw</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Click each corner in turn, or drag to draw it freehand.</source>
        <translation>Cliquez sur chaque sommet, ou glissez pour tracer à main levée.</translation>
    </message>
    <message>
        <source>Click the first corner, or double-click, to close it.</source>
        <translation>Cliquez sur le premier sommet, ou double-cliquez, pour fermer.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Briefing for both sides</source>
        <translation>Briefing commun</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The deck of sector cards…</source>
        <translation>Paquet de cartes de secteur…</translation>
    </message>
    <message>
        <source>As placed, or in zones</source>
        <translation>Comme placé, ou par zones</translation>
    </message>
    <message>
        <source>Scan: %1 controls</source>
        <translation>Détection&#xa0;: tenant %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>The long-range scan lays the planet and decides where the fleets start.</source>
        <translation>La détection lointaine place la planète et décide d’où partent les flottes.</translation>
    </message>
    <message>
        <source>Scan dice</source>
        <translation>Dés de détection</translation>
    </message>
    <message>
        <source>Rolled in play</source>
        <translation>Lancés en jeu</translation>
    </message>
    <message>
        <source>Its planet and asteroids are on the map</source>
        <translation>Planète et astéroïdes déjà sur la carte</translation>
    </message>
    <message>
        <source>%1 cards, for activation by sector cards.</source>
        <translation>%1 cartes, pour l’activation par cartes de secteur.</translation>
    </message>
    <message>
        <source>Use the standard deck</source>
        <translation>Paquet standard</translation>
    </message>
    <message>
        <source>With no goals, the last side on the table wins, or after the last turn the side that did more damage.</source>
        <translation>Sans objectifs, la victoire va au dernier camp sur la table ou, après le dernier tour, à celui qui a infligé le plus de dégâts.</translation>
    </message>
    <message>
        <source>The first side to meet one of its goals wins. If none is met by the last turn, it is a draw.</source>
        <translation>Le premier camp à remplir un de ses objectifs gagne. Si aucun n’est rempli au dernier tour, la partie est nulle.</translation>
    </message>
    <message>
        <source>%1 wins by</source>
        <translation>Victoire du camp %1</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Ajouter un objectif</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>It wins after the last turn, if nothing else has decided the battle.</source>
        <translation>Donne la victoire après le dernier tour, si rien d’autre n’a décidé de la bataille.</translation>
    </message>
    <message>
        <source>Judged on turn</source>
        <translation>Jugé au tour</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Le dernier</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Any one</source>
        <translation>Un seul</translation>
    </message>
    <message>
        <source>Of these ships</source>
        <translation>Parmi ces navires</translation>
    </message>
    <message>
        <source>With none ticked, the whole fleet counts.</source>
        <translation>Si aucun n’est coché, toute la flotte compte.</translation>
    </message>
    <message>
        <source>And sink or take these too</source>
        <translation>Et couler ou prendre aussi</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>A place is held by having more ships near it than the enemy. Add places with Objective in the palette.</source>
        <translation>On tient une position en ayant plus de navires à proximité que l’ennemi. Ajoutez-en avec Objectif, dans la palette.</translation>
    </message>
    <message>
        <source>Give the enemy the same goal</source>
        <translation>Même objectif pour l’ennemi</translation>
    </message>
    <message>
        <source>Open a class to change it for this scenario, or to make a new one from it.</source>
        <translation>Ouvrez une classe pour l’adapter à ce scénario, ou pour en tirer une nouvelle.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>New class from this</source>
        <translation>En tirer une classe</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>Nothing yet. Choose terrain in the palette, and click on the board.</source>
        <translation>Rien pour l’instant. Choisissez un terrain dans la palette et cliquez sur le plateau.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Taille d’hex</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>A length may have any unit: 6 ft, 120 cm, 25 mm. A hex is measured across its flats.</source>
        <translation>Toute unité convient&#xa0;: 6 ft, 120&#xa0;cm, 25&#xa0;mm. Un hexagone se mesure entre côtés opposés.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>In inches from the top left.</source>
        <translation>En pouces depuis le coin supérieur gauche.</translation>
    </message>
    <message>
        <source>In centimetres from the top left.</source>
        <translation>En centimètres depuis le coin supérieur gauche.</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Sommet %1</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toute la table</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <translation>Garder la disposition</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>A strip along an edge</source>
        <translation>Une bande le long d’un bord</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Un rectangle</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Dès le tour</translation>
    </message>
    <message>
        <source>On a roll of</source>
        <translation>Sur un jet de</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Sans jet</translation>
    </message>
    <message>
        <source>Tested each</source>
        <translation>Test à chaque</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Entrée par</translation>
    </message>
    <message>
        <source>The side&apos;s own way</source>
        <translation>L’entrée du camp</translation>
    </message>
    <message>
        <source>Not until</source>
        <translation>Seulement après</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Any ship</source>
        <translation>Tout navire</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>Add a ship</source>
        <translation>Ajouter un navire</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Tick them in order, from the head of the line.</source>
        <translation>Cochez-les dans l’ordre, depuis la tête de la ligne.</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n°&#xa0;%2)</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Escadres</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>À bord de</translation>
    </message>
    <message>
        <source>Leads a</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>Tempérament</translation>
    </message>
    <message>
        <source>Briefing for this side</source>
        <translation>Briefing de ce camp</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Deploys in</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>Aucune zone</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>Aucun bord</translation>
    </message>
    <message>
        <source>Destroyed ships come back</source>
        <translation>Les navires détruits reviennent</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>green, or #6cc873</source>
        <translation>green, ou #6cc873</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>Ships: %1 points</source>
        <translation>Navires&#xa0;: %1 points</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Add reinforcements</source>
        <translation>Ajouter des renforts</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Leaders and formations</source>
        <translation>Chefs et formations</translation>
    </message>
    <message>
        <source>+ Leader</source>
        <translation>+ Chef</translation>
    </message>
    <message>
        <source>+ Squadron</source>
        <translation>+ Escadre</translation>
    </message>
    <message>
        <source>+ Division</source>
        <translation>+ Division</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Dès le début</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Escadre</translation>
    </message>
    <message>
        <source>Leaders and class</source>
        <translation>Chefs et classe</translation>
    </message>
    <message>
        <source>Put a leader aboard</source>
        <translation>Embarquer un chef</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Its player places it</source>
        <translation>Placé par son joueur</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Rolled ahead</source>
        <translation>Avance aux dés</translation>
    </message>
    <message>
        <source>No dice</source>
        <translation>Aucun dé</translation>
    </message>
    <message>
        <source>D6</source>
        <translation>D6</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vélocité</translation>
    </message>
    <message>
        <source>It drifts the way it heads</source>
        <translation>Dérive selon son cap</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Another position on hexes</source>
        <translation>Autre position sur hexagones</translation>
    </message>
    <message>
        <source>Another position on the open table</source>
        <translation>Autre position sur table libre</translation>
    </message>
    <message>
        <source>Selected things</source>
        <translation>Éléments sélectionnés</translation>
    </message>
    <message>
        <source>The ships among them</source>
        <translation>Navires de la sélection</translation>
    </message>
    <message>
        <source>Form a squadron</source>
        <translation>Former une escadre</translation>
    </message>
    <message>
        <source>Make them reinforcements</source>
        <translation>En faire des renforts</translation>
    </message>
    <message>
        <source>A game from the gallery strews the pieces afresh. The board, Print and Play here all use this seed&apos;s layout; keep it to make them fixed terrain.</source>
        <translation>Une partie lancée de la galerie sème les éléments à nouveau. Ici, le plateau, Imprimer et Jouer utilisent tous la disposition de cette graine&#xa0;; gardez-la pour en faire un terrain fixe.</translation>
    </message>
    <message>
        <source>Cards of your own</source>
        <translation>Vos propres cartes</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Standard cards</source>
        <translation>Cartes standard</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Fond…</translation>
    </message>
    <message>
        <source>An SVG or a PNG, which covers the table under the grid.</source>
        <translation>Un SVG ou un PNG, qui couvre la table sous la grille.</translation>
    </message>
    <message>
        <source>Kinds of terrain</source>
        <translation>Types de terrain</translation>
    </message>
    <message>
        <source>New kind of terrain</source>
        <translation>Nouveau type de terrain</translation>
    </message>
    <message>
        <source>Own picture…</source>
        <translation>Votre image…</translation>
    </message>
    <message>
        <source>An SVG or a PNG, seen from above with the bow at the top.</source>
        <translation>Un SVG ou un PNG, vu de dessus, la proue en haut.</translation>
    </message>
    <message>
        <source>What this kind does…</source>
        <translation>Effets de ce type…</translation>
    </message>
    <message>
        <source>A change here holds for every piece of this kind, in this scenario alone.</source>
        <translation>Un changement ici vaut pour tous les éléments de ce type, dans ce seul scénario.</translation>
    </message>
    <message>
        <source>To paint with it, choose it in the palette and click on the board.</source>
        <translation>Pour en poser, choisissez-le dans la palette et cliquez sur le plateau.</translation>
    </message>
    <message>
        <source>New kind from this</source>
        <translation>En tirer un type</translation>
    </message>
    <message>
        <source>She is drawn as her class is.</source>
        <translation>Il est dessiné comme sa classe.</translation>
    </message>
    <message>
        <source>From earlier battles</source>
        <translation>Batailles précédentes</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Touches subies</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 (pertes)</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Pavillon</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Hissé</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Amené</translation>
    </message>
    <message>
        <source>Taken as a prize</source>
        <translation>Pris par l’ennemi</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Click to place it, or drag the way it heads. Q and E turn it.</source>
        <translation>Cliquez pour le placer, ou glissez dans le sens de son cap. Q et E le tournent.</translation>
    </message>
    <message>
        <source>Where %1 deploys: drag a box, or click for a strip along an edge.</source>
        <translation>Déploiement du camp %1&#xa0;: tracez un rectangle, ou cliquez pour une bande le long d’un bord.</translation>
    </message>
    <message>
        <source>Click a place for %1 to hold.</source>
        <translation>Cliquez sur une position à tenir par le camp %1.</translation>
    </message>
    <message>
        <source>Drag a box to strew, or click for the whole table.</source>
        <translation>Tracez un rectangle à parsemer, ou cliquez pour toute la table.</translation>
    </message>
    <message>
        <source>Click where the words go.</source>
        <translation>Cliquez à l’emplacement du texte.</translation>
    </message>
    <message>
        <source>Click to place it, or drag out its size.</source>
        <translation>Cliquez pour placer, ou glissez pour fixer la taille.</translation>
    </message>
</context>
<context>
    <name>PrintKit</name>
    <message>
        <source>one page</source>
        <translation>une page</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 pages</translation>
    </message>
    <message>
        <source>%1 pages, with the map on %2</source>
        <translation>%1 pages, dont %2 pour la carte</translation>
    </message>
</context>
<context>
    <name>PrintedShipCard</name>
    <message>
        <source>Ship cards</source>
        <translation>Fiches des navires</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Damage: %1</source>
        <translation>Structure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cross off a box for each hit or loss. The shaded arcs can fire.</source>
        <translation>Cochez une case par touche ou par perte. Les arcs grisés peuvent tirer.</translation>
    </message>
    <message>
        <source>Quality: %1+</source>
        <translation>Qualité&#xa0;: %1+</translation>
    </message>
    <message>
        <source>Sensors: %1</source>
        <translation>Capteurs&#xa0;: %1</translation>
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
        <translation>Lancez les dés et saisissez-les</translation>
    </message>
    <message>
        <source>Follow the instructions on the table</source>
        <translation>Suivez les instructions sur la table</translation>
    </message>
    <message>
        <source>%1: the computer is paused</source>
        <translation>%1&#xa0;: l’ordinateur est en pause</translation>
    </message>
    <message>
        <source>%1: the computer is playing</source>
        <translation>%1&#xa0;: l’ordinateur joue</translation>
    </message>
    <message>
        <source>%1: %2 (%3 selected)</source>
        <translation>%1&#xa0;: %2 (sélection&#xa0;: %3)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Retour sur le tour %1</translation>
    </message>
    <message>
        <source>The long-range scan has decided how the fleets meet</source>
        <translation>La détection lointaine a décidé de la rencontre</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Au camp %1 de jouer</translation>
    </message>
    <message>
        <source>Both sides have given their orders</source>
        <translation>Les deux camps ont donné leurs ordres</translation>
    </message>
</context>
<context>
    <name>RefereeNarrator</name>
    <message>
        <source>Long-range scan: sensors %1; rolls %2; scores %3.</source>
        <translation>Détection lointaine&#xa0;: senseurs %1&#xa0;; jets %2&#xa0;; scores %3.</translation>
    </message>
    <message>
        <source>%1 attacks head on, from %2 in.</source>
        <translation>Le camp %1 attaque de front, à %2&#xa0;po.</translation>
    </message>
    <message>
        <source>%1 attacks at %2, from %3 in.</source>
        <translation>Le camp %1 attaque sous un angle de %2, à %3&#xa0;po.</translation>
    </message>
    <message numerus="yes">
        <source>The field at cell %1, %2 has %n asteroid(s).</source>
        <translation>
            <numerusform>Le champ de la case %1, %2 compte %n astéroïde.</numerusform>
            <numerusform>Le champ de la case %1, %2 compte %n astéroïdes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the first turn&apos;s initiative.</source>
        <translation>Le camp %1 a l’initiative au premier tour.</translation>
    </message>
    <message>
        <source>%1 catches the enemy turned %2 to the left.</source>
        <translation>Le camp %1 surprend l’ennemi tourné de %2 vers la gauche.</translation>
    </message>
    <message>
        <source>%1 catches the enemy turned %2 to the right.</source>
        <translation>Le camp %1 surprend l’ennemi tourné de %2 vers la droite.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: reinforcements arrive.</source>
        <translation>Le camp %1 obtient %2 (%3+ requis)&#xa0;: les renforts arrivent.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: no reinforcements yet.</source>
        <translation>Le camp %1 obtient %2 (%3+ requis)&#xa0;: pas encore de renforts.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>%1 deploys at %2, heading %3.</source>
        <translation>%1 se déploie en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 arrives at %2, heading %3.</source>
        <translation>%1 arrive en %2, cap %3.</translation>
    </message>
    <message>
        <source>A new %1 arrives at %2, heading %3.</source>
        <translation>%1 revient à neuf en %2, cap %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2 for her station, and starts at %3.</source>
        <translation>%1 obtient %2 pour sa position, et débute en %3.</translation>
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
        <translation>Rapport de l’amiral commandant le camp %1</translation>
    </message>
    <message>
        <source>The whole action. A ring marks where a ship began, and a cross where she was lost.</source>
        <translation>L’ensemble du combat. Un cercle marque le départ d’un navire, une croix sa perte.</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Tours %1 à %2</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>Tour %1.</translation>
    </message>
    <message>
        <source>The debrief</source>
        <translation>Le débriefing</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>How she ended</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Hits in all</source>
        <translation>Total des touches</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 (pertes)</translation>
    </message>
    <message>
        <source>Ships she sank</source>
        <translation>Navires coulés</translation>
    </message>
    <message>
        <source>Leader lost</source>
        <translation>Chef perdu</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Left the table</source>
        <translation>Replié</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruit</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Pris</translation>
    </message>
</context>
<context>
    <name>RollRequest</name>
    <message>
        <source>The rules call for a roll</source>
        <translation>Les règles demandent un jet</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 attaque %2</translation>
    </message>
    <message>
        <source>%1 defends against %2</source>
        <translation>%1 se défend contre %2</translation>
    </message>
    <message>
        <source>%1 rolls for the initiative</source>
        <translation>Jet d’initiative du camp %1</translation>
    </message>
    <message>
        <source>%1 rolls for actions, needing %2+</source>
        <translation>Jet d’actions pour %1, %2+ requis</translation>
    </message>
    <message>
        <source>%1 rolls for pips</source>
        <translation>Jet de points d’ordre du camp %1</translation>
    </message>
    <message>
        <source>%1 rolls a miss again</source>
        <translation>%1 relance un échec</translation>
    </message>
    <message>
        <source>%1 rolls for reinforcements, needing %2+</source>
        <translation>Jet de renforts du camp %1, %2+ requis</translation>
    </message>
    <message>
        <source>%1 rolls for her starting place</source>
        <translation>Jet de position de départ pour %1</translation>
    </message>
    <message>
        <source>%1D%2</source>
        <translation>%1D%2</translation>
    </message>
    <message>
        <source>%1, needing %2 or under</source>
        <translation>%1, sur %2 ou moins</translation>
    </message>
    <message>
        <source>%1, needing %2+</source>
        <translation>%1, sur %2+</translation>
    </message>
    <message>
        <source>%1 rakes %2</source>
        <translation>%1 prend %2 en enfilade</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>%1 fires a torpedo at %2</source>
        <translation>%1 lance une torpille sur %2</translation>
    </message>
    <message>
        <source>%1 rolls her misses at %2 again</source>
        <translation>%1 relance ses tirs manqués sur %2</translation>
    </message>
    <message>
        <source>%1 rolls for an order, needing a total of %2+</source>
        <translation>%1 fait un jet d’ordre, sur un total de %2+</translation>
    </message>
    <message>
        <source>%1 enters %2, and is hit on %3</source>
        <translation>%1 entre dans %2, et subit une touche sur %3</translation>
    </message>
    <message>
        <source>%1 tries to ram %2</source>
        <translation>%1 tente d’éperonner %2</translation>
    </message>
    <message>
        <source>The leader aboard %1 rolls for his life: %2+ loses him</source>
        <translation>Le chef embarqué sur %1 joue sa vie&#xa0;: il est perdu sur %2+</translation>
    </message>
    <message>
        <source>The leader aboard %1 tests to follow orders, needing %2+</source>
        <translation>Test d’obéissance du chef embarqué sur %1, %2+ requis</translation>
    </message>
</context>
<context>
    <name>RoundSheet</name>
    <message>
        <source>Points lost: %1 of %2</source>
        <translation>Points perdus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Morale stays at %1</source>
        <translation>Le moral reste à %1</translation>
    </message>
    <message>
        <source>Morale %1 → %2</source>
        <translation>Moral %1 → %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gains</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>%1, in sight</source>
        <translation>%1, en vue</translation>
    </message>
    <message>
        <source>%1, out of sight</source>
        <translation>%1, hors de vue</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>A unit is a squadron, or a ship that is in none.</source>
        <translation>Une unité est une escadre, ou un navire hors de toute escadre.</translation>
    </message>
    <message>
        <source>A unit is one ship.</source>
        <translation>Une unité est un navire.</translation>
    </message>
    <message>
        <source>A bound is one side&apos;s go. Unless a roll or a card says otherwise, %1 has the first, and a unit acts once a turn. A move and a shot are two actions, in either order, of which at most one is a move.</source>
        <translation>Une séquence est le tour de jeu d’un camp. Sauf jet ou carte contraire, %1 a la première, et une unité agit une fois par tour. Un mouvement et un tir sont deux actions, dans n’importe quel ordre, dont au plus un mouvement.</translation>
    </message>
    <message>
        <source>A die is a D6 unless another is named, and 4+ means 4 or more.</source>
        <translation>Un dé est un D6 sauf mention contraire, et 4+ signifie 4 ou plus.</translation>
    </message>
    <message>
        <source>Who acts: %1</source>
        <translation>Qui agit&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a class, and its Damage</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A ship is lost when its hits reach its Damage.</source>
        <translation>Un navire est perdu quand ses touches atteignent sa Structure.</translation>
    </message>
    <message>
        <source>A ship is lost when its hits reach its Damage: %1.</source>
        <translation>Un navire est perdu quand ses touches atteignent sa Structure&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Count distances in steps from hex to hex. A ship faces a side of its hex. A hex&apos;s number is its column and then its row, and north is the top of the map.</source>
        <translation>Comptez les distances de case en case. Un navire fait face à un côté de son hexagone. Le numéro d’un hexagone est sa colonne puis sa ligne, et le nord est en haut de la carte.</translation>
    </message>
    <message>
        <source>Measure between the centres of ships. A place is given as east / south of the north-west corner, in units of %1, and a heading in degrees clockwise from north, the top of the map.</source>
        <translation>Mesurez entre les centres des navires. Une position se donne en est / sud depuis le coin nord-ouest, en unités de %1, et un cap en degrés dans le sens horaire depuis le nord, en haut de la carte.</translation>
    </message>
    <message>
        <source>Arcs: fore is up to and including 45° either side of the bow, aft is 135° or more, and port (left) and starboard (right) lie between. A weapon reaches a target at exactly its range. Ships do not block sight.</source>
        <translation>Arcs&#xa0;: l’avant va jusqu’à 45° inclus de chaque côté de la proue, l’arrière à partir de 135°, et bâbord (gauche) et tribord (droite) sont entre les deux. Une arme atteint une cible à sa portée exacte. Les navires ne bloquent pas la vue.</translation>
    </message>
    <message>
        <source>A move may pass through ships, but not end in another&apos;s hex.</source>
        <translation>Un mouvement peut traverser des navires, mais pas finir dans l’hexagone d’un autre.</translation>
    </message>
    <message>
        <source>A move may pass through ships, but not end with two bases overlapping.</source>
        <translation>Un mouvement peut traverser des navires, mais pas finir avec deux socles qui se chevauchent.</translation>
    </message>
    <message>
        <source>Neighbours are ships in adjacent hexes.</source>
        <translation>Sont voisins les navires dans des hexagones adjacents.</translation>
    </message>
    <message>
        <source>Neighbours are ships with at most %1 between their bases.</source>
        <translation>Sont voisins les navires dont les socles sont à %1 au plus.</translation>
    </message>
    <message>
        <source>A move stays on the table. In place of one, a unit may withdraw if a legal move could take it over an edge, clear of terrain that cannot be entered. It never returns, and gives the enemy no points.</source>
        <translation>Un mouvement reste sur la table. À sa place, une unité peut se retirer si un mouvement permis pouvait lui faire franchir un bord, sans terrain infranchissable. Elle ne revient jamais, et ne donne aucun point à l’ennemi.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>cannot be entered</source>
        <translation>infranchissable</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloque la vue</translation>
    </message>
    <message>
        <source>gives cover to a ship on it</source>
        <translation>donne un couvert au navire qui s’y trouve</translation>
    </message>
    <message>
        <source>gives cover within %1 of its rim</source>
        <translation>donne un couvert jusqu’à %1 de son bord</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only a ship&apos;s centre counts for terrain. Sight is the line between two centres: it is blocked if it enters such terrain, but not if it only grazes it, nor by the piece that either ship is on.</source>
        <translation>Seul le centre d’un navire compte pour le terrain. La ligne de vue relie deux centres&#xa0;: elle est bloquée si elle entre dans un tel terrain, mais pas si elle ne fait que l’effleurer, ni par l’élément où se trouve l’un des navires.</translation>
    </message>
    <message>
        <source>When a move ends, roll once for each dangerous piece that it entered, for one hit. Staying on a piece, leaving it or being placed on it needs no roll.</source>
        <translation>À la fin d’un mouvement, faites un jet par élément dangereux où il est entré, pour une touche. Y rester, en sortir ou y être placé ne demande aucun jet.</translation>
    </message>
    <message>
        <source>A lost division or fleet leader gives the enemy as many points as the ship he was aboard.</source>
        <translation>Un chef de division ou de flotte perdu donne à l’ennemi autant de points que son navire.</translation>
    </message>
    <message>
        <source>Chain orders: one order to a leader&apos;s ship also orders every ship of that squadron linked to it by neighbours. A division or fleet leader does the same for another squadron of his, when the order goes to a neighbour of his ship.</source>
        <translation>Ordres en chaîne&#xa0;: un ordre au navire d’un chef vaut aussi pour chaque navire de cette escadre qui lui est relié par des voisins. Un chef de division ou de flotte en fait autant pour une autre de ses escadres, quand l’ordre va à un voisin de son navire.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Push-back</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Coming on</source>
        <translation>Entrée en jeu</translation>
    </message>
    <message>
        <source>The last turn is turn %1.</source>
        <translation>Le dernier tour est le tour %1.</translation>
    </message>
    <message>
        <source>%1 – %2.</source>
        <translation>%1 – %2.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>The battle ends as soon as a side meets one of its aims, even a minor one. If both do at once, a major victory beats a minor one, and equals draw.</source>
        <translation>La bataille finit dès qu’un camp atteint un de ses buts, même mineur. Si les deux le font ensemble, une victoire majeure bat une mineure, et deux égales font match nul.</translation>
    </message>
    <message>
        <source>A ship that withdraws counts as driven off, unless it leaves as one of its own side&apos;s aims asks.</source>
        <translation>Un navire qui se retire compte comme chassé, sauf s’il sort comme le demande un but de son camp.</translation>
    </message>
    <message>
        <source>%1 does not win by beating every enemy ship. Play on while the ship it came for is on the table; if she is not, time has run out.</source>
        <translation>%1 ne gagne pas en battant tous les navires ennemis. Continuez tant que le navire convoité est sur la table&#xa0;; sinon, le temps est écoulé.</translation>
    </message>
    <message>
        <source>%1 cannot win by clearing the table while a ship of %2 is due to return.</source>
        <translation>%1 ne peut pas gagner en vidant la table tant qu’un navire du camp %2 doit revenir.</translation>
    </message>
    <message>
        <source>%1 wins a major victory at once if %2 has no ship left in the fight or still to come.</source>
        <translation>%1 remporte aussitôt une victoire majeure si %2 n’a plus de navire au combat ni à venir.</translation>
    </message>
    <message>
        <source>A side scores the points on the card of each ship that the enemy has lost.</source>
        <translation>Un camp marque les points de la fiche de chaque navire perdu par l’ennemi.</translation>
    </message>
    <message>
        <source>When time runs out, more points win a minor victory, and equal points draw.</source>
        <translation>Le temps écoulé, le plus de points donne une victoire mineure, et l’égalité un match nul.</translation>
    </message>
    <message>
        <source>If time runs out with no aim met, the battle is a draw.</source>
        <translation>Si le temps s’écoule sans but atteint, la bataille est nulle.</translation>
    </message>
    <message>
        <source>Options in force</source>
        <translation>Options en vigueur</translation>
    </message>
    <message>
        <source>hits a ship that enters on a D6 roll of %1</source>
        <translation>touche le navire qui y entre sur un jet de %1 au D6</translation>
    </message>
    <message>
        <source>has no effect</source>
        <translation>sans effet</translation>
    </message>
    <message>
        <source>The briefing says where each leader is and what he commands. He adds no attack dice.</source>
        <translation>Les consignes disent où est chaque chef et ce qu’il commande. Il n’ajoute aucun dé d’attaque.</translation>
    </message>
    <message>
        <source>The briefing says where each leader is and what he commands. Aboard a ship of his own command, he adds %1 to its attack.</source>
        <translation>Les consignes disent où est chaque chef et ce qu’il commande. À bord d’un navire de son commandement, il ajoute %1 à son attaque.</translation>
    </message>
    <message>
        <source>Each time his ship takes hits, roll a D6: on %1+ he is lost, as he is with his ship. %2</source>
        <translation>Chaque fois que son navire est touché, lancez un D6&#xa0;: sur %1+ il est perdu, comme il l’est avec son navire. %2</translation>
    </message>
    <message>
        <source>Before the next unit acts, put a replacement aboard any ship of that command, one grade worse (good, average, poor). One whose ship withdraws is replaced too, but is not lost.</source>
        <translation>Avant l’unité suivante, placez un remplaçant sur un navire de ce commandement, d’un niveau inférieur (bon, moyen, médiocre). Celui dont le navire se replie est aussi remplacé, sans être perdu.</translation>
    </message>
    <message>
        <source>Nobody takes his place.</source>
        <translation>Personne ne le remplace.</translation>
    </message>
    <message>
        <source>Once a turn, when his ship is about to act, a leader may first change to a neighbouring ship of his side.</source>
        <translation>Une fois par tour, quand son navire va agir, un chef peut d’abord passer sur un navire voisin de son camp.</translation>
    </message>
    <message>
        <source>As each turn begins, each leader who serves under another rolls a D6: a poor one needs %1+, an average one %2+ and a good one %3+. If he fails, the ships whose most junior leader he is act by his temperament for that turn. Cautious: they may not move. Steady: they may only move. Aggressive: each that acts must move.</source>
        <translation>Au début de chaque tour, chaque chef subordonné à un autre lance un D6&#xa0;: il faut %1+ à un médiocre, %2+ à un moyen et %3+ à un bon. S’il échoue, les navires dont il est le chef direct suivent son tempérament pour ce tour. Prudent&#xa0;: ils ne peuvent pas bouger. Posé&#xa0;: ils ne peuvent que bouger. Agressif&#xa0;: chacun qui agit doit bouger.</translation>
    </message>
    <message>
        <source>A side that has lost its fleet leader, even if he was replaced, is beaten as soon as it has lost more points than the enemy.</source>
        <translation>Un camp qui a perdu son chef de flotte, même remplacé, est battu dès qu’il a perdu plus de points que l’ennemi.</translation>
    </message>
    <message>
        <source>A ship hit by a shot with the die&apos;s best face among its attack dice is pushed one step of %1 straight away from the firer, or three steps if its Quality is 5 or worse. It takes a hit for each step denied by a ship, the table&apos;s edge or terrain that cannot be entered. It keeps its heading and makes no danger rolls. A ship that cannot move is not pushed.</source>
        <translation>Un navire touché par un tir dont un dé d’attaque montre sa meilleure face recule d’un pas de %1 à l’opposé du tireur, ou de trois si sa Qualité est de 5 ou pire. Il subit une touche par pas empêché par un navire, le bord ou un terrain infranchissable. Il garde son cap, sans jet de danger. Un navire immobile ne recule pas.</translation>
    </message>
    <message>
        <source>A ship in cover, or of Quality 3 or better, ignores the first push against it each turn.</source>
        <translation>Un navire à couvert, ou de Qualité 3 ou meilleure, ignore son premier recul à chaque tour.</translation>
    </message>
    <message>
        <source>Its own leader aboard cancels one push against a ship each turn.</source>
        <translation>Son propre chef à bord annule un recul d’un navire à chaque tour.</translation>
    </message>
    <message>
        <source>%1 (usually %2)</source>
        <translation>%1 (d’ordinaire %2)</translation>
    </message>
    <message>
        <source>In the campaign</source>
        <translation>Dans la campagne</translation>
    </message>
</context>
<context>
    <name>SailKit</name>
    <message>
        <source>Full sail</source>
        <translation>Toutes voiles</translation>
    </message>
    <message>
        <source>Oars</source>
        <translation>Avirons</translation>
    </message>
    <message>
        <source>Tow</source>
        <translation>Remorque</translation>
    </message>
    <message>
        <source>Fouled</source>
        <translation>Engagé</translation>
    </message>
    <message>
        <source>Rudder jammed</source>
        <translation>Barre bloquée</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Amené</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Points of sailing: lateen rig</source>
        <translation>Allures&#xa0;: gréement latin</translation>
    </message>
    <message>
        <source>Points of sailing: square rig</source>
        <translation>Allures&#xa0;: gréement carré</translation>
    </message>
    <message>
        <source>into the wind</source>
        <translation>face au vent</translation>
    </message>
    <message>
        <source>in irons</source>
        <translation>vent debout</translation>
    </message>
    <message>
        <source>close-hauled</source>
        <translation>au près</translation>
    </message>
    <message>
        <source>reaching</source>
        <translation>au largue</translation>
    </message>
    <message>
        <source>running</source>
        <translation>vent arrière</translation>
    </message>
    <message>
        <source>Moves: close-hauled / reaching / running</source>
        <translation>Distances&#xa0;: au près / au largue / vent arrière</translation>
    </message>
    <message>
        <source>%1 / %2 / %3</source>
        <translation>%1 / %2 / %3</translation>
    </message>
    <message>
        <source>%1, battle sail</source>
        <translation>%1, voilure de combat</translation>
    </message>
    <message>
        <source>%1, full sail</source>
        <translation>%1, toutes voiles</translation>
    </message>
    <message>
        <source>%1, a merchant</source>
        <translation>%1, marchand</translation>
    </message>
    <message>
        <source>With masts lost, in hexes: light · moderate · strong</source>
        <translation>Avec des mâts perdus, en hexagones&#xa0;: faible · modéré · fort</translation>
    </message>
    <message>
        <source>%1/%2/%3</source>
        <translation>%1/%2/%3</translation>
    </message>
    <message>
        <source>%1 of %2 left, a merchant</source>
        <translation>%1 sur %2, marchand</translation>
    </message>
    <message>
        <source>%1 of %2 left, battle sail</source>
        <translation>%1 sur %2, voilure de combat</translation>
    </message>
    <message>
        <source>%1 of %2 left, full sail</source>
        <translation>%1 sur %2, toutes voiles</translation>
    </message>
    <message>
        <source>Tow %1</source>
        <translation>Remorque %1</translation>
    </message>
    <message>
        <source>Oars %1</source>
        <translation>Avirons %1</translation>
    </message>
    <message>
        <source>%1: move %2</source>
        <translation>%1&#xa0;: avance de %2</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>proue</translation>
    </message>
    <message>
        <source>stern</source>
        <translation>poupe</translation>
    </message>
    <message>
        <source>%1+ to %2</source>
        <translation>%1+ jusqu’à %2</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation>Recharge</translation>
    </message>
    <message>
        <source>%1 a factor</source>
        <translation>%1 par facteur</translation>
    </message>
    <message>
        <source>%1; may strike from !</source>
        <translation>%1&#xa0;; dès&#xa0;! il peut amener</translation>
    </message>
</context>
<context>
    <name>SailLesson</name>
    <message>
        <source>Sail</source>
        <translation>Voile</translation>
    </message>
    <message>
        <source>Choose your canvas</source>
        <translation>Choisissez votre voilure</translation>
    </message>
    <message>
        <source>The wind is from the north, and the red brig is yours. Your first card each turn is a command phase. Click her, and press “Done” to keep battle sail: full sail is faster, but halves her dice.</source>
        <translation>Le vent vient du nord, et le brick rouge est à vous. Votre première carte du tour est une phase de commandement. Cliquez sur lui, puis sur «&#xa0;Terminé&#xa0;» pour garder la voilure de combat&#xa0;: toutes voiles dehors, il va plus vite mais perd la moitié de ses dés.</translation>
    </message>
    <message>
        <source>Use the wind</source>
        <translation>Servez-vous du vent</translation>
    </message>
    <message>
        <source>Your other two cards are action phases. Click her again: the green is cut to the wind, longest with it on her beam and missing where it blows from. Click in the green, to pass the enemy side on.</source>
        <translation>Vos deux autres cartes sont des phases d’action. Cliquez de nouveau sur lui&#xa0;: le vert dépend du vent, plus long par le travers, absent vent debout. Cliquez dans le vert pour présenter le flanc à l’ennemi.</translation>
    </message>
    <message>
        <source>Fire a broadside</source>
        <translation>Lâchez une bordée</translation>
    </message>
    <message>
        <source>Her guns fire to port and starboard, and the bands show the roll that hits. Click the enemy when a gunsight is on her. If there is none yet, press “Done” and close on your next card.</source>
        <translation>Ses canons tirent à bâbord et à tribord, et les bandes indiquent le jet requis. Cliquez sur l’ennemi quand un viseur le marque. Sinon, cliquez sur «&#xa0;Terminé&#xa0;» et approchez à la carte suivante.</translation>
    </message>
    <message>
        <source>Work for a rake</source>
        <translation>Cherchez l’enfilade</translation>
    </message>
    <message>
        <source>Make her strike</source>
        <translation>Faites-lui amener son pavillon</translation>
    </message>
    <message>
        <source>Every third hit costs a hull factor. At half her hull a ship may strike her colours: come alongside and click her to take a prize. Rainbow and Avon, under File &gt; New Battle, is a good next battle.</source>
        <translation>Trois touches coûtent un facteur de coque. À mi-coque, un navire peut amener son pavillon&#xa0;: venez bord à bord et cliquez sur lui pour l’amariner. Essayez ensuite Rainbow et Avon, dans Fichier &gt; Nouvelle bataille.</translation>
    </message>
    <message>
        <source>From the amber lanes ahead and astern of the enemy, you roll every miss again. Steer for one, and fire a second broadside. Each broadside fires once a turn, and only half its dice into the wind, so keep to windward.</source>
        <translation>Depuis les couloirs ambrés devant et derrière l’ennemi, vous relancez tous les échecs. Gagnez-en un et lâchez une seconde bordée. Chaque bordée tire une fois par tour, et à moitié de ses dés contre le vent&#xa0;: restez au vent.</translation>
    </message>
</context>
<context>
    <name>SailNarrator</name>
    <message>
        <source>Wind roll %1: still %2.</source>
        <translation>Jet de vent %1&#xa0;: toujours %2.</translation>
    </message>
    <message>
        <source>The wind drops on a roll of %1: now %2.</source>
        <translation>Le vent mollit sur un jet de %1&#xa0;: désormais %2.</translation>
    </message>
    <message>
        <source>The wind rises on a roll of %1: now %2.</source>
        <translation>Le vent fraîchit sur un jet de %1&#xa0;: désormais %2.</translation>
    </message>
    <message>
        <source>The wind backs on a roll of %1: now %2.</source>
        <translation>Le vent tourne à gauche sur un jet de %1&#xa0;: désormais %2.</translation>
    </message>
    <message>
        <source>The wind veers on a roll of %1: now %2.</source>
        <translation>Le vent tourne à droite sur un jet de %1&#xa0;: désormais %2.</translation>
    </message>
    <message>
        <source>The wind changes</source>
        <translation>Le vent change</translation>
    </message>
    <message>
        <source>she comes about</source>
        <translation>virement réussi</translation>
    </message>
    <message>
        <source>she pays off</source>
        <translation>abattée réussie</translation>
    </message>
    <message>
        <source>the wreckage is cleared</source>
        <translation>débris dégagés</translation>
    </message>
    <message>
        <source>she fights on</source>
        <translation>le combat continue</translation>
    </message>
    <message>
        <source>she misses stays</source>
        <translation>manque à virer</translation>
    </message>
    <message>
        <source>she stays in irons</source>
        <translation>toujours vent debout</translation>
    </message>
    <message>
        <source>the wreckage holds fast</source>
        <translation>les débris résistent</translation>
    </message>
    <message>
        <source>her crew has had enough</source>
        <translation>l’équipage renonce</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2 for %3+: %4.</source>
        <translation>%1 obtient %2 (%3+ requis)&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 sets battle sail.</source>
        <translation>%1 établit la voilure de combat.</translation>
    </message>
    <message>
        <source>%1 sets full sail.</source>
        <translation>%1 met toutes voiles dehors.</translation>
    </message>
    <message>
        <source>%1 runs out her oars.</source>
        <translation>%1 arme ses avirons.</translation>
    </message>
    <message>
        <source>%1 lowers her boats to tow.</source>
        <translation>%1 se fait remorquer par ses canots.</translation>
    </message>
    <message>
        <source>No critical on %1: rolls %2 for %3+.</source>
        <translation>Pas de critique sur %1&#xa0;: jet de %2 (%3+ requis).</translation>
    </message>
    <message>
        <source>a mast falls and fouls her</source>
        <translation>un mât s’abat et l’entrave</translation>
    </message>
    <message>
        <source>her rudder is jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>a chaser is dismounted</source>
        <translation>une pièce de chasse est démontée</translation>
    </message>
    <message>
        <source>a party is lost</source>
        <translation>une équipe est perdue</translation>
    </message>
    <message>
        <source>a further factor goes</source>
        <translation>un facteur de plus est perdu</translation>
    </message>
    <message>
        <source>A critical on %1, rolling %2: %3.</source>
        <translation>Critique sur %1, jet de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The deck is held.</source>
        <translation>Le pont est tenu.</translation>
    </message>
    <message>
        <source>The deck is carried.</source>
        <translation>Le pont est emporté.</translation>
    </message>
    <message>
        <source>The boarders are driven off, and lose a party.</source>
        <translation>Les assaillants sont repoussés et perdent une équipe.</translation>
    </message>
    <message>
        <source>Boarders</source>
        <translation>Assaillants</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 se défend</translation>
    </message>
    <message>
        <source>Parties from %1 board %2: %3 for %4+, against %5 for %6+. %7</source>
        <translation>%1 lance ses équipes à l’abordage sur %2&#xa0;: %3 (%4+ requis) contre %5 (%6+ requis). %7</translation>
    </message>
    <message>
        <source>%1 sends her boats against %2. Parties in them: %3.</source>
        <translation>%1 envoie ses canots contre %2. Équipes à bord&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The boats of %1 pull to %2.</source>
        <translation>%1&#xa0;: ses canots avancent en %2.</translation>
    </message>
    <message>
        <source>The boats of %1 turn back.</source>
        <translation>%1&#xa0;: ses canots font demi-tour.</translation>
    </message>
    <message>
        <source>%1 hoists in her boats.</source>
        <translation>%1 rembarque ses canots.</translation>
    </message>
    <message>
        <source>The boats of %1 have no ship to return to.</source>
        <translation>%1&#xa0;: ses canots n’ont plus de navire à rallier.</translation>
    </message>
    <message>
        <source>The roll for the wind</source>
        <translation>Jet de vent</translation>
    </message>
    <message>
        <source>%1 takes a crew test, needing %2+</source>
        <translation>Test d’équipage pour %1, %2+ requis</translation>
    </message>
    <message>
        <source>Take the boats of %1 off the table.</source>
        <translation>%1&#xa0;: retirez ses canots de la table.</translation>
    </message>
    <message>
        <source>Put the boats of %1 %2.</source>
        <translation>%1&#xa0;: placez ses canots %2.</translation>
    </message>
    <message>
        <source>Set the wind marker for %1.</source>
        <translation>Réglez le marqueur de vent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The wind changes: set the wind marker for %1.</source>
        <translation>Le vent change. Réglez le marqueur de vent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The roll for a critical on %1, needing %2+</source>
        <translation>Le jet de coup critique sur %1, sur %2+</translation>
    </message>
    <message>
        <source>The roll for what the critical does to %1</source>
        <translation>Le jet d’effet du coup critique sur %1</translation>
    </message>
    <message>
        <source>%1 boards %2, needing %3+</source>
        <translation>%1 aborde %2, sur %3+</translation>
    </message>
    <message>
        <source>%1 defends against %2, needing %3+</source>
        <translation>%1 se défend contre %2, sur %3+</translation>
    </message>
</context>
<context>
    <name>SailNotes</name>
    <message>
        <source>boarded</source>
        <translation>abordé</translation>
    </message>
    <message>
        <source>mast lost</source>
        <translation>mât perdu</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>chaser lost</source>
        <translation>pièce de chasse perdue</translation>
    </message>
    <message>
        <source>boarders lost</source>
        <translation>équipe perdue</translation>
    </message>
    <message>
        <source>hull holed</source>
        <translation>coque percée</translation>
    </message>
</context>
<context>
    <name>ScanReport</name>
    <message>
        <source>Set-up sheet</source>
        <translation>Fiche de mise en place</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Senseurs</translation>
    </message>
    <message>
        <source>D10</source>
        <translation>D10</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 (controller)</source>
        <translation>%1 (tenant)</translation>
    </message>
    <message>
        <source>%1 (contester)</source>
        <translation>%1 (prétendant)</translation>
    </message>
    <message>
        <source>it attacks at %1, with initiative</source>
        <translation>il attaque à %1, avec l’initiative</translation>
    </message>
    <message>
        <source>head on, with asteroids</source>
        <translation>de front, avec astéroïdes</translation>
    </message>
    <message>
        <source>head on</source>
        <translation>de front</translation>
    </message>
    <message>
        <source>it attacks at %1</source>
        <translation>il attaque à %1</translation>
    </message>
    <message>
        <source>5 or more</source>
        <translation>5 ou plus</translation>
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
        <translation>Écart</translation>
    </message>
    <message>
        <source>Controller is higher</source>
        <translation>Le tenant mène</translation>
    </message>
    <message>
        <source>Contester is higher</source>
        <translation>Le prétendant mène</translation>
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
        <translation>10 ou plus</translation>
    </message>
    <message>
        <source>Defender&apos;s score</source>
        <translation>Score du défenseur</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1&#xa0;po</translation>
    </message>
    <message>
        <source>1. Each side rolls, and adds its lead in sensors, at most 4</source>
        <translation>1. Chaque camp lance le dé et ajoute son avance en senseurs, 4 au plus</translation>
    </message>
    <message>
        <source>2. The margin decides the meeting: %1 attacks</source>
        <translation>2. L’écart décide de la rencontre&#xa0;: le camp %1 attaque</translation>
    </message>
    <message>
        <source>3. The defender&apos;s score decides the distance</source>
        <translation>3. Le score du défenseur fixe la distance</translation>
    </message>
    <message numerus="yes">
        <source>4. The field has %n asteroid(s), at %1 across and %2 along</source>
        <translation>
            <numerusform>4. Le champ compte %n astéroïde, à %1 en largeur et %2 en longueur</numerusform>
            <numerusform>4. Le champ compte %n astéroïdes, à %1 en largeur et %2 en longueur</numerusform>
        </translation>
    </message>
    <message>
        <source>Put asteroids at %1.</source>
        <translation>Placez les astéroïdes en %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Lay the planet as an arc on the %1 edge.</source>
        <translation>Posez la planète en arc de cercle sur le bord %1.</translation>
    </message>
    <message>
        <source>%1 comes down the table, and %2 faces it.</source>
        <translation>Le camp %1 descend la table, et le camp %2 lui fait face.</translation>
    </message>
    <message>
        <source>%1 comes down the table. %2 is turned %3 from facing it, to the side that %1 picks.</source>
        <translation>Le camp %1 descend la table. Au lieu de lui faire face, le camp %2 est tourné de %3, du côté choisi par le camp %1.</translation>
    </message>
    <message>
        <source>On hexes 45° is 60°, and 90° is 60° or 120°.</source>
        <translation>Sur hexagones, 45° devient 60°, et 90° devient 60° ou 120°.</translation>
    </message>
    <message>
        <source>%1 deploys within 12 in of the %2 edge, and no later ship farther from it than the first.</source>
        <translation>Le camp %1 se déploie à 12&#xa0;po au plus du bord %2, aucun navire n’en étant plus éloigné que le premier placé.</translation>
    </message>
    <message>
        <source>%1 deploys %2 in down the table from that ship, or up to 4 in more, and at the farthest on the far edge.</source>
        <translation>Le camp %1 se déploie à %2&#xa0;po de ce navire dans la longueur de la table, ou jusqu’à 4&#xa0;po de plus, sans dépasser le bord opposé.</translation>
    </message>
    <message>
        <source>Place ships by turns: %1 places %2, then %3 places %4, and so on.</source>
        <translation>Placez les navires à tour de rôle&#xa0;: %2 pour le camp %1, puis %4 pour le camp %3, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Set each drift marker dead astern: first %1, from 1 hex to half its best manoeuvre; then %2, from 0 to a quarter of its own.</source>
        <translation>Posez chaque marqueur de dérive droit derrière son navire&#xa0;: d’abord le camp %1, de 1 hex à la moitié de sa meilleure manœuvre&#xa0;; puis le camp %2, de 0 au quart de la sienne.</translation>
    </message>
    <message>
        <source>%1 has the first turn&apos;s initiative.</source>
        <translation>Le camp %1 a l’initiative au premier tour.</translation>
    </message>
</context>
<context>
    <name>SecondThoughts</name>
    <message>
        <source>%1 would leave the battle for good.</source>
        <translation>%1 quitterait la bataille pour de bon.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>%1 could still fire.</source>
        <translation>%1 peut encore tirer.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Ne pas tirer</translation>
    </message>
    <message>
        <source>%1 could still fire.</source>
        <comment>several ships</comment>
        <translation>%1 peuvent encore tirer.</translation>
    </message>
    <message>
        <source>%1 ships</source>
        <translation>%1 navires</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Remove a Corner</source>
        <translation>Supprimer un sommet</translation>
    </message>
    <message>
        <source>Click a thing, or drag a box round several. The right button pans.</source>
        <translation>Cliquez sur un élément, ou encadrez-en plusieurs. Le bouton droit déplace la vue.</translation>
    </message>
    <message>
        <source>Drag to move them. Q and E turn them together.</source>
        <translation>Glissez pour les déplacer. Q et E les tournent ensemble.</translation>
    </message>
    <message>
        <source>Drag a corner, or a dot to add one. A double click removes one.</source>
        <translation>Glissez un sommet, ou un point pour en ajouter un. Un double clic le supprime.</translation>
    </message>
    <message>
        <source>Drag to move. The knob, Q and E turn it. Shift-click selects more.</source>
        <translation>Glissez pour déplacer. La poignée, Q et E font tourner. Maj+clic étend la sélection.</translation>
    </message>
    <message>
        <source>Drag to move.</source>
        <translation>Glissez pour déplacer.</translation>
    </message>
    <message>
        <source>Drag to move. The square handles, [ and ] resize it.</source>
        <translation>Glissez pour déplacer. Les poignées carrées, [ et ] changent la taille.</translation>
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
        <translation>Une escadre, depuis sa tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (count the ships within %2; a tie is not enough)</source>
        <translation>%1 (comptez les navires à %2 au plus&#xa0;; l’égalité ne suffit pas)</translation>
    </message>
    <message>
        <source>%1 (judged when turn %2 ends, or a fleet is gone)</source>
        <translation>%1 (jugé à la fin du tour %2, ou quand une flotte a disparu)</translation>
    </message>
    <message>
        <source>%1 (%2) starts aboard %3, and commands %4.</source>
        <translation>%1 (%2) commence sur %3, et commande %4.</translation>
    </message>
    <message>
        <source>the whole fleet</source>
        <translation>toute la flotte</translation>
    </message>
    <message>
        <source>A ship that starts some dice ahead goes %1 for each pip rolled.</source>
        <translation>Un navire qui part avec des dés d’avance fait %1 par point obtenu.</translation>
    </message>
    <message>
        <source>A ship that starts some dice ahead goes one hex for every %1 pips rolled, to the nearest hex.</source>
        <translation>Un navire qui part avec des dés d’avance fait un hexagone par %1 points obtenus, arrondi au plus proche.</translation>
    </message>
    <message>
        <source>%1D6 ahead of %2, heading %3</source>
        <translation>%1D6 en avant de %2, cap %3</translation>
    </message>
    <message>
        <source>%1, heading %2, marker at %3</source>
        <translation>%1, cap %2, marqueur en %3</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, cap %2</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>arrive plus tard</translation>
    </message>
    <message>
        <source>to be deployed</source>
        <translation>à déployer</translation>
    </message>
    <message>
        <source>at %1 or the nearest free place, heading %2</source>
        <translation>en %1 ou à la place libre la plus proche, cap %2</translation>
    </message>
    <message>
        <source>where the set-up sheet says</source>
        <translation>là où l’indique la feuille de mise en place</translation>
    </message>
    <message>
        <source>anywhere free between the corners %1 and %2, on any heading</source>
        <translation>à une place libre entre les coins %1 et %2, cap au choix</translation>
    </message>
    <message>
        <source>in any free hex on the %1 edge, on any heading</source>
        <translation>dans un hexagone libre du bord %1, cap au choix</translation>
    </message>
    <message>
        <source>in any free hex of the zone marked on the %1 edge, on any heading</source>
        <translation>dans un hexagone libre de la zone marquée au bord %1, cap au choix</translation>
    </message>
    <message>
        <source>anywhere free within %1 of the %2 edge, on any heading</source>
        <translation>à une place libre à %1 au plus du bord %2, cap au choix</translation>
    </message>
    <message>
        <source>%1, with a velocity of %2 toward %3</source>
        <translation>%1, avec une vitesse de %2 vers %3</translation>
    </message>
    <message>
        <source>%1, with a velocity of %2 ahead</source>
        <translation>%1, avec une vitesse de %2 vers l’avant</translation>
    </message>
    <message>
        <source>fired or launched</source>
        <translation>tiré ou lancé</translation>
    </message>
    <message>
        <source>sent boarders</source>
        <translation>tenté un abordage</translation>
    </message>
    <message>
        <source>been hit</source>
        <translation>été touché</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>once %1 has %2</source>
        <translation>dès que %1 a %2</translation>
    </message>
    <message>
        <source>once any ship has %1</source>
        <translation>dès qu’un navire a %1</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>À partir du tour %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message>
        <source>%1, as the side&apos;s next action phase begins</source>
        <translation>%1, au début de la prochaine phase d’action du camp</translation>
    </message>
    <message>
        <source>%1, as the first such turn begins</source>
        <translation>%1, au début du premier de ces tours</translation>
    </message>
    <message>
        <source>%1, roll a D6 as each of the side&apos;s action phases begins. On %2+</source>
        <translation>%1, lancez un D6 au début de chaque phase d’action du camp. Sur %2+</translation>
    </message>
    <message>
        <source>%1, roll a D6 as each turn begins. On %2+</source>
        <translation>%1, lancez un D6 au début de chaque tour. Sur %2+</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>ships, and where they go</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Before turn 1, place %1.</source>
        <translation>Avant le tour 1, placez %1.</translation>
    </message>
    <message>
        <source>Reinforcements. As turn %1 begins, place %2.</source>
        <translation>Renforts. Au début du tour %1, placez %2.</translation>
    </message>
    <message>
        <source>Reinforcements. %1, place %2.</source>
        <translation>Renforts. %1, placez %2.</translation>
    </message>
    <message>
        <source>A destroyed ship returns as new when the next turn begins. Place %1.</source>
        <translation>Un navire détruit revient comme neuf au début du tour suivant. Placez %1.</translation>
    </message>
    <message>
        <source>has struck</source>
        <translation>a amené</translation>
    </message>
    <message>
        <source>prize of %1</source>
        <translation>prise du camp %1</translation>
    </message>
    <message>
        <source>%1 starts so: %2.</source>
        <translation>%1 débute ainsi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>If the initiative is rolled for, this side wins it in the first turn without a roll.</source>
        <translation>Si l’initiative se joue aux dés, ce camp la remporte sans jet au premier tour.</translation>
    </message>
</context>
<context>
    <name>SkirmishKit</name>
    <message>
        <source>Braced</source>
        <translation>Paré</translation>
    </message>
</context>
<context>
    <name>SkirmishLesson</name>
    <message>
        <source>Your first battle</source>
        <translation>Votre première bataille</translation>
    </message>
    <message>
        <source>Wake a ship</source>
        <translation>Activez un navire</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avancez</translation>
    </message>
    <message>
        <source>One action must be a move. Point into the green to see a ghost of where she would end, with the reach of her guns in red. Click a hex that brings a raider inside the red.</source>
        <translation>L’une des actions doit être un mouvement. Pointez dans le vert&#xa0;: un fantôme montre où il arriverait, avec la portée de ses canons en rouge. Cliquez sur un hexagone qui met un pillard dans le rouge.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirez</translation>
    </message>
    <message>
        <source>A gunsight marks each enemy in range, arc and sight. Point at one for the odds, and click to fire. If there is none, or she has no action left, play on and fire with your next ship.</source>
        <translation>Un viseur marque chaque ennemi à portée, dans l’arc et en vue. Pointez-en un pour voir les chances, cliquez pour tirer. Faute de cible ou d’action, continuez et tirez avec votre prochain navire.</translation>
    </message>
    <message>
        <source>Weigh the risk</source>
        <translation>Pesez le risque</translation>
    </message>
    <message>
        <source>Spend a spare action</source>
        <translation>Utilisez une action en plus</translation>
    </message>
    <message>
        <source>The buttons above the board are her other actions. Try one: “Aim” adds a die to her shot, “Brace” adds one to her defence, and “Launch missile” sends one after the enemy that you click next.</source>
        <translation>Les boutons au-dessus du plateau sont ses autres actions. Essayez&#xa0;: «&#xa0;Viser&#xa0;» ajoute un dé à son tir, «&#xa0;Parer&#xa0;» un dé à sa défense, et «&#xa0;Lancer un missile&#xa0;» en envoie un sur l’ennemi que vous désignez ensuite.</translation>
    </message>
    <message>
        <source>Press the attack</source>
        <translation>Poussez l’attaque</translation>
    </message>
    <message>
        <source>You have the bridge</source>
        <translation>À vous la passerelle</translation>
    </message>
    <message>
        <source>That is the whole game: wake, move, fire. Ctrl+Z takes back an order until dice are rolled, and H asks the admiral for a hint. When you are done here, try Meeting Engagement under File &gt; New Battle.</source>
        <translation>Tout le jeu est là&#xa0;: activer, avancer, tirer. Ctrl+Z annule un ordre tant qu’aucun dé n’est lancé, et H demande conseil à l’amiral. Essayez ensuite Combat de rencontre, dans Fichier &gt; Nouvelle bataille.</translation>
    </message>
    <message>
        <source>The three red cruisers are yours. Press “Academy first” above the board, and then “3 dice”. The selected cruiser gets one action, and one more for each die that reaches the Quality on her card: 2 or more.</source>
        <translation>Les trois croiseurs rouges sont à vous. Cliquez sur «&#xa0;Académie d’abord&#xa0;» au-dessus du plateau, puis sur «&#xa0;3 dés&#xa0;». Le croiseur sélectionné reçoit une action, plus une par dé qui atteint la Qualité de sa fiche&#xa0;: 2 ou plus.</translation>
    </message>
    <message>
        <source>Each attack die of 4 or more is a hit, and each such defence die stops one. Use up her actions or press “Done”, then wake your next cruiser. More dice mean more actions, but two failures hand the initiative to the enemy: each button gives the chance.</source>
        <translation>Chaque dé d’attaque à 4 ou plus touche&#xa0;; en défense, il arrête une touche. Épuisez ses actions ou cliquez sur «&#xa0;Terminé&#xa0;», puis activez le croiseur suivant. Plus de dés, c’est plus d’actions, mais deux échecs cèdent l’initiative&#xa0;: chaque bouton donne le risque.</translation>
    </message>
    <message>
        <source>The dots under a ship are the hits that she can still take. Turn all your cruisers on one raider, and fire until you have had three shots. No ship here can fire aft, so astern of an enemy is the place to be.</source>
        <translation>Les points sous un navire sont les touches qu’il peut encore subir. Concentrez tous vos croiseurs sur un pillard, jusqu’à avoir tiré trois fois. Ici, aucun navire ne tire vers l’arrière&#xa0;: placez-vous derrière l’ennemi.</translation>
    </message>
</context>
<context>
    <name>Stationery</name>
    <message>
        <source>%1 mm hexes</source>
        <translation>hexagones de %1&#xa0;mm</translation>
    </message>
    <message>
        <source>true scale</source>
        <translation>taille réelle</translation>
    </message>
    <message>
        <source>%1% of true scale</source>
        <translation>%1&#xa0;% de la taille réelle</translation>
    </message>
    <message>
        <source>100 mm</source>
        <translation>100 mm</translation>
    </message>
    <message>
        <source>4 in</source>
        <translation>4&#xa0;po</translation>
    </message>
    <message>
        <source>Seed %1 · %2</source>
        <translation>Graine %1 · %2</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>ram</source>
        <translation>éperon</translation>
    </message>
    <message>
        <source>torpedo</source>
        <translation>torpille</translation>
    </message>
    <message>
        <source>rake</source>
        <translation>enfilade</translation>
    </message>
    <message>
        <source>fighters</source>
        <translation>chasseurs</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>missile</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>collision</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 a quitté la table</translation>
    </message>
    <message>
        <source>leader lost</source>
        <translation>chef perdu</translation>
    </message>
    <message>
        <source>just arrived</source>
        <translation>vient d’arriver</translation>
    </message>
    <message>
        <source>fighters shot down</source>
        <translation>chasseurs abattus</translation>
    </message>
    <message>
        <source>missile shot down</source>
        <translation>missile abattu</translation>
    </message>
</context>
<context>
    <name>StoryPainter</name>
    <message>
        <source>no damage</source>
        <translation>aucun dégât</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>raté</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>✕ %1 lost</source>
        <translation>✕ Perte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TableInstructions</name>
    <message>
        <source>Put the drift marker of %1 %2.</source>
        <translation>%1&#xa0;: placez son marqueur de dérive %2.</translation>
    </message>
    <message>
        <source>Put the drift marker of %1 off the table, %2 behind her.</source>
        <translation>%1&#xa0;: placez son marqueur de dérive hors de la table, à %2 en arrière.</translation>
    </message>
    <message>
        <source>Put %1 %2.</source>
        <translation>Placez %1 %2.</translation>
    </message>
    <message>
        <source>Put %1 %2, with %3.</source>
        <translation>Placez %1 %2, avec %3.</translation>
    </message>
    <message>
        <source>Mark the damage on %1: %2 of %3 boxes in all.</source>
        <translation>Notez les dégâts sur %1&#xa0;: au total, %2 sur %3 cases.</translation>
    </message>
    <message>
        <source>%1 is lost: take her off the table.</source>
        <translation>Navire perdu&#xa0;: retirez %1 de la table.</translation>
    </message>
    <message>
        <source>%1 leaves to the %2: take her off the table.</source>
        <translation>%1 sort par le bord %2&#xa0;: retirez ce navire de la table.</translation>
    </message>
    <message>
        <source>%1 In line astern of her, every %2: %3.</source>
        <translation>%1 En ligne de file derrière lui, à intervalles de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is pushed back: put her %2.</source>
        <translation>%1 recule&#xa0;: placez ce navire %2.</translation>
    </message>
    <message>
        <source>No damage from the fire of %1.</source>
        <translation>Tirs sans effet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put %1 %2, aimed at %3.</source>
        <translation>Placez %1 %2, visant %3.</translation>
    </message>
    <message>
        <source>Move %1 (now %2). It ends %3.</source>
        <translation>Déplacez %1 (actuellement %2). Arrivée&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Take %1 (now %2) off the table.</source>
        <translation>Retirez %1 (actuellement %2) de la table.</translation>
    </message>
    <message>
        <source>Move the leader&apos;s marker from %1 to %2.</source>
        <translation>Le chef quitte %1&#xa0;: placez son marqueur sur %2.</translation>
    </message>
</context>
<context>
    <name>TabletopImage</name>
    <message>
        <source>Picture: %1 × %2 px</source>
        <translation>Image&#xa0;: %1 × %2&#xa0;px</translation>
    </message>
    <message>
        <source>Hex: %1 px high (flat to flat), %2 px wide; columns %3 px apart</source>
        <translation>Hexagone&#xa0;: %1&#xa0;px de haut (entre côtés), %2&#xa0;px de large&#xa0;; colonnes espacées de %3&#xa0;px</translation>
    </message>
    <message>
        <source>Offset: the centre of hex %1 is at x %2, y %3</source>
        <translation>Décalage&#xa0;: le centre de l’hexagone %1 est en x %2, y %3</translation>
    </message>
    <message>
        <source>Grid: squares of %1 px, each 1 in</source>
        <translation>Grille&#xa0;: carrés de %1&#xa0;px, valant 1&#xa0;po</translation>
    </message>
    <message>
        <source>Grid: squares of %1 px, each 1 cm</source>
        <translation>Grille&#xa0;: carrés de %1&#xa0;px, valant 1&#xa0;cm</translation>
    </message>
    <message>
        <source>Offset: the first square begins at x %1, y %2</source>
        <translation>Décalage&#xa0;: le premier carré commence en x %1, y %2</translation>
    </message>
    <message>
        <source>Grid: hexes in columns, with flat tops; the picture&apos;s even columns sit half a hex lower</source>
        <translation>Grille&#xa0;: hexagones en colonnes, à sommet plat&#xa0;; les colonnes paires de l’image sont un demi-hexagone plus bas</translation>
    </message>
    <message>
        <source>Grid: hexes in columns, with flat tops; the picture&apos;s odd columns sit half a hex lower</source>
        <translation>Grille&#xa0;: hexagones en colonnes, à sommet plat&#xa0;; les colonnes impaires de l’image sont un demi-hexagone plus bas</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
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
        <translation>dans l’hexagone %1</translation>
    </message>
    <message>
        <source>%1 from the west edge and %2 from the north</source>
        <translation>à %1 du bord ouest et %2 du bord nord</translation>
    </message>
    <message>
        <source>%1 Mark it on her card.</source>
        <translation>%1 Notez-le sur sa fiche.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1&#xa0;po</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Templates</source>
        <translation>Gabarits</translation>
    </message>
    <message>
        <source>Centre a dial on the ship, with the arrow along her heading.</source>
        <translation>Centrez un cadran sur le navire, la flèche selon son cap.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mouvement %1</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Portée %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Virage %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: lay this %2 times</source>
        <translation>%1&#xa0;: à reporter %2 fois</translation>
    </message>
    <message>
        <source>F</source>
        <comment>fore arc, in a letter or two</comment>
        <translation>Av</translation>
    </message>
    <message>
        <source>A</source>
        <comment>aft arc, in a letter or two</comment>
        <translation>Ar</translation>
    </message>
    <message>
        <source>P</source>
        <comment>port arc, in a letter or two</comment>
        <translation>Bb</translation>
    </message>
    <message>
        <source>S</source>
        <comment>starboard arc, in a letter or two</comment>
        <translation>Tb</translation>
    </message>
</context>
<context>
    <name>TerrainPieces</name>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>For %1. Lay each cross on its place, with the arrow north.</source>
        <translation>Pour %1. Posez chaque croix à sa place, la flèche au nord.</translation>
    </message>
    <message>
        <source>Mark out everything within %1 of %2.</source>
        <translation>Délimitez tout ce qui est à %1 au plus de %2.</translation>
    </message>
    <message>
        <source>Mark out the shape with these corners: %1.</source>
        <translation>Délimitez la forme qui a ces sommets&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>For a cut-out, print the terrain by itself.</source>
        <translation>Pour le découper, imprimez le terrain seul.</translation>
    </message>
</context>
<context>
    <name>TheatrePainter</name>
    <message>
        <source>Home</source>
        <translation>Port d’attache</translation>
    </message>
    <message>
        <source>raided</source>
        <translation>raid subi</translation>
    </message>
</context>
<context>
    <name>ThreatPainter</name>
    <message>
        <source>%1, %2 each</source>
        <translation>%1, %2 chacun</translation>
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
        <translation>Les camps tirent ensuite à tour de rôle, un navire à la fois, le gagnant d’abord. Quand l’un n’a plus de navire pour tirer, l’autre finit. Les touches de chaque navire portent avant le tir du suivant.</translation>
    </message>
    <message>
        <source>The winner&apos;s units each have one action that is not a move, and markers move. Then the loser&apos;s do, and markers move again.</source>
        <translation>Les unités du gagnant ont chacune une action autre qu’un mouvement, et les marqueurs avancent. Puis celles du perdant, et les marqueurs avancent encore.</translation>
    </message>
    <message>
        <source>If turn 1 has a roll for the initiative, %1 wins it.</source>
        <translation>Si le tour 1 a un jet d’initiative, %1 le gagne.</translation>
    </message>
    <message>
        <source>Moves are written in the open, and still made together.</source>
        <translation>Les mouvements sont écrits à découvert, et restent simultanés.</translation>
    </message>
    <message>
        <source>Mass march: a Probe may instead move every ship in its sector. None may fire, or end as the neighbour of an enemy.</source>
        <translation>Marche en masse&#xa0;: un Accrochage peut à la place déplacer tous les navires de son secteur. Aucun ne peut tirer, ni finir voisin d’un ennemi.</translation>
    </message>
    <message>
        <source>Standing orders, one a side: once a sector card&apos;s ships are picked, you may put an objective ahead of them in that sector. The card stays out and orders them every turn, until one ends farther from it than it began, or you cancel before playing a card.</source>
        <translation>Ordres permanents, un par camp&#xa0;: une fois choisis les navires d’une carte de secteur, vous pouvez poser un objectif devant eux dans ce secteur. La carte reste en jeu et leur donne un ordre à chaque tour, jusqu’à ce que l’un finisse plus loin qu’il n’était, ou que vous annuliez avant de jouer une carte.</translation>
    </message>
    <message>
        <source>A Picket, Probe, Attack or All Out may be followed by a second such card. Then draw two.</source>
        <translation>Une carte de secteur (Piquet, Accrochage, Attaque, Assaut) peut être suivie d’une seconde. Piochez alors deux cartes.</translation>
    </message>
    <message>
        <source>A ship with no order in a turn coasts straight ahead at half speed as it ends. It crashes and is destroyed on impassable terrain, is withdrawn at an edge, stops short of a ship, and rolls for dangerous terrain.</source>
        <translation>Un navire sans ordre court sur son erre à mi-vitesse en fin de tour. Il est détruit sur un terrain infranchissable, se retire à un bord, s’arrête avant un navire, et fait les jets de terrain dangereux.</translation>
    </message>
    <message>
        <source>A ship with no order makes no move of its own.</source>
        <translation>Un navire sans ordre ne bouge pas de lui-même.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>A tiré</translation>
    </message>
    <message>
        <source>Acted</source>
        <translation>A agi</translation>
    </message>
    <message>
        <source>Chit</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>This battle&apos;s own cards do what they say. An extra move makes two moves and a shot.</source>
        <translation>Les cartes propres à cette bataille font ce qu’elles disent. Un mouvement de plus donne deux mouvements et un tir.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
</context>
<context>
    <name>VariantButtons</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Fight this variant yourself.</source>
        <translation>Jouer cette variante vous-même.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Write this variant as a scenario of its own.</source>
        <translation>Enregistrer cette variante comme un scénario à part.</translation>
    </message>
    <message>
        <source>Apply in the editor</source>
        <translation>Appliquer dans l’éditeur</translation>
    </message>
    <message>
        <source>Make these changes to the scenario in the editor. One Undo takes them back.</source>
        <translation>Apporter ces changements au scénario de l’éditeur. Un seul Annuler les retire.</translation>
    </message>
    <message>
        <source>Add as a variant</source>
        <translation>Ajouter en variante</translation>
    </message>
    <message>
        <source>Set it beside the others, to compare or change.</source>
        <translation>La placer à côté des autres, pour la comparer ou la modifier.</translation>
    </message>
</context>
<context>
    <name>WarGuide</name>
    <message>
        <source>Hide the &amp;Guide</source>
        <translation>Masquer le &amp;guide</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles. The flags at the top are each side&apos;s morale: defeats cost morale, and a side with none has lost. Point at a place to see what it gives. Every decision is saved, so stop whenever you like.</source>
        <translation>Une campagne est une courte guerre de cinq à huit batailles. Les drapeaux, en haut, sont le moral de chaque camp&#xa0;: les défaites l’entament, et qui n’en a plus a perdu. Pointez une position pour voir ce qu’elle rapporte. Chaque décision est enregistrée&#xa0;: arrêtez quand vous voulez.</translation>
    </message>
    <message>
        <source>The side that lost the last battle chooses the next. Click an operation or press its number, and the map shows where it leads. Only an invasion takes a place.</source>
        <translation>Le perdant de la dernière bataille choisit la suivante. Cliquez sur une opération ou tapez son numéro&#xa0;: la carte montre où elle mène. Seule une invasion prend une position.</translation>
    </message>
    <message>
        <source>The ticked ships are your staff&apos;s proposal. Click a ship, or press Space, to send her or keep her at home. Damaged ships are repaired only at home, but only ships that fight gain experience.</source>
        <translation>Votre état-major propose les navires cochés. Cliquez sur un navire, ou tapez Espace, pour l’envoyer ou le garder au port. On ne répare qu’au port, mais on ne gagne d’expérience qu’au combat.</translation>
    </message>
    <message>
        <source>Fight the battle here, leave it to the computer, or print it and type in the result afterwards. You need not fight to the end: losing over half your points costs extra morale, so press Break Off in good time.</source>
        <translation>Livrez la bataille ici, confiez-la à l’ordinateur, ou imprimez-la et saisissez ensuite le résultat. Rien n’oblige à lutter jusqu’au bout&#xa0;: perdre plus de la moitié de vos points coûte du moral en plus, alors cliquez à temps sur Rompre.</translation>
    </message>
    <message>
        <source>This is what the round changed, and why. Hits and lost systems stay with a ship until she is repaired, and survivors go from green to seasoned to veteran.</source>
        <translation>Voici ce que la manche a changé, et pourquoi. Un navire garde ses touches et ses avaries jusqu’à sa réparation, et les survivants passent de novice à confirmé, puis à vétéran.</translation>
    </message>
    <message>
        <source>Supply buys repairs and new ships, and what you do not spend is kept. The side with the lower morale gets more, so one defeat does not settle the war.</source>
        <translation>Le ravitaillement paie réparations et navires neufs, et le reste se conserve. Le camp au moral le plus bas en reçoit davantage&#xa0;: une défaite ne décide donc pas de la guerre.</translation>
    </message>
    <message>
        <source>Task forces and refits are chosen in secret. Only the player who is named should be looking when the button is pressed.</source>
        <translation>Détachements et remises en état se choisissent en secret. Seul le joueur nommé doit regarder quand on clique sur le bouton.</translation>
    </message>
</context>
<context>
    <name>WarHistory</name>
    <message>
        <source>The theatre. Crossed swords mark each battle, in the colour of its winner.</source>
        <translation>Le théâtre d’opérations. Des sabres croisés marquent chaque bataille, à la couleur du vainqueur.</translation>
    </message>
    <message>
        <source>The course of the war</source>
        <translation>Le cours de la guerre</translation>
    </message>
    <message>
        <source>Each side&apos;s morale, round by round.</source>
        <translation>Le moral de chaque camp, manche par manche.</translation>
    </message>
    <message>
        <source>A turning point, in round %1.</source>
        <translation>Un tournant, à la manche %1.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 had the initiative.</source>
        <translation>Le camp %1 avait l’initiative.</translation>
    </message>
    <message>
        <source>%1 sent %2.</source>
        <translation>Le camp %1 a envoyé %2.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>Le camp %1 a perdu %2.</translation>
    </message>
    <message>
        <source>The ships of %1</source>
        <translation>Les navires du camp %1</translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation>Au commandement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Most distinguished: %1.</source>
        <translation>Au tableau d’honneur&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>WarPrinter</name>
    <message>
        <source>Round %1: %2, chosen by %3</source>
        <translation>Manche %1&#xa0;: %2, au choix du camp %3</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1, manche %2 sur %3</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: morale %2, supply %3; holds %4</source>
        <translation>%1&#xa0;: moral %2, ravitaillement %3&#xa0;; tient %4</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Ennemis vaincus</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoires %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Won by player %1, %2</source>
        <translation>Victoires du joueur %1, %2</translation>
    </message>
    <message>
        <source>Won by the winner of the first battle</source>
        <translation>Gagnées par le vainqueur de la première bataille</translation>
    </message>
    <message>
        <source>Battles in a campaign</source>
        <translation>Batailles par campagne</translation>
    </message>
    <message>
        <source>Of those, broken off</source>
        <translation>Dont combats rompus</translation>
    </message>
    <message>
        <source>Ships lost in a campaign</source>
        <translation>Navires perdus par campagne</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Won by the holder</source>
        <translation>Victoires du détenteur</translation>
    </message>
    <message>
        <source>Won by the intruder</source>
        <translation>Victoires de l’intrus</translation>
    </message>
</context>
<context>
    <name>WarStandings</name>
    <message>
        <source>Each flag is a point of morale, and a side that has none left has lost. After the last round the higher morale wins, and then the side with more places.</source>
        <translation>Chaque drapeau est un point de moral, et un camp qui n’en a plus a perdu. Après la dernière manche, le meilleur moral l’emporte, puis le plus grand nombre de positions.</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n position</numerusform>
            <numerusform>%n positions</numerusform>
        </translation>
    </message>
    <message>
        <source>Supply %1</source>
        <translation>Ravitaillement %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
</context>
<context>
    <name>WarWords</name>
    <message>
        <source>Untitled campaign</source>
        <translation>Campagne sans titre</translation>
    </message>
    <message>
        <source>%1, cautious</source>
        <translation>%1, prudent</translation>
    </message>
    <message>
        <source>%1, steady</source>
        <translation>%1, posé</translation>
    </message>
    <message>
        <source>%1, aggressive</source>
        <translation>%1, agressif</translation>
    </message>
    <message>
        <source>Lost in round %1</source>
        <translation>Perdu à la manche %1</translation>
    </message>
    <message>
        <source>Taken in round %1</source>
        <translation>Pris à la manche %1</translation>
    </message>
    <message>
        <source>Undamaged</source>
        <translation>Intact</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>une prise</translation>
    </message>
    <message>
        <source>no battles yet</source>
        <translation>aucune bataille</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n bataille</numerusform>
            <numerusform>%n batailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s)</source>
        <translation>
            <numerusform>%n ennemi vaincu</numerusform>
            <numerusform>%n ennemis vaincus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2) is aboard.</source>
        <translation>%1 (%2) est à bord.</translation>
    </message>
    <message>
        <source>Win: %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lose: %1</source>
        <translation>Défaite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Victoire du camp %1</translation>
    </message>
    <message>
        <source>The war is drawn</source>
        <translation>La guerre est indécise</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>You are warned of a battle here.</source>
        <translation>Vous êtes alerté en cas de bataille ici.</translation>
    </message>
    <message>
        <source>The enemy is warned of a battle here.</source>
        <translation>L’ennemi est alerté en cas de bataille ici.</translation>
    </message>
</context>
<context>
    <name>WindWords</name>
    <message>
        <source>a calm</source>
        <translation>calme plat</translation>
    </message>
    <message>
        <source>a light wind from the %1</source>
        <translation>vent faible de secteur %1</translation>
    </message>
    <message>
        <source>a moderate wind from the %1</source>
        <translation>vent modéré de secteur %1</translation>
    </message>
    <message>
        <source>a strong wind from the %1</source>
        <translation>vent fort de secteur %1</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calme plat</translation>
    </message>
    <message>
        <source>Light wind</source>
        <translation>Vent faible</translation>
    </message>
    <message>
        <source>Moderate wind</source>
        <translation>Vent modéré</translation>
    </message>
    <message>
        <source>Strong wind</source>
        <translation>Vent fort</translation>
    </message>
    <message>
        <source>There is %1.</source>
        <translation>Météo&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n&#xa0;hex</numerusform>
            <numerusform>%n&#xa0;hex</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1&#xa0;po</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1&#xa0;cm</translation>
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
        <translation>NE</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>SE</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>SO</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a point on the table</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Squadron leader</source>
        <translation>Chef d’escadre</translation>
    </message>
    <message>
        <source>Division leader</source>
        <translation>Chef de division</translation>
    </message>
    <message>
        <source>Fleet leader</source>
        <translation>Chef de flotte</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>médiocre</translation>
    </message>
    <message>
        <source>average</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>good</source>
        <translation>bon</translation>
    </message>
    <message>
        <source>Flight %1</source>
        <translation>Escadrille %1</translation>
    </message>
    <message>
        <source>Missile %1</source>
        <translation>Missile %1</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>starboard</source>
        <translation>tribord</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>port</source>
        <translation>bâbord</translation>
    </message>
    <message>
        <source>all round</source>
        <translation>tous azimuts</translation>
    </message>
    <message>
        <source>broadsides</source>
        <translation>bordées</translation>
    </message>
    <message>
        <source>all but aft</source>
        <translation>sauf arrière</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>une planète</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>une lune</translation>
    </message>
    <message>
        <source>a moonlet</source>
        <translation>un planétoïde</translation>
    </message>
    <message>
        <source>asteroids</source>
        <translation>des astéroïdes</translation>
    </message>
    <message>
        <source>land</source>
        <translation>la terre ferme</translation>
    </message>
    <message>
        <source>a minefield</source>
        <translation>un champ de mines</translation>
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
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled battle</source>
        <translation>Bataille sans titre</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>aucune touche</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a ship and her side</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>a nebula</source>
        <translation>une nébuleuse</translation>
    </message>
    <message>
        <source>debris</source>
        <translation>des débris</translation>
    </message>
    <message>
        <source>a shoal</source>
        <translation>un haut-fond</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>un banc de brume</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>ships in a sector</comment>
        <translation>%1 à gauche</translation>
    </message>
    <message>
        <source>%1 centre</source>
        <comment>ships in a sector</comment>
        <translation>%1 au centre</translation>
    </message>
    <message>
        <source>%1 right</source>
        <comment>ships in a sector</comment>
        <translation>%1 à droite</translation>
    </message>
    <message>
        <source>%1 in any sector</source>
        <translation>%1 dans tout secteur</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>activation</name>
    <message>
        <source>No more orders</source>
        <translation>Fin des ordres</translation>
    </message>
    <message>
        <source>Each chit left re-rolls an attack die</source>
        <translation>Chaque jeton restant relance un dé d’attaque</translation>
    </message>
    <message>
        <source>Costs %1 of the %2 chits left aboard %3</source>
        <translation>Coûte %1&#xa0;; jetons restants sur %3&#xa0;: %2</translation>
    </message>
    <message>
        <source>Chits aboard %1: %2</source>
        <translation>Jetons sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Command dice aboard %1: %2</source>
        <translation>Dés de commandement sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>1 chit</source>
        <translation>1 jeton</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Points de commandement</translation>
    </message>
    <message>
        <source>Leaders spend chits on orders, and what is left re-rolls attack dice.</source>
        <translation>Les chefs paient les ordres en jetons&#xa0;; le reste sert à relancer des dés d’attaque.</translation>
    </message>
    <message>
        <source>choose a ship to activate</source>
        <translation>choisissez un navire à activer</translation>
    </message>
    <message>
        <source>End bound</source>
        <translation>Fin de séquence</translation>
    </message>
    <message>
        <source>The other ships get no order</source>
        <translation>Les autres restent sans ordre</translation>
    </message>
    <message>
        <source>Activate</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>A move and a shot</source>
        <translation>Un mouvement et un tir</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>One side orders all its ships, then the other.</source>
        <translation>Un camp joue tous ses navires, puis l’autre.</translation>
    </message>
    <message>
        <source>The first side gives each of its units a move and a shot, in any order. Then the second side does.</source>
        <translation>Le premier camp donne à chacune de ses unités un mouvement et un tir, dans l’ordre de son choix. Puis le second fait de même.</translation>
    </message>
    <message>
        <source>Markers move after each side&apos;s bound.</source>
        <translation>Les marqueurs bougent après la séquence de chaque camp.</translation>
    </message>
    <message>
        <source>choose who goes first</source>
        <translation>choisissez qui commence</translation>
    </message>
    <message>
        <source>%1 won the initiative, and must say who goes first.</source>
        <translation>Le camp %1 a gagné l’initiative et doit dire qui commence.</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 d’abord</translation>
    </message>
    <message>
        <source>The ladder&apos;s die</source>
        <translation>Dé des paliers</translation>
    </message>
    <message>
        <source>D6</source>
        <translation>D6</translation>
    </message>
    <message>
        <source>D8</source>
        <translation>D8</translation>
    </message>
    <message>
        <source>D10</source>
        <translation>D10</translation>
    </message>
    <message>
        <source>The first order is free</source>
        <translation>Le premier ordre est gratuit</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Paliers</translation>
    </message>
    <message>
        <source>The first order is free, and each one after it is harder to give.</source>
        <translation>Le premier ordre est gratuit, et chacun des suivants plus dur à donner.</translation>
    </message>
    <message>
        <source>Each ordered unit has a move and a shot. Markers move after each bound.</source>
        <translation>Chaque unité commandée a un mouvement et un tir. Les marqueurs bougent après chaque séquence.</translation>
    </message>
    <message>
        <source>%1 must first name a leader, or pass.</source>
        <translation>Le camp %1 doit d’abord désigner un chef, ou passer.</translation>
    </message>
    <message>
        <source>Only another squadron leader may follow a squadron leader.</source>
        <translation>Seul un autre chef d’escadre peut suivre un chef d’escadre.</translation>
    </message>
    <message>
        <source>The leader aboard %1 has no ship left to order.</source>
        <translation>Le chef embarqué sur %1 n’a plus de navire à commander.</translation>
    </message>
    <message>
        <source>choose a ship to test</source>
        <translation>choisissez un navire à tester</translation>
    </message>
    <message>
        <source>choose a leader&apos;s ship</source>
        <translation>choisissez le navire d’un chef</translation>
    </message>
    <message>
        <source>Needs %1+ on two dice: %2</source>
        <translation>%1+ requis sur deux dés&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 orders on average</source>
        <translation>Ordres en moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>The leader aboard %1 tests until a ship fails</source>
        <translation>Le chef embarqué sur %1 teste jusqu’au premier échec</translation>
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
        <translation>Désignez un chef et testez ses navires un à un, jusqu’au premier échec.</translation>
    </message>
    <message>
        <source>Each ship that passed has a move and a shot. Markers move after each bound.</source>
        <translation>Chaque navire qui a réussi a un mouvement et un tir. Les marqueurs bougent après chaque séquence.</translation>
    </message>
    <message>
        <source>A move, and no shot</source>
        <translation>Un mouvement, sans tir</translation>
    </message>
    <message>
        <source>A shot, and no move</source>
        <translation>Un tir, sans mouvement</translation>
    </message>
    <message>
        <source>A move that does not end next to an enemy</source>
        <translation>Un mouvement qui ne finit pas près d’un ennemi</translation>
    </message>
    <message>
        <source>A move and a shot, or two moves</source>
        <translation>Un mouvement et un tir, ou deux mouvements</translation>
    </message>
    <message>
        <source>Two moves and a shot</source>
        <translation>Deux mouvements et un tir</translation>
    </message>
    <message>
        <source>A move and a shot with one more die</source>
        <translation>Un mouvement et un tir à +1 dé</translation>
    </message>
    <message>
        <source>Her choices for the command phase</source>
        <translation>Ses choix de commandement</translation>
    </message>
    <message>
        <source>choose a ship to move</source>
        <translation>choisissez un navire à déplacer</translation>
    </message>
    <message>
        <source>choose a ship for the command phase</source>
        <translation>choisissez un navire (phase de commandement)</translation>
    </message>
    <message>
        <source>choose a ship to fire</source>
        <translation>choisissez le navire qui tire</translation>
    </message>
    <message>
        <source>choose an ordered ship to activate</source>
        <translation>activez un navire qui a un ordre</translation>
    </message>
    <message>
        <source>%1 has no order to act on now.</source>
        <translation>%1 n’a pas d’ordre à exécuter pour l’instant.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>The other ships do nothing</source>
        <translation>Les autres ne font rien</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>ordre</translation>
    </message>
    <message>
        <source>choose a ship to order</source>
        <translation>choisissez un navire à commander</translation>
    </message>
    <message>
        <source>Orders are placed before any ship acts: %1 must order a ship, or pass.</source>
        <translation>Les ordres se placent avant toute action&#xa0;: le camp %1 doit donner un ordre, ou passer.</translation>
    </message>
    <message>
        <source>%1 already has an order.</source>
        <translation>%1 a déjà un ordre.</translation>
    </message>
    <message>
        <source>The ordered ships act</source>
        <translation>Les navires commandés agissent</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commander</translation>
    </message>
    <message>
        <source>Order %1 ships</source>
        <translation>Commander %1 navires</translation>
    </message>
    <message>
        <source>Cards to come for %1: %2</source>
        <translation>Cartes à venir, %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Phase cards</source>
        <translation>Cartes de phase</translation>
    </message>
    <message>
        <source>Three cards a side are shuffled together, and each fleet acts twice a turn.</source>
        <translation>On mélange trois cartes par camp, et chaque flotte agit deux fois par tour.</translation>
    </message>
    <message>
        <source>Markers move after each side&apos;s last card.</source>
        <translation>Les marqueurs bougent après la dernière carte de chaque camp.</translation>
    </message>
    <message>
        <source>%1 has no neighbour on the same heading that still needs an order.</source>
        <translation>%1 n’a aucun voisin au même cap encore sans ordre.</translation>
    </message>
    <message>
        <source>Order the group of %1</source>
        <translation>Commander %1 et son groupe</translation>
    </message>
    <message>
        <source>One pip of %1</source>
        <translation>Un point sur %1</translation>
    </message>
    <message>
        <source>Pips left: %1</source>
        <translation>Points d’ordre restants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Points d’ordre</translation>
    </message>
    <message>
        <source>Roll a die. Each pip orders a ship, or a group of neighbours on one heading.</source>
        <translation>Lancez un dé. Chaque point commande un navire, ou un groupe de voisins au même cap.</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. Each ordered unit has a move and a shot. Markers move after each bound.</source>
        <translation>Placez tous vos ordres avant qu’un navire n’agisse. Chaque unité commandée a un mouvement et un tir. Les marqueurs bougent après chaque séquence.</translation>
    </message>
    <message>
        <source>No dice are rolled to activate a ship in this battle.</source>
        <translation>Dans cette bataille, on ne lance pas de dés pour activer un navire.</translation>
    </message>
    <message>
        <source>%1 actions on average, no risk</source>
        <translation>Actions&#xa0;: %1 en moyenne, sans risque</translation>
    </message>
    <message>
        <source>Sector cards</source>
        <translation>Cartes de secteur</translation>
    </message>
    <message>
        <source>Play a card from a hidden hand to order ships on the left, centre or right.</source>
        <translation>Jouez une carte de votre main secrète pour commander des navires à gauche, au centre ou à droite.</translation>
    </message>
    <message>
        <source>Play a card and place its orders, or discard one that would order nobody. Each ordered unit has a move and a shot.</source>
        <translation>Jouez une carte et placez ses ordres, ou défaussez-en une qui ne commanderait personne. Chaque unité commandée a un mouvement et un tir.</translation>
    </message>
    <message>
        <source>Draw a card when the bound ends, and move the markers. Shuffle the discards when the deck runs out.</source>
        <translation>En fin de séquence, piochez une carte et déplacez les marqueurs. Mélangez la défausse quand la pioche est vide.</translation>
    </message>
    <message>
        <source>Cards left in the deck: %1</source>
        <translation>Cartes dans la pioche&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 moves last and fires first</source>
        <translation>Le camp %1 bouge en dernier et tire en premier</translation>
    </message>
    <message>
        <source>Sensors give %1 +%2</source>
        <translation>Senseurs&#xa0;: %1 +%2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Senseurs</translation>
    </message>
    <message>
        <source>The better sensors win the initiative: the loser moves first, the winner fires first.</source>
        <translation>Les meilleurs senseurs gagnent l’initiative&#xa0;: le perdant bouge en premier, le gagnant tire en premier.</translation>
    </message>
    <message>
        <source>Simultaneous orders</source>
        <translation>Ordres simultanés</translation>
    </message>
    <message>
        <source>are secret</source>
        <translation>secrets</translation>
    </message>
    <message>
        <source>are given openly</source>
        <translation>donnés à découvert</translation>
    </message>
    <message>
        <source>All fire lands together, once both sides have declared it</source>
        <translation>Tous les tirs portent ensemble, une fois déclarés par les deux camps</translation>
    </message>
    <message>
        <source>All ships move together, once both sides have given orders</source>
        <translation>Tous les navires bougent ensemble, une fois les ordres des deux camps donnés</translation>
    </message>
    <message>
        <source>Simultaneous</source>
        <translation>Simultané</translation>
    </message>
    <message>
        <source>Both sides give their orders unseen. All ships move at once, then all fire at once.</source>
        <translation>Les deux camps donnent leurs ordres en secret. Tous les navires bougent à la fois, puis tirent à la fois.</translation>
    </message>
    <message>
        <source>Markers move twice at the end of the turn.</source>
        <translation>Les marqueurs bougent deux fois en fin de tour.</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to end your bound</source>
        <translation>Actions&#xa0;: %1 en moyenne, %2 de perdre la main</translation>
    </message>
    <message>
        <source>Turnover</source>
        <translation>Perte de main</translation>
    </message>
    <message>
        <source>Each success is an action, and two failures end your bound.</source>
        <translation>Chaque réussite vaut une action, et deux échecs terminent votre séquence.</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to roll fewer dice after this</source>
        <translation>Actions&#xa0;: %1 en moyenne, %2 de perdre un dé ensuite</translation>
    </message>
    <message>
        <source>%1 actions on average, %2 to lose the initiative</source>
        <translation>Actions&#xa0;: %1 en moyenne, %2 de perdre l’initiative</translation>
    </message>
    <message>
        <source>Underway</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Every ship acts. Risk dice for more actions; two failures pass the initiative.</source>
        <translation>Tous les navires agissent. Risquez des dés pour plus d’actions&#xa0;; deux échecs cèdent l’initiative.</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>à recharger</translation>
    </message>
    <message>
        <source>Reload has been turned</source>
        <translation>La carte Recharge est sortie</translation>
    </message>
    <message>
        <source>Reload is still to come</source>
        <translation>La carte Recharge est à venir</translation>
    </message>
    <message>
        <source>Unit deck</source>
        <translation>Pioche d’unités</translation>
    </message>
    <message>
        <source>One shared deck says who acts, and guns stay empty until Reload turns up.</source>
        <translation>Une pioche commune dit qui agit, et les canons restent vides jusqu’à la carte Recharge.</translation>
    </message>
    <message>
        <source>%1 is not one of yours: it is for %2 to choose a ship.</source>
        <translation>%1 n’est pas à vous&#xa0;: c’est au camp %2 de choisir un navire.</translation>
    </message>
    <message>
        <source>%1 has struck her colours, and takes no orders.</source>
        <translation>%1 a amené son pavillon et ne reçoit plus d’ordres.</translation>
    </message>
    <message>
        <source>%1 has already had its go this turn.</source>
        <translation>%1 a déjà joué ce tour-ci.</translation>
    </message>
    <message>
        <source>No order is due until the dice are rolled.</source>
        <translation>Aucun ordre n’est attendu avant le jet de dés.</translation>
    </message>
    <message>
        <source>A ship with no order</source>
        <translation>Un navire sans ordre</translation>
    </message>
    <message>
        <source>holds its place</source>
        <translation>reste sur place</translation>
    </message>
    <message>
        <source>coasts at half speed</source>
        <translation>court à mi-vitesse</translation>
    </message>
    <message>
        <source>A mass march may not end next to an enemy, and %1 would be.</source>
        <translation>Une marche en masse ne peut finir à côté d’un ennemi&#xa0;; ce serait le cas pour %1.</translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation>%1 n’est pas sur la table.</translation>
    </message>
    <message>
        <source>%1 has no move left in this activation.</source>
        <translation>%1 n’a plus de mouvement pour cette activation.</translation>
    </message>
    <message>
        <source>%1 may only move now.</source>
        <translation>%1 ne peut plus que se déplacer.</translation>
    </message>
    <message>
        <source>%1 still owes a move, and its last action is kept for that.</source>
        <translation>%1 doit encore se déplacer&#xa0;: sa dernière action y est réservée.</translation>
    </message>
    <message>
        <source>No ship is acting: %1 must activate one first.</source>
        <translation>Aucun navire n’est actif&#xa0;: le camp %1 doit d’abord en activer un.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, target, aim, detach, withdraw, or be done.</source>
        <translation>%1 agit&#xa0;: avancez, tirez, ciblez, visez, détachez, repliez-vous ou terminez.</translation>
    </message>
    <message>
        <source>Command dice: re-roll up to %1</source>
        <translation>Dés de commandement&#xa0;: relancez-en jusqu’à %1</translation>
    </message>
    <message>
        <source>%1 must move before its activation ends.</source>
        <translation>%1 doit se déplacer avant la fin de son activation.</translation>
    </message>
    <message>
        <source>%1 is acting, with %2 left: move, fire, aim, brace, launch, withdraw, or be done.</source>
        <translation>%1 agit et a encore %2&#xa0;: avancez, tirez, visez, parez, lancez, repliez-vous ou terminez.</translation>
    </message>
    <message>
        <source>Add 1 for a good leader, and 1 for Quality 3 or better. Take 1 off for a poor leader; 1 for Quality 5 or worse, or half the ship&apos;s hits gone; and more for distance, as below.</source>
        <translation>Ajoutez 1 pour un bon chef, et 1 pour une Qualité de 3 ou mieux. Retirez 1 pour un chef médiocre&#xa0;; 1 pour une Qualité de 5 ou pire, ou la moitié des touches subies&#xa0;; et davantage pour la distance, voir plus bas.</translation>
    </message>
    <message>
        <source>His first failure ends the tests, which all come before any ship acts. In a fleet with divisions, a second squadron leader may follow a first.</source>
        <translation>Son premier échec met fin aux tests, qui précèdent tous l’action des navires. Dans une flotte à divisions, un second chef d’escadre peut suivre le premier.</translation>
    </message>
    <message>
        <source>The table is cut into three sectors, which each side calls left, centre and right from its own end. A squadron is in the sector of its leading ship.</source>
        <translation>La table est coupée en trois secteurs, que chaque camp nomme gauche, centre et droite depuis son côté. Une escadre est dans le secteur de son navire de tête.</translation>
    </message>
    <message>
        <source>All Out counts itself among the cards in hand. On Flank Speed a ship with its leader aboard moves twice and fires. Counterattack repeats the enemy&apos;s last card on the same part of the table.</source>
        <translation>L’Assaut se compte lui-même parmi les cartes en main. Avec En avant toute, un navire avec son chef à bord bouge deux fois et tire. La Contre-attaque répète la dernière carte de l’ennemi dans la même partie de la table.</translation>
    </message>
    <message>
        <source>The loser moves any of its units, and then the winner does.</source>
        <translation>Le perdant déplace les unités de son choix, puis le gagnant.</translation>
    </message>
    <message>
        <source>Both sides write down a move for each unit, unseen, and then all ships move. Ships that would end on one another both stop short.</source>
        <translation>Les deux camps notent en secret un mouvement par unité, puis tous les navires bougent. Ceux qui finiraient l’un sur l’autre s’arrêtent tous deux avant.</translation>
    </message>
    <message>
        <source>Both sides write down their fire, unseen: one action for each unit. All hits land together, so a ship that is destroyed still shoots.</source>
        <translation>Les deux camps notent leurs tirs en secret&#xa0;: une action par unité. Toutes les touches portent ensemble, donc un navire détruit tire quand même.</translation>
    </message>
    <message>
        <source>Roll a D6 each for the initiative, again on a tie, once for the whole battle. The higher says who starts every turn.</source>
        <translation>Lancez chacun un D6 d’initiative, à nouveau à égalité, une fois pour toute la bataille. Le plus haut dit qui commence chaque tour.</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D6, again on a tie. The higher says who starts.</source>
        <translation>À chaque tour, les deux camps lancent un D6, à nouveau à égalité. Le plus haut dit qui commence.</translation>
    </message>
    <message>
        <source>Shuffle the deck and turn its cards one by one. A turn is one pass through it, so a unit may act more than once.</source>
        <translation>Mélangez le paquet et retournez ses cartes une à une. Un tour est un passage du paquet, donc une unité peut agir plusieurs fois.</translation>
    </message>
    <message>
        <source>A unit&apos;s card gives it a move and a shot. A leader&apos;s card does so for his ships within his command radius: %1 if he is poor, %2 if average, %3 if good.</source>
        <translation>La carte d’une unité lui donne un mouvement et un tir. Celle d’un chef en fait autant pour ses navires dans son rayon&#xa0;: %1 s’il est médiocre, %2 s’il est moyen, %3 s’il est bon.</translation>
    </message>
    <message>
        <source>On Batteries, every base, missile ship and torpedo boat of both sides may fire.</source>
        <translation>Sur Batteries, les bases, navires lance-missiles et torpilleurs des deux camps peuvent tirer.</translation>
    </message>
    <message>
        <source>A unit that has fired or launched may only move until Reload is turned. Markers move twice at the end of the turn.</source>
        <translation>Une unité qui a tiré ou lancé ne peut que bouger jusqu’à la carte Recharge. Les marqueurs avancent deux fois en fin de tour.</translation>
    </message>
    <message>
        <source>No leader of %1 has the chits: an order costs one inside his radius, and %2 outside.</source>
        <translation>Aucun chef n’a assez de jetons pour %1&#xa0;: un ordre en coûte un dans son rayon, et %2 au-delà.</translation>
    </message>
    <message>
        <source>%1 chits</source>
        <translation>%1 jetons</translation>
    </message>
    <message>
        <source>Each bound a poor leader has %1 chits, an average one %2 and a good one %3.</source>
        <translation>Jetons par séquence&#xa0;: %1 pour un chef médiocre, %2 pour un moyen et %3 pour un bon.</translation>
    </message>
    <message>
        <source>His radius is %1 if he is poor, %2 if average, and %3 if good.</source>
        <translation>Son rayon est de %1 s’il est médiocre, de %2 s’il est moyen et de %3 s’il est bon.</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. One costs a chit inside the radius and %1 outside, paid by whichever of the ship&apos;s leaders it is cheapest to. Any leader may order a ship that has none. Each ordered unit has a move and a shot.</source>
        <translation>Placez tous vos ordres avant qu’un navire n’agisse. Un ordre coûte un jeton dans le rayon et %1 au-delà, à la charge de celui des chefs du navire à qui il coûte le moins. Tout chef peut commander un navire qui n’en a pas. Chaque unité commandée a un mouvement et un tir.</translation>
    </message>
    <message>
        <source>Each chit left re-rolls one attack die that misses among that leader&apos;s ships, at most %1 for one unit. Markers move after each bound.</source>
        <translation>Chaque jeton restant relance un dé d’attaque raté parmi les navires de ce chef, %1 au plus par unité. Les marqueurs bougent après chaque séquence.</translation>
    </message>
    <message>
        <source>Rolls for the orders after the first</source>
        <translation>Jets des ordres après le premier</translation>
    </message>
    <message>
        <source>Order %1 needs %2+ on a D%3: %4</source>
        <translation>Ordre %1&#xa0;: %2+ requis au D%3 (%4)</translation>
    </message>
    <message>
        <source>Place one order, which is free.</source>
        <translation>Placez un seul ordre, qui est gratuit.</translation>
    </message>
    <message>
        <source>Place all your orders before any ship acts. The first is free, and the next need in turn %1 on a D%2. Stop at a failure, when you choose, or after the last of these.</source>
        <translation>Placez tous vos ordres avant qu’un navire n’agisse. Le premier est gratuit, et les suivants demandent tour à tour %1 au D%2. Arrêtez au premier échec, quand vous le voulez, ou après le dernier de ces jets.</translation>
    </message>
    <message>
        <source>A modified test passes on</source>
        <translation>Un test modifié réussit sur</translation>
    </message>
    <message>
        <source>A natural roll always passes on</source>
        <translation>Un jet naturel réussit toujours sur</translation>
    </message>
    <message>
        <source>Penalty for each step of distance</source>
        <translation>Malus par tranche de distance</translation>
    </message>
    <message>
        <source>Name a leader, and test his ships one at a time on 2D6. A natural %1 or more succeeds, and so does a modified %2 or more.</source>
        <translation>Désignez un chef et testez ses navires un à un avec 2D6. Un %1 naturel ou plus réussit, de même qu’un total modifié de %2 ou plus.</translation>
    </message>
    <message>
        <source>Distance takes %1 off a test for each hex from the leader after the first.</source>
        <translation>La distance retire %1 au test par hexagone depuis le chef, après le premier.</translation>
    </message>
    <message>
        <source>Distance takes %1 off a test for each full %2 from the leader.</source>
        <translation>La distance retire %1 au test par tranche entière de %2 depuis le chef.</translation>
    </message>
    <message>
        <source>no ship rolls that many dice</source>
        <translation>aucun navire ne lance autant de dés</translation>
    </message>
    <message>
        <source>Most dice that a ship may roll</source>
        <translation>Maximum de dés par navire</translation>
    </message>
    <message>
        <source>Actions without a roll</source>
        <translation>Actions sans jet</translation>
    </message>
    <message>
        <source>Failures that pass the play</source>
        <translation>Échecs qui font perdre la main</translation>
    </message>
    <message>
        <source>One action must be a move</source>
        <translation>Un mouvement obligatoire</translation>
    </message>
    <message>
        <source>A poor leader&apos;s radius</source>
        <translation>Rayon d’un chef médiocre</translation>
    </message>
    <message>
        <source>More radius for each grade</source>
        <translation>Rayon en plus par niveau</translation>
    </message>
    <message>
        <source>A poor leader&apos;s chits</source>
        <translation>Jetons d’un chef médiocre</translation>
    </message>
    <message>
        <source>Chits for an order beyond the radius</source>
        <translation>Jetons par ordre hors du rayon</translation>
    </message>
    <message>
        <source>Faces of the die for pips</source>
        <translation>Faces du dé de points d’ordre</translation>
    </message>
    <message>
        <source>Pips added to the roll</source>
        <translation>Points d’ordre ajoutés au jet</translation>
    </message>
    <message>
        <source>Cards for each side</source>
        <translation>Cartes par camp</translation>
    </message>
    <message>
        <source>Each turn, shuffle %1 cards for each side together, and turn them one by one.</source>
        <translation>À chaque tour, mélangez ensemble %1 cartes par camp, et retournez-les une à une.</translation>
    </message>
    <message>
        <source>A side&apos;s first card is its command phase. Each of the others is an action phase, in which each of its units in turn has a move and a shot.</source>
        <translation>La première carte d’un camp est sa phase de commandement. Les autres sont des phases d’action, où chacune de ses unités a tour à tour un mouvement et un tir.</translation>
    </message>
    <message>
        <source>Roll a D%1 for your bound, and add %2 pips.</source>
        <translation>Lancez un D%1 pour votre séquence, et ajoutez %2 au résultat.</translation>
    </message>
    <message>
        <source>Roll a D%1 for your bound.</source>
        <translation>Lancez un D%1 pour votre séquence.</translation>
    </message>
    <message>
        <source>Each pip orders one unit, or a group: a ship and all those linked to it by neighbours on the same heading.</source>
        <translation>Chaque point commande une unité, ou un groupe&#xa0;: un navire et tous ceux qui lui sont reliés par des voisins de même cap.</translation>
    </message>
    <message>
        <source>A ship rolls at most %1 against its Quality; say how many.</source>
        <translation>Un navire lance %1 au plus contre sa Qualité&#xa0;; précisez combien.</translation>
    </message>
    <message>
        <source>After its failures, %1 may roll at most %2 for the rest of this turn.</source>
        <translation>Après ses échecs, le camp %1 lance %2 au plus jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>One of them must be a move.</source>
        <translation>L’une d’elles doit être un mouvement.</translation>
    </message>
    <message>
        <source>It need not move.</source>
        <translation>Il n’est pas tenu de bouger.</translation>
    </message>
    <message>
        <source>That side picks a ship that has not acted, and rolls as many dice as it likes, up to %1. Each at or above its Quality is a success; a 1 always fails and a 6 always succeeds.</source>
        <translation>Ce camp choisit un navire qui n’a pas agi, et lance autant de dés qu’il veut, jusqu’à %1. Chacun égal ou supérieur à sa Qualité est une réussite&#xa0;; un 1 échoue toujours et un 6 réussit toujours.</translation>
    </message>
    <message>
        <source>It has an action for each success. %1</source>
        <translation>Il a une action par réussite. %1</translation>
    </message>
    <message>
        <source>It has %1, and another for each success. %2</source>
        <translation>Il a %1, plus une par réussite. %2</translation>
    </message>
    <message>
        <source>Hold a secret hand: a card for every %1 ships, rounded up, and at least %2, but no more than a third of the deck.</source>
        <translation>Gardez une main secrète&#xa0;: une carte par tranche de %1 navires, arrondi au supérieur, et au moins %2, sans dépasser le tiers du paquet.</translation>
    </message>
    <message>
        <source>The roll for sensors</source>
        <translation>Jet de senseurs</translation>
    </message>
    <message>
        <source>2D6, with no cap</source>
        <translation>2D6, sans plafond</translation>
    </message>
    <message>
        <source>Largest bonus from sensors</source>
        <translation>Bonus maximal des senseurs</translation>
    </message>
    <message>
        <source>a roll of 2D6 has no cap</source>
        <translation>un jet de 2D6 n’a pas de plafond</translation>
    </message>
    <message>
        <source>Each turn both sides roll 2D6. The side with more working sensors on the table adds its whole lead. The higher total wins; roll again on a tie.</source>
        <translation>À chaque tour, les deux camps lancent 2D6. Celui qui a le plus de senseurs en état sur la table ajoute toute son avance. Le plus haut total gagne&#xa0;; relancez à égalité.</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D10. The side with more working sensors on the table adds its lead, at most %1. The higher total wins; roll again on a tie.</source>
        <translation>À chaque tour, les deux camps lancent un D10. Celui qui a le plus de senseurs en état sur la table ajoute son avance, %1 au plus. Le plus haut total gagne&#xa0;; relancez à égalité.</translation>
    </message>
    <message>
        <source>%1 or more failures end the side&apos;s bound, once that ship has acted; so does running out of ships. Markers move after each bound, and a turn is a bound for each side.</source>
        <translation>Un jet dont les échecs atteignent %1 finit la séquence du camp, une fois que ce navire a agi&#xa0;; de même s’il n’a plus de navires. Les marqueurs bougent après chaque séquence, et un tour compte une séquence par camp.</translation>
    </message>
    <message>
        <source>%1 or more failures pass the initiative, once that ship has acted. Otherwise the same side picks again.</source>
        <translation>Un jet dont les échecs atteignent %1 cède l’initiative, une fois que ce navire a agi. Sinon, le même camp choisit encore.</translation>
    </message>
    <message>
        <source>When either side has no ship left to act, markers move and the other side finishes. Each roll with %1 or more failures now lowers its limit by a die for the rest of the turn, down to one. Markers move again at the end.</source>
        <translation>Quand un camp n’a plus de navire à activer, les marqueurs bougent et l’autre termine. Chaque jet dont les échecs atteignent %1 baisse alors sa limite d’un dé pour le reste du tour, jusqu’à un. Les marqueurs bougent encore à la fin.</translation>
    </message>
    <message>
        <source>Guns stay empty until Reload</source>
        <translation>Canons vides jusqu’à Recharge</translation>
    </message>
    <message>
        <source>%1 actions on average; a last ship risks nothing</source>
        <translation>Actions&#xa0;: %1 en moyenne&#xa0;; le dernier navire ne risque rien</translation>
    </message>
</context>
<context>
    <name>arcs</name>
    <message>
        <source>Out of arc: the target is in the %1 arc, where %2 has no guns.</source>
        <translation>Hors arc&#xa0;: la cible est dans l’arc %1, où %2 n’a pas de canons.</translation>
    </message>
    <message>
        <source>Out of arc: only the %1 turret of %2 bears on the %1 arc.</source>
        <translation>Hors arc&#xa0;: sur %2, seule la tourelle %1 bat l’arc %1.</translation>
    </message>
</context>
<context>
    <name>campaign</name>
    <message>
        <source>The result must give the fate of every ship in the battle.</source>
        <translation>Le résultat doit donner le sort de chaque navire de la bataille.</translation>
    </message>
    <message>
        <source>%1 cannot have been taken: these rules have no prizes.</source>
        <translation>L’ennemi n’a pas pu prendre %1&#xa0;: ces règles n’ont pas de prises.</translation>
    </message>
    <message>
        <source>%1 cannot have withdrawn: it does not move.</source>
        <translation>%1 n’a pas pu se replier&#xa0;: cette unité ne bouge pas.</translation>
    </message>
    <message>
        <source>%1 had no leader aboard to lose.</source>
        <translation>%1 n’avait aucun chef à perdre.</translation>
    </message>
    <message>
        <source>%1 cannot have fewer hits than the %2 that she began with.</source>
        <translation>%1 ne peut pas avoir moins de touches qu’au départ (%2).</translation>
    </message>
    <message>
        <source>The kills of %1 do not add up: the enemy&apos;s losses come to %2.</source>
        <translation>Le camp %1 compte trop d’ennemis vaincus&#xa0;: les pertes adverses s’élèvent à %2.</translation>
    </message>
    <message>
        <source>A battle that was conceded has a winner.</source>
        <translation>Une bataille finie par capitulation a un vainqueur.</translation>
    </message>
    <message>
        <source>The installation was destroyed, so %1 won.</source>
        <translation>L’installation est détruite&#xa0;: le camp %1 a donc gagné.</translation>
    </message>
    <message>
        <source>The installation still stands, so %1 won.</source>
        <translation>L’installation est toujours debout&#xa0;: le camp %1 a donc gagné.</translation>
    </message>
    <message>
        <source>Two freighters were lost, so %1 won.</source>
        <translation>Deux transports sont perdus&#xa0;: le camp %1 a donc gagné.</translation>
    </message>
    <message>
        <source>It cannot be a draw: %1 lost every ship.</source>
        <translation>Ce ne peut être un match nul&#xa0;: le camp %1 a perdu tous ses navires.</translation>
    </message>
    <message>
        <source>%1 lost every ship, which is a major defeat.</source>
        <translation>Le camp %1 a perdu tous ses navires, ce qui est une défaite majeure.</translation>
    </message>
    <message>
        <source>%1 lost more points than the enemy, so it cannot have won a patrol.</source>
        <translation>Le camp %1 a perdu plus de points que l’ennemi&#xa0;: il n’a pas pu gagner une patrouille.</translation>
    </message>
    <message>
        <source>%1 has no ship left on the table, so it cannot have won.</source>
        <translation>Le camp %1 n’a plus de navire sur la table&#xa0;: il n’a pas pu gagner.</translation>
    </message>
    <message>
        <source>The war ends in a stalemate.</source>
        <translation>La guerre finit dans l’impasse.</translation>
    </message>
    <message>
        <source>Neither side can fight on, and the war has no winner.</source>
        <translation>Aucun camp ne peut plus combattre, et la guerre n’a pas de vainqueur.</translation>
    </message>
    <message>
        <source>%1 wins the war: the morale of %2 is broken.</source>
        <translation>Le camp %1 gagne la guerre&#xa0;: le moral du camp %2 est brisé.</translation>
    </message>
    <message>
        <source>%1 wins the war: %2 has no ships left.</source>
        <translation>Le camp %1 gagne la guerre&#xa0;: le camp %2 n’a plus de navires.</translation>
    </message>
    <message>
        <source>%1 wins the war, with the higher morale at the armistice.</source>
        <translation>Le camp %1 gagne la guerre, avec le meilleur moral à l’armistice.</translation>
    </message>
    <message>
        <source>%1 wins the war, with more places at the armistice.</source>
        <translation>Le camp %1 gagne la guerre, avec le plus de positions à l’armistice.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoi</translation>
    </message>
    <message>
        <source>Invasion</source>
        <translation>Invasion</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Avant-poste</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Chantier</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colonie</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Vigie</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>prêt</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>pris</translation>
    </message>
    <message>
        <source>Repairs one resting ship a round for nothing.</source>
        <translation>Répare gratuitement un navire au repos par manche.</translation>
    </message>
    <message>
        <source>Gives %1 supply a round.</source>
        <translation>Rapporte %1 de ravitaillement par manche.</translation>
    </message>
    <message>
        <source>Here and one route away: the better of two dice for the scan, and morale is saved on %1+.</source>
        <translation>Ici et à une route de distance&#xa0;: le meilleur de deux dés pour la détection, et le moral est sauf sur %1+.</translation>
    </message>
    <message>
        <source>Here and one route away: the first turn&apos;s initiative, if that is rolled for, and morale is saved on %1+.</source>
        <translation>Ici et à une route de distance&#xa0;: l’initiative du premier tour, si elle se joue aux dés, et le moral est sauf sur %1+.</translation>
    </message>
    <message>
        <source>Counts as a place held, and opens the routes beyond it.</source>
        <translation>Compte comme position tenue, et ouvre les routes au-delà.</translation>
    </message>
    <message>
        <source>Patrol off %1</source>
        <translation>Patrouille devant %1</translation>
    </message>
    <message>
        <source>Raid on %1</source>
        <translation>Raid sur %1</translation>
    </message>
    <message>
        <source>Convoy at %1</source>
        <translation>Convoi à %1</translation>
    </message>
    <message>
        <source>Invasion of %1</source>
        <translation>Invasion à %1</translation>
    </message>
    <message>
        <source>Keep the installation standing.</source>
        <translation>Gardez l’installation debout.</translation>
    </message>
    <message>
        <source>Destroy the installation, and get away.</source>
        <translation>Détruisez l’installation, et échappez-vous.</translation>
    </message>
    <message>
        <source>See two of three freighters across.</source>
        <translation>Faites passer deux transports sur trois.</translation>
    </message>
    <message>
        <source>Catch two of three freighters.</source>
        <translation>Interceptez deux transports sur trois.</translation>
    </message>
    <message>
        <source>Hold the middle of the table at the end.</source>
        <translation>Tenez le centre de la table à la fin.</translation>
    </message>
    <message>
        <source>Do more harm than you suffer.</source>
        <translation>Infligez plus de pertes que vous n’en subissez.</translation>
    </message>
    <message>
        <source>%1 stays in use.</source>
        <translation>%1 reste en service.</translation>
    </message>
    <message>
        <source>%1 gives the enemy nothing for two rounds.</source>
        <translation>%1 ne rapporte rien à l’ennemi pendant deux manches.</translation>
    </message>
    <message>
        <source>You gain %1 supply.</source>
        <translation>Vous gagnez %1 de ravitaillement.</translation>
    </message>
    <message>
        <source>You keep %1.</source>
        <translation>Vous gardez %1.</translation>
    </message>
    <message>
        <source>You take %1, and gain a point of morale.</source>
        <translation>Vous prenez %1, et gagnez un point de moral.</translation>
    </message>
    <message>
        <source>For two rounds you see the enemy&apos;s roster, and are warned as by a lookout.</source>
        <translation>Pendant deux manches, vous voyez l’effectif ennemi et êtes alerté comme par une vigie.</translation>
    </message>
    <message>
        <source>%1 gives you nothing for two rounds.</source>
        <translation>%1 ne vous rapporte rien pendant deux manches.</translation>
    </message>
    <message>
        <source>The enemy gains %1 supply.</source>
        <translation>L’ennemi gagne %1 de ravitaillement.</translation>
    </message>
    <message>
        <source>The enemy takes %1, and gains a point of morale.</source>
        <translation>L’ennemi prend %1, et gagne un point de moral.</translation>
    </message>
    <message>
        <source>The enemy keeps %1.</source>
        <translation>L’ennemi garde %1.</translation>
    </message>
    <message>
        <source>For two rounds the enemy sees your roster, and is warned as by a lookout.</source>
        <translation>Pendant deux manches, l’ennemi voit votre effectif et est alerté comme par une vigie.</translation>
    </message>
    <message>
        <source>Declining is a minor defeat with no losses. The enemy wins what is at stake, and you lose a point of morale unless you roll %1+. All your ships stay at home.</source>
        <translation>Refuser le combat est une défaite mineure, sans pertes. L’ennemi remporte l’enjeu, et vous perdez un point de moral à moins d’obtenir %1+. Tous vos navires restent au port.</translation>
    </message>
    <message>
        <source>%1 controls the theatre, with a roll of %2 and morale %3. %4 rolled %5 with morale %6, contests it, and has the initiative.</source>
        <translation>Le camp %1 contrôle le théâtre, avec un jet de %2 et un moral de %3. Le camp %4, avec un jet de %5 et un moral de %6, le lui dispute et a l’initiative.</translation>
    </message>
    <message>
        <source>%1 is to choose an operation.</source>
        <translation>Le camp %1 doit choisir une opération.</translation>
    </message>
    <message>
        <source>%1 is to choose a task force.</source>
        <translation>Le camp %1 doit choisir un détachement.</translation>
    </message>
    <message>
        <source>The battle at %1 is to be fought.</source>
        <translation>Une bataille reste à livrer à %1.</translation>
    </message>
    <message>
        <source>%1 is to refit.</source>
        <translation>Le camp %1 doit remettre sa flotte en état.</translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed.</source>
        <translation>Le camp %2 perd %1.</translation>
    </message>
    <message>
        <source>%1 is taken, and joins the fleet of %2.</source>
        <translation>Le camp %2 prend %1, qui rejoint sa flotte.</translation>
    </message>
    <message>
        <source>%1 rolls a %2, and the pursuit catches her.</source>
        <translation>%1 obtient %2, et n’échappe pas à la poursuite.</translation>
    </message>
    <message>
        <source>%1 rolls a %2, and outruns the pursuit.</source>
        <translation>%1 obtient %2, et distance ses poursuivants.</translation>
    </message>
    <message>
        <source>%1 comes home with %2 of her %3 hits taken.</source>
        <translation>%1 rentre au port. Touches subies&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>At %1, %2 drew further ahead: morale stood at %3 to %4.</source>
        <translation>À %1, le camp %2 a creusé l’écart&#xa0;: le moral était de %3 contre %4.</translation>
    </message>
    <message>
        <source>At %1, %2 struck the last blow: morale stood at %3 to %4.</source>
        <translation>À %1, le camp %2 a porté le coup de grâce&#xa0;: le moral était de %3 contre %4.</translation>
    </message>
    <message>
        <source>At %1, %2 fought its way back: morale stood at %3 to %4.</source>
        <translation>À %1, le camp %2 a regagné du terrain&#xa0;: le moral était de %3 contre %4.</translation>
    </message>
    <message>
        <source>At %1, %2 turned the war round: morale stood at %3 to %4.</source>
        <translation>À %1, le camp %2 a renversé le cours de la guerre&#xa0;: le moral était de %3 contre %4.</translation>
    </message>
    <message>
        <source>At %1, %2 took the lead: morale stood at %3 to %4.</source>
        <translation>À %1, le camp %2 a pris l’avantage&#xa0;: le moral était de %3 contre %4.</translation>
    </message>
    <message>
        <source>The battle at %1 is drawn.</source>
        <translation>La bataille livrée à %1 est indécise.</translation>
    </message>
    <message>
        <source>%1 declines battle at %2: a minor victory for %3.</source>
        <translation>Le camp %1 refuse le combat à %2&#xa0;: victoire mineure du camp %3.</translation>
    </message>
    <message>
        <source>%1 breaks off at %2: a major victory for %3.</source>
        <translation>Le camp %1 rompt le combat à %2&#xa0;: victoire majeure du camp %3.</translation>
    </message>
    <message>
        <source>%1 wins a major victory at %2.</source>
        <translation>Le camp %1 remporte une victoire majeure à %2.</translation>
    </message>
    <message>
        <source>%1 wins a minor victory at %2.</source>
        <translation>Le camp %1 remporte une victoire mineure à %2.</translation>
    </message>
    <message>
        <source>%1 loses a point of morale for a major defeat.</source>
        <translation>Le camp %1 perd un point de moral pour sa défaite majeure.</translation>
    </message>
    <message>
        <source>%1 rolls a %2 after a minor defeat, and loses a point of morale.</source>
        <translation>Le camp %1 obtient %2 après sa défaite mineure, et perd un point de moral.</translation>
    </message>
    <message>
        <source>%1 rolls a %2 after a minor defeat, and keeps its morale.</source>
        <translation>Le camp %1 obtient %2 après sa défaite mineure, et garde son moral.</translation>
    </message>
    <message>
        <source>%1 loses a point of morale, with over half its task force lost.</source>
        <translation>Le camp %1 perd un point de moral, ayant perdu plus de la moitié de son détachement.</translation>
    </message>
    <message>
        <source>%1 gains a point of morale for its conquest.</source>
        <translation>Le camp %1 gagne un point de moral pour sa conquête.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>Le camp %1 prend %2.</translation>
    </message>
    <message>
        <source>%1 is wrecked, and gives nothing for two rounds.</source>
        <translation>%1 est en ruine, et ne rapporte rien pendant deux manches.</translation>
    </message>
    <message>
        <source>For two rounds %1 sees the enemy&apos;s roster, and is warned as by a lookout.</source>
        <translation>Pendant deux manches, le camp %1 voit l’effectif ennemi et est alerté comme par une vigie.</translation>
    </message>
    <message>
        <source>%1 gains %2 supply from the convoy.</source>
        <translation>Le convoi rapporte %2 de ravitaillement au camp %1.</translation>
    </message>
    <message>
        <source>%1 is now a veteran.</source>
        <translation>%1 gagne un grade&#xa0;: vétéran.</translation>
    </message>
    <message>
        <source>%1 is now seasoned.</source>
        <translation>%1 gagne un grade&#xa0;: confirmé.</translation>
    </message>
    <message>
        <source>%1 is lost aboard %2.</source>
        <translation>%1 disparaît au combat sur %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 supply from home.</source>
        <translation>Le camp %1 reçoit %2 de ravitaillement de son port d’attache.</translation>
    </message>
    <message>
        <source>%1 gets %2 supply from %3.</source>
        <translation>%3 fournit %2 de ravitaillement au camp %1.</translation>
    </message>
    <message>
        <source>%1 has the lower morale and is nearer home: %2 more supply.</source>
        <translation>Le camp %1 a le moral le plus bas et se trouve plus près de son port&#xa0;: %2 de ravitaillement en plus.</translation>
    </message>
    <message>
        <source>The yard at %1 repairs %2.</source>
        <translation>À %1, le chantier répare %2.</translation>
    </message>
    <message>
        <source>%1 is repaired for %2 supply.</source>
        <translation>On répare %1 pour %2 de ravitaillement.</translation>
    </message>
    <message>
        <source>%1 (%2) is built for %3 supply.</source>
        <translation>On construit %1 (%2) pour %3 de ravitaillement.</translation>
    </message>
    <message>
        <source>Taken from the enemy.</source>
        <translation>Pris à l’ennemi.</translation>
    </message>
    <message>
        <source>%1 at %2: a draw.</source>
        <translation>%1 à %2&#xa0;: match nul.</translation>
    </message>
    <message>
        <source>%1 at %2: a victory.</source>
        <translation>%1 à %2&#xa0;: victoire.</translation>
    </message>
    <message>
        <source>%1 at %2: a defeat.</source>
        <translation>%1 à %2&#xa0;: défaite.</translation>
    </message>
    <message>
        <source>It is a minor defeat: you lose a point of morale, unless you roll %1+.</source>
        <translation>C’est une défaite mineure&#xa0;: vous perdez un point de moral, à moins d’obtenir %1+.</translation>
    </message>
    <message>
        <source>It is a major defeat: you lose a point of morale.</source>
        <translation>C’est une défaite majeure&#xa0;: vous perdez un point de moral.</translation>
    </message>
    <message>
        <source>It is a major defeat: you lose your last point of morale, and the war.</source>
        <translation>C’est une défaite majeure&#xa0;: vous perdez votre dernier point de moral, et la guerre.</translation>
    </message>
    <message>
        <source>You have lost %1 of your %2 points. Losing over half would cost another point of morale.</source>
        <translation>Vous avez perdu %1 de vos %2 points. En perdre plus de la moitié coûterait un autre point de moral.</translation>
    </message>
    <message>
        <source>Ships that are sure to come home: %1.</source>
        <translation>Navires sûrs de rentrer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is crippled and within range. She must roll %2+ to get away.</source>
        <translation>%1 a de graves avaries et se trouve à portée. Il lui faut %2+ pour s’échapper.</translation>
    </message>
    <message>
        <source>The chance that the pursuit takes you over half is %1.</source>
        <translation>Risque que la poursuite porte vos pertes au-delà de la moitié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 comes home as she is, and fights no more in this battle.</source>
        <translation>%1 rentre en l’état, et ne combat plus dans cette bataille.</translation>
    </message>
    <message>
        <source>That ends the battle.</source>
        <translation>Cela met fin à la bataille.</translation>
    </message>
    <message>
        <source>That ends the battle, and you win it.</source>
        <translation>Cela met fin à la bataille, et vous la gagnez.</translation>
    </message>
    <message>
        <source>That ends the battle in a draw.</source>
        <translation>Cela met fin à la bataille, sur un match nul.</translation>
    </message>
    <message>
        <source>That is not the decision that is due.</source>
        <translation>Ce n’est pas la décision attendue.</translation>
    </message>
    <message>
        <source>That ship is not on the roster of %1.</source>
        <translation>Ce navire n’est pas à l’effectif du camp %1.</translation>
    </message>
    <message>
        <source>%1 has been lost.</source>
        <translation>%1 figure parmi les pertes.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 figure deux fois.</translation>
    </message>
    <message>
        <source>That operation is not on offer.</source>
        <translation>Cette opération n’est pas proposée.</translation>
    </message>
    <message>
        <source>A task force needs at least one ship.</source>
        <translation>Un détachement compte au moins un navire.</translation>
    </message>
    <message>
        <source>The task force costs %1 points, which is %2 over the mission&apos;s %3.</source>
        <translation>Le détachement coûte %1 points, soit %2 de plus que les %3 de la mission.</translation>
    </message>
    <message>
        <source>The task force has %1 ships, and this mission allows %2.</source>
        <translation>Le détachement compte %1 navires, et cette mission en permet %2.</translation>
    </message>
    <message>
        <source>The side that chose the operation cannot decline it.</source>
        <translation>Le camp qui a choisi l’opération ne peut pas la refuser.</translation>
    </message>
    <message>
        <source>The yards of %1 do not build that class.</source>
        <translation>Les chantiers du camp %1 ne construisent pas cette classe.</translation>
    </message>
    <message>
        <source>At most %1 ships can be built in a round.</source>
        <translation>On construit au plus %1 navires par manche.</translation>
    </message>
    <message>
        <source>A roster has room for %1 ships.</source>
        <translation>L’effectif est limité à %1 navires.</translation>
    </message>
    <message>
        <source>%1 needs no repairs.</source>
        <translation>%1 n’a pas besoin de réparations.</translation>
    </message>
    <message>
        <source>%1 sailed in this round. Only ships that stayed at home are repaired.</source>
        <translation>%1 a appareillé pendant cette manche. Seuls les navires restés au port sont réparés.</translation>
    </message>
    <message>
        <source>That costs %1 supply, and there is only %2.</source>
        <translation>Cela coûte %1 de ravitaillement, et il n’y en a que %2.</translation>
    </message>
    <message>
        <source>The war is over.</source>
        <translation>La guerre est finie.</translation>
    </message>
    <message>
        <source>No battle is waiting for its result.</source>
        <translation>Aucune bataille n’attend son résultat.</translation>
    </message>
    <message>
        <source>It is a minor defeat: unless you roll %1+, you lose your last point of morale, and the war.</source>
        <translation>C’est une défaite mineure&#xa0;: sauf sur %1+, vous perdez votre dernier point de moral, et la guerre.</translation>
    </message>
    <message>
        <source>%1 breaks off at %2: a minor victory for %3.</source>
        <translation>Le camp %1 rompt le combat à %2&#xa0;: victoire mineure du camp %3.</translation>
    </message>
    <message>
        <source>Your losses cost you your last point of morale, and the war.</source>
        <translation>Vos pertes vous coûtent votre dernier point de moral, et la guerre.</translation>
    </message>
    <message>
        <source>%1 gains a point of morale, since the enemy lost two thirds of his task force.</source>
        <translation>Le camp %1 gagne un point de moral, l’ennemi ayant perdu les deux tiers de son détachement.</translation>
    </message>
    <message>
        <source>%1 conceded with ships to bring home, which is a minor defeat.</source>
        <translation>Le camp %1 a capitulé avec des navires à ramener&#xa0;: c’est une défaite mineure.</translation>
    </message>
    <message>
        <source>%1 gains two points of morale, since the enemy lost his whole task force.</source>
        <translation>Le camp %1 gagne deux points de moral, car l’ennemi a perdu tout son détachement.</translation>
    </message>
    <message>
        <source>You have lost %1 of your %2 points. That is over half, and costs a point of morale unless you win.</source>
        <translation>Vous avez perdu %1 de vos %2 points. C’est plus de la moitié, ce qui coûte un point de moral, sauf si vous gagnez.</translation>
    </message>
    <message>
        <source>A loss of two thirds also gives the enemy a point of morale, and of every ship two.</source>
        <translation>En perdre les deux tiers donne aussi un point de moral à l’ennemi, et tout perdre lui en donne deux.</translation>
    </message>
    <message>
        <source>A side may concede at any of its decisions. That is a minor defeat, and so is leaving by the edges with the whole task force.</source>
        <translation>Un camp peut capituler à chacune de ses décisions. C’est une défaite mineure, tout comme sortir par les bords avec tout le détachement.</translation>
    </message>
    <message>
        <source>After a concession, each of that side&apos;s ships that has half her hits or more, and is within range of an enemy&apos;s guns, rolls a D6. She is taken unless she rolls %1+.</source>
        <translation>Après une capitulation, chaque navire de ce camp qui a subi au moins la moitié de ses touches et se trouve à portée des canons ennemis lance un D6. Il est pris, à moins d’obtenir %1+.</translation>
    </message>
    <message>
        <source>After a concession, each of that side&apos;s ships that has half her hits or more, and is within range of an enemy&apos;s guns, rolls a D6. She is lost unless she rolls %1+.</source>
        <translation>Après une capitulation, chaque navire de ce camp qui a subi au moins la moitié de ses touches et se trouve à portée des canons ennemis lance un D6. Il est perdu, à moins d’obtenir %1+.</translation>
    </message>
    <message>
        <source>Raiders who have destroyed their target roll likewise.</source>
        <translation>Les auteurs d’un raid qui ont détruit leur cible font le même jet.</translation>
    </message>
    <message>
        <source>%1 has morale %2. A major defeat costs a point, and a minor one unless the program rolls %3+. Losing over %4 points without winning costs another.</source>
        <translation>Le camp %1 a un moral de %2. Une défaite majeure coûte un point, et une mineure aussi, sauf si le programme obtient %3+. Perdre plus de %4 points sans gagner en coûte un autre.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Picket %1</source>
        <translation>Piquet %1</translation>
    </message>
    <message>
        <source>Order 1 ship in the sector</source>
        <translation>Commandez 1 navire du secteur</translation>
    </message>
    <message>
        <source>Probe %1</source>
        <translation>Accrochage %1</translation>
    </message>
    <message>
        <source>Order 2 ships in the sector</source>
        <translation>Commandez 2 navires du secteur</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaque %1</translation>
    </message>
    <message>
        <source>Order 3 ships in the sector</source>
        <translation>Commandez 3 navires du secteur</translation>
    </message>
    <message>
        <source>All Out %1</source>
        <translation>Assaut %1</translation>
    </message>
    <message>
        <source>Order a ship in the sector for each card in hand</source>
        <translation>Un navire du secteur par carte en main</translation>
    </message>
    <message>
        <source>General Advance</source>
        <translation>Avance générale</translation>
    </message>
    <message>
        <source>Order 1 left, 2 centre, 1 right</source>
        <translation>1 à gauche, 2 au centre, 1 à droite</translation>
    </message>
    <message>
        <source>Flank Speed</source>
        <translation>En avant toute</translation>
    </message>
    <message>
        <source>Every ship in one sector moves and fires, or moves twice</source>
        <translation>Tout un secteur bouge et tire, ou bouge deux fois</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Autorité</translation>
    </message>
    <message>
        <source>Every ship with a leader acts, at +1 attack die</source>
        <translation>Tout navire portant un chef agit, à +1 dé d’attaque</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <translation>Contre-attaque</translation>
    </message>
    <message>
        <source>Repeat the enemy&apos;s last card</source>
        <translation>Rejouez la dernière carte ennemie</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Every ship acts</source>
        <translation>Tous les navires agissent</translation>
    </message>
    <message>
        <source>Command phase</source>
        <translation>Phase de commandement</translation>
    </message>
    <message>
        <source>A Probe may march a whole sector</source>
        <translation>Accrochage&#xa0;: marche en masse</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Ordres permanents</translation>
    </message>
    <message>
        <source>Two sector cards at once</source>
        <translation>Deux cartes de secteur à la fois</translation>
    </message>
    <message>
        <source>Only a standing order can be cancelled, and only before a card is played.</source>
        <translation>Seul un ordre permanent peut être annulé, et seulement avant de jouer une carte.</translation>
    </message>
    <message>
        <source>%1 must first play a card, or discard one that orders nobody.</source>
        <translation>Le camp %1 doit d’abord jouer une carte, ou en défausser une qui ne commande personne.</translation>
    </message>
    <message>
        <source>%1 is in the sector %2, where the card has no order to give.</source>
        <translation>%1 est dans le secteur %2, où la carte n’a pas d’ordre à donner.</translation>
    </message>
    <message>
        <source>No further card may be played in this bound.</source>
        <translation>Aucune autre carte ne peut être jouée dans cette séquence.</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Cette carte n’est pas dans votre main.</translation>
    </message>
    <message>
        <source>A second card must be a sector card that orders someone.</source>
        <translation>La seconde carte doit être une carte de secteur qui commande au moins un navire.</translation>
    </message>
    <message>
        <source>Only a card that orders nobody may be discarded.</source>
        <translation>Seule une carte qui ne commande personne peut être défaussée.</translation>
    </message>
    <message>
        <source>A mass march needs a Probe, and the option that allows it.</source>
        <translation>Une marche en masse demande un Accrochage, et l’option qui l’autorise.</translation>
    </message>
    <message>
        <source>Flank Speed, and no other card, is played on a sector of your choice: left, centre or right.</source>
        <translation>Seule la carte En avant toute se joue sur un secteur au choix&#xa0;: gauche, centre ou droite.</translation>
    </message>
    <message>
        <source>Played so, that card would order nobody.</source>
        <translation>Jouée ainsi, cette carte ne commanderait personne.</translation>
    </message>
    <message>
        <source>A standing order needs its option, a sector card with all its orders given, and no other standing.</source>
        <translation>Un ordre permanent demande son option, une carte de secteur dont tous les ordres sont donnés, et aucun autre ordre permanent en cours.</translation>
    </message>
    <message>
        <source>The objective must lie in the card&apos;s sector, ahead of its ships.</source>
        <translation>L’objectif doit être dans le secteur de la carte, en avant de ses navires.</translation>
    </message>
    <message>
        <source>play a card</source>
        <translation>jouez une carte</translation>
    </message>
    <message>
        <source>choose a ship in a lit sector to order</source>
        <translation>commandez un navire d’un secteur éclairé</translation>
    </message>
    <message>
        <source>place an objective for a standing order, or go on</source>
        <translation>placez l’objectif d’un ordre permanent, ou continuez</translation>
    </message>
    <message>
        <source>play a second sector card, or go on</source>
        <translation>jouez une seconde carte de secteur, ou continuez</translation>
    </message>
    <message>
        <source>Play on the %1</source>
        <translation>Secteur %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Ships in its reach: %1</source>
        <translation>Navires concernés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mass march</source>
        <translation>Marche en masse</translation>
    </message>
    <message>
        <source>Ships that move, without firing: %1</source>
        <translation>Navires déplacés, sans tir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausser</translation>
    </message>
    <message>
        <source>It orders nobody; draw another</source>
        <translation>Sans effet&#xa0;; piochez-en une autre</translation>
    </message>
    <message>
        <source>Set the objective</source>
        <translation>Fixer l’objectif</translation>
    </message>
    <message>
        <source>These ships are ordered every turn while they hold or close on it</source>
        <translation>Ces navires ont un ordre à chaque tour tant qu’ils ne s’en éloignent pas</translation>
    </message>
    <message>
        <source>Cancel standing order</source>
        <translation>Lever l’ordre permanent</translation>
    </message>
    <message>
        <source>Its ships need a card again</source>
        <translation>Il faudra de nouveau une carte</translation>
    </message>
    <message>
        <source>Orders left, %1: %2</source>
        <translation>Ordres restants, %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharge</translation>
    </message>
    <message>
        <source>Every unit may fire again</source>
        <translation>Toute unité peut tirer à nouveau</translation>
    </message>
    <message>
        <source>This ship acts</source>
        <translation>Ce navire agit</translation>
    </message>
    <message>
        <source>Leader aboard %1</source>
        <translation>Chef sur %1</translation>
    </message>
    <message>
        <source>His ships within command radius act</source>
        <translation>Ses navires dans son rayon agissent</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>Batteries</translation>
    </message>
    <message>
        <source>Every base and missile ship may fire</source>
        <translation>Bases et lance-missiles peuvent tirer</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Commandez %1</translation>
    </message>
    <message>
        <source>Order %1, to move only</source>
        <translation>Commandez %1, sans tir</translation>
    </message>
    <message>
        <source>Order %1, with an extra move</source>
        <translation>Commandez %1, avec un mouvement de plus</translation>
    </message>
    <message>
        <source>Order %1, at +1 attack die</source>
        <translation>Commandez %1, à +1 dé d’attaque</translation>
    </message>
    <message>
        <source>Fewest cards in a hand</source>
        <translation>Minimum de cartes en main</translation>
    </message>
    <message>
        <source>Ships for each card in hand</source>
        <translation>Navires par carte en main</translation>
    </message>
    <message>
        <source>First card: command phase. Any other: every ship acts</source>
        <translation>1re carte&#xa0;: commandement. Les autres&#xa0;: tous les navires agissent</translation>
    </message>
    <message>
        <source>the deck has no Probe</source>
        <translation>le paquet n’a pas d’Accrochage</translation>
    </message>
    <message>
        <source>Orders left, in any sector: %1</source>
        <translation>Ordres restants, tout secteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The deck of sector cards</source>
        <translation>Le paquet de cartes de secteur</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Ships on the left</source>
        <translation>Navires à gauche</translation>
    </message>
    <message>
        <source>Ships in the centre</source>
        <translation>Navires au centre</translation>
    </message>
    <message>
        <source>Ships on the right</source>
        <translation>Navires à droite</translation>
    </message>
    <message>
        <source>Ships in any sector</source>
        <translation>Navires de tout secteur</translation>
    </message>
    <message>
        <source>Gives each ship</source>
        <translation>Par navire</translation>
    </message>
    <message>
        <source>a move and a shot</source>
        <translation>un mouvement et un tir</translation>
    </message>
    <message>
        <source>a move only</source>
        <translation>un mouvement seul</translation>
    </message>
    <message>
        <source>an extra move</source>
        <translation>un mouvement de plus</translation>
    </message>
    <message>
        <source>an extra attack die</source>
        <translation>un dé d’attaque de plus</translation>
    </message>
</context>
<context>
    <name>companion</name>
    <message>
        <source>The table companion is waiting for you.</source>
        <translation>L’assistant de table vous attend.</translation>
    </message>
</context>
<context>
    <name>damage</name>
    <message>
        <source>%1 cannot be afloat with %2 hits: the most is %3.</source>
        <translation>%1 ne peut pas être à flot avec ce nombre de touches (%2)&#xa0;: le maximum est %3.</translation>
    </message>
    <message>
        <source>%1 has lost something that these rules do not have.</source>
        <translation>%1 a perdu un élément que ces règles n’ont pas.</translation>
    </message>
    <message>
        <source>%1 cannot have lost %2 of “%3”: the most is %4.</source>
        <translation>%1 ne peut pas avoir perdu %2 en «&#xa0;%3&#xa0;»&#xa0;: le maximum est %4.</translation>
    </message>
    <message>
        <source>%1: %2 lost</source>
        <translation>%1&#xa0;: %2 en moins</translation>
    </message>
</context>
<context>
    <name>debrief</name>
    <message>
        <source>this battle cannot be debriefed, because its orders and dice do not lead to its position; it was edited, or played under other rules</source>
        <translation>le débriefing de cette bataille est impossible, car ses ordres et ses dés ne mènent pas à sa position&#xa0;; elle a été modifiée, ou jouée avec d’autres règles</translation>
    </message>
</context>
<context>
    <name>drift</name>
    <message>
        <source>%1 has weapons left for another target</source>
        <translation>%1 a encore des armes pour une autre cible</translation>
    </message>
    <message>
        <source>%1 may fire</source>
        <translation>%1 peut tirer</translation>
    </message>
    <message>
        <source>%1 may fire, and has manoeuvre %2</source>
        <translation>%1 peut tirer, et a %2 en manœuvre</translation>
    </message>
    <message>
        <source>%1 has manoeuvre %2</source>
        <translation>%1 a %2 en manœuvre</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manœuvre</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>Points&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>%1, %2 to do damage</source>
        <translation>%1, %2 d’endommager</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Re-roll one miss</source>
        <translation>Relancer un échec</translation>
    </message>
    <message>
        <source>Launch fighters</source>
        <translation>Lancer des chasseurs</translation>
    </message>
    <message>
        <source>Launch missiles</source>
        <translation>Lancer des missiles</translation>
    </message>
    <message>
        <source>%1 left, up to %2 at a time</source>
        <translation>Reste %1, jusqu’à %2 à la fois</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Leave the battle</source>
        <translation>Quitter la bataille</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Ne pas tirer</translation>
    </message>
    <message>
        <source>Drift on</source>
        <translation>Dériver</translation>
    </message>
    <message>
        <source>She will be lost</source>
        <translation>Le navire sera perdu</translation>
    </message>
    <message>
        <source>Keep this velocity</source>
        <translation>Garder cette vélocité</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>fore %1, port %2, stbd %3, aft %4</source>
        <translation>av. %1, bâb. %2, trib. %3, arr. %4</translation>
    </message>
    <message>
        <source>%1 × %2 · %3 · %4</source>
        <translation>%1 × %2 · %3 · %4</translation>
    </message>
    <message>
        <source>velocity %1</source>
        <translation>vélocité %1</translation>
    </message>
    <message>
        <source>will be lost on her next drift</source>
        <translation>sera perdu à sa prochaine dérive</translation>
    </message>
    <message>
        <source>Aiming takes a spare action, before the one that fires.</source>
        <translation>Viser demande une action de plus, avant celle du tir.</translation>
    </message>
    <message>
        <source>%1 has no fire left in this activation.</source>
        <translation>%1 ne peut plus tirer dans cette activation.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, launch, aim, withdraw, or be done.</source>
        <translation>%1 agit&#xa0;: manœuvrez, tirez, lancez, visez, repliez-vous ou terminez.</translation>
    </message>
    <message>
        <source>This move may not end next to an enemy.</source>
        <translation>Ce mouvement ne peut pas finir à côté d’un ennemi.</translation>
    </message>
    <message>
        <source>A ship fires only at an enemy that is on the table.</source>
        <translation>Un navire ne tire que sur un ennemi présent sur la table.</translation>
    </message>
    <message>
        <source>Ships that share a place cannot fire at each other.</source>
        <translation>Des navires au même endroit ne peuvent pas se tirer dessus.</translation>
    </message>
    <message>
        <source>%1 has no guns left to fire.</source>
        <translation>%1 n’a plus de canon disponible.</translation>
    </message>
    <message>
        <source>Only light guns fire at missiles and fighters, and %1 has none left to fire.</source>
        <translation>Seuls les canons légers tirent sur les missiles et les chasseurs, et %1 n’en a plus de disponible.</translation>
    </message>
    <message>
        <source>Out of arc: the target is in the %1 arc, where %2 has no guns to fire at it.</source>
        <translation>Hors arc&#xa0;: la cible est dans l’arc %1, où %2 n’a pas de canon pour l’atteindre.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3 that way.</source>
        <translation>Hors de portée&#xa0;: la cible est à %1, et %2 tire jusqu’à %3 de ce côté.</translation>
    </message>
    <message>
        <source>The target&apos;s profile is too low to be hit from here.</source>
        <translation>Le profil de la cible est trop bas pour la toucher d’ici.</translation>
    </message>
    <message>
        <source>%1: %2 for %3 or under, damage %4</source>
        <translation>%1&#xa0;: %2 à %3 ou moins, dégâts %4</translation>
    </message>
    <message>
        <source>Her %1 shield takes %2 off each hit</source>
        <translation>Son bouclier %1 ôte %2 à chaque touche</translation>
    </message>
    <message>
        <source>Misses to re-roll: %1</source>
        <translation>Échecs à relancer&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 will drift into %2 next turn, and be lost.</source>
        <translation>%1 heurtera %2 au prochain tour, et ce sera sa perte.</translation>
    </message>
    <message>
        <source>%1 will hit %2 in two turns, unless she manoeuvres next turn.</source>
        <translation>%1 heurtera %2 dans deux tours, à moins de manœuvrer au prochain.</translation>
    </message>
    <message>
        <source>%1 will drift off the table next turn.</source>
        <translation>%1 dérivera hors de la table au prochain tour.</translation>
    </message>
    <message>
        <source>%1 will leave the table in two turns, unless she manoeuvres next turn.</source>
        <translation>%1 quittera la table dans deux tours, à moins de manœuvrer au prochain.</translation>
    </message>
    <message>
        <source>%1 has no missiles or fighters left.</source>
        <translation>%1 n’a plus ni missiles ni chasseurs.</translation>
    </message>
    <message>
        <source>Missiles and fighters are sent only at an enemy ship that is on the table.</source>
        <translation>Missiles et chasseurs ne se lancent que sur un navire ennemi présent sur la table.</translation>
    </message>
    <message>
        <source>Out of range: %1 is %2 away, and %3 launches within %4.</source>
        <translation>Hors de portée&#xa0;: %1 est à %2, et %3 lance jusqu’à %4.</translation>
    </message>
    <message>
        <source>Drift fleets</source>
        <translation>Flottes en dérive</translation>
    </message>
    <message>
        <source>Drift marker</source>
        <translation>Marqueur de dérive</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>any</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terriens</translation>
    </message>
    <message>
        <source>Avarian</source>
        <translation>Avariens</translation>
    </message>
    <message>
        <source>Entomalian</source>
        <translation>Entomaliens</translation>
    </message>
    <message>
        <source>Carnivoran</source>
        <translation>Carnivoriens</translation>
    </message>
    <message>
        <source>Aquarian</source>
        <translation>Aquariens</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Fore shield</source>
        <translation>Bouclier avant</translation>
    </message>
    <message>
        <source>Starboard shield</source>
        <translation>Bouclier tribord</translation>
    </message>
    <message>
        <source>Aft shield</source>
        <translation>Bouclier arrière</translation>
    </message>
    <message>
        <source>Port shield</source>
        <translation>Bouclier bâbord</translation>
    </message>
    <message>
        <source>Main guns</source>
        <translation>Canons princ.</translation>
    </message>
    <message>
        <source>Main guns&apos; arcs</source>
        <translation>Arcs (princ.)</translation>
    </message>
    <message>
        <source>Main guns&apos; range</source>
        <translation>Portée (princ.)</translation>
    </message>
    <message>
        <source>Main guns&apos; damage</source>
        <translation>Dégâts (princ.)</translation>
    </message>
    <message>
        <source>Second guns</source>
        <translation>Canons sec.</translation>
    </message>
    <message>
        <source>Second guns&apos; arcs</source>
        <translation>Arcs (sec.)</translation>
    </message>
    <message>
        <source>Second guns&apos; range</source>
        <translation>Portée (sec.)</translation>
    </message>
    <message>
        <source>Second guns&apos; damage</source>
        <translation>Dégâts (sec.)</translation>
    </message>
    <message>
        <source>Light guns</source>
        <translation>Canons légers</translation>
    </message>
    <message>
        <source>Light guns&apos; arcs</source>
        <translation>Arcs (légers)</translation>
    </message>
    <message>
        <source>Light guns&apos; range</source>
        <translation>Portée (légers)</translation>
    </message>
    <message>
        <source>Light guns&apos; damage</source>
        <translation>Dégâts (légers)</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Fighter flights</source>
        <translation>Escadrilles</translation>
    </message>
    <message>
        <source>Launched at a time</source>
        <translation>Par lancement</translation>
    </message>
    <message>
        <source>Planets have gravity</source>
        <translation>Gravité des planètes</translation>
    </message>
    <message>
        <source>That manoeuvre leaves the table.</source>
        <translation>Cette manœuvre sort de la table.</translation>
    </message>
    <message>
        <source>That manoeuvre runs into something impassable.</source>
        <translation>Cette manœuvre heurte un obstacle infranchissable.</translation>
    </message>
    <message>
        <source>To keep its velocity, a ship is simply done.</source>
        <translation>Pour garder sa vélocité, il suffit de terminer l’activation.</translation>
    </message>
    <message>
        <source>On hexes a ship goes whole hexes.</source>
        <translation>Sur hexagones, un navire avance par hexagones entiers.</translation>
    </message>
    <message>
        <source>That costs %1 manoeuvre, at one for each %2 ahead and each 60° turned, and %3 has %4.</source>
        <translation>Cela coûte %1 en manœuvre, à raison d’un point par avance de %2 et par virage de 60°, et %3 en a %4.</translation>
    </message>
    <message>
        <source>Every ship drifts as each turn begins, before anything else. Its velocity is the step from its drift marker to it: move the marker onto the ship, and the ship on by the same step, keeping its heading. That pays any move it owes.</source>
        <translation>Chaque navire dérive au début du tour, avant tout. Sa vitesse est le pas de son marqueur de dérive à lui&#xa0;: posez le marqueur sur le navire, et avancez celui-ci du même pas, cap inchangé. Cela acquitte tout mouvement dû.</translation>
    </message>
    <message>
        <source>A drift that crosses terrain that cannot be entered destroys the ship, and one that leaves the table withdraws it. Dangerous terrain is rolled for as on any move.</source>
        <translation>Une dérive à travers un terrain infranchissable détruit le navire, et une dérive hors de la table le retire. Le terrain dangereux se teste comme pour tout mouvement.</translation>
    </message>
    <message>
        <source>Manoeuvre is the ship&apos;s move, once an activation. Each Manoeuvre point buys %1 ahead or a turn of 60°, in any order, in at most three straight legs or turns on the spot. The marker stays put, so going ahead changes the velocity and turning does not.</source>
        <translation>La manœuvre est le mouvement du navire, une fois par activation. Chaque point de Manœuvre paie %1 en avant ou un virage de 60°, dans n’importe quel ordre, en trois segments droits ou virages sur place au plus. Le marqueur ne bouge pas&#xa0;: avancer change la vitesse, virer non.</translation>
    </message>
    <message>
        <source>Ships may share a place, but cannot fire at each other while they do.</source>
        <translation>Des navires peuvent partager une place, mais ne peuvent alors pas se tirer dessus.</translation>
    </message>
    <message>
        <source>Total a manoeuvre&apos;s runs and its turns, and round each up to whole points.</source>
        <translation>Totalisez les distances et les virages d’une manœuvre, et arrondissez chacun au point supérieur.</translation>
    </message>
    <message>
        <source>Gravity: each hex next to a planet that a ship drifts through or into shifts its next drift one hex toward the planet; move its marker one hex the opposite way. Of two directions toward the planet, take the one more against the drift.</source>
        <translation>Gravité&#xa0;: chaque hexagone voisin d’une planète qu’une dérive traverse ou atteint décale la suivante d’un hexagone vers la planète&#xa0;; déplacez le marqueur d’un hexagone à l’opposé. Entre deux directions vers la planète, prenez la plus contraire à la dérive.</translation>
    </message>
    <message>
        <source>Gravity: a drift that passes within %1 of a planet&apos;s surface shifts the next one %1 toward its centre, as seen from where the drift ends; move the marker that far the opposite way.</source>
        <translation>Gravité&#xa0;: une dérive qui passe à %1 au plus de la surface d’une planète décale la suivante de %1 vers son centre, vu de la fin de la dérive&#xa0;; déplacez le marqueur d’autant à l’opposé.</translation>
    </message>
    <message>
        <source>Guns written “3 × damage 4”, or “3 × 4”, are three guns, each of which does 4 damage with a hit. Their range and arcs follow.</source>
        <translation>«&#xa0;3 × dégâts 4&#xa0;», ou «&#xa0;3 × 4&#xa0;», ce sont trois canons qui font chacun 4 dégâts par touche. Suivent leur portée et leurs arcs.</translation>
    </message>
    <message>
        <source>One action pays for all of a ship&apos;s weapons. Name a target in sight, and every gun that reaches and bears on it and has not yet fired does so. The ship may then name others, and launch.</source>
        <translation>Une action paie toutes les armes d’un navire. Désignez une cible en vue&#xa0;: tout canon à portée, dans l’arc et n’ayant pas tiré fait feu. Le navire peut ensuite en désigner d’autres, et lancer.</translation>
    </message>
    <message>
        <source>Hits land light guns first, then second, then main. Take the shield that faces the firer off each hit&apos;s damage, and cross the rest off the hull. A hit that the shield stops completely lowers that shield by 1 until the turn ends.</source>
        <translation>Les touches portent dans l’ordre&#xa0;: canons légers, secondaires, principaux. Retirez des dégâts de chacune le bouclier qui fait face au tireur, et cochez le reste sur la coque. Une touche entièrement arrêtée baisse ce bouclier de 1 jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>A spare action aims, and re-rolls one miss. So does each extra attack die, from a leader or a card.</source>
        <translation>Une action en trop sert à viser, et relance un tir manqué. De même pour chaque dé d’attaque en plus, d’un chef ou d’une carte.</translation>
    </message>
    <message>
        <source>When a third of the hull is gone, and again at two thirds, lose a system on a D10: 1-2 a main gun, 3 a second gun, 4 a light gun, 5-6 a sensor, 7-8 one off every shield, 9-10 a Manoeuvre point, but never the last. If there is none to lose, take the next in this list, going round.</source>
        <translation>Au tiers de la coque perdu, puis aux deux tiers, perdez un système sur un D10&#xa0;: 1-2 un canon principal, 3 un secondaire, 4 un léger, 5-6 un capteur, 7-8 un point à chaque bouclier, 9-10 un point de Manœuvre, jamais le dernier. S’il n’y en a pas, prenez le suivant de la liste, en boucle.</translation>
    </message>
    <message>
        <source>For push-back, a 1 on a D10 stands for the 6. Move the drift marker with the ship.</source>
        <translation>Pour le recul, un 1 sur un D10 tient lieu de 6. Déplacez le marqueur de dérive avec le navire.</translation>
    </message>
    <message>
        <source>Launch once an activation, at one enemy ship, with no need of arc or sight. As many missiles as the card launches at a time go if it is within %1, and as many flights of fighters if within %2. They start on the launching ship.</source>
        <translation>Lancez une fois par activation, sur un navire ennemi, sans arc ni ligne de vue. Autant de missiles que la fiche en lance à la fois partent s’il est à %1 au plus, et autant d’escadrilles s’il est à %2 au plus. Ils partent du navire lanceur.</translation>
    </message>
    <message>
        <source>They fly once a turn and at no other time: after all manoeuvres, and before any fire.</source>
        <translation>Ils volent une seule fois par tour&#xa0;: après toutes les manœuvres, et avant tout tir.</translation>
    </message>
    <message>
        <source>They fly once a turn and at no other time: at its very end, after those that have arrived attack.</source>
        <translation>Ils volent une seule fois par tour&#xa0;: tout à la fin, après l’attaque de ceux qui sont arrivés.</translation>
    </message>
    <message>
        <source>A missile flies %1 toward its target, and lasts %2 such moves. Fighters fly %3, and last %4. Both go round terrain that cannot be entered, and stay with a target once they reach it.</source>
        <translation>Un missile vole de %1 vers sa cible, et dure %2 mouvements. Les chasseurs volent de %3, et en durent %4. Tous contournent le terrain infranchissable, et restent sur une cible une fois atteinte.</translation>
    </message>
    <message>
        <source>Fighters whose target is gone turn on the nearest enemy. Missiles are lost.</source>
        <translation>Les chasseurs dont la cible a disparu visent l’ennemi le plus proche. Les missiles sont perdus.</translation>
    </message>
    <message>
        <source>Only light guns may fire at them, at a Profile of %1, and one hit destroys one. Roll the guns one at a time, and keep those not needed for another target.</source>
        <translation>Seuls les canons légers peuvent les viser, contre un Profil de %1, et une touche suffit. Lancez les canons un par un, et gardez les autres pour une autre cible.</translation>
    </message>
    <message>
        <source>Cover lowers her profile by %1</source>
        <translation>Le couvert réduit son profil de %1</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>ce tour-ci</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>au prochain tour</translation>
    </message>
    <message>
        <source>in %1 turns</source>
        <translation>dans %1 tours</translation>
    </message>
    <message>
        <source>the class has no such guns</source>
        <translation>la classe n’a pas de tels canons</translation>
    </message>
    <message>
        <source>there is no planet here</source>
        <translation>il n’y a pas de planète ici</translation>
    </message>
    <message>
        <source>no ship here carries fighters</source>
        <translation>aucun navire ici n’emporte de chasseurs</translation>
    </message>
    <message>
        <source>no ship here carries missiles or fighters</source>
        <translation>aucun navire ici n’emporte de missiles ni de chasseurs</translation>
    </message>
    <message>
        <source>the class has nothing to launch</source>
        <translation>la classe n’a rien à lancer</translation>
    </message>
    <message>
        <source>Added to the Profile for guns</source>
        <translation>Ajout au Profil pour les canons</translation>
    </message>
    <message>
        <source>Taken off it beyond half range</source>
        <translation>Retrait au-delà de la mi-portée</translation>
    </message>
    <message>
        <source>Taken off it in cover</source>
        <translation>Retrait à couvert</translation>
    </message>
    <message>
        <source>Profile of missiles and fighters</source>
        <translation>Profil des missiles et chasseurs</translation>
    </message>
    <message>
        <source>Damage costs systems</source>
        <translation>Les dégâts coûtent des systèmes</translation>
    </message>
    <message>
        <source>Added to the Profile for missiles</source>
        <translation>Ajout au Profil pour les missiles</translation>
    </message>
    <message>
        <source>A missile&apos;s damage</source>
        <translation>Dégâts d’un missile</translation>
    </message>
    <message>
        <source>Fighters are launched within</source>
        <translation>Portée de lancement des chasseurs</translation>
    </message>
    <message>
        <source>Fighters&apos; speed</source>
        <translation>Vitesse des chasseurs</translation>
    </message>
    <message>
        <source>Moves that fighters last</source>
        <translation>Mouvements des chasseurs</translation>
    </message>
    <message>
        <source>Fighters&apos; attack dice</source>
        <translation>Dés d’attaque des chasseurs</translation>
    </message>
    <message>
        <source>Added to the Profile for fighters</source>
        <translation>Ajout au Profil pour les chasseurs</translation>
    </message>
    <message>
        <source>Fighters&apos; damage</source>
        <translation>Dégâts des chasseurs</translation>
    </message>
    <message>
        <source>Roll a D10 for each gun, main guns first. A roll at or under the target&apos;s Profile hits. The Profile is %1 lower beyond half the gun&apos;s range, and %2 lower in cover.</source>
        <translation>Lancez un D10 par canon, les principaux d’abord. Un jet inférieur ou égal au Profil de la cible touche. Le Profil baisse de %1 au-delà de la mi-portée, et de %2 à couvert.</translation>
    </message>
    <message>
        <source>For every gun, add %1 to the target&apos;s Profile.</source>
        <translation>Pour tous les canons, ajoutez %1 au Profil de la cible.</translation>
    </message>
    <message>
        <source>Those on their targets attack when all fire is over; then remove any that have had their last move. A missile rolls %1 D10 at the Profile plus %2, does %3 damage a hit less the weakest shield, and is used up.</source>
        <translation>Ceux qui sont sur leur cible attaquent après tous les tirs&#xa0;; retirez ensuite ceux qui ont fait leur dernier mouvement. Un missile lance %1 D10 contre le Profil plus %2, fait par touche des dégâts de %3 moins le plus faible bouclier, et disparaît.</translation>
    </message>
    <message>
        <source>Fighters roll %1 D10 at the Profile each turn, for %2 damage a hit, ignoring shields.</source>
        <translation>Les chasseurs lancent %1 D10 contre le Profil à chaque tour, pour des dégâts de %2 par touche, en ignorant les boucliers.</translation>
    </message>
    <message>
        <source>Fighters roll %1 D10 at the Profile plus %3 each turn, for %2 damage a hit, ignoring shields.</source>
        <translation>Les chasseurs lancent %1 D10 contre le Profil plus %3 à chaque tour, pour des dégâts de %2 par touche, en ignorant les boucliers.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>Retirer l’image</translation>
    </message>
</context>
<context>
    <name>experience</name>
    <message>
        <source>Experience: re-roll up to %1</source>
        <translation>Expérience&#xa0;: relancez jusqu’à %1</translation>
    </message>
    <message>
        <source>%1: re-rolls %2 in each attack</source>
        <translation>%1&#xa0;: relance %2 à chaque attaque</translation>
    </message>
    <message>
        <source>%1: tests on %2+</source>
        <translation>%1&#xa0;: tests à %2+</translation>
    </message>
    <message>
        <source>green</source>
        <translation>novice</translation>
    </message>
    <message>
        <source>seasoned</source>
        <translation>confirmé</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Voir --help.</translation>
    </message>
    <message>
        <source>%1 is missing; see --help</source>
        <translation>il manque %1&#xa0;; voir --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; see --help</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop&#xa0;; voir --help</translation>
    </message>
    <message>
        <source>a seed is a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>une graine est un entier positif ou nul, pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write KEY=VALUE, such as cover=halve, not &quot;%1&quot;</source>
        <translation>écrivez KEY=VALUE, par exemple cover=halve, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write SIDE=FLEET, such as red=aquarian, not &quot;%1&quot;</source>
        <translation>écrivez SIDE=FLEET, par exemple red=aquarian, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this is a scenario, and %1 needs a save; make one with play --save</source>
        <translation>ceci est un scénario, et %1 demande une sauvegarde&#xa0;; créez-en une avec play --save</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; is not on the table</source>
        <translation>le navire «&#xa0;%1&#xa0;» n’est pas sur la table</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the same side; name an enemy</source>
        <translation>«&#xa0;%1&#xa0;» est du même camp&#xa0;; désignez un ennemi</translation>
    </message>
    <message>
        <source>there are more lines than the limit of %1</source>
        <translation>le nombre de lignes dépasse la limite de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is refused. %2</source>
        <translation>l’ordre «&#xa0;%1&#xa0;» est refusé. %2</translation>
    </message>
    <message>
        <source>the battle is over, so the orders from here on were not played</source>
        <translation>la bataille est finie&#xa0;: les ordres à partir d’ici n’ont pas été joués</translation>
    </message>
    <message>
        <source>the player &quot;orders&quot; and the flag --orders FILE go together; give both or neither</source>
        <translation>le joueur &quot;orders&quot; et l’option --orders FILE vont ensemble&#xa0;; donnez les deux ou aucun</translation>
    </message>
    <message>
        <source>name one player for each of the two sides, such as captain,cadet</source>
        <translation>nommez un joueur pour chacun des deux camps, par exemple captain,cadet</translation>
    </message>
    <message>
        <source>give --csv or --json, not both</source>
        <translation>donnez --csv ou --json, pas les deux</translation>
    </message>
    <message>
        <source>--replay N and --save FILE go together; give both or neither</source>
        <translation>--replay N et --save FILE vont ensemble&#xa0;; donnez les deux ou aucun</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in .csv or .json</source>
        <translation>le nom du fichier doit finir par .csv ou .json</translation>
    </message>
    <message>
        <source>at most %1 variants can be compared, not %2</source>
        <translation>on peut comparer %1 variantes au plus, pas %2</translation>
    </message>
    <message>
        <source>give only the one --variant whose game is to be saved</source>
        <translation>ne donnez que la --variant dont la partie est à enregistrer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the width of a hex across its flats, from 5 mm to 1 ft</source>
        <translation>«&#xa0;%1&#xa0;» est la largeur d’un hexagone entre côtés opposés, de 5&#xa0;mm à 1 ft</translation>
    </message>
    <message>
        <source>a position is two numbers, across and down, such as &quot;5, 7&quot;, not &quot;%1&quot;</source>
        <translation>une position s’écrit en deux nombres, horizontal puis vertical, par exemple &quot;5, 7&quot;, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2); any earlier file is unchanged</source>
        <translation>%1&#xa0;: écriture impossible (%2)&#xa0;; le fichier précédent, s’il existe, est intact</translation>
    </message>
    <message>
        <source>Open a save or a scenario</source>
        <translation>Ouvrir une sauvegarde ou un scénario</translation>
    </message>
    <message>
        <source>given roll number %1 is %2, but that die shows 1 to %3</source>
        <translation>le jet fourni n°&#xa0;%1 vaut %2, mais ce dé va de 1 à %3</translation>
    </message>
    <message>
        <source>the scan rolls a D10, which cannot show %1</source>
        <translation>la détection se joue au D10, qui ne peut pas donner %1</translation>
    </message>
    <message>
        <source>each side of the board must be from 1 cm to the limit of 40 ft</source>
        <translation>chaque côté du plateau doit mesurer de 1&#xa0;cm à 40 ft, la limite</translation>
    </message>
    <message>
        <source>this board comes to %1 x %2 hexes, and a side has from 1 to the limit of %3</source>
        <translation>ce plateau donne %1 x %2 hexagones, or un côté en compte de 1 à %3, la limite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list from 3 to %2 corners, such as [[1, 1], [9, 1], [1, 6]]</source>
        <translation>«&#xa0;%1&#xa0;» doit énumérer de 3 à %2 sommets, par exemple [[1, 1], [9, 1], [1, 6]]</translation>
    </message>
    <message>
        <source>this entry of &quot;%1&quot; takes the scenario past the limit of %2 terrain pieces</source>
        <translation>cette entrée de «&#xa0;%1&#xa0;» fait dépasser au scénario la limite de %2 éléments de terrain</translation>
    </message>
    <message>
        <source>the deck needs at least %1 cards</source>
        <translation>le paquet doit compter au moins %1 cartes</translation>
    </message>
    <message>
        <source>this is a fleet for &quot;%1&quot;, and the battle is fought under &quot;%2&quot;</source>
        <translation>cette flotte est faite pour «&#xa0;%1&#xa0;», et la bataille se joue avec «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>class &quot;%1&quot; is only for a fleet with faction = &quot;%2&quot;</source>
        <translation>la classe «&#xa0;%1&#xa0;» est réservée à une flotte ayant faction = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the fleet of side &quot;%1&quot; costs %2 points, which is %3 over its budget of %4; drop a ship or take a cheaper one</source>
        <translation>la flotte du camp «&#xa0;%1&#xa0;» coûte %2 points, soit %3 de plus que son budget de %4&#xa0;; retirez un navire ou prenez-en un moins cher</translation>
    </message>
    <message>
        <source>there are more ships than the limit of %1</source>
        <translation>le nombre de navires dépasse la limite de %1</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no ships that may be changed in this battle</source>
        <translation>le camp «&#xa0;%1&#xa0;» n’a aucun navire modifiable dans cette bataille</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list from 1 to %2 ships</source>
        <translation>«&#xa0;%1&#xa0;» doit énumérer de 1 à %2 navires</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name such as &quot;red&quot;, or six hex digits such as &quot;#f0705a&quot;</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nom comme &quot;red&quot;, ou six chiffres hexadécimaux comme &quot;#f0705a&quot;</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice; each needs its own</source>
        <translation>l’identifiant «&#xa0;%1&#xa0;» sert deux fois&#xa0;; il en faut un différent pour chacun</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a way in for the returning ships; give the side an &quot;edge&quot;</source>
        <translation>«&#xa0;%1&#xa0;» demande une entrée pour les navires qui reviennent&#xa0;; donnez un &quot;edge&quot; au camp</translation>
    </message>
    <message>
        <source>each entry of &quot;%1&quot; needs at least one ship in &quot;ships&quot;</source>
        <translation>chaque entrée de «&#xa0;%1&#xa0;» demande au moins un navire dans &quot;ships&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for a ship that is on the table from the start, with an &quot;at&quot;</source>
        <translation>«&#xa0;%1&#xa0;» est réservé à un navire présent sur la table dès le début, avec un &quot;at&quot;</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is kept for a missile marker; choose another</source>
        <translation>l’identifiant «&#xa0;%1&#xa0;» est réservé à un marqueur de missile&#xa0;; choisissez-en un autre</translation>
    </message>
    <message>
        <source>a battle has exactly two [[%1]], not %2</source>
        <translation>une bataille a exactement deux [[%1]], pas %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a &quot;rank&quot; of &quot;squadron&quot; or &quot;division&quot;</source>
        <translation>«&#xa0;%1&#xa0;» demande un &quot;rank&quot; valant &quot;squadron&quot; ou &quot;division&quot;</translation>
    </message>
    <message>
        <source>this leader has no squadron to command; put his ship in one, or name one in &quot;commands&quot;</source>
        <translation>ce chef n’a pas d’escadre à commander&#xa0;; mettez son navire dans une escadre, ou nommez-en une dans &quot;commands&quot;</translation>
    </message>
    <message>
        <source>this leader has no division to command; put his ship in one, or name one in &quot;commands&quot;</source>
        <translation>ce chef n’a pas de division à commander&#xa0;; mettez son navire dans une division, ou nommez-en une dans &quot;commands&quot;</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is listed in &quot;%1&quot; twice; it can belong to one formation only</source>
        <translation>«&#xa0;%2&#xa0;» figure deux fois dans «&#xa0;%1&#xa0;»&#xa0;; on n’appartient qu’à une seule formation</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names &quot;%2&quot;, which belongs to the other side</source>
        <translation>«&#xa0;%1&#xa0;» nomme «&#xa0;%2&#xa0;», qui appartient à l’autre camp</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must name a marker, such as &quot;missile1&quot;</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit nommer un marqueur, comme &quot;missile1&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a position on the board</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être une position sur le plateau</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; goes in steps of 60 on hexes</source>
        <translation>la sauvegarde est endommagée&#xa0;: sur hexagones, «&#xa0;%1&#xa0;» va de 60 en 60</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be an order</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être un ordre</translation>
    </message>
    <message>
        <source>the save is cut short, and is not valid JSON</source>
        <translation>la sauvegarde est tronquée, et n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>the save is damaged, and is not valid JSON near: %1</source>
        <translation>la sauvegarde est endommagée, et n’est pas du JSON valide près de&#xa0;: %1</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; has more than %2 items</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» a plus de %2 éléments</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; is missing here</source>
        <translation>la sauvegarde est endommagée&#xa0;: il manque ici «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a list</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être une liste</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be true or false</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit valoir true ou false</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be text</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être du texte</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être un entier de %2 à %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit here; write the order like &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas ici&#xa0;; écrivez l’ordre ainsi&#xa0;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the order is incomplete; write it like &quot;%1&quot;</source>
        <translation>l’ordre est incomplet&#xa0;; écrivez-le ainsi&#xa0;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 characters</source>
        <translation>la ligne dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; must be a whole number in quotes</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» doit être un entier entre guillemets</translation>
    </message>
    <message>
        <source>this save is in format %1, and this version of Hexfleet reads up to format %2; use a newer Hexfleet</source>
        <translation>cette sauvegarde est au format %1, et cette version de Hexfleet lit jusqu’au format %2&#xa0;; prenez une version plus récente</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name ships of side &quot;%2&quot; here, each once, and &quot;%3&quot; is not one</source>
        <translation>«&#xa0;%1&#xa0;» doit nommer ici des navires du camp «&#xa0;%2&#xa0;», une fois chacun, et «&#xa0;%3&#xa0;» n’en est pas un</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not %4</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3, pas %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a length from 0 to the limit of 40 ft, such as &quot;6in&quot;, &quot;10cm&quot; or &quot;3hex&quot;, not &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» doit être une longueur de 0 à 40 ft (la limite), comme &quot;6in&quot;, &quot;10cm&quot; ou &quot;3hex&quot;, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>the save is damaged: each item of &quot;%1&quot; must be on the board, in the order of launch, and after a ship on the table</source>
        <translation>la sauvegarde est endommagée&#xa0;: chaque élément de «&#xa0;%1&#xa0;» doit être sur le plateau, dans l’ordre de lancement, et viser un navire sur la table</translation>
    </message>
    <message>
        <source>the save is damaged: each order in &quot;%1&quot; must be a legal one</source>
        <translation>la sauvegarde est endommagée&#xa0;: chaque ordre de «&#xa0;%1&#xa0;» doit être permis</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; leaves no legal order</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» ne laisse aucun ordre permis</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>le fichier dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ceci est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>the file cannot be read; check its permissions</source>
        <translation>le fichier est illisible&#xa0;; vérifiez ses permissions</translation>
    </message>
    <message>
        <source>values are nested more than the limit of %1 deep</source>
        <translation>l’imbrication des valeurs dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>this line has curly quotes; use straight ones, as in &quot;cruiser&quot;</source>
        <translation>cette ligne contient des guillemets typographiques&#xa0;; mettez des guillemets droits, comme dans &quot;cruiser&quot;</translation>
    </message>
    <message>
        <source>this line has a no-break space; type it again with ordinary spaces</source>
        <translation>cette ligne contient une espace insécable&#xa0;; retapez-la avec des espaces ordinaires</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>ce n’est pas du TOML valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 entries</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 entrées</translation>
    </message>
    <message>
        <source>this file is in format %1, and this version of Hexfleet reads up to format %2; use a newer Hexfleet</source>
        <translation>ce fichier est au format %1, et cette version de Hexfleet lit jusqu’au format %2&#xa0;; prenez une version plus récente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table of keys and values</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table de clés et de valeurs</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice; keep one</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from this file; add it</source>
        <translation>il manque «&#xa0;%1&#xa0;» dans ce fichier&#xa0;; ajoutez-le</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is missing from &quot;%1&quot; here; add it</source>
        <translation>il manque ici «&#xa0;%2&#xa0;» dans «&#xa0;%1&#xa0;»&#xa0;; ajoutez-le</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single number or a text in quotes</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre seul ou un texte entre guillemets</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one word of at most %3 letters with no #, such as &quot;red1&quot;, not &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» doit être un seul mot de %3 lettres au plus, sans #, comme &quot;red1&quot;, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a hex on or near the board, as [column, row] in whole numbers</source>
        <translation>«&#xa0;%1&#xa0;» doit être un hexagone du plateau ou de ses abords, sous la forme [colonne, rangée] en entiers</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a point on or near the table, as [x, y]</source>
        <translation>«&#xa0;%1&#xa0;» doit être un point de la table ou de ses abords, sous la forme [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; = [%2, %3] is off the board, which runs from [%4, %4] to [%5, %6]</source>
        <translation>«&#xa0;%1&#xa0;» = [%2, %3] est hors du plateau, qui va de [%4, %4] à [%5, %6]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be whole degrees or a compass point such as &quot;NE&quot;, not &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de degrés ou un point cardinal comme &quot;NE&quot;, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes in steps of 60 on hexes; the nearest to %2 is %3</source>
        <translation>sur hexagones, «&#xa0;%1&#xa0;» va de 60 en 60&#xa0;; la valeur la plus proche de %2 est %3</translation>
    </message>
    <message>
        <source>the table has no room for another ship of class &quot;%1&quot;</source>
        <translation>la table n’a plus de place pour un autre navire de classe «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no ship of class &quot;%2&quot; left to remove</source>
        <translation>le camp «&#xa0;%1&#xa0;» n’a plus de navire de classe «&#xa0;%2&#xa0;» à retirer</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; must keep at least one ship</source>
        <translation>le camp «&#xa0;%1&#xa0;» doit garder au moins un navire</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; must keep its ship of class &quot;%2&quot;, which a victory condition is about</source>
        <translation>le camp «&#xa0;%1&#xa0;» doit garder son navire de classe «&#xa0;%2&#xa0;», dont dépend une condition de victoire</translation>
    </message>
    <message>
        <source>write SIDE:CLASS or SIDE:CLASS:N, such as red:cruiser, not &quot;%1&quot;</source>
        <translation>écrivez SIDE:CLASS ou SIDE:CLASS:N, par exemple red:cruiser, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write fleet=SIDE:FLEET, not &quot;%1&quot;</source>
        <translation>écrivez fleet=SIDE:FLEET, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write KEY=VALUE,… such as activation=turnover,idle=coast, not &quot;%1&quot;</source>
        <translation>écrivez KEY=VALUE,… par exemple activation=turnover,idle=coast, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>clé «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (clés connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>option «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (options connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown flag &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>option «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (options connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown order &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>ordre «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (ordres connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown scenario &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>scénario «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (scénarios connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown rules &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>règles «&#xa0;%1&#xa0;» inconnues&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (règles connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown activation system &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>système d’activation «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (systèmes connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown class &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>classe «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (classes connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown ship &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>navire «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (navires connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown side &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>camp «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (camps connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown player &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>joueur «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (joueurs connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; there are none to choose from here</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu&#xa0;; il n’y a ici aucun choix possible</translation>
    </message>
    <message>
        <source>unknown word &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>mot «&#xa0;%1&#xa0;» inconnu&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (mots connus&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot; for &quot;%2&quot;; did you mean &quot;%3&quot;? (known: %4)</source>
        <translation>valeur «&#xa0;%1&#xa0;» inconnue pour «&#xa0;%2&#xa0;»&#xa0;; vouliez-vous dire &quot;%3&quot;&#xa0;? (valeurs connues&#xa0;: %4)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; finds no room on the other board; make the table larger</source>
        <translation>le navire «&#xa0;%1&#xa0;» ne trouve pas de place sur l’autre plateau&#xa0;; agrandissez la table</translation>
    </message>
    <message>
        <source>this table comes to %1 x %2 hexes, and a side has 1 to %3; set &quot;hex&quot; under [board] to a size that suits</source>
        <translation>cette table donne %1 x %2 hexagones, or un côté en compte de 1 à %3&#xa0;; réglez &quot;hex&quot;, sous [board], à une taille qui convienne</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; moves more than the limit of %2 hexes; lower its speed or use larger hexes</source>
        <translation>le navire «&#xa0;%1&#xa0;» dépasse la limite de %2 hexagones par mouvement&#xa0;; réduisez sa vitesse ou agrandissez les hexagones</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has nowhere to start; give it &quot;at&quot;, or give its side a &quot;zone&quot; or an &quot;edge&quot;</source>
        <translation>le navire «&#xa0;%1&#xa0;» n’a pas de point de départ&#xa0;; donnez-lui &quot;at&quot;, ou donnez à son camp une &quot;zone&quot; ou un &quot;edge&quot;</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; starts inside impassable terrain; move one of them (only a base may stand on a moon)</source>
        <translation>le navire «&#xa0;%1&#xa0;» débute en terrain infranchissable&#xa0;; déplacez l’un ou l’autre (seule une base peut être sur une lune)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; starts on top of &quot;%2&quot;; each ship needs room of its own</source>
        <translation>le navire «&#xa0;%1&#xa0;» débute sur «&#xa0;%2&#xa0;»&#xa0;; chaque navire doit avoir sa place</translation>
    </message>
    <message>
        <source>the zone of side &quot;%1&quot; has room for %2 of its %3 ships; make it larger</source>
        <translation>la zone du camp «&#xa0;%1&#xa0;» ne peut accueillir que %2 de ses %3 navires&#xa0;; agrandissez-la</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; does not fit the rest of the position</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» ne s’accorde pas avec le reste de la position</translation>
    </message>
    <message>
        <source>there is no squadron for him to command; add one to the fleet first</source>
        <translation>il n’a aucune escadre à commander&#xa0;; ajoutez-en d’abord une à la flotte</translation>
    </message>
    <message>
        <source>there is no division for him to command; add one to the fleet first</source>
        <translation>il n’a aucune division à commander&#xa0;; ajoutez-en d’abord une à la flotte</translation>
    </message>
    <message>
        <source>Saves and scenarios</source>
        <translation>Sauvegardes et scénarios</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>writing this would replace %1, which the command reads; choose another name</source>
        <translation>cela remplacerait %1, que la commande lit&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>this is the same file as %1, which is written too; give each its own name</source>
        <translation>c’est le même fichier que %1, qui est écrit lui aussi&#xa0;; donnez à chacun son propre nom</translation>
    </message>
    <message>
        <source>that board has no room for all that is on this one</source>
        <translation>ce plateau n’a pas la place pour tout ce qui se trouve sur l’actuel</translation>
    </message>
    <message>
        <source>That battle is open in another window.</source>
        <translation>Cette bataille est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation>ne peut pas être supprimé (%1)</translation>
    </message>
    <message>
        <source>this is a save, not a scenario</source>
        <translation>c’est une sauvegarde, pas un scénario</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>There is already a file called “%1”. Replace it?</source>
        <translation>Il existe déjà un fichier nommé «&#xa0;%1&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>this battle was kept by a newer Hexfleet, in format %1</source>
        <translation>cette bataille vient d’un Hexfleet plus récent, au format %1</translation>
    </message>
    <message>
        <source>the save is damaged: its records do not fit together</source>
        <translation>la sauvegarde est endommagée&#xa0;: ses entrées ne concordent pas</translation>
    </message>
    <message>
        <source>a class&apos;s id has at most %1 letters</source>
        <translation>l’identifiant d’une classe a au plus %1 lettres</translation>
    </message>
    <message>
        <source>this is a scenario, not a fleet</source>
        <translation>c’est un scénario, pas une flotte</translation>
    </message>
    <message>
        <source>this is a fleet, not a scenario; choose a battle, and give the fleet to one of its sides</source>
        <translation>c’est une flotte, pas un scénario&#xa0;; choisissez une bataille et donnez la flotte à l’un de ses camps</translation>
    </message>
    <message>
        <source>this is rich text (RTF); save it again as plain text</source>
        <translation>c’est du texte enrichi (RTF)&#xa0;; réenregistrez-le en texte brut</translation>
    </message>
    <message>
        <source>this is an office document or a ZIP archive; save it as plain text, or unpack it</source>
        <translation>c’est un document bureautique ou une archive ZIP&#xa0;; enregistrez-le en texte brut, ou décompressez-le</translation>
    </message>
    <message>
        <source>this is a compressed file (gzip); unpack it first</source>
        <translation>c’est un fichier compressé (gzip)&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>this is a PDF document, which Hexfleet cannot open</source>
        <translation>c’est un document PDF, que Hexfleet ne peut pas ouvrir</translation>
    </message>
    <message>
        <source>this is a picture, which Hexfleet cannot open</source>
        <translation>c’est une image, que Hexfleet ne peut pas ouvrir</translation>
    </message>
    <message>
        <source>this is a web page, an SVG picture or other XML, which Hexfleet cannot open</source>
        <translation>c’est une page web, une image SVG ou un autre XML, que Hexfleet ne peut pas ouvrir</translation>
    </message>
    <message>
        <source>this is a saved game, not a scenario or a fleet</source>
        <translation>c’est une partie sauvegardée, pas un scénario ni une flotte</translation>
    </message>
    <message>
        <source>this is JSON, but not a Hexfleet save, scenario or fleet</source>
        <translation>c’est du JSON, mais ni une sauvegarde, ni un scénario, ni une flotte de Hexfleet</translation>
    </message>
    <message>
        <source>this is not text, or too short for its encoding to be told; save it as plain text in UTF-8</source>
        <translation>ce n’est pas du texte, ou il est trop court pour en reconnaître l’encodage&#xa0;; enregistrez-le en texte brut UTF-8</translation>
    </message>
    <message>
        <source>a hex&apos;s number goes in quotes: write %1</source>
        <translation>le numéro d’un hexagone se met entre guillemets&#xa0;: écrivez %1</translation>
    </message>
    <message>
        <source>a number cannot start with 0: write %1, not %2</source>
        <translation>un nombre ne peut pas commencer par 0&#xa0;: écrivez %1, et non %2</translation>
    </message>
    <message>
        <source>the closing quote is missing: write %1, or put text of several lines between &quot;&quot;&quot; and &quot;&quot;&quot;</source>
        <translation>il manque le guillemet fermant&#xa0;: écrivez %1, ou placez un texte de plusieurs lignes entre &quot;&quot;&quot; et &quot;&quot;&quot;</translation>
    </message>
    <message>
        <source>a quote or \ inside text needs a \ before it: write %1</source>
        <translation>dans un texte, un guillemet ou un \ doit être précédé d’un \&#xa0;: écrivez %1</translation>
    </message>
    <message>
        <source>true and false go in small letters: write %1</source>
        <translation>true et false s’écrivent en minuscules&#xa0;: écrivez %1</translation>
    </message>
    <message>
        <source>words and lengths go in quotes: write %1</source>
        <translation>les mots et les longueurs se mettent entre guillemets&#xa0;: écrivez %1</translation>
    </message>
    <message>
        <source>a key is followed by =, not a colon: write %1</source>
        <translation>une clé est suivie de =, et non de deux-points&#xa0;: écrivez %1</translation>
    </message>
    <message>
        <source>a line of a scenario or a fleet is a key and a value, such as turns = 10, or a remark that starts with #</source>
        <translation>une ligne de scénario ou de flotte est une clé et sa valeur, comme turns = 10, ou une remarque qui commence par #</translation>
    </message>
    <message>
        <source>the lines of ``` came with the pasted text; delete them</source>
        <translation>les lignes de ``` sont venues avec le texte collé ; supprimez-les</translation>
    </message>
    <message>
        <source>this key or heading is given twice; keep one</source>
        <translation>cette clé ou cet en-tête figure deux fois&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here, or on the line before</source>
        <translation>il manque une virgule ou un crochet fermant, ici ou à la ligne précédente</translation>
    </message>
    <message>
        <source>a planet is too far off this kind of board; move it nearer</source>
        <translation>une planète est trop loin de ce type de plateau&#xa0;; rapprochez-la</translation>
    </message>
    <message>
        <source>give only one --variant here</source>
        <translation>ne donnez ici qu’une seule --variant</translation>
    </message>
    <message>
        <source>a saved game keeps its board, activation system, options and fleets; leave out --board, --activation, --set, --house-rules and --fleet</source>
        <translation>une partie sauvegardée garde son plateau, son système d’activation, ses options et ses flottes&#xa0;; omettez --board, --activation, --set, --house-rules et --fleet</translation>
    </message>
    <message>
        <source>a campaign keeps the seed, board, rules and fleets that it began with; give those to campaign new</source>
        <translation>une campagne garde la graine, le plateau, les règles et les flottes de ses débuts&#xa0;; donnez-les à campaign new</translation>
    </message>
    <message>
        <source>a campaign is being waged in this file; choose another name, or add --force</source>
        <translation>une campagne est en cours dans ce fichier&#xa0;; choisissez un autre nom, ou ajoutez --force</translation>
    </message>
    <message>
        <source>give the set a name of 1 to %1 letters with --save</source>
        <translation>donnez au jeu de règles maison un nom de 1 à %1 lettres avec --save</translation>
    </message>
    <message>
        <source>nothing differs from the rules as written; change something with --set</source>
        <translation>rien ne diffère des règles de base&#xa0;; changez quelque chose avec --set</translation>
    </message>
    <message>
        <source>there is a set called &quot;%1&quot; already; add --replace to replace it</source>
        <translation>il existe déjà un jeu nommé «&#xa0;%1&#xa0;»&#xa0;; ajoutez --replace pour le remplacer</translation>
    </message>
    <message>
        <source>give one --sweep, and at most one --variant for it to start from</source>
        <translation>donnez un seul --sweep, et au plus une --variant comme point de départ</translation>
    </message>
    <message>
        <source>there is no room for a battle at &quot;%1&quot;; make the board larger, or take terrain away</source>
        <translation>la place manque pour une bataille à «&#xa0;%1&#xa0;»&#xa0;; agrandissez le plateau, ou retirez du terrain</translation>
    </message>
    <message>
        <source>a campaign has exactly two [[%1]], not %2</source>
        <translation>une campagne a exactement deux [[%1]], pas %2</translation>
    </message>
    <message>
        <source>class &quot;%1&quot; does not move, and here one must</source>
        <translation>la classe «&#xa0;%1&#xa0;» ne bouge pas, et il en faut ici une qui bouge</translation>
    </message>
    <message>
        <source>this has no [[places]], so it is a scenario or a fleet, not a campaign</source>
        <translation>ce fichier n’a pas de [[places]]&#xa0;: c’est un scénario ou une flotte, pas une campagne</translation>
    </message>
    <message>
        <source>this is a campaign that has been begun; go on with it instead</source>
        <translation>cette campagne est déjà commencée&#xa0;; reprenez-la plutôt</translation>
    </message>
    <message>
        <source>this place has more than the limit of %1 terrain pieces</source>
        <translation>cette position dépasse la limite de %1 éléments de terrain</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y] on the map, each from 0 to 100</source>
        <translation>«&#xa0;%1&#xa0;» doit être un point [x, y] de la carte, chaque nombre allant de 0 à 100</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot lead from a place to itself</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas relier une position à elle-même</translation>
    </message>
    <message>
        <source>side &quot;%1&quot; has no home; give one of its places home = true and holder = &quot;%1&quot;</source>
        <translation>le camp «&#xa0;%1&#xa0;» n’a pas de port d’attache&#xa0;; donnez à l’une de ses positions home = true et holder = &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no route leads from &quot;%1&quot; to &quot;%2&quot;; add one to &quot;routes&quot;</source>
        <translation>aucune route ne mène de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»&#xa0;; ajoutez-en une à &quot;routes&quot;</translation>
    </message>
    <message>
        <source>a campaign needs at least three [[%1]]</source>
        <translation>une campagne demande au moins trois [[%1]]</translation>
    </message>
    <message>
        <source>each entry of &quot;%1&quot; needs one of &quot;round&quot;, &quot;taken&quot;, &quot;wavering&quot; and &quot;victor&quot;</source>
        <translation>chaque entrée de «&#xa0;%1&#xa0;» demande l’une des clés &quot;round&quot;, &quot;taken&quot;, &quot;wavering&quot; et &quot;victor&quot;</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; names &quot;%2&quot;, which is not in it</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» nomme «&#xa0;%2&#xa0;», qui n’y figure pas</translation>
    </message>
    <message>
        <source>the save is damaged: &quot;%1&quot; does not fit the rest of the war</source>
        <translation>la sauvegarde est endommagée&#xa0;: «&#xa0;%1&#xa0;» ne s’accorde pas avec le reste de la guerre</translation>
    </message>
    <message>
        <source>this campaign has not been begun; use hexfleet campaign new first</source>
        <translation>cette campagne n’est pas commencée&#xa0;; lancez d’abord hexfleet campaign new</translation>
    </message>
    <message>
        <source>this is not a saved campaign; hexfleet campaign new makes one</source>
        <translation>ce n’est pas une campagne sauvegardée&#xa0;; hexfleet campaign new en crée une</translation>
    </message>
    <message>
        <source>this is a scenario or a fleet, not a set of house rules</source>
        <translation>c’est un scénario ou une flotte, pas un jeu de règles maison</translation>
    </message>
    <message>
        <source>these house rules are for &quot;%1&quot;, and the battle is fought under &quot;%2&quot;</source>
        <translation>ces règles maison sont faites pour «&#xa0;%1&#xa0;», et la bataille se joue avec «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; asks for a roll of %2, which a D%3 cannot show; lower it, or raise &quot;%4&quot;</source>
        <translation>«&#xa0;%1&#xa0;» demande un jet de %2, qu’un D%3 ne peut pas donner&#xa0;; baissez cette valeur, ou augmentez «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; must be one word of at most %2 letters with no #</source>
        <translation>l’identifiant «&#xa0;%1&#xa0;» doit être un seul mot de %2 lettres au plus, sans #</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a standard card; give this one another id, or change that one&apos;s copies under [deck]</source>
        <translation>«&#xa0;%1&#xa0;» est une carte standard&#xa0;; donnez un autre identifiant à celle-ci, ou changez les exemplaires de l’autre sous [deck]</translation>
    </message>
    <message>
        <source>the card &quot;%1&quot; orders no ship; give it a number for &quot;left&quot;, &quot;centre&quot;, &quot;right&quot; or &quot;anywhere&quot;</source>
        <translation>la carte «&#xa0;%1&#xa0;» ne commande aucun navire&#xa0;; donnez-lui un nombre pour &quot;left&quot;, &quot;centre&quot;, &quot;right&quot; ou &quot;anywhere&quot;</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is larger than the limit of %2 MB</source>
        <translation>l’image «&#xa0;%1&#xa0;» dépasse la limite de %2&#xa0;Mo</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is a damaged PNG (%2)</source>
        <translation>l’image «&#xa0;%1&#xa0;» est un PNG endommagé (%2)</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is %2 x %3 pixels, and the limit is %4 on a side</source>
        <translation>l’image «&#xa0;%1&#xa0;» fait %2 x %3 pixels, et la limite est de %4 par côté</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is missing: there is no file %2</source>
        <translation>il manque l’image «&#xa0;%1&#xa0;»&#xa0;: le fichier %2 n’existe pas</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; cannot be read; check its permissions</source>
        <translation>l’image «&#xa0;%1&#xa0;» est illisible&#xa0;; vérifiez ses permissions</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the picture &quot;%2&quot; is not base64</source>
        <translation>dans l’image «&#xa0;%2&#xa0;», «&#xa0;%1&#xa0;» n’est pas du base64</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes the pictures past the limit of %2, or of %3 MB in all</source>
        <translation>«&#xa0;%1&#xa0;» fait dépasser la limite de %2 images, ou de %3&#xa0;Mo en tout</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has &quot;%2&quot; twice; keep one</source>
        <translation>«&#xa0;%1&#xa0;» contient deux fois «&#xa0;%2&#xa0;»&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is missing from the save</source>
        <translation>il manque l’image «&#xa0;%1&#xa0;» dans la sauvegarde</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is a damaged SVG (%2, in its line %3)</source>
        <translation>l’image «&#xa0;%1&#xa0;» est un SVG endommagé (%2, à sa ligne %3)</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; has the XML entity &quot;%2&quot; in its line %3; save it as plain SVG</source>
        <translation>l’image «&#xa0;%1&#xa0;» contient l’entité XML «&#xa0;%2&#xa0;» à sa ligne %3&#xa0;; enregistrez-la en SVG simple</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is past the limit of %2 elements, nested %3 deep; simplify it, or save it as PNG</source>
        <translation>l’image «&#xa0;%1&#xa0;» dépasse la limite de %2 éléments, ou de %3 niveaux d’imbrication&#xa0;; simplifiez-la, ou enregistrez-la en PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; has a &lt;%2&gt; in its line %3; save it as plain SVG, or as PNG</source>
        <translation>l’image «&#xa0;%1&#xa0;» contient un &lt;%2&gt; à sa ligne %3&#xa0;; enregistrez-la en SVG simple, ou en PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; holds another, in its line %3, that is not a PNG (%2); save the whole as PNG</source>
        <translation>l’image «&#xa0;%1&#xa0;» en contient une autre, à sa ligne %3, qui n’est pas un PNG (%2)&#xa0;; enregistrez le tout en PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; holds more pixels than the limit of %2 x %2</source>
        <translation>l’image «&#xa0;%1&#xa0;» dépasse la limite de %2 x %2 pixels</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an SVG or PNG picture</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une image SVG ou PNG</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; refers to another file, &quot;%2&quot;, in its line %3; a picture must stand alone</source>
        <translation>l’image «&#xa0;%1&#xa0;» renvoie à un autre fichier, «&#xa0;%2&#xa0;», à sa ligne %3&#xa0;; une image doit se suffire à elle-même</translation>
    </message>
    <message>
        <source>this is a saved campaign, not a battle; see hexfleet campaign --help</source>
        <translation>c’est une campagne sauvegardée, pas une bataille&#xa0;; voir hexfleet campaign --help</translation>
    </message>
    <message>
        <source>ships have no systems to lose under these rules; leave &quot;%1&quot; out</source>
        <translation>avec ces règles, les navires n’ont pas de systèmes à perdre&#xa0;; omettez «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write a key such as class.cruiser.attack, class.red:cruiser.attack, ships.red:cruiser, wave.1.turn or goal.1.count, not &quot;%1&quot;</source>
        <translation>écrivez une clé comme class.cruiser.attack, class.red:cruiser.attack, ships.red:cruiser, wave.1.turn ou goal.1.count, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this battle has no &quot;%1&quot; to change</source>
        <translation>cette bataille n’a pas de «&#xa0;%1&#xa0;» à changer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a built-in picture; for your own, write picture = &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» est réservé aux images intégrées&#xa0;; pour la vôtre, écrivez picture = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>this is a campaign, not a battle; begin it with hexfleet campaign new</source>
        <translation>c’est une campagne, pas une bataille&#xa0;; commencez-la avec hexfleet campaign new</translation>
    </message>
    <message>
        <source>this is a set of house rules, not a scenario; choose a battle, and use the set for it</source>
        <translation>c’est un jeu de règles maison, pas un scénario&#xa0;; choisissez une bataille, et appliquez-le-lui</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range; list its values, parted by semicolons</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de plage&#xa0;; énumérez ses valeurs, séparées par des points-virgules</translation>
    </message>
    <message>
        <source>the step must be more than 0</source>
        <translation>le pas doit être supérieur à 0</translation>
    </message>
    <message>
        <source>that is %1 values, and a sweep has at most %2; take longer steps</source>
        <translation>cela fait %1 valeurs, et un balayage en a %2 au plus&#xa0;; allongez le pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be at least %2, not &quot;%3&quot;</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir au moins %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; (known: %2)</source>
        <translation>clé «&#xa0;%1&#xa0;» inconnue (clés connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot; (known: %2)</source>
        <translation>option «&#xa0;%1&#xa0;» inconnue (options connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown flag &quot;%1&quot; (known: %2)</source>
        <translation>option «&#xa0;%1&#xa0;» inconnue (options connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown order &quot;%1&quot; (known: %2)</source>
        <translation>ordre «&#xa0;%1&#xa0;» inconnu (ordres connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown scenario &quot;%1&quot; (known: %2)</source>
        <translation>scénario «&#xa0;%1&#xa0;» inconnu (scénarios connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown campaign &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>campagne «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (campagnes connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown campaign &quot;%1&quot; (known: %2)</source>
        <translation>campagne «&#xa0;%1&#xa0;» inconnue (campagnes connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown place &quot;%1&quot;; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>position «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire &quot;%2&quot;&#xa0;? (positions connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>unknown place &quot;%1&quot; (known: %2)</source>
        <translation>position «&#xa0;%1&#xa0;» inconnue (positions connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown rules &quot;%1&quot; (known: %2)</source>
        <translation>règles «&#xa0;%1&#xa0;» inconnues (règles connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown activation system &quot;%1&quot; (known: %2)</source>
        <translation>système d’activation «&#xa0;%1&#xa0;» inconnu (systèmes connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown class &quot;%1&quot; (known: %2)</source>
        <translation>classe «&#xa0;%1&#xa0;» inconnue (classes connues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown ship &quot;%1&quot; (known: %2)</source>
        <translation>navire «&#xa0;%1&#xa0;» inconnu (navires connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown side &quot;%1&quot; (known: %2)</source>
        <translation>camp «&#xa0;%1&#xa0;» inconnu (camps connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown player &quot;%1&quot; (known: %2)</source>
        <translation>joueur «&#xa0;%1&#xa0;» inconnu (joueurs connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown word &quot;%1&quot; (known: %2)</source>
        <translation>mot «&#xa0;%1&#xa0;» inconnu (mots connus&#xa0;: %2)</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot; for &quot;%2&quot; (known: %3)</source>
        <translation>valeur «&#xa0;%1&#xa0;» inconnue pour «&#xa0;%2&#xa0;» (valeurs connues&#xa0;: %3)</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; would not be afloat with so many &quot;hits&quot;; the most is %2</source>
        <translation>le navire «&#xa0;%1&#xa0;» ne serait plus à flot avec autant de &quot;hits&quot;&#xa0;; le maximum est %2</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has &quot;lost&quot; more than she can lose; the most is %2</source>
        <translation>le navire «&#xa0;%1&#xa0;» a dans &quot;lost&quot; plus qu’il ne peut perdre&#xa0;; le maximum est %2</translation>
    </message>
    <message>
        <source>ship &quot;%1&quot; has struck or been taken, so she must be on the table from the start, with an &quot;at&quot; and no leader aboard</source>
        <translation>le navire «&#xa0;%1&#xa0;» a amené son pavillon ou a été pris&#xa0;: il doit être sur la table dès le début, avec un &quot;at&quot; et sans chef à bord</translation>
    </message>
</context>
<context>
    <name>fleets</name>
    <message>
        <source>The fleet costs %1 points, which is %2 over its budget of %3.</source>
        <translation>La flotte coûte %1 points, soit %2 de plus que son budget de %3.</translation>
    </message>
</context>
<context>
    <name>heading</name>
    <message>
        <source>Drift and manoeuvre</source>
        <translation>Dérive et manœuvre</translation>
    </message>
    <message>
        <source>Guns and shields</source>
        <translation>Canons et boucliers</translation>
    </message>
    <message>
        <source>Missiles and fighters</source>
        <translation>Missiles et chasseurs</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Escadres</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirez</translation>
    </message>
    <message>
        <source>Wind and command</source>
        <translation>Vent et commandement</translation>
    </message>
    <message>
        <source>Sailing</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Gunnery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Boarding and prizes</source>
        <translation>Abordage et prises</translation>
    </message>
    <message>
        <source>Actions, in any order</source>
        <translation>Actions, dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
</context>
<context>
    <name>hexfleet::AreaPicker</name>
    <message>
        <source>Drag over the part to print</source>
        <translation>Encadrez la partie à imprimer</translation>
    </message>
</context>
<context>
    <name>hexfleet::BalancePanel</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>The computer looks for the smallest changes that give each side 45% to 55% of the wins: a ship more or fewer, a statistic for one side, the turn limit, reinforcements, goals or an option.

It starts from the variant that is showing, plays some thousands of games, and confirms the best changes on seeds that it has not used.</source>
        <translation>L’ordinateur cherche les plus petits changements qui donnent à chaque camp de 45 à 55&#xa0;% des victoires&#xa0;: un navire de plus ou de moins, une caractéristique d’un camp, la limite de tours, les renforts, les objectifs ou une option.

Il part de la variante affichée, joue quelques milliers de parties, et confirme les meilleurs changements sur de nouvelles graines.</translation>
    </message>
    <message>
        <source>The most games that confirm a change</source>
        <translation>Maximum de parties pour confirmer un changement</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>En l’état</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleBox</name>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifié)</translation>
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
        <translation>Plateau, activation et options</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Table libre</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plateau</translation>
    </message>
    <message>
        <source>&amp;Activation</source>
        <translation>Acti&amp;vation</translation>
    </message>
    <message>
        <source>Change the fleet of %1</source>
        <translation>Changer la flotte du camp %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>règles maison</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleHost</name>
    <message>
        <source>Your latest orders are not in My Battles yet. Make room on the disk, or use File &gt; Save As.
%1</source>
        <translation>Vos derniers ordres ne sont pas encore dans Mes batailles. Libérez de la place sur le disque, ou utilisez Fichier &gt; Enregistrer sous.
%1</translation>
    </message>
    <message>
        <source>The game that you left is in My Battles.</source>
        <translation>La partie que vous avez quittée est dans Mes batailles.</translation>
    </message>
    <message>
        <source>The battle is not saved</source>
        <translation>La bataille n’est pas enregistrée</translation>
    </message>
    <message>
        <source>Your latest orders could not be kept in My Battles. Make room on the disk and try again, or save the battle somewhere else.

%1</source>
        <translation>Vos derniers ordres n’ont pas pu être gardés dans Mes batailles. Libérez de la place sur le disque et réessayez, ou enregistrez la bataille ailleurs.

%1</translation>
    </message>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>&amp;Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>&amp;Lose Those Orders</source>
        <translation>&amp;Perdre ces ordres</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattleList</name>
    <message>
        <source>Damaged</source>
        <translation>Endommagée</translation>
    </message>
    <message>
        <source>It is damaged, and has been left on disk as it is.</source>
        <translation>Elle est endommagée, et reste telle quelle sur le disque.</translation>
    </message>
    <message>
        <source>My Battles</source>
        <translation>Mes batailles</translation>
    </message>
</context>
<context>
    <name>hexfleet::BattlePage</name>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Click the board to skip.</source>
        <translation>Cliquez sur le plateau pour passer.</translation>
    </message>
    <message>
        <source>Drag to measure. Esc puts the ruler away.</source>
        <translation>Glissez pour mesurer. Échap range le réglet.</translation>
    </message>
    <message>
        <source>The arrow keys step, and a click on the log jumps.</source>
        <translation>Les flèches font défiler&#xa0;; un clic dans le journal saute à ce moment.</translation>
    </message>
    <message>
        <source>Concede for %1? %2 wins at once.</source>
        <translation>Capituler pour %1&#xa0;? %2 gagne aussitôt.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Capituler</translation>
    </message>
    <message>
        <source>Nothing has happened since your last order.</source>
        <translation>Rien ne s’est passé depuis votre dernier ordre.</translation>
    </message>
    <message>
        <source>Break Off…</source>
        <translation>Rompre…</translation>
    </message>
    <message>
        <source>See what conceding now would save and cost</source>
        <translation>Voir ce que capituler maintenant sauverait et coûterait</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Both players may look now.</source>
        <translation>Les deux joueurs peuvent regarder.</translation>
    </message>
    <message>
        <source>Reveal the orders</source>
        <translation>Révéler les ordres</translation>
    </message>
    <message>
        <source>The cards are face down. %1 may look again.</source>
        <translation>Les cartes sont cachées. Le camp %1 peut de nouveau regarder.</translation>
    </message>
    <message>
        <source>What follows is secret. %1, please look away.</source>
        <translation>La suite est secrète. Camp %1, détournez les yeux.</translation>
    </message>
</context>
<context>
    <name>hexfleet::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignGallery</name>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>&amp;Open a Campaign File…</source>
        <translation>O&amp;uvrir une campagne…</translation>
    </message>
    <message>
        <source>Campaign &amp;Rules</source>
        <translation>&amp;Règles de campagne</translation>
    </message>
    <message>
        <source>Choose a campaign</source>
        <translation>Choisissez une campagne</translation>
    </message>
    <message>
        <source>A short war of five to eight battles, in which damage lasts, crews learn, and a retreat can save the fleet.</source>
        <translation>Une courte guerre de cinq à huit batailles, où les dégâts restent, où les équipages apprennent et où une retraite peut sauver la flotte.</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>Au&amp;tre</translation>
    </message>
    <message>
        <source>&amp;Guide me through the first rounds</source>
        <translation>&amp;Me guider aux premières manches</translation>
    </message>
    <message>
        <source>&amp;Play the Campaign</source>
        <translation>&amp;Jouer la campagne</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>Aléatoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new map, new fleets and new names from every seed.</source>
        <translation>Une carte, des flottes et des noms nouveaux à chaque graine.</translation>
    </message>
    <message numerus="yes">
        <source>up to %n round(s)</source>
        <translation>
            <numerusform>jusqu’à %n manche</numerusform>
            <numerusform>jusqu’à %n manches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignHost</name>
    <message>
        <source>Your latest decisions are not in My Battles yet. Make room on the disk, or use File &gt; Save As.
%1</source>
        <translation>Vos dernières décisions ne sont pas encore dans Mes batailles. Faites de la place sur le disque, ou utilisez Fichier &gt; Enregistrer sous.
%1</translation>
    </message>
    <message>
        <source>The campaign is not saved</source>
        <translation>La campagne n’est pas enregistrée</translation>
    </message>
    <message>
        <source>Your latest decisions could not be kept in My Battles. To keep them, cancel, and then make room on the disk or use File &gt; Save As.

%1</source>
        <translation>Vos dernières décisions n’ont pas pu être gardées dans Mes batailles. Pour les conserver, annulez, puis faites de la place sur le disque ou utilisez Fichier &gt; Enregistrer sous.

%1</translation>
    </message>
    <message>
        <source>&amp;Lose Those Decisions</source>
        <translation>&amp;Perdre ces décisions</translation>
    </message>
    <message>
        <source>Save the campaign</source>
        <translation>Enregistrer la campagne</translation>
    </message>
    <message>
        <source>Hexfleet campaign</source>
        <translation>Campagne Hexfleet</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Save the history of the war</source>
        <translation>Enregistrer l’histoire de la guerre</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>The result is not entered</source>
        <translation>Le résultat n’est pas validé</translation>
    </message>
    <message>
        <source>You have begun to type in a battle&apos;s result. It is kept only once you enter it.</source>
        <translation>Vous avez commencé à saisir le résultat d’une bataille. Il n’est conservé qu’une fois validé.</translation>
    </message>
    <message>
        <source>&amp;Lose What I Typed</source>
        <translation>&amp;Perdre ma saisie</translation>
    </message>
</context>
<context>
    <name>hexfleet::CampaignTrials</name>
    <message>
        <source>Run campaigns</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Is a whole war fair, how long is it, and does the first battle settle it? The computer wages the campaign many times, with the players and the seed on the left.</source>
        <translation>Une guerre entière est-elle équilibrée, combien dure-t-elle, et la première bataille en décide-t-elle&#xa0;? L’ordinateur mène la campagne de nombreuses fois, avec les joueurs et la graine choisis à gauche.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>The average campaign</source>
        <translation>La campagne moyenne</translation>
    </message>
    <message>
        <source>Battles by mission</source>
        <translation>Batailles par mission</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>%1 against %2 · %3 of %4 campaigns in %5 s</source>
        <translation>%1 contre %2 · campagnes&#xa0;: %3 sur %4 en %5&#xa0;s</translation>
    </message>
    <message>
        <source>%1 against %2 · cancelled after %3 of %4 campaigns in %5 s</source>
        <translation>%1 contre %2 · interrompu, campagnes&#xa0;: %3 sur %4 en %5&#xa0;s</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>Victoires %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The first battle&apos;s winner wins the war</source>
        <translation>Le premier vainqueur gagne la guerre</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Battles broken off</source>
        <translation>Combats rompus</translation>
    </message>
    <message>
        <source>%1 losses</source>
        <translation>Pertes %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoires %1</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Battles in a campaign</source>
        <translation>Batailles par campagne</translation>
    </message>
    <message>
        <source>The place&apos;s holder wins</source>
        <translation>Victoires du détenteur</translation>
    </message>
</context>
<context>
    <name>hexfleet::Coach</name>
    <message>
        <source>S&amp;kip</source>
        <translation>Pa&amp;sser</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>&amp;Règle</translation>
    </message>
    <message>
        <source>E&amp;nd lesson</source>
        <translation>Fi&amp;nir la leçon</translation>
    </message>
    <message>
        <source>The battle goes on</source>
        <translation>La bataille continue</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::CommandStrip</name>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>  ·  </source>
        <translation>  ·  </translation>
    </message>
    <message>
        <source>Peek (hold V)</source>
        <translation>Coup d’œil (tenir V)</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionBar</name>
    <message>
        <source>The table and the screen agree. Give your own orders on the screen, and make the same moves on the table.</source>
        <translation>La table et l’écran concordent. Donnez vos ordres à l’écran, et faites les mêmes mouvements sur la table.</translation>
    </message>
    <message>
        <source>I roll my &amp;own dice</source>
        <translation>Je lance &amp;mes dés</translation>
    </message>
    <message>
        <source>&amp;Correct a ship…</source>
        <translation>&amp;Corriger un navire…</translation>
    </message>
    <message>
        <source>Table companion</source>
        <translation>Assistant de table</translation>
    </message>
    <message>
        <source>Retype the d&amp;ice</source>
        <translation>Ressa&amp;isir les dés</translation>
    </message>
    <message>
        <source>The table and the screen agree.</source>
        <translation>La table et l’écran concordent.</translation>
    </message>
    <message>
        <source>These orders are sealed. Give them on the screen, and leave the models where they are until you are told to move them.</source>
        <translation>Ces ordres sont secrets. Donnez-les à l’écran, et laissez les figurines en place jusqu’à ce qu’on vous dise de les déplacer.</translation>
    </message>
    <message>
        <source>Last dice entered: %1</source>
        <translation>Derniers dés saisis&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionCorrection</name>
    <message>
        <source>&amp;Ship</source>
        <translation>Nav&amp;ire</translation>
    </message>
    <message>
        <source>is &amp;at</source>
        <translation>se trou&amp;ve en</translation>
    </message>
    <message>
        <source>headin&amp;g</source>
        <translation>a&amp;u cap</translation>
    </message>
    <message>
        <source>Put her there</source>
        <translation>Placer ici</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Where is she on the table?</source>
        <translation>Où est-il sur la table&#xa0;?</translation>
    </message>
    <message>
        <source>Give the hex&apos;s number, and a heading such as NE or 60.</source>
        <translation>Donnez le numéro de l’hexagone, et un cap comme NE ou 60.</translation>
    </message>
    <message>
        <source>That is no place. Write it like this: %1.</source>
        <translation>Ce n’est pas une position. Écrivez-la ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That is no heading. Give whole degrees, or a point of the compass.</source>
        <translation>Ce n’est pas un cap. Donnez des degrés entiers, ou un point cardinal.</translation>
    </message>
    <message>
        <source>Give her distances in inches from the west and north edges, and her heading in degrees clockwise from north.</source>
        <translation>Donnez ses distances en pouces aux bords ouest et nord, et son cap en degrés dans le sens horaire depuis le nord.</translation>
    </message>
    <message>
        <source>Give her distances in centimetres from the west and north edges, and her heading in degrees clockwise from north.</source>
        <translation>Donnez ses distances en centimètres aux bords ouest et nord, et son cap en degrés dans le sens horaire depuis le nord.</translation>
    </message>
</context>
<context>
    <name>hexfleet::CompanionDice</name>
    <message>
        <source>The dice as they fell</source>
        <translation>Les dés obtenus</translation>
    </message>
    <message>
        <source>Enter the roll</source>
        <translation>Valider le jet</translation>
    </message>
    <message>
        <source>Roll for &amp;me</source>
        <translation>&amp;Lancer pour moi</translation>
    </message>
    <message>
        <source>Roll %1. %2.</source>
        <translation>Lancez %1. %2.</translation>
    </message>
    <message>
        <source>Type or click each face, and press Enter.</source>
        <translation>Tapez ou cliquez chaque face, puis Entrée.</translation>
    </message>
    <message>
        <source>Give one number, from 1 to %1.</source>
        <translation>Donnez un nombre, de 1 à %1.</translation>
    </message>
    <message>
        <source>Give %1 numbers, each from 1 to %2.</source>
        <translation>Donnez %1 nombres, chacun de 1 à %2.</translation>
    </message>
    <message>
        <source>Roll %1 for the volley, and give them in this order.</source>
        <translation>Lancez %1 pour la salve, et donnez-les dans cet ordre.</translation>
    </message>
    <message>
        <source>%1 (on target: %2)</source>
        <translation>%1 (au but&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1. %2:  %3</source>
        <translation>%1. %2&#xa0;:  %3</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Lu comme %1.</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefDialog</name>
    <message>
        <source>Debrief of %1</source>
        <translation>Débriefing&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefPage</name>
    <message>
        <source>&amp;Play on from here</source>
        <translation>&amp;Reprendre d’ici</translation>
    </message>
    <message>
        <source>Starts a new game at this moment, with new dice. The old one is kept.</source>
        <translation>Lance une nouvelle partie à ce moment, avec de nouveaux dés. L’ancienne est conservée.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Turn %1, just before the roll.</source>
        <translation>Tour %1, juste avant le jet.</translation>
    </message>
    <message>
        <source>Turn %1, just before the order. It is dashed, and the admiral&apos;s plan is solid.</source>
        <translation>Tour %1, juste avant l’ordre. Il est en tirets, et le plan de l’amiral en trait plein.</translation>
    </message>
    <message>
        <source>A battle with secrets can be played on from here once it is over.</source>
        <translation>Une bataille à secrets ne peut être reprise d’ici qu’une fois finie.</translation>
    </message>
</context>
<context>
    <name>hexfleet::DebriefProgress</name>
    <message>
        <source>The admiral is going over the battle…</source>
        <translation>L’amiral repasse la bataille…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Débriefing</translation>
    </message>
</context>
<context>
    <name>hexfleet::DesignTools</name>
    <message>
        <source>Tools &gt; Scenario Editor takes you back to your work.</source>
        <translation>Outils &gt; Éditeur de scénarios vous ramène à votre travail.</translation>
    </message>
    <message>
        <source>The scenario that you were editing was not saved. It is safe, under Tools &gt; Scenario Editor.</source>
        <translation>Le scénario que vous modifiiez n’a pas été enregistré. Il vous attend dans Outils &gt; Éditeur de scénarios.</translation>
    </message>
    <message>
        <source>Rules Lab</source>
        <translation>Labo des règles</translation>
    </message>
    <message>
        <source>Tools &gt; Rules Lab takes you back to your variants.</source>
        <translation>Outils &gt; Labo des règles vous ramène à vos variantes.</translation>
    </message>
    <message>
        <source>The scenario in the editor is not the one that this was tested on. Test it again from the editor, or undo the changes there.</source>
        <translation>Le scénario de l’éditeur n’est pas celui qui a été testé. Relancez le test depuis l’éditeur, ou annulez-y les modifications.</translation>
    </message>
    <message>
        <source>Apply a variant</source>
        <translation>Appliquer une variante</translation>
    </message>
</context>
<context>
    <name>hexfleet::DialsForm</name>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Whose statistics to change</source>
        <translation>À qui appartiennent les caractéristiques à changer</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Choose what to change…</source>
        <translation>Choisir quoi changer…</translation>
    </message>
</context>
<context>
    <name>hexfleet::DiceTray</name>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Dice are rolled here</source>
        <translation>Les dés roulent ici</translation>
    </message>
</context>
<context>
    <name>hexfleet::EditorPage</name>
    <message>
        <source>Test in the Lab</source>
        <translation>Tester au Labo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Modification refusée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>This is the work that was not saved when Hexfleet last stopped.</source>
        <translation>Voici le travail non enregistré au dernier arrêt de Hexfleet.</translation>
    </message>
    <message>
        <source>Unsaved scenario</source>
        <translation>Scénario non enregistré</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>Hexfleet scenario</source>
        <translation>Scénario Hexfleet</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Mend this first: %1</source>
        <translation>Corrigez d’abord ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Le fichier a changé</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since the editor read it. Replacing it loses those changes.</source>
        <translation>Autre chose a modifié «&#xa0;%1&#xa0;» depuis que l’éditeur l’a lu. Le remplacer fait perdre ces modifications.</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>The scenario could not be saved. It is still in the editor, which says why.</source>
        <translation>Le scénario n’a pas pu être enregistré. Il est toujours dans l’éditeur, qui en donne la raison.</translation>
    </message>
    <message>
        <source>The file could not keep its layout, so it was written afresh, with its comments at the end.</source>
        <translation>Le fichier n’a pas pu garder sa présentation&#xa0;; il a été réécrit, avec ses commentaires à la fin.</translation>
    </message>
    <message>
        <source>Saved in My Scenarios as %1.</source>
        <translation>Enregistré dans Mes scénarios sous le nom %1.</translation>
    </message>
    <message>
        <source>The variant is applied. Undo takes it back.</source>
        <translation>La variante est appliquée. Annuler la retire.</translation>
    </message>
</context>
<context>
    <name>hexfleet::FiguresTable</name>
    <message>
        <source>The average game</source>
        <translation>La partie moyenne</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Issue</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetBox</name>
    <message>
        <source>The fleet of %1</source>
        <translation>Flotte du camp %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Selon le scénario</translation>
    </message>
    <message>
        <source>Build or open…</source>
        <translation>Composer ou ouvrir…</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetBuilder</name>
    <message>
        <source>Build a fleet</source>
        <translation>Composer une flotte</translation>
    </message>
    <message>
        <source>&amp;Use this fleet</source>
        <translation>&amp;Utiliser cette flotte</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Faction</source>
        <translation>&amp;Faction</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Charger</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Points spent</source>
        <translation>Points dépensés</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>This battle has no class called %1, so those ships were left out.</source>
        <translation>Cette bataille n’a pas de classe %1&#xa0;: ces navires ont été écartés.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No saved fleets</source>
        <translation>Aucune flotte enregistrée</translation>
    </message>
    <message>
        <source>A saved fleet…</source>
        <translation>Flotte enregistrée…</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%1 sur %2 points</translation>
    </message>
    <message>
        <source>Open a fleet</source>
        <translation>Ouvrir une flotte</translation>
    </message>
    <message>
        <source>That fleet is for other rules.</source>
        <translation>Cette flotte est faite pour d’autres règles.</translation>
    </message>
    <message>
        <source>A fleet needs a name and a ship before it can be saved.</source>
        <translation>Il faut un nom et un navire pour enregistrer une flotte.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistrée sous %1.</translation>
    </message>
    <message>
        <source>A fleet needs at least one ship.</source>
        <translation>Une flotte compte au moins un navire.</translation>
    </message>
    <message>
        <source>%1 Remove a ship to use it.</source>
        <translation>%1 Retirez un navire pour l’utiliser.</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>Reno&amp;mmer</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flottes</translation>
    </message>
    <message>
        <source>A different fleet is already saved as “%1”. Replace it?</source>
        <translation>Une autre flotte est déjà enregistrée sous le nom «&#xa0;%1&#xa0;». La remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Not saved. Give this fleet another name to keep both.</source>
        <translation>Non enregistrée. Donnez un autre nom à cette flotte pour garder les deux.</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetCounts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetList</name>
    <message>
        <source>Fleets</source>
        <translation>Flottes</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Other ships</source>
        <translation>Autres navires</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>ships left</comment>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetRoster</name>
    <message>
        <source>The fleet</source>
        <translation>La flotte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>hexfleet::FleetStrip</name>
    <message>
        <source>%1 (%2), a reinforcement</source>
        <translation>%1 (%2), en renfort</translation>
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
        <translation>Choisissez une bataille</translation>
    </message>
    <message>
        <source>A guided battle of a few minutes</source>
        <translation>Une bataille guidée de quelques minutes</translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>E&amp;dit</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>&amp;Test in the Lab</source>
        <translation>&amp;Tester au Labo</translation>
    </message>
    <message>
        <source>%1, turn %2 of %3</source>
        <translation>%1, tour %2 sur %3</translation>
    </message>
    <message>
        <source>Learn by playing:</source>
        <translation>Apprendre en jouant&#xa0;:</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>All battles</source>
        <translation>Toutes les batailles</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>My Scenarios</source>
        <translation>Mes scénarios</translation>
    </message>
    <message>
        <source>What you save in the scenario editor appears here. So does a file that you open and then keep.</source>
        <translation>Ce que vous enregistrez dans l’éditeur de scénarios apparaît ici, de même qu’un fichier que vous ouvrez puis gardez.</translation>
    </message>
    <message>
        <source>&amp;Keep in My Scenarios</source>
        <translation>&amp;Garder dans Mes scénarios</translation>
    </message>
    <message>
        <source>Re&amp;move from My Scenarios…</source>
        <translation>Retirer de Mes &amp;scénarios…</translation>
    </message>
    <message>
        <source>Delete %1 for good? The battles that you played in it are kept.</source>
        <translation>Supprimer %1 définitivement&#xa0;? Les batailles que vous y avez jouées sont conservées.</translation>
    </message>
    <message>
        <source>Remove the scenario</source>
        <translation>Retirer le scénario</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The same seed lays out the same table. A printed map has it at its foot.</source>
        <translation>La même graine donne la même table. Une carte imprimée la porte en pied de page.</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>Gr&amp;aine</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1, manche %2 sur %3</translation>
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
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>Pertes %1</translation>
    </message>
    <message>
        <source>To terrain</source>
        <translation>Par le terrain</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The variant whose games are listed</source>
        <translation>La variante dont les parties sont listées</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Playing it again…</source>
        <translation>La partie est rejouée…</translation>
    </message>
    <message>
        <source>&amp;Open as a replay</source>
        <translation>O&amp;uvrir pour la revoir</translation>
    </message>
</context>
<context>
    <name>hexfleet::HeatChart</name>
    <message>
        <source>each game is laid out afresh; the map is that of the first</source>
        <translation>chaque partie a sa disposition&#xa0;; la carte est celle de la première</translation>
    </message>
    <message>
        <source>%1 in %2 games</source>
        <translation>%1 en %2 parties</translation>
    </message>
    <message>
        <source>%1
Shots fired from here: %2
Ships lost here: %3</source>
        <translation>%1
Tirs partis d’ici&#xa0;: %2
Navires perdus ici&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>hexfleet::HintCard</name>
    <message>
        <source>&amp;Do it</source>
        <translation>E&amp;xécuter</translation>
    </message>
    <message>
        <source>The admiral&apos;s hint</source>
        <translation>Le conseil de l’amiral</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Give the first of these orders</source>
        <translation>Donner le premier de ces ordres</translation>
    </message>
    <message>
        <source>The admiral would</source>
        <translation>L’amiral conseille</translation>
    </message>
    <message>
        <source>Chance to win the battle, roughly</source>
        <translation>Chances approximatives de gagner la bataille</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Ou&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::HouseRulesButton</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Delete a set</source>
        <translation>Supprimer un jeu</translation>
    </message>
    <message>
        <source>No set is saved for these rules</source>
        <translation>Aucun jeu enregistré pour ces règles</translation>
    </message>
    <message>
        <source>Save these as a set…</source>
        <translation>Enregistrer ces règles…</translation>
    </message>
    <message>
        <source>Use a set from a file…</source>
        <translation>Charger depuis un fichier…</translation>
    </message>
    <message>
        <source>Put the options back</source>
        <translation>Rétablir les options</translation>
    </message>
    <message>
        <source>Use a set of house rules</source>
        <translation>Utiliser un jeu de règles maison</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Battles that use it keep their rules.</source>
        <translation>Supprimer le jeu de règles maison «&#xa0;%1&#xa0;»&#xa0;? Les batailles qui l’utilisent gardent leurs règles.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>hexfleet::HouseRulesSaver</name>
    <message>
        <source>Save house rules</source>
        <translation>Enregistrer les règles maison</translation>
    </message>
    <message>
        <source>The rules in the set</source>
        <translation>Les règles de ce jeu</translation>
    </message>
    <message>
        <source>Nothing differs from the rules as written yet.</source>
        <translation>Rien ne diffère encore des règles de base.</translation>
    </message>
    <message>
        <source>To a file…</source>
        <translation>Dans un fichier…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>There is a set called “%1” already. Replace it?</source>
        <translation>Il existe déjà un jeu nommé «&#xa0;%1&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
</context>
<context>
    <name>hexfleet::HoverCard</name>
    <message>
        <source>About what is under the pointer</source>
        <translation>À propos de l’élément pointé</translation>
    </message>
</context>
<context>
    <name>hexfleet::InstructionList</name>
    <message>
        <source>To do on the table</source>
        <translation>À faire sur la table</translation>
    </message>
    <message>
        <source>&amp;Done; show the rest</source>
        <translation>Fai&amp;t&#xa0;; voir la suite</translation>
    </message>
    <message>
        <source>&amp;Done on the table</source>
        <translation>Fai&amp;t sur la table</translation>
    </message>
</context>
<context>
    <name>hexfleet::LabForm</name>
    <message>
        <source>Change sides every other game</source>
        <translation>Inverser les camps une partie sur deux</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Copies the variant that is showing, for you to change.</source>
        <translation>Copie la variante affichée, pour que vous la modifiiez.</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>Supprimer cette variante</translation>
    </message>
    <message>
        <source>The first side&apos;s player</source>
        <translation>Joueur du premier camp</translation>
    </message>
    <message>
        <source>The second side&apos;s player</source>
        <translation>Joueur du second camp</translation>
    </message>
    <message>
        <source>Games of each variant</source>
        <translation>Parties par variante</translation>
    </message>
    <message>
        <source>The first game&apos;s seed</source>
        <translation>Graine de la première partie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Ba&amp;ttle</source>
        <translation>Ba&amp;taille</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Ajouter une variante</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, variante %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::LabPage</name>
    <message>
        <source>&amp;Close</source>
        <translation>Fer&amp;mer</translation>
    </message>
    <message>
        <source>Rules Lab</source>
        <translation>Labo des règles</translation>
    </message>
    <message>
        <source>Is this battle fair?</source>
        <translation>Cette bataille est-elle équilibrée&#xa0;?</translation>
    </message>
    <message>
        <source>Choose it and press Run. The computer fights it hundreds of times, and the wins are charted as they come in.</source>
        <translation>Choisissez-la et cliquez sur Lancer. L’ordinateur la livre des centaines de fois, et les victoires s’affichent au fur et à mesure.</translation>
    </message>
    <message>
        <source>Does a house rule matter?</source>
        <translation>Une règle maison change-t-elle le jeu&#xa0;?</translation>
    </message>
    <message>
        <source>What really happens?</source>
        <translation>Que se passe-t-il vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>See where ships fight and die, how often they sit idle, and which rules never come up. Any game opens as a replay.</source>
        <translation>Voyez où les navires combattent et périssent, combien restent inactifs, et quelles règles ne servent jamais. Toute partie peut être revue.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>CSV, a row for each &amp;variant…</source>
        <translation>CSV, une ligne par &amp;variante…</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
    </message>
    <message>
        <source>CSV, a row for each &amp;game…</source>
        <translation>CSV, une ligne par &amp;partie…</translation>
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
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>%1, game by game</source>
        <translation>%1, partie par partie</translation>
    </message>
    <message>
        <source>What to find out</source>
        <translation>Que chercher</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>Balance &amp;it for me</source>
        <translation>É&amp;quilibrer pour moi</translation>
    </message>
    <message>
        <source>Add a variant and change its activation system, options, statistics or ships. Up to four are played from the same seeds, side by side.</source>
        <translation>Ajoutez une variante et changez son système d’activation, ses options, ses caractéristiques ou ses navires. Jusqu’à quatre sont jouées côte à côte, avec les mêmes graines.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, modifié</translation>
    </message>
    <message>
        <source>Save the variant</source>
        <translation>Enregistrer la variante</translation>
    </message>
    <message>
        <source>Hexfleet scenario</source>
        <translation>Scénario Hexfleet</translation>
    </message>
    <message>
        <source>There are four variants already. Remove one first.</source>
        <translation>Il y a déjà quatre variantes. Supprimez-en d’abord une.</translation>
    </message>
</context>
<context>
    <name>hexfleet::LengthChart</name>
    <message>
        <source>Game length</source>
        <translation>Durée des parties</translation>
    </message>
    <message>
        <source>Games that ended on turn %1</source>
        <translation>Parties finies au tour %1</translation>
    </message>
    <message>
        <source>Games that ended on turns %1 to %2</source>
        <translation>Parties finies aux tours %1 à %2</translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation>Victoires %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Nuls&#xa0;: %1</translation>
    </message>
    <message>
        <source>turns, by winner</source>
        <translation>tours, par vainqueur</translation>
    </message>
</context>
<context>
    <name>hexfleet::LogList</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Read the &amp;Rule</source>
        <translation>Lire la &amp;règle</translation>
    </message>
    <message>
        <source>Space shows or hides every move and roll.</source>
        <translation>Espace affiche ou masque chaque mouvement et chaque jet.</translation>
    </message>
</context>
<context>
    <name>hexfleet::MainMenus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New Battle</source>
        <translation>&amp;Nouvelle bataille</translation>
    </message>
    <message>
        <source>My &amp;Battles</source>
        <translation>Mes &amp;batailles</translation>
    </message>
    <message>
        <source>Ser&amp;vice Record</source>
        <translation>États de ser&amp;vice</translation>
    </message>
    <message>
        <source>Bac&amp;k to the Battle</source>
        <translation>Re&amp;tour à la bataille</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Print or Export the Map and Kit…</source>
        <translation>&amp;Imprimer ou exporter la carte et le kit…</translation>
    </message>
    <message>
        <source>Save the Admiral&apos;s &amp;Log…</source>
        <translation>Enregistrer le rapport de l’&amp;amiral…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Fer&amp;mer</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Pl&amp;ayers</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Table C&amp;ompanion</source>
        <translation>Assistant de &amp;table</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Too&amp;ls</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Scenario &amp;Editor</source>
        <translation>Éditeur de &amp;scénarios</translation>
    </message>
    <message>
        <source>Edit &amp;This Battle</source>
        <translation>&amp;Modifier cette bataille</translation>
    </message>
    <message>
        <source>Rules &amp;Lab</source>
        <translation>&amp;Labo des règles</translation>
    </message>
    <message>
        <source>Test This &amp;Battle in the Lab</source>
        <translation>&amp;Tester cette bataille au Labo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Apprendre à jouer</translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation>Livret de &amp;règles</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Commandes</translation>
    </message>
    <message>
        <source>&amp;About Hexfleet</source>
        <translation>À &amp;propos de Hexfleet</translation>
    </message>
    <message>
        <source>New Campai&amp;gn</source>
        <translation>Nouvelle &amp;campagne</translation>
    </message>
    <message>
        <source>Back to the Ca&amp;mpaign</source>
        <translation>Retour à la campa&amp;gne</translation>
    </message>
    <message>
        <source>De&amp;brief…</source>
        <translation>Débrie&amp;fing…</translation>
    </message>
    <message>
        <source>A Campaign</source>
        <translation>Une campagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::MainWindow</name>
    <message>
        <source>Replay of %1</source>
        <translation>%1, revue</translation>
    </message>
    <message>
        <source>The battle that you printed is in My Battles.</source>
        <translation>La bataille que vous avez imprimée est dans Mes batailles.</translation>
    </message>
</context>
<context>
    <name>hexfleet::MessageBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>hexfleet::MomentPicture</name>
    <message>
        <source>The table at that moment</source>
        <translation>La table à ce moment</translation>
    </message>
</context>
<context>
    <name>hexfleet::MyBattlesPage</name>
    <message>
        <source>Every battle that you give an order in is kept here.</source>
        <translation>Chaque bataille où vous donnez un ordre est gardée ici.</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Rename the battle</source>
        <translation>Renommer la bataille</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» définitivement&#xa0;?</translation>
    </message>
    <message>
        <source>Its result stays in the service record.</source>
        <translation>Son résultat reste dans les états de service.</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Supprimer la bataille</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>See the &amp;Result</source>
        <translation>Voir le &amp;résultat</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>De&amp;brief</source>
        <translation>Débriefin&amp;g</translation>
    </message>
</context>
<context>
    <name>hexfleet::Notice</name>
    <message>
        <source>&amp;Why?</source>
        <translation>&amp;Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Lire la règle</translation>
    </message>
</context>
<context>
    <name>hexfleet::ObjectivesPanel</name>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
    <message>
        <source>Point here for the rest</source>
        <translation>Pointez ici pour la suite</translation>
    </message>
</context>
<context>
    <name>hexfleet::OptionsForm</name>
    <message>
        <source>Does nothing: %1.</source>
        <translation>Sans effet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Usually: %1</source>
        <translation>D’ordinaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 · %2 changed</source>
        <translation>%1 · %2 modif.</translation>
    </message>
</context>
<context>
    <name>hexfleet::PrintDialog</name>
    <message>
        <source>Print the map and the kit</source>
        <translation>Imprimer la carte et le kit</translation>
    </message>
    <message>
        <source>Part to preview</source>
        <translation>Élément en aperçu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Export PDF, SVG or PNG…</source>
        <translation>&amp;Exporter en PDF, SVG ou PNG…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Export PNG…</source>
        <translation>&amp;Exporter en PNG…</translation>
    </message>
    <message>
        <source>Drag over the part of the table to print.</source>
        <translation>Encadrez la partie de la table à imprimer.</translation>
    </message>
    <message>
        <source>This makes %1. Print at 100%, never “fit to page”.</source>
        <translation>Résultat&#xa0;: %1. Imprimez à 100&#xa0;%, jamais en «&#xa0;ajuster à la page&#xa0;».</translation>
    </message>
    <message>
        <source>the printer refused the job</source>
        <translation>l’imprimante a refusé la tâche</translation>
    </message>
    <message>
        <source>Sent to the printer: %1.</source>
        <translation>Envoyé à l’imprimante&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sent to the printer: %1 of the %2 pages.</source>
        <translation>Envoyé à l’imprimante&#xa0;: %1 des %2 pages.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>Fichier %1 écrit. %2</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>Fichier %1 écrit&#xa0;: %2.</translation>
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
        <translation>Table virtuelle</translation>
    </message>
    <message>
        <source> px a hex</source>
        <translation> px par hex</translation>
    </message>
    <message>
        <source>Pixels a hex</source>
        <translation>Pixels par hex</translation>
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
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Tabloid</source>
        <translation>Tabloïd</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Affiche</translation>
    </message>
    <message>
        <source>True scale</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Fit one page</source>
        <translation>Sur une page</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Ink-saving</source>
        <translation>Économie d’encre</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source>Resolution of a PNG</source>
        <translation>Résolution d’un PNG</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>What the printer cannot reach at each edge of the paper</source>
        <translation>Ce que l’imprimante n’atteint pas sur chaque bord du papier</translation>
    </message>
    <message>
        <source>How much of the map neighbouring sheets share</source>
        <translation>La part de la carte commune à deux feuilles voisines</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>P&amp;our</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>St&amp;yle</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Marge</translation>
    </message>
    <message>
        <source>&amp;Overlap</source>
        <translation>Ra&amp;ccord</translation>
    </message>
    <message>
        <source>This battle</source>
        <translation>Cette bataille</translation>
    </message>
    <message>
        <source>A blank grid</source>
        <translation>Une grille vierge</translation>
    </message>
    <message>
        <source>Size of the blank grid</source>
        <translation>Taille de la grille vierge</translation>
    </message>
    <message>
        <source>Lengths, such as 4 x 6 ft, or a count of hexes, such as 20 x 30</source>
        <translation>Des longueurs, comme 120 x 180&#xa0;cm, ou un nombre d’hexagones, comme 20 x 30</translation>
    </message>
    <message>
        <source>The board&apos;s own</source>
        <translation>Celle du plateau</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Inch squares</source>
        <translation>Carrés d’un pouce</translation>
    </message>
    <message>
        <source>Centimetre squares</source>
        <translation>Carrés d’un centimètre</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Points centraux</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Across the flats, such as 30 mm or 1.5 in</source>
        <translation>Entre côtés opposés, par exemple 30&#xa0;mm ou 1.5 in</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toute la table</translation>
    </message>
    <message>
        <source>Two corners, such as 3,5:12,14</source>
        <translation>Deux coins, par exemple 3,5:12,14</translation>
    </message>
    <message>
        <source>Se&amp;lect…</source>
        <translation>C&amp;hoisir…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>Con&amp;tenu</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>He&amp;x size</source>
        <translation>Taille d’he&amp;x</translation>
    </message>
    <message>
        <source>A&amp;rea</source>
        <translation>Éten&amp;due</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>N&amp;uméros</translation>
    </message>
    <message>
        <source>&amp;Ships</source>
        <translation>Na&amp;vires</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>&amp;Zones</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>Pio&amp;ns</translation>
    </message>
    <message>
        <source>Sh&amp;ip cards</source>
        <translation>&amp;Fiches</translation>
    </message>
    <message>
        <source>Activation &amp;deck</source>
        <translation>Pa&amp;quet d’activation</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Gabarits</translation>
    </message>
    <message>
        <source>&amp;Briefing</source>
        <translation>&amp;Briefing</translation>
    </message>
    <message>
        <source>R&amp;ules summary</source>
        <translation>&amp;Résumé des règles</translation>
    </message>
    <message>
        <source>The whole &amp;kit</source>
        <translation>Tout le &amp;kit</translation>
    </message>
    <message>
        <source>Parts of the kit</source>
        <translation>Éléments du kit</translation>
    </message>
    <message>
        <source>This activation system uses no cards.</source>
        <translation>Ce système d’activation se joue sans cartes.</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Taille d’hex</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Only a PNG has one. PDF and SVG are sharp at any size.</source>
        <translation>Seul un PNG en a une. PDF et SVG restent nets à toute taille.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Skip blank sheets</source>
        <translation>Omettre les feuilles vides</translation>
    </message>
    <message>
        <source>Leaves out the sheets of the map that hold only grid</source>
        <translation>Omet les feuilles de la carte qui ne portent que la grille</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Table aids</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>For my o&amp;wn mat</source>
        <translation>Pour &amp;mon tapis</translation>
    </message>
    <message>
        <source>The whole kit, with terrain to cut out in place of the map</source>
        <translation>Tout le kit, avec du terrain à découper à la place de la carte</translation>
    </message>
</context>
<context>
    <name>hexfleet::PromptBar</name>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>What the admiral would do (%1)</source>
        <translation>Ce que ferait l’amiral (%1)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back your last order (%1)</source>
        <translation>Reprendre votre dernier ordre (%1)</translation>
    </message>
    <message>
        <source>I am ready (%1)</source>
        <translation>Je suis prêt (%1)</translation>
    </message>
</context>
<context>
    <name>hexfleet::Question</name>
    <message>
        <source>Go back (Esc)</source>
        <translation>Retour (Échap)</translation>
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
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>Navires perdus</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Points marqués</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Admiral&apos;s log…</source>
        <translation>Rapport de l’amiral…</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>Turn %1. %2</source>
        <translation>Tour %1. %2</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche, camps échangés</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Débriefing</translation>
    </message>
    <message>
        <source>Back to the campaign</source>
        <translation>Retour à la campagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::ResultsView</name>
    <message>
        <source>Where ships fired from</source>
        <translation>D’où les navires ont tiré</translation>
    </message>
    <message>
        <source>Where ships were lost</source>
        <translation>Où les navires ont été perdus</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translation>S&amp;ynthèse</translation>
    </message>
    <message>
        <source>&amp;Where they fight</source>
        <translation>Lieux de &amp;combat</translation>
    </message>
    <message>
        <source>Where they &amp;die</source>
        <translation>Lieux des &amp;pertes</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Ga&amp;mes</source>
        <translation>Part&amp;ies</translation>
    </message>
    <message>
        <source>“2.5 in 90%” means 2.5 times in the average game, and at least once in 90% of games. ⚠ marks a rule that takes effect in fewer than one game in %1.</source>
        <translation>«&#xa0;2,5 dans 90&#xa0;%&#xa0;» signifie 2,5 fois par partie en moyenne, et au moins une fois dans 90&#xa0;% des parties. ⚠ signale une règle qui joue dans moins d’une partie sur %1.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ReviewBar</name>
    <message>
        <source>« Previous turn</source>
        <translation>«&#xa0;Tour précédent</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Reculer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Avancer ›</translation>
    </message>
    <message>
        <source>Next turn »</source>
        <translation>Tour suivant&#xa0;»</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Moment de la bataille</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Back to the battle</source>
        <translation>Retour à la bataille</translation>
    </message>
</context>
<context>
    <name>hexfleet::RulePage</name>
    <message>
        <source>Rulebook page</source>
        <translation>Page du livret de règles</translation>
    </message>
</context>
<context>
    <name>hexfleet::RulebookWindow</name>
    <message>
        <source>No rule has all of those words.</source>
        <translation>Aucune règle ne contient tous ces mots.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Livret de règles</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Chercher dans les règles</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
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
        <translation>Fréquence d’application de chaque règle</translation>
    </message>
    <message>
        <source>Rule or option</source>
        <translation>Règle ou option</translation>
    </message>
    <message>
        <source>not in force</source>
        <translation>non appliquée</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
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
        <translation>Détection lointaine</translation>
    </message>
    <message>
        <source>The table under the scan&apos;s grid</source>
        <translation>La table sous la grille de détection</translation>
    </message>
    <message>
        <source>Print a set-up &amp;sheet…</source>
        <translation>Imprimer la fic&amp;he…</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>Déplo&amp;yer</translation>
    </message>
    <message>
        <source>The dice have been rolled, and the results are marked. Next, each side places its ships in its band.</source>
        <translation>Les dés sont lancés, et les résultats surlignés. Chaque camp va maintenant placer ses navires dans sa bande.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ScenarioGrid</name>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Défectueux</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
</context>
<context>
    <name>hexfleet::SeatPicker</name>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Posé</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Agressif</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>Qui joue le camp %1</translation>
    </message>
    <message>
        <source>The computer&apos;s temperament for %1</source>
        <translation>Le tempérament de l’ordinateur pour %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::ServiceRecordPage</name>
    <message>
        <source>Service record</source>
        <translation>États de service</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Each battle that you finish is counted here.</source>
        <translation>Chaque bataille que vous terminez est comptée ici.</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>Victoires&#xa0;: %1, défaites&#xa0;: %2, nuls&#xa0;: %3</translation>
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
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Click a page to enlarge it.</source>
        <translation>Cliquez sur une page pour l’agrandir.</translation>
    </message>
</context>
<context>
    <name>hexfleet::ShipCard</name>
    <message>
        <source>Ship card</source>
        <translation>Fiche du navire</translation>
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
        <translation>Classes de navires</translation>
    </message>
    <message>
        <source>&amp;Add to the fleet</source>
        <translation>A&amp;jouter à la flotte</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Perdu après %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::SizeChoices</name>
    <message>
        <source>Shrinks the map and its pieces to fit such a table</source>
        <translation>Réduit la carte et ses éléments à une telle table</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Fits %1 × %2 ft</source>
        <translation>Pour %1 × %2 pieds</translation>
    </message>
    <message>
        <source>one sheet</source>
        <translation>une feuille</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 feuilles</translation>
    </message>
</context>
<context>
    <name>hexfleet::SoundMenu</name>
    <message>
        <source>Sou&amp;nd</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>Volume %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Écran d’accueil</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>My Battles</source>
        <translation>Mes batailles</translation>
    </message>
    <message>
        <source>Service Record</source>
        <translation>États de service</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::StartScreenHost</name>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
</context>
<context>
    <name>hexfleet::StudyPanel</name>
    <message>
        <source>Out of date: these results are not for what is set up now. Run it again.</source>
        <translation>Ces résultats ne correspondent plus aux réglages actuels. Relancez.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>hexfleet::SweepChart</name>
    <message>
        <source>Share of the wins</source>
        <translation>Part des victoires</translation>
    </message>
    <message>
        <source>of %1, with 95% intervals; the band is 45% to 55%</source>
        <translation>du camp %1, intervalles à 95&#xa0;%&#xa0;; bande de 45 à 55&#xa0;%</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>How much does one number matter? Choose a statistic or an option, and a range. The variant that is showing is played at each value, from the same seeds, and the wins are charted.</source>
        <translation>Quel est le poids d’un seul nombre&#xa0;? Choisissez une caractéristique ou une option, et une plage. La variante affichée est jouée à chaque valeur, avec les mêmes graines, et les victoires sont tracées.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Dans</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>The results at each value</source>
        <translation>Les résultats à chaque valeur</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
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
        <translation>d’après ses changements</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Table libre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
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
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rapide</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Instantanée</translation>
    </message>
    <message>
        <source>&amp;Lengths on the Open Table</source>
        <translation>L&amp;ongueurs sur table libre</translation>
    </message>
    <message>
        <source>As the &amp;Scenario Has Them</source>
        <translation>Comme dans le &amp;scénario</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Pouces</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>&amp;Centimètres</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lang&amp;ue</translation>
    </message>
    <message>
        <source>As the S&amp;ystem Has It</source>
        <translation>Celle du &amp;système</translation>
    </message>
    <message>
        <source>German and French are model-translated</source>
        <translation>Allemand et français traduits par un modèle d’IA</translation>
    </message>
</context>
<context>
    <name>hexfleet::WinsChart</name>
    <message>
        <source>Wins by side</source>
        <translation>Victoires par camp</translation>
    </message>
    <message>
        <source>Wins by player</source>
        <translation>Victoires par joueur</translation>
    </message>
    <message>
        <source>with 95% intervals</source>
        <translation>avec intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>of decided games, with 95% intervals</source>
        <translation>des parties décidées, intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>%1 won %2: %3</source>
        <translation>Victoires %1&#xa0;: %2, soit %3</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Nuls&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 de nuls</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>équilibré</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::CampaignPage</name>
    <message>
        <source>Campaign &amp;Rules</source>
        <translation>&amp;Règles de campagne</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::EngagementPanel</name>
    <message>
        <source>Pri&amp;nt It for a Real Table…</source>
        <translation>&amp;Imprimer pour une vraie table…</translation>
    </message>
    <message>
        <source>The map and the kit, with each ship&apos;s damage and rank on her card</source>
        <translation>La carte et le kit, avec les dégâts et le grade de chaque navire sur sa fiche</translation>
    </message>
    <message>
        <source>T&amp;ype In the Table&apos;s Result…</source>
        <translation>&amp;Saisir le résultat de la table…</translation>
    </message>
    <message>
        <source>Let the &amp;Computer Fight It</source>
        <translation>&amp;Confier à l’ordinateur</translation>
    </message>
    <message>
        <source>By the same rules, with the computer&apos;s %1 in your place</source>
        <translation>Avec les mêmes règles, l’ordinateur (%1) prenant votre place</translation>
    </message>
    <message>
        <source>Fight the Battle</source>
        <translation>Livrer bataille</translation>
    </message>
    <message>
        <source>Watch the Battle</source>
        <translation>Regarder la bataille</translation>
    </message>
    <message>
        <source>Go On with the Battle</source>
        <translation>Reprendre la bataille</translation>
    </message>
    <message>
        <source>The computer is fighting the battle.</source>
        <translation>L’ordinateur livre la bataille.</translation>
    </message>
    <message>
        <source>The computer is fighting turn %1.</source>
        <translation>L’ordinateur joue le tour %1.</translation>
    </message>
    <message>
        <source>Stop, and Leave the Battle as It Was</source>
        <translation>Arrêter sans rien changer</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::NewsPanel</name>
    <message>
        <source>The opening</source>
        <translation>L’ouverture</translation>
    </message>
    <message>
        <source>Bring the enemy&apos;s morale to nothing, or have the higher morale when round %1 is over.</source>
        <translation>Réduisez à zéro le moral ennemi, ou ayez le meilleur moral à la fin de la manche %1.</translation>
    </message>
    <message>
        <source>Begin the War</source>
        <translation>Entrer en guerre</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>That ends the war.</source>
        <translation>Cela met fin à la guerre.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Re&amp;play the Battle</source>
        <translation>Re&amp;voir la bataille</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Au camp %1 de jouer</translation>
    </message>
    <message>
        <source>What follows is secret. %1, please look away.</source>
        <translation>La suite est secrète. Camp %1, détournez les yeux.</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1&#xa0;: prêt</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Tournants</translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation>Tableau d’honneur&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;New Campaign</source>
        <translation>&amp;Nouvelle campagne</translation>
    </message>
    <message>
        <source>Save the History…</source>
        <translation>Enregistrer l’histoire…</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::OperationPanel</name>
    <message>
        <source>Choose an operation</source>
        <translation>Choisissez une opération</translation>
    </message>
    <message>
        <source>Whatever the operation, the loser&apos;s morale is at stake.</source>
        <translation>Quelle que soit l’opération, le moral du perdant est en jeu.</translation>
    </message>
    <message>
        <source>Launch This Operation</source>
        <translation>Lancer l’opération</translation>
    </message>
    <message>
        <source>Points: %1 against %2</source>
        <translation>Points&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposée</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::RefitPanel</name>
    <message>
        <source>Refit</source>
        <translation>Remise en état</translation>
    </message>
    <message>
        <source>Spend supply on repairs and new ships, or keep it for later.</source>
        <translation>Dépensez le ravitaillement en réparations et en navires neufs, ou gardez-le pour plus tard.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Réparations</translation>
    </message>
    <message>
        <source>No damaged ship is waiting. A ship must stay at home for a round to be repaired.</source>
        <translation>Aucun navire endommagé n’attend. Il faut passer une manche au port pour être réparé.</translation>
    </message>
    <message>
        <source>Tick the ships to repair. Only those that stayed at home in this round can be.</source>
        <translation>Cochez les navires à réparer, parmi ceux restés au port pendant cette manche.</translation>
    </message>
    <message>
        <source>Take the &amp;Proposed Refit</source>
        <translation>Suivre la &amp;proposition</translation>
    </message>
    <message>
        <source>Finish the Refit</source>
        <translation>Finir la remise en état</translation>
    </message>
    <message>
        <source>New ships</source>
        <translation>Navires neufs</translation>
    </message>
    <message>
        <source>%1 supply</source>
        <translation>%1 ravit.</translation>
    </message>
    <message>
        <source>Must rest a round first</source>
        <translation>D’abord une manche au port</translation>
    </message>
    <message>
        <source>Repairing: %1 supply</source>
        <translation>En réparation&#xa0;: %1 ravit.</translation>
    </message>
    <message>
        <source>Repair: %1 supply</source>
        <translation>Réparer&#xa0;: %1 ravit.</translation>
    </message>
    <message>
        <source>Supply spent: %1 of %2</source>
        <translation>Ravitaillement dépensé&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::RosterSheet</name>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>In service: %1.</source>
        <translation>En service&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None of these ships has been sighted yet.</source>
        <translation>Aucun de ces navires n’a encore été aperçu.</translation>
    </message>
    <message>
        <source>Sighted so far, and shown as they were last seen: %1. There may be more.</source>
        <translation>Aperçus jusqu’ici, dans leur dernier état connu&#xa0;: %1. Il peut y en avoir d’autres.</translation>
    </message>
    <message>
        <source>The ships of %1</source>
        <translation>Les navires du camp %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TaskForcePanel</name>
    <message>
        <source>Choose a task force</source>
        <translation>Choisissez un détachement</translation>
    </message>
    <message>
        <source>%1 has chosen this operation.</source>
        <translation>Le camp %1 a choisi cette opération.</translation>
    </message>
    <message>
        <source>The enemy may send up to %1.</source>
        <translation>L’ennemi peut envoyer jusqu’à %1.</translation>
    </message>
    <message>
        <source>Take the &amp;Proposed Ships</source>
        <translation>Suivre la &amp;proposition</translation>
    </message>
    <message>
        <source>&amp;Decline Battle…</source>
        <translation>Refuser le &amp;combat…</translation>
    </message>
    <message>
        <source>Send These Ships</source>
        <translation>Envoyer ces navires</translation>
    </message>
    <message>
        <source>Points: %1 of %2 · ships: %3 of %4</source>
        <translation>Points&#xa0;: %1 sur %2 · navires&#xa0;: %3 sur %4</translation>
    </message>
    <message>
        <source>Your staff expects an even fight.</source>
        <translation>Votre état-major prévoit un combat égal.</translation>
    </message>
    <message>
        <source>Your staff expects the enemy to be the stronger.</source>
        <translation>Votre état-major juge l’ennemi plus fort.</translation>
    </message>
    <message>
        <source>Your staff expects you to be the stronger.</source>
        <translation>Votre état-major vous juge plus fort.</translation>
    </message>
    <message>
        <source>Only ships that stay at home can be repaired.</source>
        <translation>Seuls les navires restés au port peuvent être réparés.</translation>
    </message>
    <message>
        <source>Decline battle</source>
        <translation>Refuser le combat</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TheatreView</name>
    <message>
        <source>Map of the theatre</source>
        <translation>Carte du théâtre d’opérations</translation>
    </message>
    <message>
        <source>%1: the home of %2.</source>
        <translation>%1&#xa0;: port d’attache du camp %2.</translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation>%1&#xa0;: aux mains du camp %2.</translation>
    </message>
    <message>
        <source>It has been raided, and gives nothing until round %1 is over.</source>
        <translation>Cette position a subi un raid, et ne rapporte rien jusqu’à la fin de la manche %1.</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::TypedResultPanel</name>
    <message>
        <source>The loser &amp;conceded</source>
        <translation>Le perdant a &amp;capitulé</translation>
    </message>
    <message>
        <source>The result from the table</source>
        <translation>Le résultat de la table</translation>
    </message>
    <message>
        <source>Copy each ship&apos;s card into her row. Count the damage that she started with too.</source>
        <translation>Recopiez la fiche de chaque navire sur sa ligne. Comptez aussi ses dégâts de départ.</translation>
    </message>
    <message>
        <source>Who won</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>Major victory for %1</source>
        <translation>Victoire majeure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Minor victory for %1</source>
        <translation>Victoire mineure&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>After a concession, roll the pursuit on the table, and enter the ships that it caught as lost. Campaign Rules says how, and which defeats are minor.</source>
        <translation>Après une capitulation, jouez la poursuite sur la table, et notez comme perdus les navires rattrapés. Les Règles de campagne disent comment, et quelles défaites sont mineures.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>Re&amp;tour</translation>
    </message>
    <message>
        <source>Enter This Result</source>
        <translation>Valider ce résultat</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Say who won.</source>
        <translation>Dites qui a gagné.</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::WarPanel</name>
    <message>
        <source>This step of the war</source>
        <translation>Cette étape de la guerre</translation>
    </message>
</context>
<context>
    <name>hexfleet::campaign::WarTable</name>
    <message>
        <source>What to look at</source>
        <translation>Que regarder</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>The history of the war</source>
        <translation>L’histoire de la guerre</translation>
    </message>
    <message>
        <source>Fleet: %1</source>
        <translation>Flotte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Canvas</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>Du&amp;pliquer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Tourner à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>Tourner à &amp;droite</translation>
    </message>
    <message>
        <source>Larg&amp;er</source>
        <translation>Agra&amp;ndir</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>Rédu&amp;ire</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
        <source>&amp;Fit the Table</source>
        <translation>Cadrer la ta&amp;ble</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Cadrer</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Ai&amp;manter</translation>
    </message>
    <message>
        <source>Snap to the grid and to steps of 15° (G). Hold Alt for the opposite.</source>
        <translation>Aimanter à la grille et par pas de 15° (G). Maintenez Alt pour l’inverse.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>%1 things</source>
        <translation>%1 éléments</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::Palette</name>
    <message>
        <source>Things to place</source>
        <translation>Éléments à placer</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Escape comes back to this.</source>
        <translation>Échap ramène à cet outil.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Île</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Semis</translation>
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
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Place for %1</source>
        <translation>Placer pour le camp %1</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>%1 outline</source>
        <translation>%1 (contour)</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Ready, with remarks</source>
        <translation>Prêt, avec remarques</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Problèmes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexfleet::editor::ToolBar</name>
    <message>
        <source>‹ Close</source>
        <translation>‹ Fermer</translation>
    </message>
    <message>
        <source>New ▾</source>
        <translation>Nouveau ▾</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enreg. sous…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Test in the Lab</source>
        <translation>Tester au Labo</translation>
    </message>
    <message>
        <source>Let the computer play it many times (F6)</source>
        <translation>Le faire jouer de nombreuses fois par l’ordinateur (F6)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play it now; the editor keeps your work (F5)</source>
        <translation>Le jouer maintenant&#xa0;; l’éditeur garde votre travail (F5)</translation>
    </message>
    <message>
        <source>Blank: %1</source>
        <translation>Vierge&#xa0;: %1</translation>
    </message>
    <message>
        <source>From a built-in scenario</source>
        <translation>D’après un scénario intégré</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
</context>
<context>
    <name>ironclad</name>
    <message>
        <source>steer the enemy&apos;s %1, whose rudder is jammed</source>
        <translation>dirigez le navire ennemi %1, au gouvernail bloqué</translation>
    </message>
    <message>
        <source>%1 may fire</source>
        <translation>%1 peut tirer</translation>
    </message>
    <message>
        <source>the squadron of %1 may fire</source>
        <translation>%1 et son escadre peuvent tirer</translation>
    </message>
    <message>
        <source>steer %1</source>
        <translation>dirigez %1</translation>
    </message>
    <message>
        <source>steer the squadron of %1</source>
        <translation>dirigez %1 et son escadre</translation>
    </message>
    <message>
        <source>%1 may move and fire, with %2 left</source>
        <translation>%1 peut bouger et tirer (encore %2)</translation>
    </message>
    <message>
        <source>the squadron of %1 may move and fire, with %2 left</source>
        <translation>%1 et son escadre peuvent bouger et tirer (encore %2)</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>Virer tous à la fois</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>All fire at %1</source>
        <translation>Feu général sur %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Retarget her %1 turret</source>
        <translation>Recibler la tourelle %1</translation>
    </message>
    <message>
        <source>The other keeps its target</source>
        <translation>L’autre garde sa cible</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>Recibler %1</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>One more die for this ship</source>
        <translation>Un dé de plus pour ce navire</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>Détacher %1</translation>
    </message>
    <message>
        <source>To sail alone</source>
        <translation>Pour naviguer seul</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>The whole unit leaves the battle</source>
        <translation>Toute l’unité quitte la bataille</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Lie still</source>
        <translation>Rester sur place</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Ne pas tirer</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>prête</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>lancée</translation>
    </message>
    <message>
        <source>%1 turret lost</source>
        <translation>tourelle %1 perdue</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>détaché</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>vise</translation>
    </message>
    <message>
        <source>A jammed rudder cannot take a ship out of the battle.</source>
        <translation>Un gouvernail bloqué ne peut pas faire quitter la bataille à un navire.</translation>
    </message>
    <message>
        <source>%1 is not in the acting squadron, that of %2.</source>
        <translation>%1 n’est pas dans l’escadre active, menée par %2.</translation>
    </message>
    <message>
        <source>%1 has no shot left in this activation.</source>
        <translation>%1 n’a plus de tir pour cette activation.</translation>
    </message>
    <message>
        <source>No ship of this squadron has a target.</source>
        <translation>Aucun navire de cette escadre n’a de cible.</translation>
    </message>
    <message>
        <source>%1 has already aimed.</source>
        <translation>%1 a déjà visé.</translation>
    </message>
    <message>
        <source>Aiming takes a spare action, and there is none.</source>
        <translation>Viser demande une action de plus, et il n’en reste pas.</translation>
    </message>
    <message>
        <source>%1 already sails alone.</source>
        <translation>%1 navigue déjà hors escadre.</translation>
    </message>
    <message>
        <source>A ship is detached when its squadron is about to move, before it does anything else.</source>
        <translation>Un navire se détache quand son escadre va se déplacer, avant toute autre action.</translation>
    </message>
    <message>
        <source>Ironclads</source>
        <translation>Cuirassés</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Tourelles</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpille</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Hits to sink an ironclad</source>
        <translation>Touches pour couler un cuirassé</translation>
    </message>
    <message>
        <source>Magazines may explode</source>
        <translation>Les soutes peuvent exploser</translation>
    </message>
    <message>
        <source>Roll for each hit&apos;s effect</source>
        <translation>Jet d’effet pour chaque touche</translation>
    </message>
    <message>
        <source>Rudder hits (with effect rolls)</source>
        <translation>Avaries de barre (avec jets d’effet)</translation>
    </message>
    <message>
        <source>Damage control (3 or 4 hits to sink)</source>
        <translation>Réparations (coulé à 3 ou 4 touches)</translation>
    </message>
    <message>
        <source>Fire at opposite numbers</source>
        <translation>Tir sur le vis-à-vis</translation>
    </message>
    <message>
        <source>The line cannot turn together until its last ship has come round.</source>
        <translation>Pas de virage tous à la fois tant que le dernier navire de la ligne n’a pas viré.</translation>
    </message>
    <message>
        <source>The line has too many turns still to make; steam straight on first.</source>
        <translation>La ligne a encore trop de virages à faire&#xa0;; allez d’abord tout droit.</translation>
    </message>
    <message>
        <source>Roll a D6 for each shell that hits: 1-2 no effect, 3-5 one hit, 6 two hits.</source>
        <translation>Lancez un D6 par obus au but&#xa0;: 1-2 sans effet, 3-5 une touche, 6 deux touches.</translation>
    </message>
    <message>
        <source>That target is not on the table.</source>
        <translation>Cette cible n’est pas sur la table.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Un navire ne tire que sur l’ennemi.</translation>
    </message>
    <message>
        <source>%1 has no torpedo left.</source>
        <translation>%1 n’a plus de torpille.</translation>
    </message>
    <message>
        <source>%1 has no turret left to do that.</source>
        <translation>%1 n’a plus de tourelle pour cela.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Hors de portée&#xa0;: la cible est à %1, et %2 tire jusqu’à %3.</translation>
    </message>
    <message>
        <source>Masked: no ship fires over a friend.</source>
        <translation>Tir masqué&#xa0;: nul ne tire par-dessus un ami.</translation>
    </message>
    <message>
        <source>%1 must fire at its opposite number, %2.</source>
        <translation>%1 doit tirer sur son vis-à-vis, %2.</translation>
    </message>
    <message>
        <source>Only one turret bears</source>
        <translation>Une seule tourelle peut tirer</translation>
    </message>
    <message>
        <source>Orders: +%1 attack</source>
        <translation>Ordres&#xa0;: +%1 en attaque</translation>
    </message>
    <message>
        <source>Aimed: +1 attack</source>
        <translation>Visée&#xa0;: +1 en attaque</translation>
    </message>
    <message>
        <source>A squadron moves as one: any distance up to the Speed of its slowest ship, or none, with one turn of up to its Turn at any point. It moves once and fires once in an activation. These rules have no markers that move.</source>
        <translation>Une escadre bouge d’un bloc&#xa0;: de toute distance jusqu’à la Vitesse de son navire le plus lent, ou pas du tout, avec un virage au plus égal à son Virage en tout point. Elle bouge une fois et tire une fois par activation. Ces règles n’ont pas de marqueurs mobiles.</translation>
    </message>
    <message>
        <source>In succession, each ship turns at the point where her leader did, however many moves later she gets there: mark the point. Together, all make the same move and keep their shape. A line must be straight for that, and a squadron not in line astern always moves so.</source>
        <translation>Par la contremarche, chaque navire vire là où le premier a viré, même plusieurs mouvements plus tard&#xa0;: marquez le point. Tous à la fois, ils font le même mouvement et gardent leur forme. La ligne doit alors être droite, et une escadre hors de la ligne de file bouge toujours ainsi.</translation>
    </message>
    <message>
        <source>When a ship sinks, those astern close the gap with the speed that the leader leaves unused. If a line is left steaming tail first, the last ship leads.</source>
        <translation>Quand un navire coule, ceux qui suivent comblent le vide avec la vitesse que la tête n’utilise pas. Si une ligne se retrouve queue en tête, le dernier navire mène.</translation>
    </message>
    <message>
        <source>Units that would end on one another both stop short along their own tracks, each as a body.</source>
        <translation>Les unités qui finiraient l’une sur l’autre s’arrêtent toutes deux avant sur leur route, chacune d’un bloc.</translation>
    </message>
    <message>
        <source>A ship may be detached, openly and for no action, as her squadron is about to move; one that is pushed back or has her rudder jammed always is. She then needs orders of her own, and rejoins when she starts a turn at most %1 dead astern of its last ship, on the same heading.</source>
        <translation>Un navire peut être détaché, à découvert et sans action, quand son escadre va bouger&#xa0;; celui qui recule ou dont la barre est bloquée l’est toujours. Il lui faut alors ses propres ordres, et il rejoint quand il commence un tour à %1 au plus droit derrière le dernier navire, au même cap.</translation>
    </message>
    <message>
        <source>No ship fires over a friend: a shot is masked if its line crosses a friend&apos;s base or hex. Enemies do not mask.</source>
        <translation>Nul ne tire par-dessus un ami&#xa0;: un tir est masqué si sa ligne traverse le socle ou l’hexagone d’un ami. Les ennemis ne masquent pas.</translation>
    </message>
    <message>
        <source>A spare action aims: one more die for one ship. A ship&apos;s extra dice go with the first of her turrets to fire.</source>
        <translation>Une action en trop sert à viser&#xa0;: un dé de plus pour un navire. Ses dés en plus vont à la première de ses tourelles qui tire.</translation>
    </message>
    <message>
        <source>Mark each hit with a splash. It takes a turret: the aft one if the firer is in the target&apos;s aft arc, and otherwise the fore one; if that is gone, the other. A ship sinks when her hits reach the Damage on her card, with or without turrets.</source>
        <translation>Marquez chaque touche d’une gerbe. Elle détruit une tourelle&#xa0;: l’arrière si le tireur est dans l’arc arrière de la cible, sinon l’avant&#xa0;; si elle n’y est plus, l’autre. Un navire coule quand ses touches atteignent la Structure de sa fiche, avec ou sans tourelles.</translation>
    </message>
    <message>
        <source>A ship&apos;s first hit takes no turret.</source>
        <translation>La première touche d’un navire ne détruit pas de tourelle.</translation>
    </message>
    <message>
        <source>A 2 on that roll jams the rudder: the enemy makes the ship&apos;s next move, openly, as the next turn starts. Her owner can only fire with her in that turn.</source>
        <translation>Un 2 à ce jet bloque la barre&#xa0;: l’ennemi fait le prochain mouvement du navire, à découvert, au début du tour suivant. Son propriétaire ne peut que tirer avec lui pendant ce tour.</translation>
    </message>
    <message>
        <source>A turret that can fire at its ship&apos;s opposite number must. That is the ship in the same place in the enemy line nearest to its own leading ship.</source>
        <translation>Une tourelle qui peut tirer sur le vis-à-vis de son navire le doit. C’est le navire de même rang dans la ligne ennemie la plus proche de son propre navire de tête.</translation>
    </message>
    <message>
        <source>Retarget her %1 guns</source>
        <translation>Recibler les canons %1</translation>
    </message>
    <message>
        <source>The others keep their targets</source>
        <translation>Les autres gardent leur cible</translation>
    </message>
    <message>
        <source>%1 turrets lost: %2</source>
        <translation>tourelles %1 perdues&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fore turret</source>
        <translation>Tourelle avant</translation>
    </message>
    <message>
        <source>Aft turret</source>
        <translation>Tourelle arrière</translation>
    </message>
    <message>
        <source>Torpedo, on %1+. Hits: %2</source>
        <translation>Torpille, sur %1+. Touches&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ram, on %1+. Hits: %2</source>
        <translation>Éperon, sur %1+. Touches&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Touche sur %1+</translation>
    </message>
    <message>
        <source>Weight of gun %1</source>
        <translation>Calibre %1</translation>
    </message>
    <message>
        <source>Armour %1 counts as %2 at this range</source>
        <translation>Le blindage %1 compte pour %2 à cette distance</translation>
    </message>
    <message>
        <source>Needs %1: dice halved for each point over 6</source>
        <translation>%1 requis&#xa0;: dés divisés par deux par point au-delà de 6</translation>
    </message>
    <message>
        <source>Quick-firers: +%1</source>
        <translation>Tir rapide&#xa0;: +%1</translation>
    </message>
    <message>
        <source>Only her %1 guns bear</source>
        <translation>Seuls ses canons %1 peuvent tirer</translation>
    </message>
    <message>
        <source>only a ship with no turrets or other guns carries one</source>
        <translation>seul un navire sans tourelles ni autres canons en porte une</translation>
    </message>
    <message>
        <source>the class has no guns</source>
        <translation>la classe n’a pas de canons</translation>
    </message>
    <message>
        <source>the class cannot move</source>
        <translation>la classe ne peut pas bouger</translation>
    </message>
    <message>
        <source>the class has no turrets</source>
        <translation>la classe n’a pas de tourelles</translation>
    </message>
    <message>
        <source>there is no roll for each hit&apos;s effect</source>
        <translation>il n’y a pas de jet d’effet pour chaque touche</translation>
    </message>
    <message>
        <source>it needs 3 or 4 hits to sink an ironclad</source>
        <translation>cela demande qu’un cuirassé coule à 3 ou 4 touches</translation>
    </message>
    <message>
        <source>magazines do not explode</source>
        <translation>les soutes n’explosent pas</translation>
    </message>
    <message>
        <source>there is no damage control</source>
        <translation>il n’y a pas de réparations</translation>
    </message>
    <message>
        <source>no ship has a torpedo</source>
        <translation>aucun navire n’a de torpille</translation>
    </message>
    <message>
        <source>no ship has a ram</source>
        <translation>aucun navire n’a d’éperon</translation>
    </message>
    <message>
        <source>no ship has armour or a ram</source>
        <translation>aucun navire n’a de blindage ni d’éperon</translation>
    </message>
    <message>
        <source>%1 has no broadside: name her fore or aft turret.</source>
        <translation>%1 n’a pas de bordée&#xa0;: désignez sa tourelle avant ou arrière.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Bordée</translation>
    </message>
    <message>
        <source>Quick-firers</source>
        <translation>Tir rapide</translation>
    </message>
    <message>
        <source>Weight of gun</source>
        <translation>Calibre</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Éperon</translation>
    </message>
    <message>
        <source>Turrets lost in proportion</source>
        <translation>Tourelles perdues en proportion</translation>
    </message>
    <message>
        <source>Guns hit on</source>
        <translation>Les canons touchent sur</translation>
    </message>
    <message>
        <source>A magazine explodes on</source>
        <translation>Une soute explose sur</translation>
    </message>
    <message>
        <source>Damage control succeeds on</source>
        <translation>Une réparation réussit sur</translation>
    </message>
    <message>
        <source>A torpedo hits on</source>
        <translation>Une torpille touche sur</translation>
    </message>
    <message>
        <source>Hits from a torpedo</source>
        <translation>Touches d’une torpille</translation>
    </message>
    <message>
        <source>A ram strikes on</source>
        <translation>Un éperon frappe sur</translation>
    </message>
    <message>
        <source>Hits from a ram</source>
        <translation>Touches d’un éperon</translation>
    </message>
    <message>
        <source>Point-blank range</source>
        <translation>Distance du bout portant</translation>
    </message>
    <message>
        <source>Half of a ship&apos;s turrets stand at each end, and an odd one forward. Those at one end fire at one target.</source>
        <translation>Les tourelles d’un navire sont pour moitié à chaque extrémité, l’impaire à l’avant. Celles d’une même extrémité tirent sur une seule cible.</translation>
    </message>
    <message>
        <source>A broadside rolls its dice at one target on each beam, at full range.</source>
        <translation>Une bordée lance ses dés sur une cible par travers, jusqu’à pleine portée.</translation>
    </message>
    <message>
        <source>Quick-firers add their dice in each arc, at the target of that arc&apos;s other guns if they fire, but only within half range and at a ship whose armour counts for nothing there.</source>
        <translation>Les canons à tir rapide ajoutent leurs dés dans chaque arc, sur la cible des autres canons de cet arc s’ils tirent, mais seulement jusqu’à mi-portée et contre un navire dont le blindage n’y compte pour rien.</translation>
    </message>
    <message>
        <source>To the roll needed add the target&apos;s Armour, and take off the firer&apos;s Weight of gun; a 1 always misses. Armour counts 1 less within half range and 2 less within %1, down to nothing. For each point over 6, halve the ship&apos;s dice at that target, rounding down, before any extra dice; the rest hit on a 6.</source>
        <translation>Ajoutez au jet requis le Blindage de la cible, et retirez-en le Calibre du tireur&#xa0;; un 1 rate toujours. Le Blindage compte 1 de moins jusqu’à mi-portée et 2 de moins jusqu’à %1, sans passer sous zéro. Par point au-delà de 6, divisez par deux les dés du navire contre cette cible, arrondi à l’inférieur, avant tout dé en bonus&#xa0;; ceux qui restent touchent sur un 6.</translation>
    </message>
    <message>
        <source>A ram attacks in place of the fore guns, if the target is within %1 in her fore arc and she is on the target&apos;s beam. It rolls one die for %2+, whatever the armour. Hits: %3.</source>
        <translation>Un éperon attaque à la place des canons avant, si la cible est à %1 au plus dans l’arc avant du navire et lui présente le travers. Il lance un dé, sur %2+, quel que soit le blindage. Touches&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Broadsides and quick-firers are lost in proportion to damage, rounding what is left up, and so are the turrets of some ships. Her card shows what is left after each hit.</source>
        <translation>Bordées et canons à tir rapide diminuent en proportion des dégâts, le reste étant arrondi au supérieur, tout comme les tourelles de certains navires. La fiche indique ce qui reste après chaque touche.</translation>
    </message>
    <message>
        <source>Each turret rolls one die at an enemy in range and sight, and hits on %1+. Turrets may choose different targets. Only the fore turret bears on the fore arc and only the aft turret on the aft arc; both bear on either beam.</source>
        <translation>Chaque tourelle lance un dé contre un ennemi à portée et en vue, et touche sur %1+. Elles peuvent choisir des cibles différentes. Seule la tourelle avant tire dans l’arc avant, et l’arrière dans l’arc arrière&#xa0;; les deux tirent par le travers.</translation>
    </message>
    <message>
        <source>A torpedo fires in any direction within its range, once a battle, and needs %1+. Hits: %2.</source>
        <translation>Une torpille part dans toute direction à sa portée, une fois par bataille, et touche sur %1+. Touches&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Roll a D6 for each hit by an enemy: %1+ blows the ship up.</source>
        <translation>Lancez un D6 par touche infligée par l’ennemi&#xa0;: sur %1+, le navire explose.</translation>
    </message>
    <message>
        <source>A ship with no turrets rolls a D6 as each turn starts: %1+ restores a fore turret, though not the hit.</source>
        <translation>Un navire sans tourelles lance un D6 au début de chaque tour&#xa0;: %1+ rétablit une tourelle avant, mais la touche reste.</translation>
    </message>
    <message>
        <source>The quick-firers of %1 reach %2, and hurt only a ship whose armour counts for nothing there.</source>
        <translation>%1&#xa0;: ses canons à tir rapide portent à %2, et n’entament qu’un navire dont le blindage n’y compte pour rien.</translation>
    </message>
    <message>
        <source>%1 has no gun ahead, and rams only into the side of a ship within %2.</source>
        <translation>%1 n’a pas de canon vers l’avant, et n’éperonne que le flanc d’un navire à %2 au plus.</translation>
    </message>
    <message>
        <source>The armour of %1 is proof against %2 from here. It counts for less within %3.</source>
        <translation>D’ici, %2 ne peut pas percer le blindage qui protège %1. Il compte moins à %3 ou plus près.</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>An aimed shot</source>
        <translation>Un tir visé</translation>
    </message>
    <message>
        <source>Battle sail is set</source>
        <translation>La voilure de combat est établie</translation>
    </message>
    <message>
        <source>A round of boarding</source>
        <translation>Un assaut à l’abordage</translation>
    </message>
    <message>
        <source>Boats are lowered</source>
        <translation>Des canots sont mis à l’eau</translation>
    </message>
    <message>
        <source>A braced ship is attacked</source>
        <translation>Un navire paré au choc est attaqué</translation>
    </message>
    <message>
        <source>Wreckage is cleared</source>
        <translation>Des débris sont dégagés</translation>
    </message>
    <message>
        <source>A command die re-rolls a miss</source>
        <translation>Un dé de commandement relance un échec</translation>
    </message>
    <message>
        <source>A shot at a ship in cover</source>
        <translation>Un tir sur un navire à couvert</translation>
    </message>
    <message>
        <source>A ship crashes</source>
        <translation>Un navire s’écrase</translation>
    </message>
    <message>
        <source>A critical hit</source>
        <translation>Un coup critique</translation>
    </message>
    <message>
        <source>A ship leaves its line</source>
        <translation>Un navire quitte sa ligne</translation>
    </message>
    <message>
        <source>Failures cost a side a die</source>
        <translation>Des échecs coûtent un dé à un camp</translation>
    </message>
    <message>
        <source>A ship drifts into terrain</source>
        <translation>Un navire dérive dans un obstacle</translation>
    </message>
    <message>
        <source>A ship drifts off the table</source>
        <translation>Un navire dérive hors de la table</translation>
    </message>
    <message>
        <source>An extra turn is played</source>
        <translation>Un tour supplémentaire est joué</translation>
    </message>
    <message>
        <source>Fighters attack</source>
        <translation>Des chasseurs attaquent</translation>
    </message>
    <message>
        <source>Full sail is set</source>
        <translation>Un navire met toutes voiles dehors</translation>
    </message>
    <message>
        <source>Gravity bends a drift</source>
        <translation>La gravité dévie une dérive</translation>
    </message>
    <message>
        <source>One pip orders a group</source>
        <translation>Un point d’ordre commande un groupe</translation>
    </message>
    <message>
        <source>A tougher hull stays afloat</source>
        <translation>Une coque plus solide reste à flot</translation>
    </message>
    <message>
        <source>A ship gets no order</source>
        <translation>Un navire reste sans ordre</translation>
    </message>
    <message>
        <source>Failures pass the initiative</source>
        <translation>Des échecs cèdent l’initiative</translation>
    </message>
    <message>
        <source>An order on the ladder fails</source>
        <translation>Un ordre échoue à son palier</translation>
    </message>
    <message>
        <source>A missile is launched</source>
        <translation>Un missile est lancé</translation>
    </message>
    <message>
        <source>A missile reaches its target</source>
        <translation>Un missile atteint sa cible</translation>
    </message>
    <message>
        <source>A motivation test fails</source>
        <translation>Un test de motivation échoue</translation>
    </message>
    <message>
        <source>Oars are put out</source>
        <translation>Les avirons sont armés</translation>
    </message>
    <message>
        <source>An order beyond a leader&apos;s reach</source>
        <translation>Un ordre hors du rayon d’un chef</translation>
    </message>
    <message>
        <source>Guns down a missile or fighters</source>
        <translation>Un missile ou des chasseurs sont abattus</translation>
    </message>
    <message>
        <source>A prize is taken</source>
        <translation>Une prise est faite</translation>
    </message>
    <message>
        <source>A raking broadside</source>
        <translation>Une bordée en enfilade</translation>
    </message>
    <message>
        <source>A lost ship returns</source>
        <translation>Un navire perdu revient</translation>
    </message>
    <message>
        <source>Reinforcements arrive</source>
        <translation>Des renforts arrivent</translation>
    </message>
    <message>
        <source>A ship reloads</source>
        <translation>Un navire recharge</translation>
    </message>
    <message>
        <source>A miss is rolled again</source>
        <translation>Un échec est relancé</translation>
    </message>
    <message>
        <source>A prize is retaken</source>
        <translation>Une prise est reprise</translation>
    </message>
    <message>
        <source>The better sensors win the initiative</source>
        <translation>Les meilleurs senseurs gagnent l’initiative</translation>
    </message>
    <message>
        <source>A shield is worn down</source>
        <translation>Un bouclier s’use</translation>
    </message>
    <message>
        <source>The wind is held steady</source>
        <translation>Le vent est maintenu constant</translation>
    </message>
    <message>
        <source>A ship stops short of another</source>
        <translation>Un navire s’arrête devant un autre</translation>
    </message>
    <message>
        <source>A ship strikes her colours</source>
        <translation>Un navire amène son pavillon</translation>
    </message>
    <message>
        <source>Damage costs a system</source>
        <translation>Des dégâts coûtent un système</translation>
    </message>
    <message>
        <source>A crew is tested to tack or pay off</source>
        <translation>Un test d’équipage pour virer ou abattre</translation>
    </message>
    <message>
        <source>Terrain damages a ship</source>
        <translation>Le terrain endommage un navire</translation>
    </message>
    <message>
        <source>Boats take a ship in tow</source>
        <translation>Des canots prennent un navire en remorque</translation>
    </message>
    <message>
        <source>Failures cut a bound short</source>
        <translation>Des échecs écourtent une séquence</translation>
    </message>
    <message>
        <source>The wind changes</source>
        <translation>Le vent change</translation>
    </message>
    <message>
        <source>A subordinate fails his test</source>
        <translation>Un subordonné rate son test</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>Number of ships</source>
        <translation>Nombre de navires</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Dès le tour</translation>
    </message>
    <message>
        <source>Roll needed</source>
        <translation>Jet requis</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Judged on turn</source>
        <translation>Jugé au tour</translation>
    </message>
    <message>
        <source>Guns fire against armour</source>
        <translation>Des canons tirent sur un blindage</translation>
    </message>
    <message>
        <source>A ship tries to ram</source>
        <translation>Un navire tente d’éperonner</translation>
    </message>
    <message>
        <source>Guns must be reloaded</source>
        <translation>Des canons doivent recharger</translation>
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
        <translation>Ce chef n’est pas embarqué sur %1.</translation>
    </message>
    <message>
        <source>%1 is not under the leader aboard %2.</source>
        <translation>%1 n’est pas aux ordres du chef embarqué sur %2.</translation>
    </message>
    <message>
        <source>Name the squadron leader</source>
        <translation>Désigner le chef d’escadre</translation>
    </message>
    <message>
        <source>Name the division leader</source>
        <translation>Désigner le chef de division</translation>
    </message>
    <message>
        <source>Name the fleet leader</source>
        <translation>Désigner le chef de flotte</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>chef</translation>
    </message>
    <message>
        <source>A senior leader counts as a ship</source>
        <translation>Un chef supérieur vaut un navire</translation>
    </message>
    <message>
        <source>A squadron usually has 3 to 8 ships; that of %1 has %2.</source>
        <translation>Une escadre compte d’ordinaire 3 à 8 navires&#xa0;; celle où sert %1 en a %2.</translation>
    </message>
    <message>
        <source>A division usually has 2 to 4 squadrons; one of %1 has %2.</source>
        <translation>Une division compte d’ordinaire 2 à 4 escadres&#xa0;; l’une du camp %1 en a %2.</translation>
    </message>
    <message>
        <source>choose a ship for the lost leader&apos;s replacement</source>
        <translation>choisissez un navire pour le remplaçant du chef perdu</translation>
    </message>
    <message>
        <source>%1 has lost a leader, and must first appoint his replacement.</source>
        <translation>Le camp %1 a perdu un chef et doit d’abord nommer son remplaçant.</translation>
    </message>
    <message>
        <source>A replacement sails in a ship of his own command, and %1 is not one.</source>
        <translation>Un remplaçant embarque sur un navire de son commandement, et %1 n’en fait pas partie.</translation>
    </message>
    <message>
        <source>Hoist the flag in %1</source>
        <translation>Hisser la marque sur %1</translation>
    </message>
    <message>
        <source>The new leader is poor</source>
        <translation>Le nouveau chef est médiocre</translation>
    </message>
    <message>
        <source>The new leader is average</source>
        <translation>Le nouveau chef est moyen</translation>
    </message>
    <message>
        <source>Her leader hangs back: no move</source>
        <translation>Son chef reste en retrait&#xa0;: pas de mouvement</translation>
    </message>
    <message>
        <source>Her leader waits for orders: no shot</source>
        <translation>Son chef attend des ordres&#xa0;: pas de tir</translation>
    </message>
    <message>
        <source>Her leader presses on: she must move</source>
        <translation>Son chef va de l’avant&#xa0;: mouvement obligatoire</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 may not move</source>
        <translation>Les navires du chef embarqué sur %1 ne peuvent pas bouger</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 hold their fire</source>
        <translation>Les navires du chef embarqué sur %1 ne tirent pas</translation>
    </message>
    <message>
        <source>The ships of the leader aboard %1 must move</source>
        <translation>Les navires du chef embarqué sur %1 doivent bouger</translation>
    </message>
    <message>
        <source>A leader changes ship only under the option that allows it.</source>
        <translation>Un chef ne change de navire qu’avec l’option qui l’autorise.</translation>
    </message>
    <message>
        <source>%1 has no leader aboard who may still change ship this turn.</source>
        <translation>%1 n’a aucun chef à bord qui puisse encore changer de navire ce tour-ci.</translation>
    </message>
    <message>
        <source>A leader changes only to a ship of his side that is a neighbour of %1.</source>
        <translation>Un chef ne peut quitter %1 que pour un navire voisin de son camp.</translation>
    </message>
    <message>
        <source>Flag to %1</source>
        <translation>Marque sur %1</translation>
    </message>
    <message>
        <source>The leader changes ship</source>
        <translation>Le chef change de navire</translation>
    </message>
    <message>
        <source>this battle has no leaders</source>
        <translation>cette bataille n’a pas de chefs</translation>
    </message>
    <message>
        <source>this battle has no division or fleet leader</source>
        <translation>cette bataille n’a pas de chef de division ni de flotte</translation>
    </message>
    <message>
        <source>this battle has no fleet leader</source>
        <translation>cette bataille n’a pas de chef de flotte</translation>
    </message>
    <message>
        <source>no leader in this battle serves under another</source>
        <translation>aucun chef de cette bataille n’est subordonné à un autre</translation>
    </message>
    <message>
        <source>subordinates do not test to follow orders</source>
        <translation>les subordonnés ne font pas de test d’obéissance</translation>
    </message>
    <message>
        <source>hits do not push ships back</source>
        <translation>les touches ne font pas reculer les navires</translation>
    </message>
    <message>
        <source>Cover or Quality 3 ignores one push</source>
        <translation>Couvert ou Qualité 3&#xa0;: un recul ignoré</translation>
    </message>
    <message>
        <source>Attack dice that a leader adds</source>
        <translation>Dés d’attaque ajoutés par un chef</translation>
    </message>
    <message>
        <source>A leader is lost on</source>
        <translation>Un chef est perdu sur</translation>
    </message>
    <message>
        <source>Lost leaders are replaced</source>
        <translation>Les chefs perdus sont remplacés</translation>
    </message>
    <message>
        <source>A leader may change ship</source>
        <translation>Un chef peut changer de navire</translation>
    </message>
    <message>
        <source>Subordinates test to follow orders</source>
        <translation>Test d’obéissance des subordonnés</translation>
    </message>
    <message>
        <source>An average subordinate obeys on</source>
        <translation>Un subordonné moyen obéit sur</translation>
    </message>
    <message>
        <source>Beaten if behind without the fleet leader</source>
        <translation>Battu si mené sans chef de flotte</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Leader aboard: +%1 attack</source>
        <translation>Chef à bord&#xa0;: +%1 en attaque</translation>
    </message>
    <message>
        <source>Hits on the die&apos;s best face push a ship back</source>
        <translation>Les touches sur la meilleure face repoussent</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>rake from here</source>
        <translation>enfilade d’ici</translation>
    </message>
    <message>
        <source>RAKE</source>
        <translation>ENFILADE</translation>
    </message>
    <message>
        <source>prize</source>
        <translation>prise</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>a amené</translation>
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
        <translation>Un navire ne lance qu’une fois par activation.</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Missile</translation>
    </message>
    <message>
        <source>%1 has no salvos left.</source>
        <translation>%1 n’a plus de salves.</translation>
    </message>
    <message>
        <source>A missile locks only on an enemy ship that is on the table.</source>
        <translation>Un missile ne se verrouille que sur un navire ennemi présent sur la table.</translation>
    </message>
    <message>
        <source>Out of range: %1 is %2 away, and a missile locks on within %3.</source>
        <translation>Hors de portée&#xa0;: %1 est à %2, et un missile se verrouille jusqu’à %3.</translation>
    </message>
    <message>
        <source>falls short</source>
        <translation>trop court</translation>
    </message>
    <message>
        <source>no ship here carries missiles</source>
        <translation>aucun navire ici n’emporte de missiles</translation>
    </message>
    <message>
        <source>A missile locks on within</source>
        <translation>Portée de verrouillage d’un missile</translation>
    </message>
    <message>
        <source>A missile&apos;s speed</source>
        <translation>Vitesse d’un missile</translation>
    </message>
    <message>
        <source>Moves that a missile lasts</source>
        <translation>Mouvements d’un missile</translation>
    </message>
    <message>
        <source>A missile&apos;s attack dice</source>
        <translation>Dés d’attaque d’un missile</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>au prochain mouvement</translation>
    </message>
    <message>
        <source>in %1 moves</source>
        <translation>dans %1 mouvements</translation>
    </message>
</context>
<context>
    <name>movement</name>
    <message>
        <source>A move goes ahead at least %1. Only a ship with no legal move turns on the spot.</source>
        <translation>Un mouvement avance d’au moins %1. Seul un navire sans mouvement permis vire sur place.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 ne peut pas se déplacer.</translation>
    </message>
    <message>
        <source>A move has at most one turn.</source>
        <translation>Un mouvement comporte un virage au plus.</translation>
    </message>
    <message>
        <source>%1 turns at most %2 in a move, not %3.</source>
        <translation>%1 vire de %2 au plus par mouvement, pas de %3.</translation>
    </message>
    <message>
        <source>A ship moves forward, and on hexes by whole hexes.</source>
        <translation>Un navire va de l’avant et, sur hexagones, par hexagones entiers.</translation>
    </message>
    <message>
        <source>%1 moves at most %2, not %3.</source>
        <translation>%1 avance de %2 au plus, pas de %3.</translation>
    </message>
    <message>
        <source>That course leaves the table. To leave the battle, withdraw.</source>
        <translation>Cette route sort de la table. Pour quitter la bataille, repliez-vous.</translation>
    </message>
    <message>
        <source>Ships pass through one another, but may not end on one another: %1 is there.</source>
        <translation>Les navires se traversent, mais ne peuvent finir l’un sur l’autre&#xa0;: %1 occupe la place.</translation>
    </message>
    <message>
        <source>%1 may withdraw only over an edge that its move could take it past.</source>
        <translation>%1 ne peut se replier que par un bord que son mouvement lui permet de franchir.</translation>
    </message>
    <message>
        <source>On hexes a ship turns in steps of %1.</source>
        <translation>Sur hexagones, un navire vire par pas de %1.</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Aspirant</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>Cautious admiral</source>
        <translation>Amiral prudent</translation>
    </message>
    <message>
        <source>Aggressive admiral</source>
        <translation>Amiral agressif</translation>
    </message>
    <message>
        <source>Computer, level %1: %2</source>
        <translation>Ordinateur, niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn to decide.</source>
        <translation>C’est à l’ordinateur de décider.</translation>
    </message>
    <message>
        <source>Grand admiral</source>
        <translation>Grand amiral</translation>
    </message>
    <message>
        <source>Cautious grand admiral</source>
        <translation>Grand amiral prudent</translation>
    </message>
    <message>
        <source>Aggressive grand admiral</source>
        <translation>Grand amiral agressif</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>give a BATTLE or --blank, not both</source>
        <translation>donnez BATTLE ou --blank, pas les deux</translation>
    </message>
    <message>
        <source>--blank and --hex-pixels make a map alone; leave out --kit and --parts</source>
        <translation>--blank et --hex-pixels ne produisent qu’une carte&#xa0;; omettez --kit et --parts</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, page %2 sur %3</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>%1: %2 cards in all</source>
        <translation>%1&#xa0;: %2 cartes en tout</translation>
    </message>
    <message>
        <source>the grid would be %1 x %2 hexes, and the limit is %3 a side; use larger hexes</source>
        <translation>la grille ferait %1 x %2 hexagones, et la limite est de %3 par côté&#xa0;; agrandissez les hexagones</translation>
    </message>
    <message>
        <source>the map would take %1 sheets, and the limit is %2; use larger paper, or fit it to one page</source>
        <translation>la carte prendrait %1 feuilles, et la limite est de %2&#xa0;; prenez un papier plus grand, ou réduisez-la à une page</translation>
    </message>
    <message>
        <source>a PDF page is at most 200 in a side; tile the map over smaller paper, or export SVG</source>
        <translation>une page PDF mesure au plus 200&#xa0;po de côté&#xa0;; répartissez la carte sur un papier plus petit, ou exportez en SVG</translation>
    </message>
    <message>
        <source>A battle map</source>
        <translation>Carte de bataille</translation>
    </message>
    <message>
        <source>the image would be %1 x %2 pixels, which is too large; use %3 dpi or less</source>
        <translation>l’image ferait %1 x %2 pixels, ce qui est trop grand&#xa0;; prenez %3 ppp ou moins</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>la mémoire ne suffit pas pour cette image</translation>
    </message>
    <message>
        <source>the name of a map must end in .pdf, .svg or .png</source>
        <translation>le nom d’une carte doit finir par .pdf, .svg ou .png</translation>
    </message>
    <message>
        <source>this comes to %1 pages, and SVG and PNG hold one; write a .pdf, or choose one part of the kit</source>
        <translation>cela fait %1 pages, et un SVG ou un PNG n’en contient qu’une&#xa0;; écrivez un .pdf, ou choisissez un seul élément du kit</translation>
    </message>
    <message>
        <source>give a length with its unit, from %1 mm to %2 mm, such as 25mm or 1in, not &quot;%3&quot;</source>
        <translation>donnez une longueur avec son unité, de %1&#xa0;mm à %2&#xa0;mm, comme 25mm ou 1in, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>an area is two corners on the table, such as 1,1:%1,%2, not &quot;%3&quot;</source>
        <translation>une étendue se donne par deux coins sur la table, comme 1,1:%1,%2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>an area is at least 1 cm each way</source>
        <translation>une étendue mesure au moins 1&#xa0;cm dans chaque sens</translation>
    </message>
    <message>
        <source>a blank grid is from 1 to %1 hexes and at most 40 ft a side, such as 20x30 or 4x6ft, not &quot;%2&quot;</source>
        <translation>une grille vierge a de 1 à %1 hexagones et au plus 40 ft de côté, comme 20x30 ou 4x6ft, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Blank grid</source>
        <translation>Grille vierge</translation>
    </message>
    <message>
        <source>this activation system has no deck, so there is nothing to print</source>
        <translation>ce système d’activation n’a pas de paquet&#xa0;: il n’y a rien à imprimer</translation>
    </message>
    <message>
        <source>there is nothing to print; choose at least one part of the kit</source>
        <translation>il n’y a rien à imprimer&#xa0;; choisissez au moins un élément du kit</translation>
    </message>
    <message>
        <source>the name of a report must end in .html or .pdf</source>
        <translation>le nom d’un rapport doit finir par .html ou .pdf</translation>
    </message>
    <message>
        <source>the image would be %1 x %2 pixels, which is too large; use %3 pixels a hex or fewer</source>
        <translation>l’image ferait %1 x %2 pixels, ce qui est trop grand&#xa0;; prenez %3 pixels par hexagone ou moins</translation>
    </message>
    <message>
        <source>the name of a picture for a virtual tabletop must end in .png</source>
        <translation>le nom d’une image pour table virtuelle doit finir par .png</translation>
    </message>
    <message>
        <source>give --ships or --no-ships, not both</source>
        <translation>donnez --ships ou --no-ships, pas les deux</translation>
    </message>
    <message>
        <source>%1 would take over %2 pages; use larger paper, or leave some out</source>
        <translation>%1 prendrait plus de %2 pages&#xa0;; prenez un papier plus grand, ou omettez-en une partie</translation>
    </message>
    <message>
        <source>Cut-outs</source>
        <translation>À découper</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No installed font can draw all the letters of: %1. They would print as empty boxes. Install a font that has them, or change the words.</source>
        <translation>Aucune police installée ne peut dessiner toutes les lettres de&#xa0;: %1. Elles s’imprimeraient en cases vides. Installez une police qui les contient, ou changez le texte.</translation>
    </message>
    <message>
        <source>a table is at most 40 ft a side, such as 2x3ft or 90x120cm, not &quot;%1&quot;</source>
        <translation>une table fait au plus 40 pieds de côté, comme 2x3ft ou 90x120cm, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this battle has no terrain, so there is nothing to print</source>
        <translation>cette bataille n’a pas de terrain, il n’y a donc rien à imprimer</translation>
    </message>
    <message>
        <source>none of those pages is in the kit</source>
        <translation>aucune de ces pages n’est dans le kit</translation>
    </message>
    <message>
        <source>this printer leaves a margin of %1 mm, and would crop the pages</source>
        <translation>cette imprimante laisse une marge de %1 mm, et rognerait les pages</translation>
    </message>
    <message>
        <source>give the pages to print as numbers, such as 7,9-10</source>
        <translation>donnez les pages à imprimer en chiffres, comme 7,9-10</translation>
    </message>
    <message>
        <source>a job has one size of paper, and the poster&apos;s is not the rest of the kit&apos;s; print the map by itself, or export a PDF</source>
        <translation>un travail n’a qu’un format de papier, et celui de l’affiche n’est pas celui du reste du kit&#xa0;; imprimez la carte seule, ou exportez un PDF</translation>
    </message>
    <message>
        <source>this printer has no paper of the size %1; choose another size, or export a PDF</source>
        <translation>cette imprimante n’a pas de papier au format %1&#xa0;; choisissez un autre format, ou exportez un PDF</translation>
    </message>
    <message>
        <source>several pages on a sheet would not be true to scale; print one on each</source>
        <translation>plusieurs pages par feuille ne seraient pas à l’échelle&#xa0;; imprimez-en une par feuille</translation>
    </message>
</context>
<context>
    <name>problems</name>
    <message>
        <source>A scatter finds room for %1 of its %2 pieces.</source>
        <translation>Un semis ne trouve de place que pour %1 de ses %2 éléments.</translation>
    </message>
    <message>
        <source>Reinforcements of %1 are due after the last turn.</source>
        <translation>Des renforts du camp %1 sont attendus après le dernier tour.</translation>
    </message>
    <message>
        <source>%1 has no goal, and wins only by clearing the table.</source>
        <translation>Le camp %1 n’a pas d’objectif, et ne gagne qu’en nettoyant la table.</translation>
    </message>
    <message>
        <source>%1 has no ships.</source>
        <translation>Le camp %1 n’a aucun navire.</translation>
    </message>
    <message>
        <source>%1 moves more than %2 hexes. Slow its class, or use larger hexes.</source>
        <translation>%1 parcourt plus de %2 hexagones. Ralentissez sa classe, ou agrandissez les hexagones.</translation>
    </message>
    <message>
        <source>%1 has nowhere to start. Place it, or give %2 a zone or an edge.</source>
        <translation>%1 n’a pas de point de départ. Placez ce navire, ou donnez au camp %2 une zone ou un bord.</translation>
    </message>
    <message>
        <source>%1 stands on %2.</source>
        <translation>%1 se trouve sur %2.</translation>
    </message>
    <message>
        <source>%1 is on top of %2.</source>
        <translation>%1 chevauche %2.</translation>
    </message>
    <message>
        <source>The zone of %1 has room for %2 of its %3 ships.</source>
        <translation>La zone du camp %1 ne peut accueillir que %2 de ses %3 navires.</translation>
    </message>
    <message>
        <source>%1 is to leave the table, but cannot move.</source>
        <translation>%1 doit quitter la table, mais ne peut pas se déplacer.</translation>
    </message>
    <message>
        <source>A piece of terrain (%1) lies off the board.</source>
        <translation>Un élément de terrain (%1) se trouve hors du plateau.</translation>
    </message>
    <message>
        <source>Two objectives of %1 are in the same place.</source>
        <translation>%1&#xa0;: deux objectifs sont au même endroit.</translation>
    </message>
    <message>
        <source>A planet is too far off the table. Move it nearer.</source>
        <translation>Une planète est trop loin de la table. Rapprochez-la.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same colour, or nearly. Give one of them another.</source>
        <translation>%1 et %2 ont la même couleur, ou presque. Donnez-en une autre à l’un des deux.</translation>
    </message>
    <message>
        <source>“%1” does nothing: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est sans effet&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” does nothing for %2: %3.</source>
        <translation>«&#xa0;%1&#xa0;» est sans effet pour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>it belongs to another activation system</source>
        <translation>cela relève d’un autre système d’activation</translation>
    </message>
    <message>
        <source>ships drift in any case</source>
        <translation>les navires dérivent de toute façon</translation>
    </message>
    <message>
        <source>every ship gets an order</source>
        <translation>chaque navire reçoit un ordre</translation>
    </message>
    <message>
        <source>nothing in this battle rolls for sensors</source>
        <translation>cette bataille n’a aucun jet de senseurs</translation>
    </message>
    <message>
        <source>nothing in this battle tests Quality</source>
        <translation>cette bataille n’a aucun test de Qualité</translation>
    </message>
    <message>
        <source>a ship with no Speed does not turn</source>
        <translation>un navire sans Vitesse ne vire pas</translation>
    </message>
    <message>
        <source>there is none on the map</source>
        <translation>il n’y en a pas sur la carte</translation>
    </message>
    <message>
        <source>the deck has no copy of it</source>
        <translation>le paquet n’en a aucun exemplaire</translation>
    </message>
    <message>
        <source>%1 has struck or been taken, so she needs a place on the table and no leader.</source>
        <translation>%1 a amené son pavillon ou est une prise&#xa0;: il lui faut une place sur la table, et aucun chef à bord.</translation>
    </message>
    <message>
        <source>bases have a size only on the open table</source>
        <translation>les socles n’ont de taille que sur la table libre</translation>
    </message>
    <message>
        <source>no ship in the battle is of this class</source>
        <translation>aucun navire de la bataille n’est de cette classe</translation>
    </message>
</context>
<context>
    <name>rulebook</name>
    <message>
        <source># Playing</source>
        <translation># Jouer</translation>
    </message>
    <message>
        <source>Pick a battle, set each side to Person or a computer player, and press **Play**. The board, the
activation system and the options are under **Board, activation and options**. `hexfleet BATTLE`,
File &gt; Open, or a file dropped on the window starts a scenario or resumes a save directly; Battle &gt;
Players then changes who plays a side.</source>
        <translation>Choisissez une bataille, confiez chaque camp à un Humain ou à l’ordinateur, et cliquez sur **Jouer**. Le plateau, le système d’activation et les options se trouvent sous **Plateau, activation et options**. `hexfleet BATTLE`, Fichier &gt; Ouvrir ou un fichier déposé sur la fenêtre lance directement un scénario ou reprend une sauvegarde&#xa0;; Bataille &gt; Joueurs permet ensuite de changer qui joue un camp.</translation>
    </message>
    <message>
        <source>## Learning</source>
        <translation>## Apprendre</translation>
    </message>
    <message>
        <source>**Your first battle**, at the top of the gallery and under Help &gt; Learn to Play, is a small skirmish
with a coach under the board. **Ironclads**, **Drift** and **Sail** each teach what is different
about those rules. The coach goes on when you have given the order that it asks for, whatever the
dice say, and goes back if you undo it. **Skip** passes over a step, and after **End lesson** the
battle carries on. A saved lesson resumes as an ordinary battle.</source>
        <translation>**Votre première bataille**, en haut de la galerie et dans Aide &gt; Apprendre à jouer, est une petite escarmouche avec un instructeur sous le plateau. **Cuirassés**, **Dérive** et **Voile** enseignent chacune ce que ces règles ont de particulier. L’instructeur poursuit quand vous avez donné l’ordre demandé, quels que soient les dés, et revient en arrière si vous l’annulez. **Passer** saute une étape, et après **Finir la leçon** la bataille continue. Une leçon sauvegardée reprend comme une bataille ordinaire.</translation>
    </message>
    <message>
        <source>F3 opens [the rulebook](rules/README.md) in a window of its own. Type to search it; Enter goes to
the next section that has all the words.</source>
        <translation>F3 ouvre [le livret de règles](rules/README.md) dans sa propre fenêtre. Tapez pour y chercher&#xa0;; Entrée mène à la section suivante qui contient tous les mots.</translation>
    </message>
    <message>
        <source>## On the board</source>
        <translation>## Sur le plateau</translation>
    </message>
    <message>
        <source>## Mouse and keys</source>
        <translation>## Souris et clavier</translation>
    </message>
    <message>
        <source>View &gt; Animation sets the speed, up to instant. F9 hides the side panels. View &gt; Lengths on the
Open Table shows ranges and moves in inches or centimetres; positions, the grid and the rulebook keep
the scenario&apos;s own unit.</source>
        <translation>Affichage &gt; Animation règle la vitesse, jusqu’à l’instantané. F9 masque les panneaux latéraux. Affichage &gt; Longueurs sur table libre donne portées et mouvements en pouces ou en centimètres&#xa0;; les positions, la grille et le livret de règles gardent l’unité du scénario.</translation>
    </message>
    <message>
        <source>A drifting ship turns on the spot if you click near a side of her own hex, or point at her and press Q or E.</source>
        <translation>Un navire en dérive vire sur place si vous cliquez près d’un côté de son propre hexagone, ou si vous le pointez et appuyez sur Q ou E.</translation>
    </message>
    <message>
        <source>## Looking back</source>
        <translation>## Revoir la partie</translation>
    </message>
    <message>
        <source>## Saves</source>
        <translation>## Sauvegardes</translation>
    </message>
    <message>
        <source>A file that cannot be read or written is explained in a banner, and the game in hand goes on.</source>
        <translation>Si un fichier ne peut être lu ou écrit, un bandeau l’explique, et la partie en cours continue.</translation>
    </message>
    <message>
        <source># The table companion</source>
        <translation># L’assistant de table</translation>
    </message>
    <message>
        <source>The companion is for a solo game with real miniatures: the program plays the other side and keeps the rules, and you move the models. [Print the map and the kit](printing.md), start the battle, and choose Battle &gt; Table Companion (Ctrl+T). It can be turned on or off at any point, and a save keeps it.</source>
        <translation>L’assistant sert à jouer en solo avec de vraies figurines&#xa0;: le programme joue l’autre camp et applique les règles, et vous déplacez les figurines. [Imprimez la carte et le kit](printing.md), lancez la bataille et choisissez Bataille &gt; Assistant de table (Ctrl+T). Il s’active ou se désactive à tout moment, et une sauvegarde le conserve.</translation>
    </message>
    <message>
        <source>## Instructions</source>
        <translation>## Instructions</translation>
    </message>
    <message>
        <source>## Dice</source>
        <translation>## Dés</translation>
    </message>
    <message>
        <source>## Corrections</source>
        <translation>## Corrections</translation>
    </message>
    <message>
        <source># Scenario files</source>
        <translation># Fichiers de scénario</translation>
    </message>
    <message>
        <source>A scenario is a [TOML](https://toml.io) file. Check one with `hexfleet check picket.toml`, and play it with `hexfleet picket.toml`. The built-in scenarios in `resources/scenarios/` are in the same format.</source>
        <translation>Un scénario est un fichier [TOML](https://toml.io). Vérifiez-le avec `hexfleet check picket.toml`, et jouez-le avec `hexfleet picket.toml`. Les scénarios intégrés, dans `resources/scenarios/`, sont au même format.</translation>
    </message>
    <message>
        <source>## Top level</source>
        <translation>## Premier niveau</translation>
    </message>
    <message>
        <source>## Options</source>
        <translation>## Options</translation>
    </message>
    <message>
        <source>## Board</source>
        <translation>## Plateau</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind` | `hex` or `open` | `hex` |
| `columns`, `rows` | the size in hexes | |
| `width`, `height` | the size as lengths | |
| `unit` | `in` or `cm`: the open table&apos;s unit | `in`; `cm` for `ironclad` and `sail` |
| `hex` | a hex&apos;s width across the flats. A bare number is in `unit`. | 2 in; 5 cm for `ironclad`; 3 cm for `sail` |</source>
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `kind` | `hex` ou `open` | `hex` |
| `columns`, `rows` | la taille en hexagones | |
| `width`, `height` | la taille en longueurs | |
| `unit` | `in` ou `cm`&#xa0;: l’unité de la table libre | `in`&#xa0;; `cm` pour `ironclad` et `sail` |
| `hex` | la largeur d’un hexagone entre côtés opposés. Un nombre seul est en `unit`. | 2&#xa0;po&#xa0;; 5&#xa0;cm pour `ironclad`&#xa0;; 3&#xa0;cm pour `sail` |</translation>
    </message>
    <message>
        <source>Give the size one way or the other; both work for either kind. On a hex board write `width = &quot;6ft&quot;` with its unit, because a bare number there counts hex widths. See [the board](rules/board.md) for rounding.</source>
        <translation>Donnez la taille d’une façon ou de l’autre&#xa0;; les deux valent pour les deux types. Sur hexagones, écrivez `width = &quot;6ft&quot;` avec son unité, car un nombre seul y compte des largeurs d’hexagone. Voir [le plateau](rules/board.md) pour les arrondis.</translation>
    </message>
    <message>
        <source>## Classes</source>
        <translation>## Classes</translation>
    </message>
    <message>
        <source>The rule set&apos;s own classes need no entry. `[classes.ID]` adds a class, or changes the built-in one with that id. A key left out comes from `base`, then from the built-in class of the same id, and otherwise has the default below.</source>
        <translation>Les classes propres au jeu de règles n’ont pas besoin d’entrée. `[classes.ID]` ajoute une classe, ou modifie la classe intégrée de même identifiant. Une clé omise vient de `base`, puis de la classe intégrée de même identifiant, et prend sinon la valeur par défaut ci-dessous.</translation>
    </message>
    <message>
        <source>## Terrain</source>
        <translation>## Terrain</translation>
    </message>
    <message>
        <source>Corners may be off the board. On either board a corner can be a spot measured from the top left, such as `[&quot;0in&quot;, &quot;20in&quot;]`.</source>
        <translation>Les sommets peuvent être hors du plateau. Sur les deux plateaux, un sommet peut être un point mesuré depuis le coin supérieur gauche, comme `[&quot;0in&quot;, &quot;20in&quot;]`.</translation>
    </message>
    <message>
        <source>## Scatter</source>
        <translation>## Semis</translation>
    </message>
    <message>
        <source>Each `[[scatter]]` places pieces from the game&apos;s seed.</source>
        <translation>Chaque `[[scatter]]` place des éléments d’après la graine de la partie.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind`, `radius` | as for terrain | |
| `count` | how many | required |
| `area` | a [zone](#zones) for their centres | the whole table |</source>
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `kind`, `radius` | comme pour le terrain | |
| `count` | leur nombre | obligatoire |
| `area` | une [zone](#zones) pour leurs centres | toute la table |</translation>
    </message>
    <message>
        <source>Pieces stay out of the zones where ships deploy or enter. They leave a hex&apos;s width clear round the table&apos;s edge, other terrain, placed ships and the places of `hold` goals, so they never close a route. If there is too little room, fewer are placed.</source>
        <translation>Les éléments évitent les zones où les navires se déploient ou entrent. Ils laissent libre la largeur d’un hexagone le long du bord de la table et autour des autres terrains, des navires placés et des positions des objectifs `hold`&#xa0;: ils ne ferment donc jamais un passage. Faute de place, il en est placé moins.</translation>
    </message>
    <message>
        <source>## Sides</source>
        <translation>## Camps</translation>
    </message>
    <message>
        <source>The side written first is first in `--players`, and rolls first when both roll.</source>
        <translation>Le camp écrit en premier est le premier dans `--players`, et lance en premier quand les deux lancent les dés.</translation>
    </message>
    <message>
        <source>A side needs at least one ship, in `ships` or in a wave.</source>
        <translation>Il faut à un camp au moins un navire, dans `ships` ou dans une vague.</translation>
    </message>
    <message>
        <source>### Ships</source>
        <translation>### Navires</translation>
    </message>
    <message>
        <source>A ship may not start on another or in impassable terrain, except that a base may stand on a moon.</source>
        <translation>Un navire ne peut débuter ni sur un autre ni en terrain infranchissable, sauf une base, qui peut être sur une lune.</translation>
    </message>
    <message>
        <source>### Zones</source>
        <translation>### Zones</translation>
    </message>
    <message>
        <source>| form | area |
|---|---|
| `{ edge = &quot;south&quot;, depth = &quot;4in&quot; }` | a strip along that edge; one hex deep if `depth` is left out |
| `{ from = [6, 5], to = [14, 15] }` | the rectangle with those corners, both included |</source>
        <translation>| forme | étendue |
|---|---|
| `{ edge = &quot;south&quot;, depth = &quot;4in&quot; }` | une bande le long de ce bord&#xa0;; profonde d’un hexagone si `depth` est omis |
| `{ from = [6, 5], to = [14, 15] }` | le rectangle ayant ces coins, tous deux inclus |</translation>
    </message>
    <message>
        <source>A ship with no `at` is placed by its player, on any heading, with the order `deploy`. The first side places all its ships before the second. An edge stands for a strip one hex deep.</source>
        <translation>Un navire sans `at` est placé par son joueur, au cap de son choix, avec l’ordre `deploy`. Le premier camp place tous ses navires avant le second. Un bord vaut une bande profonde d’un hexagone.</translation>
    </message>
    <message>
        <source>| a ship that is | goes in the first of these that is given |
|---|---|
| deploying before turn 1 | the side&apos;s `zone`, the side&apos;s `edge` |
| arriving or returning | its wave&apos;s `edge`, the side&apos;s `edge`, the side&apos;s `zone` |</source>
        <translation>| un navire qui | va dans le premier de ces endroits qui est donné |
|---|---|
| se déploie avant le tour 1 | la `zone` du camp, le bord (`edge`) du camp |
| arrive ou revient | le bord (`edge`) de sa vague, le bord (`edge`) du camp, la `zone` du camp |</translation>
    </message>
    <message>
        <source>A starting zone too small for its fleet is an error. A later ship that finds no room waits for the next turn.</source>
        <translation>Une zone de départ trop petite pour sa flotte est une erreur. Un navire arrivant plus tard qui ne trouve pas de place attend le tour suivant.</translation>
    </message>
    <message>
        <source>### Reinforcements</source>
        <translation>### Renforts</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `ships` | une liste de navires | obligatoire |
| `turn` | le premier tour possible | 1 |
| `each` | `turn` ou `phase`&#xa0;: la fréquence du test | `turn` |
| `after` | `fired`, `boarded` ou `hit`, ou une liste dont un seul élément suffit | aucun déclencheur |
| `by` | le navire qui doit avoir tiré, abordé ou été touché | tout navire des deux camps |
| `roll` | 1 à 6&#xa0;: le minimum à obtenir au dé | sans jet |
| `edge` | par où ils entrent | celui du camp |</translation>
    </message>
    <message>
        <source>A wave is tested at the start of each turn until it comes: first `turn`, then `after`, and only then the roll. With `each = &quot;phase&quot;` it is tested as each of its side&apos;s action phases opens under `phase-cards`, and once a turn under other systems. Its ships can act in the turn they arrive. One with `at` appears there, or at the nearest free place; the player places the rest.</source>
        <translation>Une vague est testée au début de chaque tour jusqu’à son arrivée&#xa0;: d’abord `turn`, puis `after`, et ensuite seulement le jet. Avec `each = &quot;phase&quot;`, elle est testée à l’ouverture de chaque phase d’action de son camp avec `phase-cards`, et une fois par tour avec les autres systèmes. Ses navires peuvent agir au tour de leur arrivée. Celui qui a un `at` y apparaît, ou à la place libre la plus proche&#xa0;; le joueur place les autres.</translation>
    </message>
    <message>
        <source>Launching a missile counts as `fired`, and damage from any cause as `hit`. Under `sail`, sending boats or boarding counts as `boarded`, whatever comes of it.</source>
        <translation>Lancer un missile compte comme `fired`, et les dégâts de toute origine comme `hit`. Avec `sail`, envoyer des canots ou aborder compte comme `boarded`, quelle qu’en soit l’issue.</translation>
    </message>
    <message>
        <source>### Recycling</source>
        <translation>### Retour des navires détruits</translation>
    </message>
    <message>
        <source>With `recycle = true`, a destroyed ship comes back at the start of the next turn, undamaged and with all its salvos. The side needs an `edge` or a `zone`. The enemy scores the ship&apos;s points each time. Bases and withdrawn ships do not return.</source>
        <translation>Avec `recycle = true`, un navire détruit revient au début du tour suivant, intact et avec toutes ses salves. Il faut au camp un `edge` ou une `zone`. L’ennemi marque les points du navire à chaque fois. Les bases et les navires repliés ne reviennent pas.</translation>
    </message>
    <message>
        <source>## Victory</source>
        <translation>## Victoire</translation>
    </message>
    <message>
        <source>Each `[[victory]]` is one way for one side to win. Meeting any one ends the battle.</source>
        <translation>Chaque `[[victory]]` est une façon de gagner pour un camp. En remplir une seule met fin à la bataille.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `side` | the side that wins by it | required |
| `kind` | see below | required |
| `grade` | `major` or `minor` | `major` |
| `turn` | judge it only at the end of this turn, from 1 to `turns` | see below |</source>
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `side` | le camp qu’elle fait gagner | obligatoire |
| `kind` | voir ci-dessous | obligatoire |
| `grade` | `major` ou `minor` | `major` |
| `turn` | ne la juger qu’à la fin de ce tour, de 1 à `turns` | voir ci-dessous |</translation>
    </message>
    <message>
        <source>- `ships` defaults to the whole fleet, reinforcements included: the enemy&apos;s for `destroy` and `prize`, and otherwise the side&apos;s own.
- `at` is one position or a list of them. A side holds a place by having more ships than the enemy within `radius` of it, which is one hex by default.
- A ship that leaves by an edge named in any `exit` goal of its side, or that is named in an `escape` goal, has escaped, and does not count for `destroy`. A recycled ship counts only while it is off the table.
- Only a ship under her own colours counts for `exit`, `escape` and `survive`.
- Points are lost for ships destroyed, struck or taken, and for leaders under `leader_points`. Withdrawing costs none.
- The last turn is `turns` plus `extra_turns`. A goal whose `turn` equals `turns` moves with it; earlier ones stay.</source>
        <translation>- `ships` vaut par défaut toute la flotte, renforts compris&#xa0;: celle de l’ennemi pour `destroy` et `prize`, sinon celle du camp.
- `at` est une position ou une liste de positions. Un camp tient une position en ayant plus de navires que l’ennemi dans le rayon `radius`, d’un hexagone par défaut.
- Un navire qui sort par un bord nommé dans un objectif `exit` de son camp, ou qui est nommé dans un objectif `escape`, s’est échappé et ne compte pas pour `destroy`. Un navire qui doit revenir ne compte que tant qu’il est hors de la table.
- Seul un navire sous son propre pavillon compte pour `exit`, `escape` et `survive`.
- On perd des points pour les navires détruits, pris ou ayant amené leur pavillon, et pour les chefs avec `leader_points`. Le repli n’en coûte aucun.
- Le dernier tour est `turns` plus `extra_turns`. Un objectif dont le `turn` égale `turns` se décale avec lui&#xa0;; les autres ne bougent pas.</translation>
    </message>
    <message>
        <source>The battle is judged after every order and at the end of every turn, in this order:</source>
        <translation>La bataille est jugée après chaque ordre et à la fin de chaque tour, dans cet ordre&#xa0;:</translation>
    </message>
    <message>
        <source>1. **Goals that are due and met.** A major one beats a minor one. If both sides&apos; best have the same grade, it is a draw.
2. **A fleet is gone:** it has no ship under its own colours on the table, in reserve or due to be recycled. `destroy`, `exit`, `escape` and `prize` goals are then due whatever their `turn`. If none is met, the other side wins a major victory, or it is a draw if both are gone. A wave that has not come, even one never triggered, keeps its side in the battle. A side with a `prize` goal does not win this way: it plays on while a ship that it wants is afloat, and otherwise the battle ends as if its last turn had.
3. **The last turn has ended.** With no `[[victory]]` in the file, the side that lost fewer points wins a minor victory, and equal points draw. With any, it is a draw unless one side alone has an `outlast` goal; add a minor `points` goal for each side to break it.</source>
        <translation>1. **Les objectifs échus et remplis.** Un objectif majeur l’emporte sur un mineur. Si les meilleurs des deux camps sont de même degré, la partie est nulle.
2. **Une flotte a disparu&#xa0;:** elle n’a plus de navire sous son pavillon sur la table, en réserve ou devant revenir. Les objectifs `destroy`, `exit`, `escape` et `prize` sont alors échus, quel que soit leur `turn`. Si aucun n’est rempli, l’autre camp remporte une victoire majeure, ou la partie est nulle si les deux flottes ont disparu. Une vague qui n’est pas arrivée, même jamais déclenchée, maintient son camp dans la bataille. Un camp ayant un objectif `prize` ne gagne pas ainsi&#xa0;: il continue tant qu’un navire qu’il convoite est à flot, et sinon la bataille s’achève comme à la fin de son dernier tour.
3. **Le dernier tour est terminé.** Sans `[[victory]]` dans le fichier, le camp qui a perdu le moins de points remporte une victoire mineure, et à égalité la partie est nulle. S’il y en a, elle est nulle, à moins qu’un seul camp ait un objectif `outlast`&#xa0;; ajoutez à chaque camp un objectif mineur `points` pour les départager.</translation>
    </message>
    <message>
        <source>`ironclad` has [its own result](rules/ironclad.md#the-result) for a scenario with no goals.</source>
        <translation>`ironclad` a [son propre résultat](rules/ironclad.md#the-result) pour un scénario sans objectifs.</translation>
    </message>
    <message>
        <source>## Accepted forms</source>
        <translation>## Formes acceptées</translation>
    </message>
    <message>
        <source>## Limits</source>
        <translation>## Limites</translation>
    </message>
    <message>
        <source># Activation: who acts next</source>
        <translation># Activation&#xa0;: qui agit ensuite</translation>
    </message>
    <message>
        <source>An activation system picks the next unit and gives it actions. Any system runs with any rule set. Choose one with `activation = &quot;ID&quot;` in a scenario, with `--activation ID`, or in the gallery. Options go under `[options]`, or after `--set`.</source>
        <translation>Un système d’activation désigne l’unité suivante et lui donne des actions. Tout système fonctionne avec tout jeu de règles. Choisissez-le avec `activation = &quot;ID&quot;` dans un scénario, avec `--activation ID`, ou dans la galerie. Les options se mettent sous `[options]`, ou après `--set`.</translation>
    </message>
    <message>
        <source>A unit is one ship under `skirmish`, and a squadron or a lone ship under [`ironclad`](ironclad.md). Naming any ship of a unit names all of it. Unless a system says otherwise, an ordered unit gets a move and a shot, is ordered once a turn, and the side listed first in the scenario has the first bound.</source>
        <translation>Une unité est un navire avec `skirmish`, et une escadre ou un navire isolé avec [`ironclad`](ironclad.md). Désigner un navire d’une unité la désigne tout entière. Sauf mention contraire du système, une unité commandée a un mouvement et un tir et reçoit un seul ordre par tour, et le camp cité en premier dans le scénario joue la première séquence.</translation>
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
        <translation>| système | en bref | options |
|---|---|---|
| `underway` (En route) | tous les navires agissent&#xa0;; risquez des dés pour plus d’actions | |
| `turnover` (Perte de main) | chaque réussite vaut une action&#xa0;; deux échecs terminent la séquence | |
| `ladder` (Paliers) | chaque ordre est plus dur que le précédent | `die` |
| `motivation` | un chef teste ses navires jusqu’au premier échec | |
| `sector-cards` (Cartes de secteur) | une main secrète commande la gauche, le centre ou la droite | `mass_march`, `standing_orders`, `two_for_one` |
| `unit-deck` (Pioche d’unités) | une pioche commune&#xa0;; les canons attendent la carte Recharge | |
| `pips` (Points d’ordre) | les points d’un dé commandent des navires ou des groupes | |
| `command-points` (Points de commandement) | les chefs dépensent des jetons, et gardent le reste en relances | |
| `in-turn` (À tour de rôle) | tout un camp, puis l’autre | |
| `phase-cards` (Cartes de phase) | des cartes mélangées donnent deux séquences à chaque camp | |
| `simultaneous` (Simultané) | mouvements secrets, puis tirs secrets | `moves` |
| `sensors` (Senseurs) | le perdant bouge en premier, le gagnant tire en premier | |</translation>
    </message>
    <message>
        <source>## Common to all</source>
        <translation>## Règles communes</translation>
    </message>
    <message>
        <source>`activate SHIP` starts a unit&apos;s activation, and `done` ends it early. Under `ladder`, `motivation`, `sector-cards`, `pips` and `command-points`, a side places all its orders before any ship acts. `pass` ends the placing; once ships are acting, `pass` gives up the ones that have not. Under those five and `unit-deck`, an order to a leader&apos;s ship runs down a [chain](leaders.md#chain-orders).</source>
        <translation>`activate SHIP` commence l’activation d’une unité, et `done` l’écourte. Avec `ladder`, `motivation`, `sector-cards`, `pips` et `command-points`, un camp place tous ses ordres avant qu’un navire n’agisse. `pass` met fin au placement&#xa0;; une fois que les navires agissent, `pass` renonce à ceux qui ne l’ont pas fait. Avec ces cinq systèmes et `unit-deck`, un ordre donné au navire d’un chef se transmet [en chaîne](leaders.md#chain-orders).</translation>
    </message>
    <message>
        <source>| option | effect |
|---|---|
| `idle = &quot;hold&quot;` | a ship with no order stays where it is (the default) |
| `idle = &quot;coast&quot;` | it goes straight on at half speed at the end of the turn, and is lost if it hits terrain |
| `extra_turns` | lengthens the battle, for systems that slow a fleet down |</source>
        <translation>| option | effet |
|---|---|
| `idle = &quot;hold&quot;` | un navire sans ordre reste sur place (par défaut) |
| `idle = &quot;coast&quot;` | il continue tout droit à mi-vitesse en fin de tour, et il est perdu s’il heurte un terrain |
| `extra_turns` | allonge la bataille, pour les systèmes qui ralentissent une flotte |</translation>
    </message>
    <message>
        <source>Missile markers move twice a turn: after each side&apos;s last bound, or twice at the end of the turn under `unit-deck` and `simultaneous`.</source>
        <translation>Les marqueurs de missile bougent deux fois par tour&#xa0;: après la dernière séquence de chaque camp, ou deux fois en fin de tour avec `unit-deck` et `simultaneous`.</translation>
    </message>
    <message>
        <source>## `underway`</source>
        <translation>## En route (`underway`)</translation>
    </message>
    <message>
        <source>Orders: `first SIDE`, `activate SHIP DICE`.</source>
        <translation>Ordres&#xa0;: `first SIDE`, `activate SHIP DICE`.</translation>
    </message>
    <message>
        <source>1. Each turn both sides roll a D6, again on a tie. The winner says who starts.
2. That side picks a ship and rolls one to three dice against its Quality. A 1 always fails and a 6 always succeeds.
3. The ship has one action, and another for each success. One of them must be a move.
4. Two failures hand the initiative over once the ship has acted.
5. When either side has no ship left to roll for, the markers move and the other side finishes its ships. From then on each roll with two failures lowers its limit, to two dice and then to one. The markers move again at the end.</source>
        <translation>1. À chaque tour, chaque camp lance un D6, à relancer en cas d’égalité. Le gagnant dit qui commence.
2. Ce camp choisit un navire et lance un à trois dés contre sa Qualité. Un 1 échoue toujours, un 6 réussit toujours.
3. Le navire a une action, plus une par réussite. L’une d’elles doit être un mouvement.
4. Deux échecs cèdent l’initiative, une fois que le navire a agi.
5. Quand un camp n’a plus de navire pour lequel lancer les dés, les marqueurs bougent et l’autre camp joue ses derniers navires. Dès lors, chaque jet à deux échecs abaisse sa limite, à deux dés puis à un seul. Les marqueurs bougent de nouveau à la fin.</translation>
    </message>
    <message>
        <source>## `turnover`</source>
        <translation>## Perte de main (`turnover`)</translation>
    </message>
    <message>
        <source>Initiative is rolled once, for the whole battle. A ship rolls one to three dice against its Quality and has one action for each success. Two failures end the side&apos;s bound after that ship has acted.</source>
        <translation>L’initiative se tire une fois, pour toute la bataille. Un navire lance un à trois dés contre sa Qualité et a une action par réussite. Deux échecs terminent la séquence du camp, après que ce navire a agi.</translation>
    </message>
    <message>
        <source>## `ladder`</source>
        <translation>## Paliers (`ladder`)</translation>
    </message>
    <message>
        <source>Orders: `order SHIP`, `pass`.</source>
        <translation>Ordres&#xa0;: `order SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>The first order is free. The second needs 2+ on a D6, the third 3+, and so on. Placing ends on a failure, a `pass` or the sixth order. A side that never stops averages 899/324, about 2.8 orders. `die = 8` or `die = 10` uses a larger die and allows that many orders.</source>
        <translation>Le premier ordre est gratuit. Le deuxième demande 2+ au D6, le troisième 3+, et ainsi de suite. Le placement s’arrête sur un échec, un `pass` ou au sixième ordre. Un camp qui ne s’arrête jamais obtient en moyenne 899/324, soit environ 2,8 ordres. `die = 8` ou `die = 10` emploie un dé plus grand et permet autant d’ordres qu’il a de faces.</translation>
    </message>
    <message>
        <source>## `motivation`</source>
        <translation>## Motivation (`motivation`)</translation>
    </message>
    <message>
        <source>Orders: `leader SHIP`, `order SHIP`, `pass`. `leader SHIP 2` names the second leader aboard.</source>
        <translation>Ordres&#xa0;: `leader SHIP`, `order SHIP`, `pass`. `leader SHIP 2` désigne le second chef à bord.</translation>
    </message>
    <message>
        <source>Name one leader, then test his ships one at a time on 2D6. A natural 9 or more succeeds, and so does a total of 4 or more after these modifiers:</source>
        <translation>Désignez un chef, puis testez ses navires un à un avec 2D6. Un 9 naturel ou plus réussit, de même qu’un total de 4 ou plus après ces modificateurs&#xa0;:</translation>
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
| bon chef, chef médiocre | +1, -1 |
| Qualité de 3 ou meilleure | +1 |
| Qualité de 5 ou pire, ou moitié de la Structure perdue | -1 |
| par tranche complète de 6&#xa0;po depuis le chef&#xa0;; sur hexagones, par hexagone après le premier | -1 |</translation>
    </message>
    <message>
        <source>His first failure, or a `pass`, ends his tests. In a fleet with divisions, a second squadron leader may follow a first. A squadron that moves as one is tested on its ship nearest the leader.</source>
        <translation>Son premier échec, ou un `pass`, met fin à ses tests. Dans une flotte à divisions, un second chef d’escadre peut suivre le premier. Une escadre qui se déplace d’un bloc est testée sur son navire le plus proche du chef.</translation>
    </message>
    <message>
        <source>## `sector-cards`</source>
        <translation>## Cartes de secteur (`sector-cards`)</translation>
    </message>
    <message>
        <source>Orders: `play CARD`, `play flank-speed SECTOR`, `discard CARD`, `order SHIP`, `pass`.</source>
        <translation>Ordres&#xa0;: `play CARD`, `play flank-speed SECTOR`, `discard CARD`, `order SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>The table is cut into thirds across the line between the fleets&apos; starting places, and each side calls them `left`, `centre` and `right` from its own end. A squadron is in the sector of its leading ship. A secret hand holds a card for every three ships, rounded up, and at least four. Play one card, and draw one when the bound ends. A card that would order nobody may be discarded instead. The discards are shuffled when the deck runs out.</source>
        <translation>La table est divisée en tiers, en travers de la ligne qui joint les positions de départ des flottes, et chaque camp les nomme `left`, `centre` et `right` (gauche, centre, droite) depuis son bord. Une escadre est dans le secteur de son navire de tête. La main, secrète, compte une carte pour trois navires, arrondi au supérieur, et au moins quatre. Jouez une carte, et piochez-en une en fin de séquence. Une carte qui ne commanderait personne peut être défaussée à la place. La défausse est mélangée quand la pioche est vide.</translation>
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
        <translation>| carte | exemplaires | commande |
|---|---|---|
| Piquet&#xa0;: `picket-left`, `-centre`, `-right` | 2, 2, 2 | un navire du secteur |
| Accrochage&#xa0;: `probe-left`… | 4, 6, 4 | deux |
| Attaque&#xa0;: `attack-left`… | 4, 6, 4 | trois |
| Assaut&#xa0;: `all-out-left`… | 2, 2, 2 | un par carte en main, celle-ci comprise |
| Avance générale&#xa0;: `general-advance` | 4 | un à gauche, deux au centre, un à droite |
| En avant toute&#xa0;: `flank-speed` | 2 | chaque navire d’un secteur bouge et tire, ou bouge deux fois&#xa0;; avec son chef à bord, il bouge deux fois et tire |
| Autorité&#xa0;: `leadership` | 2 | chaque navire ayant un chef à bord, avec un dé d’attaque de plus |
| Contre-attaque&#xa0;: `counterattack` | 2 | rejoue la dernière carte jouée par l’ennemi, sur la même partie de la table&#xa0;; tant qu’il n’y en a pas, elle ne commande personne |</translation>
    </message>
    <message>
        <source>The deck is `resources/decks/sector-cards.toml`. A scenario can change it, as long as twelve cards remain; a hand is never more than a third of the deck.</source>
        <translation>Le paquet est `resources/decks/sector-cards.toml`. Un scénario peut le modifier, pourvu qu’il reste douze cartes&#xa0;; une main ne dépasse jamais le tiers du paquet.</translation>
    </message>
    <message>
        <source>| option | orders | effect |
|---|---|---|
| `mass_march` | `march CARD` | A Probe moves every ship in its sector instead. None may fire or end next to an enemy. |
| `standing_orders` | `objective X Y`, `cancel` | Once a sector card&apos;s ships are picked, place a marker ahead of them in that sector. The card stays on the table and orders them every turn, until one ends an activation farther from the marker than it began, or you `cancel` before playing a card. One a side. |
| `two_for_one` | a second `play` | A sector card (Picket, Probe, Attack or All Out) may be followed by another. Draw two. |</source>
        <translation>| option | ordres | effet |
|---|---|---|
| `mass_march` | `march CARD` | Un Accrochage déplace à la place tous les navires de son secteur. Aucun ne peut tirer ni finir à côté d’un ennemi. |
| `standing_orders` | `objective X Y`, `cancel` | Une fois choisis les navires d’une carte de secteur, placez un marqueur devant eux dans ce secteur. La carte reste sur la table et les commande à chaque tour, jusqu’à ce que l’un d’eux finisse une activation plus loin du marqueur qu’il ne l’a commencée, ou que vous leviez l’ordre (`cancel`) avant de jouer une carte. Un seul par camp. |
| `two_for_one` | un second `play` | Une carte de secteur (Piquet, Accrochage, Attaque ou Assaut) peut être suivie d’une autre. Piochez-en deux. |</translation>
    </message>
    <message>
        <source>## `unit-deck`</source>
        <translation>## Pioche d’unités (`unit-deck`)</translation>
    </message>
    <message>
        <source>Orders: `activate SHIP`, `pass`.</source>
        <translation>Ordres&#xa0;: `activate SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>One deck holds a card for each unit, a card for each leader, Batteries and Reload. A turn is one pass through it, so a ship may act more than once. A leader&apos;s card orders his ships within his command radius. On Batteries, every base, missile ship and torpedo boat of both sides may fire. A unit that has fired or launched may only move until Reload is turned.</source>
        <translation>Une même pioche contient une carte par unité, une carte par chef, Batteries et Recharge. Le tour dure jusqu’à son épuisement, si bien qu’un navire peut agir plusieurs fois. La carte d’un chef commande ses navires dans son rayon de commandement. Sur Batteries, chaque base, navire lance-missiles et torpilleur des deux camps peut tirer. Une unité qui a tiré ou lancé ne peut que bouger jusqu’à ce que Recharge soit retournée.</translation>
    </message>
    <message>
        <source>## `pips`</source>
        <translation>## Points d’ordre (`pips`)</translation>
    </message>
    <message>
        <source>Orders: `order SHIP`, `group SHIP`, `pass`.</source>
        <translation>Ordres&#xa0;: `order SHIP`, `group SHIP`, `pass`.</translation>
    </message>
    <message>
        <source>Roll a D6. Each pip orders one unit, or with `group` a ship and every ship linked to it by neighbours on the same heading.</source>
        <translation>Lancez un D6. Chaque point commande une unité ou, avec `group`, un navire et tous ceux qui lui sont reliés par des voisins au même cap.</translation>
    </message>
    <message>
        <source>## `command-points`</source>
        <translation>## Points de commandement (`command-points`)</translation>
    </message>
    <message>
        <source>| leader | chits a bound | radius |
|---|---|---|
| poor | 2 | 8 in |
| average | 3 | 12 in |
| good | 4 | 16 in |</source>
        <translation>| chef | jetons par séquence | rayon |
|---|---|---|
| médiocre | 2 | 8&#xa0;po |
| moyen | 3 | 12&#xa0;po |
| bon | 4 | 16&#xa0;po |</translation>
    </message>
    <message>
        <source>An order costs one chit inside the radius and two outside. Of the ship&apos;s leaders, the one to whom it is cheapest pays, the most junior on a tie. Each chit left is a command die: it re-rolls the next attack die that misses among that leader&apos;s ships in this bound. A unit draws on whichever of its leaders has most left.</source>
        <translation>Un ordre coûte un jeton dans le rayon, deux au-delà. Parmi les chefs du navire, celui à qui il coûte le moins le paie, le moins gradé en cas d’égalité. Chaque jeton restant est un dé de commandement&#xa0;: il relance le prochain dé d’attaque raté parmi les navires de ce chef dans cette séquence. Une unité puise chez celui de ses chefs à qui il en reste le plus.</translation>
    </message>
    <message>
        <source>## `in-turn`</source>
        <translation>## À tour de rôle (`in-turn`)</translation>
    </message>
    <message>
        <source>One side activates all its units, then the other.</source>
        <translation>Un camp active toutes ses unités, puis l’autre.</translation>
    </message>
    <message>
        <source>## `phase-cards`</source>
        <translation>## Cartes de phase (`phase-cards`)</translation>
    </message>
    <message>
        <source>Three cards for each side are shuffled together every turn. A side&apos;s first card is its command phase, in which its ships make their [command choices](sail.md#a-turn) under `sail`, and nothing happens under other rules. Each of the other two is an action phase: reinforcements with `each = &quot;phase&quot;` are tested for, and then all its units act.</source>
        <translation>À chaque tour, on mélange ensemble trois cartes par camp. La première carte d’un camp est sa phase de commandement&#xa0;: avec `sail`, ses navires y font leurs [choix de commandement](sail.md#a-turn)&#xa0;; avec les autres règles, il ne s’y passe rien. Chacune des deux autres est une phase d’action&#xa0;: on teste les renforts ayant `each = &quot;phase&quot;`, puis toutes ses unités agissent.</translation>
    </message>
    <message>
        <source>## `simultaneous`</source>
        <translation>## Simultané (`simultaneous`)</translation>
    </message>
    <message>
        <source>Orders: `activate SHIP` and then one order for it; `pass` when the rest are to do nothing.</source>
        <translation>Ordres&#xa0;: `activate SHIP`, puis un ordre pour ce navire&#xa0;; `pass` quand les autres ne doivent rien faire.</translation>
    </message>
    <message>
        <source>Each side gives its moves unseen, and all ships move. Each side then declares fire unseen, and all hits land together, so a ship that is destroyed still shoots. Under `skirmish` a ship may `launch` or `brace` in place of its shot. Ships that would end on one another both stop short. A side with no target is not asked to fire.</source>
        <translation>Chaque camp donne ses mouvements en secret, et tous les navires bougent. Chaque camp déclare ensuite ses tirs en secret, et toutes les touches portent ensemble&#xa0;: un navire détruit tire donc quand même. Avec `skirmish`, un navire peut lancer (`launch`) ou parer (`brace`) au lieu de tirer. Deux navires qui finiraient l’un sur l’autre s’arrêtent tous deux avant. Un camp sans cible n’est pas invité à tirer.</translation>
    </message>
    <message>
        <source>`moves = &quot;open&quot;` shows the orders as they are given; they are still carried out together.</source>
        <translation>`moves = &quot;open&quot;` montre les ordres à mesure qu’ils sont donnés&#xa0;; ils s’exécutent toujours ensemble.</translation>
    </message>
    <message>
        <source>## `sensors`</source>
        <translation>## Senseurs (`sensors`)</translation>
    </message>
    <message>
        <source>Each turn both sides roll a D10, again on a tie. The side with more sensors on the table adds its lead, at most 4; a ship with no rating counts one. The loser moves, the winner moves, the winner fires, and the loser fires. Under [`drift`](drift.md) the sides take turns to fire, a ship at a time.</source>
        <translation>À chaque tour, chaque camp lance un D10, à relancer en cas d’égalité. Celui qui a le plus de senseurs sur la table ajoute son avance, 4 au plus&#xa0;; un navire sans valeur de senseurs compte pour un. Le perdant bouge, le gagnant bouge, le gagnant tire, le perdant tire. Avec [`drift`](drift.md), les camps tirent à tour de rôle, un navire à la fois.</translation>
    </message>
    <message>
        <source>## Secrets</source>
        <translation>## Secrets</translation>
    </message>
    <message>
        <source>Hands and sealed orders never appear in the log before they are shown, and computer players do not see the other side&apos;s. Undo stops at a played card, at sealed orders being opened, and when a side hands over its sealed orders. A save holds both sides&apos; secrets.</source>
        <translation>Les mains et les ordres secrets ne figurent jamais au journal avant d’être révélés, et l’ordinateur ne voit pas ceux de l’autre camp. Annuler s’arrête à une carte jouée, à l’ouverture des ordres secrets, et au moment où un camp remet les siens. Une sauvegarde contient les secrets des deux camps.</translation>
    </message>
    <message>
        <source># The board</source>
        <translation># Le plateau</translation>
    </message>
    <message>
        <source>Any scenario can be played on hexes or on an open table. The two differ in how distance is counted, where a ship may stand and how finely it turns; all other rules are shared.</source>
        <translation>Tout scénario se joue sur hexagones ou sur table libre. Les deux diffèrent par le compte des distances, les endroits où un navire peut se tenir et la finesse de ses virages&#xa0;; toutes les autres règles sont communes.</translation>
    </message>
    <message>
        <source>## The two boards</source>
        <translation>## Les deux plateaux</translation>
    </message>
    <message>
        <source>North is up, and both boards count from the top left corner.</source>
        <translation>Le nord est en haut, et les deux plateaux se comptent depuis le coin supérieur gauche.</translation>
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
| une position | `[column, row]`, colonne et rangée comptées à partir de 1. L’hexagone `[5, 7]` porte le numéro 0507. | `[x, y]`, comptés à partir de 0 en pouces ou en centimètres |
| un cap, depuis le nord en sens horaire | 0, 60, 120, 180, 240 ou 300 | tout degré entier |
| une distance | les pas d’hexagone en hexagone | la ligne droite entre les centres |
| un navire occupe | son hexagone | un socle rond de 1&#xa0;po de diamètre, sauf autre `size` pour sa classe |</translation>
    </message>
    <message>
        <source>Hexes have flat tops, and each even column is half a hex further south than its neighbours. Bases may touch, but no move may end with two overlapping.</source>
        <translation>Les hexagones ont un côté plat en haut, et chaque colonne paire est décalée d’un demi-hexagone vers le sud par rapport à ses voisines. Les socles peuvent se toucher, mais aucun mouvement ne peut finir sur un chevauchement.</translation>
    </message>
    <message>
        <source>**Fixed:** a hex&apos;s size is the distance between its flat sides, and is 2 in by default. [Ironclads](ironclad.md) use 5 cm, and a scenario may choose its own. A full-size table is 4 x 6 ft; the [limits](../scenarios.md#limits) allow far more.</source>
        <translation>**Règle fixe&#xa0;:** la taille d’un hexagone est la distance entre ses côtés opposés, 2&#xa0;po par défaut. Les [Cuirassés](ironclad.md) emploient 5&#xa0;cm, et un scénario peut choisir la sienne. Une grande table mesure 4 x 6 pieds&#xa0;; les [limites](../scenarios.md#limits) permettent bien davantage.</translation>
    </message>
    <message>
        <source>## Rounding on hexes</source>
        <translation>## Arrondis sur hexagones</translation>
    </message>
    <message>
        <source>| value | rounds | with 2 in hexes |
|---|---|---|
| a speed, range or other length | to the nearest hex, a half going up | 5 in is 3 hexes |
| a turning limit | down to a multiple of 60 degrees | 90 is 60 |
| a radius | down to whole hexes | 3 in is 1; 1 in is 0, a single hex |
| a table&apos;s size | down to the whole hexes that fit | 6 ft wide by 4 ft is 41 x 23 |</source>
        <translation>| valeur | arrondi | avec des hexagones de 2&#xa0;po |
|---|---|---|
| une vitesse, une portée ou une autre longueur | à l’hexagone le plus proche, la moitié au supérieur | 5&#xa0;po font 3 hexagones |
| une limite de virage | au multiple de 60 degrés inférieur | 90 donne 60 |
| un rayon | à l’hexagone entier inférieur | 3&#xa0;po donnent 1&#xa0;; 1&#xa0;po donne 0, soit un seul hexagone |
| la taille d’une table | au nombre d’hexagones entiers qui y tiennent | 6 pieds de large sur 4 font 41 x 23 |</translation>
    </message>
    <message>
        <source>A length or turning limit above zero never rounds to nothing: it is at least one hex, or 60 degrees.</source>
        <translation>Une longueur ou une limite de virage non nulle ne s’arrondit jamais à zéro&#xa0;: elle vaut au moins un hexagone, ou 60 degrés.</translation>
    </message>
    <message>
        <source>## Changing boards</source>
        <translation>## Changer de plateau</translation>
    </message>
    <message>
        <source>Choose the other board in the gallery or with `--board`. The table keeps its size, and everything stays as near as it can to the same physical spot.</source>
        <translation>Choisissez l’autre plateau dans la galerie ou avec `--board`. La table garde sa taille, et tout reste aussi près que possible du même emplacement physique.</translation>
    </message>
    <message>
        <source>| | to the open table | to hexes |
|---|---|---|
| position | the middle of the hex | the hex that the point is in |
| heading | unchanged | the nearest of the six; 30 becomes 60 |
| radius | *r* hexes become *r* + ½ hex widths | rounded down, as above |</source>
        <translation>| | vers la table libre | vers les hexagones |
|---|---|---|
| position | le centre de l’hexagone | l’hexagone qui contient le point |
| cap | inchangé | le plus proche des six&#xa0;; 30 devient 60 |
| rayon | *r* hexagones deviennent *r* + ½ largeurs d’hexagone | arrondi à l’inférieur, comme ci-dessus |</translation>
    </message>
    <message>
        <source>A ship that would land on another, or in impassable terrain, goes to the nearest free place. To avoid such shifts, a scenario can give a ship [a position for each board](../scenarios.md#ships); those ships are placed first.</source>
        <translation>Un navire qui arriverait sur un autre, ou en terrain infranchissable, va à la place libre la plus proche. Pour éviter ces décalages, un scénario peut donner à un navire [une position pour chaque plateau](../scenarios.md#ships)&#xa0;; ces navires sont placés en premier.</translation>
    </message>
    <message>
        <source>## Arcs and range</source>
        <translation>## Arcs de tir et portée</translation>
    </message>
    <message>
        <source>![The four arcs round a ship](images/arcs.svg)</source>
        <translation>![Les quatre arcs autour d’un navire](images/arcs.svg)</translation>
    </message>
    <message>
        <source>**Fixed:** each ship has four arcs.</source>
        <translation>**Règle fixe&#xa0;:** chaque navire a quatre arcs de tir.</translation>
    </message>
    <message>
        <source>| arc | bearing of the target from the bow |
|---|---|
| `fore` | up to and including 45 degrees, either side |
| `starboard`, `port` | more than 45 and less than 135, to the right or left |
| `aft` | 135 or more, either side |</source>
        <translation>| arc | gisement de la cible depuis la proue |
|---|---|
| avant (`fore`) | jusqu’à 45 degrés inclus, de chaque côté |
| tribord (`starboard`), bâbord (`port`) | plus de 45 et moins de 135, à droite ou à gauche |
| arrière (`aft`) | 135 ou plus, de chaque côté |</translation>
    </message>
    <message>
        <source>On both boards the bearing is taken between the ships&apos; centres. A weapon reaches a target at exactly its range.</source>
        <translation>Sur les deux plateaux, le gisement se prend entre les centres des navires. Une arme atteint une cible située exactement à sa portée.</translation>
    </message>
    <message>
        <source>## Sight</source>
        <translation>## Ligne de vue</translation>
    </message>
    <message>
        <source>![A planet blocks one line of sight, and another grazes it](images/sight.svg)</source>
        <translation>![Une planète bloque une ligne de vue, et une autre la frôle](images/sight.svg)</translation>
    </message>
    <message>
        <source>**Fixed:** draw a line between the two centres. If it enters blocking terrain, neither ship sees the other; otherwise both do.</source>
        <translation>**Règle fixe&#xa0;:** tracez une ligne entre les deux centres. Si elle entre dans un terrain bloquant, aucun des deux navires ne voit l’autre&#xa0;; sinon, ils se voient.</translation>
    </message>
    <message>
        <source>| the line | sight |
|---|---|
| grazes the rim of a body, or a corner | clear |
| follows a hexside with blocking terrain on one side | clear |
| follows a hexside with blocking terrain on both sides | blocked |</source>
        <translation>| la ligne | vue |
|---|---|
| frôle le bord d’un astre, ou un sommet | dégagée |
| suit un côté d’hexagone, avec du terrain bloquant d’un seul côté | dégagée |
| suit un côté d’hexagone, avec du terrain bloquant des deux côtés | bloquée |</translation>
    </message>
    <message>
        <source>A piece of terrain never blocks sight to or from a ship that stands on it. Ships do not block sight, though an ironclad [cannot fire over a friend](ironclad.md#fire).</source>
        <translation>Un élément de terrain ne bloque jamais la vue depuis ou vers un navire qui s’y trouve. Les navires ne bloquent pas la vue, mais avec les règles Cuirassés, on [ne tire pas par-dessus un ami](ironclad.md#fire).</translation>
    </message>
    <message>
        <source>- **Only a ship&apos;s centre is tested against terrain,** for movement, cover and danger alike. On the open table its base may overhang a rim or the table&apos;s edge.
- **A move rolls one die for each dangerous piece it enters,** however many hexes of that piece it crosses. Two asteroids mean two rolls. There is no roll for staying on a piece, leaving it, or being placed on it.
- The dice are rolled once the move is complete, so a ship that they destroy is lost at the end of its course.</source>
        <translation>- **Seul le centre d’un navire compte pour le terrain,** qu’il s’agisse de mouvement, de couvert ou de danger. Sur table libre, son socle peut déborder sur un élément ou hors de la table.
- **Un mouvement fait lancer un dé par élément dangereux où il entre,** quel que soit le nombre d’hexagones de cet élément qu’il traverse. Deux astéroïdes, deux jets. On ne lance rien pour rester sur un élément, le quitter ou y être placé.
- Les dés se lancent une fois le mouvement achevé&#xa0;: un navire qu’ils détruisent est perdu au bout de sa route.</translation>
    </message>
    <message>
        <source>## Edges and withdrawing</source>
        <translation>## Bords et repli</translation>
    </message>
    <message>
        <source>A `move` must stay on the table. A ship leaves with `withdraw`, which takes the place of a move and is allowed when some course within its speed and turn would carry it over an edge, clear of impassable terrain. It makes no danger rolls on the way.</source>
        <translation>Un `move` doit rester sur la table. Un navire la quitte par un repli, `withdraw`, qui remplace un mouvement et est permis si une route compatible avec sa vitesse et son virage lui ferait franchir un bord sans rencontrer de terrain infranchissable. Il ne fait aucun jet de danger en chemin.</translation>
    </message>
    <message>
        <source>`withdraw north` names the edge. Plain `withdraw` takes an edge that one of the side&apos;s `exit` goals names, if the ship can reach it, and otherwise the first it can reach of north, east, south and west.</source>
        <translation>`withdraw north` désigne le bord. `withdraw` seul prend un bord nommé par un des objectifs `exit` du camp, si le navire peut l’atteindre, et sinon le premier qu’il peut atteindre parmi nord, est, sud et ouest.</translation>
    </message>
    <message>
        <source>A withdrawn ship never returns. It gives the enemy no points, but it does count toward a [`destroy` goal](../scenarios.md#victory) unless it left by its side&apos;s exit edge.</source>
        <translation>Un navire replié ne revient jamais. Il ne rapporte aucun point à l’ennemi, mais compte pour un [objectif `destroy`](../scenarios.md#victory), sauf s’il est parti par le bord de sortie de son camp.</translation>
    </message>
    <message>
        <source>## Turning on the spot</source>
        <translation>## Virer sur place</translation>
    </message>
    <message>
        <source>A ship that has no legal move may turn where it stands, up to its usual limit: `move right 60`, or `move 0` to keep its heading. That counts as its move, and is refused while any real move exists. So a compulsory move never drives a ship into terrain or off the table, and a player always has a legal order.</source>
        <translation>Un navire sans mouvement permis peut virer sur place, dans sa limite habituelle&#xa0;: `move right 60`, ou `move 0` pour garder son cap. Cela compte comme son mouvement, et c’est refusé tant qu’un vrai mouvement existe. Un mouvement obligatoire ne jette donc jamais un navire dans le terrain ni hors de la table, et un joueur a toujours un ordre permis.</translation>
    </message>
    <message>
        <source>On the open table, Hexfleet looks for a real move in steps of 5 degrees and a twelfth of the way from the shortest run to the longest. A gap narrower than that does not prevent turning on the spot.</source>
        <translation>Sur table libre, Hexfleet cherche un vrai mouvement par pas de 5 degrés et d’un douzième de l’écart entre la course la plus courte et la plus longue. Un passage plus étroit n’empêche pas de virer sur place.</translation>
    </message>
    <message>
        <source>## Coasting</source>
        <translation>## Courir sur son erre</translation>
    </message>
    <message>
        <source>With the option `idle = &quot;coast&quot;`, each ship that had no order in a turn goes straight ahead at half speed when the turn ends. Ships coast in the scenario&apos;s order.</source>
        <translation>Avec l’option `idle = &quot;coast&quot;`, chaque navire resté sans ordre pendant un tour avance tout droit à mi-vitesse à la fin de ce tour. Les navires le font dans l’ordre du scénario.</translation>
    </message>
    <message>
        <source>| in its way | result |
|---|---|
| impassable terrain | it crashes and is destroyed |
| the table&apos;s edge | it is withdrawn |
| a ship where it would end | it stops at the last free place before that |
| an asteroid or mines | it rolls as usual |</source>
        <translation>| sur sa route | résultat |
|---|---|
| un terrain infranchissable | il s’y écrase et est détruit |
| le bord de la table | il se replie |
| un navire là où il finirait | il s’arrête à la dernière place libre avant lui |
| un astéroïde ou des mines | il lance le dé comme d’habitude |</translation>
    </message>
    <message>
        <source>With the default, `idle = &quot;hold&quot;`, it stays put.</source>
        <translation>Avec la valeur par défaut, `idle = &quot;hold&quot;`, il reste sur place.</translation>
    </message>
    <message>
        <source># Drift fleets</source>
        <translation># Flottes en dérive</translation>
    </message>
    <message>
        <source>`rules = &quot;drift&quot;` is a deep space game in which ships keep their velocity. It is measured in inches, with 2 in hexes, and its usual [activation system](activation.md) is `sensors`. A battle often begins with [the long-range scan](scan.md).</source>
        <translation>`rules = &quot;drift&quot;` est un jeu d’espace lointain où les navires conservent leur vélocité. Il se mesure en pouces, avec des hexagones de 2&#xa0;po, et son [système d’activation](activation.md) habituel est `sensors`. Une bataille commence souvent par [la détection lointaine](scan.md).</translation>
    </message>
    <message>
        <source>## A turn</source>
        <translation>## Le tour de jeu</translation>
    </message>
    <message>
        <source>1. **Drift (fixed).** A ship&apos;s velocity is the step from its drift marker to it. The marker moves onto the ship, and the ship moves on by the same step.
2. **Initiative,** by working sensors.
3. **Manoeuvre.** The loser&apos;s ships, then the winner&apos;s.
4. **Missiles and fighters** fly.
5. **Fire,** one ship at a time, the sides taking turns and the winner first.
6. Missiles and fighters that have reached their targets attack, and worn shields recover.</source>
        <translation>1. **Dérive (règle fixe).** La vélocité d’un navire est le déplacement qui va de son marqueur de dérive à lui. Le marqueur vient sur le navire, qui repart du même déplacement.
2. **Initiative,** selon les senseurs en état de marche.
3. **Manœuvre.** Les navires du perdant, puis ceux du gagnant.
4. **Missiles et chasseurs** volent.
5. **Tir,** un navire à la fois, les camps alternant, le gagnant en premier.
6. Missiles et chasseurs qui ont atteint leur cible attaquent, et les boucliers usés se rétablissent.</translation>
    </message>
    <message>
        <source>Ships drift under every activation system, with or without an order, and that pays any move they owe. `simultaneous` keeps steps 3 to 5. Under a system that mixes movement and fire, missiles and fighters fly after step 6 instead, so their target still has a turn in which to shoot at them.</source>
        <translation>Les navires dérivent avec tous les systèmes d’activation, avec ou sans ordre, et cela tient lieu de tout mouvement obligatoire. `simultaneous` conserve les étapes 3 à 5. Avec un système qui mêle mouvement et tir, missiles et chasseurs volent après l’étape 6, pour que leur cible ait encore un tour pour leur tirer dessus.</translation>
    </message>
    <message>
        <source>A drift that crosses anything impassable destroys the ship, and one that leaves the table withdraws it. Asteroids and mines are rolled for as on any move.</source>
        <translation>Une dérive qui traverse un obstacle infranchissable détruit le navire&#xa0;; celle qui sort de la table vaut repli. Astéroïdes et mines se testent comme pour tout mouvement.</translation>
    </message>
    <message>
        <source>## Orders</source>
        <translation>## Ordres</translation>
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
        <translation>| ordre | effet |
|---|---|
| `move right 60 2 left 60` | manœuvre, une fois par activation |
| `fire TARGET` | fait tirer tous les canons qui peuvent atteindre la cible et n’ont pas encore tiré |
| `launch SHIP` | envoie des missiles ou des chasseurs, une fois par activation |
| `aim` | dépense une action de plus pour relancer un échec |
| `withdraw [EDGE]` | quitte la table, si les points du navire lui permettent de franchir le bord |
| `done` | laisse dériver, ou renonce à tirer |</translation>
    </message>
    <message>
        <source>One action pays for all of a ship&apos;s weapons, so it may fire to port, fire to starboard and launch. A bonus attack die, from a [leader](leaders.md) or a card, is a re-roll here.</source>
        <translation>Une seule action suffit pour toutes les armes d’un navire&#xa0;: il peut tirer à bâbord, tirer à tribord et lancer. Un dé d’attaque en bonus, dû à un [chef](leaders.md) ou à une carte, devient ici une relance.</translation>
    </message>
    <message>
        <source>## Manoeuvre</source>
        <translation>## Manœuvre</translation>
    </message>
    <message>
        <source>![Going ahead changes the step from the drift marker to the ship](images/drift.svg)</source>
        <translation>![Avancer change le déplacement du marqueur de dérive au navire](images/drift.svg)</translation>
    </message>
    <message>
        <source>A manoeuvre point buys one hex ahead or a turn of one hexside, in any order, with at most three straight legs or turns on the spot in a course. On the open table it buys 2 in or 60 degrees; total the runs and the turns, and round each up.</source>
        <translation>Un point de manœuvre permet d’avancer d’un hexagone ou de virer d’un côté d’hexagone, dans n’importe quel ordre, avec au plus trois segments droits ou virages sur place par route. Sur table libre, il vaut 2&#xa0;po ou 60 degrés&#xa0;; totalisez les avances d’une part, les virages de l’autre, et arrondissez chaque total au supérieur.</translation>
    </message>
    <message>
        <source>The marker stays where it is, so each hex gone ahead is added to the velocity, and turning changes nothing. To slow down, turn the bow against the drift and go ahead.</source>
        <translation>Le marqueur reste en place&#xa0;: chaque hexagone parcouru s’ajoute donc à la vélocité, et virer n’y change rien. Pour ralentir, tournez la proue contre la dérive et avancez.</translation>
    </message>
    <message>
        <source>Ships may share a hex, or overlap, from deployment on, but cannot fire at each other while they do.</source>
        <translation>Dès le déploiement, des navires peuvent partager un hexagone, ou se chevaucher, mais ils ne peuvent alors pas se tirer dessus.</translation>
    </message>
    <message>
        <source>## Guns and shields</source>
        <translation>## Canons et boucliers</translation>
    </message>
    <message>
        <source>A class has up to three kinds of gun: main, second and light. The window writes them as &quot;3 × 4 · 10 hexes · broadsides&quot;: three guns of damage 4, their range, and their arcs.</source>
        <translation>Une classe a jusqu’à trois sortes de canons&#xa0;: principaux, secondaires et légers. La fenêtre les note «&#xa0;3 × 4 · 10 hex · bordées&#xa0;»&#xa0;: trois canons de dégâts 4, leur portée et leurs arcs.</translation>
    </message>
    <message>
        <source>1. Roll a D10 for each gun, the main guns first. A roll at or under the target&apos;s profile hits. The profile is 2 lower beyond half the gun&apos;s range, and 1 lower in cover.
2. Hits land light guns first. Take the shield that faces the firer off each hit&apos;s damage, and the rest off the hull.
3. A hit that the shield stops completely lowers it by 1 until the turn ends.</source>
        <translation>1. Lancez un D10 par canon, les principaux d’abord. Un résultat inférieur ou égal au profil de la cible touche. Le profil baisse de 2 au-delà de la mi-portée du canon, et de 1 à couvert.
2. Les touches s’appliquent en commençant par les canons légers. Déduisez des dégâts de chaque touche le bouclier qui fait face au tireur, et le reste de la coque.
3. Une touche entièrement arrêtée par le bouclier le réduit de 1 jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>When a ship has lost a third of its hull, and again at two thirds, roll a D10. If it has none of the system rolled, it loses the next one down the table that it has.</source>
        <translation>Quand un navire a perdu un tiers de sa coque, puis de nouveau aux deux tiers, lancez un D10. S’il n’a pas le système obtenu, il perd le suivant qu’il possède dans le tableau.</translation>
    </message>
    <message>
        <source>| D10 | 1-2 | 3 | 4 | 5-6 | 7-8 | 9-10 |
|---|---|---|---|---|---|---|
| lost | a main gun | a second gun | a light gun | a sensor | 1 off every shield | a manoeuvre point, but never the last |</source>
        <translation>| D10 | 1-2 | 3 | 4 | 5-6 | 7-8 | 9-10 |
|---|---|---|---|---|---|---|
| perte | un canon principal | un canon secondaire | un canon léger | un senseur | 1 à chaque bouclier | un point de manœuvre, mais jamais le dernier |</translation>
    </message>
    <message>
        <source>Under `push_back` the die&apos;s best face is a 1, and a push leaves the velocity as it was.</source>
        <translation>Avec `push_back`, la meilleure face du dé est le 1, et un recul ne change pas la vélocité.</translation>
    </message>
    <message>
        <source>## Missiles and fighters</source>
        <translation>## Missiles et chasseurs</translation>
    </message>
    <message>
        <source>| | launched within | flies | lasts | attack |
|---|---|---|---|---|
| missile | 24 in | 14 in | 3 turns, or one attack | a D10 at the profile plus 2, for 5 damage less the weakest shield |
| flight of fighters | 30 in | 14 in | 6 turns | each turn, two D10 at the profile, for 1 damage each, inside the shields |</source>
        <translation>| | lancé jusqu’à | vol | durée | attaque |
|---|---|---|---|---|
| missile | 24&#xa0;po | 14&#xa0;po | 3 tours, ou une attaque | un D10 contre le profil plus 2, pour 5 dégâts moins le bouclier le plus faible |
| escadrille de chasseurs | 30&#xa0;po | 14&#xa0;po | 6 tours | à chaque tour, deux D10 contre le profil, pour 1 dégât chacun, sous les boucliers |</translation>
    </message>
    <message>
        <source>They need no line of sight, and fly by themselves round anything impassable. One that reaches its target stays with it, even through a push-back. Fighters whose target is gone turn on the nearest enemy; missiles are lost.</source>
        <translation>Ils se passent de ligne de vue, et contournent d’eux-mêmes tout obstacle infranchissable. Celui qui atteint sa cible reste avec elle, même en cas de recul. Des chasseurs dont la cible a disparu se rabattent sur l’ennemi le plus proche&#xa0;; les missiles, eux, sont perdus.</translation>
    </message>
    <message>
        <source>Only light guns fire at them, at a profile of 5, and one hit destroys one. The guns roll one at a time, and those not needed are kept for another target. In orders they are `missile1`, `flight2` and so on.</source>
        <translation>Seuls les canons légers peuvent leur tirer dessus, avec un profil de 5, et une touche en détruit un. Les canons tirent un par un, et ceux qui n’ont pas servi restent disponibles pour une autre cible. Dans les ordres, ils s’appellent `missile1`, `flight2`, etc.</translation>
    </message>
    <message>
        <source>## Gravity</source>
        <translation>## Gravité</translation>
    </message>
    <message>
        <source>With the option `gravity`, each hex next to a planet that a ship drifts through or into shifts its next drift one hex toward the planet. Where two directions lead toward it, the pull is the one more against the drift. So a ship at a corner of the ring of hexes round a planet, drifting one side of that ring a turn, orbits for ever.</source>
        <translation>Avec l’option `gravity`, chaque hexagone voisin d’une planète qu’un navire traverse ou atteint en dérivant décale sa prochaine dérive d’un hexagone vers la planète. Si deux directions y mènent, l’attraction suit celle qui s’oppose le plus à la dérive. Ainsi, un navire placé à un sommet de l’anneau d’hexagones qui entoure une planète, et dérivant d’un côté de cet anneau par tour, reste en orbite sans fin.</translation>
    </message>
    <message>
        <source>On the open table, a drift that passes within 2 in of the surface shifts the next one 2 in toward the centre, measured from where it ends.</source>
        <translation>Sur table libre, une dérive qui passe à 2&#xa0;po ou moins de la surface décale la suivante de 2&#xa0;po vers le centre, la direction étant prise depuis son point d’arrivée.</translation>
    </message>
    <message>
        <source>## Factions</source>
        <translation>## Factions</translation>
    </message>
    <message>
        <source>[The Lab&apos;s manual](../lab.md#the-drift-factions) has how they fare against one another.</source>
        <translation>[Le manuel du Labo](../lab.md#the-drift-factions) donne leurs résultats les unes contre les autres.</translation>
    </message>
    <message>
        <source>## Classes of your own</source>
        <translation>## Vos propres classes</translation>
    </message>
    <message>
        <source>Besides the [common keys](../scenarios.md#classes), of which `damage` is the hull boxes, and `speed` and `turn` are not used:</source>
        <translation>Outre les [clés communes](../scenarios.md#classes), où `damage` donne les cases de coque et où `speed` et `turn` ne servent pas&#xa0;:</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `faction` | l’une des cinq, ou `none` | `none` |
| `manoeuvre` | 0 à 8&#xa0;; 0 en fait une station | 0 |
| `profile` | de 2 (petit et agile) à 8 (énorme) | 5 |
| `shield_fore`, `shield_port`, `shield_starboard`, `shield_aft` | 0 à 20 | 0 |
| `main_guns`, `second_guns`, `light_guns` | 0 à 10 | 0 |
| `main_arcs`, `main_range`, `main_damage`, et de même pour `second_` et `light_` | des arcs&#xa0;; une longueur&#xa0;; 1 à 20 | tous&#xa0;; 0&#xa0;; 1 |
| `missiles`, `fighters` | 0 à 20 | 0 |
| `launchers` | combien de chaque partent par lancement, 1 à 6 | 1 |</translation>
    </message>
    <message>
        <source>The odds shown for a volley count 20 or more hull boxes as 20.</source>
        <translation>Les chances affichées pour une salve comptent 20 cases de coque ou plus comme 20.</translation>
    </message>
    <message>
        <source>A ship in a scenario may have a `velocity`, which is a length, and a `course` for it if that is not its heading.</source>
        <translation>Dans un scénario, un navire peut avoir une `velocity`, qui est une longueur, et une direction `course` pour celle-ci si ce n’est pas son cap.</translation>
    </message>
    <message>
        <source>## Scenarios</source>
        <translation>## Scénarios</translation>
    </message>
    <message>
        <source># Ironclads</source>
        <translation># Cuirassés</translation>
    </message>
    <message>
        <source>`rules = &quot;ironclad&quot;` is a game of steam squadrons, measured in centimetres; on hexes, a hex is 5 cm. Its usual [activation system](activation.md) is `simultaneous`. Under any other, squadrons move and fire one after another.</source>
        <translation>`rules = &quot;ironclad&quot;` est un jeu d’escadres à vapeur, mesuré en centimètres&#xa0;; un hexagone y vaut 5&#xa0;cm. Son [système d’activation](activation.md) habituel est `simultaneous`. Avec tout autre, les escadres bougent et tirent l’une après l’autre.</translation>
    </message>
    <message>
        <source>A unit moves once and fires once in an activation, however many actions it has.</source>
        <translation>Une unité bouge une fois et tire une fois par activation, quel que soit son nombre d’actions.</translation>
    </message>
    <message>
        <source>## Squadrons</source>
        <translation>## Escadres</translation>
    </message>
    <message>
        <source>A squadron takes one order, and moves as fast as its slowest ship. Name squadrons [in the scenario](leaders.md). If a side names none, ships of one class that start on one heading, each at most 10 cm dead astern of the next, form one; `squadrons = []` prevents that. A lone ship is a squadron of one.</source>
        <translation>Une escadre reçoit un seul ordre, et va à la vitesse de son navire le plus lent. Définissez les escadres [dans le scénario](leaders.md). Si un camp n’en définit aucune, les navires d’une même classe qui débutent au même cap, chacun à 10&#xa0;cm au plus droit derrière le précédent, en forment une&#xa0;; `squadrons = []` l’empêche. Un navire isolé est une escadre à lui seul.</translation>
    </message>
    <message>
        <source>- A move is any distance up to the ship&apos;s speed, with one turn at any point.
- **In succession,** each ship turns at the point where its leader turned, however many moves later it gets there. A line can have eight such turns still to make.
- **Together,** every ship makes the same move and the squadron keeps its shape. A line must be straight to do this. A squadron that is not in line astern always moves this way; turn it back to form line again. If that leaves the line steaming tail first, the last ship leads.
- When a ship sinks, those astern close the gap with the speed that the leader leaves unused. At full speed the gap stays open.
- A ship is detached when its squadron is about to move, and the enemy sees it. It then needs an order of its own. It rejoins when it starts a turn at most 10 cm dead astern of the squadron&apos;s last ship, on the same heading. A ship that is pushed back or has its rudder hit is detached too.
- Ships pass through one another. Units that would end on one another both stop short along their own tracks, each as a body, whichever order the moves were given in.</source>
        <translation>- Un mouvement couvre toute distance jusqu’à la vitesse du navire, avec un virage en un point quelconque.
- **Par la contremarche,** chaque navire vire au point où le navire de tête a viré, quel que soit le nombre de mouvements qu’il met à y arriver. Une ligne peut avoir huit de ces virages en attente.
- **Tous à la fois,** les navires font le même mouvement et l’escadre garde sa forme. La ligne doit pour cela être droite. Une escadre qui n’est pas en ligne de file se déplace toujours ainsi&#xa0;; faites-la virer en sens inverse pour reformer la ligne. Si la ligne fait alors route la queue en avant, le dernier navire prend la tête.
- Quand un navire coule, ceux qui le suivent comblent le vide avec la vitesse que le navire de tête n’utilise pas. À pleine vitesse, le vide demeure.
- Un navire se détache quand son escadre va se déplacer, et l’ennemi le voit. Il lui faut alors son propre ordre. Il rejoint l’escadre s’il commence un tour à 10&#xa0;cm au plus droit derrière son dernier navire, au même cap. Un navire qui recule ou dont le gouvernail est touché est détaché lui aussi.
- Les navires se traversent. Deux unités qui finiraient l’une sur l’autre s’arrêtent toutes deux avant, chacune d’un bloc et sur sa propre route, quel que soit l’ordre dans lequel les mouvements ont été donnés.</translation>
    </message>
    <message>
        <source>Land is impassable and blocks sight. A ship that enters a minefield takes a hit on a 5 or 6.</source>
        <translation>La terre est infranchissable et bloque la vue. Un navire qui entre dans un champ de mines subit une touche sur 5 ou 6.</translation>
    </message>
    <message>
        <source>## Fire</source>
        <translation>## Tir</translation>
    </message>
    <message>
        <source>Each turret rolls one die and hits on a 6. Only the fore turret bears on the fore arc and only the aft turret on the aft arc; both bear on either beam. No ship fires over a friend: the shot is masked if its line passes through the friend&apos;s base or hex. Enemies do not mask. So three ships crossing the T of a column roll six dice to its one.</source>
        <translation>Chaque tourelle lance un dé et touche sur un 6. Seule la tourelle avant bat l’arc avant, et seule la tourelle arrière l’arc arrière&#xa0;; les deux battent chaque travers. Nul ne tire par-dessus un ami&#xa0;: le tir est masqué si sa ligne traverse le socle ou l’hexagone de l’ami. Les ennemis ne masquent pas. Ainsi, trois navires qui barrent le T à une colonne lancent six dés contre un.</translation>
    </message>
    <message>
        <source>A hit takes a turret: the aft one if the firer is in the target&apos;s aft arc, and otherwise the fore one. The second hit sinks the ship.</source>
        <translation>Une touche détruit une tourelle&#xa0;: celle de l’arrière si le tireur est dans l’arc arrière de la cible, sinon celle de l’avant. La deuxième touche coule le navire.</translation>
    </message>
    <message>
        <source>A torpedo fires in any direction, once a battle, and does two hits on 5+.</source>
        <translation>Une torpille se lance dans toute direction, une fois par bataille, et inflige deux touches sur 5+.</translation>
    </message>
    <message>
        <source>## The result</source>
        <translation>## Le résultat</translation>
    </message>
    <message>
        <source># Leaders and formations</source>
        <translation># Chefs et formations</translation>
    </message>
    <message>
        <source>Leaders and formations are optional, and work under any rules. `motivation`, `command-points`, `sector-cards` and `unit-deck` need a leader, so there a fleet with none gets an average one on its first ship.</source>
        <translation>Chefs et formations sont facultatifs, et valent avec toutes les règles. `motivation`, `command-points`, `sector-cards` et `unit-deck` demandent un chef&#xa0;: une flotte qui n’en a pas y reçoit un chef moyen sur son premier navire.</translation>
    </message>
    <message>
        <source>## In a scenario</source>
        <translation>## Dans un scénario</translation>
    </message>
    <message>
        <source>These keys belong to a side:</source>
        <translation>Ces clés appartiennent à un camp&#xa0;:</translation>
    </message>
    <message>
        <source>A squadron has 3 to 8 ships, listed from the head of its line, and a division 2 to 4 squadrons. Other sizes draw a note and still play. A ship&apos;s badge shows its division&apos;s colour outside and its squadron&apos;s inside.</source>
        <translation>Une escadre compte 3 à 8 navires, cités depuis la tête de sa ligne, et une division 2 à 4 escadres. D’autres tailles valent une remarque, mais restent jouables. L’insigne d’un navire porte la couleur de sa division à l’extérieur, celle de son escadre à l’intérieur.</translation>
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
        <translation>| clé du chef | valeurs | par défaut |
|---|---|---|
| `ship` | le navire où il embarque | obligatoire |
| `id`, `name` | au choix | numéroté |
| `rank` | `squadron`, `division`, `fleet` | `fleet` |
| `commands` | l’identifiant d’une escadre ou d’une division, selon son échelon | celle de son navire |
| `grade` | `poor`, `average`, `good` | `average` |
| `temperament` | `cautious`, `steady`, `aggressive` | `steady` |</translation>
    </message>
    <message>
        <source>## What a leader does</source>
        <translation>## Ce que fait un chef</translation>
    </message>
    <message>
        <source>Aboard a ship of his own command he adds one attack die, and cancels the first push-back against it each turn. Aboard any other he adds nothing.</source>
        <translation>À bord d’un navire de son commandement, il ajoute un dé d’attaque et annule le premier recul infligé à ce navire à chaque tour. À bord de tout autre, il n’apporte rien.</translation>
    </message>
    <message>
        <source>Under `motivation` and `command-points`, a ship that no leader on the table commands may be ordered by any leader of its side.</source>
        <translation>Avec `motivation` et `command-points`, un navire qui ne dépend d’aucun chef présent sur la table peut être commandé par tout chef de son camp.</translation>
    </message>
    <message>
        <source>## Chain orders</source>
        <translation>## Ordres en chaîne</translation>
    </message>
    <message>
        <source>One order to a leader&apos;s ship also orders every ship of that squadron linked to it by neighbours: ships in adjacent hexes, or with at most 2 in between their bases. A ship that is cut off needs its own order.</source>
        <translation>Un ordre donné au navire d’un chef vaut aussi pour tous les navires de cette escadre qui lui sont reliés par des voisins&#xa0;: des navires dans des hexagones adjacents, ou dont les socles sont à 2&#xa0;po au plus. Un navire coupé des autres a besoin de son propre ordre.</translation>
    </message>
    <message>
        <source>A division or fleet leader does the same for the squadron he sails in, and for any other squadron of his when the order goes to a ship next to his own. One order reaches one squadron, and two leaders aboard give no second order.</source>
        <translation>Un chef de division ou de flotte en fait autant pour l’escadre où il est embarqué, et pour toute autre de ses escadres quand l’ordre va à un navire voisin du sien. Un ordre n’atteint qu’une escadre, et deux chefs à bord ne donnent pas de second ordre.</translation>
    </message>
    <message>
        <source>## Losing a leader</source>
        <translation>## Perte d’un chef</translation>
    </message>
    <message>
        <source>Each time his ship takes hits, roll a D6: a 6 loses him. He is also lost with his ship. Before the next unit acts, his player puts a replacement aboard any ship of that command with `appoint SHIP`. The replacement is one grade worse, and never worse than poor. A leader whose ship withdraws is replaced in the same way, but does not count as lost.</source>
        <translation>Chaque fois que son navire subit des touches, lancez un D6&#xa0;: sur un 6, il est perdu. Il est aussi perdu avec son navire. Avant que l’unité suivante n’agisse, son joueur embarque un remplaçant sur un navire de ce commandement, avec `appoint SHIP`. Le remplaçant vaut un cran de moins, sans descendre sous médiocre. Un chef dont le navire se replie est remplacé de la même façon, mais ne compte pas comme perdu.</translation>
    </message>
    <message>
        <source>There are no morale tests.</source>
        <translation>Il n’y a pas de test de moral.</translation>
    </message>
    <message>
        <source># The rulebook</source>
        <translation># Le livret de règles</translation>
    </message>
    <message>
        <source>A battle is a scenario played on one board, under one rule set and one activation system. Any combination works.</source>
        <translation>Une bataille est un scénario joué sur un plateau, avec un jeu de règles et un système d’activation. Toutes les combinaisons fonctionnent.</translation>
    </message>
    <message>
        <source>[Playing](../playing.md) explains the window, and [the command line](../command-line.md#orders) the notation in which these pages write orders. A die is a D6 unless a rule names another, and &quot;4+&quot; means a roll of 4 or more.</source>
        <translation>[Jouer](../playing.md) explique la fenêtre, et [la ligne de commande](../command-line.md#orders) la notation des ordres employée dans ces pages. Un dé est un D6, sauf si la règle en nomme un autre, et «&#xa0;4+&#xa0;» désigne un résultat de 4 ou plus.</translation>
    </message>
    <message>
        <source>## Fixed rules</source>
        <translation>## Règles fixes</translation>
    </message>
    <message>
        <source>## Credits</source>
        <translation>## Crédits</translation>
    </message>
    <message>
        <source>Hexfleet&apos;s rules build on ideas that other wargamers have published.</source>
        <translation>Les règles de Hexfleet s’appuient sur des idées publiées par d’autres wargameurs.</translation>
    </message>
    <message>
        <source>| idea | owed to |
|---|---|
| activation systems | *Song of Blades and Heroes*, *Void and Stars*, *Commands &amp; Colors*, *Victory without Quarter* |
| short scenarios that each pose one problem | *One-Hour Wargames* |
| drift, and the long-range scan | *Galactic Knights*, *5150: Star Navy* |
| many house rules | the authors of wargaming hobby blogs |</source>
        <translation>| idée | due à |
|---|---|
| systèmes d’activation | *Song of Blades and Heroes*, *Void and Stars*, *Commands &amp; Colors*, *Victory without Quarter* |
| courts scénarios posant chacun un problème | *One-Hour Wargames* |
| dérive et détection lointaine | *Galactic Knights*, *5150: Star Navy* |
| nombreuses règles maison | des auteurs de blogs de wargame |</translation>
    </message>
    <message>
        <source>Hexfleet is not an edition of any of these games. Its text and art are its own.</source>
        <translation>Hexfleet n’est l’édition d’aucun de ces jeux. Ses textes et ses illustrations lui sont propres.</translation>
    </message>
    <message>
        <source># Under sail</source>
        <translation># Sous voiles</translation>
    </message>
    <message>
        <source>## Ships</source>
        <translation>## Navires</translation>
    </message>
    <message>
        <source>The other crews are experienced, and bases are 2.5 cm across. A **crew test** passes on 5+ for a poor crew, 4+ for an experienced one and 3+ for veterans. It is also the ship&apos;s Quality.</source>
        <translation>Les autres équipages sont aguerris, et les socles font 2,5&#xa0;cm de diamètre. Un **test d’équipage** réussit sur 5+ pour un équipage médiocre, 4+ pour un équipage aguerri et 3+ pour des vétérans. C’est aussi la Qualité du navire.</translation>
    </message>
    <message>
        <source>A scenario&apos;s own classes take these keys, besides `sensors`, `points` and `size`. They have no `quality`, `damage`, `speed` or `turn`.</source>
        <translation>Les classes propres à un scénario prennent les clés suivantes, outre `sensors`, `points` et `size`. Elles n’ont ni `quality`, ni `damage`, ni `speed`, ni `turn`.</translation>
    </message>
    <message>
        <source>1. **Wind.** Roll 2D6. On 2 it drops a step and on 12 it rises one: calm, light, moderate, strong. On 3 it backs 45 degrees and on 11 it veers. In a calm, 9+ brings a light wind and nothing else counts.
2. As the cards fall, each side has a **command phase** and then two **action phases**. An action phase opens with any [arrivals](../scenarios.md#reinforcements). Then each ship may move once, and fire or board once, in either order.</source>
        <translation>1. **Vent.** Lancez 2D6. Sur 2, il mollit d’un cran, et sur 12 il fraîchit d’un cran&#xa0;: calme, faible, modéré, fort. Sur 3, il tourne de 45 degrés à gauche (sens antihoraire), et sur 11 à droite. Par calme, 9+ lève un vent faible et rien d’autre ne compte.
2. Au fil des cartes, chaque camp a une **phase de commandement**, puis deux **phases d’action**. Une phase d’action s’ouvre sur les éventuels [renforts](../scenarios.md#reinforcements). Chaque navire peut ensuite se déplacer une fois, et tirer ou aborder une fois, dans l’ordre de son choix.</translation>
    </message>
    <message>
        <source>Every ship starts under battle sail. In her command phase she may make one choice of each kind:</source>
        <translation>Tout navire débute sous voilure de combat. Pendant sa phase de commandement, il peut faire un choix de chaque type&#xa0;:</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `set battle`, `set full`, `set oars`, `set tow` | changes what drives her. A tow takes one party out of her until she sets something else. |
| `clear` | on a crew test, cuts away a fallen mast and frees a jammed rudder |
| `boats SHIP [PARTIES]`, `recall` | [sends boarders](#boats), or calls them back |</source>
        <translation>| ordre | effet |
|---|---|
| `set battle`, `set full`, `set oars`, `set tow` | change sa propulsion&#xa0;: voilure de combat, toutes voiles, avirons ou remorque. La remorque lui retire une équipe jusqu’à ce qu’il choisisse autre chose. |
| `clear` | sur un test d’équipage, dégage un mât abattu et libère un gouvernail bloqué |
| `boats SHIP [PARTIES]`, `recall` | [envoie des canots à l’abordage](#boats), ou les rappelle |</translation>
    </message>
    <message>
        <source>| in an action phase | does |
|---|---|
| `move 6 left 30 3` | moves; `move 0` heaves to, and so does not moving |
| `fire SHIP` | fires the broadside or chasers that bear |
| `board SHIP [PARTIES]` | boards from alongside, with every party unless a number is given |
| `withdraw [EDGE]` | leaves by an edge that she could cross by turning first and then sailing straight |
| `done` | ends her activation. It also ends once there is nothing left that she could do. |</source>
        <translation>| en phase d’action | effet |
|---|---|
| `move 6 left 30 3` | avance&#xa0;; `move 0` met en panne, tout comme ne pas bouger |
| `fire SHIP` | fait tirer la bordée ou les pièces de chasse qui peuvent atteindre la cible |
| `board SHIP [PARTIES]` | aborde un navire bord à bord, avec toutes les équipes si aucun nombre n’est donné |
| `withdraw [EDGE]` | sort par un bord qu’il pourrait franchir en virant d’abord, puis en allant tout droit |
| `done` | termine son activation. Elle prend aussi fin dès qu’il ne peut plus rien faire. |</translation>
    </message>
    <message>
        <source>Under any other activation system a ship makes one command choice free, before she moves or attacks, and each further one takes a spare action. Under `simultaneous` the choice is sealed with her move, and a new setting takes effect once the ships have moved. Boarders then cross after all fire has landed. Ships act about half as often as under `phase-cards`, which `extra_turns` can make up for.</source>
        <translation>Avec tout autre système d’activation, un navire fait un choix de commandement gratuit, avant de bouger ou d’attaquer, et chaque choix suivant demande une action de plus. Avec `simultaneous`, ce choix reste secret avec son mouvement, et le nouveau réglage prend effet une fois les navires déplacés. Les abordages ont alors lieu après tous les tirs. Les navires agissent environ deux fois moins souvent qu’avec `phase-cards`, ce que `extra_turns` peut compenser.</translation>
    </message>
    <message>
        <source>## Moving</source>
        <translation>## Mouvement</translation>
    </message>
    <message>
        <source>![The points of sailing of a square rig, in a moderate wind](images/points-of-sailing.svg)</source>
        <translation>![Les allures d’un gréement carré, par vent modéré](images/points-of-sailing.svg)</translation>
    </message>
    <message>
        <source>| heading, off the wind&apos;s eye | point of sailing | move in a moderate wind |
|---|---|---|
| under 60 degrees (45 for a lateen rig) | in irons | none |
| under 90 | close-hauled | 6 cm |
| under 150 | reaching | 12 cm |
| 150 or more | running | 9 cm |</source>
        <translation>| cap, par rapport au lit du vent | allure | mouvement par vent modéré |
|---|---|---|
| moins de 60 degrés (45 en gréement latin) | vent debout | aucun |
| moins de 90 | au près | 6&#xa0;cm |
| moins de 150 | au largue | 12&#xa0;cm |
| 150 ou plus | vent arrière | 9&#xa0;cm |</translation>
    </message>
    <message>
        <source>Multiply by two thirds in a light wind, four thirds in a strong one, one and a half under full sail, two thirds for a merchant, and the share of her masts still standing. Round to the nearest millimetre. In a calm no ship sails or turns. On hexes the wind&apos;s eye is the nearest legal heading, clockwise on a tie, so that a ship can beat to windward on either tack.</source>
        <translation>Multipliez par deux tiers par vent faible, quatre tiers par vent fort, un et demi sous toutes voiles, deux tiers pour un marchand, et par la proportion de mâts encore debout. Arrondissez au millimètre le plus proche. Par calme, aucun navire n’avance ni ne vire à la voile. Sur hexagones, le lit du vent est le cap permis le plus proche, en sens horaire en cas d’égalité, pour qu’un navire puisse louvoyer sur les deux amures.</translation>
    </message>
    <message>
        <source>A ship under sail makes between half a move and a whole one, or heaves to. She may turn once, at any point, by up to 60 degrees, or 45 in a strong wind. Each leg uses its share of the move for its own heading. So a ship that reaches for 6 cm has used half her move, and can go on close-hauled for 3 cm. One with no legal move may turn on the spot.</source>
        <translation>Un navire sous voiles fait entre un demi-mouvement et un mouvement entier, ou met en panne. Il peut virer une fois, en un point quelconque, de 60 degrés au plus, ou 45 par vent fort. Chaque segment consomme sa part du mouvement propre à son cap. Ainsi, un navire qui fait 6&#xa0;cm au largue a utilisé la moitié de son mouvement, et peut continuer 3&#xa0;cm au près. Un navire sans mouvement permis peut virer sur place.</translation>
    </message>
    <message>
        <source>**Tacking.** A ship may end a move by turning into the wind, which puts her in irons. There she makes no headway, and her whole move is a turn of up to 60 degrees, made only if she passes a crew test. A tack is therefore two moves and a test; wearing round needs no test.</source>
        <translation>**Virer vent devant.** Un navire peut finir un mouvement en venant dans le vent, ce qui le met vent debout. Il n’avance plus alors, et tout son mouvement consiste en un virage de 60 degrés au plus, qui n’a lieu que s’il réussit un test d’équipage. Virer vent devant demande donc deux mouvements et un test&#xa0;; virer lof pour lof ne demande aucun test.</translation>
    </message>
    <message>
        <source>**Oars** give 1.5 cm a factor and a **tow** 2 cm, on any heading in any wind. Such a ship moves as little as she likes, and turns up to 60 degrees.</source>
        <translation>Les **avirons** donnent 1,5&#xa0;cm par facteur et la **remorque** 2&#xa0;cm, à tout cap et par tout vent. Le navire avance alors aussi peu qu’il le veut, et vire de 60 degrés au plus.</translation>
    </message>
    <message>
        <source>A fallen mast stops a ship altogether until it is cleared. With a jammed rudder she cannot turn.</source>
        <translation>Un mât abattu immobilise un navire jusqu’à ce qu’il soit dégagé. Avec un gouvernail bloqué, le navire ne peut pas virer.</translation>
    </message>
    <message>
        <source>## Gunnery</source>
        <translation>## Artillerie</translation>
    </message>
    <message>
        <source>A broadside fires into the port or starboard [arc](board.md), with a die for each factor. Chasers fire fore or aft, with a die each. Add a die for each step by which the target&apos;s rate is lower, and take one for each step by which it is higher. Take one for a poor crew. At least one die is left. Full sail then halves the dice, rounding up.</source>
        <translation>Une bordée tire dans l’[arc](board.md) bâbord ou tribord, avec un dé par facteur. Les pièces de chasse tirent vers l’avant (en chasse) ou vers l’arrière (en retraite), avec un dé chacune. Ajoutez un dé par rang d’infériorité de la cible, et retirez-en un par rang de supériorité. Retirez-en un pour un équipage médiocre. Il reste toujours au moins un dé. Sous toutes voiles, divisez ensuite les dés par deux, arrondi au supérieur.</translation>
    </message>
    <message>
        <source>| gun class | A | B | C | D | E | E with carronades |
|---|---|---|---|---|---|---|
| range, cm | 50 | 45 | 40 | 30 | 20 | 15 |</source>
        <translation>| classe de canons | A | B | C | D | E | E à caronades |
|---|---|---|---|---|---|---|
| portée, cm | 50 | 45 | 40 | 30 | 20 | 15 |</translation>
    </message>
    <message>
        <source>Dice hit on 4+ within 5 cm (carronades 3+), on 5+ within half range, and otherwise on 6. A shot from within 15 degrees of the target&apos;s keel line, ahead or astern, is a **rake**, and rolls each miss again. No die is rolled a third time.</source>
        <translation>Les dés touchent sur 4+ jusqu’à 5&#xa0;cm (caronades 3+), sur 5+ jusqu’à mi-portée, et sinon sur 6. Un tir venu de 15 degrés au plus de l’axe de la cible, par l’avant ou par l’arrière, est une **enfilade**, et relance chaque échec. Aucun dé n’est lancé une troisième fois.</translation>
    </message>
    <message>
        <source>Every third hit takes a hull factor and a broadside factor. Oars and chasers fall in proportion to the hull, rounding up. At hull 0 the ship sinks. The log and `hits` count single hits; the pips on the board are hull factors.</source>
        <translation>Toutes les trois touches, le navire perd un facteur de coque et un facteur de bordée. Avirons et pièces de chasse diminuent en proportion de la coque, arrondi au supérieur. À 0 de coque, le navire coule. Le journal et `hits` comptent les touches une à une&#xa0;; les points sur le plateau sont des facteurs de coque.</translation>
    </message>
    <message>
        <source>A shot with any hit rolls one further die, and is **critical** on a 6, or 5+ for a rake. A light chaser&apos;s hits count for this alone.</source>
        <translation>Un tir qui touche au moins une fois lance un dé de plus, et est **critique** sur un 6, ou sur 5+ en enfilade. Les touches d’une pièce de chasse légère ne comptent que pour cela.</translation>
    </message>
    <message>
        <source>| then roll | the critical |
|---|---|
| 1–2 | a mast falls, and fouls her |
| 3 | her rudder jams |
| 4 | a chaser is dismounted, at the end that has more |
| 5 | a party is lost |
| 6, or a result that cannot apply | three more hits |</source>
        <translation>| lancez ensuite | le critique |
|---|---|
| 1–2 | un mât s’abat et entrave le navire |
| 3 | son gouvernail se bloque |
| 4 | une pièce de chasse est démontée, à l’extrémité qui en a le plus |
| 5 | une équipe est perdue |
| 6, ou un résultat inapplicable | trois touches de plus |</translation>
    </message>
    <message>
        <source>## Striking</source>
        <translation>## Amener son pavillon</translation>
    </message>
    <message>
        <source>## Boarding and prizes</source>
        <translation>## Abordage et prises</translation>
    </message>
    <message>
        <source>Ships are alongside with at most 2 cm between their bases, or in adjacent hexes. Each side rolls a crew test for each party, and the defender one more for her crew. A prize has her one party only.</source>
        <translation>Deux navires sont bord à bord si leurs socles sont à 2&#xa0;cm au plus, ou s’ils sont dans des hexagones adjacents. Chaque camp fait un test d’équipage par équipe, et le défenseur un de plus pour son équipage. Une prise n’a que son unique équipe.</translation>
    </message>
    <message>
        <source>| passes | result |
|---|---|
| the boarders have more | they take her, and she loses a party |
| equal | she holds the deck |
| the defenders have more | she holds the deck, and the boarders lose a party |</source>
        <translation>| réussites | résultat |
|---|---|
| les assaillants en ont plus | ils prennent le navire, qui perd une équipe |
| égalité | le défenseur tient le pont |
| les défenseurs en ont plus | le défenseur tient le pont, et les assaillants perdent une équipe |</translation>
    </message>
    <message>
        <source>A struck ship is taken without a fight. Either side may take a struck merchant or prize, but a warship that has struck can be retaken only once the enemy has taken her. One party stays aboard a **prize** and the rest go back. She takes orders from her captor, from its next bound, and tests as that party&apos;s crew would. She does not fire or board. A ship that her own side retakes has her crew, guns and points again, and all the boarders go back.</source>
        <translation>Un navire qui a amené son pavillon est pris sans combat. Les deux camps peuvent s’emparer d’un marchand ou d’une prise qui a amené, mais un navire de guerre qui a amené ne peut être repris qu’une fois pris par l’ennemi. Une équipe reste à bord d’une **prise**, et les autres rentrent. La prise obéit à son capteur dès la séquence suivante de celui-ci, et fait ses tests comme l’équipage d’où vient cette équipe. Elle ne tire pas et n’aborde pas. Un navire repris par son propre camp retrouve son équipage, ses canons et ses points, et tous les assaillants rentrent.</translation>
    </message>
    <message>
        <source>### Boats</source>
        <translation>### Canots</translation>
    </message>
    <message>
        <source>Boats are sent against a ship within 18 cm, and a ship has one set away at a time. They make 6 cm a turn, 3 cm each time that [markers move](activation.md#common-to-all), and board when they reach their target. Then they pull back, as they do if she can no longer be boarded. They cannot be fired on. Boats whose ship has sunk or left are lost.</source>
        <translation>Les canots s’envoient contre un navire à 18&#xa0;cm au plus, et un navire n’en a qu’un groupe à la mer à la fois. Ils font 6&#xa0;cm par tour, 3&#xa0;cm chaque fois que [les marqueurs bougent](activation.md#common-to-all), et abordent dès qu’ils atteignent leur cible. Ils rentrent ensuite, comme ils le font si elle ne peut plus être abordée. On ne peut pas leur tirer dessus. Les canots dont le navire a coulé ou est parti sont perdus.</translation>
    </message>
    <message>
        <source>## In the window</source>
        <translation>## Dans la fenêtre</translation>
    </message>
    <message>
        <source>The wind rose in the corner shows where the wind blows to, and the small arrows on the sea have a barb for each step of its force. The green of a ship&apos;s move is cut to the wind. Her arcs are banded with the roll needed. The amber lanes ahead and astern of an enemy are where she would rake from, drawn out to 25 cm at most.</source>
        <translation>La rose des vents, dans le coin, montre vers où souffle le vent, et les petites flèches sur la mer portent une barbule par cran de force. Le vert du mouvement d’un navire est taillé selon le vent. Ses arcs portent des bandes indiquant le jet requis. Les couloirs ambrés devant et derrière un ennemi sont les positions d’enfilade, tracées sur 25&#xa0;cm au plus.</translation>
    </message>
    <message>
        <source>A ship is drawn with the sail that she has set, her stumps and wreckage, and the colours of whoever holds her. Click a struck ship that is alongside to board her. To send boats, press their button and click the target.</source>
        <translation>Un navire est dessiné avec la voilure qu’il porte, ses tronçons de mât et ses débris, et le pavillon de celui qui le tient. Cliquez sur un navire bord à bord qui a amené son pavillon pour l’aborder. Pour envoyer des canots, cliquez sur leur bouton, puis sur la cible.</translation>
    </message>
    <message>
        <source>[The Rules Lab&apos;s page](../lab.md) gives how often each side wins.</source>
        <translation>[La page du Labo des règles](../lab.md) indique la fréquence des victoires de chaque camp.</translation>
    </message>
    <message>
        <source># The long-range scan</source>
        <translation># La détection lointaine</translation>
    </message>
    <message>
        <source>The scan decides how two fleets meet. One side **controls** a planet and the other **contests** it. It is **fixed**, and works with the ships of any rule set.</source>
        <translation>La détection décide de la façon dont deux flottes se rencontrent. Un camp, le **tenant**, contrôle une planète&#xa0;; l’autre, le **prétendant**, la lui dispute. Cette règle est **fixe**, et vaut pour les navires de tout jeu de règles.</translation>
    </message>
    <message>
        <source>It replaces the ships&apos; positions; reinforcements come as usual. The window works it through on the screen, and can save it as a set-up sheet for a real table. The sheet also comes with the briefing in the [print kit](../printing.md).</source>
        <translation>Elle remplace les positions des navires&#xa0;; les renforts arrivent comme d’habitude. La fenêtre la déroule à l’écran, et peut l’enregistrer en fiche de mise en place pour une vraie table. Cette fiche accompagne aussi le briefing dans le [kit à imprimer](../printing.md).</translation>
    </message>
    <message>
        <source>## The rolls</source>
        <translation>## Les jets</translation>
    </message>
    <message>
        <source>1. Total each fleet&apos;s sensors, stations included. Add 1 for the controller. Add 1 for an Aquarian fleet, and subtract 1 for an Entomalian one.
2. Each side rolls a D10, and the side with the higher total adds its lead, at most 4. These are the **scores**.
3. The margin between them decides the meeting.</source>
        <translation>1. Totalisez les senseurs de chaque flotte, stations comprises. Ajoutez 1 pour le tenant. Ajoutez 1 pour une flotte aquarienne, et retirez 1 pour une flotte entomalienne.
2. Chaque camp lance un D10, et celui qui a le plus fort total ajoute son avance, 4 au plus. Ce sont les **scores**.
3. Leur écart décide de la rencontre.</translation>
    </message>
    <message>
        <source>| margin | the controller is higher | the contester is higher |
|---|---|---|
| 5 or more | the controller attacks at 90 degrees, and wins the first turn&apos;s initiative | the contester attacks at 180 degrees |
| 3-4 | the contester attacks head on, and there are asteroids | the contester attacks at 90 degrees |
| 1-2 | the contester attacks head on | the contester attacks at 45 degrees |
| 0 | the contester attacks head on | the same |</source>
        <translation>| écart | le tenant mène | le prétendant mène |
|---|---|---|
| 5 ou plus | le tenant attaque à 90 degrés, et gagne l’initiative du premier tour | le prétendant attaque à 180 degrés |
| 3-4 | le prétendant attaque de front, et il y a des astéroïdes | le prétendant attaque à 90 degrés |
| 1-2 | le prétendant attaque de front | le prétendant attaque à 45 degrés |
| 0 | le prétendant attaque de front | de même |</translation>
    </message>
    <message>
        <source>4. There are as many **asteroids** as the contester rolled. On a 10 x 10 grid over the table, the controller rolls a D10 for the cell across, and the contester one for the cell along, 10 being farthest from the planet. One asteroid goes there, and the rest evenly round it, 6 in away. One that would be off the table or on another goes to the nearest free place.
5. The defender&apos;s score sets the **distance**.</source>
        <translation>4. Il y a autant d’**astéroïdes** que l’indique le dé du prétendant. Sur une grille de 10 x 10 couvrant la table, le tenant lance un D10 pour la case en largeur, et le prétendant un pour la case en longueur, 10 étant la plus éloignée de la planète. Un astéroïde s’y place, et les autres se répartissent également autour, à 6&#xa0;po. Celui qui serait hors de la table ou sur un autre va à la place libre la plus proche.
5. Le score du défenseur fixe la **distance**.</translation>
    </message>
    <message>
        <source>| defender&apos;s score | 1 | 2-3 | 4-7 | 8-9 | 10 or more |
|---|---|---|---|---|---|
| distance | 24 in | 36 in | 48 in | 60 in | 66 in |</source>
        <translation>| score du défenseur | 1 | 2-3 | 4-7 | 8-9 | 10 ou plus |
|---|---|---|---|---|---|
| distance | 24&#xa0;po | 36&#xa0;po | 48&#xa0;po | 60&#xa0;po | 66&#xa0;po |</translation>
    </message>
    <message>
        <source>The rolls come from the seed, or from the front of `--dice`. To use real dice in the window, put them in `[setup]` as `rolls = [7, 5, 7, 5]`: each side&apos;s in file order, then across and along. A save adds `laid_out = true`, which says that the planet and asteroids are among its terrain.</source>
        <translation>Les jets viennent de la graine, ou du début de `--dice`. Pour employer de vrais dés dans la fenêtre, inscrivez-les dans `[setup]` sous la forme `rolls = [7, 5, 7, 5]`&#xa0;: celui de chaque camp dans l’ordre du fichier, puis la largeur et la longueur. Une sauvegarde ajoute `laid_out = true`, qui indique que la planète et les astéroïdes font partie de son terrain.</translation>
    </message>
    <message>
        <source>## Setting up</source>
        <translation>## Mise en place</translation>
    </message>
    <message>
        <source>The planet is an arc on the defender&apos;s short edge: the south, or the west if the table is wider than it is long. The attacker comes down the table toward it.</source>
        <translation>La planète est un arc de cercle sur le petit côté du défenseur&#xa0;: le sud, ou l’ouest si la table est plus large que longue. L’attaquant descend la table vers elle.</translation>
    </message>
    <message>
        <source>| order | does |
|---|---|
| `approach left 60` | The attacker says which way the defender is turned from facing it. On hexes 45 degrees becomes 60, and 90 becomes 60 or 120. Head on and at 180 degrees there is nothing to choose. |
| `deploy SHIP X Y HEADING` | The defender places as many ships as the attacker&apos;s score, the attacker as many as the defender&apos;s, and so on. When one side is done, the other places the rest. The heading must be the one that the scan gives. |
| `speed SHIP N` | Under [`drift`](drift.md), the attacker sets each ship&apos;s velocity, in the board&apos;s unit: from 1 hex to half the best manoeuvre rating in its fleet. Then the defender does, from 0 to a quarter of its own best. Fractions round down. |</source>
        <translation>| ordre | effet |
|---|---|
| `approach left 60` | L’attaquant dit de quel côté le défenseur est tourné, au lieu de lui faire face. Sur hexagones, 45 degrés deviennent 60, et 90 deviennent 60 ou 120. De front et à 180 degrés, il n’y a rien à choisir. |
| `deploy SHIP X Y HEADING` | Le défenseur place autant de navires que le score de l’attaquant, l’attaquant autant que celui du défenseur, et ainsi de suite. Quand un camp a fini, l’autre place le reste. Le cap doit être celui que donne la détection. |
| `speed SHIP N` | Avec [`drift`](drift.md), l’attaquant fixe la vélocité de chaque navire, dans l’unité du plateau&#xa0;: de 1 hexagone à la moitié de la meilleure valeur de manœuvre de sa flotte. Puis le défenseur en fait autant, de 0 au quart de sa propre meilleure valeur. Les fractions s’arrondissent à l’inférieur. |</translation>
    </message>
    <message>
        <source>The defender deploys within 12 in of its edge, and no later ship farther from that edge than its first. The attacker deploys in a band across the table, 4 in deep, that begins at the scan&apos;s distance from that first ship, measured along the table. A distance that does not fit stops at the far edge. A fleet with no room left in its area may use the whole table.</source>
        <translation>Le défenseur se déploie à 12&#xa0;po au plus de son bord, aucun navire n’en étant plus éloigné que le premier placé. L’attaquant se déploie dans une bande en travers de la table, profonde de 4&#xa0;po, qui commence à la distance donnée par la détection, mesurée depuis ce premier navire dans la longueur de la table. Une distance trop grande s’arrête au bord opposé. Une flotte qui n’a plus de place dans sa zone peut utiliser toute la table.</translation>
    </message>
    <message>
        <source>Only `sensors`, `underway` and `turnover` roll for initiative, so winning the first turn&apos;s has no effect under the other systems.</source>
        <translation>Seuls `sensors`, `underway` et `turnover` tirent l’initiative aux dés&#xa0;: gagner celle du premier tour est sans effet avec les autres systèmes.</translation>
    </message>
    <message>
        <source># Skirmish</source>
        <translation># Escarmouche</translation>
    </message>
    <message>
        <source>`rules = &quot;skirmish&quot;` is a quick space battle for about five to eight ships a side. It is measured in inches, and a hex is 2 in. Its usual [activation system](activation.md#underway) is `underway`. Arcs, sight and terrain are on [the board](board.md)&apos;s page.</source>
        <translation>`rules = &quot;skirmish&quot;` est une bataille spatiale rapide, pour cinq à huit navires par camp environ. Elle se mesure en pouces, et un hexagone vaut 2&#xa0;po. Son [système d’activation](activation.md#underway) habituel est `underway`. Arcs de tir, ligne de vue et terrain sont à la page du [plateau](board.md).</translation>
    </message>
    <message>
        <source>The numbers in bold are **fixed**. Attack and Defense are numbers of dice, and Damage is the hits that destroy the ship. Quality is the roll that an activation die needs, so lower is better. Points go to the enemy that destroys it. A scenario can [define more classes](../scenarios.md#classes).</source>
        <translation>Les nombres en gras sont **fixes**. Attaque et Défense sont des nombres de dés, et la Structure est le nombre de touches qui détruit le navire. La Qualité est le résultat requis d’un dé d’activation&#xa0;: plus elle est basse, mieux c’est. Les points vont à l’ennemi qui le détruit. Un scénario peut [définir d’autres classes](../scenarios.md#classes).</translation>
    </message>
    <message>
        <source>## Actions</source>
        <translation>## Actions</translation>
    </message>
    <message>
        <source>The activation system gives a ship its actions, and it spends them in any order. Each of these costs one.</source>
        <translation>Le système d’activation donne ses actions à un navire, qui les dépense dans l’ordre de son choix. Chacun de ces ordres en coûte une.</translation>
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
        <translation>| ordre | effet | combien de fois |
|---|---|---|
| `move 2 right 60 1` | avance, avec un virage au plus | autant que le système le permet |
| `fire blue2` | tire sur un navire ou un missile ennemi à portée, dans l’arc et en vue | une |
| `aim` | vise&#xa0;: ajoute un dé d’attaque à un tir fait plus tard dans cette activation | une |
| `brace` | pare au choc&#xa0;: ajoute un dé de défense jusqu’à la prochaine activation du navire | une |
| `launch blue1` | dépense une salve pour lancer un [missile](#missiles) | une |
| `withdraw` | [quitte la bataille](board.md#edges-and-withdrawing), à la place d’un mouvement | |</translation>
    </message>
    <message>
        <source>`done` gives up the remaining actions. Under `underway` a ship that can move must do so: until it has, `done` is refused and its last action can only be a move or a withdrawal. Systems that give &quot;a move and a shot&quot; give two actions, of which at most one is a move.</source>
        <translation>`done` renonce aux actions restantes. Avec `underway`, un navire qui peut se déplacer doit le faire&#xa0;: d’ici là, `done` est refusé et sa dernière action ne peut être qu’un mouvement ou un repli. Les systèmes qui donnent «&#xa0;un mouvement et un tir&#xa0;» donnent deux actions, dont un mouvement au plus.</translation>
    </message>
    <message>
        <source>### Moving</source>
        <translation>### Mouvement</translation>
    </message>
    <message>
        <source>A move is at least 2 in long (one hex), and at most the ship&apos;s speed. The turn may come before, during or after the run, and is limited by the class. Other ships are no obstacle on the way, but the end must be free. A ship with nowhere to go [turns on the spot](board.md#turning-on-the-spot).</source>
        <translation>Un mouvement fait au moins 2&#xa0;po (un hexagone), et au plus la vitesse du navire. Le virage peut se placer avant, pendant ou après la course, dans la limite de la classe. Les autres navires ne gênent pas le passage, mais l’arrivée doit être libre. Un navire qui n’a nulle part où aller [vire sur place](board.md#turning-on-the-spot).</translation>
    </message>
    <message>
        <source>| a cruiser, on hexes | |
|---|---|
| `move 3` | full speed ahead |
| `move left 60 2` | turns, then goes two hexes |
| `move 2 right 60 1` | two hexes, a turn, and one more |
| `move 1 right 120` | refused: it turns at most 60 degrees |</source>
        <translation>| un croiseur, sur hexagones | |
|---|---|
| `move 3` | tout droit à pleine vitesse |
| `move left 60 2` | vire, puis avance de deux hexagones |
| `move 2 right 60 1` | deux hexagones, un virage, puis un de plus |
| `move 1 right 120` | refusé&#xa0;: il vire de 60 degrés au plus |</translation>
    </message>
    <message>
        <source>## Combat</source>
        <translation>## Combat</translation>
    </message>
    <message>
        <source>These steps are **fixed**.</source>
        <translation>Ces étapes sont **fixes**.</translation>
    </message>
    <message>
        <source>1. Roll as many dice as the firer&apos;s Attack. Every 4, 5 or 6 hits.
2. Unless all missed, roll as many as the target&apos;s Defense. Every 4, 5 or 6 removes a hit.
3. Add what is left to the target&apos;s hits. It is destroyed when they equal its Damage.</source>
        <translation>1. Lancez autant de dés que l’Attaque du tireur. Chaque 4, 5 ou 6 touche.
2. Sauf si tous ont raté, lancez-en autant que la Défense de la cible. Chaque 4, 5 ou 6 annule une touche.
3. Ajoutez le reste aux touches de la cible. Elle est détruite quand elles égalent sa Structure.</translation>
    </message>
    <message>
        <source>For example, an attack of 6 4 2 against a defence of 5 1 does one hit. One cruiser&apos;s shot at another comes out like this, and `hexfleet odds` gives the figures for any position:</source>
        <translation>Par exemple, une attaque de 6 4 2 contre une défense de 5 1 inflige une touche. Voici ce que donne le tir d’un croiseur sur un autre&#xa0;; `hexfleet odds` fournit les chiffres pour toute position&#xa0;:</translation>
    </message>
    <message>
        <source>| hits | 0 | 1 | 2 | 3 |
|---|---|---|---|---|
| chance | 16/32 | 10/32 | 5/32 | 1/32 |</source>
        <translation>| touches | 0 | 1 | 2 | 3 |
|---|---|---|---|---|
| chances | 16/32 | 10/32 | 5/32 | 1/32 |</translation>
    </message>
    <message>
        <source>| modifier | dice |
|---|---|
| the firer has aimed | +1 attack |
| its own [leader](leaders.md#what-a-leader-does) is aboard | +1 attack |
| it acts on a [Leadership card](activation.md#sector-cards) | +1 attack |
| the target is braced | +1 defence |
| the target has [cover](board.md#terrain), from one piece or several | +1 defence |</source>
        <translation>| modificateur | dés |
|---|---|
| le tireur a visé | +1 en attaque |
| son propre [chef](leaders.md#what-a-leader-does) est à bord | +1 en attaque |
| il agit sur une [carte Autorité](activation.md#sector-cards) | +1 en attaque |
| la cible est parée au choc | +1 en défense |
| la cible est à [couvert](board.md#terrain), d’un ou de plusieurs éléments | +1 en défense |</translation>
    </message>
    <message>
        <source>Modifiers never take a shot below one die, or either roll above 20. A ship with Attack 0 cannot fire or aim.</source>
        <translation>Les modificateurs ne font jamais descendre un tir sous un dé, ni monter l’un ou l’autre jet au-dessus de 20. Un navire d’Attaque 0 ne peut ni tirer ni viser.</translation>
    </message>
    <message>
        <source>Set these under `[options]` in a scenario, or with `--set cover=halve`.</source>
        <translation>Réglez-les sous `[options]` dans un scénario, ou avec `--set cover=halve`.</translation>
    </message>
    <message>
        <source>| option | default | effect |
|---|---|---|
| `cover` | `&quot;save&quot;` | With `&quot;halve&quot;`, cover gives no die. The hits that get past the defence are halved instead, rounding up. |
| `forward_penalty` | `false` | A shot into the firer&apos;s fore arc loses a die. |
| `damaged_penalty` | `false` | A ship that has taken a hit fires with a die fewer. |</source>
        <translation>| option | par défaut | effet |
|---|---|---|
| `cover` | `&quot;save&quot;` | Avec `&quot;halve&quot;`, le couvert ne donne pas de dé. Les touches qui passent la défense sont divisées par deux à la place, arrondi au supérieur. |
| `forward_penalty` | `false` | Un tir dans l’arc avant du tireur perd un dé. |
| `damaged_penalty` | `false` | Un navire qui a subi une touche tire avec un dé de moins. |</translation>
    </message>
    <message>
        <source>## Missiles</source>
        <translation>## Missiles</translation>
    </message>
    <message>
        <source>A ship may launch at any enemy ship within 24 in, whatever the arc and with or without sight. It may also fire in the same activation. The missile is a marker that starts on the launching ship; markers are named `missile1`, `missile2` and so on through the battle.</source>
        <translation>Un navire peut lancer un missile sur tout navire ennemi à 24&#xa0;po au plus, quel que soit l’arc, avec ou sans ligne de vue. Il peut aussi tirer dans la même activation. Le missile est un marqueur qui part du navire lanceur&#xa0;; les marqueurs s’appellent `missile1`, `missile2`, et ainsi de suite au fil de la bataille.</translation>
    </message>
    <message>
        <source>- Markers move twice a turn, [when the activation system says](activation.md#common-to-all), oldest first.
- A marker flies 8 in toward where its target now is. It goes round impassable terrain, but can reach a base on a moon. Ships, asteroids and mines do not affect it.
- On arrival it attacks with two dice and is used up. The target rolls its Defense, with the die for bracing but with no benefit from cover.
- It is removed if its fourth move falls short, or as soon as its target leaves the table.
- `fire missile1` shoots at an enemy marker, under the usual range, arc and sight. A marker has no defence, and any hit destroys it.</source>
        <translation>- Les marqueurs bougent deux fois par tour, [quand le système d’activation le prévoit](activation.md#common-to-all), du plus ancien au plus récent.
- Un marqueur parcourt 8&#xa0;po vers la position actuelle de sa cible. Il contourne le terrain infranchissable, mais peut atteindre une base sur une lune. Navires, astéroïdes et mines sont sans effet sur lui.
- À l’arrivée, il attaque avec deux dés et disparaît. La cible lance sa Défense, avec le dé de parade mais sans profiter du couvert.
- Il est retiré si son quatrième mouvement ne suffit pas, ou dès que sa cible quitte la table.
- `fire missile1` tire sur un marqueur ennemi, aux conditions habituelles de portée, d’arc et de vue. Un marqueur n’a pas de défense, et la moindre touche le détruit.</translation>
    </message>
    <message>
        <source>### Meeting Engagement (`meeting`)</source>
        <translation>### Combat de rencontre (`meeting`)</translation>
    </message>
    <message>
        <source>The default battle. Each side has three cruisers, two destroyers and a wing of fighters. They start at opposite ends of a mirrored 29 x 19 board, with a planet, two moonlets and six asteroids between them. Activation is `underway`. Clearing the table wins a major victory; after 15 turns, the side that has destroyed more points wins a minor one.</source>
        <translation>La bataille par défaut. Chaque camp a trois croiseurs, deux destroyers et un groupe de chasseurs. Ils partent des deux bouts d’un plateau symétrique de 29 x 19, séparés par une planète, deux planétoïdes et six astéroïdes. L’activation est `underway`. Nettoyer la table donne une victoire majeure&#xa0;; après 15 tours, le camp qui a détruit le plus de points remporte une victoire mineure.</translation>
    </message>
    <message>
        <source>### Last Stand (`last-stand`)</source>
        <translation>### Le dernier carré (`last-stand`)</translation>
    </message>
    <message>
        <source>| | Federation | Frigidair |
|---|---|---|
| fleet | two cruisers and four destroyers | a moon base and two cruisers, one of them Quality 3 |
| losses | return at the west edge next turn | are final |
| wins by | clearing the table | having any unit on it when turn 15 ends |</source>
        <translation>| | Fédération | Frigidair |
|---|---|---|
| flotte | deux croiseurs et quatre destroyers | une base lunaire et deux croiseurs, dont un de Qualité 3 |
| pertes | reviennent par le bord ouest au tour suivant | définitives |
| gagne en | nettoyant la table | y ayant encore une unité à la fin du tour 15 |</translation>
    </message>
    <message>
        <source>**Fixed:** three defenders, one of them a base on a moon; attackers that all return; moonlets placed at random; the defenders&apos; 15 turns; and `turnover` activation. The makeup of the attacking fleet, the seven moonlets and the distances are Hexfleet&apos;s own.</source>
        <translation>**Sont fixes&#xa0;:** trois défenseurs, dont une base sur une lune&#xa0;; des attaquants qui reviennent tous&#xa0;; des planétoïdes placés au hasard&#xa0;; les 15 tours des défenseurs&#xa0;; et l’activation `turnover`. La composition de la flotte attaquante, les sept planétoïdes et les distances sont propres à Hexfleet.</translation>
    </message>
    <message>
        <source>### Eight problems</source>
        <translation>### Huit problèmes</translation>
    </message>
    <message>
        <source>Each side&apos;s briefing in the game says more. [The Lab&apos;s page](../lab.md#the-built-in-scenarios) has their balance.</source>
        <translation>Le briefing de chaque camp, dans le jeu, en dit davantage. [La page du Labo](../lab.md#the-built-in-scenarios) donne leur équilibre.</translation>
    </message>
    <message>
        <source>Four of them have a class of their own:</source>
        <translation>Quatre d’entre eux ont leur propre classe&#xa0;:</translation>
    </message>
    <message>
        <source>| class | is a | but with |
|---|---|---|
| `grain-ship` | `freighter` | Damage 5, Quality 4 |
| `courier` | `destroyer` | Attack 1, Defense 3, Damage 5, speed 10 in, range 6 in, no salvos |
| `flagship` | `battleship` | Damage 7 |
| `dockyard` | `moon-base` | Attack 2, Damage 6 |</source>
        <translation>| classe | est un | mais avec |
|---|---|---|
| céréalier (`grain-ship`) | `freighter` | Structure 5, Qualité 4 |
| aviso (`courier`) | `destroyer` | Attaque 1, Défense 3, Structure 5, vitesse 10&#xa0;po, portée 6&#xa0;po, aucune salve |
| vaisseau amiral (`flagship`) | `battleship` | Structure 7 |
| arsenal (`dockyard`) | `moon-base` | Attaque 2, Structure 6 |</translation>
    </message>
    <message>
        <source>### Random Battle (`random`)</source>
        <translation>### Bataille aléatoire (`random`)</translation>
    </message>
    <message>
        <source>The seed decides the terrain, the fleets and the mission, on a 27 x 19 board under `underway`. Both fleets are a battleship and the same number of pairs, two or three. Each pair is a cruiser with a destroyer or fighters.</source>
        <translation>La graine décide du terrain, des flottes et de la mission, sur un plateau de 27 x 19, avec `underway`. Chaque flotte compte un cuirassé et le même nombre de paires, deux ou trois. Une paire est un croiseur accompagné d’un destroyer ou de chasseurs.</translation>
    </message>
    <message>
        <source>| mission | a major victory for |
|---|---|
| Fleet action | clearing the table |
| Seize the beacon | that, or having more ships within three hexes of the centre when turn 10 ends |
| Cut off the head | destroying or driving off the enemy&apos;s battleship |</source>
        <translation>| mission | victoire majeure pour qui |
|---|---|
| Bataille rangée | nettoie la table |
| Prendre la balise | fait de même, ou a le plus de navires à trois hexagones au plus du centre à la fin du tour 10 |
| Frapper à la tête | détruit ou met en fuite le cuirassé ennemi |</translation>
    </message>
    <message>
        <source>Failing that, more points destroyed after 12 turns is a minor victory.</source>
        <translation>À défaut, avoir détruit le plus de points après 12 tours donne une victoire mineure.</translation>
    </message>
    <message>
        <source>fore</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>aft</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>port</source>
        <translation>bâbord</translation>
    </message>
    <message>
        <source>starboard</source>
        <translation>tribord</translation>
    </message>
    <message>
        <source>exactly 45° is fore</source>
        <translation>45° pile&#xa0;: avant</translation>
    </message>
    <message>
        <source>exactly 135° is aft</source>
        <translation>135° pile&#xa0;: arrière</translation>
    </message>
    <message>
        <source>drift marker</source>
        <translation>marqueur</translation>
    </message>
    <message>
        <source>1. she drifted here</source>
        <translation>1. il a dérivé ici</translation>
    </message>
    <message>
        <source>2. she goes ahead</source>
        <translation>2. il avance</translation>
    </message>
    <message>
        <source>new velocity</source>
        <translation>nouv. vélocité</translation>
    </message>
    <message>
        <source>3. next turn she drifts by that step,</source>
        <translation>3. au tour suivant, il dérive d’autant,</translation>
    </message>
    <message>
        <source>whichever way she points</source>
        <translation>quel que soit son cap</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>vent</translation>
    </message>
    <message>
        <source>in irons</source>
        <translation>vent debout</translation>
    </message>
    <message>
        <source>close-hauled, 6 cm</source>
        <translation>au près, 6&#xa0;cm</translation>
    </message>
    <message>
        <source>reaching, 12 cm</source>
        <translation>largue, 12&#xa0;cm</translation>
    </message>
    <message>
        <source>running, 9 cm</source>
        <translation>vent arrière, 9&#xa0;cm</translation>
    </message>
    <message>
        <source>clear: it only</source>
        <translation>dégagée&#xa0;: elle</translation>
    </message>
    <message>
        <source>grazes the rim</source>
        <translation>frôle le bord</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloquée</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>dégagée</translation>
    </message>
    <message>
        <source>The line above the board says whose decision it is, with buttons for whatever cannot be done by
pointing. If an order is illegal, the reason appears at the top of the board.</source>
        <translation>La ligne au-dessus du plateau indique à qui revient la décision, avec des boutons pour tout ce qui ne se fait pas en pointant. Si un ordre est interdit, la raison s’affiche en haut du plateau.</translation>
    </message>
    <message>
        <source>| for the rule behind | mouse | keys |
|---|---|---|
| a refused order | **Why?**, beside the reason | Alt+W |
| a line of the log | point at it, and click the § at its right | Tab to the log, arrows, the menu key |
| a step of a lesson | **Rule** | Alt+R |</source>
        <translation>| pour la règle derrière | souris | touches |
|---|---|---|
| un ordre refusé | **Pourquoi&#xa0;?**, à côté de la raison | Alt+P |
| une ligne du journal | pointez-la, et cliquez sur le § à sa droite | Tab jusqu’au journal, flèches, touche Menu |
| une étape de leçon | **Règle** | Alt+R |</translation>
    </message>
    <message>
        <source>A click on a line of the log shows that moment. Battle &gt; Step Through the Battle, or the result
screen, goes through a game by event (left and right arrows) or by turn (Page Up and Page Down). The game itself waits meanwhile.</source>
        <translation>Un clic sur une ligne du journal montre ce moment. Bataille &gt; Revoir la bataille, ou l’écran de résultat, parcourt une partie événement par événement (flèches gauche et droite) ou tour par tour (Page préc. et Page suiv.). Pendant ce temps, la partie attend.</translation>
    </message>
    <message>
        <source>The program speaks English, German or French, as the system does. View &gt; Language changes that, and
the battle carries on.</source>
        <translation>Le programme parle anglais, allemand ou français, comme le système. Affichage &gt; Langue permet d’en changer, et la bataille continue.</translation>
    </message>
    <message>
        <source>## Conceding and starting again</source>
        <translation>## Capituler et recommencer</translation>
    </message>
    <message>
        <source>| in the Battle menu | what it does |
|---|---|
| Concede | After asking, gives the battle to the other side. It is offered only when the decision is a person&apos;s. |
| Restart | Starts again with the same table, fleets and players, and new dice. |
| Rematch with Sides Swapped | The same, with each player taking the other&apos;s fleet. The result screen offers it too. |</source>
        <translation>| dans le menu Bataille | ce que cela fait |
|---|---|
| Capituler | Après confirmation, donne la bataille à l’autre camp. Ce n’est proposé que lorsque la décision revient à une personne. |
| Recommencer | Reprend du début avec la même table, les mêmes flottes et joueurs, et de nouveaux dés. |
| Revanche en changeant de camp | De même, chaque joueur prenant la flotte de l’autre. L’écran de résultat la propose aussi. |</translation>
    </message>
    <message>
        <source>The game that you leave stays in My Battles.</source>
        <translation>La partie que vous quittez reste dans Mes batailles.</translation>
    </message>
    <message>
        <source>Once a person has given an order, the game saves itself in [My Battles](library.md) after every
change, and **Continue** resumes the latest unfinished one. File &gt; Save writes a
[`.hexfleet` file](command-line.md#saves) to keep elsewhere or to share. Undo does not reach back
past a load.</source>
        <translation>Dès qu’une personne a donné un ordre, la partie s’enregistre dans [Mes batailles](library.md) après chaque changement, et **Continuer** reprend la dernière partie en cours. Fichier &gt; Enregistrer écrit un [fichier `.hexfleet`](command-line.md#saves), à garder ailleurs ou à partager. Annuler ne remonte pas au-delà d’un chargement.</translation>
    </message>
    <message>
        <source>Files may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and with Unix, Windows or old Mac line ends. The system&apos;s locale makes no difference. Keys, keywords and ids may be in any letter case. A ship, or anything else between `{` and `}`, may run over several lines and end with a comma.</source>
        <translation>Les fichiers peuvent être en UTF-8, UTF-16 ou Windows-1252, avec ou sans marque d’ordre des octets, et avec des fins de ligne Unix, Windows ou ancien Mac. Les paramètres régionaux du système n’y changent rien. Clés, mots-clés et identifiants ignorent la casse. Un navire, ou tout ce qui figure entre `{` et `}`, peut tenir sur plusieurs lignes et finir par une virgule.</translation>
    </message>
    <message>
        <source>The encoding is told from the text itself. A file of only a word or two in Windows-1252 may be refused for want of evidence; UTF-8 is always recognised.</source>
        <translation>L’encodage est reconnu d’après le texte lui-même. Un fichier d’un ou deux mots en Windows-1252 peut être refusé faute d’indices&#xa0;; l’UTF-8 est toujours reconnu.</translation>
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
        <translation>| valeur | formes |
|---|---|
| longueur | `&quot;6in&quot;`, `&quot;6 inches&quot;`, `&apos;6&quot;&apos;`, `&quot;4ft&quot;`, `&quot;4 feet&quot;`, `&quot;4&apos;&quot;`, `&quot;25mm&quot;`, `&quot;2.5cm&quot;`, `&quot;2,5 cm&quot;`, `&quot;1.2m&quot;`, `&quot;3hex&quot;`, `&quot;3 hexes&quot;`. Un nombre seul est en hexagones sur un plateau à hexagones, et en `unit` sur table libre. |
| longueur, comme l’écrit un joueur | `&quot;4ft 6in&quot;`, `&quot;4&apos; 6&quot;`, `&quot;1 1/2 in.&quot;`, `&quot;2½in&quot;`, `&quot;4’ 6”&quot;`. Les marques de pouces et les espaces d’un traitement de texte sont acceptées entre les guillemets. |
| position sur hexagones | `[5, 7]`, ou le numéro entre guillemets&#xa0;: `&quot;0507&quot;`, `&quot;105007&quot;` |
| position sur table libre | `[8, 5.5]`, ou avec des unités&#xa0;: `[&quot;20cm&quot;, &quot;1ft&quot;]` |
| cap | `60`, `-60`, `&quot;60°&quot;`, ou l’un des seize points de la rose des vents&#xa0;: `&quot;NE&quot;`, `&quot;north-east&quot;`. Sur hexagones, les degrés doivent être un multiple de 60, et un point de la rose prend le cap le plus proche. |
| nombre entier | `3`, `3.0`, `&quot;3&quot;` |
| vrai ou faux | `true`, `&quot;yes&quot;`, `&quot;on&quot;`, `1`&#xa0;; `false`, `&quot;no&quot;`, `&quot;off&quot;`, `0` |
| arcs | `[&quot;fore&quot;, &quot;port&quot;]`, `&quot;fore, port&quot;`, `&quot;all&quot;` |
| liste | un élément seul se passe de crochets&#xa0;: `ships = &quot;mule&quot;` |
| identifiant | un seul mot, sans `#` |</translation>
    </message>
    <message>
        <source>Words, lengths and hex labels need quotes, and `true` and `false` are in small letters. A slip of this kind is shown its right spelling:</source>
        <translation>Les mots, les longueurs et les numéros d’hexagones demandent des guillemets, et `true` et `false` s’écrivent en minuscules. Pour une erreur de ce genre, la bonne écriture est indiquée&#xa0;:</translation>
    </message>
    <message>
        <source>A file of another kind, such as a fleet, rich text or some other program&apos;s JSON, is named for what it is.</source>
        <translation>Un fichier d’un autre type, comme une flotte, du texte enrichi ou le JSON d’un autre programme, est désigné pour ce qu’il est.</translation>
    </message>
    <message>
        <source>It begins by listing where everything stands. After that, give your own orders on the screen as usual, and make the same moves on the table. Under sealed orders, leave your models where they are until you are told to move them.</source>
        <translation>Il commence par indiquer où tout se trouve. Ensuite, donnez vos ordres à l’écran comme d’habitude, et faites les mêmes mouvements sur la table. Avec des ordres secrets, laissez vos figurines en place jusqu’à ce qu’on vous dise de les déplacer.</translation>
    </message>
    <message>
        <source>Whenever something else changes the table, the bar above the board says what to do, and the game waits until you press Done on the table (Enter). That covers the computer&apos;s moves and shots, damage, losses, reinforcements, markers, and your own ships when they drift, are pushed or carry out sealed orders. The bar grows to hold the list, and a very long one is shown a boxful at a time. Grey lines give the rolls and cards that led to it.</source>
        <translation>Chaque fois qu’autre chose modifie la table, la barre au-dessus du plateau dit quoi faire, et la partie attend que vous cliquiez sur Fait sur la table (Entrée). Cela couvre les mouvements et les tirs de l’ordinateur, les dégâts, les pertes, les renforts, les marqueurs, et vos propres navires quand ils dérivent, reculent ou exécutent des ordres secrets. La barre grandit avec la liste, et une très longue s’affiche en plusieurs fois. Les lignes grises donnent les jets et les cartes qui y ont conduit.</translation>
    </message>
    <message>
        <source>| board | a move reads |
|---|---|
| hexes | Move Ajax from hex 1115 to hex 1212, heading NE (ahead 2 hexes, turn 60° right, ahead 1 hex). |
| open table | Move Ajax: ahead 3 in, turn 30° left, ahead 2 in. She ends 19 in from the west edge and 25¼ in from the north, heading 330°. |</source>
        <translation>| plateau | un mouvement se lit |
|---|---|
| hexagones | Déplacez Ajax de l’hexagone 1115 à l’hexagone 1212, cap NE (avancez de 2 hex, virez de 60° à droite, avancez de 1 hex). |
| table libre | Déplacez Ajax&#xa0;: avancez de 3&#xa0;po, virez de 30° à gauche, avancez de 2&#xa0;po. Arrivée à 19&#xa0;po du bord ouest et 25¼&#xa0;po du bord nord, cap 330°. |</translation>
    </message>
    <message>
        <source>North is the top of the map, and headings are clockwise from it. Measure to the centre of a base. Lengths are rounded to the quarter inch or the half centimetre, while the program keeps the exact places and judges range from them.</source>
        <translation>Le nord est en haut de la carte, et les caps se comptent depuis lui dans le sens horaire. Mesurez jusqu’au centre d’un socle. Les longueurs sont arrondies au quart de pouce ou au demi-centimètre, mais le programme garde les positions exactes et juge la portée d’après elles.</translation>
    </message>
    <message>
        <source>A squadron gets one instruction, with each ship&apos;s course and the places where the first and the last end. A list gives only a ship&apos;s final damage, and only the final place of a missile or a flight.</source>
        <translation>Une escadre reçoit une seule instruction, avec la route de chaque navire et l’arrivée du premier et du dernier. Une liste ne donne que les dégâts finaux d’un navire, et la position finale d’un missile ou d’une escadrille.</translation>
    </message>
    <message>
        <source>With &quot;I roll my own dice&quot; ticked, each roll of either side is asked for, with its purpose and the score needed: &quot;Roll 3D6. Ajax fires at Hydra, needing 4+.&quot; Type the faces (`5 2 6`, or `526`) and press Enter. You can also click the numbered buttons, or reach them with Tab. A D10&apos;s 0 counts as 10.</source>
        <translation>Si «&#xa0;Je lance mes dés&#xa0;» est coché, chaque jet des deux camps est demandé, avec son objet et le score requis&#xa0;: «&#xa0;Lancez 3D6. Ajax tire sur Hydra, sur 4+.&#xa0;» Tapez les faces (`5 2 6`, ou `526`) et appuyez sur Entrée. Vous pouvez aussi cliquer sur les boutons numérotés, ou les atteindre avec Tab. Le 0 d’un D10 vaut 10.</translation>
    </message>
    <message>
        <source>A volley is asked for all at once, with a line for each ship or kind of gun, the heaviest guns first. Roll the lines in order, and each face appears on its line as you type it. Rolls that depend on the result, such as defence, re-rolls and criticals, are asked for afterwards. Guns that fire at a missile or a flight roll one die at a time, because they stop at the first hit.</source>
        <translation>Une salve est demandée en une fois, avec une ligne par navire ou type de canon, les plus lourds d’abord. Lancez les lignes dans l’ordre&#xa0;: chaque face paraît sur sa ligne à la saisie. Les jets qui dépendent du résultat, comme la défense, les relances et les critiques, sont demandés ensuite. Les canons qui visent un missile ou une escadrille lancent un dé à la fois, car ils s’arrêtent à la première touche.</translation>
    </message>
    <message>
        <source>Retype the dice (Alt+I) takes back the last dice that you entered, with all that they led to, and lets you change them. Esc enters them again as they were. You can retype dice until you give an order, correct a ship or press Done on the table.</source>
        <translation>Ressaisir les dés (Alt+I) reprend les derniers dés saisis, avec toutes leurs suites, et vous laisse les changer. Échap les saisit à nouveau tels quels. C’est possible jusqu’à ce que vous donniez un ordre, corrigiez un navire ou cliquiez sur Fait sur la table.</translation>
    </message>
    <message>
        <source>Roll for me leaves one roll to the program, and clearing the tick leaves them all to it. The program always shuffles and deals the cards, and it has made any roll that comes before the companion is turned on, such as the first initiative.</source>
        <translation>Lancer pour moi laisse un jet au programme, et décocher la case les lui laisse tous. Le programme bat et distribue toujours les cartes, et il a fait tout jet antérieur à l’activation de l’assistant, comme la première initiative.</translation>
    </message>
    <message>
        <source>Undo takes back an order of yours that is still waiting for dice, with any already typed for it. Sealed orders cannot be taken back once their dice are asked for. A game that is saved half-way through a shot asks for the whole shot again.</source>
        <translation>Annuler reprend un de vos ordres qui attend encore ses dés, ainsi que ceux déjà saisis pour lui. Des ordres secrets ne peuvent plus être repris une fois leurs dés demandés. Une partie enregistrée au milieu d’un tir redemande tout le tir.</translation>
    </message>
    <message>
        <source>When the table and the screen disagree, press Correct a ship and give her place and heading. The computer waits meanwhile, and Esc cancels.</source>
        <translation>Quand la table et l’écran divergent, cliquez sur Corriger un navire et donnez sa position et son cap. Pendant ce temps, l’ordinateur attend, et Échap annule.</translation>
    </message>
    <message>
        <source>| board | place | heading |
|---|---|---|
| hexes | `0912` or `9 12` | `SW` or `240` |
| open table | `19 / 25.3`, in the unit of the instructions, from the west and north edges | degrees, or a compass point |</source>
        <translation>| plateau | position | cap |
|---|---|---|
| hexagones | `0912` ou `9 12` | `SW` ou `240` |
| table libre | `19 / 25.3`, dans l’unité des instructions, depuis les bords ouest et nord | des degrés, ou un point cardinal |</translation>
    </message>
    <message>
        <source>A correction costs no action, appears in the log and can be undone. A shot that was waiting for dice starts again from the new places. A correction is refused off the table, on impassable terrain or on another ship, while sealed orders are waiting, and between decisions when only a roll is due. In an [orders file](command-line.md) it is `place SHIP X Y HEADING`.</source>
        <translation>Une correction ne coûte aucune action, figure au journal et peut être annulée. Un tir qui attendait ses dés recommence depuis les nouvelles positions. Une correction est refusée hors de la table, en terrain infranchissable ou sur un autre navire, tant que des ordres secrets sont en attente, et entre deux décisions quand seul un jet est attendu. Dans un [fichier d’ordres](command-line.md), elle s’écrit `place SHIP X Y HEADING`.</translation>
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
        <translation>| scénario | activation, tours | Fédération | Frigidair |
|---|---|---|---|
| **Le convoi de grain** (`convoy`) | `underway`, 10 | Trois escorteurs doivent faire sortir deux céréaliers sur trois par le bord est. | Quatre pillards, et deux de plus au tour 3, doivent en détruire deux. |
| **Forcer le blocus** (`blockade-run`) | `pips`, 10 | Trois piquets, derrière une ceinture de mines, doivent détruire l’aviso. Le premier tir fait venir des chasseurs. | L’aviso doit sortir par le bord est. Lui et ses trois escorteurs se déploient après avoir vu les piquets. |
| **Embuscade dans les récifs** (`ambush`) | `underway`, 5 | Le vaisseau amiral doit survivre, ses trois escorteurs étant dispersés. | Cinq navires débutent à couvert sur ses deux flancs, et des chasseurs suivent. Ils doivent le détruire. |
| **Les deux balises** (`two-beacons`) | `underway`, 8 | Six navires doivent tenir les deux balises, de part et d’autre d’une planète, à la fin du tour 6, 7 ou 8. | Cinq navires légers n’ont qu’à leur en refuser une, mais aux trois tours. |
| **La relève se fait attendre** (`late-relief`) | `underway`, 10 | Trois navires gardent un portail. Deux paires viennent à leur secours, chacune sur un jet de dé. | Six navires doivent tenir le portail à la fin. |
| **Arrière-garde au Goulet** (`rearguard`) | `sensors`, 9 | Quatre poursuivants sur six doivent sortir par le bord est. | Quatre navires barrent le chenal, et doivent en détruire trois. |
| **Raid sur Coldharbour** (`raid`) | `underway`, 6 | Cinq assaillants doivent détruire un arsenal sur une lune. | Un seul piquet veille. Le premier tir alerte les chasseurs, et deux croiseurs sur un jet de dé. |
| **Le marteau et l’enclume** (`flank-attack`) | `underway`, 12 | Un rideau de trois navires est rejoint par quatre autres, venus du sud au tour 3. Ils doivent détruire quatre navires. | Une ligne de cinq doit en détruire cinq. |</translation>
    </message>
    <message>
        <source>On the left are both fleets, with each ship&apos;s damage and conditions. With more than twelve ships in
the battle, they are grouped by squadron. On the right are the turn track and the ways to win, the
selected ship&apos;s card, the last dice and [the log](#the-log). Point at the objectives for the
briefings. Solid dice are successes, and hollow ones failures. The dice behind the last two losses
stay under the tray.</source>
        <translation>À gauche figurent les deux flottes, avec les dégâts et l’état de chaque navire. Au-delà de douze navires dans la bataille, ils sont groupés par escadre. À droite, le compte-tours et les conditions de victoire, la fiche du navire sélectionné, les derniers dés et [le journal](#the-log). Pointez les objectifs pour lire les briefings. Les dés pleins sont des réussites, les dés creux des échecs. Les dés qui ont causé les deux dernières pertes restent sous la piste.</translation>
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
        <translation>| vous voyez | cela signifie |
|---|---|
| une teinte à la couleur du camp | les arcs du navire sélectionné, jusqu’à leur portée. Plus la teinte est forte, plus le feu est nourri&#xa0;; ses dés y sont inscrits. |
| un contour pointillé à la place | les arcs des canons qui ont tiré |
| des hachures | dans l’arc et à portée, mais hors de vue |
| du vert | là où il peut aller, ou être placé |
| un navire fantôme | la fin du mouvement pointé&#xa0;; les arcs affichés sont alors ceux du fantôme |
| des pointillés vers le fantôme | les ennemis qui pourraient l’y prendre pour cible |
| des viseurs | les cibles permises |
| 4+, 5+, 6+&#xa0;; un couloir ambré | sous voiles, le jet qui touche à cette distance&#xa0;; là d’où il prendrait un ennemi en enfilade |
| des points et des croix sous un navire | les touches qu’il peut encore subir, et celles subies&#xa0;; avec les règles Cuirassés, les touches sont des gerbes |
| des brûlures et de la fumée&#xa0;; un incendie&#xa0;; deux incendies | il est endommagé&#xa0;; à plus d’un tiers&#xa0;; presque perdu. Sa fiche porte un ✕ par système perdu. |
| un navire estompé | il a déjà joué ce tour-ci |
| une étoile&#xa0;; un insigne bicolore | un chef à bord&#xa0;; la division à l’extérieur, l’escadre à l’intérieur |
| une étiquette ou un cercle jaune | une note du système d’activation sur un navire&#xa0;; un rayon de commandement |
| une flèche en tirets partant d’un navire, et un pion derrière lui | sa vélocité, et son marqueur de dérive |
| des fantômes marqués +1 et +2 | là où il dérivera au prochain tour et au suivant&#xa0;; orange avec ✕ s’il doit s’y perdre |
| un quadrillage orange dans le vert | manœuvrer jusque-là le perd à sa prochaine dérive |
| des navires pâles, et des flèches | vos propres mouvements secrets&#xa0;; vos tirs proposés ou secrets |
| des pointes de flèche au bord de la vue | des navires hors champ&#xa0;: pleines pour le premier camp, creuses pour le second |</translation>
    </message>
    <message>
        <source>The view closes in on the ships when that makes them much larger, and follows whatever is being
decided or done. While you give orders with the mouse on the board it holds still, unless the next
ship is out of sight. Once you zoom, pan or fit the table it keeps your choice, until you press C.
A hex&apos;s number is its column and then its row, as written along the rim.</source>
        <translation>La vue se resserre sur les navires quand cela les grossit nettement, et suit ce qui se décide ou se fait. Tant que vous donnez des ordres à la souris sur le plateau, elle reste immobile, sauf si le navire suivant est hors champ. Dès que vous zoomez, déplacez la vue ou cadrez la table, elle respecte votre choix, jusqu’à ce que vous appuyiez sur C. Le numéro d’un hexagone est sa colonne, puis sa rangée, comme indiqué sur le pourtour.</translation>
    </message>
    <message>
        <source>### What has just happened</source>
        <translation>### Ce qui vient de se passer</translation>
    </message>
    <message>
        <source>Everything since your last order stays on the table until your next. Press L to watch it again, even
if animation is set to instant.</source>
        <translation>Tout ce qui s’est passé depuis votre dernier ordre reste sur la table jusqu’au suivant. Appuyez sur L pour le revoir, même si l’animation est instantanée.</translation>
    </message>
    <message>
        <source>| you see | it means |
|---|---|
| a wake from a small ring | a ship moved from there. Your own ships&apos; wakes, and mere drifting, are fainter. |
| a bold curved arrow | a shot that did damage, and how much. It joins the two ships where they are now. |
| a thin one with a hollow head | a shot that missed, or that shields or defence dice stopped |
| words beside a ship | what a missile, fighters or terrain did to her, or a system that she lost |
| a broken hull | a wreck. A new one burns, and is named in red. Wrecks stay all game, and are in no one&apos;s way. |</source>
        <translation>| vous voyez | cela signifie |
|---|---|
| un sillage partant d’un petit cercle | un navire est parti de là. Le sillage de vos propres navires, et celui d’une simple dérive, sont plus pâles. |
| une grosse flèche courbe | un tir qui a fait des dégâts, et combien. Elle relie les deux navires à leur position actuelle. |
| une flèche fine à pointe creuse | un tir manqué, ou arrêté par des boucliers ou des dés de défense |
| des mots près d’un navire | ce que lui ont fait un missile, des chasseurs ou le terrain, ou un système qu’il a perdu |
| une coque brisée | une épave. Récente, elle brûle, et son nom est en rouge. Les épaves restent toute la partie, et ne gênent personne. |</translation>
    </message>
    <message>
        <source>### What is about to happen</source>
        <translation>### Ce qui va se passer</translation>
    </message>
    <message>
        <source>A missile or a flight of fighters is a drop-shaped counter, with a file of small arrowheads leading to
its target. Its label says when it will attack if the target gives no further order, and its chance
of doing damage. Point at it for the full odds. The target carries a warning triangle, which is solid
when the attack comes at the rules&apos; next chance.</source>
        <translation>Un missile ou une escadrille de chasseurs est un pion en forme de goutte, relié à sa cible par une file de petites pointes de flèche. Son étiquette dit quand il attaquera si la cible ne reçoit plus d’ordre, et ses chances de faire des dégâts. Pointez-le pour le détail des chances. La cible porte un triangle d’alerte, plein quand l’attaque aura lieu dès que les règles le permettront.</translation>
    </message>
    <message>
        <source>Press D to shade the table by the damage that the selected ship could expect at each place, on her
present heading, if every enemy fired from where it now stands. A key in the corner gives the scale.
The shading leaves out missiles, and knows nothing of sealed orders or of where the enemy will move.</source>
        <translation>Appuyez sur D pour ombrer la table selon les dégâts que le navire sélectionné peut attendre en chaque endroit, à son cap actuel, si tous les ennemis tiraient de là où ils sont. Une légende, dans le coin, donne l’échelle. L’ombrage omet les missiles, et ne sait rien des ordres secrets ni des mouvements à venir de l’ennemi.</translation>
    </message>
    <message>
        <source>### Pieces that share a place</source>
        <translation>### Plusieurs pions au même endroit</translation>
    </message>
    <message>
        <source>Drifting ships may end up in one hex, or with their bases overlapping. They are then drawn side by
side, and each can be clicked. A marker stands beside a ship in the same way. On the open table a
thin line leads from such a piece to a dot on its true position, from which the rules measure.</source>
        <translation>Des navires en dérive peuvent finir dans le même hexagone, ou avec des socles qui se chevauchent. Ils sont alors dessinés côte à côte, et l’on peut cliquer sur chacun. Un marqueur se range de même à côté d’un navire. Sur table libre, un trait fin relie un tel pion à un point marquant sa vraie position, d’où les règles mesurent.</translation>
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
        <translation>| pour | souris | touches |
|---|---|---|
| pointer | déplacez le pointeur | flèches&#xa0;; avec Maj, petits pas sur table libre |
| sélectionner ou activer un navire | cliquez sur lui, ou choisissez-le dans la liste des flottes | N, Maj+N, puis Entrée |
| avancer | cliquez dans le vert, ou faites glisser le navire&#xa0;: il s’arrête à ses limites | flèches, ou M et Maj+M pour parcourir les destinations permises&#xa0;; puis Entrée |
| placer un navire ou un objectif | cliquez à l’endroit voulu | de même |
| choisir le cap final | appuyez sur la destination et glissez&#xa0;; sur hexagones, vous pouvez aussi pointer près du côté voulu | Q, E |
| voir les chances, tirer | pointez un ennemi, cliquez | T, puis Entrée |
| examiner un ennemi sur lequel vous ne pouvez pas tirer | cliquez sur lui | flèches, puis Entrée |
| utiliser un bouton au-dessus du plateau | cliquez dessus | [la touche qu’il porte](#the-buttons) |
| déplacer la vue, zoomer | glissez&#xa0;; molette ou pincement | flèches&#xa0;; +, - |
| voir toute la table&#xa0;; recadrer les navires | menu Affichage | F&#xa0;; C |
| jouer une carte | cliquez dessus, sous le plateau | le numéro qu’elle porte |
| atteindre toute autre commande | | Tab, puis Entrée |
| mesurer distance et ligne de vue | R, puis glissez | R, Entrée à chaque bout |
| passer les animations jusqu’à votre prochaine décision | cliquez sur le plateau | Échap |
| tout revoir depuis votre dernier ordre | menu Bataille | L |
| ombrer la table selon le feu ennemi | menu Affichage | D |
| mettre l’ordinateur en pause | Pause | P |
| demander ce que ferait l’amiral | Conseil | H |
| annuler | Annuler | Ctrl+Z |</translation>
    </message>
    <message>
        <source>The keyboard&apos;s cursor starts each decision on the selected ship, on her first target if she can only
fire, or in the middle of the zone to deploy in. The first M is full ahead. Where activating a ship
takes no dice, moving, firing or launching with the selected one activates her. Whenever the odds of
a shot are showing, a click fires it.</source>
        <translation>À chaque décision, le curseur du clavier part du navire sélectionné, de sa première cible s’il ne peut que tirer, ou du milieu de la zone de déploiement. Le premier M est en avant toute. Là où l’activation se fait sans dés, déplacer le navire sélectionné, le faire tirer ou lancer suffit à l’activer. Dès que les chances d’un tir sont affichées, un clic le déclenche.</translation>
    </message>
    <message>
        <source>A squadron is steered by its first ship, and the whole line is previewed; **In succession** and
**Together** choose how it turns. Arrows show the proposed targets: **Fire** or **All fire** accepts them, and
a click on an enemy turns on her every gun that bears. To change one ship&apos;s or turret&apos;s target,
click that ship and then **Retarget**.</source>
        <translation>Une escadre se dirige par son premier navire, avec un aperçu de toute la ligne&#xa0;; **Contremarche** et **Tous à la fois** choisissent sa façon de virer. Des flèches montrent les cibles proposées&#xa0;: **Tirer** ou **Feu général** les accepte, et un clic sur un ennemi tourne vers lui tous les canons qui peuvent l’atteindre. Pour changer la cible d’un navire ou d’une tourelle, cliquez sur ce navire, puis sur **Recibler**.</translation>
    </message>
    <message>
        <source>## The buttons</source>
        <translation>## Les boutons</translation>
    </message>
    <message>
        <source>A button has the same place and the same key whenever it is on offer. One that could do nothing,
such as **Aim** when no shot can follow, is left out. A step with only one possible answer is taken
for you, except beside [a real table](companion.md).</source>
        <translation>Un bouton garde la même place et la même touche chaque fois qu’il est proposé. Celui qui ne servirait à rien, comme **Viser** quand aucun tir ne peut suivre, est omis. Une étape qui n’a qu’une réponse possible est jouée pour vous, sauf à côté d’[une vraie table](companion.md).</translation>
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
        <translation>| touche | bouton |
|---|---|
| 1, 2, 3, etc. | les réponses à une question&#xa0;: combien de dés, qui commence, quelle carte |
| 4, 5, 6 | **Viser**, **Parer**, **Lancer**&#xa0;; les façons de virer d’une escadre&#xa0;; la voilure et les avirons d’un voilier |
| 7 | **Tirer**, **Feu général**, **Aborder**, **Ordre à tous** |
| 8, 9, B | ce que les règles offrent d’autre, comme **Recibler**, **Détacher** ou **Canots** |
| 0 | **Terminé**, qui finit l’activation d’un navire |
| X | **Finir**, qui clôt vos ordres pour l’instant |
| A | **En avant**&#xa0;; **Déploiement auto** |</translation>
    </message>
    <message>
        <source>**Advance** appears while two or more ships are out of range of the enemy. It gives each of them one
move straight ahead, on one die where ships roll to act, and stops her short of danger and of the
enemy&apos;s guns. Point at the button to see where they would end. A ship that is heading away from the
enemy, or that then has a shot to take, is left for you to order.
**Order them all** appears when there are orders enough for every ship that could take one.</source>
        <translation>**En avant** apparaît tant que deux navires ou plus sont hors de portée de l’ennemi. Il donne à chacun un mouvement tout droit, avec un seul dé là où l’on en lance pour agir, et l’arrête avant tout danger et avant les canons ennemis. Pointez le bouton pour voir où ils finiraient. Un navire qui s’éloigne de l’ennemi, ou qui a ensuite un tir à faire, est laissé à vos ordres. **Ordre à tous** apparaît quand il y a assez d’ordres pour tous les navires qui peuvent en recevoir un.</translation>
    </message>
    <message>
        <source>## Slips and undo</source>
        <translation>## Fausses manœuvres et annulation</translation>
    </message>
    <message>
        <source>The second click of a double click does nothing. Nor does Enter, or a button&apos;s key, when it is held
down or struck twice within a moment.</source>
        <translation>Le second clic d’un double clic ne fait rien. Il en va de même d’Entrée, ou de la touche d’un bouton, quand elle est maintenue ou frappée deux fois coup sur coup.</translation>
    </message>
    <message>
        <source>Undo takes back what you ordered with your last click, as far as the last die roll or revealed
secret. Against the computer it goes back to your own last order. Before you give up a shot or
withdraw a ship where undo could not help, the game asks: Y goes ahead, and Esc goes back.</source>
        <translation>Annuler reprend ce que votre dernier clic a ordonné, jusqu’au dernier jet de dé ou secret révélé. Contre l’ordinateur, il remonte à votre dernier ordre. Avant de renoncer à un tir ou de replier un navire sans pouvoir l’annuler, vous devez confirmer&#xa0;: Y valide, et Échap revient en arrière.</translation>
    </message>
    <message>
        <source>## Two at one screen</source>
        <translation>## À deux sur un écran</translation>
    </message>
    <message>
        <source>Both players watch every move and shot. Under `sector-cards` and `simultaneous`, one of them looks
away only while the other chooses a card or seals orders.</source>
        <translation>Les deux joueurs voient chaque mouvement et chaque tir. Avec `sector-cards` et `simultaneous`, l’un ne détourne les yeux que pendant que l’autre choisit une carte ou donne ses ordres secrets.</translation>
    </message>
    <message>
        <source>| when | do this |
|---|---|
| the line above the board says “Over to” you | once the other player has looked away, click **I am ready** or press K |
| you have played your card, and want to see your hand again | hold V, or hold down **Peek** |
| both sides have sealed their orders | once both are looking, click **Reveal the orders** or press Y |</source>
        <translation>| quand | que faire |
|---|---|
| la ligne au-dessus du plateau dit que c’est à votre camp de jouer | une fois que l’autre joueur a détourné les yeux, cliquez sur **Je suis prêt** ou appuyez sur K |
| vous avez joué votre carte, et voulez revoir votre main | maintenez V, ou le bouton **Coup d’œil** |
| les deux camps ont donné leurs ordres secrets | quand tous deux regardent, cliquez sur **Révéler les ordres** ou appuyez sur Y |</translation>
    </message>
    <message>
        <source>Enter does none of these, so one Enter too many shows nothing. The cursor and the zoom are reset
between players. The log never holds a secret. A save does, as plain text.</source>
        <translation>Entrée ne fait rien de tout cela&#xa0;: un appui de trop ne dévoile donc rien. Le curseur et le zoom sont réinitialisés d’un joueur à l’autre. Le journal ne contient jamais de secret. Une sauvegarde en contient, en clair.</translation>
    </message>
    <message>
        <source>## The log</source>
        <translation>## Le journal</translation>
    </message>
    <message>
        <source>The log has one entry for a unit&apos;s go, with losses first and then hits. Ships that only move or drift
share an entry. The stripe beside an entry is the colour of the side that it is about. To see every
move and roll in one, click the triangle beside it, or Tab to the log, pick the entry with the arrows
and press Space.</source>
        <translation>Le journal a une entrée par activation d’unité, avec d’abord les pertes, puis les touches. Les navires qui ne font que bouger ou dériver partagent une entrée. Le liseré d’une entrée est à la couleur du camp concerné. Pour en voir chaque mouvement et chaque jet, cliquez sur son triangle, ou allez au journal avec Tab, choisissez l’entrée avec les flèches et appuyez sur Espace.</translation>
    </message>
    <message>
        <source>Where both sides have a ship of the same name, her side is given too, as in “Neptune (France)”.</source>
        <translation>Quand les deux camps ont un navire du même nom, son camp est précisé, comme dans «&#xa0;Neptune (France)&#xa0;».</translation>
    </message>
    <message>
        <source>**Debrief** on the result screen, or Ctrl+D at any time, shows [the debrief](debrief.md): your chance
to win through the battle, your hits against the odds, and the moments that decided it, each marked
as luck or a decision. **Play on from here** takes the battle up again from any of them, as a new game.</source>
        <translation>**Débriefing**, sur l’écran de résultat, ou Ctrl+D à tout moment, affiche [le débriefing](debrief.md)&#xa0;: vos chances de gagner au fil de la bataille, vos touches comparées aux probabilités, et les moments décisifs, chacun attribué à la chance ou à une décision. **Reprendre d’ici** relance la bataille depuis l’un d’eux, dans une nouvelle partie.</translation>
    </message>
    <message>
        <source>## Sound</source>
        <translation>## Son</translation>
    </message>
    <message>
        <source>Dice rattle, guns and hits are heard from where they are on the board, and a soft chime says that the
decision has come back to you. View &gt; Sound sets the volume, and Ctrl+M mutes it; both are remembered.
Sound tells only what both players can see. With no sound device the game is simply silent.</source>
        <translation>Les dés roulent, les canons et les impacts s’entendent de là où ils sont sur le plateau, et un léger carillon annonce que la décision vous revient. Affichage &gt; Son règle le volume, et Ctrl+M le coupe&#xa0;; les deux réglages sont mémorisés. Le son ne révèle que ce que voient les deux joueurs. Sans périphérique audio, le jeu est simplement muet.</translation>
    </message>
    <message>
        <source># Playing a campaign</source>
        <translation># Jouer une campagne</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles, in which damage lasts and a retreat can save your fleet. This page is about playing one in the window. [The campaign&apos;s rules](rules/campaign.md) give every figure, and [Campaign files](campaign-files.md) tells you how to write your own.</source>
        <translation>Une campagne est une courte guerre de cinq à huit batailles, où les dégâts restent et où une retraite peut sauver votre flotte. Cette page explique comment en jouer une dans la fenêtre. [Les règles de campagne](rules/campaign.md) donnent tous les chiffres, et [Fichiers de campagne](campaign-files.md) dit comment écrire la vôtre.</translation>
    </message>
    <message>
        <source>## Starting</source>
        <translation>## Commencer</translation>
    </message>
    <message>
        <source>Choose **New Campaign** on the start screen, pick a card, say who plays each side, and press **Play the Campaign**. Each rule set has a written campaign, and a random one that is made from a seed. To play a campaign of your own, use **Open a Campaign File…** or drop it on the window.</source>
        <translation>Choisissez **Nouvelle campagne** sur l’écran d’accueil, sélectionnez une fiche, dites qui joue chaque camp, et cliquez sur **Jouer la campagne**. Chaque jeu de règles a une campagne écrite, et une autre, aléatoire, tirée d’une graine. Pour jouer la vôtre, utilisez **Ouvrir une campagne…** ou déposez son fichier sur la fenêtre.</translation>
    </message>
    <message>
        <source>A guide explains each step of your first two rounds. **Help &gt; Learn to Play &gt; A Campaign** starts a war with it again.</source>
        <translation>Un guide explique chaque étape de vos deux premières manches. **Aide &gt; Apprendre à jouer &gt; Une campagne** commence une nouvelle guerre avec lui.</translation>
    </message>
    <message>
        <source>Every decision is saved as you make it, in battles too. Stop whenever you like, and come back through **Continue** or **My Battles**. **File &gt; Save As** writes the whole war to a `.hexwar` file.</source>
        <translation>Chaque décision est enregistrée aussitôt, même en bataille. Arrêtez quand vous voulez, et revenez par **Continuer** ou **Mes batailles**. **Fichier &gt; Enregistrer sous** écrit toute la guerre dans un fichier `.hexwar`.</translation>
    </message>
    <message>
        <source>## The screen</source>
        <translation>## L’écran</translation>
    </message>
    <message>
        <source>The flags along the top are each side&apos;s morale, and a side with none left has lost. The column on the right holds the decision that is due, with its main button at the foot. The rest is under tabs:</source>
        <translation>Les drapeaux, en haut, sont le moral de chaque camp, et un camp qui n’en a plus a perdu. La colonne de droite contient la décision attendue, avec son bouton principal en bas. Le reste est dans des onglets&#xa0;:</translation>
    </message>
    <message>
        <source>| tab | key | shows |
|---|---|---|
| Map | Ctrl+1 | who holds each place, the operations on offer, and crossed swords for each battle so far. Point at a place to see what it gives. |
| Fleet | Ctrl+2, Ctrl+3 | each side&apos;s ships, with their damage, a chevron for each rank, and a star for a leader. The selected ship&apos;s record is underneath. You see the enemy&apos;s ships only as they were when last sighted. |
| History | Ctrl+4 | the war so far |</source>
        <translation>| onglet | touche | contenu |
|---|---|---|
| Carte | Ctrl+1 | qui tient chaque position, les opérations proposées, et des sabres croisés pour chaque bataille livrée. Pointez une position pour voir ce qu’elle rapporte. |
| Flotte | Ctrl+2, Ctrl+3 | les navires de chaque camp, avec leurs dégâts, un chevron par grade, et une étoile pour un chef. Les états de service du navire sélectionné sont en dessous. Vous ne voyez les navires ennemis que dans leur dernier état connu. |
| Histoire | Ctrl+4 | la guerre jusqu’ici |</translation>
    </message>
    <message>
        <source>Tab moves between the controls, and Enter presses a button.</source>
        <translation>Tab passe d’une commande à l’autre, et Entrée actionne un bouton.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Une manche</translation>
    </message>
    <message>
        <source>1. **Choose an operation,** if you have the initiative. Click its card or its place on the map, or press its number. Each card says what you would win and lose.
2. **Choose a task force.** Your staff&apos;s proposal is already ticked. Click a ship, or press Space, to send her or keep her at home. A force that is too large cannot be sent, and the reason is shown. A defender may decline the battle instead.
3. **Fight the battle,** in one of the three ways below.
4. **Read the report.** It lists each change of morale with its cause and its die, and every loss, prize and promotion.
5. **Refit.** Tick the ships to repair, and count the ships to build. Only a ship that stayed at home in this round can be repaired.</source>
        <translation>1. **Choisissez une opération,** si vous avez l’initiative. Cliquez sur sa fiche ou sur sa position sur la carte, ou tapez son numéro. Chaque fiche dit ce que vous pouvez y gagner et y perdre.
2. **Choisissez un détachement.** La proposition de votre état-major est déjà cochée. Cliquez sur un navire, ou appuyez sur Espace, pour l’envoyer ou le garder au port. Un détachement trop fort ne peut pas partir, et la raison s’affiche. Le défenseur peut aussi refuser le combat.
3. **Livrez bataille,** de l’une des trois façons ci-dessous.
4. **Lisez le rapport.** Il donne chaque variation du moral, avec sa cause et son dé, et toutes les pertes, prises et promotions.
5. **Remettez la flotte en état.** Cochez les navires à réparer, et indiquez combien en construire. Seul un navire resté au port pendant cette manche peut être réparé.</translation>
    </message>
    <message>
        <source>## Three ways to fight</source>
        <translation>## Trois façons de combattre</translation>
    </message>
    <message>
        <source>**Fight the Battle** puts it on the board, like [any other battle](playing.md). **Break Off…** concedes it. Before that, or before you withdraw a ship, you are told which ships would come home and what it would cost in morale. The battle cannot be restarted. **File &gt; Back to the Campaign** (Ctrl+G) leaves it as it stands, to be gone on with or finished in another way.</source>
        <translation>**Livrer bataille** l’installe sur le plateau, comme [toute autre bataille](playing.md). **Rompre…** vaut capitulation. Avant cela, ou avant de replier un navire, vous apprenez quels navires rentreraient et ce qu’il en coûterait de moral. La bataille ne peut pas être recommencée. **Fichier &gt; Retour à la campagne** (Ctrl+G) la laisse en l’état, pour la reprendre ou la finir autrement.</translation>
    </message>
    <message>
        <source>**Let the Computer Fight It** plays the battle out by the same rules. A captain takes your place, or a computer of your opponent&apos;s level if that is higher. The report then offers a replay.</source>
        <translation>**Confier à l’ordinateur** fait jouer la bataille jusqu’au bout, avec les mêmes règles. Un capitaine prend votre place, ou un ordinateur du niveau de votre adversaire si celui-ci est plus élevé. Le rapport propose ensuite de la revoir.</translation>
    </message>
    <message>
        <source>Set both sides to **Person**. Before each secret choice the screen names the player who is to take it, and shows only what both players know until that player is ready. Both task forces are revealed together.</source>
        <translation>Réglez les deux camps sur **Humain**. Avant chaque choix secret, l’écran nomme le joueur qui doit le faire, et ne montre que ce que tous deux savent tant qu’il n’est pas prêt. Les deux détachements sont révélés ensemble.</translation>
    </message>
    <message>
        <source>## The end</source>
        <translation>## La fin</translation>
    </message>
    <message>
        <source>When the war is over, nothing is hidden. Its history shows the map, the course of morale, the turning points, every round and every ship. **Save the History…** writes it as a web page or a PDF. Between battles, Ctrl+P saves the history so far.</source>
        <translation>La guerre finie, plus rien n’est caché. Son histoire montre la carte, l’évolution du moral, les tournants, chaque manche et chaque navire. **Enregistrer l’histoire…** en fait une page web ou un PDF. Entre deux batailles, Ctrl+P enregistre l’histoire écrite jusque-là.</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `format` | `1`. Un fichier d’un format plus récent est refusé. | 1 |
| `title`, `briefing` | texte | aucun |
| `rules` | [`skirmish`](rules/skirmish.md), [`ironclad`](rules/ironclad.md), [`drift`](rules/drift.md) ou [`sail`](rules/sail.md) | obligatoire |
| `activation` | un [système d’activation](rules/activation.md) | celui des règles |
| `turns` | la limite de tours | 15 |
| `[options]` | les [options](#options) | |
| `[board]` | le [plateau](#board) | obligatoire |
| `[classes.ID]` | les [classes](#classes) | |
| `[[terrain]]`, `[[scatter]]` | le terrain [placé](#terrain) et [aléatoire](#scatter) | |
| `[[sides]]` | exactement deux [camps](#sides) | obligatoire |
| `[[victory]]` | les [objectifs](#victory) | |
| `[setup]` | [la détection lointaine](rules/scan.md), à la place des positions | |
| `[[labels]]` | jusqu’à 500 étiquettes pour la carte, chacune avec son `text` et son `at` | |
| `[terrain_kinds.ID]`, `[cards.ID]` | ses propres [terrains](house-rules.md#terrain) et [cartes](house-rules.md#cards) | |
| `[deck]` | des changements au [paquet de `sector-cards`](rules/activation.md#sector-cards) | |</translation>
    </message>
    <message>
        <source>`hexfleet rules BATTLE` lists the options of a battle. They are explained under [house rules](house-rules.md#numbers), [activation](rules/activation.md), [leaders](rules/leaders.md#options), and on the page of each rule set.</source>
        <translation>`hexfleet rules BATTLE` liste les options d’une bataille. Elles sont expliquées aux pages des [règles maison](house-rules.md#numbers), de l’[activation](rules/activation.md), des [chefs](rules/leaders.md#options), et de chaque jeu de règles.</translation>
    </message>
    <message>
        <source>Another activation system&apos;s option is accepted, with a note that it does nothing, and takes effect if the player switches to that system. Another rule set&apos;s option is an error.</source>
        <translation>Une option d’un autre système d’activation est acceptée, avec une remarque disant qu’elle est sans effet, et s’applique si le joueur passe à ce système. Une option d’un autre jeu de règles est une erreur.</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `base` | une classe à copier&#xa0;: intégrée, ou n’importe où dans ce fichier | |
| `name` | texte | d’après l’identifiant&#xa0;: «&#xa0;Armed freighter&#xa0;» |
| `art` | `battleship`, `cruiser`, `destroyer`, `fighters`, `freighter`, `moon-base`, `station`, `ironclad`, `torpedo-boat`, l’identifiant d’[un autre vapeur](rules/ironclad.md#ships-that-differ), `three-decker`, `two-decker`, `frigate`, `corvette`, `brig`, `galley` ou `merchant`. L’image d’une faction se nomme comme dans `terran/capital`. | l’identifiant s’il désigne une image, sinon `cruiser` |
| `quality` | 1 à 6 | 4 |
| `damage` | 1 à 100 | 1 |
| `speed` | une longueur&#xa0;; 0 en fait une base | 0 |
| `turn` | 0 à 180 degrés | 0 |
| `range` | une longueur | 0 |
| `sensors` | 0 à 20, pour l’activation [`sensors`](rules/activation.md#sensors) | 1 |
| `points` | 0 à 10&#xa0;000 | [ce que valent ses caractéristiques](fleets.md#prices) |
| `size` | le diamètre du socle sur table libre | 1&#xa0;po |
| `attack`, `defense`, `salvos` | `skirmish` seulement&#xa0;: 0 à 20 | 0 |
| `arcs` | `skirmish` seulement&#xa0;: `&quot;all&quot;`, ou au choix `fore`, `port`, `starboard`, `aft` | tous |</translation>
    </message>
    <message>
        <source>[`ironclad`](rules/ironclad.md#ships-that-differ) and [`sail`](rules/sail.md#ships) classes have keys of their own.</source>
        <translation>Les classes des règles [`ironclad`](rules/ironclad.md#ships-that-differ) et [`sail`](rules/sail.md#ships) ont leurs propres clés.</translation>
    </message>
    <message>
        <source>## Pictures</source>
        <translation>## Images</translation>
    </message>
    <message>
        <source>A class or a single ship may have a `picture` of your own, and the board a `background`. Each names an SVG or a PNG file, from the folder that the scenario is in.</source>
        <translation>Une classe ou un seul navire peut avoir une image de votre cru (`picture`), et le plateau un fond (`background`). Chaque clé nomme un fichier SVG ou PNG, à partir du dossier du scénario.</translation>
    </message>
    <message>
        <source>Draw a ship from above, with her bow at the top and nothing behind her. She is shown on a plate of her side&apos;s colour and shape, so both sides can use one picture. A class gets the picture of its `base`, unless it says `picture = &quot;&quot;`. A background covers the table, cropped to fit and veiled so that the grid stays legible. The ink style leaves it out.</source>
        <translation>Dessinez un navire vu de dessus, la proue en haut, sur fond transparent. Il est affiché sur une plaque à la couleur et à la forme de son camp&#xa0;: les deux camps peuvent donc partager une image. Une classe hérite de l’image de sa `base`, sauf si elle indique `picture = &quot;&quot;`. Un fond couvre la table, recadré et voilé pour que la grille reste lisible. Le style Économie d’encre l’omet.</translation>
    </message>
    <message>
        <source>Saves, fleets and the copies in My Scenarios hold their pictures, so they open after the files are gone. A scenario holds one as a `[[pictures]]` entry, with its `name` and its `data` in base64, which is used in place of any file of that name.</source>
        <translation>Les sauvegardes, les flottes et les copies de Mes scénarios contiennent leurs images, et s’ouvrent donc même si les fichiers ont disparu. Un scénario en contient une sous forme d’entrée `[[pictures]]`, avec son `name` et ses `data` en base64, qui remplace tout fichier de ce nom.</translation>
    </message>
    <message>
        <source>An SVG must stand alone. One that refers to another file by `href`, `url()`, `@import`, a style sheet or a document type of its own is refused, as is one with XML entities or a script. It may hold PNG pictures. If a drawing program&apos;s file is refused or looks wrong, export it as plain SVG or as PNG.</source>
        <translation>Un SVG doit se suffire à lui-même. Celui qui renvoie à un autre fichier par `href`, `url()`, `@import`, une feuille de style ou son propre type de document est refusé, tout comme celui qui contient des entités XML ou un script. Il peut contenir des images PNG. Si le fichier d’un logiciel de dessin est refusé ou s’affiche mal, exportez-le en SVG simple ou en PNG.</translation>
    </message>
    <message>
        <source>| key | value | default |
|---|---|---|
| `kind` | a [built-in kind](rules/board.md#terrain), or one of [the scenario&apos;s own](house-rules.md#terrain) | required |
| `name` | text | none |
| `at` | its centre. Only a planet&apos;s may be off the board. | required, or `outline` |
| `radius` | a length | 0: one hex, or a circle one hex wide |
| `outline` | for any kind but `planet`, `moon` and `moonlet`, a list of corners in place of `at` and `radius` | |</source>
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `kind` | un [type intégré](rules/board.md#terrain), ou un type [propre au scénario](house-rules.md#terrain) | obligatoire |
| `name` | texte | aucun |
| `at` | son centre. Seul celui d’une planète peut être hors du plateau. | obligatoire, ou `outline` |
| `radius` | une longueur | 0&#xa0;: un hexagone, ou un cercle large d’un hexagone |
| `outline` | pour tout type sauf `planet`, `moon` et `moonlet`, une liste de sommets à la place de `at` et `radius` | |</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `id` | un identifiant | obligatoire |
| `budget` | le coût maximal en points de ses navires, et d’une [flotte](fleets.md) | sans limite |
| `name` | texte | l’identifiant |
| `briefing` | texte destiné au joueur de ce camp | aucun |
| `colour` ou `color` | `red`, `blue`, `green`, `yellow`, `orange`, `purple`, `white`, `grey`, ou `&quot;#f0705a&quot;`. `hexfleet check` signale deux camps de couleurs presque identiques. | rouge ou bleu selon le camp, et l’autre des deux si l’ennemi a cette couleur |
| `faction` | le style de ses navires&#xa0;: `wedge`, `crescent`, ou l’une des [factions de la dérive](rules/drift.md) | `wedge`, puis `crescent` |
| `ships` | une liste de [navires](#ships) | |
| `zone` | la [zone](#zones) où il se déploie | |
| `edge` | `north`, `east`, `south` ou `west`&#xa0;: par où entrent ses navires | |
| `recycle` | si [les navires détruits reviennent](#recycling) | `false` |
| `initiative` | s’il gagne l’initiative du premier tour, avec un système qui la joue aux dés. Si les deux camps l’ont, on lance les dés comme d’habitude. | `false` |
| `reinforcements` | une liste de [vagues](#reinforcements) | |
| `squadrons`, `divisions`, `leaders` | voir [chefs et formations](rules/leaders.md#in-a-scenario) | |</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `class` | l’identifiant d’une classe | obligatoire |
| `id` | un identifiant qu’aucun autre navire ne porte. `missile1` et ses semblables sont réservés. | l’identifiant du camp et un numéro&#xa0;: `red3` |
| `name` | texte | l’identifiant |
| `at` | sa position | son joueur le place |
| `heading` | un cap&#xa0;; demande `at` | 0 |
| `advance_dice` | 0 à 20. Avant le tour 1, il avance tout droit depuis `at` du total de ce nombre de dés, dans l’unité (`unit`) du plateau. Pas pour les renforts. | 0 |
| `rank` | `green`, `seasoned` ou `veteran`&#xa0;: voir [ci-dessous](#damaged-and-experienced-ships) | `green` |
| `hits` | les touches déjà subies&#xa0;; moins qu’il n’en faut pour le couler | 0 |
| `lost` | les systèmes déjà perdus&#xa0;: `lost = { masts = 1 }` | aucun |
| `colours` | avec `sail`&#xa0;: `flying` (pavillon hissé), `struck` (amené), ou `taken` pour une prise aux mains de l’ennemi. Ces deux derniers demandent un `at` et aucun chef à bord, et comptent comme perdus dès le début. | `flying` |
| `open` ou `hex` | sa position sur l’autre type de plateau&#xa0;: `open = { at = [8, 5], heading = 170 }` | [convertie](rules/board.md#changing-boards) |</translation>
    </message>
    <message>
        <source>### Damaged and experienced ships</source>
        <translation>### Navires endommagés et expérimentés</translation>
    </message>
    <message>
        <source>| rules | what `lost` can count |
|---|---|
| `skirmish` | nothing |
| `ironclad` | `fore_turret`, `aft_turret` |
| `drift` | `main_guns`, `second_guns`, `light_guns`, `sensors`, `shields`, `manoeuvre`; up to 2 of each |
| `sail` | `masts`, `bow_chasers`, `stern_chasers` |</source>
        <translation>| règles | ce que `lost` peut compter |
|---|---|
| `skirmish` | rien |
| `ironclad` | `fore_turret`, `aft_turret` |
| `drift` | `main_guns`, `second_guns`, `light_guns`, `sensors`, `shields`, `manoeuvre`&#xa0;; 2 de chaque au plus |
| `sail` | `masts`, `bow_chasers`, `stern_chasers` |</translation>
    </message>
    <message>
        <source>Hits cost no systems by themselves, so give both. A recycled ship returns whole, and keeps its rank.</source>
        <translation>Les touches ne coûtent d’elles-mêmes aucun système&#xa0;: indiquez donc les deux. Un navire détruit qui revient est intact, et garde son grade.</translation>
    </message>
    <message>
        <source>Each rank above green improves the ship&apos;s Quality by 1, to 2+ at best; under `sail` that is her crew test. Only `sail` and the activation systems `underway` and `turnover` roll against it. In any other battle, or once it can get no better, each rank lets her roll one missed die again in every attack.</source>
        <translation>Chaque grade au-dessus de novice améliore de 1 la Qualité du navire, jusqu’à 2+ au mieux&#xa0;; avec `sail`, c’est son test d’équipage. Seuls `sail` et les systèmes d’activation `underway` et `turnover` la testent. Dans toute autre bataille, ou quand elle ne peut plus s’améliorer, chaque grade lui permet de relancer un dé raté à chaque attaque.</translation>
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
        <translation>| type | autres clés | rempli quand | `count` par défaut | jugé, sans `turn` |
|---|---|---|---|---|
| `destroy` | `ships`, `count`, `also` | `count` de ces navires ennemis sont détruits, repliés, pris ou ont amené leur pavillon, et chaque navire ennemi de `also` est coulé, pris ou a amené son pavillon | tous | aussitôt |
| `exit` | `edge`, `ships`, `count` | `count` de ces navires se sont repliés par `edge` | 1 | aussitôt |
| `escape` | `ships`, `count` | `count` de ces navires se sont repliés par un bord quelconque | 1 | aussitôt |
| `prize` | `edge`, `ships`, `count`, `also` | `count` de ces navires ennemis ont été emmenés par `edge` comme [prises](rules/sail.md#boarding-and-prizes), et chaque navire ennemi de `also` est coulé, pris ou a amené son pavillon | 1 | aussitôt |
| `survive` | `ships`, `count` | `count` de ces navires sont sur la table | 1 | après le dernier tour |
| `hold` | `at`, `radius`, `count` | le camp tient `count` des positions | toutes | après le dernier tour |
| `points` | | l’ennemi a perdu plus de points que lui | | après le dernier tour |
| `outlast` | aucune, et pas de `turn` | le dernier tour s’achève sans autre objectif rempli | | après le dernier tour |</translation>
    </message>
    <message>
        <source>A comma in a length is a decimal point; `&quot;1,000mm&quot;` could be read two ways, and is refused. An unknown key or keyword is an error, which names the line, and a known word if one is close:</source>
        <translation>Dans une longueur, la virgule est décimale&#xa0;; `&quot;1,000mm&quot;` pourrait se lire de deux façons, et est refusé. Une clé ou un mot-clé inconnu est une erreur, qui indique la ligne, et un mot connu s’il y en a un de proche&#xa0;:</translation>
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
        <translation>| quoi | limite |
|---|---|
| un fichier de scénario | 2&#xa0;Mo, outre les images qu’il contient |
| une image | 2&#xa0;Mo&#xa0;; un PNG, 4&#xa0;096 pixels de côté&#xa0;; un SVG, 50&#xa0;000 éléments sur 64 niveaux |
| les images d’un scénario ou d’une flotte | 100, et 4&#xa0;Mo en tout |
| une sauvegarde | 1 024 Mo |
| un fichier d’ordres | 64 Mo |
| les ordres d’un fichier ou de l’entrée standard | 1&#xa0;000&#xa0;000 de lignes |
| une ligne de scénario, ou un ordre | 4&#xa0;000 caractères |
| l’imbrication | 32 niveaux |
| un plateau à hexagones | 250 x 250 |
| un côté de la table | de 1&#xa0;cm à 40 pieds&#xa0;; 41 pieds 10&#xa0;po s’il est donné en hexagones |
| toute longueur | 40 pieds |
| un hexagone | de 5&#xa0;mm à 1 pied |
| la vitesse d’un navire sur hexagones | 40 hexagones |
| navires, classes | 500 de chaque |
| escadres, divisions, chefs | 500 de chaque par camp |
| conditions de victoire, leurs objectifs, étiquettes | 500 de chaque |
| éléments de terrain, placés et semés | 2&#xa0;000 |
| un contour | de 3 à 200 sommets |
| `turns` | 1&#xa0;000 |
| `extra_turns` | 100 |
| dés dans un jet | 20 |
| un identifiant | 40 lettres pour un camp, 50 pour un navire, 60 pour une escadre, une division ou un chef, et 500 pour une classe |</translation>
    </message>
    <message>
        <source>The numbers on this page are the usual ones, and most can be changed by a [house rule](../house-rules.md#activation). A scenario can also [add cards](../house-rules.md#cards) to `sector-cards`.</source>
        <translation>Les nombres de cette page sont les valeurs habituelles, et une [règle maison](../house-rules.md#activation) peut changer la plupart d’entre eux. Un scénario peut aussi [ajouter des cartes](../house-rules.md#cards) à `sector-cards`.</translation>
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
        <translation>| type | franchissable | bloque la vue | offre un couvert à | touche le navire qui y entre sur |
|---|---|---|---|---|
| planète (`planet`) | non | oui | | |
| lune (`moon`) | non | oui | une base qui s’y trouve | |
| planétoïde (`moonlet`) | non | oui (**fixe**) | tout navire proche (**fixe**)&#xa0;: à 2&#xa0;po au plus de son bord | |
| astéroïde (`asteroid`) | oui | oui | un navire qui s’y trouve | 1 ou 2 |
| terre (`land`) | non | oui | | |
| `mines` | oui | non | | 5 ou 6 |
| nébuleuse (`nebula`) | oui | oui | un navire qui s’y trouve | |
| débris (`debris`) | oui | non | un navire qui s’y trouve | 1 |
| haut-fond (`shoal`) | oui | non | | 1 ou 2 |
| brume (`fog`) | oui | oui | un navire qui s’y trouve | |</translation>
    </message>
    <message>
        <source>A scenario can change these kinds, and [add its own](../house-rules.md#terrain).</source>
        <translation>Un scénario peut modifier ces types, et [ajouter les siens](../house-rules.md#terrain).</translation>
    </message>
    <message>
        <source>A round piece covers every hex within its radius of its centre hex: one hex at radius 0, seven at radius 1. Any piece but a planet, a moon or a moonlet may instead be a polygon, which covers the hexes whose centres it contains. A planet&apos;s centre may be off the table, so that only its limb shows. A base is any ship with speed 0. The rule set says [what cover does](skirmish.md#combat).</source>
        <translation>Un élément rond couvre tous les hexagones compris dans son rayon autour de son hexagone central&#xa0;: un seul au rayon 0, sept au rayon 1. Tout élément autre qu’une planète, une lune ou un planétoïde peut aussi être un polygone, qui couvre les hexagones dont il contient le centre. Le centre d’une planète peut être hors de la table, pour n’en montrer que le limbe. Tout navire de vitesse 0 est une base. Le jeu de règles précise [l’effet du couvert](skirmish.md#combat).</translation>
    </message>
    <message>
        <source># The campaign</source>
        <translation># La campagne</translation>
    </message>
    <message>
        <source>A campaign is a short war of five to eight battles, for one star system or one sea. Ships keep their damage from battle to battle, and a side whose **morale** reaches zero has lost. It works with every rule set. [Campaign files](../campaign-files.md) explains how to write your own.</source>
        <translation>Une campagne est une courte guerre de cinq à huit batailles, pour un système stellaire ou une mer. Les navires gardent leurs dégâts d’une bataille à l’autre, et un camp dont le **moral** tombe à zéro a perdu. Elle se joue avec tous les jeux de règles. [Fichiers de campagne](../campaign-files.md) explique comment écrire la vôtre.</translation>
    </message>
    <message>
        <source>## The start</source>
        <translation>## Le début</translation>
    </message>
    <message>
        <source>Each side rolls a D6 and adds its morale, and ties are rolled again. The higher **controls** the theatre (**fixed**), and holds the place in the middle. The other **contests** it, and has the first initiative.</source>
        <translation>Chaque camp lance un D6 et ajoute son moral&#xa0;; on relance à égalité. Le plus haut **contrôle** le théâtre d’opérations (**fixe**), et tient la position centrale. L’autre le lui **dispute**, et a le premier l’initiative.</translation>
    </message>
    <message>
        <source>## The theatre</source>
        <translation>## Le théâtre d’opérations</translation>
    </message>
    <message>
        <source>The places are joined by routes. Each has its own terrain, which is the same whenever it is fought over. A side&apos;s home can be raided, but not taken.</source>
        <translation>Les positions sont reliées par des routes. Chacune a son terrain, le même chaque fois qu’on s’y bat. Le port d’attache d’un camp peut subir un raid, mais pas être pris.</translation>
    </message>
    <message>
        <source>| place | gives its holder |
|---|---|
| yard | the repair of one resting ship a round, for nothing: the one that would cost most |
| colony | supply |
| lookout | warning of battles there and one route away |</source>
        <translation>| position | donne à son détenteur |
|---|---|
| chantier | la réparation gratuite d’un navire au repos par manche&#xa0;: celui qui coûterait le plus |
| colonie | du ravitaillement |
| vigie | l’alerte pour les batailles livrées sur place ou à une route de distance |</translation>
    </message>
    <message>
        <source>## Choosing an operation</source>
        <translation>## Choisir une opération</translation>
    </message>
    <message>
        <source>The side with the initiative picks one of three operations on offer. The loser of a round has the initiative in the next, and after a draw it changes hands. Only patrols are offered until a battle has been fought, and an invasion never follows an invasion.</source>
        <translation>Le camp qui a l’initiative choisit l’une des trois opérations proposées. Le perdant d’une manche a l’initiative à la suivante, et après un match nul elle change de mains. Seules des patrouilles sont proposées tant qu’aucune bataille n’a été livrée, et une invasion ne suit jamais une invasion.</translation>
    </message>
    <message>
        <source>| mission | the battle | a win gives |
|---|---|---|
| patrol | Do more harm than you suffer. | For two rounds you see the enemy&apos;s roster, and are warned everywhere. |
| raid | Destroy an installation, up to two routes away, and get away. | The place gives nothing, at once and for two more rounds. |
| convoy | The holder of the place takes three freighters across, and the enemy tries to stop them. Two decide it. | supply, to either side |
| invasion | The largest battle: have more ships round the middle of the table when the last turn ends. | The invader takes the place, and gains a point of morale. |</source>
        <translation>| mission | la bataille | la victoire rapporte |
|---|---|---|
| patrouille | Infligez plus de pertes que vous n’en subissez. | Pendant deux manches, vous voyez l’effectif ennemi et êtes alerté partout. |
| raid | Détruisez une installation, à deux routes au plus, et échappez-vous. | La position ne rapporte rien, aussitôt et pour deux manches de plus. |
| convoi | Le détenteur de la position fait traverser trois transports, et l’ennemi tente de les arrêter. Deux font la décision. | du ravitaillement, à l’un ou l’autre camp |
| invasion | La plus grande bataille&#xa0;: ayez le plus de navires autour du centre de la table à la fin du dernier tour. | L’envahisseur prend la position, et gagne un point de moral. |</translation>
    </message>
    <message>
        <source>A convoy or an invasion that is not decided so goes to the side that lost fewer points, as a minor victory. A raid that runs out of time is a minor victory for the defender.</source>
        <translation>Un convoi ou une invasion qui ne se décide pas ainsi donne une victoire mineure au camp qui a perdu le moins de points. Un raid à court de temps est une victoire mineure du défenseur.</translation>
    </message>
    <message>
        <source>## Choosing a task force</source>
        <translation>## Choisir un détachement</translation>
    </message>
    <message>
        <source>Both sides choose in secret, up to the mission&apos;s points. A ship costs her full points however damaged she is, and a ship that goes alone may cost any number. A side has at most eight units, counting freighters and installations. Leaders sail with their ships.</source>
        <translation>Les deux camps choisissent en secret, dans la limite des points de la mission. Un navire coûte tous ses points, quels que soient ses dégâts, et celui qui part seul peut dépasser la limite. Un camp a huit unités au plus, transports et installations compris. Les chefs partent avec leur navire.</translation>
    </message>
    <message>
        <source>**Only ships that stay at home are repaired.** So a ship that is damaged in one battle must miss the next to be whole again.</source>
        <translation>**Seuls les navires restés au port sont réparés.** Un navire endommagé dans une bataille doit donc manquer la suivante pour être remis à neuf.</translation>
    </message>
    <message>
        <source>The defender may **decline** the battle instead. That is a minor defeat with no losses, and the attacker wins what was at stake.</source>
        <translation>Le défenseur peut aussi **refuser** le combat. C’est une défaite mineure, sans pertes, et l’attaquant remporte l’enjeu.</translation>
    </message>
    <message>
        <source>## The battle</source>
        <translation>## La bataille</translation>
    </message>
    <message>
        <source>The fleets start at the west and east ends of the table. Under `drift` the long-range scan sets the battle up, with the holder of the place as controller (**fixed**).</source>
        <translation>Les flottes partent des extrémités ouest et est de la table. Avec `drift`, la détection lointaine met la bataille en place, le détenteur de la position étant le tenant (**fixe**).</translation>
    </message>
    <message>
        <source>Fight it on the screen, hand it to the computer, or print it and type in the result from your table. A result that could not have happened is refused, with the reason.</source>
        <translation>Livrez-la à l’écran, confiez-la à l’ordinateur, ou imprimez-la et saisissez le résultat de votre table. Un résultat impossible est refusé, avec sa raison.</translation>
    </message>
    <message>
        <source>## Breaking off</source>
        <translation>## Rompre le combat</translation>
    </message>
    <message>
        <source>A ship that withdraws over an edge comes home as she is. If the whole task force leaves so, the defeat is a minor one.</source>
        <translation>Un navire qui se replie par un bord rentre au port en l’état. Si tout le détachement part ainsi, la défaite est mineure.</translation>
    </message>
    <message>
        <source>Then comes the **pursuit**. A ship with half her hits or more is crippled. Each crippled ship within range of an enemy&apos;s guns rolls a D6, and is lost on a 1; under sail she is taken. Raiders who have destroyed their target are pursued in the same way. On a real table, make these rolls before you type in the result.</source>
        <translation>Vient alors la **poursuite**. Un navire qui a subi au moins la moitié de ses touches est désemparé. Chaque navire désemparé à portée des canons d’un ennemi lance un D6, et est perdu sur un 1&#xa0;; sous voiles, il est pris. Les auteurs d’un raid qui ont détruit leur cible sont poursuivis de même. Sur une vraie table, faites ces jets avant de saisir le résultat.</translation>
    </message>
    <message>
        <source>## Morale</source>
        <translation>## Le moral</translation>
    </message>
    <message>
        <source>## What lasts</source>
        <translation>## Ce qui reste</translation>
    </message>
    <message>
        <source>Hits and lost systems last until they are repaired, and lost ships and leaders are gone. Missiles and torpedoes are made good for nothing. A prize joins her captor&apos;s roster as a green ship, with her damage. A ship that has struck or been taken, and is still on the table at the end, goes to the winner.</source>
        <translation>Les touches et les systèmes perdus restent jusqu’à leur réparation, et les navires et les chefs perdus ne reviennent pas. Missiles et torpilles sont remplacés gratuitement. Une prise rejoint l’effectif de son capteur comme navire novice, avec ses dégâts. Un navire qui a amené son pavillon ou a été pris, et se trouve encore sur la table à la fin, va au vainqueur.</translation>
    </message>
    <message>
        <source>A ship that comes home earns 1 experience, or 2 if she made a kill. At 3 she is **seasoned**, and at 6 a **veteran**. Each rank improves her Quality or her crew by 1, or else lets her roll one miss again in every attack.</source>
        <translation>Un navire qui rentre gagne 1 point d’expérience, ou 2 s’il a vaincu un ennemi. À 3, il est **confirmé**, et à 6 **vétéran**. Chaque grade améliore de 1 sa Qualité ou son équipage, ou à défaut lui permet de relancer un échec à chaque attaque.</translation>
    </message>
    <message>
        <source>You know an enemy ship only as you last saw her.</source>
        <translation>Vous ne connaissez un navire ennemi que tel que vous l’avez vu pour la dernière fois.</translation>
    </message>
    <message>
        <source>## The refit</source>
        <translation>## La remise en état</translation>
    </message>
    <message>
        <source>Supply is counted in points, and what is not spent is kept. It comes as a share of the points of an invasion:</source>
        <translation>Le ravitaillement se compte en points, et ce qui n’est pas dépensé se conserve. Il se calcule en part des points d’une invasion&#xa0;:</translation>
    </message>
    <message>
        <source>A repair makes a resting ship whole. It costs half her points times the share of her that is damaged, rounded up. A new green ship costs her points, and a side may build two a round.</source>
        <translation>Une réparation remet à neuf un navire au repos. Elle coûte la moitié de ses points multipliée par sa proportion de dégâts, arrondi au supérieur. Un navire neuf est novice et coûte ses points&#xa0;; un camp peut en construire deux par manche.</translation>
    </message>
    <message>
        <source>A side loses when its morale reaches zero (**fixed**), or when it has no ship left after a refit. If that happens to both, the war is drawn. After nine rounds the higher morale wins, and then the side with more places.</source>
        <translation>Un camp perd quand son moral tombe à zéro (**fixe**), ou quand il n’a plus de navire après une remise en état. Si cela arrive aux deux, la guerre est indécise. Après neuf manches, le meilleur moral l’emporte, puis le plus grand nombre de positions.</translation>
    </message>
    <message>
        <source>Each has a destroyer, a cruiser and a capital ship: `terran-destroyer`, `terran-cruiser`, `terran-capital`, and so on. Any fleet may have a `station`, at 85 points, which has sensors and does not move. The [fleet builder](../fleets.md) shows every card.</source>
        <translation>Chacune a un destroyer, un croiseur et un cuirassé&#xa0;: `terran-destroyer`, `terran-cruiser`, `terran-capital`, etc. Toute flotte peut avoir une `station`, à 85 points, qui a des senseurs et ne bouge pas. L’outil de [composition de flotte](../fleets.md) montre toutes les fiches.</translation>
    </message>
    <message>
        <source>| id | battle |
|---|---|
| `first-burn` | One cruiser a side, to learn drift. |
| `contested-system` | The long-range scan, with fleets of 300 points. |
| `lantern-station` | Carnivorans assault an Aquarian station. |
| `low-orbit` | Terrans and Entomalians round a planet, with `gravity`. |
| `random-drift` | Two factions meet with four to seven ships each, at about equal points. The seed decides the mission, the fleets and the terrain. |</source>
        <translation>| id | bataille |
|---|---|
| `first-burn` | Un croiseur par camp, pour apprendre la dérive. |
| `contested-system` | La détection lointaine, avec des flottes de 300 points. |
| `lantern-station` | Les Carnivoriens assaillent une station aquarienne. |
| `low-orbit` | Terriens et Entomaliens autour d’une planète, avec `gravity`. |
| `random-drift` | Deux factions se rencontrent, avec quatre à sept navires chacune, à points à peu près égaux. La graine décide de la mission, des flottes et du terrain. |</translation>
    </message>
    <message>
        <source>| class | move | turn | weapons | sunk by | points |
|---|---|---|---|---|---|
| `ironclad` | 10 cm | 90 degrees | a fore and an aft turret, 30 cm | two hits | 10 |
| `torpedo-boat` | 15 cm | any | one torpedo, 5 cm | one hit | 3 |</source>
        <translation>| classe | mouvement | virage | armes | coulé par | points |
|---|---|---|---|---|---|
| cuirassé (`ironclad`) | 10&#xa0;cm | 90 degrés | une tourelle avant et une arrière, 30&#xa0;cm | deux touches | 10 |
| torpilleur (`torpedo-boat`) | 15&#xa0;cm | libre | une torpille, 5&#xa0;cm | une touche | 3 |</translation>
    </message>
    <message>
        <source>Bases are 2.5 cm across. These two classes make the plain game. [Others](#ships-that-differ) add armour, heavy guns, broadsides and rams.</source>
        <translation>Les socles font 2,5&#xa0;cm de diamètre. Ces deux classes forment le jeu de base. [D’autres](#ships-that-differ) y ajoutent blindage, gros canons, bordées et éperons.</translation>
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
        <translation>| ordre | effet |
|---|---|
| `move 4 right 90 6` | dirige l’escadre, qui vire par la contremarche |
| `move right 90 10 together` | fait virer tous les navires à la fois |
| `fire` | fait tirer chaque tourelle sur la cible proposée |
| `fire ENEMY` | de même, mais les tourelles qui peuvent atteindre ce navire tirent sur lui |
| `target SHIP ENEMY [ARC]` | avant `fire`, choisit la cible d’un navire, de ses tourelles `fore` ou `aft`, ou de sa bordée `port` ou `starboard`&#xa0;; ne coûte aucune action |
| `aim [SHIP]` | dépense une action de plus pour donner un dé de plus à un navire |
| `detach SHIP` | sort un navire de la ligne&#xa0;; ne coûte aucune action |
| `withdraw [EDGE]` | retire l’unité de la table, si son navire de tête peut franchir le bord |
| `done` | reste sur place, ou renonce à tirer |</translation>
    </message>
    <message>
        <source>The proposed target is the enemy that those guns could sink soonest, and of those the closest. A ship&apos;s extra dice, from a [leader](leaders.md), an `aim` or a card, go with the first of its turrets to fire.</source>
        <translation>La cible proposée est l’ennemi que ces canons pourraient couler le plus vite et, parmi ceux-là, le plus proche. Les dés supplémentaires d’un navire, dus à un [chef](leaders.md), à une visée (`aim`) ou à une carte, vont à la première de ses tourelles qui tire.</translation>
    </message>
    <message>
        <source>Guns roll one die fewer, down to one, at a ship in fog or in cover of the scenario&apos;s own making.</source>
        <translation>Les canons lancent un dé de moins, mais au moins un, contre un navire dans la brume ou dans un couvert propre au scénario.</translation>
    </message>
    <message>
        <source>## Ships that differ</source>
        <translation>## Des navires différents</translation>
    </message>
    <message>
        <source>A class may have any of these, besides `range` and [the common statistics](../scenarios.md#classes). The plain `ironclad` has only its two turrets.</source>
        <translation>Une classe peut avoir chacune de ces clés, outre `range` et [les caractéristiques communes](../scenarios.md#classes). Le cuirassé de base (`ironclad`) n’a que ses deux tourelles.</translation>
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
        <translation>| clé | valeur | donne |
|---|---|---|
| `turrets` | 0 à 6 | un dé par tourelle. Elles sont pour moitié à chaque extrémité, l’impaire à l’avant. Celles d’une même extrémité ont la même cible. |
| `broadside` | 0 à 8 | autant de dés par chaque travers, et aucun vers l’avant ni l’arrière |
| `quick_firers` | 0 à 4 | des canons à tir rapide&#xa0;: autant de dés de plus dans chaque arc, mais seulement jusqu’à mi-portée, et contre un navire dont le blindage n’y compte pour rien |
| `gun_weight` | 0 à 4 | le calibre, retiré du jet requis de tous ses canons |
| `armour` | 0 à 4 | le blindage, ajouté au jet requis des canons qui le visent |
| `ram` | true ou false | un éperon, pour attaquer un navire juste devant |
| `proportional_loss` | true ou false | des tourelles perdues en proportion des dégâts, au lieu d’une par touche |
| `torpedo` | true ou false | une torpille, s’il n’a pas de canons |</translation>
    </message>
    <message>
        <source>**Armour counts 1 less within half the firer&apos;s range, and 2 less within 5 cm,** down to nothing. Start from 6, add what the armour counts for, and take off the weight of gun. A 1 always misses. If the result is over 6, halve the ship&apos;s dice at that target for each point over, rounding down, and the rest hit on a 6. Extra dice are added afterwards, if any gun is left.</source>
        <translation>**Le blindage compte 1 de moins jusqu’à la mi-portée du tireur, et 2 de moins jusqu’à 5&#xa0;cm,** sans passer sous zéro. Partez de 6, ajoutez ce que compte le blindage, et retirez le calibre. Un 1 rate toujours. Si le résultat dépasse 6, divisez par deux les dés du navire contre cette cible pour chaque point en trop, arrondi à l’inférieur&#xa0;; ceux qui restent touchent sur un 6. Les dés supplémentaires s’ajoutent ensuite, s’il reste un canon.</translation>
    </message>
    <message>
        <source>So a plain ironclad cannot hurt armour 2 at long range. Within 15 cm she rolls one die, and within 5 cm both. On the board a ship&apos;s arcs are banded with the rolls that she needs against the nearest enemy.</source>
        <translation>Un cuirassé de base ne peut donc rien contre un blindage de 2 à longue portée. Jusqu’à 15&#xa0;cm, il lance un dé, et jusqu’à 5&#xa0;cm les deux. Sur le plateau, les arcs d’un navire portent des bandes indiquant les jets requis contre l’ennemi le plus proche.</translation>
    </message>
    <message>
        <source>**A ram** attacks in place of the fore guns when the target is within 5 cm in her fore arc, and she is on the target&apos;s beam. It rolls one die, and does three hits on 4+ whatever the armour. It can be used again.</source>
        <translation>**Un éperon** attaque à la place des canons avant quand la cible est à 5&#xa0;cm au plus dans l’arc avant du navire, et lui présente le travers. Il lance un dé, et inflige trois touches sur 4+, quel que soit le blindage. Il peut resservir.</translation>
    </message>
    <message>
        <source>**Losses in proportion** always apply to broadsides and quick-firers. What is left rounds up, so a broadside of 5 on a ship that has taken two of her four hits rolls three dice.</source>
        <translation>**Les pertes en proportion** s’appliquent toujours aux bordées et aux canons à tir rapide. Le reste s’arrondit au supérieur&#xa0;: une bordée de 5, sur un navire qui a subi deux de ses quatre touches, lance donc trois dés.</translation>
    </message>
    <message>
        <source>All of these lose their turrets in proportion.</source>
        <translation>Tous perdent leurs tourelles en proportion.</translation>
    </message>
    <message>
        <source>A side that sinks the whole enemy fleet wins. If a side withdraws all its ships, or night falls at the turn limit, the side that has sunk more wins, and failing that the one that has damaged more. But a side that has withdrawn all its ships has broken off: it leaves the enemy the sea, and at best draws. Ships sunk are counted by their points. A scenario&apos;s own victory conditions replace this.</source>
        <translation>Le camp qui coule toute la flotte ennemie gagne. Si un camp replie tous ses navires, ou si la nuit tombe à la limite de tours, la victoire va au camp qui en a coulé le plus et, à défaut, à celui qui en a endommagé le plus. Mais un camp qui a replié tous ses navires a rompu le combat&#xa0;: il laisse la mer à l’ennemi, et fait au mieux match nul. Les navires coulés comptent pour leurs points. Les conditions de victoire propres à un scénario remplacent cette règle.</translation>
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
        <translation>| option | effet |
|---|---|
| `hits_to_sink = 3` | Un navire sans tourelle reste à flot jusqu’à une troisième touche. Toute autre classe armée de canons encaisse aussi une touche de plus. |
| `hits_to_sink = 4` | De même, et la première touche est sans dégâts. |
| `magazine` | Lancez un D6 par touche infligée par l’ennemi&#xa0;: sur un 6, le navire explose. |
| `effect_roll` | Lancez un D6 par obus au but&#xa0;: 1-2 sans effet, 3-5 une touche, 6 deux touches. |
| `rudder_hits` | Avec `effect_roll`, un 2 bloque le gouvernail. L’ennemi joue le prochain mouvement de ce navire, à découvert, au début du tour suivant&#xa0;; jusqu’à la fin de ce tour, son propriétaire ne peut que le faire tirer. |
| `damage_control` | Un navire sans tourelle lance un D6 au début de chaque tour&#xa0;: un 6 lui rend sa tourelle avant, sans effacer la touche. Sans effet si `hits_to_sink` ne vaut pas 3 ou 4. |
| `opposite_numbers` | Une tourelle qui peut tirer sur le vis-à-vis de son navire doit le faire. C’est le navire de même position dans la ligne ennemie la plus proche de son propre navire de tête. |</translation>
    </message>
    <message>
        <source>The numbers are options too.</source>
        <translation>Les nombres sont eux aussi des options.</translation>
    </message>
    <message>
        <source>| option | what it sets | range | default |
|---|---|---|---|
| `hit_on` | the roll that guns need | 2 to 6 | 6 |
| `torpedo_hit_on`, `ram_hit_on` | the roll that a torpedo and a ram need | 2 to 6 | 5, 4 |
| `torpedo_hits`, `ram_hits` | the hits that they do | 1 to 6 | 2, 3 |
| `point_blank` | the reach of a ram, and the range at which armour counts 2 less | a length | 5 cm |
| `magazine_on`, `repair_on` | the rolls for `magazine` and `damage_control` | 2 to 6 | 6, 6 |</source>
        <translation>| option | ce qu’elle règle | plage | par défaut |
|---|---|---|---|
| `hit_on` | le jet requis des canons | 2 à 6 | 6 |
| `torpedo_hit_on`, `ram_hit_on` | le jet requis d’une torpille et d’un éperon | 2 à 6 | 5, 4 |
| `torpedo_hits`, `ram_hits` | les touches qu’ils infligent | 1 à 6 | 2, 3 |
| `point_blank` | la portée d’un éperon, et la distance où le blindage compte 2 de moins | une longueur | 5&#xa0;cm |
| `magazine_on`, `repair_on` | les jets de `magazine` et de `damage_control` | 2 à 6 | 6, 6 |</translation>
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
        <translation>| id | bataille |
|---|---|
| `straits-of-dyre` | Quatre navires sortent d’un détroit resserré, et trois leur barrent le T. Les chefs n’ajoutent pas de dés. |
| `stickyoutland` | Douze par camp, en trois escadres chacun. |
| `gannet-sound` | Quatre cuirassés forcent une passe minée, tenue par trois garde-côtes et trois torpilleurs. |
| `hampton-roads` | 1862. Le Virginia doit couler trois navires en bois avant que la marée ne baisse, et le Monitor est en route. |
| `lissa` | 1866. Les béliers autrichiens chargent une ligne italienne mieux armée. |
| `yalu` | 1894. De rapides croiseurs japonais, armés de canons à tir rapide, affrontent deux cuirassés chinois et leurs faibles ailes. |
| `random-ironclad` | Quatre à sept navires par camp, à points à peu près égaux. La graine décide de la mission, des flottes et du terrain. |</translation>
    </message>
    <message>
        <source>### Sources</source>
        <translation>### Sources</translation>
    </message>
    <message>
        <source>The ships and their places come from these accounts. Every game statistic is this game&apos;s own, set so that either side can win, and the maps are sketches.</source>
        <translation>Les navires et leurs positions viennent de ces récits. Toutes les caractéristiques sont propres à ce jeu, réglées pour que chaque camp puisse gagner, et les cartes sont des croquis.</translation>
    </message>
    <message>
        <source>| battle | from | left out or not confirmed |
|---|---|---|
| Hampton Roads | michaelrigg.com, *The Battle of Hampton Roads*; civilwar-va.com, *Showdown at Hampton Roads* | The two days are fought as one. St. Lawrence, Teaser and the shore batteries are left out. Only the guns of Congress (50) and Cumberland (24) were confirmed. |
| Lissa | J. R. Hale, *Famous Sea Fights*; D. A. Norris, *Ironclad Clash at Lissa*; Wikipedia, *Italian ironclad Re d&apos;Italia* | The Austrians have their seven ironclads and Kaiser, and the Italians eight of twelve. The make-up of the Italian divisions was not confirmed, nor the guns of any ship but Re d&apos;Italia, Ancona, Affondatore and Kaiser. |
| The Yalu | J. R. Hale, *Famous Sea Fights*; *A History of Sea Power*; the table of both fleets in the *Encyclopædia Britannica* of 1902 | Japan has her eight modern cruisers, and China eight of the ten in her line. The accounts differ on the order of the Chinese wings. |</source>
        <translation>| bataille | d’après | omis ou non confirmé |
|---|---|---|
| Hampton Roads | michaelrigg.com, *The Battle of Hampton Roads*&#xa0;; civilwar-va.com, *Showdown at Hampton Roads* | Les deux journées n’en font qu’une. Le St. Lawrence, le Teaser et les batteries côtières sont omis. Seuls les canons du Congress (50) et du Cumberland (24) ont été confirmés. |
| Lissa | J. R. Hale, *Famous Sea Fights*&#xa0;; D. A. Norris, *Ironclad Clash at Lissa*&#xa0;; Wikipedia, *Italian ironclad Re d’Italia* | Les Autrichiens ont leurs sept cuirassés et le Kaiser, et les Italiens huit sur douze. La composition des divisions italiennes n’a pas été confirmée, ni l’artillerie des navires autres que le Re d’Italia, l’Ancona, l’Affondatore et le Kaiser. |
| Le Yalou | J. R. Hale, *Famous Sea Fights*&#xa0;; *A History of Sea Power*&#xa0;; le tableau des deux flottes dans l’*Encyclopædia Britannica* de 1902 | Le Japon a ses huit croiseurs modernes, et la Chine huit des dix navires de sa ligne. Les récits divergent sur l’ordre des ailes chinoises. |</translation>
    </message>
    <message>
        <source>Unless `leader_tests` is on, temperament affects only the computer players. A ship follows that of its most junior leader: under a cautious one it keeps the range long, under an aggressive one it closes, and `captain` also weighs danger more or less heavily.</source>
        <translation>Sans `leader_tests`, le tempérament n’influe que sur les joueurs ordinateur. Un navire suit celui de son chef direct&#xa0;: sous un chef prudent il garde ses distances, sous un chef agressif il se rapproche, et `captain` accorde aussi plus ou moins de poids au danger.</translation>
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
        <translation>| option | effet |
|---|---|
| `leader_dice` | Les dés d’attaque qu’ajoute un chef&#xa0;: 0 à 5, d’ordinaire 1. |
| `leader_lost_on` | Le plus petit jet qui cause sa perte quand son navire est touché&#xa0;: d’ordinaire 6. |
| `replace_leaders` | Avec `false`, personne ne remplace un chef perdu. Avec `motivation` et `command-points`, une flotte qui n’a plus de chef ne reçoit aucun ordre. |
| `leader_transfer` | Une fois par tour, quand son navire est libre d’agir ou a un ordre, un chef peut d’abord passer sur un navire voisin de son camp&#xa0;: `transfer FROM TO`. Les deux camps le voient. |
| `leader_tests` | Les subordonnés font un [test d’obéissance](#subordinates). |
| `leaderless_defeat` | Un camp qui a perdu son chef de flotte, même remplacé, est battu dès qu’il a perdu plus de points que l’ennemi. |
| `stand_firm` | Un navire à couvert, ou de Qualité 3 ou meilleure, ignore son premier recul à chaque tour. Son chef peut en annuler un second. |
| `leader_points` | Perdre un chef de division ou de flotte coûte autant de points que le navire où il était embarqué. |
| `push_back` | Un navire touché par un tir dont un dé montre un 6 recule d’un hexagone (2&#xa0;po) à l’opposé du tireur, ou de trois si sa Qualité est de 5 ou pire. Il subit une touche par hexagone dont le prive un navire, un terrain infranchissable ou le bord de la table. Il ne fait aucun jet de danger en chemin. Les bases ne reculent pas. |</translation>
    </message>
    <message>
        <source>## Subordinates</source>
        <translation>## Subordonnés</translation>
    </message>
    <message>
        <source>Under `leader_tests`, each leader who serves under another rolls a D6 as the turn begins. An average one needs `obeys_on`, which is usually 3; a good one needs one less, and a poor one needs one more. A 1 always fails, and a 6 always passes. If he fails, the ships whose most junior leader he is act by his temperament for that turn.</source>
        <translation>Avec `leader_tests`, chaque chef subordonné à un autre lance un D6 au début du tour. Un chef moyen doit obtenir `obeys_on`, d’ordinaire 3&#xa0;; il faut un de moins à un bon chef, et un de plus à un médiocre. Un 1 échoue toujours, et un 6 réussit toujours. S’il échoue, les navires dont il est le chef direct suivent son tempérament pour ce tour.</translation>
    </message>
    <message>
        <source>| temperament | his ships |
|---|---|
| `cautious` | hang back: they may fire, but not move |
| `steady` | wait for clearer orders: they may move, and do nothing else |
| `aggressive` | press on: each that acts must move |</source>
        <translation>| tempérament | ses navires |
|---|---|
| prudent (`cautious`) | restent en retrait&#xa0;: ils peuvent tirer, mais pas bouger |
| posé (`steady`) | attendent des ordres plus clairs&#xa0;: ils peuvent bouger, et rien d’autre |
| agressif (`aggressive`) | vont de l’avant&#xa0;: chacun qui agit doit bouger |</translation>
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
        <translation>| page | contenu |
|---|---|
| [Le plateau](board.md) | hexagones et table libre, arcs de tir, ligne de vue, terrain et bords |
| [Activation](activation.md) | douze façons de décider qui agit ensuite |
| [Chefs et formations](leaders.md) | escadres, divisions, ordres en chaîne et recul |
| [Escarmouche](skirmish.md) | batailles spatiales&#xa0;: classes, actions, combat et missiles |
| [Cuirassés](ironclad.md) | escadres à vapeur&#xa0;: lignes, tourelles et torpilles |
| [Flottes en dérive](drift.md) | inertie, boucliers, missiles et chasseurs, gravité, cinq factions |
| [La détection lointaine](scan.md) | un duel de senseurs qui met une bataille en place |
| [Sous voiles](sail.md) | vent, bordées, abordage et prises |
| [La campagne](campaign.md) | une courte guerre&#xa0;: opérations, détachements, moral, dégâts et remises en état |
| [Fichiers de scénario](../scenarios.md) | déploiement, renforts et victoire, et comment écrire une bataille |</translation>
    </message>
    <message>
        <source>[Playing a campaign](../campaign.md) explains the screens of a whole war.</source>
        <translation>[Jouer une campagne](../campaign.md) explique les écrans d’une guerre entière.</translation>
    </message>
    <message>
        <source>A rule marked **fixed** will not change between releases: either the tabletop game it comes from depends on it, or players have been promised it. Every other number is Hexfleet&apos;s own, and may be retuned to make better battles. Your scenarios can still have [house rules](../house-rules.md) and classes of their own, and a save keeps the classes it was started with.</source>
        <translation>Une règle marquée **fixe** ne changera pas d’une version à l’autre&#xa0;: soit le jeu de figurines dont elle vient en dépend, soit elle a été promise aux joueurs. Tous les autres nombres sont propres à Hexfleet, et peuvent être ajustés pour donner de meilleures batailles. Vos scénarios peuvent toujours avoir leurs [règles maison](../house-rules.md) et leurs propres classes, et une sauvegarde garde les classes avec lesquelles elle a commencé.</translation>
    </message>
    <message>
        <source>`rules = &quot;sail&quot;` is a game of actions under canvas, measured in centimetres; on hexes, a hex is 3 cm and every length [rounds to whole hexes](board.md). Its usual [activation system](activation.md) is `phase-cards`. The ships of *Sophie and the Algerine* and *Rainbow and Avon*, and those two scenarios, are **fixed**.</source>
        <translation>`rules = &quot;sail&quot;` est un jeu de combats à la voile, mesuré en centimètres&#xa0;; un hexagone y vaut 3&#xa0;cm et toute longueur [s’arrondit en hexagones entiers](board.md). Son [système d’activation](activation.md) habituel est `phase-cards`. Les navires de *La Sophie et l’Algéroise* et de *Rainbow et Avon*, ainsi que ces deux scénarios, sont **fixes**.</translation>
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
        <translation>| clé | valeur | par défaut |
|---|---|---|
| `hull`, `broadside` | 1 à 20, et 0 à 16 facteurs | 4, 0 |
| `guns` | `a` à `e`, ou `carronades` | `e` |
| `rate` | `unrated`, ou de `sixth` à `first` | `unrated` |
| `standing` | sa force dans son rang&#xa0;: `inferior`, `common` ou `superior` | `common` |
| `crew` | `poor`, `experienced` ou `veteran` | `experienced` |
| `parties`, `bow_chasers`, `stern_chasers` | 0 à 6 | 0 |
| `light_chasers` | si ses pièces de chasse n’infligent que des critiques | false |
| `masts`, `rig` | 0 à 4&#xa0;; `square` ou `lateen` | 2, `square` |
| `oars` | 0 à 12 facteurs | 0 |
| `merchant` | s’il est lent, ne peut mettre toutes voiles dehors et teste à la moindre touche | false |
| `never_strikes` | s’il faut le couler ou le prendre à l’abordage | false |</translation>
    </message>
    <message>
        <source>A superior ship stands half a step above her rate, and an inferior one half a step below. Round the difference in the firer&apos;s favour. So a superior third rate gains a die against a common one, which loses none in reply.</source>
        <translation>Un navire fort se place un demi-cran au-dessus de son rang, et un faible un demi-cran en dessous. Arrondissez l’écart en faveur du tireur. Ainsi, un troisième rang fort gagne un dé contre un ordinaire, qui n’en perd aucun en ripostant.</translation>
    </message>
    <message>
        <source>**The weather gauge.** A broadside fired into the wind is smothered in its own smoke. If the target bears within 75 degrees of the wind&apos;s eye, halve its dice, rounding up. This does not apply to chasers, or in a calm. After any halving, guns roll one die fewer, down to one, at a ship in fog or in cover of the scenario&apos;s own making.</source>
        <translation>**L’avantage du vent.** Une bordée tirée contre le vent se noie dans sa propre fumée. Si la cible est à 75 degrés au plus du lit du vent, divisez ses dés par deux, arrondi au supérieur. Cela ne vaut ni pour les pièces de chasse, ni par calme. Après toute division, les canons lancent un dé de moins, mais au moins un, contre un navire dans la brume ou dans un couvert propre au scénario.</translation>
    </message>
    <message>
        <source>**Reloading.** The guns of an arc that fire in a turn&apos;s first action phase cannot fire in its second. So it may pay to hold a broadside for a better shot, or to turn and use both. Under other activation systems guns are always ready.</source>
        <translation>**Rechargement.** Les canons d’un arc qui tirent à la première phase d’action d’un tour ne peuvent pas tirer à la seconde. Il peut donc être payant de réserver une bordée pour un meilleur tir, ou de virer pour employer les deux. Avec les autres systèmes d’activation, les canons sont toujours prêts.</translation>
    </message>
    <message>
        <source>A ship that a shot leaves at half hull or less takes a crew test. So does a merchant or a prize at any hit. She adds 1 to the roll for each die that the firer lost by her lower rate, but a 1 always fails. If she fails, she **strikes**: she stays where she is, takes no orders and cannot be fired on. She counts as lost, for points and for goals, and any leader aboard is lost with her.</source>
        <translation>Un navire qu’un tir laisse à mi-coque ou moins fait un test d’équipage. Un marchand ou une prise le fait à la moindre touche. Il ajoute 1 au jet par dé que le tireur a perdu en raison de son rang inférieur, mais un 1 échoue toujours. S’il échoue, il **amène son pavillon**&#xa0;: il reste sur place, ne reçoit plus d’ordres et ne peut plus être pris pour cible. Il compte comme perdu, pour les points comme pour les objectifs, et tout chef à bord est perdu avec lui.</translation>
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
        <translation>| option | valeur | par défaut |
|---|---|---|
| `wind` | au départ&#xa0;: `calm`, `light`, `moderate` ou `strong` | `moderate` |
| `wind_from` | `north`, `north-east`, et ainsi de suite sur les huit points de la rose | `north` |
| `steady_wind` | pas de jet de vent | false |
| `hit_on` | le jet requis à longue portée, 2 à 6. Ceux des distances plus courtes se décalent avec lui, et un 1 rate toujours. | 6 |
| `point_blank` | la distance du meilleur jet | 5&#xa0;cm |
| `windward_angle` | 0 à 90 degrés du lit du vent, en deçà desquels une bordée est divisée par deux&#xa0;; 0 pour jamais | 75 |
| `reloading` | si chaque canon ne tire qu’une fois par tour | true |
| `rake_angle` | 0 à 45 degrés de l’axe du navire | 15 |
| `critical_on` | 2 à 6, et un de moins en enfilade | 6 |
| `hits_a_factor` | 1 à 5 | 3 |
| `strike_at` | le pourcentage de sa coque auquel un navire commence à faire des tests | 50 |
| `close_hauled_cm`, `reaching_cm`, `running_cm` | les mouvements par vent modéré, 1 à 24 | 6, 12, 9 |
| `boat_range` | jusqu’où l’on envoie les canots | 18&#xa0;cm |</translation>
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
        <translation>| id | le problème |
|---|---|
| `sophie-and-the-algerine` | Une galère doit prendre un marchand et le ramener, et son premier tir fait venir un brick. |
| `rainbow-and-avon` | Une frégate rencontre un bâtiment plus petit, dont la conserve peut arriver à tout moment. Les Français sont favoris. |
| `the-weather-gauge` | Trois navires par camp. Une escadre est au vent, l’autre a les plus forts navires. |
| `lake-erie` | 1813. Par vent faible, les caronades de Perry doivent s’approcher des canons longs de Barclay. |
| `cape-ortegal` | 1805. Quatre vaisseaux français se retournent contre trois vaisseaux britanniques et deux frégates, avant l’arrivée d’un quatrième. |
| `random-sail` | Quatre à sept navires par camp se rencontrent par vent de travers, à points à peu près égaux. La graine décide de la mission, des flottes et du terrain. |</translation>
    </message>
    <message>
        <source>In *Sophie and the Algerine* the Algerines win a minor victory by sailing the merchant off the south edge, and a major one as soon as both she and Sophie are sunk or taken. A ship that has struck counts as taken.</source>
        <translation>Dans *La Sophie et l’Algéroise*, les Algérois remportent une victoire mineure en faisant sortir le marchand par le bord sud, et une majeure dès que lui et la Sophie sont tous deux coulés ou pris. Un navire qui a amené son pavillon compte comme pris.</translation>
    </message>
    <message>
        <source>The ships, the wind and the order of each line come from these accounts. Hulls, broadsides and crews are this game&apos;s own, set so that either side can win.</source>
        <translation>Les navires, le vent et l’ordre de chaque ligne viennent de ces récits. Coques, bordées et équipages sont propres à ce jeu, réglés pour que chaque camp puisse gagner.</translation>
    </message>
    <message>
        <source>| battle | from | left out or not confirmed |
|---|---|---|
| Lake Erie | Perry&apos;s report of 13 September 1813; *American Heritage*, *The Battle of Lake Erie*; war1812.tripod.com, for the British guns | Porcupine, Tigress and Trippe, of one gun each, are left out. The accounts differ on Hunter&apos;s guns. The American schooners reach less far than their long guns did. That the two brigs carried mainly carronades was not confirmed in these. |
| Cape Ortegal | William James, *The Naval History of Great Britain*, volume IV; weaponsandwarfare.com, *Battle of Cape Ortegal* | Two of the four British frigates are left out. The wind&apos;s direction was not confirmed, nor the guns of any British ship but Caesar (80). |</source>
        <translation>| bataille | d’après | omis ou non confirmé |
|---|---|---|
| Le lac Érié | le rapport de Perry du 13 septembre 1813&#xa0;; *American Heritage*, *The Battle of Lake Erie*&#xa0;; war1812.tripod.com, pour les canons britanniques | Le Porcupine, le Tigress et le Trippe, d’un canon chacun, sont omis. Les récits divergent sur les canons du Hunter. Les goélettes américaines portent moins loin que ne le faisaient leurs canons longs. Ces sources ne confirment pas que les deux bricks étaient surtout armés de caronades. |
| Le cap Ortegal | William James, *The Naval History of Great Britain*, volume IV&#xa0;; weaponsandwarfare.com, *Battle of Cape Ortegal* | Deux des quatre frégates britanniques sont omises. La direction du vent n’a pas été confirmée, ni l’artillerie des navires britanniques autres que le Caesar (80). |</translation>
    </message>
    <message>
        <source>[House rules](../house-rules.md#skirmish) can also change the dice, the rolls that they need, and the missiles. The options for [activation](activation.md#common-to-all) and [leaders](leaders.md#options) apply too.</source>
        <translation>Des [règles maison](../house-rules.md#skirmish) peuvent aussi changer les dés, les jets requis et les missiles. Les options de l’[activation](activation.md#common-to-all) et des [chefs](leaders.md#options) s’appliquent également.</translation>
    </message>
    <message>
        <source>Rated ships have three masts and class A guns. Each comes in three standings, such as `inferior-third-rate`, `third-rate` and `superior-third-rate`. The table gives hull / broadside, and points.</source>
        <translation>Les navires de rang ont trois mâts et des canons de classe A. Chaque rang existe en trois forces, comme `inferior-third-rate`, `third-rate` et `superior-third-rate`. Le tableau donne coque / bordée, et les points.</translation>
    </message>
    <message>
        <source>| from | share |
|---|---|
| home, each round | 6% |
| each colony, each round | 3% |
| being nearer home, for the side with the lower morale | 6% |
| a convoy won | 16% |</source>
        <translation>| origine | part |
|---|---|
| le port d’attache, par manche | 6&#xa0;% |
| chaque colonie, par manche | 3&#xa0;% |
| la proximité de son port, pour le camp au moral le plus bas | 6&#xa0;% |
| un convoi gagné | 16&#xa0;% |</translation>
    </message>
    <message>
        <source>**Print It for a Real Table** gives the map and the kit, with each ship&apos;s damage and rank on her card. The printed rules include the pursuit, and what a defeat costs. Afterwards, choose **Type In the Table&apos;s Result**. Copy each ship&apos;s card into her row, counting the damage that she started with, and say who won. A result that cannot be is refused with the reason, and what you typed stays.</source>
        <translation>**Imprimer pour une vraie table** donne la carte et le kit, avec les dégâts et le grade de chaque navire sur sa fiche. Les règles imprimées comprennent la poursuite, et le prix d’une défaite. Choisissez ensuite **Saisir le résultat de la table**. Recopiez la fiche de chaque navire sur sa ligne, dégâts de départ compris, et dites qui a gagné. Un résultat impossible est refusé avec sa raison, et votre saisie est conservée.</translation>
    </message>
    <message>
        <source>Each side has a roster of named ships, and a morale of 3. Morale has no ceiling (**fixed**). Under `drift` the starting morale is **fixed**: 4 for Terrans, Avarians and Entomalians, and 3 for Carnivorans and Aquarians, who may send larger task forces instead.</source>
        <translation>Chaque camp a un effectif de navires nommés, et un moral de 3. Le moral n’a pas de plafond (**fixe**). Avec `drift`, sa valeur de départ est **fixe**&#xa0;: 4 pour les Terriens, les Avariens et les Entomaliens, et 3 pour les Carnivoriens et les Aquariens, qui peuvent en échange envoyer de plus forts détachements.</translation>
    </message>
    <message>
        <source>A side that is **warned** needs 1 less to save its morale. It also wins the first turn&apos;s initiative, if that is rolled for and the enemy is not warned too. With [the long-range scan](scan.md) it takes the better of two dice for the scan instead.</source>
        <translation>Un camp **alerté** a besoin de 1 de moins pour sauver son moral. Il gagne aussi l’initiative du premier tour, si elle se joue aux dés et que l’ennemi n’est pas alerté lui aussi. Avec [la détection lointaine](scan.md), il prend à la place le meilleur de deux dés pour la détection.</translation>
    </message>
    <message>
        <source>A side may also **concede** at any of its decisions. That is a minor defeat, so long as it has a ship to bring home.</source>
        <translation>Un camp peut aussi **capituler** à chacune de ses décisions. C’est une défaite mineure, tant qu’il lui reste un navire à ramener.</translation>
    </message>
    <message>
        <source>| after a battle | morale |
|---|---|
| the loser of a major defeat | loses a point |
| the loser of a minor defeat | loses a point, unless he rolls 3+, or 4+ under `sail` and 5+ under `drift` |
| a side that did not win, if it lost over half its task force&apos;s points | loses another |
| the winner, if the enemy lost two thirds of his points or more | gains a point, or two if the enemy lost every ship |</source>
        <translation>| après une bataille | moral |
|---|---|
| le perdant, si la défaite est majeure | perd un point |
| le perdant, si la défaite est mineure | perd un point, à moins d’obtenir 3+, ou 4+ avec `sail` et 5+ avec `drift` |
| un camp qui n’a pas gagné, s’il a perdu plus de la moitié des points de son détachement | en perd un autre |
| le vainqueur, si l’ennemi a perdu au moins les deux tiers de ses points | gagne un point, ou deux si l’ennemi a perdu tous ses navires |</translation>
    </message>
    <message>
        <source>So a timely retreat costs less than a point on average, and a last stand costs two and gives the enemy two.</source>
        <translation>Une retraite à temps coûte donc moins d’un point en moyenne, tandis qu’un dernier carré en coûte deux et en donne deux à l’ennemi.</translation>
    </message>
    <message>
        <source>| faction | points for the three | how it wins |
|---|---|---|
| `terran` | 43, 64, 105 | broadsides while drifting past, and missiles before that |
| `avarian` | 52, 61, 106 | speed, with its guns and its shield forward; the stern is bare |
| `entomalian` | 41, 65, 88 | swarms of fighters that ignore shields; it seldom has the initiative |
| `carnivoran` | 35, 63, 101 | thick hulls, and the heaviest guns at the shortest range |
| `aquarian` | 38, 65, 111 | range and sensors; it cannot take much in return |</source>
        <translation>| faction | points des trois | comment elle gagne |
|---|---|---|
| Terriens (`terran`) | 43, 64, 105 | des bordées au passage, précédées de missiles |
| Avariens (`avarian`) | 52, 61, 106 | la vitesse, canons et bouclier à l’avant&#xa0;; la poupe est nue |
| Entomaliens (`entomalian`) | 41, 65, 88 | des essaims de chasseurs qui ignorent les boucliers&#xa0;; elle a rarement l’initiative |
| Carnivoriens (`carnivoran`) | 35, 63, 101 | des coques épaisses, et les canons les plus lourds à la portée la plus courte |
| Aquariens (`aquarian`) | 38, 65, 111 | la portée et les senseurs&#xa0;; elle encaisse mal |</translation>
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
        <translation>| classe | canons | portée | calibre | blindage | mouvement, virage | coulé par | points |
|---|---|---|---|---|---|---|---|
| frégate à hélice (`screw-frigate`) | bordée 4 | 20&#xa0;cm | 0 | 0 | 10&#xa0;cm, 60° | 3 | 15 |
| cuirassé à batterie (`broadside-ironclad`) | bordée 3 | 25&#xa0;cm | 0 | 1 | 10&#xa0;cm, 60° | 3 | 18 |
| bélier à casemate (`casemate-ram`) | bordée 2, et un éperon | 20&#xa0;cm | 1 | 2 | 8&#xa0;cm, 60° | 3 | 46 |
| monitor côtier (`coastal-monitor`) | 1 tourelle | 25&#xa0;cm | 2 | 2 | 7&#xa0;cm, 90° | 3 | 39 |
| croiseur à tir rapide (`quick-firing-cruiser`) | 2 tourelles, 2 canons à tir rapide | 30&#xa0;cm | 0 | 0 | 13&#xa0;cm, 90° | 3 | 20 |
| cuirassé à barbettes (`barbette-ship`) | 4 tourelles | 30&#xa0;cm | 1 | 1 | 10&#xa0;cm, 60° | 4 | 54 |</translation>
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
        <translation>| classe | coque | bordée | canons | rang | équipes | mâts | autres | points |
|---|---|---|---|---|---|---|---|---|
| frégate (`frigate`) | 8 | 8 | A | cinquième | 4 | 3 | | 47 |
| `corvette` | 7 | 7 | A | sixième | 2 | 3 | | 32 |
| brick (`brig`) | 5 | 5 | E | hors rang | 1 | 2 | une pièce légère en chasse | 11 |
| brick à caronades (`carronade-brig`) | 5 | 5 | E, caronades | hors rang | 1 | 2 | | 11 |
| galère (`galley`) | 4 | aucune | B | hors rang | 3 | 1, latin | 3 pièces en chasse et 2 en retraite, 6 facteurs d’avirons | 17 |
| marchand (`merchant`) | 4 | aucune | aucun | hors rang | 0 | 2 | un équipage médiocre | 3 |</translation>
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
        <translation>| classe | faible | ordinaire | fort | équipes |
|---|---|---|---|---|
| premier rang (`first-rate`) | 14 / 13, 120 | 14 / 14, 128 | 15 / 15, 140 | 6 |
| deuxième rang (`second-rate`) | 12 / 12, 99 | 13 / 12, 108 | 13 / 13, 116 | 6 |
| troisième rang (`third-rate`) | 10 / 10, 73 | 11 / 11, 83 | 12 / 11, 91 | 5 |
| quatrième rang (`fourth-rate`) | 9 / 8, 53 | 9 / 9, 61 | 10 / 9, 69 | 4 |
| cinquième rang (`fifth-rate`) | 8 / 7, 41 | 8 / 8, 47 | 9 / 8, 53 | 4 |
| sixième rang (`sixth-rate`) | 6 / 6, 26 | 7 / 7, 32 | 8 / 7, 37 | 2 |</translation>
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
        <translation>| classe | Attaque | Défense | Structure | Qualité | vitesse | virage | portée | arcs | salves | points |
|---|---|---|---|---|---|---|---|---|---|---|
| croiseur (`cruiser`) | **3** | **2** | **3** | 4 | 6&#xa0;po | 60 | 12&#xa0;po | sauf arrière | 2 | 10 |
| `destroyer` | **2** | **1** | **3** | 3 | 8&#xa0;po | 120 | 10&#xa0;po | sauf arrière | 2 | 8 |
| chasseurs (`fighters`) | **3** | **2** | **2** | 3 | 12&#xa0;po | 180 | 4&#xa0;po | avant | 0 | 9 |
| base lunaire (`moon-base`) | **3** | **2** | **3** | 4 | 0 | 0 | 16&#xa0;po | tous | 3 | 13 |
| cuirassé (`battleship`) | 4 | 3 | 4 | 4 | 4&#xa0;po | 60 | 14&#xa0;po | sauf arrière | 3 | 18 |
| cargo (`freighter`) | 0 | 2 | 3 | 5 | 4&#xa0;po | 60 | | | 0 | 1 |</translation>
    </message>
    <message>
        <source>A campaign may set its own roll: that of the Dyre Narrows is 4+.</source>
        <translation>Une campagne peut fixer son propre jet&#xa0;: celui des passes de Dyre est 4+.</translation>
    </message>
</context>
<context>
    <name>sail</name>
    <message>
        <source>in irons</source>
        <translation>vent debout</translation>
    </message>
    <message>
        <source>close-hauled</source>
        <translation>au près</translation>
    </message>
    <message>
        <source>reaching</source>
        <translation>au largue</translation>
    </message>
    <message>
        <source>running</source>
        <translation>vent arrière</translation>
    </message>
    <message>
        <source>fouled by a mast</source>
        <translation>entravé par un mât</translation>
    </message>
    <message>
        <source>under oars</source>
        <translation>à l’aviron</translation>
    </message>
    <message>
        <source>under tow</source>
        <translation>en remorque</translation>
    </message>
    <message>
        <source>dismasted</source>
        <translation>démâté</translation>
    </message>
    <message>
        <source>becalmed</source>
        <translation>encalminé</translation>
    </message>
    <message>
        <source>command phase for %1</source>
        <translation>phase de commandement pour %1</translation>
    </message>
    <message>
        <source>%1 may attack</source>
        <translation>%1 peut attaquer</translation>
    </message>
    <message>
        <source>%1 has an action to spare</source>
        <translation>%1 a encore une action</translation>
    </message>
    <message>
        <source>%1 to move, %2</source>
        <translation>déplacez %1 (%2)</translation>
    </message>
    <message>
        <source>Heave to</source>
        <translation>Mettre en panne</translation>
    </message>
    <message>
        <source>Stay where she is</source>
        <translation>Rester sur place</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Virer</translation>
    </message>
    <message>
        <source>In irons, a turn takes a crew test of %1+: %2</source>
        <translation>Vent debout, virer exige un test d’équipage à %1+&#xa0;: %2</translation>
    </message>
    <message>
        <source>Battle sail</source>
        <translation>Voilure de combat</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Full sail</source>
        <translation>Toutes voiles</translation>
    </message>
    <message>
        <source>Up to %1, half dice</source>
        <translation>Jusqu’à %1, dés ÷ 2</translation>
    </message>
    <message>
        <source>Oars</source>
        <translation>Avirons</translation>
    </message>
    <message>
        <source>%1 in any wind</source>
        <translation>%1 par tout vent</translation>
    </message>
    <message>
        <source>Tow</source>
        <translation>Remorque</translation>
    </message>
    <message>
        <source>%1, uses a party</source>
        <translation>%1, occupe une équipe</translation>
    </message>
    <message>
        <source>%1 to take her</source>
        <translation>%1 de le prendre</translation>
    </message>
    <message>
        <source>Taken without a fight</source>
        <translation>Pris sans combat</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Aborder %1</translation>
    </message>
    <message>
        <source>Boats, 1 party</source>
        <translation>Canots, 1 équipe</translation>
    </message>
    <message>
        <source>Boats, %1 parties</source>
        <translation>Canots, %1 équipes</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Tirer en enfilade</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>%1, %2 to hit</source>
        <translation>%1, %2 de toucher</translation>
    </message>
    <message>
        <source>Clear wreckage</source>
        <translation>Dégager les débris</translation>
    </message>
    <message>
        <source>Needs %1+: %2</source>
        <translation>%1+ requis&#xa0;: %2</translation>
    </message>
    <message>
        <source>Recall boats</source>
        <translation>Rappeler les canots</translation>
    </message>
    <message>
        <source>They pull back to her</source>
        <translation>Ils regagnent le bord</translation>
    </message>
    <message>
        <source>Leave by the north edge</source>
        <translation>Sortir par le bord nord</translation>
    </message>
    <message>
        <source>Leave by the east edge</source>
        <translation>Sortir par le bord est</translation>
    </message>
    <message>
        <source>Leave by the south edge</source>
        <translation>Sortir par le bord sud</translation>
    </message>
    <message>
        <source>Leave by the west edge</source>
        <translation>Sortir par le bord ouest</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>No more changes</source>
        <translation>Rien d’autre à changer</translation>
    </message>
    <message>
        <source>She heaves to</source>
        <translation>Il met en panne</translation>
    </message>
    <message>
        <source>Give up the rest</source>
        <translation>Renoncer au reste</translation>
    </message>
    <message>
        <source>merchant</source>
        <translation>marchand</translation>
    </message>
    <message>
        <source>Crew test</source>
        <translation>Test d’équipage</translation>
    </message>
    <message>
        <source>Lateen masts</source>
        <translation>Mâts latins</translation>
    </message>
    <message>
        <source>Light chasers</source>
        <translation>Pièces légères</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Pièces de chasse</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Carronades</source>
        <translation>Caronades</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>a amené</translation>
    </message>
    <message>
        <source>prize of %1</source>
        <translation>prise du camp %1</translation>
    </message>
    <message>
        <source>full sail</source>
        <translation>toutes voiles</translation>
    </message>
    <message>
        <source>rudder jammed</source>
        <translation>gouvernail bloqué</translation>
    </message>
    <message>
        <source>boats away</source>
        <translation>canots à la mer</translation>
    </message>
    <message>
        <source>%1 has no party aboard to send.</source>
        <translation>%1 n’a aucune équipe à bord à envoyer.</translation>
    </message>
    <message>
        <source>%1 can send from 1 to %2 parties, not %3.</source>
        <translation>Équipes&#xa0;: %1 peut en envoyer de 1 à %2, pas %3.</translation>
    </message>
    <message>
        <source>Parties board only an enemy on the table, or a merchant or prize that has struck.</source>
        <translation>On n’aborde qu’un ennemi sur la table, ou un marchand ou une prise qui a amené son pavillon.</translation>
    </message>
    <message>
        <source>%1 has no boats to recall.</source>
        <translation>%1 n’a pas de canots à rappeler.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and alongside means within %3. Close with her, or send boats.</source>
        <translation>%1 est à %2, et bord à bord signifie %3 au plus. Approchez, ou envoyez des canots.</translation>
    </message>
    <message>
        <source>The boats of %1 are already away.</source>
        <translation>%1 a déjà ses canots à la mer.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and boats are sent no farther than %3.</source>
        <translation>%1 est à %2, et les canots ne vont pas au-delà de %3.</translation>
    </message>
    <message>
        <source>Name the ship to fire at.</source>
        <translation>Désignez le navire sur lequel tirer.</translation>
    </message>
    <message>
        <source>%1 has struck. She may be boarded, but not fired on.</source>
        <translation>%1 a amené son pavillon. L’abordage est permis, pas le tir.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Un navire ne tire que sur l’ennemi.</translation>
    </message>
    <message>
        <source>No one mans the guns of %1: she has struck or is a prize.</source>
        <translation>Personne ne sert les canons sur %1&#xa0;: ce navire a amené son pavillon ou est une prise.</translation>
    </message>
    <message>
        <source>%1 has no guns.</source>
        <translation>%1 n’a pas de canons.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Hors de portée&#xa0;: la cible est à %1, et %2 tire jusqu’à %3.</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Touche sur %1+</translation>
    </message>
    <message>
        <source>A rake: misses are rolled again</source>
        <translation>Enfilade&#xa0;: les échecs sont relancés</translation>
    </message>
    <message>
        <source>At a lower rate: +%1</source>
        <translation>Cible de rang inférieur&#xa0;: +%1</translation>
    </message>
    <message>
        <source>At a higher rate: −%1</source>
        <translation>Cible de rang supérieur&#xa0;: −%1</translation>
    </message>
    <message>
        <source>Poor crew: one die fewer</source>
        <translation>Équipage médiocre&#xa0;: un dé de moins</translation>
    </message>
    <message>
        <source>Orders: +%1</source>
        <translation>Ordres&#xa0;: +%1</translation>
    </message>
    <message>
        <source>Full sail: dice halved</source>
        <translation>Toutes voiles&#xa0;: moitié des dés</translation>
    </message>
    <message>
        <source>A light gun: it scores only criticals</source>
        <translation>Pièce légère&#xa0;: critiques seulement</translation>
    </message>
    <message>
        <source>Chance of a critical: %1</source>
        <translation>Chances de critique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sail, oars, boats and wreckage are seen to in the command phase.</source>
        <translation>Voilure, avirons, canots et débris se règlent en phase de commandement.</translation>
    </message>
    <message>
        <source>%1 has already made a choice of that kind in this activation.</source>
        <translation>%1 a déjà fait un choix de ce type dans cette activation.</translation>
    </message>
    <message>
        <source>%1 makes one command choice before she moves. Any other takes a spare action, and she has none.</source>
        <translation>%1 fait un choix de commandement avant de bouger. Tout autre demande une action de plus, et il n’en reste pas.</translation>
    </message>
    <message>
        <source>%1 has that set already.</source>
        <translation>%1 navigue déjà ainsi.</translation>
    </message>
    <message>
        <source>%1 is a merchant, and cannot set full sail.</source>
        <translation>%1 est un navire marchand et ne peut mettre toutes voiles dehors.</translation>
    </message>
    <message>
        <source>%1 has no mast standing.</source>
        <translation>%1 n’a plus un mât debout.</translation>
    </message>
    <message>
        <source>%1 has no oars.</source>
        <translation>%1 n’a pas d’avirons.</translation>
    </message>
    <message>
        <source>%1 has no party aboard to tow her.</source>
        <translation>%1 n’a aucune équipe à bord pour se faire remorquer.</translation>
    </message>
    <message>
        <source>%1 has no wreckage to clear.</source>
        <translation>%1 n’a pas de débris à dégager.</translation>
    </message>
    <message>
        <source>Under sail</source>
        <translation>Sous voiles</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Canots</translation>
    </message>
    <message>
        <source>%1 must move, or heave to, before her activation ends.</source>
        <translation>%1 doit avancer, ou mettre en panne, avant la fin de son activation.</translation>
    </message>
    <message>
        <source>This is a command phase. %1 may set sail or oars, lower boats or clear wreckage; she moves and fights in an action phase.</source>
        <translation>C’est une phase de commandement. %1 peut régler voilure ou avirons, mettre des canots à l’eau ou dégager des débris&#xa0;; on bouge et combat en phase d’action.</translation>
    </message>
    <message>
        <source>%1 is acting: move, fire, board, withdraw, or be done.</source>
        <translation>%1 agit&#xa0;: avancez, tirez, abordez, repliez-vous ou terminez.</translation>
    </message>
    <message>
        <source>%1 fires or boards only once in an activation.</source>
        <translation>%1 ne tire ou n’aborde qu’une fois par activation.</translation>
    </message>
    <message>
        <source>A fallen mast fouls %1. She cannot move until it is cleared.</source>
        <translation>Un mât abattu entrave %1. Impossible de bouger avant de l’avoir dégagé.</translation>
    </message>
    <message>
        <source>%1 has no mast standing. Only oars or a tow can move her.</source>
        <translation>%1 n’a plus un mât debout, et n’avance qu’à l’aviron ou en remorque.</translation>
    </message>
    <message>
        <source>%1 is becalmed. Only oars or a tow can move her.</source>
        <translation>Faute de vent, %1 n’avance qu’à l’aviron ou en remorque.</translation>
    </message>
    <message>
        <source>The rudder of %1 is jammed. She cannot turn until it is cleared.</source>
        <translation>%1 a son gouvernail bloqué. Impossible de virer avant de l’avoir dégagé.</translation>
    </message>
    <message>
        <source>%1 is in irons, and makes no headway. She may only try to turn, by up to %2.</source>
        <translation>%1 est vent debout et n’avance pas. Seul un virage peut être tenté, de %2 au plus.</translation>
    </message>
    <message>
        <source>%1 cannot sail into the wind: that heading is %2 off it, and she needs %3.</source>
        <translation>%1 ne peut remonter autant au vent&#xa0;: ce cap est à %2 du vent, et il faut %3.</translation>
    </message>
    <message>
        <source>%1 makes %2 before that turn and %3 after it. Her two legs must come to between half a move and a whole one.</source>
        <translation>%1 peut faire %2 avant ce virage et %3 après. Les deux segments doivent totaliser entre un demi-mouvement et un mouvement entier.</translation>
    </message>
    <message>
        <source>%1 makes at most %2 on that heading, not %3.</source>
        <translation>%1 fait au plus %2 à ce cap, pas %3.</translation>
    </message>
    <message>
        <source>Under sail %1 moves at least half of her %2, or heaves to.</source>
        <translation>Sous voiles, %1 parcourt au moins la moitié de son mouvement (%2), ou met en panne.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Bordée</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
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
        <translation>E, caronades</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>hors rang</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>sixième</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>cinquième</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Équipage</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>médiocre</translation>
    </message>
    <message>
        <source>experienced</source>
        <translation>aguerri</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Bow chasers</source>
        <translation>Pièces en chasse</translation>
    </message>
    <message>
        <source>Stern chasers</source>
        <translation>Pièces en retraite</translation>
    </message>
    <message>
        <source>Chasers score only criticals</source>
        <translation>Pièces de chasse&#xa0;: critiques seuls</translation>
    </message>
    <message>
        <source>Masts</source>
        <translation>Mâts</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Gréement</translation>
    </message>
    <message>
        <source>square</source>
        <translation>carré</translation>
    </message>
    <message>
        <source>lateen</source>
        <translation>latin</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
    </message>
    <message>
        <source>The wind starts</source>
        <translation>Vent initial</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>calme</translation>
    </message>
    <message>
        <source>light</source>
        <translation>faible</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>modéré</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>The wind is from the</source>
        <translation>Vent de secteur</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>The wind never changes</source>
        <translation>Le vent ne change jamais</translation>
    </message>
    <message>
        <source>The wind starts %1, from the %2.</source>
        <translation>Au départ, le vent est %1, de secteur %2.</translation>
    </message>
    <message>
        <source>It never changes.</source>
        <translation>Il ne change jamais.</translation>
    </message>
    <message>
        <source>As each turn begins, the first included, roll 2D6. On 2 it drops a step and on 12 it rises one: calm, light, moderate, strong. On 3 it backs 45° anticlockwise, and on 11 it veers 45° clockwise. In a calm, 9+ brings a light wind and nothing else counts.</source>
        <translation>Au début de chaque tour, le premier compris, lancez 2D6. Sur 2 le vent baisse d’un cran et sur 12 il monte d’un&#xa0;: calme, faible, modéré, fort. Sur 3 il tourne de 45° en sens antihoraire, et sur 11 de 45° en sens horaire. Par calme, 9+ amène un vent faible et rien d’autre ne compte.</translation>
    </message>
    <message>
        <source>In her command phase a ship may make one choice of each kind. In an action phase she may move once, and fire or board once, in either order.</source>
        <translation>En phase de commandement, un navire peut faire un choix de chaque sorte. En phase d’action, il peut bouger une fois, et tirer ou aborder une fois, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>A ship makes one command choice free, before she moves or attacks, and each of another kind takes a spare action. She may move once, and fire or board once. A choice written with a move takes effect after it.</source>
        <translation>Un navire fait un choix de commandement gratuit, avant de bouger ou d’attaquer, et chacun d’une autre sorte prend une action en trop. Il peut bouger une fois, et tirer ou aborder une fois. Un choix noté avec un mouvement prend effet après lui.</translation>
    </message>
    <message>
        <source>The choices: set battle sail (as all start), full sail (not a merchant), oars, or a tow, which takes up a party while it lasts; send or recall boats; clear a fallen mast and a jammed rudder, both on one crew test. A crew test is a D6, at or above the number on her card.</source>
        <translation>Les choix&#xa0;: voilure de combat (celle du départ), toutes voiles (sauf marchand), avirons, ou remorque, qui occupe une équipe tant qu’elle dure&#xa0;; envoyer ou rappeler les canots&#xa0;; dégager un mât tombé et une barre bloquée, en un seul test d’équipage. Ce test est un D6, égal ou supérieur au nombre de sa fiche.</translation>
    </message>
    <message>
        <source>Her point of sailing goes by the angle between her heading and the wind&apos;s eye, where it blows from: under 60° (lateen 45°) in irons, under 90° close-hauled, under 150° reaching, otherwise running. The table of moves gives the distance. In a calm no ship sails or turns.</source>
        <translation>L’allure dépend de l’angle entre le cap et le lit du vent, d’où il souffle&#xa0;: sous 60° (latin 45°) vent debout, sous 90° au près, sous 150° au largue, sinon vent arrière. La table donne la distance. Par calme, aucun navire ne fait voile ni ne vire.</translation>
    </message>
    <message>
        <source>The wind&apos;s eye is the nearest hexside, clockwise on a tie. Under sail she makes from half a move to a whole one, or heaves to and stays as she is. She may turn once, at any point, by 60°.</source>
        <translation>Le lit du vent est le côté d’hexagone le plus proche, en sens horaire à égalité. Sous voiles, il fait d’un demi-mouvement à un entier, ou met en panne et reste tel quel. Il peut virer une fois, en tout point, de 60°.</translation>
    </message>
    <message>
        <source>Under sail she makes from half a move to a whole one, or heaves to and stays as she is. She may turn once, at any point, by up to 60°, or 45° in a strong wind.</source>
        <translation>Sous voiles, il fait d’un demi-mouvement à un entier, ou met en panne et reste tel quel. Il peut virer une fois, en tout point, de 60° au plus, ou 45° par vent fort.</translation>
    </message>
    <message>
        <source>Each leg uses its share of the move for its own heading: after half a reaching move, half a close-hauled one is left. With no legal move she may turn on the spot.</source>
        <translation>Chaque segment use sa part du mouvement pour son propre cap&#xa0;: après un demi-mouvement au largue, il en reste un demi au près. Sans mouvement permis, il peut virer sur place.</translation>
    </message>
    <message>
        <source>She may end a move by turning into irons. There her whole move is a turn on the spot of up to 60°, made only if she passes a crew test.</source>
        <translation>Il peut finir un mouvement vent debout. Là, tout son mouvement est un virage sur place de 60° au plus, s’il réussit un test d’équipage.</translation>
    </message>
    <message>
        <source>Oars give %1 of a hex for each factor, to the nearest hex, and a tow %2.</source>
        <translation>Les avirons donnent %1 d’hexagone par facteur, arrondi au plus proche, et la remorque %2.</translation>
    </message>
    <message>
        <source>Oars give %1 a factor, and a tow %2.</source>
        <translation>Les avirons donnent %1 par facteur, et la remorque %2.</translation>
    </message>
    <message>
        <source>Rowed or towed, she moves as little as she likes, on any heading in any wind, and turns up to 60°.</source>
        <translation>À l’aviron ou remorqué, il avance aussi peu qu’il veut, à tout cap et par tout vent, et vire de 60° au plus.</translation>
    </message>
    <message>
        <source>A fallen mast fouls her: she cannot move or turn at all, even by oars, until it is cleared. After that she sails only the share of a move that her standing masts are of all she had. With a jammed rudder she cannot turn.</source>
        <translation>Un mât tombé l’engage&#xa0;: il ne peut ni bouger ni virer, même à l’aviron, avant de l’avoir dégagé. Ensuite il ne fait que la part du mouvement que ses mâts debout représentent. Barre bloquée, il ne peut pas virer.</translation>
    </message>
    <message>
        <source>Light chasers do no damage with their hits, which only earn the roll for a critical.</source>
        <translation>Les touches des pièces de chasse légères ne font pas de dégâts, et ne donnent que le jet de coup critique.</translation>
    </message>
    <message>
        <source>Ships are alongside in adjacent hexes.</source>
        <translation>Des navires sont bord à bord dans des hexagones adjacents.</translation>
    </message>
    <message>
        <source>Ships are alongside with at most %1 between their bases.</source>
        <translation>Des navires sont bord à bord quand leurs socles sont à %1 au plus.</translation>
    </message>
    <message>
        <source>Instead of firing, board from alongside with any of her parties. Each side rolls a crew test for each party, and the defender one more. With more passes the boarders take her, and she loses a party. With fewer they lose a party. If equal, nothing happens.</source>
        <translation>Au lieu de tirer, abordez bord à bord avec les équipes de votre choix. Chaque camp fait un test d’équipage par équipe, et le défenseur un de plus. Avec plus de réussites, les assaillants prennent le navire, qui perd une équipe. Avec moins, ils en perdent une. À égalité, rien ne se passe.</translation>
    </message>
    <message>
        <source>A struck ship is taken without a fight, but her own side may take back a struck warship only if the enemy had taken her.</source>
        <translation>Un navire qui a amené est pris sans combat, mais son camp ne peut reprendre un tel navire de guerre que si l’ennemi l’avait pris.</translation>
    </message>
    <message>
        <source>One party stays aboard a prize, and the rest go back. She is under battle sail, obeys her captor from its next bound, tests as that party&apos;s crew, defends with one die, and does not fire or board. Retaken, she has her crew, guns and points again, and all the boarders go back.</source>
        <translation>Une équipe reste sur la prise, et les autres rentrent. Elle est en voilure de combat, obéit à son capteur dès sa séquence suivante, teste comme cette équipe, se défend avec un dé, et ne tire ni n’aborde. Reprise, elle retrouve équipage, canons et points, et tous les assaillants rentrent.</translation>
    </message>
    <message>
        <source>Boats take parties against a ship within %1, one set at a time. They row %2 each time markers move, board when they reach her base or hex, and then row home, as they do if she can no longer be boarded. They cannot be fired on, and are lost if they have no ship to return to.</source>
        <translation>Les canots mènent des équipes contre un navire à %1 au plus, un groupe à la fois. Ils rament de %2 quand les marqueurs avancent, abordent en atteignant son socle ou son hexagone, puis rentrent, comme lorsqu’il ne peut plus être abordé. On ne peut les viser, et ils sont perdus sans navire où rentrer.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Amène</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>%1 guns reloading</source>
        <translation>canons %1 en recharge</translation>
    </message>
    <message>
        <source>The %1 guns of %2 are reloading until next turn. Bring others to bear.</source>
        <translation>%2 recharge ses canons %1 jusqu’au prochain tour. Présentez-en d’autres.</translation>
    </message>
    <message>
        <source>To windward: dice halved</source>
        <translation>Tir contre le vent&#xa0;: moitié des dés</translation>
    </message>
    <message>
        <source>These guns will not fire again this turn</source>
        <translation>Ces canons ne tireront plus ce tour-ci</translation>
    </message>
    <message>
        <source>the class has no chasers</source>
        <translation>la classe n’a pas de pièces de chasse</translation>
    </message>
    <message>
        <source>guns reload only under phase cards</source>
        <translation>les canons ne se rechargent qu’avec les cartes de phase</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>quatrième</translation>
    </message>
    <message>
        <source>third</source>
        <translation>troisième</translation>
    </message>
    <message>
        <source>second</source>
        <translation>deuxième</translation>
    </message>
    <message>
        <source>first</source>
        <translation>premier</translation>
    </message>
    <message>
        <source>Standing in her rate</source>
        <translation>Force dans son rang</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>faible</translation>
    </message>
    <message>
        <source>common</source>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>Never strikes</source>
        <translation>N’amène jamais</translation>
    </message>
    <message>
        <source>At long range guns hit on</source>
        <translation>À longue portée, touche sur</translation>
    </message>
    <message>
        <source>Point-blank range</source>
        <translation>Distance du bout portant</translation>
    </message>
    <message>
        <source>Degrees off the wind that halve a broadside</source>
        <translation>Angle au vent d’une demi-bordée</translation>
    </message>
    <message>
        <source>Each gun fires once a turn</source>
        <translation>Chaque canon tire une fois par tour</translation>
    </message>
    <message>
        <source>Degrees off the keel for a rake</source>
        <translation>Angle d’enfilade, en degrés</translation>
    </message>
    <message>
        <source>A hit is critical on</source>
        <translation>Une touche est critique sur</translation>
    </message>
    <message>
        <source>Hits to a hull factor</source>
        <translation>Touches par facteur de coque</translation>
    </message>
    <message>
        <source>May strike at this % of her hull</source>
        <translation>Peut amener à ce % de coque</translation>
    </message>
    <message>
        <source>Move close-hauled, in cm</source>
        <translation>Mouvement au près, en cm</translation>
    </message>
    <message>
        <source>Move reaching, in cm</source>
        <translation>Mouvement au largue, en cm</translation>
    </message>
    <message>
        <source>Move running, in cm</source>
        <translation>Mouvement vent arrière, en cm</translation>
    </message>
    <message>
        <source>Boats are sent up to</source>
        <translation>Portée des canots</translation>
    </message>
    <message>
        <source>In a moderate wind she makes %1 close-hauled, %2 reaching and %3 running.</source>
        <translation>Par vent modéré, il fait %1 au près, %2 au largue et %3 vent arrière.</translation>
    </message>
    <message>
        <source>Fire at one enemy in range and sight: a die for each broadside factor to port or starboard, or for each chaser at that end fore or aft. Add a die for each step by which the target&apos;s rate is lower (first to sixth, then unrated; a merchant is unrated), and take one for each step higher. Take one for a poor crew (test 5+). At least one is left. Full sail then halves the dice, rounding up.</source>
        <translation>Tirez sur un ennemi à portée et en vue&#xa0;: un dé par facteur de bordée à bâbord ou tribord, ou par pièce de chasse à cette extrémité. Ajoutez un dé par rang de moins de la cible (du premier au sixième, puis hors rang&#xa0;; un marchand est hors rang), et ôtez-en un par rang de plus. Ôtez-en un pour un équipage médiocre (test 5+). Il en reste au moins un. Toutes voiles divise ensuite les dés par deux, arrondi au supérieur.</translation>
    </message>
    <message>
        <source>A superior ship stands half a step above her rate, and an inferior one half a step below. Round the difference in the firer&apos;s favour.</source>
        <translation>Un navire fort se place un demi-cran au-dessus de son rang, et un faible un demi-cran en dessous. Arrondissez l’écart en faveur du tireur.</translation>
    </message>
    <message>
        <source>A broadside at a target within %1 of the wind&apos;s eye, as the firer sees her, is halved too, rounding up, unless it is calm.</source>
        <translation>Une bordée sur une cible à %1 au plus du lit du vent, vue du tireur, est aussi divisée par deux, arrondi au supérieur, sauf par calme.</translation>
    </message>
    <message>
        <source>A broadside or chasers that fire in a turn&apos;s first action phase are reloading in its second. The guns of her other arcs may still fire.</source>
        <translation>Une bordée ou des pièces de chasse qui tirent à la première phase d’action d’un tour rechargent pendant la seconde. Les canons des autres arcs peuvent encore tirer.</translation>
    </message>
    <message>
        <source>Hit on %1+, or on one less within half range and two less within %2 (carronades three), as her card shows. A rake, from within %3 of the target&apos;s keel line ahead or astern, rolls each miss again, once.</source>
        <translation>Touche sur %1+, un de moins jusqu’à mi-portée et deux de moins jusqu’à %2 (trois pour les caronades), comme l’indique sa fiche. Une enfilade, à %3 au plus de l’axe de la cible, devant ou derrière, relance une fois chaque tir manqué.</translation>
    </message>
    <message>
        <source>Hits to a factor: %1. Each factor comes off both her hull and her broadside. Oars and chasers fall in proportion to the hull, rounding up. With no hull left she sinks.</source>
        <translation>Touches par facteur&#xa0;: %1. Chaque facteur se retire à la fois de la coque et de la bordée. Avirons et pièces de chasse baissent en proportion de la coque, arrondi au supérieur. Sans coque, il coule.</translation>
    </message>
    <message>
        <source>A shot with any hit rolls one more die, and is critical on %1+, or %2+ for a rake. Then roll again: 1-2 a mast falls, 3 her rudder jams, 4 a chaser is lost at the end that has more (the bow if equal), 5 a party is lost; 6, or a result that cannot apply, a factor&apos;s worth of hits.</source>
        <translation>Un tir qui touche lance un dé de plus, et est critique sur %1+, ou %2+ en enfilade. Relancez alors&#xa0;: 1-2 un mât tombe, 3 la barre se bloque, 4 une pièce de chasse est perdue à l’extrémité qui en a le plus (la proue à égalité), 5 une équipe est perdue&#xa0;; 6, ou un résultat impossible, l’équivalent d’un facteur en touches.</translation>
    </message>
    <message>
        <source>After a shot that harms her, a ship with %1 of her hull or less, a merchant or a prize takes a crew test, or strikes. Add 1 for each die that the firer lost by her lower rate; a 1 always fails. A struck ship stays where she is, does nothing, cannot be fired on, and counts as lost, as does any leader aboard.</source>
        <translation>Après un tir qui l’endommage, un navire réduit à %1 de sa coque ou moins, un marchand ou une prise doit réussir un test d’équipage, ou amener son pavillon. Ajoutez 1 par dé que le tireur a perdu pour son rang inférieur&#xa0;; un 1 échoue toujours. Un navire qui a amené reste sur place, ne fait rien, ne peut être visé, et compte comme perdu, ainsi que tout chef à bord.</translation>
    </message>
    <message>
        <source>A ship that never strikes takes no such test, unless she is a prize. She can be sunk or boarded.</source>
        <translation>Un navire qui n’amène jamais ne fait pas ce test, sauf s’il est une prise. On peut le couler ou l’aborder.</translation>
    </message>
</context>
<context>
    <name>scan</name>
    <message>
        <source>choose which way the enemy is caught facing</source>
        <translation>choisissez l’orientation de l’ennemi surpris</translation>
    </message>
    <message>
        <source>set each ship&apos;s entry speed</source>
        <translation>fixez la vitesse d’entrée de chaque navire</translation>
    </message>
    <message>
        <source>%1 must first choose the approach, with the enemy turned %2 to the left or the right.</source>
        <translation>Le camp %1 doit d’abord choisir l’approche, l’ennemi étant tourné de %2 à gauche ou à droite.</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 à gauche</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 à droite</translation>
    </message>
    <message>
        <source>%1 turns away from you</source>
        <translation>Le camp %1 se détourne de vous</translation>
    </message>
    <message>
        <source>%1 attacks, from %2</source>
        <translation>Le camp %1 attaque, à %2</translation>
    </message>
    <message>
        <source>Ships placed at a time: %1 %2, %3 %4</source>
        <translation>Navires placés à la fois&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>No later ship may be farther from the edge than the first</source>
        <translation>Aucun navire plus loin du bord que le premier placé</translation>
    </message>
    <message>
        <source>The defender deploys within %1 of the planet&apos;s edge.</source>
        <translation>Le défenseur se déploie à %1 au plus du bord de la planète.</translation>
    </message>
    <message>
        <source>No ship may be farther from the planet&apos;s edge than %1, which was placed first.</source>
        <translation>%1, premier navire placé, fixe la limite&#xa0;: aucun autre ne peut être plus loin du bord de la planète.</translation>
    </message>
    <message>
        <source>The attacker deploys in the band that begins %1 down the table from %2.</source>
        <translation>L’attaquant se déploie dans la bande qui commence à %1 du premier défenseur (%2), dans la longueur de la table.</translation>
    </message>
    <message>
        <source>The scan has every ship of %1 on a heading of %2.</source>
        <translation>La détection impose le cap %2 à tous les navires du camp %1.</translation>
    </message>
    <message>
        <source>%1 must set the entry speed of %2.</source>
        <translation>Le camp %1 doit fixer la vitesse d’entrée pour %2.</translation>
    </message>
    <message>
        <source>The ships of %1 enter at a speed from %2 to %3.</source>
        <translation>Les navires du camp %1 entrent à une vitesse de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>scenarios</name>
    <message>
        <source>Meeting Engagement</source>
        <translation>Combat de rencontre</translation>
    </message>
    <message>
        <source>Two equal fleets come round the same planet. Destroy the enemy, or more of it than you lose in fifteen turns.</source>
        <translation>Deux flottes égales contournent la même planète. Détruisez l’ennemi, ou infligez-lui en quinze tours plus de pertes que vous n’en subissez.</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Fédération</translation>
    </message>
    <message>
        <source>Halcyon hides each fleet from the other. Choose a side of it, and arrive together.</source>
        <translation>Halcyon cache chaque flotte à l’autre. Choisissez un côté, et arrivez groupés.</translation>
    </message>
    <message>
        <source>Frigidair</source>
        <translation>Frigidair</translation>
    </message>
    <message>
        <source>Your fleet is the Federation&apos;s mirror image. Moonlets and asteroids give cover.</source>
        <translation>Votre flotte est le reflet de celle de la Fédération. Planétoïdes et astéroïdes offrent un couvert.</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destroyer</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Moon base</source>
        <translation>Base lunaire</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Cargo</translation>
    </message>
    <message>
        <source>Halcyon</source>
        <translation>Halcyon</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Le dernier carré</translation>
    </message>
    <message>
        <source>A moon fort and two ships must outlast an attack that replaces every loss. One survivor after fifteen turns is enough.</source>
        <translation>Un fort lunaire et deux vaisseaux doivent résister à un assaillant qui remplace toutes ses pertes. Un seul survivant après quinze tours suffit.</translation>
    </message>
    <message>
        <source>Clear the system by the end of turn 15. Each ship you lose returns at the west edge next turn.</source>
        <translation>Nettoyez le système avant la fin du tour 15. Chaque vaisseau perdu revient par le bord ouest au tour suivant.</translation>
    </message>
    <message>
        <source>Keep any one unit on the table to the end of turn 15. Moonlets block sight and give cover.</source>
        <translation>Gardez au moins une unité sur la table jusqu’à la fin du tour 15. Les planétoïdes bloquent la vue et offrent un couvert.</translation>
    </message>
    <message>
        <source>Veteran cruiser</source>
        <translation>Croiseur vétéran</translation>
    </message>
    <message>
        <source>Rimhold</source>
        <translation>Rimhold</translation>
    </message>
    <message>
        <source>The Grain Convoy</source>
        <translation>Le convoi de grain</translation>
    </message>
    <message>
        <source>Three slow freighters must cross open space to a hungry colony. Raiders are closing from both sides of the lane, with more behind.</source>
        <translation>Trois cargos lents doivent traverser le vide jusqu’à une colonie affamée. Des pillards arrivent des deux côtés de la route, et d’autres suivent.</translation>
    </message>
    <message>
        <source>Take two freighters off the east edge by the end of turn 10. They have no guns, so meet the raiders early and well out from the lane.</source>
        <translation>Faites sortir deux cargos par le bord est avant la fin du tour 10. Ils n’ont pas de canons&#xa0;: interceptez les pillards tôt, loin de la route.</translation>
    </message>
    <message>
        <source>Destroy two freighters before they reach the east edge. Every shot at an escort is one that the grain is spared. Two more raiders come from the north on turn 3.</source>
        <translation>Détruisez deux cargos avant qu’ils n’atteignent le bord est. Chaque tir sur un escorteur est un répit pour le grain. Deux autres pillards arrivent du nord au tour 3.</translation>
    </message>
    <message>
        <source>Grain ship</source>
        <translation>Céréalier</translation>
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
        <translation>Forcer le blocus</translation>
    </message>
    <message>
        <source>One fast courier carries the envoy out of a besieged world. A belt of mines has three gaps, and the pickets cannot watch them all.</source>
        <translation>Un aviso rapide emporte l’émissaire d’un monde assiégé. La ceinture de mines a trois brèches, et les piquets ne peuvent toutes les surveiller.</translation>
    </message>
    <message>
        <source>Get the Snow Petrel off the east edge; nothing else matters. The pickets are already placed, so deploy for the gap that suits you.</source>
        <translation>Faites sortir le Snow Petrel par le bord est&#xa0;; rien d’autre ne compte. Les piquets sont déjà placés&#xa0;: déployez-vous face à la brèche qui vous convient.</translation>
    </message>
    <message>
        <source>Destroy the courier. Missiles need no line of sight, and the first shot calls up your fighters from the east.</source>
        <translation>Détruisez l’aviso. Les missiles se passent de ligne de vue, et le premier tir fait venir vos chasseurs par l’est.</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Aviso</translation>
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
        <translation>Embuscade dans les récifs</translation>
    </message>
    <message>
        <source>A flagship and her escorts are strung out between two banks of rock when the rocks open fire. Help is five turns away.</source>
        <translation>Un vaisseau amiral et son escorte s’étirent entre deux bancs de roches, quand les roches ouvrent le feu. Les secours sont à cinq tours.</translation>
    </message>
    <message>
        <source>Keep the Paramount on the table to the end of turn 5. Your van is too far ahead and your rear too far behind: close up, and brace.</source>
        <translation>Gardez le Paramount sur la table jusqu’à la fin du tour 5. Votre avant-garde est trop loin devant, votre arrière-garde trop loin derrière&#xa0;: serrez les rangs et parez au choc.</translation>
    </message>
    <message>
        <source>Destroy the flagship by the end of turn 5. You start in cover and in range, and she has no guns astern. Your fighters come round the Anvil on turn 4.</source>
        <translation>Détruisez le vaisseau amiral avant la fin du tour 5. Vous débutez à couvert et à portée, et il n’a pas de canons à l’arrière. Vos chasseurs contournent l’Enclume au tour 4.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Vaisseau amiral</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>L’Enclume</translation>
    </message>
    <message>
        <source>Two Beacons</source>
        <translation>Les deux balises</translation>
    </message>
    <message>
        <source>A gas giant lies between two jump beacons. The stronger fleet needs both, and the faster one needs only to deny it either.</source>
        <translation>Une géante gazeuse sépare deux balises de saut. Il faut les deux à la flotte la plus forte&#xa0;; à la plus rapide, il suffit de lui en interdire une.</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>Janus</translation>
    </message>
    <message>
        <source>Late Relief</source>
        <translation>La relève se fait attendre</translation>
    </message>
    <message>
        <source>Three ships guard a jump gate against six. Their relief is on its way in two groups, and nobody knows when it will come.</source>
        <translation>Trois vaisseaux gardent un portail de saut contre six. La relève est en route, en deux groupes, et nul ne sait quand elle arrivera.</translation>
    </message>
    <message>
        <source>Have more ships than the enemy within three hexes of the gate when turn 10 ends. Crush the guard quickly, and be ready to turn about.</source>
        <translation>Ayez plus de vaisseaux que l’ennemi à trois hexagones au plus du portail à la fin du tour 10. Écrasez vite la garde, et soyez prêt à faire volte-face.</translation>
    </message>
    <message>
        <source>Only turn 10 counts, so give ground and stay alive. Two cruisers come from the east on a 4+ from turn 2, and two destroyers from the north on a 4+ from turn 4.</source>
        <translation>Seul le tour 10 compte&#xa0;: cédez du terrain et restez en vie. Deux croiseurs arrivent de l’est sur 4+ dès le tour 2, et deux destroyers du nord sur 4+ dès le tour 4.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Vigil</translation>
    </message>
    <message>
        <source>Rearguard at the Narrows</source>
        <translation>Arrière-garde au Goulet</translation>
    </message>
    <message>
        <source>A beaten fleet needs nine turns to jump. Four ships turn back to bar the one clear channel against six that mean to run through it.</source>
        <translation>Il faut neuf tours à une flotte battue pour sauter. Quatre vaisseaux font demi-tour pour barrer le seul chenal libre à six autres, décidés à le forcer.</translation>
    </message>
    <message>
        <source>Take four ships off the east edge by the end of turn 9. There is no time for a tidy battle, and you can spare only two.</source>
        <translation>Faites sortir quatre vaisseaux par le bord est avant la fin du tour 9. Pas le temps de livrer une bataille en règle, et vous ne pouvez en sacrifier que deux.</translation>
    </message>
    <message>
        <source>Destroy three pursuers, or keep a ship on the table until turn 9 ends. Deploy behind the Narrows, and finish one target before you start on the next.</source>
        <translation>Détruisez trois poursuivants, ou gardez un vaisseau sur la table jusqu’à la fin du tour 9. Déployez-vous derrière le Goulet, et achevez une cible avant de passer à la suivante.</translation>
    </message>
    <message>
        <source>Scylla</source>
        <translation>Scylla</translation>
    </message>
    <message>
        <source>Charybdis</source>
        <translation>Charybde</translation>
    </message>
    <message>
        <source>Raid on Coldharbour</source>
        <translation>Raid sur Coldharbour</translation>
    </message>
    <message>
        <source>Raiders have six turns to wreck a dockyard on a fortified moon. Its squadron lies at anchor, and wakes at the first shot.</source>
        <translation>Les assaillants ont six tours pour ravager un arsenal sur une lune fortifiée. Son escadre est au mouillage, et s’éveille au premier tir.</translation>
    </message>
    <message>
        <source>Destroy the dockyard by the end of turn 6. Its moon gives it cover from guns but not from missiles. Close in before anyone fires.</source>
        <translation>Détruisez l’arsenal avant la fin du tour 6. Sa lune le couvre des canons, pas des missiles. Approchez avant que quiconque ne tire.</translation>
    </message>
    <message>
        <source>Keep the dockyard standing. Any shot or missile, yours too, raises the alarm: the fighters launch next turn, and the cruisers cast off on a 4+.</source>
        <translation>Gardez l’arsenal debout. Tout tir ou missile, même le vôtre, donne l’alerte&#xa0;: les chasseurs décollent au tour suivant, et les croiseurs appareillent sur 4+.</translation>
    </message>
    <message>
        <source>Dockyard</source>
        <translation>Arsenal</translation>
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
        <translation>Le marteau et l’enclume</translation>
    </message>
    <message>
        <source>A heavy line bears down on a thin screen. On turn 3 the rest of the screen&apos;s fleet comes out of the dark on its flank.</source>
        <translation>Une ligne lourde fond sur un mince rideau. Au tour 3, le reste de la flotte adverse surgit de l’ombre sur son flanc.</translation>
    </message>
    <message>
        <source>Destroy four ships before you lose five. Draw the line on with the screen: the hammer arrives anywhere on the south edge, and cruisers have no guns astern.</source>
        <translation>Détruisez quatre vaisseaux avant d’en perdre cinq. Attirez la ligne avec le rideau&#xa0;: le marteau arrive n’importe où sur le bord sud, et les croiseurs n’ont pas de canons à l’arrière.</translation>
    </message>
    <message>
        <source>Destroy five ships before you lose four. You are stronger than either half of their fleet: rush the screen, or turn south and meet the hammer.</source>
        <translation>Détruisez cinq vaisseaux avant d’en perdre quatre. Vous êtes plus fort que chaque moitié de leur flotte&#xa0;: foncez sur le rideau, ou virez au sud à la rencontre du marteau.</translation>
    </message>
    <message>
        <source>Vulcan</source>
        <translation>Vulcain</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Tongs</translation>
    </message>
    <message>
        <source>Straits of Dyre</source>
        <translation>Le détroit de Dyre</translation>
    </message>
    <message>
        <source>Four Porphyrian ironclads file out of a strait too narrow to turn in. Three Ruberians are waiting to cross their T.</source>
        <translation>Quatre cuirassés porphyriens sortent en file d’un détroit trop resserré pour virer. Trois Rubériens les attendent pour leur barrer le T.</translation>
    </message>
    <message>
        <source>Ruberia</source>
        <translation>Ruberia</translation>
    </message>
    <message>
        <source>You are three against four, but while they are in the strait only their leading turret can answer you. Keep across their bows.</source>
        <translation>Vous êtes trois contre quatre, mais tant qu’ils sont dans le détroit, seule leur tourelle de tête peut vous répondre. Restez en travers de leur route.</translation>
    </message>
    <message>
        <source>Porphyria</source>
        <translation>Porphyria</translation>
    </message>
    <message>
        <source>Get clear of the land, then turn and bring all eight turrets to bear. At nightfall the side that has sunk more wins.</source>
        <translation>Dégagez-vous de la terre, puis virez pour faire donner vos huit tourelles. À la nuit, le camp qui a coulé le plus de navires l’emporte.</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Torpedo boat</source>
        <translation>Torpilleur</translation>
    </message>
    <message>
        <source>Dyre Head</source>
        <translation>Pointe de Dyre</translation>
    </message>
    <message>
        <source>Cape Woe</source>
        <translation>Cap du Malheur</translation>
    </message>
    <message>
        <source>The Mewstone</source>
        <translation>Le Mewstone</translation>
    </message>
    <message>
        <source>Channel Squadron</source>
        <translation>Escadre du Chenal</translation>
    </message>
    <message>
        <source>Dyre Squadron</source>
        <translation>Escadre de Dyre</translation>
    </message>
    <message>
        <source>Admiral Hardcastle</source>
        <translation>Amiral Hardcastle</translation>
    </message>
    <message>
        <source>Stickyoutland</source>
        <translation>Stickyoutland</translation>
    </message>
    <message>
        <source>Ruberia and Grauheim meet Azuria and Porphyria off the cape, twelve ironclads a side. Sink more than you lose before nightfall.</source>
        <translation>Ruberia et Grauheim affrontent Azuria et Porphyria au large du cap, à douze cuirassés par camp. Coulez-en plus que vous n’en perdez avant la nuit.</translation>
    </message>
    <message>
        <source>Ruberia and Grauheim</source>
        <translation>Ruberia et Grauheim</translation>
    </message>
    <message>
        <source>Three squadrons are easily beaten one at a time. Bring them into range together, and do not let one mask another.</source>
        <translation>Trois escadres se font aisément battre une à une. Amenez-les à portée ensemble, sans que l’une masque l’autre.</translation>
    </message>
    <message>
        <source>Azuria and Porphyria</source>
        <translation>Azuria et Porphyria</translation>
    </message>
    <message>
        <source>The enemy comes on in three columns. Turn across the head of one, and sink it before the others are up.</source>
        <translation>L’ennemi s’avance sur trois colonnes. Coupez la route de l’une, et coulez-la avant l’arrivée des autres.</translation>
    </message>
    <message>
        <source>Little Stickyout</source>
        <translation>Petit Stickyout</translation>
    </message>
    <message>
        <source>Allied Fleet</source>
        <translation>Flotte alliée</translation>
    </message>
    <message>
        <source>Entente Fleet</source>
        <translation>Flotte de l’Entente</translation>
    </message>
    <message>
        <source>Ruberian Van</source>
        <translation>Avant-garde rubérienne</translation>
    </message>
    <message>
        <source>Ruberian Main</source>
        <translation>Corps de bataille rubérien</translation>
    </message>
    <message>
        <source>Grauheim Squadron</source>
        <translation>Escadre de Grauheim</translation>
    </message>
    <message>
        <source>Azurian Van</source>
        <translation>Avant-garde azurienne</translation>
    </message>
    <message>
        <source>Azurian Main</source>
        <translation>Corps de bataille azurien</translation>
    </message>
    <message>
        <source>Porphyrian Squadron</source>
        <translation>Escadre porphyrienne</translation>
    </message>
    <message>
        <source>Commodore Fairweather</source>
        <translation>Commodore Fairweather</translation>
    </message>
    <message>
        <source>Commodore Eisenbart</source>
        <translation>Commodore Eisenbart</translation>
    </message>
    <message>
        <source>Admiral Beaumarais</source>
        <translation>Amiral Beaumarais</translation>
    </message>
    <message>
        <source>Commodore Lefort</source>
        <translation>Commodore Lefort</translation>
    </message>
    <message>
        <source>Commodore Grozny</source>
        <translation>Commodore Grozny</translation>
    </message>
    <message>
        <source>Gannet Sound</source>
        <translation>La passe de Gannet</translation>
    </message>
    <message>
        <source>Four Ruberian ironclads must force a mined sound. Three Azurian guardships hold it, and torpedo boats lie in wait behind the islands.</source>
        <translation>Quatre cuirassés rubériens doivent forcer une passe minée. Trois garde-côtes azuriens la tiennent, et des torpilleurs guettent derrière les îles.</translation>
    </message>
    <message>
        <source>The swept channel runs down the middle. Sink the torpedo boats before they come within 5 cm, or each may take an ironclad with it.</source>
        <translation>Le chenal dragué passe au milieu. Coulez les torpilleurs avant qu’ils n’arrivent à 5&#xa0;cm, ou chacun risque d’emporter un cuirassé avec lui.</translation>
    </message>
    <message>
        <source>Azuria</source>
        <translation>Azuria</translation>
    </message>
    <message>
        <source>Your guardships cannot win alone. Keep the boats behind the land until the enemy is in the sound; each has one torpedo.</source>
        <translation>Vos garde-côtes ne peuvent vaincre seuls. Gardez les torpilleurs derrière la terre jusqu’à ce que l’ennemi soit dans la passe&#xa0;; chacun n’a qu’une torpille.</translation>
    </message>
    <message>
        <source>North Gannet</source>
        <translation>Gannet Nord</translation>
    </message>
    <message>
        <source>South Gannet</source>
        <translation>Gannet Sud</translation>
    </message>
    <message>
        <source>North field</source>
        <translation>Champ nord</translation>
    </message>
    <message>
        <source>South field</source>
        <translation>Champ sud</translation>
    </message>
    <message>
        <source>Inner field</source>
        <translation>Champ intérieur</translation>
    </message>
    <message>
        <source>Inshore Squadron</source>
        <translation>Escadre côtière</translation>
    </message>
    <message>
        <source>Guard Squadron</source>
        <translation>Escadre de garde</translation>
    </message>
    <message>
        <source>Torpedo Flotilla</source>
        <translation>Flottille de torpilleurs</translation>
    </message>
    <message>
        <source>First Burn</source>
        <translation>Première poussée</translation>
    </message>
    <message>
        <source>One cruiser a side, to learn drift. The arrow shows where you will be next turn, whichever way you point.</source>
        <translation>Un croiseur par camp, pour apprendre la dérive. La flèche montre où vous serez au prochain tour, quel que soit votre cap.</translation>
    </message>
    <message>
        <source>Terran Navy</source>
        <translation>Marine terrienne</translation>
    </message>
    <message>
        <source>Each hex you go ahead is added to your velocity, and turning is not. Drift past with your broadside to her stern.</source>
        <translation>Chaque hexagone dont vous avancez s’ajoute à votre vélocité&#xa0;; virer n’y change rien. Passez en dérivant, votre bordée sur sa poupe.</translation>
    </message>
    <message>
        <source>Avarian Flight</source>
        <translation>Volée avarienne</translation>
    </message>
    <message>
        <source>Keep your bow to the enemy: your guns and your best shield are there. To slow down, point backward and go ahead.</source>
        <translation>Gardez la proue vers l’ennemi&#xa0;: vos canons et votre meilleur bouclier y sont. Pour ralentir, retournez-vous et avancez.</translation>
    </message>
    <message>
        <source>Terran destroyer</source>
        <translation>Destroyer terrien</translation>
    </message>
    <message>
        <source>Terran cruiser</source>
        <translation>Croiseur terrien</translation>
    </message>
    <message>
        <source>Terran capital ship</source>
        <translation>Cuirassé terrien</translation>
    </message>
    <message>
        <source>Avarian destroyer</source>
        <translation>Destroyer avarien</translation>
    </message>
    <message>
        <source>Avarian cruiser</source>
        <translation>Croiseur avarien</translation>
    </message>
    <message>
        <source>Avarian capital ship</source>
        <translation>Cuirassé avarien</translation>
    </message>
    <message>
        <source>Entomalian destroyer</source>
        <translation>Destroyer entomalien</translation>
    </message>
    <message>
        <source>Entomalian cruiser</source>
        <translation>Croiseur entomalien</translation>
    </message>
    <message>
        <source>Entomalian capital ship</source>
        <translation>Cuirassé entomalien</translation>
    </message>
    <message>
        <source>Carnivoran destroyer</source>
        <translation>Destroyer carnivorien</translation>
    </message>
    <message>
        <source>Carnivoran cruiser</source>
        <translation>Croiseur carnivorien</translation>
    </message>
    <message>
        <source>Carnivoran capital ship</source>
        <translation>Cuirassé carnivorien</translation>
    </message>
    <message>
        <source>Aquarian destroyer</source>
        <translation>Destroyer aquarien</translation>
    </message>
    <message>
        <source>Aquarian cruiser</source>
        <translation>Croiseur aquarien</translation>
    </message>
    <message>
        <source>Aquarian capital ship</source>
        <translation>Cuirassé aquarien</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Contested System</source>
        <translation>Système disputé</translation>
    </message>
    <message>
        <source>A long-range scan decides who attacks, from where, and how close. Build each fleet from 300 points, or take these.</source>
        <translation>Une détection lointaine décide qui attaque, par où et à quelle distance. Composez chaque flotte avec 300 points, ou prenez celles-ci.</translation>
    </message>
    <message>
        <source>You control the planet, which is worth one on the scan. Destroy more than you lose.</source>
        <translation>Vous tenez la planète, ce qui vaut un point à la détection. Détruisez plus que vous ne perdez.</translation>
    </message>
    <message>
        <source>You contest the planet, and will usually attack. Speed gained must be shed again, so brake in time.</source>
        <translation>Vous disputez la planète, et attaquerez le plus souvent. Toute vitesse acquise devra être perdue&#xa0;: freinez à temps.</translation>
    </message>
    <message>
        <source>Lantern Station</source>
        <translation>La station Lantern</translation>
    </message>
    <message>
        <source>A Carnivoran pack has twelve turns to cross the Aquarian guns and tear down a station.</source>
        <translation>Une meute carnivorienne a douze tours pour braver les canons aquariens et abattre une station.</translation>
    </message>
    <message>
        <source>Carnivoran Pride</source>
        <translation>Meute carnivorienne</translation>
    </message>
    <message>
        <source>Destroy Lantern by the end of turn 12. Your guns are short, so come in fast, and leave room to stop.</source>
        <translation>Détruisez Lantern avant la fin du tour 12. Vos canons portent peu&#xa0;: arrivez vite, et gardez de quoi vous arrêter.</translation>
    </message>
    <message>
        <source>Aquarian Shoal</source>
        <translation>Banc aquarien</translation>
    </message>
    <message>
        <source>Keep Lantern whole to the end of turn 12. You outrange them by far, but cannot take much in return.</source>
        <translation>Préservez Lantern jusqu’à la fin du tour 12. Vous portez bien plus loin qu’eux, mais encaissez mal.</translation>
    </message>
    <message>
        <source>Fortress station</source>
        <translation>Station forteresse</translation>
    </message>
    <message>
        <source>Tethys</source>
        <translation>Téthys</translation>
    </message>
    <message>
        <source>Low Orbit</source>
        <translation>Orbite basse</translation>
    </message>
    <message>
        <source>Two squadrons round one planet, with gravity. A ship that skims it is swung round for nothing, or dragged down.</source>
        <translation>Deux escadres autour d’une planète, avec gravité. Un vaisseau qui la frôle en fait le tour sans effort, ou s’y écrase.</translation>
    </message>
    <message>
        <source>Concord is in orbit, and will go round for ever if you let her. Keep the planet between you and the swarm until you can close.</source>
        <translation>Concord est en orbite, et y tournera sans fin si vous le laissez faire. Gardez la planète entre vous et l’essaim jusqu’à pouvoir approcher.</translation>
    </message>
    <message>
        <source>Entomalian Hive</source>
        <translation>Ruche entomalienne</translation>
    </message>
    <message>
        <source>Carapace is in orbit on the far side. Fighters fly round the planet and need no line of sight, so launch early.</source>
        <translation>Carapace est en orbite de l’autre côté. Les chasseurs contournent la planète et se passent de ligne de vue&#xa0;: lancez-les tôt.</translation>
    </message>
    <message>
        <source>Corrigan</source>
        <translation>Corrigan</translation>
    </message>
    <message>
        <source>Rainbow and Avon</source>
        <translation>Rainbow et Avon</translation>
    </message>
    <message>
        <source>A French frigate falls in with a smaller British ship. The brig Avon is hurrying up astern, and may be in time.</source>
        <translation>Une frégate française tombe sur un bâtiment britannique plus petit. Le brick Avon force de voiles derrière, et arrivera peut-être à temps.</translation>
    </message>
    <message>
        <source>France</source>
        <translation>France</translation>
    </message>
    <message>
        <source>You throw the heavier broadside. Beat Rainbow before Avon can join her, and keep those carronades off your stern.</source>
        <translation>Vous avez la bordée la plus lourde. Battez le Rainbow avant que l’Avon ne le rejoigne, et tenez ces caronades loin de votre poupe.</translation>
    </message>
    <message>
        <source>Britain</source>
        <translation>Grande-Bretagne</translation>
    </message>
    <message>
        <source>Gun for gun you will lose. Work for a rake, and last until Avon comes: her carronades are deadly within 5 cm.</source>
        <translation>Canon contre canon, vous perdrez. Cherchez l’enfilade, et tenez jusqu’à l’arrivée de l’Avon&#xa0;: ses caronades sont meurtrières à 5&#xa0;cm ou moins.</translation>
    </message>
    <message>
        <source>Frigate</source>
        <translation>Frégate</translation>
    </message>
    <message>
        <source>Corvette</source>
        <translation>Corvette</translation>
    </message>
    <message>
        <source>Brig</source>
        <translation>Brick</translation>
    </message>
    <message>
        <source>Carronade brig</source>
        <translation>Brick à caronades</translation>
    </message>
    <message>
        <source>Galley</source>
        <translation>Galère</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
    </message>
    <message>
        <source>Sophie and the Algerine</source>
        <translation>La Sophie et l’Algéroise</translation>
    </message>
    <message>
        <source>A corsair galley rows out for a straggling merchant. The sound of her guns will bring the brig Sophie down from the north.</source>
        <translation>Une galère corsaire fait force de rames vers un marchand attardé. Le bruit de ses canons fera descendre du nord le brick Sophie.</translation>
    </message>
    <message>
        <source>Run the merchant for any edge. Sophie comes only once the galley has fired or tried to board; then sink her, take her or drive her off. A prize can be retaken.</source>
        <translation>Faites fuir le marchand par n’importe quel bord. La Sophie ne vient qu’une fois que la galère a tiré ou tenté l’abordage&#xa0;; coulez alors celle-ci, prenez-la ou chassez-la. Une prise peut être reprise.</translation>
    </message>
    <message>
        <source>Algiers</source>
        <translation>Alger</translation>
    </message>
    <message>
        <source>Algerine galley</source>
        <translation>Galère algéroise</translation>
    </message>
    <message>
        <source>The Weather Gauge</source>
        <translation>L’avantage du vent</translation>
    </message>
    <message>
        <source>Gull Cay</source>
        <translation>Caye aux Mouettes</translation>
    </message>
    <message>
        <source>Random Battle</source>
        <translation>Bataille aléatoire</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Fleet action: destroy more of the enemy than you lose.</source>
        <translation>Mission, flottes et terrain sont tirés au sort. Bataille rangée&#xa0;: infligez plus de pertes que vous n’en subissez.</translation>
    </message>
    <message>
        <source>Your battleship is slow. Keep the fleet round her, and arrive together.</source>
        <translation>Votre cuirassé est lent. Gardez la flotte autour de lui, et arrivez groupés.</translation>
    </message>
    <message>
        <source>Study the terrain before you choose a course. Failing the mission, losses decide.</source>
        <translation>Étudiez le terrain avant de choisir votre route. À défaut de la mission, les pertes décident.</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Cut off the head: destroy the enemy&apos;s battleship, and keep your own.</source>
        <translation>Mission, flottes et terrain sont tirés au sort. Frapper à la tête&#xa0;: détruisez le cuirassé ennemi, et préservez le vôtre.</translation>
    </message>
    <message>
        <source>Mission, fleets and terrain are rolled afresh. Seize the beacon: have more ships round it than the enemy when turn 10 ends.</source>
        <translation>Mission, flottes et terrain sont tirés au sort. Prendre la balise&#xa0;: ayez plus de vaisseaux autour d’elle que l’ennemi à la fin du tour 10.</translation>
    </message>
    <message>
        <source>Your First Battle</source>
        <translation>Votre première bataille</translation>
    </message>
    <message>
        <source>Academy</source>
        <translation>Académie</translation>
    </message>
    <message>
        <source>Destroy the raiders.</source>
        <translation>Détruisez les pillards.</translation>
    </message>
    <message>
        <source>Raider Pack</source>
        <translation>Pillards</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Pillard</translation>
    </message>
    <message>
        <source>Crossing the T</source>
        <translation>Barrer le T</translation>
    </message>
    <message>
        <source>A column steams south into the broadsides of a line.</source>
        <translation>Une colonne fait route au sud, droit sur les bordées d’une ligne.</translation>
    </message>
    <message>
        <source>Keep your broadside to the enemy, and sink more than you lose.</source>
        <translation>Présentez le travers à l’ennemi, et coulez plus de navires que vous n’en perdez.</translation>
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
        <translation>Passe de tir</translation>
    </message>
    <message>
        <source>A cruiser makes a firing run on an outpost that cannot move.</source>
        <translation>Un croiseur fait une passe de tir sur un avant-poste immobile.</translation>
    </message>
    <message>
        <source>Destroy the outpost, and stay on the table.</source>
        <translation>Détruisez l’avant-poste, et restez sur la table.</translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation>Contrebandiers</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Avant-poste</translation>
    </message>
    <message>
        <source>A Fair Wind</source>
        <translation>Bon vent</translation>
    </message>
    <message>
        <source>A brig with a veteran crew runs down a privateer.</source>
        <translation>Un brick à l’équipage vétéran donne la chasse à un corsaire.</translation>
    </message>
    <message>
        <source>Make the privateer strike her colours.</source>
        <translation>Forcez le corsaire à amener son pavillon.</translation>
    </message>
    <message>
        <source>Privateer</source>
        <translation>Corsaire</translation>
    </message>
    <message>
        <source>Veteran brig</source>
        <translation>Brick vétéran</translation>
    </message>
    <message>
        <source>Have more ships than the enemy within two hexes of each beacon when turn 6, 7 or 8 ends. You must divide your fleet, and they need not.</source>
        <translation>Ayez plus de navires que l’ennemi à deux hexagones au plus de chaque balise à la fin du tour 6, 7 ou 8. Vous devez diviser votre flotte, lui non.</translation>
    </message>
    <message>
        <source>At least match them at one beacon when each of turns 6, 7 and 8 ends. Outnumber them there at the last, and the victory is a major one.</source>
        <translation>Faites au moins jeu égal à une balise à la fin de chacun des tours 6, 7 et 8. Soyez-y en surnombre au dernier, et la victoire est majeure.</translation>
    </message>
    <message>
        <source>A raid: an installation is to be destroyed before time runs out.</source>
        <translation>Un raid&#xa0;: une installation doit être détruite avant la fin du temps imparti.</translation>
    </message>
    <message>
        <source>Keep the installation standing until the last turn ends.</source>
        <translation>Gardez l’installation debout jusqu’à la fin du dernier tour.</translation>
    </message>
    <message>
        <source>Destroy the installation. Then your crippled ships must get away from any guns in range.</source>
        <translation>Détruisez l’installation. Vos navires désemparés devront ensuite échapper aux canons à portée.</translation>
    </message>
    <message>
        <source>A convoy of three freighters must cross, and the enemy is waiting.</source>
        <translation>Un convoi de trois transports doit passer, et l’ennemi l’attend.</translation>
    </message>
    <message>
        <source>Take two freighters off the far edge. If time runs out first, losses decide.</source>
        <translation>Faites sortir deux transports par le bord opposé. Si le temps manque, les pertes décident.</translation>
    </message>
    <message>
        <source>Stop two freighters. If time runs out first, losses decide.</source>
        <translation>Arrêtez deux transports. Si le temps manque, les pertes décident.</translation>
    </message>
    <message>
        <source>Have more ships round the objective than the enemy when the last turn ends. Failing that, losses decide.</source>
        <translation>Ayez plus de navires que l’ennemi autour de l’objectif à la fin du dernier tour. À défaut, les pertes décident.</translation>
    </message>
    <message>
        <source>An invasion: whoever wins this battle has the place.</source>
        <translation>Une invasion&#xa0;: la position ira au vainqueur de cette bataille.</translation>
    </message>
    <message>
        <source>Do more harm than you suffer. Damage lasts beyond this battle.</source>
        <translation>Infligez plus de pertes que vous n’en subissez. Les dégâts resteront après la bataille.</translation>
    </message>
    <message>
        <source>Two patrols meet, and each wants the other&apos;s measure.</source>
        <translation>Deux patrouilles se rencontrent, et chacune veut jauger l’autre.</translation>
    </message>
    <message>
        <source>Random Campaign</source>
        <translation>Campagne aléatoire</translation>
    </message>
    <message>
        <source>The map, its terrain and both fleets are rolled afresh for each war.</source>
        <translation>La carte, son terrain et les deux flottes sont tirés au sort pour chaque guerre.</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>L’Amiral</translation>
    </message>
    <message>
        <source>The Halcyon Reach</source>
        <translation>Les Marches d’Halcyon</translation>
    </message>
    <message>
        <source>The treaty that shared the Halcyon system ran out at midnight, and neither government sent anyone to renew it.</source>
        <translation>Le traité qui partageait le système d’Halcyon a expiré à minuit, et aucun des deux gouvernements n’a envoyé personne pour le renouveler.</translation>
    </message>
    <message>
        <source>These twelve ships are all that the Senate will pay for. Bring them home when you can.</source>
        <translation>Le Sénat ne paiera que ces douze navires. Ramenez-les au port quand vous le pouvez.</translation>
    </message>
    <message>
        <source>The ice moons cannot feed themselves. Take the Reach before the stores give out.</source>
        <translation>Les lunes de glace ne peuvent pas se nourrir seules. Prenez les Marches avant que les vivres ne s’épuisent.</translation>
    </message>
    <message>
        <source>Depot</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Commodore Okafor</source>
        <translation>Commodore Okafor</translation>
    </message>
    <message>
        <source>Captain Reyes</source>
        <translation>Capitaine Reyes</translation>
    </message>
    <message>
        <source>Commodore Skarn</source>
        <translation>Commodore Skarn</translation>
    </message>
    <message>
        <source>Captain Isen</source>
        <translation>Capitaine Isen</translation>
    </message>
    <message>
        <source>Marshal Vinter</source>
        <translation>Maréchal Vinter</translation>
    </message>
    <message>
        <source>Both fleets have orders not to fire first. Both have sent out patrols with the guns run out.</source>
        <translation>Les deux flottes ont ordre de ne pas tirer les premières. Toutes deux ont envoyé des patrouilles, canons en batterie.</translation>
    </message>
    <message>
        <source>The newscasts promised that it would be over by harvest. On Demeter they have begun to cut the grain.</source>
        <translation>Les actualités promettaient que tout serait fini pour la moisson. Sur Demeter, on a commencé à couper les blés.</translation>
    </message>
    <message>
        <source>The crews have stopped painting over the scars. A patched hull gets a ship the best berth in any dock.</source>
        <translation>Les équipages ne repeignent plus les cicatrices. Une coque rapiécée vaut à son navire le meilleur poste dans tous les ports.</translation>
    </message>
    <message>
        <source>Envoys are on their way with an armistice. Whatever is held when they land will be kept.</source>
        <translation>Des émissaires sont en route avec un armistice. Chacun gardera ce qu’il tiendra à leur arrivée.</translation>
    </message>
    <message>
        <source>A new flag goes up over Halcyon. The colonists fold the old one carefully, in case it is wanted again.</source>
        <translation>Un nouveau drapeau flotte sur Halcyon. Les colons plient l’ancien avec soin, au cas où il resservirait.</translation>
    </message>
    <message>
        <source>The Senate sits all night. One more list of the missing, and it will vote for peace.</source>
        <translation>Le Sénat siège toute la nuit. Encore une liste de disparus, et il votera la paix.</translation>
    </message>
    <message>
        <source>The ration on the ice moons is cut again, and the dockers of Coldharbour are talking of a strike.</source>
        <translation>Les rations baissent encore sur les lunes de glace, et les dockers de Coldharbour parlent de grève.</translation>
    </message>
    <message>
        <source>The first ships into Coldharbour after the surrender are grain freighters. It was Hardcastle&apos;s only condition.</source>
        <translation>Après la reddition, les premiers navires à entrer à Coldharbour sont des céréaliers. C’était la seule condition de Hardcastle.</translation>
    </message>
    <message>
        <source>Vinter walks through a wheat field on Demeter, bareheaded, and for once has no orders to give.</source>
        <translation>Vinter traverse un champ de blé sur Demeter, tête nue, et pour une fois n’a aucun ordre à donner.</translation>
    </message>
    <message>
        <source>The Dyre Narrows</source>
        <translation>Les passes de Dyre</translation>
    </message>
    <message>
        <source>Ruberia and Azuria have each spent ten years&apos; taxes on ironclads. A quarrel over a lighthouse will show what they bought.</source>
        <translation>Ruberia et Azuria ont chacune englouti dix ans d’impôts dans des cuirassés. Une querelle de phare va montrer ce qu’elles ont acheté.</translation>
    </message>
    <message>
        <source>A ship with one hit has lost half her guns. Send her to the dockyard, and not back into the line.</source>
        <translation>Un navire touché une fois a perdu la moitié de ses canons. Envoyez-le à l’arsenal, au lieu de le remettre en ligne.</translation>
    </message>
    <message>
        <source>The treasury cannot replace this fleet. Fight when you can cross their line, and keep the sea when you cannot.</source>
        <translation>Le Trésor ne pourra pas remplacer cette flotte. Combattez quand vous pouvez leur barrer le T, et sinon, tenez la mer.</translation>
    </message>
    <message>
        <source>Screw frigate</source>
        <translation>Frégate à hélice</translation>
    </message>
    <message>
        <source>Broadside ironclad</source>
        <translation>Cuirassé à batterie</translation>
    </message>
    <message>
        <source>Casemate ram</source>
        <translation>Bélier à casemate</translation>
    </message>
    <message>
        <source>Coastal monitor</source>
        <translation>Monitor côtier</translation>
    </message>
    <message>
        <source>Quick-firing cruiser</source>
        <translation>Croiseur à tir rapide</translation>
    </message>
    <message>
        <source>Barbette ship</source>
        <translation>Cuirassé à barbettes</translation>
    </message>
    <message>
        <source>Coal hulk</source>
        <translation>Ponton à charbon</translation>
    </message>
    <message>
        <source>Collier</source>
        <translation>Charbonnier</translation>
    </message>
    <message>
        <source>Commodore Blount</source>
        <translation>Commodore Blount</translation>
    </message>
    <message>
        <source>Admiral Thorne</source>
        <translation>Amiral Thorne</translation>
    </message>
    <message>
        <source>Admiral Delacourt</source>
        <translation>Amiral Delacourt</translation>
    </message>
    <message>
        <source>No turret has ever been fired in anger. The attachés of six nations have hired a steamer to watch.</source>
        <translation>Jamais tourelle n’a encore tiré pour de bon. Les attachés de six nations ont loué un vapeur pour voir cela.</translation>
    </message>
    <message>
        <source>The attachés have gone home to write their reports. Every one of them recommends more armour.</source>
        <translation>Les attachés sont rentrés rédiger leurs rapports. Tous, sans exception, recommandent plus de blindage.</translation>
    </message>
    <message>
        <source>Coal has trebled in price. The stokers are burning sweepings, and the smoke can be seen a day&apos;s steaming away.</source>
        <translation>Le prix du charbon a triplé. Les chauffeurs brûlent les balayures, et la fumée se voit à une journée de mer.</translation>
    </message>
    <message>
        <source>The Great Powers have lost patience, and call a congress. There is time for one more battle.</source>
        <translation>Les grandes puissances perdent patience et convoquent un congrès. Il reste le temps d’une bataille.</translation>
    </message>
    <message>
        <source>Marines land on Dyre and seize the lighthouse. The keeper asks who is going to pay him.</source>
        <translation>Les fusiliers marins débarquent à Dyre et s’emparent du phare. Le gardien demande qui va le payer.</translation>
    </message>
    <message>
        <source>A crowd has broken the windows of the Admiralty. Thorne is told to bring a victory or a resignation.</source>
        <translation>La foule a brisé les vitres de l’Amirauté. Thorne est prié de rapporter une victoire ou sa démission.</translation>
    </message>
    <message>
        <source>Azurian bonds find no buyers. Delacourt is asked, in confidence, what the fleet would fetch as scrap.</source>
        <translation>L’emprunt azurien ne trouve plus preneur. On demande à Delacourt, en confidence, ce que vaudrait la flotte à la ferraille.</translation>
    </message>
    <message>
        <source>Thorne gets a peerage and a column. The lighthouse is painted red.</source>
        <translation>Thorne reçoit une pairie et une colonne. Le phare est repeint en rouge.</translation>
    </message>
    <message>
        <source>Delacourt declines a banquet, and goes to see the wounded. The lighthouse is painted blue.</source>
        <translation>Delacourt décline un banquet et va voir les blessés. Le phare est repeint en bleu.</translation>
    </message>
    <message>
        <source>The Tethys War</source>
        <translation>La guerre de Téthys</translation>
    </message>
    <message>
        <source>A Carnivoran pride has followed its prey into a Terran system, and likes what it has found there.</source>
        <translation>Une meute carnivorienne a suivi sa proie jusque dans un système terrien, et ce qu’elle y a trouvé lui plaît.</translation>
    </message>
    <message>
        <source>They are stronger in any one battle, but have no patience for a long war. Keep your distance, and keep your ships.</source>
        <translation>Ils sont plus forts à chaque bataille, mais n’ont pas la patience d’une longue guerre. Gardez vos distances, et gardez vos navires.</translation>
    </message>
    <message>
        <source>The pride follows only a leader who wins. Your packs are the larger, so close quickly and finish it.</source>
        <translation>La meute ne suit qu’un chef qui gagne. Vos bandes sont les plus fortes&#xa0;: approchez vite, et finissez-en.</translation>
    </message>
    <message>
        <source>Commodore Achebe</source>
        <translation>Commodore Achebe</translation>
    </message>
    <message>
        <source>Commodore Rhaz</source>
        <translation>Commodore Rhaz</translation>
    </message>
    <message>
        <source>Admiral Sandoval</source>
        <translation>Amiral Sandoval</translation>
    </message>
    <message>
        <source>Admiral Kharra</source>
        <translation>Amiral Kharra</translation>
    </message>
    <message>
        <source>Lantern reports drive flares where no ship has filed a course. They are not braking.</source>
        <translation>Lantern signale des lueurs de propulseurs là où aucun navire n’a déclaré de route. Ils ne freinent pas.</translation>
    </message>
    <message>
        <source>The linguists have decoded the signal that the pride sends before each battle. It is a grace before meals.</source>
        <translation>Les linguistes ont déchiffré le signal que la meute émet avant chaque bataille. C’est un bénédicité.</translation>
    </message>
    <message>
        <source>Wrecks from the first battles are still falling round the sun. Navigators have begun to steer by them.</source>
        <translation>Les épaves des premières batailles tournent toujours autour du soleil. Les navigateurs commencent à s’en servir comme amers.</translation>
    </message>
    <message>
        <source>The jump lane is closing for the season. Whoever is weaker when it does will have to leave.</source>
        <translation>Le couloir de saut va fermer pour la saison. Le plus faible, ce jour-là, devra partir.</translation>
    </message>
    <message>
        <source>Tethys changes hands. From its beaches the battle looked like a fine night for shooting stars.</source>
        <translation>Téthys change de mains. Vue de ses plages, la bataille avait l’air d’une belle nuit d’étoiles filantes.</translation>
    </message>
    <message>
        <source>On New Geneva they are drawing lots for places on the last transports.</source>
        <translation>Sur New Geneva, on tire au sort les places à bord des derniers transports.</translation>
    </message>
    <message>
        <source>The young captains no longer lower their eyes when Kharra enters. One more failure will bring a challenge.</source>
        <translation>Les jeunes capitaines ne baissent plus les yeux quand Kharra paraît. Encore un échec, et viendra le défi.</translation>
    </message>
    <message>
        <source>The last drive flare dwindles toward the jump lane. Sandoval leaves the pickets out for another year.</source>
        <translation>La dernière lueur de propulseur s’éteint vers le couloir de saut. Sandoval laisse les piquets en place un an de plus.</translation>
    </message>
    <message>
        <source>Kharra lets the transports go. A good hunter leaves enough to breed.</source>
        <translation>Kharra laisse partir les transports. Un bon chasseur en épargne assez pour qu’ils se reproduisent.</translation>
    </message>
    <message>
        <source>The Windward Isles</source>
        <translation>Les îles du Vent</translation>
    </message>
    <message>
        <source>Two small squadrons, seven sugar islands, and one season before the hurricanes. A ship taken is worth two sunk.</source>
        <translation>Deux petites escadres, sept îles à sucre, et une saison avant les ouragans. Un navire pris en vaut deux coulés.</translation>
    </message>
    <message>
        <source>No help will come from home this year. Every ship that strikes to you joins your squadron.</source>
        <translation>Aucun secours ne viendra de la métropole cette année. Tout navire qui amène devant vous rejoint votre escadre.</translation>
    </message>
    <message>
        <source>The sugar pays for the war in Europe. Keep it sailing, and keep your squadron in being.</source>
        <translation>Le sucre paie la guerre en Europe. Faites qu’il navigue, et préservez votre escadre.</translation>
    </message>
    <message>
        <source>Superior first rate</source>
        <translation>Premier rang fort</translation>
    </message>
    <message>
        <source>First rate</source>
        <translation>Premier rang</translation>
    </message>
    <message>
        <source>Inferior first rate</source>
        <translation>Premier rang faible</translation>
    </message>
    <message>
        <source>Superior second rate</source>
        <translation>Deuxième rang fort</translation>
    </message>
    <message>
        <source>Second rate</source>
        <translation>Deuxième rang</translation>
    </message>
    <message>
        <source>Inferior second rate</source>
        <translation>Deuxième rang faible</translation>
    </message>
    <message>
        <source>Superior third rate</source>
        <translation>Troisième rang fort</translation>
    </message>
    <message>
        <source>Third rate</source>
        <translation>Troisième rang</translation>
    </message>
    <message>
        <source>Inferior third rate</source>
        <translation>Troisième rang faible</translation>
    </message>
    <message>
        <source>Superior fourth rate</source>
        <translation>Quatrième rang fort</translation>
    </message>
    <message>
        <source>Fourth rate</source>
        <translation>Quatrième rang</translation>
    </message>
    <message>
        <source>Inferior fourth rate</source>
        <translation>Quatrième rang faible</translation>
    </message>
    <message>
        <source>Store hulk</source>
        <translation>Ponton-magasin</translation>
    </message>
    <message>
        <source>Commodore Ashby</source>
        <translation>Commodore Ashby</translation>
    </message>
    <message>
        <source>Commodore Duval</source>
        <translation>Commodore Duval</translation>
    </message>
    <message>
        <source>Admiral Pellow</source>
        <translation>Amiral Pellow</translation>
    </message>
    <message>
        <source>Admiral Kerjean</source>
        <translation>Amiral Kerjean</translation>
    </message>
    <message>
        <source>The packet brings news of war, six weeks old. The two admirals dined together only last Sunday.</source>
        <translation>Le courrier apporte la nouvelle de la guerre, vieille de six semaines. Dimanche encore, les deux amiraux dînaient ensemble.</translation>
    </message>
    <message>
        <source>A boat comes in under a flag of truce, to exchange prisoners and to return a borrowed cook.</source>
        <translation>Un canot arrive sous pavillon parlementaire, pour échanger des prisonniers et rendre un cuisinier emprunté.</translation>
    </message>
    <message>
        <source>There is fever in both squadrons, and not a spare topmast to be had between here and the mainland.</source>
        <translation>La fièvre court dans les deux escadres, et il n’y a plus un mât de hune de rechange d’ici au continent.</translation>
    </message>
    <message>
        <source>The glass is falling, and a long swell is running from the east. This will be the last cruise of the season.</source>
        <translation>Le baromètre baisse, et une longue houle arrive de l’est. Ce sera la dernière croisière de la saison.</translation>
    </message>
    <message>
        <source>The governor of Marigot fires one gun for honour&apos;s sake, well wide, and asks the victors to dinner.</source>
        <translation>Le gouverneur de Marigot tire un coup de canon pour l’honneur, bien à côté, et prie les vainqueurs à dîner.</translation>
    </message>
    <message>
        <source>The planters have written to London, asking for another admiral.</source>
        <translation>Les planteurs ont écrit à Londres pour demander un autre amiral.</translation>
    </message>
    <message>
        <source>The warehouses of Fort-Royal are full of sugar that no master will carry.</source>
        <translation>Les entrepôts de Fort-Royal regorgent d’un sucre qu’aucun capitaine ne veut embarquer.</translation>
    </message>
    <message>
        <source>Kerjean offers his sword. Pellow hands it back, and asks whether Sunday would suit.</source>
        <translation>Kerjean tend son épée. Pellow la lui rend, et demande si dimanche lui conviendrait.</translation>
    </message>
    <message>
        <source>The sugar fleet sails for home with every flag flying. Kerjean keeps the cook.</source>
        <translation>La flotte du sucre fait voile vers la France sous grand pavois. Kerjean garde le cuisinier.</translation>
    </message>
    <message>
        <source>Commodore Slybacon</source>
        <translation>Commodore Slybacon</translation>
    </message>
    <message>
        <source>Admiral Nuttoffsky</source>
        <translation>Amiral Nuttoffsky</translation>
    </message>
    <message>
        <source>Hampton Roads</source>
        <translation>Hampton Roads</translation>
    </message>
    <message>
        <source>1862. The ironclad ram Virginia comes out to destroy the wooden ships of the Union blockade. Monitor is on her way, and may be in time.</source>
        <translation>1862. Le bélier cuirassé Virginia sort détruire les navires en bois du blocus de l’Union. Le Monitor est en route, et arrivera peut-être à temps.</translation>
    </message>
    <message>
        <source>Confederacy</source>
        <translation>Confédération</translation>
    </message>
    <message>
        <source>Sink three of the four wooden ships before the tide falls. Their shot hardly hurts Virginia beyond 10 cm, and a ship at anchor cannot dodge her ram. Keep the gunboats out of their broadsides.</source>
        <translation>Coulez trois des quatre navires en bois avant que la marée ne baisse. Leurs boulets n’entament guère le Virginia au-delà de 10&#xa0;cm, et un navire à l’ancre ne peut esquiver son éperon. Tenez les canonnières hors de leurs bordées.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Union</translation>
    </message>
    <message>
        <source>Armed tug</source>
        <translation>Remorqueur armé</translation>
    </message>
    <message>
        <source>Gunboat</source>
        <translation>Canonnière</translation>
    </message>
    <message>
        <source>Sailing ship at anchor</source>
        <translation>Voilier à l’ancre</translation>
    </message>
    <message>
        <source>Slow frigate</source>
        <translation>Frégate lente</translation>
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
        <translation>Pointe Sewell</translation>
    </message>
    <message>
        <source>Craney Island</source>
        <translation>Île Craney</translation>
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
        <translation>1866. La ligne italienne a les meilleurs canons, et une brèche derrière son avant-garde. Les Autrichiens gouvernent droit dessus, décidés à éperonner.</translation>
    </message>
    <message>
        <source>Austria</source>
        <translation>Autriche</translation>
    </message>
    <message>
        <source>Your guns are short and few, so close at once. A ram does three hits through any armour, but only into a ship&apos;s side: guess where she will be. At nightfall the side that has sunk more wins.</source>
        <translation>Vos canons sont rares et portent peu&#xa0;: approchez sans tarder. Un éperon inflige trois touches malgré tout blindage, mais seulement dans le flanc d’un navire&#xa0;: devinez où il sera. À la nuit, le camp qui a coulé le plus l’emporte.</translation>
    </message>
    <message>
        <source>Italy</source>
        <translation>Italie</translation>
    </message>
    <message>
        <source>They come bows on, and cannot fire until they turn. Hold them at 10 to 12 cm, where your shot gets through, and bring the van back before the centre is overrun.</source>
        <translation>Ils viennent proue en avant, et ne peuvent tirer avant de virer. Tenez-les à 10 ou 12&#xa0;cm, là où vos boulets percent, et ramenez l’avant-garde avant que le centre ne soit submergé.</translation>
    </message>
    <message>
        <source>Armoured ram</source>
        <translation>Bélier cuirassé</translation>
    </message>
    <message>
        <source>Small armoured ram</source>
        <translation>Petit bélier cuirassé</translation>
    </message>
    <message>
        <source>Wooden ship of the line</source>
        <translation>Vaisseau en bois</translation>
    </message>
    <message>
        <source>Large ironclad</source>
        <translation>Grand cuirassé</translation>
    </message>
    <message>
        <source>Armoured gunboat</source>
        <translation>Canonnière cuirassée</translation>
    </message>
    <message>
        <source>Turret ram</source>
        <translation>Bélier à tourelles</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Aile gauche</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Aile droite</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Avant-garde</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Rear Admiral Tegetthoff</source>
        <translation>Contre-amiral Tegetthoff</translation>
    </message>
    <message>
        <source>Admiral Persano</source>
        <translation>Amiral Persano</translation>
    </message>
    <message>
        <source>The Yalu</source>
        <translation>Le Yalou</translation>
    </message>
    <message>
        <source>1894. Two Chinese battleships advance in line abreast, with weak cruisers on their wings. Two columns of fast Japanese cruisers steam across their front.</source>
        <translation>1894. Deux cuirassés chinois avancent en ligne de front, de faibles croiseurs aux ailes. Deux colonnes de rapides croiseurs japonais défilent devant eux.</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japon</translation>
    </message>
    <message>
        <source>Your quick-firers tear unarmoured ships apart within 15 cm, and hardly scratch the battleships. Use your speed to fall on one wing. At nightfall the side that has sunk more wins.</source>
        <translation>Jusqu’à 15&#xa0;cm, vos canons à tir rapide mettent en pièces les navires sans blindage, mais égratignent à peine les cuirassés. Usez de votre vitesse pour tomber sur une aile. À la nuit, le camp qui a coulé le plus l’emporte.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Chine</translation>
    </message>
    <message>
        <source>The battleships can stand almost anything, and their guns hit unarmoured cruisers on 5+. Keep your own cruisers close to them, and do not let one mask another.</source>
        <translation>Les cuirassés encaissent presque tout, et leurs canons touchent sur 5+ les croiseurs sans blindage. Gardez vos croiseurs près d’eux, sans que l’un masque l’autre.</translation>
    </message>
    <message>
        <source>Big-gun cruiser</source>
        <translation>Croiseur à gros canon</translation>
    </message>
    <message>
        <source>Belted cruiser</source>
        <translation>Croiseur à ceinture</translation>
    </message>
    <message>
        <source>Old cruiser</source>
        <translation>Vieux croiseur</translation>
    </message>
    <message>
        <source>Armoured cruiser</source>
        <translation>Croiseur cuirassé</translation>
    </message>
    <message>
        <source>Protected cruiser</source>
        <translation>Croiseur protégé</translation>
    </message>
    <message>
        <source>Flying Squadron</source>
        <translation>Escadre volante</translation>
    </message>
    <message>
        <source>Main Squadron</source>
        <translation>Escadre principale</translation>
    </message>
    <message>
        <source>Vice Admiral Ito</source>
        <translation>Vice-amiral Ito</translation>
    </message>
    <message>
        <source>Rear Admiral Tsuboi</source>
        <translation>Contre-amiral Tsuboi</translation>
    </message>
    <message>
        <source>Admiral Ting</source>
        <translation>Amiral Ting</translation>
    </message>
    <message>
        <source>Superior fifth rate</source>
        <translation>Cinquième rang fort</translation>
    </message>
    <message>
        <source>Inferior sixth rate</source>
        <translation>Sixième rang faible</translation>
    </message>
    <message>
        <source>Make the merchant strike, put a party aboard and sail her off the south edge. Your guns outrange Sophie&apos;s and your oars need no wind, but your first shot calls her. Beat Sophie too, and you need not sail the prize home.</source>
        <translation>Forcez le marchand à amener, mettez une équipe à bord et sortez-le par le bord sud. Vos canons portent plus loin que ceux de la Sophie et vos avirons se passent de vent, mais votre premier tir la fait venir. Battez aussi la Sophie, et vous n’aurez pas à ramener la prise.</translation>
    </message>
    <message>
        <source>Three ships a side meet off a lonely island. One squadron has the wind, and the other the heavier ships.</source>
        <translation>Trois navires par camp se rencontrent au large d’une île perdue. Une escadre a le vent, l’autre les plus forts navires.</translation>
    </message>
    <message>
        <source>You are outgunned, but while you stay to windward their broadsides roll half their dice. Come down together, and never run past them.</source>
        <translation>Vous avez moins de canons, mais tant que vous restez au vent, leurs bordées ne lancent que la moitié de leurs dés. Laissez porter tous ensemble, et ne les dépassez jamais.</translation>
    </message>
    <message>
        <source>Lake Erie</source>
        <translation>Le lac Érié</translation>
    </message>
    <message>
        <source>1813. Two squadrons built on the lake meet in a light wind. Perry has the weather gauge and the heavier shot, but Barclay&apos;s guns reach farther.</source>
        <translation>1813. Deux escadres construites sur le lac se rencontrent par vent faible. Perry a l’avantage du vent et les plus lourds boulets, mais les canons de Barclay portent plus loin.</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>États-Unis</translation>
    </message>
    <message>
        <source>Your two brigs outweigh anything afloat here, but their carronades reach only 15 cm. Bring both down together, and keep to windward while the schooners fire from afar.</source>
        <translation>Vos deux bricks surclassent tout ce qui flotte ici, mais leurs caronades ne portent qu’à 15&#xa0;cm. Engagez-les ensemble, et restez au vent pendant que les goélettes tirent de loin.</translation>
    </message>
    <message>
        <source>Detroit&apos;s long guns must cripple one brig before she closes. Broadsides fired into the wind are halved, so draw ahead and work up to windward of them.</source>
        <translation>Les canons longs du Detroit doivent désemparer un brick avant qu’il n’approche. Une bordée tirée contre le vent est réduite de moitié&#xa0;: prenez de l’avance, et gagnez-leur le vent.</translation>
    </message>
    <message>
        <source>Long-gun schooner</source>
        <translation>Goélette à canons longs</translation>
    </message>
    <message>
        <source>Twenty-gun brig</source>
        <translation>Brick de vingt canons</translation>
    </message>
    <message>
        <source>Tender</source>
        <translation>Annexe armée</translation>
    </message>
    <message>
        <source>Long-gun ship</source>
        <translation>Trois-mâts à canons longs</translation>
    </message>
    <message>
        <source>Carronade ship</source>
        <translation>Trois-mâts à caronades</translation>
    </message>
    <message>
        <source>Light brig</source>
        <translation>Brick léger</translation>
    </message>
    <message>
        <source>Carronade schooner</source>
        <translation>Goélette à caronades</translation>
    </message>
    <message>
        <source>West Sister Island</source>
        <translation>Île West Sister</translation>
    </message>
    <message>
        <source>Cape Ortegal</source>
        <translation>Le cap Ortegal</translation>
    </message>
    <message>
        <source>1805. Four French ships of the line have got away from Trafalgar. Three British ones have run them down in the Bay of Biscay, and a fourth is far astern.</source>
        <translation>1805. Quatre vaisseaux français ont échappé à Trafalgar. Trois vaisseaux britanniques les ont rattrapés dans le golfe de Gascogne, et un quatrième suit de loin.</translation>
    </message>
    <message>
        <source>You are three against four until Namur comes up. The frigates lose dice against ships of the line, so use them to rake. The side that loses fewer points wins.</source>
        <translation>Vous êtes trois contre quatre jusqu’à l’arrivée du Namur. Les frégates perdent des dés contre les vaisseaux&#xa0;: employez-les en enfilade. Le camp qui perd le moins de points gagne.</translation>
    </message>
    <message>
        <source>You cannot outrun them, so turn while you have the numbers. Tack across their van, and beat it before Namur arrives.</source>
        <translation>Vous ne pouvez pas les distancer&#xa0;: faites face tant que vous avez le nombre. Virez pour couper la route à leur avant-garde, et battez-la avant l’arrivée du Namur.</translation>
    </message>
    <message>
        <source>Random Battle: Ironclads</source>
        <translation>Bataille aléatoire&#xa0;: Cuirassés</translation>
    </message>
    <message>
        <source>Grauheim</source>
        <translation>Grauheim</translation>
    </message>
    <message>
        <source>The fleets are worth about the same. Read the enemy&apos;s cards, and fight at the range that suits your guns and armour.</source>
        <translation>Les flottes se valent à peu près. Lisez les fiches de l’ennemi, et combattez à la distance qui convient à vos canons et à votre blindage.</translation>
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
        <translation>Mission, flottes et terrain sont tirés au sort. Frapper à la tête&#xa0;: battez le vaisseau amiral ennemi, et gardez le vôtre.</translation>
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
        <translation>Mission, flottes et terrain sont tirés au sort. Tenir le centre&#xa0;: ayez-y plus de navires que l’ennemi à la fin du tour 10.</translation>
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
        <translation>Bataille aléatoire&#xa0;: Dérive</translation>
    </message>
    <message>
        <source>The fleets are worth about the same. Speed gained must be shed again, so look where your arrows lead.</source>
        <translation>Les flottes se valent à peu près. Toute vitesse acquise devra être reperdue&#xa0;: regardez où mènent vos flèches.</translation>
    </message>
    <message>
        <source>Random Battle: Sail</source>
        <translation>Bataille aléatoire&#xa0;: Voile</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Espagne</translation>
    </message>
    <message>
        <source>The squadrons are worth about the same, and neither has the weather gauge yet. Work to windward before you close.</source>
        <translation>Les escadres se valent à peu près, et aucune n’a encore l’avantage du vent. Gagnez au vent avant d’approcher.</translation>
    </message>
    <message>
        <source>Three cruisers with picked crews catch a pair of raiders.</source>
        <translation>Trois croiseurs aux équipages d’élite surprennent deux pillards.</translation>
    </message>
    <message>
        <source>Fifth rate</source>
        <translation>Cinquième rang</translation>
    </message>
    <message>
        <source>Inferior fifth rate</source>
        <translation>Cinquième rang faible</translation>
    </message>
    <message>
        <source>Superior sixth rate</source>
        <translation>Sixième rang fort</translation>
    </message>
    <message>
        <source>Sixth rate</source>
        <translation>Sixième rang</translation>
    </message>
    <message>
        <source>Superior frigate</source>
        <translation>Frégate forte</translation>
    </message>
    <message>
        <source>Veteran corvette</source>
        <translation>Corvette vétérane</translation>
    </message>
    <message>
        <source>While you lie to leeward, you fire half your dice. Rake each ship as she closes, and work round her flank until the wind no longer favours her.</source>
        <translation>Sous le vent, vous ne lancez que la moitié de vos dés. Prenez chaque navire en enfilade à son approche, et débordez-le jusqu’à ce que le vent ne le favorise plus.</translation>
    </message>
    <message>
        <source>Keep two wooden ships afloat until the tide falls, or sink Virginia. Only Monitor is a match for her, and Minnesota is aground. The frigates can beat her gunboats.</source>
        <translation>Gardez deux navires en bois à flot jusqu’à ce que la marée baisse, ou coulez le Virginia. Seul le Monitor est de taille, et le Minnesota est échoué. Les frégates peuvent battre ses canonnières.</translation>
    </message>
    <message>
        <source>Frigate aground</source>
        <translation>Frégate échouée</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Positions cannot be corrected while given orders wait to be carried out.</source>
        <translation>Impossible de corriger une position tant que des ordres attendent d’être exécutés.</translation>
    </message>
    <message>
        <source>That is off the table.</source>
        <translation>C’est hors de la table.</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>%1 occupe déjà la place.</translation>
    </message>
    <message>
        <source>%1 must deploy %2 first.</source>
        <translation>Le camp %1 doit d’abord déployer %2.</translation>
    </message>
    <message>
        <source>%1 is not one of the ships that %2 has to place now.</source>
        <translation>%1 n’est pas parmi les navires que le camp %2 doit placer maintenant.</translation>
    </message>
    <message>
        <source>place %1 in the lit zone</source>
        <translation>placez %1 dans la zone éclairée</translation>
    </message>
    <message>
        <source>That is outside the zone where %1 may be placed.</source>
        <translation>C’est hors de la zone où l’on peut placer %1.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Déployer</translation>
    </message>
</context>
<context>
    <name>ships</name>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Virage</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Senseurs</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Socle</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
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
        <translation>Gouvernail</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>In cover: one die fewer, down to one</source>
        <translation>À couvert&#xa0;: un dé de moins, mais au moins un</translation>
    </message>
    <message>
        <source>Guns roll one die fewer at a ship in cover, down to one, after any halving.</source>
        <translation>Après toute division, les canons lancent un dé de moins contre un navire à couvert, mais au moins un.</translation>
    </message>
</context>
<context>
    <name>sight</name>
    <message>
        <source>No line of sight: terrain is in the way.</source>
        <translation>Pas de ligne de vue&#xa0;: le terrain fait obstacle.</translation>
    </message>
</context>
<context>
    <name>skirmish</name>
    <message>
        <source>in cover</source>
        <translation>à couvert</translation>
    </message>
    <message>
        <source>%1 must move</source>
        <translation>%1 doit avancer</translation>
    </message>
    <message>
        <source>%1 has %2, and must move</source>
        <translation>%1 a %2 et doit avancer</translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation>%1 a encore %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>%1, %2 to hit</source>
        <translation>%1, %2 de toucher</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>+1 attack die</source>
        <translation>+1 dé d’attaque</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>Parer</translation>
    </message>
    <message>
        <source>+1 defence die</source>
        <translation>+1 dé de défense</translation>
    </message>
    <message>
        <source>Launch missile</source>
        <translation>Lancer un missile</translation>
    </message>
    <message>
        <source>%1 left, locks on within %2</source>
        <translation>Reste %1, portée %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Leave the battle</source>
        <translation>Quitter la bataille</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Give up the rest</source>
        <translation>Renoncer au reste</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>vise</translation>
    </message>
    <message>
        <source>braced</source>
        <translation>paré au choc</translation>
    </message>
    <message>
        <source>%1 has no guns.</source>
        <translation>%1 n’a pas de canons.</translation>
    </message>
    <message>
        <source>That target is not on the table.</source>
        <translation>Cette cible n’est pas sur la table.</translation>
    </message>
    <message>
        <source>A ship fires only at the enemy.</source>
        <translation>Un navire ne tire que sur l’ennemi.</translation>
    </message>
    <message>
        <source>Out of range: the target is %1 away, and %2 fires up to %3.</source>
        <translation>Hors de portée&#xa0;: la cible est à %1, et %2 tire jusqu’à %3.</translation>
    </message>
    <message>
        <source>Orders: +%1 attack</source>
        <translation>Ordres&#xa0;: +%1 en attaque</translation>
    </message>
    <message>
        <source>Fore arc: −1 attack</source>
        <translation>Arc avant&#xa0;: −1 en attaque</translation>
    </message>
    <message>
        <source>Damaged: −1 attack</source>
        <translation>Endommagé&#xa0;: −1 en attaque</translation>
    </message>
    <message>
        <source>Cover: hits halved</source>
        <translation>Couvert&#xa0;: moitié des touches</translation>
    </message>
    <message>
        <source>Space skirmish</source>
        <translation>Escarmouche spatiale</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Arcs</translation>
    </message>
    <message>
        <source>Salvos</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Le couvert</translation>
    </message>
    <message>
        <source>adds a defence die</source>
        <translation>ajoute un dé de défense</translation>
    </message>
    <message>
        <source>halves the hits</source>
        <translation>divise les touches par 2</translation>
    </message>
    <message>
        <source>One die fewer into the fore arc</source>
        <translation>Un dé de moins dans l’arc avant</translation>
    </message>
    <message>
        <source>One die fewer when damaged</source>
        <translation>Un dé de moins si endommagé</translation>
    </message>
    <message>
        <source>%1 is already braced.</source>
        <translation>%1 se pare déjà au choc.</translation>
    </message>
    <message>
        <source>%1 has no shot left: a ship fires at most once an activation.</source>
        <translation>%1 n’a plus de tir&#xa0;: un navire tire une fois au plus par activation.</translation>
    </message>
    <message>
        <source>There is no time to aim when all fire at once.</source>
        <translation>Pas le temps de viser quand tous tirent à la fois.</translation>
    </message>
    <message>
        <source>%1 has already aimed.</source>
        <translation>%1 a déjà visé.</translation>
    </message>
    <message>
        <source>Cover halves the hits left after defence, rounding up.</source>
        <translation>Le couvert divise par deux les touches restant après la défense, arrondi au supérieur.</translation>
    </message>
    <message>
        <source>A shot into the fore arc rolls one die fewer, but at least one.</source>
        <translation>Un tir dans l’arc avant lance un dé de moins, mais au moins un.</translation>
    </message>
    <message>
        <source>A ship with any hits rolls one attack die fewer, but at least one.</source>
        <translation>Un navire déjà touché lance un dé d’attaque de moins, mais au moins un.</translation>
    </message>
    <message>
        <source>Move: ahead at least %1 and at most the ship&apos;s Speed, with one turn of up to its Turn before, during or after the run. It may be repeated. Only a ship with no legal move may turn on the spot instead, and one with no Speed never has to move.</source>
        <translation>Bouger&#xa0;: en avant d’au moins %1 et d’au plus la Vitesse du navire, avec un virage au plus égal à son Virage avant, pendant ou après. Cela peut se répéter. Seul un navire sans mouvement permis peut virer sur place, et un navire sans Vitesse n’a jamais à bouger.</translation>
    </message>
    <message>
        <source>Launch, once, even if it also fires: cross off a salvo and put a missile on the ship, locked on an enemy ship within %1. It needs no arc or sight.</source>
        <translation>Lancer, une fois, même s’il tire aussi&#xa0;: cochez une salve et posez un missile sur le navire, verrouillé sur un ennemi à %1 au plus. Il ne faut ni arc ni ligne de vue.</translation>
    </message>
    <message>
        <source>A missile that is fired at has no defence, and any hit destroys it.</source>
        <translation>Un missile visé n’a pas de défense, et toute touche le détruit.</translation>
    </message>
    <message>
        <source>+%1 attack dice</source>
        <translation>+%1 dés d’attaque</translation>
    </message>
    <message>
        <source>+%1 defence dice</source>
        <translation>+%1 dés de défense</translation>
    </message>
    <message>
        <source>%1D%2 at %3+</source>
        <translation>%1D%2 à %3+</translation>
    </message>
    <message>
        <source>D%1: hits on %2+, saves on %3+</source>
        <translation>D%1&#xa0;: touche sur %2+, annule sur %3+</translation>
    </message>
    <message>
        <source>Aimed: +%1 attack</source>
        <translation>Visée&#xa0;: +%1 en attaque</translation>
    </message>
    <message>
        <source>Braced: +%1 defence</source>
        <translation>Paré au choc&#xa0;: +%1 en défense</translation>
    </message>
    <message>
        <source>Cover: +%1 defence</source>
        <translation>Couvert&#xa0;: +%1 en défense</translation>
    </message>
    <message>
        <source>the class has no Attack</source>
        <translation>la classe n’a pas d’Attaque</translation>
    </message>
    <message>
        <source>cover halves the hits instead</source>
        <translation>le couvert divise plutôt les touches par deux</translation>
    </message>
    <message>
        <source>An attack die hits on</source>
        <translation>Un dé d’attaque touche sur</translation>
    </message>
    <message>
        <source>A defence die saves on</source>
        <translation>Un dé de défense annule sur</translation>
    </message>
    <message>
        <source>Faces of the combat dice</source>
        <translation>Faces des dés de combat</translation>
    </message>
    <message>
        <source>Dice for aiming</source>
        <translation>Dés de visée</translation>
    </message>
    <message>
        <source>Dice for bracing</source>
        <translation>Dés de parade</translation>
    </message>
    <message>
        <source>Dice for cover</source>
        <translation>Dés de couvert</translation>
    </message>
    <message>
        <source>Fire, once: at one enemy ship or missile in range, arc and sight. Roll Attack dice, and each %1+ hits. The target rolls Defense dice, and each %2+ cancels a hit. Cross off the rest.</source>
        <translation>Tirer, une fois&#xa0;: sur un navire ou un missile ennemi à portée, dans l’arc et en vue. Lancez les dés d’Attaque&#xa0;: chaque %1+ touche. La cible lance ses dés de Défense&#xa0;: chaque %2+ annule une touche. Cochez le reste.</translation>
    </message>
    <message>
        <source>Aim, once: %1 more to attack with, for a shot later in this activation.</source>
        <translation>Viser, une fois&#xa0;: %1 de plus en attaque, pour un tir ultérieur de cette activation.</translation>
    </message>
    <message>
        <source>Brace, once: %1 more to defend with, until the ship is next activated.</source>
        <translation>Parer, une fois&#xa0;: %1 de plus en défense, jusqu’à la prochaine activation du navire.</translation>
    </message>
    <message>
        <source>Cover adds %1 to the defence, however many pieces give it.</source>
        <translation>Le couvert ajoute %1 à la défense, quel que soit le nombre d’éléments.</translation>
    </message>
    <message>
        <source>Every attack die and defence die is a D%1.</source>
        <translation>Tous les dés d’attaque et de défense sont des D%1.</translation>
    </message>
    <message>
        <source>Each time markers move, each missile flies %1 toward its target, oldest first, going round terrain that cannot be entered. Remove it if its move number %2 falls short, or its target leaves the table.</source>
        <translation>Quand les marqueurs bougent, chaque missile vole de %1 vers sa cible, le plus ancien d’abord, en contournant le terrain infranchissable. Retirez-le si son mouvement n° %2 ne suffit pas, ou si sa cible quitte la table.</translation>
    </message>
    <message>
        <source>A missile that reaches its target attacks at once with %1, and is used up. The target rolls its Defense, with what bracing adds but with nothing for cover.</source>
        <translation>Un missile qui atteint sa cible attaque aussitôt avec %1, et disparaît. La cible lance sa Défense, avec le bonus de parade mais sans couvert.</translation>
    </message>
</context>
<context>
    <name>terrain</name>
    <message>
        <source>That course runs into %1, which is impassable.</source>
        <translation>Cette route rencontre un obstacle infranchissable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A ship cannot stand on %1.</source>
        <translation>Un navire ne peut pas se trouver sur %1.</translation>
    </message>
    <message>
        <source>no terrain here gives cover</source>
        <translation>aucun terrain ici ne donne de couvert</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Ships may enter it</source>
        <translation>Franchissable</translation>
    </message>
    <message>
        <source>It blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>It gives cover</source>
        <translation>Donne un couvert</translation>
    </message>
    <message>
        <source>Rolls that hit a ship which enters</source>
        <translation>Jets qui touchent un navire entrant</translation>
    </message>
</context>
<context>
    <name>victory</name>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>Extra turns</source>
        <translation>Tours en plus</translation>
    </message>
    <message>
        <source>Any battle</source>
        <translation>Toute bataille</translation>
    </message>
</context>
</TS>
