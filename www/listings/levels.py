SIDE = 8
HOLE_ROW = 2
HOLE_COL = 2

board = [[0] * SIDE for _ in range(SIDE)]
board[HOLE_ROW][HOLE_COL] = 1
parts = [(0, 0, (HOLE_ROW, HOLE_COL), 2)]
half = SIDE // 2
while half > 0:
    tiles_each = (half * half - 1) // 3
    quarters = []
    for top, left, hole, tile in parts:  # @enter
        holed = (hole[0] >= top + half,
                 hole[1] >= left + half)
        for q in range(4):
            down, right = divmod(q, 2)
            row = top + half - 1 + down
            col = left + half - 1 + right
            if (down, right) == holed:
                row, col = hole
            else:
                board[row][col] = tile  # @place
            quarters.append((  # @leave
                top + down * half, left + right * half,
                (row, col), tile + 1 + q * tiles_each))
    parts, half = quarters, half // 2

for line in board:
    print(*(f"{tile:3}" for tile in line))
