"""The two conversion tables of FIDE's rating regulations (Handbook B.02, 8.1)."""

from bisect import bisect_right

# The smallest rating gaps at which the stronger player expects 51%, 52%, … 100%.
_GAPS = (
    4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154, 163,
    171, 180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358, 375,
    392, 412, 433, 457, 485, 518, 560, 620, 736,
)  # fmt: skip

# The rating gaps that scores of 50%, 51%, … 100% stand for.
_DIFFERENCES = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)  # fmt: skip


def expected_percent(gap: int) -> int:
    """Table 8.1.2: the expected score, in percent, of a player rated `gap` above the opponent."""
    edge = bisect_right(_GAPS, abs(gap))
    return 50 + edge if gap >= 0 else 50 - edge


def rating_difference(percent: int) -> int:
    """Table 8.1.1: how far above the opponents' average a score of `percent` puts a player."""
    difference = _DIFFERENCES[abs(percent - 50)]
    return difference if percent >= 50 else -difference
