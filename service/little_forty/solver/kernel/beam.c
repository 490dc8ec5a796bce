#include "evaluation.h"
#include "search.h"

typedef struct {
    Search *search;
    size_t width;
    Line *line; /* the shortest win so far */
} Beam;

/* Walks the first win, a step for each layer. Should the rest of the beam run into dead ends, it
 * grows again from here. */
typedef struct {
    Line line;
    int played, unused_turns;
    Position position;
    NodeId node;
} Guide;

/* No line through this node is shorter: each card goes home, and each stock card is turned. */
static int fewest_moves(const Game *game, const Node *node) {
    const Position *position = &node->position;
    int fewest = moves_made(node) + position->cards_out;
    if (game->layout->refill == REFILL_NEVER)
        fewest += (position->talon_size - position->waste_size) / DRAW_SIZE;
    return fewest;
}

/* The heap holds the next layer with costs negated, so that its first entry is the worst. */
static void offer(Beam *beam, const Node *child) {
    Search *search = beam->search;
    Heap *layer = &search->open;
    if (fewest_moves(&search->game, child) >= beam->line->length) return;
    int32_t cost = evaluate(&search->game, &child->position, child->steps, child->turns);
    int64_t entry = heap_entry(-cost, search->table.node_count);
    bool is_full = layer->size == beam->width, is_won = !child->position.cards_out;
    if (is_full && entry < heap_first(layer) && !is_won) return;

    Slot *slot = table_find(&search->table, &search->game, &child->position);
    const Node *known = node_in(&search->table, slot);
    if (known && known->position.redeals >= child->position.redeals &&
        moves_made(known) <= moves_made(child))
        return;
    NodeId id = table_keep(&search->table, slot);
    if (is_won) {
        line_trace(beam->line, &search->table, id);
        return;
    }
    if (is_full) heap_pop(layer);
    heap_push(layer, entry);
}

static bool expand(Beam *beam, NodeId parent) {
    Search *search = beam->search;
    if (!budget_allows(search->game.budget, UINT64_MAX)) return false;
    int count = search_prepare(search, parent);
    for (int index = 0; index < count; index++) {
        if (!budget_spend(search->game.budget)) return false;
        offer(beam, table_draft(&search->table, &search->game, parent, search->steps[index]));
    }
    return count >= 0;
}

/* False once the line has ended, or if memory or the budget ran out. */
static bool advance(Guide *guide, Search *search) {
    Game *game = &search->game;
    Position *position = &guide->position;
    if (!game_reserve(game, 2) || !table_reserve(&search->table, 1, game->budget)) return false;
    while (guide->played < guide->line.length) {
        Step step = {.move = guide->line.moves[guide->played++]};
        Stop stop = current_stop(game, position);
        int talon_size = position->talon_size;
        position_play(game, position, step.move);
        if (is_turn(step.move)) {
            guide->unused_turns++;
            continue;
        }
        if (position->talon_size < talon_size) {
            step.stop = stop;
            step.stop.turns = (uint8_t)guide->unused_turns;
            guide->unused_turns = 0;
        }
        const Node *node = table_draft(&search->table, game, guide->node, step);
        guide->node = table_keep(&search->table, table_find(&search->table, game, &node->position));
        return budget_spend(game->budget);
    }
    return false;
}

bool search_beam(Search *search, size_t width, Line *line) {
    Beam beam = {search, width, line};
    Guide guide = {.line = *line, .position = search->game.start, .node = ROOT};
    Buffer parents = {0};
    bool may_go_on = buffer_reserve(&parents, width * sizeof(NodeId), search->game.budget);
    search->open.size = 0;
    while (may_go_on) {
        NodeId *layer = parents.items;
        size_t size = 0;
        while (search->open.size) layer[size++] = heap_pop(&search->open);
        /* Best parents first, so that most later children fail the first test. */
        while (may_go_on && size) may_go_on = expand(&beam, layer[--size]);
        may_go_on = may_go_on && expand(&beam, guide.node) && advance(&guide, search);
    }
    buffer_free(&parents, search->game.budget);
    return line->length < guide.line.length;
}
