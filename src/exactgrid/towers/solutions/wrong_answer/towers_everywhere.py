"""Prints a valid layout with no thought for its cost."""

height, width = map(int, input().split())
for _ in range(height):
    print("1" * width)
