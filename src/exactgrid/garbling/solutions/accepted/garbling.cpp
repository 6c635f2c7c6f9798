// Garbling: a pass over the map is a permutation of the cells, so each number goes round a cycle.
//
// Play one pass, to learn where the number in each cell goes and how often it is written on the way. In n moves a
// number makes some whole laps of its cycle, a few more passes, and part of one last pass. For the next number on the
// cycle, those few passes are the same but for the first and the last, so a sliding sum gives all the counts.
//
// It takes O(r * c) steps, and one long division for each length of cycle. It is C++98, which has no 64-bit integer.
#include <climits>
#include <cmath>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

const int MODULUS = 100000, MAX_CELLS = INT_MAX / 10;  // so that divide() cannot overflow

// Replaces a decimal number by the quotient, and returns the remainder.
int divide(string &digits, int divisor) {
    int rest = 0;
    for (size_t k = 0; k < digits.size(); k++) {
        rest = rest * 10 + (digits[k] - '0');
        digits[k] = char('0' + rest / divisor);
        rest %= divisor;
    }
    return rest;
}

struct Split { int laps, rest; };  // whole laps, modulo MODULUS, and the passes left over

Split splitIntoLaps(string passes, int length) {
    Split split;
    split.rest = divide(passes, length);
    split.laps = divide(passes, MODULUS);
    return split;
}

// Moves b to a, c to b, d to c and a to d.
void shift(int &a, int &b, int &c, int &d) {
    const int first = a;
    a = b, b = c, c = d, d = first;
}

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    if (!(cin >> rows >> columns) || rows > MAX_CELLS / columns) {
        cerr << "this program takes up to " << MAX_CELLS << " cells\n";
        return 1;
    }
    const int cells = rows * columns;
    string passes;
    cin >> passes;  // n, until the next line divides it
    const int extraMoves = divide(passes, (rows - 1) * (columns - 1));

    // Play one pass. The numbers start from 0, so that a number is the cell where it starts.
    vector<int> matrix(cells), writes(cells), extraWrites(cells);
    for (int cell = 0; cell < cells; cell++) matrix[cell] = cell;
    for (int row = 0, move = 0; row + 1 < rows; row++) {
        string letters;
        cin >> letters;
        for (int column = 0; column + 1 < columns; column++, move++) {
            int *top = &matrix[row * columns + column], *bottom = top + columns;
            writes[top[0]]++;
            if (move < extraMoves) extraWrites[top[0]]++;
            if (letters[column] == 'R') shift(top[0], bottom[0], bottom[1], top[1]);
            if (letters[column] == 'L') shift(top[0], top[1], bottom[1], bottom[0]);
        }
    }
    vector<int> goesTo(cells);
    for (int cell = 0; cell < cells; cell++) goesTo[matrix[cell]] = cell;

    vector<int> counts(cells, -1), cycle;
    map<int, Split> splits;  // by length of cycle
    for (int start = 0; start < cells; start++) {
        if (counts[start] >= 0) continue;
        cycle.clear();
        int lapWrites = 0;
        for (int cell = start; cycle.empty() || cell != start; cell = goesTo[cell]) {
            cycle.push_back(cell);
            lapWrites += writes[cell];
        }
        const int length = int(cycle.size());
        if (!splits.count(length)) splits[length] = splitIntoLaps(passes, length);
        const Split split = splits[length];
        int total = int(fmod(double(split.laps) * lapWrites, MODULUS));  // too large for an int, but exact in a double
        for (int k = 0; k < split.rest; k++) total += writes[cycle[k]];
        for (int k = 0; k < length; k++) {
            const int last = cycle[(k + split.rest) % length];  // where this number stands after all the whole passes
            counts[cycle[k]] = (total + extraWrites[last]) % MODULUS;
            total += writes[last] - writes[cycle[k]];
        }
    }
    for (int number = 0; number < cells; number++) cout << counts[number] << '\n';
}
