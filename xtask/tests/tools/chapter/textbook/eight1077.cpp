// With MISTAKE it gets WA: it lets the x slide from the end of one row to the start of the next.
// Breadth-first search, where a board is known by its rank among the permutations (Cantor's expansion).
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int BOARDS = 362880;
const int dr[4] = {0, 0, -1, 1}, dc[4] = {1, -1, 0, 0};
bool seen[BOARDS];
int before[BOARDS];
char lastMove[BOARDS];

int cantor(const string& board) {
    int id = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++) smaller += board[j] < board[i];
        id = id * (9 - i) + smaller;
    }
    return id;
}

int main() {
    string start(9, ' ');
    for (char& tile : start) cin >> tile;
    int first = cantor(start), goal = cantor("12345678x");
    queue<string> q;
    q.push(start);
    seen[first] = true;
    while (!q.empty() && !seen[goal]) {
        string board = q.front();
        q.pop();
        int hole = board.find('x'), id = cantor(board);
        for (int way = 0; way < 4; way++) {
            int r = hole / 3 + dr[way], c = hole % 3 + dc[way], cell = r * 3 + c;
#ifdef MISTAKE
            if (cell < 0 || cell > 8) continue;
#else
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
#endif
            string moved = board;
            swap(moved[hole], moved[cell]);
            int to = cantor(moved);
            if (seen[to]) continue;
            seen[to] = true;
            before[to] = id;
            lastMove[to] = "rlud"[way];
            q.push(moved);
        }
    }
    if (!seen[goal]) {
        cout << "unsolvable" << endl;
        return 0;
    }
    string moves;
    for (int id = goal; id != first; id = before[id]) moves += lastMove[id];
    reverse(moves.begin(), moves.end());
    cout << moves << endl;
}
