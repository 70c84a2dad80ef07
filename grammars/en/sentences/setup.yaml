# Who is playing. The format is explained in common.yaml.

# Names that are easy to hear apart. The first ones are given to those who bring none.
team_names: [Foxes, Owls, Bears, Penguins]
player_names: [Fox, Owl, Bear, Penguin, Tiger, Rabbit]

# How a list of names that the host has never heard of is taken apart.
new_names:
  lead_in: "^(we are|we're|we’re|call us|it's|it is|the (teams|players) are)\\s+"
  separator: "\\s*(?:,\\s*and\\s|[,;&]|\\s(?:and|against|versus|vs\\.?)\\s)\\s*"
  article: "^the\\s+"

lists:
  count: {one: 1, two: 2, to: 2, too: 2, three: 3, four: 4, for: 4, five: 5, six: 6, seven: 7, eight: 8}

questions:
  teams:
    hints: [two teams, three teams, four teams, three players]
    takes_new_names: true
    answers:
      team_count:
        sentences: ["[<want>|we (are|have)|were|there are] {count} [team|teams]"]
        examples: {two teams: 2, "um, three": 3, we have 4 teams: 4}
      player_count:
        sentences: ["[we (are|have)|were|there are] [only] {count} (player|players|people|of us)"]
        examples: {three players: 3, there are only three of us: 3}
  same_teams:
    includes: [confirm, teams]
    hints: ["yes", "no"]
    takes_new_names: true
