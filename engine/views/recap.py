"""The last game, in one line."""

from collections.abc import Iterator

from engine.games.modes import MODES
from engine.games.state import Status
from engine.model.text import Text, joined
from engine.model.voice import Voice
from engine.records.played import PlayedGame, Settlement
from engine.views import replay
from engine.views.names import Names, some_of

MOST_LISTED = 8
MOST_NUMBERS_IN_A_RUN = 12


def recap(voice: Voice, game: PlayedGame, names: Names) -> Text:
    title = voice.say(f"{game.mode}.title")
    head = voice.say("last.game", game=str(game.number), title=title, stake=game.stake)
    return joined([head, *_dice(voice, game, names), *_outcome(voice, game, names)], " ")


def _dice(voice: Voice, game: PlayedGame, names: Names) -> Iterator[Text]:
    mode = MODES[game.mode]
    if mode.is_knockout:
        for match in replay.matches_of(game) if len(game.roster) == 2 else ():
            numbers = [str(game.stake), *(str(die.value) for die in match.dice)]
            if len(numbers) > MOST_NUMBERS_IN_A_RUN:
                numbers[1 : 2 - MOST_NUMBERS_IN_A_RUN] = ["…"]
            yield voice.say("last.run", run=" → ".join(numbers))
        return
    scores = replay.scores_of(game)
    involved = {player for each in game.settlements for player in (each.winner, *each.payments)}
    shown = sorted(scores, key=lambda player: player not in involved)[:MOST_LISTED]
    entries = [
        voice.say(
            "last.bust" if mode.hand_limit and scores[player] > mode.hand_limit else "last.score",
            player=names.of(player),
            score=str(scores[player]),
        )
        for player in sorted(shown, key=lambda player: -scores[player])
    ]
    if entries:
        has_rounds = any(len(faces) > 1 for faces in replay.faces_of(game).values())
        pool = "last.hands" if mode.hand_limit else "last.last_rolls" if has_rounds else "last.rolls"
        yield voice.say(pool, scores=some_of(voice, entries, len(scores)))


def _outcome(voice: Voice, game: PlayedGame, names: Names) -> Iterator[Text]:
    if game.voided:
        yield voice.say("last.voided")
    elif game.status is Status.CANCELLED:
        yield voice.say("last.cancelled")
        if game.settlements:
            yield voice.say("match.finished_stand")
    elif len(game.settlements) > 1:
        yield _knockout(voice, game, names)
    else:
        if replay.had_tiebreak(game):
            yield voice.say("last.tiebreak")
        yield _payout(voice, game.settlements[0], names)


def _knockout(voice: Voice, game: PlayedGame, names: Names) -> Text:
    champion = game.settlements[-1].winner or 0
    won = [each for each in game.settlements if each.winner == champion]
    return voice.say(
        "last.knockout",
        players=len(game.roster),
        winner=names.of(champion),
        beaten=joined(names.of(payer) for each in won for payer in each.payments),
        amount=sum(each.pot for each in won),
    )


def _payout(voice: Voice, settlement: Settlement, names: Names) -> Text:
    if settlement.winner is None:
        return voice.say("last.wash")
    winner, payers = names.of(settlement.winner), list(settlement.payments)
    if not payers:
        return voice.say("last.unopposed", winner=winner)
    listed = some_of(voice, [names.of(payer) for payer in payers[:MOST_LISTED]], len(payers))
    return voice.say("last.paid", winner=winner, amount=settlement.pot, payers=listed)
