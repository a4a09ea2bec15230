"""Times Viva, its latest release and the baseline on the same work, and requires their verdicts to agree."""

import argparse
import itertools
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, TypeVar

import baseline
import serving
import unit_tests
from sticks_class import write_class, write_lab, write_submission

PROJECT = Path(__file__).resolve().parents[2]
BUILD = PROJECT / "build"
RELEASE = "6caf023"
BUILDS = {"ours": BUILD, "released": BUILD / f"release-{RELEASE}/build"}
Value = TypeVar("Value")
Verdicts = dict[str, list[bool]]


def timed(work: Callable[[], Value]) -> tuple[float, Value]:
    start = time.perf_counter()
    value = work()
    return time.perf_counter() - start, value


def row(work: str, ours: str, released: str = "", theirs: str = "", ratio: str = "") -> None:
    print(f"| {work} | {ours} | {released} | {theirs} | {ratio} |", flush=True)


def compared_row(work: str, ours: float, released: float, theirs: float | None = None) -> None:
    """The ratio is to the baseline, or else to the release."""
    row(work, f"{ours:.2f} s", f"{released:.2f} s", f"{theirs:.2f} s" if theirs else "",
        f"{(theirs or released) / ours:.1f}× as fast")


def processor_seconds(work: Callable[[], Value]) -> tuple[float, Value]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    value = work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, value


def require_agreement(ours: Verdicts, theirs: Verdicts) -> None:
    differing = [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)]
    if differing:
        sys.exit(f"The verdicts differ for {sorted(differing)}.")


def times_of(runs: list[tuple[float, Verdicts]], expected: Verdicts) -> list[float]:
    for _, found in runs:
        require_agreement(found, expected)
    return [seconds for seconds, _ in runs]


def verdicts_in(results: str) -> Verdicts:
    submissions = json.loads(results)["submissions"]
    if not all(each["complete"] for each in submissions):
        sys.exit("Viva left a mark open.")
    return {each["id"]: [case["verdict"] == "pass" for case in each["cases"]] for each in submissions}


def note_peaks(process: int, peaks: dict[int, int]) -> None:
    """Notes the peak resident kilobytes of Viva and its wardens, but not of the programs below them."""
    try:
        status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
        if status["Name"].strip() not in ("viva", "warden"):
            return
        peaks[process] = int(status["VmHWM"].split()[0])
        for thread in Path(f"/proc/{process}/task").iterdir():
            for child in (thread / "children").read_text().split():
                note_peaks(int(child), peaks)
    except (OSError, KeyError):
        pass


def build_from_history(commit: str, folder: Path) -> None:
    """In the way that a user's first command does."""
    if not (folder / "viva").exists():
        folder.mkdir(exist_ok=True)
        sources = subprocess.run(["git", "-C", PROJECT, "archive", commit], check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x", "-C", folder], input=sources.stdout, check=True)
    subprocess.run([folder / "viva", "--version"], check=True, stdout=subprocess.DEVNULL)


class Bench:
    def __init__(self, folder: Path, size: int) -> None:
        self.folder = folder
        self.size = size
        self.games = write_lab(folder / "lab.yaml", seed=1)
        # All sides get the Python that runs this script.
        self.environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def start_cold(self) -> None:
        for name in ("class", *BUILDS):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def viva(self, side: str, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen([BUILDS[side] / "viva", *arguments], cwd=self.folder,
                                env=self.environment | {"XDG_CACHE_HOME": str(self.folder / side / "cache")},
                                stdout=subprocess.PIPE if arguments[0] == "check" else subprocess.DEVNULL)

    def grade(self, side: str, lab: str = "lab.yaml") -> tuple[float, Verdicts]:
        seconds, status = timed(lambda: self.viva(side, "grade", lab, "class", "--out", f"{side}/results").wait())
        if status != 0:
            sys.exit(f"viva grade exited with {status}.")
        return seconds, verdicts_in((self.folder / side / "results/results.json").read_text())

    def timed_check(self, side: str, lab: str, work: Path) -> tuple[float, Verdicts]:
        arguments = ["check", lab, str(work), "--format", "json"]
        seconds, (results, _) = timed(lambda: self.viva(side, *arguments).communicate())
        return seconds, verdicts_in(results.decode())

    def compare(self, work: str, lab: str = "lab.yaml", games: list | None = None) -> None:
        theirs, expected = timed(lambda: baseline.grade(self.folder / "class", games or self.games))
        compared_row(work, *times_of([self.grade(side, lab) for side in BUILDS], expected), theirs)

    def build(self) -> None:
        def cost_of(commit: str) -> float:
            return processor_seconds(lambda: build_from_history(commit, self.folder / commit))[0]

        compared_row("The first build of the last commit, in processor time", cost_of("HEAD"), cost_of(RELEASE))

    def cpp(self) -> None:
        write_class(self.folder / "class", "c++", self.size)
        self.compare(f"{self.size} C++ submissions, empty cache")
        self.compare("The same class on twelve new games", "new.yaml", write_lab(self.folder / "new.yaml", seed=2))
        compared_row("Nothing changed", *(self.grade(side, "new.yaml")[0] for side in BUILDS))

    def python(self) -> None:
        write_class(self.folder / "class", "python", self.size // 2)
        self.compare(f"{self.size // 2} Python submissions")

    def java(self) -> None:
        write_class(self.folder / "class", "java", self.size // 10)
        self.compare(f"{self.size // 10} Java submissions, empty cache")

    def check(self) -> None:
        """Seven students, each of whom checks, edits and checks again, four times in all."""
        work = self.folder / "class/work"
        times: dict[int, list[list[float]]] = {0: [], 1: [], 2: []}
        for student in range(7):
            self.start_cold()
            for attempt in range(4):
                write_submission(work, "c++", 20 * attempt + student)
                theirs, expected = timed(lambda: baseline.check(work, self.games))
                runs = [self.timed_check(side, "lab.yaml", work) for side in BUILDS]
                times[min(attempt, 2)].append([*times_of(runs, {"work": expected}), theirs])
        names = ["The very first `check`", "The second, which precompiles", "Each later one, after an edit"]
        for name, pairs in zip(names, times.values()):
            compared_row(name, *(statistics.mean(side) for side in zip(*pairs)))

    def sticks(self) -> None:
        """Each Viva checks on its own Sticks labs, as after an edit: the program is new, and the cache is not empty."""
        samples = PROJECT / "reference/sticks/class"
        spinner = self.folder / "spinner.cpp"
        spinner.write_text((samples / "right-cpp.cpp").read_text().replace(
            "cin >> take;", "cin >> take; while (take < 1 || take > most) {}"))
        programs = {"a right Python program": samples / "right-python.py",
                    "a right Java program": samples / "right-java-main",
                    "a right JavaScript program": samples / "right-javascript.js",
                    "a C++ program that spins on any bad take": spinner}
        for (name, program), lab in itertools.product(programs.items(), ["sticks", "sticks-any-wording"]):
            rounds = [[self.timed_check(side, lab, self.edited(program)) for side in BUILDS] for _ in range(3)]
            times = [times_of(runs, runs[0][1]) for runs in rounds]
            compared_row(f"`check {lab}` of {name}", *(statistics.median(side) for side in zip(*times)))

    def edited(self, program: Path) -> Path:
        """A copy whose sources end in a comment that no build has seen."""
        work = self.folder / "class/work"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir(parents=True)
        for source in program.rglob("*.*") if program.is_dir() else [program]:
            comment = "#" if source.suffix == ".py" else "//"
            (work / source.name).write_text(f"{source.read_text()}{comment} {time.time_ns()}\n")
        return work

    def tests(self) -> None:
        """60 tests on one submission, which passes them all or fails a tenth."""
        for (name, ((file, source), command)), passing in itertools.product(unit_tests.FRAMEWORKS.items(), [60, 54]):
            self.start_cold()
            lab = self.folder / "class/lab"
            lab.mkdir(parents=True)
            (lab / file).write_text(source)
            (lab / "lab.yaml").write_text(f"viva: 1\ncases: [{{name: all, tests: {file}}}]\n")
            rounds = []
            for attempt in range(5):
                work = unit_tests.write_work(lab, file, passing, str(attempt))
                theirs, alone = timed(lambda: subprocess.run(command, cwd=lab, capture_output=True))
                ours, found = self.timed_check("ours", str(lab), work)
                require_agreement(found, {work.stem: [alone.returncode == 0]})
                rounds.append((ours, theirs))
            ours, theirs = (statistics.median(side) for side in zip(*rounds))
            row(f"{name}, {passing} of 60 pass", f"{ours:.2f} s", "", f"{theirs:.2f} s",
                f"{ours / theirs:.1f}× the time")

    def serve(self) -> None:
        for work, ours, *others in serving.rows(BUILD / "viva", self.folder / "class"):
            row(work, ours, "", *others)

    def game(self) -> None:
        def medians_of(build: Path) -> dict[bool, float]:
            subprocess.run(["cmake", "--preset", "tests"], cwd=build.parent, check=True, capture_output=True)
            subprocess.run(["cmake", "--build", build, "--target", "viva_bench"], check=True, capture_output=True)
            options = ["filter=piped|^game/confined", "format=json", "min_time=0.25", "repetitions=9",
                       "enable_random_interleaving=true"]
            report = subprocess.run([build / "viva_bench", *(f"--benchmark_{option}" for option in options)],
                                    capture_output=True, check=True).stdout
            return {"piped" in each["name"]: each["real_time"] for each in json.loads(report)["benchmarks"]
                    if each.get("aggregate_name") == "median"}

        ours, released = map(medians_of, BUILDS.values())
        row("One confined game of 9 inputs, beside piping them in blindly", f"{ours[False]:.2f} ms",
            f"{released[False]:.2f} ms", f"{ours[True]:.2f} ms", f"{ours[False] / ours[True]:.1f}× the time")

    def scale(self) -> None:
        def time_and_memory(side: str) -> str:
            kilobytes = 0
            start = time.perf_counter()
            viva = self.viva(side, "grade", "lab.yaml", "class", "--out", f"{side}/results")
            while viva.poll() is None:
                peaks: dict[int, int] = {}
                note_peaks(viva.pid, peaks)
                kilobytes = max(kilobytes, sum(peaks.values()))
                time.sleep(0.1)
            seconds = time.perf_counter() - start
            if len(verdicts_in((self.folder / side / "results/results.json").read_text())) != 10 * self.size:
                sys.exit("Submissions are missing from the results.")
            return f"{seconds:.0f} s, {kilobytes / 1024:.0f} MB"

        write_class(self.folder / "class", "c++", 10 * self.size)
        row(f"{10 * self.size:,} C++ submissions, empty cache", *map(time_and_memory, BUILDS))

    def spin(self) -> None:
        """The processor time that a spinner adds to a class of twenty, in time limits."""
        def cost_of(side: str, spin: str) -> tuple[float, Verdicts]:
            write_class(self.folder / "class", "c++", 20, spin)
            # The first run fills the cache, so that the noise of compiling stays out of the second.
            self.grade(side)
            shutil.rmtree(self.folder / side / "results")
            return processor_seconds(lambda: self.grade(side)[1])

        without = [cost_of(side, "")[0] for side in BUILDS]
        for spin, name in [("at_start", "from its start"), ("after_pile", "after reading a pile that differs by game")]:
            runs = [cost_of(side, spin) for side in BUILDS]
            costs = times_of(runs, baseline.grade(self.folder / "class", self.games))
            limits = [(cost - usual) / baseline.SECONDS_ALLOWED for cost, usual in zip(costs, without)]
            row(f"A program that spins {name}", *(f"{each:.1f} time limits" for each in limits), "One for each game")


def main() -> None:
    parts = ["build", "sticks", "cpp", "check", "game", "scale", "spin", "python", "java", "tests", "serve"]
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--size", type=int, default=200, help="of the C++ class (default: 200)")
    options = parser.parse_args()
    build_from_history(RELEASE, BUILDS["released"].parent)
    print("| Work | Viva | Release | Baseline | Ratio |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory(prefix="viva-bench-") as folder:
        bench = Bench(Path(folder), max(options.size, 10))
        for part in options.only:
            bench.start_cold()
            getattr(bench, part)()


if __name__ == "__main__":
    main()
