// The field for guesses and commands. While guesses are wanted, it stands right under the clock.

import { byId } from "./dom.js";
import { send } from "./taps.js";

const [form, field] = ["typing", "typed"].map(byId);
let view;

export function showTyping(next) {
  view = next;
  // The only clock in the set-up is that of the tutorial's practice turn.
  const guessing = !view.ended && (view.phase === "present" || (view.phase === "setup" && view.clock));
  const above = byId(guessing ? "heading" : "commands-heading");
  if (above.nextElementSibling !== form) above.after(form);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!view) return;
  const text = field.value;
  field.value = "";
  field.focus();
  if (!(await send({ sentence: text }, view)) && !field.value) {
    field.value = text;
    field.select();
  }
});
