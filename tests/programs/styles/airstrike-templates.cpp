// A modular integer, vectors of any depth, folds, concepts and a recursive lambda.
#include <bits/stdc++.h>
using namespace std;
template <unsigned M> struct Mod {
    unsigned v = 0;
    constexpr Mod &operator+=(Mod o) { return v = min(v + o.v, v + o.v - M), *this; }
    friend ostream &operator<<(ostream &out, Mod x) { return out << x.v; }
};
template <class T> auto table(size_t n, auto... more) {
    if constexpr (sizeof...(more) == 0) return vector<T>(n);
    else return vector(n, table<T>(more...));
}
template <class T> concept List = ranges::range<T> && !same_as<T, string>;
template <List T> istream &operator>>(istream &in, T &list) { for (auto &x : list) in >> x; return in; }
void read(auto &...values) { (cin >> ... >> values); }
template <class F> struct Fix : F { decltype(auto) operator()(auto &&...a) const { return F::operator()(*this, a...); } };
template <class F> Fix(F) -> Fix<F>;
using Z = Mod<1'000'000'007>;

int main() {
    int n, m, turns;
    read(n, m, turns);
    vector<string> grid(n);
    vector<int> leads(turns - 1);
    read(grid, leads), leads.push_back(0);
    using Key = tuple<int, unsigned, unsigned>;  // facing; missiles that a stay would arm; armed ones
    map<Key, vector<vector<Z>>> now;
    auto at = [&](auto &tables, Key key) -> auto & {
        return tables.contains(key) ? tables[key] : tables[key] = table<Z>(n, m);
    };
    for (int x : views::iota(0, n))
        for (int y : views::iota(0, m))
            if (isdigit(grid[x][y])) at(now, {grid[x][y] - '0', 0, 0})[x][y].v = 1;
    Fix{[&](auto &play, int turn) -> void {
        if (turn == turns) return;
        decltype(now) next;
        for (auto &[key, counts] : now) {
            auto [facing, waiting, armed] = key;
            waiting |= 1u << leads[turn] & ~1u;
            auto move = [&, &counts = counts](Key to, int dx, int dy) {
                auto &target = at(next, to);
                for (int x = max(0, dx); x < n + min(0, dx); x++)
                    for (int y = max(0, dy); y < m + min(0, dy); y++)
                        if (grid[x][y] != '*') target[x][y] += counts[x - dx][y - dy];
            };
            if (~waiting & 1) move({facing, 0, (waiting & -waiting) / 2}, 0, 0);
            for (int way = 0; auto [dx, dy] : {pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                if (way != facing) move({way, 0, 0}, dx, dy);
                else if (~armed & 1) move({way, waiting / 2, armed / 2}, dx, dy);
                way++;
            }
        }
        now = std::move(next), play(turn + 1);
    }}(0);
    for (int x = 0; x < n; x++)
        for (int y = 0; y < m; y++) {
            Z total;
            for (auto &counts : now | views::values) total += counts[x][y];
            cout << total << " \n"[y == m - 1];
        }
}
