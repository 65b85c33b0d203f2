for_a_week: Trips, trains and health messages are paused for seven days.
until: Trips, trains and health messages are paused until {until}.
from_until: Trips, trains and health messages are paused from {since} until {until}.
reminders_ring: Reminders will still ring.
repeats_too: So are repeats. One-off reminders will still ring.
these_repeats_too: "These repeats will not ring either: {titles:and}. One-off reminders will still ring."
called_off: The pause is called off.
resumed: Aide is back on.
not_paused: Aide was not paused.
