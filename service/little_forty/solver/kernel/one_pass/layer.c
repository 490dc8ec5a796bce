#include "layer.h"

#include <string.h>

#include "../common/entries.h"

enum { FIRST_CAPACITY = 256 };

void layer_clear(Layer *layer) {
    if (layer->capacity) memset(layer->entries.items, 0, layer->capacity * sizeof(Entry));
    layer->count = 0;
}

void layer_free(Layer *layer, Budget *budget) {
    buffer_free(&layer->items, budget);
    buffer_free(&layer->entries, budget);
    buffer_free(&layer->trails, budget);
    *layer = (Layer){0};
}

bool layer_reserve(Layer *layer, size_t items, Budget *budget) {
    items += layer->count;
    while (2 * items > layer->capacity)
        if (!entries_grow(&layer->entries, &layer->capacity, FIRST_CAPACITY, budget)) return false;
    return buffer_reserve(&layer->items, items * sizeof(Item), budget) &&
           buffer_reserve(&layer->trails, (layer->trail_count + 1) * sizeof(Trail), budget);
}

Item *layer_find_or_add(Layer *layer, const State *state) {
    uint32_t hash = (uint32_t)state_hash(state), mask = layer->capacity - 1;
    for (uint32_t index = hash & mask;; index = (index + 1) & mask) {
        Entry *entry = (Entry *)layer->entries.items + index;
        if (!entry->node_after) {
            item_at(layer, layer->count)->state = *state;
            *entry = (Entry){hash, ++layer->count};
            return NULL;
        }
        Item *item = item_at(layer, entry->node_after - 1);
        if (entry->hash == hash && states_match(&item->state, state)) return item;
    }
}

uint32_t layer_keep_trail(Layer *layer, Trail trail) {
    ((Trail *)layer->trails.items)[layer->trail_count] = trail;
    return ++layer->trail_count;
}

bool layer_trace(const Layer *layer, const Deal *deal, Trail trail, Line *line) {
    Move steps[MAX_LINE];
    int count = 0;
    for (;; trail = ((const Trail *)layer->trails.items)[trail.earlier - 1]) {
        if (count == MAX_LINE) return false;
        steps[count++] = trail.step;
        if (!trail.earlier) break;
    }
    State state = deal->start;
    line->length = 0;
    while (count--) take_step(deal, &state, steps[count], line);
    return line->length < MAX_LINE - CARDS; /* which leaves room for Auto complete's moves */
}
