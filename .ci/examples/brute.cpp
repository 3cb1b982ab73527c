// The greatest sum of some numbers in a row, by trying every run.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, best = INT_MIN;
    cin >> n;
    vector<int> numbers(n);
    for (int &number : numbers) cin >> number;
    for (int first = 0; first < n; first++)
        for (int last = first, sum = 0; last < n; last++) best = max(best, sum += numbers[last]);
    cout << best << endl;
}
