// The parts that a phone and the shared view both have.

import { showClock } from "./clock.js";
import { byId, setText } from "./dom.js";
import { showHistory } from "./history.js";
import { showRecap } from "./recap.js";
import { showRows } from "./rows.js";
import { showScores } from "./scores.js";
import { showSignal } from "./signal.js";
import { word } from "./words.js";

const LONG_CAPTION = 300; // characters; more are set smaller on a TV, which nobody can scroll

export function showCommon(view) {
  document.body.dataset.phase = view.phase;
  document.body.classList.toggle("won", view.winners.length > 0);
  setText(byId("headline"), view.headline || word("title"));
  setText(byId("caption"), view.caption);
  byId("caption").classList.toggle("long", view.caption.length > LONG_CAPTION);
  setText(byId("heard"), view.heard && word("heard", { text: view.heard }));
  showClock(view.ended ? null : view.clock);
  showSignal(view.signal);
  showHistory(view.history);
  showScores(view.scores, view.winners);
  showRecap(view.recap);
  showRows(view.recap.length ? [] : view.rows);
  setText(byId("awaited"), view.ballot ? word("awaited", { names: view.ballot.awaited.join(", ") }) : "");
}
