"""A bad morning on a simulated railway reaches the phone."""

import atexit
from contextlib import ExitStack
from datetime import timedelta
from functools import cache

from demo.home import Home
from demo.liveha import Json, wait_for
from demo.railsim import RailSim, Train, sample_railway
from demo.railsim.railway import LONDON
from demo.screen import show_push

TITLE = "Rail watch"

_ACCESS = timedelta(minutes=15)
_EVERY_DAY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def clock(train: Train) -> str:
    """Return the time by which a train is known."""
    return f"{train.stops[0].scheduled.astimezone(LONDON):%H:%M}"


def reachable_trains(sim: RailSim) -> list[Train]:
    """Return the next trains to Paddington that Sam can get to, by the real clock."""
    soonest = sim.railway.now() + _ACCESS
    trains = [
        train
        for train, _ in sim.railway.departures("RDG", soonest, soonest)
        if train.stop().code == "PAD" and train.stops[0].scheduled > soonest
    ]
    return sorted(trains, key=lambda train: train.stops[0].scheduled)


def add_commute(
    home: Home, sim: RailSim, provider: str, usual: Train, **stops: str
) -> None:
    """Go through the commute flow, so that the watch is open whatever the day."""
    route = {
        "origin": "Reading",
        "destination": "London Paddington",
        "provider": provider,
        "more": {"url": sim.url(provider)},
    }
    key = [{"api_key": sim.key}] if provider == "darwin" else []
    train = {
        "departure": clock(usual),
        "days": _EVERY_DAY,
        "access_minutes": _ACCESS.seconds // 60,
        # No train runs in the hour that is repeated when the clocks go back.
        "timing": {"lead_minutes": 100},
    }
    home.ha.add_subentry(home.entry_id, "commute", route | stops, *key, train)


def look_now(home: Home) -> None:
    """Spare the wait for the next poll."""
    home.ha.call("aide.confirm_journey", {"report": "commuting"})


def sensors(home: Home) -> dict[str, str]:
    """Return the commute's entity ids, by what each shows."""
    return {
        row["translation_key"]: row["entity_id"]
        for row in home.ha.entities(home.entry_id)
        if row["entity_id"].startswith("sensor.") and row["config_subentry_id"]
    }


@cache
def _trains() -> tuple[RailSim, list[Train]]:
    """Start the railway, which runs for as long as the demo does."""
    stack = ExitStack()
    atexit.register(stack.close)
    sim = stack.enter_context(RailSim(sample_railway()))
    return sim, reachable_trains(sim)


def prepare(home: Home) -> list[Json]:
    """Make the next train Sam's usual one, and give a later one some trouble."""
    sim, (usual, _, late, *_) = _trains()
    late.delay(20, reason="A fault with the signalling system")
    add_commute(home, sim, "darwin", usual)
    content = (
        f"Sam takes the {clock(usual)} (London time) on a simulated railway, "
        f"where the {clock(late)} is late. Open Assist and type:\n"
        f"\n- how's my train\n- I'm taking the {clock(late)}\n- I'm not going in today"
    )
    rows = wait_for(lambda: [*sensors(home).values()], what="the commute's sensors")
    return [
        {"type": "markdown", "title": TITLE, "content": content},
        {"type": "entities", "title": "Reading to Paddington", "entities": rows},
    ]


def play(home: Home) -> None:
    """Delay the train, cancel it, and board the next one from the phone."""
    ha, phone = home.ha, home.phone
    sim, (usual, following, *_) = _trains()

    def talk(sentence: str) -> None:
        print(f"Sam:  {sentence}\nAide: {ha.say(sentence)}\n")

    def expect(words: str) -> Json:
        look_now(home)
        push = phone.next_push()
        show_push(push)
        if words not in push["title"]:
            raise TimeoutError(f'never heard that the train "{words}"')
        return push

    print(f"Sam takes the {clock(usual)} from Reading, on a simulated railway.\n")
    look_now(home)
    talk("how's my train")

    print("The station puts up a notice of a strike. The phone gets, once:")
    sim.railway.notice("RDG", "A strike means no trains at Reading next week.")
    expect("may be disrupted")

    print("The train is held up. The phone gets:")
    usual.delay(12, reason="A fault with the signalling system")
    expect("is 12 min late")

    print("Then it is cancelled:")
    usual.cancel("A shortage of train crew")
    push = expect("is cancelled")
    talk("how's my train")

    button, stage = f"I'm on the {clock(following)}", sensors(home)["stage"]
    phone.tap(push, button)
    wait_for(
        lambda: (ha.state(stage) or {}).get("state") == "aboard",
        what="the button to move the watch to the next train",
    )
    print(f'Sam taps "{button}", and Aide follows that train instead.\n')
    talk("how's my train")
    talk("what platform")
    talk("I've arrived")
