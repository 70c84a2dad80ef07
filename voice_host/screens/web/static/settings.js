// What a phone remembers across a reload. A browser that forbids storage still plays.

import { byId } from "./dom.js";

export function recall(store, name, scope = location.pathname) {
  try {
    return window[store].getItem(name + scope);
  } catch (error) {
    console.warn(error);
    return null;
  }
}

export function remember(store, name, text, scope = location.pathname) {
  try {
    window[store].setItem(name + scope, text);
  } catch (error) {
    console.warn(error); // it then lasts until the reload
  }
}

// The phone's own settings. They outlast the game, whose address is new each time.

const EVERY_GAME = "";

// By this key the host knows the phone that a term came from.
export const device = recall("localStorage", "device", EVERY_GAME) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
remember("localStorage", "device", device, EVERY_GAME);

function wire(id, apply) {
  const box = byId(id);
  box.checked = (recall("localStorage", id, EVERY_GAME) ?? String(box.defaultChecked)) === "true";
  apply(box.checked);
  box.addEventListener("change", () => {
    remember("localStorage", id, box.checked, EVERY_GAME);
    apply(box.checked);
  });
}

wire("very-large", (on) => document.body.classList.toggle("very-large", on));
// Somebody who hears the host does not need a screen reader to say it all again.
wire("announce", (on) => {
  for (const id of ["headline", "caption", "signal"]) byId(id).setAttribute("aria-live", on ? "polite" : "off");
});
