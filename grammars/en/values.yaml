# The words in which a command's values are said, once the parser has found their place in a remark.

speaker: [me, myself, i, my, mine, us, our, ours]
i: [i, me, im]
team: [team, teams, side]
both: [both, twins]
pronouns: [who, she, he, her, him, his, they, them, their]
one_person: [she, he]
around_a_pack: [the, words, terms, pack, list]
another: [another, second, different]
around_a_name: [the, my, our, little, his, her]
lower_case_in_names: [de, del, della, di, da, do, dos, du, la, le, van, von, der, den, bin, bint, ibn, the, of, and, "on"]
# What lies between "me" and a name that is the speaker's own, with a bar in place of the name.
i_am: "(?i)\\W*(I['’]?m|I am|that['’]?s)\\W*[|]|, [|], (with|on|here)\\b"
against: '(?i)\b(against|versus|vs?|takes? on|own|alone)\b'
end_of_a_side: '(?i)\b(on|are|make|as|be) (one|a) (team|side)\b'
everybody: '(?i)\b(every(one|body)(?! (else|but|except))|all of (them|us)|the whole \w+)\b'
in_a_score: '\W*(to)?\W*'
vote_is_lost: "(?i)\\b(against|no|noes|nays|not|doesn't|wasn't|lost|defeated)\\b"
at_a_time: '\b(?:at|by|until|till) ([^,.?!]+)'
# Two names that share a word: "Big Sam and Little Sam", "Sam A and Sam B".
two_namesakes: '(?i)(?=.*\b(\w{2,})\b.* and .*\b\1\b)(?P<first>\w+ \w+) and (?P<second>\w+ \w+)\W*'
age_before_a_name: '[- ]year[- ]old,? (?!and)'
denials: [not, "no", never, nobody, nothing, neither, dont, doesnt, didnt, isnt, wasnt, arent, werent, cant, couldnt, wont, nah, nope]

numbers:
  sound_alikes: {won: one, to: two, too: two, free: three, tree: three, for: four, fore: four, fife: five, sicks: six, ate: eight}
  # In this order. The library reads the rest.
  amounts:
    and a half: "+0.5"
    and a quarter: "+0.25"
    and three quarters: "+0.75"
    three quarters of: "0.75"
    a quarter of: "0.25"
    quarter of: "0.25"
    half a dozen: "6"
    a dozen: "12"
    a half: "0.5"
    half: "0.5"
    a couple of: "2"
    a couple: "2"
    both: "2"
  one: [a, an, another]
  idle: [and, more, extra, whole, full, additional, of, about, just, only, "-", ","]
  minus: [minus, negative]
  units: {second: 1, seconds: 1, sec: 1, secs: 1, s: 1, minute: 60, minutes: 60, min: 60, mins: 60, hour: 3600, hours: 3600, hr: 3600, hrs: 3600,
          day: 86400, days: 86400}
  times_of_day: {midnight: "12", noon: "12", midday: "12", a quarter: "15", quarter: "15", half past: "30 past", half: "30 past"}
  before_the_hour: [to, till]
  after_the_hour: [past, after]

# The first word of each is the one that the host says.
choices:
  pack:
    usual: [usual, normal, regular, ordinary, standard, grown up, adult, default]
    own: [own, our, ours, our own, my own, custom, homemade]
    classic: [classic, original]
    general: [general, everyday]
    young-children: [young, young childrens, young children, young kids, little kids, little ones, little childrens, small children, toddler, toddlers, picture, pictures]
    older-children: [older, older childrens, older children, older kids, big kids, bigger kids]
    young-children older-children: [childrens, children, kids, kid, child, childs]
    christmas: [christmas, xmas, festive, christmassy]
    animals: [animal, animals]
    food: [food, foods, cooking]
    sport: [sport, sports, sporty]
    travel: [travel, travels, travelling, traveling]
  hint: &hint
    letter: [letter, initial]
    kind: [kind, sort, category]
  hints: *hint
  vote:
    foul: [foul, fouled, cheat, cheated, cheating]
  game:
    activity: [activity, activities, charades, drawing, miming, acting, pictionary]
    abstratus: [abstratus, abstractus, abstract us, abstract, ab stratus, abstrata, stratus, sculpting, sculpture, building, blocks, bricks, lego]
