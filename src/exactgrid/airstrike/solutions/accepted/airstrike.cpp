// Airstrike: count the walks turn by turn, remembering only what decides which missiles can still hit.
//
// A missile hits only a dog that keeps its facing and stays exactly once during the flight. So besides its cell and its
// facing, a walk needs two numbers:
//   run   how many of its latest moves keep the facing and hold at most one stay;
//   age   how many of its latest moves keep the facing and hold no stay.
// A missile with lead a, landing now, hits if age <= a < run. Both numbers stop growing at the longest lead plus one.
//
// With leads up to A, it takes O(T * N * M * A^2) time and O(N * M * A^2) memory.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const unsigned MODULUS = 1000000007;
const int DOWN[4] = {1, 0, -1, 0}, ACROSS[4] = {0, 1, 0, -1};  // by facing

void add(unsigned &sum, unsigned value) {
    sum += value;
    if (sum >= MODULUS) sum -= MODULUS;
}

int main() {
    ios::sync_with_stdio(false);
    int rows, columns, turns;
    cin >> rows >> columns >> turns;
    vector<string> grid(rows);
    for (string &line : grid) cin >> line;
    vector<int> lead(turns + 1);  // 0 for no missile
    for (int turn = 1; turn < turns; turn++) {
        if (!(cin >> lead[turn])) {
            cerr << "a lead is missing, or too long for an int\n";
            return 1;
        }
        if (lead[turn] >= max(rows, columns)) lead[turn] = 0;  // off the grid from anywhere
    }

    // The counts of one cell and facing form a block, with a place for each run and age.
    const int cap = *max_element(lead.begin(), lead.end()) + 1;
    const size_t side = cap + 1, block = side * side;
    const auto state = [&](int run, int age) { return min(run, cap) * side + min(age, cap); };
    const auto at = [&](int row, int column, int facing) {
        return ((size_t(row) * columns + column) * 4 + facing) * block;
    };
    const auto isFree = [&](int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns && grid[row][column] != '*';
    };
    vector<unsigned> ways(at(rows, 0, 0)), after(ways.size());
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (isFree(row, column) && grid[row][column] != '.')
                ways[at(row, column, grid[row][column] - '0') + state(0, 0)] = 1;

    for (int turn = 1; turn <= turns; turn++) {
        vector<char> isHit(block);
        for (int flight = 1; flight < min(cap, turn); flight++) {
            if (lead[turn - flight] != flight) continue;
            for (int run = flight + 1; run <= cap; run++)
                for (int age = 0; age <= flight; age++) isHit[state(run, age)] = true;
        }
        fill(after.begin(), after.end(), 0);
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++) {
                if (!isFree(row, column)) continue;
                unsigned *stepped[4] = {};  // the block that a step leads to, if the dog can take it
                for (int facing = 0; facing < 4; facing++)
                    if (isFree(row + DOWN[facing], column + ACROSS[facing]))
                        stepped[facing] = &after[at(row + DOWN[facing], column + ACROSS[facing], facing)];
                for (int facing = 0; facing < 4; facing++) {
                    const unsigned *here = &ways[at(row, column, facing)];
                    unsigned *stayed = &after[at(row, column, facing)], *ahead = stepped[facing], total = 0;
                    for (int run = 0; run <= cap; run++)
                        for (int age = 0; age <= run; age++) {
                            const unsigned count = here[run * side + age];
                            if (!count) continue;
                            add(total, count);
                            const size_t onStay = state(age + 1, 0), onStep = state(run + 1, age + 1);
                            if (!isHit[onStay]) add(stayed[onStay], count);
                            if (ahead && !isHit[onStep]) add(ahead[onStep], count);
                        }
                    for (int other = 0; other < 4; other++)
                        if (other != facing && stepped[other]) add(stepped[other][state(0, 0)], total);
                }
            }
        swap(ways, after);
    }

    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            unsigned total = 0;
            for (size_t k = 0; k < 4 * block; k++) add(total, ways[at(row, column, 0) + k]);
            printf("%u%c", total, column + 1 < columns ? ' ' : '\n');
        }
}
