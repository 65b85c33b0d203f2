"""The Store files and the memory over a simulated year."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/wear/test_year.py")
