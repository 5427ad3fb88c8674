/* Puts a word that is left over in its cheapest slot, ejects the words in its way, and repeats.
 *
 * A slot costs what the ejected words are worth, less something for each letter that it shares.
 * A word gains worth while it waits and a cell while it is empty. Most of that soon fades, but a
 * word that often waits is remembered as awkward. So the awkward words settle first, and the easy
 * ones are pushed about until they fit between them.
 *
 * All arithmetic is in integers, so every machine makes the same choices. A cost that overflows
 * can only make a poor choice, since `eject_for` looks at the letters themselves.
 */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "processor.h"
#include "shortfall.h"

/* All of these were tuned together on 18 words in 10×10. Changing one changes what seeds give. */
enum {
    WORTH_OF_A_CROSSING = 95,
    WORTH_OF_A_JOINED_CELL = 92,
    WORTH_OF_A_SHARED_LETTER = 47,
    WORTH_OF_A_NEWCOMER = 68,
    STEPS_AS_A_NEWCOMER = 3,
    COST_OF_GOING_STRAIGHT_BACK = 400,
    COST_OF_GOING_BACK = 57,
    MOST_NOISE = 50,
    HASTE_OF_A_LETTER = 50,
    WAITING_WORD_GAINS = 300,
    EMPTY_CELL_GAINS = 33,
    WORDS_FADE_BY = 287,
    CELLS_FADE_BY = 101,
    AWKWARD_WORD_GAINS = 1200,
    AWKWARDNESS_FADES_BY = 8,
};
enum { MOST_WORTH = 1500, STEPS_BETWEEN_FADES = 8, FINE = 16, VERY_FINE = 2048, WHOLE = 512 };

/* Short words are the first to give way, since they fit in elsewhere. */
static int worth_of_length(int length) {
    enum { SHORTEST = 4, LONGEST = 8, WORTH_OF_A_FURTHER_LETTER = 30 };
    static const int worths[] = {-186, -83, -25, 33, 31};
    int usual = length < SHORTEST ? SHORTEST : length > LONGEST ? LONGEST : length;
    return worths[usual - SHORTEST] + WORTH_OF_A_FURTHER_LETTER * (length - usual);
}

/* Slots are numbered `bearing * cells + low`, and bearings `2 * axis + backwards`. */
enum { AXES = 4, BEARINGS = 8, NOWHERE = -1, MOST_CELLS = 1024, NOISES = 1024 };

typedef uint16_t Letter, Cost;
enum { CLOSED = UINT16_MAX };

/* So many neighbouring cells are handled by one instruction; the number changes no result.
 * Comparing lanes gives all ones or all zeros in each, which serves as a mask. */
enum { MOST_LANES = 16, LANES = AVX2_IS_POSSIBLE ? MOST_LANES : 8 };
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
#define LANES_AT(cell) (*(Lanes *)&(cell))

/* A way to lie along another word, sharing `overlap` letters with one of its ends. */
typedef struct {
    int other, backwards, offset, overlap;
} Join;

typedef struct {
    int length, own_worth;
    const Letter *spelling; /* forwards, then backwards */
    const Cost *closed;     /* for each slot, CLOSED or 0 */
    const Join *joins, *joins_end;
    int slot, axis, low, step;
    const Letter *letters; /* from `low` up */
    int worth, waited, awkwardness, last_slot, moved_at;
} Word;

/* For each cell, the worth of the words that lie along the axis through it, and that begin in it.
 * A slot on the axis pays the toll of each cell, less the refund where its letter agrees. */
typedef struct {
    Cost along[MOST_CELLS], beginning[MOST_CELLS];
    Cost tolls[MOST_CELLS + LANES], refunds[MOST_CELLS + LANES];
    int step;
} Axis;

typedef struct {
    Word *words, *words_end;
    int cells, most_cells, now, left_over, cells_taken;
    uint64_t chance;
    Axis axes[AXES];
    Letter letters[MOST_CELLS + LANES];
    uint16_t users[MOST_CELLS], emptiness[MOST_CELLS], marks[MOST_CELLS];
    Cost noise[BEARINGS * MOST_CELLS + NOISES], extras[BEARINGS * MOST_CELLS];
} Ejector;

static int any_below(Ejector *self, int bound) {
    self->chance = self->chance * 6364136223846793005u + 1442695040888963407u;
    return (self->chance >> 32) * bound >> 32;
}

static void put(Ejector *self, Word *word, int slot) {
    int bearing = slot / self->cells;
    word->slot = slot, word->low = slot % self->cells;
    word->axis = bearing / 2, word->step = self->axes[word->axis].step;
    word->letters = word->spelling + bearing % 2 * word->length;
    word->moved_at = self->now;
    for (int i = 0, cell = word->low; i < word->length; i++, cell += word->step) {
        self->cells_taken += !self->users[cell]++;
        self->letters[cell] = word->letters[i];
    }
    self->left_over--;
}

/* A cell's letter stays behind, where nothing is gained by matching it. */
static void lift(Ejector *self, Word *word) {
    for (int i = 0, cell = word->low; i < word->length; i++, cell += word->step)
        self->cells_taken -= !--self->users[cell];
    word->last_slot = word->slot, word->slot = NOWHERE;
    word->moved_at = self->now;
    self->left_over++;
}

static void value_words(Ejector *self) {
    for (int axis = 0; axis < AXES; axis++) {
        memset(self->axes[axis].along, 0, self->cells * sizeof(Cost));
        memset(self->axes[axis].beginning, 0, self->cells * sizeof(Cost));
    }
    for (Word *word = self->words; word < self->words_end; word++) {
        if (word->slot == NOWHERE) continue;
        int shared = -word->length, step = word->step, end = word->low + step * word->length;
        for (int cell = word->low; cell < end; cell += step) shared += self->users[cell];
        int worth = word->own_worth + WORTH_OF_A_SHARED_LETTER * shared;
        worth += word->waited / FINE + word->awkwardness / VERY_FINE;
        worth += WORTH_OF_A_NEWCOMER * (self->now - word->moved_at <= STEPS_AS_A_NEWCOMER);
        word->worth = worth = worth < 1 ? 1 : worth > MOST_WORTH ? MOST_WORTH : worth;
        Cost *along = self->axes[word->axis].along;
        self->axes[word->axis].beginning[word->low] += worth;
        for (int cell = word->low; cell < end; cell += step) along[cell] += worth;
    }
}

/* A word across the slot is ejected unless its letter agrees. One along the slot is ejected
 * anyway, and is counted once: where it begins, or else where the slot does. */
static void set_tolls(Ejector *self) {
    /* Costs have no sign, so every cell is charged more than it could give back. */
    const Cost crossing = WORTH_OF_A_CROSSING, deposit = 3 * crossing;
    for (int cell = 0; cell < self->cells; cell += LANES) {
        Lanes all = {0}, toll = deposit - LANES_AT(self->emptiness[cell]) / FINE;
        for (Axis *axis = self->axes; axis < self->axes + AXES; axis++)
            all += LANES_AT(axis->along[cell]);
        for (Axis *axis = self->axes; axis < self->axes + AXES; axis++) {
            Lanes across = all - LANES_AT(axis->along[cell]);
            LANES_AT(axis->tolls[cell]) = toll + across + LANES_AT(axis->beginning[cell]);
            LANES_AT(axis->refunds[cell]) = (Lanes)(across != 0) & (across + crossing);
        }
    }
}

/* Each lane remembers the least cost that it has seen, and the first slot of that run of lanes.
 * It must see slots in rising order, so that the lowest wins a tie however many lanes there are. */
typedef struct {
    Lanes cost, first;
} Cheapest;

static void consider(Cheapest *cheapest, const Lanes *cost, int first) {
    Lanes less = (Lanes)(*cost < cheapest->cost);
    cheapest->cost = (less & *cost) | (~less & cheapest->cost);
    cheapest->first = (less & (uint16_t)first) | (~less & cheapest->first);
}

static void price_slots(Ejector *self, const Word *word, int number, Cheapest cheapest[2]) {
    const Axis *axis = self->axes + number;
    int length = word->length, step = axis->step;
    for (int low = 0; low < self->cells - step * (length - 1); low += LANES) {
        Lanes toll = LANES_AT(axis->along[low]) - LANES_AT(axis->beginning[low]);
        Lanes refunds[2] = {{0}, {0}};
        for (int i = 0, cell = low; i < length; i++, cell += step) {
            Lanes letters = LANES_AT(self->letters[cell]), refund = LANES_AT(axis->refunds[cell]);
            toll += LANES_AT(axis->tolls[cell]);
            refunds[0] += (Lanes)(letters == word->spelling[i]) & refund;
            refunds[1] += (Lanes)(letters == word->spelling[length + i]) & refund;
        }
        for (int backwards = 0; backwards < 2; backwards++) {
            int slot = (2 * number + backwards) * self->cells + low;
            Lanes cost = LANES_AT(self->extras[slot]) + toll - refunds[backwards];
            cost |= LANES_AT(word->closed[slot]);
            consider(cheapest + backwards, &cost, slot);
        }
    }
}

static void refund_joins(Ejector *self, const Word *word) {
    for (const Join *join = word->joins; join < word->joins_end; join++) {
        const Word *other = self->words + join->other;
        if (other->slot == NOWHERE) continue;
        bool mirrored = other->letters != other->spelling;
        int offset = mirrored ? other->length - word->length - join->offset : join->offset;
        int low = other->low + offset * other->step;
        int bearing = 2 * other->axis + (join->backwards ^ mirrored);
        Cost refund = other->worth + WORTH_OF_A_JOINED_CELL * join->overlap;
        if (0 <= low && low < self->cells) self->extras[bearing * self->cells + low] -= refund;
    }
}

static int cheapest_slot(Ejector *self, const Word *word) {
    const Cost *noise = self->noise + any_below(self, NOISES);
    memcpy(self->extras, noise, BEARINGS * self->cells * sizeof(Cost));
    value_words(self);
    refund_joins(self, word);
    if (word->last_slot != NOWHERE)
        self->extras[word->last_slot] +=
            self->now - word->moved_at <= 1 ? COST_OF_GOING_STRAIGHT_BACK : COST_OF_GOING_BACK;
    set_tolls(self);
    Cheapest cheapest[2] = {{.cost = ~(Lanes){0}}, {.cost = ~(Lanes){0}}}; /* each way */
    for (int axis = 0; axis < AXES; axis++) price_slots(self, word, axis, cheapest);
    uint32_t least = UINT32_MAX;
    for (const Cheapest *way = cheapest; way < cheapest + 2; way++)
        for (int lane = 0; lane < LANES; lane++) {
            uint32_t cost_and_slot = (uint32_t)way->cost[lane] << 16 | (way->first[lane] + lane);
            least = cost_and_slot < least ? cost_and_slot : least;
        }
    return least >> 16 == CLOSED ? NOWHERE : (uint16_t)least;
}

/* Lifts the words that disagree with the newcomer, lie within it or contain it. */
static void eject_for(Ejector *self, Word *newcomer, int slot) {
    enum { AGREES = 1, CLASHES = 256 };
    int bearing = slot / self->cells, low = slot % self->cells, step = self->axes[bearing / 2].step;
    const Letter *letters = newcomer->spelling + bearing % 2 * newcomer->length;
    memset(self->marks, 0, self->cells * sizeof(uint16_t));
    for (int i = 0, cell = low; i < newcomer->length; i++, cell += step)
        self->marks[cell] = self->letters[cell] == letters[i] ? AGREES : CLASHES;
    for (Word *word = self->words; word < self->words_end; word++) {
        if (word->slot == NOWHERE) continue;
        int marks = 0;
        for (int i = 0, cell = word->low; i < word->length; i++, cell += word->step)
            marks += self->marks[cell];
        if (marks >= word->length || marks >= newcomer->length) lift(self, word);
    }
    put(self, newcomer, slot);
}

static int haste(const Word *word) {
    return word->waited / FINE + HASTE_OF_A_LETTER * word->length;
}

/* With every word in, it is the secret that lacks room, and any word may find a tighter slot. */
static Word *next_word(Ejector *self) {
    if (!self->left_over) lift(self, self->words + any_below(self, self->words_end - self->words));
    Word *next = NULL;
    for (Word *word = self->words; word < self->words_end; word++)
        if (word->slot == NOWHERE && (!next || haste(word) > haste(next))) next = word;
    return next;
}

static void pass_time(Ejector *self) {
    for (Word *word = self->words; word < self->words_end; word++) {
        word->waited += word->slot == NOWHERE ? WAITING_WORD_GAINS : 0;
        word->awkwardness += word->slot == NOWHERE ? AWKWARD_WORD_GAINS : 0;
    }
    for (int cell = 0; cell < self->cells; cell += LANES)
        LANES_AT(self->emptiness[cell]) +=
            (Lanes)(LANES_AT(self->users[cell]) == 0) & (uint16_t)EMPTY_CELL_GAINS;
    if (++self->now % STEPS_BETWEEN_FADES) return;
    for (Word *word = self->words; word < self->words_end; word++) {
        word->waited -= word->waited * WORDS_FADE_BY / WHOLE;
        word->awkwardness -= word->awkwardness * AWKWARDNESS_FADES_BY / WHOLE;
    }
    for (int cell = 0; cell < self->cells; cell++)
        self->emptiness[cell] -= self->emptiness[cell] * CELLS_FADE_BY / WHOLE;
}

/* Goes on until `steps` are spent, or the shortfall is less than `nearest`. */
static void eject(Ejector *self, int steps, int nearest) {
    for (int i = 0; i < BEARINGS * self->cells + NOISES; i++)
        self->noise[i] = any_below(self, MOST_NOISE);
    while (self->now < steps &&
           shortfall(self->left_over, self->cells_taken - self->most_cells) >= nearest) {
        Word *word = next_word(self);
        int slot = cheapest_slot(self, word);
        if (slot != NOWHERE) eject_for(self, word, slot);
        pass_time(self);
    }
}
