/* Files that the build writes from the command table, to standard output. */
#pragma once

void print_man_page(void);
void print_bash_completion(void);
