/* A simple player that sees only the piles and the top of the waste. It grades deals. */
#ifndef LITTLE_FORTY_PLAYER_H
#define LITTLE_FORTY_PLAYER_H

#include "position.h"

/* How many of `games` seeded games it wins from the game's start; -1 if memory ran out. On
 * `haste` per cent of its turns it draws without looking for a move. */
int count_simple_wins(Game *game, int games, int haste);

#endif
