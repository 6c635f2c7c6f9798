/* A Windows program for Wine, which hands its arguments to COMPILER, a MinGW that runs on Linux.
   Every path must be relative, or on drive Z:, which is Linux's root. */
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
    LONG(WINAPI * spawn)(char **, int) = (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    words[0] = COMPILER;
    for (int index = 1; index < count; index++) {
        char *word = words[index], *drive = strstr(word, "Z:") ? strstr(word, "Z:") : strstr(word, "z:");
        if (drive) memmove(drive, drive + 2, strlen(drive + 2) + 1);
        for (char *slash = word; (slash = strchr(slash, '\\'));) *slash = '/';
    }
    return spawn(words, TRUE);
}
