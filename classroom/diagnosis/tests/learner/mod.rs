//! Runs `cub3d.c`, and takes screenshots of it as people do.

#![allow(dead_code, reason = "each test file uses a part")]

use std::{io::Cursor, path::PathBuf, process::Command, sync::LazyLock};

use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use raycast_diagnosis::screenshot::{Examination, Picture, Refusal, Report, examine};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_CRATE_NAME"));
    // Another process may be running the program, so it is replaced and not overwritten.
    let fresh = program.with_extension(std::process::id().to_string());
    let source = format!("{HERE}/tests/learner/cub3d.c");
    let built = Command::new("cc").args(["-O2", &source, "-lm", "-o"]).arg(&fresh).status();
    assert!(built.expect("a C compiler").success());
    std::fs::rename(fresh, &program).unwrap();
    program
});

fn run(map: &str, switches: &str) -> Vec<u8> {
    let mut command = Command::new(&*PROGRAM);
    command.args([&format!("{HERE}/../kit"), &format!("{map}.cub")]);
    let output = command.args(switches.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{switches}");
    output.stdout
}

pub fn printout(map: &str, switches: &str) -> String {
    String::from_utf8(run(map, &format!("print {switches}"))).unwrap()
}

/// Besides the program's own switches, it takes `window`, `desktop=COLOUR`, `retina`, `zoom=FACTOR`
/// and `jpeg=QUALITY`.
pub fn screenshot(map: &str, switches: &str) -> RgbImage {
    let ppm = run(map, switches);
    let (head, pixels) = ppm.split_at(ppm.iter().position(|&it| it == b'\n').unwrap() + 1);
    let size: Vec<u32> = str::from_utf8(head).unwrap().split(' ').flat_map(str::parse).collect();
    let mut image = RgbImage::from_raw(size[0], size[1], pixels.to_vec()).unwrap();

    let option = |name: &str| switches.split_whitespace().find_map(|it| it.strip_prefix(name));
    if let Some(style) = option("window") {
        let colour = if style == "=dark" { 0x1e1e1e } else { 0xe8e8e8 };
        image = surrounded(&image, [2, 28, 2, 2], |x, y| {
            if (8..20).contains(&y) && x < 64 && x % 20 > 8 { 0xff5f57 } else { colour }
        });
    }
    if let Some(colour) = option("desktop=0x").map(|it| u32::from_str_radix(it, 16).unwrap()) {
        let is_icon = |x: u32, y: u32| (20..60).contains(&x) && y % 90 > 50;
        image = surrounded(&image, [230, 60, 90, 130], |x, y| {
            if is_icon(x, y) { 0xe0b020 } else { colour + y / 64 * 0x010101 }
        });
    }
    if option("retina").is_some() {
        image =
            RgbImage::from_fn(2 * image.width(), 2 * image.height(), |x, y| image[(x / 2, y / 2)]);
    }
    if let Some(zoom) = option("zoom=").map(|it| it.parse::<f64>().unwrap()) {
        let [width, height] =
            [image.width(), image.height()].map(|it| (f64::from(it) * zoom) as u32);
        image = imageops::resize(&image, width, height, imageops::Triangle);
    }
    if let Some(quality) = option("jpeg=") {
        image = through_jpeg(&image, quality.parse().unwrap());
    }
    image
}

fn surrounded(
    image: &RgbImage,
    [left, top, right, bottom]: [u32; 4],
    paint: impl Fn(u32, u32) -> u32,
) -> RgbImage {
    RgbImage::from_fn(left + image.width() + right, top + image.height() + bottom, |x, y| {
        let [_, red, green, blue] = paint(x, y).to_be_bytes();
        *image
            .get_pixel_checked(x.wrapping_sub(left), y.wrapping_sub(top))
            .unwrap_or(&Rgb([red, green, blue]))
    })
}

/// Most encoders keep one colour for four pixels. This one does not, so that is done first.
fn through_jpeg(image: &RgbImage, quality: u8) -> RgbImage {
    let luma = |Rgb([r, g, b]): Rgb<u8>| {
        0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b)
    };
    let subsampled = RgbImage::from_fn(image.width() / 2 * 2, image.height() / 2 * 2, |x, y| {
        let block = [(x & !1, y & !1), (x | 1, y & !1), (x & !1, y | 1), (x | 1, y | 1)]
            .map(|at| image[at]);
        let tint =
            |i: usize| block.iter().map(|&it| f32::from(it[i]) - luma(it)).sum::<f32>() / 4.0;
        Rgb([0, 1, 2].map(|i| (luma(image[(x, y)]) + tint(i)).round() as u8))
    });
    let mut bytes = Cursor::new(Vec::new());
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&subsampled).unwrap();
    image::load_from_memory(bytes.get_ref()).unwrap().into_rgb8()
}

pub fn picture(image: &RgbImage) -> Picture {
    let rgba = image.pixels().flat_map(|&Rgb([r, g, b])| [r, g, b, 255]).collect();
    Picture::new(image.width() as usize, rgba).unwrap()
}

pub fn examined(image: &RgbImage) -> Result<Examination, Refusal> {
    pollster::block_on(examine(&picture(image), async |_| {}))
}

/// The verdict on some of a program's views, and then its findings in the order of the alphabet.
pub fn diagnosis(maps: &[&str], switches: &str) -> String {
    let views: Vec<_> = maps.iter().flat_map(|map| examined(&screenshot(map, switches))).collect();
    if views.len() < maps.len() {
        return "refused".to_owned();
    }
    let report = Report::of(&views.iter().collect::<Vec<_>>());
    let mut words: Vec<_> = report.findings.iter().map(|it| it.fault.word()).collect();
    words.sort_unstable();
    [&[report.verdict().word()], &words[..]].concat().join(" ")
}
