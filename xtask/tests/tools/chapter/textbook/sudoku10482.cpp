// With MISTAKE it gets TLE: it fills the cells in reading order, not the one with the fewest digits first.
// Backtracking, with the digits that each row, column and box still lacks as bits.
#include <cstdio>

char board[100];
int row[9], column[9], box[9], ones[512];

int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

int digitsFor(int cell) { return row[cell / 9] & column[cell % 9] & box[boxOf(cell)]; }

void flip(int cell, int digit) {
    row[cell / 9] ^= 1 << digit;
    column[cell % 9] ^= 1 << digit;
    box[boxOf(cell)] ^= 1 << digit;
}

bool dfs() {
    int cell = -1, fewest = 10;
    for (int i = 0; i < 81; i++) {
        if (board[i] != '.' || ones[digitsFor(i)] >= fewest) continue;
        cell = i, fewest = ones[digitsFor(i)];
#ifdef MISTAKE
        break;
#endif
    }
    if (cell < 0) return true;
    int digits = digitsFor(cell);
    for (int digit = 0; digit < 9; digit++) {
        if (!(digits >> digit & 1)) continue;
        board[cell] = '1' + digit;
        flip(cell, digit);
        if (dfs()) return true;
        flip(cell, digit);
    }
    board[cell] = '.';
    return false;
}

int main() {
    for (int bits = 1; bits < 512; bits++) ones[bits] = ones[bits / 2] + bits % 2;
    while (scanf("%s", board) == 1 && board[0] != 'e') {
        for (int i = 0; i < 9; i++) row[i] = column[i] = box[i] = 511;
        for (int cell = 0; cell < 81; cell++)
            if (board[cell] != '.') flip(cell, board[cell] - '1');
        dfs();
        puts(board);
    }
}
