//! All that a solution needs, in one line: `use search_core::prelude::*;`

pub use crate::graph::*;
pub use crate::grid::*;
pub use crate::io::*;
pub use crate::knight::*;
pub use crate::picture::board_of;
pub use crate::search::*;
pub use crate::space::*;
pub use crate::{looks_like, mark_as};
