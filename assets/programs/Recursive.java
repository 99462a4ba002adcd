import java.util.*;

/**
 * Backtracking by recursion.
 *
 * Reads a maze from standard input: 0 floor, 1 wall and 2 exit, with spaces
 * between and a wall all round. Sets out from (1, 1), and prints 0 unvisited,
 * 1 wall, 2 route and 3 dead end.
 */
class Recursive {
  int[][] maze;
  boolean[][] exit;

  int[] DOWN = {1, 0}, RIGHT = {0, 1}, UP = {-1, 0}, LEFT = {0, -1};
  // @begin
  int[][] order = {DOWN, RIGHT, UP, LEFT};  // @order

  boolean solve(int row, int col) {
    maze[row][col] = 2;  // on the route
    if (exit[row][col]) return true;  // @out
    for (int[] move : order) {  // @peeking
      int r = row + move[0], c = col + move[1];  // @peeking
      if (exit[r][c]) return solve(r, c);  // @peeking @peek
    }  // @peeking
    for (int[] move : order) {
      int r = row + move[0], c = col + move[1];
      if (maze[r][c] == 0 && solve(r, c))  // @push
        return true;
    }
    maze[row][col] = 3;  // a dead end  // @mark @pop @none
    return false;  // @pop @none
  }
  // @end

  Recursive(List<String> lines) {
    maze = new int[lines.size()][];
    exit = new boolean[lines.size()][];
    for (int r = 0; r < maze.length; r++) {
      String[] cells = lines.get(r).trim().split("\\s+");
      maze[r] = new int[cells.length];
      exit[r] = new boolean[cells.length];
      for (int c = 0; c < cells.length; c++) {
        maze[r][c] = cells[c].equals("1") ? 1 : 0;
        exit[r][c] = cells[c].equals("2");
      }
    }
  }

  public static void main(String[] arguments) {
    Recursive solver = new Recursive(new Scanner(System.in).useDelimiter("\\s*\\n").tokens().toList());
    solver.solve(1, 1);
    for (int[] row : solver.maze) System.out.println(Arrays.toString(row));
  }
}
