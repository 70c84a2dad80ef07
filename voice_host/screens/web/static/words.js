// The pages' wording, which the host reads from its line files.

const words = await (await fetch("/words.json")).json();

export const word = (key, fields = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
