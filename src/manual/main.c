#include <stdio.h>
#include <string.h>

#include "manual.h"

int main(int count, char **words)
{
    if (count == 2 && strcmp(words[1], "man") == 0)
        print_man_page();
    else if (count == 2 && strcmp(words[1], "bash") == 0)
        print_bash_completion();
    else
        return 2;
    return fclose(stdout) != 0;
}
