// A page of utterances. What a worker has marked stays in the browser until the server has it.
import { call } from "./calls.js";
import { Utterance } from "./utterance.js";

const [list, status, error, submit] =
  ["#utterances", "#status", "#error", "#submit"].map((selector) => document.querySelector(selector));
let cards = [];

function show(page) {
  const key = "draft of " + page.worker;
  const draft = new Map(JSON.parse(localStorage.getItem(key) ?? "[]"));
  const nameOf = ({ id, text }) => id + " " + text;
  const keep = () =>
    localStorage.setItem(key, JSON.stringify(cards.map((card) => [nameOf(card.shown), card.state])));
  cards = page.utterances.map((shown) => new Utterance(shown, page, draft.get(nameOf(shown)), keep));
  keep();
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
  try {
    await call("api/judgments", cards.map((card) => ({ id: card.shown.id, marks: card.state.marks })));
  } catch (fault) {
    if (fault.refused) {
      // An earlier try may have been saved, with only its answer lost.
      show(await call("api/page"));
    }
    throw fault;
  }
  show(await call("api/page"));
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
