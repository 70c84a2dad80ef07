// The host sends the clock when it changes; in between, the page counts down by itself.

import { byId, setText } from "./dom.js";

const TICK_MILLISECONDS = 200;
const URGENT_SECONDS = 10;
const face = byId("clock");
let ticking;

export function showClock(clock) {
  clearInterval(ticking);
  face.hidden = !clock;
  if (!clock) return;
  const since = performance.now();
  const tick = () => draw(Math.max(0, clock.remaining - (performance.now() - since) / 1000), clock.total);
  draw(clock.remaining, clock.total);
  if (clock.running) ticking = setInterval(tick, TICK_MILLISECONDS);
}

function draw(remaining, total) {
  const seconds = Math.ceil(remaining);
  setText(face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  face.style.setProperty("--left", remaining / total);
  face.classList.toggle("urgent", remaining <= Math.min(URGENT_SECONDS, total / 3));
}
