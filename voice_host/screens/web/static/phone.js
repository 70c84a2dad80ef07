// A player's phone: the secret, and a button for all that can be said.

import { showApprovals } from "./approval.js";
import { showBallot } from "./ballot.js";
import { showChoices } from "./choices.js";
import { follow } from "./connection.js";
import { byId, whenChanged } from "./dom.js";
import { showForms } from "./forms.js";
import { showOwnTerms } from "./own-terms.js";
import { showPad } from "./pad.js";
import { showClock, showParts } from "./parts.js";
import { onSeatChange, seatQuery, showSeats } from "./seat.js";
import { conceal, showSecret } from "./secret.js";
import { showSignup } from "./signup.js";
import { markResting, showButtons, tap } from "./taps.js";
import { showTyping } from "./typing.js";

let view;

const onTap = (request) => tap(request, view);

function show(next) {
  view = next;
  const focused = document.activeElement;
  const { step, seat, run, ballot } = view;
  showSeats(view);
  showParts(view);
  showApprovals(view.speaker);
  const ownersToVote = view.secrets.map(({ owner }) => ballot?.awaited.includes(owner));
  showSecret(view.ended ? [] : view.secrets, { step, seat, run }, ownersToVote);
  showBallot(view);
  showChoices(view);
  showPad(view);
  showSignup(view);
  showForms(view.forms, onTap);
  showOwnTerms(view);
  showButtons(byId("at-hand"), view.ended ? [] : view.at_hand, onTap);
  for (const [group, actions] of Object.entries(view.commands)) {
    showButtons(byId(`commands-${group}`), actions, onTap);
    byId(`commands-${group}`).parentElement.hidden = !actions.length && !byId(`forms-${group}`)?.children.length;
  }
  showTyping(view);
  markResting();
  byId("controls").hidden = view.ended;
  keepFocus(focused);
  showEndOfSpeech(view.caption, view.heard, view.seatless);
  bringIntoView(view.phase, view.headline, view.choices, Boolean(ballot), view.seatless, seat);
  offerTheSecret(seat || view.seatless ? [] : view.secrets.filter(({ fresh }) => fresh).map(({ owner }) => owner));
}

// Whoever is handed a passed phone finds the focus on their secret. Somebody who is typing keeps it.
const offerTheSecret = whenChanged((readers) => {
  const isTyping = document.activeElement.matches("input:not([type=checkbox]), textarea") && document.activeElement.value;
  if (readers.length && !isTyping) byId(byId("reading").hidden ? "toggle" : "read").focus();
});

// A browser counts what is under a sticky button as in view, unless it is asked to scroll.
addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible") && !target.matches("#voting .primary")) target.scrollIntoView({ block: "nearest" });
});

function keepFocus(focused) {
  const isGone = (node) => !node.isConnected || node.closest("[hidden]");
  const kept = isGone(focused) ? byId(byId("joining").hidden ? "headline" : "joining-heading") : focused;
  if (kept !== document.activeElement) kept.focus();
}

// The host's question comes last in what it says.
const showEndOfSpeech = whenChanged(() => {
  const speech = byId("caption").parentElement;
  speech.scrollTop = speech.scrollHeight;
});

let tabbing = false;
addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"));
addEventListener("pointerdown", () => (tabbing = false));

// What is asked stands at the top. Somebody further down who is halfway through a form, or uses a keyboard, stays there.
const bringIntoView = whenChanged(() => {
  const focused = document.activeElement;
  if (byId("rest").contains(focused)) {
    if (tabbing || (focused.matches("input:not([type=checkbox]), textarea") && focused.value) || focused.closest("#own-terms")) return;
    byId("headline").focus(); // which also puts away a keyboard on the screen
  }
  if (!tabbing || focused === document.body) scrollTo(0, 0);
});

function lose() {
  conceal();
  showClock(null);
}

const connect = follow({ onView: show, onLost: lose, query: seatQuery });
onSeatChange(() => {
  conceal();
  connect();
});
