/* Best-first search, for any win or a proof that there is none. */
#ifndef LITTLE_FORTY_SEARCH_H
#define LITTLE_FORTY_SEARCH_H

#include "../common/heap.h"
#include "line.h"
#include "steps.h"

typedef enum {
    PAUSED,
    WON,
    WON_IN_OUTLINE, /* with no real line to match, which proves nothing */
    EXHAUSTED,
    ABANDONED, /* for lack of memory or budget */
} Outcome;

enum { CROWD_COUNTERS = 1 << 15 };

typedef struct {
    Game game;
    Table table;
    Heap open;
    Selection selection;
    uint8_t crowds[CROWD_COUNTERS];
    Step steps[MAX_STEPS];
} Search;

/* Starts afresh from the layout, reusing memory. False if memory ran out. */
bool search_reset(Search *search, const Weights *weights, Selection selection);
/* Makes the position after some legal moves the root of a search that was just reset. */
bool search_start_after(Search *search, const Line *played);
void search_free(Search *search);

/* Lists a node's steps in `search->steps` and makes room for them all; -1 if memory ran out. */
int search_prepare(Search *search, NodeId node);

/* Counts a new position, and says what it costs on top of its evaluation. Runs that shuttle give
 * thousands of positions that look equally good; making each dearer than the last keeps a search
 * from spending its budget on them. */
int32_t crowding_cost(Search *search, const Position *position);

/* Goes on until the budget has counted `until` positions. A paused search can be resumed. */
Outcome search_best_first(Search *search, uint64_t until, Line *line);

#endif
