"""Commands about which terms are dealt: packs, the table's own lists, and easier terms for one player."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.decks import packs
from voice_host.host.command import ANY, Commands, Lacks, Means, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.own_terms import OWN, in_use, is_own, list_name
from voice_host.language.request import EVERYBODY, Arguments, Request
from voice_host.rules import IllegalMove

COMMANDS = Commands[Dialogue]()
_USUAL = "usual"


def has_real_cards(dialogue: Dialogue, _: Request) -> str:
    cards = dialogue.house.cards if dialogue.is_under_way else dialogue.table.options.real_cards
    return "real_cards" if cards else ""


def _choices(dialogue: Dialogue) -> tuple[str, ...]:
    games = [dialogue.topic] if dialogue.is_under_way else dialogue.table.options.games
    table = dialogue.table
    own = [one.pack for one in table.lists] + [OWN] * bool(
        table.lists or table.evening.guest_terms or _has_a_deck(dialogue)
    )
    return tuple(dict.fromkeys((*own, *(name for game in games for name in packs.names(game)))))


def _has_a_game(dialogue: Dialogue) -> bool:
    return dialogue.is_under_way and dialogue.house is not None


def _has_a_deck(dialogue: Dialogue) -> bool:
    return bool(dialogue.house.own_deck if _has_a_game(dialogue) else dialogue.table.options.own_decks)


def packs_in_use(dialogue: Dialogue) -> tuple[str, ...]:
    return tuple(dialogue.house.packs if _has_a_game(dialogue) else dialogue.table.evening.packs)


def in_words(dialogue: Dialogue) -> str:
    """The words that are dealt."""
    return _titles(dialogue, ["deck"] * _has_a_deck(dialogue) + list(packs_in_use(dialogue)) or [_USUAL])


@COMMANDS.add(takes={"packs": ANY}, menus={"packs": lambda one: (_USUAL, *_choices(one))}, unless=has_real_cards)
def use_pack(dialogue: Dialogue, request: Request) -> None:
    use(dialogue, request.given.packs)


@COMMANDS.add(takes={"packs": ANY}, menus={"packs": _choices}, unless=has_real_cards)
def add_pack(dialogue: Dialogue, request: Request) -> None:
    chosen = packs_in_use(dialogue) or [packs.CLASSIC] * (not _has_a_deck(dialogue))
    use(dialogue, [*chosen, *request.given.packs])


@COMMANDS.add(takes={"numbers": ANY}, unless=has_real_cards)
def ages(dialogue: Dialogue, request: Request) -> None:
    suiting = [packs.for_age(years) or packs.CLASSIC for years in request.given.numbers]
    dialogue.table.has_asked_about_children = True
    if set(suiting) == {packs.CLASSIC} and not dialogue.table.evening.packs:
        dialogue.say("packs.back_to_usual")
        return
    dialogue.explain("packs.one_child")
    use(dialogue, suiting if set(suiting) != {packs.CLASSIC} else [])


@COMMANDS.add(unless=has_real_cards)
def some_children(_: Dialogue, request: Request) -> None:
    raise Means(Request("ages", request.given))


@COMMANDS.query(unless=has_real_cards)
def which_packs(dialogue: Dialogue, _: Request) -> None:
    dialogue.say("packs.in_use", packs=in_words(dialogue))
    dialogue.say("packs.list", packs=_titles(dialogue, [name for name in _choices(dialogue) if name != OWN]))


def _easier_pack(dialogue: Dialogue, request: Request) -> str:
    """With no age, each request goes one step further."""
    if request.command == "not_easier":
        return ""
    stepped = packs.YOUNG if dialogue.table.people[request.whose or ""].easier else packs.OLDER
    return (packs.for_age(request.number) or "") if request.number else stepped


def _against_easier(dialogue: Dialogue, request: Request) -> str:
    changes = request.whose and _easier_pack(dialogue, request) != dialogue.table.people[request.whose].easier
    return has_real_cards(dialogue, request) or no_button_unless(changes, request)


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


def use(dialogue: Dialogue, names: Sequence[str]) -> None:
    chosen = tuple(name for name in dict.fromkeys(names) if name != _USUAL)
    if OWN in set(chosen) - set(_choices(dialogue)):
        raise IllegalMove("no_own_terms")
    if set(chosen) - set(_choices(dialogue)):
        dialogue.say("packs.not_for_this_game")
        which_packs(dialogue, Request("which_packs"))
        return
    dialogue.table.choose(packs=chosen)
    dialogue.say("packs.chosen" if chosen else "packs.back_to_usual", packs=_titles(dialogue, chosen))
    if any(map(is_own, chosen)):
        tell_of_writers(dialogue, chosen)
    if chosen == (OWN,) and not (dialogue.table.lists or _has_a_deck(dialogue)):
        dialogue.say("packs.only_secret_terms")
    if packs.YOUNG in chosen:
        dialogue.explain("packs.pictures")
    if dialogue.is_under_way:
        dialogue.house.packs = chosen
        dialogue.take_new_words()
    else:
        dialogue.ask()


def tell_of_writers(dialogue: Dialogue, chosen: Sequence[str]) -> None:
    names = dict.fromkeys(one.author_name for one in in_use(dialogue.table.lists, chosen))
    if names and not dialogue.table.narrator.has_said("packs.writers"):
        dialogue.say("packs.writers", names=dialogue.lines.listing(names))


def title(dialogue: Dialogue, pack: str) -> str:
    return list_name(pack) or dialogue.lines.phrase(f"pack_titles.{pack}")


def _titles(dialogue: Dialogue, names: Sequence[str]) -> str:
    return dialogue.lines.listing(title(dialogue, name) for name in names)
