// The buttons, the slider and the keys. Text from the program is only ever set as `textContent`.
const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);

// In steps a second. A search starts at the slowest speed that plays it within PLAYING_SECONDS, but no quicker than
// the eye can follow: a board or a branch needs more time than a wave on a grid.
const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];
const PLAYING_SECONDS = 60;
const QUICKEST_FIRST_SPEED = { board: 2, branch: 5, wave: 20 };
// The line under the picture names at most so many states of the way.
const NAMED_STATES = 12;

const player = {
  step: 0,
  isPlaying: false,

  open(scene) {
    scene.hasForcedMoves = scene.forced.includes(1);
    this.timeline = new Timeline(scene);
    this.words = new Words(scene, this.timeline);
    const hasBoards = scene.changes.some(Boolean);
    const panes = [["grid", GridView, scene.grid], ["board", BoardView, hasBoards], ["tree", TreeView, scene.hasTree]];
    this.views = new Map();
    for (const [id, View, isWanted] of panes) {
      element(id).hidden = !isWanted;
      if (isWanted) this.views.set(element(id), new View(element(id), scene, this.timeline));
    }
    element("branch").hidden = element("legend").hidden = element("tree-help").hidden = !scene.hasTree;
    element("next-goal").hidden = scene.totals.goals < 2;
    element("next-goal").textContent = `Next ${scene.goalName}`;
    element("caption").textContent = scene.caption;
    element("slider").max = this.timeline.last;
    this.writeLegend(scene);
    const quickest = QUICKEST_FIRST_SPEED[hasBoards ? "board" : scene.isDepthFirst || !scene.grid ? "branch" : "wave"];
    element("speed").value = SPEEDS.find((speed) => speed === quickest || speed * PLAYING_SECONDS >= this.timeline.last);
    this.fit();
    this.stopAt(0);
  },

  writeLegend(scene) {
    const outcomes = [...new Set(scene.outcomes)].flatMap((outcome) => TreeView.OUTCOMES[outcome] ?? []);
    const entries = new Map([["the current way", COLOURS.way], ...outcomes.map(({ name, colour }) => [name, colour])]);
    if (scene.isTheAnswer) entries.set("the answer", COLOURS.answer);
    if (scene.hasForcedMoves) entries.set("a guess", "var(--guessed)").set("forced", "var(--forced)");
    const entry = ([name, colour]) => {
      const span = Object.assign(document.createElement("span"), { textContent: name });
      span.style.setProperty("--colour", colour);
      return span;
    };
    element("legend").replaceChildren(...[...entries].map(entry));
  },

  // A wide board gets more of the room, and the tree what is left.
  fit() {
    const { clientWidth, clientHeight } = element("views");
    for (const [pane, { shape }] of this.views) {
      const wanted = clientWidth > clientHeight ? (shape * clientHeight) / clientWidth : clientWidth / shape / clientHeight;
      pane.style.flex = shape && this.views.size > 1 ? `0 0 ${(100 * Math.min(wanted, 1.1 / this.views.size))}%` : "1";
    }
    element("views").style.flexDirection = clientWidth > clientHeight ? "row" : "column";
    for (const [pane, view] of this.views) view.fit(pane.clientWidth, pane.clientHeight);
  },

  show(step) {
    this.step = Math.max(0, Math.min(step, this.timeline.last));
    const moment = this.timeline.moment(this.step);
    for (const view of this.views.values()) view.draw(moment);
    element("slider").value = this.step;
    element("status").textContent = this.words.status(moment);
    element("tally").textContent = this.words.tally(moment);
    this.writeBranch(moment);
  },

  // As much of the end of the way as fits.
  writeBranch({ way, isResult, isTheAnswer }) {
    const line = element("branch");
    line.style.color = isTheAnswer ? COLOURS.answer : COLOURS.way;
    const shown = isResult && !isTheAnswer ? [] : way;
    for (let count = NAMED_STATES; count > 0; count--) {
      const names = shown.slice(-count).map((state) => this.words.nameOf(state));
      line.textContent = (shown.length > count ? ["…", ...names] : names).join(" → ");
      if (line.scrollWidth <= line.clientWidth) break;
    }
  },

  stopAt(step) {
    this.isPlaying = false;
    cancelAnimationFrame(this.frame);
    element("play").textContent = "Play";
    this.show(step);
  },

  playOrPause() {
    if (this.isPlaying) return this.stopAt(this.step);
    this.isPlaying = true;
    element("play").textContent = "Pause";
    let position = this.step === this.timeline.last ? 0 : this.step;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      // A hidden page gets no frames, and must not rush on when it is shown again.
      position += (Math.min(now - before, 200) / 1000) * element("speed").value;
      before = now;
      if (position >= this.timeline.last) return this.stopAt(this.timeline.last);
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
      this.frame = requestAnimationFrame(advance);
    };
    advance();
  },
};

const KEYS = {
  " ": () => player.playOrPause(),
  ArrowLeft: () => player.stopAt(player.step - 1),
  ArrowRight: () => player.stopAt(player.step + 1),
  n: () => player.stopAt(player.timeline.nextGoal(player.step)),
  Home: () => player.stopAt(0),
  End: () => player.stopAt(Infinity),
};

document.addEventListener("keydown", (event) => {
  const isForTheBrowser = event.altKey || event.ctrlKey || event.metaKey;
  if (isForTheBrowser || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
// Space would also press the button that was clicked last.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
element("play").onclick = KEYS[" "];
element("back").onclick = KEYS.ArrowLeft;
element("forward").onclick = KEYS.ArrowRight;
element("next-goal").onclick = KEYS.n;
element("slider").oninput = () => player.stopAt(Number(element("slider").value));
element("scene").onchange = () => player.open(data.scenes[element("scene").selectedIndex]);
// A menu that keeps the focus would open on Space.
document.addEventListener("change", (event) => event.target.blur());

window.onresize = () => {
  player.fit();
  player.show(player.step);
};

element("printed").textContent = data.printed || "(nothing)";
document.title = element("title").textContent = data.title;
for (const speed of SPEEDS) element("speed").add(new Option(`${Words.counted(speed, "step")} a second`, speed));
for (const scene of data.scenes) element("scene").add(new Option(scene.caption));
element(data.scenes.length === 1 ? "scene" : "caption").hidden = true;
element("scene").selectedIndex = data.main;
player.open(data.scenes[data.main]);
