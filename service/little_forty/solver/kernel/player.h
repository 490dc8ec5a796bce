/* A simple player that sees only the piles and the top of the waste. It grades deals. */
#ifndef LITTLE_FORTY_PLAYER_H
#define LITTLE_FORTY_PLAYER_H

#include "position.h"

/* How many of `games` seeded games it wins from the game's start; -1 if memory ran out. */
int count_simple_wins(Game *game, int games);

#endif
