/* Runs the test that its argument names, or else lists those of `file`. */
static int viva_run(char** arguments, const std::string& file) {
  const std::string wanted = arguments[1];
  int count = 1;
  testing::VIVA_START(&count, arguments);
  testing::UnitTest& all = *testing::UnitTest::GetInstance();
  const testing::TestInfo* chosen = nullptr;
  std::string text;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    for (int k = 0; k < all.GetTestSuite(i)->total_test_count(); ++k) {
      const testing::TestInfo* test = all.GetTestSuite(i)->GetTestInfo(k);
      const std::string name = std::string(test->test_suite_name()) + "." + test->name();
      // A student's own tests earn nothing.
      if (test->file() == file && name.find("DISABLED_") == name.npos) text += name + "\n";
      if (name == wanted) chosen = test;
    }
  }
  if (!chosen) return viva_report("listed", text.c_str()), 0;
  testing::GTEST_FLAG(filter) = wanted;
  delete all.listeners().Release(all.listeners().default_result_printer());
  const bool failed = RUN_ALL_TESTS() != 0;
  text = "";
  for (int i = 0; i < chosen->result()->total_part_count() && text.empty(); ++i) {
    const testing::TestPartResult& part = chosen->result()->GetTestPartResult(i);
    if (!part.failed()) continue;
    if (part.file_name()) text = part.file_name() + (":" + std::to_string(part.line_number())) + ": ";
    text += part.message();
  }
  viva_report(failed ? "failed" : chosen->result()->Passed() ? "passed" : "skipped", text.c_str());
  return 0;
}
