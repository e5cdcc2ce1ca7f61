// libc++ declares std::visit in headers where the judge's library does not, so a global array
// named `visit` would be ambiguous. Here it is declared under another name.
#if __cplusplus >= 201703L && __has_include(<__config>)
#define visit visit_of_libcxx
#include <variant>
#undef visit
#endif
