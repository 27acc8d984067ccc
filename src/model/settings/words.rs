//! The settings that are one word, or a list of words.

use enumset::{EnumSet, EnumSetType};
use raycast_core::{Lang, Layers, Mistake, Text};
use strum::IntoStaticStr;

use super::{
    Setting, Value,
    value::{is_any, parts},
};

/// One of a fixed few words.
pub trait Word: Copy + PartialEq + Send + Sync + 'static {
    /// Every word, in the order in which to list them.
    fn all() -> Vec<Self>;
    /// How an attribute spells it.
    fn word(self) -> &'static str;
    /// What a control calls it.
    fn label(self) -> Text;
    /// The word of this spelling, in any case.
    fn spelled(text: &str) -> Option<Self> {
        Self::all().into_iter().find(|known| is_any(text, &[known.word()]))
    }
}

/// Makes an enum a [`Word`], given each variant's label.
macro_rules! labels {
    ($type:ty { $($variant:ident: $ko:literal, $en:literal;)* }) => {
        impl Word for $type {
            fn all() -> Vec<Self> {
                vec![$(Self::$variant),*]
            }

            fn word(self) -> &'static str {
                self.into()
            }

            fn label(self) -> Text {
                match self { $(Self::$variant => Text($ko, $en),)* }
            }
        }
    };
}

/// A part of the widget.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    /// The first-person picture.
    View,
    /// The map from above.
    Top,
    /// The selected ray's DDA, a step at a time.
    Trace,
    /// The triangles behind the selected ray's bar.
    Projection,
    /// The map editor.
    Editor,
    /// The controls that `controls` names.
    Controls,
    /// The scene in 3D from outside, with a timeline from the flat map to the picture.
    Outside,
    /// The camera plane, and the selected ray's place on it.
    Plane,
    /// The triangle of the selected ray's length and its perpendicular distance.
    Cosine,
    /// The strip of its texture that the selected ray's bar shows.
    Texture,
    /// The spot on the map of a pixel of the floor or the ceiling.
    Floor,
    /// The sprites in camera space.
    Sprite,
    /// The half step to a door.
    Door,
}

labels!(Panel {
    View: "1인칭 화면", "View";
    Top: "위에서 본 지도", "Top-down map";
    Trace: "DDA 따라가기", "DDA trace";
    Projection: "투영", "Projection";
    Editor: "지도 편집기", "Map editor";
    Controls: "조절판", "Controls";
    Outside: "밖에서 보기", "From outside";
    Plane: "카메라 평면", "Camera plane";
    Cosine: "코사인 삼각형", "Cosine triangle";
    Texture: "무늬 입히기", "Texture mapping";
    Floor: "바닥 그리기", "Floor casting";
    Sprite: "스프라이트 투영", "Sprite projection";
    Door: "문", "Door";
});

/// A part of the picture.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    /// Pictures in place of flat colours.
    Textures,
    /// Floor casting.
    Floor,
    /// Darker north and south faces.
    Shade,
    /// Distance fog.
    Fog,
    /// Darker corners.
    Vignette,
    /// Billboards.
    Sprites,
}

labels!(Layer {
    Textures: "무늬", "Textures";
    Floor: "바닥", "Floor";
    Shade: "면 명암", "Side shade";
    Fog: "안개", "Fog";
    Vignette: "비네트", "Vignette";
    Sprites: "스프라이트", "Sprites";
});

impl Layer {
    /// Those of `layers` that the renderer draws. The vignette lies over its picture.
    pub(crate) fn rendered(layers: EnumSet<Self>) -> Layers {
        Layers {
            textures: layers.contains(Self::Textures),
            floor: layers.contains(Self::Floor),
            shade: layers.contains(Self::Shade),
            fog: layers.contains(Self::Fog),
            sprites: layers.contains(Self::Sprites),
        }
    }
}

impl Word for Mistake {
    fn all() -> Vec<Self> {
        EnumSet::all().iter().collect()
    }

    fn word(self) -> &'static str {
        self.into()
    }

    fn label(self) -> Text {
        self.advice().label
    }
}

/// Something that the widget tells, which a figure leaves out until it has been taught.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Readout {
    /// The selected ray's length.
    Length,
    /// Its perpendicular distance, and the triangle and the formula that give it.
    Perpendicular,
    /// The kind of grid line that it hits.
    Side,
    /// The cell that it hits.
    Cell,
    /// The column of the wall's picture.
    TextureColumn,
    /// Its bar's height.
    Height,
    /// The button that copies every ray's numbers.
    Table,
    /// Each mistake's name, cause and fix.
    Notes,
}

labels!(Readout {
    Length: "광선 길이", "Length";
    Perpendicular: "수직 거리", "Perpendicular";
    Side: "닿은 면", "Side";
    Cell: "닿은 칸", "Cell";
    TextureColumn: "무늬 열", "Texture column";
    Height: "막대 높이", "Bar height";
    Table: "모든 광선의 표", "Table of all rays";
    Notes: "실수 해설", "Notes on the mistakes";
});

/// A button among the controls.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// Goes back to the opening scene.
    Reset,
    /// Opens the Share dialog.
    Share,
    /// Saves the view as a picture.
    Png,
    /// Fills the screen.
    Fullscreen,
    /// Pulls the camera out of the eye, and puts it back. It lies on the view.
    Outside,
}

labels!(Action {
    Reset: "처음으로", "Reset";
    Share: "공유", "Share";
    Png: "그림 저장", "Save picture";
    Fullscreen: "전체 화면", "Full screen";
    Outside: "밖으로 나가 보기", "Step outside";
});

/// The colours around the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// As the reader's system has it.
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

labels!(Theme {
    Auto: "자동", "Automatic";
    Light: "밝게", "Light";
    Dark: "어둡게", "Dark";
});

impl Word for Lang {
    fn all() -> Vec<Self> {
        vec![Self::Ko, Self::En]
    }

    fn word(self) -> &'static str {
        Text("ko", "en").get(self)
    }

    fn label(self) -> Text {
        let own_name = Text("한국어", "English").get(self);
        Text(own_name, own_name)
    }
}

impl Word for Setting {
    fn all() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn word(self) -> &'static str {
        self.name()
    }

    fn label(self) -> Text {
        Setting::label(self)
    }
}

fn spell<W: Word>(is_included: impl Fn(W) -> bool) -> Vec<&'static str> {
    W::all().into_iter().filter(|&word| is_included(word)).map(W::word).collect()
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    parts(if is_any(text, &["none"]) { "" } else { text })
}

impl Value for Lang {
    fn read(text: &str) -> Option<Self> {
        // A language tag may name a region too, as `ko-KR` does.
        Self::spelled(text.split(['-', '_']).next()?)
    }

    fn write(&self) -> String {
        self.word().into()
    }

    fn expected(_: Lang) -> String {
        spell(|_: Self| true).join(", ")
    }
}

impl Value for Theme {
    fn read(text: &str) -> Option<Self> {
        Self::spelled(text).or(text.trim().is_empty().then_some(Self::Auto))
    }

    fn write(&self) -> String {
        self.word().into()
    }

    fn expected(_: Lang) -> String {
        spell(|_: Self| true).join(", ")
    }
}

impl<W: Word + EnumSetType> Value for EnumSet<W>
where
    Self: Send + Sync,
{
    fn read(text: &str) -> Option<Self> {
        list(text).map(W::spelled).collect()
    }

    fn write(&self) -> String {
        spell(|word| self.contains(word)).join(" ")
    }

    fn expected(_: Lang) -> String {
        spell(|_: W| true).join(", ")
    }
}

/// The controls to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    /// The settings that get an input.
    pub settings: EnumSet<Setting>,
    /// The buttons.
    pub actions: EnumSet<Action>,
}

impl Default for Offered {
    fn default() -> Self {
        use Setting::{Compare, FishFix, Fov, Mini, Rays, Speed, Tour};
        Self {
            settings: Fov | Rays | Speed | FishFix | Mini | Compare | Tour,
            actions: Action::Reset | Action::Fullscreen,
        }
    }
}

impl Value for Offered {
    fn read(text: &str) -> Option<Self> {
        let mut offered = Self { settings: EnumSet::empty(), actions: EnumSet::empty() };
        for word in list(text) {
            match Setting::spelled(word) {
                Some(setting) => offered.settings |= setting,
                None => offered.actions |= Action::spelled(word)?,
            }
        }
        Some(offered)
    }

    fn write(&self) -> String {
        format!("{} {}", self.settings.write(), self.actions.write()).trim().into()
    }

    fn expected(lang: Lang) -> String {
        [EnumSet::<Setting>::expected(lang), EnumSet::<Action>::expected(lang)].join(", ")
    }
}
