// What a user does with the pages that .ci/browser has written.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium, firefox } = require("playwright-core");

const folder = process.env.PAGES;
const executablePath = process.env.BROWSER;
const isFirefox = executablePath.includes("firefox");
const launch = () => (isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath }));
const [PROJECTOR, PHONE] = [{ width: 1280, height: 720 }, { width: 390, height: 700 }];
let browser, context;
before(async () => (context = await (browser = await launch()).newContext({ viewport: PROJECTOR })));
after(() => browser.close());

// The page must have no error, and ask for nothing but itself.
function testPage(title, name, use) {
  test(`${name}: ${title}`, async () => {
    const page = await context.newPage();
    const address = pathToFileURL(path.join(folder, `${name}.html`)).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url() === address || faults.push(request.url()));
    await page.goto(address);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const step = async (page) => Number(await page.inputValue("#slider"));
const lastStep = async (page) => Number(await page.getAttribute("#slider", "max"));
const goTo = (page, step) => page.fill("#slider", String(step));
const status = (page) => page.textContent("#status");
const drawing = async (page) =>
  (await page.innerHTML("#board")) + (await page.$$eval("canvas", (all) => all.map((it) => it.toDataURL()).join()));
const board = (page, selector = "div") => page.$$eval(`.cells ${selector}`, (all) => all.map((it) => it.textContent));
const numbersIn = (text) => text.match(/\d[\d,]*/g).map((number) => Number(number.replaceAll(",", "")));

// What the page says at each of some steps.
const statuses = (page, count) =>
  page.evaluate((count) => {
    const slider = document.getElementById("slider");
    return Array.from({ length: Math.min(count, Number(slider.max) + 1) }, (_, step) => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      return document.getElementById("status").textContent;
    });
  }, count);

// The page's own listener was added first, so it has run when this one does.
async function resize(page, size) {
  await page.evaluate(() => addEventListener("resize", () => (window.fittedWidth = innerWidth)));
  await page.setViewportSize(size);
  await page.waitForFunction((width) => window.fittedWidth === width, size.width);
}

// The parts of the stage that lie outside the window, or whose text is cut off.
const misfits = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll("#stage > *, #views > :not([hidden]) > *")];
    const isOutside = ({ left, right, bottom }) => left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const isCut = (part) => part.tagName === "P" && (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth);
    return parts.filter((part) => isOutside(part.getBoundingClientRect()) || isCut(part)).map((part) => part.id || part.parentNode.id);
  });

// Firefox is slow to drive, so it gets one page of each kind.
const allPages = fs.readdirSync(folder).filter((file) => file.endsWith(".html")).map((file) => path.parse(file).name);
const ONE_OF_EACH = ["castle166", "dungeon1253", "eight1077", "guesses", "queens1700", "rounds", "tour"];
for (const name of isFirefox ? ONE_OF_EACH : allPages) {
  testPage("it opens slowly, a step looks the same from either side, and it fits the window", name, async (page) => {
    assert.ok((await step(page)) === 0 && Number(await page.inputValue("#speed")) <= 20);
    const last = await lastStep(page);
    await goTo(page, last);
    const caption = await page.textContent("#caption");
    if (await page.isVisible("#tree")) {
      const states = numbersIn((await page.textContent("#tally")).match(/[\d,]+ states?/)[0]);
      assert.equal(states[0], numbersIn(caption.split("; ").at(-1))[0]);
    }
    const middle = Math.min(Math.ceil(last * 0.6), last - 1);
    await goTo(page, middle);
    const fromTheEnd = await drawing(page);
    await page.screenshot({ path: path.join(folder, `${name}.png`) });
    await goTo(page, 0);
    assert.ok((await drawing(page)) !== fromTheEnd);
    await goTo(page, middle);
    assert.ok((await drawing(page)) === fromTheEnd);
    assert.deepEqual(await misfits(page), []);
    await resize(page, PHONE);
    assert.deepEqual(await misfits(page), []);
  });
}

testPage("the mouse steps, plays, pauses and slides", "maze", async (page) => {
  const last = await lastStep(page);
  await goTo(page, last);
  await page.click("#back");
  await page.click("#back");
  await page.click("#forward");
  assert.equal(await step(page), last - 1);

  const { width, height } = await page.locator("#slider").boundingBox();
  await page.click("#slider", { position: { x: width / 4, y: height / 2 } });
  const quarter = await step(page);
  assert.ok(Math.abs(quarter - last / 4) < last / 10, `${quarter} of ${last}`);

  await page.selectOption("#speed", "5");
  await page.click("#play");
  await page.waitForFunction((from) => Number(document.getElementById("slider").value) > from, quarter);
  await page.click("#play");
  const paused = await step(page);
  await page.waitForTimeout(500);
  assert.equal(await step(page), paused);

  await page.selectOption("#speed", "1000");
  await page.click("#play");
  await page.waitForSelector("#status:has-text('The result')");
  assert.equal(await page.textContent("#play"), "Play");
});

testPage("each key acts once, whatever was used last", "maze", async (page) => {
  const chooseASpeed = () => page.focus("#speed").then(() => page.selectOption("#speed", "1"));
  for (const use of [...["#title", "#slider", "#forward"].map((id) => () => page.click(id)), chooseASpeed]) {
    await use();
    for (const key of ["Home", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await step(page), 2);
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    await page.keyboard.press("End");
    assert.equal(await step(page), await lastStep(page));
  }
});

testPage("the knight takes back its moves, one at a time", "tour", async (page) => {
  let [depth, takenBack] = [0, 0];
  for (let count = 0; count < 70; count++) {
    await page.keyboard.press("ArrowRight");
    const text = await status(page);
    takenBack += text.includes("Back to");
    depth += text.includes("Back to") ? -1 : 1;
    assert.match(text, new RegExp(`at depth ${depth}\\.`));
  }
  assert.ok(takenBack > 0);
});

testPage("queens are placed and taken back, and the solutions are goals", "queens1700", async (page) => {
  assert.match(await page.textContent("#title"), /八皇后问题/);
  assert.match(await page.textContent("#printed"), /^No\. 1\n/);
  const deadEnd = (await statuses(page, 10)).findIndex((text) => text.includes("a dead end"));
  await goTo(page, deadEnd);
  assert.deepEqual([(await board(page, ".filled")).length, await board(page, ".changed")], [5, ["♛"]]);
  await goTo(page, deadEnd + 1);
  assert.deepEqual([(await board(page, ".filled")).length, await board(page, ".changed.taken-back")], [4, [""]]);
  assert.ok((await statuses(page, 12)).some((text) => text.includes("Every move from here has failed")));
  await page.keyboard.press("n");
  await page.click("#next-goal");
  assert.match(await status(page), /goal number 2\./);
  assert.equal((await board(page, ".filled")).length, 8);
});

testPage("the tiles slide from the input's board to the goal", "eight1077", async (page) => {
  const last = await lastStep(page);
  await goTo(page, last - 20);
  assert.deepEqual(await board(page), ["2", "3", "4", "1", "5", "", "7", "6", "8"]);
  for (let move = 1; move <= 19; move++) {
    await page.keyboard.press("ArrowRight");
    assert.equal((await board(page, ".changed")).length, 2);
  }
  assert.deepEqual(await board(page), [..."12345678", ""]);
});

testPage("guesses are told from forced digits", "guesses", async (page) => {
  await page.keyboard.press("End");
  const [guessed, forced] = [await board(page, ".guessed"), await board(page, ".forced")];
  assert.ok(0 < guessed.length && guessed.length < forced.length);
  assert.equal((await board(page)).join(""), (await page.textContent("#printed")).split("\n")[1]);
});

testPage("each round is played with its limit", "rounds", async (page) => {
  const starts = await page.evaluate(() => player.timeline.roundStarts.map((state) => player.timeline.enteredAt[state]));
  assert.equal(starts.length, 4);
  for (const [round, start] of starts.entries()) {
    await goTo(page, start);
    assert.match(await status(page), new RegExp(`Round ${round + 1} allows ${round + 9} moves`));
  }
  assert.ok((await statuses(page, 50)).some((text) => text.includes("It is dropped")));
});

testPage("the result has the whole way, though it is not played", "late-answer", async (page) => {
  await page.keyboard.press("End");
  assert.match(await page.textContent("#branch"), /→ 1755 → 2047$/);
});

testPage("the knight counts its tours", "knight8465", async (page) => {
  for (let tour = 0; tour < 3; tour++) await page.keyboard.press("n");
  assert.match(await status(page), /at depth 19\. It is tour number 3\./);
  assert.match(await page.textContent("#tally"), /3 tours/);
});

testPage("a game has values, known states and cut-offs", "game", async (page) => {
  const all = (await statuses(page, 100)).join(" ");
  for (const words of ["Its value is -1", "already known", "Alpha-beta cuts off"]) assert.ok(all.includes(words), words);
});

testPage("each link can be chosen", "game1804", async (page) => {
  await page.selectOption("#scene", { index: 2 });
  assert.equal(await page.textContent("#caption"), "Pair 3: impossible");
});

testPage("text from the input stays text", "words", async (page) => {
  await page.keyboard.press("End");
  assert.equal(await page.textContent("#branch"), '"</script><b>bold</b>" → "<img/src=x>"');
  assert.equal(await page.locator("b, img").count(), 0);
});

testPage("the text of a board stays text", "tags", async (page) => {
  assert.deepEqual(await board(page), ["<b>1", "</script>", "&amp;", "<!--"]);
  assert.equal(await page.locator("b").count(), 0);
});

// A benchmark: it reports the times, and does not judge them.
for (const name of ["deep-tree", "wide-tree", "large-maze", "tour", "triangles2990"]) {
  testPage("the time of a frame", name, async (page) => {
    const last = await lastStep(page);
    assert.ok(last > 60000);
    const times = await page.evaluate((last) => {
      const slider = document.getElementById("slider");
      return Array.from({ length: 41 }, (_, part) => {
        const start = performance.now();
        slider.value = (last * part) / 40;
        slider.dispatchEvent(new Event("input"));
        // Reading a pixel makes the browser finish its drawing.
        for (const canvas of document.querySelectorAll("canvas")) canvas.getContext("2d").getImageData(0, 0, 1, 1);
        return performance.now() - start;
      });
    }, last);
    times.sort((a, b) => a - b);
    console.log(`${name}: ${last} steps; a frame takes ${times[20].toFixed(1)} ms, and ${times[40].toFixed(1)} at worst`);
  });
}
