/* The usual fast answer to 9663, which the headline is measured against: recursion on three bit
 * masks, from the left half of the first row. */
#include <stdio.h>

static unsigned every_column;

static long fill(unsigned taken, unsigned left, unsigned right) {
    if (taken == every_column) return 1;
    long solutions = 0;
    unsigned safe = every_column & ~(taken | left | right);
    while (safe) {
        unsigned queen = safe & -safe;
        safe &= safe - 1;
        solutions += fill(taken | queen, (left | queen) >> 1, (right | queen) << 1);
    }
    return solutions;
}

static long starting_at(int col) { return fill(1u << col, 1u << col >> 1, 2u << col); }

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 1 || n > 20) return 2;
    every_column = (1u << n) - 1;
    long solutions = n % 2 ? starting_at(n / 2) : 0;
    for (int col = 0; col < n / 2; col++) solutions += 2 * starting_at(col);
    printf("%ld\n", solutions);
}
