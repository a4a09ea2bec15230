// Sample Student D
// CS 1 period 4

import java.util.*;

public class StickGame
{
   public static void main(String[] args)
   {
      Scanner console = new Scanner(System.in);
      intro();
      System.out.print("Press ENTER when your ready...");
      console.nextLine();

      System.out.print("How big is the pile? ");
      int numSticks = console.nextInt();
      if (numSticks < 10 || numSticks > 100)
      {
         System.out.print("The pile needs 10 - 100 sticks. How big is the pile? ");
         numSticks = console.nextInt();
      }

      int current = 1;
      while (numSticks > 0)
      {
         System.out.println();
         System.out.println("It is Player " + current + "'s turn. " + numSticks + " sticks are in the pile.");
         System.out.print("How many will you pick up? ");
         int pick = console.nextInt();
         while (pick <= 0 || pick >= 4 || numSticks - pick < 0)
         {
            System.out.print("Illegal move. How many will you pick up? ");
            pick = console.nextInt();
         }
         numSticks -= pick;
         current = current % 2 + 1; //switch players
      } //end while

      System.out.println();
      System.out.println("GAME OVER. Player " + current + " is the loser!");
   } //end main

   //prints the rules
   public static void intro()
   {
      System.out.println("HOW TO PLAY");
      System.out.println(" 1. Choose a pile of 10 to 100 sticks");
      System.out.println(" 2. Player 1 and Player 2 take turns picking up 1-3 sticks");
      System.out.println(" 3. If you pick up the last stick you lose");
      System.out.println();
   }
}
