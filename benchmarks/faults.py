"""Faults of the disk, the relay, the neighbours and the clock, and a loop."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/faults")
