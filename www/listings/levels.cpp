#include <cstdio>
#include <vector>

const int SIDE = 8;
const int HOLE_ROW = 2, HOLE_COL = 2;

struct Part { int top, left, holeRow, holeCol, tile; };
int board[SIDE][SIDE];

int main() {
  board[HOLE_ROW][HOLE_COL] = 1;
  std::vector<Part> parts{{0, 0, HOLE_ROW, HOLE_COL, 2}};
  for (int half = SIDE / 2; half > 0; half /= 2) {
    int tilesEach = (half * half - 1) / 3;
    std::vector<Part> quarters;
    for (Part p : parts) { // @enter
      int holed = 2 * (p.holeRow >= p.top + half)
                + (p.holeCol >= p.left + half);
      for (int q = 0; q < 4; q++) {
        int row = p.top + half - 1 + q / 2;
        int col = p.left + half - 1 + q % 2;
        if (q == holed) row = p.holeRow, col = p.holeCol;
        else board[row][col] = p.tile; // @place
        quarters.push_back({ // @leave
          p.top + q / 2 * half, p.left + q % 2 * half,
          row, col, p.tile + 1 + q * tilesEach});
      }
    }
    parts = quarters;
  }
  for (auto& line : board) {
    for (int tile : line) printf("%3d ", tile);
    puts("");
  }
}
