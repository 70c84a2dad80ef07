# How a table takes a guess. The usual ones are listened for by their sound, which costs time, so they are few.
usual_assent: ["yes", yeah, that's it]
assent: [yep, yup, correct, exactly, that's right, you got it, got it, bingo, spot on, yay, well done]
usual_denial: ["no"]
denial: [nope, nah, not, wrong, close, nearly, almost]

# These mean that the guessing is over, even when said once and calmly. With a hedge, it is not.
cheers: [that's it, we got it, you got it, she got it, he got it, they got it, yay, hooray, hurray, woo, whoo, woohoo, woo hoo,
         well done, finally, at last, nailed it, bravo]
hedges: [but, keep, more, longer, shorter, another, part, half, first, like, go on, come on, is it]

# The word as a shout of its own, or with what was done. In "foul ball" it is a guess.
foul: [foul, fowl]
foul_call: "(^|[,.!?] *|\\b(that'?s|that (was|is)|it'?s|call(ing)?|hey|oi|no|oh) (an? )?)(fou|fow)l(?=\\s*($|[,.!]|(fou|fow)l|(s?he|you|they|no|that|on)\\b))"
