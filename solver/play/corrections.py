"""Putting a game right: ``fix``, ``fix!``, ``insert``, ``delete`` and ``rename``.

Events do not name their player. So a correction changes one turn, and replays the later ones.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.engine import Moment
from solver.play.events import BonusThrow, Hits, Leave, SeatChange
from solver.play.history import Entry
from solver.play.lines import read_event
from solver.play.names import doubts_about, read_name, read_names, split_off_player
from solver.play.record import Record
from solver.rules.values import number_or_word


class Correction(NamedTuple):
    """It says what was asked for, and what else had to change for the game to stay legal."""

    what: Message
    notes: tuple[Message, ...] = ()
    changed_hands: int = 0
    """This many later turns now go to another player."""


def fix(record: Record, typed: str) -> tuple[Record, Correction]:
    """Replace a turn, as in ``3 33; hits 2; hits 0``. After ``!``, later turns may change hands."""
    number, index, turn = _read_turn(record, typed.removeprefix("!").lstrip(), "fix")
    what = Message("play.correction", turn=number)
    draft = record.with_turn(index, turn, inserted=False)
    if index + 1 < len(draft.texts):
        _check_finished(turn, number)
    if typed.startswith("!"):
        return _refit(draft, index, turn, what)
    try:
        later = list(_with_the_same_players(draft.history.entries[index + 1 :], turn, number))
    except InputError as error:
        raise InputError("fix_or_force", cause=error.message, rest=typed) from error
    return draft.revised(record.history.start, index + 1, later), Correction(what)


def insert(record: Record, typed: str) -> tuple[Record, Correction]:
    """Add a turn: ``3 28`` puts one before the present turn 3."""
    number, index, turn = _read_turn(record, typed, "insert")
    _check_finished(turn, number)
    draft = record.with_turn(index, turn, inserted=True)
    return _refit(draft, index, turn, Message("play.insertion", turn=number))


def delete(record: Record, typed: str) -> tuple[Record, Correction]:
    if not typed.isdecimal():
        raise InputError("delete_example")
    index = record.history.index_of_turn(number := number_or_word(typed))
    return _refit(record, index, None, Message("play.deletion", turn=number))


def rename(record: Record, typed: str) -> tuple[Record, Correction]:
    """Change a name throughout the game, as in ``Bob Rob``."""
    history, names = record.history, record.history.now.names
    old, rest = split_off_player(typed, names)
    if not rest:
        raise InputError("rename_example", name=old)
    new = read_name(rest)

    def renamed(some: tuple[str, ...]) -> tuple[str, ...]:
        return read_names([new if name == old else name for name in some])

    renamed(names)  # which refuses a name that is taken, even by one who joined later
    now = start = history.start._replace(names=renamed(history.start.names))
    entries = []
    for entry in history.entries:
        if isinstance(change := entry.events[0], SeatChange) and change.name == old:
            entries.append(Entry.of(now, [replace(change, name=new)]))
        else:
            entries.append(entry.replayed(now))
        now = entries[-1].after
    what = Message("play.renaming", old=old, new=new)
    return record.revised(start, 0, entries), Correction(what, tuple(doubts_about([new])))


CORRECTIONS = {"fix": fix, "insert": insert, "delete": delete, "rename": rename}


def _read_turn(record: Record, typed: str, keyword: str) -> tuple[int, int, Entry]:
    """Read a turn's number, its place among the entries, and the events typed for it."""
    match = re.fullmatch(r"(\d+)(?:\s*:\s*|\s+)([^\s;].*)", typed)
    if not match:
        raise InputError(f"{keyword}_example")
    index = record.history.index_of_turn(number := number_or_word(match[1]))
    turn = Entry.of(record.history.entries[index].before, [])
    for line in filter(None, map(str.strip, match[2].split(";"))):
        if re.search(r"\d\s+(hits|touches)\b", line, re.IGNORECASE):  # A semicolon is missing.
            raise InputError("fix_example")
        event = read_event(line, turn.after)
        ended = turn.events and turn.after.between_turns and not turn.after.is_formality(event)
        if ended or isinstance(event, SeatChange):
            raise InputError("fix_one_turn", line=excerpt(line))
        turn = turn.plus(event)
    return number, index, turn


def _check_finished(turn: Entry, number: int) -> None:
    """Refuse a turn that is unfinished although something follows it."""
    if not turn.after.between_turns:
        raise InputError("fix_unfinished", turn=number)


def _with_the_same_players(later: Sequence[Entry], last: Entry, number: int) -> Iterator[Entry]:
    """Replay the entries after turn ``number``. One that would have to change is an error."""
    for entry in later:
        _check_finished(last, number)
        number += entry.is_turn
        try:
            _check_players(entry, last.after)
            last = entry.replayed(last.after)
        except InputError as error:
            key = "fix_turn" if entry.is_turn else "fix_change"
            raise InputError(key, turn=number, cause=error.message) from error
        yield last


def _check_players(entry: Entry, now: Moment) -> None:
    if not entry.is_turn or now.due != "turn":
        return
    if now.name != entry.before.name:
        raise InputError("other_mover", name=now.name, former=entry.before.name)
    victim, former = (each.names[each.victim] for each in (now, entry.before))
    if victim != former and any(isinstance(event, BonusThrow | Hits) for event in entry.summary):
        raise InputError("other_victim", name=victim, former=former)


def _refit(
    record: Record, index: int, turn: Entry | None, what: Message
) -> tuple[Record, Correction]:
    """Put this turn or none at ``index``, and give the later turns to whoever then plays."""
    entries = record.history.entries
    now = turn.after if turn else entries[index].before
    number = sum(entry.is_turn for entry in entries[:index]) + bool(turn)
    revised, notes, late_turns, changed_hands = [turn], [], 0, 0
    for old in entries[index + 1 :]:
        revised.append(new := old.fitted(now))
        if new:
            now, number = new.after, number + new.is_turn
            changed_hands += new.is_turn and new.before.name != old.before.name
            if (dropped := len(old.events) - len(new.events)) > 0:
                victim = new.before.names[new.before.victim]
                notes.append(Message("play.throws_dropped", turn=number, name=victim, n=dropped))
            elif dropped:
                notes.append(Message("play.chain_ended", turn=number))
        elif isinstance(change := old.events[0], Leave):
            notes.append(Message("play.leaving_dropped", name=change.name))
        else:  # ``set`` and ``join`` fit even once the game is over, so this is a turn.
            late_turns += 1
    if late_turns:
        notes.append(Message("play.turns_dropped", n=late_turns))
    correction = Correction(what, tuple(notes), changed_hands)
    return record.revised(record.history.start, index, revised), correction
