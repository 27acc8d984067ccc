//! The maps and textures, as one download.

use coursework::package::zip;
use leptos::prelude::*;
use raycast_core::Text;
use raycast_diagnosis::kit;

use crate::shell::{save_file, say};

const ARCHIVE: &str = "check-kit.zip";
const COMMANDS: &str = "cd check-kit\n../cub3D north.cub\n../cub3D east.cub";
const HOW: Text = Text(
    "프로젝트 폴더에 풀고, 지도마다 한 번씩 실행합니다. 키와 마우스를 건드리지 말고 첫 화면을 창 전체가 나오게 찍으세요.",
    "Unzip it in your project, and run each map. Take a screenshot of the whole window as it first appears, before a key or the mouse moves the player.",
);
const VARIANTS: Text = Text(
    "MLX42처럼 PNG를 읽는다면 png 폴더의 지도를, 무늬 크기가 정해져 있다면 128, 256, 512 폴더의 지도를 쓰세요. 프로그램이 자기 그림 파일을 따로 읽는다면 키트의 파일을 실행 파일 옆에 복사해서 실행하세요.",
    "If your program reads PNG, as MLX42 does, use the maps in the folder png. If its textures must have one size, use those in 128, 256 or 512. If it loads pictures of its own, copy the kit’s files beside it and run it there.",
);

fn archive() -> Vec<u8> {
    let files = kit::files().into_iter().map(|(path, bytes)| (format!("check-kit/{path}"), bytes));
    zip(&files.collect::<Vec<_>>())
}

#[component]
pub fn KitButton() -> impl IntoView {
    let save = |_| save_file(ARCHIVE, "application/zip", &archive());
    view! { <button type="button" on:click=save>{say(Text("점검 키트 내려받기 (zip)", "Download the kit (zip)"))}</button> }
        .into_any()
}

#[component]
pub fn KitStep() -> impl IntoView {
    view! {
        <section>
            <h2>{say(Text("1. 점검용 지도 실행하기", "1. Run the kit’s maps"))}</h2>
            <div class="row"><KitButton /></div>
            <p>{say(HOW)}</p>
            <pre><code>{COMMANDS}</code></pre>
            <p class="hint">{say(VARIANTS)}</p>
        </section>
    }
    .into_any()
}
