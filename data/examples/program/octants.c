// Bresenham's line in all eight octants.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int x, y, x1, y1;

    if (scanf("%d%d%d%d", &x, &y, &x1, &y1) != 4)
        return 1;

    int dx = abs(x1 - x);
    int dy = abs(y1 - y);
    int sx = x1 >= x ? 1 : -1;
    int sy = y1 >= y ? 1 : -1;

    // Every step moves along the longer side.
    int major = dx >= dy ? dx : dy;
    int minor = dx >= dy ? dy : dx;
    int d = 2 * minor - major;

    for (int i = 0; i <= major; i++) {
        printf("%d %d\n", x, y);
        if (d >= 0 || dx >= dy)
            x += sx;
        if (d >= 0 || dx < dy)
            y += sy;
        if (d >= 0)
            d -= 2 * major;
        d += 2 * minor;
    }
    return 0;
}
