// The secret's words are fetched when somebody asks to look, and are in the page only while they do.

import { hush, reader } from "./aloud.js";
import { notify, post } from "./connection.js";
import { byId, element, setChildren, setText, whenChanged, word } from "./dom.js";

const [hold, toggle, terms, cover] = ["hold", "toggle", "terms", "cover"].map(byId);
const LONG = 9; // terms; more are set in two columns
let asking, owners, dealt;
let look = null; // stands for the present look, so that an answer that comes after it is thrown away

export const showSecret = whenChanged((secrets, { step, seat, run }, ownersToVote) => {
  asking = { step, seat, run };
  owners = secrets.map(({ owner }) => owner);
  // A player who looks early, on a phone of their own, keeps the word in sight when their turn to look comes.
  const before = dealt;
  dealt = JSON.stringify([asking, owners, ownersToVote, secrets.map(({ numbers }) => numbers)]);
  if (!seat || dealt !== before || !secrets.some(({ fresh }) => fresh)) conceal();
  byId("secret").hidden = !secrets.length;
  byId("secret").classList.toggle("fresh", secrets.some(({ fresh }) => fresh));
  const listens = secrets.some(({ via, owner }) => via === "phone" && (seat ?? owner) === owner);
  byId("secret").classList.toggle("by-ear", listens);
  byId("reading").hidden = !listens;
  const name = secrets.map(({ to }) => to).join(", ");
  const choosing = secrets.some(({ numbers }) => numbers.length);
  byId("secret").classList.toggle("choosing", choosing);
  setText(byId("secret-heading"), word("secret_for_name", { name }));
  setText(cover, word(choosing ? "covered_choice" : seat ? "covered" : "covered_for", { name }));
});

export function conceal() {
  look = null;
  hush();
  if (document.activeElement === terms) toggle.focus();
  draw([]);
}

async function reveal(present = draw) {
  const mine = (look = {});
  try {
    const response = await post("secret", asking);
    if (!response.ok) notify("too_late");
    const secrets = response.ok ? await response.json() : [];
    // The turn to look may have passed on while the request was on its way.
    if (look === mine) present(secrets.filter(({ owner }) => owners.includes(owner)));
  } catch (error) {
    console.warn(error);
    notify("not_sent");
  }
}

const spoken = ({ numbers, terms: all }) =>
  all.map(({ text, note }, at) => [numbers[at], text, note].filter(Boolean).join(", "));

function draw(secrets) {
  const item = ({ text, note, red, picture }) =>
    element("li", red ? "red" : "", picture ? element("span", "picture", picture) : "", element("strong", "", text), " ", element("small", "", note));
  const list = ({ numbers, terms: all }) =>
    element(numbers.length ? "ol" : "ul", all.length > LONG ? "long" : all.length > 1 ? "few" : "", ...all.map(item));
  setChildren(terms, ...secrets.map(list));
  // Screen readers differ on the content of what has the focus, but all of them say its name.
  terms.setAttribute("aria-label", secrets.flatMap(spoken).join(". "));
  const words = secrets.flatMap((secret) => secret.terms.flatMap(({ text }) => text.split(" ")));
  terms.style.setProperty("--letters", Math.max(1, ...words.map(({ length }) => length)));
  terms.hidden = !secrets.length;
  cover.hidden = !terms.hidden;
  setText(toggle, word(terms.hidden ? "show" : "hide"));
}

// Focus is what makes a screen reader say the term, since it must not be in a live region.
async function flip() {
  if (!terms.hidden) return conceal();
  await reveal();
  terms.focus();
}

// Without a voice of the phone's own, the screen reader gets the term.
function readAloud() {
  conceal();
  const speak = reader();
  if (!speak) return flip();
  reveal((secrets) => speak(secrets.flatMap(spoken).join(". "), flip));
}

const isPress = ({ key }) => key === " " || key === "Enter";

byId("read").addEventListener("click", readAloud);
toggle.addEventListener("click", flip);
hold.addEventListener("pointerdown", (event) => {
  hold.setPointerCapture(event.pointerId);
  reveal();
});
hold.addEventListener("keydown", (event) => {
  if (!isPress(event)) return;
  event.preventDefault();
  if (!event.repeat) reveal();
});
hold.addEventListener("keyup", (event) => isPress(event) && conceal());
hold.addEventListener("blur", (event) => event.relatedTarget === terms || conceal());
// A switch or a voice command clicks without pressing, and cannot hold.
hold.addEventListener("click", (event) => event.detail || event.pointerType || flip());
hold.addEventListener("contextmenu", (event) => event.preventDefault());
for (const release of ["pointerup", "pointercancel"]) hold.addEventListener(release, conceal);
document.addEventListener("visibilitychange", conceal);
addEventListener("pagehide", conceal);
