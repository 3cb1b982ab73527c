// With MISTAKE it gets WA: its estimate counts the hole as a knight, and so can be one too high.
#include <algorithm>
#include <cstdio>
using namespace std;

const char GOAL[5][6] = {"11111", "01111", "00*11", "00001", "00000"};
// Jump 7 - i undoes jump i.
const int DX[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, DY[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
char board[5][6];
int depth, answer;

int estimate() {
    int wrong = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 5; y++) {
#ifndef MISTAKE
            if (board[x][y] == '*') continue;
#endif
            wrong += board[x][y] != GOAL[x][y];
        }
    return wrong;
}

bool dfs(int x, int y, int step, int banned) {
    int needed = estimate();
    if (needed == 0) {
        answer = step;
        return true;
    }
    if (step + needed > depth) return false;
    for (int i = 0; i < 8; i++) {
        int nx = x + DX[i], ny = y + DY[i];
        if (i == banned || nx < 0 || nx > 4 || ny < 0 || ny > 4) continue;
        swap(board[x][y], board[nx][ny]);
        if (dfs(nx, ny, step + 1, 7 - i)) return true;
        swap(board[x][y], board[nx][ny]);
    }
    return false;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int hole = 0;
        for (int x = 0; x < 5; x++) scanf("%s", board[x]);
        while (board[hole / 5][hole % 5] != '*') hole++;
        answer = -1;
        for (depth = 0; depth <= 15; depth++)
            if (dfs(hole / 5, hole % 5, 0, -1)) break;
        printf("%d\n", answer);
    }
}
