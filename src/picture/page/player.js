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
  narrow = matchMedia("(max-width: 760px)");

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    document.title = byId("title", HTMLElement).textContent = run.title;
    this.scrubber.max = String(run.last);
    this.lines = run.frames.map((frame, step) => {
      const lines = Object.assign(document.createElement("pre"), { textContent: frame.text });
      // Lines that are set in columns must not wrap.
      lines.classList.toggle("columns", frame.text.includes("  "));
      lines.onclick = () => this.goTo(step);
      return this.transcript.appendChild(lines);
    });

    byId("back", HTMLElement).onclick = () => this.goTo(this.step - 1);
    byId("forward", HTMLElement).onclick = () => this.goTo(this.step + 1);
    byId("save", HTMLElement).onclick = () => this.save();
    this.playButton.onclick = () => this.togglePlay();
    this.scrubber.oninput = () => this.goTo(this.scrubber.valueAsNumber);
    this.narrow.onchange = () => this.show(this.step);
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  followAddress() {
    this.goTo(Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.run.last };
    const isTaken = event.target === this.speed || event.altKey || event.ctrlKey || event.metaKey;
    if (isTaken) return;
    if (event.key in steps) this.goTo(steps[event.key]);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.togglePlay();
    else return;
    event.preventDefault();
  }

  /** @param {number} step */
  goTo(step) {
    this.setTimer(0);
    this.show(Math.max(0, Math.min(this.run.last, step)));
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

  /** @param {number} step */
  show(step) {
    this.picture.classList.toggle("stepping", step === this.step + 1);
    this.picture.style.setProperty("--beat", `${this.beat()}ms`);
    this.picture.replaceChildren(drawScene(this.run, step, this.narrow.matches ? "narrow" : "wide"));
    this.step = this.scrubber.valueAsNumber = step;

    byId("caption", HTMLElement).textContent = this.run.frames[step].caption;
    byId("position", HTMLElement).textContent = `Step ${step} of ${this.run.last}`;
    byId("back", HTMLElement).ariaDisabled = String(step === 0);
    byId("forward", HTMLElement).ariaDisabled = String(step === this.run.last);
    this.transcript.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.lines[step].ariaCurrent = "step";
    this.transcript.scrollTop = this.lines[step].offsetTop - this.transcript.clientHeight / 3;
    this.noteInAddress();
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
    const picture = this.picture.querySelector("svg");
    if (!picture) return;
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(standalone(picture))}`;
    const download = `sim-${this.run.title.split(" ")[1]}-step-${this.step}.svg`;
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
