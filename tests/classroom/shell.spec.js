import { axeViolations, expect, onDisk, test } from "./support.js";

test("each page of the navigation opens from a disk and from a host", async ({ page, site }) => {
  const links = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  for (const address of [onDisk("check.html?lang=en"), `${site.base}check.html?lang=en`]) {
    await page.goto(address);
    await expect(links.first()).toHaveAttribute("href", "en.html");
    for (const name of (await links.allTextContents()).slice(1)) {
      await links.filter({ hasText: name }).click();
      await expect(page).toHaveTitle(`${name} · Raycasting maze`);
      await expect(links.filter({ hasText: name })).toHaveAttribute("aria-current", "page");
      // axe fetches the style sheets, which a disk does not allow.
      if (address.startsWith("http")) expect(await axeViolations(page), name).toEqual([]);
    }
  }
});

test.describe(() => {
  test.use({ locale: "ko-KR" });

  test("the language is the address's, else the one last chosen, else the browser's", async ({
    page,
    site,
  }) => {
    const expectLanguage = async (lang) => {
      await expect(page.getByRole("navigation")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
    };
    await page.goto(`${site.base}check.html`);
    await page.getByRole("button", { name: "English" }).click();
    await page.reload();
    await expectLanguage("en");

    await page.goto(`${site.base}check.html?lang=ko#kept`);
    await expectLanguage("ko");
    await page.getByRole("button", { name: "English" }).click();
    await expect(page).toHaveURL(`${site.base}check.html?lang=en#kept`);
  });
});
