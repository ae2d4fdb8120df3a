"""A document as LaTeX source. Users' text stays text."""

import re
from collections.abc import Iterator

from bot.language.messages import MINUS
from bot.views.document import AugmentedMatrix, Block, Document, Formulas, FullNames, Heading, Table
from bot.views.typeset import formula_pieces

_SPECIAL = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "[": "{[}", "]": "{]}", "*": "{*}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\textquotedbl{}"},
}
_SIGNS = {
    **{MINUS: "-", "≈": r"\approx ", "·": r"\cdot ", "×": r"\times ", "÷": r"\div ", "√": r"\surd "},
    **{"←": r"\leftarrow ", "→": r"\rightarrow ", "↔": r"\leftrightarrow ", "Σ": r"\Sigma "},
    **{"✓": r"\quad\checkmark ", "✗": r"\quad\times ", "½": r"\tfrac12 ", "…": r"\ldots "},
    **{subscript: f"{{}}_{digit}" for digit, subscript in enumerate("₀₁₂₃₄₅₆₇₈₉")},
}
_IN_TEXT = str.maketrans({**_SPECIAL, **{sign: f"${command}$" for sign, command in _SIGNS.items()}})
_IN_FORMULAS = str.maketrans({**_SIGNS, ",": "{,}", "%": r"\%", ":": r"\colon "})
# pdfLaTeX stops at any other character.
_UNTYPESETTABLE = re.compile(rf"[^\n -~¡-ž\u0400-\u045f–—“”„‘’№{''.join(_SIGNS)}]")
_PREAMBLE = r"""\documentclass{article}
\usepackage[utf8]{inputenc}
\usepackage[T1,T2A]{fontenc}
\usepackage{amsmath,amssymb,longtable,parskip}
\usepackage[margin=2cm]{geometry}
\begin{document}
"""


def latex(document: Document) -> bytes:
    lines = (line for block in (*document.answer, *document.working) for line in (*_lines(block), ""))
    return "\n".join([_PREAMBLE, *lines, "\\end{document}\n"]).encode()


def _text(text: str) -> str:
    from anyascii import anyascii

    return _UNTYPESETTABLE.sub(lambda match: anyascii(match[0]), text).translate(_IN_TEXT)


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield rf"\subsection*{{{_text(block.text)}}}"
    elif isinstance(block, Table):
        yield rf"\begin{{longtable}}{{{block.align}}}"
        for at, row in enumerate(block.rows):
            yield " & ".join(map(_text, row)) + r" \\" + r" \hline" * (block.header and not at)
        yield r"\end{longtable}"
    elif isinstance(block, Formulas):
        # Inline, so that a long equation can break.
        yield " \\\\\n".join(
            rf"{_indent(line)}$\displaystyle {_formula(line)}$" for line in block.lines if line
        )
    elif isinstance(block, AugmentedMatrix):
        yield rf"\[ \left( \begin{{array}}{{{'r' * (len(block.rows[0]) - 1)}|r}}"
        yield from (" & ".join(map(str, row)) + r" \\" for row in block.rows)
        yield r"\end{array} \right) \]"
    elif not isinstance(block, FullNames):
        yield " \\\\\n".join(map(_text, block.text.split("\n")))


def _indent(line: str) -> str:
    return r"\hspace*{2em}" if line.startswith(" ") else ""


def _formula(line: str) -> str:
    written = []
    for kind, first, *rest in formula_pieces(line):
        if kind == "fraction":
            written.append(rf"\frac{{{first}}}{{{rest[0]}}}")
        elif kind == "symbol":
            letter = first if first.isascii() else rf"\text{{{_text(first)}}}"
            written.append(f"{letter}_{{{rest[0]}}}" if rest[0] else letter)
        else:
            written.append(first.translate(_IN_FORMULAS))
    return re.sub(r"^(\(\d+\)) (?!\\left)", r"\1\\quad ", "".join(written))
