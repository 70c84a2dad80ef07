"""Commands about which terms are dealt: packs, easier terms for one player, and the guests' own."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.decks import packs
from voice_host.decks.cells import clean
from voice_host.host.command import ANY, Commands, IfUnsure, Lacks, Means, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.options import GuestTerm
from voice_host.language.request import EVERYBODY, Arguments, Request
from voice_host.rules import IllegalMove

COMMANDS = Commands[Dialogue]()
LONGEST_GUEST_TERM, MOST_GUEST_TERMS = 60, 200
_USUAL = "usual"


def _has_real_cards(dialogue: Dialogue, _: Request) -> str:
    cards = dialogue.house.cards if dialogue.is_under_way else dialogue.table.options.real_cards
    return "real_cards" if cards else ""


def _choices(dialogue: Dialogue) -> tuple[str, ...]:
    games = [dialogue.topic] if dialogue.is_under_way else dialogue.table.options.games
    return tuple(dict.fromkeys(name for game in games for name in packs.names(game)))


@COMMANDS.add(takes={"packs": ANY}, menus={"packs": _choices}, unless=_has_real_cards)
def use_pack(dialogue: Dialogue, request: Request) -> None:
    _use(dialogue, request.given.packs)


@COMMANDS.add(takes={"packs": ANY}, menus={"packs": _choices}, unless=_has_real_cards)
def add_pack(dialogue: Dialogue, request: Request) -> None:
    chosen, is_under_way = dialogue.table.evening.packs, dialogue.is_under_way
    has_own_deck = dialogue.house.own_deck if is_under_way else dialogue.table.options.own_decks
    in_use = (dialogue.house.packs if is_under_way else chosen) or [packs.CLASSIC] * (not has_own_deck)
    _use(dialogue, [*in_use, *request.given.packs])


@COMMANDS.add(takes={"numbers": ANY}, unless=_has_real_cards)
def ages(dialogue: Dialogue, request: Request) -> None:
    suiting = [packs.for_age(years) or packs.CLASSIC for years in request.given.numbers]
    dialogue.table.has_asked_about_children = True
    if set(suiting) == {packs.CLASSIC} and not dialogue.table.evening.packs:
        dialogue.say("packs.back_to_usual")
        return
    dialogue.explain("packs.one_child")
    _use(dialogue, suiting if set(suiting) != {packs.CLASSIC} else [])


@COMMANDS.add(unless=_has_real_cards)
def some_children(_: Dialogue, request: Request) -> None:
    raise Means(Request("ages", request.given))


@COMMANDS.query(unless=_has_real_cards)
def which_packs(dialogue: Dialogue, _: Request) -> None:
    dialogue.say("packs.list", packs=_titles(dialogue, _choices(dialogue)))


def _easier_pack(dialogue: Dialogue, request: Request) -> str:
    """With no age, each request goes one step further."""
    if request.command == "not_easier":
        return ""
    stepped = packs.YOUNG if dialogue.table.people[request.whose or ""].easier else packs.OLDER
    return (packs.for_age(request.number) or "") if request.number else stepped


def _against_easier(dialogue: Dialogue, request: Request) -> str:
    changes = request.whose and _easier_pack(dialogue, request) != dialogue.table.people[request.whose].easier
    return _has_real_cards(dialogue, request) or no_button_unless(changes, request)


def _for_whom(_: Dialogue, request: Request) -> Request:
    if request.given.text == EVERYBODY:
        pack = packs.OLDER if request.command == "easier" else _USUAL
        raise Means(replace(request, command="use_pack", given=Arguments(packs=(pack,))))
    if not request.whose:
        raise Lacks("who")
    return request


@COMMANDS.add("easier", "not_easier", unless=_against_easier, prepare=_for_whom, is_personal=True, is_a_fact=True)
def set_easier(dialogue: Dialogue, request: Request) -> None:
    pack = _easier_pack(dialogue, request)
    for one in request.given.who or (request.by or "",):
        dialogue.table.tell(one, easier=pack)
        titles = _titles(dialogue, [pack] if pack else [])
        dialogue.say("packs.easier" if pack else "packs.not_easier", name=dialogue.name(one), packs=titles)
    if pack == packs.YOUNG:
        dialogue.explain("packs.pictures")
    dialogue.table.has_asked_about_children |= bool(pack)
    dialogue.take_new_words()


@COMMANDS.add(
    takes={"text": ANY}, unless=_has_real_cards, if_unsure=IfUnsure.NEED_CLEAR_WORDS, is_personal=True, is_secret=True
)
def guest_term(dialogue: Dialogue, request: Request) -> None:
    """The host never says it back, and takes one that it has already as new, since a refusal would tell."""
    table, text, name = dialogue.table, clean(request.given.text), clean(next(iter(request.given.names), ""))
    if table.people.is_unsayable(name) and (name or not request.by):
        raise IllegalMove("whose_term")
    if len(text) > LONGEST_GUEST_TERM or not dialogue.language.words(text):
        raise IllegalMove("unsayable_term")
    if len(table.evening.guest_terms) >= MOST_GUEST_TERMS:
        raise IllegalMove("too_many_terms")
    author = (table.people.called(name, dialogue.lineup.everybody) or table.people.enrol(name)) if name else request.by
    table.choose(guest_terms=(*table.evening.guest_terms, GuestTerm(text, author or "")))
    dialogue.sound("vote")
    if not dialogue.traits.silent:
        dialogue.say("packs.guest_term", name=dialogue.name(author or ""))
    if dialogue.is_under_way:
        name_unplaced_guests(dialogue)


def name_unplaced_guests(dialogue: Dialogue) -> None:
    authors = dict.fromkeys(term.author for term in dialogue.table.evening.guest_terms)
    if unplaced := [author for author in authors if author not in dialogue.lineup.everybody]:
        dialogue.say("packs.unplaced", names=dialogue.names(unplaced))


def _use(dialogue: Dialogue, names: Sequence[str]) -> None:
    chosen = tuple(name for name in dict.fromkeys(names) if name != _USUAL)
    if set(chosen) - set(_choices(dialogue)):
        dialogue.say("packs.not_for_this_game")
        which_packs(dialogue, Request("which_packs"))
        return
    dialogue.table.choose(packs=chosen)
    dialogue.say("packs.chosen" if chosen else "packs.back_to_usual", packs=_titles(dialogue, chosen))
    if packs.YOUNG in chosen:
        dialogue.explain("packs.pictures")
    if dialogue.is_under_way:
        dialogue.house.packs = chosen
        dialogue.take_new_words()
    else:
        dialogue.ask()


def _titles(dialogue: Dialogue, names: Sequence[str]) -> str:
    return dialogue.lines.listing(dialogue.lines.phrase(f"pack_titles.{name}") for name in names)
