# Words by their role. Unless it is noted, they are in lower case, with no accents
# or apostrophes. A pattern is a regular expression, or a list of its pieces.

text:
  ampersand: and
  # What follows the apostrophe
  possessive: s

# Patterns, in lower case with no accents or punctuation, for an event with no journey
online_events:
  # In its title or its location
  anywhere:
    - zoom|webex|skype|facetime|google meet|(?:ms|microsoft) teams|webinar|telehealth
    - '|(?:phone|telephone|video|online|virtual|remote|teams) '
    - (?:call|meeting|appointment|appt|consultation|consult|visit|session|class)
  # As the first or last word of its location
  as_location: online|virtual|remote|phone|telephone|video|call|teams

# Finding the title that a paraphrase means
matching:
  that: [it, that, that one, this, this one, that reminder]
  filler: >-
    a about all already an and at be been by did do does done for from had has have i
    im in is it item items ive just me my note notes of off on one our out reminder
    reminders some stuff task that the them these thing things this those to up was
    we weve with your
  irregular: >-
    ate>eat bought>buy brought>bring drank>drink fed>feed found>find gave>give got>get
    gotten>get made>make met>meet paid>pay rang>call ring>call phone>call phoned>call
    ran>run sent>send sold>sell swept>sweep taken>take took>take told>tell went>go
    wrote>write written>write mum>mom
  # What may be joined to the front of a verb
  particles: ""
  # In each step, the first pattern that is found is replaced.
  stemming:
    - {'(?<=..)ie[sd]$': 'y', '(?<=...)(ing|ed|s)$': ''}
    - {'(?<=...)e$': '', '(?<=..)(.)\1$': '\1'}
  opposites: on/off in/out up/down up/off
  verb_comes_last: false
  # These show that the word beside them is a verb.
  beside_a_verb: a an my off our out some the up
  # People swap these freely: "get milk" is done by "I bought the milk".
  # The verbs of getting come first.
  kinds_of_verb: [buy collect fetch get grab pick purchase, take]
  empty_verbs: complete do finish go handle need sort
  other_verbs: book call cancel clean drop fix order pay return sell send

lists:
  filler: a for list lists my of our the
  mine: my
  # Patterns for a word for "list" that is joined to a name, and for what joins them
  joined: []
  joint: []
  # What people and models say when they mean no list in particular
  generic: >-
    aide current default general item main none note null own personal primary
    reminder user usual
  same: [[to do, things to do]]
  to_do: [to do, task, stuff to do]
  built_in: [shopping]
  shopping:
    - shopping
    - grocery
    - grocery shopping
    - grocery store
    - food shopping
    - supermarket
    - things to buy
    - to buy
  # A word in the name of a list for the food shop, also in languages with no folder
  food_shop: 'shopping(list)?|grocer(y|ies)|supermarket|boodschappen\w*|compras?'
  not_food: birthday christmas clothes diy gift gifts hardware online

groceries:
  and: and
  # After "and", these go on with the same thing.
  continuations: [a half]
  pairs: >-
    arm&hammer b&q barnes&noble ben&jerrys black&decker black&white bubble&squeak
    cookies&cream fish&chips fruit&nut gin&tonic half&half head&shoulders honey&mustard
    hot&sour johnson&johnson lea&perrins leek&potato m&m m&ms m&s mac&cheese
    macaroni&cheese marks&spencer peaches&cream pork&beans rum&raisin sage&onion
    salt&vinegar steak&ale steak&kidney surf&turf sweet&sour sweet&salty tate&lyle
    cold&flu cough&cold wash&go
  # "Cheese and onion crisps" is one thing, though "cheese and onions" is two.
  flavoured: >-
    chips crisps dip dressing flavor flavour pasty pie pies quiche sandwich sandwiches
    soup tart
  flavours: >-
    apple bacon basil blackberry carrot cheese chicken chive coriander cream egg garlic
    ham herb jelly leek mushroom onion pea tomato

# Patterns for items that are no use once the person has left home
carrying:
  # In the title as it is written
  on_leaving:
    - '(?:when|before|as|once) (?:i|we)'
    - '(?: leave|\W?(?:m|re) leaving| head out of| go out of)'
    - ' (?:home|the (?:house|flat|apartment)|for (?:work|school|the office))'
  to_a_place:
    - '(?:(?:remember|dont forget) to )?(?:take|bring|carry) (?P<thing>.+?)'
    - '(?: back| in| over)?(?<! prior) (?:in)?to '
    - '(?P<the>(?:the|my|our|a|an|his|her|their) )?(?P<place>(?P<first>\w+).*)'
  # What is "taken" without being carried, by the last word of the thing
  not_carried:
    - '\b(time|minutes?|moment|break|steps|look|bins?|trash|rubbish|garbage|train|bus'
    - '|taxi|flight)( out)?$|^(up\b|(a |some )?notes?$|\d+$)|\b(photo|picture)s? of\b'
  not_away: attic|basement|bed(room)?|boil|curb|garden|garage|kerb|kitchen|loft|shed
  # With no article, "to" usually leads a verb: "to lower blood pressure".
  needs_no_article:
    - work|(pre)?school|day ?care|nursery|kindergarten|college|uni(versity)?|class
    - '|church|hospital|town|camp|practice|training|office|gym|library|post|bank'
    - '|pharmacy|chemist|doctors?|dentists?|vets?|clinic|store|shop|party|tip|dump'
    - '|m[ou]ms?|dads?|gran(ny|dma|dpa|dad)?s?|nans?'
  # In the title as it is written, where case counts
  to_a_name: 'to (?:[A-Z]|\w+[''’]s\b)'

places:
  kinds:
    grocery: [grocery store, groceries, grocers, supermarket, store, shop, shops]
    pharmacy: [chemist, chemists, drugstore, drug store]
    hardware: [hardware store, hardware shop, diy store, diy shop]
    daycare: [day care, nursery, preschool, creche]
    medical: [doctor, doctors, doctors office, clinic, gp, hospital]
    work: [office]
    home: [house]
  articles: a any my our the
  # Patterns, in the title as it is written, for what stands around the place. With the
  # group `sure`, what stands between them is a place even if none has that name.
  clauses:
    - moment: leaving
      opens:
        - '(?:when(?:ever)?|(?:the )?next time|once|as soon as|as|after|before) (?:i|we)'
        - '(?:(?P<sure> leave|(?:\W?(?:m|re)| am| are) leaving|(?:\W?ve| have) left)(?: from)?'
        - '| (?:get|head|go|come) out of| get off| finish(?: at)?)'
      closes: '(?:)'
    - moment: arriving
      opens:
        - '(?:when(?:ever)?|(?:the )?next time|once|as soon as|after) (?:i|we)(?: next)?'
        - '(?:(?: get| come| return| arrive|(?:\W?ve| have) (?:got|arrived))(?: back)?'
        - '(?:(?P<sure> to| at)| in(?:to)?|(?= home\b))'
        - '|(?:\W?(?:m|re)| am| are) back(?: at| in)?| reach)'
      closes: '(?: from (?:work|school|(?:the|my|our) \w+)\b| again\b)?'
    - moment: being
      opens:
        - '(?:when(?:ever)?|(?:the )?next time|once|as soon as) (?:i|we)(?: next)?'
        - '(?:\W?(?:m|re)| am| are| get(?= groceries| near)| go| visit| stop| shop| drive| head)(?: next| back)?'
        - '(?: (?:(?P<sure>at)|in|to|by|near|going to|heading to))?'
      closes: '(?: again\b)?'
  # How words start that follow "when I get to" and are no place
  no_place: (?:a|an|for|it|that|this|them|there|here|bed|sleep|see|know|the (?:end|bottom))\b
  left_over: to|that|about
  # The group `origin` rules out "work from home".
  at: '(?<!look )(?<!looking )(?:at|(?P<origin>from))'
  # What may follow a kind of place, which rules out "at the work schedule"
  after_a_kind: and|for|to|if|with|on|please

rail:
  # What a traveller may say around a commute's name, and around days
  not_a_name: [my, the, commute, train]
  around_days: ["on", for, all, the, from]
  # Makes a time phrase of a train's name
  at: at {}
  next_train: '(?:the )?(?:next|following)(?: one| train)?'
  between_days: ',|&|\band\b'
  half_day: morning|afternoon
