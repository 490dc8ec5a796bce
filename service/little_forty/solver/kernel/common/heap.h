/* A binary heap of nodes, lowest priority number first; among equals, the newest node. */
#ifndef LITTLE_FORTY_HEAP_H
#define LITTLE_FORTY_HEAP_H

#include "budget.h"

typedef struct {
    Buffer entries;
    size_t size;
} Heap;

static inline bool heap_reserve(Heap *heap, size_t more, Budget *budget) {
    return buffer_reserve(&heap->entries, (heap->size + more) * sizeof(int64_t), budget);
}

static inline int64_t heap_entry(int32_t priority, uint32_t node) {
    return priority * (INT64_C(1) << 32) + (UINT32_MAX - node);
}

static inline int32_t heap_priority(int64_t entry) { return (int32_t)(entry >> 32); }

static inline int64_t heap_first(const Heap *heap) { return *(int64_t *)heap->entries.items; }

static inline void heap_push(Heap *heap, int64_t entry) {
    int64_t *entries = heap->entries.items;
    size_t index = heap->size++;
    for (; index && entries[(index - 1) / 2] > entry; index = (index - 1) / 2)
        entries[index] = entries[(index - 1) / 2];
    entries[index] = entry;
}

static inline uint32_t heap_pop(Heap *heap) {
    int64_t *entries = heap->entries.items;
    int64_t first = entries[0], last = entries[--heap->size];
    size_t index = 0;
    for (size_t child = 1; child < heap->size; index = child, child = 2 * child + 1) {
        child += entries[child + 1] < entries[child]; /* `last` still stands past the end */
        if (entries[child] >= last) break;
        entries[index] = entries[child];
    }
    entries[index] = last;
    return UINT32_MAX - (uint32_t)first;
}

#endif
