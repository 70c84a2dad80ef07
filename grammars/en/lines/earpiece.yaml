# What is said in the earpiece alone. A term is never a sentence by itself, because voices slur a lone word.

in_the_ear:
  owner: "For {name}."
  term: "The term is {term}."
  note: "{note}."
  numbered: "Number {number}, {term}."
  again: "Again, {term}."

spelling:
  next_word: "Next word:"
  hyphen: Hyphen
  apostrophe: Apostrophe
  ampersand: Ampersand

# The letters that are easily taken for one another.
letter_examples:
  B: B for Bravo
  D: D for Delta
  M: M for Mike
  "N": N for November
  O: O for Orange
  P: P for Peter
  T: T for Tango
  V: V for Victor
