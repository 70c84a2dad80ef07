// Carries sound both ways by ordinary requests: iOS refuses a WebSocket under a certificate that was clicked through.
// The voice comes as server-sent events. The microphone goes in numbered POSTs, one at a time, so that none overtakes.

import { BLOCK_SECONDS } from "./sound-device.js";

const STALE_SECONDS = 2;
const MOST_BLOCKS = 12; // in one request
const RETRY_MILLISECONDS = 100;
const TIMED_REQUESTS = 25; // for each report of the round trip
const FIRST_REPORT = 5;

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Resolves when the link has ended, whatever the reason.
export function carry(link, device, signal, onListening) {
  const address = (path, more) => `${location.pathname}/speaker/${path}?${new URLSearchParams({ link, ...more })}`;
  const voice = new EventSource(address("voice"));
  const ending = new AbortController();
  const end = () => ending.abort();
  const unanswered = []; // the blocks that the host has not acknowledged
  let [number, trips, isOpen, isSending] = [0, [], false, false];

  function report() {
    if (number !== FIRST_REPORT && trips.length < TIMED_REQUESTS) return {};
    const median = trips.sort((a, b) => a - b)[trips.length >> 1];
    trips = [];
    return { round_trip: (median + device.delay() + BLOCK_SECONDS).toFixed(3) };
  }

  // Says whether the host took it. It counts a number once, so a request that failed can be sent again.
  async function deliver(url, body) {
    while (!ending.signal.aborted) {
      const since = performance.now();
      const response = await fetch(url, { method: "POST", body, signal: ending.signal }).catch(() => null);
      if (response) {
        trips.push((performance.now() - since) / 1000);
        return response.ok;
      }
      await pause(RETRY_MILLISECONDS);
    }
    return false;
  }

  async function send() {
    isSending = true;
    while (unanswered.length) {
      const blocks = unanswered.slice(0, MOST_BLOCKS);
      if (!(await deliver(address("sound", { number, ...report() }), joined(blocks)))) return end();
      unanswered.splice(0, blocks.length);
      if (number++ === 0 && !ending.signal.aborted) onListening();
    }
    isSending = false;
  }

  device.listen((block) => {
    if (unanswered.push(block) * BLOCK_SECONDS > STALE_SECONDS) end();
    else if (isOpen && !isSending) send();
  });
  voice.onopen = () => {
    unanswered.length = 0;
    isOpen = true;
  };
  voice.onmessage = ({ data }) => {
    const samples = decoded(JSON.parse(data));
    if (samples.length) device.play(samples);
    else device.hush(); // the host has been interrupted
  };
  voice.onerror = end;
  signal.addEventListener("abort", end, { signal: ending.signal });
  return new Promise((resolve) => {
    ending.signal.onabort = () => {
      voice.close();
      device.listen(() => {});
      device.hush();
      resolve();
    };
  });
}

function joined(blocks) {
  const samples = new Int16Array(blocks.length * blocks[0].length);
  blocks.forEach((block, at) => samples.set(block, at * block.length));
  return samples;
}

function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Int16Array(bytes.buffer);
}
