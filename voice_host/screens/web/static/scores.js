// The scoreboard. Each side has a shape as well as a colour.

import { byId, element, icon, whenChanged } from "./dom.js";
import { word } from "./words.js";

const SHAPES = 6;

export const piece = (side) => element("span", `piece side-${side % SHAPES}`, icon(`piece-${side % SHAPES}`));

export const showScores = whenChanged((scores, winners) => {
  const rows = scores.map(({ name, points, active }, side) => {
    const status = winners.includes(name) ? "winner" : active && !winners.length ? "playing" : "";
    const label = element("span", "name", name, " ", element("small", "", status && word(status)));
    return element("li", status, piece(side), label, " ", element("strong", "points", points));
  });
  byId("scores").replaceChildren(...rows);
  byId("scores").hidden = !rows.length;
});
