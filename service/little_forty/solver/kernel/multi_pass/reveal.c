#include "reveal.h"

#include <stdlib.h>

#include "evaluation.h"
#include "order.h"
#include "search.h"

typedef struct {
    NodeId node;
    int32_t cost;
    bool draws;
} Choice;

static int stock_size(const Position *position) {
    return position->talon_size - position->waste_size;
}

/* To draw with such a card in sight would look like an oversight. */
static bool has_safe_card(const Game *game, const Position *position) {
    if (find_safe_pile(game, position) >= 0) return true;
    return position->waste_size &&
           is_safe_home(position, game->layout->talon[current_stop(game, position).talon_index]);
}

/* Weighs ending the line at a node, and unless that has turned up a card, going on from it. */
static void consider(Search *search, NodeId id, Choice *best) {
    const Game *game = &search->game;
    const Node *node = node_at(&search->table, id);
    bool draws = stock_size(&node->position) == stock_size(&game->start);
    int32_t cost = evaluate(game, &node->position, node->steps, draws);
    if (cost < best->cost && !(draws && has_safe_card(game, &node->position)))
        *best = (Choice){id, cost, draws};
    if (!draws) return;
    heap_push(&search->open, heap_entry(cost + crowding_cost(search, &node->position), id));
}

static Choice choose(Search *search) {
    Game *game = &search->game;
    Table *table = &search->table;
    Choice best = {ROOT, INT32_MAX, true};
    search->open.size = 0;
    consider(search, ROOT, &best);
    while (search->open.size && budget_allows(game->budget, CHOOSING_POSITIONS)) {
        NodeId parent = heap_pop(&search->open);
        int count = search_prepare(search, parent);
        for (int index = 0; index < count; index++) {
            const Node *child = table_draft(table, game, parent, search->steps[index]);
            Entry *entry = table_find(table, game, &child->position);
            const Node *known = node_in(table, entry);
            if (known && known->steps <= child->steps) continue;
            if (!budget_spend(game->budget)) break;
            consider(search, table_keep(table, entry), &best);
        }
    }
    return best;
}

static bool is_won_after(Search *search, const Weights *weights, const Line *played) {
    Line rest;
    return search_reset(search, weights, PROMISING_STEPS) && search_start_after(search, played) &&
           search_best_first(search, UINT64_MAX, &rest) == WON;
}

bool choose_reveal(const Layout *layout, const Weights *planning, const Weights *finding,
                   Budget *budget, Line *line) {
    Weights no_turns = *planning;
    no_turns.of[WEIGHT_reach] = 0;
    line->length = 0;
    Search *search = calloc(1, sizeof *search);
    if (!search) return false;
    search->game = (Game){.layout = layout, .budget = budget};
    bool is_won = false;
    if (search_reset(search, &no_turns, PROMISING_STEPS)) {
        Choice best = choose(search);
        if (line_trace(line, &search->table, best.node) && line->length < MAX_LINE) {
            if (best.draws) line->moves[line->length++] = DRAW;
            order_naturally(line, line->length - 1, &search->game);
            is_won = is_won_after(search, finding, line);
        } else {
            line->length = 0;
        }
    }
    search_free(search);
    free(search);
    return is_won;
}
