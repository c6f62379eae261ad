import { call } from "./calls.js";

const REFRESH_MILLISECONDS = 10000;

async function refresh() {
  try {
    const { utterances, complete, judgmentsEach, byWorker } = await call("api/progress");
    document.querySelector("#summary").textContent =
      `${complete} of ${utterances} utterances have their ${judgmentsEach} judgments.`;
    Object.assign(document.querySelector("progress"), { max: utterances, value: complete });
    const rows = document.querySelector("tbody");
    rows.replaceChildren();
    for (const cells of Object.entries(byWorker)) {
      const row = rows.insertRow();
      cells.forEach((text) => (row.insertCell().textContent = text));
    }
    document.querySelector("#error").textContent = "";
  } catch (fault) {
    document.querySelector("#error").textContent = fault.message;
  }
}

refresh();
setInterval(refresh, REFRESH_MILLISECONDS);
