# Who is playing. The format is explained in common.yaml.

# Names that are easy to hear apart. The first ones are given to those who bring none.
team_names: [Foxes, Owls, Bears, Penguins]
player_names: [Fox, Owl, Bear, Penguin, Tiger, Rabbit]

article: "(?i)^the\\s+"

lists:
  count: {one: 1, two: 2, to: 2, too: 2, three: 3, four: 4, for: 4, five: 5, six: 6, seven: 7, eight: 8}

questions:
  any_game:
    hints: {"{options}": game}
    answers:
      game:
        sentences: ["[<want>|lets play|play|try] {game}"]
        examples: {Activity: activity, "let's play Abstratus": abstratus}
      carry_on:
        sentences: ["[lets] (carry on|continue|resume)"]
        examples: [carry on]
      quick_game:
        sentences: ["[a] (quick|short) game"]
        examples: [a quick game]
      teach:
        sentences: ["teach (me|us) [the game|how to play]", "[start] [the] tutorial"]
        examples: [teach me, tutorial]
  tutorial:
    hints: {next: next, again: say_again, skip: skip}
    answers:
      next:
        sentences: ["(next|go on|continue|ready|yes)"]
        examples: [next]
      say_again:
        sentences: ["([say (that|it)] again|repeat)"]
        examples: [again]
      skip:
        sentences: ["skip [it|that|the tutorial]"]
        examples: [skip]
  game:
    includes: [any_game, counted]
    hints: {"{options}": game, teach me: teach}
    takes: [you_pick, who_exactly]
  counted:
    hints: {two teams: [team_count, 2], three players: [player_count, 3]}
    answers:
      team_count:
        sentences: ["[<want>|we (are|have)|were|there are] {count} (team|teams)"]
        examples: {two teams: 2}
      player_count:
        sentences: ["[we (are|have)|were|there are] [only] {count} (player|players|people|of us)"]
        examples: {three players: 3, there are only three of us: 3}
  teams:
    includes: [any_game, counted]
    takes: [you_pick, who_exactly]
    hints: {two teams: [team_count, 2], three teams: [team_count, 3], four teams: [team_count, 4], three players: [player_count, 3]}
    answers:
      team_count:
        sentences: ["[<want>|we (are|have)|were|there are] {count} [team|teams]"]
        examples: {two teams: 2, "um, three": 3, we have 4 teams: 4}
  players:
    includes: [any_game]
    takes: [who_exactly]
    hints: {two: [player_count, 2], three: [player_count, 3], four: [player_count, 4], five: [player_count, 5], six: [player_count, 6]}
    answers:
      player_count:
        sentences: ["[we (are|have)|were|there are] [only] {count} [player|players|people|of us]"]
        examples: {four: 4, we are five players: 5}
  own_name:
    hints: {}
  all_names:
    includes: [counted]
    hints: {}
    is_a_list: true
  who_else:
    includes: [all_names]
    answers:
      "no":
        value: "no"
        sentences: ["[no] (nobody|no one) [else]", "[no] (thats|that is) (all|it|everyone|everybody) [of us]"]
        examples: [nobody, "that's everyone"]
    hints: {}
    is_a_list: true
  same_players:
    includes: [yes_no, players]
    hints: {"yes": ["yes", "yes"], "no": ["no", "no"]}
  same_teams:
    includes: [yes_no, teams]
    hints: {"yes": ["yes", "yes"], "no": ["no", "no"]}
