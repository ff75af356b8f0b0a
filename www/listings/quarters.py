from itertools import count

SIDE = 8
HOLE_ROW = 2
HOLE_COL = 2

board = [[0] * SIDE for _ in range(SIDE)]
tiles = count(2)

def cover(top, left, side, hole):  # @enter
    if side == 1:  # @base
        return  # @base
    half, tile = side // 2, next(tiles)
    holed = (hole[0] >= top + half,
             hole[1] >= left + half)
    holes = {}
    for down in 0, 1:
        for right in 0, 1:
            row = top + half - 1 + down
            col = left + half - 1 + right
            if (down, right) != holed:
                board[row][col] = tile  # @place
            holes[down, right] = row, col
    holes[holed] = hole
    for (down, right), square in holes.items():
        cover(top + down * half,
              left + right * half, half, square)
    return  # @leave

board[HOLE_ROW][HOLE_COL] = 1
cover(0, 0, SIDE, (HOLE_ROW, HOLE_COL))
for line in board:
    print(*(f"{tile:3}" for tile in line))
