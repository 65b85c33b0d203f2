"""Trips: what a person needs at the place they are heading to.

From the car to the phone: `car` reads its entities, `trip_detection` spots a new trip,
`occupants` says whose it is, `identify` finds the place, and `planner` has `selection`
choose the items and `message` make the push, which `runtime` hands to the outbox.
`presence` starts the same path on arrival in a zone.
"""
