"""Prints how many tests passed and how many failed, from Meson's testlog.json."""

import json
import sys


def count(path: str) -> tuple[int, int]:
    passed = failed = 0
    with open(path, encoding="utf-8") as log:
        for line in log:
            program = json.loads(line)
            lines = program.get("stdout", "").splitlines()
            good = sum(text.startswith("ok ") and "# SKIP" not in text for text in lines)
            bad = sum(text.startswith("not ok ") for text in lines)
            # A program that crashed, or that does not speak TAP, counts as one test.
            if program["result"] == "OK":
                passed += max(good, 1)
            elif program["result"] != "SKIP":
                passed += good
                failed += max(bad, 1)
    return passed, failed


if __name__ == "__main__":
    print(*count(sys.argv[1]))
