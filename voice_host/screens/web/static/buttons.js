// Keeps a row of buttons in step with the game. A button that stays is not rebuilt, so it keeps the focus.

import { element, setText } from "./dom.js";

export function showButtons(row, actions, onTap) {
  const wanted = new Set(actions.map(({ sentence }) => sentence));
  for (const button of [...row.children]) if (!wanted.has(button.dataset.tap)) button.remove();
  actions.forEach(({ label, sentence }, index) => {
    const button = [...row.children].find((each) => each.dataset.tap === sentence) ?? create(sentence, onTap);
    setText(button, label);
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
  });
  row.hidden = !actions.length;
}

function create(sentence, onTap) {
  const button = element("button");
  button.dataset.tap = sentence;
  button.addEventListener("click", () => onTap(sentence));
  button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return button;
}
