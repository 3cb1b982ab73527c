//! Compiling quickly changes no verdict.

use std::{env, fs, thread, time};

use walkdir::WalkDir;

use crate::sandbox::{Ran, Sandbox, run};

const SUM: &str = "int main() { std::vector<int> v(2); std::cin >> v[0] >> v[1]; std::cout << v[0] + v[1]; }";

fn with_a_sum() -> Sandbox {
    let folder = Sandbox::empty();
    folder.unpack("=== 1.in\n1 2\n=== 1.out\n3");
    folder
}

/// With a cache of its own, and `bin` in front of the PATH.
fn check(folder: &Sandbox, file: &str, source: impl AsRef<[u8]>) -> Ran {
    folder.write(file, source);
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    run(folder.command(&["check", file]).env("XDG_CACHE_HOME", folder.path("cache")).env("PATH", path), b"")
}

#[test]
#[cfg(target_os = "linux")]
fn the_precompiled_header_serves_only_a_file_that_starts_with_it() {
    let folder = with_a_sum();
    let (gxx, log) = (which::which("g++").unwrap(), folder.path("log"));
    folder.script("bin/g++", &format!("echo \"$@\" >> {}\nexec {} \"$@\"", log.display(), gxx.display()));
    let right = format!("// 求和\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n{SUM}");
    check(&folder, "a.cpp", &right).ok();
    let find = || {
        WalkDir::new(folder.path("cache")).into_iter().flatten().find(|it| it.file_name() == "stdc++.h.gch")
    };
    let header = (0..3000).find_map(|_| (thread::sleep(time::Duration::from_millis(100)), find()).1).unwrap();

    folder.write("log", "");
    check(&folder, "a.cpp", &right).ok();
    let compilations = || folder.read("log").lines().filter(|line| line.contains("a.cpp")).count();
    assert!(folder.read("log").contains("cargo-judge/headers") && compilations() == 1);
    for start in
        ["#include <iostream>", "// #include <bits/stdc++.h>", "#define vector 1\n#include <bits/stdc++.h>"]
    {
        assert!(check(&folder, "a.cpp", format!("{start}\n{SUM}")).failed().contains("CE"), "{start}");
    }
    let whole = fs::read(header.path()).unwrap();
    fs::write(header.path(), &whole[..whole.len() / 2]).unwrap();
    check(&folder, "a.cpp", &right).ok();
}

#[test]
fn an_error_that_hiding_warnings_would_hide_is_still_one() {
    let source = "#include <cstdio>\nint main() { char three[] = {259}; printf(\"%d\", three[0]); }";
    assert!(check(&with_a_sum(), "a.cpp", source).failed().contains("CE"));
}

#[test]
fn a_source_may_be_saved_in_any_way_and_have_headers_of_its_own() {
    let folder = with_a_sum();
    folder.write("我的/all.h", "#include <iostream>\n#include <vector>");
    let source = format!("\u{feff}#include \"我的/all.h\"\r\n{SUM}");
    check(&folder, "求 和.cpp", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).ok();
    assert!(check(&folder, "求 和.cpp", "int main() { oops; }").failed().contains("求 和.cpp:1:"));
}

#[test]
fn python_s_launcher_runs_once_and_its_settings_hold() {
    let folder = with_a_sum();
    folder.unpack("=== 2.in\n2 2\n=== 2.out\n4\n=== lib/adding.py\ntotal = sum");
    let (python, here) = (which::which("python3").unwrap(), folder.path(""));
    let (python, here) = (python.display(), here.display());
    folder.script("bin/python3", &format!("echo >> {here}/log\nPYTHONPATH={here}/lib exec {python} \"$@\""));
    check(&folder, "a.py", "from adding import total\nprint(total(map(int, input().split())))").ok();
    assert_eq!(folder.read("log"), "\n");
}

#[test]
#[cfg(target_os = "linux")]
fn the_cache_keeps_only_its_latest_entries() {
    let folder = Sandbox::empty();
    for old in 0..5 {
        folder.write(&format!("cache/cargo-judge/{old:016}/used"), "");
    }
    let mut check = folder.command(&["check", "1818", "--command", "true"]);
    assert!(run(check.env("XDG_CACHE_HOME", folder.path("cache")), b"").failed().contains("WA"));
    assert_eq!(fs::read_dir(folder.path("cache/cargo-judge")).unwrap().count(), 2);
}
