"""A picture as lines and columns of cells, each with what it may say. `bot.reading.pictures` decides.

`formats` needs nothing, and the other modules need the extra `pictures`.
"""
