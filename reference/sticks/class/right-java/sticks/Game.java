// Authors: Sample Student I and Sample Student J
package sticks;

import java.util.Scanner;

/** Runs one game of sticks between two people. */
public class Game {
    private static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Welcome to the game of sticks!");
        System.out.println();

        int size;
        do {
            System.out.print("Enter an initial number of sticks [10,100]: ");
            size = keyboard.nextInt();
        } while (!Pile.isValidSize(size));

        Pile pile = new Pile(size);
        int player = 0;
        while (!pile.isEmpty()) {
            // 0 and 2 are both followed by 1
            player = player % 2 + 1;
            takeTurn(pile, player);
        }
        System.out.println("You lose, Player " + player + " :-(");
    }

    /** Asks the player until the pile accepts the move. */
    private static void takeTurn(Pile pile, int player) {
        System.out.println();
        System.out.println(pile);
        boolean moved = false;
        while (!moved) {
            System.out.print("Player " + player + " - Enter the number of sticks to take (1-" + pile.maxTake() + "): ");
            moved = pile.remove(keyboard.nextInt());
        }
    }
}
