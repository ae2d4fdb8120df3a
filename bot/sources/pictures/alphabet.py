"""What the project's own recogniser can tell apart, and the shape of its input."""

HEIGHT = 24  # pixels in a strip of text
CAPITAL = 14  # of which a capital or a digit takes this many
STRETCH = 1.15  # text is widened, so that narrow letters get frames of their own
MARGIN = 6  # blank pixels at each end
STRIDE = 4  # pixels to a frame of the output

RUSSIAN_ONLY = "бвгдёжзийклмнптфцчшщъыьэюяБГДЁЖЗИЙЛПУФЦЧШЩЫЬЭЮЯ"
# The first class is "no letter here".
ALPHABET = (
    "\0 0123456789½.,:-+=/()*#№'%_" + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" + RUSSIAN_ONLY
)
LATIN_TWINS, RUSSIAN_TWINS = "aeopcyxABEKMHOPCTX", "аеорсухАВЕКМНОРСТХ"
_SHAPES = str.maketrans(RUSSIAN_TWINS + "×–—−•Ъ’", LATIN_TWINS + "x---*Ь'")


_IN_RUSSIAN = str.maketrans(LATIN_TWINS + "036mnkurgbY", RUSSIAN_TWINS + "оЗбмпкигдьУ")


def in_russian(text: str) -> str:
    """The text with each sign as the Russian letter that looks like it."""
    return text.translate(_IN_RUSSIAN)


def shapes(text: str) -> str:
    """The text with one letter for all that look the same."""
    return text.translate(_SHAPES)
