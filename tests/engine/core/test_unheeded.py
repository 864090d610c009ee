import pytest

from engine.events import Chat
from engine.model.text import literal
from tests.engine.lounge import CHANNEL, Lounge


def test_a_late_edit_from_the_time_of_an_ejection_takes_back_the_old_words_and_brings_no_new():
    lounge = Lounge(relay=True)
    lounge.slow.add(CHANNEL)

    def chat(text, event_id, **details):
        lounge.say("@eve", text, chat=Chat((literal(text),)), event_id=event_id, message_id="$1", **details)

    lounge.say("op", "!eject @eve:example.org")
    lounge.wait(10)
    lounge.say("op", "!readmit @eve:example.org")
    lounge.wait(1)
    chat("old words", "$1")
    assert "old words" in lounge.waiting
    chat("new words", "$2", age_s=5)
    assert "words" not in lounge.waiting


@pytest.mark.parametrize("text", ["some words", "!r d6 # some words"])
@pytest.mark.parametrize("age_s", [0, 5], ids=["during the ejection", "late"])
def test_a_repeat_of_what_was_said_while_ejected_does_not_count_afterwards(text, age_s):
    lounge = Lounge(relay=True)

    def say(event_id, **details):
        chat = Chat((literal(text),))
        return lounge.say("@eve", text, chat=chat, event_id=event_id, message_id=event_id, **details)

    lounge.say("op", "!eject @eve:example.org")
    lounge.wait(10)
    assert age_s or not say("$1")
    lounge.say("op", "!readmit @eve:example.org")
    assert not age_s or not say("$1", age_s=age_s)
    lounge.start()
    assert not say("$1")
    assert "some words" in say("$2")


def test_a_repeat_of_what_was_said_during_a_pause_is_not_relayed_afterwards():
    lounge = Lounge(relay=True)

    def say(event_id):
        return lounge.say("@eve", "hello", chat=Chat((literal("hello"),)), event_id=event_id)

    lounge.say("op", "!relay pause")
    assert "hello" not in say("$1")
    lounge.say("op", "!relay resume")
    assert "hello" not in say("$1")
    assert "hello" in say("$2")
