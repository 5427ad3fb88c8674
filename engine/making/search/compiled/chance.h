/* Python's `random.Random`, number for number: MT19937, laid out as `getstate()` gives it. */

#include <math.h>
#include <stdint.h>

enum { STATE_SIZE = 624, STATE_SHIFT = 397 };

typedef struct {
    uint32_t state[STATE_SIZE], next;
} Chance;

static uint32_t twisted(uint32_t own, uint32_t following, uint32_t shifted) {
    uint32_t joined = (own & 0x80000000) | (following & 0x7fffffff);
    return shifted ^ joined >> 1 ^ (-(joined & 1) & 0x9908b0df);
}

static void twist(Chance *chance) {
    uint32_t *state = chance->state;
    int i = 0, wrap = STATE_SIZE - STATE_SHIFT;
    for (; i < wrap; i++) state[i] = twisted(state[i], state[i + 1], state[i + STATE_SHIFT]);
    for (; i < STATE_SIZE - 1; i++) state[i] = twisted(state[i], state[i + 1], state[i - wrap]);
    state[i] = twisted(state[i], state[0], state[i - wrap]);
    chance->next = 0;
}

static uint32_t random_bits(Chance *chance, int count) {
    if (chance->next >= STATE_SIZE) twist(chance);
    uint32_t bits = chance->state[chance->next++];
    bits ^= bits >> 11;
    bits ^= bits << 7 & 0x9d2c5680;
    bits ^= bits << 15 & 0xefc60000;
    return (bits ^ bits >> 18) >> (32 - count);
}

/* `random()` */
static double random_fraction(Chance *chance) {
    double high = random_bits(chance, 27);
    double low = random_bits(chance, 26);
    return (high * 0x1p26 + low) * 0x1p-53;
}

/* `randrange(bound)` */
static int random_below(Chance *chance, int bound) {
    int number;
    do number = random_bits(chance, 32 - __builtin_clz(bound));
    while (number >= bound);
    return number;
}

/* `expovariate(1 / mean)` */
static double random_exponential(Chance *chance, double mean) {
    return -log(1 - random_fraction(chance)) / (1 / mean);
}

/* `sample(pool, count)` where that is a large share of the pool, which it disorders. */
static void random_sample(Chance *chance, int *pool, int size, int *sample, int count) {
    for (int i = 0; i < count; i++) {
        int drawn = random_below(chance, size - i);
        sample[i] = pool[drawn];
        pool[drawn] = pool[size - i - 1];
    }
}
