"""Random tournaments, written down in random mixes of the layouts that people use."""

from dataclasses import dataclass, field

from rating import Tournament
from tests.samples import swiss_games

NAMES = [
    ["Anna", "Boris", "Chloe", "Dmitri", "Eva", "Farid", "Greta", "Hugo", "Irina", "Jamal", "Kim", "Lev"],
    [
        "Иванов",
        "Петрова",
        "Сидоров",
        "Ким",
        "Ёлкин",
        "Чагин",
        "Осокин",
        "Бармин",
        "Ярцев",
        "Лыткин",
        "Юрасов",
        "Шубина",
    ],
    [
        "Lee, Ann",
        "Old Mill",
        "van der Berg",
        "O'Hara, P.",
        "Smith-Jones",
        "Rook House",
        "J. Silva",
        "Åsa Ek",
        "Bo Li",
        "Wei Yi",
        "Ng Kai",
        "Max Roe",
    ],
    [
        "Иванов И.",
        "Пётр Ильич",
        "Саша К",
        "СК Северный",
        "Исток-2",
        "Рубеж-Авто",
        "Г. Лыткин",
        "Ли Ян",
        "Луч",
        "5А",
        "Маяк",
        "Заря",
    ],
    list("ABCDEFGHIJKL"),
]
BEFORE = ["", "", "Spring cup 2026, group 2", "Посчитай, пожалуйста", "Положение на 14.11"]
AFTER = ["", "", "who is really #1?", "Спасибо!", "Average Elo: 2130"]


@dataclass
class Written:
    """A table as rows of fields. `cells[i]` are the indices of row i's results."""

    players: list
    wins: list
    rows: list
    header: list = field(default_factory=list)
    cells: list = field(default_factory=list)
    separator: str = " "
    talk: tuple = ("", "")
    one_line: bool = False

    @property
    def text(self):
        lines = [self.header] * bool(self.header) + self.rows
        if self.separator == "aligned":
            widths = [
                max(len(line[at]) for line in lines if at < len(line)) for at in range(max(map(len, lines)))
            ]
            lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        elif self.separator == "markdown":
            lines = [f"| {' | '.join(line)} |" for line in lines]
            lines[1:1] = ["|---" * len(self.header) + "|"] * bool(self.header)
        else:
            lines = [self.separator.join(line) for line in lines]
        return "\n".join([self.talk[0], (" " if self.one_line else "\n").join(lines), self.talk[1]]).strip()


def _number(value, half):
    if value % 1 == 0:
        return str(int(value))
    return f"{int(value) or ''}½" if half in ("½", "=", "1/2") else str(value).replace(".", half[1])


def _results(rng, kind, size, half):
    """The cells as text, the wins that they mean, and the points for a column of totals."""
    texts, wins, points = ([[default] * size for _ in range(size)] for default in ("", 0, 0))
    for i in range(size):
        for j in range(i):
            if kind == "counts":
                wins[i][j], wins[j][i] = rng.randint(2, 30), rng.randint(0, 30)
                texts[i][j], texts[j][i] = str(wins[i][j]), str(wins[j][i])
            elif kind == "scores":
                a, b = rng.randint(0, 4), rng.randint(0, 4)
                wins[i][j] = (1 + (a > b) - (a < b)) / 2
                wins[j][i], texts[i][j], texts[j][i] = 1 - wins[i][j], f"{a}:{b}", f"{b}:{a}"
            else:
                games = [rng.choice([0, 0.5, 1]) for _ in range(1 if kind == "games" else 2)]
                spell = {0: "0", 0.5: half if kind == "games" or half == "=" else "½", 1: "1"}
                joint = " " if kind == "spaced pairs" else ""
                for a, b, own in ((i, j, games), (j, i, [1 - game for game in games])):
                    wins[a][b], texts[a][b] = sum(own), joint.join(spell[game] for game in own)
            for a, b in ((i, j), (j, i)):
                points[a][b] = {1: 3, 0.5: 1, 0: 0}[wins[a][b]] if kind == "scores" else wins[a][b]
    return texts, wins, [sum(row) for row in points]


def random_grid(rng, redundant=False):
    """With `redundant`, the table has a marked diagonal and a header, so damage can always be told."""
    size, kind = (
        rng.randint(4, 12),
        rng.choice(["counts", "games", "games", "glued pairs", "spaced pairs", "scores"]),
    )
    players, half = rng.sample(rng.choice(NAMES), size), rng.choice(["½", "=", "1/2", "0.5", "0,5"])
    texts, wins, totals = _results(rng, kind, size, half)
    separator = rng.choice([" ", " ", "\t", ";", " | ", "aligned", "markdown"])
    has_header, has_total = redundant or rng.random() < 0.7, rng.random() < 0.6
    numbering, has_rating = rng.choice(["", "{}", "{}."]), rng.random() < 0.3
    has_place = has_total and rng.random() < 0.4
    marks = ["X", "Х", "x", "×", "*"] + (
        [] if redundant else ["-", "—"] + [""] * has_header + ["0"] * (kind == "counts")
    )
    mark = rng.choice(marks)
    rows, cells = [], []
    for i, name in enumerate(players):
        label = (
            [numbering.format(i + 1)] * bool(numbering) + [name] + [str(rng.randint(1200, 2700))] * has_rating
        )
        own = [mark if i == j else text for j, text in enumerate(texts[i])]
        place = str(1 + sum(other > totals[i] for other in totals))
        rows.append(label + own + [_number(totals[i], half)] * has_total + [place] * has_place)
        cells.append([len(label) + j for j in range(size) if j != i])
    heads = players if rng.random() < 0.3 else [str(i + 1) for i in range(size)]
    header = (
        ["№"] * bool(numbering)
        + ["Name"]
        + ["Elo"] * has_rating
        + heads
        + ["Total"] * has_total
        + ["Место"] * has_place
    )
    one_line = separator == " " and mark not in ("", "0") and not redundant and rng.random() < 0.4
    talk = rng.choice(BEFORE), rng.choice(AFTER)
    return Written(players, wins, rows, header if has_header else [], cells, separator, talk, one_line)


def random_swiss(rng):
    size = 2 * rng.randint(4, 6)
    players, games = rng.sample(rng.choice(NAMES[:3]), size), swiss_games(size, 3, rng.random())
    spell = rng.choice(
        [
            lambda opponent, side, score: f"{opponent}{'wb'[side]}{'0½1'[score]}",
            lambda opponent, side, score: f"{opponent}{'бч'[side]}{'0½1'[score]}",
            lambda opponent, side, score: f"{'LDW'[score]}{opponent}",
            lambda opponent, side, score: f"{'-=+'[score]}{'WB'[side]}{opponent}",
            lambda opponent, side, score: f"{opponent}{'-=+'[score]}/{'wb'[side]}",
        ]
    )
    results = [[] for _ in players]
    for first, second, result, _ in games:
        results[first].append(spell(second + 1, 0, int(2 * result.first)))
        results[second].append(spell(first + 1, 1, int(2 * result.second)))
    table = Tournament.from_games(players, games).wins
    rows = [
        [str(i + 1), players[i], str(2400 - 31 * i), *results[i], str(float(table.wins[i]))]
        for i in range(size)
    ]
    header = ["No", "Name", "Rtg", "1.Rd", "2.Rd", "3.Rd", "Pts"]
    cells = [list(range(3, 3 + len(row))) for row in results]
    separator = rng.choice([" ", "\t", ";", "aligned", "markdown"])
    return Written(players, table.to_matrix(), rows, header, cells, separator, (rng.choice(BEFORE), ""))


def random_list(rng):
    pool, chess = rng.sample(rng.choice(NAMES[:4]), rng.randint(3, 8)), rng.random() < 0.5
    form = rng.choice(
        [
            "{a} - {b} {x}:{y}",
            "{a} — {b} — {x}:{y}",
            "{a} vs {b} {x}-{y}",
            "{a} {x}:{y} {b}",
            "{a};{b};{x}-{y}",
            "{a}\t{x}\t{y}\t{b}",
        ]
    )
    prefix = rng.choice(["", "", "{n}. ", "• ", "12.05.2026 "]) if " " in form else ""
    pairs = [(a, b) for a in pool for b in pool if a != b]
    players, games, rows = [], [], []
    for number, (a, b) in enumerate([*zip(pool, pool[1:] + pool[:1], strict=True), *rng.sample(pairs, 4)], 1):
        x, y = rng.choice([(1, 0), (0, 1), ("½", "½")]) if chess else (rng.randint(0, 5), rng.randint(0, 5))
        players += [name for name in (a, b) if name not in players]
        games.append((players.index(a), players.index(b), 0.5 if x == y else float(x > y)))
        rows.append([(prefix + form).format(n=number, a=a, b=b, x=x, y=y)])
    wins = [[0] * len(players) for _ in players]
    for first, second, share in games:
        wins[first][second] += share
        wins[second][first] += 1 - share
    return Written(players, wins, rows, talk=(rng.choice(BEFORE), rng.choice(AFTER)))
