"""Joins the buildings by a minimum spanning tree, and never builds a relay."""

import math

height, width = map(int, input().split())
field = [input() for _ in range(height)]
waiting = [(row, column) for row in range(height) for column in range(width) if field[row][column] == "*"]
powers = {waiting.pop(): 1}
while waiting:
    distance, old, new = min((math.dist(old, new), old, new) for old in powers for new in waiting)
    waiting.remove(new)
    powers[new] = min(9, math.ceil(distance))
    powers[old] = max(powers[old], powers[new])
for row in range(height):
    print("".join(str(powers.get((row, column), ".")) for column in range(width)))
