//! The files that a learner downloads.

use std::collections::HashMap;

use raycast_core::format::{read_map, read_xpm};
use raycast_diagnosis::kit;

#[test]
fn every_folder_has_the_same_maps_and_pictures() {
    let files: HashMap<_, _> = kit::files().into_iter().collect();
    let text = |path: &str| str::from_utf8(&files[path]).unwrap();
    let sides = [("", 64), ("128/", 128), ("256/", 256), ("512/", 512), ("png/", 64)];
    assert_eq!(files.len(), 8 * sides.len());

    for ((folder, side), name) in
        sides.into_iter().flat_map(|it| ["north", "south", "east", "west"].map(|name| (it, name)))
    {
        let loaded = read_map(text(&format!("{folder}{name}.cub")), Some("map.cub")).unwrap();
        assert_eq!(loaded.notices, [], "{folder}{name}");
        let path = loaded
            .map
            .picture_paths()
            .into_iter()
            .find(|it| it.contains(name))
            .unwrap()
            .replace("./", folder);
        let rgba = match folder {
            "png/" => image::load_from_memory(&files[&path]).unwrap().into_rgba8().into_raw(),
            _ => read_xpm(text(&path)).unwrap().to_rgba(),
        };
        let original = read_xpm(text(&format!("{name}.xpm"))).unwrap();
        let texels =
            (0..side * side).map(|i| original.texel(i % side * 64 / side, i / side * 64 / side));
        assert!(texels.flat_map(|it| it.0.to_le_bytes()).eq(rgba), "{path}");
    }
}
