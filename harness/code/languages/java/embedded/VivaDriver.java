/*PACKAGE*/
import java.util.*;
class VivaDriver {
/*CALLS*/
  static Object call(String key) throws Throwable {
/*CHOICE*/
    return null;
  }

  static boolean isReadable = true;

  static Error report(String status, String text) throws Exception {
    java.nio.file.Files.write(java.nio.file.Paths.get(".viva-report"), (status + "\n" + text).getBytes("UTF-8"));
    System.exit(0);
    return null;
  }

  static String text(Object value) throws Exception {
    if (value == null) return "nothing";
    if (value instanceof Number) return "\1" + value;
    if (value instanceof java.util.Optional) return text(((java.util.Optional<?>) value).orElse(null));
    java.util.StringJoiner all = new java.util.StringJoiner(", ");
    if (value instanceof java.util.Map) {
      for (java.util.Map.Entry<?, ?> each : ((java.util.Map<?, ?>) value).entrySet())
        all.add(text(each.getKey()) + ": " + text(each.getValue()));
      return "{" + all + "}";
    }
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value.getClass().isArray()) {
      for (int i = 0; i < java.lang.reflect.Array.getLength(value); ++i)
        all.add(text(java.lang.reflect.Array.get(value, i)));
      return "[" + all + "]";
    }
    isReadable &= value.getClass().getMethod("toString").getDeclaringClass() != Object.class;
    return value.toString();
  }

  public static void main(String[] words) throws Throwable {
    String text = text(call(words[0]));
    report(isReadable ? "value" : "unreadable", text);
  }
}
