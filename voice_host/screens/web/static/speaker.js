// Makes this shared view the host's microphone and loudspeaker, and keeps it so through cuts, locks and restarts.

import { stayAwake } from "./awake.js";
import { byId, setText, word } from "./dom.js";
import { fit } from "./fitting.js";
import { openDevice } from "./sound-device.js";
import { carry, pause } from "./sound-link.js";

const POLL_MILLISECONDS = 500;
const REQUEST_MILLISECONDS = 2000;
const LOCK_MILLISECONDS = 100; // a page that is closing is hidden first, and should give the right cause
const WANTED = "speaker";
const page = crypto.getRandomValues(new Uint32Array(3)).join("-");

// The controls that each state has. In one with `stop`, the page is the speaker or is trying to be.
const CONTROLS = {
  idle: ["start"],
  declined: ["start"],
  unanswered: ["start"],
  too_many: ["start"],
  old_link: [],
  taken: ["take", "cancel"],
  asking: ["number", "form", "cancel"],
  starting: ["stop"],
  on: ["stop"],
  cut: ["stop"],
  locked: ["stop"],
  tap: ["resume", "stop"],
  no_microphone: ["resume", "stop"],
};

let state, device;
let running = new AbortController();

function show(next, fields) {
  const before = state;
  state = byId("speaker").dataset.state = next;
  setText(byId("speaker-news"), next === "idle" ? "" : word(`own_${next}`, fields));
  setText(byId("speaker-number"), String(fields?.number ?? ""));
  byId("speaker-news").className = next === "on" ? "on-air" : "";
  for (const control of new Set(Object.values(CONTROLS).flat())) {
    byId(`speaker-${control}`).hidden = !CONTROLS[next].includes(control);
  }
  byId("speaker").classList.toggle("own", CONTROLS[next].includes("stop"));
  // This holds while the host is away too, and it begins within the tap that asked.
  stayAwake("speaker", next === "asking" || CONTROLS[next].includes("stop"));
  if (state !== before) fit();
}

const isWanted = () => CONTROLS[state].includes("stop");

// A page that is reloaded carries on. With storage switched off, it takes a tap.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn(error);
  }
}

const remember = (wanted) => withStorage((storage) => storage.setItem(WANTED, wanted));

function post(path, body) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), REQUEST_MILLISECONDS);
  const request = { method: "POST", body: JSON.stringify({ page, ...body }), signal: timeout.signal };
  return fetch(`${location.pathname}/speaker/${path}`, request);
}

const leave = (cause) => navigator.sendBeacon(`${location.pathname}/speaker/leave`, JSON.stringify({ page, cause }));

async function start(wish = "look") {
  running.abort();
  const { signal } = (running = new AbortController());
  if (!isWanted() || ["tap", "no_microphone"].includes(state)) show("starting");
  while (!signal.aborted) {
    try {
      const response = await post("ask", { wish });
      const answer = response.ok ? await response.json() : { status: refusal(response.status) };
      wish = "look";
      if (!signal.aborted) await act(answer, signal);
    } catch (error) {
      console.warn(error);
      if (!signal.aborted && state !== "asking") show("cut");
    }
    await pause(POLL_MILLISECONDS);
  }
}

function refusal(status) {
  if (status !== 403 && status !== 429) throw new Error(`The host answered ${status}`);
  return status === 403 ? "old_link" : "too_many";
}

async function act({ status, number }, signal) {
  if (status === "asking") return show("asking", { number });
  if (status === "unknown") return stop(state === "asking" ? "unanswered" : "idle");
  if (status !== "ready") return stop(status);
  remember(true);
  if (state === "asking") show("starting");
  if (document.hidden || !(await prepare(signal))) return;
  const response = await post("link", { rate: device.rate });
  if (response.status === 403) return stop("old_link");
  const { link } = response.ok ? await response.json() : {};
  if (link && !signal.aborted) await carry(link, device, signal, () => show("on"));
  if (!signal.aborted) show("cut");
}

// Says whether sound can flow.
async function prepare(signal) {
  if (device?.hasEnded()) closeDevice();
  if (!device) {
    const opened = await openDevice(checkDevice).catch(console.warn);
    if (signal.aborted) return opened?.close();
    if (!opened) {
      running.abort(); // asking again by itself would bring one prompt after another
      return show("no_microphone");
    }
    device = opened;
  }
  if (!device.isRunning()) await Promise.race([device.resume(), pause(POLL_MILLISECONDS)]);
  if (signal.aborted) return false;
  if (!device.isRunning()) show("tap");
  return device.isRunning();
}

function checkDevice() {
  if (state !== "on" || device.isRunning() || document.hidden) return;
  leave("browser_microphone");
  show("starting");
  start();
}

function closeDevice() {
  device?.close();
  device = null;
}

function stop(next) {
  running.abort();
  closeDevice();
  remember(false);
  show(next);
}

function giveUp() {
  leave();
  stop("idle");
}

function interrupt(cause) {
  if (!isWanted() || running.signal.aborted) return;
  leave(cause);
  running.abort();
  show("locked");
}

const comeBack = () => state === "locked" && !document.hidden && start();

document.addEventListener("visibilitychange", () => {
  if (document.hidden) setTimeout(() => document.hidden && interrupt("browser_locked"), LOCK_MILLISECONDS);
  else comeBack();
});
addEventListener("pagehide", () => interrupt("browser_closed"));
addEventListener("pageshow", comeBack);

// "Another device is the speaker" is true only while that one listens.
byId("listening").addEventListener("news", ({ detail: isListening }) => state === "taken" && !isListening && show("idle"));
byId("speaker-start").addEventListener("click", () => start("ask"));
byId("speaker-take").addEventListener("click", () => start("take_over"));
byId("speaker-stop").addEventListener("click", giveUp);
byId("speaker-cancel").addEventListener("click", giveUp);
byId("speaker-resume").addEventListener("click", () => {
  // Where resuming does not help, such as after a phone call, a new microphone does.
  if (device?.isMuted()) closeDevice();
  device?.resume();
  start();
});
byId("speaker-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const response = await post("code", { code: byId("speaker-code").value }).catch(console.warn);
  const problem = { 204: "", 403: "wrong_code", 429: "own_too_many" }[response?.status] ?? "not_sent";
  setText(byId("speaker-problem"), problem && word(problem));
  byId("speaker-code").value = "";
});

show("idle");
if (location.hash === "#speaker") {
  history.replaceState(null, "", location.pathname);
  start("ask");
} else if (withStorage((storage) => storage.getItem(WANTED)) === "true") start();
