/* `Packer._improve` and what it calls. Read packer.py first: the names here are its names.
 *
 * Both draw the same random numbers and make the same choices, so a seed gives one puzzle with or
 * without a compiler. A change to either needs the same change to the other.
 */

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "chance.h"
#include "shortfall.h"

enum { CANDIDATES = 5, FEWEST_LIFTED = 4, MOST_LIFTED = 11, COST_OF_A_WORD_LEFT_OVER = 3 };
static const double USUAL_SETBACK = 2.2;
static const double NOISE = 3.0;
static const double WORTH_OF_A_SHARED_CELL = 2.0;
static const double WORTH_OF_A_LETTER_PLACED = 1.8;

/* One of Python's long integers is an array of limbs, the lowest first. */
typedef uint64_t Limb;
#define bit_count __builtin_popcountll
#define lowest_bit __builtin_ctzll
#define highest_bit(limb) (63 - __builtin_clzll(limb))

/* The placements of one word within one limb. A piece is dropped once none of them is possible.
 * Few placements survive the words that stay, so most steps touch only a few pieces. */
typedef struct {
    Limb possible, once, twice, thrice;
    int limb, word;
} Piece;

/* Pieces in the order of their placements. The one at `end` belongs to NO_WORD. */
typedef struct {
    Piece *first, *end;
} Pieces;
enum { NO_WORD = -1 };

/* A piece's placements that are in the tier being drawn from. Bit 0 is placement `first`. */
typedef struct {
    Limb placements;
    int first;
} Offer;

typedef struct {
    int length;
    const Limb *cells, *spared, *crossed;
} Placement;

typedef struct {
    int *chosen, count, cells_taken, cost;
} Packing;

typedef struct {
    int words, letters, most_cells, cell_limbs, placement_limbs;
    const double *worth_of_room;
    Chance chance;
    double step_cost, steps_allowed;
    long steps;
    int nearest;
    Pieces allowed, pieces;
    Offer *offers;
    Limb *taken;
} Search;

/* Defined in module.c. False means that Python raised an exception. */
static bool look_up(Search *search, int number, Placement *placement);

static Pieces of_the_most_cramped(Pieces pieces) {
    Piece *last = pieces.first;
    int least_room = INT_MAX, room = 0;
    for (Piece *piece = pieces.first; piece < pieces.end; piece++) {
        room += bit_count(piece->possible);
        bool ends_word = piece[1].word != piece->word, least = ends_word & (room < least_room);
        last = least ? piece : last;
        least_room = least ? room : least_room;
        room *= !ends_word;
    }
    Piece *first = last;
    while (first > pieces.first && first[-1].word == last->word) first--;
    return (Pieces){first, last + 1};
}

/* Lists the placements that cross just so many words, where 3 stands for more too. */
static int offer(Offer *offers, Pieces pieces, int crossings) {
    int count = 0;
    for (const Piece *piece = pieces.first; piece < pieces.end; piece++) {
        Limb at_least[] = {~(Limb)0, piece->once, piece->twice, piece->thrice, 0};
        Limb placements = piece->possible & at_least[crossings] & ~at_least[crossings + 1];
        offers[count] = (Offer){placements, 64 * piece->limb};
        count += placements != 0;
    }
    return count;
}

/* Takes out the highest placement on offer at or below a random bit, or else the highest of all. */
static int draw(Search *search, int *count) {
    Offer *offers = search->offers, *last = offers + *count - 1;
    int bit = random_fraction(&search->chance) * (last->first + highest_bit(last->placements) + 1);
    int below = 0;
    for (const Offer *offer = offers; offer <= last; offer++)
        below += offer->first + lowest_bit(offer->placements) <= bit;
    Offer *drawn = below ? offers + below - 1 : last;
    Limb placements = drawn->placements;
    if (below && bit - drawn->first < 64) placements &= ~(Limb)0 >> (63 - (bit - drawn->first));
    int number = drawn->first + highest_bit(placements);
    drawn->placements ^= (Limb)1 << highest_bit(placements);
    if (!drawn->placements) {
        memmove(drawn, drawn + 1, (last - drawn) * sizeof(Offer));
        --*count;
    }
    return number;
}

static int draw_candidates(Search *search, int *candidates) {
    Pieces urgent = search->pieces;
    bool any_thrice = false;
    int count = 0;
#pragma GCC unroll 4
    for (int crossings = 3; crossings >= 0; crossings--) {
        if (crossings == 1 && !any_thrice) urgent = of_the_most_cramped(urgent);
        int offers = offer(search->offers, urgent, crossings);
        any_thrice |= crossings == 3 && offers;
        while (offers) {
            candidates[count++] = draw(search, &offers);
            if (count == CANDIDATES) return count;
        }
    }
    return count;
}

/* Weighs the candidates side by side, so that the processor waits for their memory only once. */
static int best(Search *search, const int *candidates, int count) {
    if (count == 1) return candidates[0];
    const Limb *spared[CANDIDATES] = {0};
    double worth[CANDIDATES] = {0};
    int room[CANDIDATES] = {0}, best = 0;
    for (int i = 0; i < count; i++) {
        Placement placement;
        if (!look_up(search, candidates[i], &placement)) return -1;
        int shared = 0;
        for (int limb = 0; limb < search->cell_limbs; limb++)
            shared += bit_count(placement.cells[limb] & search->taken[limb]);
        double noise = NOISE * random_fraction(&search->chance);
        worth[i] = WORTH_OF_A_SHARED_CELL * shared;
        worth[i] += WORTH_OF_A_LETTER_PLACED * placement.length + noise;
        spared[i] = placement.spared;
    }
    for (int i = count; i < CANDIDATES; i++) spared[i] = spared[0];
    for (const Piece *piece = search->pieces.first; piece < search->pieces.end; piece++) {
        for (int i = 0; i < CANDIDATES; i++)
            room[i] += bit_count(piece->possible & spared[i][piece->limb]);
        if (piece[1].word == piece->word) continue;
        for (int i = 0; i < CANDIDATES; i++) {
            worth[i] += search->worth_of_room[room[i]];
            room[i] = 0;
        }
    }
    for (int i = 1; i < count; i++)
        if (worth[i] > worth[best]) best = i;
    return candidates[best];
}

/* Adds a placement to the packing, and takes what its word cost while left over off the cost. */
static bool choose(Search *search, int number, Packing *packing, Placement *placement) {
    if (number < 0 || !look_up(search, number, placement)) return false;
    packing->chosen[packing->count++] = number;
    packing->cost -= placement->length + COST_OF_A_WORD_LEFT_OVER;
    for (int limb = 0; limb < search->cell_limbs; limb++)
        search->taken[limb] |= placement->cells[limb];
    return true;
}

/* Takes the kept placements, and makes pieces of what they spare. That is still much, so this
 * handles every limb, which the processor does several at a time. */
static bool keep(Search *search, const int *kept, int pending, Packing *packing) {
    int limbs = search->placement_limbs;
    Limb possible[limbs], once[limbs], twice[limbs], thrice[limbs];
    for (int limb = 0; limb < limbs; limb++) {
        possible[limb] = ~(Limb)0;
        once[limb] = twice[limb] = thrice[limb] = 0;
    }
    while (pending) {
        Placement placement;
        if (!choose(search, kept[--pending], packing, &placement)) return false;
        for (int limb = 0; limb < limbs; limb++) {
            Limb crossed = placement.crossed[limb];
            possible[limb] &= placement.spared[limb];
            thrice[limb] |= twice[limb] & crossed;
            twice[limb] |= once[limb] & crossed;
            once[limb] |= crossed;
        }
    }
    Piece *end = search->pieces.first;
    for (const Piece *piece = search->allowed.first; piece < search->allowed.end; piece++) {
        int limb = piece->limb;
        Limb placements = piece->possible & possible[limb];
        *end = (Piece){placements, once[limb], twice[limb], thrice[limb], limb, piece->word};
        end += placements != 0;
    }
    end->word = NO_WORD;
    search->pieces.end = end;
    return true;
}

static Pieces spared_by(const Placement *placement, Pieces pieces) {
    Piece *end = pieces.first;
    for (const Piece *piece = pieces.first; piece < pieces.end; piece++) {
        Piece next = *piece;
        Limb crossed = placement->crossed[next.limb];
        next.possible &= placement->spared[next.limb];
        next.thrice |= next.twice & crossed;
        next.twice |= next.once & crossed;
        next.once |= crossed;
        *end = next;
        end += next.possible != 0;
    }
    end->word = NO_WORD;
    return (Pieces){pieces.first, end};
}

static bool complete(Search *search, const int *kept, int staying, Packing *packing) {
    packing->count = packing->cells_taken = 0;
    packing->cost = search->letters + COST_OF_A_WORD_LEFT_OVER * search->words;
    memset(search->taken, 0, search->cell_limbs * sizeof(Limb));
    if (!keep(search, kept, staying, packing)) return false;
    while (search->pieces.first < search->pieces.end) {
        int candidates[CANDIDATES];
        int number = best(search, candidates, draw_candidates(search, candidates));
        Placement placement;
        if (!choose(search, number, packing, &placement)) return false;
        search->pieces = spared_by(&placement, search->pieces);
    }
    for (int limb = 0; limb < search->cell_limbs; limb++)
        packing->cells_taken += bit_count(search->taken[limb]);
    packing->cost += packing->cells_taken;
    search->steps += lrint((packing->count - staying) * search->step_cost) + 1;
    return true;
}

static int shortfall_of(const Search *search, const Packing *packing) {
    return shortfall(search->words - packing->count, packing->cells_taken - search->most_cells);
}

/* Plays rounds until the budget has something to decide. `other` is room for each round's try. */
static bool improve(Search *search, Packing *packing, Packing *other) {
    Chance *chance = &search->chance;
    int kept[search->words];
    do {
        int lifted = FEWEST_LIFTED + random_below(chance, MOST_LIFTED - FEWEST_LIFTED + 1);
        int staying = packing->count > lifted ? packing->count - lifted : 0;
        memcpy(other->chosen, packing->chosen, packing->count * sizeof(int));
        random_sample(chance, other->chosen, packing->count, kept, staying);
        if (!complete(search, kept, staying, other)) return false;
        int setback = other->cost - packing->cost;
        if (!shortfall_of(search, other) || setback <= random_exponential(chance, USUAL_SETBACK)) {
            Packing before = *packing;
            *packing = *other, *other = before;
        }
    } while (search->steps <= search->steps_allowed &&
             shortfall_of(search, packing) >= search->nearest);
    return true;
}
