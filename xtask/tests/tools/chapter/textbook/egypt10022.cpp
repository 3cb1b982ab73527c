// With MISTAKE it gets WA: it keeps the first sum of the fewest terms, whatever its last denominator.
#include <algorithm>
#include <cstdio>
using namespace std;
typedef long long ll;

int depth;
ll now[15], best[15];

ll gcd(ll a, ll b) { return b ? gcd(b, a % b) : a; }

// Terms `at` to `depth` must add up to a/b.
void dfs(int at, ll a, ll b) {
    ll common = gcd(a, b);
    a /= common, b /= common;
    if (at == depth) {
        if (a != 1 || b <= now[at - 1]) return;
        now[at] = b;
#ifdef MISTAKE
        bool better = !best[at];
#else
        bool better = !best[at] || b < best[at];
#endif
        if (better) copy(now, now + depth + 1, best);
        return;
    }
    for (ll x = max(now[at - 1], b / a) + 1; a * x < (depth - at + 1) * b; x++) {
        if (best[depth] && x >= best[depth]) break;
        now[at] = x;
        dfs(at + 1, a * x - b, b * x);
    }
}

int main() {
    ll a, b;
    scanf("%lld%lld", &a, &b);
    // Like many published solutions, it takes a sum to have two terms at least.
    for (depth = 2; !best[1]; depth++) dfs(1, a, b);
    for (int i = 1; best[i]; i++) printf("%lld ", best[i]);
    printf("\n");
}
