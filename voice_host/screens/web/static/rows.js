// The words on show, numbered from 1 and running on from row to row.

import { byId, element, whenChanged } from "./dom.js";

const WIDEST = 5; // a longer row is set in threes

export const showRows = whenChanged((rows) => {
  let number = 0;
  const card = (text) => element("li", "", element("b", "", ++number), " ", element("span", "", text));
  const parts = rows.flatMap(({ title, words }) => {
    const list = element("ol", "", ...words.map(card));
    list.style.setProperty("--across", words.length > WIDEST ? 3 : words.length);
    return [element("h2", "", title), list];
  });
  byId("rows").replaceChildren(...parts);
  byId("rows").classList.toggle("many", rows.length > 1);
  byId("rows").hidden = !rows.length;
});
