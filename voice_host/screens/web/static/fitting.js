// Nobody can scroll a TV. So what is long is set smaller, and what still does not fit is shown a page at a time.

import { byId } from "./dom.js";

const TYPES = [1.15, 1.05, 0.95, 0.85, 0.78, 0.7]; // rem
const WORD_TYPES = [2.2, 1.9, 1.6, 1.35, ...TYPES];
const PAGE_MILLISECONDS = 8000;
const [LABEL_SHARE, SMALLEST_LABEL, ROOM_FOR_AN_ICON] = [0.19, 12, 60]; // of a space; px; px

const tally = () => byId("tally").querySelector("div");
const recap = () => byId("recap").querySelector("div");
const overflows = (node) => node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;

function shrink(node, types = TYPES) {
  for (const type of node ? types : []) {
    node.style.setProperty("--type", `${type}rem`);
    if (![node, ...node.querySelectorAll("ol span")].some(overflows)) return;
  }
}

export function fit() {
  const speech = byId("caption").parentElement;
  document.body.classList.remove("crowded");
  for (const node of [speech, byId("scores"), recap(), tally()]) shrink(node);
  if (overflows(byId("scores"))) {
    document.body.classList.add("crowded"); // the invitation gives way
    for (const node of [byId("scores"), tally()]) shrink(node);
  }
  speech.scrollTop = speech.scrollHeight; // the question comes last
  shrink(byId("rows"), WORD_TYPES);
  const space = byId("board").querySelector(".space");
  if (!space) return;
  const cell = Math.min(space.clientWidth, space.clientHeight);
  byId("board").style.setProperty("--cell", `${cell}px`);
  byId("board").style.setProperty("--label", `${Math.max(cell * LABEL_SHARE, SMALLEST_LABEL)}px`);
  byId("board").classList.toggle("small", cell < ROOM_FOR_AN_ICON);
}

function turnPage(node) {
  const isLast = node.scrollLeft + node.clientWidth >= node.scrollWidth - 2;
  node.scrollLeft = isLast ? 0 : node.scrollLeft + node.clientWidth;
}

setInterval(() => [recap(), tally(), byId("gallery")].filter(Boolean).forEach(turnPage), PAGE_MILLISECONDS);
addEventListener("resize", fit);
