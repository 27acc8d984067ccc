//! The code and the wording of every problem.

use super::meaning::LegendEntry;
use super::problem::{Cause, Problem};
use crate::{Lang, Text};

const PLACE: Text = Text("{0}번째 줄 {1}번째 글자: {2}", "Line {0}, column {1}: {2}");
const PLACE_IN_SHEET: Text = Text("{0}번째 줄 {1}번째 칸: {2}", "Line {0}, cell {1}: {2}");

impl Problem {
    /// The place, the cause and, where it is not obvious, the fix.
    pub fn message(&self, lang: Lang) -> String {
        let (_, wording, quoted) = describe(&self.cause);
        let cause = wording.fill(lang, &[quoted]);
        let place = match &self.cause {
            Cause::GuessedLegend(guesses) => return wording.fill(lang, &[&list(guesses, lang)]),
            Cause::TextTooLong | Cause::NotUtf8 | Cause::WebPage => return cause,
            _ if self.counts_cells => PLACE_IN_SHEET,
            _ => PLACE,
        };
        place.fill(lang, &[&self.line.to_string(), &self.column.to_string(), &cause])
    }

    /// A stable kebab-case name for the cause, such as `two-starts`.
    pub fn code(&self) -> &'static str {
        describe(&self.cause).0
    }
}

/// Such as `“+” “-” = wall 1, space = floor`.
fn list(entries: &[LegendEntry], lang: Lang) -> String {
    let mut groups: Vec<(_, Vec<String>)> = Vec::new();
    for entry in entries {
        let symbol = match entry.symbol.as_str() {
            "" => Text("빈칸", "blank").get(lang).into(),
            " " => Text("공백", "space").get(lang).into(),
            symbol => format!("“{symbol}”"),
        };
        match groups.iter_mut().find(|(meaning, _)| *meaning == entry.meaning) {
            Some((_, symbols)) => symbols.push(symbol),
            None => groups.push((entry.meaning, vec![symbol])),
        }
    }
    let phrases = groups
        .iter()
        .map(|(meaning, symbols)| format!("{} = {}", symbols.join(" "), meaning.name(lang)));
    phrases.collect::<Vec<_>>().join(", ")
}

/// A cause's code, its wording, and the text that the wording quotes.
#[rustfmt::skip]
fn describe(cause: &Cause) -> (&'static str, Text, &str) {
    match cause {
        Cause::TextTooLong => ("text-too-long", Text(
            "내용이 너무 깁니다. 16 MB까지 읽을 수 있습니다.",
            "The text is too long. The limit is 16 MB."), ""),
        Cause::NotUtf8 => ("not-utf-8", Text(
            "UTF-8 텍스트 파일이 아닙니다. UTF-8 텍스트나 CSV로 다시 저장해 주세요.",
            "This is not UTF-8 text. Save it as UTF-8 text or CSV."), ""),
        Cause::WrongEncoding => ("not-utf-8", Text(
            "글자가 깨져 있습니다. 파일의 인코딩을 UTF-8로 바꾸어 다시 저장해 주세요.",
            "These characters are garbled. Save the file again with UTF-8 as its encoding."), ""),
        Cause::WebPage => ("web-page", Text(
            "지도가 아니라 웹 페이지입니다. 주소가 지도 파일 자체를 가리키는지 확인해 주세요.",
            "This is a web page, not a map. Check that the address leads to the map's own file."), ""),
        Cause::MapTooLarge => ("map-too-large", Text(
            "지도가 너무 큽니다. 가로×세로 200만 칸까지 읽을 수 있습니다.",
            "The map is too large. The limit is 2 million cells, counted as width × height."), ""),
        Cause::NoMap => ("no-map", Text(
            "지도가 없습니다. 벽은 1, 바닥은 0으로 한 줄에 한 행씩 적어 주세요.",
            "There is no map. Write one row a line, with 1 for a wall and 0 for floor."), ""),
        Cause::NoFloor => ("no-floor", Text(
            "지도에 바닥이 없습니다. 바닥은 0이나 .으로 적어 주세요.",
            "The map has no floor. Write floor as 0 or a dot."), ""),
        Cause::TwoMaps => ("two-maps", Text(
            "여기서 두 번째 지도가 시작됩니다. 하나만 남기거나, 행 사이에 낀 줄을 지워 주세요.",
            "A second map begins here. Keep one, or remove the line that parts the rows."), ""),
        Cause::TwoStarts => ("two-starts", Text(
            "시작 위치가 두 개입니다. N, S, E, W, START 중 하나만 남겨 주세요.",
            "This is a second start. Keep only one N, S, E, W or START."), ""),
        Cause::RepeatedHeader(key) => ("repeated-header", Text(
            "{0} 줄이 두 번 나옵니다. 하나만 남겨 주세요.",
            "This is a second {0} line. Keep only one."), key),
        Cause::BadColour(value) => ("bad-colour", Text(
            "색을 읽을 수 없습니다: “{0}”. 220,100,0처럼 0~255의 수 세 개를 적어 주세요.",
            "“{0}” is not a colour. Write three numbers from 0 to 255, such as 220,100,0."), value),
        Cause::BadStart(value) => ("bad-start", Text(
            "시작 위치를 읽을 수 없습니다: “{0}”. START 1.5,2.5,90처럼 x,y,각도를 적어 주세요.",
            "“{0}” is not a start. Write x,y,degrees, such as START 1.5,2.5,90."), value),
        Cause::BadTour(value) => ("bad-tour", Text(
            "경로를 읽을 수 없습니다: “{0}”. TOUR 2,2 5.5,2처럼 x,y를 차례로 적어 주세요.",
            "“{0}” is not a tour. Write x,y pairs, such as TOUR 2,2 5.5,2."), value),
        Cause::BuriedExit(value) => ("buried-exit", Text(
            "출구가 바닥 칸에 있지 않습니다: “{0}”. 0부터 센 x,y로 바닥 칸을 적어 주세요.",
            "The exit “{0}” is not on the floor. Give a floor cell's x,y, counted from 0."), value),
        Cause::BrokenArray => ("broken-array", Text(
            "배열의 이 행에 괄호가 빠졌습니다.",
            "This row of the array lacks a bracket."), ""),
        Cause::UnevenSpacing => ("uneven-spacing", Text(
            "이 칸이 몇 번째 열인지 알 수 없습니다. 칸 사이 간격을 똑같이 맞춰 주세요.",
            "This cell is between two columns. Space the cells evenly."), ""),
        Cause::NumberedSheet => ("numbered-sheet", Text(
            "칸이 아니라 행이나 열의 번호 같습니다. 번호를 빼고 저장해 주세요.",
            "These look like row or column numbers. Save the sheet without them."), ""),
        Cause::UnknownCell(symbol) => ("unknown-cell", Text(
            "알 수 없는 칸입니다: “{0}”. 바닥은 0, 벽은 1~9, 시작 위치는 N S E W, 문은 D, 스프라이트는 *로 적어 주세요.",
            "“{0}” is not a cell. Write 0 for floor, 1 to 9 for a wall, N S E W for the start, D for a door and * for a sprite."), symbol),
        Cause::GuessedLegend(_) => ("guessed-legend", Text(
            "기호의 뜻을 이렇게 짐작했습니다: {0}.",
            "These symbols were read by guessing: {0}."), ""),
        Cause::PartedMap => ("parted-map", Text(
            "지도 중간의 빈 줄을 지도 밖으로 읽었습니다. cub3D에서는 지도 안에 빈 줄을 둘 수 없습니다.",
            "The blank line above was read as outside the map. cub3D allows no blank line in a map."), ""),
        Cause::SkippedBlankLine => ("parted-map", Text(
            "바로 위의 빈 줄을 건너뛰고 이어서 읽었습니다. 지도 중간의 빈 줄은 지워 주세요.",
            "The blank line above was skipped. Remove it to keep the rows together."), ""),
        Cause::TabInMap => ("tab-in-map", Text(
            "탭을 공백으로 바꾸어 줄을 맞췄습니다. cub3D의 지도에는 탭 대신 공백을 써야 합니다.",
            "Tabs were read as the spaces that line the rows up. cub3D wants spaces in a map."), ""),
        Cause::IgnoredHeader(key) => ("repeated-header", Text(
            "{0} 줄이 또 나와서 첫 번째 것을 썼습니다. cub3D에서는 헤더를 한 번씩만 적어야 합니다.",
            "This is another {0} line, and the first one is used. cub3D allows each header once."), key),
        Cause::ExtraCell(symbol) => ("extra-cell", Text(
            "cub3D 필수 과제에는 없는 칸입니다: “{0}”. 0, 1, N, S, E, W와 공백만 쓸 수 있습니다.",
            "The cell “{0}” works here, but cub3D's mandatory part has only 0, 1, N, S, E, W and spaces."), symbol),
        Cause::SeparatedCells => ("separated-cells", Text(
            "cub3D에서는 칸을 구분 기호 없이 붙여 써야 합니다.",
            "cub3D wants bare rows, with nothing between or around the cells."), ""),
        Cause::UnclosedWall => ("unclosed-wall", Text(
            "벽이 닫혀 있지 않습니다. 이 칸이 지도 밖과 맞닿아 있습니다.",
            "The wall is not closed: this cell touches the outside."), ""),
        Cause::NotClosedByWall(symbol) => ("unclosed-wall", Text(
            "cub3D에서는 지도를 1로만 둘러싸야 하는데 테두리에 다른 기호가 있습니다: “{0}”.",
            "The wall is not closed for cub3D, which wants only 1 in the border: this is “{0}”."), symbol),
        Cause::NoStart => ("no-start", Text(
            "시작 위치가 없습니다. cub3D에는 N, S, E, W 중 하나가 필요합니다.",
            "There is no start. cub3D needs one N, S, E or W."), ""),
        Cause::MissingHeader(keys) => ("missing-header", Text(
            "cub3D에 필요한 헤더가 빠졌습니다: {0}.",
            "Headers that cub3D needs are missing: {0}."), keys),
        Cause::UnknownHeader(line) => ("unknown-header", Text(
            "cub3D에는 없는 헤더입니다: “{0}”.",
            "“{0}” is not a header that cub3D knows."), line),
        Cause::BadResolution(value) => ("bad-resolution", Text(
            "해상도를 읽을 수 없습니다: “{0}”. R 1920 1080처럼 적어 주세요.",
            "“{0}” is not a resolution. Write a width and a height, such as R 1920 1080."), value),
        Cause::NotAPicture(path) => ("not-a-picture", Text(
            "무늬 경로는 .xpm(MLX42에서는 .png나 .xpm42)으로 끝나야 합니다: “{0}”.",
            "The texture path “{0}” should end in .xpm, or .png or .xpm42 with MLX42."), path),
        Cause::MapNotLast(line) => ("map-not-last", Text(
            "cub3D에서는 지도가 맨 끝에 와야 하는데 뒤에 내용이 더 있습니다: “{0}”.",
            "cub3D wants the map last, but “{0}” follows it."), line),
    }
}
