//! The lines that name a picture, a colour, the start, the exit or the tour.

use super::key::Key;
use super::number::{integer, integers, read_number};
use super::problem::{Cause, Fault};
use super::source::Source;
use crate::map::Headers;
use crate::{BuiltIn, CellPos, Colour, Map, Pose, Vec2, WallKind};

/// What MiniLibX and MLX42 load.
const CUB3D_PICTURES: [&str; 3] = ["xpm", "xpm42", "png"];
const OTHER_PICTURES: [&str; 7] = ["jpg", "jpeg", "jfif", "bmp", "gif", "webp", "avif"];

/// One header line.
#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub key: Key,
    pub line: &'a str,
    /// The key as written, such as `DO` for a door's picture.
    pub word: &'a str,
    pub value: &'a str,
}

impl<'a> Header<'a> {
    /// The header on a trimmed line, if it is one.
    pub fn recognise(line: &'a str) -> Option<Self> {
        let known = Self::with_known_key(line);
        match known {
            Some(Self { key: Key::Floor | Key::Ceiling, .. }) | None => {
                Self::with_invented_key(line).or(known)
            }
            _ => known,
        }
    }

    fn with_known_key(line: &'a str) -> Option<Self> {
        let (word, rest) = line.split_at(line.find(|next: char| !next.is_ascii_alphabetic())?);
        let header = Self { key: word.parse().ok()?, line, word, value: rest.trim_ascii() };
        if is_numbered_picture(rest) {
            return None;
        }
        // `C += 5` is code, and `S # #` is a row that opens with the start.
        let first = header.value.split_ascii_whitespace().next()?;
        let is_code = first.starts_with('=') || first.ends_with('=');
        let is_row = word == "S"
            && first.len() < header.value.len()
            && (first.len() == 1 || !first.contains(char::is_alphanumeric));
        // "No way out" and "F1 track" are titles: a key that is not in capitals or has no space
        // after it counts only with a value that fits.
        let is_exact = header.is_exact() && header.value.len() < rest.len() && !is_row;
        // Learners' files have keys of these names too, for pictures.
        let needs_its_value = matches!(header.key, Key::Wall | Key::WallTextures | Key::Exit);
        (!is_code && ((is_exact && !needs_its_value) || header.is_valid())).then_some(header)
    }

    fn with_invented_key(line: &'a str) -> Option<Self> {
        let (word, value) = line.split_once([' ', '\t'])?;
        // Of the frames of an animation, the first counts.
        let first_frame = value.split_ascii_whitespace().next().filter(|it| is_cub3d_picture(it));
        let value = first_frame.unwrap_or(value.trim_ascii());
        let is_word = word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let is_picture = is_cub3d_picture(value) || has_extension(value, &OTHER_PICTURES);
        let key = Key::of_picture(word, value).filter(|_| is_word && is_picture)?;
        Some(Self { key, line, word, value })
    }

    /// Whether the key is written as we write it.
    pub fn is_exact(self) -> bool {
        self.word == self.key.to_string()
    }

    /// The key that the word spells. For `F tiles.xpm`, that is not what the line gives.
    pub fn spelled_key(self) -> Option<Key> {
        self.word.parse().ok()
    }

    /// Whether the value is what the key calls for.
    pub fn is_valid(self) -> bool {
        match self.key {
            Key::Floor | Key::Ceiling => colour(self.value).is_some(),
            Key::Resolution => matches!(integers(self.value).as_deref(), Some([(1..), (1..)])),
            Key::Start => start(self.value).is_some(),
            Key::Exit => exit(self.value).is_some(),
            Key::WallTextures => wall_pictures(self.value).is_some(),
            Key::Tour => tour(self.value).is_some(),
            Key::Wall => self.value == "2",
            Key::FloorTexture | Key::CeilingTexture | Key::DoorTexture => true,
            Key::No | Key::So | Key::We | Key::Ea | Key::Sprite => is_cub3d_picture(self.value),
        }
    }

    /// Stores the value in `map`.
    pub fn apply(self, map: &mut Map, source: &Source) -> Result<(), Fault> {
        let Self { key, value, .. } = self;
        let refuse = |cause: fn(String) -> Cause| source.quoting(value, cause);
        let colour = || colour(value).ok_or_else(|| refuse(Cause::BadColour));
        let path = Some(source.original(value).to_owned());
        match key {
            Key::Floor => map.headers.floor_colour = Some(colour()?),
            Key::Ceiling => map.headers.ceiling_colour = Some(colour()?),
            Key::Start => map.start = Some(start(value).ok_or_else(|| refuse(Cause::BadStart))?),
            Key::Tour => map.tour = tour(value).ok_or_else(|| refuse(Cause::BadTour))?,
            Key::Resolution => map.headers.others.push(source.original(self.line).into()),
            Key::Exit => map.exit = exit(value),
            Key::WallTextures => map.wall_pictures = wall_pictures(value).unwrap_or_default(),
            Key::Wall => {}
            Key::FloorTexture => map.floor_picture = path,
            Key::CeilingTexture => map.ceiling_picture = path,
            Key::DoorTexture => map.door_picture = path,
            Key::No | Key::So | Key::We | Key::Ea | Key::Sprite => match key.face() {
                Some(face) => map.headers.faces[face as usize] = path,
                None => map.headers.sprite = path,
            },
        }
        Ok(())
    }
}

/// Whether a number and a picture follow a key, which makes `S1 a.xpm` another key than `S`.
fn is_numbered_picture(after_key: &str) -> bool {
    let is_number = |word: &str| integer(word).is_some();
    after_key
        .split_once([' ', '\t'])
        .is_some_and(|(it, path)| is_number(it) && is_cub3d_picture(path))
}

/// Whether these headers make `2` a sprite, as it was in cub3D's older format.
pub fn is_older_format(headers: &Headers) -> bool {
    let is_resolution = |line: &String| {
        Header::recognise(&Source::new(line).text).is_some_and(|it| it.key == Key::Resolution)
    };
    headers.sprite.is_some() || headers.others.iter().any(is_resolution)
}

/// Whether cub3D can load a picture of this name.
pub fn is_cub3d_picture(path: &str) -> bool {
    has_extension(path, &CUB3D_PICTURES)
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, end)| extensions.iter().any(|known| known.eq_ignore_ascii_case(end)))
}

fn colour(value: &str) -> Option<Colour> {
    let mut channels = value.splitn(3, ',');
    let mut next = || u8::try_from(integer(channels.next()?.trim_ascii())?).ok();
    Some(Colour::rgb(next()?, next()?, next()?))
}

fn start(value: &str) -> Option<Pose> {
    let &[x, y, degrees] = numbers(value)?.as_slice() else { return None };
    (is_coordinate(x) && is_coordinate(y)).then(|| Pose::new(x, y, degrees))
}

fn exit(value: &str) -> Option<CellPos> {
    let &[x, y] = numbers(value)?.as_slice() else { return None };
    (is_coordinate(x) && is_coordinate(y)).then(|| Vec2::new(x, y).cell())
}

fn wall_pictures(value: &str) -> Option<[Option<BuiltIn>; 9]> {
    let mut pictures = [None; 9];
    for pair in value.split_ascii_whitespace() {
        let (number, name) = pair.split_once('=')?;
        pictures[WallKind::new(number.parse().ok()?)?.index()] = Some(BuiltIn::by_name(name)?);
    }
    Some(pictures)
}

fn tour(value: &str) -> Option<Vec<Vec2>> {
    let numbers = numbers(value)?;
    let (pairs @ [_, ..], []) = numbers.as_chunks() else { return None };
    let is_on_a_map = numbers.iter().all(|&number| is_coordinate(number));
    is_on_a_map.then(|| pairs.iter().map(|&[x, y]| Vec2::new(x, y)).collect())
}

fn is_coordinate(number: f64) -> bool {
    (0.0..=Map::MAX_CELLS as f64).contains(&number)
}

fn numbers(value: &str) -> Option<Vec<f64>> {
    value.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).map(read_number).collect()
}
