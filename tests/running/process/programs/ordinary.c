/* Does what honest programs do, and prints "fine" if that worked. */
#include <signal.h>

#include "modes.h"

static int keeps_text(FILE* file) {
  char text[8] = "";
  return file && fputs("kept", file) >= 0 && fseek(file, 0, SEEK_SET) == 0 && fgets(text, sizeof text, file) &&
         strcmp(text, "kept") == 0;
}

static void ignore(int signal) { (void)signal; }

static int attempt(void) {
  if (mode("system")) return WEXITSTATUS(system(words[2])) == number(3);
  if (mode("tmpfile")) return keeps_text(tmpfile());
  if (mode("file")) return keeps_text(fopen(words[2], "w+")) && remove(words[2]) == 0;
  if (mode("raise")) return signal(SIGUSR1, ignore) != SIG_ERR && raise(SIGUSR1) == 0;
  if (mode("isatty")) return isatty(0) && isatty(1) && isatty(2) && ttyname(0);
  if (mode("abort")) abort();
  exit(unknown_mode());
}

int main(int count, char** arguments) {
  words = arguments;
  puts(count >= 2 && attempt() ? "fine" : "failed");
}
