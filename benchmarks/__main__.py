"""Runs every benchmark, each in a process of its own."""

import subprocess
import sys

NAMES = (
    "solving",
    "released",
    "peers",
    "painting",
    "mixes",
    "explaining",
    "patterns",
    "generating",
    "books",
    "screenshots",
)

for name in NAMES:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
