import java.util.Scanner;

public class Main {
  static int square(int n) { return n * n; }

  public static void main(String[] arguments) throws Exception {
    long now = System.currentTimeMillis();
    Scanner in = new Scanner(System.in);
    System.out.print("? ");
    String word = in.next();
    if (word.equals("square")) {
      System.out.print("Number: ");
      System.out.println(square(in.nextInt()));
    }
    if (word.equals("chance")) System.out.println(new java.util.Random().nextInt());
    if (word.equals("clock")) System.out.println(java.time.Year.now());
    if (word.equals("sleep")) Thread.sleep(30000);
    if (word.equals("sleep")) System.out.println((System.currentTimeMillis() - now) / 1000);
    if (word.equals("crash")) System.out.println(arguments[1]); // crash
    while (word.length() == 4) now++; // hang
  }
}
