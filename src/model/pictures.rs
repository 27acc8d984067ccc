//! A map's pictures: which were chosen, which have loaded, and which goes where.

use std::sync::Arc;

use raycast_core::{BuiltIn, Map, Palette, Text, Texture, WallKind, format::PictureError};

use super::{
    message::Message,
    settings::{Address, Slot},
    wording::excerpt,
};

/// How the key of a picture begins that was handed over for a slot.
const LOCAL: &str = "local:";
/// How the key of a picture begins that the map names by its path.
const NAMED: &str = "map:";

const MISSING: Text = Text(
    "그림을 찾지 못해 기본 무늬로 그립니다: {0}",
    "Could not find the picture {0}, so a built-in one stands in.",
);
const TOO_SLOW: Text = Text(
    "그림이 제시간에 오지 않아 기본 무늬로 그립니다: {0}",
    "The picture {0} did not arrive in time, so a built-in one stands in.",
);
const FILE_TOO_LARGE: Text = Text(
    "{0}: 그림 파일이 너무 큽니다. {1} MB까지 읽을 수 있습니다.",
    "{0}: The picture's file is too large. The limit is {1} MB.",
);
const MISSING_FROM_MAP: Text = Text(
    "그림을 찾지 못해 기본 무늬로 그립니다: {0}. 그림 파일이나 그 폴더를 여기에 끌어다 놓으세요.",
    "Could not find {0}, so built-in pictures stand in. Drop the files, or their folder, here.",
);
const REUSED: Text = Text(
    "앞서 불러온 같은 이름의 그림을 씁니다: {0}",
    "These pictures did not come with the map, so those loaded earlier are used: {0}",
);

/// The largest picture file that is read.
pub const MAX_FILE_BYTES: usize = 80 << 20;

/// Why a picture did not load.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Missing,
    TooSlow,
    FileTooLarge,
    Refused(PictureError),
}

pub type Outcome = Result<Arc<Texture>, Failure>;

impl Failure {
    pub fn message(self, name: &str) -> Message {
        let name = excerpt(name);
        match self {
            Self::Missing => Message::new("missing-picture", MISSING, &[&name]),
            Self::TooSlow => Message::new("timed-out", TOO_SLOW, &[&name]),
            Self::FileTooLarge => {
                let limit = (MAX_FILE_BYTES >> 20).to_string();
                Message::new("bad-picture", FILE_TOO_LARGE, &[&name, &limit])
            }
            Self::Refused(error) => {
                Message::worded("bad-picture", |lang| format!("{name}: {}", error.text().get(lang)))
            }
        }
    }
}

/// The key of a file that was handed over for a slot.
pub fn local_key(slot: Slot, file_name: &str) -> Address {
    format!("{LOCAL}{}/{file_name}", slot.setting().name()).as_str().into()
}

/// The key of the picture at a path that the map names.
pub fn path_key(path: &str) -> Address {
    format!("{NAMED}{path}").as_str().into()
}

/// Whether a key is an address that the picture can be fetched from.
pub fn is_url(key: &str) -> bool {
    !key.starts_with(LOCAL) && !key.starts_with(NAMED) && BuiltIn::by_name(key).is_none()
}

/// A picture that is yet to be fetched.
#[derive(Clone, Debug, PartialEq)]
pub enum Want {
    Url(Address),
    /// One that a fetched map names.
    Beside {
        map_url: Address,
        path: String,
    },
}

impl Want {
    pub fn key(&self) -> Address {
        match self {
            Self::Url(address) => address.clone(),
            Self::Beside { path, .. } => path_key(path),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pictures {
    /// The values of the `texture-` settings, which are keys.
    chosen: Vec<(Slot, Address)>,
    loaded: Vec<(Address, Outcome)>,
    /// The paths whose pictures came with an earlier map.
    reused: Vec<String>,
    /// Where the map was fetched from, and so where its pictures are looked for.
    pub map_url: Option<Address>,
    /// Whether these were saved with their map, which then takes none from the map before.
    pub are_complete: bool,
}

impl Pictures {
    pub fn chosen(&self, slot: Slot) -> Option<&Address> {
        self.chosen.iter().find(|(known, _)| *known == slot).map(|(_, key)| key)
    }

    pub fn choices(&self) -> impl Iterator<Item = (Slot, &Address)> {
        Slot::all().filter_map(|slot| Some((slot, self.chosen(slot)?)))
    }

    /// Names a slot's picture. One that failed to load gets another try.
    pub fn choose(&mut self, slot: Slot, key: Option<Address>) {
        self.chosen.retain(|(known, _)| *known != slot);
        self.loaded.retain(|(known, outcome)| outcome.is_ok() || Some(known) != key.as_ref());
        self.chosen.extend(key.map(|key| (slot, key)));
    }

    pub fn store(&mut self, key: Address, outcome: Outcome) {
        self.reused.retain(|path| path_key(path) != key);
        self.loaded.retain(|(known, _)| *known != key);
        self.loaded.push((key, outcome));
    }

    fn outcome(&self, key: &str) -> Option<&Outcome> {
        self.loaded.iter().find(|(known, _)| **known == *key).map(|(_, outcome)| outcome)
    }

    pub fn texture(&self, key: &str) -> Option<Arc<Texture>> {
        BuiltIn::by_name(key).map(BuiltIn::texture).or_else(|| self.outcome(key)?.clone().ok())
    }

    /// Every picture that has loaded, by key.
    pub fn textures(&self) -> impl Iterator<Item = (&Address, &Arc<Texture>)> {
        self.loaded.iter().filter_map(|(key, outcome)| Some((key, outcome.as_ref().ok()?)))
    }

    /// Replaces each key that is a URL.
    pub fn rename_urls(&mut self, rename: impl Fn(&str) -> Option<String>) {
        let chosen = self.chosen.iter_mut().map(|(_, key)| key);
        for key in chosen.chain(self.loaded.iter_mut().map(|(key, _)| key)) {
            if is_url(key)
                && let Some(renamed) = rename(key)
            {
                *key = renamed.as_str().into();
            }
        }
    }

    /// Lets go of what neither a slot nor `map` names.
    pub fn prune(&mut self, map: &Map) {
        let mut keys: Vec<_> = map.picture_paths().into_iter().map(path_key).collect();
        keys.extend(self.chosen.iter().map(|(_, key)| key.clone()));
        self.loaded.retain(|(key, _)| keys.contains(key));
        self.reused.retain(|path| keys.contains(&path_key(path)));
    }

    /// Carries over the choices that were made for the map before, but for those that would hide
    /// a picture that came with `map`. Files that did not come with `map` are borrowed by path.
    pub fn inherit(&mut self, before: &Self, map: &Map) {
        if self.are_complete {
            return;
        }
        let files = map.picture_paths();
        for (slot, key) in before.choices() {
            let is_taken = self.chosen(slot).is_some_and(|own| self.outcome(own).is_some());
            if !is_taken && !paths_for(slot, map).any(|path| files.contains(&path)) {
                self.choose(slot, Some(key.clone()));
                before.outcome(key).inspect(|&found| self.store(key.clone(), found.clone()));
            }
        }
        for path in files.into_iter().filter(|_| self.map_url.is_none()).collect::<Vec<_>>() {
            let key = path_key(path);
            if let (None, Some(texture)) = (self.outcome(&key), before.texture(&key)) {
                self.loaded.push((key, Ok(texture)));
                self.reused.push(path.into());
            }
        }
    }

    pub fn wants(&self, map: &Map) -> Vec<Want> {
        let urls = self.choices().filter(|(_, key)| is_url(key));
        let mut wants: Vec<_> = urls.map(|(_, key)| Want::Url(key.clone())).collect();
        if let Some(map_url) = &self.map_url {
            let beside = |path: &str| Want::Beside { map_url: map_url.clone(), path: path.into() };
            wants.extend(map.picture_paths().into_iter().map(beside));
        }
        wants.retain(|want| self.outcome(&want.key()).is_none());
        wants
    }

    /// The picture that answers `want`, if these hold it.
    pub fn supply(&self, want: &Want) -> Option<Arc<Texture>> {
        match want {
            Want::Beside { map_url, .. } if self.map_url.as_ref() != Some(map_url) => None,
            _ => self.texture(&want.key()),
        }
    }

    /// What there is to say about the picture files that `map` names.
    pub fn notices(&self, map: &Map) -> Vec<Message> {
        let (mut notices, mut missing) = (Vec::new(), Vec::new());
        for path in map.picture_paths() {
            match self.outcome(&path_key(path)) {
                Some(Ok(_)) => {}
                None if self.map_url.is_some() => {}
                None | Some(Err(Failure::Missing)) => missing.push(excerpt(path)),
                Some(Err(failure)) => notices.push(failure.message(path)),
            }
        }
        let reused: Vec<_> = self.reused.iter().map(|path| excerpt(path)).collect();
        for (code, phrase, paths) in
            [("reused-picture", REUSED, reused), ("missing-picture", MISSING_FROM_MAP, missing)]
        {
            if !paths.is_empty() {
                notices.push(Message::new(code, phrase, &[&paths.join(", ")]));
            }
        }
        notices
    }

    /// A choice comes before what the map names, and that before the built-in picture. With
    /// `lettered`, built-in walls have letters on them, since bricks look the same in a mirror.
    pub fn palette(&self, map: &Map, lettered: bool) -> Palette {
        let chosen = |slot| self.texture(self.chosen(slot)?);
        let named = |path: &Option<String>| {
            let path = path.as_deref()?;
            BuiltIn::by_name(path).map(BuiltIn::texture).or_else(|| self.texture(&path_key(path)))
        };
        let usual = |kind: WallKind| map.wall_pictures[kind.index()].unwrap_or(BuiltIn::wall(kind));
        let built_in = |kind| if lettered { BuiltIn::LETTERS } else { usual(kind) }.texture();
        let face = |index: usize| {
            let path = &map.headers.faces[index];
            (path.is_some() && chosen(Slot::Wall(WallKind::FIRST)).is_none())
                .then(|| named(path).unwrap_or_else(|| built_in(WallKind::ALL[index])))
        };
        Palette {
            walls: WallKind::ALL
                .map(|kind| chosen(Slot::Wall(kind)).unwrap_or_else(|| built_in(kind))),
            faces: std::array::from_fn(face),
            door: named(&map.door_picture).unwrap_or_else(|| BuiltIn::DOOR.texture()),
            sprite: chosen(Slot::Sprite)
                .or_else(|| named(&map.headers.sprite))
                .unwrap_or_else(|| BuiltIn::PLANT.texture()),
            exit: BuiltIn::EXIT.texture(),
            floor: chosen(Slot::Floor).or_else(|| named(&map.floor_picture)),
            ceiling: chosen(Slot::Ceiling).or_else(|| named(&map.ceiling_picture)),
        }
    }
}

/// The paths that a map names for a slot.
fn paths_for(slot: Slot, map: &Map) -> impl Iterator<Item = &str> {
    let paths = match slot {
        Slot::Wall(WallKind::FIRST) => &map.headers.faces[..],
        Slot::Wall(_) => &[],
        Slot::Floor => std::slice::from_ref(&map.floor_picture),
        Slot::Ceiling => std::slice::from_ref(&map.ceiling_picture),
        Slot::Sprite => std::slice::from_ref(&map.headers.sprite),
    };
    paths.iter().flatten().map(String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::samples::{CUB, document, picture, wall};

    fn with_photos() -> Pictures {
        let mut pictures = Pictures::default();
        for slot in [Slot::Wall(wall(1)), Slot::Wall(wall(2))] {
            pictures.choose(slot, Some(local_key(slot, "me.png")));
            pictures.store(local_key(slot, "me.png"), Ok(picture(1)));
        }
        pictures
    }

    fn codes(pictures: &Pictures, map: &Map) -> Vec<&'static str> {
        pictures.notices(map).iter().map(Message::code).collect()
    }

    #[test]
    fn a_choice_goes_on_to_the_next_map_unless_it_hides_that_maps_own() {
        let (room, project) = (document("room").map, document(CUB).map);
        let (mut in_room, mut in_project) = (Pictures::default(), Pictures::default());
        in_room.inherit(&with_photos(), &room);
        in_project.store(path_key("art/n.xpm"), Ok(picture(2)));
        in_project.inherit(&with_photos(), &project);

        assert_eq!(in_room.palette(&room, false).walls[0], picture(1));
        let palette = in_project.palette(&project, false);
        assert_eq!((&palette.faces[0], &palette.walls[1]), (&Some(picture(2)), &picture(1)));
    }

    #[test]
    fn a_borrowed_picture_is_named_until_the_maps_own_arrives() {
        let (map, mut before, mut after) =
            (document(CUB).map, Pictures::default(), Pictures::default());
        before.store(path_key("art/n.xpm"), Ok(picture(1)));
        after.inherit(&before, &map);
        assert_eq!(codes(&after, &map), ["reused-picture"]);
        after.store(path_key("art/n.xpm"), Ok(picture(2)));
        assert!(codes(&after, &map).is_empty());
    }

    #[test]
    fn an_unreadable_picture_is_not_also_called_missing() {
        let (map, mut pictures) = (document(CUB).map, Pictures::default());
        assert_eq!(codes(&pictures, &map), ["missing-picture"]);
        pictures.store(path_key("art/n.xpm"), Err(Failure::Refused(PictureError::Unreadable)));
        assert_eq!(codes(&pictures, &map), ["bad-picture"]);
    }

    #[test]
    fn a_fetched_map_takes_no_picture_from_another_folder() {
        let map = document(CUB).map;
        let fetched = |url: &str| Pictures { map_url: Some(url.into()), ..Pictures::default() };
        let (mut first, mut second) = (fetched("a/m.cub"), fetched("b/m.cub"));
        first.store(path_key("art/n.xpm"), Ok(picture(1)));
        second.inherit(&first, &map);
        let [want] = &second.wants(&map)[..] else { panic!("one picture is wanted") };
        assert_eq!(first.supply(want), None);
    }
}
