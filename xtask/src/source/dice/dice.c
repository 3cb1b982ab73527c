/* Linked into a generator, in the place of the C library's random numbers. dice.rs has the idea. */
#define __USE_MINGW_ANSI_STDIO 1
#include <stdio.h>
#include <stdlib.h>

typedef unsigned long long u64;

static u64 fresh_state, most_choices;
/* The script, which the choices overwrite as they are made. */
static u64 *choices;
static size_t made, scripted, room;

/* A generator that starts again from one seed counts on getting the same numbers. So each choice is
   kept under the state that the generator's own source was in. */
struct known { u64 state, value; };
static struct known *known;
static size_t known_room;

static u64 mixed(u64 bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ull;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebull;
    return bits ^ bits >> 31;
}

static void store(size_t at, u64 value) {
    if (at == room) choices = realloc(choices, (room = 2 * room + 256) * sizeof *choices);
    choices[at] = value;
}

static void write_record(void) {
    char *line = malloc(21 * made + 1), *end = line;
    *end = 0;
    for (size_t at = 0; at < made; at++) end += sprintf(end, " %llu", choices[at]);
    fprintf(stderr, "\ndice:%s\n", line);
}

/* It runs before `main`, or earlier still if a global variable draws a number. */
__attribute__((constructor)) static void start(void) {
    static int has_started;
    if (has_started) return;
    has_started = 1;
    const char *seed = getenv("JUDGE_DICE_SEED"), *most = getenv("JUDGE_DICE_MOST");
    fresh_state = mixed(seed ? strtoull(seed, 0, 10) : 0);
    if (!most) return;
    most_choices = strtoull(most, 0, 10);
    for (u64 value; scanf("%llu", &value) == 1;) store(scripted++, value);
    atexit(write_record);
}

/* The slot that has this state, or the empty one where it belongs. */
static struct known *slot_of(u64 state) {
    size_t at = mixed(state) % known_room;
    while (known[at].state && known[at].state != state) at = (at + 1) % known_room;
    return &known[at];
}

static void make_room(void) {
    struct known *old = known;
    size_t old_room = known_room;
    known = calloc(known_room = 4 * old_room + 256, sizeof *known);
    for (size_t at = 0; at < old_room; at++)
        if (old[at].state) *slot_of(old[at].state) = old[at];
    free(old);
}

static u64 at_most(u64 most, u64 value) { return value <= most ? value : value % (most + 1); }

/* A number from 0 to `most`. */
u64 judge_dice_choose(u64 state, u64 most) {
    start();
    if (2 * made >= known_room) make_room();
    struct known *slot = slot_of(state |= 1);
    if (!slot->state) {
        if (most_choices && made == most_choices) _Exit(1);
        fresh_state += 0x9e3779b97f4a7c15ull;
        slot->state = state;
        slot->value = at_most(most, made < scripted ? choices[made] : mixed(fresh_state));
        store(made++, slot->value);
    }
    return at_most(most, slot->value);
}

static u64 rand_state = 1ull << 32;

void srand(unsigned seed) { rand_state = (u64)seed << 32; }
int rand(void) { return judge_dice_choose(rand_state += 2, RAND_MAX); }

#ifndef _WIN32
void srandom(unsigned seed) { srand(seed); }
long random(void) { return rand(); }
#endif
