// With MISTAKE it gets WA: it takes a win in one move, though a slower win comes earlier in reading order.
// Minimax that stops at the first move which is good enough.
#include <cstdio>

char board[4][5];

bool completes(int row, int column) {
    char piece = board[row][column];
    int across = 0, down = 0, falling = 0, rising = 0;
    for (int i = 0; i < 4; i++) {
        across += board[row][i] == piece, down += board[i][column] == piece;
        falling += board[i][i] == piece, rising += board[i][3 - i] == piece;
    }
    return across == 4 || down == 4 || falling == 4 || rising == 4;
}

// Whether x wins within so many more moves, once the piece is put on the cell.
bool xWins(int cell, char piece, int more) {
    board[cell / 4][cell % 4] = piece;
    bool isOver = completes(cell / 4, cell % 4), wins = piece == 'x' && (isOver || more > 0);
    for (int next = 0; next < 16 && !isOver && more > 0 && wins == (piece == 'x'); next++)
        if (board[next / 4][next % 4] == '.') wins = xWins(next, piece == 'x' ? 'o' : 'x', more - 1);
    board[cell / 4][cell % 4] = '.';
    return wins;
}

int firstWin(int more) {
    for (int cell = 0; cell < 16; cell++)
        if (board[cell / 4][cell % 4] == '.' && xWins(cell, 'x', more)) return cell;
    return -1;
}

int main() {
    char mark;
    while (scanf(" %c", &mark) == 1 && mark == '?') {
        int empty = 0, cell = -1;
        for (int row = 0; row < 4; row++) scanf("%4s", board[row]);
        for (int i = 0; i < 16; i++) empty += board[i / 4][i % 4] == '.';
#ifdef MISTAKE
        cell = firstWin(0);
#endif
        if (cell < 0) cell = firstWin(empty - 1);
        if (cell < 0) puts("#####");
        else printf("(%d,%d)\n", cell / 4, cell % 4);
    }
}
