// Remakes the README's picture.

import { fileURLToPath } from "node:url";
import { launch, play, saveSvg } from "./support.js";

const browser = await launch();
const page = await browser.newPage();
await page.goto(`${play(["entities", "--count", "8", "--remove", "1/3", "--seed", "3"]).url}#step=1`);
await (await saveSvg(page)).saveAs(fileURLToPath(new URL("../docs/sweep.svg", import.meta.url)));
await browser.close();
