// A player's phone: the secret, and a button for all that can be said.

import { showBallot } from "./ballot.js";
import { showChoices } from "./choices.js";
import { follow } from "./connection.js";
import { byId, setChildren, setText, whenChanged, word } from "./dom.js";
import { showParts } from "./parts.js";
import { conceal, showSecret } from "./secret.js";
import { onSeatChange, seatQuery, showSeats } from "./settings.js";
import { markResting, showButtons, tap } from "./taps.js";
import { showBlanks, showTyping } from "./typing.js";

let view;

const showMoving = whenChanged((names, finish) => {
  setChildren(byId("piece"), ...names.map((name) => new Option(name, name)));
  byId("space").max = finish ?? "";
  for (const part of ["heading", "who", "where", "go"]) {
    setText(byId(`move-${part}`), word(`${finish ? "move" : "score"}_${part}`));
  }
  byId("moving").hidden = !names.length;
});

function show(next) {
  view = next;
  const focused = document.activeElement;
  showParts(view);
  showSecret(view.ended ? [] : view.secrets, view.step, view.seat);
  showBallot(view);
  showChoices(view);
  showBlanks(view.blanks, (sentence) => tap(sentence, view));
  const onTap = (sentence) => tap(sentence, view);
  showButtons(byId("at-hand"), view.ended ? [] : view.at_hand, onTap);
  for (const [group, actions] of Object.entries(view.commands)) {
    showButtons(byId(`commands-${group}`), actions, onTap);
    byId(`commands-${group}`).parentElement.hidden = !actions.length;
  }
  showTyping(view);
  showMoving(view.correctable, view.finish);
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

byId("moving").addEventListener("submit", (event) => {
  event.preventDefault();
  tap(word("move_sentence", { name: byId("piece").value, space: byId("space").value }), view);
});
onSeatChange(follow({ onView: show, onLost: conceal, query: seatQuery }));
