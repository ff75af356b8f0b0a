class Main {
  static final int SIDE = 8;
  static final int HOLE_ROW = 2, HOLE_COL = 2;

  static int[][] board = new int[SIDE][SIDE];
  static int nextTile = 2;

  static void cover(int top, int left, // @enter
                    int side, int[] hole) { // @enter
    if (side == 1) return; // @base
    int half = side / 2, tile = nextTile++;
    int holed = (hole[0] < top + half ? 0 : 2)
              + (hole[1] < left + half ? 0 : 1);
    int[][] holes = new int[4][];
    for (int q = 0; q < 4; q++) {
      int row = top + half - 1 + q / 2;
      int col = left + half - 1 + q % 2;
      if (q != holed) board[row][col] = tile; // @place
      holes[q] = q == holed ? hole : new int[] {row, col};
    }
    for (int q = 0; q < 4; q++)
      cover(top + q / 2 * half,
            left + q % 2 * half, half, holes[q]);
  } // @leave

  public static void main(String[] args) {
    board[HOLE_ROW][HOLE_COL] = 1;
    cover(0, 0, SIDE, new int[] {HOLE_ROW, HOLE_COL});
    for (int[] line : board) {
      for (int tile : line) System.out.printf("%3d ", tile);
      System.out.println();
    }
  }
}
