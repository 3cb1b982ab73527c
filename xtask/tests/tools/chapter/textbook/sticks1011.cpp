// With MISTAKE it gets WA: it never takes a finished stick apart again.
#include <algorithm>
#include <cstdio>
#include <functional>
using namespace std;

int n, total, length, piece[70];
bool used[70];

// `sticks` are still to be finished, and the current one lacks `room`.
bool dfs(int sticks, int room, int from) {
    if (room == 0) return sticks == 1 || dfs(sticks - 1, length, 0);
    int failed = 0;
    for (int i = from; i < n; i++) {
        if (used[i] || piece[i] > room || piece[i] == failed) continue;
        used[i] = true;
        if (dfs(sticks, room - piece[i], i + 1)) return true;
        used[i] = false;
        failed = piece[i];
        // If it fails as a stick's first or last piece, so does any other.
        if (room == length || room == piece[i]) return false;
    }
    return false;
}

bool canMake(int sticks) {
    fill(used, used + n, false);
#ifdef MISTAKE
    while (sticks && dfs(1, length, 0)) sticks--;
    return sticks == 0;
#else
    return dfs(sticks, length, 0);
#endif
}

int main() {
    while (scanf("%d", &n) == 1 && n) {
        total = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d", &piece[i]);
            total += piece[i];
        }
        sort(piece, piece + n, greater<int>());
        for (length = piece[0]; length < total; length++)
            if (total % length == 0 && canMake(total / length)) break;
        printf("%d\n", length);
    }
}
