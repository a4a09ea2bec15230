/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 * and open the template in the editor.
 */
import java.util.Random;
import java.util.Scanner;

/**
 *
 * @author Sample Student C
 */
public class Main {

    static Scanner kb = new Scanner(System.in);

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        System.out.println("====== STICKS ======");
        System.out.println("[1] Single player (vs. StickBot)");
        System.out.println("[2] Multiplayer");
        System.out.println("[3] Exit");
        int mode = 0;
        while (mode < 1 || mode > 3) {
            System.out.print("Selection: ");
            mode = kb.nextInt();
        }
        if (mode == 3) {
            System.out.println("Bye");
            return;
        }

        int pile = ask("Size of the pile", 10, 100);
        boolean first = true;
        Random r = new Random();

        while (pile > 0) {
            System.out.println("\nThe pile has " + pile + " stick(s).");
            int most = Math.min(3, pile);
            if (first) {
                pile -= ask("Player 1, remove", 1, most);
            } else if (mode == 2) {
                pile -= ask("Player 2, remove", 1, most);
            } else {
                // the bot just guesses
                int n = r.nextInt(most) + 1;
                System.out.println("StickBot removes " + n);
                pile -= n;
            }
            first = !first;
        }

        // whoever would go next didnt take the last stick
        if (first) {
            System.out.println("WINNER: Player 1");
        } else if (mode == 2) {
            System.out.println("WINNER: Player 2");
        } else {
            System.out.println("WINNER: StickBot");
        }
    }

    // asks over and over until the number is in range
    static int ask(String msg, int lo, int hi) {
        while (true) {
            System.out.print(msg + " (" + lo + " to " + hi + "): ");
            int n = kb.nextInt();
            if (n >= lo && n <= hi) {
                return n;
            }
            System.out.println("Out of range!");
        }
    }
}
