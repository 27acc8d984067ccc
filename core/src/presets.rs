//! The built-in maps.

use crate::format::read_map;
use crate::{Map, maze};

/// The names of the fixed maps. [`by_name`] also takes `maze` and `maze:SEED`.
pub const NAMES: [&str; 4] = ["classic", "room", "corridor", "gallery"];

const TEXTS: [&str; 4] = [CLASSIC, ROOM, CORRIDOR, GALLERY];

/// The seed of a bare `maze`.
const DEFAULT_SEED: u32 = 1;

const CLASSIC: &str = "\
START 2,2,0
TOUR 2,2 13.3,2 13.3,7.5 7.5,7.5 7.5,13.3 2,13.3
1111222211114441
1..............1
1..............1
1..222...3.....2
1..2.....3.....2
1..2..4..3.4...2
3..............1
3..............1
3..............1
1..33.....222..1
1...3.....2....4
1...3.4...2..3.4
1.........2....4
1..............1
1..............1
1111333311112221";

const ROOM: &str = "\
111111111111111
1...........1.1
1....1......1.1
1111......1.1.1
1.........1.1.1
1......S11111.1
1.............1
1.............1
111111...1111.1
1.............1
111111111111111";

/// The kind of wall changes with every cell, so that distances can be counted.
const CORRIDOR: &str = "\
13131313131313
1............4
1E...........4
1............4
13131313131313";

/// From the start, the corner south of the first door hides half of the sprite at (8, 8).
const GALLERY: &str = "\
WALLTEXTURES 5=lamp 6=banner 8=window 7=painting
FLOORTEXTURE cobbles
CEILINGTEXTURE beams
START 2,5.75,0
11818333636333
1....3.......3
5.*..7..*.*..7
1....5.......4
8...*1...2...6
1....D.....*.4
5....43736D633
1............5
8.....*.*....1
1..2.........4
5..........*.1
1............5
15228541841511";

/// The map with one of the [`NAMES`], or the maze of `maze:SEED`, in any case.
///
/// A seed is a number or any other text on one line.
///
/// ```
/// # use raycast_core::presets::by_name;
/// assert_eq!(by_name(" Maze:007 "), by_name("maze:7"));
/// assert_eq!(by_name("clasic"), None);
/// ```
pub fn by_name(name: &str) -> Option<Map> {
    let name = name.trim();
    if let Some(index) = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        return read_map(TEXTS[index], None).ok().map(|loaded| loaded.map);
    }
    let (word, rest) = name.as_bytes().split_first_chunk::<4>()?;
    let seed = match rest {
        [] | [b':'] => DEFAULT_SEED,
        // With more lines, it is map text under the title "Maze:".
        [b':', seed @ ..] if !seed.contains(&b'\n') && !seed.contains(&b'\r') => {
            seed_of(seed.trim_ascii())
        }
        _ => return None,
    };
    word.eq_ignore_ascii_case(b"maze").then(|| maze::generate(seed))
}

/// A number modulo 2³², or the FNV-1a hash of any other text in ASCII lower case.
fn seed_of(text: &[u8]) -> u32 {
    let (mut number, mut hash) = (0_u32, 0x811c_9dc5_u32);
    for byte in text {
        number = number.wrapping_mul(10).wrapping_add(u32::from(byte & 0xf));
        hash = (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193);
    }
    if text.iter().all(u8::is_ascii_digit) { number } else { hash }
}
