for_a_week: Nachrichten zu Fahrten, Zügen und Störungen pausieren sieben Tage lang.
until: Nachrichten zu Fahrten, Zügen und Störungen pausieren {until:until}.
from_until: Nachrichten zu Fahrten, Zügen und Störungen pausieren {since:from} {until:until}.
reminders_ring: Erinnerungen kommen weiterhin.
repeats_too: Das gilt auch für Wiederholungen. Einmalige Erinnerungen kommen weiterhin.
these_repeats_too: "Auch diese Wiederholungen setzen aus: {titles:and}. Einmalige Erinnerungen kommen weiterhin."
called_off: Die geplante Pause fällt aus.
resumed: Aide ist wieder aktiv.
not_paused: Aide war nicht pausiert.
