// What the host has said, newest first. Old entries are not rebuilt, so a reader keeps their place.

import { byId, element } from "./dom.js";

const list = byId("said");
let newest = 0;

export function showHistory(history) {
  for (const { serial, text } of history) {
    if (serial <= newest) continue;
    list.prepend(element("li", "", text));
    newest = serial;
  }
  while (list.children.length > history.length) list.lastChild.remove();
  byId("history").hidden = !history.length;
}
