// A start on the line task. It prints the
// first pixel; make it print them all.
#include <stdio.h>

int main(void)
{
    int x0, y0, x1, y1;

    if (scanf("%d%d%d%d", &x0, &y0, &x1, &y1) != 4)
        return 1;

    printf("%d %d\n", x0, y0);

    // Your loop goes here. Unless the task says
    // more, 0 <= y1 - y0 <= x1 - x0.

    return 0;
}
