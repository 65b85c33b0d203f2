"""National Rail's Darwin, through the Live Departure Board product."""
