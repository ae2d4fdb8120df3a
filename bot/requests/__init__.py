"""What someone wants, as typed values; how commands and words become one; and how it is answered.

`tokens` and `mentions` tag a message's words with concepts and players. `understanding` finds the intents
that explain them, and a builder makes each a request of `kinds`. `answering` turns that into a document.
"""
