// The shared view. It and all that it imports must run in Chromium 69, for the sake of TVs.

import { stayAwake } from "./awake.js";
import { showBoard } from "./board.js";
import { follow } from "./connection.js";
import { byId } from "./dom.js";
import { fit } from "./fitting.js";
import { showOffer } from "./offer.js";
import { showClock, showParts } from "./parts.js";
import { trace, updated } from "./sketch.js";

// A stroke stays until the finished one has come from the host, and goes if its phone falls silent.
const HANDOVER_MILLISECONDS = 300;
const ABANDONED_MILLISECONDS = 5000;
let [strokes, unfinished] = [[], []];
let drawing = false;
let wiping;

function showAddress(address) {
  if (byId("address").textContent === address) return;
  byId("address").textContent = address;
  byId("qr-code").src = `${location.pathname}/join.png?${address}`; // under a new name, or it is not fetched again
}

function showSketch(stroke) {
  unfinished = drawing ? stroke : [];
  const wasHidden = byId("sketch").hidden;
  trace(byId("sketch").querySelector("path"), [...strokes, unfinished]);
  byId("sketch").hidden = !strokes.length && !unfinished.length;
  byId("stage").classList.toggle("with-sketch", !byId("sketch").hidden);
  if (wasHidden !== byId("sketch").hidden) fit();
}

follow({
  query: () => "unfinished=1",
  onView(view) {
    showParts(view);
    showOffer(view.speaker);
    showBoard(view);
    showAddress(view.address);
    drawing = Boolean(view.sketch);
    strokes = updated(strokes, view.sketch);
    showSketch(unfinished);
    byId("stage").hidden = !drawing && ["board", "recap", "rows", "gallery"].every((id) => byId(id).hidden);
    document.body.classList.toggle("with-recap", !byId("recap").hidden || !byId("gallery").hidden);
    document.body.classList.toggle("no-stage", byId("stage").hidden);
    stayAwake("game", !view.ended);
    fit();
  },
  onUnfinished(stroke) {
    clearTimeout(wiping);
    if (stroke.length) showSketch(stroke);
    wiping = setTimeout(showSketch, stroke.length ? ABANDONED_MILLISECONDS : HANDOVER_MILLISECONDS, []);
  },
  onLost() {
    showClock(null);
    fit();
  },
});
