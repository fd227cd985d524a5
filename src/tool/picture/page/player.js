// The controls: they choose a step, and the page shows it.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no #${id}`);
}

/** How long a step lasts at normal speed, in milliseconds. */
const BEAT = 1400;

class Player {
  step = 0;
  /** Set while playing. */
  timer = 0;
  picture = byId("picture", HTMLElement);
  transcript = byId("transcript", HTMLElement);
  scrubber = byId("scrubber", HTMLInputElement);
  speed = byId("speed", HTMLSelectElement);
  playButton = byId("play", HTMLButtonElement);
  /** The size that the picture was drawn for. */
  drawnFor = "";

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    document.title = byId("title", HTMLElement).textContent = run.title;
    this.scrubber.max = String(run.last);
    this.lines = run.frames.map((frame, step) => {
      const textContent = frame.text.trimEnd().replace(/^\n/, "") || (step === 0 ? `$ ${run.title}` : "");
      if (!textContent) return null;
      const lines = Object.assign(document.createElement("pre"), { textContent });
      lines.classList.toggle("apart", frame.text.startsWith("\n"));
      // The transcript holds still under the pointer, and a drag only selects.
      lines.onclick = () => getSelection()?.isCollapsed && this.goTo(step, "still");
      return this.transcript.appendChild(lines);
    });

    byId("back", HTMLElement).onclick = () => this.goTo(this.step - 1);
    byId("forward", HTMLElement).onclick = () => this.goTo(this.step + 1);
    byId("save", HTMLElement).onclick = () => this.save();
    this.playButton.onclick = () => this.togglePlay();
    this.scrubber.oninput = () => this.goTo(this.scrubber.valueAsNumber);
    // A button that kept the focus after a click would take the space bar.
    for (const button of document.querySelectorAll("button")) {
      button.addEventListener("click", (event) => event.detail > 0 && button.blur());
    }
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
    new ResizeObserver(() => this.drawnFor !== this.size() && this.show(this.step)).observe(this.picture);
  }

  followAddress() {
    this.goTo(Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [back, on] = [this.step - 1, this.step + 1];
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: on,
      PageDown: on,
      Home: 0,
      End: this.run.last,
    };
    const isForMenu = event.target === this.speed && !/^( |Page)/.test(event.key);
    const isTaken = isForMenu || event.altKey || event.ctrlKey || event.metaKey;
    if (isTaken) return;
    if (event.key in steps) this.goTo(steps[event.key]);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.togglePlay();
    else return;
    event.preventDefault();
  }

  /** @type {(step: number, transcript?: "follows" | "still") => void} */
  goTo(step, transcript) {
    this.setTimer(0);
    this.show(Math.max(0, Math.min(this.run.last, step)), transcript);
  }

  togglePlay() {
    if (this.timer) this.goTo(this.step);
    else this.playFrom(this.step === this.run.last ? 0 : this.step + 1);
  }

  /** @param {number} step */
  playFrom(step) {
    this.setTimer(step < this.run.last ? setTimeout(() => this.playFrom(step + 1), this.beat()) : 0);
    this.show(step);
  }

  /** @param {number} timer */
  setTimer(timer) {
    clearTimeout(this.timer);
    this.timer = timer;
    this.playButton.textContent = timer ? "Pause" : "Play";
  }

  beat() {
    return BEAT / Number(this.speed.value);
  }

  size() {
    return `${this.picture.offsetWidth}x${this.picture.offsetHeight}`;
  }

  /** @type {(step: number, transcript?: "follows" | "still") => void} */
  show(step, transcript = "follows") {
    this.picture.classList.toggle("stepping", step === this.step + 1);
    this.picture.style.setProperty("--beat", `${this.beat()}ms`);
    this.step = this.scrubber.valueAsNumber = step;
    byId("caption", HTMLElement).textContent = this.run.frames[step].caption;
    byId("position", HTMLElement).textContent = `Step ${step} of ${this.run.last}`;
    byId("back", HTMLElement).ariaDisabled = String(step === 0);
    byId("forward", HTMLElement).ariaDisabled = String(step === this.run.last);
    this.transcript.querySelector("[aria-current]")?.removeAttribute("aria-current");
    // A step that prints nothing is on its way to the next line.
    const current = this.lines.findIndex((lines, at) => lines && at >= step);
    this.lines.forEach((lines, at) => lines?.classList.toggle("ahead", at > current));
    const lines = this.lines[current];
    lines?.setAttribute("aria-current", "step");
    if (lines && transcript === "follows") this.scrollTo(lines);

    // The sentence is in place, so the room that is left is known.
    const { width, height } = this.picture.getBoundingClientRect();
    this.drawnFor = this.size();
    this.picture.replaceChildren(drawScene(this.run, step, { width: width - 1, height: height - 1 }));
    this.noteInAddress();
  }

  /** @param {HTMLElement} lines */
  scrollTo(lines) {
    const spare = this.transcript.clientHeight - lines.offsetHeight;
    // When they do not all fit, a long list of players gives way to the sentence at its other end.
    const lengths = (lines.textContent ?? "").split("\n").map((line) => line.length);
    const overflow = lengths[0] > lengths[lengths.length - 1] ? spare : 0;
    this.transcript.scrollTop = lines.offsetTop - (spare < 0 ? overflow : spare / 2);
  }

  /** Some browsers throw if the address changes too often. It then catches up at a later step. */
  noteInAddress() {
    try {
      history.replaceState(null, "", `#step=${this.step}`);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
  }

  save() {
    const file = new Blob([standalone(drawDiagram(this.run, this.step))], { type: "image/svg+xml" });
    const href = URL.createObjectURL(file);
    const download = `sim-${this.run.title.split(/[ ,]/)[1]}-step-${this.step}.svg`;
    Object.assign(document.createElement("a"), { href, download }).click();
  }
}

/** The theme follows the system's until the button is pressed. */
function setUpTheme() {
  const [button, system] = [byId("theme", HTMLElement), matchMedia("(prefers-color-scheme: dark)")];
  /** @param {boolean} [dark] */
  const setDark = (dark) =>
    (button.ariaPressed = String(document.documentElement.classList.toggle("dark", dark)));
  button.onclick = () => setDark();
  system.onchange = () => setDark(system.matches);
  setDark(system.matches);
}

setUpTheme();
new Player(new Run(JSON.parse(byId("run", HTMLElement).textContent ?? "")));
