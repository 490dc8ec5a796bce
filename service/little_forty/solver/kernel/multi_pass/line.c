#include "line.h"

#include "../common/tidy.h"

void spell_turns(const Position *position, int turns, Move *moves) {
    int waste_size = position->waste_size;
    for (int turn = 0; turn < turns; turn++) {
        bool stock_is_empty = waste_size == position->talon_size;
        moves[turn] = stock_is_empty ? REDEAL : DRAW;
        waste_size = stock_is_empty ? 0 : waste_after_draw(waste_size, position->talon_size);
    }
}

bool line_trace(Line *line, const Table *table, NodeId id) {
    int end = moves_made(node_at(table, id));
    if (end > MAX_LINE) return false;
    line->length = end;
    for (; id != ROOT; id = node_at(table, id)->parent) {
        const Node *node = node_at(table, id);
        line->moves[--end] = node->move;
        end -= node->move_turns;
        spell_turns(&node_at(table, node->parent)->position, node->move_turns, line->moves + end);
    }
    return true;
}

typedef struct {
    Game *game;
    Position position;
} Replay;

static void restart(void *context) {
    Replay *replay = context;
    replay->position = replay->game->start;
}

static bool advance(void *context, Move move) {
    Replay *replay = context;
    return game_reserve(replay->game, 1) && position_play(replay->game, &replay->position, move);
}

static bool wins(void *context, const Line *line, int first) {
    Replay replay = *(Replay *)context;
    if (!game_reserve(replay.game, (size_t)line->length)) return false;
    for (int index = first; index < line->length; index++) {
        Move move = line->moves[index];
        if (move.count && !position_play(replay.game, &replay.position, move)) return false;
    }
    return !replay.position.cards_out;
}

void line_tidy(Line *line, Game *game) {
    tidy(line, &(Referee){&(Replay){.game = game}, restart, advance, wins});
}
