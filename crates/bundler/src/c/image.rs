//! A linked program, but for what only the judge's assembler and linker can fill in.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, Range};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    /// Constants too. The entry point comes first.
    Code,
    Data,
    /// It has a size, but no bytes.
    Zeros,
}

impl Section {
    pub const ALL: [Section; 3] = [Section::Code, Section::Data, Section::Zeros];
}

#[derive(Default)]
pub struct Image {
    blocks: [Block; 3],
    /// The name of each function and static, and where its bytes are.
    pub parts: Vec<(String, Section, Range<usize>)>,
}

#[derive(Default)]
pub struct Block {
    pub bytes: Vec<u8>,
    pub size: usize,
    pub align: usize,
    /// What to put in place of the bytes at an offset.
    pub fixes: BTreeMap<usize, Fix>,
}

pub enum Fix {
    /// Four bytes: the distance from here.
    Relative(Address),
    /// A pointer.
    Absolute(Address),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Address {
    Inside(Section, i64),
    Libc(String),
}

impl Address {
    pub fn moved(self, distance: i64) -> Address {
        match self {
            Address::Inside(section, offset) => Address::Inside(section, offset + distance),
            libc => libc,
        }
    }
}

impl Image {
    /// Makes room at the end of a section, and returns where.
    pub fn reserve(&mut self, section: Section, size: usize, align: usize) -> usize {
        let block = &mut self[section];
        let start = block.size.next_multiple_of(align.max(1));
        (block.size, block.align) = (start + size, block.align.max(align));
        if section != Section::Zeros {
            block.bytes.resize(block.size, 0);
        }
        start
    }

    pub fn append(&mut self, section: Section, bytes: &[u8], align: usize) -> usize {
        let start = self.reserve(section, bytes.len(), align);
        self[section].bytes[start..].copy_from_slice(bytes);
        start
    }

    /// Puts the distance from `at` to `offset` of `target` into the four bytes there.
    pub fn set_distance(&mut self, section: Section, at: usize, target: Section, offset: i64) {
        if section == target {
            self[section].bytes[at..at + 4].copy_from_slice(&((offset - at as i64) as i32).to_le_bytes());
        } else {
            self[section].fixes.insert(at, Fix::Relative(Address::Inside(target, offset)));
        }
    }
}

impl Index<Section> for Image {
    type Output = Block;

    fn index(&self, section: Section) -> &Block {
        &self.blocks[section as usize]
    }
}

impl IndexMut<Section> for Image {
    fn index_mut(&mut self, section: Section) -> &mut Block {
        &mut self.blocks[section as usize]
    }
}
