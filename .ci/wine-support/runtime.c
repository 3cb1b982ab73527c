/* What Rust's programs take from the static part of Microsoft's C runtime, which is not free to copy. */
#include <windows.h>

/* For the libraries that hold procedural macros. */
BOOL WINAPI _DllMainCRTStartup(HINSTANCE library, DWORD reason, LPVOID reserved) { return TRUE; }

/* Thread-local data and its callbacks, which the linker sorts by their sections' names. */
ULONG _tls_index;
__attribute__((section(".tls"))) char tls_start;
__attribute__((section(".tls$ZZZ"))) char tls_end;
__attribute__((section(".CRT$XLA"))) const PIMAGE_TLS_CALLBACK before_callbacks;
__attribute__((section(".CRT$XLZ"))) const PIMAGE_TLS_CALLBACK after_callbacks;
const IMAGE_TLS_DIRECTORY _tls_used = {
    (ULONG_PTR)&tls_start, (ULONG_PTR)&tls_end, (ULONG_PTR)&_tls_index, (ULONG_PTR)(&before_callbacks + 1),
};

/* Only their addresses are used. */
int _fltused;
void *type_info_methods __asm__("\"??_7type_info@@6B@\"");

/* Touches the pages of a large stack frame in turn. GCC's library has it under another name. */
__asm__(".text; .globl __chkstk; __chkstk: jmp ___chkstk_ms");
