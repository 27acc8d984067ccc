// The types of <raycast-maze>. Importing the module defines the element.

/** x grows east and y south, in cells. The angle is in degrees: 0 is east and 90 south. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

export interface Step {
  /** The cell entered. */
  cell: [x: number, y: number];
  side: 0 | 1;
  /** The perpendicular distances that were compared to choose this step. */
  sideDistX: number;
  sideDistY: number;
}

export interface Ray {
  /** The ray's own direction on the map, in degrees. */
  angle: number;
  cell: [x: number, y: number];
  point: [x: number, y: number];
  /** 0 for a north-south grid line, 1 for a west-east one. */
  side: 0 | 1;
  /** The perpendicular distance, in cells. */
  distance: number;
  length: number;
  /** From 0 to 1 along the face, before the flip. */
  wallX: number;
  textureX: number;
  /** The bar's height as a fraction of the view's. */
  height: number;
  /** The same in pixels, on a screen that has one for each ray. */
  pixels: number;
  steps: Step[];
}

/** An error or a notice, in the widget's language. */
export interface Message {
  message: string;
  code: string;
  /** The attribute that it is about. */
  setting?: string;
  /** Where in the map text, from 1. */
  line?: number;
  column?: number;
}

export interface Change {
  /** The attribute's name. */
  name: string;
  /** The property's new value. */
  value: string | number | boolean | Pose | null;
}

export interface DoorEvent {
  cell: [x: number, y: number];
  /** Whether it has started to open, rather than to shut. */
  opens: boolean;
}

export interface ExitEvent {
  /** Since the first step; null unless the reader walked all the way from the start. */
  seconds: number | null;
}

export interface StepEvent {
  column: number;
  /** How many of the ray's `steps` have been taken. */
  step: number;
  steps: number;
  /** The cell that the ray is in. */
  cell: [x: number, y: number];
}

export interface GuessEvent {
  column: number;
  /** The step that was guessed, from 1. */
  step: number;
  side: 0 | 1;
  right: boolean;
}

/** Each event's detail, by its type. */
export interface Details {
  "raycast-change": Change;
  "raycast-error": Message;
  "raycast-door": DoorEvent;
  "raycast-exit": ExitEvent;
  "raycast-step": StepEvent;
  "raycast-guess": GuessEvent;
}

export type Events = { [Type in keyof Details]: CustomEvent<Details[Type]> };

export interface State {
  version: number;
  /** By attribute name. */
  settings: Record<string, string | number | boolean | Pose>;
  /** With `native` rays and a pinned one: how many there were. */
  columns?: number;
  doors?: { x: number; y: number; open: number; goal?: number }[];
  pictures?: { key: string; width: number; rgba: string }[];
}

/** Each is the attribute of that name in camelCase. Lists of words are separated by spaces. */
export interface Settings {
  lang: string;
  map: string;
  src: string | null;
  pose: Pose;
  pitch: number;
  eyeHeight: number;
  fov: number;
  rays: number | "native";
  speed: number;
  column: number | null;
  row: number;
  timeline: number;
  divider: number;
  fishFix: boolean;
  mini: boolean;
  caption: boolean;
  compare: boolean;
  depth: boolean;
  tour: boolean;
  layers: string;
  mistakes: string;
  texture1: string | null;
  texture2: string | null;
  texture3: string | null;
  texture4: string | null;
  texture5: string | null;
  texture6: string | null;
  texture7: string | null;
  texture8: string | null;
  texture9: string | null;
  textureFloor: string | null;
  textureCeiling: string | null;
  textureSprite: string | null;
  panels: string;
  controls: string;
  readouts: string;
  pad: boolean;
  theme: "auto" | "light" | "dark";
  shareBase: string | null;
  autosave: string | null;
  scene: string | null;
}

/** What a template may give a setting: its value, an attribute's text, or nothing for the default. */
export type Props = { [Name in keyof Settings]?: Settings[Name] | string };

export interface RaycastMazeElement extends HTMLElement, Settings {
  /** After it, every member works. It is rejected if the wasm cannot load. */
  readonly ready: Promise<void>;
  /** The current map in a format that loses nothing. */
  readonly mapText: string;
  /** With no column: the selected ray, or else the centre one. */
  ray(column?: number | null): Ray;
  /** Rejects with an Error that is also a {@link Message}. */
  loadMap(
    source: string | File | FileList | File[],
  ): Promise<{ width: number; height: number; notices: Message[] }>;
  getState(): State;
  /** Throws, and changes nothing, if any of the state is unreadable. */
  setState(state: State): void;
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "raycast-maze": RaycastMazeElement;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}
