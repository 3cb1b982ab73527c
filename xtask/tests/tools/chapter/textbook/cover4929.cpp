// With MISTAKE it gets TLE: it covers the first column that is left, not the one with the fewest ones.
// Dancing links. Node 0 is the root, nodes 1 to m head the columns, and each other node is a 1.
#include <cstdio>

const int NODES = 5510;
int L[NODES], R[NODES], U[NODES], D[NODES], row[NODES], column[NODES];
int n, m, ones[510], chosen[510];

void cover(int c) {
    R[L[c]] = R[c], L[R[c]] = L[c];
    for (int i = D[c]; i != c; i = D[i])
        for (int j = R[i]; j != i; j = R[j]) D[U[j]] = D[j], U[D[j]] = U[j], ones[column[j]]--;
}

void uncover(int c) {
    for (int i = U[c]; i != c; i = U[i])
        for (int j = L[i]; j != i; j = L[j]) D[U[j]] = U[D[j]] = j, ones[column[j]]++;
    R[L[c]] = L[R[c]] = c;
}

bool dance(int depth) {
    if (R[0] == 0) {
        for (int i = 0; i < depth; i++) printf("%d ", chosen[i]);
        puts("");
        return true;
    }
    int c = R[0];
#ifndef MISTAKE
    for (int i = R[0]; i != 0; i = R[i])
        if (ones[i] < ones[c]) c = i;
#endif
    cover(c);
    for (int i = D[c]; i != c; i = D[i]) {
        chosen[depth] = row[i];
        for (int j = R[i]; j != i; j = R[j]) cover(column[j]);
        if (dance(depth + 1)) return true;
        for (int j = L[i]; j != i; j = L[j]) uncover(column[j]);
    }
    uncover(c);
    return false;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int c = 0; c <= m; c++) L[c] = c - 1, R[c] = c + 1, U[c] = D[c] = c;
    L[0] = m, R[m] = 0;
    int node = m;
    for (int r = 1; r <= n; r++) {
        int first = node + 1;
        for (int c = 1; c <= m; c++) {
            int entry;
            scanf("%d", &entry);
            if (entry == 0) continue;
            node++;
            row[node] = r, column[node] = c, ones[c]++;
            U[node] = U[c], D[node] = c, D[U[c]] = node, U[c] = node;
            L[node] = node - 1, R[node] = node + 1;
        }
        if (node >= first) L[first] = node, R[node] = first;
    }
    if (!dance(0)) puts("No Solution!");
}
