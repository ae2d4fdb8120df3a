"""Made-up tournaments, written out in the ways that tables are."""

from dataclasses import dataclass, field
from itertools import combinations

_NAMES = {
    "en": (
        "Abbott Blackwood Castillo Delacroix Eriksen Fitzgerald Gallagher Huang Iverson Jablonski Kowalczyk "
        "Lindqvist McAllister Nakamura O'Connell Petrossian Quinlan Rasmussen Sullivan Takahashi Ulrich "
        "Villanueva Whitfield Xavier Yilmaz Zimmerman Okafor Mbeki Singh Lee Novak Ortega Illingworth Wojcik",
        "Adam Bella Carl Diego Elena Felix Grace Hugo Ines Ian Julia Ken Lily Marco Nina Omar Priya Will Zoe",
        "Arsenal Borough Celtic Dynamo Eagles Falcons Harriers Lions Meteors Olympic Rovers Spartans Tigers "
        "United Vikings Wanderers Albion Rangers",
    ),
    "ru": (
        "Абрамов Белоусов Воробьёв Григорьев Дёмин Ефимов Журавлёв Зайцев Ильин Кузнецов Лебедев Михайлов "
        "Новиков Овчинников Пономарёв Рябцев Соловьёв Тихомиров Ушаков Фёдоров Харитонов Цветков Чернышёв "
        "Шестаков Щербаков Эйдельман Юдин Яковлев Ким Бондаренко Гаспарян Вишневский Сафиуллин Мкртчян",
        "Андрей Борис Вадим Георгий Дмитрий Егор Захар Игорь Кирилл Лев Михаил Никита Олег Павел Семён Юрий",
        "Авангард Буревестник Волга Динамо Енисей Зенит Искра Кристалл Локомотив Металлург Нефтяник Орбита "
        "Рубин Спартак Торпедо Урал Шинник Энергия",
    ),
}
_HEADS = {
    "en": {
        **{"no": "No.|#|Rk.|", "name": "Name|Player|Participant", "rating": "Rtg|Elo|Rating"},
        **{"points": "Pts.|Points|Score|Total", "place": "Place|Rk.|Pos", "tie": "TB1|SB|Buch."},
        **{"goals": "Goals|GF-GA", "round": "{}.Rd|R{}|Rd {}|{}", "heading": "Round {}|Day {}"},
        **{"sides": "White,Result,Black|Home,Score,Away|Player 1,Result,Player 2"},
        **{"title": "Winter League 2025|Club Rapid, section 2|Office Cup|Final standings after round 7"},
    },
    "ru": {
        **{"no": "№|Ном.|#", "name": "Участник|Игрок|ФИО|Имя", "rating": "Рейт.|Рейтинг|Эло"},
        **{"points": "Очки|Итого|Сумма|О", "place": "Место|М", "tie": "Бергер|Доп1|Бух."},
        **{"goals": "Мячи|Голы", "round": "{}.Тур|Тур {}|{} тур|{}", "heading": "Тур {}|{} тур|{}-й тур"},
        **{"sides": "Белые,Результат,Чёрные|Хозяева,Счёт,Гости"},
        **{"title": "Зимняя лига 2025|Первенство школы № 2|Кубок города|Положение после 7 тура"},
    },
}


@dataclass
class Event:
    """`rows` are cells, the first row a header if `has_header`. A row of one cell is a line of text."""

    kind: str
    title: str
    players: list
    wins: list
    rows: list
    has_header: bool = True
    name_columns: tuple = ()
    results: range = range(0)  # the columns that hold them
    shares: dict = field(default_factory=dict)  # by row and column: 1, 0.5, 0, or None on the diagonal


class _Maker:
    def __init__(self, rng, size, teams=False):
        self.rng, self.size, self.language = rng, size, rng.choice(["en", "ru"])
        surnames, given, clubs = (names.split() for names in _NAMES[self.language])
        form = rng.choice(["{0}", "{0} {1}", "{0} {1}", "{1} {0}", "{0}, {1}", "{0} {1[0]}.", "{1[0]}. {0}"])
        people = [form.format(surname, rng.choice(given)) for surname in rng.sample(surnames, size)]
        self.players = rng.sample(clubs, size) if teams else people
        self.wins = [[0] * size for _ in range(size)]
        self.half, self.point = rng.choice(["½", "½", "½", ".5", ",5"]), rng.choice(["½", ".5", ",5"])

    def head(self, what):
        return self.rng.choice(_HEADS[self.language][what].split("|"))

    def play(self, first, second, share):
        self.wins[first][second] += share
        self.wins[second][first] += 1 - share

    def score(self, sets):
        rng = self.rng
        own, other = (
            (3, rng.randint(0, 2)) if sets else rng.choices([0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 7, 10], k=2)
        )
        return (own, other) if rng.random() < 0.5 else (other, own)

    def table(self, kind, heads, cells, points, shares, more=()):
        rng, size = self.rng, self.size
        before = [(self.head("no"), [str(at + 1) for at in range(size)])] * (
            kind == "swiss" or rng.random() < 0.85
        )
        name_column = len(before)
        before.append((self.head("name"), self.players))
        if rng.random() < 0.4:
            before.append((self.head("rating"), [str(rng.randint(950, 2600)) for _ in range(size)]))
            if rng.random() < 0.3:
                before.append(("FED", rng.choices(["RUS", "GER", "ENG", "ESP", "KAZ", "IND"], k=size)))
        after = list(more)
        if points and rng.random() < 0.85:
            side = before if rng.random() < 0.12 else after
            side.append((self.head("points"), [_written(value, self.point) for value in points]))
            if rng.random() < 0.4:
                after.append((self.head("tie"), [f"{rng.randint(4, 200) / 4:.2f}" for _ in range(size)]))
            if rng.random() < 0.5:
                after.append((self.head("place"), [str(1 + sum(p > own for p in points)) for own in points]))
        columns = [*before, *zip(heads, zip(*cells, strict=True), strict=True), *after]
        rows = [list(row) for row in zip(*([head, *column] for head, column in columns), strict=True)]
        shares = {(i + 1, j + len(before)): share for (i, j), share in shares.items()}
        results = range(len(before), len(before) + len(heads))
        return Event(
            kind, self.head("title"), self.players, self.wins, rows, True, (name_column,), results, shares
        )

    def square(self, kind, cells, points, shares, more=()):
        mark = self.rng.choice(["X", "x", "×", "*", "", "", "", "—", "•"])
        indices = range(self.size)
        grid = [[mark if i == j else cells.get((i, j), "") for j in indices] for i in indices]
        heads = [str(at + 1) for at in indices]
        if self.size % 4 == 2:
            heads = [max(name.split(), key=len)[:3].upper() for name in self.players]
        return self.table(kind, heads, grid, points, shares | {(at, at): None for at in indices}, more)


def _written(value, half):
    whole = int(value)
    return str(whole) if value == whole else f"{whole or ''}½" if half == "½" else f"{whole}{half}"


def _share(own, other):
    return 0.5 if own == other else float(own > other)


def crosstable(rng, games=1):
    maker = _Maker(rng, rng.randint(4, 16 if games == 1 else 9))
    cells, shares, unplayed = {}, {}, rng.choice([0, 0, 0, 0.1, 0.4]) * (maker.size > 5)
    half, glue = ("½", rng.choice([" ", " ", "", None])) if games > 1 else (maker.half, "")
    for i, j in combinations(range(maker.size), 2):
        if j == i + 1 or rng.random() >= unplayed:
            results = rng.choices([1, 0.5, 0], [4, 3, 3], k=games)
            for share in results:
                maker.play(i, j, share)
            for place, own in (((i, j), results), ((j, i), [1 - share for share in results])):
                cells[place] = (glue or "").join(
                    _written(s, half) for s in ([sum(own)] if glue is None else own)
                )
                shares[place] = sum(own) / games
    return maker.square("crosstable" if games == 1 else "double", cells, list(map(sum, maker.wins)), shares)


def matrix(rng):
    maker, most = _Maker(rng, rng.randint(4, 8)), rng.choice([6, 9, 30])
    maker.wins = [[rng.randint(0, most) * (i != j) for j in range(maker.size)] for i in range(maker.size)]
    cells = {(i, j): str(count) for i, row in enumerate(maker.wins) for j, count in enumerate(row)}
    return maker.square("matrix", cells, list(map(sum, maker.wins)) * (rng.random() < 0.5), {})


def scores(rng):
    sets = rng.random() < 0.4
    maker, dash = _Maker(rng, rng.randint(4, 11), not sets), rng.choice([":", ":", "-", "–", " : "])
    two_legs = not sets and rng.random() < 0.25
    cells, shares = {}, {}
    points, goals = [0] * maker.size, [[0, 0] for _ in maker.players]
    pairs = list(combinations(range(maker.size), 2))
    for i, j in pairs + [(j, i) for i, j in pairs] * two_legs:
        a, b = maker.score(sets)
        maker.play(i, j, _share(a, b))
        for one, other, own, against in ((i, j, a, b), (j, i, b, a)):
            if one == i or not two_legs:
                cells[one, other], shares[one, other] = f"{own}{dash}{against}", _share(own, against)
            points[one] += {1: 2 if sets else 3, 0.5: 1, 0: int(sets)}[_share(own, against)]
            goals[one] = [goals[one][0] + own, goals[one][1] + against]
    more = [(maker.head("goals"), [f"{a}-{b}" for a, b in goals])] * (not sets and rng.random() < 0.6)
    return maker.square("two-legs" if two_legs else "scores", cells, points, shares, more)


def swiss(rng):
    maker = _Maker(rng, rng.randint(8, 22))
    rounds = rng.randint(3, min(7, maker.size // 2))
    colours = "бч" if maker.language == "ru" and rng.random() < 0.5 else "wb"
    forms = ["{n}{c}{p}"] * 6 + ["{n} {c} {p}", "{s}{n}", "{l}{n}", "{s}{C}{n}"]
    form = rng.choice(forms if colours == "wb" else forms[:1])
    cells, points = [[""] * rounds for _ in maker.players], [0] * maker.size
    ring = rng.sample(range(maker.size), maker.size) + [None] * (maker.size % 2)
    for at in range(rounds):
        ring.insert(1, ring.pop())
        for pair in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
            i, j = rng.sample(pair, 2)
            if None in pair:
                cells[j if i is None else i][at] = "-1" if "{p}" in form else "bye"
                points[j if i is None else i] += 1
                continue
            maker.play(i, j, share := rng.choice([1, 1, 0.5, 0, 0]))
            for one, other, own, colour in ((i, j, share, colours[0]), (j, i, 1 - share, colours[1])):
                sign, letter = "-=+"[int(2 * own)], "LDW"[int(2 * own)]
                parts = {"n": other + 1, "c": colour, "C": colour.upper(), "p": _written(own, "½")}
                cells[one][at] = form.format(**parts, s=sign, l=letter)
                points[one] += own
    head = maker.head("round")
    return maker.table("swiss", [head.format(at + 1) for at in range(rounds)], cells, points, {})


def games(rng):
    chess = rng.random() < 0.6
    maker = _Maker(rng, rng.choice([4, 4, 6, 6, 8]), not chess and rng.random() < 0.6)
    dash, versus = rng.choice(["-", ":", "–", " - "]), rng.choice(["-", "–", "—"])
    heading, in_columns = maker.head("heading") * (rng.random() < 0.6), rng.random() < 0.35
    form = rng.choice(["{0} {v} {2} {1}"] * 3 + ["{0} {1} {2}"])
    rows, ring = [maker.head("sides").split(",")] * in_columns, list(range(maker.size))
    for at in range(3 if maker.size == 4 else rng.randint(3, 5)):
        ring.insert(1, ring.pop())
        rows += [[heading.format(at + 1)]] * bool(heading)
        for pair in zip(ring[: maker.size // 2], reversed(ring), strict=False):
            i, j = rng.sample(pair, 2)
            a, b = rng.choice([(1, 0), (0, 1), (0.5, 0.5)]) if chess else maker.score(False)
            maker.play(i, j, _share(a, b))
            row = [maker.players[i], f"{_written(a, '½')}{dash}{_written(b, '½')}", maker.players[j]]
            rows.append(row if in_columns else [form.format(*row, v=versus)])
    kind = "log" if in_columns else "list"
    return Event(kind, maker.head("title"), maker.players, maker.wins, rows, in_columns, (0, 2), range(1, 2))


def any_event(rng):
    makers = [crosstable, lambda rng: crosstable(rng, 2), matrix, scores, swiss, games]
    return rng.choices(makers, [8, 2, 2, 4, 4, 4])[0](rng)
