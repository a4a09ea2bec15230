#!/usr/bin/env python3
"""Grades the programs in class/ with one set of tools. Usage: check.py VIVA TOOLS

Every version must give the same verdicts, name the same lines and draw the same numbers.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SKIPPED = 77

# For each set of tools: its submissions, and a part of what Viva must say of the tool.
TOOLS = {
    "system": (["c", "cpp", "python", "java", "javascript"], "/usr/"),
    "clang": (["c", "cpp"], "clang"),
    "gcc15": (["c", "cpp"], " 15."),
    "jdk21": (["java"], "javac 21"),
    "jdk25": (["java", "compact"], "javac 25"),
    "python3.14": (["python"], "Python 3.14"),
    "node20": (["javascript"], "v20."),
    "node24": (["javascript"], "v24."),
}
FAILURES = {"crash": "crashed", "hang": "time-limit", "compile error": "build-failed", "wrong output": "wrong-output"}
# What seed 1 gave in the release 0.1.0, whose packs may hold these numbers.
DRAWN = {"c": "922593869", "cpp": "1141941469", "python": "3165436991", "java": "1232888573",
         "javascript": "\u001b[33m0.7995692404450797\u001b[39m"}


def folder_of(tools: str, viva: Path, scratch: Path) -> Path:
    if tools == "clang":
        for name, real in ("gcc", "clang"), ("g++", "clang++"):
            (scratch / name).write_text(f'#!/bin/sh\nexec {real} "$@"\n')
            (scratch / name).chmod(0o755)
        return scratch
    return Path("/usr/bin") if tools == "system" else viva.parent / "versions" / tools / "bin"


def faults_in(result: dict, name: str, tool: str) -> list[str]:
    faults = [] if tool in result["toolchain"] else [f"the tool is {result['toolchain']}"]
    faults += [note for note in result["notes"] if "did not work" in note or "as a person would" in note]
    for case in result["cases"]:
        if name == "compact" and case["name"] not in ("dialogue", "wrong output", "call"):
            continue
        reason = FAILURES.get(case["name"])
        if case["reason"] != reason or (case["verdict"] == "pass") != (reason is None):
            faults.append(f"{case['name']}: {case['verdict']}: {case['message']}")
        elif reason == "wrong-output":
            if case.get("printed_at") not in case.get("ran", []):
                faults.append("wrong output: no line printed it")
        elif reason and case["name"] not in case.get("diagnosis", {}).get("code", ""):
            faults.append(f"{case['name']}: not at its line: {case['message']}")
        elif case["name"] == "chance" and case["transcript"][-1]["output"].strip() != DRAWN[name]:
            faults.append(f"chance: drew {case['transcript'][-1]['output']}")
    return faults


def main(viva: Path, tools: str, scratch: Path) -> int:
    names, tool = TOOLS[tools]
    scratch.chmod(0o755)
    folder = folder_of(tools, viva, scratch)
    if not folder.is_dir() or (tools == "clang" and not shutil.which("clang")):
        print(f"Skipped: {tools} is not installed.")
        return SKIPPED
    environment = os.environ | {"PATH": f"{folder}:/usr/bin:/bin", "XDG_CACHE_HOME": str(viva.parent / "test-cache")}
    faults = []
    for name in names:
        checked = subprocess.run([viva, "check", HERE / "lab.yaml", HERE / "class" / name, "--format", "json"],
                                 env=environment, stdout=subprocess.PIPE)
        result = json.loads(checked.stdout)["submissions"][0]
        faults += [f"{name}: {fault}" for fault in faults_in(result, name, tool)]
    print("\n".join(faults) or f"All is right with {tools}.")
    return 1 if faults else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2], Path(temporary)))
