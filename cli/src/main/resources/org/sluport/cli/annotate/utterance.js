// One utterance, in which words are chosen and labelled. Offsets count code points.
const LETTER = /^[\p{L}\p{N}]/u;
const WITHOUT_BLANKS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}ー]/u;
const GOLDEN_ANGLE = 137.5;

// Words, and single characters where no blanks show a word's end. Each given edge also cuts.
function piecesOf(text, edges) {
  const pieces = [];
  let start = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const end = start + [...segment].length;
    const joins = LETTER.test(segment) && !WITHOUT_BLANKS.test(segment);
    const last = pieces.at(-1);
    if (joins && last?.joins && !edges.has(start)) {
      Object.assign(last, { text: last.text + segment, end });
    } else {
      pieces.push({ text: segment, start, end, joins, blank: !segment.trim() });
    }
    start = end;
  }
  return pieces;
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export class Utterance {
  // The chosen stretch of text. While it is "open", the next word that is chosen ends it.
  #choice = null;
  #dragging = false;

  constructor(shown, page, draft, onChange) {
    Object.assign(this, { shown, labels: page.labels, onChange });
    this.state = draft ?? { marks: shown.marks, none: false };
    this.element = document.querySelector("#utterance").content.firstElementChild.cloneNode(true);
    [this.line, this.select, this.remove, this.none] =
      [".words", "select", ".remove", "input"].map((selector) => this.element.querySelector(selector));
    this.line.lang = page.language;
    // "auto" goes by the first letter, which may be that of a Latin name.
    this.line.dir = page.rightToLeft ? "rtl" : "auto";
    this.line.setAttribute("aria-label", shown.text);
    this.pieces = piecesOf(shown.text, new Set(shown.marks.flatMap(({ start, end }) => [start, end])));
    this.words = this.pieces.filter((piece) => !piece.blank);
    this.pieces.forEach((piece) => (piece.element = element("span", { textContent: piece.text })));
    this.words.forEach((word, index) => this.#makeChoosable(word, index));
    this.primes = shown.primes.map((label, index) => this.#primeButton(label, index));
    this.element.querySelector(".primes").append(...this.primes);
    this.#fillSelect();
    this.#listen();
    this.#drawMarks();
  }

  // Whether it is answered; if not, that shows.
  check() {
    return !this.element.classList.toggle("missing", !this.state.none && !this.state.marks.length);
  }

  focus() {
    this.words.find((word) => word.element.tabIndex === 0)?.element.focus();
  }

  #makeChoosable(word, index) {
    Object.assign(word.element, { className: "word", tabIndex: index ? -1 : 0 });
    word.element.setAttribute("role", "button");
    word.element.addEventListener("focus", () =>
      this.words.forEach((each) => (each.element.tabIndex = each === word ? 0 : -1)));
    word.element.addEventListener("click", () => this.#choose(word));
    word.element.addEventListener("mousedown", () => (this.#dragging = word));
    word.element.addEventListener("mouseenter", (event) => {
      if (event.buttons === 1 && this.#dragging) {
        this.#setChoice(this.#dragging, word, false);
      }
    });
    word.element.addEventListener("keydown", (event) => this.#onKey(event, index));
  }

  #primeButton(label, index) {
    const button = element("button", { type: "button", value: label });
    button.style.setProperty("--hue", this.#hueOf(label));
    button.append(element("kbd", { textContent: index + 1 }), label);
    button.addEventListener("click", () => this.#label(label));
    return button;
  }

  // The part of a label before its first dot names its group.
  #fillSelect() {
    const groups = new Map();
    for (const label of this.labels) {
      const name = label.split(".")[0];
      if (name !== label && !groups.has(name)) {
        groups.set(name, this.select.appendChild(element("optgroup", { label: name })));
      }
      (name === label ? this.select : groups.get(name)).append(new Option(label, label));
    }
  }

  #listen() {
    addEventListener("mouseup", () => (this.#dragging = false));
    // The list keeps the focus and the words stay chosen, as arrow keys pass over other labels.
    this.select.addEventListener("change", () => this.select.value && this.#mark(this.select.value));
    this.remove.addEventListener("click", () => this.#label(null));
    this.none.addEventListener("change", () => {
      this.#choice = null;
      this.#update({ marks: [], none: this.none.checked });
    });
  }

  #onKey(event, index) {
    const forward = getComputedStyle(this.line).direction === "rtl" ? -1 : 1;
    const word = this.words[index];
    const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    } else if (step) {
      this.words[index + step]?.element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#choose(word);
    } else if (event.key === "Escape") {
      this.#choice = null;
      this.#drawChoice();
    } else if (event.key === "Delete" || event.key === "Backspace" || this.shown.primes[event.key - 1]) {
      if (!this.#choice) {
        this.#choose(word);
      }
      this.#label(this.shown.primes[event.key - 1] ?? null);
    } else {
      return;
    }
    event.preventDefault();
  }

  #choose(word) {
    const mark = this.#markAt(word);
    if (this.#choice?.open) {
      this.#setChoice(this.#choice, word, false);
    } else {
      this.#setChoice(mark ?? word, word, !mark);
    }
  }

  #setChoice(one, other, open) {
    this.#choice = { start: Math.min(one.start, other.start), end: Math.max(one.end, other.end), open };
    this.select.value = "";
    this.#drawChoice();
  }

  // A new mark takes the place of those that it overlaps; a null label only removes them.
  #mark(label) {
    const { start, end } = this.#choice;
    const marks = this.state.marks.filter((mark) => mark.end <= start || end <= mark.start);
    this.#choice.open = false;
    this.#update({ marks: label === null ? marks : [...marks, { label, start, end }], none: false });
  }

  #label(label) {
    if (this.#choice) {
      this.#mark(label);
      this.#choice = null;
      this.#drawChoice();
    }
    this.focus();
  }

  #update(state) {
    this.state = state;
    this.element.classList.remove("missing");
    this.#drawMarks();
    this.onChange(state);
  }

  #markAt(piece) {
    return this.state.marks.find((mark) => mark.start < piece.end && piece.start < mark.end);
  }

  #hueOf(label) {
    return this.labels.indexOf(label) * GOLDEN_ANGLE;
  }

  #drawMarks() {
    const holders = new Map();
    this.line.replaceChildren();
    for (const piece of this.pieces) {
      const mark = this.#markAt(piece);
      if (mark && !holders.has(mark)) {
        const holder = this.line.appendChild(element("mark"));
        holder.dataset.label = mark.label;
        holder.style.setProperty("--hue", this.#hueOf(mark.label));
        holder.addEventListener("click", (event) => event.target === holder && this.#setChoice(mark, mark, false));
        holders.set(mark, holder);
      }
      (holders.get(mark) ?? this.line).append(piece.element);
      piece.element.title = mark?.label ?? "";
    }
    this.primes.forEach((button) =>
      button.classList.toggle("used", this.state.marks.some((mark) => mark.label === button.value)));
    this.none.checked = this.state.none;
    this.#drawChoice();
  }

  #drawChoice() {
    const isChosen = (piece) => !!this.#choice && this.#choice.start < piece.end && piece.start < this.#choice.end;
    this.pieces.forEach((piece) => piece.element.classList.toggle("selected", isChosen(piece)));
    this.words.forEach((word) => word.element.setAttribute("aria-pressed", isChosen(word)));
    this.select.disabled = !this.#choice;
    this.select.selectedIndex = this.#choice ? this.select.selectedIndex : 0;
    this.remove.hidden = !this.state.marks.some(isChosen);
  }
}
