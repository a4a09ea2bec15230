import java.util.Scanner;

/**
 * Game of Sticks (Project 2)
 * By Gribble Oxenmoss & Tully Vandersnoot
 */
public class Main {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		String[] names = new String[2];
		for (int i = 0; i < 2; i++) {
			System.out.print("Name of player #" + (i + 1) + ": ");
			names[i] = in.next();
		}

		String answer;
		do {
			play(in, names);
			System.out.println("Would you like to go again? Type yes or no");
			answer = in.next();
		} while (answer.equalsIgnoreCase("yes"));
		System.out.println("See ya!");
		in.close();
	}

	/** Plays one whole game. */
	public static void play(Scanner in, String[] names) {
		System.out.println("Type the amount of sticks (min 10, max 100)");
		int sticks = in.nextInt();
		while (sticks < 10 || sticks > 100) {
			System.out.println(sticks + " won't work. Type the amount of sticks (min 10, max 100)");
			sticks = in.nextInt();
		}

		int t = 0; // index of whos turn it is
		boolean over = false;
		while (!over) {
			System.out.println(names[t] + ", choose up to 3 of the " + sticks + " sticks");
			int c = in.nextInt();
			if (c > 0 && c < 4 && c <= sticks) {
				sticks -= c;
				System.out.println(names[t] + " took " + c + ", leaving " + sticks + ".");
				if (sticks == 0)
					over = true;
				else
					t = 1 - t;
			} else {
				System.out.println("Can't take " + c + ".");
			}
		}
		System.out.println("Congratulations " + names[1 - t] + "! Better luck next time, " + names[t] + ".");
	}
}
