/* Backtracking with an explicit stack.
 *
 * Reads a maze of up to 256 tiles a side from standard input: 0 floor, 1 wall
 * and 2 exit, with spaces between and a wall all round. Sets out from (1, 1),
 * and prints 0 unvisited, 1 wall, 2 route and 3 dead end.
 */
#include <stdbool.h>
#include <stdio.h>

#define SIDE 256
#define DOWN {1, 0}
#define RIGHT {0, 1}
#define UP {-1, 0}
#define LEFT {0, -1}

int maze[SIDE][SIDE];
bool goal[SIDE][SIDE];

typedef struct { int row, col; } Tile;
Tile stack[SIDE * SIDE];

// @begin
int order[4][2] = {DOWN, RIGHT, UP, LEFT};  // @order

bool solve(int row, int col) {
  int size = 0;
  stack[size++] = (Tile){row, col};
  while (size > 0) {
    Tile at = stack[size - 1], next = {0, 0};
    maze[at.row][at.col] = 2;  // on the route
    if (goal[at.row][at.col]) return true;  // @out
    for (int i = 0; i < 4 && !next.row; i++) {  // @peeking
      int r = at.row + order[i][0];  // @peeking
      int c = at.col + order[i][1];  // @peeking
      if (goal[r][c]) next = (Tile){r, c};  // @peeking @peek
    }  // @peeking
    for (int i = 0; i < 4 && !next.row; i++) {
      int r = at.row + order[i][0];
      int c = at.col + order[i][1];
      if (maze[r][c] == 0) next = (Tile){r, c};  // @push
    }
    if (next.row) {
      stack[size++] = next;  // @push @peek
    } else {
      maze[at.row][at.col] = 3;  // a dead end  // @pop
      size--;  // @pop
    }
  }
  return false;  // @none
}
// @end

int main(void) {
  int rows = 0, cols = 0;
  for (char line[4 * SIDE]; rows < SIDE && fgets(line, sizeof line, stdin);) {
    int col = 0;
    for (char *cell = line; *cell && col < SIDE; cell++) {
      if (*cell < '0' || *cell > '2') continue;
      maze[rows][col] = *cell == '1';
      goal[rows][col++] = *cell == '2';
    }
    if (col > 0) rows++, cols = col;
  }
  solve(1, 1);
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) printf("%d%c", maze[r][c], c + 1 < cols ? ' ' : '\n');
  return 0;
}
