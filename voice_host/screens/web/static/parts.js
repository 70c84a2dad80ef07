// The parts that a phone and the shared view both have.

import { byId, element, icon, setChildren, setText, whenChanged, word } from "./dom.js";
import { showListening } from "./listening.js";
import { showGallery } from "./sketch.js";

let run;

export function showParts(view) {
  if (view.run !== run) startAfresh();
  run = view.run;
  document.body.dataset.phase = view.phase;
  document.body.classList.toggle("won", view.winners.length > 0);
  setText(byId("headline"), view.headline || word("title"));
  setText(byId("caption"), view.caption);
  byId("caption").parentElement.classList.toggle("silent", !view.caption && !view.heard);
  setText(byId("heard"), view.heard && word("heard", { text: view.heard }));
  showClock(view.ended ? null : view.clock);
  showSignal(view.signal);
  showListening(view.ended ? null : view.speaker);
  showHistory(view.history);
  showScores(view.scores, view.winners, view.members);
  setText(byId("limit"), view.limit);
  showTally(view.awards, view.tally);
  showGallery(view.gallery);
  showRecap(view.recap.length ? view.recap : view.results, view.recap.length ? "recap" : "last_round");
  showRows(view.recap.length ? [] : view.rows);
  const names = (view.ballot ? view.ballot.awaited.map((id) => view.names[id]) : view.waiting_for || []).join(", ");
  setText(byId("awaited"), names && word(view.ballot ? "awaited" : "waiting_for", { names }));
}

// A host that was started again counts its signals and speeches from the beginning.
function startAfresh() {
  serial = undefined;
  newest = 0;
  setChildren(said);
}

// The host sends the clock when it changes; in between, the page counts down by itself.

const TICK_MILLISECONDS = 200;
const URGENT_SECONDS = 10;
const face = byId("clock");
let ticking;

export function showClock(clock) {
  clearInterval(ticking);
  face.hidden = !clock;
  if (!clock) return;
  const since = performance.now();
  const tick = () => drawClock(Math.max(0, clock.remaining - (performance.now() - since) / 1000), clock.total);
  drawClock(clock.remaining, clock.total);
  if (clock.running) ticking = setInterval(tick, TICK_MILLISECONDS);
}

function drawClock(remaining, total) {
  const seconds = Math.ceil(remaining);
  setText(face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  face.style.setProperty("--left", remaining / total);
  face.classList.toggle("urgent", remaining <= Math.min(URGENT_SECONDS, total / 3));
}

// Shows the host's tones to those who cannot hear them. A signal stays lit for a while, and never flashes.

const LIT_MILLISECONDS = 4000;
const SHAKES = { buzzer: [900], foul: [300, 100, 300], wrong: [300], hit: [90, 70, 90, 70, 90], start: [200], ten_seconds: [90, 70, 90] };
let serial, fading;

function showSignal(signal) {
  const isNews = serial !== undefined && signal.serial !== serial;
  serial = signal.serial;
  if (!isNews) return;
  light(signal);
  if (signal.name in SHAKES && navigator.vibrate) navigator.vibrate(SHAKES[signal.name]);
  clearTimeout(fading);
  fading = setTimeout(light, LIT_MILLISECONDS, { name: "", text: "" });
}

function light({ name, text }) {
  document.body.dataset.signal = name;
  byId("signal").textContent = text;
}

// What the host has said, newest first. Old entries are not rebuilt, so a reader keeps their place.

const said = byId("said");
let newest = 0;

function showHistory(history) {
  for (const { serial, text } of history) {
    if (serial <= newest) continue;
    said.prepend(element("li", "", text));
    newest = serial;
  }
  while (said.children.length > history.length) said.lastChild.remove();
  byId("history").hidden = !history.length;
}

// The scoreboard. Each side has a shape as well as a colour.

const SHAPES = 6;
const WHOLE_NAME = 10; // letters; a longer word is set smaller on a TV, so that it is not broken
const MANY_SIDES = 5; // from here on, they are set closer on a TV

export const piece = (side) => element("span", `piece side-${side % SHAPES}`, icon(`piece-${side % SHAPES}`));

const showScores = whenChanged((scores, winners, members) => {
  const rows = scores.map(({ name, points, active }, side) => {
    const status = winners.includes(name) ? "winner" : active && !winners.length ? "playing" : "";
    const players = Array.isArray(members[name]) ? members[name].join(", ") : "";
    const notes = [status && word(status), players].filter(Boolean).join(": ");
    const label = element("span", "name", element("span", "", name), " ", element("small", "", notes));
    const letters = Math.max(...name.split(" ").map(({ length }) => length));
    label.style.setProperty("--shrink", Math.max(0.55, Math.min(WHOLE_NAME / letters, 1)));
    return element("li", status, piece(side), label, " ", element("strong", "points", points));
  });
  setChildren(byId("scores"), ...rows);
  byId("scores").classList.toggle("many", rows.length >= MANY_SIDES);
  byId("scores").hidden = !rows.length;
});

// The story of the game, shown once it is over.

const COLUMNS = ["who", "term", "result"];
const LONG_RECAP = 9; // turns; more are set in two columns on a TV, which nobody can scroll

const showRecap = whenChanged((recap, title) => {
  const row = (tag, text) => element("tr", "", ...COLUMNS.map((column) => element(tag, column, text(column))));
  const head = element("thead", "", row("th", (column) => word(`recap_${column}`)));
  const body = element("tbody", "", ...recap.map((line) => row("td", (column) => line[column])));
  const table = element("table", "", head, body);
  setChildren(byId("recap"), element("h2", "", word(title)), element("div", "", table));
  byId("recap").classList.toggle("long", recap.length > LONG_RECAP);
  byId("recap").hidden = !recap.length;
});

const showTally = whenChanged((awards, tally) => {
  const part = (title, lines) => (lines.length ? [element("h2", "", word(title)), ...lines.map((line) => element("p", "", line))] : []);
  setChildren(byId("tally"), element("div", "", ...part("awards", awards), ...part("tally", tally)));
  byId("tally").hidden = !tally.length;
  document.body.classList.toggle("with-tally", tally.length > 0);
});

// The words on show, numbered from 1 and running on from row to row.

const WIDEST = 5; // a longer row is set in threes

const showRows = whenChanged((rows) => {
  let number = 0;
  const card = (text) => element("li", "", element("b", "", ++number), " ", element("span", "", text));
  const parts = rows.flatMap(({ title, words }) => {
    const list = element("ol", "", ...words.map(card));
    list.style.setProperty("--across", words.length > WIDEST ? 3 : words.length);
    return [element("h2", "", title), list];
  });
  setChildren(byId("rows"), ...parts);
  byId("rows").classList.toggle("many", rows.length > 1);
  byId("rows").hidden = !rows.length;
});
