/* Where a program starts. It stands alone, since a library has no `main`. */
#include <windows.h>

int main(int count, char **arguments);

/* Rust asks Windows for its arguments. */
void mainCRTStartup(void) { ExitProcess(main(0, NULL)); }
