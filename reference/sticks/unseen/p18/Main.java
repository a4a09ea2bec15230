/* Author: Sample Student J
   Assignment 5
   This program lets two people play sticks */
import java.util.Scanner;
class Main {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    // variables
    int sticks;
    int take;
    int player = 1;

    System.out.print("Enter number of sticks (10-100): ");
    sticks = input.nextInt();
    while (sticks < 10 || sticks > 100) {
      System.out.print("Try again. Enter number of sticks (10-100): ");
      sticks = input.nextInt();
    }

    // game loop
    while (sticks > 0) {
      System.out.println("Sticks left: " + sticks);
      System.out.print("Player " + player + ", how many sticks? ");
      take = input.nextInt();
      if (take < 1 || take > 3 || take > sticks) {
        System.out.println("That is not a valid number of sticks");
      } else {
        sticks = sticks - take;
        if (sticks == 0) {
          System.out.println("Player " + player + " loses the game");
        }
        // next players turn
        if (player == 1) {
          player = 2;
        }
        if (player == 2) {
          player = 1;
        }
      }
    }
  }
}
