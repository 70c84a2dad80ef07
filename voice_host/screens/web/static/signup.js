// The form for who is playing: a row for each player, and a name for each team that they choose.

import { byId, element, setText, word } from "./dom.js";
import { tap } from "./taps.js";

const [FIRST_ROWS, MOST_ROWS, TEAMS] = [2, 80, 4];
const [form, rows, teamNames] = ["signup", "signup-players", "signup-teams"].map(byId);
const nameField = () => Object.assign(element("input"), { maxLength: 40, autocomplete: "off" });
const teams = Array.from({ length: TEAMS }, nameField);
const players = [];
let view;

export function showSignup(next) {
  view = next;
  form.hidden = view.ended || !view.forms.some(({ command }) => command === "sign_up");
}

const teamLabel = (at) => teams[at].value.trim() || word("signup_team", { number: at + 1 });

function addRow() {
  const options = teams.map((_, at) => new Option(teamLabel(at), at));
  const [name, team] = [nameField(), element("select", "", new Option(word("signup_no_team"), ""), ...options)];
  const number = players.push({ name, team });
  const labels = [element("label", "", word("signup_player", { number }), name), element("label", "", word("signup_in"), team)];
  team.setAttribute("aria-label", word("signup_in_named", { number }));
  rows.append(element("div", "row", ...labels));
}

teamNames.append(...teams.map((field, at) => element("label", "", word("signup_team_name", { number: at + 1 }), field)));
for (let row = 0; row < FIRST_ROWS; row++) addRow();

// There is always an empty row at the end.
form.addEventListener("input", () => {
  if (players[players.length - 1].name.value && players.length < MOST_ROWS) addRow();
  for (const { team } of players) teams.forEach((_, at) => setText(team.options[at + 1], teamLabel(at)));
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const namesIn = (choice) => players.filter(({ team }) => team.value === choice).map(({ name }) => name.value.trim()).filter(Boolean);
  const chosen = teams.map((field, at) => ({ name: field.value.trim(), players: namesIn(String(at)) }));
  const given = { names: namesIn(""), teams: chosen.filter((team) => team.name || team.players.length) };
  if (!given.names.length && !given.teams.length) return players[0].name.focus();
  tap({ command: "sign_up", given }, view);
  scrollTo(0, 0); // to the host's reply, which may be a refusal
});
