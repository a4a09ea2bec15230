import java.util.Scanner;

public class Sticks {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		int board = 0;
		boolean p1Turn = true;

		System.out.println("Do you want to see the instructions? (Y/N)");
		String ins = scan.next();
		if(ins.toUpperCase().startsWith("Y")) {
			System.out.println("Take turns removing 1 to 3 sticks. Dont be the one who gets the last stick.");
		}

		while(board < 10 || board > 100) {
			System.out.println("Sticks to begin with (10-100):");
			board = scan.nextInt();
		}

		while(board > 1) {
			for(int i = 0; i < board; i++) {
				System.out.print("I ");
			}
			System.out.println();
			System.out.println("Remaining: " + board);
			if(p1Turn == true) {
				System.out.println("PLAYER ONE take some sticks:");
			}
			else {
				System.out.println("PLAYER TWO take some sticks:");
			}
			int num = scan.nextInt();
			if(num < 1 || num > 3) {
				System.out.println("You may only take 1-3");
				continue;
			}
			if(num > board) {
				System.out.println("There arent that many");
				continue;
			}
			board = board - num;
			p1Turn = !p1Turn;
		}

//		if(board == 0) {
//			System.out.println("done");
//		}
		if(p1Turn == true) {
			System.out.println("PLAYER ONE gets the last stick. PLAYER TWO WINS");
		}
		else {
			System.out.println("PLAYER TWO gets the last stick. PLAYER ONE WINS");
		}
	}

}
