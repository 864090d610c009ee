"""Encrypted rooms, shared with matrix-js-sdk. A strict client accepts only cross-signed devices."""

import asyncio
import contextlib
import os
import re
import shutil
import signal
from datetime import timedelta
from unittest.mock import AsyncMock, Mock

import pytest
from nio.crypto import Olm
from vodozemac import SessionCreationException

from bridges.matrix.crypto.crosssign import OwnKeys
from bridges.network import ConnectionLostError
from engine.events import ChannelUp, Said
from tests.live.bot import UNPACED, irc_network, matrix_network
from tests.live.inbox import WAIT_LIMIT_S
from tests.live.matrix_client import ENCRYPTED
from tests.live.regulars import until_seated
from tests.live.sdk_client import SdkClient, install_sdk
from tests.live.server import POLL_S, unique
from tests.live.skipping import needing

STAKE = 1_000_000
"""The highest, so a tie is one in a million."""
ONE_MESSAGE_PER_KEY = [
    each | {"content": each["content"] | {"rotation_period_msgs": 1}} for each in ENCRYPTED
]


@pytest.fixture
async def sdk_user(synapse, tmp_path):
    with needing("matrix-js-sdk"):
        await asyncio.to_thread(install_sdk)
    async with contextlib.AsyncExitStack() as clients:

        async def start(stem, *, strict=True):
            client = await clients.enter_async_context(await SdkClient.register(synapse, unique(stem)))
            await client.start(tmp_path, strict=strict)
            return client

        yield start


@pytest.fixture
async def lounge(bot, synapse, ngircd, account, irc_user):
    """Run the bot in a new encrypted room of a client's, and in an IRC channel that holds `bob`."""

    class Lounge:
        nick, channel = unique("pit"), unique("#")

        async def open(self, owner, **table):
            self.room = await owner.create_room(initial_state=ENCRYPTED)
            self.bob = await irc_user(ngircd.port, "bob", self.channel)
            await self.start(**table)
            await owner.wait_for("m.room.member", sender=account.user_id, membership="join")

        async def start(self, **table):
            networks = {
                "irc": irc_network(ngircd.port, self.nick, pace=UNPACED),
                "matrix": matrix_network(synapse, account, password=account.password, pace=UNPACED),
            }
            channels = {"irc": self.channel, "matrix": self.room}
            bot.configure(networks, {"lounge": {"channels": channels, **table}})
            since = self.bob.mark()
            await bot.start()
            await self.bob.wait_for("JOIN", f"^:{self.nick}!", since=since)

    return Lounge()


async def assert_sealed_and_trusted(client, room, sender):
    """The server saw no word of the sender's, and the client read them all without a warning."""
    stored = (await client.call("GET", f"/rooms/{room}/messages", dir="b", limit="1000"))["chunk"]
    sent = [event for event in stored if event["sender"] == sender and "state_key" not in event]
    assert {event["type"] for event in sent} == {"m.room.encrypted"}
    for event in sent:
        assert not {"body", "formatted_body", "m.mentions"} & event["content"].keys()
        kind = "m.reaction" if "m.relates_to" in event["content"] else "m.room.message"
        await client.wait_for(kind, event_id=event["event_id"], failure=None, warning=None)


def edit(message_id, text):
    relation = {"rel_type": "m.replace", "event_id": message_id}
    new_content = {"msgtype": "m.text", "body": text}
    return new_content | {"body": f"* {text}", "m.new_content": new_content, "m.relates_to": relation}


@pytest.mark.parametrize("strict", [False, True], ids=["default", "strict"])
async def test_a_game_outlives_a_kill_and_its_debt_is_told_in_private(bot, lounge, account, sdk_user, strict):
    ada, me = await sdk_user("ada", strict=strict), account.user_id
    await lounge.open(ada)
    room, bob = lounge.room, lounge.bob
    await ada.say(room, f"!hl {STAKE}")
    opening = await ada.hears(r"Game #1\b", sender=me)
    tap = {"rel_type": "m.annotation", "event_id": opening.source["event_id"], "key": "🎲"}
    await ada.send(room, {"m.relates_to": tap}, "m.reaction")
    await until_seated(bob, lounge.channel, 1)
    bob.say(lounge.channel, "1")
    await until_seated(ada, room, 2)
    await ada.say(room, "!lock")
    await bob.hears(r"!roll \(1-")
    bob.say(lounge.channel, "!roll")
    await bob.hears(rf"{bob.nick} rolls \d")

    await bot.kill()
    await ada.say(room, "!roll")
    await lounge.start()
    await ada.hears(rf"{ada.name} rolls \d")
    (debt,) = (await bot.export())["tables"]["lounge"]["debts"]
    amount = f"{debt['amount']:,}"
    await ada.hears(f"pays .* {amount} gold")

    await ada.say(room, "!debts")
    invite = await ada.wait_for("m.room.member", sender=me, membership="invite", is_direct=True)
    direct = await ada.join(invite.room)
    statement = await ada.hears(f"(?s)Your debts.*{amount}")
    assert statement.room == direct

    await bot.stop()
    await lounge.start()
    since = ada.mark()
    await ada.say(direct, "!debts all")
    assert (await ada.hears(f"(?s)The ledger.*{amount}", since=since)).room == direct
    for each in room, direct:
        await assert_sealed_and_trusted(ada, each, me)
    assert not re.search("WARNING|ERROR", bot.log)


async def test_the_message_that_opens_a_direct_chat_is_answered(bot, lounge, account, sdk_user):
    ada, me = await sdk_user("ada"), account.user_id
    await lounge.open(ada)
    await bot.logs(f"{lounge.room}: joined")
    await bot.stop()  # So that the message is sure to come before the bot has accepted.
    options = {"preset": "trusted_private_chat", "is_direct": True, "initial_state": ENCRYPTED}
    direct = await ada.create_room(invite=[me], **options)
    await ada.wait_for("m.room.member", room=direct, state_key=me)

    await ada.say(direct, "!debts")
    await lounge.start()

    assert (await ada.hears("no debts", sender=me)).room == direct
    await assert_sealed_and_trusted(ada, direct, me)


async def test_a_game_moves_with_its_upgraded_room(lounge, account, sdk_user):
    ada, me = await sdk_user("ada"), account.user_id
    await lounge.open(ada)
    old, bob = lounge.room, lounge.bob
    for words in f"!hl {STAKE}", "1":
        await ada.say(old, words)
    await until_seated(bob, lounge.channel, 1)
    bob.say(lounge.channel, "1")
    await until_seated(ada, old, 2)
    await ada.say(old, "!lock")
    await ada.hears(r"!roll \(1-")

    new = (await ada.call("POST", f"/rooms/{old}/upgrade", {"new_version": "12"}))["replacement_room"]
    bob.say(lounge.channel, "!roll")
    await ada.wait_for("m.room.member", room=new, sender=me, membership="join")
    await ada.say(new, "!roll")

    assert (await ada.hears("pays .* gold")).room == new
    await assert_sealed_and_trusted(ada, new, me)


async def test_an_edit_rolls_nothing_again(bot, lounge, sdk_user):
    ada = await sdk_user("ada")
    await lounge.open(ada)
    roll = await ada.say(lounge.room, "!roll 1d20")
    await ada.hears(f"{ada.name}: 1d20")
    faulty = await ada.say(lounge.room, "!roll 1d")

    for message_id, text in (roll, "!roll 1d20"), (roll, "!roll 2d20"), (faulty, "!roll 3d6"):
        await ada.send(lounge.room, edit(message_id, text))

    await ada.hears(f"{ada.name}: 3d6")
    assert re.findall(rf"{ada.name}: (\d+d\d+)", "\n".join(e.text for e in ada.events)) == ["1d20", "3d6"]


async def test_chat_leaves_the_room_only_if_the_table_says_so(bot, lounge, account, sdk_user):
    ada = await sdk_user("ada")
    await lounge.open(ada, relay=True)
    room, bob = lounge.room, lounge.bob
    secret = await ada.say(room, "a secret")
    await ada.send(room, edit(secret, "another secret"))
    await ada.send_file(room, "secret.txt", b"x")
    await ada.say(room, "a secret roll of [[1d4]]")
    await bob.hears("1d4")
    bob.say(lounge.channel, "chat still comes in")
    await ada.hears(f"<{bob.nick}> chat still comes in")
    assert bot.log.count("relay_encrypted") == 1

    await bot.stop()
    await lounge.start(relay=True, relay_encrypted=True)
    answer = {"m.relates_to": {"m.in_reply_to": {"event_id": secret}}}
    await ada.send(room, {"msgtype": "m.text", "body": "for all to hear"} | answer)
    await ada.send_file(room, "map.txt", b"x")
    await bob.hears("for all to hear")
    await bob.hears(r"map\.txt")

    assert not [line.text for line in bob.lines if "secret" in line.text]
    await assert_sealed_and_trusted(ada, room, account.user_id)


async def test_an_encrypted_file_is_fetched_and_decrypted(pit, sdk_user):
    ada, content = await sdk_user("ada"), os.urandom(100_000)
    pit.relay = True
    await pit.enter(room := await ada.create_room(initial_state=ENCRYPTED))
    await ada.wait_for("m.room.member", sender=pit.settings["user"])

    await ada.send_file(room, "map.bin", content)

    chat = (await pit.posts(Said)).chat
    assert (chat.attachment.name, chat.attachment.size) == ("map.bin", len(content))
    assert await pit.network.fetch(chat.attachment.reference, len(content)) == content


async def test_a_strict_client_reads_a_device_that_speaks_the_moment_it_appears(pit, account, sdk_user):
    ada = await sdk_user("ada")
    await pit.enter(room := await ada.create_room(initial_state=ENCRYPTED))
    await pit.say("on joining")
    await ada.hears("on joining")

    await account.call("POST", "/logout/all", {})
    with pytest.raises(ConnectionLostError):
        await pit.say("lost")
    await pit.posts(ChannelUp, 2)
    await pit.say("from a new device")
    await ada.hears("from a new device")
    await ada.say(room, "welcome back")

    await pit.posts(Said, text="welcome back")
    await assert_sealed_and_trusted(ada, room, account.user_id)


@pytest.mark.parametrize(
    ("strict", "seen"),
    [(False, {"failure": None, "warning": "UNSIGNED_DEVICE"}), (True, {"failure": "UNSIGNED_SENDER_DEVICE"})],
)
async def test_without_its_signature_the_bot_would_be_doubted(pit, sdk_user, monkeypatch, strict, seen):
    """The control: these clients do tell a signed device from another."""
    ada = await sdk_user("ada", strict=strict)
    monkeypatch.setattr("bridges.matrix.crypto.crosssign.CrossSigner._sign", AsyncMock())
    await pit.enter(await ada.create_room(initial_state=ENCRYPTED))

    await ada.wait_for("m.room.message", event_id=await pit.say("hello"), **seen)


async def test_an_account_from_element_is_signed_once_it_has_its_recovery_key(
    bot, synapse, sdk_user, tmp_path
):
    ada, element = await asyncio.gather(sdk_user("ada"), sdk_user("pit"))
    key, me = await element.set_up_recovery(), element.user_id
    room = await ada.create_room(initial_state=ENCRYPTED)

    def configure(**secret):
        network = matrix_network(synapse, element, password=element.password, pace=UNPACED, **secret)
        bot.configure({"home": network}, {"lounge": {"channels": {"home": room}}})

    async def identity():
        return (await ada.call("POST", "/keys/query", {"device_keys": {me: []}}))["master_keys"][me]["keys"]

    async def roll(dice):
        await bot.health(lambda health: health["ok"] and not health["warnings"])
        await ada.learn_devices_of(me)
        await ada.say(room, f"!roll {dice}")
        assert (await ada.hears(f"{ada.name}: {dice}", sender=me)).source["warning"] is None

    before = await identity()
    configure()
    checked = await bot.command("check", "--connect")
    assert (checked.status, "give its key as recovery_key" in checked.stderr) == (0, True)
    await bot.start()
    await bot.health(lambda health: health["ok"] and "recovery_key" in str(health["warnings"]))

    (pasted := tmp_path / "key.txt").write_text(key.replace(" ", "\r\n", 3))
    configure(recovery_key={"file": str(pasted)})
    bot.process.send_signal(signal.SIGHUP)
    await bot.logs("signed the device")
    await roll("1d4")

    assert (await bot.command("backup", archive := str(tmp_path / "backup.zip"))).status == 0
    await bot.stop()
    assert (await bot.command("restore", archive)).status == 0
    await bot.start()
    await roll("1d6")
    assert (bot.log.count("signed the device"), await identity()) == (2, before)
    assert key[-9:] not in bot.log


async def test_a_security_phrase_signs_the_device_again_when_the_identity_is_reset(pit, sdk_user):
    ada, element = await asyncio.gather(sdk_user("ada"), sdk_user("pit"))
    await element.set_up_recovery(phrase := "Würfel sind gefallen")
    me = element.user_id
    pit.settings |= {"user": me, "password": element.password, "security_phrase": phrase}
    await pit.enter(room := await ada.create_room(initial_state=ENCRYPTED))
    await pit.say("hello")
    await ada.hears("hello")
    await assert_sealed_and_trusted(ada, room, me)

    async def published():
        return OwnKeys(me, await ada.call("POST", "/keys/query", {"device_keys": {me: []}}))

    before = await published()
    await element.reset_identity()
    async with asyncio.timeout(WAIT_LIMIT_S):
        while not all(map((own := await published()).is_signed, own.devices)):  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)
    assert (len(own.devices), own.signers & before.signers) == (2, set())


async def test_a_session_that_old_keys_broke_is_mended(pit, account, sdk_user, tmp_path, monkeypatch):
    """As after a restore on an access token, or a machine's return to a snapshot."""
    monkeypatch.setattr(Olm, "_unwedging_interval", timedelta(0))  # A session is an hour old at least.
    ada = await sdk_user("ada")
    await pit.enter(room := await ada.create_room(initial_state=ONE_MESSAGE_PER_KEY))

    async def converse(words):
        await pit.say(words)
        await ada.hears(words)
        await ada.say(room, words)
        await pit.posts(Said, text=words)

    await converse("one")
    await pit.stop()
    old_keys = shutil.copytree(pit.key_dir, tmp_path / "old")
    await pit.restart()
    await converse("two")
    await converse("three")
    pit.key_dir = old_keys
    await pit.restart()

    await ada.say(room, "lost")
    await ada.wait_for("m.dummy", sender=account.user_id)
    await converse("four")


async def test_a_sender_who_drew_a_forgotten_one_time_key_is_heard_next_time(
    pit, account, sdk_user, monkeypatch
):
    ada = await sdk_user("ada")
    await pit.enter(room := await ada.create_room(initial_state=ONE_MESSAGE_PER_KEY))
    await ada.wait_for("m.room.member", sender=account.user_id)

    with monkeypatch.context() as patch:
        patch.setattr(Olm, "_create_inbound_session", Mock(side_effect=SessionCreationException))
        await ada.say(room, "lost")
        await ada.wait_for("m.dummy", sender=account.user_id)
    await ada.say(room, "again")

    await pit.posts(Said, text="again")
