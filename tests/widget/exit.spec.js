import { axeViolations, expect, test } from "../support/maze.js";
import { expectStill, extent, hold, inRoom, listen, poll, survey, topMap } from "./support.js";

const FLAG = [36, 168, 108];
const LANE = "EXIT 4,1\n1111111\n1E00001\n1111111";
const news = (maze) => maze.element.locator(".race").getByRole("status");

test("a maze with an exit waits, shows its flag, and is won with the time since the first step", async ({
  open,
  page,
}) => {
  await page.clock.setFixedTime(0);
  const maze = await open(`map="${LANE}" layers="sprites"`);
  const exits = await listen(maze, "raycast-exit");
  await expectStill(maze);
  await expect(news(maze)).toContainText("Find the exit");
  expect(extent(await maze.pixels(), FLAG).width).toBeGreaterThan(40);

  await page.clock.setFixedTime(60_000);
  await maze.view.focus();
  await page.keyboard.press("KeyW");
  await page.clock.setFixedTime(72_300);
  await hold(page, "KeyW", () => expect(news(maze)).toHaveText("You are out, in 12.3 seconds!"));
  expect(await exits()).toEqual([{ seconds: expect.closeTo(12.3) }]);
  expect(await axeViolations(page)).toEqual([]);

  await maze.role("button", "Race from the start").click();
  await poll(maze, "pose").toEqual({ x: 1.5, y: 1.5, angle: 0 });
  await expect(maze.view).toBeFocused();
});

test("a player who did not walk from the start gets no time", async ({ open, page }) => {
  const maze = await open(`map="${LANE}" pose="3.8,1.5,0" lang="ko"`);
  const exits = await listen(maze, "raycast-exit");
  await maze.view.focus();
  await hold(page, "KeyW", () => expect(news(maze)).toContainText("시작점부터 걸으면"));
  expect(await exits()).toEqual([{ seconds: null }]);
});

test("an exit is painted in the editor, is undone, and travels in the state", async ({ open, page }) => {
  const maze = await open(`${inRoom("3,3,0")} panels="view editor"`);
  await maze.role("radio", "Exit").check();
  const { point } = await survey(maze, topMap(maze));
  await page.mouse.click(...point(8.5, 5.5));
  await poll(maze, "mapText").toContain("EXIT 8,5");
  const state = await maze.call("getState");
  await maze.role("button", "Undo").click();
  await poll(maze, "mapText").not.toContain("EXIT");
  await maze.call("setState", state);
  await poll(maze, "mapText").toContain("EXIT 8,5");
});
