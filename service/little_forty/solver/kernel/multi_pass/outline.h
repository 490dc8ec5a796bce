/* Outlines: a relaxed game in which runs cannot shuttle, so that a loss is proved in few positions.
 *
 * An outline is a Position with some cards left out of its piles. Each such loose card lies on some
 * card one rank higher, or at the bottom of a pile that can no longer refill, and the outline
 * forgets where. It allows a move if any arrangement would, so a lost outline proves a loss and a
 * won one only suggests a win. With borrowing it also forgets which cards have gone home.
 * docs/proofs.md has the argument. */
#ifndef LITTLE_FORTY_OUTLINE_H
#define LITTLE_FORTY_OUTLINE_H

#include "steps.h"

int list_outline_steps(const Game *game, const Position *outline, Selection selection,
                       Step steps[MAX_STEPS]);

/* Makes loose every card that might shuttle, and for BORROWING_STEPS sends home all that it can.
 * An outline needs this before its steps are listed. False if it stands for no position. */
bool loosen(const Game *game, Position *outline, Selection selection);

#endif
