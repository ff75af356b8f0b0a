import java.util.*;

class Main {
  static final int SIDE = 8;
  static final int HOLE_ROW = 2, HOLE_COL = 2;

  record Part(int top, int left,
              int holeRow, int holeCol, int tile) {}

  public static void main(String[] args) {
    int[][] board = new int[SIDE][SIDE];
    board[HOLE_ROW][HOLE_COL] = 1;
    var parts = List.of(new Part(0, 0, HOLE_ROW, HOLE_COL, 2));
    for (int half = SIDE / 2; half > 0; half /= 2) {
      int tilesEach = (half * half - 1) / 3;
      var quarters = new ArrayList<Part>();
      for (Part p : parts) { // @enter
        int holed = (p.holeRow < p.top + half ? 0 : 2)
                  + (p.holeCol < p.left + half ? 0 : 1);
        for (int q = 0; q < 4; q++) {
          int row = p.top + half - 1 + q / 2;
          int col = p.left + half - 1 + q % 2;
          if (q == holed) { row = p.holeRow; col = p.holeCol; }
          else board[row][col] = p.tile; // @place
          quarters.add(new Part( // @leave
            p.top + q / 2 * half, p.left + q % 2 * half,
            row, col, p.tile + 1 + q * tilesEach));
        }
      }
      parts = quarters;
    }
    for (int[] line : board) {
      for (int tile : line) System.out.printf("%3d ", tile);
      System.out.println();
    }
  }
}
