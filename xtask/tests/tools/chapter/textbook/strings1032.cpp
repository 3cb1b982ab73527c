// With MISTAKE it gets TLE or MLE: it searches from the first word only.
// Breadth-first search from both ends, a whole layer at a time. Side 1 reads the rules backwards.
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

string rule[2][10];
int rules;
queue<string> q[2];
set<string> seen[2];

// Takes one more step on this side, and says whether that meets the other.
bool extend(int side) {
    for (int count = q[side].size(); count > 0; count--) {
        string word = q[side].front();
        q[side].pop();
        for (int i = 0; i < rules; i++) {
            const string &from = rule[side][i], &to = rule[1 - side][i];
            for (size_t at = word.find(from); at != string::npos; at = word.find(from, at + 1)) {
                string changed = word.substr(0, at) + to + word.substr(at + from.size());
                if (seen[1 - side].count(changed)) return true;
                if (seen[side].insert(changed).second) q[side].push(changed);
            }
        }
    }
    return false;
}

int main() {
    for (int side = 0; side < 2; side++) {
        string word;
        cin >> word;
        q[side].push(word);
        seen[side].insert(word);
    }
    while (cin >> rule[0][rules] >> rule[1][rules]) rules++;
    for (int steps = 1; steps <= 10; steps++) {
#ifdef MISTAKE
        int side = 0;
#else
        int side = q[0].size() <= q[1].size() ? 0 : 1;
#endif
        if (extend(side)) {
            cout << steps << endl;
            return 0;
        }
    }
    cout << "NO ANSWER!" << endl;
}
