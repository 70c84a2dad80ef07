# The facts of English that matching a guess relies on. Words are lower case, and lists of them are split at spaces.
# Patterns are regular expressions. A rewrite is a pattern and its replacement.
version: 1

# Optional at the start of a term.
articles: a an the
# Inside a term these stand for each other: "brush your teeth", "brush my teeth".
determiners: a an the my your his her our their ones
loose_determiners: &loose a an the my your his her our their ones its some someones somebodys
# In a paraphrase, a stand-in is for any of its words or for none, and the words of each group are for each other.
stand_ins: {the: *loose, is: is are was were has have had being been getting got gets gone thats}
interchangeable: [in into inside, on onto upon, round around, us me him them you somebody someone, some the my your his her our their]

# Grammar and filler. Such a word is never a plural, and never a guess at a missing part.
function_words: >-
  a an the my your his her hers our ours their theirs its yours mine this that these those i me you he him she it we us
  they them who whom whose what which when where why how am is are was were be been being do does did done doing have
  has had having can could will would shall should may might must and or but nor so if then than because as while
  though although of in on at to for from by with without about into onto over under up down out off through between
  after before during against among around since until upon within not no yes yeah yep nope okay ok oh ah um uh er erm
  hmm hm mm huh wow hey well just very too also really quite maybe perhaps probably again still even only almost always
  never already here there now some any all each every both either neither other another such same more most much many
  something anything nothing everything someone somebody anyone thing things stuff kind sort type like think guess
  know mean said say says get gets got wait please sorry actually definitely im ive youre youve youll hes shes theyre
  theyve weve thats whats theres heres lets dont doesnt didnt isnt arent wasnt cant wont couldnt wouldnt

# The small words that carry a saying's meaning.
prepositions: as in on at to for from by with without into onto over under up down out off through between after before against around

# Without its apostrophe, each of these is a different word.
contractions: we'll he'll she'll i'll she'd we'd i'd we're who're

# What a contraction stands for.
expansions: {
  it's: [it is, it has], he's: [he is, he has], she's: [she is, she has], that's: [that is], there's: [there is],
  here's: [here is], what's: [what is], who's: [who is], where's: [where is], how's: [how is], let's: [let us],
  you're: [you are], we're: [we are], they're: [they are], i've: [i have], you've: [you have], we've: [we have],
  they've: [they have], i'll: [i will], you'll: [you will], he'll: [he will], she'll: [she will], we'll: [we will],
  they'll: [they will], it'll: [it will], i'd: [i would, i had], you'd: [you would], he'd: [he would],
  she'd: [she would], we'd: [we would], they'd: [they would], isn't: [is not], aren't: [are not], wasn't: [was not],
  weren't: [were not], doesn't: [does not], didn't: [did not], won't: [will not], wouldn't: [would not],
  couldn't: [could not], shouldn't: [should not], haven't: [have not], hasn't: [has not], mustn't: [must not],
  gonna: [going to], wanna: [want to], gotta: [got to]
}
possessive: "'s"
# Endings that an apostrophe follows, as in "singin'", and a word that stands between two, as in "rock'n'roll".
clipped_endings: {in: ing}
clipped_link: "n"
# These may stand between the words of a guess.
hesitations: um umm uh uhh uhm er erm err ehm hmm hm mm ah eh

# How a term is read, where that is not as it is written.
written:
  either: " or "
  # With "or", and no half will do. One with any other small word need not be listed.
  set_phrases: >-
    heads-or-tails trick-or-treat truth-or-dare sink-or-swim rain-or-shine dead-or-alive fight-or-flight friend-or-foe
    life-or-death hit-or-miss make-or-break give-or-take sooner-or-later true-or-false right-or-wrong win-or-lose
    naughty-or-nice feast-or-famine fact-or-fiction chicken-or-egg the-chicken-or-the-egg double-or-quits odd-or-even
    odds-or-evens stick-or-twist higher-or-lower left-or-right black-or-white boom-or-bust rhyme-or-reason
    trick-or-treating trick-or-treater heaven-or-hell hell-or-high-water fish-or-cut-bait kill-or-cure pass-or-fail
    man-or-mouse boy-or-girl hot-or-cold sweet-or-savoury ride-or-die publish-or-perish fair-or-foul sweet-or-sour cats-or-dogs
    love-or-money tea-or-coffee day-or-night work-or-play
  in_a_name: and of can  # small words that make no saying of it
  # What is left of a Greek letter's name in Unicode is how it is said.
  greek: "GREEK |SMALL |CAPITAL |LETTER |FINAL | SIGN"
  ruling: "the {ordinal}"
  # A Roman numeral after one of these is "the fourth", and after one of `counted` it is "four".
  rulers: >-
    alexander alfonso anne benedict catherine charles clement cleopatra edward elizabeth ferdinand francis frederick
    george gregory henry ivan james john leo louis mary napoleon nicholas paul peter philip pius rameses ramses richard
    victor wilhelm william
  counted: war part chapter act scene episode volume book phase stage level apollo bowl class type
  # A numeral that is a word if the sentence goes on in lower case.
  numeral_words: i
  # Other function words in capitals, such as "US", are only letters. These are both.
  also_letters: ok
  # A pattern, and its readings with the usual one first.
  signs:
    - ['(?<=[^\W\d_]{2}) ?\+ ?(?=[^\W\d_]{2})', [" and ", " plus "]]
    - ['(?:#|№|\b[Nn][or]\.|\bNo(?= \d))(?= ?\d)', ["number "]]
    - ['(?<=\d) ?(?:[°º˚] ?C\b|℃)', [" degrees Celsius", " degrees centigrade", " degrees C", " degrees"]]
    - ['(?<=\d) ?(?:[°º˚] ?F\b|℉)', [" degrees Fahrenheit", " degrees F", " degrees"]]
    - ['\$([\d.,]+ [mb]illion)', ['\1 dollars']]
    - ['£([\d.,]+ [mb]illion)', ['\1 pounds']]
    - ['\$([\d.,]+)m\b', ['\1 million dollars']]
    - ['£([\d.,]+)m\b', ['\1 million pounds']]
    - ['([$£€])(\d+)\.(\d[1-9]|[1-9]0)\b', ['\1\2 \3', '\2 \3']]
    - ['(?<=\d)p\b', [" pence", " p"]]
    - ['(?<=\d) ?m\b', [" metres", " m"]]
    - ['(?<=[^\W\d])²', [" squared", " 2"]]
    - ['(?<=\b[A-G])#', [" sharp"]]
    - ['(?<=\d) ?[x×] ?(?=\d)', [" by ", " times "]]
    - ['\bw/o\b', [without]]
    - ['\bw/ ', ["with "]]

symbols: {"&": and, "+": plus, "%": percent, "@": at, "°": degrees, "=": equals, "∞": infinity}
currencies: {"$": [dollars, dollar], "£": [pounds, pound], "€": [euros, euro]}

# A short form, and what it may stand for. The usual reading is first.
abbreviations:
  mr: [mister]
  mrs: [missus, missis, misses]
  ms: [miz]
  dr: [doctor, drive]
  st: [saint, street]
  mt: [mount, mountain]
  ft: [foot, feet, fort]
  rd: [road]
  ave: [avenue]
  blvd: [boulevard]
  prof: [professor]
  capt: [captain]
  sgt: [sergeant]
  lt: [lieutenant]
  jr: [junior]
  sr: [senior]
  dept: [department]
  vs: [versus]
  etc: [et cetera]
  "n": [and]
  ok: [okay]
  tv: [television]
  bbq: [barbecue]
  xmas: [christmas]
  kg: [kilogram, kilo]
  km: [kilometer]
  cm: [centimeter]
  ml: [milliliter]
  lb: [pound]
  oz: [ounce]
  mph: [miles per hour, miles an hour]
  hr: [hour]
  tsp: [teaspoon]
  tbsp: [tablespoon]
  uk: [united kingdom]
  usa: [united states of america, united states]
  nyc: [new york city]
  dj: [deejay, disc jockey]
  ii: [two, second, the second]
  iii: [three, third, the third]
  iv: [four, fourth, the fourth]
  vi: [six, sixth, the sixth]
  vii: [seven, seventh, the seventh]
  viii: [eight, eighth, the eighth]
  ix: [nine, ninth, the ninth]
  xii: [twelve, twelfth, the twelfth]
  xiii: [thirteen, thirteenth, the thirteenth]
  xiv: [fourteen, fourteenth, the fourteenth]
  xv: [fifteen, fifteenth, the fifteenth]
  xvi: [sixteen, sixteenth, the sixteenth]
  til: [until, till]
  dont: [do not]
  cant: [cannot]
  im: [i am]

# How digits are said, beyond what num2words knows.
numbers:
  zeros: [zero, oh]
  double: double
  point: point
  one: one
  one_before_scale: a
  scale_link: and
  scales: hundred thousand million billion
  full_hour: oclock
  fractions: {1/2: [half, a half, one half], 1/4: [quarter, a quarter, one quarter], 3/4: [three quarters]}
  ordinal_suffixes: st nd rd th
  # Rewrites that make "eighties" of "eighty".
  plural: [['y$', ie], ['$', s]]
  # From the first to the last, a number is usually said as a year is.
  years: [1100, 2099]

# Other spellings, and the American one, where breame has none or a wrong one.
spellings: {
  mum: mom, mummy: mommy, maths: math, doughnut: donut, whisky: whiskey, racquet: racket, liquorice: licorice,
  gaol: jail, storey: story, barbeque: barbecue, kerb: curb, cheque: check, chequered: checkered, practise: practice,
  pyjama: pajama, aeroplane: airplane, speciality: specialty, titbit: tidbit, jewellery: jewelry, pedlar: peddler,
  mollusc: mollusk, annexe: annex, blonde: blond, adaptor: adapter, advisor: adviser, teepee: tepee, tipi: tepee,
  ketchup: catsup, lasagne: lasagna, yoghourt: yogurt, sledge: sled, artefact: artifact, oedema: edema,
  burnt: burned, learnt: learned, spilt: spilled, spelt: spelled, dreamt: dreamed, spoilt: spoiled, leapt: leaped,
  pummelled: pummeled, pummelling: pummeling, snowploughs: snowplows, towards: toward, alright: allright
}
# breame pairs these with a different word.
not_spellings: philtre philtres groyne groynes

# Words with two full pronunciations. For any other word only the dictionary's first counts, as the rest are slurred.
heteronyms: read lead bow bass sow tear wind wound row route live dove aunt does minute close

# These are for the phonemes of the CMU Pronouncing Dictionary.
sounds:
  # Rewrites, where it writes one sound in two ways.
  same:
    - ['IY2(?= [AEIOU])', IY0]  # serial, cereal
    - ['2', '1']  # a compound weakens the stress of its second word
    - ['IY1 R', IH1 R]  # tier, tear
    - ['(A[WY]1) R\b', '\1 ER0']  # hire, higher
  # Rewrites that leave out what moving a space may change: stress, a doubled sound, a last "s".
  rough: [['\d', ''], [AO, AA], ['\b(\w+) \1\b', '\1'], ['( IH| AH)? [SZ]$', '']]
  # How "bus" and "atlas" end. After a vowel, a plural's "s" sounds as "z".
  singular_ending: " S"

plurals:
  regular: s
  # What a singular takes that has the regular ending itself: "buses".
  after_regular: es
  # Such a singular is known by its spelling, by its sound, or by its spelling where the dictionary lacks it.
  singular: 'ss$'
  singular_by_sound: '[aiu]s$'
  singular_if_unknown: 'us$'
  # The function words that are plurals all the same: "things".
  of_function_words: 'ings$'
  # Other plural endings, each with its singular endings.
  endings: {
    ies: ["y"], sses: [ss], xes: [x], zzes: [zz, z], tzes: [tz], ches: [ch], shes: [sh], oes: [o], eaux: [eau]
  }
  # These also end compounds: "snowmen", "bookshelves".
  irregular: {
    men: man, women: woman, children: child, people: person, feet: foot, teeth: tooth, geese: goose, mice: mouse,
    lice: louse, oxen: ox, dice: die, pence: penny, knives: knife, wives: wife, lives: life, leaves: leaf,
    loaves: loaf, halves: half, calves: calf, shelves: shelf, wolves: wolf, elves: elf, selves: self, thieves: thief,
    scarves: scarf, hooves: hoof, dwarves: dwarf, wharves: wharf, sheaves: sheaf, cacti: cactus, fungi: fungus,
    octopi: octopus, hippopotami: hippopotamus, nuclei: nucleus, radii: radius, stimuli: stimulus, alumni: alumnus,
    syllabi: syllabus, larvae: larva, antennae: antenna, formulae: formula, vertebrae: vertebra, algae: alga,
    nebulae: nebula, bacteria: bacterium, aquaria: aquarium, stadia: stadium, curricula: curriculum,
    millennia: millennium, criteria: criterion, phenomena: phenomenon, indices: index, matrices: matrix,
    appendices: appendix, vortices: vortex, crises: crisis, oases: oasis, analyses: analysis, theses: thesis,
    diagnoses: diagnosis, hypotheses: hypothesis, parentheses: parenthesis, passersby: passerby, cherubim: cherub
  }
  # These look like the plural of a word that they have nothing to do with.
  # As a term by itself, each of these is another thing than its singular.
  pairs: boxers braces checkers draughts glasses scales spectacles trunks
  not_plurals: >-
    news lens series species mars mrs ms vs physics politics economics mathematics ethics measles mumps diabetes
    shorts tights goods odds blues customs premises wales james corps chaos cosmos kudos thanks bellows summons
    ramen omen amen semen stamen regimen specimen abdomen carmen yemen police slice splice malice chalice alice
    olives relives prejudice sixpence

# Endings that make another form of a word: "walk", "walking". Such a guess is asked about.
inflections: ing ed er est
# Rewrites, any one of which may give the word back once the ending is off: "baking", "running", "happier".
stem_changes: [['$', e], ['(.)\1$', '\1'], ['i$', 'y']]
