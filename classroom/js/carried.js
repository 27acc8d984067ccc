// Data that comes inside a script, which is the only thing that a page on a disk can load.

/**
 * Runs `classroom.NAME.js`.
 * @param {string} name
 */
export function load(name) {
  return new Promise((onload, onerror) => {
    const script = { src: `classroom.${name}.js`, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

/**
 * What `classroom.NAME.js` carries.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function carried(name) {
  if (!window.classroomCarries?.[name]) await load(name);
  return window.classroomCarries?.[name] ?? "";
}
