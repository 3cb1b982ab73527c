// With MISTAKE it gets WA: it takes the first chain that it finds, and does not deepen step by step.
#include <cstdio>

int n, depth, chain[105];

// Returns the number of terms, or 0 if `depth` of them are too few.
int dfs(int terms) {
    int last = chain[terms - 1];
    if (last == n) return terms;
    if (terms == depth || last << (depth - terms) < n) return 0;
    for (int i = terms - 1; i >= 0; i--) {
        chain[terms] = last + chain[i];
        if (chain[terms] > n) continue;
        if (int found = dfs(terms + 1)) return found;
    }
    return 0;
}

int main() {
    chain[0] = 1;
    while (scanf("%d", &n) == 1 && n) {
#ifdef MISTAKE
        depth = 20;
#else
        depth = 1;
#endif
        int terms;
        while (!(terms = dfs(1))) depth++;
        for (int i = 0; i < terms; i++) printf("%d ", chain[i]);
        printf("\n");
    }
}
