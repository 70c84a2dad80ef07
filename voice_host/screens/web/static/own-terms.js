// A player's own terms: pasted or uploaded, shown as the host reads them, and then kept. Only their author sees them.
import { notify, post } from "./connection.js";
import { byId, element, setChildren, setText, whenChanged, word } from "./dom.js";
import { device, recall, remember } from "./settings.js";
import { send } from "./taps.js";

const LARGEST_BYTES = 1000000;
const ids = ["terms", "name", "text", "file", "title", "news", "reading", "toggle", "mine"];
const [form, name, text, file, title, news, reading, toggle, mine] = ids.map((id) => byId(`own-${id}`));
let view;
let sentAt = null; // the host's last speech when terms were sent, until it has taken or refused them

name.value = recall("sessionStorage", "author") ?? "";
const author = () => (view.seat ? "" : name.value.trim());

export function showOwnTerms(next) {
  view = next;
  form.hidden = !view.forms.some(({ command }) => command === "guest_term");
  byId("own-author").hidden = Boolean(view.seat);
  name.required = !view.seat;
  const lists = view.lists.map((list) => word("own_counted", list)).join(", ");
  setText(byId("words-in-use"), [word("words_in_use", view), lists && word("kept_lists", { lists })].join(" ").trim());
  putAway(view.seat);
  followTheHost(view.lists, view.secret_terms);
  if (sentAt !== null && view.history.at(-1)?.serial !== sentAt) setText(news, view.caption);
}

const putAway = whenChanged(hideMine);
const followTheHost = whenChanged(() => {
  if (sentAt !== null) {
    text.value = file.value = title.value = "";
    setText(news, word("own_taken_terms"));
    forgetTheReading();
  }
  if (!mine.hidden) showMine();
});

function forgetTheReading() {
  sentAt = null;
  reading.hidden = true;
  setChildren(byId("own-read"));
}

// The file is sent again to be kept, so that the host holds nothing that was not asked for.
async function upload(command = "") {
  const body = file.files[0] ?? new Blob([text.value]);
  if (!file.files[0] && !text.value.trim()) return { problem: word("own_blank") };
  if (body.size > LARGEST_BYTES) return { problem: word("own_too_large") };
  const query = { command, device, file: body.name?.slice(-80) ?? "", title: title.value, seat: view.seat ?? "", name: author() };
  try {
    return await (await fetch(`${location.pathname}/list?${new URLSearchParams(query)}`, { method: "POST", body })).json();
  } catch (error) {
    console.warn(error);
    return { problem: word("not_sent") };
  }
}

async function read() {
  forgetTheReading();
  const { problem, layout, terms, skipped, dropped } = await upload();
  if (problem) return setText(news, problem);
  const leftOut = [...skipped, ...dropped].join("; ");
  setText(news, `${word("own_layout", { layout, count: terms.length })} ${leftOut && word("own_left_out", { leftOut })}`);
  setChildren(byId("own-read"), ...terms.map((term) => element("li", "", term)));
  reading.hidden = false;
}

async function keep(command) {
  title.required = command === "keep_list";
  const isWhole = form.reportValidity();
  title.required = false;
  if (!isWhole) return;
  sentAt = view.history.at(-1)?.serial ?? 0;
  const { problem } = await upload(command);
  if (problem) setText(news, problem);
}

function remover(label, description, command, given) {
  const button = Object.assign(element("button", "", label), { type: "button" });
  button.setAttribute("aria-label", description);
  button.addEventListener("click", () => {
    if (command === "forget_list" && !confirm(`${description}?`)) return;
    toggle.focus();
    send({ command, given: { ...given, names: author() ? [author()] : [] } }, view);
  });
  return button;
}

function listing({ name: listName, pack, terms }) {
  const packs = pack ? [pack] : [];
  const item = (term) =>
    element("li", "", element("span", "", term), remover(word("own_remove"), word("own_remove_term", { term }), "forget_term", { text: term, packs }));
  const heading = element("h4", "", word("own_counted", { name: listName || word("own_secret_terms"), terms: terms.length }));
  const whole = word("own_remove_list", { name: listName });
  return element("div", "", heading, element("ul", "", ...terms.map(item)), pack && remover(whole, whole, "forget_list", { packs }));
}

async function showMine() {
  const { step, seat, run } = view;
  const response = await post("mine", { step, seat, run, device, name: author() }).catch(console.warn);
  if (!response?.ok) return notify("not_sent");
  const lists = await response.json();
  setChildren(mine, ...(lists.length ? lists.map(listing) : [word("own_none")]));
  mine.hidden = false;
  setText(toggle, word("own_hide"));
}

function hideMine() {
  mine.hidden = true;
  setChildren(mine);
  setText(toggle, word("own_show"));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  read();
});
name.addEventListener("input", () => {
  remember("sessionStorage", "author", name.value);
  hideMine();
});
text.addEventListener("input", () => {
  file.value = "";
  forgetTheReading();
});
file.addEventListener("change", () => file.files[0] && read());
byId("own-secret").addEventListener("click", () => keep("guest_term"));
byId("own-list").addEventListener("click", () => keep("keep_list"));
toggle.addEventListener("click", () => (mine.hidden ? form.reportValidity() && showMine() : hideMine()));
document.addEventListener("visibilitychange", hideMine);
// Several lines that are pasted into a field for one word are a list.
byId("forms-words").addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text").trim();
  if (!pasted.includes("\n")) return;
  event.preventDefault();
  text.value = pasted;
  text.focus();
  read();
});
