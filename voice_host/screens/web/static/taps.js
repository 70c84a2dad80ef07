// Sends sentences to the host, each at most once.

import { notify, post } from "./connection.js";
import { element, setText } from "./dom.js";

// The second half of a double tap must not land on the next screen's button.
const REST_MILLISECONDS = 500;
const STALE = 409;
let resting = false;

// Resolves to whether the host took it.
export async function send(sentence, { step, seat }) {
  const tap = { sentence, step, seat, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  try {
    const response = await post("tap", tap).catch(() => post("tap", tap));
    notify(response.ok ? null : response.status === STALE ? "too_late" : "not_sent");
    return response.ok;
  } catch (error) {
    console.warn(error);
    notify("not_sent");
    return false;
  }
}

export function tap(sentence, view) {
  if (resting) return false;
  rest(true);
  setTimeout(rest, REST_MILLISECONDS, false);
  return send(sentence, view);
}

export function markResting() {
  for (const button of document.querySelectorAll("[data-tap]")) button.setAttribute("aria-disabled", resting);
}

function rest(now) {
  resting = now;
  markResting();
}

// Keeps a row of buttons in step with the game. A button that stays is not rebuilt, so it keeps the focus.

export function showButtons(row, actions, onTap) {
  const wanted = new Set(actions.map(({ sentence }) => sentence));
  for (const button of [...row.children]) if (!wanted.has(button.dataset.tap)) button.remove();
  actions.forEach(({ label, sentence }, index) => {
    const button = [...row.children].find((each) => each.dataset.tap === sentence) ?? create(sentence, onTap);
    setText(button, label);
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
  });
  row.hidden = !actions.length;
}

function create(sentence, onTap) {
  const button = element("button");
  button.dataset.tap = sentence;
  button.addEventListener("click", () => onTap(sentence));
  button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return button;
}
