//! The diagnosis of screenshots, in the reader's language.

use raycast_core::{Compass, Text};
use raycast_diagnosis::kit::Room;
use raycast_diagnosis::screenshot::{Doubt, Evidence, Examination, Finding};

use crate::shell::{fill, lang};

pub const FOV: Text = Text("시야각은 {0}°입니다.", "Your field of view is {0}°.");

fn ways(ways: &[Compass]) -> String {
    let name = |way: &Compass| match way {
        Compass::East => Text("동쪽", "east"),
        Compass::South => Text("남쪽", "south"),
        Compass::West => Text("서쪽", "west"),
        Compass::North => Text("북쪽", "north"),
    };
    listed(ways.iter().map(|way| name(way).get(lang())).collect())
}

fn listed(mut words: Vec<&str>) -> String {
    match words.pop() {
        Some(last) if !words.is_empty() => {
            fill(Text("{0}, {1}", "{0} and {1}"), &[&words.join(", "), &last])
        }
        last => last.unwrap_or_default().to_owned(),
    }
}

pub fn evidence(finding: &Finding) -> String {
    let measured = match &finding.evidence {
        Evidence::Likeness => fill(finding.fault.advice().symptom, &[]),
        Evidence::Squareness(ratio) => fill(
            Text(
                "정사각형이어야 할 벽의 높이가 폭의 {0}배입니다.",
                "Your walls are {0} as tall as wide, and should be square.",
            ),
            &[&format!("{ratio:.2}")],
        ),
        Evidence::Step(step) => fill(
            Text(
                "옆 벽까지의 거리가 약 {0}칸씩 계단처럼 뜁니다.",
                "Along a side wall, your distances jump in steps of about {0} cells.",
            ),
            &[&format!("{step:.3}")],
        ),
        Evidence::Mirrored(mirrored) => fill(
            Text(
                "{0}을 볼 때 보이는 벽에서 글자가 좌우로 뒤집혀 있습니다.",
                "The letters are mirrored on the walls that you see looking {0}.",
            ),
            &[&ways(mirrored)],
        ),
    };
    let maps = listed(finding.rooms.iter().map(|room| room.name()).collect());
    fill(Text("{0} ({1}에서 확인)", "{0} Seen in {1}."), &[&measured, &maps])
}

pub fn doubt(doubt: &Doubt) -> String {
    let (text, value) = match *doubt {
        Doubt::Shape(room) => (
            Text(
                "{0}: 벽의 모양이 올바른 화면과도, 알려진 어떤 실수와도 맞지 않습니다. 찍기 전에 플레이어가 움직이거나 돌지 않았는지, 지도의 N과 E대로 북쪽과 동쪽을 보고 시작하는지 확인하세요.",
                "In {0}, the walls have neither the right shape nor that of any known mistake. Make sure that the player had not moved or turned, and starts facing the way that the map’s N or E says.",
            ),
            room.name().to_owned(),
        ),
        Doubt::OffCentre(room) => (
            Text(
                "{0}: 정면이 그림의 가운데에 있지 않습니다. 스크린샷이 잘렸거나, 광선이나 지평선이 한쪽으로 밀려 있습니다.",
                "In {0}, straight ahead is not in the middle. Either the screenshot is cropped, or your rays or your horizon are shifted.",
            ),
            room.name().to_owned(),
        ),
        Doubt::Undecided(fault) => (
            Text(
                "‘{0}’ 실수일 수 있지만 이 그림만으로는 가릴 수 없습니다. 더 큰 창을 PNG로 찍거나, 아래에서 숫자로 점검해 보세요.",
                "It may have the mistake “{0}”, but the picture does not settle it. Try a PNG of a larger window, or check the numbers below.",
            ),
            fill(fault.advice().label, &[]),
        ),
        Doubt::Texture(way) => (
            Text(
                "{0}을 볼 때 보이는 벽은 모양은 설명되지만 무늬가 다릅니다. wallX, 무늬의 열과 행, 무늬 크기, 색의 바이트 순서를 살펴보세요.",
                "Looking {0}, the walls’ shape is accounted for but their texture is not. Look at wallX, the texture’s column and row, its size, and the order of a colour’s bytes.",
            ),
            ways(&[way]),
        ),
        Doubt::Hidden(room) => (
            Text(
                "{0}: 벽이 가려졌거나 흐려서 글자의 방향을 다 읽지 못했습니다. 미니맵과 무기를 끄고 PNG로 찍어 보세요.",
                "In {0}, some letters are too hidden or blurred to read. Try a PNG, with the minimap and the weapon off.",
            ),
            room.name().to_owned(),
        ),
        Doubt::Letters => (
            Text(
                "서로 다른 두 면에 같은 무늬가 붙었거나, 남북의 무늬가 동서 면에 붙었습니다. side와 광선의 부호로 무늬를 고르는 곳을 살펴보세요.",
                "Two faces have the same texture, or a north or south one is on an east or west face. Look at how side and the ray’s sign choose the texture.",
            ),
            String::new(),
        ),
    };
    fill(text, &[&value])
}

/// What a program does in its own way, which is as right as any other.
pub fn habits(views: &[&Examination]) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((fov, shape)) =
        views.iter().find_map(|it| it.shape.as_ref()?.fov.zip(it.shape.as_ref()))
    {
        lines.push(fill(FOV, &[&fov.round()]));
        let start = match [shape.start.x, shape.start.y].map(|part| (part * 20.0).round()) {
            [10.0, 10.0] => {
                Text("칸의 한가운데에서 시작합니다.", "You start in the middle of the cell.")
            }
            [0.0, 0.0] => Text(
                "칸의 모서리에서 시작해서 벽에 붙어 있습니다. x와 y에 0.5를 더하면 한가운데에 서고, 더 많은 것을 점검할 수 있습니다.",
                "You start at the cell’s corner, touching a wall. Add 0.5 to x and y to stand in its middle, where more can be checked.",
            ),
            _ => Text(
                "칸의 왼쪽 위 모서리에서 ({0}, {1})만큼 떨어져 시작합니다.",
                "You start ({0}, {1}) from the cell’s top-left corner.",
            ),
        };
        lines.push(fill(
            start,
            &[&format!("{:.2}", shape.start.x), &format!("{:.2}", shape.start.y)],
        ));
    }
    let turned = |way| views.iter().any(|it| it.has_opposite_letter(way));
    let remarks = [
        (
            turned(Compass::North),
            Text(
                "NO 무늬를 북쪽을 향한 면에 붙여서, 남쪽을 볼 때 보입니다.",
                "NO is on the faces that point north, so it shows when you look south.",
            ),
        ),
        (
            turned(Compass::East),
            Text(
                "EA 무늬를 동쪽을 향한 면에 붙여서, 서쪽을 볼 때 보입니다.",
                "EA is on the faces that point east, so it shows when you look west.",
            ),
        ),
        (
            views.iter().any(|it| it.is_shaded),
            Text(
                "면이나 거리에 따라 벽을 어둡게 칠합니다.",
                "You shade walls, by their side or their distance.",
            ),
        ),
        (
            !views.iter().all(|it| it.has_kit_colours()),
            Text(
                "천장과 바닥이 지도에 적힌 색(보라색 천장, 청록색 바닥)이 아닙니다. 일부러 그런 것이 아니라면 C와 F를 읽는 곳을 살펴보세요.",
                "Your ceiling and floor are not the map’s purple and turquoise. If that is not on purpose, look at how you read C and F.",
            ),
        ),
        (
            true,
            Text(
                "광선은 픽셀의 가장자리로 쏘아도, 가운데로 쏘아도 됩니다.",
                "Rays may go through the edges of pixels or through their centres.",
            ),
        ),
    ];
    lines.extend(those_that_hold(remarks, &[]));
    lines
}

/// What the screenshots cannot vouch for.
pub fn unchecked(views: &[&Examination]) -> Vec<String> {
    let missing =
        [Room::NORTH, Room::EAST].into_iter().find(|&room| views.iter().all(|it| it.room != room));
    let unread: Vec<_> =
        Compass::ALL.into_iter().filter(|&way| !views.iter().any(|it| it.has_read(way))).collect();
    let remarks = [
        (
            missing.is_some(),
            Text(
                "다른 방향을 볼 때의 화면. {0}의 스크린샷도 올려 주세요.",
                "The view in another direction. Add a screenshot of {0}.",
            ),
        ),
        (
            !unread.is_empty(),
            Text(
                "{1}을 볼 때 보이는 벽의 무늬가 뒤집혔는지.",
                "Whether the texture is mirrored on the walls that you see looking {1}.",
            ),
        ),
        (
            !views.iter().any(|it| it.has_close_up),
            Text(
                "화면보다 큰 벽의 무늬. 벽에 바짝 다가가 보세요. 글자가 미끄러지거나 찌그러지지 않고 커지기만 해야 합니다.",
                "The texture of a wall that is taller than the view. Walk up to one: its letter should only grow, and not slide or squash.",
            ),
        ),
        (
            true,
            Text(
                "스프라이트, 문, 바닥 무늬. 지도에 적는 방법이 프로그램마다 달라서 키트에는 없습니다.",
                "Sprites, doors and floor textures. Programs have no common way to put them in a map.",
            ),
        ),
        (
            true,
            Text(
                "걷고 도는 동안의 화면. 돌 때 화면이 비틀린다면 카메라 평면도 함께 돌려야 합니다.",
                "Walking and turning. If the view shears as you turn, the camera plane has to turn too.",
            ),
        ),
    ];
    those_that_hold(remarks, &[&missing.map_or("", Room::name), &ways(&unread)])
}

fn those_that_hold(
    remarks: impl IntoIterator<Item = (bool, Text)>,
    values: &[&dyn ToString],
) -> Vec<String> {
    remarks.into_iter().filter(|it| it.0).map(|it| fill(it.1, values)).collect()
}
