import pytest

from engine.events import Chat
from engine.model.text import literal
from tests.engine.lounge import CHANNEL, Lounge


def chat(lounge, text, event_id, *, edits=None, **details):
    ids = {"event_id": event_id, "message_id": edits or event_id}
    return lounge.say("@eve", text, chat=Chat((literal(text),)), **ids, **details)


def test_a_late_edit_from_the_time_of_an_ejection_takes_back_the_old_words_and_brings_no_new():
    lounge = Lounge(relay=True)
    lounge.slow.add(CHANNEL)
    lounge.say("op", "!eject @eve:example.org")
    lounge.wait(10)
    lounge.say("op", "!readmit @eve:example.org")
    lounge.wait(1)
    chat(lounge, "old words", "$1")
    assert "old words" in lounge.waiting
    chat(lounge, "new words", "$2", edits="$1", age_s=5)
    assert "words" not in lounge.waiting


@pytest.mark.parametrize("text", ["some words", "!r d6 # some words"])
@pytest.mark.parametrize("age_s", [0, 5], ids=["during the ejection", "late"])
def test_a_repeat_of_what_was_said_while_ejected_does_not_count_afterwards(text, age_s):
    lounge = Lounge(relay=True)
    lounge.say("op", "!eject @eve:example.org")
    lounge.wait(10)
    assert age_s or not chat(lounge, text, "$1")
    lounge.say("op", "!readmit @eve:example.org")
    assert not age_s or not chat(lounge, text, "$1", age_s=age_s)
    lounge.start()
    assert not chat(lounge, text, "$1")
    assert "some words" in chat(lounge, text, "$2")


def test_a_repeat_of_what_was_said_during_a_pause_is_not_relayed_afterwards():
    lounge = Lounge(relay=True)
    lounge.say("op", "!relay pause")
    assert "hello" not in chat(lounge, "hello", "$1")
    lounge.say("op", "!relay resume")
    assert "hello" not in chat(lounge, "hello", "$1")
    assert "hello" in chat(lounge, "hello", "$2")
