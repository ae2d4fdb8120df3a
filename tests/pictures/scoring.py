"""How a folder of pictures is read: `python -m tests.pictures.scoring FOLDER [NAME…]`."""

import json
import os
import sys
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from statistics import median

from bot.language.names import placeholders
from bot.problems import Problem, attempt
from bot.reading import read_file


def judge(reading, expected):
    """The verdict, and each player's name as it is written and as it was read."""
    if isinstance(reading, Problem):
        is_fair = "wins" not in expected or expected.get("may_refuse")
        return "right" if is_fair else "asked" if reading.options else "refused", []
    if "wins" not in expected:
        return "misread", []
    names, wins = reading.tournament.players, reading.tournament.wins
    written = expected["players"] or placeholders(len(expected["wins"]))
    seats = [
        max(range(len(names)), key=lambda at: SequenceMatcher(None, own, names[at]).ratio())
        for own in written
    ]
    for order in (seats, range(len(names))):
        if len(set(order)) == len(written) == len(names) and expected["wins"] == [
            [wins[i, j] for j in order] for i in order
        ]:
            return "right", [(own, names[at]) for own, at in zip(written, order, strict=True)]
    return "misread", []


def cpu_seconds():
    """With those of Tesseract."""
    return sum(os.times()[:4])


def main(folder, *only):
    verdicts, names, times = Counter(), [], []
    for path in sorted(Path(folder).glob("*.jpg")):
        if only and path.stem not in only:
            continue
        expected, start = json.loads(path.with_suffix(".json").read_text()), cpu_seconds()
        reading = attempt(lambda path=path: read_file(path.read_bytes()))
        times.append(cpu_seconds() - start)
        verdict, pairs = judge(reading, expected)
        verdicts[verdict] += 1
        names += pairs
        if verdict != "right":
            why = (reading.code, reading.values) if isinstance(reading, Problem) else ""
            print(verdict, path.stem, expected["layout"], why, flush=True)
    wrong = [f"{own} as {read}" for own, read in names if own != read]
    print("; ".join(wrong))
    print(dict(verdicts), f"{len(names) - len(wrong)} of {len(names)} names exact")
    print(f"CPU seconds: median {median(times):.2f}, worst {max(times):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
