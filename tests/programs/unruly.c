/* A Windows program for the judge. Each argument is one thing to do; with none, it is right. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **steps) {
    int answer = 92;
    for (int i = 1; i < count; i++) {
        if (!strcmp(steps[i], "wrong")) answer = 91;
        if (!strcmp(steps[i], "crash")) *(volatile int *)8 = 0;
        /* Wine does not deliver a real one: the process just ends. */
        if (!strcmp(steps[i], "overflow")) RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL);
        if (!strcmp(steps[i], "fork") && _spawnl(_P_NOWAIT, steps[0], steps[0], "endless", NULL) < 0) return 1;
        if (!strcmp(steps[i], "endless")) for (volatile int on = 1; on;) {}
    }
    printf("%d\n", answer);
}
