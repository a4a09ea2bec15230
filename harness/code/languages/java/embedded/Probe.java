public class Probe {
  public static void main(String[] args) throws Exception {
    long number = new java.util.Random().nextLong();
    long date = System.currentTimeMillis() / 1000, before = System.nanoTime();
    Thread.sleep(90000);
    for (long each : new long[] {number, date, (System.nanoTime() - before) / 1000000}) System.out.println(each);
  }
}
