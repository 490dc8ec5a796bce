/* Winning lines, as the single moves that a player makes. */
#ifndef LITTLE_FORTY_LINE_H
#define LITTLE_FORTY_LINE_H

#include "table.h"

/* Writes the `turns` draws and redeals that come next from a position. */
void spell_turns(const Position *position, int turns, Move *moves);

/* The moves from the table's root to a node. False, with `line` untouched, if they do not fit. */
bool line_trace(Line *line, const Table *table, NodeId node);

/* Removes needless moves from a winning line from the game's start, until none is left. */
void line_tidy(Line *line, Game *game);

#endif
