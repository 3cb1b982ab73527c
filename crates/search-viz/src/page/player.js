// The buttons, the slider and the keys. Text from the program is only ever set as `textContent`.
const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);

// In steps a second. A search starts at the slowest speed that plays it within PLAYING_SECONDS. A depth-first
// search that is too long to be played to its end starts at a speed that the eye can follow.
const SPEEDS = [2, 5, 20, 100, 1000, 10000];
const PLAYING_SECONDS = 40;
const EASY_SPEED = 20;
// The line under the picture names so many states of the way.
const NAMED_STATES = 8;

const player = {
  step: 0,
  isPlaying: false,

  open(scene) {
    this.scene = scene;
    this.timeline = new Timeline(scene);
    const room = element("views").clientWidth;
    this.views = [];
    element("board").hidden = !scene.board;
    element("tree").hidden = element("tree-help").hidden = element("branch").hidden = !scene.hasTree;
    let left = room;
    if (scene.board) {
      const board = new BoardView(element("board"), scene, scene.hasTree && room > 800 ? room * 0.55 : room);
      this.views.push(board);
      if (room > 800) left -= board.outerSize[0] + 20;
    }
    if (scene.hasTree) this.views.push(new TreeView(element("tree"), scene, this.timeline.depths, Math.max(left, 300)));
    element("caption").textContent = scene.caption;
    element("slider").max = this.timeline.last;
    const speed = SPEEDS.find((speed) => speed * PLAYING_SECONDS >= this.timeline.last) ?? SPEEDS.at(-1);
    element("speed").value = scene.isDepthFirst && !scene.isWhole ? EASY_SPEED : speed;
    this.stopAt(this.timeline.last);
  },

  show(step) {
    this.step = Math.max(0, Math.min(step, this.timeline.last));
    const moment = this.timeline.moment(this.step);
    for (const view of this.views) view.draw(moment);
    element("slider").value = this.step;
    const [now, last] = [this.step, this.timeline.last].map((count) => count.toLocaleString("en"));
    element("status").textContent = `Step ${now} of ${last}. ${this.describe(moment)}`;
    const names = moment.way.slice(-NAMED_STATES).map((state) => this.nameOf(state));
    element("branch").textContent = (moment.way.length > NAMED_STATES ? ["…", ...names] : names).join(" → ");
  },

  nameOf(state) {
    return this.scene.labels[state] || (state < this.scene.steps ? `state ${state + 1}` : "a later state");
  },

  describe({ isResult, isBack, way }) {
    const { scene } = this;
    if (isResult && !scene.isWhole) {
      return `The result. Only the first ${scene.steps.toLocaleString("en")} states can be played.`;
    }
    if (isResult) return "The result. Press Play to see the search from its start.";
    if (way.length === 0) return "The search has not begun.";
    const state = way.at(-1);
    const name = scene.hasTree ? this.nameOf(state) : this.views[0].nameOf(scene.cells[state]);
    const number = scene.numberName ? `, ${scene.numberName} ${scene.numbers[state]}` : "";
    if (way.length === 1 && !isBack) return `It starts at ${name}${number}.`;
    return `${isBack ? "Back to" : "It reaches"} ${name}, at depth ${way.length - 1}${number}.`;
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
  Home: () => player.stopAt(0),
  End: () => player.stopAt(Infinity),
};

document.addEventListener("keydown", (event) => {
  const isForTheBrowser = event.altKey || event.ctrlKey || event.metaKey || event.target.tagName === "SELECT";
  if (isForTheBrowser || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
// Space would also press the button that was clicked last.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
element("play").onclick = KEYS[" "];
element("back").onclick = KEYS.ArrowLeft;
element("forward").onclick = KEYS.ArrowRight;
element("slider").oninput = () => player.stopAt(Number(element("slider").value));
element("scene").onchange = () => player.open(data.scenes[element("scene").selectedIndex]);

document.title = element("title").textContent = data.title;
for (const speed of SPEEDS) element("speed").add(new Option(`${speed.toLocaleString("en")} steps a second`, speed));
for (const scene of data.scenes) element("scene").add(new Option(scene.caption));
element(data.scenes.length === 1 ? "scene" : "caption").hidden = true;
player.open(data.scenes[0]);
