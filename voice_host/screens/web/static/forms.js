// Small forms, each of which gives a command its arguments.

import { byId, element, setChildren, word } from "./dom.js";

const INPUTS = {
  number: { type: "number", inputMode: "numeric", min: 0 },
  names: { maxLength: 40 },
  text: { maxLength: 500 }, // the host refuses what is too long, where a field would cut it short
};
const LISTS = ["who", "names", "packs"];

function control({ key, options }, start) {
  const node = options.length
    ? element("select", "", new Option(word("choose"), ""), ...options.map(([value, label]) => new Option(label, value, value === start, value === start)))
    : Object.assign(element("input"), { autocomplete: "off" }, INPUTS[key]);
  return Object.assign(node, { name: key, required: true });
}

const argument = (key, text) => (key === "number" ? Number(text) : LISTS.includes(key) ? [text] : text);

export function buildForm({ label, command, fields, start }, onSend) {
  const submit = element("button", "", label);
  submit.dataset.tap = "";
  const form = element("form", "row", ...fields.map((field) => element("label", "", field.label, control(field, start[field.key]))), submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = [...new FormData(form)].map(([key, value]) => [key, value.trim()]);
    const given = Object.fromEntries(typed.map(([key, text]) => [key, argument(key, text)]));
    if (typed.every(([, text]) => text) && (await onSend({ command, given }))) form.reset();
  });
  return form;
}

// A form that stays the same is not rebuilt, so what is being typed in it survives the game's moves.

const built = new Map();

export function showForms(forms, onSend) {
  for (const group of ["game", "evening", "people", "words"]) {
    const nodes = forms.filter((form) => form.group === group).map((form) => {
      const key = JSON.stringify(form);
      if (built.get(form.command)?.key !== key) built.set(form.command, { key, node: buildForm(form, onSend) });
      return built.get(form.command).node;
    });
    const list = byId(`forms-${group}`);
    if (nodes.length !== list.children.length || nodes.some((node, at) => list.children[at] !== node)) {
      setChildren(list, ...nodes);
    }
    list.hidden = !nodes.length;
  }
}
