//! The names of problems, and what a name brings with it.

use super::judge;
use crate::sandbox::Sandbox;

/// What `check` says of a program that prints nothing.
fn found(name: &str) -> String {
    judge(&Sandbox::empty(), &["check", name, "--command", "true"]).failed()
}

#[test]
fn a_problem_has_every_name_that_its_users_know() {
    let of_redblack = [
        "1818",
        "红与黑",
        "http://noi.openjudge.cn/ch0205/1818/",
        "poj.org/problem?id=1979",
        "http://bailian.openjudge.cn/practice/1979/",
        "POJ 1979",
        "1979",
        "一本通1216",
        "http://ybt.ssoier.cn:8088/problem_show.php?pid=1216",
    ];
    for name in of_redblack {
        assert!(found(name).starts_with("redblack1818 "), "{name}");
    }
    assert!(found("lake counting").starts_with("lakes1388 "));
    assert!(found("1253").contains("could be any of: cow2971 (抓住那头牛), dungeon1253 (Dungeon Master)"));
    assert!(found("ybt1253").starts_with("cow2971 "));
    assert!(found("https://www.luogu.com.cn/problem/P1074?contestId=4929").starts_with("target1074 "));
    for other in ["poj1818", "https://www.luogu.com.cn/problem/U1074", "http://noi.openjudge.cn/ch0105/13/"] {
        assert!(found(other).contains("no problem is called"), "{other}");
    }
}

#[test]
fn the_hard_problems_have_their_names_on_other_judges() {
    let names = [
        ("cake1190", "ybt1441|P1731|洛谷 P1731|luogu1731|https://loj.ac/p/10019|百练1190|01190"),
        ("egypt10022", "一本通 1444|https://www.luogu.com.cn/problem/P1763"),
        ("target1074", "1447|P1074 靶形数独|1447：【例题2】靶形数独"),
        ("ridges3456", "ybt1454|山峰和山谷"),
        ("eight1077", "八数码"),
        ("rotation2286", "rotation game"),
        (
            "fifteen",
            "ALDS1_13_C|AOJ ALDS1_13_C|https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=ALDS1_13_C",
        ),
        ("sticks1011", "01011|http://cs101.openjudge.cn/practice/01011/|http://noi.openjudge.cn/ch0207/13/"),
        ("pots2152", "bailian3151|03151|poj3414"),
    ];
    for (problem, names) in names {
        for name in names.split('|') {
            assert!(found(name).starts_with(&format!("{problem} ")), "{name}: {}", found(name));
        }
    }
}

#[test]
fn an_unknown_name_gets_the_nearest_few() {
    for (name, near) in
        [("bailian3414", "pots2152 (Pots)"), ("03278", "cow2971"), ("生日蛋", "cake1190 (生日蛋糕)")]
    {
        let said = found(name);
        assert!(said.contains(&format!("`{name}`. The nearest are: {near}")), "{said}");
        assert!(said.matches(" (").count() <= 3 && said.contains("--reference brute.cpp"), "{said}");
    }
    assert!(found("01818").contains("no problem is called"), "that is a number of Bailian's");
}

#[test]
fn a_name_brings_its_judge_s_limits() {
    assert!(found("1190").starts_with("cake1190 (limits: 5000 ms in all, 64 MB)"));
    assert!(found("poj1190").starts_with("cake1190 (limits: 1000 ms, 10000 KB)"));
    let folder = Sandbox::empty();
    let on_poj = judge(&folder, &["check", "Eight", "--judge", "poj", "--command", "true"]).failed();
    assert!(on_poj.starts_with("eight1077 (limits: 1000 ms, 64 MB)"), "{on_poj}");
    let replay = judge(&folder, &["stress", "POJ 1190", "--command", "true", "--count", "1"]).failed();
    assert!(replay.contains(" poj1190 "), "{replay}");
}

#[test]
fn no_program_is_judged_in_another_format() {
    for name in ["小木棍", "P1120", "ybt1442", "loj10020", "1442", "P1379"] {
        let said = found(name);
        assert!(said.contains("has another format") && !said.contains("WA"), "{name}: {said}");
    }
    assert!(found("Sticks").contains("a program for LOJ, Luogu, 一本通 cannot be judged as sticks1011"));
    assert!(judge(&Sandbox::empty(), &["bundle", "P1120"]).failed().contains("has another format"));
}
