//! Lays out the sections that an entry point reaches as one block of code and one of data.
//!
//! What can be settled inside a block is settled here. The rest becomes [`Fix`]es for the judge's
//! assembler and linker, of the plainest kinds there are.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail};
use object::read::archive::ArchiveFile;
use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationKind, RelocationTarget, SectionIndex, SectionKind,
    Symbol,
};

pub const CODE: usize = 0;
pub const DATA: usize = 1;

/// x86-64 instructions. Each ends in a distance of four bytes.
const CALL_THROUGH_SLOT: [u8; 2] = [0xff, 0x15];
const CALL_DIRECTLY: [u8; 2] = [0x67, 0xe8];
const JUMP_THROUGH_SLOT: [u8; 6] = [0xff, 0x25, 0, 0, 0, 0];

#[derive(Default)]
pub struct Image {
    pub blocks: [Block; 2],
}

#[derive(Default)]
pub struct Block {
    pub bytes: Vec<u8>,
    pub align: usize,
    pub fixes: BTreeMap<usize, Fix>,
}

/// What to put in place of some bytes.
pub enum Fix {
    /// Four bytes: the distance from here.
    Relative(Place),
    /// Eight bytes: the address.
    Absolute(Place),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    /// A block, and an offset in it.
    Inside(usize, i64),
    Libc(String),
}

/// The entry point comes first in the code.
pub fn link(archive: &[u8], entry: &str) -> Result<Image> {
    let mut files = Vec::new();
    for member in ArchiveFile::parse(archive)?.members() {
        files.push(File::parse(member?.data(archive)?)?);
    }
    let mut globals = HashMap::new();
    for (at, file) in files.iter().enumerate() {
        for symbol in file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined()) {
            globals.entry(symbol.name()?).or_insert((at, symbol));
        }
    }
    let mut linker = Linker {
        files: &files,
        globals: &globals,
        image: Image::default(),
        placed: HashMap::new(),
        slots: HashMap::new(),
        jumps: HashMap::new(),
        todo: Vec::new(),
    };
    let (file, symbol) = globals.get(entry).context("the program has no entry point")?;
    linker.place_of(*file, symbol)?;
    while let Some((file, section)) = linker.todo.pop() {
        linker.relocate(file, section)?;
    }
    Ok(linker.image)
}

struct Linker<'a> {
    files: &'a [File<'a>],
    globals: &'a HashMap<&'a str, (usize, Symbol<'a, 'a>)>,
    image: Image,
    /// The block and offset of each section so far.
    placed: HashMap<(usize, SectionIndex), (usize, usize)>,
    /// Where in the data the address of a place is kept.
    slots: HashMap<Place, usize>,
    jumps: HashMap<Place, usize>,
    todo: Vec<(usize, SectionIndex)>,
}

impl Linker<'_> {
    fn place_of(&mut self, file: usize, symbol: &Symbol) -> Result<Place> {
        let Some(index) = symbol.section_index() else {
            return match self.globals.get(symbol.name()?) {
                Some((file, symbol)) if symbol.section_index().is_some() => self.place_of(*file, symbol),
                // The library was built to unwind, but here a panic ends the program first.
                _ if symbol.name()? == "_Unwind_Resume" => Ok(Place::Libc("abort".to_owned())),
                _ => Ok(Place::Libc(symbol.name()?.to_owned())),
            };
        };
        if !self.placed.contains_key(&(file, index)) {
            let section = self.files[file].section_by_index(index)?;
            let block = match section.kind() {
                SectionKind::Text | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => CODE,
                SectionKind::Data | SectionKind::ReadOnlyDataWithRel | SectionKind::UninitializedData => DATA,
                _ => bail!("the C form cannot hold the section `{}`", section.name()?),
            };
            let mut bytes = section.data()?.to_vec();
            bytes.resize(section.size() as usize, 0);
            let start = self.append(block, &bytes, section.align() as usize);
            self.placed.insert((file, index), (block, start));
            self.todo.push((file, index));
        }
        let (block, start) = self.placed[&(file, index)];
        Ok(Place::Inside(block, (start as u64 + symbol.address()) as i64))
    }

    fn append(&mut self, block: usize, bytes: &[u8], align: usize) -> usize {
        let block = &mut self.image.blocks[block];
        let start = block.bytes.len().next_multiple_of(align.max(1));
        block.align = block.align.max(align);
        block.bytes.resize(start, 0);
        block.bytes.extend(bytes);
        start
    }

    fn relocate(&mut self, file: usize, section: SectionIndex) -> Result<()> {
        let (block, start) = self.placed[&(file, section)];
        for (offset, relocation) in self.files[file].section_by_index(section)?.relocations() {
            let RelocationTarget::Symbol(symbol) = relocation.target() else {
                bail!("a relocation has no symbol")
            };
            let place = self.place_of(file, &self.files[file].symbol_by_index(symbol)?)?;
            let (at, addend) = (start + offset as usize, relocation.addend());
            match (relocation.kind(), relocation.size(), place) {
                (RelocationKind::Absolute, 64, place) if block == DATA => {
                    let place = if let Place::Inside(block, offset) = place {
                        Place::Inside(block, offset + addend)
                    } else {
                        place
                    };
                    self.image.blocks[DATA].fixes.insert(at, Fix::Absolute(place));
                }
                (
                    RelocationKind::Relative | RelocationKind::PltRelative,
                    32,
                    Place::Inside(target, offset),
                ) => {
                    self.relative(block, at, target, offset + addend);
                }
                (RelocationKind::PltRelative, 32, place) => {
                    let jump = self.jump_to(place);
                    self.relative(block, at, CODE, jump + addend);
                }
                // A direct call needs no fix, and fixes take much more text than code does.
                (RelocationKind::GotRelative, 32, place)
                    if self.image.blocks[block].bytes[..at].ends_with(&CALL_THROUGH_SLOT) =>
                {
                    self.image.blocks[block].bytes[at - 2..at].copy_from_slice(&CALL_DIRECTLY);
                    let jump = self.jump_to(place);
                    self.relative(block, at, CODE, jump + addend);
                }
                (RelocationKind::GotRelative, 32, place) => {
                    let slot = self.slot(place);
                    self.relative(block, at, DATA, slot + addend);
                }
                _ => bail!("the C form cannot hold a relocation of {:?}", relocation.flags()),
            }
        }
        Ok(())
    }

    fn relative(&mut self, block: usize, at: usize, target: usize, offset: i64) {
        if block == target {
            self.image.blocks[block].bytes[at..at + 4]
                .copy_from_slice(&((offset - at as i64) as i32).to_le_bytes());
        } else {
            self.image.blocks[block].fixes.insert(at, Fix::Relative(Place::Inside(target, offset)));
        }
    }

    /// Where in the code a jump to `place` is.
    fn jump_to(&mut self, place: Place) -> i64 {
        if !self.jumps.contains_key(&place) {
            let (at, slot) = (self.append(CODE, &JUMP_THROUGH_SLOT, 1), self.slot(place.clone()));
            self.relative(CODE, at + 2, DATA, slot - 4);
            self.jumps.insert(place.clone(), at);
        }
        self.jumps[&place] as i64
    }

    fn slot(&mut self, place: Place) -> i64 {
        if !self.slots.contains_key(&place) {
            let at = self.append(DATA, &[0; 8], 8);
            self.image.blocks[DATA].fixes.insert(at, Fix::Absolute(place.clone()));
            self.slots.insert(place.clone(), at);
        }
        self.slots[&place] as i64
    }
}
