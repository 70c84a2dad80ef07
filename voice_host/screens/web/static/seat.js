// Whose phone this is. A tab remembers its own seat, and a new tab starts with the last one chosen.

import { byId, whenChanged } from "./dom.js";
import { recall, remember } from "./storage.js";
import { word } from "./words.js";

const STORES = ["sessionStorage", "localStorage"];
const menu = byId("seat");
let seat = STORES.map((store) => recall(store, "seat")).find((name) => name !== null) ?? "";

export const seatQuery = () => new URLSearchParams({ seat });

export const showSeats = whenChanged((seats, taken) => {
  menu.replaceChildren(new Option(word("passed_round"), ""), ...seats.map((name) => new Option(name, name)));
  menu.value = taken ?? "";
  byId("seating").hidden = !seats.length;
});

export function onSeatChange(then) {
  menu.addEventListener("change", () => {
    seat = menu.value;
    for (const store of STORES) remember(store, "seat", seat);
    then();
  });
}
