// Whose phone this is. A tab remembers its own seat, and a new tab starts with the last one chosen.

import { byId, whenChanged } from "./dom.js";
import { word } from "./words.js";

const KEY = `seat${location.pathname}`;
const STORES = ["sessionStorage", "localStorage"];
const menu = byId("seat");
let seat = inStores((store) => store.getItem(KEY)).find((name) => name !== null) ?? "";

export const seatQuery = () => new URLSearchParams({ seat });

export const showSeats = whenChanged((seats, taken) => {
  menu.replaceChildren(new Option(word("passed_round"), ""), ...seats.map((name) => new Option(name, name)));
  menu.value = taken ?? "";
  byId("seating").hidden = !seats.length;
});

export function onSeatChange(then) {
  menu.addEventListener("change", () => {
    seat = menu.value;
    inStores((store) => store.setItem(KEY, seat));
    then();
  });
}

function inStores(use) {
  try {
    return STORES.map((name) => use(window[name]));
  } catch {
    return []; // a browser that forbids storage still plays
  }
}
