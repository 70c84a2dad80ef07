// The shared view. It only watches.

import { showBoard } from "./board.js";
import { showCommon } from "./common.js";
import { follow } from "./connection.js";
import { byId } from "./dom.js";

function showAddress(address) {
  if (byId("address").textContent === address) return;
  byId("address").textContent = address;
  byId("qr-code").src = `${location.pathname}/join.png?${address}`; // under a new name, or it is not fetched again
}

follow({
  onView(view) {
    showCommon(view);
    showBoard(view);
    showAddress(view.address);
    byId("stage").hidden = ["board", "recap", "rows"].every((id) => byId(id).hidden);
    byId("join").hidden = view.ended;
    document.body.classList.toggle("no-stage", byId("stage").hidden);
  },
});
