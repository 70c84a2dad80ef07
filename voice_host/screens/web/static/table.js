// The shared view. It only watches.

import { showBoard } from "./board.js";
import { showCommon } from "./common.js";
import { follow } from "./connection.js";
import { byId } from "./dom.js";

follow({
  onView(view) {
    showCommon(view);
    showBoard(view);
    byId("stage").hidden = ["board", "recap", "rows"].every((id) => byId(id).hidden);
    byId("join").hidden = view.ended;
    document.body.classList.toggle("no-stage", byId("stage").hidden);
  },
});
