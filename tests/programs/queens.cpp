#include <array>
#include <iostream>

int n;
std::array<bool, 32> column, rising, falling;

long place(int row) {
    if (row == n) return 1;
    long count = 0;
    for (int col = 0; col < n; col++) {
        if (column[col] || rising[row + col] || falling[row - col + n]) continue;
        column[col] = rising[row + col] = falling[row - col + n] = true;
        count += place(row + 1);
        column[col] = rising[row + col] = falling[row - col + n] = false;
    }
    return count;
}

int main() {
    std::cin >> n;
    std::cout << place(0) << '\n';
}
