# A repeat rule as it is spoken. More words follow the `open` form.

custom: on a custom schedule

# By the interval
minutely: {1: every minute, 2: "every {number:words} minutes"}
hourly: {1: every hour, 2: "every {number:words} hours"}
daily: {1: every day, 2: every other day, 3: "every {number:words} days"}
weekly: {1: every week, 2: every other week, 3: "every {number:words} weeks"}
monthly: {1: every month, 2: every other month, 3: "every {number:words} months"}
yearly: {1: every year, 2: every other year, 3: "every {number:words} years"}

any_day: day
any_weekday: {other: weekday, plural: weekdays}
only_on: "{every} on {days:and:plural}"
every_named_day: every {days:and}
every_other_named_day: every other {day}
on_days: {other: "{every} on {days:and}", open: "{every} on {days:and:open}"}
on_days_if_any:
  other: "{every} on {days:and}, when there is one"
  open: "{every} on {days:and}, when there is one,"
on_days_of_months: "{every} on {days:and} of {months:and}"

from_start: "{number:ordinal}"
from_end: {1: last, 2: "{number:ordinal} to last"}
nth_named_day: the {places:and} {day}
each_named_day: each {day}
day_from_start: the {place}
day_from_end: the {place} day
day_or_last:
  other: the {day:ordinal}, or the last day of a shorter month
  open: the {day:ordinal}, or the last day of a shorter month,

at_times: "{days:open} at {times:and}"
# On a named day, "midnight" would be taken for the end of that day.
at_start_of_day: "{days:open} at twelve in the morning"
at_many_times: "{days}, {count:words} times from {first} to {last}"

in_all:
  0: "{rule}, zero times in all"
  1: "{rule}, once in all"
  2: "{rule}, twice in all"
  3: "{rule}, {number:words} times in all"
until_day: "{rule:open} until {day}"
until_time: "{rule:open} until {day} at {clock}"
