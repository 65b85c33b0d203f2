"""Read places, feeds and USER.md as people save them."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full("tests/input/test_saved_files.py")
