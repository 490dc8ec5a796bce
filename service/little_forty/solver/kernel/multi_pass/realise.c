#include "realise.h"

typedef struct {
    Game *game;
    const Table *outlines;
    Position position;
    Line line;
} Player;

enum { NOWHERE = -1 };

static const Pile *pile_of(const Player *player, int index) {
    return pile_at(player->game, player->position.piles[index]);
}

static bool play(Player *player, int source, int target, int count) {
    Move move = {(uint8_t)source, (uint8_t)target, (uint8_t)count};
    if (source == NOWHERE || target == NOWHERE || player->line.length == MAX_LINE) return false;
    player->line.moves[player->line.length++] = move;
    return game_reserve(player->game, 1) && position_play(player->game, &player->position, move);
}

/* Rank 0 finds an empty pile. */
static int pile_topped_by(const Player *player, int rank) {
    for (int index = 0; index < PILES; index++)
        if (rank_of(pile_of(player, index)->top) == rank) return index;
    return NOWHERE;
}

/* A pile that takes a run in place of a parent of this rank. */
static int room_at(const Player *player, int rank) {
    int parent = pile_topped_by(player, rank);
    return parent == NOWHERE ? pile_topped_by(player, 0) : parent;
}

static bool make_room_at(Player *player, int rank) {
    if (room_at(player, rank) != NOWHERE) return true;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_of(player, index);
        int parent = pile_topped_by(player, rank_of(pile->top) + pile->height);
        if (pile->run == pile->height && parent != NOWHERE)
            return play(player, index, parent, pile->height);
    }
    return false;
}

/* How many cards cover a card in a pile's top sequence; negative if it has no such card. */
static int cards_over(const Pile *pile, Card card) {
    return pile->sequence_faces & face_bit(card) ? rank_of(card) - rank_of(pile->top) : -1;
}

static int pile_with_loose(const Player *player, const Position *outline, Card card) {
    int best = NOWHERE;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_of(player, index);
        int over = cards_over(pile, card);
        int loose = pile->height - pile_at(player->game, outline->piles[index])->height;
        if (over >= 0 && over < loose && (best == NOWHERE || !over)) best = index;
    }
    return best;
}

static Card card_sent_home(const Position *before, const Position *after) {
    int index = 0;
    while (before->home[index] == after->home[index]) index++;
    return card_of(after->home[index], index / 2);
}

static bool uncover_and_send_home(Player *player, const Position *outline, int source, Card card) {
    int index = source == LOOSE ? pile_with_loose(player, outline, card) : source;
    if (index == NOWHERE) return false;
    int over = cards_over(pile_of(player, index), card), rank = rank_of(card);
    if (over <= 0) return !over && play(player, index, FOUNDATION, 1);
    if (room_at(player, rank) == NOWHERE) /* making room may move the card itself */
        return make_room_at(player, rank) && room_at(player, rank) != NOWHERE &&
               uncover_and_send_home(player, outline, source, card);
    return play(player, index, room_at(player, rank), over) && play(player, index, FOUNDATION, 1);
}

static bool follow(Player *player, NodeId id) {
    if (id == ROOT) return true;
    const Node *node = node_at(player->outlines, id);
    const Position *before = &node_at(player->outlines, node->parent)->position;
    if (!follow(player, node->parent)) return false;

    Move turns[UINT8_MAX], move = node->move;
    spell_turns(before, node->move_turns, turns);
    for (int index = 0; index < node->move_turns; index++)
        if (!play(player, turns[index].source, turns[index].target, 1)) return false;
    if (move.target == FOUNDATION) {
        if (move.source == WASTE) return play(player, WASTE, FOUNDATION, 1);
        Card card = card_sent_home(before, &node->position);
        return uncover_and_send_home(player, before, move.source, card);
    }

    const Game *game = player->game;
    Card top = move.source == WASTE
                   ? game->layout->talon[current_stop(game, &player->position).talon_index]
                   : pile_at(game, before->piles[move.source])->top;
    int parent_rank = rank_of(top) + move.count;
    if (!make_room_at(player, parent_rank)) return false;
    int count = move.source == WASTE ? 1 : pile_of(player, move.source)->run;
    return count && play(player, move.source, room_at(player, parent_rank), count);
}

bool realise_win(Game *game, const Table *outlines, NodeId win, Line *line) {
    Player player = {.game = game, .outlines = outlines, .position = game->start};
    if (!follow(&player, win) || player.position.cards_out) return false;
    *line = player.line;
    return true;
}
