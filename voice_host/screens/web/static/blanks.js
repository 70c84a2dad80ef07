// Sentences that the player completes by typing.

import { byId, element, whenChanged } from "./dom.js";
import { word } from "./words.js";

const LONGEST_SENTENCE = 200;

export const showBlanks = whenChanged((blanks, onSend) => {
  const form = ({ label, sentence }) => {
    const maxLength = LONGEST_SENTENCE - sentence.length - 1;
    const input = Object.assign(element("input"), { maxLength, required: true, autocomplete: "off" });
    const button = element("button", "", word("send"));
    button.dataset.tap = sentence;
    const node = element("form", "row", element("label", "", label, input), button);
    node.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await onSend(`${sentence} ${input.value}`)) node.reset();
    });
    return node;
  };
  byId("blanks").replaceChildren(...blanks.map(form));
  byId("blanks").hidden = !blanks.length;
});
