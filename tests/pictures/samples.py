"""Strips of text for training the recogniser: what tables hold, worn as pictures wear it."""

import random
import string
from functools import cache

import cv2
import numpy as np
import pymorphy3
from anyascii import anyascii
from PIL import Image, ImageDraw

from bot.sources.pictures.alphabet import ALPHABET, CAPITAL, HEIGHT, MARGIN, STRETCH, shapes
from tests.pictures.fonts import UNSEEN, families, font

_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_HEADINGS = (
    "No. № # Pts. Pts Rk. Rtg Name Player Team Score Total Round Rd TB1 Очки Место Тур тур Рейт. Игрок bye"
)
_COMMON = ("DejaVu", "Liberation", "Roboto", "Open Sans", "Noto", "Inter", "PT S", "Carlito")


@cache
def _words():
    """Russian names and other words, from the morphological dictionary."""
    dictionary, rng = pymorphy3.MorphAnalyzer().dictionary, random.Random(0)
    starts = [a + b + c for a in _RUSSIAN for b in _RUSSIAN for c in _RUSSIAN]
    names, others = [], []
    for start in starts:
        for _, (word, tag, *_) in zip(range(60), dictionary.iter_known_words(start), strict=False):
            is_name = ("Surn" in tag or "Name" in tag) and "nomn" in tag and "sing" in tag
            if word.isalpha() and len(word) < 12 and (is_name or rng.random() < 0.2):
                (names if is_name else others).append(word)
    return names, others


def _word(rng):
    word = rng.choice(_words()[rng.random() < 0.5])
    if rng.random() < 0.2:
        word = word[:5] + rng.choice(["ов", "ев", "ин", "ова", "ина", "ский", "ёв", "ко", "ын"])
    letters = _RUSSIAN
    if rng.random() < 0.35:
        word, letters = "".join(filter(str.isalpha, anyascii(word)))[:9], string.ascii_lowercase
    word = "".join(rng.choice(letters) if rng.random() < 0.07 else letter for letter in word) or "a"
    word = "".join(letter * (1 + (letter in "ltfrнл" and rng.random() < 0.12)) for letter in word)
    word = rng.choices([word.capitalize(), word, word.upper()[:6]], [7, 2, 1])[0]
    initial = rng.choice(letters).upper()
    forms = [
        word,
        f"{word} {initial}.",
        f"{initial}. {word}",
        f"{word}, {initial}",
        f"{word[-4:]} {word[:4]}",
    ]
    forms += [f"{word[-3:]} {rng.choice('–-—')} {initial}{word[1:4]}", f"{word[-3:]} {_score(rng)}"]
    forms += [f"{_score(rng)} {word[:4]}", f"{rng.randint(1, 30)}{rng.choice(['', '.', ')'])} {word[:4]}"]
    return rng.choices(forms, [10, 4, 2, 1.5, 2, 1.5, 1.5, 0.7, 0.7])[0]


def _score(rng):
    dash = rng.choice(["-", "-", "–", "–", ":", ":", ":", " - ", " : ", " – "])
    if rng.random() < 0.35:
        return dash.join(rng.choice(["10", "01", "½½", "½½", "+-", "-+", ("0.5", "0.5"), ("2½", "1½")]))
    most = rng.choice([3, 5, 9, 9, 40])
    return f"{rng.randint(0, most)}{dash}{rng.randint(0, most)}"


def _swiss(rng):
    number, colour = rng.randint(1, rng.choice([9, 20, 20, 120])), rng.choice("wbwbбчбчWBs")
    points, sign = rng.choice("01½01½01½+-="), rng.choice("+-=")
    forms = [f"{number}{colour}{points}", f"{number} {colour} {points}", f"{sign}{number}{colour}"]
    forms += [f"{sign}{colour.upper()}{number}", f"{rng.choice('WDL')}{number}", f"{number}{sign}"]
    forms += [f"{sign}{number}", f"-{points}", f"{number}{sign}/{colour}"]
    return rng.choices(forms, [14, 1, 1, 1, 1, 1, 1, 1, 0.5])[0]


def _number(rng):
    whole = rng.randint(0, rng.choice([9, 9, 20, 99]))
    forms = [whole, f"{whole}½", f"{whole}{rng.choice('.,')}{rng.choice(['5', '5', '0', '25', '75', '50'])}"]
    forms += [rng.randint(100, 2900), f"{whole}.", f"({rng.choice('+-')}{whole})", f"{whole}/{whole + 2}"]
    return str(rng.choices(forms, [10, 3, 5, 3, 0.5, 0.5, 0.5])[0])


def _result(rng):
    single = rng.choice([*"01½" * 4, "0.5", "0,5", "1/2", *"+-=–xX×***•WDL—"])
    return single if rng.random() < 0.7 else rng.choice(["", " ", " "]).join(rng.choices("01½01½01½=+-", k=2))


def _other(rng):
    if rng.random() < 0.4:
        return rng.choice(["", "", "1.", "3 "]) + rng.choice(_HEADINGS.split())
    return "".join(rng.choices(ALPHABET[2:], k=rng.randint(1, 4)))


@cache
def _fonts(language):
    weighted = [
        (
            file,
            (2.5 if family.startswith(_COMMON) else 1)
            * (0.12 if "Ital" in style or "Obl" in style else 1)
            / len(styles) ** 0.8,
        )
        for family, styles in families(language).items()
        if not family.startswith(UNSEEN)
        for style, file in styles.items()
    ]
    return [file for file, _ in weighted], list(np.cumsum([weight for _, weight in weighted]))


def _printed(text, rng):
    """The text's ink, centred on its capitals, and their height."""
    files, weights = _fonts("ru" if max(text.replace("–", "").replace("—", "") + " ") > "ÿ" else "en")
    face = font(
        rng.choices(files, cum_weights=weights)[0], rng.choice([10, 11, 12, 13, 14, 16, 20, 24, 28, 28])
    )
    capital = -face.getbbox("H", anchor="ls")[1]
    page = Image.new("L", (int(face.getlength(text)) + 4 * capital, 3 * capital))
    ImageDraw.Draw(page).text((2 * capital, 2 * capital), text, 255, face, anchor="ls")
    ink = np.asarray(page)
    if capital > 13 and rng.random() < 0.2:
        ink = cv2.addWeighted(ink, 0.4, rng.choice([cv2.erode, cv2.dilate])(ink, np.ones((2, 2))), 0.6, 0)
    return ink, capital


def _worn(ink, capital, rng):
    """The ink after shrinking, tilting, blur, noise and JPEG, where it stood, and its new size."""
    scale = min(1, rng.choice([rng.uniform(4.5, 7.5), rng.uniform(6, 10), rng.uniform(8, 20)]) / capital)
    height, width = ink.shape
    shear, tilt = rng.gauss(0, 0.04), rng.gauss(0, 0.4) * capital / width / 4
    move = np.array(
        [[1, shear, rng.random() - shear * height / 2], [tilt, 1, rng.random() - 0.5 - tilt * width / 2]]
    )
    ink = cv2.warpAffine(ink, move, (width, height), flags=cv2.INTER_CUBIC)
    size = max(4, round(width * scale)), round(height * scale)
    ink = np.asarray(
        Image.fromarray(ink).resize(size, rng.choice([Image.LANCZOS, Image.BICUBIC, Image.BILINEAR]))
    )
    capital *= size[1] / height
    columns = np.flatnonzero(ink.max(axis=0) >= 0.35 * ink.max())
    ink = (ink / np.float32(255)) ** rng.uniform(0.7, 1.4)
    if rng.random() < 0.15:
        ink[int(capital * rng.choice([rng.uniform(0.55, 0.75), rng.uniform(2.15, 2.45)]))] += rng.uniform(
            0.1, 0.7
        )
    if rng.random() < 0.4:
        ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.03, 0.11 if capital > 7 else 0.07) * capital)
    contrast = rng.uniform(70, 220)
    noise = cv2.randn(np.empty_like(ink), 0, rng.choice([0, 0, 2, 5]))
    page = np.clip(rng.uniform(contrast + 10, 255) - contrast * ink + noise, 0, 255).astype(np.uint8)
    if rng.random() < 0.85:
        page = cv2.imdecode(cv2.imencode(".jpg", page, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(55, 92)])[1], 0)
    return page, columns[0], columns[-1] + 1, capital


def sample(rng):
    """A strip as the reader would cut it, and what it says."""
    text = rng.choices([_word, _result, _number, _score, _swiss, _other], [32, 20, 15, 11, 16, 6])[0](rng)
    page, left, right, capital = _worn(*_printed(text, rng), rng)
    down = CAPITAL * rng.uniform(0.8, 1.2) / capital
    across = down * STRETCH * rng.uniform(0.85, 1.15)
    top = HEIGHT / 2 - down * (page.shape[0] - 1) / 2 - 0.5 + rng.gauss(0, 1.1)
    move = np.array([[across, 0, MARGIN + across * (0.5 - left) - 0.5 + rng.uniform(-1, 1)], [0, down, top]])
    size = round((right - left) * across) + 2 * MARGIN, HEIGHT
    strip = cv2.warpAffine(page, move, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    strip = cv2.morphologyEx(strip, cv2.MORPH_BLACKHAT, np.ones((15, 15), np.uint8)).astype(np.float32)
    blank = rng.randint(1, 4)
    strip[:, :blank] = strip[:, -blank:] = 0
    if rng.random() < 0.06:
        strip[:, rng.choice([3, 4, -4, -5])] += rng.uniform(0.1, 0.5) * strip.max()
    return strip / max(strip.max(), 1), shapes(text)
