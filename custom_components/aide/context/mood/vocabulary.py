"""The words with which people say how they feel, by the label that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

# The few labels in which a mood is ever reported
_POSITIVE = "happy pleased excited relieved proud grateful calm hopeful energetic"
_NEGATIVE = (
    "stressed worried tired low upset disappointed frustrated uneasy bored unwell"
)

LABELS: Mapping[str, str] = MappingProxyType(
    dict.fromkeys(_POSITIVE.split(), "positive")
    | dict.fromkeys(_NEGATIVE.split(), "negative")
)


@dataclass(frozen=True)
class Feeling:
    """A label, what it is about, and a strength from 1 to 3."""

    label: str
    topic: str | None = None
    strength: int = 1

    @property
    def valence(self) -> str:
        """Return "positive" or "negative"."""
        return LABELS[self.label]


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
        having_a_good_day having_a_great_time having_so_much_fun smiling grinning
        happiest joyous jubilant euphoric blissful gleeful cheery chipper upbeat
        exhilarated beaming walking_on_air in_seventh_heaven in_heaven jumping_for_joy
        full_of_joy filled_with_joy tickled_pink a_happy_camper a_happy_bunny
        a_happy_man a_happy_woman a_happy_girl a_happy_guy one_happy crying_happy_tears
        crying_with_joy crying_tears_of_joy in_such_a_good_mood in_a_happy_mood
        having_a_ball having_a_good_time having_a_lovely_day having_a_lovely_time
        having_a_wonderful_day having_a_wonderful_time having_an_amazing_day
        having_an_amazing_time having_the_best_day having_the_time_of_my_life
        having_a_lot_of_fun having_lots_of_fun having_too_much_fun living_my_best_life
        all_smiles""",
    pleased="""glad pleased chuffed enjoying loving amused in_awe gratified heartened
        entertained tickled pleasantly_surprised awestruck enchanted liking cracking_up
        giggling chuckling laughing""",
    excited="""excited stoked psyched hyped pumped buzzing giddy looking_forward_to
        exited exicted excitied amped amped_up hype hyped_up fired_up pumped_up
        psyched_up jazzed enthused enthusiastic raring_to_go counting_down_the_days""",
    relieved="relieved releived reassured comforted breathing_a_sigh_of_relief",
    proud="proud prouder full_of_pride bursting_with_pride",
    grateful="grateful thankful blessed greatful gratefull thankfull full_of_gratitude",
    calm="""calm relaxed content at_peace at_ease calmer contented serene tranquil
        chilled_out unwinding""",
    hopeful="hopeful optimistic encouraged full_of_hope",
    energetic="""energetic energised energized motivated refreshed well_rested
        invigorated reinvigorated revitalised revitalized rejuvenated recharged
        full_of_energy full_of_beans""",
    stressed="""stressed stressed_out stressing stressing_out overwhelmed frazzled tense
        swamped overworked under_pressure on_edge at_my_wits_end stressin overloaded
        overstretched overstimulated flustered frantic harried strung_out stretched_thin
        spread_thin snowed_under run_off_my_feet under_stress under_a_lot_of_stress
        under_so_much_stress under_a_lot_of_pressure under_so_much_pressure
        at_breaking_point at_my_breaking_point at_the_end_of_my_rope
        at_the_end_of_my_tether losing_my_mind tearing_my_hair_out pulling_my_hair_out
        struggling falling_apart barely_coping barely_holding_on having_a_meltdown
        having_a_breakdown having_a_stressful_day having_a_stressful_week""",
    worried="""worried worrying anxious nervous scared afraid frightened terrified
        petrified fearful apprehensive panicking panicked freaking_out freaked_out
        dreading paranoid concerned spooked fretting worried_sick alarmed panicky
        jittery jumpy antsy angsty unnerved rattled shaken shaken_up shook intimidated
        daunted terrifed shaking trembling freaking_the_fuck_out shitting_myself
        bricking_it a_nervous_wreck a_bundle_of_nerves in_a_panic full_of_dread
        filled_with_dread having_a_panic_attack having_an_anxiety_attack having_anxiety
        losing_sleep""",
    tired="""tired exhausted knackered drained worn_out wiped_out burnt_out burned_out
        sleepy weary fatigued shattered pooped zonked drowsy groggy lethargic sluggish
        worn_down run_down dead_tired dog_tired bone_tired tired_out sleep_deprived
        jet_lagged jetlagged running_on_empty running_on_fumes dead_on_my_feet
        out_of_energy""",
    low="""sad sadder saddened unhappy depressed miserable lonely homesick heartbroken
        heart_broken devastated gloomy glum grieving hopeless down_in_the_dumps
        in_a_bad_mood having_a_bad_day having_a_rough_day having_a_terrible_day
        having_a_hard_day having_an_awful_day saddest sorrowful mournful mourning
        melancholy melancholic despondent dejected downhearted downcast forlorn desolate
        despairing inconsolable crushed broken brokenhearted broken_hearted heartsick
        lonesome lonelier demoralised demoralized demotivated unmotivated hurting
        suffering traumatised traumatized in_despair in_mourning in_a_funk in_a_rut
        in_a_dark_place in_a_bad_place in_low_spirits in_a_terrible_mood in_a_foul_mood
        dead_inside dying_inside empty_inside losing_hope a_mess a_wreck
        an_emotional_wreck having_a_tough_day having_a_horrible_day having_a_shitty_day
        having_a_crap_day having_the_worst_day having_a_bad_week having_a_rough_week
        having_a_tough_week having_a_rough_time going_through_a_rough_patch
        going_through_a_hard_time going_through_a_tough_time
        going_through_a_rough_time""",
    upset="""upset angry angrier mad furious livid fuming outraged enraged pissed
        pissed_off appalled disgusted horrified offended distraught hurt in_tears crying
        tearing_up disturbed sickened insulted infuriated sobbing bawling seething irate
        angered incensed indignant raging resentful hacked_off ticked_off cheesed_off
        teed_off riled_up worked_up triggered distressed troubled aghast revolted
        repulsed grossed_out nauseated weeping tearful teary teary_eyed choked_up
        welling_up close_to_tears on_the_verge_of_tears about_to_cry gonna_cry
        going_to_cry ready_to_cry trying_not_to_cry holding_back_tears
        fighting_back_tears beside_myself sick_to_my_stomach full_of_rage""",
    disappointed="""disappointed dissapointed disapointed dissappointed gutted bummed
        bummed_out let_down underwhelmed discouraged disheartened dismayed disapponted
        crestfallen deflated disillusioned disenchanted unimpressed displeased
        dissatisfied disgruntled kicking_myself""",
    frustrated="""frustrated annoyed irritated exasperated fed_up sick_of tired_of
        sick_and_tired grumpy cranky irritable bitter peeved aggravated frustated
        fustrated miffed irked vexed narked agitated grouchy crabby testy tilted
        sick_to_death_of losing_patience losing_my_patience out_of_patience hating""",
    uneasy="""uneasy uncomfortable embarrassed embarassed ashamed mortified humiliated
        jealous envious restless insecure creeped_out unsettled embarrased embarased
        weirded_out freaked skeeved_out perturbed disconcerted disquieted self_conscious
        remorseful regretful regretting cringing ill_at_ease""",
    bored="bored",
)

# "I'm good" declines an offer and "I'm down" accepts one: these need "feel".
SENSATIONS = _table(
    happy="""good great fantastic wonderful amazing awesome brilliant terrific fabulous
        excellent loved incredible marvellous marvelous splendid superb lovely glorious
        joy happiness like_a_million_bucks like_a_million_dollars warm_and_fuzzy""",
    relieved="""better relief less_alone less_lonely less_anxious less_stressed
        less_worried less_bad vindicated""",
    grateful="lucky fortunate appreciated gratitude supported cared_for",
    calm="peaceful rested peace mellow zen centred centered",
    hopeful="confident positive hope empowered",
    energetic="""alive inspired productive like_a_new_person like_a_new_man
        like_a_new_woman unstoppable""",
    low="""down low blue bad awful terrible horrible rubbish crap crappy shitty lousy
        empty numb alone lost worthless useless inferior inadequate defeated helpless
        unloved unwanted isolated rejected left_out sorry_for sorrow sadness worse
        like_crying like_crap like_shit like_garbage like_a_failure like_a_loser
        like_a_bad like_a_terrible like_a_burden like_giving_up badly dreadful wretched
        rotten shit shite horrid hollow meh blah pathetic ugly unattractive unlovable
        unworthy insignificant invisible abandoned neglected excluded forgotten
        alienated powerless hopelessness despair grief loneliness emptiness pity
        out_of_sorts like_trash like_rubbish like_hell like_death like_dying
        like_an_outsider like_an_outcast like_a_piece_of_shit like_a_waste
        like_a_horrible like_a_disappointment""",
    upset="""betrayed cheated ignored disrespected unappreciated attacked violated
        manipulated mistreated wronged belittled judged misunderstood robbed slighted
        anger rage disgust resentment taken_for_granted like_screaming""",
    stressed="trapped stuck pressured suffocated cornered stress",
    uneasy="""guilty stupid dumb foolish awkward like_an_idiot like_a_fool like_a_fraud
        shame guilt silly ridiculous idiotic gross dirty weird icky embarrassment unease
        discomfort regret remorse envy jealousy out_of_place like_a_moron like_a_dumbass
        like_a_jerk like_an_ass like_an_asshole like_a_dick like_a_creep
        like_an_imposter like_an_impostor""",
    unwell="""sick ill unwell nauseous poorly under_the_weather queasy dizzy feverish
        faint lightheaded light_headed woozy achy rough hungover like_throwing_up""",
    pleased="special validated valued satisfied fulfilled touched",
    excited="excitement",
    proud="accomplished pride",
    worried="unsafe threatened vulnerable fear dread anxiety panic",
    frustrated="frustration",
    disappointed="disappointment",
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

# What "this" or "that" has just done to the writer.
REACTIONS = _table(
    happy="""makes_me_smile made_me_smile made_my_day makes_my_day made_my_night
        made_my_week made_my_morning warms_my_heart warmed_my_heart melts_my_heart
        cheered_me_up brings_me_joy put_a_smile_on_my_face""",
    excited="excites_me thrills_me",
    hopeful="gives_me_hope",
    worried="""scares_me terrifies_me frightens_me worries_me freaks_me_out
        gives_me_anxiety""",
    low="""breaks_my_heart broke_my_heart saddens_me depresses_me hurts_my_heart
        bums_me_out""",
    upset="""upsets_me angers_me infuriates_me enrages_me disgusts_me sickens_me
        pisses_me_off makes_my_blood_boil makes_me_want_to_cry makes_me_wanna_cry""",
    uneasy="creeps_me_out makes_my_skin_crawl made_my_skin_crawl",
)

# What follows a plain "I".
VERBS = _table(
    happy="""love_my_life couldnt_be_happier could_not_be_happier cant_stop_smiling
        have_never_been_happier""",
    pleased="couldnt_be_more_pleased cant_stop_laughing",
    excited="couldnt_be_more_excited cant_contain_my_excitement",
    proud="couldnt_be_prouder couldnt_be_more_proud",
    grateful="couldnt_be_more_grateful",
    stressed="""cant_cope cannot_cope cant_take_it_anymore cant_take_this_anymore
        cant_take_much_more""",
    worried="cant_stop_worrying cant_stop_shaking",
    low="hate_my_life hate_myself",
    upset="want_to_cry wanna_cry could_cry cant_stop_crying want_to_scream",
    tired="can_barely_keep_my_eyes_open cant_keep_my_eyes_open have_no_energy",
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
    absolutely utterly deeply truly seriously terribly insanely beyond too? damn fucking
    fuckin freaking bloody hella unbelievably thoroughly immensely highkey so+_much
    far+_too way+_too way+ very+ real+y+ rea+lly awfully horribly dreadfully desperately
    profoundly severely massively hugely intensely wildly eternally forever exceedingly
    exceptionally tremendously enormously downright mega uber proper goddamn damned darn
    frickin fricking freakin friggin effing fking fkn ever_so"""

FILLERS = """just still also now actually honestly genuinely literally definitely
    already currently pretty quite rather fairly somewhat slightly mildly kinda kind_of
    sorta sort_of a_bit a_little a_little_bit a_tad a_lot more much even all both
    getting constantly always personally legit legitimately lowkey low_key finally
    increasingly simply mostly especially particularly oddly strangely sincerely
    certainly suddenly obviously real genuine plain high_key more_than a_wee_bit a_lil
    so_far officially positively irrationally weirdly unreasonably ridiculously
    inexplicably unexpectedly surprisingly absurdly stupidly unusually understandably
    admittedly frankly secretly quietly physically mentally emotionally visibly vaguely
    moderately reasonably entirely fully properly thankfully sadly unfortunately
    continually permanently perpetually presently lately recently again only mainly most
    rly srsly def tbh lil kindof a_tiny_bit a_bit_of a_sense_of such literal straight_up
    flat_out growing becoming sitting_here over_here left"""
