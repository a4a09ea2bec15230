static void viva_vouch(const char* name, const std::string& subject) {
  static const char* token = viva_order_line(2);
  viva_begin_event(name), viva_put(subject.c_str()), viva_put_bytes(token, 6), viva_end_event();
  token += 6;
}

static void viva_tell(const char* name, const std::string& test, const std::string& text) {
  viva_begin_event(name), viva_put(test.c_str()), viva_put(text.c_str()), viva_end_event();
}

static std::string viva_first_failure(const testing::TestResult& result) {
  for (int i = 0; i < result.total_part_count(); ++i) {
    const testing::TestPartResult& part = result.GetTestPartResult(i);
    if (!part.failed()) continue;
    return (part.file_name() ? part.file_name() + (":" + std::to_string(part.line_number())) + ": " : "") +
           part.message();
  }
  return "";
}

/* Lists the tests of `file`, and runs the first that is not settled. One could spoil the memory of the next. */
static int viva_run(char** arguments, const std::string& file) {
  int count = 1;
  testing::VIVA_START(&count, arguments);
  std::string settled = "\n";
  for (const char* line = viva_order_line(3); *line; line += __builtin_strlen(line) + 1) settled.append(line) += "\n";
  testing::UnitTest& all = *testing::UnitTest::GetInstance();
  const testing::TestSuite* suite = nullptr;
  const testing::TestInfo* chosen = nullptr;
  const testing::TestInfo* must_fail = nullptr;
  std::string wanted;
  count = 0;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    for (int k = 0; k < all.GetTestSuite(i)->total_test_count(); ++k) {
      const testing::TestInfo* test = all.GetTestSuite(i)->GetTestInfo(k);
      const std::string name = std::string(test->test_suite_name()) + "." + test->name();
      if (name == "Viva.MustFail") must_fail = test;
      // A student's own tests earn nothing.
      if (test->file() != file) continue;
      viva_tell("listed", name, name), ++count;
      if (settled.find("\n" + name + "\n") != settled.npos) continue;
      if (name.find("DISABLED_") != name.npos) {
        viva_vouch("disabled", name);
      } else if (!chosen) {
        suite = all.GetTestSuite(i), chosen = test, wanted = name;
      }
    }
  }
  if (chosen) {
    testing::GTEST_FLAG(filter) = wanted + ":Viva.MustFail";
    delete all.listeners().Release(all.listeners().default_result_printer());
    viva_report("started", wanted.c_str());
    const int status = RUN_ALL_TESTS();
    const std::string failure = viva_first_failure(*chosen->result()) +
                                viva_first_failure(suite->ad_hoc_test_result()) +
                                viva_first_failure(all.ad_hoc_test_result());
    if (!failure.empty() || !chosen->result()->Passed()) {
      viva_tell(failure.empty() ? "skipped" : "failed", wanted, failure);
    } else if (status != 0 && must_fail && must_fail->result()->total_part_count() == 4) {
      viva_vouch("passed", wanted);
    } else {
      viva_report("tampered", "");
    }
  }
  viva_vouch("done", std::to_string(count));
  return 0;
}
