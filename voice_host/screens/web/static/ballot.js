// The voting form. A vote stays on its phone until it is sent, and a phone that is passed round then forgets it.

import { byId, element, setChildren, setText, whenChanged, word } from "./dom.js";
import { conceal } from "./secret.js";
import { recall, remember } from "./settings.js";
import { tap } from "./taps.js";

const [form, voters, matches, problem, change] = ["ballot", "voter", "matches", "ballot-problem", "revote"].map(byId);
const menus = () => [...matches.querySelectorAll("select")];
let view;
let draft = JSON.parse(recall("sessionStorage", "ballot")) ?? {};
let changing = false;

const words = () => view.rows.flatMap((row) => row.words);
export const voter = () => view.seat ?? draft.voter;

export function showBallot(next) {
  view = next;
  form.hidden = !view.ballot || view.ended;
  if (form.hidden) return;
  const paper = JSON.stringify([view.seat, view.ballot.sculptures, words()]);
  if (draft.paper !== paper || (draft.voter && !view.ballot.awaited.includes(draft.voter))) begin(paper, "");
  draw();
}

function begin(paper, id) {
  changing = false;
  keep({ paper, voter: id, numbers: [] });
}

function keep(next) {
  draft = next;
  remember("sessionStorage", "ballot", JSON.stringify(draft));
}

const layOutVoters = whenChanged((people) =>
  setChildren(voters, new Option(word("choose_voter"), ""), ...people.map(([id, name]) => new Option(name, id))),
);

const layOutMatches = whenChanged((sculptures, texts) => {
  const line = (name) => {
    const options = texts.map((text, at) => new Option(word("numbered_word", { number: at + 1, text }), at + 1));
    const menu = element("select", "", new Option(word("choose_word"), ""), ...options);
    menu.required = true;
    return element("label", "", element("span", "", name), menu);
  };
  setChildren(matches, ...sculptures.map(line));
});

function draw() {
  const sitsOut = Boolean(view.seat) && !view.ballot.sculptures.includes(view.seat);
  const locked = Boolean(view.seat) && !sitsOut && !view.ballot.awaited.includes(view.seat) && !changing;
  const open = Boolean(voter()) && !locked && !sitsOut;
  byId("sitting-out").hidden = !sitsOut;
  layOutVoters(view.ballot.awaited.map((id) => [id, view.names[id]]));
  layOutMatches(view.ballot.sculptures.map((id) => view.names[id]), words());
  setValue(voters, draft.voter);
  const twice = draft.numbers.find((number, at) => number && draft.numbers.indexOf(number) < at);
  menus().forEach((menu, at) => {
    setValue(menu, (open && draft.numbers[at]) || "");
    menu.setAttribute("aria-invalid", menu.value === twice);
  });
  setText(problem, twice ? word("used_twice", { text: words()[twice - 1] }) : "");
  byId("voters").hidden = Boolean(view.seat);
  byId("voting").hidden = !open;
  byId("voted").hidden = !locked;
}

// Somebody else's update must not disturb a menu that is open.
function setValue(menu, value) {
  if (menu.value !== value || menu.selectedIndex < 0) menu.value = value;
}

voters.addEventListener("change", () => {
  conceal();
  begin(draft.paper, voters.value);
  draw();
});

matches.addEventListener("change", () => {
  keep({ ...draft, numbers: menus().map(({ value }) => value) });
  draw();
});

change.addEventListener("click", () => {
  changing = true;
  draw();
  menus()[0].focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const clash = matches.querySelector("[aria-invalid=true]");
  if (clash) return clash.focus();
  conceal();
  const sent = await tap({ command: "ballot", given: { who: [voter()], numbers: draft.numbers.map(Number) } }, view);
  if (!sent || !changing) return;
  changing = false;
  showBallot(view);
  change.focus();
});
