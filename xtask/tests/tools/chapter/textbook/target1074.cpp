// With MISTAKE it gets TLE: it fills the rows from the top, not those with the fewest blanks first.
// Backtracking over every solution. Like most that pass the official data, it trusts the clues not to clash.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

bool inRow[9][10], inColumn[9][10], inBox[9][10];
vector<int> blanksOf[9], blanks;
int best = -1;

int weight(int r, int c) { return 10 - max(abs(r - 4), abs(c - 4)); }

void mark(int r, int c, int digit, bool isUsed) {
    inRow[r][digit] = inColumn[c][digit] = inBox[r / 3 * 3 + c / 3][digit] = isUsed;
}

void dfs(size_t filled, int score) {
    if (filled == blanks.size()) {
        best = max(best, score);
        return;
    }
    int r = blanks[filled] / 9, c = blanks[filled] % 9;
    for (int digit = 1; digit <= 9; digit++) {
        if (inRow[r][digit] || inColumn[c][digit] || inBox[r / 3 * 3 + c / 3][digit]) continue;
        mark(r, c, digit, true);
        dfs(filled + 1, score + digit * weight(r, c));
        mark(r, c, digit, false);
    }
}

int main() {
    int score = 0;
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            int digit;
            scanf("%d", &digit);
            if (digit == 0) blanksOf[r].push_back(r * 9 + c);
            else mark(r, c, digit, true);
            score += digit * weight(r, c);
        }
#ifndef MISTAKE
    stable_sort(blanksOf, blanksOf + 9, [](const auto& a, const auto& b) { return a.size() < b.size(); });
#endif
    for (const auto& row : blanksOf) blanks.insert(blanks.end(), row.begin(), row.end());
    dfs(0, score);
    printf("%d\n", best);
}
