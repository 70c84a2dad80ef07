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
  you: you
  dot: dot
  colon: colon
  team: "the {name}"
  plural_name: "(?i)(?!the |team ).*[^su]s$"

units:
  second: "{count} second"
  seconds: "{count} seconds"
  minute: "{count} minute"
  minutes: "{count} minutes"
  point: "{count} point"
  points: "{count} points"
  round: "{count} round"
  rounds: "{count} rounds"
  game: "{count} game"
  games: "{count} games"
  term: "{count} term"
  terms: "{count} terms"
  secret_term: "{count} secret term"
  secret_terms: "{count} secret terms"
  word: "{count} word"
  words: "{count} words"
  win: "{count} win"
  wins: "{count} wins"
  space: "{count} space"
  spaces: "{count} spaces"

host:
  choices: "You can say {choices}."
  take_your_time: [Take your time., No rush., I'll wait.]
  lost: ["Sorry, I didn't follow that.", "Sorry, I missed that.", "I didn't catch that. For what I can do, ask: what can I say?"]
  stranger: "I don't know {names}."
  ask_who: For whom?
  ask_team: "Which team: {sides}?"
  ask_text: What should it be?
  ask_which: "{choices}?"
  ask_value: What number?
  can_read: "{names} will read like everybody."
  turn_length: "You get {time}."
  left/setup: "Without {names}, then."
  welcome/setup: "With {names}, then."
  joined/setup: "{names} with {team}, then."
  who_plays/setup: All right.
  check_headline: Just to be sure
  ask_paused: "Paused. To go on, say: carry on."
  paused_headline: Paused
  ask_stopping: "Stop the game? I'll save it for later. Or, to finish it now, ask: who won?"
  stopping_headline: Stop the game?
  saved: The game is saved. See you soon!
  goodbye: [Thanks for playing!, That was fun. Goodbye!]
  its_own_players: "That game has {names}. Tell me who joins or leaves."
  welcome_back: Welcome back!
  time_left: "{time} left."
  no_clock: No clock is running.
  slower: I'll talk more slowly.
  faster: I'll talk faster.
  quieter: I'll be quieter.
  louder: I'll speak up.
  winners: ["And the win goes to {winners}! Well played, everyone.", "Victory for {winners}! Congratulations!"]
  wake_rule: "If you need me, begin with: game master."
  game_is_over: The game is over.
  more_options: "At any time, say game master, and then: {choices}."
  more_subjects: "Tell me, too, {subjects}."
  spelled: "{name}, spelled {letters}"
  ask_namesake: "We have two called {name}. What shall I call the second? Until you tell me, it's {stopgap}."
  renamed: "From now on, I'll call {before} {name}."
  pronounced: "{name}. Thank you, I'll say it like that."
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
  as_given: "{text}"
  undone: "I've taken back {change}."
  redone: "I've put back {change}."
  redo_rule: "To have it back, say: game master, redo."
  back_to_the_game: We're back in the game before.
  limit: "We'll finish in about {time}. I'll call the last round."
  no_limit: No time limit. We play to the end.
  rounds: "We'll stop after {rounds}, unless somebody wins sooner."
  limit_sign: "About {time} to go"
  last_round_sign: Last round
  next_wins_sign: Next one wins
  welcome: "Welcome, {names}!"
  joined: "Welcome to {team}, {names}!"
  new_team: "Welcome to the game, {names}! You start level with the last piece."
  left: "Goodbye, {names}! Thanks for playing."
  alone: "That leaves {name} alone in {team}. To help out, say: game master, move somebody to {team}."
  who_plays: "We have {names}."

# What an undo takes back.
changes:
  answer_given: the last answer
  players: the change of players
  limit: the change to the time limit
  last_round: the call for a last round
  end: the end of the game
  next_wins: the call that the next one wins
  swap: the swap
  counted: the ruling that it counts

pack_titles:
  usual: usual
  own: table's own
  deck: deck file's
  classic: classic
  general: general
  young-children: young children's
  older-children: older children's
  christmas: Christmas
  animals: animal
  food: food
  sport: sport
  travel: travel

packs:
  chosen: "We'll play with the {packs} words."
  back_to_usual: We'll play with the usual words.
  list: "I have {packs} words. To choose, say, for example: game master, use the animal words."
  not_for_this_game: I don't have those for this game.
  pictures: Young children get a picture with their word.
  one_child: "For easier words for just one player, tell me their name and age."
  easier: "{name} gets the {packs} words."
  not_easier: "{name} gets the same words as everybody."
  in_use: "We're playing with the {packs} words."
  only_secret_terms: Those are only secret terms, so a team that has none waiting gets a usual word.
  guest_term: "I have {terms} from {name}."
  list_kept: "I've kept the list {name}, with {terms}."
  list_forgotten: "I've forgotten the list {name}."
  writers: "That list is for everybody, so {names} may get a term that they wrote. No blurting!"
  unplaced: "The secret terms from {names} must wait, until you tell me where they play. Say the name, and then: joins."
  starts_again: We've run out of new terms here, so the deck starts again.

tally:
  games: "This evening, it's {wins}."
  wins: "{wins} for {name}"
  no_wins: Nobody has won a game yet this evening.
  quickest: "The quickest guess: {term}, by {name}, in {time}."
  quickest/box: "The quickest guess: by {name}, in {time}."
  guesser: "The best guessing: {names}, with {terms}."
  comeback: "The best comeback: {name}, from {gap} behind."

agreed:
  modes: "From now on, it's {modes}."
  all_modes: "I only know {modes}."
  modes_in_use: "Tonight it's just {modes}."
  no_hints: No hints, then.
  modes_for: "{name} will stick to {modes}."
  modes_for/all: "{name} will play like everybody."
  hint_cost: "A hint costs {spaces}."
  free_hints: Hints are free.

mode_names: {draw: drawing, explain: explaining, mime: miming}

series:
  begun: "Best of {count}: the first to win {needed} takes it."
  standing: "In the best of {count}, it's {wins}."
  side: "{count} to {name}"
  won: "And the best of {count} goes to {names}!"

votes:
  headline: "A vote: {count} of {all} have voted"
  ask: "{question} {how}"
  plain: A vote!
  counts: A vote! Does it count?
  last_counts: A vote! Does the last one count?
  foul: A vote! Was that a foul?
  guesser: "A vote! Was it {name}?"
  last_foul: A vote! Does the foul stand?
  how: Hands up for yes. Then tell me how it went.
  how/phone: Tap yes or no. Or put your hands up, and tell me how it went.
  "yes": The ayes have it.
  yes/counted: "The ayes have it, {more} to {fewer}."
  "no": The noes have it.
  no/counted: "The noes have it, {more} to {fewer}."
  tie: No majority, so nothing changes.
  toss: "The coin says: {result}."
  heads: heads
  tails: tails

memory:
  last_time: "Last time, {when}, {names} won at {game}."
  last_time_lost: "Last time, {when}, {game} beat you."
  final_scores: "It ended with {scores}."
  days_ago: "{count} days ago"
  days_ago/0: earlier today
  days_ago/1: yesterday
  days_ago/7: a week ago
  days_ago/14: two weeks ago
  all_time: "I have {games} on record."
  teams: "Wins by team: {wins}."
  players: "Wins by player: {wins}."
  wins: "{names}, {count}"
  quickest: "The quickest guess ever took {time}, for {name}."
  quickest/term: "The quickest guess ever was {term}, in {time}, for {name}."
  top_score: "The top score in Abstratus is {points}, by {name}."
  new_quickest: "{time}. That's a new record!"
  new_top_score: "{points} points is a new record!"
  several: "I have {count} unfinished games. Which one?"
  game: "{game} from {when}, with {scores}"
  score: "{name} on {points}"

# A kind that comes up again in one finale takes its next wording.
awards:
  quickest: "Quickest: {name}, with {term} in {count} seconds."
  best_guesser: "Sharpest guesser: {name}, with {count}."
  most_across: "Most terms got across: {name}, with {count}."
  got_across: ["A gold star to {name}, who got {term} across.", "Hats off to {name}, for {term}.", "Bravo, {name}, for {term}.", "Top marks to {name}, for {term}."]
  brave_try: ["A medal for bravery: {name}, for {term}.", "Full marks for effort, {name}, on {term}.", "And {name} deserved better than {term}."]
  clearest: ["Clearest sculpture: {term}, by {name}.", "Just as clear: {term}, by {name}."]
  sharpest: ["Sharpest eyes: {name}, with {count} right.", "Just as sharp: {name}."]
  mysterious: ["The prize for modern art: {term}, by {name}.", "Ahead of its time: {term}, by {name}."]
  fine_sculpture: ["A gold star for {term}, by {name}.", "Hats off to {name}, for {term}.", "Bravo, {name}, for {term}."]
  took_part: "And a big hand for {names}!"

# How secrets reach a player who cannot see or read.
private:
  a_neighbour: a neighbour
  one_of: "one of {team}"
  whisperer: "Secrets for {name} will be whispered by {whisperer}."
  anybody: anybody who can't see
  earpiece: "I'll tell secrets to {names} through the earpiece."
  phone: "Secrets for {names} come on their own phone, which reads them aloud."
  whisper: "A neighbour will whisper secrets to {names}."
  others: "To change that, say game master, and then: {choices}."
  ask_earpiece: "{name} uses the earpiece"
  ask_phone: "{name} uses the phone"
  ask_whisper: "whisper to {name}"

setup:
  quick_offer: "Short of time? Say: a quick game."
  limit: "About {time} of play, then."
  headline: Who is playing?
  hello: "Hello! I'm your game master. If you're new here, say: teach me."
  unfinished: "If you want to finish your last game, say: carry on."
  hello_again: Hello again!
  headline_game: Which game?
  ask_game: "Which game: {games}?"
  ask_game/and_who: "Which game: {games}? And who's playing?"
  ask_teams: "Who's playing? Tell me your names, or how many teams."
  ask_teams/children: "Who's playing, and are any of you children? Tell me your names, or how many teams."
  ask_same_as_last_time: "Same as last time: {game}, with {names}?"
  ask_same_teams: "I have {names}. Is that right?"
  ask_same_teams/children: "If any of you are children, tell me their ages. I have {names}. Is that right?"
  ask_same_players: "I have {names}. Is that right?"
  ask_same_teams/disputed: What shall I change? Or tell me the teams again.
  ask_same_players/disputed: What shall I change? Or tell me the names again.
  greeting: "Hello, {name}!"
  later: I'll see to that when we begin.
  later/last_round: Just one round, then.
  later/rules: I'll explain as we go.
  later/set_time: "{time} on the clock, then."
  ask_own_name: And what's your own name?
  ask_all_names: Tell me everybody's names, and I'll make the teams.
  ask_who_else: "So far I have {names}. Who else is playing?"
  will_teach: I'll teach you.
  picked: "Then I pick {game}."
  proposal: "With {heads} of you, I'd make {teams} teams."
  team_of: "{team}, with {players}"
  sound_alike: "{names} sound the same to me. Give one of them a nickname, and tell me the names again."
  ask_players: How many players? Or tell me your names.
  help: Pick a game, and tell me how many are playing, and I'll name them. Or give me your own names, like Reds and Blues.
  rules: "{games}"

introductions:
  offer: "If you'd like me to know who guessed, say: game master, introductions."
  offer_to_some: "I don't know the voice of {names} yet. To fix that, say: game master, introductions."
  rule: One at a time. Answer me in a whole sentence, while the rest keep quiet.
  ask_sentence: ["{name}, why will you win?", "{name}, how was your day?", "{name}, what's your superpower?"]
  ask_cry: ["Your battle cry!", "Now cheer!"]
  headline_sentence: "{name}: say a sentence"
  headline_cry: "{name}: your battle cry!"
  done: Fearsome! Now I know your voices.
  nobody: Then I'll just ask who got it.
  too_alike: "{names} sound alike to me, so I'll ask when it's one of them."
  privacy: "I forget voices when I'm switched off, unless you say: game master, remember our voices."
  kept: "I'll remember your voices, until you say: game master, forget our voices."
  forgotten: I've forgotten all your voices.
  help: "Whoever I call says a sentence, and then cheers. Say skip to pass, or: that's enough."
  rules: These are the introductions, so that I can tell who guesses.

waiting:
  headline: "To begin, say: game master, let's play"
  ask: "When you want me, say: game master, let's play."
  help: "To finish your last game, say: game master, carry on."
  rules: "I host {each}."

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

# Why something cannot be done, by the reason that the rules give.
refusals:
  order_stays: The game is under way, so the order stays.
  not_now: That doesn't apply just now.
  not_yours: "That's for {names} to say."
  not_playing: That's nobody who is playing.
  lacks_who: "For whom? Tell me again, with the name."
  lacks_something: Something is missing there. Please try again.
  out_of_range: That's not one of the choices.
  no_trade: To swap teams, I need two players from different ones.
  no_last_lineup: I have nobody from last time. Tell me who is playing.
  players_first: Tell me who is playing first.
  no_change: That's how it is already.
  at_the_limit: That's as far as I can go.
  all_in_teams: Put every player in a team, or none.
  paused: We're paused. Carry on first.
  same_name: Two of those names sound the same. Give everyone a different name.
  unsayable_name: I can't say one of those names. A name needs a letter or a digit, and at most 40 characters.
  real_cards: The words are on your own cards, so I can't change them.
  no_own_terms: You have no words of your own yet. Add some on a phone, under Words.
  list_name: That name is taken, or I can't say it. Give the list another, of up to 40 characters.
  too_many_lists: I can keep 30 lists, of 2,000 terms each. Remove something first.
  not_your_list: Only the author of a list can change it.
  whose_term: Whose is that? Give your name with it.
  unsayable_term: Each term needs a letter or a digit, and at most 60 characters, so I took none.
  too_many_terms: I can keep 200 secret terms, and no more. Make it a list for everybody instead.
  introduce_between_turns: Let's do that when the clock has stopped.
  introduce_whom: "I need your names first. Say, for example: game master, the Foxes are Ann and Ben."
  no_voices: "I don't know any voices yet. Say: game master, introductions."
  no_past: No game has been finished here yet.
  no_records: There are no records yet.
  no_mode_left: That would leave no way to get a term across.
  hint_limit: A hint can cost up to five spaces.
  series_length: A series has an odd number of games, up to nine.
  nothing_to_redo: There's nothing to put back.
  nothing_played: Nothing has been played yet.
  round_limit: A game can have up to fifty rounds.
  game_limit: A time limit goes from one minute to a day.
  team_too_large: A team has twenty players at most.
  no_more_swaps: There are no more swaps for this one. Have a go!
  swap_too_late: It's too late to swap, once the clock has started.
  no_way_earpiece: There's no earpiece for this game, so a neighbour has to whisper.
  no_way_phone: Phones don't show the secrets in this game, so a neighbour has to whisper.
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
