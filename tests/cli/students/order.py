"""Tries left before up."""
import sys

grid = [[int(cell) for cell in line.split()] for line in sys.stdin]


def walk(row: int, col: int) -> bool:
    if grid[row][col] != 0:
        return (row, col) == goal
    grid[row][col] = 2
    if walk(row + 1, col) or walk(row, col + 1) or walk(row, col - 1) or walk(row - 1, col):
        return True
    grid[row][col] = 3
    return False


goal = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
print(walk(1, 1), grid)
