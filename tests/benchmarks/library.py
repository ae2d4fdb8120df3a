"""The library, the readers, the pictures and the command line."""

import contextlib
import json
import random
import subprocess
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median, quantiles

import choix
import psutil
import sympy

from bot.problems import Problem
from bot.reading import read_text
from bot.reading.screening import may_be_a_table
from bot.requests.answering import Showing, render
from bot.requests.planning import field_of
from bot.requests.understanding import understand
from bot.subject import Method, Subject
from rating import Tournament, rate
from tests.reading.test_tables import CASES
from tests.samples import FOUR, matrix_text, random_matrix, swiss_games
from tests.standin.process import ERATING


def timed(function, inputs):
    """The seconds for each input but the first, which warms up."""
    times = []
    for value in inputs:
        started = time.perf_counter()
        with contextlib.suppress(Problem):
            function(value)
        times.append(time.perf_counter() - started)
    return times[1:]


def ms(seconds):
    return f"{1000 * seconds:.3g} ms" if seconds < 1 else f"{seconds:.1f} s"


def crosstable(rng, size):
    matrix = [[0] * size for _ in range(size)]
    for i in range(size):
        for j in range(i):
            matrix[i][j] = rng.choice([0, 0.5, 1])
            matrix[j][i] = 1 - matrix[i][j]
    names = [
        f"{rng.choice(['Преображенский', 'Ким', 'Щукарев'])} {chr(0x410 + i % 32)}{chr(0x430 + i // 32)}"
        for i in range(size)
    ]
    return matrix_text(matrix, names).replace("0.5", "½").replace(".0", "")


def game_list(rng, count, form="{},{},{}"):
    players = min(3000, max(4, count // 10))
    pairs = (rng.sample(range(players), 2) for _ in range(count))
    return "\n".join(
        form.format(f"Name{a}", f"Name{b}", rng.choice(["1-0", "0-1", "1/2-1/2"])) for a, b in pairs
    )


def won_pairs(games):
    """choix knows no draws, so it is given a win each way."""
    return [(a, b) for g in games for a, b, won in ((g[0], g[1], g[2][0]), (g[1], g[0], g[2][1])) if won]


def exact_and_large():
    rng = random.Random()
    for size, runs, goal in ((8, 200, 5), (50, 8, 10)):
        matrices = [random_matrix(rng, size) for _ in range(runs)]
        systems = []
        for matrix in matrices:
            wins = sympy.Matrix(matrix)
            system = sympy.diag(*(sum(wins.col(j)) for j in range(size))) - wins
            system[-1, :] = sympy.ones(1, size)
            systems.append(system)
        right = sympy.Matrix([0] * (size - 1) + [5000])
        theirs = median(timed(lambda system, right=right: system.solve(right), systems))
        ours = median(timed(rate, matrices))
        yield (
            f"Exact rating, {size} players, against SymPy",
            f"{theirs / ours:.1f}× faster ({ms(ours)})",
            f"{goal}×",
        )

    def rate_games(games):
        return rate(Tournament.from_games([""] * 3000, games).wins)

    for draws in (0.25, 0):
        events = [swiss_games(3000, 9, rng.random(), draws) for _ in range(6)]
        pairs = list(map(won_pairs, events))
        theirs = median(timed(lambda data: choix.lsr_pairwise(3000, data, alpha=1e-6), pairs))
        ours = median(timed(rate_games, events))
        tracemalloc.start()
        rate_games(events[0])
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        measured = f"{theirs / ours:.1f}× faster ({ms(ours)}), {peak:.0f} MB"
        yield f"3,000-player Swiss, {draws:.0%} draws, against choix", measured, "2×, under 500 MB"


def requests():
    """Each message is timed on its first reading, with the dictionaries loaded."""
    cases = map(
        json.loads, (Path(__file__).parents[1] / "data/requests.jsonl").read_text("utf-8").splitlines()
    )
    asked = [
        (case["text"], case["after"]) for case in cases if "\n" in case["after"] and case["text"][0] != "/"
    ]
    fields = {table: field_of(Subject((table,)), Method()) for _, table in asked}
    times = timed(lambda case: understand(case[0], fields[case[1]]), [("прогрев warm", asked[0][1]), *asked])
    slow = quantiles(times, n=20)[-1]
    yield (
        f"Understanding {len(times)} requests",
        f"median {ms(median(times))}, 95% within {ms(slow)}",
        "under 5 ms",
    )


def reading():
    rng = random.Random()
    pastes = {
        "crosstable": [crosstable(rng, 40) for _ in range(20)],
        "list of games": [game_list(rng, 250, "{} - {} {}")[:4096].rpartition("\n")[0] for _ in range(20)],
    }
    for kind, texts in pastes.items():
        yield (
            f"Reading a {kind} of {len(texts[0]):,} characters",
            ms(median(timed(read_text, texts))),
            "under 20 ms",
        )
    chatter = [case["text"] for case in CASES if case["kind"] == "chatter"]
    timed(read_text, [case["text"] for case in CASES if "wins" in case])  # loads the dictionaries
    times = timed(lambda text: may_be_a_table(text) and read_text(text), ["", *chatter])
    yield (
        "Dismissing talk that is full of numbers",
        f"median {ms(median(times))}, worst {ms(max(times))}",
        "2 ms at worst",
    )
    prose = ["See you at the club at 19:30 on Friday, and bring a clock. " * count for count in range(1, 20)]
    yield "Dismissing ordinary talk", ms(median(timed(may_be_a_table, prose))), "under 1 ms"

    def seconds(text):
        return min(timed(read_text, [text] * 4))

    csv, typed = (
        [seconds(game_list(rng, count, form)) for count in (20_000, 200_000)]
        for form in ("{},{},{}", "{} - {} {}")
    )
    cells = [seconds(matrix_text(random_matrix(rng, size))) for size in (150, 474)]
    yield (
        "200,000 typed games against the same CSV",
        f"{typed[1] / csv[1]:.1f}× the time ({ms(typed[1])})",
        "2×",
    )
    for kind, (small, large) in {"CSV games": csv, "typed games": typed, "cells": cells}.items():
        yield f"Reading ten times as many {kind}", f"{large / small:.1f}× the time", "11×"


def pictures():
    rng = random.Random()
    subjects = [Subject((crosstable(rng, 12),)) for _ in range(12)]
    for kind, goal in (("card", 100), ("pdf", 500)):
        times = timed(
            lambda subject, kind=kind: render(subject, Showing("ru", fractions=True), kind), subjects
        )
        yield f"A 12-player {kind.replace('pdf', 'PDF')}", ms(median(times)), f"under {goal} ms"


def _command(*arguments):
    """Seconds and peak megabytes of one run."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([ERATING, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    return time.perf_counter() - started, peak / 2**20


def _cost(seconds, megabytes):
    return f"{ms(seconds)}, {megabytes:.0f} MB"


def command_line():
    rng = random.Random()
    yield "`erating elo`", _cost(*_command("elo", "1600", "1900", "0.5")), ""
    inputs = {
        "a 4×4": (FOUR, ""),
        "200 players, exact": (matrix_text(random_matrix(rng, 200)), ""),
        "200,000 games in CSV": (game_list(rng, 200_000), "under 500 MB"),
        "200,000 typed games": (game_list(rng, 200_000, "{} - {} {}"), "under 500 MB"),
        "refusing 200,100 games": (game_list(rng, 200_100), "2 s, under 500 MB"),
        "refusing 800,000 games": (game_list(rng, 800_000), "2 s, under 500 MB"),
    }
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, (text, goal) in inputs.items():
            (path := Path(folder) / "table.txt").write_text(text, encoding="utf-8")
            costs[name] = min(_command("explain", str(path)) for _ in range(3))
            yield f"`erating explain`, {name}", _cost(*costs[name]), goal
    ratio = costs["200,000 typed games"][0] / costs["200,000 games in CSV"][0]
    yield "`erating explain`, typed games against the same CSV", f"{ratio:.1f}× the time", "2×"
