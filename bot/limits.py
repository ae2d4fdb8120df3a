"""The stated limits on input. docs/formats.md lists them for users."""

from bot.problems import Problem
from rating import MAX_PLAYERS

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_SHEET_CELLS = 4_000_000
MAX_WIKI_BYTES = 2 * MEGABYTE
MAX_PDF_PAGES = 100
MAX_PIXELS = 25_000_000
MAX_JPEG_PIXELS = 50_000_000  # it can be decoded at a fraction of its size
MAX_PICTURES = 10  # in an album or a scanned PDF
MAX_GAMES = 200_000
LINES_OF_HEADINGS = 1000  # allowed for when lines are counted in place of games, to refuse early
MAX_NUMBER = 999_999_999
MAX_NAME_LENGTH = 64


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Problem("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise _too_large_inside()


def check_cells(count: int) -> None:
    if count > MAX_SHEET_CELLS:
        raise _too_large_inside()


def _too_large_inside() -> Problem:
    return Problem("workbook_too_large", megabytes=MAX_UNPACKED_BYTES // MEGABYTE, cells=MAX_SHEET_CELLS)


def check_pixels(count: int, is_jpeg: bool) -> None:
    if count > (MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS):
        raise too_many_pixels()


def too_many_pixels() -> Problem:
    return Problem("too_many_pixels", limit=MAX_PIXELS // 1_000_000, jpeg=MAX_JPEG_PIXELS // 1_000_000)


def check_players(count: int) -> None:
    if count > MAX_PLAYERS:
        raise Problem("too_many_players", limit=MAX_PLAYERS)


def check_games(count: int) -> None:
    if count > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
