# Bresenham's line in all eight octants.
x, y, x1, y1 = map(int, input().split())
dx = abs(x1 - x)
dy = abs(y1 - y)
sx = 1 if x1 >= x else -1
sy = 1 if y1 >= y else -1

# Every step moves along the longer side.
major = max(dx, dy)
minor = min(dx, dy)
straight = (sx, 0) if dx >= dy else (0, sy)
d = 2 * minor - major

for _ in range(major + 1):
    print(x, y)
    if d >= 0:
        x, y = x + sx, y + sy
        d -= 2 * major
    else:
        x, y = x + straight[0], y + straight[1]
    d += 2 * minor
