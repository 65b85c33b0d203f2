"""Try a limit at a small value in CI, and at its own in a full run."""

import sys
import time
import tracemalloc

_MOST_MEGABYTES = 250


class Sizes:
    def __init__(self, monkeypatch, full):
        self._monkeypatch, self.full = monkeypatch, full

    def limit(self, module, name, short):
        """Return a limit, lowered wherever it was imported unless the run is full."""
        real = getattr(module, name)
        if self.full:
            return real
        for other_name, other in list(sys.modules.items()):
            if other_name.startswith("custom_components.aide") and (
                vars(other).get(name) is real
            ):
                self._monkeypatch.setattr(other, name, short)
        return short

    async def measure(self, label, work, *, memory=True):
        """Return what `work` gives. A full run repeats it, as tracing is slow."""
        began = time.process_time()
        result = await work()
        figures = f"{label}: {time.process_time() - began:.2f} s of CPU"
        if self.full and memory:
            tracemalloc.start()
            try:
                await work()
                peak = tracemalloc.get_traced_memory()[1] / 1e6
            finally:
                tracemalloc.stop()
            assert peak < _MOST_MEGABYTES
            figures += f", peak {peak:.1f} MB"
        print(figures)
        return result
