// Bitsets, a debugging macro, a clock that it never needs, and an exit by exception. One-way links.
#include <bits/stdc++.h>
#ifdef LOCAL
#define dbg(...) [](auto... x) { ((std::cerr << x << ' '), ...); }(__VA_ARGS__)
#else
#define dbg(...) 42
#endif
#define FOR(i, n) for (decltype(n) i{}; i < (n); ++i)
using namespace std;
using Set = bitset<28>;
using Powers = basic_string<char>;
int n, m, a, best = 1e9;
Set houses, reach[28][10];
Powers answer;
int price(int p) { return p ? a + p * p : 0; }

// For the narrowest cut that `power` leaves open, the least power with which each cell crosses it.
optional<Powers> cut(const Powers &power, const Powers &high) {
    optional<Powers> found;
    FOR(s, n * m) if (houses[s]) FOR(back, 2) {
        Set in = Set().set(s);
        for (Set old; exchange(old, in) != in;)
            FOR(u, n * m) back ? in[u] = in[u] || (reach[u][power[u]] & in).any(), in : in |= reach[u][in[u] * power[u]];
        if ((houses & ~in).none()) continue;
        Powers need(n * m, 0);
        Set far = back ? in : ~in;
        FOR(u, n * m) for (int p = high[u]; p && !far[u] && (reach[u][p] & far).any(); p--) need[u] = p;
        if (!found || ranges::count(need, 0) > ranges::count(*found, 0)) found = need;
    }
    return found;
}

void branch(const Powers &power, Powers high) {
    if (clock() > 14 * CLOCKS_PER_SEC) throw 0;
    int cost = transform_reduce(power.begin(), power.end(), 0, plus{}, price), bound = cost, slack[28][10];
    FOR(u, n * m) FOR(p, 10) slack[u][p] = price(p) - price(power[u]);
    Powers tight = power;
    for (optional<Powers> need; bound < best && (need = cut(tight, high));) {
        int step = 1e8;
        FOR(u, n * m) if ((*need)[u]) for (int p = (*need)[u]; p <= high[u]; p++) step = min(step, slack[u][p]);
        FOR(u, n * m) if ((*need)[u]) for (int p = (*need)[u]; p <= high[u]; p++) if (!(slack[u][p] -= step)) tight[u] = p;
        if ((bound += step) >= 1e8) return;
    }
    if (bound >= best) return;
    auto need = cut(power, high);
    if (!need) return dbg(cost), void(tie(best, answer) = pair(cost, power));
    multimap<int, int> order;
    FOR(u, n * m) if ((*need)[u]) order.emplace(price((*need)[u]) - price(power[u]), u);
    for (auto [rise, u] : order) branch(Powers(power).replace(u, 1, 1, (*need)[u]), high), high[u] = (*need)[u] - 1;
}

int main() {
    cin >> n >> m;
    Powers low(n * m, 0);
    FOR(u, n * m) houses[u] = low[u] = (cin >> ws).get() == '*';
    cin >> a;
    FOR(u, n * m) FOR(v, n * m) FOR(p, 10) reach[u][p][v] = p && hypot(u / m - v / m, u % m - v % m) < p + 1e-9;
    try { branch(low, Powers(n * m, 9)); } catch (int) {}
    FOR(u, n * m) cout << ".123456789"[answer[u]] << (u % m == m - 1 ? "\n" : "");
}
