/* The positions of a search that have a stock of one size, and the steps that led to them.
 * A draw cannot be taken back, so a search holds only one such layer at a time. */
#ifndef LITTLE_FORTY_ONE_PASS_LAYER_H
#define LITTLE_FORTY_ONE_PASS_LAYER_H

#include "../common/budget.h"
#include "steps.h"

/* A step, after those of an earlier trail. The first trail is empty. */
typedef struct {
    uint32_t earlier;
    Move step;
} Trail;

typedef struct {
    State state;
    Trail trail;
    int32_t cost;     /* the evaluation */
    int32_t moves;    /* as take_step counts them, from the start */
    int32_t crowding; /* what it costs for being like earlier positions */
    bool is_lost;
} Item;

typedef struct {
    Buffer items, entries, trails;
    uint32_t count, capacity, trail_count;
} Layer;

static inline Item *item_at(const Layer *layer, uint32_t index) {
    return (Item *)layer->items.items + index;
}

/* Forgets the items, and keeps the trails. */
void layer_clear(Layer *layer);
void layer_free(Layer *layer, Budget *budget);

/* Makes room for so many more items, and one more trail. False if memory ran out. */
bool layer_reserve(Layer *layer, size_t items, Budget *budget);

/* The item with that state, pile order aside. If there is none, it makes the state the next item's
 * and returns NULL. States are compared in full: the hash only says where to look. */
Item *layer_find_or_add(Layer *layer, const State *state);

/* Stores an item's trail, so that others can follow on from it. */
uint32_t layer_keep_trail(Layer *layer, Trail trail);

/* The single moves along a trail, from the deal's start. False if they do not fit. */
bool layer_trace(const Layer *layer, const Deal *deal, Trail trail, Line *line);

#endif
