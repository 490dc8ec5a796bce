/* The entries of an open-addressed hash table, whose nodes are kept elsewhere. */
#ifndef LITTLE_FORTY_ENTRIES_H
#define LITTLE_FORTY_ENTRIES_H

#include <string.h>

#include "budget.h"

typedef struct {
    uint32_t hash;
    uint32_t node_after; /* the node's index plus one; zero in a free entry */
} Entry;

/* Doubles the capacity, or makes it `first` if there is none. False if memory ran out. */
static inline bool entries_grow(Buffer *buffer, uint32_t *capacity, uint32_t first, Budget *budget) {
    uint32_t count = *capacity ? 2 * *capacity : first;
    Buffer larger = {0};
    if (!buffer_reserve(&larger, count * sizeof(Entry), budget)) return false;
    Entry *entries = memset(larger.items, 0, count * sizeof(Entry));
    for (uint32_t old = 0; old < *capacity; old++) {
        Entry entry = ((Entry *)buffer->items)[old];
        if (!entry.node_after) continue;
        uint32_t index = entry.hash & (count - 1);
        while (entries[index].node_after) index = (index + 1) & (count - 1);
        entries[index] = entry;
    }
    buffer_free(buffer, budget);
    *buffer = larger;
    *capacity = count;
    return true;
}

#endif
