"""Open the stored data of every release, whole."""

from benchmarks.full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/stored")
