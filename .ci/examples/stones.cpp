// 6266, 取石子游戏. With `int` in place of `long long`, `2 * b` overflows.
#include <algorithm>
#include <cstdio>

bool wins(long long a, long long b) {
    if (a < b) std::swap(a, b);
    return a == b || a >= 2 * b || !wins(b, a - b);
}

int main() {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a != 0) puts(wins(a, b) ? "win" : "lose");
}
