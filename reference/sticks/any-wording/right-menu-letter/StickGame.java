/*
 * Authors: Sample Student A and Sample Student C
 * The stick game, for one or two people.
 */
import java.util.Random;
import java.util.Scanner;

public class StickGame {
    private final Scanner input = new Scanner(System.in);
    private final Random random = new Random();

    public static void main(String[] args) {
        StickGame game = new StickGame();
        do {
            game.playOnce();
        } while (game.letter("Another game? (y/n) ", "yn") == 'y');
        System.out.println("Thanks for playing!");
    }

    private void playOnce() {
        boolean solo = letter("Is your opponent a (h)uman or the (c)omputer? ", "hc") == 'c';
        String[] who = {"Player 1", solo ? "Computer" : "Player 2"};
        int sticks = number("Begin with how many sticks? ", 10, 100);

        int turn = 0;
        for (; sticks > 0; turn = 1 - turn) {
            int max = Math.min(sticks, 3);
            System.out.println("Remaining: " + sticks);
            if (solo && turn == 1) {
                int pick = 1 + random.nextInt(max);
                System.out.println("Computer draws " + pick);
                sticks -= pick;
            } else {
                sticks -= number(who[turn] + " draws: ", 1, max);
            }
        }
        System.out.println("Winner: " + who[turn] + "   Loser: " + who[1 - turn]);
    }

    // Reads one of the allowed letters.
    private char letter(String question, String allowed) {
        while (true) {
            System.out.print(question);
            char c = input.next().toLowerCase().charAt(0);
            if (allowed.indexOf(c) >= 0) {
                return c;
            }
        }
    }

    // Reads a number in a range, skipping anything else.
    private int number(String question, int min, int max) {
        while (true) {
            System.out.print(question);
            if (input.hasNextInt()) {
                int n = input.nextInt();
                if (n >= min && n <= max) {
                    return n;
                }
            } else {
                input.next();
            }
            System.out.println("Numbers from " + min + " to " + max + " only, please.");
        }
    }
}
