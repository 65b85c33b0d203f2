# Times and dates as they are spoken, since voices read digits unevenly.
# The `when` form of a day or a moment stands by itself: "on Friday".

weekday:
  other: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday, 6: Sunday}
  plural: {0: Mondays, 1: Tuesdays, 2: Wednesdays, 3: Thursdays, 4: Fridays, 5: Saturdays, 6: Sundays}
month:
  1: January
  2: February
  3: March
  4: April
  5: May
  6: June
  7: July
  8: August
  9: September
  10: October
  11: November
  12: December
short_month: {1: Jan, 2: Feb, 3: Mar, 4: Apr, 5: May, 6: Jun, 7: Jul, 8: Aug, 9: Sep, 10: Oct, 11: Nov, 12: Dec}

# The `bare` form has no part of the day. The `name` form names a train.
noon: noon
midnight: midnight
clock:
  other: "{time} {part}"
  bare: "{time}"
  name: "{time:name}"
# By the minute
hour_and_minute:
  0: {other: "{hour12:words}", name: "{hour12:words} o'clock"}
  1: "{hour12:words} oh {number:words}"
  10: "{hour12:words} {number:words}"
# By the hour
part_of_day: {0: in the morning, 12: in the afternoon, 18: in the evening, 21: at night}

yesterday: yesterday
today: today
tomorrow: tomorrow
this_week: {other: "{weekday}", when: "on {weekday}"}
date:
  other: the {day:ordinal} of {month}
  when: on the {day:ordinal} of {month}
date_and_year:
  other: the {day:ordinal} of {month} {year:year}
  when: on the {day:ordinal} of {month} {year:year}
day_and_clock: {other: "{day} at {clock}", when: "{day:when} at {clock}"}
midnight_tonight: tonight at midnight

# In figures, for a screen
short_date: "{day} {month}"
day_and_figures: "{day} {clock:%H:%M}"

# Lengths
minutes: {one: a minute, other: "{count:words} minutes"}
hours: {one: an hour, other: "{count:words} hours"}
days: {one: a day, other: "{count:words} days"}
