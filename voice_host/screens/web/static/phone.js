// A player's phone: the secret, and a button for all that can be said.

import { showBallot } from "./ballot.js";
import { showBlanks } from "./blanks.js";
import { showButtons } from "./buttons.js";
import { showChoices } from "./choices.js";
import { showCommon } from "./common.js";
import { follow } from "./connection.js";
import { byId, setText, whenChanged } from "./dom.js";
import { onSeatChange, seatQuery, showSeats } from "./seat.js";
import { conceal, showSecret } from "./secret.js";
import { markResting, send, tap } from "./taps.js";
import { word } from "./words.js";

let view;

const showMoving = whenChanged((names, finish) => {
  byId("piece").replaceChildren(...names.map((name) => new Option(name, name)));
  byId("space").max = finish ?? "";
  for (const part of ["heading", "who", "where", "go"]) {
    setText(byId(`move-${part}`), word(`${finish ? "move" : "score"}_${part}`));
  }
  byId("moving").hidden = !names.length;
});

function show(next) {
  view = next;
  const focused = document.activeElement;
  showCommon(view);
  showSecret(view.ended ? [] : view.secrets, view.step, view.seat);
  showBallot(view);
  showChoices(view);
  showBlanks(view.blanks, (sentence) => tap(sentence, view));
  const rows = { "at-hand": view.ended ? [] : view.at_hand, commands: view.commands };
  for (const [id, actions] of Object.entries(rows)) showButtons(byId(id), actions, (sentence) => tap(sentence, view));
  showMoving(view.scores.map(({ name }) => name), view.finish);
  showSeats(view.seats, view.seat);
  markResting();
  byId("controls").hidden = view.ended;
  keepFocus(focused);
}

function keepFocus(focused) {
  const isGone = (node) => !node.isConnected || node.closest("[hidden]");
  const kept = isGone(focused) ? byId("headline") : focused;
  if (kept !== document.activeElement) kept.focus();
}

function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    if (view) handle();
  });
}

onSubmit("typing", () => {
  send(byId("typed").value, view);
  byId("typed").value = "";
});
onSubmit("moving", () => tap(word("move_sentence", { name: byId("piece").value, space: byId("space").value }), view));
onSeatChange(follow({ onView: show, onLost: conceal, query: seatQuery }));
