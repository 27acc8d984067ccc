// What the build supplies to the workers.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*/micropython.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*/micropython.mjs" {
  export function loadMicroPython(options: object): Promise<{
    FS: { writeFile(path: string, text: string): void };
    globals: { get(name: string): string; set(name: string, value: string): void };
    runPython(code: string): void;
  }>;
}
