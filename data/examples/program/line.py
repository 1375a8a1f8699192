# Bresenham's line in Python.
# It may assume 0 <= dy <= dx.
x0, y0, x1, y1 = map(int, input().split())
dx = x1 - x0
dy = y1 - y0
y = y0

# d says how far the true line is past
# the midpoint of the next two pixels.
# Scaled by 2 * dx, it is always whole.
d = 2 * dy - dx

for x in range(x0, x1 + 1):
    print(x, y)
    if d >= 0:  # at or past the midpoint
        y += 1
        d -= 2 * dx
    d += 2 * dy
