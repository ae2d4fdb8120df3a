"""Square tables: matrices, crosstables and grids of scores.

`layouts` proposes ways to cut the text into rows, and `windows` ways to place the cells in those
rows. `content` and `evidence` test each proposal against the table itself. `search` picks the
one that holds, and `diagnosis` says what is wrong if none does.
"""

from bot.reading.grid.search import read_grid

__all__ = ["read_grid"]
