// With MISTAKE it gets WA: it forgets the centre's symbol after `No moves needed`.
#include <algorithm>
#include <cstdio>
using namespace std;

const int LINE[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},    {1, 3, 8, 12, 17, 21, 23}, {10, 9, 8, 7, 6, 5, 4},
    {19, 18, 17, 16, 15, 14, 13}, {23, 21, 17, 12, 8, 3, 1}, {22, 20, 15, 11, 6, 2, 0},
    {13, 14, 15, 16, 17, 18, 19}, {4, 5, 6, 7, 8, 9, 10},
};
const int UNDO[8] = {5, 4, 7, 6, 1, 0, 3, 2};
const int CENTRE[8] = {6, 7, 8, 11, 12, 15, 16, 17};
int board[24], depth;
char moves[100];

// A pull brings one block into the centre at most.
int estimate() {
    int count[4] = {};
    for (int cell : CENTRE) count[board[cell]]++;
    return 8 - max({count[1], count[2], count[3]});
}

void pull(int line) {
    for (int i = 0; i < 6; i++) swap(board[LINE[line][i]], board[LINE[line][i + 1]]);
}

bool dfs(int step, int banned) {
    int needed = estimate();
    if (needed == 0) return true;
    if (step + needed > depth) return false;
    for (int line = 0; line < 8; line++) {
        if (line == banned) continue;
        pull(line);
        moves[step] = 'A' + line;
        if (dfs(step + 1, UNDO[line])) return true;
        pull(UNDO[line]);
    }
    return false;
}

int main() {
    while (scanf("%d", &board[0]) == 1 && board[0]) {
        for (int i = 1; i < 24; i++) scanf("%d", &board[i]);
        for (depth = 0; !dfs(0, -1);) depth++;
        moves[depth] = 0;
        puts(depth ? moves : "No moves needed");
#ifdef MISTAKE
        if (depth == 0) continue;
#endif
        printf("%d\n", board[6]);
    }
}
