// Every `new` comes from a static arena, with no care for alignment, and nothing is ever freed.
#include <bits/stdc++.h>
using namespace std;
static char arena[40 << 20];
void *operator new(size_t size) {
    static size_t top = sizeof arena;
    return arena + (top -= size);
}
void operator delete(void *) noexcept {}

pair<string, int> divided(string number, int by) {
    int rest = 0;
    for (char &digit : number) rest = rest * 10 + digit - '0', digit = '0' + rest / by, rest %= by;
    return {number, rest};
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int r, c;
    string n;
    cin >> r >> c >> n;
    auto [passes, extra] = divided(n, (r - 1) * (c - 1));
    vector<int> at(r * c), whole(r * c), part(r * c), to(r * c), answer(r * c, -1), ring, sums;
    iota(begin(at), end(at), 0);
    for (int i = 0; i + 1 < r; i++) {
        string row;
        cin >> row;
        for (int j = 0, k = i * c; j + 1 < c; j++, k++) {
            whole[at[k]]++, part[at[k]] += extra-- > 0;
            if (row[j] == 'R') tie(at[k], at[k + 1], at[k + c + 1], at[k + c]) = tuple(at[k + c], at[k], at[k + 1], at[k + c + 1]);
            if (row[j] == 'L') tie(at[k + c], at[k], at[k + 1], at[k + c + 1]) = tuple(at[k], at[k + 1], at[k + c + 1], at[k + c]);
        }
    }
    for (int k = 0; k < r * c; k++) to[at[k]] = k;
    map<int, pair<long long, int>> laps;
    for (int start = 0; start < r * c; start++) {
        if (answer[start] >= 0) continue;
        ring = {start}, sums = {0};
        while (to[ring.back()] != start) ring.push_back(to[ring.back()]);
        int size = ring.size();
        for (int k = 0; k < 2 * size; k++) sums.push_back(sums.back() + whole[ring[k % size]]);
        if (!laps.count(size)) laps[size] = {divided(divided(passes, size).first, 100000).second, divided(passes, size).second};
        auto [full, rest] = laps[size];
        for (int k = 0; k < size; k++)
            answer[ring[k]] = (full * sums[size] + sums[k + rest] - sums[k] + part[ring[(k + rest) % size]]) % 100000;
    }
    for (int count : answer) cout << count << '\n';
}
