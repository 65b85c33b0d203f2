# How a railway words its notices. Each pattern is a regular expression, or a list of
# its pieces, over lower-case words with no apostrophes. A comma stands for any pause.
#
# By then a station of the journey reads OURS, or END at either end of a ride; another
# name PLACE; our operator US and another THEM; and a time of day such as 23:05 T1385.

# A sentence that only points elsewhere. It is left out of a quotation.
pointer:
  - ^(?:(?:for )?(?:more|further|full|the latest) (?:details|information|info|updates)
  - '|details (?:can|are)|find out more|see |visit |click |.*information can be found)'
# What ends a clause within a sentence
turn: but|however|although|whilst|while|though

# Trouble that leaves no train to count on
stopped:
  - blocked|blocking|suspended|clos(?:e[sd]?|ing) (?:the |all |both |some )+(?:lines?|railway)
  - '|(?:lines?|railway|route|tracks?)\b.{0,80}\b(?:closed?|shut)|line closure|closure of the lines?'
  - '|no (?:(?:US|THEM|direct|train|rail) )*(?:trains?|services?)(?! (?:will be |are |is )?(?:affected|cancelled|delayed))'
  - '|(?:unable to|not able to|cannot|cant|can no longer|no longer able to|will no longer|will not|wont|not) (?:run|operate)'
  - '|(?:not|no longer) (?:be )?(?:running|operating)(?! (?:late|on time))'
  - '|at a stand(?:still)?|all (?:(?:US|train) )?(?:trains|services)\b.{0,60}\b(?:are|been|will be) (?:cancelled|stopped)'
  - '|(?:do not|dont|not to|should not|avoid) (?:attempt to |try to )?travel(?:ling)?'
  - '|bus(?:es)? (?:will |are )?replac\w+|replacement (?:bus|buses|coaches)|replaced by (?:a )?(?:bus|buses|coaches)'
# Trouble only at a station where we get on or off
passed_by:
  - (?:not|unable to|cannot|no longer) (?:be )?(?:call|stop)(?:ing|ping)? at (?:(?:OURS|PLACE) (?:, |or |and )*)*END
  - '|END (?:station )?(?:is|will be|has been|remains) (?:currently |temporarily )?(?:closed|evacuated)'
strike: strikes?|striking|industrial action|overtime ban|walk ?out
# Lesser trouble
disrupted:
  - cancell?ed|cancellations?|withdrawn|last (?:\w+ ){0,2}(?:trains?|services?|departures?)
  - '|(?:severe|major|significant|serious|long|lengthy|heavy|extensive|widespread|substantial|considerable)(?:ly)? (?:delay|disrupt)\w*'
  - '|(?:reduced|limited|emergency|skeleton) (?:train )?(?:service|timetable)|fewer trains|(?:finish|end) (?:much )?earl(?:y|ier)'
  - '|only travel if|travel only if|(?:absolutely necessary|essential (?:travel|journeys))'
  - '|(?:to|please|should) (?:(?:delay|postpone) (?:(?:your|their) )?(?:travel(?:ling)?|journeys?)|travel later)'
# A length, in a clause about a delay
delay: delay\w*|late|longer|extended|add(?:s|ed|ing)?|extra
minutes: (\d+) min(?:ute)?s?
hours: hours?
# It bears on any journey that day, whatever time it names.
last_train: last (?:\w+ ){0,2}(?:trains?|services?|departures?)

# The trouble has ended, or will not happen.
over:
  - re ?opened|resumed|restored|resolved|cleared|has (?:now )?(?:ended|finished)|(?:is|are) (?:now )?(?:over|open)(?! \d)
  - '|no longer (?:being )?(?:blocked|closed|suspended|disrupted|affected|delayed|cancelled|affecting|expected|apply|applies|in place|required|needed|necessary|replacing)'
  - '|(?:was|were|had been) (?:earlier |previously )?(?:blocked|closed|suspended|cancelled|disrupted|delayed|unable to run)'
  - '|(?:running|run|operate|operating) (?:as )?(?:normal|normally|usual|again)|(?:normal|full|usual|good) (?:service|timetable)'
  - '|back to normal|(?:not|un) ?(?:be )?affect(?:ed)?|no (?:cancellations|disruption|delays)|not (?:taking part|involved)'
called_off:
  - (?:strikes?|action|ban|closure|works?)\b.{0,120}\b(?:called off|postponed|(?:no longer|not) (?:be )?(?:go|going|take|taking) (?:ahead|place))
  - '|(?:strikes?|action|ban)\b(?:(?!trains|services|lines).){0,80}\b(?:has|have) (?:now )?been (?:suspended|cancelled|withdrawn)'
  - '|(?:called off|suspended|cancelled) (?:the |their |its )?(?:planned )?(?:strikes?|industrial action)'
# What makes the rest of its clause no all-clear
not_yet: (?:until|once|when|before|expected to|not yet|not been|not being|will be (?:re ?opened|restored|resumed))\b[^,]*
# After an all-clear, what says that some trouble goes on
goes_on: still|may|might|could|continues?|continuing|remains?|residual|expect

trains: trains?|services?|lines?|railway
facility:
  - lifts?|elevators?|escalators?|car parks?|parking|toilets?|tickets?|ticketing|footbridge|entrances?|exits?
  - '|step free|waiting rooms?|subway|cafe|catering|wi ?fi|taxi rank|cycle|help points?|screens|cash'
  - '|underground|tube|trams?|local bus\w*|bus (?:stops?|routes?|drivers)|ferry|ferries|flights?|airlines?'
  - '|terminal shuttle|monorail|travelators?'

# Where. SIDE stands for one or more names.
side: '(?:the )?(?:OURS|END|PLACE)(?: (?:, or|, and|or|/|,) (?:OURS|END|PLACE))*'
stretch:
  - 'between (?P<one>SIDE)(?: stations?)? and (?P<other>SIDE)'
  - '|(?P<first>SIDE) (?:to|towards|-) (?P<second>SIDE)'
spot:
  - (?:at|near|through|outside|around|via|in|of|into|serving|affecting|approaching|on) (?P<one>SIDE)
  - '|(?P<other>SIDE) (?:station|area|(?:main )?line|branch|route)'
direction: (?:to|from|towards) (?P<one>SIDE)
all_lines: all (?:the )?lines|all (?:trains|services) (?:through|at|to and from)
network: (?:across|throughout|whole|entire|all of|most of)\b.{0,40}\bnetwork|network wide|all (?:US )?routes|nationwide|national (?:rail )?strike|(?:most|all|many|several) (?:train )?(?:operators|companies)
# Capitals that are no name
no_names: >-
  a all an and any at between both due for from in near no on our please some the there
  these this through to trains services lines station stations am pm main line
  tube underground
# ^ marks a capital. A sentence's first word is a name only if what follows shows it.
no_name_at_start: (?!\w+ (?:[\^A-Z]\w+ )?(?:station\b|to [\^A-Z]))
# A station's name can be said without its first or its last word.
city: london
short_name: airport|international

# When
today: today|tonight|this (?:morning|afternoon|evening)|(?:end|rest|remainder) of (?:the )?(?:day|service)
tomorrow: tomorrow
weekend: (?:this|the|next) weekend
this_week: this week|all week|(?:rest|end) of the week
next_week: next week
ordinal: st|nd|rd|th
# Between the days of a list, and between a day and its month
list: ',|and|, and|or|/'
before_month: of
past: since|last|yesterday
up_to: to|until|till|through|through to|-
range_opens: between
open_start: until|till|through to
starts: after|from|between
ends: until|till|before|to|and|-
roughly: approximately|about|around|at least|approx
# A clock with am or pm, before the text is put into words
half_day: ([ap])\.?m\b\.?
afternoon_mark: p
# From and to which hour
parts:
  late (?:at )?(?:night|evening)s?|overnight|(?:each|every|at) night: [22, 24]
  early (?:morning|hours)s?: [0, 6]
  tonight|evenings?: [16, 24]
  afternoons?: [12, 24]
  mornings?: [0, 12]

# Each of Britain's passenger operators, with what else it is called. A parent company
# is listed under each of its brands, since a strike is announced in its name.
operators:
  - [Avanti West Coast, Avanti]
  - [c2c]
  - [Caledonian Sleeper]
  - [Chiltern Railways, Chiltern]
  - [CrossCountry, Cross Country]
  - [East Midlands Railway, EMR]
  - [Elizabeth line]
  - [Eurostar]
  - [Gatwick Express, Govia Thameslink Railway, Govia Thameslink, GTR]
  - [Grand Central]
  - [Great Northern, Govia Thameslink Railway, Govia Thameslink, GTR]
  - [Great Western Railway, Great Western, GWR]
  - [Greater Anglia]
  - [Heathrow Express]
  - [Hull Trains]
  - [Island Line]
  - [London North Eastern Railway, LNER]
  - [London Northwestern Railway, London Northwestern, LNR]
  - [London Overground, Overground]
  - [Lumo]
  - [Merseyrail]
  - [Northern, Northern Trains]
  - [ScotRail]
  - [South Western Railway, SWR]
  - [Southeastern]
  - [Southern, Southern Railway, Govia Thameslink Railway, Govia Thameslink, GTR]
  - [Stansted Express]
  - [Thameslink, Govia Thameslink Railway, Govia Thameslink, GTR]
  - [TransPennine Express, TPE]
  - [Transport for Wales, TfW]
  - [West Midlands Railway, West Midlands Trains, WMR]
