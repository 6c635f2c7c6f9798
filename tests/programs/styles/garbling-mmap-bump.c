/* Maps its input into memory, and takes its tables from a bump allocator at odd addresses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

static char pool[4 << 20], *top = pool + 1;
#define TABLE(count) ((int *)((top += (count) * sizeof(int)) - (count) * sizeof(int)))

static int divide(char *digit, int by) {
    int rest = 0;
    for (; *digit; digit++) rest = rest * 10 + *digit - '0', *digit = '0' + rest / by, rest %= by;
    return rest;
}

int main(void) {
    struct stat status;
    fstat(0, &status);
    char *in = mmap(0, status.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    int r = strtol(in, &in, 10), c = strtol(in, &in, 10), cells = r * c, digits = strspn(++in, "0123456789");
    char passes[digits + 1], quotient[digits + 1];
    memcpy(passes, in, digits), passes[digits] = 0, in += digits;
    int extra = divide(passes, (r - 1) * (c - 1));
    int *at = TABLE(cells), *to = TABLE(cells), *whole = TABLE(cells), *part = TABLE(cells), *ring = TABLE(2 * cells);
    for (int k = 0; k < cells; k++) at[k] = k;
    for (int k = 0; k < cells - c; k++) {
        char letter = *++in;
        if (letter == '\n') continue;
        int first = at[k], before = letter == 'R' ? c : 1, after = c + 1 - before;
        whole[first]++, part[first] += extra-- > 0;
        if (letter != 'N') at[k] = at[k + before], at[k + before] = at[k + c + 1], at[k + c + 1] = at[k + after], at[k + after] = first;
    }
    for (int k = 0; k < cells; k++) to[at[k]] = k;
    for (int start = 0, size; start < cells; start++) {
        for (size = 0, ring[0] = start; to[ring[size]] >= 0; size++) ring[size + 1] = to[ring[size]], to[ring[size]] = -1;
        if (!size) continue;
        memcpy(ring + size, ring, size * sizeof(int));
        int rest = divide(strcpy(quotient, passes), size);
        long long laps = atoi(quotient + (digits > 5 ? digits - 5 : 0)), window = 0;
        for (int k = 0; k < size; k++) window += (laps + (k < rest)) * whole[ring[k]];
        for (int k = 0; k < size; k++) at[ring[k]] = (window + part[ring[k + rest]]) % 100000, window += whole[ring[k + rest]] - whole[ring[k]];
    }
    for (int k = 0; k < cells; k++) printf("%d\n", at[k]);
}
