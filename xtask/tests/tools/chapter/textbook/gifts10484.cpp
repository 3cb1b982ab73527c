// With MISTAKE it gets WA or RE: it adds two weights in an int.
// The sums of the first half are listed and sorted. Each sum of the second half looks for its best partner.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>
using namespace std;

#ifdef MISTAKE
typedef int Sum;
#else
typedef long long Sum;
#endif

int limit, n, weight[50];
Sum answer;
vector<int> sums;

void dfs(int at, int end, Sum sum) {
    if (sum > limit) return;
    if (at < end) {
        dfs(at + 1, end, sum);
        dfs(at + 1, end, sum + weight[at]);
    } else if (end < n) {
        sums.push_back(sum);
    } else {
        answer = max(answer, sum + *(upper_bound(sums.begin(), sums.end(), limit - sum) - 1));
    }
}

int main() {
    scanf("%d%d", &limit, &n);
    for (int i = 0; i < n; i++) scanf("%d", &weight[i]);
    sort(weight, weight + n, greater<int>());
    dfs(0, n / 2, 0);
    sort(sums.begin(), sums.end());
    dfs(n / 2, n, 0);
    printf("%lld\n", (long long)answer);
}
