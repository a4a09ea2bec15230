/*PACKAGE*/
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the lab's tests of JUnit 4 or 5. JUnit takes no engine, extension or setting from the student's files. */
class VivaTests implements TestExecutionListener {
  static final String[] CLASSES = {"__CLASSES__"};
  static final int MOST_TESTS = 2000;
  static String misfit;

  final Set<String> settled = new HashSet<>(VivaReport.order.subList(3, VivaReport.order.size()));
  final Set<String> listed = new HashSet<>();
  int tokens = 0;
  TestPlan plan;

  static class MustFail {
    @org.junit.jupiter.api.Test
    void inJUnit5() {
      org.junit.jupiter.api.Assertions.assertEquals(1, 2);
    }

    @org.junit.jupiter.api.Test
    void inJUnit4() {
      org.junit.Assert.assertEquals(1, 2);
    }
  }

  /** The body of a method that does not compile. The test may catch what it throws. */
  static Error unfit(String cause) {
    misfit = cause;
    return new Error(cause);
  }

  static void giveUp(String cause) {
    VivaReport.report("fault", cause);
    throw VivaReport.leave();
  }

  static MethodSource methodOf(TestIdentifier test) {
    Object source = test.getSource().orElse(null);
    return source instanceof MethodSource ? (MethodSource) source : null;
  }

  static boolean mustFail(TestIdentifier test) {
    return test.getUniqueId().contains(MustFail.class.getName());
  }

  void vouch(String event, String subject) {
    VivaReport.report(event, subject, VivaReport.order.get(2).substring(tokens, tokens += 6));
    settled.add(subject);
  }

  void list(TestIdentifier test) {
    String type = methodOf(test) == null ? "" : methodOf(test).getClassName().replaceFirst(".*[.$]", "").concat(".");
    String name = test.getLegacyReportingName().replaceFirst("^([^(\\[]*)\\(.*?\\)", "$1");
    if (listed.add(test.getUniqueId())) VivaReport.report("listed", test.getUniqueId(), type.concat(name));
    if (listed.size() > MOST_TESTS) giveUp("the lab's file holds more than " + MOST_TESTS + " tests.");
  }

  /** The listed tests at or below this one that have no result yet. */
  List<String> openUnder(TestIdentifier test) {
    List<String> open = new ArrayList<>();
    if (listed.contains(test.getUniqueId()) && !settled.contains(test.getUniqueId())) open.add(test.getUniqueId());
    for (TestIdentifier child : plan.getChildren(test)) open.addAll(openUnder(child));
    return open;
  }

  static String inWords(TestIdentifier test, Throwable fault) {
    StringBuilder words = new StringBuilder();
    if (!test.getLegacyReportingName().startsWith(test.getDisplayName().replaceFirst("\\(.*", "")))
      words.append(test.getDisplayName()).append('\n');
    while (fault instanceof ExceptionInInitializerError && fault.getCause() != null) fault = fault.getCause();
    List<String> places = new ArrayList<>();
    for (StackTraceElement frame : fault.getStackTrace()) {
      boolean isOthers = frame.getModuleName() != null || frame.getClassName().matches("(org\\.)?(junit|hamcrest)\\..*");
      if (!isOthers && frame.getFileName() != null && !frame.getFileName().equals("VivaTests.java"))
        places.add(frame.getFileName() + ":" + frame.getLineNumber());
    }
    if (!places.isEmpty()) words.append(places.get(places.size() - 1)).append(": ");
    boolean isAssertion = fault instanceof AssertionError && fault.getMessage() != null;
    words.append(isAssertion ? fault.getMessage() : fault.toString());
    if (!isAssertion && places.size() > 1) words.append("\nat ").append(places.get(0));
    return words.toString();
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier test) {
    list(test);
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    for (String each : openUnder(test)) vouch("disabled", each);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    misfit = null;
    if (listed.contains(test.getUniqueId())) VivaReport.report("started", test.getUniqueId());
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable fault = result.getThrowable().orElse(null);
    if (mustFail(test)) {
      if (test.isTest() && !(fault instanceof AssertionError)) VivaReport.report("tampered");
      return;
    }
    if (fault == null && misfit == null) {
      for (String each : openUnder(test)) vouch(test.isTest() ? "passed" : "replaced", each);
      return;
    }
    // A class can fail after all of its tests have passed.
    if (openUnder(test).isEmpty()) list(test);
    for (String each : openUnder(test)) {
      VivaReport.report("started", each);
      if (each.matches(".*/\\[(test-factory|test-template|dynamic-container):[^/]*"))
        VivaReport.report("unmade", each, misfit != null ? misfit : inWords(test, fault));
      else if (misfit != null) VivaReport.report("unfit", misfit);
      else if (result.getStatus() == TestExecutionResult.Status.ABORTED) VivaReport.report("skipped", each);
      else VivaReport.report("failed", each, inWords(test, fault));
      settled.add(each);
    }
    misfit = null;
  }

  /** What is left of a test or of the tests that it makes, whose number is not known before it runs. */
  void addRest(String id, List<DiscoverySelector> rest) {
    if (settled.contains(id)) return;
    if (settled.stream().noneMatch(each -> each.startsWith(id + "/"))) {
      rest.add(DiscoverySelectors.selectUniqueId(id));
      return;
    }
    for (String kind : id.contains("[test-template:") ? List.of("test-template-invocation")
                                                      : List.of("dynamic-test", "dynamic-container")) {
      for (int number = 1; number <= MOST_TESTS; ++number) addRest(id + "/[" + kind + ":#" + number + "]", rest);
    }
  }

  static void addWithInner(Class<?> type, List<Class<?>> all) {
    all.add(type);
    for (Class<?> inner : type.getDeclaredClasses()) addWithInner(inner, all);
  }

  /** JUnit passes over a test that is private or static, or in an inner class without @Nested. */
  static void requireAllFound(List<Class<?>> classes, Set<String> found) {
    for (Class<?> type : classes) {
      for (Method method : type.getDeclaredMethods()) {
        for (java.lang.annotation.Annotation mark : method.getDeclaredAnnotations()) {
          boolean isTest = mark.annotationType().getName().matches("org\\.junit\\..*Test(Factory)?");
          boolean isIgnored = type.isAnnotationPresent(org.junit.Ignore.class);
          if (isTest && !isIgnored && !found.contains(method.getName()))
            giveUp("JUnit would not run the lab's test " + method.getName() + ". Is it private or static?");
        }
      }
    }
  }

  static TestPlan discover(Launcher launcher, List<DiscoverySelector> selectors) {
    selectors.add(DiscoverySelectors.selectClass(MustFail.class));
    return launcher.discover(LauncherDiscoveryRequestBuilder.request().selectors(selectors)
        .enableImplicitConfigurationParameters(false).build());
  }

  void run() throws Exception {
    Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
        .enableTestEngineAutoRegistration(false).enableTestExecutionListenerAutoRegistration(false)
        .enableLauncherSessionListenerAutoRegistration(false).enableLauncherDiscoveryListenerAutoRegistration(false)
        .enablePostDiscoveryFilterAutoRegistration(false)
        .addTestEngines(new org.junit.jupiter.engine.JupiterTestEngine(), new org.junit.vintage.engine.VintageTestEngine())
        .build());
    List<Class<?>> classes = new ArrayList<>();
    for (String name : CLASSES) addWithInner(Class.forName(name, false, getClass().getClassLoader()), classes);
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (Class<?> type : classes) selectors.add(DiscoverySelectors.selectClass(type));
    plan = discover(launcher, selectors);
    Set<String> found = new HashSet<>();
    List<DiscoverySelector> rest = new ArrayList<>();
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier test : plan.getDescendants(engine)) {
        if (mustFail(test) || !plan.getChildren(test).isEmpty()) continue;
        if (methodOf(test) != null) found.add(methodOf(test).getMethodName().replaceFirst("\\[.*", ""));
        list(test);
        addRest(test.getUniqueId(), rest);
      }
    }
    // JUnit 4 reports a class that it cannot set up as one test, which then fails with the cause.
    if (!listed.toString().contains("initializationError")) requireAllFound(classes, found);
    if (!settled.isEmpty()) plan = discover(launcher, rest);
    launcher.execute(plan, this);
    vouch("done", String.valueOf(listed.size()));
  }

  public static void main(String[] words) throws Exception {
    VivaReport.open();
    new VivaTests().run();
    throw VivaReport.leave();
  }
}
