// Whose phone this is. It is asked first, and again if that player has left the game.
// A tab remembers its own seat, and a new tab starts with the last one chosen.

import { byId, element, setChildren, setText, whenChanged, word } from "./dom.js";
import { buildForm } from "./forms.js";
import { recall, remember } from "./settings.js";
import { rest, tap } from "./taps.js";

const STORES = ["sessionStorage", "localStorage"];
const PASSED_ROUND = "";
const menu = byId("seat");
let seat = STORES.map((store) => recall(store, "seat")).find((name) => name !== null) ?? null;
let view, changed;
let joining = null; // a latecomer's name, and the seats that there were before theirs

export const seatQuery = () => new URLSearchParams(seat === null ? { undecided: 1 } : { seat });
export const onSeatChange = (then) => (changed = then);

function take(id) {
  seat = id;
  for (const store of STORES) remember(store, "seat", seat);
  changed();
}

export function showSeats(next) {
  view = next;
  const own = joining && view.seats.find((id) => !joining.before.includes(id) && view.names[id].startsWith(joining.name));
  if (own) {
    joining = null;
    take(own);
  }
  const asking = view.seatless && view.seats.length > 0 && !view.ended;
  byId("joining").hidden = !asking;
  byId("playing").hidden = asking;
  byId("seating").hidden = asking || !view.seats.length;
  setText(byId("seat-gone"), asking && seat ? word("seat_gone") : "");
  listSeats(view.seats.map((id) => [view.names[id], id]), view.seat);
  offerToJoin(view.forms.filter(({ command }) => command === "joins"));
}

const listSeats = whenChanged((seats, taken) => {
  const offers = [...seats, [word("passed_round"), PASSED_ROUND]];
  setChildren(menu, ...offers.map(([label, id]) => new Option(label, id)));
  menu.value = taken ?? PASSED_ROUND;
  const button = ([label, id]) => {
    const node = element("button", id ? "primary" : "passed", label);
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
  // A namesake's name gets a number after it, and so is cut short if it is very long.
  const join = (request) => {
    joining = { name: request.given.names[0].slice(0, 30), before: view.seats };
    return tap(request, view);
  };
  setChildren(byId("late-form"), buildForm({ ...form, fields, label: word("late_go") }, join));
});

menu.addEventListener("change", () => take(menu.value));
