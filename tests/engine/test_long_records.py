"""A command takes no more work when its player has much on record. Steps are counted, not timed."""

import pytest

from engine.core.records import Chore
from engine.dice.archive import Purpose
from engine.dice.saved import SavedKind
from engine.events import ChannelUp, Chat, MemberLeft, Said
from engine.features.rolls.records import RollReports
from engine.features.rolls.rules import MAX_SAVED
from engine.features.seen import KEPT_S, PRUNE_SIGHTINGS
from engine.features.signin import codes
from engine.model.address import Member
from engine.model.players import MOST_NAMESAKES
from engine.model.text import literal
from tests.engine.lounge import CHANNEL, NOON, ROOM, Heard, Lounge, at_once, guest, person
from tests.steps import steps_of

FEW, MANY = 300, 1_300


def repeat_last_roll(lounge, times):
    columns = [row[1] for row in lounge.db.execute("PRAGMA table_info(rolls)") if row[1] != "id"]
    last = lounge.db.execute(f"SELECT {', '.join(columns)} FROM rolls ORDER BY id DESC").fetchone()
    marks = ", ".join("?" * len(columns))
    lounge.db.executemany(f"INSERT INTO rolls ({', '.join(columns)}) VALUES ({marks})", [last] * times)


def steps_after(rolls, roll, tell, text):
    lounge = Lounge()
    lounge.say("ada", "!r d4")
    getattr(lounge, tell)("ada", roll)
    repeat_last_roll(lounge, rolls)
    return steps_of(lounge.db, lambda: lounge.say("ada", text))


@pytest.mark.parametrize("text", ["!again", "!rolls", "!luck", "!forget confirm"])
@pytest.mark.parametrize(
    ("tell", "roll"), [("say", "!r d6 # a remark"), ("whisper", "!r d6"), ("say", "!dice 5")]
)
def test_a_command_takes_no_step_for_each_earlier_roll(tell, roll, text, monkeypatch):
    monkeypatch.setattr("engine.features.boards.luck.MOST_GAMES", FEW)
    steps_after(FEW, roll, tell, text)  # The first one fills the parsers' caches.
    few, many = (steps_after(rolls, roll, tell, text) for rolls in (FEW, MANY))
    assert many - few < MANY - FEW


def test_a_revealed_roll_is_listed_among_the_public_ones(lounge):
    lounge.whisper("ada", "!r d8")
    lounge.whisper("ada", "!r d10")
    lounge.say("ada", "!r d12")
    lounge.say("ada", "!reveal r1")
    heard = lounge.say("bob", "!rolls ada")
    assert [die in heard for die in ("d8", "d10", "d12")] == [True, False, True]


def test_a_tables_latest_roll_is_found_behind_any_number_of_others(lounge):
    lounge.say("ada", "!r d8")
    lounge.whisper("bob", "!r d10")
    repeat_last_roll(lounge, 2_500)
    for player in (None, 1):
        latest = at_once(lounge.reports[RollReports].latest("lounge", Purpose.FREE, 5, player))
        assert [roll.notation for roll in latest] == ["1d8"]


def test_forgetting_scrubs_every_roll_even_across_a_restart(lounge):
    lounge.say("bob", "!r d4 # mine")
    lounge.say("ada", "!r 2#d6[fire] # a remark", message_id="$one")
    repeat_last_roll(lounge, MANY)
    lounge.say("ada", "!forget confirm")
    assert lounge.exported["rolls"][-1]["notation"] == "2#1d6"
    lounge.start()
    lounge.wait(1)
    kept = lounge.db.execute("SELECT DISTINCT notation, message_id FROM rolls ORDER BY id").fetchall()
    assert kept == [("1d4 # mine", None), ("2#1d6", None)]


def test_a_monsters_name_is_read_with_one_look_at_the_saved_names(lounge):
    for number in range(MAX_SAVED[SavedKind.ROLL]):
        lounge.say("ada", f"!save move{number} d20")
    short, long = (
        steps_of(lounge.db, lambda words=words: lounge.say("ada", "!init add" + " a" * words))
        for words in (20, 120)
    )
    assert long - short < 100 * MAX_SAVED[SavedKind.ROLL]


def test_each_edited_phrase_adds_the_same_work_however_many_there_are():
    def steps(edits):
        lounge = Lounge()
        rows = [(f"Well done, {edits} {number}",) for number in range(edits)]
        lounge.db.executemany(
            "INSERT INTO phrase_edits VALUES (NULL, 'lounge', 'payout.win', ?, 1, 'en')", rows
        )
        lounge.start()
        return steps_of(lounge.db, lambda: lounge.say("op", "!phrase add payout.win Bravo."))

    assert steps(400) < 2.1 * steps(200)


def test_a_big_knockout_on_auto_is_played_a_few_matches_at_a_time(lounge):
    players = [f"p{number}" for number in range(40)]
    lounge.say("p0", "!dr 100")
    for who in players:
        lounge.say(who, "1")
        lounge.say(who, "!auto")
    lounge.slow = {CHANNEL, ROOM}  # A prompt's delivery would be a move too.
    heard = lounge.say("p0", "!lock")
    assert 0 < len(lounge.debts) < len(players) / 2
    heard = Heard(heard.lines + lounge.wait(0).lines)
    assert (lounge.game, len(lounge.debts)) == (None, len(players) - 1)
    assert not any(", !roll" in text for text in heard.texts)


def test_a_member_list_that_is_known_already_takes_less_work_than_a_new_one(lounge):
    up = ChannelUp(CHANNEL, tuple(Member(person(f"p{number}")) for number in range(FEW)))
    new, known = (steps_of(lounge.db, lambda: lounge.world.presence.apply(up)) for _ in range(2))
    assert known < new / 2


def test_a_member_list_costs_no_more_for_each_member_during_a_game():
    def steps(members, *, playing):
        lounge = Lounge()
        if playing:
            lounge.seat("!hl 100", "ada", "bob", "cy")
        up = ChannelUp(CHANNEL, tuple(Member(person(f"p{number}")) for number in range(members)))
        return steps_of(lounge.db, lambda: lounge.post(up))

    few, many = (steps(members, playing=True) - steps(members, playing=False) for members in (FEW, MANY))
    assert many - few < MANY - FEW


@pytest.mark.parametrize("since_reset", [False, True])
def test_voiding_the_biggest_pot_reads_no_other_round(since_reset, monkeypatch):
    monkeypatch.setattr("store.features.play.sessions.MOST_ROUNDS_READ", 100)

    def steps(rounds):
        lounge = Lounge()
        lounge.high_low(ada=20, bob=10)
        copy = "INSERT INTO settlements SELECT NULL, 1, table_name, mode, winner, 99, '2026-03-01', at"
        lounge.db.executemany(f"{copy} FROM settlements WHERE id = 1", [()] * rounds)
        lounge.db.execute("UPDATE sessions SET rounds = rounds + ?, biggest_pot = 99", (rounds,))
        if since_reset:
            lounge.say("op", "!session reset")
        lounge.high_low(cy=20, dee=15)
        lounge.high_low(1_000, cy=900, dee=100)
        taken = steps_of(lounge.db, lambda: lounge.say("op", "!void 3"))
        assert lounge.db.execute("SELECT biggest_pot FROM sessions").fetchall() == [
            (5 if since_reset else 99,)
        ]
        return taken

    assert steps(MANY) - steps(FEW) < MANY - FEW


def test_a_sign_in_reads_and_clears_away_only_a_few_others():
    def steps(others):
        lounge = Lounge()
        rows = [(str(number), 100 + number, NOON + (-1) ** number) for number in range(others)]
        lounge.db.executemany("INSERT INTO sign_ins VALUES (?, ?, '', ?)", rows)

        def sign_in(world):
            code, _ = codes.issue_code(world, person("ada"))
            assert codes.redeem(world, code)

        return steps_of(lounge.db, lambda: lounge.within(sign_in))

    assert steps(MANY) - steps(FEW) < MANY - FEW


def test_a_void_takes_no_step_for_the_games_that_others_played_that_day():
    def steps(others):
        lounge = Lounge()
        lounge.high_low(cy=90, dee=10)
        copy = "INSERT INTO settlements SELECT NULL, 1, table_name, mode, winner, pot, day, at"
        lounge.db.executemany(f"{copy} FROM settlements WHERE id = 1", [()] * others)
        lounge.high_low(ada=20, bob=10)
        taken = steps_of(lounge.db, lambda: lounge.say("op", "!void 2"))
        assert lounge.record("ada") == (0, 0, 0)
        return taken

    assert steps(MANY) - steps(FEW) < MANY - FEW


def test_forgetting_takes_no_step_for_those_who_were_welcomed():
    def steps(others):
        lounge = Lounge()
        lounge.db.executemany("INSERT INTO welcomes VALUES (?1, 'lounge', ?1)", zip(range(others)))
        return steps_of(lounge.db, lambda: lounge.say("ada", "!forget confirm"))

    assert steps(MANY) - steps(FEW) < MANY - FEW


@pytest.mark.parametrize("age_s", [0, KEPT_S])
def test_sightings_that_are_too_old_or_too_many_go_a_slice_at_a_time(lounge, age_s, monkeypatch):
    monkeypatch.setattr("engine.features.seen.MOST_NAMES", MANY if age_s else 1)
    rows = [(number, NOON - age_s - 1) for number in range(MANY - 1)] + [("latest", NOON)]
    lounge.db.executemany("INSERT INTO sightings VALUES ('lounge', ?1, ?1, ?1, 'irc', '#dice', ?2)", rows)
    chore = Chore(PRUNE_SIGHTINGS, "lounge")
    lounge.within(lambda world: world.records.chores.set(chore, NOON))
    lounge.post(chore)
    assert MANY / 2 < len(lounge.db.execute("SELECT 1 FROM sightings").fetchall()) < MANY
    lounge.wait(1)
    assert lounge.db.execute("SELECT name FROM sightings").fetchall() == [("latest",)]


@pytest.mark.parametrize("text", ["!seen bob", "!eject bob for spam", "!whois bob", "!purge bob", None])
def test_a_name_or_a_departure_takes_no_step_for_the_others_who_were_seen(text):
    def steps(others):
        lounge = Lounge(relay=True)
        lounge.say("bob", "hello", chat=Chat((literal("hello"),)))
        rows = [(number, NOON) for number in range(others)]
        lounge.db.executemany("INSERT INTO sightings VALUES ('lounge', ?1, ?1, ?1, 'irc', '#dice', ?2)", rows)
        event = Said(person("op"), CHANNEL, text) if text else MemberLeft(CHANNEL, person("bob"))
        return steps_of(lounge.db, lambda: lounge.post(event))

    steps(1)  # The first call also fills the process's caches.
    assert steps(MANY) - steps(FEW) < MANY - FEW


def test_a_member_list_takes_no_query_for_each_guest():
    def queries(guests):
        lounge, asked = Lounge(), []
        lounge.db.set_trace_callback(asked.append)
        lounge.post(ChannelUp(CHANNEL, tuple(Member(guest(f"g{number}")) for number in range(guests))))
        return len(asked)

    assert queries(MANY) == queries(FEW)


def among_namesakes(count):
    lounge = Lounge(bar=True)
    for number in range(count):
        lounge.say(guest("gus", f"gus@{number}"), "!deposit 600")
    return lounge


@pytest.mark.parametrize("text", ["!vouch gus", "!stats gus", "!gold", "!forget confirm"])
def test_a_command_takes_no_step_for_each_namesake(text):
    def steps(count):
        lounge = among_namesakes(count)
        lounge.arrive(newcomer := guest("gus", "gus@new"))
        return steps_of(lounge.db, lambda: lounge.say("op" if "gus" in text else newcomer, text))

    steps(5)  # The first call also fills the process's caches.
    assert steps(210) - steps(110) < 100


@pytest.mark.parametrize("text", ["!roll", "!gold", "!hl 100"])
def test_a_command_takes_no_step_for_the_other_guests_at_its_address(text):
    def steps(count):
        lounge = Lounge()
        for number in range(count):
            lounge.say(guest(f"gus{number}", "web@gateway"), "!gold")
        return steps_of(lounge.db, lambda: lounge.say(guest("newcomer", "web@gateway"), text))

    steps(5)
    assert steps(210) - steps(110) < 100


@pytest.mark.parametrize("count", [MOST_NAMESAKES, MOST_NAMESAKES + 1])
def test_every_owner_keeps_their_record_as_a_nick_becomes_crowded(count):
    lounge = among_namesakes(count)
    assert all("600" in lounge.say(guest("gus", f"gus@{number}"), "!gold") for number in range(count))


def test_an_owner_in_the_middle_of_a_crowd_keeps_their_record_and_can_be_vouched_onto_it():
    lounge, moved = among_namesakes(120), guest("gus", "gus@new")
    assert "600" in lounge.say(guest("gus", "gus@69"), "!gold")
    lounge.say("op", "!pay gus#70 7")
    assert lounge.exported["wallets"]["irc/~gus#70"]["hand"] == 407
    lounge.arrive(moved)
    lounge.say("op", "!vouch gus#70")
    lounge.say(moved, "!withdraw 100")
    assert lounge.exported["wallets"]["irc/~gus#70"]["bank"] == 500
