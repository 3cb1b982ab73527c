// With MISTAKE it gets WA: it lets a layer be as high as the one below it.
#include <algorithm>
#include <cmath>
#include <cstdio>
using namespace std;

const int INF = 1e9;
int n, m, best = INF, leastVolume[20], leastArea[20];

// `layers` with this `volume` are still to go on a layer of that radius and height.
void dfs(int layers, int volume, int area, int radius, int height) {
    if (layers == 0) {
        if (volume == 0) best = min(best, area);
        return;
    }
    if (volume < leastVolume[layers] || area + leastArea[layers] >= best) return;
    if (area + 2 * volume / radius >= best) return;
    int spare = volume - leastVolume[layers - 1];
    for (int r = min(radius - 1, (int)sqrt(spare)); r >= layers; r--) {
        int top = layers == m ? r * r : 0;
#ifdef MISTAKE
        int highest = height;
#else
        int highest = height - 1;
#endif
        for (int h = min(highest, spare / (r * r)); h >= layers; h--)
            dfs(layers - 1, volume - r * r * h, area + top + 2 * r * h, r, h);
    }
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= m; i++) {
        leastVolume[i] = leastVolume[i - 1] + i * i * i;
        leastArea[i] = leastArea[i - 1] + 2 * i * i;
    }
    dfs(m, n, 0, n + 1, n + 1);
    printf("%d\n", best == INF ? 0 : best);
}
