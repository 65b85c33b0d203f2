verbatim: "{text}"
paragraph: "{sentences:spaces}"
lines: "{rows:lines}"
any_of: "{parts:or}"
all_of: "{parts:and}"
bullet: "• {text}"
more: "{count:words} more"
more_lines: "+{count} more"
none: none
everyone: everyone
could_not_read: I could not read {names:and}.
done_button: Done
