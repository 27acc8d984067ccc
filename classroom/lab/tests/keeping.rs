//! The stored formats. Their fixtures must open in every later release.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use raycast_lab::{Language, Program, Record, Step, link};

const LINK: &str = include_str!("fixtures/link-1.txt");

#[test]
fn a_record_of_version_1_opens() {
    let record = Record::read(Some(include_str!("fixtures/record-1.json")));
    assert_eq!(
        record.code.as_deref(),
        Some("def move(grid, x, y, dx, dy):\n    return x, y  # 제자리\n")
    );
    assert_eq!(record.earlier, ["# 처음"]);
    assert_eq!(Record::read(Some(&record.write())), record);
}

#[test]
fn a_record_that_cannot_be_read_is_kept_through_an_edit() {
    for stored in [r#"{"version":2,"code":"a","earlier":[]}"#, r#"{"version":1,"co"#] {
        let mut record = Record::read(Some(stored));
        record.edit(None, "new".into());
        assert_eq!(record, Record { code: Some("new".into()), earlier: vec![stored.into()] });
    }
}

#[test]
fn code_that_is_replaced_is_kept_once_and_code_that_is_edited_is_not() {
    let mut record = Record::default();
    record.edit(None, "a".into());
    record.edit(Some("a"), "ab".into());
    assert!(record.earlier.is_empty());
    record.edit(Some("a"), "from a tab that fell behind".into());
    for _ in 0..20 {
        record.replace(Some("solution".into()));
        record.replace(None);
    }
    assert_eq!(record.earlier, ["solution", "from a tab that fell behind", "ab"]);
    record.replace(Some("ab".into()));
    assert_eq!(record.earlier, ["solution", "from a tab that fell behind"]);
}

#[test]
fn a_link_of_version_1_opens_however_a_chat_passes_it_on() {
    let steps = Step::ALL.iter().map(|&step| (step, format!("# 내 {}", step.as_ref()))).collect();
    let program = Program { language: Language::Python, steps };
    let passed_on = [format!("{}).", LINK.trim()), LINK.replace('=', "%3D"), link::write(&program)];
    for link in passed_on.iter().map(String::as_str).chain([LINK]) {
        assert_eq!(link::read(link), Some(Ok(program.clone())));
    }
    assert_eq!(link::read("#anchor"), None);
}

#[test]
fn a_link_that_is_cut_short_too_new_or_enormous_is_refused() {
    for end in "#code=".len()..LINK.trim().len() {
        assert!(link::read(&LINK[..end]).unwrap().is_err());
    }
    let refusal = |content: &[u8]| {
        let link = format!("#code={}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(content, 1)));
        link::read(&link).unwrap().unwrap_err().1
    };
    assert!(refusal(b"\x02{}").contains("later version"));
    let enormous = format!(
        "\x01{{\"language\":\"python\",\"steps\":{{\"dda\":\"{}\"}}}}",
        " ".repeat(1 << 20)
    );
    assert!(refusal(enormous.as_bytes()).contains("damaged"));
}
