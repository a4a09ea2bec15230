// Authors: Sample Student A and Sample Student B
import java.util.Scanner;

class SticksGame {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("+----------------------+");
        System.out.println("|  Last Stick Looses   |");
        System.out.println("+----------------------+");

        System.out.println("Please type the ammount of sticks (10 - 100)");
        int sticks = kb.nextInt();
        while (sticks > 100 || sticks < 10) {
            System.out.println("Please read the directions.");
            sticks = kb.nextInt();
        }

        // choose the opponent
        String mode = "";
        while (!mode.equals("C") && !mode.equals("H")) {
            System.out.println("Is your opponent a (C)omputer or a (H)uman?");
            mode = kb.next().toUpperCase();
        }

        boolean first = true;
        while (sticks > 0) {
            String label = first ? "First player" : "Second player";
            System.out.println("Remaining......" + sticks);
            int pick;
            if (!first && mode.equals("C")) {
                pick = sticks > 4 ? 2 : 1;
                System.out.println("Computer picks " + pick);
            } else {
                System.out.println(label + ", make your pick (1/2/3)");
                pick = kb.nextInt();
                // check both rules at once
                while (pick < 1 || pick > Math.min(sticks, 3)) {
                    System.out.println("Illegal pick!");
                    pick = kb.nextInt();
                }
            }
            sticks -= pick;
            first = !first;
        }

        if (first) {
            System.out.println("The first player has defeated the second player.");
        } else {
            System.out.println("The second player has defeated the first player.");
        }
    }
}
