"""Search for planted markers, try another person's entry, and follow no redirect."""

from benchmarks.full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/privacy")
