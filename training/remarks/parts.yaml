# Model-written parts of remarks, split by "|". (a/b) is a choice, 5-20 a number in that range, @ a name and _ a space.

names: >-
  Aaliyah|Aaron|Abby|Abdul|Ada|Adam|Aiden|Aisha|Akira|Al|Alan|Alba|Alex|Alfie|Ali|Alice|Amara|Amir|Amy|Ana|Andy|Angus|Anil|Ann|Anna|Anya|Aoife|
  April|Archie|Arjun|Art|Arthur|Asha|Astrid|Ava|Barb|Barry|Baz|Bea|Becky|Bella|Ben|Bernie|Beth|Bev|Bex|Bill|Bjorn|Bo|Bob|Brad|Bree|Brian|Brook|
  Cal|Callum|Cam|Cara|Carlos|Carol|Cat|Charlie|Chen|Chip|Chloé|Chris|Ciaran|Claire|Cleo|Cliff|Colin|Connor|Craig|Daisy|Dan|Dani|Darren|Dave|
  Dawn|Daz|Dean|Deb|Dee|Deepa|Derek|Dev|Diego|Dmitri|Dom|Don|Doris|Dot|Doug|Drew|Dylan|Ed|Eddie|Edith|Eileen|Elena|Eli|Ella|Ellie|Elsie|Emeka|
  Emil|Emma|Eric|Erin|Esme|Ethan|Eve|Evie|Faith|Farah|Fatima|Faye|Felix|Fergus|Fi|Finn|Flo|Fran|Frank|Fred|Freya|Gabe|Gail|Gary|Gaz|Gemma|Geoff|
  George|Gill|Gina|Grace|Graham|Grant|Greg|Gus|Guy|Gwen|Hal|Hamza|Hannah|Hans|Harry|Hassan|Hazel|Heather|Helen|Henry|Hiro|Holly|Hope|Hugo|Ian|
  Ibrahim|Ida|Imran|Ines|Ingrid|Iris|Isaac|Isla|Ivan|Ivy|Izzy|Jack|Jade|Jake|Jamal|James|Jan|Jas|Javier|Jay|Jean|Jen|Jess|Jim|Jin|Jo|Joan|Joe|John|
  Jon|Jorge|José|Josh|Joy|Juan|Jude|Jules|June|Kai|Karen|Kat|Kate|Keisha|Keith|Ken|Kenji|Kev|Kiera|Kim|Kit|Kofi|Kwame|Kyle|Lars|Laura|Layla|Lee|
  Leila|Len|Lena|Leo|Les|Liam|Lily|Lin|Linda|Liz|Lola|Lottie|Lou|Luca|Lucas|Lucy|Luis|Luke|Maddie|Maeve|Magda|Malik|Marco|Marcus|Margaret|Maria|
  Mark|Marta|Mary|Mateo|Matt|Maureen|Max|May|Maya|Meg|Mei|Mel|Mia|Mick|Mike|Miles|Millie|Milo|Min|Mo|Mohammed|Molly|Nadia|Naomi|Nat|Ned|Neil|Nell|
  Niamh|Nick|Nico|Nigel|Nina|Nisha|Noah|Noor|Nora|Olga|Olivia|Ollie|Olu|Omar|Orla|Oscar|Otto|Owen|Pablo|Paige|Pam|Pat|Paul|Pedro|Penny|Pete|Phil|
  Phoebe|Pip|Piotr|Poppy|Priya|Quinn|Rach|Rafa|Rahul|Raj|Ravi|Ray|Reg|Rhys|Rich|Rita|Rob|Robin|Ron|Rory|Rosa|Rose|Rosie|Roy|Ruby|Ruth|Ryan|Sadie|
  Sal|Sam|Sandy|Sanjay|Saoirse|Sara|Sasha|Scott|Sean|Seb|Shaz|Sheila|Sid|Simon|Siobhan|Sky|Sofia|Sol|Sophie|Stan|Steph|Steve|Stu|Sue|Summer|Sunita|
  Sven|Tam|Tanya|Tariq|Ted|Tess|Theo|Tia|Tilly|Tim|Toby|Tom|Tomasz|Tony|Tracy|Trev|Trish|Tyler|Uma|Val|Vera|Vic|Vikram|Viv|Walt|Wei|Wendy|Will|
  Wren|Xavier|Yara|Yasmin|Yuki|Yusuf|Zac|Zainab|Zara|Zoe
relatives: >-
  Mum|Dad|Mom|Mummy|Daddy|Mommy|Grandma|Grandma|Grandad|Grandpa|Granny|Gran|Nan|Nana|Gramps|Pops|Oma|Opa|Auntie (Sue/Jo/Pam/Mel/Rita)|
  Uncle (Bob/Pete/Raj/Jim/Frank)|Aunt (May/Liz/Carol)|(Grandma/Granny/Nana) (Jean/Pat/Rose)|(Grandad/Grandpa) (Joe/Bill/Ron)
awkward_names: >-
  @ (2/3/2/B/K/Junior/Senior)|(Big/Little/Tall/Old/Young/Baby) @|(Mr/Mrs/Miss/Ms/Dr/Dr./Mr./Captain) (Patel/Jones/Who/Okafor/Green/Khan/No/Lee)|
  (So-yeon/Anne-Marie/Jean-Luc/Mary-Kate/Ji-ho/D'Arcy/O'Brien/JJ/DJ/TJ/R2D2/Player 1/Agent 47/Team 3/No 7)|(My/An/Do/So/Can/Tu/Hi/Go/Win/Ok/Yes/Four)|
  (Maria del Carmen/Mary Jane/Billy Bob/Jan van Dijk/Anna Maria/Juan de Dios)|@ (Smith/Brown/Chen/Singh/Murphy/Garcia)
syllables: >-
  sha|von|neev|ee|fa|seer|shuh|ka|ra|mi|lo|ta|nee|zo|bri|an|el|ya|dee|ko|lu|ri|sa|va|kee|lin|mar|jo|tay|oh|sheen|keer|reece|hor|hay|wah|keen|mayv|cho
speaker: <who:me>|<who:me>|<who:me>|<who:myself>|<who:I>
described: >-
  (my/our) (husband/wife/son/daughter/friend/sister/brother/mate/partner/mum/cousin/neighbour/grandson/niece/flatmate/boyfriend) {who}|
  (my/our) (husband/wife/son/daughter/friend/sister/brother) {who}|{who}(,/) who's {age}|{who}(,/) (who is/aged/she's/he's) {age}|
  our {age}(-year-old/ year old) {who}|{who} (from next door/from work/over there/here)|(then/then there's/that's) {who}
and: _and_|_and_|_and_|_and_|,_and_|,_|_&_|_plus_
usual_teams: Foxes|Owls|Bears|Penguins
teams: >-
  Girls|Boys|Kids|Adults|Grown-ups|Parents|Ladies|Lads|Men|Women|Oldies|Youngsters|Reds|Blues|Greens|Yellows|Red|Blue|Lions|Tigers|Sharks|Jets|Dragons|
  Unicorns|Pirates|Ninjas|Wizards|Legends|Losers|Winners|Champions|Cats|Dogs|Hot Dogs|Rockets|Comets|Dolphins|Eagles|Wolves|Pandas|Bananas|Avengers|
  Smiths|Joneses|Northerners|Quiz Khalifa|Mime Crimes|Dream Team|A Team|Team (A/B/1/2/3/One/Two/Red/Blue/Awesome/Rocket/Chaos/Pizza)|Team @|@'s Angels|
  Les Quizerables|No Idea|Salt|Pepper|Gin and Tonic|Table (1/2/3)|Quick on the Draw|Sofa|Kitchen|Upstairs|Downstairs|Mighty Ducks|Spice Girls|In-laws|Cousins
team_starts: Gin|Beer|Mighty|Flying|Sparkly|Purple|Golden|Silent|Lazy|Rainbow|Wine|Dancing|Angry|Super|Old|Pink|Cheese|Disco|Sketchy|Smarty|Couch|Night
team_ends: Queens|Bellies|Monkeys|Squad|Crew|Gang|Pants|Potatoes|Warriors|Machines|Badgers|Llamas|Kings|Club|Artists|Devils|Stars|Muffins|Power|Express
options: >-
  windmill|cactus|sailing boat|treehouse|waterfall|farm|castle|giraffe|bridge|robot|snowman|jealousy|balance|spiral|lighthouse|teapot|fire engine|
  volcano|freedom|ladder|rocking chair|duck|piano|tunnel|gravity|ice cream|crown|spider
game: Activity|Activity|Activity|Activity|activity|activities|Abstratus|Abstratus|Abstratus|abstractus|abstract us|Abstrata
pack: >-
  animal|animals|Christmas|xmas|festive|food|cooking|sport|sports|travel|kids|kids'|children's|young children's|older children's|little kids|older kids|
  classic|general|usual|normal|regular|grown up|adult
nth: first|second|third|fourth|fifth|sixth|first|second|third|fourth|fifth|2nd|3rd
host: game master|game master|game master|gamemaster|games master|Game Master
wake: >-
  game master|game master|game master|game master|game master|game master|game master|game master|game master|game master|game master|game master|
  Game Master|gamemaster|games master|game masters|gamesmaster|(Alexa/Siri/Google/host/Mr Host/quizmaster/quiz master/computer)
short: >-
  10-120 seconds|10-120 seconds|10-120 seconds|10-90 (secs/second)|2-5 minutes|2-5 (mins/minute)|(a/one/1) minute|(a minute/one minute) and a half|
  (half a minute/three quarters of a minute/a couple of minutes)|(a/one/two) (minute/minutes) 10-50|(1/2/0):(30/15/45/00/20)|(1.5/2.5/one and a half/two and a half) minutes|
  (one minute/a minute/2 minutes) and 10-50 seconds|100-5000 seconds
long: >-
  5-60 minutes|5-60 minutes|5-60 minutes|10-120 (minutes/mins/minute)|half an hour|(an/one) hour|an hour and a (half/quarter)|2-3 hours|
  (a quarter of an hour/quarter of an hour/three quarters of an hour/a half hour/a couple of hours/1.5 hours)|(an/one) hour (and /)10-45( minutes/)|100-2000 minutes
clock: >-
  1-12 o'clock|6-11|half past 1-12|half 6-11|(quarter/a quarter/ten/twenty/five) (to/past) 1-12|6-11 (thirty/fifteen/forty-five)|(7/8/9/10/21):(00/30/15/45)|
  6-11 (pm/p.m.)|midnight|noon
openers: >-
  um|uh|er|oh|ooh|okay|ok|okay so|so|right|right then|well|hmm|alright|hey|oi|ah|look|now|sorry|actually|erm|yeah so|oh and|ha|oh dear|anyway|excuse me|
  lovely|great|cool|fine|aww|whoa|oh god|listen|please|right okay|ugh|brilliant|come on|good
closers: please|please|please|thanks|then|mate|dear|love|I think|okay|yeah|now|thank you|I guess|if you don't mind|obviously|pal|young man|for heaven's sake|cheers
joiners: and_|and_|and_|||||oh and_|also_|but_|and also_|so_|and then_
second_thoughts: >-
  no wait,|no, wait,|actually|actually no,|no, actually,|I mean|sorry,|sorry, I mean|scratch that,|no,|wait no|or rather|on second thoughts|no hang on,|hmm, no,
usual_in_setup: >-
  game|game=activity|game=abstratus|lineup|team_names|own_name|team_count|player_count|split_us|teach|new_here|no_children|some_children|hello|age|easier|cannot_read|eyes_free|history|old_game|without_mode=draw|only_mode=mime|best_of|
  no_mime|time_limit|stop_at|quick_game|set_time|use_pack|talk_less|slower|louder|leaves|joins|moves|trade|replaces|rename|pronounce|same_as_before|lets_play
misheard: >-
  foul>fowl|pause>paws|to>two|two>to|for>four|no>know|right>write|our>are|we're>were|they're>there|their>there|one>won|won>one|mime>mine|mime>mind|
  miming>mining|team>teen|teams>teens|turn>term|term>turn|word>world|card>cart|card>car|undo>and do|the>a|a>the|and>in|can>could|score>scores|
  guessed>guest|blind>blinds|clock>click|it's>its|who's>whose|whose>who's|draw>drawer|ready>reddy|we>he|here>hear|hear>here|want>wanna|is>'s
