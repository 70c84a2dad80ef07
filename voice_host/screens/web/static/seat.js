// Whose phone this is. It is asked first, and again if that player has left the game.
// A tab remembers its own seat, and a new tab starts with the last one chosen.

import { byId, element, setChildren, setText, whenChanged, word } from "./dom.js";
import { buildForm } from "./forms.js";
import { recall, remember } from "./settings.js";
import { rest, tap } from "./taps.js";

const STORES = ["sessionStorage", "localStorage"];
const PASSED_ROUND = "";
const NAMESAKE_LETTERS = 37;
const menu = byId("seat");
let seat = STORES.map((store) => recall(store, "seat")).find((id) => id !== null) ?? null;
let view, changed;
let joining = null; // a latecomer's name, and the seats and the last signal from before they asked

export const seatQuery = () => new URLSearchParams(seat === null ? { undecided: 1 } : { seat });
export const onSeatChange = (then) => (changed = then);

function take(id) {
  joining = null;
  seat = id;
  for (const store of STORES) remember(store, "seat", seat);
  changed();
}

// A namesake's name gets a number after it, for which a very long one is cut short.
function isLatecomer(id) {
  const [name, typed] = [view.names[id], joining.name];
  return !joining.before.includes(id) && (name === typed || name.replace(/ \d+$/, "") === typed.slice(0, NAMESAKE_LETTERS));
}

export function showSeats(next) {
  view = next;
  // A phone may still remember its seat by name, as earlier releases did.
  const own = view.seats.find((id) => (joining ? isLatecomer(id) : view.seatless && view.names[id] === seat));
  if (own) return take(own);
  const asking = view.seatless && view.seats.length > 0 && !view.ended;
  byId("joining").hidden = !asking;
  byId("playing").hidden = asking;
  byId("seating").hidden = asking || !view.seats.length;
  setText(byId("seat-gone"), asking && seat ? word("seat_gone") : "");
  setText(byId("late-reply"), joining && view.signal.serial !== joining.signal ? view.caption : "");
  const teams = Object.values(view.members).some(({ length }) => length) ? view.scores.map(({ name }) => name) : [];
  listSeats(view.seats.map((id) => [view.names[id], id]), teams, view.seat);
  offerToJoin(view.forms.filter(({ command }) => command === "joins"));
}

const listSeats = whenChanged((seats, teams, taken) => {
  const offers = [...seats, [word("passed_round"), PASSED_ROUND]];
  setChildren(menu, ...offers.map(([label, id]) => new Option(label, id)));
  menu.value = taken ?? PASSED_ROUND;
  const button = ([label, id]) => {
    const node = element("button", !id ? "passed" : teams.includes(label) ? "team" : "primary", label);
    node.addEventListener("click", () => {
      rest();
      take(id);
    });
    return node;
  };
  setChildren(byId("seats"), ...offers.map(button));
});

const offerToJoin = whenChanged(([form]) => {
  byId("latecomer").hidden = !form;
  if (!form) return;
  const fields = form.fields.map((field) => ({ ...field, label: word(`late_${field.key}`) }));
  const join = (request) => {
    joining = { name: request.given.names[0], before: view.seats, signal: view.signal.serial };
    return tap(request, view);
  };
  setChildren(byId("late-form"), buildForm({ ...form, fields, label: word("late_go") }, join));
});

menu.addEventListener("change", () => take(menu.value));
