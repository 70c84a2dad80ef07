# How values are found inside sentences. The patterns are regular expressions over lower-case words with no apostrophes,
# with digits spelled out, and with " , " at the end of each clause.

# What people call a speaker on the table, beside the wake words. These count only at the start or end of a sentence.
other_names: "(hey |ok |okay )?(alexa|siri|google|(mister |mr )?host|quiz ?master)"
masks: {name: sam, number: four, game: activity}

# Applied in order, so that the rest need know only one way of saying each.
rewrites:
  - ['\b(um+|uh+m?|erm?|hm+|ah+|oo+h|hey|oi)\b(?! (huh|uh))', '']
  - ['\b(no ?one|noone|not (a single )?(one|person|soul)( of (us|them))?|none( of (us|them))?|zero(?! \w))\b', nobody]
  - ['\b(everybody|every (single )?(one|person)( of (us|them))?|all (\w+ )?of (us|them)|(we|they) all|the (whole )?lot of (us|them)|the whole (table|lot))\b', everyone]
  - ['\b(apart from|other than|except for|aside from|besides|bar|minus(?= sam))\b', except]
  - ['\b((?:everyone|nobody|anything|any|all)(?: (?!sam)\w+){0,3}?)(?: ,)? but\b(?! not)', '\1 except']
  - ['\b(second (to|from) (the )?(last|bottom|end)|(last|bottom) but one|next to last)\b', penultimate]
  - ['\bsecond from (the )?top\b', second]
  - ['\b(a|one) minute and a half\b', ninety seconds]
  - ['\bthree quarters of a minute\b', forty five seconds]
  - ['\bthree quarters of an hour\b', forty five minutes]
  - ['\ba (hundred|thousand|million)\b', 'one \1']
  - ['\b(another )?half (a |an extra )?minute\b', '\1thirty seconds']
  - ['\b(another|an extra) minute\b', one more minute]
  - ['(?<!wait )(?<!on )(?<!just )(?<!for )(?<!need )(?<!us )(?<!me )\ba (minute|point|space|square|step)\b|\ba (minute)(?= more| longer)', 'one \1\2']
  - ['\ba couple( of)?(?= (more |extra )?(minutes|points|spaces|squares|teams))', two]
  - ['\b(a )?quarter of an hour\b', fifteen minutes]
  - ['\b(a )?half (an )?hour\b', thirty minutes]
  - ['\ban hour\b', one hour]
  - ['\bformer\b', first thing]
  - ['\blatter\b', last thing]
  - ['\ba (turn|go|round)\b(?= from|$| ,)', each]
  - ['\b(were|we are|theyre) on \w+ (, )?(so|and)\b', '']
  - ['\bhalf a dozen\b', six]
  - ['\b(both of us|the pair of us)\b', two of us]
  # "The last one" is no number.
  - ['\b((?:this|that|which|another|(?:the|an?)(?= (?!one)))(?: (?!number|sam|on|to|back|forward|up|by|at)\w+){0,2}) one\b(?! (more|hundred|minute|second|point|space|square))', '\1 thing']
  - ['\b(first|second|third|fourth|fifth|sixth|last|top|bottom|middle|easy|hard) one\b', '\1 thing']
  - ['\bthe one\b(?= (at|on|in|after|before|with|who|that|where|above|below))', the thing]
  - ['(?<!number )\bone (of|sec|moment|more time|more game|more round)\b', 'a \1']

# A word that sounds like a number is one at the end of a clause after one of `before`, or in front of one of `after`.
sound_alikes:
  words: {won: one, to: two, too: two, free: three, tree: three, for: four, fore: four, fife: five, sicks: six, ate: eight}
  before: "^|,|on|to|at|a|the|number|back|forward|up|by|for|with|take|have|do|pick|try|say|it|us|just|space|square|are"
  after: "points?|spaces?|squares?|teams?|players?|people|of us|please|back|more (seconds|minutes)"

second_thoughts: '(, )?\b(no (, )?(wait|sorry|actually|hang on|hold on)|(wait|actually|sorry|hang on) (, )?no(?= \S)|i mean|i meant|scratch that|make that|or rather|on second thoughts?|ive changed my mind)\b|, so(?= (\w+ ){0,3}(two|three|four|five|six)( ,|$))|, (sorry|actually|wait|no)(?= (, )?\w)(?! (, )?(and|also|not)\b)'
idle_words: [please, thanks, then, oh, well, ok, okay, so, right, just, a, an, the, "on", to, it, is, was, make, lets, do, say, number, ",", "no", sorry]
negation: '\b(not|no|never|nowhere|nobody|nothing|neither|dont|doesnt|didnt|isnt|wasnt|arent|werent|cant|couldnt|wont|shouldnt|havent|hasnt|nah|nope)\b'
asking: '^(what|whats|who|whos|whose|which|where|wheres|when|why|how|is|are|am|was|does|did|do (i|we|you))\b'
# A question is no answer, and a remark to somebody at the table is none either.
no_answer: '^(what(?! about| the)|whats|who|whos|whose|which|where|why(?! not)|how(?! about)|was|is|are|did|do (i|we|you))\b'
to_a_player: '(^|, )(sam|mum|mom|dad|grandma|grandad|grandpa|nana)( ,.*\b(you|your|yours|youre)\b)|\b(you|your|yours|youre)\b.*, (sam|mum|mom|dad|grandma|grandad|grandpa|nana)( ,|$)'
refused_before: '\b(not|dont|wasnt|isnt|never|neither|nothing|instead of|rather than|without|before|no more|beat)( (?!but|so|,)\w+){0,3} $'
excepted_before: '\bexcept( (the|a|for|poor|maybe))* $'
refused_after: '^ ((is |was )?the (only )?\w+ (who|that) |\w+ )?(didnt|did not|missed|(got|had) (it|that|this) wrong|(was|were) wrong|(is|was|are|sounds) (too|boring)|werent|wasnt|last time|no( ,|$)|not( ,|$))'
joiners: [and, or, nor, the, a, plus, also]
speaker: '\b(me|myself|i(?! (think|guess|reckon|mean|believe|suppose))|mine too)\b'
units: {second: 1, seconds: 1, sec: 1, secs: 1, minute: 60, minutes: 60, min: 60, mins: 60, hour: 3600, hours: 3600, day: 86400, days: 86400}
unit: '^ ((more|extra|whole|full|additional) )?(?P<unit>{units})\b((?P<half> and a half)|(?P<fraction> and (a|\w+) (quarter|third)))?'
a_unit: '\b(minutes?|hours?)( and)? $'
units_named: '\b(min|minute|hour|day)s?\b'
after_an_amount: '^($| (,|more|extra|each|per|please|from|now|for|instead|then|long|left|on|to|of|is|would|will|this|again|thanks|and)\b| ,)'
numbers:
  words: >-
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
  # All the words of one number. One with a `fraction` is not read.
  run: '\b(?P<minus>(?:minus|negative) )?(?P<number>(?:point )?{word}(?:(?:(?<=hundred)|(?<=thousand)|(?<=illion)) and {word}| point {word}| {word})*)\b(?:(?P<half> and a half\b)|(?P<fraction>(?: and)?(?: a| {word})? (?:half|halves|quarters?|thirds?)\b))?'
after_teams: '^ (teams?|groups?|sides|pairs|couples)\b'
after_people: '^ (of us|players?|people|adults?|grown ?ups?|kids?|children|child|boys?|girls?|in total|altogether)\b'
part_of_a_count: '\b(and|plus)\b|\b(couples|pairs|teams)\b'
against: '^ (against|versus|vs|v|on) $'

# The words for each choice. The first of each is the one that the host says.
choices:
  pile:
    3: [three, easy, easiest, easier, lowest, low, small, smallest, little, simple, simplest, first, safe]
    4: [four, middle, medium, in between, middling]
    5: [five, hard, hardest, harder, highest, high, big, biggest, difficult, tough, toughest, top, maximum, max, most points, last]
  slot:
    1: [one, first, top]
    2: [two, second]
    3: [three, third]
    4: [four, fourth]
    5: [five, fifth, penultimate]
    6: [six, sixth, last, bottom, end, final]
  difficulty:
    easy: [easy, easier, easiest, simple, gentle, beginner, first]
    hard: [hard, harder, hardest, difficult, tough, tougher, toughest, last, challenge, challenging, tricky, expert, second]
  pack:
    usual: [usual, normal, regular, ordinary, standard, grown up, adult, default]
    classic: [classic, original]
    general: [general, everyday]
    young-children: [young childrens, young children, young kids, little kids, little ones, little childrens, small children, toddler, toddlers, picture, pictures]
    older-children: [older childrens, older children, older kids, big kids, bigger kids]
    children: [childrens, children, kids, kid, child, childs]
    christmas: [christmas, xmas, festive, christmassy]
    animals: [animal, animals]
    food: [food, foods, cooking]
    sport: [sport, sports, sporty]
    travel: [travel, travelling, traveling]
  edge:
    0: [start, beginning]
    49: [finish]
  game:
    activity: [Activity, activities, charades, drawing, draw, miming, mime, acting, act, pictionary, explaining]
    abstratus: [Abstratus, abstractus, abstract us, abstract, ab stratus, abstrata, stratus, sculpting, sculpt, sculpture, sculptures, building, build, blocks, bricks, lego]
  game_by_place:
    activity: [Activity, first]
    abstratus: [Abstratus, second, last]

# Names that the host has never heard. These patterns see the sentence as it was written.
lineups:
  lead_in: "^(?:(?:um+|uh|er|ok|okay|right|so|well|yes|no|hi|hello)\\b(?!-)[ ,.]*)*(?:(?:we are|we['’]re|we have|we['’]ve got|we['’]ll be|we want to be|call us|it['’]s|it is|it['’]ll be|there['’]s|let['’]s (?:do|have|play|be)|can we be|going round(?: the table)?,?(?: it['’]s)?|nearly[.,]? it['’]s|make it|(?:the|our) (?:teams|players|names|team names) are(?: called)?|playing (?:today|tonight) are)(?: called| just)?[\\s:,]+)?"
  tail: "[ ,]+(?:please|instead|are playing|today|tonight|this time|I think|that['’]s (?:all|everyone|everybody|it))$"
  introduction: "^(?:(?:and|then|plus|also)\\s+)*(?:I['’]m|I am|my name is|my name['’]s|this is|that['’]s|here['’]s|there['’]s|it['’]s|we['’]ve got|we have|um+|er|(?:they|we)(?:['’]re| are|['’]ll be| can be)(?: called)?|the other(?:s| team) (?:are|is)|(?:my|our) (?:wife|husband|son|daughter|brother|sister|friend)(?= \\w)|(?-i:little)|and|then)(?:\\s+|$)|^(?:and|then|plus|also)\\s+"
  against: "[,;]?\\s+(?:against|versus|vs\\.?|v\\.?|take on|are playing)\\s+|\\s+(?:(?:are|is) )?(?:on |in )?one (?:team|side),?(?: and)?\\s+"
  splitting: "^(?:(?:can|could) you |please )*(?:split|divide|sort|make (?:\\w+ )?teams (?:from|of|with|out of|for))(?: up)?(?: us| these| these people)?(?: up)?(?: into (?:\\w+ )?teams)?[\\s:,]+|[,.]?\\s+(?:(?:(?:can|could) you |please )*(?:split|divide|put|sort) us(?: up)?(?: in(?:to)? (?:\\w+ )?teams)?|in(?:to)? (?:\\w+ )?teams)(?:,? please)?$"
  team_counts: {two: 2, "2": 2, three: 3, "3": 3, four: 4, "4": 4}
  other_side: "\\s+(?:(?:are|is) )?(?:on |in )?the other(?: team| side| one)?$"
  members: "\\s*(?::|, that['’]s|\\s(?:are|is|have|with))\\s+"
  separator: '(?i)\s*(?:[,;.]\s*and\s|[,;&+]|(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bst)(?<!\bmrs)(?<!\bprof)(?<!\b\w)\.\s|\s(?:and|plus)\s)\s*'
  article: '(?i)^the\s+'
  counted_teams: '(\w+) teams'
  nickname: "^(?:(?:you can |just |please |let['’]s )*call (?:me|him|her|them|us|(?:the|one) .*? one|the (?:second|other)|one)|(?:he|she|that|the \\w+ one)(?:['’]s| is| can be)|how about|make it)\\s+|(?<=and )the other(?: one)? "
  name_openers: [team]
  particles: [de, del, della, di, da, do, dos, du, la, le, van, von, der, den, bin, bint, ibn, al, el, the, of]
  # With a capital, any other word is a name.
  never_alone: >-
    he she it its they them we us you your him her this that there here what who where when why how yes yeah no not ok okay oh um so well
    right sure maybe now then please thanks sorry hello hi wait stop look listen come go just but and if is are everyone everybody nobody
    someone somebody time activity abstratus one two three four five six seven eight nine ten pass ready i'm that's it's let's what's
  speaker: [me, i, myself]
  never_names: >-
    i me my we us our you your he she it its they them this that what who where when why how is are was were am be do does did dont not no yes yeah ok okay
    oh um well so but if of to in on at for with from can could would should have has had get got go come wait hang hold stop please thanks thank sorry
    hello hi there here now then just too some any more sit look let lets im youre thats whats ill right sure maybe one two three four five six seven eight pass

# These say nothing about whether a sentence is chat.
common_words: >-
  , i im ill id ive me my we were well wed weve us our you your youre it its that thats this the a an and or but so then now just please thanks thank
  oh ok okay right alright yes yeah no not is are was be do does did have has had can could will would should shall to of for with on in at up
  think guess reckon suppose maybe probably really actually definitely lets go going gonna want like again time all too very bit what if as there here thing dear love

# Who joins a game that has begun. These patterns too see the sentence as it was written, and the first that fits wins.
joining:
  parts:
    ask: "(?:(?:ok|okay|so|oh|now|please|(?:can|could|would|will) (?:you|we)|let['’]s|we (?:want|need|would like) to|we['’]d like to) )*"
    tail: "(?: (?:too|now|as well|please|instead|then|in|from now on))*"
    will: "(?:['’]s|['’]ll|['’]d like to| is| are| has| have| will| can| should| would like to| wants? to| just| also| now| going to| gonna| be)*"
    game: "(?:us|in|the game|our game|the table|in the game)"
    a_team: "(?:a|an|another|one more)(?: (?:new|third|fourth|extra))? team"
  patterns:
    add_team:
      - "{ask}(?:add|make|start|create|we have|we['’]ve got|there['’]s|we need) {a_team}(?:,? (?:called|named|the)? ?(?P<called>.+?))??(?:(?:,? with|,? for| of|:) (?P<who>.+?))?{tail}"
      - "{ask}add (?P<called>(?-i:Team) \\d+)(?:(?:,? with|:) (?P<who>.+?))?{tail}"
      - "{ask}add (?:the )?team (?P<called>.+?)(?:(?:,? with|:) (?P<who>.+?))?{tail}"
      - "{ask}add (?:the )?(?P<called>.+?) as {a_team}{tail}"
      - "{ask}(?:add )?{a_team},? (?:called |named )?(?P<called>.+?),?(?:{will} (?:joins?|joining|playing))?{tail}"
      - "{ask}(?P<who>.+?){will} (?:(?:join|joins|joining|play|playing) as|form|make|be) (?:{a_team}|their own team)(?:,? (?:called|named) (?P<called>.+?))?{tail}"
      - "{ask}(?:add the|the(?=.* (?:join|joined|joining|play)\\b)) (?P<called>\\w+s)(?:{will} (?:join|joined|joining|play)(?: {game})?)?(?:(?:,? with|:) (?P<who>.+?))?{tail}"
    moves:
      - "{ask}(?:put|move|switch|stick) (?P<who>.+?) (?:over )?(?:to|in|into|on|onto|with|in with) (?P<team>.+?){tail}"
      - "{ask}(?:can |could |may |let )?(?P<who>.+?){will} (?:moves?|moving|switch|switches|switching)(?: over)? to (?P<team>.+?){tail}"
      - "{ask}(?P<who>.+?)(?:['’]s| is| are| will be| can be)(?: now)? (?:on|in|with) (?P<team>.+?){tail}"
    joins:
      - "{ask}(?:add|put|stick) (?P<who>.+?) (?:over )?(?:to|in|into|on|onto|with|in with) (?:{game}|(?P<team>.+?)){tail}"
      - "{ask}(?:can |could |may |let )?(?P<who>.+?){will} (?:joins?|joining|joined|(?:plays?|playing|go|goes|going|sit|sits) (?:with|for|on|in)) (?:{game}|(?P<team>.+?)){tail}"
      - "{ask}(?:can |could |may |let )?(?P<who>.+?){will} (?:(?P<arrives>joins?|joining|joined|arrived|turned up|here to play)|plays?|playing){tail}"
      - "{ask}(?:(?P<arrives>add)|include|deal in|deal|count in)(?: (?:a |another )?(?:new )?player,?(?: called| named)?)? (?P<who>.+?)(?: as a (?:new )?player)?{tail}"
      - "{ask}(?:we have|we['’]ve got|there['’]s) (?:a new|another|one more) player[,:]?(?: called| named)? (?P<who>.+?){tail}"
    members:
      - "{ask}(?:(?:the )?(?:players|members) (?:of|on|in|for) |(?:on|in) )?(?P<team>.+?)(?: are| is| has| have|:|, that['’]s)(?: called)? (?P<who>.+?(?:,| and| &) .+?){tail}"
      - "{ask}(?P<who>.+?(?:,| and| &) .+?) (?:are|make up) (?P<team>.+?){tail}"
  arrival: "(?:^|[,.] )(?P<who>[^,.]+?)(?:['’]s| is| has| just)+ (?:here|arrived|turned up|come|back|walked in|got here)"
  another: "(?i)^(?:another|a (?:second|new|different)|one more) (?!player|person|team|one)"
  between_clauses: '[,.;!?]\s+(?:(?:so|and)\s+)?|\s(?:so|and)\s+'
  pronoun: "(?i)he|she|they|him|her|them"
  describing: "\\b(?:my|our) (?:friend|sister|brother|son|daughter|wife|husband|cousin|neighbou?r) (?=\\w)|\\b(?:my|our) "
  around_a_team: "^(?:the )?team |(?:['’]s|['’])? (?:team|side)$"
  no_name: "\\b(?:\\d+|nine|ten|\\w+teen|twenty|thirty|forty|fifty|sixty|ninety|seconds?|minutes?|points?|spaces?|time|clock|timer|word|term|card|round|turn|game|team|player|activity|abstratus|a|an|another|somebody|someone|everybody|everyone|nobody|ready|winning|done|finished|back|still|keep|again|on|never|start|finish|level|ahead|behind|forward|up|down|they|them|him|her)\\b"
