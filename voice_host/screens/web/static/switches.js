// The phone's own settings. They outlast the game, whose address is new each time.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const EVERY_GAME = "";

function wire(id, apply) {
  const box = byId(id);
  box.checked = (recall("localStorage", id, EVERY_GAME) ?? String(box.defaultChecked)) === "true";
  apply(box.checked);
  box.addEventListener("change", () => {
    remember("localStorage", id, box.checked, EVERY_GAME);
    apply(box.checked);
  });
}

wire("very-large", (on) => byId("secret").classList.toggle("very-large", on));
// Somebody who hears the host does not need a screen reader to say it all again.
wire("announce", (on) => {
  for (const id of ["headline", "caption", "signal"]) byId(id).setAttribute("aria-live", on ? "polite" : "off");
});
