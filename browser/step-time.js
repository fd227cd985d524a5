// Times the steps of the largest pages, from the key to the painted frame.

import { launch, play } from "./support.js";

const browser = await launch();
for (const line of [
  "entities --count 1000 --collide 0",
  "goose --players 1000",
  "dice --players 1000 --target 200",
]) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${play([...line.split(" "), "--seed", "1"]).url}#step=800`, { timeout: 0 });
  const times = await page.evaluate(async () => {
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const times = [];
    for (let nth = 0; nth < 40; nth++) {
      await painted();
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: nth < 20 ? "ArrowRight" : "ArrowLeft" }));
      await painted();
      times.push(Math.round(performance.now() - start));
    }
    return times.sort((a, b) => a - b);
  });
  console.log(`${line}: median ${times[times.length / 2]} ms, slowest ${times.at(-1)} ms`);
  await page.close();
}
await browser.close();
