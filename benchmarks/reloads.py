"""What 100 reloads leave behind."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/wear/test_reloads.py")
