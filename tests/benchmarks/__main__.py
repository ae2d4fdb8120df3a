import gc
import os
import platform
import sys

from tests.benchmarks import chat, forecasts, formats, library, photos, rush, stalls, standings

SECTIONS = {
    "rating": library.exact_and_large,
    "forecasts": forecasts.speed,
    "accuracy": forecasts.accuracy,
    "ranges": forecasts.calibration,
    "reading": library.reading,
    "pictures": library.pictures,
    "photos": photos.reading,
    "photos-isolation": photos.isolation,
    "requests": library.requests,
    "cli": library.command_line,
    "throughput": chat.throughput,
    "isolation": chat.isolation,
    "club": chat.club,
    "formats": formats.results,
    "standings": standings.formats,
    "commands": chat.commands,
    "outlook": chat.outlook,
    "rush": rush.rush,
    "stalls": stalls.stalls,
    "memory": chat.memory,
}

if __name__ == "__main__":
    gc.set_threshold(50_000)  # as in the bot's own processes
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Goal |\n|---|---|---|")
    for name in sys.argv[1:] or SECTIONS:
        for row in SECTIONS[name]():
            print(f"| {' | '.join(row)} |", flush=True)
