//! The scene in words.

use raycast_core::{Cell, CellPos, Lang, Map, Simulation, Text, format::Meaning};

use super::wording::fixed;

const WHERE: Text = Text(
    "{0} 칸에서 {1}쪽({2}°)을 보고 있습니다. {3}칸 앞에 {4}.",
    "In cell {0}, facing {1} ({2}°). Ahead: {4}, {3} cells away.",
);
const EXIT: Text = Text(" 출구는 {0} 칸입니다.", " The exit is in cell {0}.");
/// Clockwise from 0°.
const WINDS: [Text; 8] = [
    Text("동", "east"),
    Text("남동", "south-east"),
    Text("남", "south"),
    Text("남서", "south-west"),
    Text("서", "west"),
    Text("북서", "north-west"),
    Text("북", "north"),
    Text("북동", "north-east"),
];

pub fn name_position(cell: CellPos) -> String {
    format!("({}, {})", cell.x, cell.y)
}

pub fn name_heading(degrees: f64) -> Text {
    WINDS[(degrees / 45.0).round() as usize % WINDS.len()]
}

pub fn name_cell(cell: Cell, lang: Lang) -> String {
    Meaning::Cell(cell).name(lang)
}

/// What stands at a place on a map.
pub fn name_place(map: &Map, at: CellPos, lang: Lang) -> String {
    if map.exit == Some(at) {
        Text("출구", "the exit").get(lang).into()
    } else {
        name_cell(map.cell(at), lang)
    }
}

/// Where the player is, and what lies ahead.
pub fn describe_place(simulation: &Simulation, lang: Lang) -> String {
    let (pose, ahead) = (simulation.pose(), simulation.ahead());
    let exit = simulation.world().map().exit.map(|it| EXIT.fill(lang, &[&name_position(it)]));
    WHERE.fill(
        lang,
        &[
            &name_position(pose.position.cell()),
            name_heading(pose.angle).get(lang),
            &fixed(pose.angle.round() % 360.0, 0),
            &fixed(ahead.distance, 1),
            &name_cell(ahead.kind, lang),
        ],
    ) + &exit.unwrap_or_default()
}
