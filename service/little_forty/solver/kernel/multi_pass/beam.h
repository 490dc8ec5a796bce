/* Beam search, for a short win. */
#ifndef LITTLE_FORTY_BEAM_H
#define LITTLE_FORTY_BEAM_H

#include "line.h"

/* Keeps the `width` best positions at each depth, or fewer if the budget's positions or time would
 * not last to the end of the game. `line` is a win from the game's start, which it replaces if it
 * finds a shorter one, and then says so. Memory is about 2 KB for each unit of width. */
bool beam_shorten(Game *game, size_t width, Line *line);

#endif
