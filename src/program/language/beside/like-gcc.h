// Gives libc++ the std::__gcd and std::__lg of gcc's library. It has a __gcd of its own, which
// refuses signed numbers, so its headers come first and the name is changed after them.
#if __has_include(<__config>)
#include <algorithm>
#include <numeric>
namespace std {
template <class Number> Number gcd_as_in_gcc(Number a, Number b) {
    return b == 0 ? a : gcd_as_in_gcc<Number>(b, a % b);
}
template <class Number> constexpr Number __lg(Number n) {
    return n > 1 ? 1 + __lg<Number>(n / 2) : n - 1;
}
}
#define __gcd gcd_as_in_gcc
#endif
