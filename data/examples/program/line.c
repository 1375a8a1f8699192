// Bresenham's line in C.
// It may assume 0 <= dy <= dx.
#include <stdio.h>

int main(void)
{
    int x0, y0, x1, y1;

    if (scanf("%d%d%d%d", &x0, &y0, &x1, &y1) != 4)
        return 1;

    int dx = x1 - x0;
    int dy = y1 - y0;
    int y = y0;

    // d says how far the true line is past
    // the midpoint of the next two pixels.
    // Scaled by 2 * dx, it is always whole.
    int d = 2 * dy - dx;

    for (int x = x0; x <= x1; x++) {
        printf("%d %d\n", x, y);
        if (d >= 0) { // at or past the midpoint
            y++;
            d -= 2 * dx;
        }
        d += 2 * dy;
    }
    return 0;
}
