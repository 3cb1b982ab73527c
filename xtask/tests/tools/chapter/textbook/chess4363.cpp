// With MISTAKE it gets WA: the best so far starts at 0, as if a player could refuse to move.
// Minimax with a map. A position is the filled cells of each row, as the digits of a number in base 11.
#include <algorithm>
#include <cstdio>
#include <unordered_map>
using namespace std;

int n, m, gain[2][10][10], filled[10];
unordered_map<long long, int> memo;

int dfs(int moves) {
    if (moves == n * m) return 0;
    long long code = 0;
    for (int row = 0; row < n; row++) code = code * 11 + filled[row];
    if (memo.count(code)) return memo[code];
#ifdef MISTAKE
    int best = 0;
#else
    int best = -1000000000;
#endif
    for (int row = 0; row < n; row++) {
        if (filled[row] == (row ? filled[row - 1] : m)) continue;
        int points = gain[moves % 2][row][filled[row]++];
        best = max(best, points - dfs(moves + 1));
        filled[row]--;
    }
    return memo[code] = best;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int player = 0; player < 2; player++)
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++) scanf("%d", &gain[player][row][column]);
    printf("%d\n", dfs(0));
}
