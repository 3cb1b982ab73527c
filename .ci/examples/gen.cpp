#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(chrono::steady_clock::now().time_since_epoch().count());
    int n = random() % 50 + 1;
    cout << n << endl;
    while (n--) cout << int(random() % 200) - 150 << (n ? ' ' : '\n');
}
