/* How far a position seems from a win. It only orders the search; no verdict rests on it. */
#ifndef LITTLE_FORTY_EVALUATION_H
#define LITTLE_FORTY_EVALUATION_H

#include "position.h"

/* Lower is better. `steps` and `turns` are the moves it took to get here. */
int32_t evaluate(const Game *game, const Position *position, int steps, int turns);

#endif
