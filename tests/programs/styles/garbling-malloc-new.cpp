// Counts its allocations in an operator new on top of malloc. Sorting takes a buffer from the nothrow operator.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <sstream>
#include <vector>
long allocations;
void *operator new(std::size_t size) { return ++allocations, std::malloc(size); }
void operator delete(void *block) noexcept { std::free(block); }

struct Number {
    std::vector<long> digits;
    long divide(long by) {
        long rest = 0;
        for (long &digit : digits) rest = rest * 10 + digit, digit = rest / by, rest %= by;
        return rest;
    }
};

int main() {
    int rows, columns;
    std::string text;
    std::cin >> rows >> columns >> text;
    Number passes;
    for (char digit : text) passes.digits.push_back(digit - '0');
    const int cells = rows * columns, extra = passes.divide((rows - 1) * (columns - 1));
    std::unique_ptr<int[]> at(new int[cells]), from(new int[cells]), whole(new int[cells]()), part(new int[cells]());
    for (int cell = 0; cell < cells; ++cell) at[cell] = cell;
    for (int move = 0; move < (rows - 1) * (columns - 1); ++move) {
        char letter;
        std::cin >> letter;
        int *top = &at[move + move / (columns - 1)], *low = top + columns;
        ++whole[*top], part[*top] += move < extra;
        for (int turns = letter == 'R' ? 1 : letter == 'L' ? 3 : 0; turns--;)
            std::swap(top[0], top[1]), std::swap(top[0], low[1]), std::swap(top[0], low[0]);
    }
    for (int cell = 0; cell < cells; ++cell) from[at[cell]] = cell;
    std::vector<std::vector<int>> cycles;
    for (int start = 0; start < cells; ++start) {
        if (at[start] >= 0) cycles.emplace_back();
        for (int cell = start; at[cell] >= 0; cell = from[cell]) cycles.back().push_back(cell), at[cell] = -1;
    }
    std::stable_sort(cycles.begin(), cycles.end(), [](auto &a, auto &b) { return a.size() < b.size(); });
    long size = 0, rest = 0, laps = 0;
    for (auto &cycle : cycles) {
        if (size != long(cycle.size())) {
            Number quotient = passes;
            size = cycle.size(), rest = quotient.divide(size), laps = quotient.divide(100000);
        }
        long long window = 0;
        for (int k = 0; k < size; ++k) window += (laps + (k < rest)) * whole[cycle[k]];
        for (int k = 0; k < size; ++k) {
            const int last = cycle[(k + rest) % size];
            at[cycle[k]] = (window + part[last]) % 100000;
            window += whole[last] - whole[cycle[k]];
        }
    }
    std::ostringstream out;
    for (int cell = 0; cell < cells; ++cell) out << at[cell] << '\n';
    std::cout << out.str();
    std::cerr << allocations << " allocations\n";
}
