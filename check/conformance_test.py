#!/usr/bin/env python3
"""Has `podfit check` judge podfit's own result for each case in a folder of conformance sets."""

import argparse
import gzip
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SKIPPED = 77
SLOW_SETS = ("real", "large", "estimate-known")
OUTSIDE_DATA = Path(os.environ.get("PODFIT_OUTSIDE_DATA") or Path(__file__).resolve().parents[2] / "shared")
RECORDINGS = Path(os.environ.get("PODFIT_CONFORMANCE") or OUTSIDE_DATA / "conformance")


def cases(folder: Path, quick: bool) -> Iterator[dict[str, Any]]:
    for path in sorted([*folder.glob("*.jsonl.gz"), *folder.glob("settling/*.jsonl.gz")]):
        if quick and path.name.removesuffix(".jsonl.gz") in SLOW_SETS:
            continue
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, itertools.islice(lines, 0, None, 20 if quick else 1))


def objection(podfit: str, case: dict[str, Any], scratch: Path) -> str | None:
    manifests, result = scratch / "input.json", scratch / "result.json"
    manifests.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": case["input"]}), encoding="utf-8")
    solve = [podfit, case["command"], "-f", str(manifests), "-o", "json", "--literal", *case.get("args", [])]
    solved = subprocess.run(solve, capture_output=True, text=True, check=False)
    if solved.returncode not in (0, 1):
        return solved.stderr
    result.write_text(solved.stdout, encoding="utf-8")
    check = [podfit, "check", "--plan", str(result), "-f", str(manifests)]
    checked = subprocess.run(check, capture_output=True, text=True, check=False)
    return None if checked.returncode == 0 else checked.stdout + checked.stderr


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("podfit", help="the podfit program")
    parser.add_argument("folder", type=Path, nargs="?", default=RECORDINGS, help="holds *.jsonl.gz, one case a line")
    parser.add_argument("--quick", action="store_true", help="take one small case in twenty")
    options = parser.parse_args()
    if not options.folder.is_dir():
        print(f"skipped: there is no {options.folder}")
        return SKIPPED
    accepted = refused = 0
    with tempfile.TemporaryDirectory(prefix="podfit-check-") as scratch:
        for case in cases(options.folder, options.quick):
            why = objection(options.podfit, case, Path(scratch))
            if why is None:
                accepted += 1
            else:
                refused += 1
                print(f"{case['name']}: {why}", flush=True)
    print(f"{accepted} accepted, {refused} refused")
    return 0 if accepted and not refused else 1


if __name__ == "__main__":
    sys.exit(main())
