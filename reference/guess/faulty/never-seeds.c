#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int secret = rand() % 100 + 1, guess = 0;
    while (guess != secret) {
        printf("Guess: ");
        if (scanf("%d", &guess) != 1) return 1;
        puts(guess < secret ? "Higher!" : guess > secret ? "Lower!" : "You got it.");
    }
    return 0;
}
