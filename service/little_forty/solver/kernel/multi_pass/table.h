/* The positions that a search has reached, each with the step that led to it. */
#ifndef LITTLE_FORTY_TABLE_H
#define LITTLE_FORTY_TABLE_H

#include "../common/entries.h"
#include "position.h"

typedef uint32_t NodeId;
enum { ROOT = 0 };

typedef struct {
    Position position;
    NodeId parent;
    Move move;
    uint8_t move_turns; /* draws and redeals just before `move` */
    uint16_t steps;     /* from the root; stops counting at its largest value */
    uint8_t turns;      /* from the root */
} Node;

typedef struct {
    Buffer nodes, entries;
    uint32_t node_count, capacity;
} Table;

static inline const Node *node_at(const Table *table, NodeId id) {
    return (const Node *)table->nodes.items + id;
}

static inline int moves_made(const Node *node) { return node->steps + node->turns; }

/* Empties the table but for the root. Like table_reserve, false if memory ran out. */
bool table_reset(Table *table, const Game *game, const Position *root);
bool table_reserve(Table *table, size_t more_nodes, Budget *budget);
void table_free(Table *table, Budget *budget);

/* Makes `child` the node that a step from `parent` leads to. */
static inline void node_step(Game *game, const Node *parent, NodeId parent_id, Step step,
                             Node *child) {
    child->position = parent->position;
    child->parent = parent_id;
    child->move = step.move;
    child->move_turns = step.stop.turns;
    child->steps = (uint16_t)(parent->steps + (parent->steps < UINT16_MAX));
    child->turns = (uint8_t)(parent->turns + step.stop.turns);
    position_step(game, &child->position, step);
}

/* Builds a child in the table's next free node, where it stays only if table_keep follows. */
Node *table_draft(Table *table, Game *game, NodeId parent, Step step);

/* The entry of this position, pile order and redeals aside, or the free entry where it belongs.
 * Positions are compared in full: the hash only says where to look. */
Entry *table_find(const Table *table, const Game *game, const Position *position);

static inline const Node *node_in(const Table *table, const Entry *entry) {
    return entry->node_after ? node_at(table, entry->node_after - 1) : NULL;
}

static inline NodeId table_keep(Table *table, Entry *entry) {
    entry->node_after = ++table->node_count;
    return table->node_count - 1;
}

#endif
