"""Text and files into a `Tournament`, or a `Problem` that says what stands in the way."""

from bot.reading.files import read_file
from bot.reading.reading import Reading
from bot.reading.text import read_text

__all__ = ["Reading", "read_file", "read_text"]
