from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service
from custom_components.aide.catalog.carrying import is_carried
from .conftest import KITCHEN
def P(*a): print("\n>>", *a, end="")
def B(p): return [x["message"] for x in p.phone.pushes]
async def S(f,*ts):
    for t in ts: P(repr(t), "->", await f(t))
async def dues(p): return [(i["summary"],i["due"],i["repeat"]) for i in (await p.call("list_reminders"))["items"]]

async def test_a(home, family):
    a,b=family.ann,family.bob
    await S(a.say,"remind me to take pills at 6 pm")
    await S(a.say,"remind me to call mum at 5 pm")
    await S(family.speaker,"undo that")
    await S(a.say,"add milk to the Nonsense list","what are my reminders","remind me on the 31st of February to x y","undo that")
    await S(a.say,"remind me to feed cat at 3 pm","snooze the pills reminder until 8 pm","undo that"); P(await dues(a))
    await S(a.say,"remind me to iron at 4 pm","make it 21","make it 20 degrees","make it 50%","make it warmer","change it to 5","no, 7","no make it tomorrow"); P(await dues(a))
    await S(a.say,"remind Bob to get bread at 4 pm","no make it 5","move that to Friday","undo that"); P(await dues(b))
    await S(a.say,"remind me to wash at 9 pm","it's for Bob","undo that"); P(await dues(a), await dues(b))
    await S(a.say,"remind Bob and me to go at 5 pm","remind Bob to call me at 5 pm", "remind Zed to swim at 5 pm","remind Bob about the dentist tomorrow at 9")
    await S(a.say,"I'm on holiday for two weeks","I'm on holiday for a week","I'm away for the weekend","I'm on holiday until next Monday","I'm on holiday until the 25th","I'm on holiday next week","I'm away for an hour","pause my reminders until Monday","I'm on holiday until Tuesday","I'm on holiday until Wednesday")
    for t in ["Take the blanket to daycare","take the car to the garage","Take 2 tablets to lower blood pressure","take medicine to treat cough","take my medicine prior to breakfast","take 1 to 2 tablets","take the bus pass to school","take notes to school","Take sick note to school","bring cake to Make Space", "take out chicken to defrost","Bring laptop into work","take the dog to the vet", "take train tickets to work"]: P(t,is_carried(t))

async def test_private(home, family):
    a,b=family.ann,family.bob
    await a.call("add_reminder", text="buy the ring for Bob", when="Friday at 3 pm")
    await S(family.speaker,"remind Ann to buy the ring for Bob")
    await S(b.say,"remind Ann to buy the ring for Bob", "no make it 9 pm")
    P(await dues(a))
    await S(family.speaker,"remind Ann to call vet at 5 pm","no make it 6", "undo that"); P(await dues(a))
    await S(family.speaker,"remind me to stretch at 4 pm","it's for Bob","no make it 5","no it's for Ann"); P(await dues(a),await dues(b))
    await S(family.speaker,"remind me to jog at 4 pm","it's for Bob","undo that"); P(await dues(b), await home.titles(family.shared))
    await a.call("add_reminder", text="pregnancy test", when="3 pm")
    await home.wait(hours=1); P(family.announced, B(a), B(b))

async def test_speaker_other(home, family):
    a,b=family.ann,family.bob
    await S(family.speaker,"remind me to check oven in 10 minutes")
    await home.wait(minutes=10)
    await S(family.speaker,"snooze that")
    await home.wait(minutes=15); P(B(a),B(b),len(family.announced))
    await S(family.speaker,"I did that"); P(B(a),B(b))
    await S(family.speaker,"undo that"); 
    await S(family.speaker,"remind me to stir in 5 minutes")
    await home.wait(minutes=5); await home.wait(minutes=11)
    await S(family.speaker,"I did that")
    await S(family.speaker,"remind me to fold in 2 minutes", "it's for Bob")
    await home.wait(minutes=2); P([c.data for c in family.announced])
    await S(family.speaker,"snooze that")

async def test_repeat_move(home, ann):
    await S(ann.say,"remind me to put bins out every Monday at 6 pm","no make it Tuesday"); P(await dues(ann))
    await S(ann.say,"I did that"); P(await dues(ann))
    await S(ann.say,"remind me to take pills every day at 6 pm"); await home.wait(minutes=11)
    await S(ann.say,"move the pills reminder to Friday"); P(await dues(ann))
    await S(ann.say,"remind me to stretch every day at 1 pm","no make it 3 pm"); P(await dues(ann))
    await S(ann.say,"remind me to floss every day at 3 pm","no make it 1 pm", "I did that"); P(await dues(ann))
    await S(ann.say,"remind me to call dentist on Friday at 6 pm","move the dentist reminder to Monday at 7"); 

async def test_button_undo(home, ann):
    await S(ann.say,"remind me to take pills every day at 2:05 pm","remind me to call mum at 6 pm")
    await home.wait(minutes=5); await ann.press("Done")
    await S(ann.say,"undo that"); P(await dues(ann))

async def test_pause(home, ann):
    await ann.call("add_reminder", text="Pills", when="every day at 3 pm")
    await S(ann.say,"pause my reminders")
    await home.wait(hours=2); await home.wait(days=1)
    await S(ann.say,"resume my reminders"); await home.wait(minutes=2); P(B(ann))
    await home.wait(days=1); P(B(ann))
    await S(ann.say,"remind me when I leave home to get keys","remind me to take the parcel when I leave", "remind me to lock up when I leave home tomorrow")

async def test_leave(home, family):
    a,b=family.ann,family.bob
    await family.move(a,state="home"); await family.move(b,state="home")
    await S(family.speaker,"remind me when I leave home to get the keys")
    await S(a.say,"I'm on holiday until Monday","remind me when I leave home to take my passport")
    await family.move(a); await family.move(b); P(B(a),B(b))

async def test_shared_repeat(home, family):
    a,b=family.ann,family.bob
    await S(family.speaker,"remind me to feed the cat every day at 3 pm")
    await home.wait(hours=1)
    await S(a.say,"I did that"); await S(b.say,"I did that"); P(await dues(a))
    await S(b.say,"mark feed the cat done"); P(await dues(a))
    await home.wait(days=1); P(B(a),B(b))

async def test_c(home, family):
    a,b=family.ann,family.bob
    await S(family.speaker,"remind Ann to collect results at 3 pm")
    await S(a.say,"remind me to call vet at 4 pm")
    await S(b.say,"what's on Ann's reminders list")
    await b.call("list_notes", list_name=a.list) and None
    await home.add_items(family.shared, "Bins", due="2027-01-13 15:00")
    await home.wait(hours=1)
    await S(a.say,"snooze the bins reminder for an hour"); P(B(a),B(b))
    await a.call("add_reminder", text="Mine", when="8 pm", list_name="family")
    await S(family.speaker,"what are my reminders")

async def test_steal(home, ann):
    await S(ann.say,"remind me to call mum at 6 pm","change that to 10","change it to blue","move it to the kitchen","make it 5 minutes"); P(await dues(ann))
