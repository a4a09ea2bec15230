// The class has another name than its file.
public class Squares {
  public static void main(String[] arguments) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(n * n);
  }
}
