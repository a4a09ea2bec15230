/*PACKAGE*/
import java.util.*;

/** Makes one call of the student's methods. */
class VivaDriver {
/*CALLS*/

  static Object call(String key) throws Throwable {
/*CHOICE*/
    return null;
  }

  static final Object UNREADABLE = new Object();
  static final java.util.Map<Integer, Object> kept = new java.util.TreeMap<>();
  static boolean isCalling = false;

  static <T> T keep(int place, T argument) {
    kept.put(place, argument);
    return argument;
  }

  static java.math.BigDecimal number(int slot) {
    return new java.math.BigDecimal(VivaReport.order.get(3 + slot));
  }

  static boolean isAskedFor(String flag) {
    return VivaReport.order.get(1).contains(flag);
  }

  /** Ends the set-up, to which the first use of the student's class belongs. */
  static void begin(String type) throws Exception {
    if (!type.isEmpty()) Class.forName(type);
    System.out.flush();
    VivaReport.report("calling", "java");
    isCalling = true;
  }

  static Error unfit(String cause) {
    VivaReport.report("unfit", cause);
    return VivaReport.leave();
  }

  static Object[] typed(Object value, int depth) throws Exception {
    if (value == null) return new Object[] {"nothing"};
    if (depth > 50) return new Object[] {"unreadable"};
    if (value instanceof Boolean) return new Object[] {"truth", value};
    if (value instanceof CharSequence || value instanceof Character) return new Object[] {"text", value};
    if (value instanceof java.util.Optional) return typed(((java.util.Optional<?>) value).orElse(null), depth);
    boolean isJavas = value.getClass().getName().startsWith("java.");
    if (value instanceof Number && isJavas) return new Object[] {"number", value};
    java.util.List<Object> all = new java.util.ArrayList<>();
    if (value instanceof java.util.Map) {
      all.add("map");
      for (java.util.Map.Entry<?, ?> each : ((java.util.Map<?, ?>) value).entrySet()) {
        all.add(typed(each.getKey(), depth + 1));
        all.add(typed(each.getValue(), depth + 1));
      }
      return all.toArray();
    }
    all.add(value instanceof java.util.Set ? "set" : "list");
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value.getClass().isArray()) {
      for (int i = 0; i < java.lang.reflect.Array.getLength(value); ++i)
        all.add(typed(java.lang.reflect.Array.get(value, i), depth + 1));
      return all.toArray();
    }
    if (value.getClass().getMethod("toString").getDeclaringClass() == Object.class) return new Object[] {"unreadable"};
    return new Object[] {"object", value};
  }

  public static void main(String[] words) throws Throwable {
    VivaReport.open();
    if (isAskedFor("prints")) {
      java.io.OutputStream usual = System.out;
      System.setOut(new java.io.PrintStream(new java.io.FilterOutputStream(usual) {
        @Override
        public void write(int c) throws java.io.IOException {
          if (isCalling) usual.write(c);
        }
      }, false, "UTF-8"));
    }
    try {
      VivaReport.report("returned", typed(call(VivaReport.order.get(2)), 0));
    } catch (Exception | AssertionError thrown) {
      if (!isCalling || !isAskedFor("catch")) throw thrown;
      java.util.List<Object> event = new java.util.ArrayList<>();
      event.add("raised");
      event.add(java.util.Objects.toString(thrown.getMessage(), ""));
      for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) event.add(type.getSimpleName());
      VivaReport.report(event.toArray());
      throw VivaReport.leave();
    }
    if (isAskedFor("leaves")) {
      for (Object each : kept.values()) VivaReport.report("left", typed(each, 0));
    }
    throw VivaReport.leave();
  }
}
