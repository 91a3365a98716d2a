/* Prints the word that it reads, in C that old judges take and new compilers refuse. */
#include <stdio.h>

char word[99];

print() {
    if (!strlen(word)) return;
    puts(word);
}

main() {
    scanf("%s", word);
    print();
    return 0;
}
