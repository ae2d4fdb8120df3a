"""The words that people type, from the files in `words`. A text may mix languages, so all are merged."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from importlib.resources import files
from typing import Any

import yaml

LETTER = r"[^\W\d_½¼¾]"


def load_yaml(*path: str) -> Any:
    """A data file of this package."""
    source = files("bot.language").joinpath("/".join(path)).read_text(encoding="utf-8")
    return yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def data_files(*path: str) -> list[str]:
    return sorted(file.name for file in files("bot.language").joinpath("/".join(path)).iterdir())


class Words:
    """Words and phrases that match whole, in any letter case. One that ends in `*` takes any ending."""

    def __init__(self, entries: Iterable[str]) -> None:
        self.entries = frozenset(entries)
        self._stems = tuple(entry[:-1] for entry in self.entries if entry.endswith("*"))

    def __or__(self, other: "Words") -> "Words":
        return Words(self.entries | other.entries)

    def __contains__(self, text: str) -> bool:
        """Whether the whole text is one of these, apart from a final stop or colon."""
        key = text.lower().replace("ё", "е").strip(" .:")
        return key in self.entries or (key.startswith(self._stems) and key.count(" ") < 2)

    @cached_property
    def pattern(self) -> str:
        """A regular expression that matches any of these as a whole word."""
        spellings = (
            re.escape(entry).replace(r"\*", rf"{LETTER}*").replace("е", "[её]")
            for entry in sorted(self.entries, key=lambda entry: (-len(entry), entry))
        )
        return rf"(?<!{LETTER})(?i:{'|'.join(spellings)})(?!{LETTER})"

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)


@dataclass(frozen=True)
class Lexicon:
    # Results
    beats: Words  # verbs whose subject won
    loses: Words
    draws: Words
    preposition: Words  # stands before the opponent
    passive: Words  # stands before the one who did it
    auxiliary: Words  # stands beside a verb and changes nothing
    negation: Words  # turns a result into one that did not happen
    win: Words  # a result as one word or letter
    draw: Words
    loss: Words
    names_winner: Words  # stands before the winner's name
    with_score: Words  # stands between a preposition and the score
    versus: Words
    conjunction: Words
    joiner: Words  # stands between the parts of a sentence
    twice: Words
    thrice: Words
    times: Words  # follows how often a result happened
    again: Words  # stands before the score of another game of the same two
    in_favour: Words  # after a score, stands before the winner
    cricket_margin: Words
    correction: Words  # takes back an earlier result
    forfeit: Words
    absent: Words  # stands for the name of one who did not come
    played_out: Words  # holds a word for a forfeit, but ends a game that was played
    unplayed: Words
    void: Words  # cancels a score that stands beside it
    bye: Words
    overtime: Words
    shoot_out: Words
    aggregate: Words  # marks a score that is not this match's own
    cell_remark: Words  # other marks beside a score in a grid
    retired: Words
    scorers: Words  # opens a line of details under a result

    # Around names
    myself: Words
    filler: Words  # opens a sentence
    common: Words  # so common in talk that a name has it only if the name recurs
    round: Words
    board: Words  # what else is numbered before a game
    month: Words
    month_or_name: Words
    weekday: Words
    time_zone: Words
    title: Words
    grade: Words
    white: Words
    black: Words
    country: Words
    flag: Words  # opens the text that stands for a flag's picture
    federation: Words
    club: Words  # letters of a team's name, which are no country's code
    particle: Words  # a lower-case word within a name
    abbreviation: Words  # its stop ends no sentence

    # Headings of columns
    first_side: Words
    second_side: Words
    winner: Words
    loser: Words
    player: Words
    result: Words
    goals: Words
    part_of_match: Words
    game_of_its_own: Words  # a part that is won or lost, where others add up
    wins: Words
    rating: Words
    date: Words
    venue: Words  # heads words that are no players
    identifier: Words  # numbers that are no results
    affirmative: Words
    opponent: Words
    notes: Words
    starter: Words
    squad: Words  # heads a starter's team
    race_time: Words
    rank: Words
    place: Words
    trophy: Words  # what is won, and is no opponent
    first_place: Words
    second_place: Words
    third_place: Words
    race: Words
    not_finished: Words
    not_started: Words
    total: Words
    summary: Words  # other columns beside a crosstable
    standings: Words
    record: Words  # in a title, shows that scores may be numbers of wins
    outsiders: Words  # heads the results against all who have no row
    diagonal: Words

    # Asking for another total
    total_request: Words
    total_filler: Words
    counted_thing: Words  # after a number, shows that it is no such request

    # Questions about a table
    has_beaten: Words
    had_beaten: Words  # tells of a win in a past that never was

    # A club's talk
    short_names: Words  # each entry lists the forms of one first name
    aside: Words  # stands within a report and says nothing about who won
    hope: Words  # makes a result one that is only wished for or expected
    infinitive: Words  # stands before a verb that tells of nothing done
    doubt: Words  # after a result, suggests that it is not to be counted
    in_my_favour: Words
    dissent: Words  # opens a correction
    did_not_come: Words
    playing_place: Words
    ordinals: Words  # each entry is a number and its word
    at_time: Words  # stands before a time of day
    another_game: Words  # says that a result is no second report of the last game
    beats_whom: Words  # verbs that are hardly used without the loser's name
    retraction: Words  # what a report is edited into when it was a mistake
    together_with: Words  # stands before a partner
    we: Words  # each entry is a form of "we" and the same form of "I"

    # Setting a tournament up. A # in an entry stands for a number.
    numerals: Words  # each entry is a number and its word
    setup_filler: Words
    free_play: Words
    round_robin: Words
    double_round_robin: Words
    swiss: Words
    knockout: Words
    double_knockout: Words
    group_stage: Words
    americano: Words
    mexicano: Words
    doubles: Words
    so_many_rounds: Words
    so_many_courts: Words
    so_many_groups: Words
    groups_of_so_many: Words
    so_many_advance: Words
    third_place_game: Words
    no_third_place_game: Words
    the_tournament: Words  # stands where a player's name might
    so_many_points_a_game: Words
    so_many_points_a_win: Words
    numbered_thing: Words  # a number after it is part of a name
    within: Words  # stands before a tournament's name
    several_rounds: Words
    walkover_against: Words  # stands between the one who came and the one who did not
    group: Words
    group_letters: Words  # each entry is an alphabet
    into: Words  # stands before a new name
    next_round: Words
    cancel: Words
    half_point: Words
    no_point: Words
    full_point: Words
    bye_filler: Words


def _load() -> Lexicon:
    entries: dict[str, list[str]] = {field.name: [] for field in fields(Lexicon)}
    for language in ("en", "ru", "other"):
        for name, words in load_yaml("words", f"{language}.yaml").items():
            entries[name] += words.split(", ")
    return Lexicon(**{name: Words(words) for name, words in entries.items()})


lexicon = _load()
