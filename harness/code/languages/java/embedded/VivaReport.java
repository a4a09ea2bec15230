/** The order and the report of a driver. code/languages/driver.hpp describes both. */
class VivaReport {
  static java.util.List<String> order;
  static java.io.OutputStream file;

  static void open() throws java.io.IOException {
    java.io.File given = new java.io.File(".viva-order");
    try (java.io.InputStream all = new java.io.FileInputStream(given)) {
      order = java.util.Arrays.asList(new String(all.readAllBytes(), "UTF-8").split("\n"));
    }
    given.delete();
    file = new java.io.FileOutputStream(".viva-report", true);
  }

  static void append(Object part, StringBuilder json) {
    if (part instanceof Object[]) {
      char before = '[';
      for (Object each : (Object[]) part) {
        append(each, json.append(before));
        before = ',';
      }
      json.append(']');
      return;
    }
    json.append('"');
    for (char c : part.toString().toCharArray()) {
      if (c >= ' ' && c != '"' && c != '\\') json.append(c);
      else json.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
    }
    json.append('"');
  }

  static synchronized void report(Object... event) {
    StringBuilder json = new StringBuilder();
    append(event, json);
    try {
      file.write(json.append('\n').toString().getBytes("UTF-8"));
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  /** Waits for no thread and no hook of the student's. */
  static Error leave() {
    System.out.flush();
    Runtime.getRuntime().halt(0);
    return null;
  }
}
