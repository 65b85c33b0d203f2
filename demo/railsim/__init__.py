"""A simulated railway, served on loopback as both Darwin and Transitous.

    railway = sample_railway(now)
    async with RailSim(railway) as sim:
        railway.train("07:45").delay(12)
        ...  # give sim.darwin_url and sim.key, or sim.transitous_url, to Aide

Synchronous code uses `with RailSim(railway) as sim`, which serves from a thread.
"""

from .railway import Line, Railway, Station
from .sample import sample_railway
from .server import RailSim, Request
from .train import Train

__all__ = [
    "Line",
    "RailSim",
    "Railway",
    "Request",
    "Station",
    "Train",
    "sample_railway",
]
