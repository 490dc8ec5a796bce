/* Why this is a proof. Take any real line, up to its first empty pile. After each move, compare it
 * with the relaxed game just before that game's next draw. By induction on the moves:
 * - every card that has left its dealt place has vanished, and every card that has been on top of a
 *   place is freed;
 * - every card on top of a real pile is bare, being a dealt card that the relaxed game has
 *   uncovered, or a freed card that moved onto a bare parent;
 * - every face that a real foundation takes is wanted;
 * - the relaxed waste is the real one with some cards left out, so the real top card has either
 *   vanished or is on top there too.
 * So each real move is of a card that vanishes. If the line empties a pile, so does this game. */
#include "blockage.h"

/* A game in which no move uses anything up. A card that could leave its place just vanishes.
 * It draws only when nothing more can change. */
typedef struct {
    const Deal *deal;
    State state;
    FaceSet bare;   /* faces that may at some time be on top of a pile */
    FaceSet freed;  /* faces of which a copy in play may at some time be on top of any place */
    FaceSet wanted; /* faces that a foundation may at some time take */
} Relaxed;

/* Notes a top card, and all that follows from it. Says whether it could leave. */
static bool can_leave(Relaxed *game, Card card) {
    FaceSet face = face_bit(card);
    game->freed |= face;
    for (FaceSet more; (more = game->freed & children_of(game->deal, game->bare) & ~game->bare);)
        game->bare |= more;
    for (FaceSet more; (more = (game->freed & game->wanted) << SUITS & ~game->wanted);)
        game->wanted |= more;
    return face & game->wanted || parents_of(game->deal, card) & game->bare;
}

bool is_blocked(const Deal *deal, const State *state) {
    Relaxed game = {deal, *state, .wanted = faces_wanted(state)};
    State *left = &game.state;
    for (FaceSet bare = 0, wanted = 0;;) {
        bool has_moved = false;
        for (int pile = 0; pile < deal->pile_count; pile++) {
            for (;; left->heights[pile]--, has_moved = true) {
                if (!left->heights[pile]) return false;
                game.bare |= face_bit(top_of(left, pile));
                if (!can_leave(&game, top_of(left, pile))) break;
            }
        }
        for (;;) {
            while (left->waste_size && can_leave(&game, top_of(left, WASTE))) left->waste_size--;
            if (has_moved || bare != game.bare || wanted != game.wanted) break;
            if (!left->stock_size) return true;
            state_move(deal, left, DRAW);
        }
        bare = game.bare;
        wanted = game.wanted;
    }
}
