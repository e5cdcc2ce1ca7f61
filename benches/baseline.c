/* The usual fast answer to 9663, which the headline is measured against: recursion on three bit
 * masks, from the left half of the first row. */
#include <stdio.h>

/* Counts the solutions with this row's queen on a square of `squares`. */
static long fill(unsigned squares, unsigned empty, unsigned left, unsigned right) {
    long solutions = 0;
    while (squares) {
        unsigned queen = squares & -squares;
        squares ^= queen;
        unsigned e = empty ^ queen, l = (left | queen) >> 1, r = (right | queen) << 1;
        solutions += e ? fill(e & ~(l | r), e, l, r) : 1;
    }
    return solutions;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 1 || n > 20) return 2;
    unsigned row = (1u << n) - 1, half = (1u << n / 2) - 1, middle = (n % 2u) << n / 2;
    printf("%ld\n", 2 * fill(half, row, 0, 0) + fill(middle, row, 0, 0));
}
