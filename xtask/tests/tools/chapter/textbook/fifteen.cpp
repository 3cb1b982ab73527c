// With MISTAKE it gets WA: its estimate adds the hole's distance from home, and so can be too high.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

// Slide 3 - i undoes slide i.
const int DX[4] = {-1, 0, 0, 1}, DY[4] = {0, -1, 1, 0};
int board[4][4], depth, answer;

int estimate() {
    int sum = 0;
    for (int x = 0; x < 4; x++)
        for (int y = 0; y < 4; y++) {
#ifndef MISTAKE
            if (board[x][y] == 0) continue;
#endif
            int home = (board[x][y] + 15) % 16;
            sum += abs(home / 4 - x) + abs(home % 4 - y);
        }
    return sum;
}

bool dfs(int x, int y, int step, int banned) {
    int needed = estimate();
    if (needed == 0) {
        answer = step;
        return true;
    }
    if (step + needed > depth) return false;
    for (int i = 0; i < 4; i++) {
        int nx = x + DX[i], ny = y + DY[i];
        if (i == banned || nx < 0 || nx > 3 || ny < 0 || ny > 3) continue;
        swap(board[x][y], board[nx][ny]);
        if (dfs(nx, ny, step + 1, 3 - i)) return true;
        swap(board[x][y], board[nx][ny]);
    }
    return false;
}

int main() {
    int hole = 0;
    for (int i = 0; i < 16; i++) {
        scanf("%d", &board[i / 4][i % 4]);
        if (board[i / 4][i % 4] == 0) hole = i;
    }
    while (!dfs(hole / 4, hole % 4, 0, -1)) depth++;
    printf("%d\n", answer);
}
