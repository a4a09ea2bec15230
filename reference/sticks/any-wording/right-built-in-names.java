// Authors: Sample Student G and Sample Student H
// Red and Blue play the stick game

import java.util.Scanner;

class Main {
    static final String[] TEAMS = {"Red", "Blue"};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Red plays against Blue. Avoid the last stick to win.");

        int heap;
        while (true) {
            System.out.println("Choose a heap size between 10 and 100.");
            heap = scan.nextInt();
            if (heap >= 10 && heap <= 100) break;
            System.out.println("No good.");
        }

        int index = 0;
        while (heap > 0) {
            System.out.println("It is " + TEAMS[index] + "'s turn. The heap holds " + heap + ".");
            System.out.print("Remove how many? ");
            int amount = scan.nextInt();
            // bad moves go back to the top without changing anything
            if (amount < 1 || amount > Math.min(heap, 3)) {
                System.out.println("Illegal move!");
                continue;
            }
            heap -= amount;
            index = 1 - index;
        }

        // index has moved on to the winner
        System.out.println(TEAMS[1 - index] + " loses and " + TEAMS[index] + " wins.");
    }
}
