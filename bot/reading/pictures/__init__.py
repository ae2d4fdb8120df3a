"""Pictures into a `Transcript`: the table as text, which is then read like any other.

Each family (`square`, `swiss`, `listed`) weighs what a cell may say against the table's own evidence.
`transcript` needs nothing, and the other modules need the extra `pictures`.
"""
