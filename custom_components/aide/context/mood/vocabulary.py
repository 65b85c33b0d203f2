"""The words with which people say how they feel, by the label that they give."""


def _table(**phrases: str) -> dict[str, str]:
    return {
        phrase.replace("_", " "): label
        for label, listed in phrases.items()
        for phrase in listed.split()
    }


# A feeling after "I am" as well as after "I feel".
STATES = _table(
    happy="""happy happier overjoyed delighted thrilled ecstatic elated cheerful joyful
        over_the_moon on_cloud_nine on_top_of_the_world in_a_good_mood in_a_great_mood
        in_good_spirits in_high_spirits having_fun having_a_blast having_a_great_day
        having_a_good_day having_a_great_time having_so_much_fun smiling grinning""",
    pleased="glad pleased chuffed enjoying loving amused in_awe",
    excited="excited stoked psyched hyped pumped buzzing giddy looking_forward_to",
    relieved="relieved",
    proud="proud",
    grateful="grateful thankful blessed",
    calm="calm relaxed content at_peace at_ease",
    hopeful="hopeful optimistic",
    energetic="energetic energised energized motivated refreshed well_rested",
    stressed="""stressed stressed_out stressing stressing_out overwhelmed frazzled tense
        swamped overworked under_pressure on_edge at_my_wits_end""",
    worried="""worried worrying anxious nervous scared afraid frightened terrified
        petrified fearful apprehensive panicking panicked freaking_out freaked_out
        dreading paranoid concerned spooked fretting""",
    tired="""tired exhausted knackered drained worn_out wiped_out burnt_out burned_out
        sleepy weary fatigued shattered""",
    low="""sad sadder saddened unhappy depressed miserable lonely homesick heartbroken
        heart_broken devastated gloomy glum grieving hopeless down_in_the_dumps
        in_a_bad_mood having_a_bad_day having_a_rough_day having_a_terrible_day
        having_a_hard_day having_an_awful_day""",
    upset="""upset angry angrier mad furious livid fuming outraged enraged pissed
        pissed_off appalled disgusted horrified offended distraught hurt in_tears
        crying tearing_up disturbed sickened insulted infuriated sobbing bawling
        seething irate""",
    disappointed="""disappointed dissapointed disapointed dissappointed gutted bummed
        bummed_out let_down underwhelmed discouraged disheartened dismayed""",
    frustrated="""frustrated annoyed irritated exasperated fed_up sick_of tired_of
        sick_and_tired grumpy cranky irritable salty bitter peeved aggravated""",
    uneasy="""uneasy uncomfortable embarrassed embarassed ashamed mortified humiliated
        jealous envious restless insecure creeped_out unsettled""",
    bored="bored",
)

# "I'm good" declines an offer and "I'm down" accepts one: these need "feel".
SENSATIONS = _table(
    happy="""good great fantastic wonderful amazing awesome brilliant terrific fabulous
        excellent loved""",
    relieved="better relief",
    grateful="lucky fortunate appreciated",
    calm="peaceful rested",
    hopeful="confident positive",
    energetic="alive inspired productive",
    low="""down low blue bad awful terrible horrible rubbish crap crappy shitty lousy
        empty numb alone lost worthless useless inferior inadequate defeated helpless
        unloved unwanted isolated rejected left_out sorry_for sorrow sadness worse
        like_crying like_crap like_shit like_garbage like_a_failure like_a_loser
        like_a_bad like_a_terrible like_a_burden like_giving_up""",
    upset="betrayed cheated ignored disrespected unappreciated",
    stressed="trapped",
    uneasy="""guilty stupid dumb foolish awkward like_an_idiot like_a_fool like_a_fraud
        shame guilt""",
    unwell="sick ill unwell nauseous poorly under_the_weather",
)

# What something is doing to the writer. "It annoys me" is a taste, not a mood.
EFFECTS = _table(
    frustrated="""annoying_me frustrating_me driving_me_crazy driving_me_nuts
        driving_me_mad driving_me_insane getting_on_my_nerves""",
    upset="upsetting_me pissing_me_off making_me_cry",
    worried="worrying_me scaring_me freaking_me_out giving_me_anxiety",
    stressed="stressing_me_out stressing_me",
    low="getting_me_down breaking_my_heart breaks_my_heart saddens_me",
    tired="wearing_me_out",
    happy="making_me_smile makes_me_smile made_my_day warms_my_heart",
)

# The only denials that state a feeling: "not worried" does not say calm.
DENIED = _table(
    upset="happy",
    disappointed="pleased thrilled",
    low="good great ok okay",
    unwell="well",
)

STRONG = frozenset(
    _table(
        strong="""overjoyed thrilled ecstatic elated over_the_moon overwhelmed terrified
        petrified panicking exhausted miserable heartbroken devastated furious livid
        outraged distraught gutted mortified fantastic"""
    )
)

INTENSIFIERS = """so+ very really extremely incredibly super totally completely
    absolutely utterly deeply truly seriously terribly insanely beyond too? damn
    fucking fuckin freaking bloody hella unbelievably thoroughly immensely highkey"""

FILLERS = """just still also now actually honestly genuinely literally definitely
    already currently pretty quite rather fairly somewhat slightly mildly kinda kind_of
    sorta sort_of a_bit a_little a_little_bit a_tad a_lot more much even all both
    getting constantly always personally legit legitimately lowkey low_key finally
    increasingly simply mostly especially particularly oddly strangely sincerely
    certainly suddenly obviously real genuine
    plain high_key more_than a_wee_bit a_lil so_far
    officially positively irrationally weirdly unreasonably ridiculously"""
