/*
 * Sticks lab
 * Authors: Sample Student K and Sample Student L
 */
import java.util.*;

class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("Welcome to the game of sticks!\n");

    // set up
    int numSticks = -1;
    while (!(10 <= numSticks && numSticks <= 100)) {
      System.out.print("Enter an initial number of sticks [10,100]: ");
      numSticks = Integer.parseInt(in.nextLine().trim());
    }

    boolean firstPlayer = true;
    boolean newTurn = true;
    while (numSticks > 0) {
      // only show the table once per turn
      if (newTurn && numSticks > 1) {
        System.out.printf("%nThere are %d sticks on the table.%n", numSticks);
      } else if (newTurn) {
        System.out.printf("%nThere is 1 stick on the table.%n");
      }
      System.out.printf("Player %d - Enter the number of sticks to take (1-%d): ",
          firstPlayer ? 1 : 2, numSticks < 3 ? numSticks : 3);
      int choice = Integer.parseInt(in.nextLine().trim());
      newTurn = choice >= 1 && choice <= 3 && choice <= numSticks;
      if (newTurn) {
        numSticks -= choice;
        firstPlayer = !firstPlayer;
      }
    }

    // the turn has already passed to the winner
    System.out.println("You lose, Player " + (firstPlayer ? 2 : 1) + " :-(");
    in.close();
  }
}
