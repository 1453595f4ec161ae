#pragma once

#include <array>

// The numbers in the rules of a campaign. docs/rules/campaign.md gives the same ones.
namespace hexfleet::campaign::figures {

inline constexpr int offers = 3;
inline constexpr int unitsABattle = 8;
inline constexpr int freighters = 3;
inline constexpr int freightersToWin = 2;
/// How many routes a raid may travel, and how many rounds it puts a place out of use.
inline constexpr int raidReach = 2;
inline constexpr int raidRounds = 2;
inline constexpr int sightRounds = 2;

/// The D6 roll that saves the point after a minor defeat, unless a campaign says.
inline constexpr int moraleSave = 4;
/// Even a side that is warned, and needs 1 less, fails on a 1.
inline constexpr int easiestMoraleSave = 2;
/// The winner gains a point if the loser has lost this percentage of his points, and two for all.
inline constexpr int routShare = 66;
/// The highest D6 roll on which a crippled ship is lost to a pursuit.
inline constexpr int caughtOn = 1;

/// What a ship needs for each rank.
inline constexpr std::array experienceForRank{0, 3, 6};

// Supply, in percent of the campaign's points.
inline constexpr int income = 6;
inline constexpr int colonyIncome = 3;
inline constexpr int nearerHomeIncome = 6;
inline constexpr int convoyPrize = 16;
/// Repairing all of a ship would cost this percentage of her points.
inline constexpr int repairShare = 50;
inline constexpr int buildsARound = 2;

/// Unless a campaign says, its points are this percentage of the average roster's.
inline constexpr int invasionShare = 60;

}  // namespace hexfleet::campaign::figures

// What a campaign's file may hold. docs/campaign-files.md lists the same figures.
namespace hexfleet::campaign::most {

inline constexpr int places = 20;
inline constexpr int rounds = 30;
inline constexpr int rosterShips = 40;
inline constexpr int leaders = 8;
inline constexpr int names = 100;
inline constexpr int storyLines = 200;
inline constexpr int morale = 20;
inline constexpr int turns = 100;
inline constexpr int share = 200;
inline constexpr int points = 100'000;
inline constexpr int terrainPieces = 100;

}  // namespace hexfleet::campaign::most
