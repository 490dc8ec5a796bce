/* The two ways to search: best first for any win or a proof, and a beam for a short win. */
#ifndef LITTLE_FORTY_SEARCH_H
#define LITTLE_FORTY_SEARCH_H

#include "heap.h"
#include "line.h"
#include "steps.h"

typedef enum { PAUSED, WON, EXHAUSTED, ABANDONED /* for lack of memory or line */ } Outcome;

typedef struct {
    Game game;
    Table table;
    Heap open;
    Step steps[MAX_STEPS];
} Search;

/* Starts afresh from the layout, reusing memory. False if memory ran out. */
bool search_reset(Search *search, const Weights *weights);
void search_free(Search *search);

/* Lists a node's steps in `search->steps` and makes room for them all; -1 if memory ran out. */
int search_prepare(Search *search, NodeId node, Selection selection);

/* Goes on until the budget has counted `until` positions. A paused search can be resumed. */
Outcome search_best_first(Search *search, Selection selection, uint64_t until, Line *line);

/* Keeps the `width` best positions at each depth. Replaces `line`, and says so, if it finds a win
 * of fewer than `bound` moves. */
bool search_beam(Search *search, size_t width, int bound, Line *line);

#endif
