# The commands of the set-up. The format is explained in common.yaml.

lets_play:
  sentences: ["(lets|let us|we want to) play [a game|{game}]"]
  examples: {"let's play": null, "let's play Abstratus": abstratus}
  confirm: Do you want to play?
  buttons: [{label: let's play}]
  takes: [game]
  bare: true

game:
  confirm: "{value}, then?"
  confirm/other: The other game, then?
  takes: [game]
  answer: true
  sure: 0.55
  otherwise: [lets_play]
  alike: [other_game]

you_pick:
  confirm: Shall I pick for you?
  answer: true

team_count:
  confirm: "{value} teams?"
  takes: [number]
  ask_value: How many teams?

player_count:
  confirm: "{value} players?"
  takes: [sum]
  ask_value: How many of you are there?

teach:
  confirm: Shall I teach you?
  answer: true
  otherwise: [rules]

new_here:
  usage: we've never played
  otherwise: [rules]

skip:
  confirm: Shall we skip the tutorial?
  answer: true
  otherwise: [give_up]

who_exactly:
  reply/setup: I need a number, or the names.
  answer: true

sign_up:
  forms: [{label: Play with these, group: signup, fields: {}}]

lineup:
  ask_who: Who is playing?
  takes: [sides, several_numbers]
  otherwise: [members]

team_names:
  confirm: Are those the teams' names?
  takes: [sides]

own_name:
  takes: [newcomers]
  otherwise: [hello]

split_us:
  takes: [sides, number]
  otherwise: [change_teams]

same_as_before:
  confirm: The same people as last time?
  otherwise: [again]

next:
  answer: true

say_again:
  answer: true
  otherwise: [repeat]
