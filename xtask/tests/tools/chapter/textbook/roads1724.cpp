// With MISTAKE it gets WA: it drops a longer way to a city, though that way has more coins left.
// Depth-first search, which remembers the shortest way to each city for each sum of tolls.
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

const int INF = 0x3f3f3f3f;
struct Road {
    int to, length, toll;
};
vector<Road> roads[110];
int coins, n, best = INF, shortest[110][10010];
bool onWay[110];

void dfs(int city, int length, int spent) {
    if (spent > coins || length >= best) return;
    if (city == n) {
        best = length;
        return;
    }
#ifdef MISTAKE
    int& known = shortest[city][0];
#else
    int& known = shortest[city][spent];
#endif
    if (length >= known) return;
    known = length;
    onWay[city] = true;
    for (const Road& road : roads[city])
        if (!onWay[road.to]) dfs(road.to, length + road.length, spent + road.toll);
    onWay[city] = false;
}

int main() {
    int count;
    scanf("%d%d%d", &coins, &n, &count);
    while (count--) {
        int from, to, length, toll;
        scanf("%d%d%d%d", &from, &to, &length, &toll);
        roads[from].push_back({to, length, toll});
    }
    memset(shortest, 0x3f, sizeof shortest);
    dfs(1, 0, 0);
    printf("%d\n", best == INF ? -1 : best);
}
