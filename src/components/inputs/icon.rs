//! Icons.

/// An SVG path to stroke on a 24 by 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const RESET: Self = Self("M4 4v5h5M4.6 9A8 8 0 1 1 4 12.5");
    pub const FULLSCREEN: Self = Self("M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const DOWNLOAD: Self = Self("M12 3v12M8 11l4 4 4-4M5 20h14");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const PREVIOUS: Self = Self("M6 5v14M18 5l-8 7 8 7z");
    pub const NEXT: Self = Self("M18 5v14M6 5l8 7-8 7z");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
    pub const REDO: Self = Self("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
    pub const CHEVRON: Self = Self("M6 15l6-6 6 6");
    pub const SIDESTEP: Self = Self("M7 12l5-5 5 5M7 18l5-5 5 5");
    pub const JUMP: Self =
        Self("M12 2a1.5 1.5 0 1 0 .01 0M5 4l7 5 7-5M12 9v4l-4 4M12 13l4 4M7 22h10");
    pub const CROUCH: Self = Self("M14 7a1.5 1.5 0 1 0 .01 0M18 14l-7-2-3 5 6 1-3 4M5 22h14");
    pub const CUBE: Self = Self("M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9");
    pub const EYE: Self = Self("M2 12q10-13 20 0q-10 13-20 0M12 10a2 2 0 1 0 .01 0");
    pub const FLAG: Self = Self("M6 21V4l13 4.5L6 13");
    pub const SHRINK: Self = Self("M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5");
    pub const DOOR: Self = Self("M6 21V3h12v18M3 21h18M14 12v1");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const PENCIL: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
}
