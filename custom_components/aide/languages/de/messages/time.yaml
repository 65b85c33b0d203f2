# Times and dates as they are spoken, since voices read digits unevenly.
# A day or a moment has these forms:
#   (none)      der dritte Mai       Freitag        morgen
#   accusative  den dritten Mai      Freitag        morgen
#   when        am dritten Mai       am Freitag     morgen
#   from        vom dritten Mai      von Freitag    von morgen
#   until       bis zum dritten Mai  bis Freitag    bis morgen

weekday:
  other: {0: Montag, 1: Dienstag, 2: Mittwoch, 3: Donnerstag, 4: Freitag, 5: Samstag, 6: Sonntag}
  when: &on_weekday {0: am Montag, 1: am Dienstag, 2: am Mittwoch, 3: am Donnerstag, 4: am Freitag, 5: am Samstag, 6: am Sonntag}
  # As the last day of a repeat, before its time
  open: *on_weekday
  plural: {0: montags, 1: dienstags, 2: mittwochs, 3: donnerstags, 4: freitags, 5: samstags, 6: sonntags}
month:
  1: Januar
  2: Februar
  3: März
  4: April
  5: Mai
  6: Juni
  7: Juli
  8: August
  9: September
  10: Oktober
  11: November
  12: Dezember
short_month: {1: Jan., 2: Feb., 3: März, 4: Apr., 5: Mai, 6: Juni, 7: Juli, 8: Aug., 9: Sept., 10: Okt., 11: Nov., 12: Dez.}

# On the 24-hour clock, the hour itself tells the part of the day.
noon: zwölf Uhr
midnight: Mitternacht
clock: "{part}{time}"
# By the minute
hour_and_minute: {0: "", 1: " {number:words}"}
# By the hour
part_of_day: "{number:neuter} Uhr"

yesterday: {other: gestern, from: von gestern, until: bis gestern}
today: {other: heute, from: von heute, until: bis heute}
tomorrow: {other: morgen, from: von morgen, until: bis morgen}
this_week:
  other: "{weekday}"
  when: am {weekday}
  from: von {weekday}
  until: bis {weekday}
date:
  other: der {day:ordinal} {month}
  accusative: den {day:ordinal_n} {month}
  when: am {day:ordinal_n} {month}
  from: vom {day:ordinal_n} {month}
  until: bis zum {day:ordinal_n} {month}
date_and_year:
  other: der {day:ordinal} {month} {year:year}
  accusative: den {day:ordinal_n} {month} {year:year}
  when: am {day:ordinal_n} {month} {year:year}
  from: vom {day:ordinal_n} {month} {year:year}
  until: bis zum {day:ordinal_n} {month} {year:year}
day_and_clock:
  other: "{day} um {clock}"
  accusative: "{day:accusative} um {clock}"
  when: "{day:when} um {clock}"
  from: "{day:from} um {clock}"
  until: "{day:until} um {clock}"
midnight_tonight:
  other: heute um Mitternacht
  from: von heute um Mitternacht
  until: bis heute um Mitternacht

# In figures, for a screen
short_date: "{day}. {month}"
day_and_figures: "{day} {clock:%H:%M}"

# Lengths, in the accusative unless they are asked for in the dative
minutes:
  one: eine Minute
  other: "{count:feminine} Minuten"
  dative: {one: einer Minute, other: "{count:feminine} Minuten"}
hours:
  one: eine Stunde
  other: "{count:feminine} Stunden"
  dative: {one: einer Stunde, other: "{count:feminine} Stunden"}
days:
  one: einen Tag
  other: "{count:neuter} Tage"
  dative: {one: einem Tag, other: "{count:neuter} Tagen"}
