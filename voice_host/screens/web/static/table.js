// The shared view. It only watches. It and all that it imports must run in Chromium 69, for the sake of TVs.

import { stayAwake } from "./awake.js";
import { showBoard } from "./board.js";
import { follow } from "./connection.js";
import { byId } from "./dom.js";
import { showParts } from "./parts.js";

function showAddress(address) {
  if (byId("address").textContent === address) return;
  byId("address").textContent = address;
  byId("qr-code").src = `${location.pathname}/join.png?${address}`; // under a new name, or it is not fetched again
}

follow({
  onView(view) {
    showParts(view);
    showBoard(view);
    showAddress(view.address);
    byId("stage").hidden = ["board", "recap", "rows"].every((id) => byId(id).hidden);
    byId("stage").classList.toggle("with-recap", view.recap.length > 0);
    byId("join").hidden = view.ended;
    document.body.classList.toggle("no-stage", byId("stage").hidden);
    stayAwake(!view.ended);
  },
});
