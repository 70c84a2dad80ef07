// The story of the game, shown once it is over.

import { byId, element, whenChanged } from "./dom.js";
import { word } from "./words.js";

const COLUMNS = ["who", "term", "result"];
const LONG = 9; // turns; more are set in two columns on a TV, which nobody can scroll

export const showRecap = whenChanged((recap) => {
  const row = (tag, text) => element("tr", "", ...COLUMNS.map((column) => element(tag, column, text(column))));
  const head = element("thead", "", row("th", (column) => word(`recap_${column}`)));
  const body = element("tbody", "", ...recap.map((line) => row("td", (column) => line[column])));
  const table = element("table", "", head, body);
  byId("recap").replaceChildren(element("h2", "", word("recap")), element("div", "", table));
  byId("recap").classList.toggle("long", recap.length > LONG);
  byId("recap").style.setProperty("--turns", recap.length);
  byId("recap").hidden = !recap.length;
});
