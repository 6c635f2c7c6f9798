// A hash table with a seed from the clock, valarrays for the tables, and the time taken on standard error.
#include <bits/stdc++.h>
using namespace std;
using u64 = unsigned long long;
struct Hash {
    size_t operator()(u64 x) const {
        static const u64 seed = chrono::steady_clock::now().time_since_epoch().count();
        x = (x + seed) * 0x9e3779b97f4a7c15;
        return x ^ x >> 31;
    }
};

int main() {
    int n, m, turns;
    scanf("%d%d%d", &n, &m, &turns);
    const int w = m + 1, step[] = {w, 1, -w, -1};
    valarray<u64> open(n * w), none(n * w), total(n * w);
    unordered_map<u64, valarray<u64>, Hash> now;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            char c;
            scanf(" %c", &c), open[i * w + j] = c != '*';
            if (c >= '0') (now[c - '0'] = none)[i * w + j] = 1;
        }
    while (turns--) {
        int lead = 0;
        if (turns) scanf("%d", &lead);
        decltype(now) next;
        auto add = [&](u64 facing, u64 waiting, u64 armed, const valarray<u64> &counts) {
            next.try_emplace(facing | waiting << 2 | armed << 32, none).first->second += counts;
        };
        vector facings(4, none);
        for (auto &[key, counts] : now) {
            u64 facing = key & 3, waiting = unsigned(key) >> 2 | (lead ? 1 << lead : 0), armed = key >> 32;
            facings[facing] += counts %= 1000000007;
            if (waiting % 2 == 0) add(facing, 0, waiting ? 1 << __builtin_ctzll(waiting) >> 1 : 0, counts);
            if (armed % 2 == 0) add(facing, waiting / 2, armed / 2, counts.shift(-step[facing]) * open);
        }
        for (int from = 0; from < 4; from++)
            for (int to = 0; to < 4; to++)
                if (from != to) add(to, 0, 0, facings[from].shift(-step[to]) * open);
        now.swap(next);
    }
    for (auto &entry : now) total += entry.second;
    for (int i = 0; i < n * w; i++) i % w == m ? puts("") : printf("%llu ", total[i] % 1000000007);
    cerr << 1. * clock() / CLOCKS_PER_SEC << " s\n";
}
