// Included before a C++ generator. Its engines then ask dice.c for their numbers. dice.rs has the idea.
#if __cplusplus >= 201103L
#include <limits>
#include <random>

extern "C" unsigned long long judge_dice_choose(unsigned long long state, unsigned long long most);

namespace std {

// The real engine still runs, but only to say which state it is in.
template <class Real> struct judge_engine : Real {
    using Real::Real;
    unsigned long long choose(unsigned long long most) {
        unsigned long long high = Real::operator()(), low = Real::operator()();
        return judge_dice_choose(high << 32 ^ low, most);
    }
    typename Real::result_type operator()() { return Real::min() + choose(Real::max() - Real::min()); }
};

// This knows its bounds, so a choice that is one less gives a number that is one less.
template <class Int = int> struct judge_uniform : uniform_int_distribution<Int> {
    typedef uniform_int_distribution<Int> Real;
    judge_uniform() {}
    explicit judge_uniform(Int least, Int most = numeric_limits<Int>::max()) : Real(least, most) {}
    explicit judge_uniform(const typename uniform_int_distribution<Int>::param_type &bounds) : Real(bounds) {}
    using Real::operator();
    template <class Engine> Int operator()(judge_engine<Engine> &engine) {
        static_assert(sizeof(Int) <= sizeof(unsigned long long), "a choice has 64 bits");
        unsigned long long least = this->a(), most = this->b();
        return static_cast<Int>(least + engine.choose(most - least));
    }
};

typedef judge_engine<mt19937> judge_mt19937;
typedef judge_engine<mt19937_64> judge_mt19937_64;
typedef judge_engine<default_random_engine> judge_default_random_engine;

}

#define mt19937 judge_mt19937
#define mt19937_64 judge_mt19937_64
#define default_random_engine judge_default_random_engine
#define uniform_int_distribution judge_uniform
#endif
