// An inline operator new and new[] on an arena, a memoised recursion, and input through the stream's buffer.
#include <bits/stdc++.h>
using namespace std;
alignas(16) static char heap[1 << 27];
static size_t used;
inline void *operator new(size_t size) { return heap + exchange(used, used + (size + 15 & ~15)); }
inline void *operator new[](size_t size) { return operator new(size); }
inline void operator delete(void *) noexcept {}
inline void operator delete[](void *) noexcept {}
inline void operator delete(void *, size_t) noexcept {}
int symbol() { return (cin >> ws).rdbuf()->sbumpc(); }

int main() {
    int n, m, turns;
    cin >> n >> m >> turns;
    auto cell = new char[22][22]();
    for (int x = 1; x <= n; x++) generate_n(cell[x] + 1, m, symbol);
    vector<int> lead(turns + 1, 99);
    copy_n(istream_iterator<int>(cin), turns - 1, lead.begin() + 1);
    // ways[t][x][y][d][run][fuse] as in a forward count: straight steps since a stay or a turn, and turns to a hit
    using Walk = array<signed char, 5>;
    vector<Walk> walks, next;
    auto ways = new int[2][22][22][4][13][13]();
    auto count = [&](int t, Walk w) -> int & { return ways[t & 1][w[0]][w[1]][w[2]][w[3]][w[4]]; };
    function<void(int, array<int, 5>, int)> add = [&](int t, array<int, 5> state, int more) {
        Walk w;
        copy(state.begin(), state.end(), w.begin());
        if (cell[w[0]][w[1]] <= '*') return;
        if (!count(t, w)) next.push_back(w), count(t, w) = 1;  // counts are kept one too high
        count(t, w) = (count(t, w) - 1 + more) % 1000000007 + 1;
    };
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++)
            if (cell[x][y] >= '0') add(0, {x, y, cell[x][y] - '0', 0, 0}, 1);
    for (int t = 1; t <= turns; t++) {
        walks.swap(next), next.clear();
        for (Walk w : walks) {
            auto [x, y, d, run, fuse] = w;
            int more = exchange(count(t - 1, w), 0) - 1, hit = 99;
            for (int i = t - run; i <= t; i++)
                if (i + lead[i] >= t) hit = min(hit, i + lead[i] - t);
            if (hit) add(t, {x, y, d, 0, hit > 12 ? 0 : hit}, more);
            for (int e = 0; e < 4; e++) {
                int a = x + (e == 0) - (e == 2), b = y + (e == 1) - (e == 3);
                if (e != d) add(t, {a, b, e, 0, 0}, more);
                else if (fuse != 1) add(t, {a, b, e, min(run + 1, 12), max(fuse - 1, 0)}, more);
            }
        }
    }
    vector total(n + 1, vector<long long>(m + 1));
    for (Walk w : next) total[w[0]][w[1]] += count(turns, w) - 1;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++) cout << total[x][y] % 1000000007 << " \n"[y == m];
}
