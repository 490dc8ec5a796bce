/* A simple player that sees only the piles and the top of the waste. It grades deals. */
#ifndef LITTLE_FORTY_PLAYER_H
#define LITTLE_FORTY_PLAYER_H

#include "position.h"

/* `haste` is the per cent of turns on which the player draws without looking for a move. `easy` and
 * `medium` are the fewest wins, in a hundred seeded games, for those grades. */
typedef struct {
    int haste, easy, medium;
} Scale;

Grade grade(const Layout *layout, const Scale *scale);

#endif
