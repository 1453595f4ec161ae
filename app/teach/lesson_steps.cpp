// What each lesson says, and what it waits for.
#include "app/teach/lesson.h"

namespace hexfleet {

QList<Lesson> Lesson::all() { return {firstBattle(), ironclads(), drift(), sail()}; }

Lesson Lesson::firstBattle() {
  return {
      "first-battle",
      tr("Your first battle"),
      {{tr("Wake a ship"),
        tr("The two red cruisers are yours. Press “Academy first” above the board, and then “3 dice”. The selected cruiser gets one action, and one more for each die that reaches the Quality on her card: 2 or more."),
        "rules/activation.md#underway",
        {Verb::Activate}},
       {tr("Move"),
        tr("One action must be a move. Point into the green to see a ghost of where she would end, with the reach of her guns in red. Click a hex that brings a raider inside the red."),
        "rules/skirmish.md#moving",
        {Verb::Move}},
       {tr("Fire"),
        tr("A gunsight marks each enemy in range, arc and sight. Point at one for the odds, and click to fire. If there is none, or she has no action left, play on and fire with your next ship."),
        "rules/skirmish.md#combat",
        {Verb::Fire}},
       {tr("Weigh the risk"),
        tr("Each attack die of 4 or more is a hit, and each such defence die stops one. Use up her actions or press “Done”, then wake your other cruiser. More dice mean more actions, but two failures hand the initiative to the enemy."),
        "rules/activation.md#underway",
        {Verb::Activate},
        2},
       {tr("Spend a spare action"),
        tr("The buttons above the board are her other actions. Try one: “Aim” adds a die to her shot, “Brace” adds one to her defence, and “Launch missile” sends one after the enemy that you click next."),
        "rules/skirmish.md#actions",
        {Verb::Aim, Verb::Brace, Verb::Launch}},
       {tr("Press the attack"),
        tr("The dots under a ship are the hits that she can still take. Turn both cruisers on one raider, and fire until you have had three shots. No ship here can fire aft, so astern of an enemy is the place to be."),
        "rules/board.md#arcs-and-range",
        {Verb::Fire},
        3},
       {tr("You have the bridge"),
        tr("That is the whole game: wake, move, fire. Ctrl+Z takes back an order until dice are rolled, and H asks the admiral for a hint. When you are done here, try Meeting Engagement under File > New Battle."),
        "rules/skirmish.md"}}};
}

Lesson Lesson::ironclads() {
  return {
      "ironclads",
      tr("Ironclads"),
      {{tr("Signal the squadron"),
        tr("The three red ironclads are one squadron, and take one order. Both sides plot in secret, and then all ships move at once. Click your leading ship."),
        "rules/activation.md#simultaneous",
        {Verb::Activate}},
       {tr("Cross the T"),
        tr("Click in the green, straight ahead, to steam across the bows of the enemy column. Both of a ship's turrets bear on her beam, but only one ahead, and no ship fires over a friend."),
        "rules/ironclad.md#squadrons",
        {Verb::Move}},
       {tr("Open fire"),
        tr("When the enemy is in range, arrows show a target for each turret. Press “All fire”. Each turret rolls one die and hits on a 6: the first hit takes a turret, and the second sinks the ship."),
        "rules/ironclad.md#fire",
        {Verb::Fire}},
       {tr("Turn together"),
        tr("A line turns in succession, each ship where her leader did. On your next move, click your leading ship, press “Together” and steer to one side: all turn at once. The button is there only while the line is straight."),
        "rules/ironclad.md#squadrons",
        {Verb::Move},
        1,
        true},
       {tr("The squadron is yours"),
        tr("Guess where the enemy will be, and keep your broadside to him. At nightfall the side that has sunk more wins. Straits of Dyre, under File > New Battle, is a good next battle."),
        "rules/ironclad.md#the-result"}}};
}

Lesson Lesson::drift() {
  return {
      "drift",
      tr("Drift"),
      {{tr("Read the arrow"),
        tr("Your cruiser keeps her velocity. The arrow is the step that she drifts as each turn begins, and the ghosts +1 and +2 are where it takes her. Click her."),
        "rules/drift.md#a-turn",
        {Verb::Activate}},
       {tr("Burn"),
        tr("Point into the green and watch the ghosts: each hex that she goes ahead is added to her velocity, for good. Click one hex ahead of her. More would be hard to undo."),
        "rules/drift.md#manoeuvre",
        {Verb::Move}},
       {tr("Launch"),
        tr("Fire comes after both sides have moved. Click your cruiser, press the launch button and click the outpost. Missiles fly by themselves, and only light guns can stop them."),
        "rules/drift.md#missiles-and-fighters",
        {Verb::Launch}},
       {tr("Turn without steering"),
        tr("Turning does not change her drift. On your next move, point at her, press Q or E and then Enter, so that her side faces the outpost. To slow down, point her against the arrow and go ahead."),
        "rules/drift.md#manoeuvre",
        {Verb::Move},
        2},
       {tr("Fire a broadside"),
        tr("When it is her turn to fire, click her and then the outpost. Each gun rolls a D10, and hits at or under the target's profile. The shield that faces you comes off each hit."),
        "rules/drift.md#guns-and-shields",
        {Verb::Fire}},
       {tr("Think two turns ahead"),
        tr("A ghost turns orange if the drift would take her off the table or into something solid, so brake early. First Burn, under File > New Battle, has an enemy that moves."),
        "rules/drift.md"}}};
}

Lesson Lesson::sail() {
  return {
      "sail",
      tr("Sail"),
      {{tr("Choose your canvas"),
        tr("The wind is from the north, and the red brig is yours. Your first card each turn is a command phase. Click her, and press “Done” to keep battle sail: full sail is faster, but halves her dice."),
        "rules/sail.md#a-turn",
        {Verb::Done, Verb::Set, Verb::Pass}},
       {tr("Use the wind"),
        tr("Your other two cards are action phases. Click her again: the green is cut to the wind, longest with it on her beam and missing where it blows from. Click in the green, to pass the enemy side on."),
        "rules/sail.md#moving",
        {Verb::Move}},
       {tr("Fire a broadside"),
        tr("Her guns fire to port and starboard, and the bands show the roll that hits. Click the enemy when a gunsight is on her. If there is none yet, press “Done” and close on your next card."),
        "rules/sail.md#gunnery",
        {Verb::Fire}},
       {tr("Work for a rake"),
        tr("From the amber lanes ahead and astern of the enemy, you roll every miss again. Steer for one, and fire a second broadside. She may fire before or after she moves."),
        "rules/sail.md#gunnery",
        {Verb::Fire},
        2},
       {tr("Make her strike"),
        tr("Every third hit costs a hull factor. At half her hull a ship may strike her colours: come alongside and click her to take a prize. Rainbow and Avon, under File > New Battle, is a good next battle."),
        "rules/sail.md#striking"}}};
}

}  // namespace hexfleet
