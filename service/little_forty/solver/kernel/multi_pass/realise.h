/* Turns an outline's win into real moves, by shuttling runs out of the way of each step. */
#ifndef LITTLE_FORTY_REALISE_H
#define LITTLE_FORTY_REALISE_H

#include "line.h"

/* Sets `line` and says so, if the moves that it tries are legal. Where runs need one suit they
 * seldom are, since the outline may have counted on an arrangement that cannot be reached. */
bool realise_win(Game *game, const Table *outlines, NodeId win, Line *line);

#endif
