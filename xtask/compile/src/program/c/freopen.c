/* Linked into every C and C++ program, where it takes the place of freopen. A call that would
   replace standard input or output is noted in ../notes, and opens no file. */

#include <stdio.h>

#if defined(__APPLE__)
#include <dlfcn.h>
#define __wrap_freopen freopen
#define __real_freopen ((FILE * (*)(const char *, const char *, FILE *)) dlsym(RTLD_NEXT, "freopen"))
#endif

#ifdef __cplusplus
extern "C" {
#endif

#if !defined(__APPLE__)
FILE *__real_freopen(const char *, const char *, FILE *);
#endif

/* The watcher has its own, which adds the stack. */
#if !defined(IS_WATCHED)
static void note_freopen(const char *note) {
    FILE *notes = fopen("../notes", "a");
    if (notes) fputs(note, notes), fputs("\n", notes), fclose(notes);
}
#endif

#if defined(_WIN32)
#include <stdlib.h>
#define arguments __argv
#else
static char **arguments;
#if defined(__GLIBC__) || defined(__APPLE__)
__attribute__((constructor(101))) static void keep_arguments(int count, char **all) { arguments = all; }
#endif
#endif

static int starts_with(const char *text, const char *start) {
    while (*start && *start == *text) start++, text++;
    return !*start;
}

/* A checker may reopen a file that its arguments name, or one in a folder that they name. */
static int is_argument(const char *path) {
    int at;
    for (at = 1; arguments && arguments[0] && arguments[at]; at++) {
        const char *given = arguments[at];
        int is_full_path = given[0] == '/' || (given[0] && given[1] == ':');
        if (is_full_path && starts_with(path, given)) return 1;
    }
    return 0;
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    static int is_noted[2];
    if ((stream != stdin && stream != stdout) || !path || starts_with(path, "/dev/std") || is_argument(path))
        return __real_freopen(path, mode, stream);
    if (!is_noted[stream == stdout]) note_freopen(stream == stdin ? "freopen input\t" : "freopen output\t");
    is_noted[stream == stdout] = 1;
    return stream;
}

FILE *__wrap_freopen64(const char *path, const char *mode, FILE *stream) { return __wrap_freopen(path, mode, stream); }

/* MinGW calls freopen_s through this pointer, which --wrap does not reach. */
#if defined(__MINGW_IMP_SYMBOL)
static int wrap_freopen_s(FILE **result, const char *path, const char *mode, FILE *stream) {
    return !(*result = __wrap_freopen(path, mode, stream));
}
int (*__MINGW_IMP_SYMBOL(freopen_s))(FILE **, const char *, const char *, FILE *) = wrap_freopen_s;
#endif

#ifdef __cplusplus
}
#endif
