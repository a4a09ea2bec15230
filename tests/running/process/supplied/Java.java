import java.security.SecureRandom;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.*;

public class Java {
  static void chance() {
    System.out.println("own: " + new Random(42).nextLong());
    System.out.println("coin: " + new Random().nextInt(2));
    System.out.println("math: " + Math.random());
    System.out.println("local: " + ThreadLocalRandom.current().nextLong());
    System.out.println("secure: " + new SecureRandom().nextLong());
    List<String> letters = Arrays.asList("abcdefghijklmnop".split(""));
    Collections.shuffle(letters);
    System.out.println("shuffle: " + letters);
  }

  static void clocks() {
    System.out.println("date: " + LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss")));
    System.out.println("millis: " + System.currentTimeMillis());
    System.out.println("nanos: " + System.nanoTime());
    System.out.println("span: " + (-System.nanoTime() + System.nanoTime()));
  }

  static void sleeps() throws Exception {
    long start = System.currentTimeMillis();
    Thread.sleep(300_000);
    TimeUnit.SECONDS.sleep(100);
    for (int letter = 0; letter < 2000; letter++) Thread.sleep(50);
    System.out.println("slept " + (System.currentTimeMillis() - start) / 1000);
  }

  static void spins() {
    long end = System.currentTimeMillis() + 100_000;
    while (System.currentTimeMillis() < end) {}
    System.out.println("done");
  }

  static void sayAfter(long seconds, String text) {
    try {
      Thread.sleep(seconds * 1000);
      System.out.println(text);
    } catch (InterruptedException stopped) {
      return;
    }
  }

  static void threads() throws Exception {
    new Thread(() -> sayAfter(200, "second")).start();
    new Thread(() -> sayAfter(100, "first")).start();
    Thread interrupted = new Thread(() -> sayAfter(150, "never"));
    interrupted.start();
    interrupted.join(10);
    if (new LinkedBlockingQueue<String>().poll(20, TimeUnit.MILLISECONDS) == null) System.out.println("timed out");
    interrupted.interrupt();
  }

  static void ticker() {
    Thread ticker = new Thread(() -> { while (true) sayAfter(1, "tick"); });
    ticker.setDaemon(true);
    ticker.start();
    Thread parked = new Thread(() -> sayAfter(Integer.MAX_VALUE, "never"));
    parked.setDaemon(true);
    parked.start();
    System.out.print("Name: ");
    System.out.println("Hello " + new Scanner(System.in).nextLine());
  }

  static void endless() {
    while (true) sayAfter(1, "again");
  }

  public static void main(String[] arguments) throws Exception {
    Java.class.getDeclaredMethod(arguments[0]).invoke(null);
  }
}
