# A repeat rule as it is spoken. More words follow the `open` form.

custom: nach einem eigenen Zeitplan

# By the interval
minutely: {1: jede Minute, 2: "alle {number:feminine} Minuten"}
hourly: {1: jede Stunde, 2: "alle {number:feminine} Stunden"}
daily: {1: jeden Tag, 2: jeden zweiten Tag, 3: "alle {number:neuter} Tage"}
weekly: {1: jede Woche, 2: "alle {number:feminine} Wochen"}
monthly: {1: jeden Monat, 2: "alle {number:neuter} Monate"}
yearly: {1: jedes Jahr, 2: "alle {number:neuter} Jahre"}

any_day: Tag
any_weekday: {other: Werktag, plural: werktags}
only_on:
  other: "{every}, aber nur {days:and:plural}"
  open: "{every}, aber nur {days:and:plural},"
every_named_day: jeden {days:and}
every_other_named_day: jeden zweiten {day}
on_days: {other: "{every} {days:and:when}", open: "{every} {days:and:when:open}"}
on_days_if_any:
  other: "{every} {days:and:when}, wenn es den Tag gibt"
  open: "{every} {days:and:when}, wenn es den Tag gibt,"
# A month follows the `month` form: "am dritten Mai", but "am zweiten Sonntag im Mai".
on_days_of_months: "{every} {days:and:date:month} {months:and}"

from_start: "{number:ordinal_n}"
from_end:
  1: letzten
  2: vorletzten
  3: drittletzten
  4: viertletzten
  5: fünftletzten
  6: von hinten {number:ordinal_n}
nth_named_day: {other: "am {places:and} {day}", month: "am {places:and} {day} im"}
each_named_day: {other: "an jedem {day}", month: "an jedem {day} im"}
day_from_start: {other: "am {place:^}", date: "am {place}", month: "am {place}"}
day_from_end: {other: "am {place} Tag", month: "am {place} Tag im"}
day_or_last:
  other: am {day:ordinal_n^}, in kürzeren Monaten am letzten Tag
  open: am {day:ordinal_n^}, in kürzeren Monaten am letzten Tag,

at_times: "{days:open} um {times:and}"
# On a named day, "Mitternacht" would be taken for the end of that day.
at_start_of_day: "{days:open} um null Uhr"
at_many_times: "{days}, {count:neuter}mal von {first} bis {last}"

in_all: "{rule}, insgesamt {number:neuter}mal"
until_day: "{rule:open} {day:until}"
until_time: "{rule:open} {day:until} um {clock}"
