// Sends requests to the host, each at most once: { command, given } or, for a typed line, { sentence }.

import { notify, post } from "./connection.js";
import { byId, element, setText, word } from "./dom.js";
import { device } from "./settings.js";

// The second half of a double tap must not land on the next screen's button.
const REST_MILLISECONDS = 500;
const SENT_MILLISECONDS = 1500;
const NOTICES = { 204: null, 208: "already_asked", 409: "too_late" };
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const page = newId();
let resting = false;
let waking, fading;

// Resolves to whether the host took it.
export async function send({ command, given, sentence }, { step, seat, run }) {
  const tap = { command, given, sentence, step, seat, run, page, device, id: newId() };
  try {
    const response = await post("tap", tap).catch(() => post("tap", tap));
    notify(response.status in NOTICES ? NOTICES[response.status] : "not_sent");
    if (response.ok) acknowledge();
    return response.ok;
  } catch (error) {
    console.warn(error);
    notify("not_sent");
    return false;
  }
}

// The host takes some taps in silence.
function acknowledge() {
  clearTimeout(fading);
  setText(byId("sent"), word("sent"));
  fading = setTimeout(setText, SENT_MILLISECONDS, byId("sent"), "");
}

export function tap(request, view) {
  if (resting) return false;
  rest();
  return send(request, view);
}

export function markResting() {
  for (const button of document.querySelectorAll("[data-tap]")) button.setAttribute("aria-disabled", resting);
}

export function rest() {
  clearTimeout(waking);
  setResting(true);
  waking = setTimeout(setResting, REST_MILLISECONDS, false);
}

function setResting(now) {
  resting = now;
  markResting();
}

// Keeps a row of buttons in step with the game. A button that stays is not rebuilt, so it keeps the focus.

const keyOf = ({ command, given }) => JSON.stringify([command, given]);

export function showButtons(row, actions, onTap) {
  const wanted = new Set(actions.map(keyOf));
  for (const button of [...row.children]) if (!wanted.has(button.dataset.tap)) button.remove();
  actions.forEach((action, index) => {
    const button = [...row.children].find((each) => each.dataset.tap === keyOf(action)) ?? create(action, onTap);
    setText(button, action.label);
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
  });
  row.hidden = !actions.length;
}

function create(action, onTap) {
  const button = element("button");
  button.dataset.tap = keyOf(action);
  button.setAttribute("aria-disabled", resting);
  button.addEventListener("click", () => onTap(action));
  button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return button;
}
