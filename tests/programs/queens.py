def fill(untried: int, free: int, left: int, right: int) -> int:
    count = int(free == 0)
    while untried:
        queen = untried & -untried
        untried ^= queen
        f, l, r = free ^ queen, (left | queen) >> 1, (right | queen) << 1
        count += fill(f & ~(l | r), f, l, r)
    return count


n = int(input())
full, half, middle = (1 << n) - 1, (1 << n // 2) - 1, n % 2 << n // 2
print(2 * fill(half, full, 0, 0) + fill(middle, full, 0, 0))
