//! The one declaration of the settings.

/// Hands the settings to the macro `$expand`, after any tokens of its own in braces. Each row
/// gives a setting's signal, prop, attribute, URL parameter and saved form:
///
/// `Variant field "attribute": type = default, scope, "Korean label", "English label";`
///
/// A default of `None` leaves the value to the circumstances. Settings that are given together
/// are applied in this order, so a map comes before the pose on it.
macro_rules! with_settings {
    ($expand:ident $($own:tt)?) => {
        $expand! {
            $($own)?
            Lang lang "lang": Option<Lang> = None, Reader, "언어", "Language";
            Map map "map": MapSource = MapSource::default(), Scene, "지도", "Map";
            Src src "src": Option<Address> = None, Page, "지도 파일 주소", "Map file URL";
            Pose pose "pose": Option<Pose> = None, Scene, "위치와 방향 (x,y,각도)", "Pose (x,y,degrees)";
            Pitch pitch "pitch": Pitch = Pitch::new(0.0), Scene, "올려다보기", "Pitch";
            EyeHeight eye_height "eye-height": EyeHeight = EyeHeight::new(0.5), Scene, "눈높이", "Eye height";
            Fov fov "fov": Fov = Fov::new(66.0), Scene, "시야각", "Field of view";
            Rays rays "rays": Rays = Rays::new(160), Scene, "광선 수", "Rays";
            Speed speed "speed": Speed = Speed::new(1.6), Scene, "속도", "Speed";
            Column column "column": Option<Column> = None, Scene, "살펴볼 광선", "Selected ray";
            Row row "row": Percent = Percent::new(80.0), Scene, "살펴볼 가로줄", "Selected row";
            Timeline timeline "timeline": Percent = Percent::new(75.0), Scene, "그림이 되기까지", "Timeline";
            Divider divider "divider": Percent = Percent::new(50.0), Scene, "비교 경계선", "Divider";
            FishFix fish_fix "fish-fix": bool = true, Scene, "어안 보정", "Fisheye correction";
            Mini mini "mini": bool = true, Scene, "미니 지도", "Minimap";
            Caption caption "caption": bool = true, Scene, "설명 문구", "Caption";
            Compare compare "compare": bool = false, Scene, "나란히 비교", "Compare";
            Depth depth "depth": bool = false, Scene, "깊이 그래프", "Depth graph";
            Tour tour "tour": Option<bool> = None, Scene, "자동 걷기", "Tour";
            Layers layers "layers": Option<EnumSet<Layer>> = None, Scene, "그림의 층", "Layers";
            Mistakes mistakes "mistakes": EnumSet<Mistake> = EnumSet::empty(), Scene, "흔한 실수", "Common mistakes";
            Texture1 texture_1 "texture-1": Option<Address> = None, Scene, "벽 1", "Wall 1";
            Texture2 texture_2 "texture-2": Option<Address> = None, Scene, "벽 2", "Wall 2";
            Texture3 texture_3 "texture-3": Option<Address> = None, Scene, "벽 3", "Wall 3";
            Texture4 texture_4 "texture-4": Option<Address> = None, Scene, "벽 4", "Wall 4";
            Texture5 texture_5 "texture-5": Option<Address> = None, Scene, "벽 5", "Wall 5";
            Texture6 texture_6 "texture-6": Option<Address> = None, Scene, "벽 6", "Wall 6";
            Texture7 texture_7 "texture-7": Option<Address> = None, Scene, "벽 7", "Wall 7";
            Texture8 texture_8 "texture-8": Option<Address> = None, Scene, "벽 8", "Wall 8";
            Texture9 texture_9 "texture-9": Option<Address> = None, Scene, "벽 9", "Wall 9";
            TextureFloor texture_floor "texture-floor": Option<Address> = None, Scene, "바닥", "Floor";
            TextureCeiling texture_ceiling "texture-ceiling": Option<Address> = None, Scene, "천장", "Ceiling";
            TextureSprite texture_sprite "texture-sprite": Option<Address> = None, Scene, "스프라이트", "Sprite";
            Panels panels "panels": EnumSet<Panel> = Panel::View | Panel::Controls, Layout, "패널", "Panels";
            Controls controls "controls": Offered = Offered::default(), Layout, "조절 항목", "Controls";
            Readouts readouts "readouts": EnumSet<Readout> = EnumSet::all(), Layout, "보여 줄 값", "Read-outs";
            Pad pad "pad": bool = true, Layout, "걷기 패드", "Walking pad";
            Theme theme "theme": Theme = Theme::Auto, Reader, "테마", "Theme";
            ShareBase share_base "share-base": Option<Address> = None, Page, "공유 주소", "Share address";
            Autosave autosave "autosave": Option<String> = None, Page, "자동 저장 이름", "Autosave name";
            Scene scene "scene": Option<Address> = None, Page, "공유 링크", "Share link";
        }
    };
}

pub(crate) use with_settings;
