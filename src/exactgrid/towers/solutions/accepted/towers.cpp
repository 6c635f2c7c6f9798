// Radio towers: branch and bound over cuts.
//
// Call a cell with a power a "tower". While a layout is not connected, some signal gets stuck, and any cure needs one
// of the towers that could carry it further. Those towers are a "cut". The search takes a small cut and tries each of
// its cells in turn.
//
// The lower bound pays for cut after cut. Each payment comes off the price of every tower in the cut, until one of them
// is free and the signal gets further. Every valid layout has a tower in each cut, so it costs at least the sum paid.
//
// The problem is NP-hard, so the time is exponential. The hardest known fields of 28 cells take about 10,000 nodes.
#include <algorithm>
#include <array>
#include <bitset>
#include <functional>
#include <iostream>
#include <numeric>
#include <queue>
#include <random>
#include <tuple>
#include <vector>
using namespace std;

// The link rule: must the receiver reach the sender too?
const bool TWO_WAY = false;

const int MAX_POWER = 9, CONTEST_CELLS = 28, MAX_CELLS = 192, MAX_BASE_COST = 1000000, INFINITE = 1000000000;

struct Tower { int cell, power; };
using Cells = bitset<MAX_CELLS>;
using Towers = bitset<MAX_CELLS * MAX_POWER>;
using Layout = array<signed char, MAX_CELLS>;  // each cell's power, or 0
using Cut = vector<Tower>;                     // the weakest tower of each cell in it; a stronger one does as well
using Prices = array<int, MAX_POWER + 1>;      // by power
struct Node { Layout low, high; };             // stands for the layouts whose powers lie between these

// links[way][cell][power] holds the towers that are one hop on: along the signal, against it, or both at once.
enum Way { SENDS_TO, HEARS, MUTUAL };
const vector<Way> WAYS = TWO_WAY ? vector<Way>{MUTUAL} : vector<Way>{SENDS_TO, HEARS};
Towers links[3][MAX_CELLS][MAX_POWER + 1], onCell[MAX_CELLS];
int cells, firstBuilding;
Cells buildings;
Prices price;
Layout best;
int limit = INFINITE;  // only a layout that costs less is of interest
long long nodes;

int bitOf(int cell, int power) { return cell * MAX_POWER + power - 1; }

// Follows a signal through a layout, but stops at any rival cell. Returns the cells that it gets to, and fills `seen`
// with all towers that would get it, built or not.
Cells spread(Way way, int source, const Layout &layout, const Cells &rivals, Towers &seen) {
    int waiting[MAX_CELLS], count = 0;
    for (int cell = 0; cell < cells; cell++)
        if (layout[cell]) waiting[count++] = cell;
    Cells reached;
    seen = onCell[source];
    for (int before = -1; count != before;) {
        before = count;
        for (int k = count - 1; k >= 0; k--) {
            const int cell = waiting[k];
            if (!seen[bitOf(cell, layout[cell])]) continue;
            reached[cell] = true;
            if (rivals[cell]) return reached;
            seen |= links[way][cell][layout[cell]];
            waiting[k] = waiting[--count];
        }
    }
    return reached;
}

bool connects(Way way, const Layout &layout) {
    Towers seen;
    return (buildings & ~spread(way, firstBuilding, layout, Cells(), seen)).none();
}

bool isValid(const Layout &layout) {
    return all_of(WAYS.begin(), WAYS.end(), [&](Way way) { return connects(way, layout); });
}

// Keeps a valid layout if it is the best so far. In the contest, whose rule is not known, an equal one can still
// replace a layout that is not valid two-way.
void offer(const Layout &layout) {
    int cost = 0;
    for (int cell = 0; cell < cells; cell++) cost += price[layout[cell]];
    if (cost >= limit) return;
    best = layout;
    limit = cells > CONTEST_CELLS || connects(MUTUAL, layout) ? cost : cost + 1;
}

// Lowers each power of a valid layout as far as it goes, in a random order but with the relays first.
Layout trimmed(Layout layout) {
    static mt19937 generator(1);
    vector<int> order(cells);
    iota(order.begin(), order.end(), 0);
    shuffle(order.begin(), order.end(), generator);
    stable_partition(order.begin(), order.end(), [](int cell) { return !buildings[cell]; });
    for (int cell : order) {
        const int enough = layout[cell];
        layout[cell] = buildings[cell];
        while (layout[cell] < enough && !isValid(layout)) layout[cell]++;
    }
    return layout;
}

// The lower bound of a node.
struct Bound {
    const Node &node;
    int paid = 0;
    vector<Prices> unpaid;
    Layout free;            // the strongest tower of each cell that is paid in full
    vector<Cut> firstCuts;  // those of node.low
    Cells goals;            // the cells that have a tower; relays count, since a cheapest layout uses them all
    Cells stuck[3];         // for each way, the goals whose signal may still be stuck
    Towers allowed;

    explicit Bound(const Node &node) : node(node), unpaid(cells, price), free(node.low) {
        for (int cell = 0; cell < cells; cell++) {
            goals[cell] = node.low[cell] > 0;
            paid += price[node.low[cell]];
            for (int power = max<int>(node.low[cell], 1); power <= node.high[cell]; power++) {
                unpaid[cell][power] -= price[node.low[cell]];
                allowed[bitOf(cell, power)] = true;
            }
        }
        payForCuts();
    }

    // Lists the towers that could carry the source's signal past the free ones. There is no cut if it gets to every
    // goal. If it gets to another stuck goal, that one's cut will do instead.
    bool findCut(Way way, int source, Cut &cut) {
        Towers seen;
        stuck[way][source] = false;
        const Cells reached = spread(way, source, free, stuck[way], seen), missed = goals & ~reached;
        if (missed.none() || (reached & stuck[way]).any()) return false;
        stuck[way][source] = true;
        const Towers beyond = allowed & ~seen;
        cut.clear();
        for (int cell = 0; cell < cells; cell++) {
            if (free[cell] == node.high[cell] || !seen[bitOf(cell, node.high[cell])]) continue;
            for (int power = free[cell] + 1; power <= node.high[cell]; power++)
                if (seen[bitOf(cell, power)] && (missed[cell] || (links[way][cell][power] & beyond).any())) {
                    cut.push_back({cell, power});
                    break;
                }
        }
        return true;
    }

    int leastUnpaid(Tower weakest) const {
        const Prices &prices = unpaid[weakest.cell];
        return *min_element(prices.begin() + weakest.power, prices.begin() + node.high[weakest.cell] + 1);
    }

    void pay(const Cut &cut) {
        int payment = INFINITE;  // no layout gets past an empty cut
        for (Tower weakest : cut) payment = min(payment, leastUnpaid(weakest));
        paid += payment;
        for (Tower weakest : cut)
            for (int power = weakest.power; power <= node.high[weakest.cell]; power++)
                if ((unpaid[weakest.cell][power] -= payment) == 0) free[weakest.cell] = power;
    }

    // Small cuts go first: they use up few prices, and leave more for the others.
    void payForCuts() {
        using Entry = tuple<size_t, Way, int>;  // the size of a cut when last seen, its way and its source
        priority_queue<Entry, vector<Entry>, greater<Entry>> queue;
        Cut cut;
        for (Way way : WAYS) {
            stuck[way] = goals;
            for (int source = 0; source < cells; source++)
                if (goals[source] && findCut(way, source, cut)) {
                    firstCuts.push_back(cut);
                    queue.emplace(cut.size(), way, source);
                }
        }
        while (!queue.empty() && paid < limit) {
            const Way way = get<1>(queue.top());
            const int source = get<2>(queue.top());
            queue.pop();
            if (!findCut(way, source, cut)) continue;
            if (queue.empty() || cut.size() <= 1.25 * get<0>(queue.top())) pay(cut);  // else it has grown, and waits
            queue.emplace(cut.size(), way, source);
        }
    }
};

void explore(Node node) {
    nodes++;
    Bound bound(node);
    if (bound.paid >= limit) return;
    if (bound.firstCuts.empty()) return offer(node.low);
    if (nodes < 8 || nodes % 32 == 0) offer(trimmed(bound.free));  // a cheap layout found early prunes much
    if (bound.paid >= limit) return;

    for (int cell = 0; cell < cells; cell++)
        while (node.high[cell] > node.low[cell] && bound.paid + bound.unpaid[cell][node.high[cell]] >= limit)
            node.high[cell]--;
    const auto isRuledOut = [&](Tower tower) { return tower.power > node.high[tower.cell]; };
    for (Cut &cut : bound.firstCuts) cut.erase(remove_if(cut.begin(), cut.end(), isRuledOut), cut.end());
    Cut &smallest = *min_element(bound.firstCuts.begin(), bound.firstCuts.end(),
                                 [](const Cut &one, const Cut &other) { return one.size() < other.size(); });
    stable_sort(smallest.begin(), smallest.end(),
                [&](Tower one, Tower other) { return bound.leastUnpaid(one) < bound.leastUnpaid(other); });
    for (Tower tower : smallest) {
        if (bound.paid + bound.leastUnpaid(tower) >= limit) break;
        Node raised = node;
        raised.low[tower.cell] = tower.power;
        explore(raised);
        node.high[tower.cell] = tower.power - 1;  // from now on, that cell has less power
    }
}

int powerBetween(int cell, int other, int columns) {
    const int down = cell / columns - other / columns, across = cell % columns - other % columns;
    int power = 1;
    while (power <= MAX_POWER && power * power < down * down + across * across) power++;
    return power;
}

// Fills in the links. No tower is needed outside the buildings' box, or with more power than reaches all of the box.
Node prepare(int columns) {
    int top = cells, bottom = 0, left = columns, right = 0;
    for (int cell = 0; cell < cells; cell++)
        if (buildings[cell]) {
            top = min(top, cell / columns), bottom = max(bottom, cell / columns);
            left = min(left, cell % columns), right = max(right, cell % columns);
        }
    vector<int> box;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) box.push_back(row * columns + column);
    Node root{};
    for (int cell : box) {
        root.low[cell] = buildings[cell];
        for (int power = 1; power <= MAX_POWER; power++) onCell[cell][bitOf(cell, power)] = true;
    }
    for (int cell : box) {
        Towers sendsTo[MAX_POWER + 1], hears;
        for (int other : box) {
            const int needed = powerBetween(cell, other, columns);
            if (other == cell || needed > MAX_POWER) continue;
            root.high[cell] = max<int>(root.high[cell], needed);
            sendsTo[needed] |= onCell[other];
            for (int power = needed; power <= MAX_POWER; power++) hears[bitOf(other, power)] = true;
        }
        for (int power = 1; power <= root.high[cell]; power++) {
            links[SENDS_TO][cell][power] = sendsTo[power] |= sendsTo[power - 1];
            links[HEARS][cell][power] = hears;
            links[MUTUAL][cell][power] = sendsTo[power] & hears;
        }
    }
    return root;
}

int refuse() {
    cerr << "this program takes up to " << MAX_CELLS << " cells, and a up to " << MAX_BASE_COST << "\n";
    return 1;
}

int main() {
    int rows, columns, baseCost;
    if (!(cin >> rows >> columns) || rows > MAX_CELLS / columns) return refuse();
    cells = rows * columns;
    for (int cell = 0; cell < cells; cell++) {
        char mark;
        cin >> mark;
        buildings[cell] = mark == '*';
    }
    if (!(cin >> baseCost) || baseCost > MAX_BASE_COST) return refuse();
    for (int power = 1; power <= MAX_POWER; power++) price[power] = baseCost + power * power;
    while (!buildings[firstBuilding]) firstBuilding++;

    explore(prepare(columns));
    for (int cell = 0; cell < cells; cell++)
        cout << char(best[cell] ? '0' + best[cell] : '.') << (cell % columns == columns - 1 ? "\n" : "");
}
