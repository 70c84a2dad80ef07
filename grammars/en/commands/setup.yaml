# The commands of the set-up. The format is explained in common.yaml.

lets_play:
  sentences: ["(lets|let us|we want to) play [a game|{game}]"]
  examples: {"let's play": null, "let's play Abstratus": abstratus}
  confirm: Do you want to play?
  buttons: [{label: let's play}]
  reader: game_if_any
  said: >-
    let's play | we want to play a game | can we play something | start a game | time for a game | let's play Activity | start Activity |
    we'd like a game of Activity | wake up, we want to play | shall we have a game |
    we're in the mood for a game | fire up Activity | it's game night, get us started | we're bored, entertain us |
    everyone's at the table, let's have a game | could you host a game for us | how about a round of Activity | set up a game please |
    the grandchildren would like to play something | let's get a game going

game:
  confirm: "{value}, then?"
  confirm/other: The other game, then?

you_pick:
  confirm: Shall I pick for you?

team_count:
  confirm: "{value} teams?"

player_count:
  confirm: "{value} players?"

teach:
  confirm: Shall I teach you?

skip:
  confirm: Shall we skip the tutorial?

who_exactly:
  reply/setup: I need a number, or the names.

sign_up:
  forms: [{label: Play with these, group: signup, fields: {}}]
