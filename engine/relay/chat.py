"""Carries messages, and follows them when they are answered, edited or deleted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.events import Attachment, Chat, Reply, Retracted, Said
from engine.model.address import Person, Place
from engine.model.text import Alert, Span, Text, clipped, joined, literal, named, plain
from engine.model.topics import Topic, TopicKind
from engine.records.changes import (
    ChoreDropped,
    ChoreSet,
    MessageCopied,
    MessageDeleted,
    MessageSaved,
    MessagesPruned,
)
from engine.records.chat import KEPT_S, ChatMessage
from engine.records.rows import Chore, Job
from engine.relay import audience, shaping, sharing
from engine.relay.corrections import correction
from engine.relay.mentions import Mentions
from engine.relay.sending import aside, label_of, name_of, pass_on, pass_to, quote
from engine.runtime.table import Table
from engine.runtime.world import World

EDITS_SETTLE_S = 10
PRUNE_EVERY_S = 3_600
FILE_NAME_BYTES = 80
MOST_FILES = 10
MOST_ANSWERED = 3

_PRUNING = Chore(Job.PRUNE_CHAT, "")


def carry(world: World, table: Table, said: Said, chat: Chat) -> None:
    rows, text = [row for row in chat.rows if plain(row).strip()], shaping.as_text(chat.rows)
    if said.edited:
        _note_edit(world, table, said, text)
        return
    if not (rows or chat.attachment or chat.topic):
        return
    message = _save(world, table, said, text, chat.attachment)
    audience.note(world, table, message)
    shown = _shortened(world, table, message, rows)
    if chat.topic:
        shown = [_new_topic(table, said.place, shown)]
    files = _files(world, table, said, message, chat.gallery)
    for channel in table.channels:
        if channel != said.place:
            words = Mentions(world, table, said.place, channel).added_to(shown) if said.is_talk else shown
            first, *rest = *words, *files
            context = _context(world, table, channel, said, chat.reply) if chat.reply else ()
            lead = (*aside(context), Span(" "), *first) if context else first
            at, action = world.now - said.age_s, chat.action or chat.topic
            body = quote(table, said.person, message.label, [lead, *rest], at, action=action)
            body = replace(body, reply_to=_answered_in(world, table, channel, chat.reply), notice=chat.notice)
            pass_to(world, table, channel, body, message.topic)


def _save(world: World, table: Table, said: Said, text: str, file: Attachment | None) -> ChatMessage:
    number, identity = world.records.chat.next_id(), said.person.identity
    label = label_of(world, table, said.person, said.place)
    message = ChatMessage(
        number, table.name, said.place, identity, label, text, world.now, file, message_id=said.message_id
    )
    world.emit(MessageSaved(message))
    if world.records.due_at(_PRUNING) is None:
        world.emit(ChoreSet(_PRUNING, world.now + KEPT_S))
    return message


def _new_topic(table: Table, channel: Place, rows: Sequence[Text]) -> Text:
    words = aside(
        table.voice.say("relay.topic" if rows else "relay.no_topic", channel=name_of(table, channel))
    )
    return joined([words, *rows], " ")


def _files(
    world: World, table: Table, said: Said, message: ChatMessage, gallery: Sequence[Attachment]
) -> list[Text]:
    """A ticket leads to one file, so each of a gallery's is kept as a message of its own."""
    messages = [message, *(_save(world, table, said, "", file) for file in gallery[: MOST_FILES - 1])]
    rows = [_file(world, table, each, each.attachment) for each in messages if each.attachment]
    if left_out := len(gallery) + 1 - len(messages):
        rows.append(aside(table.voice.say("relay.more_files", count=left_out)))
    return rows


def _answered_in(world: World, table: Table, channel: Place, reply: Reply | None) -> str | None:
    earlier = world.records.chat.shown_as(table.name, reply.message_id) if reply else []
    return earlier[0].message_id if len(earlier) == 1 and earlier[0].channel == channel else None


def _shortened(world: World, table: Table, message: ChatMessage, rows: list[Text]) -> list[Text]:
    preview, voice = shaping.preview(rows), table.voice
    if not preview.characters_left:
        return rows
    if preview.rows_left:
        rest = voice.say("relay.more_lines", count=preview.rows_left)
    else:
        rest = voice.say("relay.more_text", count=preview.characters_left)
    # A ticket leads to one thing, and a file comes before its caption.
    link = None if message.attachment else sharing.link_to(world, message, "message.txt")
    *first, last = preview.rows
    return [*first, (*last, Span(" "), *aside(rest), *literal(f" {link}") * bool(link))]


def _file(world: World, table: Table, message: ChatMessage, file: Attachment) -> Text:
    stem, dot, suffix = " ".join(file.name.split()).rpartition(".")
    name = clipped(stem, FILE_NAME_BYTES) + dot + clipped(suffix, FILE_NAME_BYTES) or "file"
    if (file.size or 0) > sharing.MAX_FILE_BYTES:
        return aside(table.voice.say("relay.large_file", name=name))
    link = sharing.link_to(world, message, name.strip(".") or "file")
    return (*aside(table.voice.say("relay.file", name=name)), *literal(f" {link}") * bool(link))


def _context(world: World, table: Table, to: Place, said: Said, reply: Reply) -> Text:
    """Only what was relayed is quoted. One of the pit's messages can hold the words of several people."""
    pool = "relay.thread" if reply.in_thread else "relay.reply"
    earlier = world.records.chat.shown_as(table.name, reply.message_id)
    labels = list(dict.fromkeys(message.label for message in earlier)) or [reply.name]
    if reply.to_puppet and reply.name:
        labels = [reply.name]  # They may have been renamed since.
    if not labels[0] or len(labels) > MOST_ANSWERED:
        return table.voice.say(f"{pool}_to_unknown")
    # A reply is meant to alert the one it answers. Every line of a thread is not, nor is a reply to oneself.
    speaker = said.person
    own_names = (speaker.name, label_of(world, table, speaker, said.place))
    names = [
        named(replace(speaker, name=label), Alert.HUSH)
        if reply.in_thread or label in own_names
        else literal(label)
        for label in labels
    ]
    if len(names) > 1 or not earlier or not audience.may_quote(world, earlier[-1], to):
        return table.voice.say(f"{pool}_to_name", name=joined(names, " or "))
    return table.voice.say(pool, name=names[0], words=shaping.snippet(earlier[-1].gist))


def note_copies(world: World, topics: Iterable[Topic], message_id: str) -> None:
    """The pit's own message holds these, and people will reply to that."""
    for number in TopicKind.CHAT.subjects_in(topics):
        world.emit(MessageCopied(int(number), message_id))


def _note_edit(world: World, table: Table, said: Said, text: str) -> None:
    assert said.message_id
    message = world.records.chat.original(said.place, said.message_id)
    # The channel may have moved to another table since, and shares nothing more with the old one.
    if message and (message.table, message.identity) == (table.name, said.person.identity):
        world.emit(MessageSaved(replace(message, edited_to=text)))
        world.emit(ChoreSet(Chore(Job.CORRECT_CHAT, message.table, message.id), world.now + EDITS_SETTLE_S))


def send_correction(world: World, chore: Chore) -> None:
    table, message = world.tables.get(chore.table), world.records.chat.by_id(chore.subject)
    if not (table and message and table.relays_from(message.channel) and message.edited_to is not None):
        return
    world.emit(MessageSaved(replace(message, text=message.edited_to, edited_to=None)))
    if change := correction(message.text, message.edited_to):
        absent = Person(message.channel.network, message.identity, message.identity, message.label)
        speaker = next(iter(world.presence.holders(message.channel, message.identity)), absent)
        row = (*aside(table.voice.say("relay.edited")), Span(" "), *change)
        body = quote(table, speaker, message.label, [row], world.now)
        for channel in table.channels:
            if channel != message.channel and audience.includes(world, message, channel):
                pass_to(world, table, channel, body, message.topic)


def retract(world: World, event: Retracted) -> None:
    while message := world.records.chat.original(event.channel, event.message_id):
        world.speaker.withdraw(message.topic)
        world.emit(ChoreDropped(Chore(Job.CORRECT_CHAT, message.table, message.id)))
        world.emit(MessageDeleted(message.id))


def announce_gap(world: World, channel: Place) -> None:
    table = world.table_at.get(channel)
    if table and table.relays_from(channel):
        # Through a night of dropped connections, one notice waits and not hundreds.
        topic = TopicKind.GAP.about(channel)
        world.speaker.withdraw(topic)
        notice = table.voice.say("relay.gap", channel=name_of(table, channel))
        pass_on(world, table, channel, aside(notice), topic)


def prune(world: World, chore: Chore) -> None:
    world.emit(MessagesPruned(before=world.now - KEPT_S))
    if (oldest_at := world.records.chat.oldest_at()) is not None:
        world.emit(ChoreSet(chore, max(oldest_at + KEPT_S, world.now + PRUNE_EVERY_S)))
