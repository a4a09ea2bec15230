"""Students who check their Sticks programs through `viva serve`, on loopback."""

import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

from sticks_class import write_submission

sys.path.append(str(Path(__file__).resolve().parents[1] / "commands/serving"))
from served import RIGHT, Server  # noqa: E402


def program(folder: Path, number: int, spin: str = "") -> Path:
    """Half are in C++ and half in Python. The name shows in the feedback, so one that is mixed up is seen."""
    write_submission(folder / str(number), "c++" if number % 2 == 0 else "python", number, spin)
    source = next((folder / str(number)).iterdir())
    return source.rename(source.with_stem(f"student{number}"))


def served(server: Server, file: Path, cookie: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    status, text = server.check("sticks", {file.name: file.read_text()}, Cookie=cookie)
    if status != 200:
        sys.exit(f"{file.name} got {status}: {text}")
    return time.perf_counter() - start, text


def checked(viva: Path, server: Server, file: Path) -> tuple[float, str]:
    start = time.perf_counter()
    finished = subprocess.run([viva, "check", "sticks", file], env=server.environment, capture_output=True, text=True)
    return time.perf_counter() - start, finished.stdout


def marks_in(feedback: str) -> list[str]:
    return [line for line in feedback.splitlines() if not line.startswith(" ")]


def resident_megabytes(server: Server) -> float:
    return int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def rows_of(viva: Path, server: Server, folder: Path) -> Iterator[tuple[str, ...]]:
    for number in (1000, 1002):
        served(server, program(folder, number))
    for language, first in ("C++", 200), ("Python", 201):
        files = [program(folder, first + 26 * step) for step in range(7)]
        pairs = [(served(server, file)[0], checked(viva, server, file)[0]) for file in files]
        ours, theirs = (statistics.median(side) for side in zip(*pairs))
        yield f"A lone served check in {language}, beside `check`", f"{ours:.2f} s", f"{theirs:.2f} s"

    files = [program(folder, number, "after_pile" if number % 10 == 6 else "") for number in range(100)]
    moments = random.Random(1).choices(range(60), k=100)

    def student(number: int) -> tuple[float, str]:
        time.sleep(moments[number])
        return served(server, files[number], f"viva={number:032x}")

    with ThreadPoolExecutor(100) as pool:
        waits, answers = zip(*pool.map(student, range(100)))
    with ThreadPoolExecutor(2) as pool:
        by_check = pool.map(lambda each: checked(viva, server, each)[1], files)
        for file, answer, expected in zip(files, answers, by_check):
            if marks_in(answer) != marks_in(expected):
                sys.exit(f"The marks differ for {file.name}.")
    yield ("100 students within a minute, ten of them spinning",
           f"Answers after {statistics.median(waits):.0f} s in the median, {max(waits):.0f} s at most")

    def short_checks(count: int) -> float:
        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(lambda n: server.check("short", {"a.py": f"{RIGHT['a.py']}# {n}"}), range(count))
            if not all("Score 1/1" in text for _, text in answers):
                sys.exit("A right program has lost points.")
        return resident_megabytes(server)

    yield "The server's memory after 200 short checks, and after 2,000", \
        f"{short_checks(200):.0f} MB, {short_checks(1800):.0f} MB"


def rows(viva: Path, folder: Path) -> Iterator[tuple[str, ...]]:
    (folder / "short").mkdir(parents=True)
    (folder / "short/lab.yaml").write_text('viva: 1\ncases: [{name: doubles, transcript: "<<4>>\\n8"}]\n')
    server = Server(viva, folder, "sticks", "short")
    try:
        yield from rows_of(viva, server, folder)
    finally:
        server.stop()
