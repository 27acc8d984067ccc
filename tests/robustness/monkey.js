// Runs in the page: random actions on one widget, with its invariants checked after each.

export function releaseMonkey(random) {
  const settingNames = customElements.get("raycast-maze").observedAttributes;
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const maze = document.querySelector("#target");
  const parts = (selector) => [...(maze.shadowRoot?.querySelectorAll(selector) ?? [])];
  const some = (words, share = 0.6) =>
    words
      .split(" ")
      .filter(() => random() < share)
      .join(" ");

  function randomMap() {
    const [width, height] = random() < 0.01 ? [500 + below(20), 500] : [1 + below(24), 1 + below(24)];
    const cells = pick(["0001", "000012349D* ", "01", "0", "1", "00D1", "0*"]);
    const row = () => Array.from({ length: width }, () => pick(cells)).join("");
    const header = pick([
      "",
      "",
      "START 1.01,1.99,33\n",
      "TOUR 0,0 3,3 500,2\n",
      "NO a.xpm\nF 1,2,3\n",
      "EXIT 1,1\n",
    ]);
    return header + Array.from({ length: height }, row).join("\n");
  }

  const JUNK = [
    "",
    " ",
    "NaN",
    "1e308",
    "-1e308",
    "-0",
    "<img src=x onerror=alert(1)>",
    "\ud800",
    "x".repeat(5000),
  ];
  const MISTAKES =
    "equal-angles fixed-scale fixed-step no-flip double-correction mirrored-view all-mirrored swapped-axes unrotated-plane integer-camera integer-distance late-distance wrong-wall-axis texture-unclipped texture-squeezed sprite-length sprite-no-depth sliding-floor";
  const FITTING = {
    map: () => (random() < 0.3 ? pick(["classic", "gallery", "room", `maze:${below(99)}`]) : randomMap()),
    pose: () =>
      [
        pick([below(20), random() * 20, 1e300]),
        pick([below(20), random() * 20]),
        pick([below(8) * 45, 1e18]),
      ].join(),
    rays: () => (random() < 0.03 ? pick(["native", 4096]) : below(300)),
    panels: () =>
      some("view top trace projection editor controls outside plane cosine texture floor sprite door", 0.4),
    controls: () => some(`${settingNames.join(" ")} reset share outside`),
    layers: () => some("textures floor shade fog vignette sprites"),
    mistakes: () => some(MISTAKES, 0.15),
    timeline: () => pick([0, 25, 50, 75, 100, random() * 100]),
    pitch: () => pick([0, random() * 60 - 30]),
    "eye-height": () => pick([0.5, random()]),
    lang: () => pick(["ko", "en"]),
  };
  const ANY = [true, false, 0, 3, 50, 200, "letters", "dark", null];
  const NOT_TEXT = [NaN, Infinity, undefined, {}, [], [[]], { x: 1, y: NaN }, Symbol.iterator, 1n, () => {}];
  const KEYS =
    "KeyW KeyA KeyS KeyD KeyQ KeyE KeyR KeyF KeyJ KeyC Minus ArrowUp ArrowLeft ArrowDown BracketLeft BracketRight Space Escape Enter KeyZ Digit3 End";
  const states = [];

  function pointerStroke() {
    const target = pick(parts("[part=view], [part=outside], .board, .divider, .stick, .pad button"));
    const box = target?.getBoundingClientRect();
    const pointerType = pick(["mouse", "touch"]);
    for (const type of [
      "move",
      "down",
      ...Array(below(3)).fill("move"),
      pick(["up", "up", "cancel", "leave"]),
    ]) {
      const [clientX, clientY] = box
        ? [box.x + box.width * (random() * 1.2 - 0.1), box.y + box.height * random()]
        : [];
      target?.dispatchEvent(
        new PointerEvent(`pointer${type}`, { clientX, clientY, pointerType, pointerId: 1 }),
      );
    }
  }

  function useControl() {
    const control = pick(parts("button, summary, select, textarea, input:not([type=file])"));
    if (
      !control ||
      /저장|Save|내려받기|Download|복사|Copy|전체|Full/.test(control.closest("button")?.textContent)
    )
      return;
    if (control.matches("button, summary, [type=checkbox], [type=radio]")) return control.click();
    const texts = control.matches("textarea, [type=text]") ? [randomMap(), ...JUNK] : ["", 600, -1];
    control.value = control.options ? pick(control.options).value : pick([below(40), random() * 9, ...texts]);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  }

  function restoreState() {
    const state = structuredClone(pick(states) ?? {});
    if (random() < 0.5)
      state[pick(["version", "settings", "doors", "pictures"])] = pick([
        ...ANY,
        ...NOT_TEXT,
        [{ x: 1e99, y: 1, open: 1 }],
      ]);
    try {
      maze.setState(state);
    } catch (error) {
      if (!error.code) throw error;
    }
  }

  const ACTIONS = [
    pointerStroke,
    pointerStroke,
    useControl,
    useControl,
    () => {
      const name = pick(Object.keys(FITTING));
      maze.setAttribute(name, FITTING[name]());
    },
    () => maze.setAttribute(pick(settingNames), pick([...JUNK, ...ANY])),
    () => maze.removeAttribute(pick(settingNames)),
    () =>
      (maze[pick(settingNames).replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = pick([
        ...ANY,
        ...NOT_TEXT,
      ])),
    () => {
      const code = pick(KEYS.split(" "));
      const init = {
        code,
        key: code.replace(/Key|Digit/, ""),
        bubbles: true,
        cancelable: true,
        shiftKey: random() < 0.2,
        ctrlKey: random() < 0.1,
      };
      pick(parts("[tabindex]"))?.dispatchEvent(
        new KeyboardEvent(pick(["keydown", "keydown", "keyup"]), init),
      );
    },
    () => {
      const [width, height] =
        random() < 0.01 ? [7680, 4320] : pick([[0, 0], [1, 900], [900, 1], [390], [700], [320, 400]]);
      maze.style.cssText = `max-width:none;width:${width}px;height:${height === undefined ? "auto" : `${height}px`}`;
    },
    () => (random() < 0.2 ? maze.remove() : document.querySelector("main").append(maze)),
    () =>
      maze
        .loadMap(pick([randomMap(), randomMap(), ...JUNK, ...NOT_TEXT]))
        .catch((error) => error.code ?? reportError(error)),
    () =>
      pick([
        () => maze.reset(),
        () => (states[below(4)] = maze.getState()),
        restoreState,
        () => maze.ray(pick([-1, 1e9, NaN])),
      ])(),
  ];

  function checkPlayer() {
    const { x, y, angle } = maze.pose;
    const cell = maze.mapText.split("\n\n").at(-1).split("\n")[Math.floor(y)]?.[Math.floor(x)];
    if (!/^[0*DNSEW]$/.test(cell) || !(angle >= 0 && angle < 360)) {
      throw new Error(`The player is at ${x}, ${y}, ${angle} in "${cell}" of\n${maze.mapText}`);
    }
    if (!Number.isFinite(maze.ray().height)) throw new Error("A bar has no finite height");
  }

  globalThis.act = async (count) => {
    for (let action = 0; action < count; action++) {
      pick(ACTIONS)();
      // Effects and frames get their turns at uneven moments, as they do under a real hand.
      if (random() < 0.5) await undefined;
      if (random() < 0.1) await new Promise(requestAnimationFrame);
      checkPlayer();
    }
  };
}
