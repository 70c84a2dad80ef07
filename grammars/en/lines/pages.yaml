# The wording of the pages for phones and the shared view. They also use the section `screen` of common.yaml.

page:
  language: en
  title: Game master
  join_heading: Join the game
  code_label: Type the code that the game master says
  join_as_player: Join with this phone
  join_as_table: Show the board on this screen
  wrong_code: That isn't the code. Please try again.
  too_many_tries: Too many wrong codes. Wait a minute, or scan the QR code.
  old_link: That link is not for this game. Type the code, or scan the QR code again.
  scan: Scan to join
  qr_code: QR code of the link for phones
  or_open: or open
  with_code: with the code
  connecting: Joining…
  offline: Looking for the game master… This page carries on when the game is resumed. For a new game, join again.
  ended: The game master has left. Thanks for playing!
  not_sent: That didn't get through. Please try again.
  too_late: The game had moved on, so that changed nothing.
  sent: Sent
  already_asked: Another phone has just asked for that, so it counts once.
  waiting_for: "Waiting for {names}"
  clock: Time left
  host: Game master
  scores: Scores
  playing: Playing
  winner: Winner
  board: "The board. {places}"
  place: "{name} on {space}."
  recap: How it went
  recap_who: Who
  recap_term: Term
  recap_result: Result
  seat: Whose phone?
  passed_round: Passed round
  whose_phone: Whose phone is this?
  seat_gone: This phone's owner is not in the game just now.
  passed_round_hint: A phone that is passed round shows the secret of whoever is up.
  latecomer: "I'm not on the list"
  late_names: Your name
  late_team: Your team
  late_go: Join
  choose: Choose…
  signup: Who is playing?
  signup_player: "Player {number}"
  signup_in: Team
  signup_in_named: "Team of player {number}"
  signup_no_team: No team
  signup_team: "Team {number}"
  signup_teams: Name the teams
  signup_team_name: "Name of team {number}"
  signup_go: Play with these
  last_round: The last round
  awards: Awards
  tally: The evening so far
  gallery: "The evening's drawings"
  drawing_by: "A drawing by {name}"
  drawing: The drawing
  draw_on: Draw on this phone
  draw_off: Close the drawing
  rub_out: Rub out a line
  drawing_full: The drawing is full. Rub out a line to go on.
  read_aloud: Read it to me
  read_hint: Hold the phone to your ear, or use headphones.
  secret_for_name: "Secret for {name}"
  covered: Keep the screen to yourself
  covered_for: "Pass the phone to {name}. Nobody else looks."
  covered_choice: Look, then tap the number you want
  hold: Hold to reveal
  show: Tap to show
  hide: Tap to hide
  choices: Your answer
  several: Tick all that apply
  send_ticked: Send the ticked ones
  tick_one: Tick at least one, or use a button below.
  rows: Words on show
  ballot: Which word did each player build?
  voter: Who is voting?
  choose_voter: Choose your name
  choose_word: Choose a word
  numbered_word: "{number} · {text}"
  used_twice: "You have used “{text}” twice. Each sculpture needs a different word."
  vote: Lock in my vote
  voted: Your vote is locked in. You can change it until everybody has voted.
  sitting_out: You have no vote in this round. You play from the next one.
  revote: Change my vote
  awaited: "Still to vote: {names}"
  rulings: Rulings
  commands: Tell the game master
  group_game: The game
  group_evening: The evening
  group_people: Players and teams
  group_words: Words
  words_in_use: "In use: the {words} words."
  kept_lists: "Kept lists: {lists}."
  your_list: Your list
  own_heading: Your own words
  own_author: Your name
  own_paste: Type or paste terms, one a line
  own_upload: Or choose a file
  own_limits: Text, a spreadsheet or a document, of up to 1 MB and 2,000 terms.
  own_read: See how it is read
  own_read_terms: The terms that were read
  own_layout: "Read as {layout}. Terms: {count}."
  own_left_out: "Left out: {leftOut}."
  own_blank: There is no term yet. Type or paste one, or choose a file.
  own_too_large: That is larger than 1 MB. Copy just the terms, and paste them.
  own_as_secrets: Add as secret terms, for the others to get
  own_title: Or give the list a name
  own_as_list: Keep as a list for everybody
  own_taken_terms: The game master has them.
  own_show: Show what I have added
  own_hide: Hide what I have added
  own_none: There is nothing from you.
  own_secret_terms: Secret terms
  own_counted: "{name} ({terms})"
  own_remove: Remove
  own_remove_term: "Remove {term}"
  own_remove_list: "Delete the list {name}"
  group_modes: Modes and hints
  group_ask: Questions
  group_time: Time and eyes-free play
  group_voice: "The game master's voice"
  group_own: Just for me
  history: What was said
  history_order: What was said, newest first
  very_large: Very large type
  announce: My screen reader announces captions
  type_label: Type a guess or a command
  send: Send
  # A shared view as the microphone and loudspeaker. Every page is told its state.
  speaker: The speaker
  speaker_start: Use this device as the speaker
  speaker_take: Ask to take over
  speaker_resume: Carry on listening
  speaker_stop: Stop being the speaker
  keep_awake: Tap to keep the screen on
  speaker_cancel: Cancel
  speaker_too_old: This browser is too old to be the speaker. Try a newer one, or another device.
  speaker_listening: A device is listening to the room.
  speaker_browser: The speaker has lost the Wi-Fi, so the game master cannot hear.
  speaker_browser_locked: "The speaker's screen is locked, or its page is hidden. Bring it back."
  speaker_browser_closed: "The speaker's page was closed. Open it again."
  speaker_browser_microphone: The speaker has lost its microphone. Look at its screen.
  # What the device itself shows.
  own_asking: "On a player's phone, allow the device with the number {number}."
  own_code_label: "Or type the code from the terminal"
  own_declined: The table said no.
  own_unanswered: Nobody answered. Please ask again.
  own_too_many: Too many tries. Wait a minute.
  own_old_link: That link is not for this game, or this browser blocks cookies. Allow them, and reload the page.
  own_taken: Another device is the speaker.
  own_starting: Starting the microphone… Allow it if the browser asks.
  own_on: This device is listening.
  own_cut: Not listening, since the Wi-Fi or the game master is gone. The game waits, and this device keeps trying.
  own_locked: Not listening, since the screen was locked or the page hidden. The game waits.
  own_tap: Not listening, since the browser wants a tap first.
  own_no_microphone: "There is no microphone. Allow it in the browser's settings for this page, and carry on."
  approval_question: May the device that shows this number listen and speak for the game master?
  approval_hint: It will hear the room, and be remembered. Say no if you can't see it.
  approval_instead: It will hear the room in place of the present speaker. Say no if you can't see it.
  approval_own: This is the device that asks, so another phone must answer.
  approval_yes: Allow
  approval_no: "Don't allow"
  approval_late: That was already answered.
  warning_heading: Your browser will warn you
  warning_why: >-
    Browsers give the microphone only to an encrypted page. The game master has made its own certificate for that,
    which your browser does not know. The sound stays on your home network.
  warning_check: "Go past the warning only for this address:"
  warning_sketch: A sketch of the warning, with the steps numbered
  warning_sketches: These are sketches. Your browser may look different, and use other words.
  warning_safari: Safari
  warning_safari_1: Tap “Show Details”.
  warning_safari_2: Tap “visit this website”.
  warning_safari_3: Tap “Visit Website”.
  warning_chrome: Chrome and Edge
  warning_chrome_1: Tap “Advanced”.
  warning_chrome_2: Tap “Proceed” or “Continue”.
  warning_firefox: Firefox
  warning_firefox_1: Tap “Advanced”.
  warning_firefox_2: Tap “Accept the Risk and Continue”.
  warning_then: Then a player allows this device on their phone, and you allow the microphone.
  warning_onward: Go on to the warning
  warning_back: Back to the board

# What a page or a terminal shows for a tone, where the section `tones` has no caption for it or another one.
signs:
  hit: "Got it!"
  buzzer: "Time's up!"
  start: "Go!"
  foul: "Foul!"
  turn: Next turn
  open_round: "Open round!"
  vote: Noted
  attention: "I'm listening"
  refusal: "That can't be done"
  knock_back: "Knocked back!"
  wrong: Not that one
  last_round: "Last round!"
  undo: Undone
  redo: Redone
  pause: Paused
  resume: Carrying on
  win: "Victory!"
  lose: Game lost

invitation:
  heading: Join with a phone
  scan: Scan the square, or open
  open: Open
  code: "Code: {code}"
  player_link: "Phones: {url}"
  table_link: "Shared view: {url}"
  by_code: "Or open {address} and type the code {code}"
  board: The same code puts the board on a tablet or TV.
  speaker_asks: >-
    A device at {address} asks to be the speaker, and shows the number {number}. To allow it, type {code} on it.
  no_loudspeaker: >-
    This computer has no loudspeaker. On a tablet or phone, open http://{address} and type the code {code}. Choose
    "Show the board on this screen", and then "Use this device as the speaker".
  no_network: >-
    This computer has no loudspeaker, and so far the pages can be opened only on itself, at http://{address} with
    the code {code}. Any new address will be told here.

terminal:
  a_word: a word or its number
  press_to_see: "A secret for {name}. Press Enter to see it."
  press_to_hide: Press Enter to hide it, or type your answer.
  press_to_scroll: Press Enter to scroll it away, or type your answer.
  hidden: Hidden. Press Enter to see it again.
