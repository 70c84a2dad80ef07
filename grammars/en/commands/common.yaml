# The commands of every game, one entry each. A command's behaviour is the Python function of the same name.
#   sentences    exact forms, in the syntax that sentences/common.yaml explains. Each needs one of the `examples`, of
#                which the first is the command's usual wording.
#   dictated     patterns whose groups are arguments, kept just as they were written. {who} is any known name.
#   usage        the usual wording of a command that has no `examples`
#   takes        the kinds of argument that the parser reads out of people's own words; each is a method in binder.py
#   answer       it is meant only while a question is open that has it among its answers
#   otherwise    the commands that the same words mean where this one is not available
#   never_at     the questions at which those do not stand in
#   alike        commands that would come to the same, so that their chances count for it
#   bare         whether own words need no wake words while a question is open. If it is not given, the host asks.
#                `always` is also while the players build.
#   sure         the probability at which an answer, or a request to the host, is taken with no question, where a mistake costs little
#   small_talk   it gets its reply only if the remark asks for nothing else
#   harms        it costs somebody a turn, a move or their place, so it is confirmed unless put plainly, or `always`
#   ask_who      the question for what it lacks; likewise ask_team, ask_text and ask_value
#   confirm      the question that confirms it. A style after "/" is the reason for asking, the value, "named", the open
#                question or the game.
#   reply        the answer to a question that needs no Python. A style is the game.
#   change       what an undo says that it took back, or `cannot_undo` for what it says in its place
#   buttons      on a phone: a `label`, its folded `group`, its place at each moment at which it is `at_hand`, and fixed
#                arguments. In the group `own`, it is about the phone's owner.
#   forms        likewise, with a label for the field of each argument, and perhaps for one `game` only
#   listed       "what can I say" offers it, or offers to be told this

pause:
  sentences: ["<could_you> (pause|paws) [the] [game|clock|timer]", "(wait|hold on|hang on) [a (minute|moment|second)]", "stop the (clock|timer)"]
  examples: [pause, hang on a second, stop the clock]
  confirm: Shall I pause?
  sure: 0.5
  buttons: [{label: pause, at_hand: {playing: 7}}]
  bare: true

carry_on:
  sentences: ["[lets] (carry on|continue|resume|go on|unpause) [the game|playing]"]
  examples: [carry on, let's continue]
  confirm: Shall we carry on?
  buttons: [{label: carry on, at_hand: {playing: 7}}]
  bare: true

got_it:
  sentences: ["got it"]
  examples: [got it]
  confirm: Did you say you got it?

undo:
  sentences: ["<could_you> undo [that|it|the last (turn|round)]", "<could_you> take (that|it) back"]
  examples: [undo, take that back]
  confirm: Shall I take the last thing back?
  buttons: [{label: undo, at_hand: {playing: 5, over: 3}}]

redo:
  sentences: ["<could_you> redo [that|it]"]
  examples: [redo]
  confirm: Shall I put back what I took back?
  buttons: [{label: redo, at_hand: {playing: 6, over: 4}}]

swap:
  sentences: ["<could_you> (swap|change) (it|(the|my|this) <secret>)", "swap", "[give me] (another|a new|a different) <secret>"]
  examples: [swap the term, swap, another word]
  confirm: Do you want another word?
  confirm/instead: You can still swap it, for free. Do you want another one?
  buttons: [{label: swap the term, at_hand: {reading: 1}}]
  bare: true

time_limit:
  sentences: ["[we] [only] (have|have got) [only|about] {number} minutes [left]", "{number} minutes left"]
  examples: {we have ten minutes left: 10, twenty minutes left: 20}
  confirm: "Shall we finish in about {value} minutes?"
  forms: [{label: Set the limit, group: evening, fields: {number: Minutes left}}]
  change: the time limit
  listed: how many minutes you have left
  bare: true
  takes: [minutes]
  ask_value: How long have you got?

quick_game:
  sentences: ["[lets play|play] [a] (quick|short) game"]
  examples: [a quick game]
  confirm: Shall we make it a quick game?
  buttons: [{label: a quick game, group: evening}]
  change: the time limit
  bare: true

no_limit:
  sentences: ["no time limit"]
  examples: [no time limit]
  confirm: Shall we play to the end, with no time limit?
  buttons: [{label: no time limit, group: evening}]
  change: the end of the time limit

last_round:
  sentences: ["[this is|make this|its] [the|one] (last|final) round"]
  examples: [last round]
  confirm: Shall this be the last round?
  buttons: [{label: last round, group: evening}]
  listed: true
  harms: true

rounds:
  sentences: ["[lets play|play|only|just] {number} rounds"]
  examples: {play two rounds: 2}
  confirm: "{value} rounds in all?"
  forms: [{label: Set the rounds, group: evening, fields: {number: Rounds in all}}]
  change: the number of rounds
  takes: [number]
  ask_value: How many rounds?
  bare: true

end_game:
  sentences: ["(end|stop|finish) [the game|it] [now] [and] [tell us] who (won|wins|has won|is the winner)"]
  examples: ["end the game, who won"]
  confirm: Shall I end the game now, and name the winner?
  buttons: [{label: 'end the game, who won', group: evening}]
  harms: true

leaves:
  sentences: ["[the] {name} (is|are) leaving", "[the] {name} (leaves|leave|has left|has to go)", "(drop|remove) [the|team] {name}",
              "(i (have|need) to (go|leave) [to bed|home]|(im|i am) leaving)"]
  examples: [Anna is leaving, Anna has to go, drop Anna, I have to go]
  confirm: Are you leaving the game?
  confirm/named: "Shall we go on without {names}?"
  forms: [{label: Take out, group: people, fields: {who: 'Who is leaving?'}}]
  change: the change of players
  takes: [who]
  harms: true
  ask_who: Who is leaving?

new_game:
  sentences: ["[start] [a] new game"]
  examples: [new game]
  confirm: Shall I save this game, and start a new one?
  reply/setup: We haven't begun yet.
  buttons: [{label: new game, group: evening}]
  listed: true

change_teams:
  sentences: ["change [the] (teams|players)"]
  examples: [change teams]
  confirm: Shall I save this game, and start one with other teams or players?
  buttons: [{label: change teams, group: people, at_hand: {over: 2}}]
  bare: true

other_game:
  sentences: ["[lets play|play] the other game"]
  examples: [the other game]
  confirm: Shall I save this game, and switch to the other one?
  buttons: [{label: the other game, group: evening, at_hand: {over: 1}}]
  alike: [game, lets_play]
  takes: [game]

tally:
  sentences: ["[whats|what is] [the] tally"]
  examples: [the tally]
  buttons: [{label: the tally, group: evening}]
  bare: true

private_way:
  sentences: ["{name} uses (the|a|her|his|their) [own] {way}", "{way} (to|for) {name}"]
  examples: {Anna uses the earpiece: earpiece, whisper to Anna: whisper}
  confirm: "Secrets by {value}?"
  confirm/named: "Secrets by {value} for {names}?"
  confirm/helper: "Shall {team} do the whispering?"
  buttons:
    - {label: my secrets by earpiece, group: own, text: earpiece}
    - {label: my secrets by phone, group: own, text: phone}
    - {label: my secrets by whisper, group: own, text: whisper}
  change: the choice of how secrets are told
  takes: [who, team]

use_pack:
  sentences: ["(use|only|use only|only use) [the] {pack} (words|terms|pack)"]
  examples: {use the Christmas words: christmas, only our words: own, use the young children's words: young-children}
  confirm: Shall I change the words?
  forms: [{label: Use these, group: words, fields: {packs: Words to play with}}]
  change: the choice of words
  bare: true
  takes: [packs]
  ask_value: "Which words? For example: animals, food, sport, travel, or Christmas."

add_pack:
  sentences: ["(add|mix in) [the] {pack} (words|terms|pack)"]
  examples: {mix in the animal words: animals}
  confirm: Shall I mix in those words?
  forms: [{label: Mix them in, group: words, fields: {packs: Words to add}}]
  change: the choice of words
  takes: [packs]
  ask_value: "Which words? For example: animals, food, sport, travel, or Christmas."

easier:
  sentences: ["easier (words|terms) for [the] {name}"]
  examples: [easier words for Anna]
  confirm: Easier words for you?
  confirm/named: "Easier words for {names}?"
  buttons: [{label: easier words for me, group: own}]
  change: the choice of easier words
  takes: [who, team, everybody]
  bare: true

not_easier:
  sentences: ["(normal|usual) (words|terms) for [the] {name}"]
  examples: [normal words for Anna]
  confirm: The usual words again?
  buttons: [{label: normal words for me, group: own}]
  change: the choice of easier words
  takes: [who, team, everybody]

introduce:
  reply/setup: We'll do that once the game has begun. Give me the players' names first.
  sentences: ["[lets do] [the] introductions", "introduce {name}", "learn our voices"]
  examples: [introductions, introduce Anna, learn our voices]
  confirm: Shall we do the introductions?
  buttons: [{label: introductions, group: people}]
  cannot_undo: "I can't take back the introductions. To be rid of them, say: game master, forget our voices."
  takes: [who]

keep_voices:
  sentences: ["remember (our voices|us)"]
  examples: [remember our voices]
  confirm: Shall I remember your voices for next time?
  buttons: [{label: remember our voices, group: people}]
  change: remembering your voices

forget_voices:
  sentences: ["forget (our voices|the voices|us)"]
  examples: [forget our voices]
  confirm: Shall I forget all your voices?
  buttons: [{label: forget our voices, group: people}]
  cannot_undo: "I can't bring back your voices. To teach me again, say: game master, introductions."
  harms: true

extra_time:
  sentences: ["[give (us|me)] (more|extra) time [for] this (turn|round|once) [only|alone]"]
  examples: [more time this turn]
  confirm: More time, for this once?
  buttons: [{label: more time this turn, group: time}]
  change: the extra time

where:
  sentences: ["where are we", "where is (everybody|everyone)", "[whats|what is|what are] [the] (score|scores|positions)", "(whos|who is) (winning|ahead)"]
  examples: [where are we, where is everyone, "what's the score?", "who is winning?"]
  buttons: [{label: where are we, group: ask}]
  listed: true
  bare: true

whose_turn:
  sentences: ["(whose|whos) (turn|go) [is it]"]
  examples: [whose turn is it]
  buttons: [{label: whose turn is it, group: ask}]
  listed: true
  bare: true

repeat:
  sentences: ["<could_you> repeat [that|it]", "<could_you> say (that|it) again", "(pardon|what did you say)"]
  examples: [repeat, say that again, "pardon?"]
  buttons: [{label: repeat, group: ask}]
  listed: true
  bare: true

remind:
  sentences:
    - "<could_you> (repeat|show [me]|tell me|whats|what is|what was) (the|my) <secret> [again]"
    - "<could_you> [repeat|show] <secret> for {name}"
  examples: [repeat the term, "what's my word?", word for Foxes]
  confirm: Shall I show the word again?
  buttons: [{label: repeat the term}]
  bare: true
  takes: [who]

spell:
  sentences: ["<could_you> spell [that|it|(the|my) <secret>]", "<could_you> spell [the] <secret> for {name}"]
  examples: [spell that, spell the term, spell the word for Foxes]
  confirm: Shall I spell the word?
  buttons: [{label: spell that, group: ask}]
  listed: true
  bare: true

join:
  sentences: ["how (do|can) (i|we) join", "(whats|what is|show|repeat) the (code|address)"]
  examples: [how do I join, "what's the code?"]
  buttons: [{label: how do I join, group: ask}]
  reply: Phones are off this evening. To use them, start me with the phones option.

time_left:
  sentences: ["[how much] time [is] left", "how (long|much time) [is left|have we got|do we have] [left]"]
  examples: [time left, how long have we got]
  buttons: [{label: time left, group: ask}]
  listed: true
  bare: always

help:
  sentences: ["help [me|us]"]
  examples: [help]
  buttons: [{label: help, group: ask}]
  listed: true
  bare: true

options:
  sentences: ["what can (i|we) say"]
  examples: [what can I say]
  buttons: [{label: what can I say, group: ask}]
  bare: true

ahead:
  sentences: ["(whats|what is) (ahead|next|coming [up])"]
  examples: ["what's ahead"]
  buttons: [{label: what's ahead, group: ask}]
  listed: true

recap:
  sentences: ["<could_you> [read|give us] [the|a] recap"]
  examples: [recap]
  buttons: [{label: recap, group: evening}]
  bare: true

talk_less:
  sentences: ["<could_you> ((talk|say) less|be brief)"]
  examples: [talk less, be brief]
  confirm: Shall I say less?
  buttons: [{label: talk less, group: voice}]
  listed: true
  change: the change to how much I say

talk_more:
  sentences: ["<could_you> ((talk|say|explain) more|be chatty)"]
  examples: [talk more]
  confirm: Shall I say more?
  buttons: [{label: talk more, group: voice}]
  listed: true
  change: the change to how much I say

eyes_free:
  sentences: ["[turn on|play|lets play] (eyes|ice) free [on] [for [the] {name}]", "{name} (cant|cannot|can not) see"]
  examples: [eyes free, eyes free for Anna, "Anna can't see"]
  confirm: Shall I turn on eyes-free play?
  buttons:
    - {label: eyes free, group: time}
    - {label: eyes free for me, group: own}
  listed: true
  change: eyes-free play
  takes: [who, speaker, team]
  ask_who: "Who can't see? Tell me the name."
  bare: true

eyes_free_off:
  sentences: ["(eyes|ice) free off [for [the] {name}]"]
  examples: [eyes free off]
  confirm: Shall I turn off eyes-free play?
  buttons:
    - {label: eyes free off, group: time}
    - {label: eyes free off for me, group: own}
  change: the end of eyes-free play
  takes: [who, team]

stretch:
  sentences:
    - "give ([the] {name}|everyone|everybody|us) ({stretch}|{number} times [the|as much]) (time|clock)"
    - "{stretch} (time|clock) [for [the] {name}]"
  examples: {give Anna double time: 2, give Anna ten times the time: 10, no clock for Anna: 0, normal time: 1}
  confirm: Shall I change the clock?
  buttons:
    - {label: double time, group: time, number: 2}
    - {label: no clock, group: time, number: 0}
    - {label: normal time, group: time, number: 1}
    - {label: no clock for me, group: own, number: 0}
    - {label: normal time for me, group: own, number: 1}
  change: the change to the clock
  takes: [who]

stretch_more:
  sentences: ["give [the] {name} more time", "more time for [the] {name}"]
  examples: [give Anna more time, more time for the Owls]
  confirm: "More time for {names}?"
  buttons: [{label: more time for me, group: own}]
  change: the change to the clock
  listed: who needs more time
  takes: [who]

stretch_less:
  sentences: ["give [the] {name} less time", "less time for [the] {name}"]
  examples: [give Anna less time, less time for the Owls]
  confirm: "Less time for {names}?"
  buttons: [{label: less time for me, group: own}]
  change: the change to the clock
  takes: [who]

rules:
  sentences: ["<could_you> [explain|tell (us|me)|what are] [the] rules", "how do (we|you|i) play"]
  examples: [the rules, how do we play]
  buttons: [{label: the rules, group: ask}]
  bare: true

slower:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] (slower|more slowly)", "<could_you> slow down"]
  examples: [slower, slow down]
  confirm: Shall I talk more slowly?
  buttons: [{label: slower, group: voice}]
  change: the change to my voice
  bare: true

faster:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] (faster|quicker)", "<could_you> speed up"]
  examples: [faster, speed up]
  confirm: Shall I talk faster?
  buttons: [{label: faster, group: voice}]
  change: the change to my voice
  bare: true

louder:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] louder", "<could_you> (speak|volume|turn it) up"]
  examples: [louder, speak up]
  confirm: Shall I speak up?
  buttons: [{label: louder, group: voice}]
  change: the change to my voice
  bare: true

quieter:
  sentences: ["<could_you> [speak|talk|be] [a (bit|little)] (quieter|softer)", "<could_you> (volume|turn it) down", "[be] quiet"]
  examples: [quieter, turn it down, quiet]
  confirm: Shall I be quieter?
  buttons: [{label: quieter, group: voice}]
  change: the change to my voice
  bare: true

more_time:
  sentences: ["[give (us|me)|<we> need|can (we|i) have] more time"]
  examples: [more time, we need more time]
  confirm: Do you want more time, from now on?
  buttons: [{label: more time, group: time}]
  change: the change to the clock

less_time:
  sentences: ["[give (us|me)] less time"]
  examples: [less time]
  confirm: Do you want less time, from now on?
  buttons: [{label: less time, group: time}]
  change: the change to the clock

stop:
  sentences: ["<could_you> (stop|end|quit) [the game|playing]"]
  examples: [stop the game, quit]
  buttons: [{label: stop the game}]

hold:
  usage: hang on
  bare: true

add_time:
  usage: 30 more seconds
  confirm: "{value} more seconds?"
  change: the extra time
  takes: [seconds]
  ask_value: How many seconds more?

set_time:
  usage: make the turns 90 seconds
  confirm: "{value} seconds, from now on?"
  change: the change to the clock
  takes: [seconds]
  ask_value: How many seconds?

restart_clock:
  usage: restart the clock
  confirm: Shall I start the clock again?
  change: the restart of the clock

thanks:
  small_talk: true
  usage: thanks
  reply: [You're welcome!, My pleasure., Any time.]
  bare: false

hello:
  small_talk: true
  usage: hello
  reply: Hello! I'm your game master, and I'm listening.
  bare: true

no_change:
  small_talk: true
  usage: never mind
  reply: [All right., Fine. Nothing changes.]
  bare: false

games:
  usage: what are the games
  reply: "{games}"
  bare: true

equipment:
  usage: what do we need
  reply: For Activity, just paper and a pen. For Abstratus, a handful of building blocks each, such as Lego.
  bare: true

allowed:
  reply: To draw is with no talking, to mime is to act it with no sound, and to explain is without the term's own words.
  usage: what is allowed
  bare: true

game_length:
  usage: how long does the game take
  reply/setup: Activity takes about an hour, and Abstratus about twenty minutes. Or tell me how many minutes you have.
  bare: true

sympathy:
  small_talk: true
  usage: that was way too hard
  reply: That was a tough one.
  bare: false

joins:
  dictated: ["^add {new} to {team}$", "^{new} joins {team}$"]
  confirm: "Shall I add {names}?"
  usage: Anna joins the Owls
  forms: [{label: Add, group: people, fields: {names: Add a player, team: To the team}}]
  change: the change of players
  confirm/namesake: "Shall I add a second {names}?"
  listed: who joins or leaves
  takes: [newcomers, team]
  ask_who: Who is joining?
  ask_team: "Which team is {names} on: {sides}?"

who_plays:
  usage: who is playing
  bare: true

which_packs:
  usage: which packs are there
  bare: true

ages:
  usage: the kids are six and nine
  confirm: Shall I use words for children of that age?
  change: the choice of words
  listed: how old the children are
  bare: true
  takes: [several_numbers]
  ask_value: How old are the children?

"yes":
  answer: true
  otherwise: [ready]
  confirm: Was that a yes?

"no":
  answer: true
  confirm: Should I take that as a no?

again:
  confirm: Another game, then?
  answer: true
  otherwise: [new_game]

goodbye:
  confirm: Is that all for today?
  answer: true
  otherwise: [stop]

ready:
  sure: 0.6
  otherwise: ["yes", next]
  never_at: [confirm, talked]
  change: the last "ready"
  confirm: Are you ready?
  answer: true

undecided:
  otherwise: [hands]
  small_talk: true
  reply: The table decides.
  answer: true

moves:
  usage: move Anna to the Owls
  forms: [{label: Move over, group: people, fields: {who: Move a player, team: To the other team}}]
  change: the change of players
  confirm: "Shall I move {names}?"
  confirm/namesake: "Do you mean the {names} who is playing already?"
  takes: [who, team]
  ask_who: Who is moving?
  ask_team: "To which team: {sides}?"

rename:
  dictated: ["^rename {who},? (?:to|as) (?:the )?(?P<text>[^,]+)$"]
  usage: rename Anna to Annie
  forms: [{label: Rename, group: people, fields: {who: 'Who gets a new name?', text: The new name}}]
  confirm: "Shall I call {names} {value}?"
  change: the new name
  takes: [bearer, new_names]
  ask_who: "Whom shall I call {value}: {sides}?"
  ask_text: What is the new name?

pronounce:
  dictated: ["^{who} is pronounced (?P<text>[^,]+)$"]
  usage: Niamh is pronounced Neeve
  forms: [{label: Say it so, group: people, fields: {who: 'Whose name do I say wrongly?', text: Spell it as it sounds}}]
  confirm: "Shall I say {value}?"
  change: how that name is said
  takes: [who, text]
  ask_text: How is it said?

guest_term:
  dictated:
    - '(?<!forget )(?<!remove )\bsecret (?:term|word)(?: from (?P<names>[^:]+))?:(?P<text>.*)'
  usage: "secret term from Anna: moon cheese"
  forms: [{label: Add them, group: own_terms, fields: {}}]
  change: the last secret terms
forget_term:
  dictated: ['\b(?:forget|remove) secret (?:term|word)(?: from (?P<names>[^:]+))?:(?P<text>.*)']
  usage: "forget secret term from Anna: moon cheese"
  change: the removal of that secret term
keep_list: {}
forget_list: {}

digits:
  change: the card's number

stop_at:
  usage: stop at nine o'clock
  confirm: Shall I set a time limit for that?
  change: the time limit
  ask_value: At what time?
  takes: [time_of_day]

age:
  usage: Anna is seven
  takes: [who, team]
  otherwise: [easier]
  bare: true

some_children:
  confirm: Are children playing?
  takes: [several_numbers]
  bare: true

no_children:
  reply: Grown-ups only, then.
  otherwise: [no_change]

no_mime:
  usage: Anna can't mime
  confirm: No miming for you?
  confirm/named: "No miming for {names}?"
  change: the choice about miming
  takes: [who, team]
  bare: true

can_mime:
  usage: Anna can mime again
  confirm: Miming again?
  change: the choice about miming
  takes: [who, team]

trade:
  usage: Anna and Ben swap teams
  confirm: Do two of you swap teams?
  confirm/named: "Shall {names} swap teams?"
  ask_who: Which two are swapping?
  change: the change of players
  takes: [who]
  harms: always

replaces:
  usage: Ben takes Anna's place
  confirm: Is somebody taking another's place?
  confirm/named: "{names}, in place of {but}?"
  ask_who: Who is coming in?
  change: the change of players
  takes: [newcomers, replaced, team]
  harms: always

spell_name:
  usage: Ana is spelled A-N-N-A
  confirm: "Is the name {value}?"
  ask_text: How is it spelled?
  change: the new name
  takes: [who, letters]

turn_length:
  usage: how long is a turn
  reply/setup: A turn of Activity lasts a minute, and building in Abstratus two, unless you tell me another time.
  bare: true

how_far:
  usage: how far to go
  otherwise: [where]
  bare: true

best_player:
  usage: who is best so far
  otherwise: [where]
  bare: true

who_whispers:
  usage: who whispers
  reply/setup: For a player who can't see or read, a neighbour who won't be guessing whispers the word.
  takes: [who]
  bare: true

secrets:
  usage: where do I see my word
  reply: "Secrets show on my screen, for one player at a time. To see yours again, ask: what's my word?"
  reply/phone: Secrets show on a phone, while you hold its button.
  reply/earpiece: I tell secrets through the earpiece.
  reply/paper: The secrets are on your printed cards.
  reply/box: The secrets are on your own cards.
  bare: true

scoring:
  usage: how is it scored
  reply: In Activity, your team moves by its card's number. In Abstratus, you score for guessing, and for being guessed.
  reply/activity: If the term is guessed, you move by the card's number. In an open round the presenter's team moves 6, or another team 4 and the presenter 2.
  reply/abstratus: You get a point for each word you matched, and for each player who matched yours. A full set counts double.
  bare: true

tones:
  usage: what do the beeps mean
  reply: One tone starts the clock, and others mark half time and the last ten seconds. A chime is a right guess, and the buzzer ends the turn.
  bare: true

head_count:
  usage: how many can play
  reply: Activity takes two to four teams, which need not be even, or three single players. Abstratus takes two to six players.
  bare: true

recommend:
  reply: Activity suits a crowd, and children can have easier words. Abstratus is calmer and shorter, for two to six with building blocks.

privacy:
  usage: are you recording us
  reply: Nothing leaves the house, and I keep no recordings.
  bare: false

history:
  sentences: ["who won (last time|last week|the last game)"]
  examples: ["who won last time?"]
  buttons: [{label: who won last time, group: ask}]
  bare: true
all_time:
  sentences: ["[whats|what is] [the] all time tally"]
  examples: [the all-time tally]
  buttons: [{label: the all-time tally, group: ask}]
  bare: true
records:
  sentences: ["[whats|what is|what are] [the] (record|records)"]
  examples: ["what's the record?"]
  buttons: [{label: "what's the record", group: ask}]
  bare: true
old_game:
  sentences: ["[lets] finish (last weeks|an old|our old) game"]
  examples: [let's finish last week's game]
  confirm: "{value}?"
  buttons: [{label: finish an old game, group: evening}]
  takes: [wording]
  bare: true
vote:
  sentences: ["[can we|lets] [have a] vote [on (it|that)]"]
  examples: ["can we vote on it?", let's have a vote]
  buttons: [{label: vote on it}]
  takes: [subject]
  bare: true
hands:
  takes: [hands]
  bare: true
next_wins:
  sentences: ["next (one|point) wins", "sudden death"]
  examples: [next one wins, sudden death]
  confirm: Shall the next one decide it?
  buttons: [{label: next one wins, group: evening}]
  harms: true
best_of:
  sentences: ["[lets (play|make it)] best of {number}"]
  examples: {best of three: 3}
  confirm: "Best of {value}?"
  buttons: [{label: best of three, group: evening, number: 3}]
  change: the series
  takes: [number]
  ask_value: Best of how many?
  bare: true
only_mode:
  sentences: ["(only|just) {mode}", "{mode} only"]
  examples: {only charades: mime, drawing only: draw}
  confirm: "Only {mode}, from now on?"
  confirm/named: "Only {mode}, for {names}?"
  change: the choice of modes
  takes: [who, team]
  bare: true
without_mode:
  sentences: ["no [more] {mode}"]
  examples: {no drawing: draw}
  confirm: "Shall we leave out {mode}?"
  confirm/named: "Shall we leave out {mode} for {names}?"
  buttons:
    - {label: no drawing, group: modes, text: draw}
    - {label: no explaining, group: modes, text: explain}
    - {label: no miming, group: modes, text: mime}
    - {label: no drawing for me, group: own, text: draw}
    - {label: no miming for me, group: own, text: mime}
  change: the choice of modes
  takes: [who, speaker, team]
  bare: true
with_mode:
  usage: we can draw again
  confirm: "Shall I bring back {mode}?"
  change: the choice of modes
  takes: [who, team]
all_modes:
  sentences: ["all [three] modes"]
  examples: [all three modes]
  confirm: Drawing, explaining and miming again?
  buttons: [{label: all three modes, group: modes}, {label: all modes for me, group: own}]
  change: the choice of modes
  takes: [who, team]
which_modes:
  usage: which modes are there
  bare: true
no_hints:
  sentences: ["no (hints|clues)"]
  examples: [no hints]
  confirm: Shall we play without hints?
  buttons: [{label: no hints, group: modes}]
  change: the rule against hints
  bare: true
hint_cost:
  sentences: ["[a] (hint|hints) (cost|costs) {number} [space|spaces]"]
  examples: {hints cost one space: 1}
  confirm: "Shall a hint cost {value}?"
  confirm/0: Shall hints be free?
  buttons: [{label: hints cost a space, group: modes, number: 1}, {label: hints are free, group: modes, number: 0}]
  change: the price of a hint
  takes: [number]
  ask_value: How many spaces?
  bare: true
cannot_read:
  sentences: ["{name} (cant|cannot|can not) read [yet]"]
  examples: ["Anna can't read"]
  confirm: Shall somebody else read your words?
  confirm/named: "Shall somebody else read the words for {names}?"
  buttons: [{label: "I can't read yet", group: own}]
  ask_who: Who can't read? Tell me the name.
  change: who reads
  takes: [who, team]
  bare: true
can_read:
  usage: Anna can read
  confirm: Reading like everybody?
  buttons: [{label: I can read, group: own}]
  change: who reads
  takes: [who, team]
meaning:
  reply: "I can't explain a word without giving it away. Before the clock, you can say: swap."
  bare: true

cannot:
  reply: ["Sorry, that's not something I can do.", "I can't do that, I'm afraid."]
  bare: false

# The answer to a follow-up, which takes what the pending command does.
fill:
  answer: true
  otherwise: [guesser, guessers, lineup]
toss:
  sentences: ["(toss|flip) a coin"]
  examples: [toss a coin]
  buttons: [{label: toss a coin}]
  bare: true
harder:
  usage: harder words, please
  reply: You can choose other words with a pack, or bring your own.
  bare: true
who_guesses:
  usage: who may guess
  otherwise: [allowed]
  bare: true
