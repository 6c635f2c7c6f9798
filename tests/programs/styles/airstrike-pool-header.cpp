// Its allocator is in a header, and its walks are a list of small objects with virtual functions.
#include <array>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>
#include "pool.h"
typedef std::vector<int> Table;
typedef std::array<int, 3> State;  // facing, and the missiles before and after their stay
std::string cells;
int width;

struct Action {
    virtual ~Action() {}
    virtual bool apply(State &state, int &shift) const = 0;
};
struct Stay : Action {
    bool apply(State &state, int &shift) const override {
        const int waiting = state[1];
        return state = {state[0], 0, (waiting & -waiting) / 2}, shift = 0, waiting % 2 == 0;
    }
};
struct Step : Action {
    int way;
    explicit Step(int way) : way(way) {}
    bool apply(State &state, int &shift) const override {
        const State old = state;
        shift = (way % 2 ? 1 : width) * (way < 2 ? 1 : -1);
        state = way == old[0] ? State{way, old[1] / 2, old[2] / 2} : State{way, 0, 0};
        return way != old[0] || old[2] % 2 == 0;
    }
};

int main() {
    int height, turns;
    std::cin >> height >> width >> turns;
    cells.assign(++width, '*');
    for (std::string row; height-- && std::cin >> row;) cells += row + '*';
    const int end = cells.size();
    std::list<std::shared_ptr<Action>, Pooled<std::shared_ptr<Action>>> actions{std::make_shared<Stay>()};
    for (int way = 0; way < 4; ++way) actions.emplace_back(new Step(way));
    std::map<State, Table> now;
    const int dog = cells.find_first_of("0123");
    (now[{cells[dog] - '0', 0, 0}] = Table(end + width))[dog] = 1;
    for (int lead; turns--;) {
        const int launched = turns && std::cin >> lead ? 1 << lead : 0;
        std::map<State, Table> next;
        for (auto &entry : now)
            for (auto &action : actions) {
                State state = entry.first;
                int shift;
                state[1] |= launched;
                if (!action->apply(state, shift)) continue;
                Table &table = next[state];
                table.resize(end + width);
                for (int cell = width; cell < end; ++cell)
                    if (cells[cell] != '*') table[cell] = (table[cell] + entry.second[cell - shift]) % 1000000007;
            }
        now = next;
    }
    for (int cell = width; cell < end; ++cell) {
        int total = 0;
        for (auto &entry : now) total = (total + entry.second[cell]) % 1000000007;
        if (cell % width == width - 1) std::cout << std::endl;
        else std::cout << total << ' ';
    }
}
