"""Backtracking with an explicit stack.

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
    stack = [(row, col)]
    while stack:
        row, col = stack[-1]
        maze[row][col] = 2  # on the route
        if (row, col) in exits:  # @out
            return True  # @out
        ways = [(row + dr, col + dc)
                for dr, dc in ORDER]
        if exits & set(ways):  # @peeking @peek
            ways = [way for way in ways  # @peeking @peek
                    if way in exits]  # @peeking @peek
        for r, c in ways:
            if maze[r][c] == 0:  # @push
                stack.append((r, c))  # @push @peek
                break
        else:
            maze[row][col] = 3  # a dead end  # @pop
            stack.pop()  # @pop
    return False  # @none
# @end

solve(1, 1)
for cells in maze:
    print(*cells)
