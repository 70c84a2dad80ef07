# What the host says in any game. A list holds different wordings of one line, and {a} is filled in by the host.
# A side may be a team or a single player, so no verb may have to agree with one.
# "line/style" replaces a line in one style of play, such as with printed cards.

words:
  and: "{leading} and {last}"
  or: "{leading} or {last}"
  and_also: "{leading}, and {last}"
  or_else: "{leading}, or {last}"
  against: "{leading}, against {last}"
  everybody: everybody
  dot: dot
  colon: colon
  team: "the {name}"
  plural_name: "(?i)(?!the |team ).*[^su]s$"

units:
  second: "{count} second"
  seconds: "{count} seconds"
  minutes: "{count} minutes"
  space: "{count} space"
  spaces: "{count} spaces"

host:
  choices: "You can say {choices}."
  take_your_time: [Take your time., No rush., I'll wait.]
  check_headline: Did I get that right?
  paused: "Paused. To go on, say: carry on."
  paused_headline: Paused
  stopping: Stop the game? I'll save it for later.
  stopping_headline: Stop the game?
  saved: The game is saved. See you soon!
  goodbye: [Thanks for playing!, That was fun. Goodbye!]
  welcome_back: Welcome back!
  time_left: "{time} left."
  no_clock: No clock is running.
  slower: I'll talk more slowly.
  faster: I'll talk faster.
  quieter: I'll be quieter.
  louder: I'll speak up.
  at_the_limit: That's as far as I can go.
  winners: ["And the win goes to {winners}! Well played, everyone.", "Victory for {winners}! Congratulations!"]
  game_is_over: The game is over.
  more_options: >-
    At any time, say game master, and then: where are we, whose turn is it, what's ahead, time left, repeat, spell that,
    talk less, talk more, eyes free, give somebody more time, or help.
  spelling: "{word}: {letters}"
  recap_line: "{who}, {term}. {result}."
  talk_brief: I'll be brief.
  talk_normal: I'll say the usual amount.
  talk_chatty: I'll tell you more as we go.
  eyes_free_on: "Eyes-free play is on for {names}."
  eyes_free_off: "Eyes-free play is off for {names}."
  clock_off: "No clock for {names}."
  clock_usual: "The usual time for {names}."
  clock_stretched: "{factor} times the usual time for {names}."
  more_digits: "Go on: the number on the card has {count} digits."
  invitation: "To join by phone, scan the code on my screen. Or go to {address}, and enter {code}."

setup:
  headline: Who is playing?
  hello: "Hello! I'm your game master. If you're new here, say: teach me."
  unfinished: "If you want to finish your last game, say: carry on."
  hello_again: Hello again!
  headline_game: Which game?
  ask_game: "Which game: {games}?"
  ask_teams: "How many teams: two, three or four? Or say: three players."
  same_as_last_time: "Same as last time: {game}, with {names}?"
  is_that_right: "I have {names}. Is that right?"
  ask_own_name: And what's your own name?
  ask_all_names: Tell me everybody's names, and I'll make the teams.
  will_teach: I'll teach you.
  picked: "Then I pick {game}."
  proposal: "With {heads} of you, I'd make {teams} teams."
  team_of: "{team}, with {players}"
  sound_alike: "{names} sound the same to me. Give one of them a nickname, and tell me the names again."
  ask_players: How many players? Or tell me your names.
  help: Pick a game, and tell me how many are playing, and I'll name them. Or give me your own names, like Reds and Blues.
  rules: "{games}"

waiting:
  headline: "To begin, say: game master, let's play"
  ask: "When you want me, say: game master, let's play."
  help: "To finish your last game, say: game master, carry on."
  rules: "I host {games}."

tutorial:
  headline: How to play
  talking: >-
    When I ask a question, just answer it, even while I'm talking. For anything else, begin with: game master.
    For example: game master, where are we. Or: game master, slower. If one of you can't see, say: game master, eyes free.
    And if you're ever lost: game master, what can I say.
  sounds: While the clock runs, I only make sounds.
  sound_start: "This starts it:"
  sound_half_time: "This is half time:"
  sound_ten_seconds: "Ten seconds left:"
  sound_hit: "A right guess:"
  sound_buzzer: "And time is up:"
  ask_next: ["Say next, again, or skip.", "Next, again, or skip?"]
  ask_practice: Call out your guesses!
  guessed: "Yes, {term}! That's all there is to it. Now for a real game."
  missed: "It was {term}. That's all there is to it. Now for a real game."
  skipped: Then let's play.
  help: "Say next to go on, or skip to start playing. In the practice, you can say: game master, give up."
  rules: This is the tutorial. It ends with a practice turn.

# Whether something was meant, by its intent. A style here is its value, "named", the open question or the game.
checks:
  spelled: "{name}, spelled {letters}"
  "yes": Was that a yes?
  "no": Should I take that as a no?
  pause: Shall I pause?
  carry_on: Shall we carry on?
  undo: Shall I take the last thing back?
  game: "{value}, then?"
  game/other: The other game, then?
  you_pick: Shall I pick for you?
  again: Another game, then?
  goodbye: Is that all for today?
  team_count: "{value} teams?"
  player_count: "{value} players?"
  ready: Are you ready?
  got_it: Did you say you got it?
  more_time: Do you want more time, from now on?
  less_time: Do you want less time, from now on?
  add_time: "{value} more seconds?"
  set_time: "{value} seconds, from now on?"
  restart_clock: Shall I start the clock again?
  slower: Shall I talk more slowly?
  faster: Shall I talk faster?
  louder: Shall I speak up?
  quieter: Shall I be quieter?
  talk_less: Shall I say less?
  talk_more: Shall I say more?
  teach: Shall I teach you?
  stretch: Shall I change the clock?
  stretch_more: "More time for {names}?"
  stretch_less: "Less time for {names}?"
  eyes_free: Shall I turn on eyes-free play?
  eyes_free_off: Shall I turn off eyes-free play?
  remind: Shall I show the word again?
  spell: Shall I spell the word?
  skip: Shall we skip the tutorial?
  lets_play: Do you want to play?
  place: "{names} on {value}?"
  advance: "{names} up by {value}?"
  retreat: "{names} back by {value}?"

# What the host asks when it cannot tell what was meant.
unclear:
  anything: ["Sorry, I missed that. For the commands, say: game master, help.", "Sorry, say that again?"]
  offers: ["Sorry, did you mean: {choices}?", "I didn't follow. You could say: {choices}."]
  which: "{choices}?"
  how_many: How many is that?
  how_long: "For how long? Tell me again, with the seconds."
  whose_piece: "For whom? Tell me again, with the name."
  which_space: "To what number? Tell me again, as in: put the Foxes on twelve."

# Questions that one line answers, by their intent. A style here is the game.
about:
  thanks: [You're welcome!, My pleasure., Any time.]
  hello: Hello! I'm your game master, and I'm listening.
  no_change: [All right., Fine. Nothing changes.]
  games: "{games}"
  equipment: For Activity, just paper and a pen. For Abstratus, a handful of building blocks each.
  game_length/setup: Activity takes about an hour, and Abstratus about twenty minutes.
  who_exactly/setup: I need a number, or the names.
  new_game/setup: We haven't begun yet.
  undecided: The table decides.
  sympathy: That was a tough one.

# Why something cannot be done, by the reason that the rules give.
refusals:
  not_now: That doesn't apply just now.
  same_name: Two of those names sound the same. Give everyone a different name.
  unsayable_name: I can't say one of those names. A name needs a letter or a digit, and at most 40 characters.
  nothing_to_undo: There's nothing to take back.
  wrong_variant: The easy and hard games are Abstratus for two, and the children's game is Abstratus for three to six.
  nothing_unfinished: There is no unfinished game.
  no_secret: I have no secret for you just now.
  whose_secret: "Whose word? Say: game master, word for, and then your name."
  no_earpiece: The earpiece is still missing, and I won't tell secrets aloud. Connect it, or stop the game to save it.
  misheard_number: That number doesn't add up, so I may have misheard. Please read it again, digit by digit.
  other_deck: That card seems to be from another deck's printout. Check the number, or print this deck again.
  no_clock: We're playing without a clock.
  no_clock_running: No clock is running just now.
  clock_limit: The clock doesn't go that far.

# Captions for the tones that carry news of their own.
tones: {start: The clock starts, half_time: Half time, ten_seconds: Ten seconds left, hit: Chime, buzzer: Buzzer}

screen:
  host_says: "Host: {text}"
  secret_for: "For the eyes of {name} only:"
  heard: "Heard: {text}"
  choices: "Say or type: {choices}"
  help: "game master, help"
  microphone: Mic
  keyboard_only: Keyboard only
  start: Start
  finish: Finish

# On every printout. A game's own words for it are under NAME_paper.
paper:
  board: Board
  cards: Cards
  card: Card {number}

# Under demo_NAME, a game has what the synthesised players say, by phase. All of `opening` is said, in order, to keep the
# game short. If a phase outlasts its line, those numbered 2, 3 and 4 follow.
demo:
  player_says: "{name}: {text}"
