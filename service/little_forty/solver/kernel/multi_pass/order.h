/* Puts a line's moves in the order that a good player would make them. */
#ifndef LITTLE_FORTY_ORDER_H
#define LITTLE_FORTY_ORDER_H

#include "line.h"

/* Reorders the first `count` moves of a line from the game's start. They lead to the same position
 * as before, so it costs nothing. */
void order_naturally(Line *line, int count, Game *game);

/* Ends a winning line with the moves of Auto complete, from where that could take over. */
void order_ending(Line *line, Game *game);

#endif
