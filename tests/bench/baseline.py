"""What a skilled instructor would script: the plain compiler, then pexpect with its delays off, on all cores."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pexpect

from sticks_class import Game

SECONDS_ALLOWED = 2


def build(folder: Path, scratch: str) -> list[str]:
    source = next(folder.iterdir())
    if source.suffix == ".py":
        return [sys.executable, str(source)]
    if source.suffix == ".java":
        subprocess.run(["javac", "-d", scratch, source], check=True)
        return ["java", "-cp", scratch, "Sticks"]
    subprocess.run(["g++", source, "-o", f"{scratch}/program"], check=True)
    return [f"{scratch}/program"]


def passes(command: list[str], game: Game) -> bool:
    child = pexpect.spawn(command[0], command[1:], timeout=SECONDS_ALLOWED, echo=False, encoding="utf-8")
    child.delaybeforesend = child.delayafterread = None
    child.delayafterclose = child.delayafterterminate = 0
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0
    try:
        for typed, reply in zip([*game.inputs, None], game.replies):
            ending = child.expect_exact([": ", pexpect.EOF, pexpect.TIMEOUT])
            if ending == 2 or child.before.replace("\r\n", "\n") + (": " if ending == 0 else "") != reply:
                return False
            if typed is not None:
                child.sendline(str(typed))
        return child.wait() == 0
    finally:
        if child.isalive():
            child.kill(9)
            child.wait()
        child.close()


def check(folder: Path, games: list[Game]) -> list[bool]:
    with tempfile.TemporaryDirectory() as scratch:
        command = build(folder, scratch)
        return [passes(command, game) for game in games]


def grade(folder: Path, games: list[Game]) -> dict[str, list[bool]]:
    submissions = sorted(folder.iterdir())
    with multiprocessing.Pool(len(os.sched_getaffinity(0))) as pool:
        verdicts = pool.starmap(check, [(each, games) for each in submissions], chunksize=1)
    return {each.name: found for each, found in zip(submissions, verdicts)}
