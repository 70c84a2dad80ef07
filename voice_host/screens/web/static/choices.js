// The answers to the open question: buttons, and boxes to tick where more than one may be given.

import { byId, element, setChildren, whenChanged, word } from "./dom.js";
import { showButtons, tap } from "./taps.js";

const MANY = 7; // from here on, the buttons are smaller
const [row, form, ticks] = ["choices", "several", "ticks"].map(byId);
let view;

export function showChoices(next) {
  view = next;
  const numbers = view.secrets.flatMap((secret) => (secret.fresh ? secret.numbers : []));
  const isPlain = (choice) => !view.several.length || !(view.several.includes(choice) || view.seats.includes(choice));
  const offered = numbers.length > view.choices.length ? numbers.map(String) : view.choices.filter(isPlain);
  const actions = view.ended ? [] : offered.map((sentence) => ({ label: sentence, sentence }));
  showButtons(row, actions, (sentence) => tap(sentence, view));
  row.classList.toggle("numbered", numbers.length === view.choices.length);
  row.classList.toggle("many", actions.length >= MANY);
  row.classList.toggle("minor", Boolean(view.ballot) || view.several.length > 0);
  showTicks(view.ended ? [] : view.several, view.step);
}

// It is given the step so that each question starts with nothing ticked.
const showTicks = whenChanged((names) => {
  const box = (value) => Object.assign(element("input"), { type: "checkbox", value });
  setChildren(ticks, ...names.map((name) => element("label", "", box(name), name)));
  form.hidden = !names.length;
  askForATick();
});

const ticked = () => [...ticks.querySelectorAll(":checked")].map(({ value }) => value);

function askForATick() {
  ticks.querySelector("input")?.setCustomValidity(ticked().length ? "" : word("tick_one"));
}

ticks.addEventListener("change", askForATick);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  tap(ticked().join(` ${word("joiner")} `), view);
});
