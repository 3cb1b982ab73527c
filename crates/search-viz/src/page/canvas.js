// What the views that draw on a canvas share.
const COLOURS = {
  ink: "#1b1f24",
  faint: "#57606a",
  line: "#b9c6d3",
  // The way to the answer, and the way to any other state.
  answer: "#c2410c",
  way: "#0550ae",
  state: "#6cb2ee",
  goal: "#1a7f37",
  failed: "#aab2bb",
  dropped: "#e9a3a3",
  known: "#b392f0",
  cut: "#d4a72c",
};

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

// An image in which each pixel knows the first step that colours it, and a later one that colours it anew. So to
// draw any moment takes one pass over the pixels, however many states there are.
class GrowingImage {
  constructor(width, height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.image = new ImageData(width, height);
    this.firsts = new Float64Array(width * height).fill(Infinity);
    this.laters = new Float64Array(width * height).fill(Infinity);
    this.colours = new Uint32Array(width * height);
    this.laterColours = new Uint32Array(width * height);
  }

  // A colour like "#rrggbb" as the four bytes of a pixel.
  static pixel(colour) {
    const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
  }

  set(x, y, first, pixel, later = Infinity, laterPixel = 0) {
    const at = y * this.image.width + x;
    if (first < this.firsts[at]) {
      this.firsts[at] = first;
      this.colours[at] = pixel;
      this.laters[at] = later;
      this.laterColours[at] = laterPixel;
    }
  }

  at(step) {
    const { firsts, laters, colours, laterColours } = this;
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = laters[at] <= step ? laterColours[at] : firsts[at] <= step ? colours[at] : 0;
    }
    this.canvas.getContext("2d").putImageData(this.image, 0, 0);
    return this.canvas;
  }
}

// How many of the sorted numbers are less than the limit.
function countBelow(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
