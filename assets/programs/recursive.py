"""Backtracking by recursion.

Reads a maze from standard input: 0 floor, 1 wall and 2 exit, with spaces
between and a wall all round. Sets out from (1, 1), and prints 0 unvisited,
1 wall, 2 route and 3 dead end.
"""
import sys

maze = [[int(cell) for cell in line.split()] for line in sys.stdin if line.strip()]
exits = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == 2}
for r, c in exits:
    maze[r][c] = 0

DOWN, RIGHT, UP, LEFT = (1, 0), (0, 1), (-1, 0), (0, -1)
# @begin
ORDER = [DOWN, RIGHT, UP, LEFT]  # @order

def solve(row: int, col: int) -> bool:
    maze[row][col] = 2  # on the route
    if (row, col) in exits:  # @out
        return True  # @out
    for dr, dc in ORDER:  # @peeking
        r, c = row + dr, col + dc  # @peeking
        if (r, c) in exits:  # @peeking @peek
            return solve(r, c)  # @peeking @peek
    for dr, dc in ORDER:
        r, c = row + dr, col + dc
        if maze[r][c] == 0 and solve(r, c):  # @push
            return True
    maze[row][col] = 3  # a dead end  # @mark @pop @none
    return False  # @pop @none
# @end

sys.setrecursionlimit(len(maze) * len(maze[0]) + 100)
solve(1, 1)
for cells in maze:
    print(*cells)
