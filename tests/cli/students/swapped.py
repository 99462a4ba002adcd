"""Prints its route as (x, y)."""
import sys

grid = [[int(cell) for cell in line.split()] for line in sys.stdin]


def walk(x: int, y: int) -> list[tuple[int, int]]:
    if grid[y][x] != 0:
        return [(x, y)] if grid[y][x] == 2 else []
    grid[y][x] = 3
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        if rest := walk(x + dx, y + dy):
            return [(x, y), *rest]
    return []


print("Path:", " -> ".join(map(str, walk(1, 1))))
