// A page of utterances. What a worker has marked stays in the browser until the server has it.
import { call } from "./calls.js";
import { Utterance } from "./utterance.js";

const [list, status, error, submit] =
  ["#utterances", "#status", "#error", "#submit"].map((selector) => document.querySelector(selector));
let cards = [];

// A key for each utterance, so that one tab never writes over what another has marked elsewhere.
function draftKey(page, { id, text }) {
  return JSON.stringify(["draft", page.worker, id, text]);
}

function show(page) {
  cards = page.utterances.map((shown) => {
    const key = draftKey(page, shown);
    const keep = (state) => localStorage.setItem(key, JSON.stringify(state));
    return new Utterance(shown, page, JSON.parse(localStorage.getItem(key)), keep);
  });
  list.replaceChildren(...cards.map((card) => card.element));
  document.querySelector("#who").textContent = `${page.worker}: ${page.judged} done`;
  document.querySelector("#instructions").open = page.judged === 0;
  status.textContent = cards.length ? "" : "Nothing is left for you at present. Thank you!";
  submit.hidden = !cards.length;
}

async function save() {
  const open = cards.filter((card) => !card.check());
  if (open.length) {
    open[0].focus();
    throw new Error(`${open.length} left: mark a concept in each, or tick “No concepts”.`);
  }
  let refusal = null;
  try {
    await call("api/judgments", cards.map((card) => ({ id: card.shown.id, marks: card.state.marks })));
  } catch (fault) {
    if (!fault.refused) {
      throw fault;
    }
    refusal = fault;
  }
  const next = await call("api/page");
  const done = cards.filter((card) => !next.utterances.some(({ id }) => id === card.shown.id));
  if (refusal && !done.length) {
    throw refusal;
  }
  done.forEach((card) => localStorage.removeItem(draftKey(next, card.shown)));
  show(next);
  if (refusal) {
    // Another tab has saved it, or an earlier try whose answer was lost.
    status.prepend("That page was saved before, and the earlier version stands. ");
  }
  scrollTo(0, 0);
  (cards[0] ?? status).focus();
}

async function attempt(work) {
  error.textContent = "";
  submit.disabled = true;
  try {
    await work();
  } catch (fault) {
    error.textContent = fault.message;
  }
  submit.disabled = false;
}

submit.addEventListener("click", () => attempt(save));
attempt(async () => show(await call("api/page")));
