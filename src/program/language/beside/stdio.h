/* MinGW has Microsoft's scanf_s, and the judge does not. */
#include_next <stdio.h>
#ifndef scanf_s
#define scanf_s scanf_s_is_not_on_the_judge
#endif
