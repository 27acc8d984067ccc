// What the build supplies to the sources here.

interface Window {
  /** What each script that has been loaded for its data carries. */
  classroomCarries?: Record<string, string>;
}

/** wasm-bindgen's glue for `classroom/src/lib.rs`. */
declare module "#classroom" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function show(page: string): void;
}
