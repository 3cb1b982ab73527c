// With MISTAKE it gets WA: it passes over a neighbour that it has seen, before comparing their heights.
// A flood fill of each plateau, which notes whether any neighbour is higher or lower.
#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

int n, height[1005][1005], ridges, valleys;
bool seen[1005][1005];

void bfs(int row, int column) {
    bool hasHigher = false, hasLower = false;
    int level = height[row][column];
    queue<pair<int, int>> q;
    q.push({row, column});
    seen[row][column] = true;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++) {
                if (i < 1 || i > n || j < 1 || j > n) continue;
#ifdef MISTAKE
                if (seen[i][j]) continue;
#endif
                if (height[i][j] > level) hasHigher = true;
                if (height[i][j] < level) hasLower = true;
                if (height[i][j] == level && !seen[i][j]) {
                    seen[i][j] = true;
                    q.push({i, j});
                }
            }
    }
    if (!hasHigher) ridges++;
    if (!hasLower) valleys++;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &height[i][j]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (!seen[i][j]) bfs(i, j);
    printf("%d %d\n", ridges, valleys);
}
