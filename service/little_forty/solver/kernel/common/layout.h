/* The kernel's input: a position and its rules, decoded from untrusted bytes. */
#ifndef LITTLE_FORTY_LAYOUT_H
#define LITTLE_FORTY_LAYOUT_H

#include "moves.h"

typedef enum { REFILL_NEVER, REFILL_ONE_CARD, REFILL_AFTER_DRAW } Refill;

typedef struct {
    bool runs_need_one_suit;
    Refill refill;
    uint8_t redeals;
    uint8_t waste_size;
    uint8_t talon_size;
    Card talon[MAX_ONE_PASS_TALON]; /* the waste from the bottom, then the stock as it is drawn */
    uint8_t heights[PILES];
    Card piles[PILES][MAX_PILE];
    uint8_t home[FOUNDATIONS]; /* two heights to a suit, the higher first */
} Layout;

/* The bytes are: runs need one suit, refill, redeals left, waste size; then the ten piles and the
 * talon, each as a length and that many faces (suit * 13 + rank - 1). The cards left out are home.
 * Returns NULL, or what is wrong with them. */
const char *layout_decode(Layout *layout, const uint8_t *bytes, size_t size, int max_talon);

static inline int layout_stock_size(const Layout *layout) {
    return layout->talon_size - layout->waste_size;
}

/* Makes a move that is known to be legal, and any refill after it. */
void layout_play(Layout *layout, Move move, int draw_size);

#endif
