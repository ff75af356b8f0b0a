#include <cstdio>

const int SIDE = 8;
const int HOLE_ROW = 2, HOLE_COL = 2;

struct Square { int row, col; };
int board[SIDE][SIDE];
int nextTile = 2;

void cover(int top, int left, int side, // @enter
           Square hole) { // @enter
  if (side == 1) return; // @base
  int half = side / 2, tile = nextTile++;
  int holed = 2 * (hole.row >= top + half)
            + (hole.col >= left + half);
  Square holes[4];
  for (int q = 0; q < 4; q++) {
    int row = top + half - 1 + q / 2;
    int col = left + half - 1 + q % 2;
    if (q != holed) board[row][col] = tile; // @place
    holes[q] = q == holed ? hole : Square{row, col};
  }
  for (int q = 0; q < 4; q++)
    cover(top + q / 2 * half,
          left + q % 2 * half, half, holes[q]);
} // @leave

int main() {
  board[HOLE_ROW][HOLE_COL] = 1;
  cover(0, 0, SIDE, {HOLE_ROW, HOLE_COL});
  for (auto& line : board) {
    for (int tile : line) printf("%3d ", tile);
    puts("");
  }
}
