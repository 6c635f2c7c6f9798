// Polymorphic containers on a buffer on the stack, in a thread of its own, with 128-bit limbs for the long number.
#include <cstdio>
#include <iostream>
#include <memory_resource>
#include <numeric>
#include <thread>
#include <vector>
using Limbs = std::pmr::vector<unsigned long long>;
constexpr unsigned long long BASE = 1'000'000'000'000'000'000;

int divide(Limbs &number, int by) {
    unsigned __int128 rest = 0;
    for (auto &limb : number) rest = rest * BASE + limb, limb = rest / by, rest %= by;
    return rest;
}

void solve() {
    std::byte buffer[1 << 18];
    std::pmr::monotonic_buffer_resource resource(buffer, sizeof buffer);
    std::pmr::unsynchronized_pool_resource pool(&resource);
    std::pmr::set_default_resource(&pool);
    int r, c;
    std::pmr::string text, row;
    std::cin >> r >> c >> text;
    text.insert(0, 108 - text.size(), '0');
    Limbs passes(6);
    for (int k = 0; k < 108; k++) passes[k / 18] = passes[k / 18] * 10 + (text[k] - '0');
    int extra = divide(passes, (r - 1) * (c - 1));
    struct Cell { int holds, next = -1, whole = 0, part = 0, count = -1; };
    std::pmr::vector<Cell> cells(r * c);
    for (int k = 0; k < r * c; k++) cells[k].holds = k;
    for (int i = 0; i < r - 1 && std::cin >> row; i++)
        for (int k = i * c; char letter : row) {
            Cell &written = cells[cells[k].holds];
            written.whole++, written.part += extra-- > 0;
            if (letter != 'N')
                for (int other : {letter == 'R' ? 1 : c, c + 1, letter == 'R' ? c : 1}) std::swap(cells[k].holds, cells[k + other].holds);
            k++;
        }
    for (int k = 0; k < r * c; k++) cells[cells[k].holds].next = k;
    for (Cell &first : cells) {
        if (first.count < 0) {
            int size = 0;
            long long window = 0;
            Cell *at = &first, *ahead = &first;
            do size++, window += at->whole; while ((at = &cells[at->next]) != &first);
            Limbs laps = passes;
            int rest = divide(laps, size);
            for (window *= laps.back() % 100000; rest--; ahead = &cells[ahead->next]) window += ahead->whole;
            for (; size--; at = &cells[at->next], ahead = &cells[ahead->next])
                at->count = (window + ahead->part) % 100000, window += ahead->whole - at->whole;
        }
        std::printf("%d\n", first.count);
    }
}

int main() { std::thread(solve).join(); }
