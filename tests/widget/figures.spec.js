import { axeViolations, expect, test } from "../support/maze.js";
import {
  BLUE,
  CHOSEN,
  dataUrl,
  extent,
  FLAT,
  GREEN,
  inRoom,
  isLike,
  mouseDrag,
  overlay,
  png,
  POINTERS,
  pointOf,
  poll,
  quarters,
  range,
  RED,
  WALL,
  WHITE,
} from "./support.js";

const board = (maze) => maze.element.locator(".pictures > .board");
const sum = (maze, words) => maze.element.locator(".formula", { hasText: words }).locator(".value");
/** At 90°, 320 rays have a focal length of 160, and a figure's view is 200 pixels high. */
const LENS = 'fov="90" rays="320" readouts="" mini="off" caption="off"';

test("texture: the strip of the selected column is stretched onto its bar, less what is cut off", async ({
  open,
}) => {
  const maze = await open(
    `panels="view texture" ${inRoom("10.6,5.25,0")} ${LENS} texture-1="${dataUrl(png(quarters))}"`,
  );
  await expect(sum(maze, "texX =")).toHaveText("= ⌊0.251 × 8⌋ = 2");
  await expect(sum(maze, "first texY")).toHaveText(/^= (100\.0|99\.\d|100\.\d) × 0\.020 = 2\.0$/);
  const reaches = async (colour) => {
    const image = await overlay(maze, board(maze));
    return extent(image, colour).right > 0.8 * image.width;
  };
  const onBar = () => Promise.all([RED, BLUE, GREEN, WHITE].map(reaches));
  await expect.poll(onBar).toEqual([true, true, false, false]);
  await maze.set({ column: 300 });
  await expect.poll(onBar).toEqual([false, false, true, true]);
  await maze.role("button", "Twice as far").click();
  await expect(sum(maze, "step =")).toContainText("8 ÷ 200.0");
});

test("floor: a pixel that is pointed at, tapped or slid to gives its spot", async ({ open, page }) => {
  const maze = await open(`panels="view floor" ${inRoom("3,6,0")} ${LENS}`);
  const pixel = await pointOf(maze.view, 240.5 / 320, 140.5 / 200);
  await page.mouse.move(...pixel);
  // 80 ÷ 40.5 cells ahead, and half as far to the right.
  await expect(sum(maze, "spot =")).toContainText("= (4.98, 6.99)");
  await page.mouse.click(...pixel);
  await page.mouse.move(0, 0);
  await expect(sum(maze, "spot =")).toContainText("= (4.98, 6.99)");
  await maze.role("slider", "Selected row").fill("51");
  await expect(maze.role("group", "Floor casting")).toContainText("behind the wall");
});

test("sprite: the sums give the place where the view has the sprite", async ({ open }) => {
  const sprite = `texture-sprite="${dataUrl(png(() => RED))}" layers="sprites"`;
  const maze = await open(
    `panels="view sprite" ${inRoom("3.5,5.5,0", { "7,6": "*", "1,5": "*" })} ${LENS} ${sprite}`,
  );
  await expect(sum(maze, "column =")).toHaveText("= 160 + 160.0 × 1.00 ÷ 4.00 = 200.0");
  await expect(sum(maze, "size =")).toHaveText("= 160.0 ÷ 4.00 = 40.0 px");
  const [image, view, frame] = [
    await maze.pixels(),
    await maze.view.boundingBox(),
    await maze.element.locator(".framed").boundingBox(),
  ];
  const shown = extent(image, RED);
  expect([(shown.x / image.width) * 320, (shown.width / image.width) * 320].map(Math.round)).toEqual([
    200, 40,
  ]);
  expect(Math.abs(frame.x - view.x - shown.left)).toBeLessThan(2);
  await maze.role("button", "Next sprite").click();
  await expect(sum(maze, "column =")).toHaveText("behind the eye: not drawn");
});

test("door: the half step ends on the panel until that has slid past the ray", async ({ open }) => {
  const maze = await open(`panels="view door" map="gallery" pose="3,5.6,0" ${LENS}`);
  await expect(sum(maze, "delta")).toHaveText("= 2.00 + 0.50 = 2.50 cells");
  await maze.role("slider", "How far open").fill("0.5");
  await expect(sum(maze, "where it passes")).toHaveText("0.61 ≥ 0.50: a hit, at wallX = 0.11");
  await maze.role("button", "Open or shut").click();
  await expect(sum(maze, "where it passes")).toHaveText("0.61 < 1.00: through the gap");
  expect((await maze.call("ray")).distance).toBeGreaterThan(3);

  await maze.set({ pose: { x: 5.5, y: 5.5, angle: 0 } });
  await maze.role("slider", "How far open").evaluate((slider) => {
    slider.value = 0;
    slider.dispatchEvent(new Event("input"));
  });
  await expect(maze.role("slider", "How far open")).toHaveValue("1");
  expect(await maze.get("pose")).toEqual({ x: 5.5, y: 5.5, angle: 0 });
});

for (const { name, device, drag } of POINTERS) {
  test.describe(name, () => {
    test.use(device);
    test("the sketches' ray follows a drag", async ({ open, page }) => {
      const maze = await open(`panels="cosine" ${inRoom("9,6,0")} ${LENS}`);
      for (const [panels, from, to, column] of [
        ["cosine", 0.5, 0.99, 319],
        ["plane", 0.4, 0.01, 0],
      ]) {
        await maze.set({ panels });
        await drag(page, await pointOf(board(maze), from, 0.6), await pointOf(board(maze), to, 0.6));
        await poll(maze, "column").toBe(column);
      }
      await expect(sum(maze, "ray =")).toContainText("= (1.00, -1.00)");
      await maze.set({ panels: "cosine" });
      await expect(sum(maze, "cos θ")).toHaveText("= 2.82 × cos 44.9° = 2.00");
    });
  });
}

test("dragging the plane's arrow sets the field of view", async ({ open, page }) => {
  const maze = await open(`panels="plane" ${inRoom("9,6,0")} readouts="" rays="161" fov="90"`);
  await maze.frames(3);
  const [image, box] = [await overlay(maze, board(maze)), await board(maze).boundingBox()];
  // The middle ray is one unit long, and at 90° so is the plane.
  const [ray, arrow] = [extent(image, CHOSEN), extent(image, [127, 212, 255])];
  const [middle, end, y] = [box.x + box.width / 2, box.x + arrow.right - 10, box.y + ray.top - 14];
  await mouseDrag(page, [end, y], [middle + (end - middle) * Math.tan(Math.PI / 6), y]);
  await poll(maze, "fov").toBe(60);
});

test("few bars can be counted, even along a flat wall", async ({ open }) => {
  const maze = await open(`${inRoom("9,6,0")} ${FLAT} mini="off" caption="off"`);
  const counted = async (rays) => {
    await maze.set({ rays });
    await maze.frames();
    const image = await maze.screenshot();
    const isWall = range(image.width).map((x) => isLike(image.at(x, 200), WALL));
    return isWall.filter((is, x) => is && !isWall[x - 1]).length;
  };
  expect([await counted(40), await counted(8), await counted(160)]).toEqual([40, 8, 1]);
});

for (const [lang, colorScheme] of [
  ["ko", "dark"],
  ["en", "light"],
]) {
  test(`every figure passes axe in ${lang}, ${colorScheme}`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme });
    await open(
      'map="gallery" tour="off" panels="view outside plane cosine texture floor sprite door controls"',
      { lang },
    );
    expect(await axeViolations(page)).toEqual([]);
  });
}
