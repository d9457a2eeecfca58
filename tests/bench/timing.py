"""Times whole processes, and prints Markdown tables."""

import shutil
import statistics
import subprocess
import time

PROGRAM = "mudmarch"


def run(*words):
    subprocess.run(list(map(str, words)), check=True, stdout=subprocess.DEVNULL)


def mudmarch(campaign, *words):
    run(PROGRAM, "-c", campaign, *words)


def restore(source, target):
    """A step that puts a campaign back as it was, on disk and not just in the cache."""
    def step():
        shutil.copy(source, target)
        run("sync", target)
    return step


def remove(*paths):
    return lambda: run("rm", "-rf", *paths)


def once(action, prepare=None):
    if prepare:
        prepare()
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def side_by_side(contenders, runs=5):
    """The median seconds of each (words, prepare). They take turns, so all meet the same noise."""
    rounds = [[once(lambda: run(*words), prepare) for words, prepare in contenders]
              for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def seconds(words, prepare=None, runs=5):
    return side_by_side([(words, prepare)], runs)[0]


def peak_megabytes(words, prepare=None):
    """Through GNU time, since a child of Python would count Python's own memory."""
    if prepare:
        prepare()
    run("time", "-f", "%M", "-o", "peak.txt", *words)
    with open("peak.txt") as peak:
        return int(peak.read()) / 1024


def ms(duration):
    return f"{duration * 1000:,.1f}" if duration < 0.1 else f"{duration * 1000:,.0f}"


def table(title, *headings):
    print(f"\n## {title}\n")
    row(*headings)
    row(*["---"] + ["---:"] * (len(headings) - 1))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
