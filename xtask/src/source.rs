//! A source file of the user's own, in C++, C, Python or Rust, and how its judge would compile it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use itertools::Itertools;
use runner::Program;

use crate::workspace::{Problem, Workspace};

/// A compiler may print thousands of lines, and the first error is the one to read.
const ERROR_LINES: usize = 40;
const SANITIZERS: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG"];
/// `system("pause")` prints nothing on a judge that runs Linux. This makes it print nothing on Windows too.
const NO_SYSTEM: &str =
    "#ifdef __cplusplus\nextern \"C\"\n#endif\nint system(const char *command) { return -1; }\n";
const PARSE_PYTHON: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Cpp,
    C,
    Python,
    Rust,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// Its compiler or interpreter.
    tool: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    AsTheJudge,
    /// Slower, but it stops at the first overflow or bad access to memory.
    WithChecks,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension().and_then(OsStr::to_str)?.to_ascii_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "c" => Some(Language::C),
            "py" => Some(Language::Python),
            "rs" => Some(Language::Rust),
            _ => None,
        }
    }

    /// The usual names of its compiler or interpreter, and what to install.
    fn tools(self) -> (&'static [&'static str], &'static str) {
        let gcc = if cfg!(windows) { "MinGW, which Dev-C++ has in MinGW64\\bin" } else { "GCC" };
        match self {
            Language::Cpp => (&["g++", "clang++"], gcc),
            Language::C => (&["gcc", "clang"], gcc),
            // On Windows, `python3` may only open the shop.
            Language::Python if cfg!(windows) => (&["py", "python"], "Python"),
            Language::Python => (&["python3", "python"], "Python"),
            Language::Rust => (&["rustc"], "Rust"),
        }
    }
}

impl Source {
    pub fn new(path: PathBuf, language: Language) -> Result<Source> {
        ensure!(path.is_file(), "there is no file {}", Workspace::shown(&path));
        let (names, package) = language.tools();
        let tool = names.iter().find_map(|name| which::which(name).ok());
        let advice = || format!("cannot find `{}`. Install {package}, and add its folder to PATH", names[0]);
        Ok(Source { path, language, tool: tool.with_context(advice)? })
    }

    /// Any program goes into `folder`. An [`io::Error`] is this machine's fault, and any other the source's.
    pub fn build(&self, problem: &Problem, build: Build, folder: &Path) -> Result<Program> {
        let (mut tool, program) = (Command::new(&self.tool), folder.join(format!("program{EXE_SUFFIX}")));
        // A name that starts with `-` must not pass for an option.
        let file = if self.path.to_string_lossy().starts_with('-') {
            Path::new(".").join(&self.path)
        } else {
            self.path.clone()
        };
        match self.language {
            Language::Python => {
                run(tool.args(["-c", PARSE_PYTHON]).arg(file))?;
                let mut program = Program::at(self.tool.clone());
                program.arguments = vec!["-B".into(), path::absolute(&self.path)?.into()];
                return Ok(program);
            }
            Language::Rust => tool.arg(file).args(rust_flags(problem, build)),
            Language::Cpp => tool.arg("-xc++").arg(file).args(c_flags(problem, build, Language::Cpp)),
            Language::C => tool.arg("-xc").arg(file).args(c_flags(problem, build, Language::C)),
        };
        if cfg!(windows) && self.language != Language::Rust {
            fs::write(folder.join("system.c"), NO_SYSTEM)?;
            tool.arg(folder.join("system.c"));
        }
        run(tool.arg("-o").arg(&program))?;
        Ok(Program::at(program))
    }
}

fn c_flags(problem: &Problem, build: Build, language: Language) -> Vec<String> {
    let mut flags = ["-O2", "-w", "-lm"].map(String::from).to_vec();
    match problem.judge {
        Some(judge) => flags.extend(judge.c_defines.iter().map(|name| format!("-D{name}"))),
        None => flags.push("-DONLINE_JUDGE".to_owned()),
    }
    if let Some(standard) = problem.judge.and_then(|judge| judge.cpp_standard.as_ref())
        && language == Language::Cpp
    {
        flags.push(format!("-std={standard}"));
    }
    if cfg!(windows) {
        // With its libraries inside, it runs whatever is on the PATH.
        flags.extend([format!("-Wl,--stack,{}", problem.stack_bytes()), "-static".to_owned()]);
    }
    if build == Build::WithChecks {
        flags.extend(SANITIZERS.map(String::from));
    }
    flags
}

fn rust_flags(problem: &Problem, build: Build) -> Vec<String> {
    let rust = problem.judge.and_then(|judge| judge.rust.as_ref());
    let edition = rust.and_then(|rust| rust.editions().pop()).unwrap_or(Edition::E2021);
    let mode = if build == Build::AsTheJudge { "-O" } else { "-g" };
    let mut flags = [mode, "-Awarnings", "--crate-name=program", "--edition", edition.as_str()]
        .map(String::from)
        .to_vec();
    flags.extend(rust.iter().flat_map(|rust| crate::submission::conditions(&rust.cfg)));
    flags.extend(crate::submission::stack_flags(problem));
    flags
}

/// Fails with what the compiler says.
pub fn run(compiler: &mut Command) -> Result<()> {
    let output = compiler.output()?;
    let said = String::from_utf8_lossy(&output.stderr)
        .lines()
        .take(ERROR_LINES)
        .map(crate::text::printable)
        .join("\n");
    if said.contains("No space left") {
        bail!(io::Error::other(said));
    }
    ensure!(output.status.success(), said);
    Ok(())
}
