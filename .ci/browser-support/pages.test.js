// What a user does with the pages that .ci/browser has written.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = process.env.PAGES;
let browser;
before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM })));
after(() => browser.close());

// The page must have no error, and ask for nothing but itself.
function testPage(title, name, use) {
  test(`${name}: ${title}`, async () => {
    const page = await browser.newPage({ viewport: { width: 1040, height: 860 }, offline: true });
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
const drawing = (page) => page.$$eval("canvas", (all) => all.map((canvas) => canvas.toDataURL()).join());

for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".html")).map((file) => path.parse(file).name)) {
  testPage("a step looks the same from either side, and unlike the start", name, async (page) => {
    const middle = Math.ceil((await lastStep(page)) * 0.6);
    await goTo(page, middle);
    const fromTheEnd = await drawing(page);
    await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
    await goTo(page, 0);
    assert.ok((await drawing(page)) !== fromTheEnd);
    await goTo(page, middle);
    assert.ok((await drawing(page)) === fromTheEnd);
  });
}

testPage("the mouse steps, plays, pauses and slides", "maze", async (page) => {
  const last = await lastStep(page);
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

testPage("each key acts once, whatever was clicked last", "maze", async (page) => {
  for (const clicked of ["#title", "#slider", "#forward"]) {
    await page.click(clicked);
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
  await goTo(page, 1);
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

testPage("each link can be chosen", "game1804", async (page) => {
  await page.selectOption("#scene", { index: 2 });
  assert.equal(await page.textContent("#caption"), "Pair 3: impossible");
});

testPage("text from the input stays text", "words", async (page) => {
  assert.equal(await page.textContent("#branch"), '"</script><b>bold</b>" → "<img/src=x>"');
  assert.equal(await page.locator("b, img").count(), 0);
});

// A benchmark: it reports the times, and does not judge them.
for (const name of ["deep-tree", "wide-tree", "large-maze", "tour"]) {
  testPage("the time of a frame", name, async (page) => {
    const last = await lastStep(page);
    assert.ok(last > (name === "large-maze" ? 70000 : 100000));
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
