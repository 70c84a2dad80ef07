"""The table's own words, which are kept from one evening to the next."""

from voice_host.games.base import IllegalMove
from voice_host.host.dialogue import Dialogue, Handlers
from voice_host.language.grammar import Intent

LONGEST_WORD = 60


def handlers(host: Dialogue) -> Handlers:
    def add(intent: Intent) -> None:
        word = str(intent.value)
        if len(word) > LONGEST_WORD or not word.isprintable() or not any(map(str.isalnum, word)):
            raise IllegalMove("unsayable_word")
        host.table.remember(own_words=host.table.preferences.with_words([word]))
        host.say("word_added", word=word)
        host.explain("forget_rule")

    def forget(_: Intent) -> None:
        if not (words := host.table.preferences.own_words):
            raise IllegalMove("no_own_words")
        host.table.remember(own_words=words[:-1])
        host.say("word_forgotten", word=words[-1])

    return {"add_word": add, "forget_word": forget}
