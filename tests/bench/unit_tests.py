"""Files of 60 tests for each framework, a class for them to test, and the commands that run them without Viva."""

import sys
from pathlib import Path

COUNT = 60
JARS = ["junit-jupiter-api", "junit-jupiter-engine", "junit-platform-console", "junit-platform-launcher",
        "junit-platform-reporting", "junit4", "hamcrest", "opentest4j", "apiguardian-api", "picocli"]
CLASS_PATH = ":".join(f"/usr/share/java/{name}.jar" for name in JARS) + ":classes"


def in_python(opening: str, test: str) -> tuple[str, str]:
    return "test_work.py", opening + "".join(test.format(n, 2 * n) for n in range(COUNT))


def in_java(imports: str) -> tuple[str, str]:
    tests = "".join(f"  @Test public void test{n}() {{ assertEquals({2 * n}, Work.twice({n})); }}\n"
                    for n in range(COUNT))
    return "WorkTest.java", f"{imports}\npublic class WorkTest {{\n{tests}}}\n"


def java_command(runner: str) -> list[str]:
    return ["sh", "-c", f"javac -cp {CLASS_PATH} -d classes *.java && java -cp {CLASS_PATH} {runner}"]


FRAMEWORKS = {
    "pytest": (in_python("from work import twice\n", "def test_{0}(): assert twice({0}) == {1}\n"),
               [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]),
    "unittest, beside pytest on the same file": (
        in_python("import unittest\nfrom work import twice\nclass Twice(unittest.TestCase):\n",
                  "    def test_{0}(self): self.assertEqual(twice({0}), {1})\n"),
        [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]),
    "JUnit 5": (in_java("import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*;"),
                java_command("org.junit.platform.console.ConsoleLauncher -c WorkTest")),
    "JUnit 4": (in_java("import org.junit.Test; import static org.junit.Assert.*;"),
                java_command("org.junit.runner.JUnitCore WorkTest")),
}


def write_work(folder: Path, tests: str, right_below: int, comment: str) -> Path:
    """`comment` keeps the build out of the cache."""
    folder.mkdir(parents=True, exist_ok=True)
    if tests.endswith(".py"):
        file, source = "work.py", f"def twice(n): return 2 * n if n < {right_below} else 0  # {comment}\n"
    else:
        file = "Work.java"
        source = f"class Work {{ static int twice(int n) {{ return n < {right_below} ? 2 * n : 0; }} }} // {comment}\n"
    (folder / file).write_text(source)
    return folder / file
