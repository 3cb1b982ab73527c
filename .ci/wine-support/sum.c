/* A user's own program. Given a seed and a size it prints an input, and otherwise it adds two numbers. */
#include <stdio.h>

int main(int count, char **arguments) {
    int a, b;
    if (count == 3) {
        printf("%s %s\n", arguments[1], arguments[2]);
    } else if (scanf("%d %d", &a, &b) == 2) {
        printf("%d\n", a + b);
    }
}
