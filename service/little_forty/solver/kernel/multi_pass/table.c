#include "table.h"

#include <string.h>

enum { FIRST_CAPACITY = 8192 };

static bool have_same_piles(const Position *one, const Position *other) {
    if (!memcmp(one->piles, other->piles, sizeof one->piles)) return true;
    unsigned unmatched = (1u << PILES) - 1;
    for (int index = 0; index < PILES; index++) {
        unsigned candidates = unmatched;
        while (candidates && other->piles[lowest_bit(candidates)] != one->piles[index])
            candidates &= candidates - 1;
        if (!candidates) return false;
        unmatched &= ~(1u << lowest_bit(candidates));
    }
    return true;
}

static bool are_same(const Position *one, const Position *other) {
    return one->talon == other->talon && one->waste_size == other->waste_size &&
           !memcmp(one->home, other->home, sizeof one->home) && have_same_piles(one, other);
}

Entry *table_find(const Table *table, const Game *game, const Position *position) {
    uint32_t hash = (uint32_t)position_hash(game, position), mask = table->capacity - 1;
    for (uint32_t index = hash & mask;; index = (index + 1) & mask) {
        Entry *entry = (Entry *)table->entries.items + index;
        if (!entry->node_after) {
            entry->hash = hash;
            return entry;
        }
        if (entry->hash == hash && are_same(&node_in(table, entry)->position, position))
            return entry;
    }
}

bool table_reserve(Table *table, size_t more_nodes, Budget *budget) {
    size_t nodes = table->node_count + more_nodes;
    while (nodes > table->capacity / 8 * 5)
        if (!entries_grow(&table->entries, &table->capacity, FIRST_CAPACITY, budget)) return false;
    return buffer_reserve(&table->nodes, nodes * sizeof(Node), budget);
}

bool table_reset(Table *table, const Game *game, const Position *root) {
    buffer_free(&table->entries, game->budget);
    table->node_count = table->capacity = 0;
    if (!table_reserve(table, 1, game->budget)) return false;
    *(Node *)table->nodes.items = (Node){.position = *root};
    table_keep(table, table_find(table, game, root));
    return true;
}

void table_free(Table *table, Budget *budget) {
    buffer_free(&table->nodes, budget);
    buffer_free(&table->entries, budget);
    *table = (Table){0};
}

Node *table_draft(Table *table, Game *game, NodeId parent_id, Step step) {
    Node *child = (Node *)table->nodes.items + table->node_count;
    node_step(game, node_at(table, parent_id), parent_id, step, child);
    return child;
}
