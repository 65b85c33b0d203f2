"""Try each limit at its real size, for time and peak memory."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full(
        "tests/input/test_limits_of_texts.py",
        "tests/input/test_limits_of_growth.py",
        "tests/input/test_limits_of_files.py",
    )
