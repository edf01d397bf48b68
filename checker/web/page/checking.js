// Every change to the puzzle or to the choices comes through here, and ends in a new verdict.

import { ask } from "./backend.js";
import { byId } from "./dom.js";
import { cancelJob } from "./jobs.js";
import { recall, remember } from "./memory.js";
import { begin, NO_RESULTS, puzzleFields, restore, update, work } from "./work.js";

let latest = 0;

/** @param {boolean} isNew Whether the puzzle may yet turn out to be one that was seen before. */
async function check(isNew = false) {
  const mine = ++latest;
  byId("workspace").ariaBusy = String(Boolean(work.text));
  if (!work.text) return;
  /** @type {Verdict} */
  const verdict = await ask("check", { ...puzzleFields(), code: work.choices.code ?? "" });
  if (mine !== latest) return;
  const earlier = isNew && recall(verdict.fingerprint);
  if (earlier) {
    update({ choices: { ...earlier, ...work.choices } });
    return check();
  }
  byId("workspace").ariaBusy = "false";
  update({ verdict });
}

/** @type {(text: string, choices?: Fields) => Promise<void>} */
export function open(text, choices) {
  cancelJob();
  begin(text.trim() ? text : "", choices);
  return check(!choices?.genre);
}

/** Opens another state of the same puzzle. @param {string} link */
export function goOn(link) {
  const { number: _, spoilers: __, ...choices } = work.choices;
  return open(link, choices);
}

export function resume() {
  cancelJob();
  restore();
  return check(!work.verdict);
}

/** An empty value takes a choice back. @param {Fields} changes */
export function choose(changes) {
  const choices = Object.fromEntries(Object.entries({ ...work.choices, ...changes }).filter(([, value]) => value));
  const keepsRules = Object.keys(changes).every((name) => name === "code" || name === "spoilers");
  if (!keepsRules) cancelJob();
  remember(work.verdict?.fingerprint, choices);
  update({ choices, ...(keepsRules ? {} : NO_RESULTS) });
  return check();
}
