"""A provider, the simulator that it talks to, and the clock that they share."""

from datetime import UTC, datetime

from custom_components.aide.rail.model import Leg, Station
from custom_components.aide.rail.providers.darwin.client import Darwin
from custom_components.aide.rail.providers.transitous.client import Transitous
from demo.railsim import RailSim, sample_railway

AGENT = "Aide/0 (tests)"


def at(clock, day="2027-01-13"):
    """Return a time in UTC, which in January is London's too."""
    return datetime.fromisoformat(f"{day}T{clock}").replace(tzinfo=UTC)


PROVIDERS = {"darwin": Darwin, "transitous": Transitous}


class Desk:
    def __init__(self, kind, session):
        self.kind, self.session = kind, session
        self.now = at("07:00:20")
        self.railway = sample_railway(lambda: self.now)
        self.sim = RailSim(self.railway)

    def connect(self, key="sample-key"):
        url = self.sim.url(self.kind)
        self.provider = PROVIDERS[self.kind](self.session, AGENT, url, key)
        self.leg = self.between("RDG", "PAD")

    def between(self, *codes):
        stations = (self.railway.stations[code] for code in codes)
        return Leg(
            *(
                Station(
                    self.sim.station_id(self.kind, it.code),
                    it.name,
                    position=(it.lat, it.lon),
                )
                for it in stations
            )
        )

    @property
    def train(self):
        return self.railway.train("07:45")

    @property
    def asked(self):
        return [request.operation for request in self.sim.requests]

    async def follow(self, service_id=None, scheduled=None):
        self.sim.requests.clear()
        return await self.provider.async_follow(
            self.leg, scheduled or at("07:45"), service_id, self.now
        )

    async def pin(self):
        return (await self.follow()).followed.id

    async def trains(self, start, end):
        self.sim.requests.clear()
        return await self.provider.async_trains(self.leg, start, end, self.now)


def times(board):
    return [f"{service.scheduled:%H:%M}" for service in board.services]
