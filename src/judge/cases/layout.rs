//! The ways in which people name the files of a test case.

pub const EXAMPLES: &str = "1.in and 1.out, input1.txt and output1.txt, in/1.txt and out/1.txt, \
                            or 1/input.txt and 1/output.txt";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

/// What to do about a file that has no partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alone {
    Refuse,
    Warn,
    Ignore,
}

/// What a file's path says that it is.
#[derive(Debug, PartialEq)]
pub struct Half {
    pub role: Role,
    /// The case's.
    pub name: String,
    /// The row of [`LAYOUTS`].
    pub layout: u8,
    pub alone: Alone,
}

/// A path under the folder of cases, taken apart.
struct Place<'a> {
    folders: &'a [&'a str],
    file: &'a str,
    /// The file's name before its last dot, and after it.
    stem: &'a str,
    extension: &'a str,
}

/// The role, and the pieces of X: the last part of the case's name. With no X, the folder names it.
type Reading<'a> = (Role, [&'a str; 2]);

struct Layout {
    read: for<'a> fn(&Place<'a>) -> Option<Reading<'a>>,
    /// Under how many folders a file so named is surely meant as half of a case.
    sure_at: Option<usize>,
}

/// The first that fits a file is taken. For `in` and `out`, any word of [`role_of`] will do.
const LAYOUTS: [Layout; 10] = [
    // in/X.txt, in/X.in, input/inputX.txt
    Layout {
        read: |place| {
            let role = role_of(place.folders.last()?)?;
            let prefixed = after_long_word(place.stem).filter(|found| found.0 == role);
            (place.is_txt() || role_of(place.extension).is_some())
                .then(|| one(prefixed.unwrap_or((role, place.stem))))
        },
        sure_at: Some(1),
    },
    // X/input.txt
    Layout {
        read: |place| {
            let role = role_of(place.stem)?;
            (place.is_txt() && !place.folders.is_empty()).then_some(one((role, "")))
        },
        sure_at: Some(1),
    },
    // X.in, as Kattis has it too
    Layout {
        read: |place| by_extension(place.file).map(one),
        sure_at: Some(0),
    },
    // X.in.txt, as Notepad saves it
    Layout {
        read: |place| by_extension(place.stem).filter(|_| place.is_txt()).map(one),
        sure_at: Some(0),
    },
    // inputX.txt
    Layout {
        read: |place| {
            after_long_word(place.stem)
                .filter(|_| place.is_txt())
                .map(one)
        },
        sure_at: Some(0),
    },
    // in_1.txt and out_1.txt from atcoder-tools
    Layout {
        read: |place| {
            let (word, name) = place.stem.split_once(SEPARATORS)?;
            place.is_plain().then_some(one((role_of(word)?, name)))
        },
        sure_at: None,
    },
    // in1.txt and ans1.txt from cf-tool
    Layout {
        read: |place| {
            let end = place.stem.find(|c: char| !c.is_alphabetic());
            let (word, name) = place.stem.split_at(end.unwrap_or(place.stem.len()));
            place.is_plain().then_some(one((role_of(word)?, name)))
        },
        sure_at: None,
    },
    // task.in.1a from COCI
    Layout {
        read: |place| by_extension(place.stem).map(|(role, task)| (role, [task, place.extension])),
        sure_at: None,
    },
    // in/group/X.txt, in/X
    Layout {
        read: |place| {
            let role = place.folders.iter().rev().find_map(|name| role_of(name))?;
            place.is_plain().then_some(one((role, place.stem)))
        },
        sure_at: None,
    },
    // 01 and 01.a from Polygon. Any other file could be such an input.
    Layout {
        read: |place| match place.extension {
            "a" => Some(one((Role::Answer, place.stem))),
            _ => Some(one((Role::Input, place.file))),
        },
        sure_at: None,
    },
];

const SEPARATORS: [char; 3] = ['_', '-', ' '];

/// `path` has `/` between its parts.
pub fn recognise(path: &str) -> Option<Half> {
    let parts = Vec::from_iter(path.split('/'));
    let (&file, folders) = parts.split_last()?;
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let place = Place {
        folders,
        file,
        stem,
        extension,
    };
    let fits = |(row, layout): (usize, &Layout)| Some((row, (layout.read)(&place)?));
    let (row, (role, pieces)) = LAYOUTS.iter().enumerate().find_map(fits)?;

    let own = Vec::from_iter(pieces.into_iter().filter(|piece| !piece.is_empty())).join(".");
    let could_be_anything = row == LAYOUTS.len() - 1 && own.parse::<u64>().is_err();
    let alone = match LAYOUTS[row].sure_at == Some(folders.len()) {
        true => Alone::Refuse,
        false if could_be_anything => Alone::Ignore,
        false => Alone::Warn,
    };
    // A folder that gives the role is no part of the name. A lone input.txt has no X.
    let parts = folders
        .iter()
        .copied()
        .filter(|name| role_of(name).is_none());
    let name = Vec::from_iter(parts.chain(Some(&own[..]).filter(|own| !own.is_empty()))).join("/");
    Some(Half {
        role,
        name: if name.is_empty() {
            "input".into()
        } else {
            name
        },
        layout: row as u8,
        alone,
    })
}

impl Place<'_> {
    fn is_txt(&self) -> bool {
        self.extension.eq_ignore_ascii_case("txt")
    }

    fn is_plain(&self) -> bool {
        self.is_txt() || self.extension.is_empty()
    }
}

fn one((role, name): (Role, &str)) -> Reading<'_> {
    (role, [name, ""])
}

fn role_of(word: &str) -> Option<Role> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "input" => Some(Role::Input),
        "out" | "output" | "ans" => Some(Role::Answer),
        _ => None,
    }
}

fn by_extension(file: &str) -> Option<(Role, &str)> {
    let (name, extension) = file.rsplit_once('.')?;
    Some((role_of(extension)?, name))
}

/// `input` and `output` are long enough to be told from the name that follows them.
fn after_long_word(stem: &str) -> Option<(Role, &str)> {
    ["input", "output"].into_iter().find_map(|word| {
        let (prefix, name) = stem.split_at_checked(word.len())?;
        Some((role_of(prefix)?, name.trim_start_matches(SEPARATORS)))
    })
}
