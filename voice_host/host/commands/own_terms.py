"""Commands that add the table's own terms, and that let their authors take them away. No term is ever said back."""

from dataclasses import replace
from typing import Any

from voice_host.decks.cells import clean
from voice_host.host.command import ANY, Commands, IfUnsure, Means, Undo
from voice_host.host.commands import words
from voice_host.host.dialogue import Dialogue
from voice_host.host.own_terms import (
    LONGEST_LIST,
    LONGEST_SECRET_TERM,
    MOST_LISTS,
    MOST_SECRET_TERMS,
    Authored,
    GuestTerm,
    WordList,
)
from voice_host.language.request import Arguments, Request
from voice_host.rules import IllegalMove

COMMANDS = Commands[Dialogue]()
_PRIVATELY: Any = {"if_unsure": IfUnsure.NEED_CLEAR_WORDS, "is_personal": True, "is_secret": True}


@COMMANDS.add(unless=words.has_real_cards, **_PRIVATELY)
def guest_term(dialogue: Dialogue, request: Request) -> None:
    """One that the host has already is taken as new, since a refusal would tell."""
    table, by = dialogue.table, _author(dialogue, request)
    texts = [entry.term.text for entry in request.entries] or [clean(request.given.text)]
    if any(len(text) > LONGEST_SECRET_TERM or not dialogue.language.words(text) for text in texts):
        raise IllegalMove("unsayable_term")
    if len(table.evening.guest_terms) + len(texts) > MOST_SECRET_TERMS:
        raise IllegalMove("too_many_terms")
    new = (GuestTerm(text=text, **vars(by)) for text in texts)
    table.choose(guest_terms=tuple(dict.fromkeys((*table.evening.guest_terms, *new))))
    _count_secret_terms(dialogue, by)
    if dialogue.is_under_way and by.author not in dialogue.lineup.everybody:
        dialogue.say("packs.unplaced", names=by.author_name)


@COMMANDS.add(undo=Undo.NO_STEP, unless=words.has_real_cards, **_PRIVATELY)
def keep_list(dialogue: Dialogue, request: Request) -> None:
    """More terms under the name of one's own list are added to it."""
    table, by, name = dialogue.table, _author(dialogue, request), clean(request.given.text)
    if not request.entries:
        raise IllegalMove("lacks_something")
    if table.people.is_unsayable(name) or dialogue.language.packs_called(name):
        raise IllegalMove("list_name")
    old = next((one for one in table.lists if dialogue.language.words(one.name) == dialogue.language.words(name)), None)
    if old and not _is_theirs(old, by, request):
        raise IllegalMove("list_name")
    entries = {entry.term.text.casefold(): entry for entry in (*(old.entries if old else ()), *request.entries)}
    if len(entries) > LONGEST_LIST or (not old and len(table.lists) >= MOST_LISTS):
        raise IllegalMove("too_many_lists")
    kept = WordList(name=old.name if old else name, entries=tuple(entries.values()), **vars(by))
    table.lists = (*(one for one in table.lists if one is not old), kept)
    dialogue.say("packs.list_kept", name=kept.name, terms=dialogue.lines.counted(len(entries), "term"))
    raise Means(Request("add_pack", Arguments(packs=(kept.pack,))))


@COMMANDS.add(takes={"text": ANY}, **_PRIVATELY)
def forget_term(dialogue: Dialogue, request: Request) -> None:
    """It is of the list in `packs`, or else a secret one."""
    table, by, text = dialogue.table, _author(dialogue, request), clean(request.given.text).casefold()
    if request.given.packs:
        old = _their_list(dialogue, request)
        new = replace(old, entries=tuple(entry for entry in old.entries if entry.term.text.casefold() != text))
        if not new.entries:
            raise Means(replace(request, command="forget_list", is_confirmed=True))
        table.lists = tuple(new if one is old else one for one in table.lists)
        dialogue.sound("vote")
        return
    kept = (one for one in table.evening.guest_terms if one.text.casefold() != text or not _is_theirs(one, by, request))
    table.choose(guest_terms=tuple(kept))
    _count_secret_terms(dialogue, by)


@COMMANDS.add(takes={"packs": ANY}, undo=Undo.NO_STEP, **_PRIVATELY)
def forget_list(dialogue: Dialogue, request: Request) -> None:
    table, old = dialogue.table, _their_list(dialogue, request)
    table.lists = tuple(one for one in table.lists if one is not old)
    dialogue.say("packs.list_forgotten", name=old.name)
    if old.pack in (chosen := words.packs_in_use(dialogue)):
        words.use(dialogue, [pack for pack in chosen if pack != old.pack])


def name_unplaced_guests(dialogue: Dialogue) -> None:
    """Somebody whose terms are from another evening is named only if they may be here."""
    table = dialogue.table
    authors = {term.author: term.author_name or dialogue.name(term.author) for term in table.evening.guest_terms}
    waiting = [one for one in authors if one not in dialogue.lineup.everybody]
    if names := [authors[one] for one in waiting if one in table.people or dialogue.partly_named]:
        dialogue.say("packs.unplaced", names=dialogue.lines.listing(names))


def _author(dialogue: Dialogue, request: Request) -> Authored:
    people, name = dialogue.table.people, clean(next(iter(request.given.names), ""))
    if people.is_unsayable(name) and (name or not request.by):
        raise IllegalMove("whose_term")
    one = (people.called(name, dialogue.lineup.everybody) or people.enrol(name)) if name else request.by or ""
    return Authored(author=one, author_name=name or people.name(one), device=request.device)


def _is_theirs(written: Authored, by: Authored, request: Request) -> bool:
    """A name is proof enough only at the host's own keyboard."""
    return written.is_shown_to(request.by if request.by_phone else by.author, by.device, by.author_name)


def _their_list(dialogue: Dialogue, request: Request) -> WordList:
    found = next((one for one in dialogue.table.lists if one.pack in request.given.packs), None)
    if not (found and _is_theirs(found, _author(dialogue, request), request)):
        raise IllegalMove("not_your_list")
    return found


def _count_secret_terms(dialogue: Dialogue, by: Authored) -> None:
    dialogue.sound("vote")
    if not dialogue.traits.silent:
        count = sum(term.author == by.author for term in dialogue.guest_terms_left())
        dialogue.say("packs.guest_term", name=by.author_name, terms=dialogue.lines.counted(count, "secret_term"))
