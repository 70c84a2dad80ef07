// The presenter may draw with a finger. Paper is the default, so the pad opens only when it is asked for.

import { notify, post } from "./connection.js";
import { byId, setText, word } from "./dom.js";
import { SIZE, trace, updated } from "./sketch.js";

const MOST_POINTS = 300; // in a stroke; a longer one goes on as another
const LEAST_MOVE = 6;
const PREVIEW_MILLISECONDS = 60;
const SPACING_MILLISECONDS = 70; // keeps a hail of dots under the host's limit
const ECHO_MILLISECONDS = 1000; // by then, a stroke that the host took has come back in a view
const REFUSALS = { 409: "too_late", 413: "drawing_full" };
const [pad, paper, toggle, rubber] = ["pad", "paper", "pad-toggle", "rub-out"].map(byId);
let view, stroke, finger, preview;
let [strokes, unconfirmed] = [[], []];
let open = false;
let queue = Promise.resolve();

export function showPad(next) {
  if (next.step !== view?.step) stroke = finger = null;
  view = next;
  strokes = updated(strokes, view.sketch);
  open = Boolean(view.sketch) && !view.ended && (open || view.sketch.added.length > 0 && !view.sketch.kept);
  draw();
}

function draw() {
  toggle.hidden = !view.sketch || view.ended;
  pad.hidden = !open;
  setText(toggle, word(open ? "draw_off" : "draw_on"));
  document.body.classList.toggle("drawing-now", open);
  rubber.hidden = !open || !(strokes.length || unconfirmed.length);
  trace(paper.firstElementChild, [...strokes, ...unconfirmed, stroke ?? []]);
}

// One request at a time, so that strokes arrive in the order in which they were made.
function send(points, finished) {
  const body = { stroke: points, finished, step: view.step, seat: view.seat, run: view.run };
  const sent = queue.then(() => post("stroke", body)).catch(console.warn);
  queue = sent.then(() => finished && new Promise((resolve) => setTimeout(resolve, SPACING_MILLISECONDS)));
  return sent;
}

async function finish(points) {
  unconfirmed.push(points);
  const response = await send(points, true);
  if (!response?.ok) notify(REFUSALS[response?.status] ?? "not_sent");
  const forget = () => {
    unconfirmed = unconfirmed.filter((each) => each !== points);
    draw();
  };
  setTimeout(forget, response?.ok ? ECHO_MILLISECONDS : 0);
}

function showSoon() {
  preview ??= setTimeout(async () => {
    const shown = stroke?.length;
    if (stroke) await send([...stroke], false);
    preview = null;
    if (stroke && stroke.length !== shown) showSoon();
  }, PREVIEW_MILLISECONDS);
  draw();
}

function point({ clientX, clientY }) {
  const { left, top, width, height } = paper.getBoundingClientRect();
  const within = (share) => Math.round(Math.max(0, Math.min(share, 1)) * SIZE);
  return [within((clientX - left) / width), within((clientY - top) / height)];
}

paper.addEventListener("pointerdown", (event) => {
  if (stroke || event.button) return;
  finger = event.pointerId;
  paper.setPointerCapture(finger);
  stroke = point(event);
  showSoon();
});

paper.addEventListener("pointermove", (event) => {
  if (!stroke || event.pointerId !== finger) return;
  const [x, y] = point(event);
  if (Math.hypot(x - stroke.at(-2), y - stroke.at(-1)) < LEAST_MOVE) return;
  stroke.push(x, y);
  if (stroke.length === 2 * MOST_POINTS) {
    finish(stroke);
    stroke = [x, y];
  }
  showSoon();
});

for (const lift of ["pointerup", "pointercancel"]) {
  paper.addEventListener(lift, (event) => {
    if (!stroke || event.pointerId !== finger) return;
    finish(stroke);
    stroke = null;
    draw();
  });
}

rubber.addEventListener("click", () => {
  unconfirmed = [];
  finish([]);
});

toggle.addEventListener("click", () => {
  open = !open;
  draw();
  scrollTo(0, 0);
});
