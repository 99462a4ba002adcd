"""A right program, with its own stack. It prints the maze, and then the table with stars for the route."""
import sys

grid = [line.split() for line in sys.stdin]
print("Maze:", *(" ".join(row) for row in grid), sep="\n")
stack = [(1, 1)]
grid[1][1] = "*"
while stack:
    row, col = stack[-1]
    ways = [(r, c) for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)) if grid[r][c] in "02"]
    if not ways:
        grid[row][col] = "3"
        stack.pop()
        continue
    row, col = ways[0]
    if grid[row][col] == "2":
        break
    grid[row][col] = "*"
    stack.append((row, col))
print(f"Found a path of {len(stack)} moves:", *("\t".join(row) for row in grid), sep="\n")
