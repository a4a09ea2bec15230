// Authors: Sample Student P and Sample Student R
// Plays the game of sticks

import java.util.Scanner;

public class Sticks
{
    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        int numSticks = 0;
        while (numSticks < 10 || numSticks > 100)
        {
            System.out.println("How many sticks are in the pile to start? (10-100)");
            numSticks = kb.nextInt();
        }

        int player = 1;
        String question = "Player " + player + ", how many sticks will you remove?";

        // take turns until the sticks run out
        while (numSticks > 0)
        {
            System.out.println("The pile is at " + numSticks + ".");
            System.out.println(question);
            int removed = kb.nextInt();
            while (removed < 1 || removed > 3 || removed > numSticks)
            {
                System.out.println("Not a legal amount.");
                System.out.println(question);
                removed = kb.nextInt();
            }
            numSticks -= removed;
            player = player % 2 + 1;
        }

        // the next player is the one who won
        System.out.println("Player " + player + " wins!");
    }
}
