#include <stdio.h>

static long fill(int free, int left, int right) {
    long count = free == 0;
    for (int open = free & ~(left | right); open; open &= open - 1) {
        int queen = open & -open;
        count += fill(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
    return count;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%ld\n", fill((1 << n) - 1, 0, 0));
}
