// The answers to the open question: buttons, and boxes to tick where more than one may be given.

import { voter } from "./ballot.js";
import { byId, element, setChildren, whenChanged, word } from "./dom.js";
import { conceal } from "./secret.js";
import { showButtons, tap } from "./taps.js";

const MANY = 7; // from here on, the buttons are smaller
const [row, form, ticks] = ["choices", "several", "ticks"].map(byId);
let view;

export function showChoices(next) {
  view = next;
  const numbers = view.secrets.flatMap((secret) => (secret.fresh && view.choices.length ? secret.numbers : []));
  const isPlain = ({ given }) => !view.several.length || !given.who;
  const byNumber = (number) => ({ label: String(number), command: view.choices[0].command, given: { number } });
  const offered = numbers.length > view.choices.length ? numbers.map(byNumber) : view.choices.filter(isPlain);
  // Beside a ballot, the answers are other ways to vote, so they need somebody who has still to.
  const closed = view.ended || (view.ballot && !view.ballot.awaited.includes(voter()));
  const actions = closed ? [] : offered;
  showButtons(row, actions, answer);
  row.classList.toggle("numbered", numbers.length === view.choices.length);
  row.classList.toggle("many", actions.length >= MANY);
  row.classList.toggle("minor", Boolean(view.ballot) || view.several.length > 0);
  showTicks(view.ended ? [] : view.several.map((id) => [id, view.names[id]]), view.step);
}

function answer(request) {
  // Somebody who picks several words by number goes on reading them.
  if (!view.secrets.some(({ numbers }) => numbers.length)) conceal();
  tap(request, view.ballot ? { ...view, seat: voter() } : view);
}

// It is given the step so that each question starts with nothing ticked.
const showTicks = whenChanged((people) => {
  const box = (value) => Object.assign(element("input"), { type: "checkbox", value });
  setChildren(ticks, ...people.map(([id, name]) => element("label", "", box(id), name)));
  form.hidden = !people.length;
  askForATick();
});

const ticked = () => [...ticks.querySelectorAll(":checked")].map(({ value }) => value);

function askForATick() {
  ticks.querySelector("input")?.setCustomValidity(ticked().length ? "" : word("tick_one"));
}

byId("voter").addEventListener("change", () => showChoices(view));
ticks.addEventListener("change", askForATick);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  tap({ command: view.choices.find(({ given }) => given.who).command, given: { who: ticked() } }, view);
});
