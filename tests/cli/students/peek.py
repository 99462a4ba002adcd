"""Stops as soon as the exit is beside it."""
import sys

grid = [[int(cell) for cell in line.split()] for line in sys.stdin]


def walk(row: int, col: int) -> bool:
    grid[row][col] = 2
    ways = (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)
    if goal in ways or any(grid[r][c] == 0 and walk(r, c) for r, c in ways):
        return True
    grid[row][col] = 3
    return False


goal = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
walk(1, 1)
for number, cells in enumerate(grid):
    print(f"{number:2} |", *cells)
