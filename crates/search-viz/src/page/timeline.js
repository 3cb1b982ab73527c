// The steps of one search. Step 0 shows nothing yet, and the last step shows the result.
// Each step between them comes to a new state or, in a depth-first search, takes one move back.
class Timeline {
  constructor(scene) {
    this.scene = scene;
    const { parents } = scene;
    this.depths = [];
    for (const parent of parents) this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);

    // For each step: the state that the search is at, and how many states it has come to.
    this.current = [-1];
    this.reached = [0];
    let at = -1;
    const goBackTo = (state, reached) => {
      while (scene.isDepthFirst && at !== state && parents[at] >= 0) {
        at = parents[at];
        this.current.push(at);
        this.reached.push(reached);
      }
    };
    for (let state = 0; state < scene.steps; state++) {
      goBackTo(parents[state], state);
      at = state;
      this.current.push(at);
      this.reached.push(state + 1);
    }
    if (scene.isWhole && scene.hasRunOut) goBackTo(-1, scene.steps);
    this.last = this.current.length;
  }

  // What to draw at a step. `way` is the states from a start to the current one.
  moment(step) {
    const { scene } = this;
    if (step === this.last) return { isResult: true, reached: scene.steps, way: scene.way };
    const way = [];
    for (let state = this.current[step]; state >= 0; state = scene.parents[state]) way.push(state);
    const isBack = step > 0 && this.reached[step] === this.reached[step - 1];
    return { isResult: false, isBack, reached: this.reached[step], way: way.reverse() };
  }
}

const COLOURS = { ink: "#1b1f24", faint: "#6e7781", way: "#c2410c", state: "#4299e8", end: "#aab2bb", goal: "#1a7f37" };

// Gives a canvas its size, as sharp as the screen allows, and returns its pen.
function penFor(canvas, width, height) {
  const sharpness = window.devicePixelRatio || 1;
  canvas.width = Math.ceil(width * sharpness);
  canvas.height = Math.ceil(height * sharpness);
  canvas.style.width = `${width}px`;
  const pen = canvas.getContext("2d");
  pen.scale(sharpness, sharpness);
  pen.imageSmoothingEnabled = false;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

function disc(pen, [x, y], radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

// An image in which each pixel knows the first state that colours it. So to draw any moment
// takes one pass over the pixels, however many states there are.
class GrowingImage {
  constructor(width, height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.image = new ImageData(width, height);
    this.firsts = new Float64Array(width * height).fill(Infinity);
    this.colours = new Uint32Array(width * height);
  }

  // A colour like "#rrggbb" as the four bytes of a pixel.
  static pixel(colour) {
    const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
  }

  set(x, y, state, pixel) {
    const at = y * this.image.width + x;
    if (state < this.firsts[at]) {
      this.firsts[at] = state;
      this.colours[at] = pixel;
    }
  }

  // The image once so many states have been reached.
  after(reached) {
    const { firsts, colours } = this;
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = firsts[at] < reached ? colours[at] : 0;
    this.canvas.getContext("2d").putImageData(this.image, 0, 0);
    return this.canvas;
  }
}
