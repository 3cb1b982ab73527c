// With MISTAKE it gets WA: it starts only from the highest cell.
// A depth-first search that remembers the longest slope from each cell.
#include <algorithm>
#include <cstdio>
using namespace std;

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
int rows, columns, height[105][105], memo[105][105];

int dfs(int row, int column) {
    if (memo[row][column]) return memo[row][column];
    int length = 1;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
        if (height[r][c] < height[row][column]) length = max(length, dfs(r, c) + 1);
    }
    return memo[row][column] = length;
}

int main() {
    int highest = 0, answer = 0;
    scanf("%d%d", &rows, &columns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            scanf("%d", &height[r][c]);
            highest = max(highest, height[r][c]);
        }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
#ifdef MISTAKE
            if (height[r][c] < highest) continue;
#endif
            answer = max(answer, dfs(r, c));
        }
    printf("%d\n", answer);
}
