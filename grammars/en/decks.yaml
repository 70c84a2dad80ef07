# The words by which a table's own deck file is read. They are lower case, and lists of them are split at commas.
# German ones are here too, since many lists for Activity have German headers.
# A printed card's number depends on which rows are terms, so a change here can outdate a printout.
version: 1

# Other names for the format's own columns.
columns: {terms: term, variant: variants, schwierigkeit: difficulty}
# What stands above the terms where no column is named "term", the likeliest first.
term_headers: term, word, phrase, begriff, begriffe, wort, wörter, keyword, charade, answer, prompt
# These do too, but only beside other names of columns.
vague_headers: suggestion, idea, name, text, item, title, entry, thing, movie, film, song, noun, english, en, card
# Columns that are ignored, but show that their row is a header.
other_headers: >-
  id, no, nr, #, number, category, kategorie, type, topic, theme, group, tag, note, hint, clue, question, point, score,
  taboo, forbidden, definition, description, language, rank, index, frequency, count, year, genre, who, suggested by, added by
# A header is compared without these, and without the ending of a plural.
header_affixes: '^(target|secret|guess|main)[ _]?|^(your|our|my) |[ _]?(list|to guess|[0-9]+|\(s\)|/ ?\w+|or \w+)$'
# The answers to a form have a column for the time, and others about who sent them.
stamp: 'time ?stamp|zeitstempel|(start|completion|submission|last modified) (time|date)|(date )?submitted( at| on)?|date( ?(/|and|&) ?time)?'
about_the_sender: '^(id|no|nr|#)$|\b(user|(first|full|last|your|sur|user) ?name|e-?mail|who|by|team|age|score|comments?)\b|^name$'
plural_ending: s
plural: '(?<![su])s$'

# What cells may hold.
modes:
  draw: draw, drawing, drawn, draw it, sketch, sketching, paint, pictionary, zeichnen, malen
  explain: explain, explaining, explanation, explain it, describe, describing, description, talk, talking, speak, speaking, erklären, beschreiben
  mime: mime, miming, mime it, pantomime, act, acting, act it, act out, act it out, charade, charades, perform, darstellen
  any: any, all, -
"yes": yes, y, true, 1, x, open, ✓, ✔
"no": no, n, false, 0
difficulties:
  3: easy, very easy, e, simple, beginner, low, leicht, einfach
  4: medium, m, normal, moderate, intermediate, mittel
  5: hard, very hard, really hard, h, difficult, advanced, expert, high, schwer

# A first line with one of these may be the list's title.
titles: words, terms, phrases, word list, wordlist, list of, charades, pictionary, taboo, begriffe
# A line that starts with one of these and a colon is a heading.
heading_labels: category, title, theme
# A heading with one of these names a category. Most are plurals, since "animal" alone is as likely to be a term.
categories: >-
  actions, activities, adjectives, adults, animals, birds, books, categories, celebrities, characters, cities, clothes,
  clothing, colors, colours, countries, drinks, emotions, films, food, foods, fruits, games, general, geography,
  history, hobbies, holidays, household, idioms, items, jobs, kids, misc, miscellaneous, movies, music, nature, nouns,
  objects, occupations, people, phrases, places, plants, professions, science, shows, songs, sport, sports, technology,
  terms, things, tools, toys, transport, travel, vegetables, vehicles, verbs, words, tiere, orte, essen, berufe
# So does one of these with a number, as in "Round 2".
numbered_categories: level, round, category, pack, set, list
# These name a category only where they fill a column.
kinds: animal, object, action, person, place, thing, movie, noun, verb, adjective, all play

# Keys in JSON: those that describe the file, parts of those that describe a term, and those that hold groups.
file_keys: >-
  title, name, description, version, author, authors, language, languages, lang, license, licence, meta, metadata,
  source, tags, id, $schema, settings, rules, instructions
term_keys: variants, taboo, forbidden, banned, hint, clue, synonym, alias, tags, related, tabu
group_keys: categories
