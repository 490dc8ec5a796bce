/* Cards as the kernel sees them: faces only, since twins are interchangeable. */
#ifndef LITTLE_FORTY_CARDS_H
#define LITTLE_FORTY_CARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SUITS = 4,
    ACE = 1,
    KING = 13,
    FACES = 52,
    CARDS = 104,
    PILES = 10,
    FOUNDATIONS = 8,
    MAX_PILE = 16,  /* three dealt cards under a whole King-to-Ace sequence */
    MAX_TALON = 64, /* the talon is the waste and the stock together */
    MAX_ONE_PASS_TALON = 72,
    MAX_REDEALS = 3,
    DRAW_SIZE = 3,
};

/* rank * 4 + suit, so that a set of faces has four bits to a rank. Zero is no card. */
typedef uint8_t Card;
typedef uint64_t FaceSet;

#define CARD_LIMIT ((KING + 1) * SUITS)
#define EVERY_RANK UINT64_C(0x1111111111111111)

static inline Card card_of(int rank, int suit) { return (Card)(rank * SUITS + suit); }
static inline int rank_of(Card card) { return card / SUITS; }
static inline int suit_of(Card card) { return card % SUITS; }
static inline FaceSet face_bit(Card card) { return (FaceSet)1 << card; }
static inline uint64_t rank_bit(int rank) { return (uint64_t)1 << (rank * SUITS); }
static inline bool builds_on(Card card, Card parent) {
    return rank_of(card) + 1 == rank_of(parent);
}

/* The lowest of each rank's four bits, for the ranks that occur in the set. */
static inline uint64_t ranks_in(FaceSet faces) {
    faces |= faces >> 2;
    return (faces | faces >> 1) & EVERY_RANK;
}

static inline int sum_of_nibbles(uint64_t nibbles) {
    const uint64_t low = UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(((nibbles & low) + (nibbles >> 4 & low)) * UINT64_C(0x0101010101010101) >> 56);
}

/* Portable builds may not assume a popcount instruction. */
static inline int count_bits(uint64_t bits) {
    const uint64_t pairs = UINT64_C(0x3333333333333333);
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    return sum_of_nibbles((bits & pairs) + (bits >> 2 & pairs));
}

static inline int lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

static inline int highest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return count_bits(bits) - 1;
#endif
}

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    return bits ^ bits >> 32;
}

/* A number in [0, limit) from a seeded stream, the same on every platform. */
static inline int random_below(uint64_t *stream, int limit) {
    *stream += UINT64_C(0x632be59bd9b4e019);
    return (int)((scramble(*stream) >> 32) * (uint64_t)limit >> 32);
}

#endif
