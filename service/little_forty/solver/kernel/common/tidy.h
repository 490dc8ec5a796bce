/* Removes needless moves from a winning line, under either kernel's rules. */
#ifndef LITTLE_FORTY_TIDY_H
#define LITTLE_FORTY_TIDY_H

#include "moves.h"

/* Holds a position on the line, and judges changes to the rest of it. */
typedef struct {
    void *context;
    void (*restart)(void *context);
    bool (*advance)(void *context, Move move); /* false if memory ran out */
    /* Whether the moves from `first` on win from that position. It skips those of no cards. */
    bool (*wins)(void *context, const Line *line, int first);
} Referee;

void tidy(Line *line, const Referee *referee);

#endif
