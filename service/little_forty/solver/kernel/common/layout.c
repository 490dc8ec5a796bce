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
