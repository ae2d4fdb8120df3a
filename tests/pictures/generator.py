"""Pictures of made-up tables, with answers: `python -m tests.pictures.generator FOLDER SEED COUNT`."""

import io
import json
import random
import sys
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from tests.pictures.drawing import any_style, page
from tests.pictures.events import any_event

WEARS = ("shrunk", "tilted", "sideways", "cut")


def photographed(sheet, rng):
    """The sheet on a desk: in perspective, a little bent, unevenly lit, shadowed and out of focus."""
    width, height = (1280, 960) if sheet.width > 0.9 * sheet.height else (960, 1280)
    noise = np.random.default_rng(rng.getrandbits(32))
    scale = rng.uniform(0.75, 0.93) * min(width / sheet.width, height / sheet.height)
    sheet = np.asarray(sheet.resize((round(sheet.width * scale), round(sheet.height * scale)), Image.LANCZOS))
    size = np.float32(sheet.shape[1::-1])
    corners = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(-8, 8), 1)[:, :2]
    seen = (corners - size / 2 + noise.uniform(-0.05, 0.05, (4, 2)) * size) @ turn + (width / 2, height / 2)
    grain = cv2.resize(noise.normal(0, 12, (height // 6, 12)), (width, height))[..., None]
    desk = np.clip(grain + noise.uniform(40, 170) * noise.uniform(0.7, 1, 3), 0, 255).astype(np.uint8)
    move = cv2.getPerspectiveTransform(corners, np.float32(seen))
    scene = cv2.warpPerspective(sheet, move, (width, height), desk, borderMode=cv2.BORDER_TRANSPARENT)
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    scene = cv2.remap(scene, x, y + rng.gauss(0, 9) * np.sin(x * (3.14 / width)), cv2.INTER_LINEAR)
    shadow = np.zeros((height, width), np.float32)
    centre, axes = (
        (rng.randrange(width), rng.randrange(height)),
        (rng.randint(100, 400), rng.randint(200, 600)),
    )
    cv2.ellipse(shadow, centre, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0, 0.5), -1)
    light = (1 - cv2.blur(shadow, (rng.randint(15, 90),) * 2)) * (0.92 - rng.uniform(0, 0.25) * x / width)
    scene = cv2.GaussianBlur(scene * light[..., None], (0, 0), rng.uniform(0.4, 1.0))
    return Image.fromarray(np.clip(scene + noise.normal(0, 3, (height, width, 1)), 0, 255).astype(np.uint8))


def cut_off(picture, event, xs, ys, rng):
    """Without some of the results. A list is cut through a line, since nothing else could show it."""
    is_list = event.kind in ("list", "log")
    side = "bottom" if is_list else rng.choice(["bottom", "bottom", "right", "top"])
    part = rng.uniform(0.4, 0.6) if is_list else rng.choice([0, rng.random()])
    if side == "right":
        at = rng.choice(event.results[len(event.results) // 2 : -1])
        return picture.crop((0, 0, xs[at] + part * (xs[at + 1] - xs[at]), picture.height))
    at = rng.randrange(len(ys) // 2, len(ys) - 2) if side == "bottom" else rng.randint(2, 3)
    edge = ys[at] + part * (ys[at + 1] - ys[at])
    return picture.crop((0, 0, picture.width, edge) if side == "bottom" else (0, edge, *picture.size))


def encoded(picture, kind="JPEG", quality=87):
    file = io.BytesIO()
    picture.save(file, kind, quality=quality)
    return file.getvalue()


def case(seed):
    """A picture as Telegram would deliver it, and what is expected of it. A third are worn."""
    rng = random.Random(seed)
    event, style = any_event(rng), any_style(rng)
    wear = rng.choice(WEARS) if rng.random() < 1 / 3 else "whole"
    frame = "paper" if style.look == "print" else rng.choice(["crop", "crop", "phone", "desktop"])
    picture, xs, ys = page(event, style, rng, frame)
    if (
        frame == "phone" and style.size * 1280 / picture.height < 9
    ):  # nobody could read it; they would zoom in
        picture, xs, ys = page(event, style, rng, frame := "crop")
    capital = 0.7 * style.size
    if wear == "cut":
        picture = cut_off(picture, event, xs, ys, rng)
    elif frame == "paper":
        picture, capital = photographed(picture, rng), 12
    if wear == "tilted":
        fill = rng.choice([style.paper, style.paper, "white", "black", "gray"])
        picture = picture.rotate(rng.choice([-1, 1]) * rng.uniform(1, 7), Image.BICUBIC, True, fillcolor=fill)
    if wear == "sideways":
        picture = picture.rotate(rng.choice([90, 270, 90, 270, 180]), expand=True)
    scale = min(1280 / max(picture.size), 1 if frame == "paper" else rng.uniform(0.55, 1))
    if wear == "shrunk":
        scale = min(scale, max(scale * rng.uniform(0.5, 0.75), 5.5 / capital))
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.LANCZOS)
    layout = f"{event.kind}; {style.look}; {style.family}; {frame}; {wear}; {capital * scale:.0f}px"
    expected = {"kind": "refuse"} if wear == "cut" else {"players": event.players, "wins": event.wins}
    return encoded(picture, quality=rng.randint(72, 90)), {"layout": layout, **expected}


if __name__ == "__main__":
    folder, first, count = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    for seed in range(first, first + count):
        data, expected = case(seed)
        (folder / f"{seed}.jpg").write_bytes(data)
        (folder / f"{seed}.json").write_text(json.dumps(expected, ensure_ascii=False))
