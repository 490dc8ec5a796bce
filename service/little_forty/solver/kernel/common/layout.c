#include "layout.h"

#include <string.h>

enum { HEADER_SIZE = 4 };

typedef struct {
    const uint8_t *next, *end;
    uint8_t copies[CARD_LIMIT];
} Reader;

static const char *read_cards(Reader *reader, Card *cards, uint8_t *count, int limit) {
    if (reader->next == reader->end) return "the position is cut short";
    *count = *reader->next++;
    if (*count > limit) return "a pile, or the stock with the waste, holds too many cards";
    if (reader->end - reader->next < *count) return "the position is cut short";
    for (int index = 0; index < *count; index++) {
        int face = *reader->next++;
        if (face >= FACES) return "a card is unknown";
        cards[index] = card_of(face % KING + 1, face / KING);
        if (++reader->copies[cards[index]] > 2) return "a card occurs more than twice";
    }
    return NULL;
}

static const char *check_pile(const Layout *layout, int pile) {
    if (!layout->heights[pile] && layout->talon_size && layout->refill != REFILL_NEVER)
        return "a pile is empty although it would have been refilled";
    for (int index = 0; index < layout->heights[pile]; index++)
        if (index + rank_of(layout->piles[pile][index]) > MAX_PILE)
            return "a pile could grow taller than any game allows";
    return NULL;
}

static const char *infer_foundations(Layout *layout, const uint8_t *copies) {
    for (int suit = 0; suit < SUITS; suit++) {
        for (int rank = ACE; rank <= KING; rank++) {
            int in_play = copies[card_of(rank, suit)];
            if (in_play < copies[card_of(rank - 1, suit)])
                return "a card is missing that cannot be on a foundation";
            layout->home[2 * suit] += in_play < 2;
            layout->home[2 * suit + 1] += in_play < 1;
        }
    }
    return NULL;
}

const char *layout_decode(Layout *layout, const uint8_t *bytes, size_t size, int max_talon) {
    memset(layout, 0, sizeof *layout);
    if (size < HEADER_SIZE) return "the position is cut short";
    if (bytes[0] > 1 || bytes[1] > REFILL_AFTER_DRAW) return "the rules are unknown";
    if (bytes[2] > MAX_REDEALS) return "too many redeals are left";
    layout->runs_need_one_suit = bytes[0];
    layout->refill = (Refill)bytes[1];
    layout->redeals = bytes[2];
    layout->waste_size = bytes[3];

    Reader reader = {.next = bytes + HEADER_SIZE, .end = bytes + size};
    const char *fault = NULL;
    for (int pile = 0; pile < PILES && !fault; pile++)
        fault = read_cards(&reader, layout->piles[pile], &layout->heights[pile], MAX_PILE);
    if (!fault) fault = read_cards(&reader, layout->talon, &layout->talon_size, max_talon);
    for (int pile = 0; pile < PILES && !fault; pile++) fault = check_pile(layout, pile);
    if (fault) return fault;
    if (reader.next != reader.end) return "bytes follow the position";
    if (layout->waste_size > layout->talon_size) return "the waste holds cards that do not exist";
    return infer_foundations(layout, reader.copies);
}

static void draw(Layout *layout, int count) {
    int left = layout_stock_size(layout);
    layout->waste_size += (uint8_t)(count < left ? count : left);
}

/* The place that a card leaves is set to zero, as the one-pass kernel needs. */
static Card take(Layout *layout, int source) {
    Card *top = source == WASTE ? &layout->talon[--layout->waste_size]
                                : &layout->piles[source][--layout->heights[source]];
    Card card = *top;
    if (source == WASTE) {
        size_t stock_size = (size_t)(--layout->talon_size - layout->waste_size);
        memmove(top, top + 1, stock_size);
        top += stock_size;
    }
    *top = 0;
    return card;
}

static void carry(Layout *layout, Move move) {
    if (move.target == FOUNDATION) {
        Card card = take(layout, move.source);
        uint8_t *pair = layout->home + 2 * suit_of(card);
        pair[pair[0] + 1 != rank_of(card)]++;
        return;
    }
    int height = layout->heights[move.target] += move.count;
    for (int depth = 1; depth <= move.count; depth++)
        layout->piles[move.target][height - depth] = take(layout, move.source);
}

void layout_play(Layout *layout, Move move, int draw_size) {
    if (move.source == STOCK) {
        draw(layout, draw_size);
    } else if (move.target == STOCK) {
        layout->waste_size = 0;
        layout->redeals--;
    } else {
        carry(layout, move);
        bool is_emptied = move.source < PILES && !layout->heights[move.source];
        if (!is_emptied || layout->refill == REFILL_NEVER || !layout->talon_size) return;
        if (!layout->waste_size) draw(layout, layout->refill == REFILL_AFTER_DRAW ? draw_size : 1);
        carry(layout, (Move){WASTE, move.source, 1});
    }
}
